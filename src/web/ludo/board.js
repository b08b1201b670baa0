// How the Ludo board looks. Pieces of one colour stack, so away from home they can be larger than
// the layout's slots.
import { range, svg } from '../dom.js';
import { circle, designIn, polygon } from '../race/board.js';

/** @import { Look } from '../race/types.js' */

const COURT = 188;
const GOAL_GAP = 36;

/** How one to five slots share a square: four colours, and the mark of a move that ends there. */
const CROWDS = [
  { size: 1.3, shifts: [[0, 0]] },
  { size: 0.9, shifts: [[-10, -10], [10, 10]] },
  { size: 0.76, shifts: [[-11.6, -10.7], [11.6, -10.7], [0, 10.7]] },
  { size: 0.73, shifts: [[-11.2, -11.2], [11.2, -11.2], [-11.2, 11.2], [11.2, 11.2]] },
  { size: 0.6, shifts: [[-13, -13], [13, -13], [-13, 13], [13, 13], [0, 0]] },
];

/** In a goal they stand side by side, along its outer edge. @type {Look['slotOf']} */
function slotOf({ place, x, y, slots }, nth, crowd) {
  if (place === 'home') return slots[nth];
  if (place === 'goal') {
    const aside = (GOAL_GAP * (nth - (crowd - 1) / 2)) / Math.hypot(x, y);
    return { x: x + aside * y, y: y - aside * x, size: 1.15 };
  }
  const { size, shifts } = CROWDS[crowd - 1];
  return { x: x + shifts[nth][0], y: y + shifts[nth][1], size };
}

/** @type {Look['haven']} */
const star = ({ x, y }) => polygon(range(10).map((n) => {
  const [radius, angle] = [n % 2 ? 12 : 21.5, (n * Math.PI) / 5];
  return { x: x + radius * Math.sin(angle), y: y + 1 - radius * Math.cos(angle) };
}), 'haven');

export const ludoDesign = designIn({
  name: 'grid',
  stacks: true,
  room: CROWDS.length,
  slotOf,
  haven: star,
  numeral: ({ x, y, number }) => svg('text', { x, y }, `${number}`),
  home: ({ x, y, outline, slots }) => [
    polygon(outline, 'home'),
    svg('rect', {
      class: 'court',
      x: x - COURT / 2,
      y: y - COURT / 2,
      width: COURT,
      height: COURT,
      rx: 18,
    }),
    ...slots.map((slot) => circle(slot, 29, 'nest')),
  ],
});
