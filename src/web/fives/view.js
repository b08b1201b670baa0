// All Fives at the table: its cross, the count of the ends, and what each play would score.
import { button, fill, html } from '../dom.js';
import { eventOf } from '../table/story.js';
import { layOut } from '../tiles/snake.js';
import { spell } from '../tiles/tile.js';
import { TilesView } from '../tiles/view.js';
import { layOutCross } from './cross.js';

/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Shape } from '../tiles/cloth.js' */
/** @import { Action, Game, GameEvent, Offer, Round, Snapshot } from '../types.js' */

const ARM_DEPTHS = [5, 3]; // two straight tiles if there is room, or else one

/** It lasts from one game to the next, for as long as the page does. */
let showsPoints = false;

/** @param {number[]} terms @param {number} total */
const sumOf = (terms, total) => `${terms.join(' + ')} = ${total}`;

/** @param {Record<string, unknown[]>} arms */
const begun = (arms) => ['up', 'down'].filter((arm) => arms[arm].length);

/** @param {Game} game @param {Phrasebook} words @returns {Shape} */
const shapeOf = ({ options }, { say }) => ({
  length: 24,
  layouts: (state, first, width) => (options.spinner
    ? ARM_DEPTHS.map((depth) => layOutCross(state, first, width, depth))
    : [layOut(state.snake, first, width)]),
  notes: ({ arms, terms }) => Object.fromEntries(
    ['head', 'tail', ...begun(arms)].slice(0, terms.length).map((end, i) => [end, `${terms[i]}`]),
  ),
  more: ({ arms, spinner }) => begun(arms)
    .map((arm) => say(`arm.${arm}`, { n: spinner, tiles: spell(arms[arm]) })).join(' '),
});

export class FivesView extends TilesView {
  cryHeight = 0.6; // clear of the count
  count = html('span', { class: 'count' });

  /** @param {Game} game @param {Phrasebook} words */
  constructor(game, words) {
    super(game, words, shapeOf(game, words));
    const marks = { class: 'tool preview' };
    this.preview = button(words.say('preview'), () => this.togglePoints(), marks);
    this.hands.before(html('div', { class: 'counter' }, this.count, this.preview));
  }

  togglePoints() {
    showsPoints = !showsPoints;
    this.chooser.putBack();
    this.offer(this.chooser.offered);
  }

  /** @param {Offer} offer */
  offer(offer) {
    this.preview.ariaPressed = `${showsPoints}`;
    super.offer(offer);
  }

  /** The most that the tile can score. @param {Action[]} plays */
  noteOn = (plays) =>
    showsPoints && plays.length > 0 && `+${Math.max(...plays.map(({ points }) => points))}`;

  /** Ends of one suit may count differently, so only mirror images are. @param {Action[]} plays */
  areAlike(plays) {
    const { snake, arms } = this.state;
    if (snake.length === 1) return super.areAlike(plays);
    return plays[0].end === 'up' && !begun(arms).length;
  }

  /** @param {GameEvent} earned */
  earningOf({ terms, points }) {
    return sumOf(terms, points);
  }

  /** The rounds have what the hands scored, and the rest came from the counts. */
  sheetRows() {
    /** @type {{ rounds: Round[], scores: number[] }} */
    const { rounds, scores } = this.state;
    const rows = super.sheetRows();
    const countsOf = (/** @type {number} */ side) => rounds.reduce((left, { winners, points }) =>
      left - (winners.includes(side) ? points : 0), scores[side]);
    rows.push([this.words.say('counts'), (side) => [`${countsOf(side)}`]]);
    return rows;
  }

  /** @param {Snapshot} snapshot @param {boolean} [mayCount] */
  show(snapshot, mayCount) {
    const { terms, count } = snapshot.state;
    const sum = html('b', {}, terms.length ? sumOf(terms, count) : '0');
    fill(this.count, `${this.words.say('count')} `, sum);
    this.count.classList.toggle('scores', Boolean(eventOf(snapshot, 'earned')));
    this.preview.hidden = snapshot.turn === null || snapshot.state.phase !== 'play';
    super.show(snapshot, mayCount);
  }
}
