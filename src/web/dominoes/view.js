// Dominoes at the table: its snake, and the bonuses of partners.
import { fill, html } from '../dom.js';
import { eventOf } from '../table/story.js';
import { roundRow } from '../tiles/sheet.js';
import { layOut } from '../tiles/snake.js';
import { TilesView } from '../tiles/view.js';
import { bonusText, bonusTextsOf } from './bonuses.js';

/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Game, GameEvent, Round, Snapshot, View } from '../types.js' */

const LONG_SNAKES = /** @type {Record<number, number>} */ ({ 6: 24, 9: 34 }); // by the set

export class DominoesView extends TilesView {
  earned = html('p', { class: 'earned', 'aria-hidden': 'true' }); // the banner tells it too

  /** @param {Game} game @param {Phrasebook} words */
  constructor(game, words) {
    const { variant, set = 6 } = game.options;
    super(game, words, {
      length: LONG_SNAKES[set],
      layouts: ({ snake }, first, width) => [layOut(snake, first, width)],
    });
    this.hasSecrets = variant !== 'open';
    this.table.classList.add(`set-${set}`);
    this.hands.before(this.earned);
  }

  /** The scores, with what the expert expects of this round. @type {View['outlook']} */
  outlook = ({ seq, state }, entry) => {
    const scores = this.sides.map((_, side) => state.scores[side]);
    if (seq === 0 || state.phase !== 'play') return scores;
    return entry && scores.map((score, side) => {
      const share = side === this.sideOf(entry.seat) ? 1 : -1 / (scores.length - 1);
      return score + Math.max(0, entry.value * share);
    });
  };

  /** Those of the round in play, which are not yet in the scores. @returns {number[]} */
  get bonuses() {
    return (this.state.phase === 'play' && this.state.bonuses) || [];
  }

  /** @param {number} seat */
  scoreOf(seat) {
    return super.scoreOf(seat) + (this.bonuses[seat] ? ` +${this.bonuses[seat]}` : '');
  }

  /** @param {GameEvent} earned */
  earningOf({ kind, points }) {
    return bonusText(this.words, kind, points);
  }

  /** The round in play has a row once it has a bonus. */
  sheetRows() {
    const { bonuses, words } = this;
    /** @type {Partial<Round>[]} */
    const rounds = [...this.state.rounds, ...bonuses.some(Boolean) ? [{ bonuses }] : []];
    return rounds.map((round, nth) => roundRow(
      round.by ? `${nth + 1}` : words.say('round.in-play', { n: nth + 1 }),
      round,
      (side) => bonusTextsOf(words, round, side),
    ));
  }

  /** @param {Snapshot} snapshot @param {boolean} [mayCount] */
  show(snapshot, mayCount) {
    const earned = eventOf(snapshot, 'earned');
    fill(this.earned, snapshot.state.phase === 'play' && earned && this.earningOf(earned));
    super.show(snapshot, mayCount);
  }
}
