// What a pair's bonuses in a round were for. A state has only their sum.
import { say } from '../words.js';

/** @import { Game, Round, Snapshot } from '../types.js' */

export const bonusText = (/** @type {string} */ kind, /** @type {number} */ points) =>
  `${say(`bonus.${kind}`)}\u00a0+${points}`;

export class Bonuses {
  /** @type {boolean[]} by round, whether it had a capicúa; known if its last step was seen */
  capicuas = [];

  /** @param {Game['options']} options */
  constructor({ capicua = 0, pass_bonus: pass = 0 }) {
    this.capicua = capicua;
    this.pass = pass;
  }

  /** @param {Snapshot} snapshot */
  study({ state, last }) {
    if (!last?.events.some(({ type }) => type === 'round-ended')) return;
    this.capicuas[state.rounds.length - 1] = last.events.some(({ kind }) => kind === 'capicua');
  }

  /**
   * Each kind with its points, or their sum alone if it could have come about in two ways.
   * @param {Partial<Round>} round or a state, for the round in play
   * @param {number} nth from 0 @param {number} seat
   */
  textsOf({ bonuses, winners, by }, nth, seat) {
    const total = bonuses?.[seat] ?? 0;
    if (!total) return [];
    const wentOut = by === 'domino' && Boolean(winners?.includes(seat));
    const known = wentOut && this.capicuas[nth];
    const capicuaParts = known === undefined ? [0, this.capicua] : [known ? this.capicua : 0];
    const ways = [...new Set(capicuaParts)]
      .filter((part) => part === total || (part < total && (total - part) % this.pass === 0));
    if (ways.length !== 1) return [bonusText('any', total)];
    return Object.entries({ pass: total - ways[0], capicua: ways[0] })
      .filter(([, points]) => points > 0)
      .map(([kind, points]) => bonusText(kind, points));
  }
}
