// What can be told of any game from its description.
import { labelsOf, sealed } from '../names.js';

/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Game, Kind, Ruleset, Seat, Snapshot } from '../types.js' */

/** They set how long a game lasts, and not which game it is. */
export const LENGTH_OPTIONS = ['target', 'rounds'];

/** Whether seats 0 and 2 play against 1 and 3. @param {Game['options']} options */
export const hasPairs = ({ pairs, variant }) => Boolean(pairs) || variant === 'partners';

/** The seats of each side. @param {Pick<Game, 'seats' | 'options'>} game */
export const sidesOf = ({ seats, options }) =>
  (hasPairs(options) ? [[0, 2], [1, 3]] : seats.map((_, seat) => [seat]));

/** In a game of pairs. @param {number} seat */
export const partnerOf = (seat) => (seat + 2) % 4;

/** The seat that is "you". People who share a screen go by their names. @param {Game} game */
export const readerOf = ({ you }) => (you.length === 1 ? you[0] : undefined);

/** Whoever is on turn has something to do, unless the server has frozen the game.
 * @param {Game} game @param {Snapshot | null} snapshot */
export function isFrozen(game, snapshot) {
  return game.you.includes(snapshot?.turn ?? -1) && !snapshot?.actions.length;
}

/** The seats that the reader still plays. @param {Game} game @param {Snapshot | null} snapshot */
export function seatsInPlay({ you }, snapshot) {
  if (!snapshot || snapshot.turn === null) return [];
  return you.filter((seat) => !snapshot.resigned.includes(seat));
}

/** @param {Game} game @param {Snapshot | null} snapshot */
export const isOwnTurn = (game, snapshot) =>
  seatsInPlay(game, snapshot).includes(snapshot?.turn ?? -1);

/** @param {Phrasebook} words @param {Seat} seat */
export const cpuName = ({ say }, { level }) =>
  level && say('cpu', { level: say(`level.${level}`) });

/**
 * Each seat's label, with its name in full.
 * @param {{ game: Game, kind: Kind, words: Phrasebook }} table @param {boolean} [namesCpus]
 */
export function fullLabels({ game, kind, words }, namesCpus) {
  const names = game.seats.map((seat) => seat.name ?? (namesCpus ? cpuName(words, seat) : null));
  return labelsOf(names, (seat) => kind.seatTitle(words, seat, game))
    .map((label, n) => sealed(label, game.seats[n]));
}

/** The preset from which a game differs only in length: Cuban dominoes to 50 is still Cuban.
 * @param {Ruleset} ruleset @param {Game['options']} options */
const presetOfAnyLength = ({ presets, options: all }, options) => presets.find((preset) =>
  'target' in preset.options && Object.entries(options).every(([name, value]) =>
    LENGTH_OPTIONS.includes(name) || value === (preset.options[name] ?? all[name].default)));

/**
 * Its name, and then what sets it apart: its preset or else, if it follows none or the plain one,
 * each option that makes it another game.
 * @param {Phrasebook} words @param {Ruleset} described
 * @param {Pick<Game, 'ruleset' | 'preset' | 'options' | 'rated'> & { unrated?: string | null }}
 *   game or a contest
 */
export function titleParts({ say, keyAt }, described, game) {
  const { ruleset, options, rated, unrated } = game;
  const length = LENGTH_OPTIONS.find((name) => options[name]);
  const preset = described.presets.find(({ name }) => name === game.preset)
    ?? presetOfAnyLength(described, options);
  const traits = preset && Object.keys(preset.options).length
    ? [`preset.${ruleset}.${preset.name}`]
    : Object.entries(options).flatMap(([name, n]) => keyAt(game, `trait.${name}.${n}`) ?? []);
  return [
    say(`game.${ruleset}`),
    ...traits.map((key) => say(key)),
    length && say(`length.${length}`, { n: options[length] }),
    rated && say(unrated ? 'rated.not' : 'rated'),
  ].filter(Boolean);
}
