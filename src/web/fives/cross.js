// Laying the cross out from its spinner. Both ends of the snake bend downwards. Each arm runs
// straight until it is clear of them, and then winds as a snake does.
import { isDouble, layOut, Walk } from '../tiles/snake.js';

/** @import { Layout, Spot } from '../tiles/snake.js' */
/** @import { Tile } from '../tiles/tile.js' */

const AISLE = 1.7; // that the snake's rows leave free for an arm, to either side of it
const WIDTH_LEAST = 14; // at which a row has room to turn back before the aisle
const CLEARANCE = 1.5; // between the middle of a tile, and where an arm may bend below it

class ArmWalk extends Walk {
  x = 0;
  y = 1;
  heading = -1; // so that its first row goes right
  isStraight = true;

  /** @param {number} reach to either side @param {number} depth before which it does not bend */
  constructor(reach, depth) {
    super([0, 0], reach);
    this.depth = depth;
  }

  /** @param {boolean} isCrosswise @returns {Spot} */
  place(isCrosswise) {
    if (!this.isStraight) return super.place(isCrosswise);
    const half = isCrosswise ? 0.5 : 1;
    this.y += 2 * half;
    this.isTurning = !isCrosswise && this.y >= this.depth;
    this.isStraight = !this.isTurning;
    return { x: 0, y: this.y - half, angle: isCrosswise ? 0 : 90 };
  }
}

/** A head's tiles have the outer half first, so they keep their angles in reverse. */
const leftwards = (/** @type {Spot} */ { x, y, angle }) => ({ x: -x, y, angle: -angle });
const upwards = (/** @type {Spot} */ { x, y, angle }) => ({ x, y: -y, angle: -angle });

/**
 * @param {{ snake: Tile[], spinner: number | null, arms: Record<string, Tile[]>,
 *   ends: Record<string, number | null> }} state
 * @param {number} first the index of the tile that it grows from, until there is a spinner
 * @param {number} wanted the table's width, in tile widths
 * @param {number} depth to which the arms run straight, at least @returns {Layout}
 */
export function layOutCross({ snake, spinner, arms, ends }, first, wanted, depth) {
  const width = Math.max(wanted, WIDTH_LEAST);
  const centre = snake.findIndex((tile) => isDouble(tile) && tile[0] === spinner);
  const line = layOut(snake, centre < 0 ? first : centre, width, leftwards, -AISLE);
  if (ends.up === null) return line;
  const lowest = Math.max(...[...line.spots, ...Object.values(line.ends)].map(({ y }) => y));
  const up = new ArmWalk(width / 2, depth).along(arms.up).map(upwards);
  const down = new ArmWalk(width / 2, Math.max(depth, lowest + CLEARANCE)).along(arms.down);
  return {
    tiles: [...snake, ...arms.up, ...arms.down],
    spots: [...line.spots, ...up.slice(0, -1), ...down.slice(0, -1)],
    ends: { ...line.ends, up: up[up.length - 1], down: down[down.length - 1] },
  };
}
