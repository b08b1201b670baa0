// Parchís, as a table needs it.
import { raceKind } from '../race/view.js';
import { parchisDesign } from './board.js';

export const kind = raceKind(parchisDesign, {
  sections: ['race', 'parchis'],
  styles: ['race/race'],
});
