// What can be done at a live table beside playing.
import * as api from '../api.js';
import { button, field, html, openDialog } from '../dom.js';
import { enter } from '../games.js';
import { copyLink } from '../notice.js';
import { say } from '../words.js';
import { icon } from './layout.js';
import { hasSound, sound, switchSound } from './sound.js';

/** @import { Game } from '../types.js' */

export function soundSwitch() {
  const speaker = icon('M4 9v6h4l5 4V5L8 9z', 'M16 9q2.5 3 0 6M19 6q5 6 0 12', 'M16 9l6 6m0-6-6 6');
  const attributes = { 'aria-label': say('sound'), 'aria-pressed': `${hasSound()}` };
  const control = button(speaker, () => {
    switchSound();
    control.setAttribute('aria-pressed', `${hasSound()}`);
    sound('turn');
  }, { ...attributes, class: 'sound', title: say('sound') });
  return control;
}

/** @param {Game} game */
export function inviteBox({ id, invite }) {
  const link = new URL(`#/join/${id}/${invite}`, location.href).href;
  const input = html('input', { readonly: true, value: link, onfocus: () => input.select() });
  const copy = button(say('copy'), () => copyLink(link), { class: 'primary' });
  return html('div', { class: 'card invite' }, field(say('invite'), input), copy);
}

/** @param {string} name of the seat @param {() => void} resign */
export function confirmResigning(name, resign) {
  const question = say('resign.sure', { name });
  openDialog(question, html(
    'form',
    { method: 'dialog' },
    html('p', {}, question),
    html('button', {}, say('resign.no')),
    html('button', { class: 'primary', onclick: resign }, say('resign')),
  ));
}

/** The same table, with other people's seats open again. @param {Game} game */
export async function playAgain(game) {
  const { ruleset, options, turn_seconds, you } = game;
  const seats = game.seats.map(({ kind, name, level }, n) => {
    if (level || you.includes(n)) return { kind: level ? kind : 'human', name, level };
    return { kind: 'open' };
  });
  enter(await api.createGame({ ruleset, options, seats, turn_seconds, private: game.private }));
}
