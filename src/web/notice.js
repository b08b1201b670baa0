// Short messages at the foot of the page.
import { Refusal } from './api.js';
import { button, fill, html } from './dom.js';
import { knows, say } from './words.js';

export const notices = html('div', { class: 'notices', role: 'alert' });

/** @param {string} text */
export function notify(text) {
  const close = button('×', () => notice.remove(), { 'aria-label': say('close') });
  const notice = html('p', {}, text, close);
  fill(notices, notice);
  setTimeout(() => notice.remove(), 3000 + 60 * text.length);
}

/** What to tell the user of a refusal. Any other error is ours, and goes on to the console. */
export function explain(/** @type {unknown} */ error) {
  if (!(error instanceof Refusal)) throw error;
  const key = `refused.${error.code}`;
  return knows(key) ? say(key) : say('refused', { detail: error.message });
}

/** @param {unknown} error */
export function complain(error) {
  const hasLeftPage = error instanceof DOMException && error.name === 'AbortError';
  if (!hasLeftPage) notify(explain(error));
}

/**
 * A listener that tells of a refusal, and ignores a second click while the first is under way.
 * @param {() => Promise<unknown>} task
 */
export function guarded(task) {
  let isBusy = false;
  return async (/** @type {Event | undefined} */ event = undefined) => {
    event?.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await task().catch(complain);
    isBusy = false;
  };
}

/** The clipboard is only there on HTTPS and localhost; elsewhere the link is shown instead. */
export async function copyLink(/** @type {string} */ link) {
  const copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  notify(copied ? say('copied') : link);
}
