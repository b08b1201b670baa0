// A contest, its entrants and its figures, in words.
import { titleOf } from '../games.js';
import { registered, sealed } from '../names.js';
import { clockOf, list, say } from '../words.js';
import { isRoundOver } from './state.js';

/** @import { Contest, Entry, Standing } from '../types.js' */

const FRACTIONS = { '.25': '¼', '.5': '½', '.75': '¾' };

/** @param {number} points */
export const pointsText = (points) => `${Math.round(points * 100) / 100}`
  .replace(/(?:^0)?(\.(?:25|5|75))$/, (_, /** @type {'.5'} */ rest) => FRACTIONS[rest]);

/**
 * The server calls a CPU by its level in English. A name that the organiser typed has no seal.
 * @param {Entry & Partial<Standing>} entry
 */
export function nameOf({ name, level, players }) {
  if (name === null) return say('erased');
  if (level) return sealed(name.replace(level, say(`level.${level}`)), { level });
  return players.length ? registered(name) : name;
}

/** @param {Contest} contest @param {number} number an entry's */
export function nameIn({ standings }, number) {
  const standing = standings.find(({ entry }) => entry === number);
  return standing ? nameOf(standing) : '';
}

/** @param {Contest} contest */
export function termsOf(contest) {
  const { format, rounds, games, sides, play } = contest;
  return [
    ...titleOf(contest),
    format === 'swiss' ? say('swiss.of', { n: rounds ?? 0 }) : say(`format.${format}`),
    sides > 2 && say('sides.each', { n: sides }),
    games > 1 && say('games.each', { n: games }),
    play === 'online' && clockOf(contest),
    contest.private && say('contest.private'),
  ].filter(Boolean).join(' · ');
}

/** @param {Contest} contest @param {number} n */
export function roundName({ format, rounds }, n) {
  const stage = format === 'knockout' && ['round.final', 'round.semi'][(rounds ?? 0) - n];
  return say(stage || 'round.n', { n });
}

/** @param {Contest} contest */
export function progressOf(contest) {
  const { status, round, rounds, standings } = contest;
  if (status === 'waiting') return say('contest.entered', { n: standings.length });
  if (status === 'playing')
    return say(isRoundOver(contest) ? 'round.done' : 'round.of', { n: round, of: rounds ?? 0 });
  const winners = standings.filter(({ rank }) => rank === 1);
  if (winners.length === standings.length) return say('contest.finished');
  return say('contest.won', { names: list(winners.map(nameOf)) });
}

/** The key of a tie-break's phrases. @param {string} name @param {string} format */
export const tieBreakKey = (name, format) =>
  (name === 'tiebreak' && format === 'round-robin' ? 'by.berger' : `by.${name}`);

/** @param {string[]} order @param {string} format */
export const orderText = (order, format) =>
  say('order.is', { order: order.map((name) => say(tieBreakKey(name, format))).join('; ') });
