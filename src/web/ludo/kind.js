// Ludo, as a table needs it.
import { raceKind } from '../race/view.js';
import { ludoDesign } from './board.js';

export const kind = raceKind(ludoDesign, {
  sections: ['race'],
  styles: ['race/race', 'ludo/ludo'],
});
