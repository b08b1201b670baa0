// Dominoes, as a table needs it.
import { svg } from '../dom.js';
import { renderSnake } from './cloth.js';
import { layOut } from './snake.js';
import { DominoesView, seatTitle } from './view.js';

function emblem() {
  const snake = [[1, 4], [4, 2], [2, 6], [6, 6], [6, 3], [3, 5], [5, 5]];
  const tiles = renderSnake(snake, layOut(snake, 3, 8).spots);
  return svg('svg', { class: 'snake', viewBox: '-3.6 -3.8 7.2 7.6' }, ...tiles);
}

/** @type {import('../types.js').Kind} */
export const kind = {
  view: (game, _, words) => new DominoesView(game, words),
  chance: () => import('./chance.js'),
  sections: ['dominoes'],
  styles: ['dominoes/dominoes'],
  topics: ['aim', 'play', 'pass', 'end'],
  rival: 'heaviest',
  emblem,
  seatTitle,
};
