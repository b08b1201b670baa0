// The end of a round: each hand's pips, each side's total, and how they make the score.
import { html } from '../dom.js';
import { badge } from '../table/badge.js';
import { say, sentences } from '../words.js';
import { roundResultOf } from './narrator.js';
import { highestFirst, rack, standingTile } from './tile.js';

/** @import { Round, View } from '../types.js' */
/** @import { Bonuses } from './bonuses.js' */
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

/**
 * Whose pips decided a block, by the table's rule.
 * @param {View} view @param {Round} round @param {number[]} pips @param {number} closer
 */
function blockReason({ game, nameOf }, { winners }, pips, closer) {
  const { blocked } = game.options;
  if (blocked === 'player') {
    return say(winners.length ? 'block.player' : 'block.player.tied', { n: Math.min(...pips) });
  }
  if (blocked !== 'closer') return say('sum.block');
  const next = (closer + 1) % pips.length;
  return say(pips[closer] === pips[next] ? 'block.closer.tied' : 'block.closer', {
    name: nameOf(closer),
    n: pips[closer],
    rival: nameOf(next),
    others: pips[next],
  });
}

/**
 * @param {View & { sides: number[][], bonuses: Bonuses }} view with the seats of each side
 * @param {any} state @param {number} lastSeat that acted in the round
 */
export function tally(view, state, lastSeat) {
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
  const reason = round.by === 'block' && blockReason(view, round, pips, lastSeat);
  const earned = sides.flatMap(([seat]) =>
    view.bonuses.textsOf(round, state.rounds.length - 1, seat)
      .map((text) => html('span', {}, badge(view.colorOf(seat)), text)));
  return [
    html('p', { class: 'result' }, roundResultOf(round, view)),
    html(
      'table',
      {},
      html('thead', {}, html('tr', {}, ...heads)),
      ...sides.map((side) => html('tbody', {}, ...side.map(row))),
    ),
    html('p', {}, sentences(reason, reckoning(round, pips))),
    earned.length > 0 && html('p', { class: 'bonuses' }, ...earned),
  ];
}
