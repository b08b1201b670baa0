// The end of a round: each hand's pips, each side's total, and how they make the score.
import { html } from '../dom.js';
import { badge } from '../table/badge.js';
import { say, sentences } from '../words.js';
import { bonusTextsOf } from './bonuses.js';
import { roundResultOf } from './narrator.js';
import { highestFirst, rack, standingTile } from './tile.js';

/** @import { RoundEnd, View } from '../types.js' */
/** @import { Tile } from './tile.js' */

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);

/** The sum that gave the points. @param {RoundEnd} ending */
function reckoning({ winners, points, pips, counted }) {
  const lost = pips.filter((_, seat) => !winners.includes(seat)).join(' + ');
  const own = sum(winners.map((seat) => pips[seat]));
  const kind = own ? counted : 'losers'; // with no pips of their own, the three are the same
  const terms = { losers: lost, all: pips.join(' + '), difference: `${lost} − ${own}` }[kind];
  return say(`sum.${kind}`, { sum: terms === `${points}` ? points : `${terms} = ${points}` });
}

/** Whose pips decided a block. @param {View} view @param {RoundEnd} ending */
function blockReason({ nameOf }, { pips, decided_by: rule, compared }) {
  if (!compared) return say(`block.${rule}`);
  const [n, others] = compared.map((seat) => pips[seat]);
  const [name, rival] = compared.map((seat) => nameOf(seat));
  return say(n === others ? `block.${rule}.tied` : `block.${rule}`, { name, n, rival, others });
}

/**
 * @param {View & { sides: number[][] }} view with the seats of each side
 * @param {any} state @param {RoundEnd} [ending] the event that ended the round, if it was seen
 */
export function tally(view, state, ending) {
  const { sides } = view;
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
  const reason = ending?.decided_by && blockReason(view, ending);
  const earned = sides.flatMap(([seat]) =>
    bonusTextsOf(round, seat).map((text) => html('span', {}, badge(view.colorOf(seat)), text)));
  return [
    html('p', { class: 'result' }, roundResultOf(round, view)),
    html(
      'table',
      {},
      html('thead', {}, html('tr', {}, ...heads)),
      ...sides.map((side) => html('tbody', {}, ...side.map(row))),
    ),
    html('p', {}, sentences(reason, ending?.counted && reckoning(ending))),
    earned.length > 0 && html('p', { class: 'bonuses' }, ...earned),
  ];
}
