// The tournament's score sheet.
import { html } from '../dom.js';
import { bonusTextsOf } from './bonuses.js';

/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Round } from '../types.js' */

/**
 * The round in play has a row once it has a bonus, which is not yet in the totals.
 * @param {Phrasebook} words
 * @param {{ rounds: Round[], scores: number[], phase: string, bonuses?: number[] }} state
 * @param {string[]} sides their names; side N has seat N
 */
export function scoreSheet(words, state, sides) {
  const { say } = words;
  const { rounds, scores } = state;
  /** @param {string} head @param {(side: number) => (string | Node)[]} cellOf */
  const row = (head, cellOf) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, head),
      ...sides.map((_, side) => html('td', {}, ...cellOf(side))),
    );
  /** @param {Partial<Round>} round @param {number} nth */
  const roundRow = (round, nth) =>
    row(round.by ? `${nth + 1}` : say('round.in-play', { n: nth + 1 }), (side) => {
      const notes = bonusTextsOf(words, round, side).map((text) => html('small', {}, text));
      if (round.winners?.includes(side)) return [`${round.points}`, ...notes];
      return notes.length ? notes : ['–'];
    });
  const pending = state.phase === 'play' && state.bonuses?.some(Boolean) ? [state] : [];
  const heads = [say('round'), ...sides].map((name) => html('th', { scope: 'col' }, name));
  return html(
    'table',
    {},
    html('thead', {}, html('tr', {}, ...heads)),
    html('tbody', {}, ...[...rounds, ...pending].map(roundRow)),
    html('tfoot', {}, row(say('total'), (side) => [`${scores[side]}`])),
  );
}
