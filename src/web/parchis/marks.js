// The moves on offer, drawn on the board. A mark rings a piece or takes a free slot, and so never
// hides one.
import { fill, svg } from '../dom.js';
import { COUNTER_RADIUS } from '../table/badge.js';
import { BEST } from '../table/choice.js';
import { aimedAt } from './aim.js';
import { at } from './pieces.js';

/** @import { Action, Bar, Offer } from '../types.js' */
/** @import { Point, Slot } from './board.js' */
/** @import { Pieces } from './pieces.js' */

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
    const twins = pieces.occupants(seat, move.from).filter((twin) => twin.seat === seat);
    const end = pieces.freeSlot(seat, move.to);
    return svg(
      'g',
      { class: ['mark', offer.choose && 'live', move.id === offer.best && 'best'].join(' ') },
      ...twins.map(({ piece }) => ring(pieces.slotOf(seat, piece), 'from')),
      move.captures && ring(pieces.slotOf(move.captures.seat, move.captures.piece), 'victim'),
      end && ring(end, 'to', letterOf(move, offer)),
    );
  }

  /** @param {number} seat on turn @param {Offer} offer */
  draw(seat, offer) {
    this.seat = seat;
    this.moves = offer.actions.filter(({ from }) => from);
    fill(this.trails, ...this.moves.map((move) => this.trail(move)));
    fill(this.rings, ...this.moves.map((move) => this.mark(move, offer)));
  }

  /**
   * What a tap may mean. One's own piece stands for its move or for what bars it, a marker or a
   * victim for the move that ends there, and any other piece for nothing.
   * @param {Point} tap @param {Bar[]} barred @returns {(Action | Bar | undefined)[]}
   */
  meaningsOf(tap, barred) {
    const { pieces, moves } = this;
    const own = pieces.places[this.seat];
    /** @param {Slot} slot @param {Action | Bar | undefined} meaning */
    const target = (slot, meaning) => ({ ...slot, radius: COUNTER_RADIUS * slot.size, meaning });
    const standing = pieces.all.map(({ seat, piece, place }) => target(
      pieces.slotOf(seat, piece),
      seat === this.seat
        ? [...moves, ...barred].find((one) => own[one.piece] === place)
        : moves.find(({ captures }) => captures?.seat === seat && captures.piece === piece),
    ));
    const markers = moves.map((move) => target(this.endOf(move), move));
    return moves.length ? aimedAt([...standing, ...markers], tap) : [];
  }
}
