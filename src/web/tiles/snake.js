// Laying the snake out. It grows both ways from one tile, so tiles stay where they were put: the
// tail to the right and then down, the head to the left and then up. Doubles lie crosswise.

/**
 * @import { Tile } from './tile.js'
 * @typedef {{ x: number, y: number, angle: number }} Spot
 * @typedef {{ tiles: Tile[], spots: Spot[], ends: Record<string, Spot> }} Layout
 *   a spot for each tile, and for the next at each end
 */

export const WIDTH_LEAST = 12; // of the table, in tile widths
const AREA = 8; // that a tile takes up, with the room between rows

/** The width at which a snake of that many tiles has the cloth's own shape.
 * @param {number} tiles @param {number} aspect */
export const widthFor = (tiles, aspect) =>
  Math.max(WIDTH_LEAST, Math.round(Math.sqrt(AREA * tiles * aspect)));

export const isDouble = (/** @type {Tile} */ [a, b]) => a === b;

/** One end of the snake, as a tail. A head is the same, turned half way round. */
export class Walk {
  y = 0;
  heading = 1; // of the row that it is in, or has just left
  isTurning = false;

  /** @param {Tile} first @param {number} right its reach that way @param {number} left */
  constructor(first, right, left = right) {
    this.wasCrosswise = isDouble(first);
    this.x = this.wasCrosswise ? 0.5 : 1;
    this.right = right;
    this.left = left;
  }

  /** A spot for each of these tiles, and then one for the next. @param {Tile[]} tiles */
  along = (tiles) => [...tiles.map(isDouble), false].map((crosswise) => this.place(crosswise));

  /** A double never makes the corner; there is a margin for it. @returns {Spot} */
  place(/** @type {boolean} */ isCrosswise) {
    if (this.isTurning) return this.startRow(isCrosswise);
    const reach = this.heading > 0 ? this.right : this.left;
    if (!isCrosswise && this.x * this.heading + 2 > reach - 1) return this.turn();
    const half = isCrosswise ? 0.5 : 1;
    const angle = isCrosswise ? 90 : this.angle;
    const spot = { x: this.x + this.heading * half, y: this.y, angle };
    this.x += this.heading * 2 * half;
    this.wasCrosswise = isCrosswise;
    return spot;
  }

  get angle() {
    return this.heading > 0 ? 0 : 180;
  }

  turn() {
    this.x -= this.heading * 0.5;
    this.y += (this.wasCrosswise ? 1 : 0.5) + 2;
    this.isTurning = true;
    return { x: this.x, y: this.y - 1, angle: 90 };
  }

  /** @param {boolean} isCrosswise */
  startRow(isCrosswise) {
    this.heading = -this.heading;
    this.y += 0.5;
    const x = this.x + (isCrosswise ? 0 : this.heading * 0.5);
    this.x = x + this.heading;
    this.isTurning = this.wasCrosswise = false;
    return { x, y: this.y, angle: this.angle };
  }
}

/** @param {Spot} spot */
const turned = ({ x, y, angle }) => ({ x: -x, y: -y, angle });

/**
 * @param {Tile[]} snake @param {number} first the index of the tile that it grew from
 * @param {number} width of the table, in tile widths
 * @param {(spot: Spot) => Spot} bend makes a tail's spot into a head's
 * @param {number} [back] how far a row may return past the middle @returns {Layout}
 */
export function layOut(snake, first, width, bend = turned, back) {
  const origin = { x: 0, y: 0, angle: 0 };
  if (!snake.length) return { tiles: [], spots: [], ends: { head: origin, tail: origin } };
  const walk = () => new Walk(snake[first], width / 2, back);
  const [head, ...before] = walk().along(snake.slice(0, first).reverse()).map(bend).reverse();
  const after = walk().along(snake.slice(first + 1));
  const middle = { ...origin, angle: isDouble(snake[first]) ? 90 : 0 };
  const spots = [...before, middle, ...after.slice(0, -1)];
  return { tiles: snake, spots, ends: { head, tail: after[after.length - 1] } };
}

/**
 * A view box that holds these spots. The first tile is in its middle column while there is room.
 * @param {Spot[]} spots @param {number} least of its width
 */
export function frame(spots, least) {
  const rows = spots.map(({ y }) => y);
  const [top, bottom] = [Math.min(0, ...rows) - 1.3, Math.max(0, ...rows) + 1.3];
  const columns = spots.map(({ x }) => x);
  const [left, right] = [Math.min(0, ...columns) - 1.3, Math.max(0, ...columns) + 1.3];
  const width = Math.max(least, right - left);
  return [Math.min(left, Math.max(-width / 2, right - width)), top, width, bottom - top];
}
