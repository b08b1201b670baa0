// What a pair's bonuses in a round were for.

/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Round } from '../types.js' */

/** @param {Phrasebook} words @param {string} kind @param {number} points */
export const bonusText = ({ say }, kind, points) => `${say(`bonus.${kind}`)}\u00a0+${points}`;

/**
 * Each kind with its points, or their sum alone if the round does not tell them apart.
 * @param {Phrasebook} words @param {Partial<Round>} round @param {number} seat
 */
export function bonusTextsOf(words, { bonuses, capicua, winners }, seat) {
  const total = bonuses?.[seat] ?? 0;
  const own = winners?.includes(seat) ? capicua : 0;
  return Object.entries(own === undefined ? { any: total } : { pass: total - own, capicua: own })
    .filter(([, points]) => points > 0)
    .map(([kind, points]) => bonusText(words, kind, points));
}
