// Following all of this browser's games.
import { send } from './api.js';
import { untilHidden } from './dom.js';
import { insist, Refusal } from './request.js';
import { eventsOf } from './stream.js';

/** @import { Game } from './types.js' */

/** @param {AbortSignal} signal */
const connect = (signal) => send('me/events', { signal });

/**
 * Keeps this browser's unfinished games, and those that end meanwhile, by their ids. `on.open` is
 * called whenever it begins again, and may have missed a game's end.
 * @param {AbortSignal} signal
 * @param {{ open?: () => unknown, declined?: () => unknown,
 *   change: (games: Map<string, Game>) => void }} on
 */
export function followFeed(signal, on) {
  async function listen() {
    await untilHidden(false, signal);
    /** @type {Map<string, Game> | undefined} */
    let games;
    for await (const events of eventsOf(connect, signal)) {
      if (!games) on.open?.();
      games ??= new Map();
      for (const { type, data } of events) {
        if (type === 'game') games.set(data.id, data);
        if (type === 'gone') games.delete(data.id);
        if (type === 'gone' && data.why === 'declined') on.declined?.();
      }
      on.change(games);
    }
    throw new Refusal({ code: 'unavailable' });
  }

  return insist(listen, signal);
}
