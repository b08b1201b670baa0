// The dice on the board, which lie in the home of whoever threw them.
import { animate, fill, range, svg } from '../dom.js';
import { pips } from '../table/pips.js';
import { aimedAt } from './aim.js';
import { at } from './pieces.js';

/** @import { Point, Slot } from './types.js' */

const SIDE = 50;
const TUMBLE_MS = 520;
const PASSING_FACES = 3;

/** A face of 0 is blank. @param {number} face */
export function dieFace(face) {
  const square = { x: -SIDE / 2, y: -SIDE / 2, width: SIDE, height: SIDE, rx: 10 };
  return [svg('rect', { class: 'ivory', ...square }), ...pips(face, SIDE)];
}

/** @param {{ die?: number | null, dice?: number[] | null }} roll a state, or an event */
export const facesOf = ({ die, dice }) => dice ?? (die ? [die] : []);

export class Dice {
  /** @type {{ face: number, slot: Slot, element: SVGElement }[]} */
  thrown = [];
  /** @type {Point | undefined} */
  middle;
  element = svg('g');

  /**
   * @param {Point} middle @param {number[]} faces
   * @param {number[]} left the faces that are still to move; the others are shown as spent
   */
  lay(middle, faces, left = faces) {
    const { x, y } = (this.middle = middle);
    this.thrown = faces.map((face, n) => {
      const slot = faces.length > 1 ? { x: x + [-27, 27][n], y, size: 0.95 } : { x, y, size: 1.15 };
      const isSpent = left.length < faces.length && n !== faces.lastIndexOf(left[0]);
      const element = svg('g', { class: isSpent ? 'die spent' : 'die' }, ...dieFace(face));
      element.style.transform = at(slot);
      return { face, slot, element };
    });
    fill(this.element, ...this.thrown.map(({ element }) => element));
  }

  /** They are picked up, if they lie there. @param {Point} middle */
  clearFrom(middle) {
    if (middle === this.middle) this.lay(middle, []);
  }

  /** Other faces go by on the way, each over the next. @param {number} beat */
  async tumble(beat) {
    const duration = Math.min(1.2 * beat, TUMBLE_MS);
    await Promise.all(this.thrown.map(async ({ face, slot, element }, nth) => {
      const others = range(PASSING_FACES).map((n) =>
        svg('g', { opacity: 0 }, ...dieFace(((face + n) % 6) + 1)));
      const turn = (/** @type {number} */ degrees) => `rotate(${nth ? -degrees : degrees}deg)`;
      element.append(...others);
      others.forEach((other, n) =>
        animate(other, [{ opacity: 1 }, { opacity: 1 }], (0.7 * duration) / (n + 1)));
      await animate(element, [
        { transform: `${at(slot)} translateY(0) ${turn(-450)} scale(1)` },
        { transform: `${at(slot)} translateY(-22px) ${turn(-200)} scale(1.5)`, offset: 0.4 },
        { transform: `${at(slot)} translateY(0) ${turn(0)} scale(1)` },
      ], duration, 'ease-out');
      others.forEach((other) => other.remove());
    }));
  }

  /** @param {number} [chosen] the face whose moves are shown, if there is a choice */
  point(chosen) {
    for (const { face, element } of this.thrown)
      element.classList.toggle('chosen', face === chosen);
  }

  /** The face that a tap was aimed at. @param {Point} tap @returns {number | undefined} */
  faceAt(tap) {
    const targets = this.thrown.map(({ face, slot }) =>
      ({ ...slot, radius: (slot.size * SIDE) / 2, meaning: face }));
    return aimedAt(targets, tap)[0];
  }
}
