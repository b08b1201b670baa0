// The moves on offer, marked on the board. A mark rings a piece or takes a free slot, and so never
// hides one.
import { fill, svg } from '../dom.js';
import { COUNTER_RADIUS } from '../table/badge.js';
import { BEST } from '../table/choice.js';
import { aimedAt } from './aim.js';
import { at } from './pieces.js';

/** @import { Action, Bar, Offer } from '../types.js' */
/** @import { Point, Slot } from './types.js' */
/** @import { Piece, Pieces } from './pieces.js' */

/** Not numbers, which the squares have. @param {Action} move @param {Offer} offer */
export const letterOf = (move, { actions, best }) =>
  move.id === best ? BEST : 'ABCD'[actions.indexOf(move)];

/** @param {Slot} slot @param {string} kind @param {string} [letter] */
function ring(slot, kind, letter) {
  const circle = svg('circle', { r: letter ? 13.5 : 17 });
  const element = svg('g', { class: kind }, circle, letter && svg('text', {}, letter));
  element.style.transform = at(slot);
  return element;
}

export class Marks {
  /** @type {Action[]} */
  moves = [];
  seat = 0;
  trails = svg('g', { class: 'trails' }); // below the pieces
  rings = svg('g'); // above them

  /** @param {Pieces} pieces */
  constructor(pieces) {
    this.pieces = pieces;
  }

  /** With no room there, a move ends where its victim stands. @param {Action} move */
  endOf({ to, captures }) {
    return this.pieces.freeSlot(this.seat, to) ?? this.pieces.slotOf(captures.seat, captures.piece);
  }

  /** @param {Action} move */
  trail(move) {
    const { pieces, seat } = this;
    const way = [pieces.slotOf(seat, move.piece), ...pieces.way(seat, move.from, move.to)];
    const points = [...way, this.endOf(move)].map(({ x, y }) => `${x},${y}`).join(' ');
    return svg('polyline', { points });
  }

  /** @param {Action} move @param {Offer} offer */
  mark(move, offer) {
    const { pieces, seat } = this;
    const twins = pieces.stacksAt(seat, move.from).filter(([twin]) => twin.seat === seat);
    const end = pieces.freeSlot(seat, move.to);
    return svg(
      'g',
      { class: ['mark', offer.choose && 'live', move.id === offer.best && 'best'].join(' ') },
      ...twins.map(([{ piece }]) => ring(pieces.slotOf(seat, piece), 'from')),
      move.captures && ring(pieces.slotOf(move.captures.seat, move.captures.piece), 'victim'),
      end && ring(end, 'to', letterOf(move, offer)),
    );
  }

  /** @param {number} seat whose pieces move @param {Offer} offer */
  render(seat, offer) {
    this.seat = seat;
    this.moves = offer.actions.filter(({ from }) => from);
    this.pieces.makeRoom(this.moves.map(({ to }) => ({ seat, place: to })));
    fill(this.trails, ...this.moves.map((move) => this.trail(move)));
    fill(this.rings, ...this.moves.map((move) => this.mark(move, offer)));
  }

  /**
   * A tap on one's own piece means its move, or asks what bars it; on a victim, its capture. Stacks
   * on one square are too small to tell apart, so a tap on a rival's may mean any move there.
   * @param {Piece} one @param {Bar[]} barred
   */
  meaningsOfPiece({ seat, piece, place }, barred) {
    const { pieces, moves } = this;
    const own = [...moves, ...barred].find((one) => pieces.places[this.seat][one.piece] === place);
    if (seat === this.seat) return [own];
    const capture = moves.find(({ captures: victim }) =>
      victim?.seat === seat && victim.piece === piece);
    if (capture || !pieces.design.stacks || !place.startsWith('track')) return [capture];
    const there = [own, moves.find(({ to }) => to === place)].filter(Boolean);
    return there.length ? there : [undefined];
  }

  /**
   * What a tap may mean. A marker stands for the move that ends there.
   * @param {Point} tap @param {Bar[]} barred @returns {(Action | Bar | undefined)[]}
   */
  meaningsOf(tap, barred) {
    const { pieces, moves } = this;
    /** @param {Slot} slot @param {Action | Bar | undefined} meaning */
    const target = (slot, meaning) => ({ ...slot, radius: COUNTER_RADIUS * slot.size, meaning });
    const standing = pieces.all.flatMap((one) => this.meaningsOfPiece(one, barred)
      .map((meaning) => target(pieces.slotOf(one.seat, one.piece), meaning)));
    const markers = moves.map((move) => target(this.endOf(move), move));
    return moves.length ? aimedAt([...standing, ...markers], tap) : [];
  }
}
