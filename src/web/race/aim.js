// What a tap on the board means. A piece is smaller than a fingertip, so a tap goes to the nearest
// target, and not to the shape that is painted on top.

/** @import { Point } from './types.js' */

// In the board's units, of which a square is 32 deep.
const REACH = 24; // beyond a target's rim
const DOUBT = 12; // how much nearer one target must be than another, for a tap that hits neither

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The meanings of the targets that a tap may have been aimed at: none, one, or some if in doubt.
 * @template T
 * @param {(Point & { radius: number, meaning: T })[]} targets @param {Point} tap
 */
export function aimedAt(targets, tap) {
  const gaps = targets.map((target) => distance(target, tap) - target.radius);
  const least = Math.min(...gaps);
  if (least > REACH) return [];
  const near = targets.filter((_, i) => gaps[i] <= least + (least > 0 ? DOUBT : 0));
  return [...new Set(near.map(({ meaning }) => meaning))];
}
