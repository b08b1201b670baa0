// The tournament's score sheet.
import { html } from '../dom.js';
import { say } from '../words.js';

/**
 * @param {{ rounds: { winners: number[], points: number, by: string }[], scores: number[] }} state
 * @param {string[]} sides their names; side N has seat N
 */
export function scoreSheet({ rounds, scores }, sides) {
  /** @param {string} head @param {string[]} cells */
  const row = (head, cells) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, head),
      ...cells.map((cell) => html('td', {}, cell)),
    );
  const heads = [say('round'), ...sides].map((name) => html('th', { scope: 'col' }, name));
  return html(
    'table',
    {},
    html('thead', {}, html('tr', {}, ...heads)),
    html(
      'tbody',
      {},
      ...rounds.map(({ winners, points }, n) =>
        row(
          `${n + 1}`,
          sides.map((_, side) => (winners.includes(side) ? `${points}` : '–')),
        )),
    ),
    html(
      'tfoot',
      {},
      row(
        say('total'),
        sides.map((_, side) => `${scores[side]}`),
      ),
    ),
  );
}
