// Dominoes, as a table needs it.
import { layOut } from '../tiles/snake.js';
import { tilesKind } from '../tiles/view.js';
import { DominoesView } from './view.js';

const EMBLEM = [[1, 4], [4, 2], [2, 6], [6, 6], [6, 3], [3, 5], [5, 5]];

export const kind = tilesKind(DominoesView, layOut(EMBLEM, 3, 8), {
  chance: () => import('../tiles/chance.js'),
  sections: ['tiles'],
  styles: ['tiles/tiles'],
  rival: 'heaviest',
});
