// A seat at a table with no host, where pairings bring strangers. It must be freed when its holder
// goes, but only by the tab that took it: others of the same account merely look on.
import * as api from '../api.js';
import { makePageAgain } from '../navigation.js';
import { ownSeat, tab } from '../settings.js';

/** @import { Game } from '../types.js' */

/** The ids of the tables at which this tab sat down. @type {Set<string>} */
export const takenHere = new Set();

/** @param {Game} game */
export function isHostless({ seats, you, invite, open_to: openTo, rematch_of: isRematch }) {
  const hasHost = invite || isRematch || seats.some(({ kind }) => kind === 'human');
  return openTo === 'anyone' && you.length > 0 && !hasHost;
}

/** Asking again gives the table at which the account already waits. @param {object} terms */
export async function search(terms) {
  const { games } = await api.listGames({ mine: 'true', status: 'waiting' });
  const game = await api.pair({ ...terms, ...ownSeat() });
  if (!games.some(({ id }) => id === game.id)) takenHere.add(game.id);
  return game;
}

/**
 * A page that is reloaded cannot tell that it is not being closed. So it frees its seat too, and
 * notes what to search for again.
 * @param {Game} game @param {AbortSignal} signal @param {() => boolean} isWaiting
 */
export function leaveWithPage(game, signal, isWaiting) {
  const { id, ruleset, options, seats, turn_seconds, rated } = game;
  if (!isHostless(game) || !takenHere.has(id)) return;
  const leave = () => api.leave(id, { keepalive: true }).catch(() => {}); // it has begun
  signal.addEventListener('abort', () => {
    const isMadeAgain = location.hash === `#/games/${id}`;
    if (isWaiting() && !isMadeAgain) leave();
  });
  addEventListener('pagehide', () => {
    if (!isWaiting()) return;
    const terms = { ruleset, options, seats: seats.length, turn_seconds, rated };
    tab.remember('search', JSON.stringify({ id, terms }));
    leave();
  }, { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && makePageAgain(), { signal });
}

/** Gives the table at which a search goes on, if this one was left with the page. */
export async function resumeSearch(/** @type {string} */ id) {
  const left = JSON.parse(tab.recall('search') ?? '{}');
  if (left.id !== id) return undefined;
  tab.remember('search', null);
  // The old page's request may be on its way still, or have come too late.
  const hasLeft = await api.leave(id)
    .then(() => true, ({ code }) => ['not-found', 'wrong-token'].includes(code));
  return hasLeft ? search(left.terms) : undefined;
}
