// How the parchís board looks. A square's number is in its second slot, where a lone piece leaves
// it to be read.
import { svg } from '../dom.js';
import { circle, designIn, polygon } from '../race/board.js';

export const parchisDesign = designIn({
  stacks: false,
  room: 2,
  // A full square has a third piece until its victim has left.
  slotOf: ({ slots }, nth) => slots[nth] ?? slots[1],
  haven: ({ slots }) => circle(slots[0], 11, 'haven'),
  numeral: ({ slots: [, { x, y, size }], number }) =>
    svg('text', { x, y, class: size < 0.9 && 'tight' }, `${number}`),
  home: (plot) => [
    polygon(plot.outline, 'yard'),
    circle(plot, 102, 'home'),
    circle(plot, 95, 'ring'),
    circle(plot, 41, 'nest'),
    ...plot.slots.map((slot) => circle(slot, 24, 'nest')),
  ],
});
