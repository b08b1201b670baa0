// What the expert makes of a game that has been played.
import { analyse, insist } from '../api.js';

/** @import { Analysis, Game, Snapshot } from '../types.js' */

/** How much an action must give away to be called costly, in each unit of analysis. */
const COSTLY = /** @type {Record<string, number>} */ ({ points: 10, 'win-probability': 0.04 });
const ASKERS = 2;
const STATES_BETWEEN_POINTS = 8; // of the graph, where nobody has a choice

export class Review {
  /** @type {Analysis[]} by seq, with gaps */
  analyses = [];

  /** @param {Game} game @param {Snapshot[]} history */
  constructor(game, history) {
    this.game = game;
    this.history = history;
  }

  /** @param {AbortSignal} signal */
  async load(signal) {
    const wanted = this.history.filter(
      ({ seq, turn, actions }) =>
        actions.length > 1 || turn === null || seq % STATES_BETWEEN_POINTS === 0,
    );
    const ask = async () => {
      for (let next; (next = wanted.shift());) {
        const { seq } = next;
        this.analyses[seq] = await insist(() => analyse(this.game.id, seq), signal);
      }
    };
    await Promise.all(Array.from({ length: ASKERS }, ask));
  }

  /** The better action, if the one taken in this state was costly. @param {number} seq */
  betterAt(seq) {
    const { actions = [], unit } = this.analyses[seq] ?? {};
    const taken = actions.find(({ id }) => id === this.history[seq + 1]?.last?.action);
    if (!taken || actions[0].value - taken.value < COSTLY[unit]) return undefined;
    return this.history[seq].actions.find(({ id }) => id === actions[0].id);
  }

  /** The states in which a costly action was taken. */
  get costly() {
    return this.history.map(({ seq }) => seq).filter((seq) => this.betterAt(seq));
  }
}
