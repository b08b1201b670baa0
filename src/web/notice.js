// The site's messages and questions.
import { isShutOut } from './api.js';
import { button, field, html } from './dom.js';
import { makeMessages, Objection } from './messages.js';
import { say, sentences, words } from './words.js';

/** @import { Refusal } from './request.js' */

export { Objection };

export const {
  notices,
  notify,
  explain,
  complain,
  guarded,
  openDialog,
  askFirst,
  chooseAmong,
} = makeMessages(
  () => words,
  () => document.querySelector('main'),
  (error) => isShutOut(error) && Boolean(document.querySelector(`.gate.${error.code}`)),
);

/** @param {string} text why there is no other */
export function failurePage(text) {
  const way = html('a', { href: '#/' }, say('lobby'));
  return html('section', { class: 'card alone' }, html('h1', {}, text), way);
}

/**
 * For a `catch`: gives the refusals that have these codes those words.
 * @param {Record<string, string>} words
 */
export const reword = (words) => (/** @type {Refusal} */ error) => {
  throw error.code in words ? new Objection(words[error.code]) : error;
};

/** Gives whether it could. The clipboard is only there on HTTPS and localhost. */
export const copy = async (/** @type {string} */ text) =>
  navigator.clipboard?.writeText(text).then(() => true, () => false);

/** If it cannot be copied, it is shown instead. @param {string} link @param {string} [warning] */
export const copyLink = async (link, warning) =>
  notify(sentences(await copy(link) ? say('copied') : link, warning));

/** A link to read, to copy, or to share in the device's own way.
 * @param {string} label @param {string} fragment */
export function linkToCopy(label, fragment) {
  const link = new URL(fragment, location.href).href;
  const input = html('input', { readonly: true, value: link, onfocus: () => input.select() });
  const share = () => navigator.share({ url: link })
    .catch(({ name }) => (name === 'AbortError' ? undefined : copyLink(link)));
  const sharer = 'share' in navigator && button(say('share'), share, { class: 'primary share' });
  const copier = button(say('copy'), () => copyLink(link), { class: !sharer && 'primary' });
  return html('div', { class: 'link' }, field(label, input), copier, sharer);
}

/** For what cannot be undone.
 * @param {string} label @param {string} question @param {() => Promise<unknown>} task */
export const graveButton = (label, question, task) =>
  button(label, () => askFirst(question, say('cancel'), label, () => task().catch(complain)));
