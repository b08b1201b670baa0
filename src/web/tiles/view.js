// A game of tiles at the table: the hands round the cloth, the stock, and the count of a round.
import { fill, html, range, svg } from '../dom.js';
import { shortLabelsOf } from '../names.js';
import { sentences } from '../phrasebook.js';
import { sidesOf } from '../table/game.js';
import { cry } from '../table/moments.js';
import { Plate } from '../table/plates.js';
import { eventOf, retell } from '../table/story.js';
import { Chooser } from './chooser.js';
import { Cloth, END_LETTERS, hasRoundEnded, renderLayout } from './cloth.js';
import { roundRow, scoreSheet } from './sheet.js';
import { tally } from './tally.js';
import { highestFirst, rack, standingTile, tileName } from './tile.js';

/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Action, Game, GameEvent, Kind, Offer, Round, Snapshot, View } from '../types.js' */
/** @import { Shape } from './cloth.js' */
/** @import { Layout } from './snake.js' */

const COLORS = ['blue', 'red', 'yellow', 'green'];

/** For two, three and four seats. Play goes anticlockwise from the nearest. */
const EDGES = [['near', 'far'], ['near', 'right', 'left'], ['near', 'right', 'far', 'left']];
/** @type {Record<string, number[]>} */
const WAYS = { near: [0, 1], right: [1, 0], far: [0, -1], left: [-1, 0] };

/** @param {Phrasebook} words @param {number} seat */
const seatTitle = ({ say }, seat) => say('player', { n: seat + 1 });

/** @implements {View} */
export class TilesView {
  /** @type {any} */
  state;
  turn = -1;
  drawn = ''; // the tile that has just come from the stock
  /** @type {string[]} the server's, of each round whose end has been seen */
  explanations = [];
  hasSecrets = true;
  cryHeight = 0.22; // as a share of the table's, from the top
  isUncovered = false;
  /** Whether the count of a round has taken the place of the hands. */
  isCounted = false;
  hands = html('div', { class: 'hands' });
  stock = html('p', { class: 'stock', onclick: () => this.chooser.draw() });
  tally = html('div', { class: 'card tally', tabindex: 0 }); // on a small screen it may scroll
  sheet = html('div', { class: 'sheet' });

  /** @param {Game} game @param {Phrasebook} words @param {Shape} shape */
  constructor(game, words, shape) {
    this.game = game;
    this.words = words;
    this.plates = game.seats.map(() => new Plate());
    this.cloth = new Cloth(words, shape);
    this.chooser = new Chooser(this);
    this.choices = this.chooser.choices;
    this.table = html(
      'div',
      { class: 'felt table' },
      ...[this.stock, this.cloth.element, this.cloth.zoom.control, this.hands, this.tally],
    );
    this.sides = sidesOf(game);
    this.near = game.you[0] ?? 0; // the seat at the near edge
  }

  nameOf = (/** @type {number} */ seat) =>
    shortLabelsOf(this.game.seats, (n) => seatTitle(this.words, n))[seat];

  sideOf = (/** @type {number} */ seat) => seat % this.sides.length;
  colorOf = (/** @type {number} */ seat) => COLORS[this.sideOf(seat)];
  isBetweenRounds = (/** @type {Snapshot} */ { state }) => state.phase === 'deal';

  /** @param {number} seat */
  edgeOf(seat) {
    const { length } = this.game.seats;
    return EDGES[length - 2][(seat - this.near + length) % length];
  }

  /** @param {Snapshot} snapshot */
  study(snapshot) {
    const ending = eventOf(snapshot, 'round-ended');
    if (ending) this.explanations[snapshot.state.rounds.length - 1] = ending.explanation;
    this.cloth.study(snapshot);
  }

  // What a game may do in its own way.

  /** @type {View['outlook']} */
  outlook = ({ state }) => this.sides.map((_, side) => state.scores[side]);

  /** @param {number} seat */
  scoreOf(seat) {
    return this.words.say('score', { n: this.state.scores[seat] });
  }

  /** @param {GameEvent} earned */
  earningOf({ points }) {
    return `+${points}`;
  }

  /** What to mark a tile with. @type {(plays: Action[]) => string | false} */
  noteOn = () => false;

  /** Whether it makes no difference which is taken. @param {Action[]} plays of one tile */
  areAlike(plays) {
    return plays.length === 2 && this.chooser.suits.length === 1;
  }

  sheetRows() {
    /** @type {Round[]} */
    const rounds = this.state.rounds;
    return rounds.map((round, nth) => roundRow(`${nth + 1}`, round));
  }

  /** The ends have letters here, since the snake winds. @param {Action} action */
  labelOf({ tile, end, text }) {
    return end ? this.words.say('at-end', { tile: tileName(tile), end: END_LETTERS[end] }) : text;
  }

  // The rest.

  /** @type {View['matters']} */
  matters = ({ events }) => events.some(({ type }) => ['passed', 'earned'].includes(type));

