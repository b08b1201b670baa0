// Dominoes at the table: the hands, the snake, and the choices.
import { button, fill, html, range } from '../dom.js';
import { shortLabelsOf } from '../names.js';
import { badge } from '../table/badge.js';
import { BEST, choiceButton, choiceGroup } from '../table/choice.js';
import { sidesOf } from '../table/game.js';
import { retell } from '../table/story.js';
import { bonusText } from './bonuses.js';
import { Cloth } from './cloth.js';
import { scoreSheet } from './sheet.js';
import { tally } from './tally.js';
import { highestFirst, rack, standingTile, tileName, uprightTile } from './tile.js';

/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Action, Game, Offer, Snapshot, View } from '../types.js' */
/** @import { Tile } from './tile.js' */

const COLORS = ['blue', 'red', 'yellow', 'green'];

/** @param {Phrasebook} words @param {number} seat */
export const seatTitle = ({ say }, seat) => say('player', { n: seat + 1 });

/** @param {Snapshot} snapshot @returns {string | undefined} */
const explanationOf = ({ last }) =>
  last?.events.find(({ type }) => type === 'round-ended')?.explanation;

/** @implements {View} */
export class DominoesView {
  /** @type {any} */
  state;
  /** @type {Offer} */
  offered = { actions: [] };
  turn = -1;
  drawn = ''; // the tile that has just come from the stock
  /** @type {Snapshot[]} the one that ended each round */
  endings = [];
  isUncovered = false;
  rivals = html('div', { class: 'rivals' });
  own = html('div');
  stock = html('p', { class: 'stock' });
  earned = html('p', { class: 'earned', 'aria-hidden': 'true' }); // the banner tells it too
  tally = html('div', { class: 'card tally' });
  sheet = html('div', { class: 'sheet' });

  /** @param {Game} game @param {Phrasebook} words */
  constructor(game, words) {
    this.game = game;
    this.words = words;
    this.cloth = new Cloth(words);
    this.choices = choiceGroup(words);
    this.table = html(
      'div',
      { class: 'felt table' },
      this.rivals,
      html('div', { class: 'cloth' }, this.cloth.element, this.stock, this.earned),
      this.own,
      this.tally,
    );
    this.hasSecrets = game.options.variant !== 'open';
    this.sides = sidesOf(game);
    this.near = game.you[0] ?? 0; // the seat at the near edge
    this.table.classList.toggle('nines', game.options.set === 9);
  }

  nameOf = (/** @type {number} */ seat) =>
    shortLabelsOf(this.game.seats, (n) => seatTitle(this.words, n))[seat];

  sideOf = (/** @type {number} */ seat) => seat % this.sides.length;
  colorOf = (/** @type {number} */ seat) => COLORS[this.sideOf(seat)];
  isBetweenRounds = (/** @type {Snapshot} */ { state }) => state.phase === 'deal';

  /** @param {Snapshot} snapshot */
  study(snapshot) {
    const { state } = snapshot;
    if (explanationOf(snapshot)) this.endings[state.rounds.length - 1] = snapshot;
    this.cloth.study(state);
  }

