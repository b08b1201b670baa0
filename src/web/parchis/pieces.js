// The pieces on the board: where each stands, and how it gets from one place to another.
import { animate, range, svg } from '../dom.js';
import { counter } from '../table/badge.js';
import { pointOf } from './board.js';

/** @import { Board, Slot } from './board.js' */

/** @param {Slot} slot */
export const at = ({ x, y, size }) => `translate(${x}px, ${y}px) scale(${size})`;

export class Pieces {
  /** @param {string[]} colors of the seats @param {Board} board */
  constructor(colors, board) {
    this.arms = colors.map((color) => board.colors.findIndex((course) => course.color === color));
    this.routes = this.arms.map((arm) => board.colors[arm].route);
    this.counters = colors.map((color) =>
      range(4).map(() => svg('g', { class: `piece ${color}` }, ...counter(color))));
    this.places = this.counters.map((counters) => counters.map(() => 'home'));
    this.element = svg('g', {}, ...this.counters.flat());
    this.arrange();
  }

  get all() {
    return this.places.flatMap((places, seat) =>
      places.map((place, piece) => ({ seat, piece, place })));
  }

  /** Only the track is the same place for every seat. @param {number} seat @param {string} place */
  occupants(seat, place) {
    return this.all.filter((other) =>
      other.place === place && (other.seat === seat || place.startsWith('track')));
  }

  /** Pieces that share a place stand side by side. @param {number} seat @param {number} piece */
  slotOf(seat, piece) {
    const place = this.places[seat][piece];
    const nth = this.occupants(seat, place)
      .findIndex((other) => other.seat === seat && other.piece === piece);
    return pointOf(this.arms[seat], place, place === 'home' ? piece : nth);
  }

  /** Where one more would stand, if there is room. @param {number} seat @param {string} place */
  freeSlot(seat, place) {
    const { length } = this.occupants(seat, place);
    return length < 2 || place === 'goal' ? pointOf(this.arms[seat], place, length) : undefined;
  }

  /** The squares in between. @param {number} seat @param {string} from @param {string} to */
  way(seat, from, to) {
    const route = this.routes[seat];
    const passed = to === 'home' ? [] : route.slice(route.indexOf(from) + 1, route.indexOf(to));
    return passed.map((place) => pointOf(this.arms[seat], place));
  }

  arrange() {
    for (const { seat, piece } of this.all) {
      this.counters[seat][piece].style.transform = at(this.slotOf(seat, piece));
    }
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
    this.arrange();
    const frames = [start, ...passed, this.slotOf(seat, piece)]
      .map((slot) => ({ transform: at(slot), easing: 'ease-in-out' }));
    await animate(element, frames, beat * (0.45 + 0.11 * passed.length), 'linear');
  }
}
