// The games that the site offers, and what it says of any of them.
import { kind as dominoes } from './dominoes/kind.js';
import { kind as fives } from './fives/kind.js';
import { kind as ludo } from './ludo/kind.js';
import { kind as parchis } from './parchis/kind.js';
import { rulesetOf, rulesets } from './rulesets.js';
import { cpuName, fullLabels, titleParts } from './table/game.js';
import { words } from './words.js';

/** @import { Game, Kind, Seat } from './types.js' */

/** @type {Record<string, Kind>} */
export const GAMES = { parchis, dominoes, ludo, fives };

export const supportedRulesets = () => rulesets.filter(({ name }) => name in GAMES);

/** @param {Game} game @param {boolean} namesCpus */
export const fullLabelsOf = (game, namesCpus) =>
  fullLabels({ game, kind: GAMES[game.ruleset], words }, namesCpus);

/** @param {Parameters<typeof titleParts>[2]} game or a contest */
export const titleOf = (game) => titleParts(words, rulesetOf(game.ruleset), game);

/** @param {Seat} seat */
export const cpuOf = (seat) => cpuName(words, seat);

/** The seats that nobody has claimed, and that are kept for nobody. @param {Game} game */
export const freeSeats = ({ seats }) =>
  seats.flatMap(({ joined, reserved }, n) => (joined === false && !reserved ? [n] : []));

/** Whether a seat is waiting for this browser, with no invite. @param {Game} game */
export function mayJoin(game) {
  const isOpen = game.open_to === 'anyone' && freeSeats(game).length > 0;
  return game.reserved.length > 0 || (isOpen && !game.you.length && !game.invite);
}

/** The game that was just started here, whose opening moves are still to be watched. */
export const arrival = { id: '' };

/** CPUs that play alone have finished by now, so their game opens as a replay. */
export function enter(/** @type {Game} */ game) {
  arrival.id = game.origin === 'import' ? '' : game.id;
  location.hash = `#/games/${game.id}${game.status === 'finished' ? '/0' : ''}`;
}
