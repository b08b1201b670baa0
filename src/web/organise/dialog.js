// The organiser types in dialogs, which no news of the contest can redraw.
import { button, fill, html } from '../dom.js';
import { explain, guarded, openDialog } from '../notice.js';
import { say } from '../words.js';

/** @import { Child } from '../dom.js' */

/**
 * It closes once its request is taken. A refusal is told inside, since a notice would lie behind.
 * @template T
 * @param {{ title: string, action: string, send: () => Promise<T>, then: (reply: T) => void }} job
 * @param {Child[]} children
 */
export function openForm({ title, action, send, then }, ...children) {
  const refusal = html('p', { class: 'refusal', role: 'alert' });
  const onsubmit = guarded(() => send().then((reply) => {
    dialog.close();
    then(reply);
  }, (error) => fill(refusal, explain(error))));
  const dialog = openDialog(title, html(
    'form',
    { class: 'stack', onsubmit, oninput: () => fill(refusal) },
    html('h2', {}, title),
    ...children,
    refusal,
    html(
      'div',
      { class: 'buttons' },
      button(say('cancel'), () => dialog.close()),
      html('button', { class: 'primary' }, action),
    ),
  ));
  dialog.classList.add('organising');
}
