// Short messages over a page or a table, and questions in front of it.
import { button, fill, html } from './dom.js';
import { Refusal } from './request.js';

/** @import { Child } from './dom.js' */
/** @import { Phrasebook } from './phrasebook.js' */

/** A refusal that the client makes itself, or one of the server's that it rewords. */
export class Objection extends Error {}

/**
 * @param {() => Phrasebook} words @param {() => Element | null} home of its dialogs
 * @param {(error: unknown) => boolean} isHandled whether the user learns of it in another way
 */
export function makeMessages(words, home, isHandled) {
  const notices = html('div', { class: 'notices', role: 'alert' });

  /** @param {string} text */
  function notify(text) {
    const close = button('×', () => notice.remove(), { 'aria-label': words().say('close') });
    const notice = html('p', {}, text, close);
    fill(notices, notice);
    setTimeout(() => notice.remove(), 3000 + 60 * text.length);
  }

  /** What to tell the user of a refusal. Any other error is ours, and goes on to the console. */
  function explain(/** @type {unknown} */ error) {
    if (error instanceof Objection) return error.message;
    if (!(error instanceof Refusal)) throw error;
    if (error.rule && error.detail) return error.detail;
    const keys = [`refused.${error.status}`, `refused.${error.code}`];
    return words().say(keys.find(words().knows) ?? 'refused');
  }

  /** @param {unknown} error */
  function complain(error) {
    const hasLeft = error instanceof DOMException && error.name === 'AbortError';
    if (!hasLeft && !isHandled(error)) notify(explain(error));
  }

  /**
   * A listener for a button or a form. It tells of a refusal, shows on the button that the task is
   * under way, and ignores another click meanwhile.
   * @param {() => Promise<unknown>} task @param {string} [busyLabel]
   */
  const guarded = (task, busyLabel) => async (/** @type {Event} */ event) => {
    event.preventDefault();
    const source = /** @type {HTMLElement} */ (event.currentTarget);
    const control = source.querySelector('button.primary') ?? source;
    if (control.hasAttribute('aria-busy')) return;
    fill(notices); // of an earlier attempt
    const label = [...control.childNodes];
    control.setAttribute('aria-busy', 'true');
    if (busyLabel) fill(control, busyLabel);
    await task().catch(complain);
    fill(control, ...label).removeAttribute('aria-busy');
  };

  /** It stays until it is closed, by a form inside or by Escape. */
  function openDialog(/** @type {string} */ label, /** @type {Child[]} */ ...children) {
    const dialog = html('dialog', { class: 'card', 'aria-label': label }, ...children);
    dialog.onclose = () => dialog.remove();
    home()?.append(dialog);
    dialog.showModal();
    return dialog;
  }

  /** @param {string} question @param {string} no @param {string} yes @param {() => unknown} act */
  function askFirst(question, no, yes, act) {
    openDialog(question, html(
      'form',
      { method: 'dialog' },
      html('p', {}, question),
      html('button', {}, no),
      html('button', { class: 'primary', onclick: act }, yes),
    ));
  }

  /**
   * Any of the buttons closes it. The one that does nothing else has the focus.
   * @param {string} question @param {Child[]} choices
   */
  function chooseAmong(question, choices, none = words().say('close')) {
    const parts = [html('p', {}, question), ...choices, html('button', { autofocus: true }, none)];
    openDialog(question, html('form', { method: 'dialog', class: 'stack' }, ...parts));
  }

  return { notices, notify, explain, complain, guarded, openDialog, askFirst, chooseAmong };
}
