// What the server says of its games: their options, presets and seats. It is read once.
import { getRulesets } from './api.js';

/** @import { Game, Ruleset } from './types.js' */

/** Filled before any page is made. @type {Ruleset[]} */
export let rulesets = [];

/** @param {string | null} [bearer] */
export async function loadRulesets(bearer) {
  if (!rulesets.length) rulesets = await getRulesets(bearer);
}

/** @param {string} name */
export const rulesetOf = (name) => /** @type {Ruleset} */ (
  rulesets.find((ruleset) => ruleset.name === name));

/** The fewest and the most. @param {Ruleset} ruleset @param {Game['options']} options */
export function seatsFor({ seats, options: described }, options) {
  const limits = Object.entries(options)
    .map(([name, value]) => described[name].seats?.[value] ?? seats);
  return {
    min: Math.max(seats.min, ...limits.map(({ min }) => min)),
    max: Math.min(seats.max, ...limits.map(({ max }) => max)),
  };
}
