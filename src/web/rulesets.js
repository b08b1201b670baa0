// What the server says of its games: their options, presets and seats. It is read once.
import { getRulesets } from './api.js';

/** @import { Game, Ruleset } from './types.js' */

/** They set how long a game lasts, and not which game it is. */
export const LENGTH_OPTIONS = ['target', 'rounds'];

/** Filled before any page is made. @type {Ruleset[]} */
export let rulesets = [];

/** @param {string | null} [bearer] */
export async function loadRulesets(bearer) {
  if (!rulesets.length) rulesets = await getRulesets(bearer);
}

/** @param {string} name */
export const rulesetOf = (name) => /** @type {Ruleset} */ (
  rulesets.find((ruleset) => ruleset.name === name));

/**
 * The preset that a game matches, in the options that presets set, apart from its length.
 * @param {Pick<Game, 'ruleset' | 'options'>} game
 */
export function presetOf({ ruleset, options }) {
  const { presets, options: described } = rulesetOf(ruleset);
  const telling = presets
    .flatMap((preset) => Object.keys(preset.options))
    .filter((name) => !LENGTH_OPTIONS.includes(name));
  return presets.find((preset) => telling.every((name) => {
    const usual = described[name].default;
    return (options[name] ?? usual) === (preset.options[name] ?? usual);
  }));
}

/** The fewest and the most. @param {Ruleset} ruleset @param {Game['options']} options */
export function seatsFor({ seats, options: described }, options) {
  const limits = Object.entries(options)
    .map(([name, value]) => described[name].seats?.[value] ?? seats);
  return {
    min: Math.max(seats.min, ...limits.map(({ min }) => min)),
    max: Math.min(seats.max, ...limits.map(({ max }) => max)),
  };
}

/** Whether seats 0 and 2 play against 1 and 3. @param {Game['options']} options */
export const hasPairs = ({ pairs, variant }) => Boolean(pairs) || variant === 'partners';

/** The seats of each side. @param {Pick<Game, 'seats' | 'options'>} game */
export const sidesOf = ({ seats, options }) =>
  (hasPairs(options) ? [[0, 2], [1, 3]] : seats.map((_, seat) => [seat]));
