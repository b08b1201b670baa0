// Taking an entrant to their game: once for each, so that they can come back to the standings.
import { listGames } from '../api.js';
import { arrival } from '../games.js';

/** @import { Contest } from '../types.js' */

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
export async function summon({ id, you, pairings }, signal) {
  if (!pairings.some(({ entries, finished }) => !finished && entries.includes(you.entry ?? 0))) {
    return undefined;
  }
  const { games } = await listGames({ contest: id, mine: 'true', status: 'playing' });
  const oldest = games.at(-1)?.id;
  if (oldest && !reached.has(oldest) && !signal.aborted) goToGame(oldest);
  return oldest;
}
