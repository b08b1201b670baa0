// The board of 15 by 15 squares. Each colour's quarter is the bottom left one, turned clockwise
// about the centre. Places are measured in squares, and scaled as they are turned.
import { range, svg } from '../dom.js';

/** @import { Board, Course, Design, Point, Slot } from '../race/types.js' */

const SQUARE = 43;
const EDGE = 7.5 * SQUARE + 3;
const HOME = 4.5;
const NEST = 1.25; // from the middle of its home, each way

/** A quarter of the track, from an exit: in along one arm, out along the next, and across. */
const QUARTER = [
  ...range(5).map((n) => [-1, 6 - n]),
  ...range(6).map((n) => [-2 - n, 1]),
  [-7, 0],
  [-7, -1],
];

/** How one to five slots share a square: four colours, and the mark of a move that ends there. */
const CROWDS = [
  { size: 1.3, spots: [[0, 0]] },
  { size: 0.9, spots: [[-0.23, -0.23], [0.23, 0.23]] },
  { size: 0.76, spots: [[-0.27, -0.25], [0.27, -0.25], [0, 0.25]] },
  { size: 0.73, spots: [[-0.26, -0.26], [0.26, -0.26], [-0.26, 0.26], [0.26, 0.26]] },
  { size: 0.6, spots: [[-0.3, -0.3], [0.3, -0.3], [-0.3, 0.3], [0.3, 0.3], [0, 0]] },
];

const STAR = range(10).map((n) => {
  const [radius, angle] = [n % 2 ? 12 : 21.5, (n * Math.PI) / 5];
  return `${radius * Math.sin(angle)},${1 - radius * Math.cos(angle)}`;
}).join(' ');

/** @param {number} arm @param {number} x @param {number} y @returns {Point} */
function turn(arm, x, y) {
  return arm ? turn(arm - 1, -y, x) : { x: x * SQUARE, y: y * SQUARE };
}

/** @param {number} arm @param {string} place on the track or a stair */
function middleOf(arm, place) {
  const [kind, number] = place.split('-');
  if (kind === 'stair') return turn(arm, 0, 7 - Number(number));
  const index = Number(number) - 1;
  const [x, y] = QUARTER[index % QUARTER.length];
  return turn(Math.floor(index / QUARTER.length), x, y);
}

/** @param {number} arm of its colour @param {string} place @returns {Slot} */
function pointOf(arm, place, nth = 0, crowd = 1) {
  if (place === 'home') {
    const [across, down] = [nth % 2, nth >> 1].map((far) => (far ? NEST : -NEST));
    return { ...turn(arm, across - HOME, down + HOME), size: 1.5 };
  }
  if (place === 'goal') return { ...turn(arm, 0.85 * (nth - (crowd - 1) / 2), 1.03), size: 1.15 };
  const { x, y } = middleOf(arm, place);
  const { size, spots } = CROWDS[crowd - 1];
  return { x: x + spots[nth][0] * SQUARE, y: y + spots[nth][1] * SQUARE, size };
}

/** @param {number} arm */
const homeOf = (arm) => turn(arm, -HOME, HOME);

/** @param {Point} middle @param {number} side in squares @param {string} kind */
function box({ x, y }, side, kind, rx = 0) {
  const width = side * SQUARE;
  return svg('rect', { class: kind, x: x - width / 2, y: y - width / 2, width, height: width, rx });
}

/** @param {Course[]} colors @param {number[]} safe @param {number} number */
function trackSquare(colors, safe, number) {
  const middle = middleOf(0, `track-${number}`);
  const owner = colors.find(({ exit }) => exit === number);
  const transform = `translate(${middle.x} ${middle.y})`;
  return svg(
    'g',
    { class: owner && `exit ${owner.color}`, 'data-square': number },
    box(middle, 1, 'square'),
    safe.includes(number) && svg('polygon', { class: 'haven', points: STAR, transform }),
    svg('text', middle, `${number}`),
  );
}

/** @param {Board} board @param {number} arm */
function quarter({ stair, colors }, arm) {
  const nests = range(4)
    .map((nth) => pointOf(arm, 'home', nth))
    .map(({ x, y }) => svg('circle', { class: 'nest', cx: x, cy: y, r: 29 }));
  const stairs = range(stair).flatMap((n) => {
    const middle = middleOf(arm, `stair-${n + 1}`);
    return [box(middle, 1, 'stair'), svg('text', middle, `${n + 1}`)];
  });
  const goal = [turn(arm, 0, 0), turn(arm, 1.5, 1.5), turn(arm, -1.5, 1.5)];
  return svg(
    'g',
    { class: colors[arm].color },
    box(homeOf(arm), 6, 'home'),
    box(homeOf(arm), 4.4, 'court', 18),
    ...nests,
    ...stairs,
    svg('polygon', { class: 'goal', points: goal.map(({ x, y }) => `${x},${y}`).join(' ') }),
  );
}

/** The API's safe squares are those of the modern game. @type {Design['render']} */
function render(board, { variant }) {
  const safe = variant === 'classic' ? [] : board.safe;
  return svg(
    'g',
    { class: 'grid' },
    svg('rect', { class: 'edge', x: -EDGE, y: -EDGE, width: 2 * EDGE, height: 2 * EDGE, rx: 6 }),
    ...range(board.colors.length).map((arm) => quarter(board, arm)),
    ...range(board.track).map((n) => trackSquare(board.colors, safe, n + 1)),
  );
}

/** @type {Design} */
export const ludoDesign = {
  viewBox: `${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}`,
  render,
  stacks: true,
  room: CROWDS.length,
  pointOf,
  homeOf,
};
