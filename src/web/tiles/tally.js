// The end of a round: each hand's pips, each side's total, and how they make the score.
import { html } from '../dom.js';
import { badge } from '../table/badge.js';
import { roleOf } from '../table/seats.js';
import { highestFirst, rack, standingTile } from './tile.js';

/** @import { Child } from '../dom.js' */
/** @import { Round, View } from '../types.js' */
/** @import { Tile } from './tile.js' */

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);

/** @param {Round} round @param {number} seat */
const gainOf = ({ winners, points, bonuses }, seat) =>
  (winners.includes(seat) ? points : 0) + (bonuses?.[seat] ?? 0);

/** @param {View} view @param {Round} round */
function resultOf({ nameOf, words: { list, say } }, round) {
  const { winners, by, bonuses } = round;
  const names = list(winners.map(nameOf));
  const tie = bonuses?.some(Boolean) ? 'round.tied.bonuses' : 'round.tied';
  const points = say('points', { n: gainOf(round, winners[0]) });
  const blanks = { names, n: winners.length, points };
  return `${say(`by.${by}`)} ${say(winners.length ? 'round.won' : tie, blanks)}`;
}

/**
 * @param {View & { sides: number[][] }} view with the seats of each side
 * @param {any} state @param {string} [explanation] the server's, if the round's end was seen
 */
export function tally(view, state, explanation) {
  const { sides, words: { say } } = view;
  const round = state.rounds.at(-1);
  const pips = state.hands.map((/** @type {Tile[]} */ hand) => sum(hand.flat()));
  const hasPairs = sides[0].length > 1;
  /** @param {number} seat @param {number} nth @param {number[]} side */
  function row(seat, nth, side) {
    const shared = (/** @type {number} */ n, /** @type {Child} */ note) =>
      !nth && html('td', { rowspan: side.length }, `${n}`, note);
    const name = html('bdi', {}, view.nameOf(seat), ' ', html('small', {}, roleOf(view, seat)));
    const gain = gainOf(round, seat);
    return html(
      'tr',
      { class: round.winners.includes(seat) && 'winner' },
      html('th', { scope: 'row' }, html('span', {}, badge(view.colorOf(seat)), name)),
      html('td', {}, rack(highestFirst(state.hands[seat]).map((tile) => standingTile(tile)))),
      html('td', {}, `${pips[seat]}`),
      hasPairs && shared(sum(side.map((partner) => pips[partner])), null),
      shared(state.scores[seat], gain > 0 && html('small', {}, `+${gain}`)),
    );
  }
  const heads = ['player', 'hand', 'pips', ...(hasPairs ? ['pair'] : []), 'score']
    .map((name) => html('th', { scope: 'col', class: `of-${name}` }, say(`tally.${name}`)));
  return [
    html('p', { class: 'result' }, resultOf(view, round)),
    html(
      'table',
      {},
      html('thead', {}, html('tr', {}, ...heads)),
      ...sides.map((side) => html('tbody', {}, ...side.map(row))),
    ),
    html('p', {}, explanation),
  ];
}
