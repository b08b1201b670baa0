// The cross-shaped board. Each colour's arm is the bottom one, turned anticlockwise about the
// centre, which is the origin. What is safe, and where each colour enters, comes from the API.
import { range, svg } from '../dom.js';

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ color: string, exit: number, last: number, route: string[] }} Course
 * @typedef {{ track: number, stair: number, safe: number[], colors: Course[] }} Board
 */

const DEPTH = 32; // of a square, along its lane
const LANE = 64;
const ROWS = 8;
const HALF = 320;
const INNER = HALF - ROWS * DEPTH; // half the goal's side
const ARM = 1.5 * LANE; // half an arm's width
const HOME = (HALF + ARM) / 2;

export const VIEW_BOX = `${-HALF - 3} ${-HALF - 3} ${2 * HALF + 6} ${2 * HALF + 6}`;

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

/** The innermost squares lose a corner to the next arm. */
function middleOf(/** @type {number} */ lane, /** @type {number} */ row) {
  return { x: lane * (row === ROWS - 1 ? LANE - 9 : LANE), y: HALF - (row + 0.5) * DEPTH };
}

/**
 * Where a piece stands: the `nth` of `count` in that place.
 * @param {number} arm of its colour @param {string} place @returns {Point}
 */
export function pointOf(arm, place, nth = 0, count = 1) {
  const [kind, number] = place.split('-');
  if (kind === 'home') return turn(arm, HOME + [-50, 50][nth % 2], HOME + [-50, 50][nth >> 1]);
  if (kind === 'goal') return turn(arm, [0, -27, 27, 0][nth], [50, 50, 50, 25][nth]);
  const cell = kind === 'stair' ? { arm, lane: 0, row: Number(number) } : cellOf(Number(number));
  const { x, y } = middleOf(cell.lane, cell.row);
  return turn(cell.arm, x + (nth - (count - 1) / 2) * 28, y);
}

/** The middle of a colour's home, where its die is thrown. @param {number} arm */
export const homeOf = (arm) => turn(arm, HOME, HOME);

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
  const { x, y } = middleOf(cell.lane, cell.row);
  const owner = colors.find(({ exit }) => exit === number);
  const isSafe = safe.includes(number);
  const centre = turn(cell.arm, x, y);
  // Numbers keep to the inner edge, clear of a lone piece, in the lanes that have one.
  const label = turn(cell.arm, cell.lane * 42.5, y);
  return svg(
    'g',
    { class: owner ? `exit ${owner.color}` : isSafe && 'safe', 'data-square': number },
    square(cell, 'square'),
    isSafe && svg('circle', { class: 'haven', cx: centre.x, cy: centre.y, r: 11 }),
    svg('text', label, `${number}`),
  );
}

/** @param {Board} board @param {number} arm */
function quarter({ stair, colors }, arm) {
  const { x: cx, y: cy } = homeOf(arm);
  const nests = range(4)
    .map((nth) => pointOf(arm, 'home', nth))
    .map(({ x, y }) => svg('circle', { class: 'nest', cx: x, cy: y, r: 20 }));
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
    ...range(stair).map((n) => square({ arm, lane: 0, row: n + 1 }, 'stair')),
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
export function drawBoard(board) {
  return svg(
    'g',
    {},
    ...range(board.colors.length).map((arm) => quarter(board, arm)),
    ...range(board.track).map((n) => trackSquare(board, n + 1)),
  );
}
