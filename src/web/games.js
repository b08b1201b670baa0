// The games that this client can show, and what it says of any of them.
import { getGame, getRulesetOf, insist } from './api.js';
import { dominoesEmblem, dominoesSeat, dominoesView } from './dominoes/view.js';
import { ludoDesign } from './ludo/board.js';
import { labelsOf, sealed } from './names.js';
import { parchisDesign } from './parchis/board.js';
import { raceGame } from './race/view.js';
import { LENGTH_OPTIONS, presetOf, rulesets } from './rulesets.js';
import { noteCommitments } from './settings.js';
import { loadRatings } from './table/ratings.js';
import { keyAt, say } from './words.js';

/** @import { Game, Ruleset, Seat, Snapshot, View } from './types.js' */

/**
 * `rival` is the CPUs' level in a game started with one click. `seatTitle` is what a seat is
 * called when it has no name.
 * @type {Record<string, { view: (game: Game, ruleset: Ruleset) => View,
 *   emblem: (ruleset: Ruleset) => Element, rival: string,
 *   seatTitle: (seat: number, game: Game) => string }>}
 */
export const GAMES = {
  parchis: raceGame(
    parchisDesign,
    ['aim', 'enter', 'move', 'capture', 'safe', 'bridge', 'six', 'goal', 'lost'],
  ),
  dominoes: {
    view: dominoesView,
    emblem: dominoesEmblem,
    rival: 'heaviest',
    seatTitle: dominoesSeat,
  },
  ludo: raceGame(ludoDesign, ['aim', 'enter', 'move', 'capture', 'six', 'lost']),
};

export const supportedRulesets = () => rulesets.filter(({ name }) => name in GAMES);

/** For a page that cannot be made until the server is back. */
export const showOffline = () =>
  document.querySelector('.loading')?.replaceChildren(say('offline'));

/** Waits for the server if it is away. @param {string} id @param {AbortSignal} signal */
export function openView(id, signal) {
  async function open() {
    const game = await getGame(id);
    noteCommitments(game);
    const [ruleset] = await Promise.all([getRulesetOf(game), loadRatings(game)]);
    return GAMES[game.ruleset].view(game, ruleset);
  }
  return insist(open, signal, showOffline);
}

/** Each seat's label, with its name in full. @param {Game} game @param {boolean} namesCpus */
export function fullLabelsOf(game, namesCpus) {
  const names = game.seats.map((seat) => seat.name ?? (namesCpus ? cpuOf(seat) : null));
  return labelsOf(names, (seat) => GAMES[game.ruleset].seatTitle(seat, game))
    .map((label, n) => sealed(label, game.seats[n]));
}

/**
 * The name of its preset or else, if it follows none, of each option that makes it another game.
 * @param {Pick<Game, 'ruleset' | 'options'>} game
 */
function kindOf(game) {
  const preset = presetOf(game);
  if (preset && Object.keys(preset.options).length)
    return [say(`preset.${game.ruleset}.${preset.name}`)];
  return Object.entries(game.options)
    .flatMap(([name, value]) => keyAt(game, `trait.${name}.${value}`) ?? [])
    .map((key) => say(key));
}

/**
 * Its name, and then what sets it apart.
 * @param {Pick<Game, 'ruleset' | 'options' | 'rated'> & { unrated?: string | null }} game
 *   or a contest
 */
export function titleOf(game) {
  const { ruleset, options, rated, unrated } = game;
  const length = LENGTH_OPTIONS.find((name) => options[name]);
  return [
    say(`game.${ruleset}`),
    ...kindOf(game),
    length && say(`length.${length}`, { n: options[length] }),
    rated && say(unrated ? 'rated.not' : 'rated'),
  ].filter(Boolean);
}

/** @param {Seat} seat */
export const cpuOf = ({ level }) => level && say('cpu', { level: say(`level.${level}`) });

/** The seats that nobody has claimed, and that are kept for nobody. @param {Game} game */
export const freeSeats = ({ seats }) =>
  seats.flatMap(({ joined, reserved }, n) => (joined === false && !reserved ? [n] : []));

/** Whether a seat is waiting for this browser, with no invite. @param {Game} game */
export function mayJoin(game) {
  const isOpen = game.open_to === 'anyone' && freeSeats(game).length > 0;
  return game.reserved.length > 0 || (isOpen && !game.you.length && !game.invite);
}

/** Whoever is on turn has something to do, unless the server has frozen the game.
 * @param {Game} game @param {Snapshot | null} snapshot */
export function isFrozen(game, snapshot) {
  return game.you.includes(snapshot?.turn ?? -1) && !snapshot?.actions.length;
}

/** The seats that this browser still plays. @param {Game} game @param {Snapshot | null} snapshot */
export function seatsInPlay({ you }, snapshot) {
  if (!snapshot || snapshot.turn === null) return [];
  return you.filter((seat) => !snapshot.resigned.includes(seat));
}

/** @param {Game} game @param {Snapshot | null} snapshot */
export const isOwnTurn = (game, snapshot) =>
  seatsInPlay(game, snapshot).includes(snapshot?.turn ?? -1);

/** The game that was just started here, whose opening moves are still to be watched. */
export const arrival = { id: '' };

/** CPUs that play alone have finished by now, so their game opens as a replay. */
export function enter(/** @type {Game} */ game) {
  arrival.id = game.origin === 'import' ? '' : game.id;
  location.hash = `#/games/${game.id}${game.status === 'finished' ? '/0' : ''}`;
}
