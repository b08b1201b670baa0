// Taking an entrant to their game: once for each, so that they can come back to the standings.
import { listGames } from '../api.js';
import { pause, untilHidden } from '../dom.js';
import { arrival } from '../games.js';
import { insist } from '../request.js';
import { seatsInPlay } from '../table/game.js';
import { getContest } from './api.js';
import { isKnockedOut } from './state.js';

/** @import { Contest } from '../types.js' */

const READ_MS = 1500;
const MEETING_MS = 0.5; // more for each meeting so far, which the server may have to add up
const OVER_MS = 10_000; // a result may still be corrected

/** Reading a large contest costs more.  @param {Contest} contest */
export const untilNextRead = ({ status, round, pairings }) =>
  pause((status === 'finished' ? OVER_MS : READ_MS) + MEETING_MS * round * pairings.length);

/** The ids of the games whose tables have been shown. @type {Set<string>} */
export const reached = new Set();

/** @param {string} id */
export function goToGame(id) {
  arrival.id = id;
  location.hash = `#/games/${id}`;
}

/**
 * Gives the id of a game that this browser is playing in the contest, and goes there if it is new.
 * @param {Contest} contest @param {AbortSignal} signal
 */
export async function goToOwnGame({ id, you, pairings }, signal) {
  const own = pairings.find(({ entries }) => entries.includes(you.entry ?? 0));
  if (!own?.game || own.finished) return undefined;
  const { games } = await listGames({ contest: id, mine: 'true', status: 'playing' });
  const oldest = games.findLast((game) => seatsInPlay(game, game.snapshot).length)?.id;
  if (oldest && !reached.has(oldest) && !signal.aborted) goToGame(oldest);
  return oldest;
}

/** A hidden tab has no feed to tell it of its next game. @param {string} id the contest's
 * @param {AbortSignal} signal */
export async function goToOwnGameWhileHidden(id, signal) {
  for (;;) {
    await untilHidden(true, signal);
    const contest = await insist(() => getContest(id), signal);
    if (contest.status === 'finished' || isKnockedOut(contest)) return;
    await insist(() => goToOwnGame(contest, signal), signal);
    await untilNextRead(contest);
  }
}
