// The site's messages and questions.
import { isShutOut } from './api.js';
import { button, field, html } from './dom.js';
import { makeMessages, Objection } from './messages.js';
import { say, words } from './words.js';

/** @import { Refusal } from './request.js' */

export { Objection };

export const { notices, notify, explain, complain, guarded, openDialog, askFirst } = makeMessages(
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

/** If it cannot be copied, it is shown instead. @param {string} link */
export const copyLink = async (link) => notify(await copy(link) ? say('copied') : link);

/** A link to read or to copy. @param {string} label @param {string} fragment */
export function linkToCopy(label, fragment) {
  const link = new URL(fragment, location.href).href;
  const input = html('input', { readonly: true, value: link, onfocus: () => input.select() });
  const copier = button(say('copy'), () => copyLink(link), { class: 'primary' });
  return html('div', { class: 'link' }, field(label, input), copier);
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
