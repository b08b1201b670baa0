// What can be done at a live table beside playing.
import * as api from '../api.js';
import { button } from '../dom.js';
import { enter } from '../games.js';
import { ownSeat } from '../settings.js';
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

/**
 * A rematch or, while the others play on, the same table with their seats open again.
 * @param {Game} game @param {boolean} isOver
 */
export async function playAgain(game, isOver) {
  const { id, ruleset, options, turn_seconds, you } = game;
  const { auto } = ownSeat();
  if (isOver) return enter(await api.rematch(id, auto));
  const seats = game.seats.map(({ name, level }, n) => {
    if (level) return { kind: 'cpu', name, level };
    return you.includes(n) ? { kind: 'human', name, auto } : { kind: 'open' };
  });
  enter(await api.createGame({ ruleset, options, seats, turn_seconds, private: game.private }));
}
