// What a race game's board must do to be played on. Its centre is the origin.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { size: number }} Slot room for a piece, which is shown at that scale
 * @typedef {{ color: string, exit: number, last: number, route: string[] }} Course
 * @typedef {{ track: number, stair: number, safe: number[], colors: Course[] }} Board as in the API
 *
 * @typedef {object} Design how a board looks. An arm is a colour's index in `colors`.
 * @property {string} viewBox
 * @property {(board: Board, options: Record<string, any>) => SVGElement} render
 * @property {boolean} stacks whether pieces of one colour in one place share a slot
 * @property {number} room the slots that a square has
 * @property {(arm: number, place: string, nth?: number, crowd?: number) => Slot} pointOf
 *   the `nth` slot of a place, in which `crowd` slots are taken
 * @property {(arm: number) => Point} homeOf the middle of a home, where its dice are thrown
 */

export {};
