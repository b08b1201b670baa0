// The moves on offer, marked on the board. A piece that can move is lifted, and a letter takes a
// free slot where it would stop.
import { fill, svg } from '../dom.js';
import { COUNTER_RADIUS } from '../table/badge.js';
import { BEST } from '../table/choice.js';
import { aimedAt, distance } from './aim.js';
import { at } from './pieces.js';

/** @import { Child } from '../dom.js' */
/** @import { Action, Bar, Offer } from '../types.js' */
/** @import { Point, Slot } from './types.js' */
/** @import { Pieces } from './pieces.js' */

const LIFTED_PX = 36; // across, where there is room
const LIFTED_LEAST = 1.35; // times its size, on a large screen
const SHARED_GAP = 0.68; // how far towards another lifted piece it may reach
const PEEP = 6; // how far short it stops of the middle of anything else

/** Not numbers, which the squares have. @param {Action} move @param {Offer} offer */
export const letterOf = (move, { actions, best }) =>
  move.id === best ? BEST : 'ABCD'[actions.indexOf(move)];

/** @param {Slot} slot @param {string} kind @param {Child[]} parts */
function placed(slot, kind, ...parts) {
  const element = svg('g', { class: kind }, ...parts);
  element.style.transform = at(slot);
  return element;
}

/** @template T @param {Slot} slot @param {T} meaning */
const target = (slot, meaning) => ({ ...slot, radius: COUNTER_RADIUS * slot.size, meaning });

export class Marks {
  /** @type {Action[]} */
  moves = [];
  /** @type {{ move: Action, piece: number, slot: Slot }[]} all that stand where a move starts */
  lifted = [];
  seat = 0;
  trails = svg('g', { class: 'trails' }); // below the pieces
  rings = svg('g'); // above them

  /** @param {Pieces} pieces */
  constructor(pieces) {
    this.pieces = pieces;
  }

  /** @param {Action} move */
  startOf = ({ piece }) => this.pieces.slotOf(this.seat, piece);

  /** @param {Action} move that captures */
  victimOf = ({ captures }) => this.pieces.slotOf(captures.seat, captures.piece);

  /** With no room there, a move ends where its victim stands. @param {Action} move */
  endOf = (move) => this.pieces.freeSlot(this.seat, move.to) ?? this.victimOf(move);

  /** It may overlap its neighbours, but leaves the middle of each in view. @param {Slot} start */
  lift(start) {
    const { pieces, moves } = this;
    const gapsTo = (/** @type {Slot[]} */ slots) =>
      slots.map((slot) => distance(start, slot)).filter(Boolean);
    const standing = pieces.all.map(({ seat, piece }) => pieces.slotOf(seat, piece));
    const wanted = LIFTED_PX / 2 / (this.rings.getScreenCTM()?.a || 1);
    const radius = Math.min(
      Math.max(wanted, LIFTED_LEAST * COUNTER_RADIUS * start.size),
      ...gapsTo(this.lifted.map(({ slot }) => slot)).map((gap) => gap * SHARED_GAP),
      ...gapsTo([...standing, ...moves.map(this.endOf)]).map((gap) => gap - PEEP),
    );
    return { ...start, size: Math.max(start.size, radius / COUNTER_RADIUS) };
  }

  /** @param {Action} move */
  trail(move) {
    const way = [this.startOf(move), ...this.pieces.way(this.seat, move.from, move.to)];
    const points = [...way, this.endOf(move)].map(({ x, y }) => `${x},${y}`).join(' ');
    return svg('polyline', { points });
  }

  /** A copy, over the piece itself. @param {number} piece @param {Slot} slot */
  liftedPiece(piece, slot) {
    const { classList, children } = this.pieces.counters[this.seat][piece];
    const parts = [...children].map((part) => part.cloneNode(true));
    const kind = classList.value.replace('piece', 'lifted');
    return placed(slot, 'from', svg('g', { class: kind }, ...parts));
  }

  /** @param {Action} move @param {Offer} offer */
  destination(move, offer) {
    const end = this.pieces.freeSlot(this.seat, move.to);
    const letter = [svg('circle', { r: 13.5 }), svg('text', {}, letterOf(move, offer))];
    return [
      move.captures && placed(this.victimOf(move), 'victim', svg('circle', { r: 17 })),
      end && placed(end, 'to', ...letter),
    ];
  }

  /** @param {number} seat whose pieces move @param {Offer} offer */
  render(seat, offer) {
    this.seat = seat;
    this.moves = offer.actions.filter(({ from }) => from);
    this.pieces.makeRoom(this.moves.map(({ to }) => ({ seat, place: to })));
    this.lifted = this.moves.flatMap((move) => this.pieces.stacksAt(seat, move.from)
      .filter(([one]) => one.seat === seat)
      .map(([{ piece }]) => ({ move, piece, slot: this.pieces.slotOf(seat, piece) })));
    this.lifted = this.lifted.map((one) => ({ ...one, slot: this.lift(one.slot) }));
    fill(this.trails, ...this.moves.map((move) => this.trail(move)));
    /** @param {Action} move @param {Child[]} parts */
    function mark({ id }, ...parts) {
      const kinds = ['mark', offer.choose && 'live', id === offer.best && 'best'];
      return svg('g', { class: kinds.filter(Boolean).join(' '), 'data-move': id }, ...parts);
    }
    fill(
      this.rings,
      ...this.lifted.map(({ move, piece, slot }) => mark(move, this.liftedPiece(piece, slot))),
      ...this.moves.map((move) => mark(move, ...this.destination(move, offer))),
    );
  }

  /** The places of the marks that are under a tap. Ends lie on top. @param {Point} tap */
  markedAt(tap) {
    const { moves, lifted } = this;
    const isUnder = (/** @type {Slot} */ slot) => distance(tap, slot) <= COUNTER_RADIUS * slot.size;
    const ends = moves.filter((move) =>
      isUnder(this.endOf(move)) || (move.captures && isUnder(this.victimOf(move))));
    if (ends.length) return ends.map(({ to }) => to);
    return lifted.filter(({ slot }) => isUnder(slot)).map(({ move }) => move.from);
  }

  /** The places that a tap may have been aimed at. @param {Point} tap */
  placesAt(tap) {
    const { pieces, moves } = this;
    const marked = this.markedAt(tap);
    if (marked.length) return marked;
    const standing = pieces.all.map(({ seat, piece, place }) =>
      target(pieces.slotOf(seat, piece), (seat === this.seat || /^track/.test(place)) && place));
    const starts = this.lifted.map(({ move, slot }) => target(slot, move.from));
    const ends = moves.map((move) => target(this.endOf(move), move.to));
    return aimedAt([...standing, ...starts, ...ends], tap);
  }

  /**
   * All that a tap may mean. The things on one square are too close for a finger to tell apart, so
   * it stands for any move that starts or ends there, and for a piece there that is barred.
   * @param {Point} tap @param {Bar[]} barred
   */
  meaningsOf(tap, barred) {
    const places = this.moves.length ? this.placesAt(tap) : [];
    const own = this.pieces.places[this.seat];
    const moves = this.moves.filter(({ from, to }) => places.includes(from) || places.includes(to));
    const bar = barred.find(({ piece }) =>
      places.includes(own[piece]) && !moves.some(({ from }) => from === own[piece]));
    return { moves, bar };
  }
}
