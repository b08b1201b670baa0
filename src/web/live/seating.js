// The seats of a table that is waiting, by number.
import { html } from '../dom.js';
import { GAMES } from '../games.js';
import { hasPairs } from '../table/game.js';
import { nameOf, notesOf, presenceOf } from '../table/seats.js';
import { say, words } from '../words.js';
import { ratingAt } from './ratings.js';

/** @import { Child } from '../dom.js' */
/** @import { Game } from '../types.js' */

/** @param {string} player */
export const addressOf = (player) => `#/players/${player}`;

/** @param {Game} game @param {(seat: number) => Child} [controlOf] */
export function seatList(game, controlOf) {
  const table = { game, kind: GAMES[game.ruleset], words };
  const items = game.seats.map((_, n) => html(
    'li',
    {},
    html('span', {}, nameOf(table, n, addressOf), ' ', notesOf(table, n, ratingAt(game, n, false))),
    presenceOf(table, n),
    controlOf?.(n),
  ));
  const pairs = hasPairs(game.options) && html('small', {}, say('pairs'));
  return html('div', {}, html('ol', { class: 'seating' }, ...items), pairs);
}
