// The tournament's score sheet.
import { html } from '../dom.js';

/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Round } from '../types.js' */

/** @typedef {[head: string, cellOf: (side: number) => (string | Node)[]]} Row side N has seat N */

/** @param {string} head @param {Partial<Round>} round
 * @param {(side: number) => string[]} notesOf @returns {Row} */
export const roundRow = (head, round, notesOf = () => []) => [head, (side) => {
  const notes = notesOf(side).map((text) => html('small', {}, text));
  if (round.winners?.includes(side)) return [`${round.points}`, ...notes];
  return notes.length ? notes : ['–'];
}];

/**
 * @param {Phrasebook} words @param {string[]} sides their names
 * @param {Row[]} rows @param {number[]} scores
 */
export function scoreSheet({ say }, sides, rows, scores) {
  const render = (/** @type {Row} */ [head, cellOf]) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, head),
      ...sides.map((_, side) => html('td', {}, ...cellOf(side))),
    );
  const heads = [say('round'), ...sides].map((name) => html('th', { scope: 'col' }, name));
  return html(
    'table',
    {},
    html('thead', {}, html('tr', {}, ...heads)),
    html('tbody', {}, ...rows.map(render)),
    html('tfoot', {}, render([say('total'), (side) => [`${scores[side]}`]])),
  );
}
