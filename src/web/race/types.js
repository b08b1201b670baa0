// What a race game's board must do to be played on. Its centre is the origin.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { size: number }} Slot room for a piece, which is shown at that scale
 * @typedef {{ color: string, exit: number, last: number, route: string[] }} Course
 *
 * @typedef {object} Board as in the API
 * @property {number[]} safe
 * @property {Course[]} colors
 * @property {(Point & { place: string, color: string | null, outline: number[][],
 *   slots: number[][], radius: number })[]} layout
 *
 * @typedef {Point & { place: string, color: string | null, number: number, outline: Point[],
 *   slots: Slot[] }} Plot a place of that layout, in the units of the drawing
 *
 * @typedef {object} Look what one game adds to its layout
 * @property {string} [name] a class for its styles
 * @property {boolean} stacks
 * @property {number} room
 * @property {(plot: Plot, nth: number, crowd: number) => Slot} slotOf
 * @property {(plot: Plot) => SVGElement} haven the mark of a safe square
 * @property {(plot: Plot) => SVGElement} numeral
 * @property {(plot: Plot) => SVGElement[]} home
 *
 * @typedef {object} Design a board in its look. An arm is a colour's index in `colors`.
 * @property {string} viewBox
 * @property {() => SVGElement} render
 * @property {boolean} stacks whether pieces of one colour in one place share a slot
 * @property {number} room the slots that a square has
 * @property {(arm: number, place: string, nth?: number, crowd?: number) => Slot} pointOf
 *   the `nth` slot of a place, in which `crowd` slots are taken
 * @property {(arm: number) => Plot} homeOf its dice are thrown in the middle
 */

export {};
