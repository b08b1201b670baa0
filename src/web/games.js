// The games that this client can draw, and what it says of any of them.
import { getRuleset } from './api.js';
import { dominoesEmblem, dominoesSeat, dominoesView } from './dominoes/view.js';
import { parchisEmblem, parchisSeat, parchisView } from './parchis/view.js';
import { list, say } from './words.js';

/** @import { Game, Ruleset, Seat, Snapshot, View } from './types.js' */

/**
 * `rivals` are the CPU levels of a game started with one click. `seatTitle` is what a seat is
 * called when it has no name.
 * @type {Record<string, { view: (game: Game, ruleset: Ruleset) => View,
 *   emblem: (ruleset: Ruleset) => Element, rivals: string[],
 *   seatTitle: (seat: number, game: Game) => string }>}
 */
export const GAMES = {
  parchis: { view: parchisView, emblem: parchisEmblem, rivals: ['greedy'], seatTitle: parchisSeat },
  dominoes: {
    view: dominoesView,
    emblem: dominoesEmblem,
    rivals: ['heaviest'],
    seatTitle: dominoesSeat,
  },
};

/** @param {Game} game */
export async function viewOf(game) {
  return GAMES[game.ruleset].view(game, await getRuleset(game.ruleset));
}

/** Its name, and then what sets it apart. @param {Game} game */
export function titleOf({ ruleset, options }) {
  const length = ['target', 'rounds'].find((name) => options[name]);
  return [
    say(`game.${ruleset}`),
    options.variant && say(`variant.${options.variant}`),
    length && say(`length.${length}`, { n: options[length] }),
  ].filter(Boolean);
}

/** @param {Seat} seat */
export const cpuOf = ({ level }) => level && say('cpu', { level: say(`level.${level}`) });

/** Analysis is closed while other people are playing. @param {Game} game */
export function isSolo({ seats, you }) {
  return seats.every((seat, n) => seat.kind === 'cpu' || you.includes(n));
}

/** @param {View} view @param {Snapshot} snapshot */
export function resultOf(view, { winners }) {
  const names = list(winners.map(view.nameOf));
  return winners.length ? say('won', { names, n: winners.length }) : say('drawn');
}

/** What led to a snapshot, in sentences. @param {View} view @param {Snapshot} snapshot */
export function storyOf(view, snapshot) {
  const { last } = snapshot;
  if (!last) return say('replay.start');
  const sentences = last.events.map((event) => {
    if (event.type === 'game-ended') return resultOf(view, snapshot);
    if (event.type === 'resigned') return say('event.resigned', { name: view.nameOf(last.seat) });
    return view.tell(event, last.seat);
  });
  return [last.by === 'clock' && say('by-clock'), ...sentences].filter(Boolean).join(' ');
}

/** The game that was just started here, whose opening moves are still to be watched. */
export const arrival = { id: '' };

/** CPUs that play alone have finished by now, so their game opens as a replay. */
export function enter(/** @type {Game} */ game) {
  arrival.id = game.origin === 'import' ? '' : game.id;
  location.hash = `#/games/${game.id}${game.status === 'finished' ? '/0' : ''}`;
}
