// What follows from a contest's terms, and from how far it has come.
import { rulesetOf } from '../rulesets.js';

/** @import { Contest } from '../types.js' */

export const MOST_ROUNDS = 255;

/** Whether its games end with scores. @param {Pick<Contest, 'ruleset'>} contest */
export const hasScores = ({ ruleset }) => 'target' in rulesetOf(ruleset).options;

/** Those that can tell entrants apart. @param {Pick<Contest, 'ruleset' | 'order'>} contest */
export const tieBreaksOf = (contest) =>
  contest.order.filter((name) => hasScores(contest) || !['difference', 'scored'].includes(name));

/** @param {Contest} contest */
export const activeIn = ({ standings }) => standings.filter(({ withdrawn }) => !withdrawn);

/** @param {Contest} contest */
export const whoMayLeave = (contest) => [...activeIn(contest), ...contest.unpaired];

/** @param {Contest} contest */
export const isRoundOver = ({ pairings }) => pairings.every(({ finished }) => finished);

/** @param {Contest} contest */
const hasRoundsLeft = ({ status, round, rounds }) => status === 'playing' && round < (rounds ?? 0);

/** Whether the next round waits for the organiser. @param {Contest} contest */
export const isRoundDue = (contest) => contest.status === 'waiting'
  || (hasRoundsLeft(contest) && isRoundOver(contest) && contest.advance === 'manual');

/** @param {Contest} contest */
export const takesEntries = (contest) =>
  contest.status === 'waiting' || (contest.late_entry && hasRoundsLeft(contest));

/** That its entrants could play. In a Swiss of two sides none meet twice.
 * @param {Contest} contest */
export function mostRounds({ format, sides, standings: { length } }) {
  if (length < 2) return 0;
  return format === 'swiss' && sides === 2 ? length - 1 + (length % 2) : MOST_ROUNDS;
}

/** Whether this browser's entry is. @param {Contest} contest */
export function isKnockedOut({ format, round, pairings, you: { entry } }) {
  if (format !== 'knockout' || !round || !entry) return false;
  return !pairings.some(({ entries, through }) => (through ?? entries).includes(entry));
}
