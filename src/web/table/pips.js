// The spots of a die's face, or of half a tile.
import { svg } from '../dom.js';

// Cells of a three by three grid, row by row.
const CELLS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 1, 2, 6, 7, 8]];

/** @param {number} count @param {number} size of the square @param {number} x of its centre */
export function pips(count, size, x = 0) {
  return CELLS[count].map((cell) =>
    svg('circle', {
      class: 'pip',
      cx: x + ((cell % 3) - 1) * size * 0.255,
      cy: (Math.floor(cell / 3) - 1) * size * 0.255,
      r: size * 0.092,
    }));
}
