// The end of a round: each hand's pips, each side's total, and how they make the score.
import { html } from '../dom.js';
import { badge } from '../table/badge.js';
import { say, sentences } from '../words.js';
import { roundResultOf } from './narrator.js';
import { highestFirst, rack, standingTile } from './tile.js';

/** @import { View } from '../types.js' */
/** @import { Tile } from './tile.js' */

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * The sum that gives the server's points. It is found by trying, so the rule stays the server's.
 * @param {{ winners: number[], points: number }} round @param {number[]} pips of each hand
 */
function reckoning({ winners, points }, pips) {
  if (!winners.length) return '';
  const own = sum(winners.map((seat) => pips[seat]));
  const others = pips.filter((_, seat) => !winners.includes(seat));
  const [key, terms] = /** @type {[string, string, number][]} */ ([
    ['sum.others', others.join(' + '), sum(others)],
    ['sum.all', pips.join(' + '), sum(pips)],
    ['sum.difference', `${others.join(' + ')} − ${own}`, sum(others) - own],
  ]).find(([, , total]) => total === points) ?? [];
  return key && say(key, { sum: terms === `${points}` ? points : `${terms} = ${points}` });
}

/** @param {View} view @param {any} state @param {number[][]} sides the seats of each */
export function tally(view, state, sides) {
  const round = state.rounds.at(-1);
  const pips = state.hands.map((/** @type {Tile[]} */ hand) => sum(hand.flat()));
  const hasPairs = sides[0].length > 1;
  /** @param {number} seat @param {number} nth @param {number[]} side */
  function row(seat, nth, side) {
    const shared = (/** @type {number} */ n) =>
      !nth && html('td', { rowspan: side.length }, `${n}`);
    const name = html('bdi', {}, view.nameOf(seat));
    return html(
      'tr',
      { class: round.winners.includes(seat) && 'winner' },
      html('th', { scope: 'row' }, html('span', {}, badge(view.colorOf(seat)), name)),
      html('td', {}, rack(highestFirst(state.hands[seat]).map((tile) => standingTile(tile)))),
      html('td', {}, `${pips[seat]}`),
      hasPairs && shared(sum(side.map((partner) => pips[partner]))),
      shared(state.scores[seat]),
    );
  }
  const heads = ['player', 'hand', 'pips', ...(hasPairs ? ['pair'] : []), 'score']
    .map((name) => html('th', { scope: 'col', class: `of-${name}` }, say(`tally.${name}`)));
  return [
    html('p', { class: 'result' }, roundResultOf(round, view)),
    html(
      'table',
      {},
      html('thead', {}, html('tr', {}, ...heads)),
      ...sides.map((side) => html('tbody', {}, ...side.map(row))),
    ),
    html('p', {}, sentences(round.by === 'block' && say('sum.block'), reckoning(round, pips))),
  ];
}
