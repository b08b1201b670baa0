// All Fives, as a table needs it.
import { tilesKind } from '../tiles/view.js';
import { layOutCross } from './cross.js';
import { FivesView } from './view.js';

const EMBLEM = {
  snake: [[3, 5], [5, 5], [5, 2]],
  spinner: 5,
  arms: { up: [[5, 4]], down: [[5, 6]] },
  ends: { up: 4 },
};

export const kind = tilesKind(FivesView, layOutCross(EMBLEM, 1, 8, 3), {
  chance: () => import('./chance.js'),
  sections: ['tiles', 'fives'],
  styles: ['tiles/tiles', 'fives/fives'],
  rival: 'greedy',
});
