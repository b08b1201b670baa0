// The dice on the board, which lie in the home of whoever threw them.
import { animate, fill, svg } from '../dom.js';
import { pips } from '../table/pips.js';
import { aimedAt } from './aim.js';
import { at } from './pieces.js';

/** @import { Point, Slot } from './types.js' */

const SIDE = 50;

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
  element = svg('g');

  /**
   * @param {Point} middle @param {number[]} faces
   * @param {number[]} left the faces that are still to move; the others are shown as spent
   */
  lay({ x, y }, faces, left = faces) {
    this.thrown = faces.map((face, n) => {
      const slot = faces.length > 1 ? { x: x + [-27, 27][n], y, size: 0.95 } : { x, y, size: 1.15 };
      const isSpent = left.length < faces.length && n !== faces.lastIndexOf(left[0]);
      const element = svg('g', { class: isSpent ? 'die spent' : 'die' }, ...dieFace(face));
      element.style.transform = at(slot);
      return { face, slot, element };
    });
    fill(this.element, ...this.thrown.map(({ element }) => element));
  }

  /** @param {number} beat */
  async tumble(beat) {
    await Promise.all(this.thrown.map(({ slot, element }) => animate(element, [
      { transform: `${at(slot)} rotate(-300deg) scale(1.5)` },
      { transform: `${at(slot)} rotate(0) scale(1)` },
    ], beat * 0.45, 'ease-out')));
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
