// What a pair's bonuses in a round were for.
import { say } from '../words.js';

/** @import { Round } from '../types.js' */

export const bonusText = (/** @type {string} */ kind, /** @type {number} */ points) =>
  `${say(`bonus.${kind}`)}\u00a0+${points}`;

/**
 * Each kind with its points, or their sum alone if the round does not tell them apart.
 * @param {Partial<Round>} round @param {number} seat
 */
export function bonusTextsOf({ bonuses, capicua, winners }, seat) {
  const total = bonuses?.[seat] ?? 0;
  const own = winners?.includes(seat) ? capicua : 0;
  return Object.entries(own === undefined ? { any: total } : { pass: total - own, capicua: own })
    .filter(([, points]) => points > 0)
    .map(([kind, points]) => bonusText(kind, points));
}
