// Laying the snake out. It grows both ways from one tile, so tiles stay where they were put: the
// tail to the right and then down, the head to the left and then up. Doubles lie crosswise.

/**
 * @import { Tile } from './tile.js'
 * @typedef {{ x: number, y: number, angle: number }} Spot
 */

export const WIDTH_LEAST = 12; // of the table, in tile widths
const AREA = 8; // that a tile takes up, with the room between rows

/** The width at which a snake of that many tiles has the cloth's own shape.
 * @param {number} tiles @param {number} aspect */
export const widthFor = (tiles, aspect) =>
  Math.max(WIDTH_LEAST, Math.round(Math.sqrt(AREA * tiles * aspect)));

/** One end of the snake, as a tail. A head is the same, turned half way round. */
class Walk {
  y = 0;
  heading = 1; // of the row that it is in, or has just left
  isTurning = false;

  /** @param {boolean} isDouble of the first tile @param {number} reach to either side */
  constructor(isDouble, reach) {
    this.x = isDouble ? 0.5 : 1;
    this.wasCrosswise = isDouble;
    this.reach = reach;
  }

  /** A double never makes the corner; there is a margin for it. @returns {Spot} */
  place(/** @type {boolean} */ isDouble) {
    if (this.isTurning) return this.startRow(isDouble);
    if (!isDouble && this.x * this.heading + 2 > this.reach - 1) return this.turn();
    const half = isDouble ? 0.5 : 1;
    const spot = { x: this.x + this.heading * half, y: this.y, angle: isDouble ? 90 : this.angle };
    this.x += this.heading * 2 * half;
    this.wasCrosswise = isDouble;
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

  /** @param {boolean} isDouble */
  startRow(isDouble) {
    this.heading = -this.heading;
    this.y += 0.5;
    const x = this.x + (isDouble ? 0 : this.heading * 0.5);
    this.x = x + this.heading;
    this.isTurning = this.wasCrosswise = false;
    return { x, y: this.y, angle: this.angle };
  }
}

const isDouble = (/** @type {Tile} */ [a, b]) => a === b;

/** @param {Spot} spot */
const mirrored = ({ x, y, angle }) => ({ x: -x, y: -y, angle });

/**
 * Gives a spot for each tile, and for the next at each end.
 * @param {Tile[]} snake @param {number} first the index of the tile that it grew from
 * @param {number} width of the table, in tile widths
 */
export function layOut(snake, first, width) {
  const origin = { x: 0, y: 0, angle: 0 };
  if (!snake.length) return { spots: [], head: origin, tail: origin };
  /** @param {Tile[]} tiles */
  function walk(tiles) {
    const way = new Walk(isDouble(snake[first]), width / 2);
    return { spots: tiles.map((tile) => way.place(isDouble(tile))), next: way.place(false) };
  }
  const head = walk(snake.slice(0, first).reverse());
  const tail = walk(snake.slice(first + 1));
  const middle = { ...origin, angle: isDouble(snake[first]) ? 90 : 0 };
  return {
    spots: [...head.spots.map(mirrored).reverse(), middle, ...tail.spots],
    head: mirrored(head.next),
    tail: tail.next,
  };
}

/**
 * A view box that holds these spots, with the first tile in its middle column.
 * @param {Spot[]} spots @param {number} least of its width
 */
export function frame(spots, least) {
  const rows = spots.map(({ y }) => y);
  const [top, bottom] = [Math.min(0, ...rows) - 1.3, Math.max(0, ...rows) + 1.3];
  const reach = Math.max(least / 2, ...spots.map(({ x }) => Math.abs(x) + 1.3));
  return [-reach, top, 2 * reach, bottom - top];
}
