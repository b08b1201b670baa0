// Parchís on its board: the pieces, the die, and the choices.
import { animate, fill, html, svg } from '../dom.js';
import { shortLabelsOf } from '../names.js';
import { choiceButton, choiceGroup, sign } from '../table/choice.js';
import { pips } from '../table/pips.js';
import { knows, say } from '../words.js';
import { drawBoard, homeOf, VIEW_BOX } from './board.js';
import { letterOf, Marks } from './marks.js';
import { narrator, placeName, reasonsFor } from './narrator.js';
import { at, Pieces } from './pieces.js';

/** @import { Action, Bar, Game, GameEvent, Offer, Ruleset, Snapshot, View } from '../types.js' */
/** @import { Board } from './board.js' */

/** @param {number} face */
function dieFace(face) {
  return [
    svg('rect', { class: 'ivory', x: -25, y: -25, width: 50, height: 50, rx: 10 }),
    ...pips(face, 50),
  ];
}

/** A real die's faces are told apart by their pips. @param {Action} action @param {Offer} offer */
function buttonFor(action, offer) {
  const label = narrator.label(action);
  if (action.from) return choiceButton(action, offer, sign(letterOf(action, offer)), label);
  const box = { viewBox: '-27 -27 54 54', role: 'img', 'aria-label': label };
  if (action.die) return choiceButton(action, offer, svg('svg', box, ...dieFace(action.die)));
  // With a face, it would seem to have been rolled already.
  const unknown = svg('text', { 'font-size': 38, 'font-weight': 700 }, '?');
  const die = svg('svg', { viewBox: box.viewBox, 'aria-hidden': 'true' }, ...dieFace(0), unknown);
  return choiceButton(action, offer, die, label);
}

/** @param {Ruleset} ruleset */
export const parchisEmblem = ({ board }) =>
  svg('svg', { class: 'board', viewBox: VIEW_BOX }, drawBoard(board));

/** @param {number} seat @param {Game} game */
export const parchisSeat = (seat, { options }) => say(`color.${options.colors[seat]}`);

/** @implements {View} */
class ParchisView {
  narrator = narrator;
  turn = 0;
  /** @type {Bar[]} */
  barred = [];
  /** @type {Offer} */
  offered = { actions: [] };
  die = svg('g', { class: 'die' });
  cries = html('div', { 'aria-hidden': 'true' });
  choices = choiceGroup();

  /** @param {Game} game @param {Board} board */
  constructor(game, board) {
    this.game = game;
    this.pieces = new Pieces(game.options.colors, board);
    this.marks = new Marks(this.pieces);
    this.board = svg(
      'svg',
      { class: 'board', viewBox: VIEW_BOX, role: 'img' },
      drawBoard(board),
      this.die,
      this.marks.trails,
      this.pieces.element,
      this.marks.rings,
    );
    this.board.onclick = (event) => this.tap(event);
    this.table = html('div', { class: 'felt table' }, this.board, this.cries);
    this.describe();
  }

  nameOf = (/** @type {number} */ seat) =>
    shortLabelsOf(this.game.seats, (n) => parchisSeat(n, this.game))[seat];

  colorOf = (/** @type {number} */ seat) => this.game.options.colors[seat];

  /** @type {View['outlook']} */
  outlook = (_snapshot, { chances }) => chances;

  /** For a screen reader. */
  describe() {
    const pieces = this.pieces.places.map((places, seat) =>
      `${this.nameOf(seat)}: ${places.map((place) => placeName('place', place)).join(', ')}.`);
    this.board.setAttribute('aria-label', say('board', { pieces: pieces.join(' ') }));
  }

  /** @param {number} seat @param {number | null} face */
  throwDie(seat, face) {
    const slot = { ...homeOf(this.pieces.arms[seat]), size: 1.15 };
    fill(this.die, ...(face ? dieFace(face) : [])).style.transform = at(slot);
  }

  /** @param {Snapshot} snapshot */
  show({ state, last, turn, barred = [] }) {
    this.turn = turn ?? 0;
    this.barred = barred;
    this.pieces.show(state.players);
    this.describe();
    // The die lies before whoever threw it, which a resignation does not tell.
    if (state.phase === 'move') this.throwDie(this.turn, state.die);
    else this.throwDie(last?.seat ?? this.turn, last?.action === 'resign' ? null : state.die);
  }

  /** @param {number} seat @param {GameEvent} event @param {number} beat */
  async act(seat, event, beat) {
    const cry = `cry.${event.type}`;
    if (knows(cry)) fill(this.cries, html('p', { class: 'cry' }, say(cry)));
    const { piece, from, to = 'home' } = event;
    if (from) await this.pieces.walk(event.seat ?? seat, piece, to, beat);
    if (event.type !== 'rolled') return;
    this.throwDie(seat, event.die);
    const rest = this.die.style.transform;
    const frames = [
      { transform: `${rest} rotate(-300deg) scale(1.5)` },
      { transform: `${rest} rotate(0) scale(1)` },
    ];
    await animate(this.die, frames, beat * 0.45, 'ease-out');
  }

  /** @param {Snapshot} snapshot @param {number} beat */
  async perform({ last }, beat) {
    for (const event of last?.events ?? []) await this.act(last?.seat ?? 0, event, beat);
  }

  /** @param {MouseEvent} event */
  tap({ clientX, clientY }) {
    const { choose, remark } = this.offered;
    const point = new DOMPoint(clientX, clientY)
      .matrixTransform(this.board.getScreenCTM()?.inverse());
    const [meaning, ...others] = this.marks.meaningsOf(point, this.barred);
    if (others.length) remark?.(say('which-piece'));
    else if (meaning && 'id' in meaning) choose?.(meaning);
    else if (meaning) remark?.(reasonsFor([meaning], this.pieces.places[this.turn]));
  }

  /** @param {Offer} offer */
  offer(offer) {
    this.offered = offer;
    this.marks.draw(this.turn, offer);
    fill(this.choices, ...offer.actions.map((action) => buttonFor(action, offer)));
  }
}

/** @param {Game} game @param {Ruleset} ruleset @returns {View} */
export const parchisView = (game, { board }) => new ParchisView(game, board);
