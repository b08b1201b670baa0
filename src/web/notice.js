// Short messages at the top of the page, and questions in front of it.
import { isShutOut, Refusal } from './api.js';
import { button, field, fill, html, openDialog } from './dom.js';
import { knows, say } from './words.js';

export const notices = html('div', { class: 'notices', role: 'alert' });

/** @param {string} text */
export function notify(text) {
  const close = button('×', () => notice.remove(), { 'aria-label': say('close') });
  const notice = html('p', {}, text, close);
  fill(notices, notice);
  setTimeout(() => notice.remove(), 3000 + 60 * text.length);
}

/** A refusal that the client makes itself, or one of the server's that it rewords. */
export class Objection extends Error {}

/**
 * For a `catch`: gives the refusals that have these codes those words.
 * @param {Record<string, string>} words
 */
export const reword = (words) => (/** @type {Refusal} */ error) => {
  throw error.code in words ? new Objection(words[error.code]) : error;
};

/** What to tell the user of a refusal. Any other error is ours, and goes on to the console. */
export function explain(/** @type {unknown} */ error) {
  if (error instanceof Objection) return error.message;
  if (!(error instanceof Refusal)) throw error;
  const keys = [`rule.${error.rule}`, `refused.${error.status}`, `refused.${error.code}`];
  return say(keys.find(knows) ?? 'refused');
}

/** @param {unknown} error */
export function complain(error) {
  const hasLeftPage = error instanceof DOMException && error.name === 'AbortError';
  const isOnPage = isShutOut(error) && document.querySelector(`.gate.${error.code}`);
  if (!hasLeftPage && !isOnPage) notify(explain(error));
}

/**
 * A listener for a button or a form. It tells of a refusal, shows on the button that the task is
 * under way, and ignores another click meanwhile.
 * @param {() => Promise<unknown>} task @param {string} [busyLabel]
 */
export function guarded(task, busyLabel) {
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    const source = /** @type {HTMLElement} */ (event.currentTarget);
    const control = source.querySelector('button.primary') ?? source;
    if (control.hasAttribute('aria-busy')) return;
    fill(notices); // of an earlier attempt
    const label = control.textContent;
    control.setAttribute('aria-busy', 'true');
    fill(control, busyLabel ?? label);
    await task().catch(complain);
    fill(control, label).removeAttribute('aria-busy');
  };
}

/** Gives whether it could. The clipboard is only there on HTTPS and localhost. */
export const copy = async (/** @type {string} */ text) =>
  navigator.clipboard?.writeText(text).then(() => true, () => false);

/** If it cannot be copied, it is shown instead. @param {string} link */
export const copyLink = async (link) => notify(await copy(link) ? say('copied') : link);

/** A link to read or to copy. @param {string} label @param {string} fragment */
export function linkToCopy(label, fragment) {
  const link = new URL(fragment, location.href).href;
  const input = html('input', { readonly: true, value: link, onfocus: () => input.select() });
  const copier = button(say('copy'), () => copyLink(link), { class: 'primary' });
  return html('div', { class: 'link' }, field(label, input), copier);
}

/** @param {string} question @param {string} no @param {string} yes @param {() => unknown} act */
export function askFirst(question, no, yes, act) {
  openDialog(question, html(
    'form',
    { method: 'dialog' },
    html('p', {}, question),
    html('button', {}, no),
    html('button', { class: 'primary', onclick: act }, yes),
  ));
}

/** Any of the buttons closes it. @param {string} question @param {HTMLElement[]} choices */
export function chooseAmong(question, choices) {
  const parts = [html('p', {}, question), ...choices, html('button', {}, say('close'))];
  openDialog(question, html('form', { method: 'dialog', class: 'stack' }, ...parts));
}

/** For what cannot be undone.
 * @param {string} label @param {string} question @param {() => Promise<unknown>} task */
export const graveButton = (label, question, task) =>
  button(label, () => askFirst(question, say('cancel'), label, () => task().catch(complain)));