  /** Tiles that are drawn in secret are only counted. @type {View['runOf']} */
  runOf = ({ seat, action, by, events }, n) => {
    const isCounted = events[0]?.tile ? this.isShared : n > 1 && by !== 'clock';
    return action === 'draw' && isCounted && this.words.say('drew', { name: this.nameOf(seat), n });
  };

  /** Whether several people at this screen have hands to hide from each other. */
  get isShared() {
    return this.hasSecrets && this.game.you.length > 1 && this.game.status !== 'finished';
  }

  /** People who share a screen see a hidden hand only once its holder asks for it. */
  isCovered(seat = this.turn) {
    const isInPlay = this.turn >= 0 && this.state.phase === 'play';
    const isAskedFor = seat === this.turn && this.isUncovered;
    return this.isShared && isInPlay && !isAskedFor;
  }

  uncover() {
    this.isUncovered = true;
  }

  /** @param {number} seat */
  tilesOf(seat) {
    const hand = this.isCovered(seat) ? null : this.state.hands[seat];
    if (!hand) return range(this.state.tile_counts[seat]).map(() => standingTile(null));
    return highestFirst(hand).map((tile) =>
      seat === this.turn ? this.chooser.tileOnTurn(tile) : standingTile(tile));
  }

  /** @param {number} seat */
  hand(seat) {
    const { state, words: { say } } = this;
    const holding = [say('tiles', { n: state.tile_counts[seat] }), this.scoreOf(seat)];
    return html(
      'div',
      {
        class: `hand ${this.edgeOf(seat)} ${seat === this.turn ? 'on-turn' : ''}`,
        'data-seat': seat,
        role: 'group',
        'aria-label': this.nameOf(seat),
      },
      this.plates[seat].element,
      html('p', { class: 'holding' }, ...holding.map((text) => html('small', {}, text))),
      rack(this.tilesOf(seat)),
    );
  }

  renderHands() {
    const { game: { you, seats }, state, isCounted } = this;
    const explanation = retell(this, this.explanations[state.rounds.length - 1]);
    if (you.includes(this.turn)) this.near = this.turn;
    fill(this.hands, ...seats.map((_, seat) => !isCounted && this.hand(seat)));
    fill(this.tally, ...isCounted ? tally(this, state, explanation) : []);
  }

  renderStock() {
    const { stock_count: n } = this.state;
    const pile = n > 0 && html('span', {}, ...range(Math.min(n, 3)).map(() => standingTile(null)));
    const isShown = n !== undefined && !this.isCounted;
    fill(this.stock, ...isShown ? [pile, this.words.say('stock', { n })] : []);
  }

  /** @param {Snapshot} snapshot */
  show(snapshot, mayCount = true) {
    const { state, turn } = snapshot;
    const { words } = this;
    const drawn = eventOf(snapshot, 'drew')?.tile;
    const sides = this.sides.map((side) => side.map(this.nameOf).join(' + '));
    this.isUncovered &&= turn === this.turn && state.phase === 'play';
    this.isCounted = mayCount && hasRoundEnded(state);
    this.state = state;
    this.turn = turn ?? -1;
    this.drawn = drawn ? tileName(drawn) : '';
    fill(this.sheet, scoreSheet(words, sides, this.sheetRows(), state.scores));
    this.renderStock();
    this.renderHands();
    this.cloth.render(snapshot);
  }

  /** The last tile is laid before the hands are counted. @type {View['perform']} */
  perform = async (snapshot, beat) => {
    const { words } = this;
    const way = WAYS[this.edgeOf(snapshot.last?.seat ?? 0)];
    const [ending, earned] = [eventOf(snapshot, 'round-ended'), eventOf(snapshot, 'earned')];
    const news = sentences(
      ending && words.say(`by.${ending.by}`),
      earned && this.earningOf(earned),
    );
    if (eventOf(snapshot, 'played')) {
      this.show(snapshot, false);
      await this.cloth.slideIn(way, beat * 0.6);
    }
    if (news) cry(this.table, news, { x: 0.5, y: this.cryHeight });
  };

  /** @param {Offer} offer */
  offer(offer) {
    this.chooser.offer(offer);
    if (this.state) this.renderHands();
  }

  cancel = () => this.chooser.cancel();
}

/**
 * What the client needs to know of a game of tiles.
 * @param {new (game: Game, words: Phrasebook) => View} GameView @param {Layout} emblem
 * @param {Pick<Kind, 'chance' | 'sections' | 'styles' | 'rival'>} own @returns {Kind}
 */
export const tilesKind = (GameView, emblem, own) => ({
  ...own,
  view: (game, _, words) => new GameView(game, words),
  emblem: () =>
    svg('svg', { class: 'snake', viewBox: '-3.6 -3.8 7.2 7.6' }, ...renderLayout(emblem)),
  seatTitle,
});
