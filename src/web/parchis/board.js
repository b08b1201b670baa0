// The cross-shaped board. Each colour's arm is the bottom one, turned anticlockwise about the
// centre, which is the origin. What is safe, and where each colour enters, comes from the API.
import { range, svg } from '../dom.js';

/** @import { Board, Design, Point, Slot } from '../race/types.js' */

const DEPTH = 32; // of a square, along its lane
const LANE = 64;
const ROWS = 8;
const HALF = 320;
const EDGE = HALF + 3;
const INNER = HALF - ROWS * DEPTH; // half the goal's side
const ARM = 1.5 * LANE; // half an arm's width
const HOME = (HALF + ARM) / 2;
const TIGHT = 0.8;

/** @param {number} arm @param {number} x @param {number} y @returns {Point} */
function turn(arm, x, y) {
  return arm ? turn(arm - 1, y, -x) : { x, y };
}

/** Lanes are -1, 0 and 1, and rows count inwards. @param {number} square */
function cellOf(square) {
  const arm = Math.floor((square + ROWS) / (2 * ROWS + 1));
  const offset = square - arm * (2 * ROWS + 1);
  return { arm: arm % 4, lane: Math.sign(offset), row: Math.max(0, Math.abs(offset) - 1) };
}

/**
 * A square has two slots. Its number is in the second, where a lone piece leaves it to be read.
 * The innermost squares lose a corner to the next arm, and the pieces on them are smaller.
 * @param {{ arm: number, lane: number, row: number }} cell @returns {Slot}
 */
function slotOf({ arm, lane, row }, nth = 0) {
  const y = HALF - (row + 0.5) * DEPTH;
  if (lane && row === ROWS - 1) {
    return { ...turn(arm, lane * [44, 67][nth], y + [-4, 5][nth]), size: TIGHT };
  }
  return { ...turn(arm, lane * LANE + (lane || 1) * [-15.5, 15.5][nth], y), size: 1 };
}

/**
 * Where the `nth` piece in a place stands.
 * @param {number} arm of its colour @param {string} place @returns {Slot}
 */
function pointOf(arm, place, nth = 0) {
  const [kind, number] = place.split('-');
  if (kind === 'track') return slotOf(cellOf(Number(number)), nth);
  if (kind === 'stair') return slotOf({ arm, lane: 0, row: Number(number) }, nth);
  if (kind === 'goal') {
    return { ...turn(arm, [0, -27, 27, 0][nth], nth < 3 ? 50 : 25), size: TIGHT };
  }
  return { ...turn(arm, HOME + [-50, 50][nth % 2], HOME + [-50, 50][nth >> 1]), size: 1.25 };
}

/** @param {Slot} slot @param {number} number */
const numeral = ({ x, y, size }, number) =>
  svg('text', { x, y, class: size < 1 && 'tight' }, `${number}`);

/** @param {number} arm */
const homeOf = (arm) => turn(arm, HOME, HOME);

/** @param {number} arm @param {number[][]} corners @param {string} kind */
function shape(arm, corners, kind) {
  const points = corners.map(([x, y]) => Object.values(turn(arm, x, y))).join(' ');
  return svg('polygon', { class: kind, points });
}

/** @param {{ arm: number, lane: number, row: number }} cell @param {string} kind */
function square({ arm, lane, row }, kind) {
  const [near, far] = [HALF - (row + 1) * DEPTH, HALF - row * DEPTH];
  const [left, right] = [(lane - 0.5) * LANE, (lane + 0.5) * LANE];
  const cut = (/** @type {number} */ x) => Math.max(-near, Math.min(near, x));
  return shape(
    arm,
    [
      [cut(left), near],
      [cut(right), near],
      [right, far],
      [left, far],
    ],
    kind,
  );
}

/** @param {Board} board @param {number} number */
function trackSquare({ safe, colors }, number) {
  const cell = cellOf(number);
  const owner = colors.find(({ exit }) => exit === number);
  const isSafe = safe.includes(number);
  const { x: cx, y: cy } = slotOf(cell);
  return svg(
    'g',
    { class: owner ? `exit ${owner.color}` : isSafe && 'safe', 'data-square': number },
    square(cell, 'square'),
    isSafe && svg('circle', { class: 'haven', cx, cy, r: 11 }),
    numeral(slotOf(cell, 1), number),
  );
}

/** @param {Board} board @param {number} arm */
function quarter({ stair, colors }, arm) {
  const { x: cx, y: cy } = homeOf(arm);
  const nests = range(4)
    .map((nth) => pointOf(arm, 'home', nth))
    .map(({ x, y }) => svg('circle', { class: 'nest', cx: x, cy: y, r: 24 }));
  return svg(
    'g',
    { class: colors[arm].color },
    shape(
      arm,
      [
        [ARM, ARM],
        [HALF, ARM],
        [HALF, HALF],
        [ARM, HALF],
      ],
      'yard',
    ),
    svg('circle', { class: 'home', cx, cy, r: 102 }),
    svg('circle', { class: 'ring', cx, cy, r: 95 }),
    svg('circle', { class: 'nest', cx, cy, r: 41 }),
    ...nests,
    ...range(stair).flatMap((n) => [
      square({ arm, lane: 0, row: n + 1 }, 'stair'),
      numeral(pointOf(arm, `stair-${n + 1}`, 1), n + 1),
    ]),
    shape(
      arm,
      [
        [0, 0],
        [INNER, INNER],
        [-INNER, INNER],
      ],
      'goal',
    ),
  );
}

/** @param {Board} board */
function render(board) {
  return svg(
    'g',
    {},
    svg('rect', { class: 'edge', x: -EDGE, y: -EDGE, width: 2 * EDGE, height: 2 * EDGE, rx: 6 }),
    ...range(board.colors.length).map((arm) => quarter(board, arm)),
    ...range(board.track).map((n) => trackSquare(board, n + 1)),
  );
}

/** @type {Design} */
export const parchisDesign = {
  viewBox: `${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}`,
  render,
  stacks: false,
  room: 2,
  pointOf,
  homeOf,
};