  /** @param {number} seat */
  isPartner(seat) {
    const [own, other] = this.game.you;
    return other === undefined && seat !== own && this.sideOf(seat) === this.sideOf(own);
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

  /** The ends have letters here, since the snake winds. @type {View['labelOf']} */
  labelOf = ({ tile, end, text }) =>
    (end ? `${tileName(tile)} ${this.words.say(`end.${end}`)}` : text);

  /** @type {View['matters']} */
  matters = ({ events }) =>
    events.every(({ type }) => ['played', 'passed', 'earned'].includes(type));

  /** People who share a screen see a hidden hand only once its holder asks for it. */
  isCovered(seat = this.turn) {
    const { you, status } = this.game;
    const isInPlay = status !== 'finished' && this.turn >= 0 && this.state.phase === 'play';
    const isAskedFor = seat === this.turn && this.isUncovered;
    return this.hasSecrets && you.length > 1 && isInPlay && !isAskedFor;
  }

  uncover() {
    this.isUncovered = true;
  }

  /** A tile that can be played is a button. Another tells why not. @param {Tile} tile */
  tileOnTurn(tile) {
    const { actions, best, choose } = this.offered;
    const name = tileName(tile);
    const plays = actions.filter((action) => action.tile && tileName(action.tile) === name);
    const isBest = plays.some(({ id }) => id === best);
    const marks = {
      class: [plays.length && 'playable', isBest && 'best'].filter(Boolean).join(' '),
      'data-tag': isBest ? BEST : name === this.drawn && this.words.say('drawn-tile'),
    };
    if (plays.length && choose) {
      const matters = plays.length > 1 && new Set(this.state.ends).size > 1; // which end it is
      const pick = () => (matters ? this.askEnd(plays) : choose(plays[0]));
      return button(uprightTile(tile), pick, { ...marks, 'aria-label': name });
    }
    const onclick = actions.length > 0 && this.state.ends ? () => this.explain(name) : undefined;
    return standingTile(tile, { ...marks, onclick });
  }

  /** @param {string} tile that fits neither end */
  explain(tile) {
    const { list, say } = this.words;
    const suits = [...new Set(this.state.ends)].map((n) => say('prompt.suit', { n }));
    this.offered.remark?.(say('no-match', { tile, suits: list(suits, 'disjunction') }));
  }

  /** @param {number} seat */
  tilesOf(seat) {
    const hand = this.isCovered(seat) ? null : this.state.hands[seat];
    if (!hand) return range(this.state.tile_counts[seat]).map(() => standingTile(null));
    return highestFirst(hand).map((tile) =>
      seat === this.turn ? this.tileOnTurn(tile) : standingTile(tile));
  }

  /** @param {number} seat */
  hand(seat) {
    const { say } = this.words;
    const name = this.nameOf(seat);
    const count = say('tiles', { n: this.state.tile_counts[seat] });
    const notes = [this.isPartner(seat) && say('partner'), count];
    const bonus = this.state.bonuses?.[seat];
    const score = say('score', { n: this.state.scores[seat] }) + (bonus ? ` +${bonus}` : '');
    return html(
      'div',
      {
        class: seat === this.turn ? 'hand on-turn' : 'hand',
        'data-seat': seat,
        role: 'group',
        'aria-label': name,
      },
      html(
        'p',
        {},
        html('span', {}, badge(this.colorOf(seat)), html('bdi', {}, name)),
        html('small', {}, notes.filter(Boolean).join(' · ')),
        html('small', {}, score),
      ),
      rack(this.tilesOf(seat)),
    );
  }

  /** One's own hand is nearest, and play goes anticlockwise from it. */
  renderHands() {
    const { you, seats: { length } } = this.game;
    if (you.includes(this.turn)) this.near = this.turn;
    const rivals = range(length - 1).map((n) => (this.near + length - 1 - n) % length);
    const isOver = this.state.phase !== 'play' && this.state.snake.length > 0;
    fill(this.own, !isOver && this.hand(this.near));
    fill(this.rivals, ...rivals.map((seat) => !isOver && this.hand(seat)));
    const ending = this.endings[this.state.rounds.length - 1];
    const explanation = ending && retell(this, explanationOf(ending));
    fill(this.tally, ...(isOver ? tally(this, this.state, explanation) : []));
  }

  render() {
    const { state, words, words: { say } } = this;
    const sides = this.sides.map((side) => side.map(this.nameOf).join(' + '));
    this.cloth.render(state);
    fill(this.stock, state.stock_count !== undefined && say('stock', { n: state.stock_count }));
    fill(this.sheet, scoreSheet(words, state, sides));
    this.offer(this.offered);
  }

  /** @param {Snapshot} snapshot */
  show({ state, turn, last }) {
    const drawn = last?.events.find(({ type }) => type === 'drew')?.tile;
    const earned = last?.events.find(({ type }) => type === 'earned');
    this.isUncovered &&= turn === this.turn && state.phase === 'play';
    this.state = state;
    this.turn = turn ?? -1;
    this.drawn = drawn ? tileName(drawn) : '';
    const bonus = earned && bonusText(this.words, earned.kind, earned.points);
    fill(this.earned, state.phase === 'play' && bonus);
    this.render();
  }

  /** @param {Snapshot} snapshot @param {number} beat */
  async perform(snapshot, beat) {
    const isNear = snapshot.last?.seat === this.near;
    const tile = snapshot.last?.events.find(({ type }) => type === 'played')?.tile;
    this.show(snapshot);
    if (tile) await this.cloth.slideIn(tile, isNear, beat * 0.5);
  }

  /** @param {Action[]} actions */
  buttons(actions) {
    const { offered } = this;
    return actions.map((action) => {
      const mark = action.id === offered.best && `${BEST} `;
      return choiceButton(action, offered, mark, this.labelOf(action));
    });
  }

  /** @param {Action[]} plays of one tile */
  askEnd(plays) {
    const { say } = this.words;
    const tile = tileName(plays[0].tile);
    const buttons = this.buttons(plays);
    for (const other of this.own.querySelectorAll('button')) {
      other.setAttribute('aria-pressed', `${other.getAttribute('aria-label') === tile}`);
    }
    fill(this.choices, ...buttons, button(say('cancel'), () => this.cancel()));
    this.cloth.markEnds(plays, this.offered.choose);
    this.offered.remark?.(say('which-end', { tile }));
    const first = buttons.find((choice) => choice.matches('.best')) ?? buttons[0];
    first.focus({ preventScroll: true });
  }

  /** Takes back the tile whose end was being asked for. */
  cancel() {
    const name = this.own.querySelector('[aria-pressed=true]')?.getAttribute('aria-label');
    if (!name) return;
    this.offer(this.offered);
    this.offered.remark?.('');
    /** @type {HTMLElement} */ (this.own.querySelector(`[aria-label="${name}"]`))
      .focus({ preventScroll: true });
  }

  /** @param {Offer} offer */
  offer(offer) {
    this.offered = offer;
    if (!this.state) return;
    this.renderHands();
    this.cloth.markEnds(offer.actions);
    fill(this.choices, ...this.buttons(offer.actions.filter(({ tile }) => !tile)));
  }
}
