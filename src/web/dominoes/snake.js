// Laying the snake out. It grows both ways from one tile, so tiles stay where they were put: the
// tail to the right and then down, the head to the left and then up. Doubles lie crosswise.

/**
 * @import { Tile } from './tile.js'
 * @typedef {{ x: number, y: number, angle: number }} Spot
 */

/** Of the table, in tile widths. */
export const WIDTHS = { narrow: 16, wide: 23 };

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

/** A view box that holds these spots, centred. @param {Spot[]} spots @param {number} width */
export function frame(spots, width) {
  const rows = spots.map(({ y }) => y);
  const [top, bottom] = [Math.min(0, ...rows) - 1.3, Math.max(0, ...rows) + 1.3];
  return `${-width / 2 - 0.5} ${top} ${width + 1} ${bottom - top}`;
}
