// A knockout from its first round to the final.
import { html, range } from '../dom.js';
import { sidesAt } from './meetings.js';
import { nameIn, roundName } from './wording.js';

/** @import { Contest, Meeting } from '../types.js' */

/**
 * A round that has not begun, with those who are known to have reached it. With more than two at a
 * table, nobody knows yet who will meet.
 * @param {Contest} contest @param {number} n
 */
function boxesToCome(contest, n) {
  const { sides, round, rounds, pairings } = contest;
  const line = (/** @type {number} */ i) => {
    const entry = n === round + 1 && pairings[i]?.through?.[0];
    return html('div', {}, html('bdi', {}, entry ? nameIn(contest, entry) : '…'));
  };
  return range(sides === 2 ? 2 ** ((rounds ?? n) - n) : 0)
    .map((i) => html('div', { class: 'sides' }, line(2 * i), line(2 * i + 1)));
}

/** @param {Contest} contest @param {Meeting[][]} rounds those that have begun */
export function bracket(contest, rounds) {
  const columns = range(contest.rounds ?? 0).map((i) => {
    const boxes = rounds[i]?.map((one) => sidesAt(contest, one)) ?? boxesToCome(contest, i + 1);
    const items = boxes.map((box) => html('li', {}, box));
    return items.length > 0
      && html('div', {}, html('h3', {}, roundName(contest, i + 1)), html('ol', {}, ...items));
  });
  return html('div', { class: contest.sides === 2 ? 'bracket joined' : 'bracket' }, ...columns);
}
