// The pieces on the board: where each stands, and how it gets from one place to another.
import { animate, fill, range, svg } from '../dom.js';
import { counter } from '../table/badge.js';

/** @import { Board, Design, Slot } from './types.js' */
/** @typedef {{ seat: number, piece: number, place: string }} Piece */

const FLIGHT_MS = 650;

/** @param {Slot} slot */
export const at = ({ x, y, size }) => `translate(${x}px, ${y}px) scale(${size})`;

/** Only the track is the same place for every seat. @param {number} seat @param {string} place */
const isAt = (seat, place) => (/** @type {{ seat: number, place: string }} */ other) =>
  other.place === place && (other.seat === seat || place.startsWith('track'));

export class Pieces {
  /** @type {{ seat: number, place: string }[]} where the moves on offer end, and need a slot */
  ends = [];

  /** @param {string[]} colors of the seats @param {Board} board @param {Design} design */
  constructor(colors, board, design) {
    this.design = design;
    this.arms = colors.map((color) => board.colors.findIndex((course) => course.color === color));
    this.routes = this.arms.map((arm) => board.colors[arm].route);
    this.counters = colors.map((color) => range(4).map(() =>
      svg('g', { class: `piece ${color}` }, ...counter(color), svg('g', { class: 'height' }))));
    this.places = this.counters.map((counters) => counters.map(() => 'home'));
    this.element = svg('g', {}, ...this.counters.flat());
    this.arrange();
  }

  /** @returns {Piece[]} */
  get all() {
    return this.places.flatMap((places, seat) =>
      places.map((place, piece) => ({ seat, piece, place })));
  }

  /** @param {number} seat @param {string} place */
  occupants(seat, place) {
    return this.all.filter(isAt(seat, place));
  }

  /** The pieces in each of a place's slots. @param {number} seat @param {string} place */
  stacksAt(seat, place) {
    const occupants = this.occupants(seat, place);
    if (!this.design.stacks || place === 'home') return occupants.map((one) => [one]);
    return this.places
      .map((_, owner) => occupants.filter((one) => one.seat === owner))
      .filter(({ length }) => length);
  }

  /** @param {number} seat @param {string} place @param {number} nth */
  slotAt(seat, place, nth) {
    const crowd = this.stacksAt(seat, place).length + Number(this.ends.some(isAt(seat, place)));
    return this.design.pointOf(this.arms[seat], place, nth, crowd);
  }

  /** @param {number} seat @param {number} piece */
  slotOf(seat, piece) {
    const place = this.places[seat][piece];
    const nth = this.stacksAt(seat, place)
      .findIndex((stack) => stack.some((one) => one.seat === seat && one.piece === piece));
    return this.slotAt(seat, place, place === 'home' ? piece : nth);
  }

  /** The slot at one of the `ends`, if there is room. @param {number} seat @param {string} place */
  freeSlot(seat, place) {
    const { length } = this.stacksAt(seat, place);
    const hasRoom = length < this.design.room || place === 'goal';
    return hasRoom ? this.slotAt(seat, place, length) : undefined;
  }

  /** The squares in between. @param {number} seat @param {string} from @param {string} to */
  way(seat, from, to) {
    const route = this.routes[seat];
    const passed = route.slice(route.indexOf(from) + 1, route.indexOf(to));
    return passed.map((place) => this.design.pointOf(this.arms[seat], place));
  }

  /** Each piece of a stack shows its height. @param {SVGElement} [walker] is in none yet */
  arrange(walker) {
    const counterOf = (/** @type {Piece} */ { seat, piece }) => this.counters[seat][piece];
    for (const one of this.all) {
      const element = counterOf(one);
      const stack = this.stacksAt(one.seat, one.place)
        .map((pieces) => pieces.map(counterOf).filter((other) => other !== walker))
        .find((counters) => counters.includes(element)) ?? [];
      const height = /** @type {Element} */ (element.lastElementChild);
      fill(height, stack.length > 1 && svg('text', {}, `${stack.length}`));
      element.classList.toggle('stacked', stack.length > 1);
      element.style.transform = at(this.slotOf(one.seat, one.piece));
    }
  }

  /** @param {Pieces['ends']} ends */
  makeRoom(ends) {
    this.ends = ends;
    this.arrange();
  }

  /** @param {{ pieces: string[] }[]} players */
  show(players) {
    this.places = players.map(({ pieces }) => [...pieces]);
    this.arrange();
  }

  /** @param {number} seat @param {number} piece @param {string} to @param {number} beat */
  async walk(seat, piece, to, beat) {
    const start = this.slotOf(seat, piece);
    const passed = this.way(seat, this.places[seat][piece], to);
    this.places[seat][piece] = to;
    const element = this.counters[seat][piece];
    this.element.append(element); // over the pieces that it passes
    this.arrange(element);
    const frames = [start, ...passed, this.slotOf(seat, piece)]
      .map((slot) => ({ transform: at(slot), easing: 'ease-in-out' }));
    await animate(element, frames, beat * (0.45 + 0.11 * passed.length), 'linear');
    this.arrange();
  }

  /** It is knocked off the board, and play goes on meanwhile. @param {number} seat
   * @param {number} piece */
  sendHome(seat, piece) {
    const start = this.slotOf(seat, piece);
    this.places[seat][piece] = 'home';
    this.arrange();
    const end = this.slotOf(seat, piece);
    const top = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2, size: 2.4 };
    const frames = [start, top, end]
      .map((slot, n) => ({ transform: `${at(slot)} rotate(${n * 360}deg)` }));
    animate(this.counters[seat][piece], frames, FLIGHT_MS);
  }
}
