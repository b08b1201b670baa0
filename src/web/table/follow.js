// Following a game.
import { pause, untilHidden } from '../dom.js';
import { insist, Refusal } from '../request.js';
import { eventsOf } from '../stream.js';

/** @import { Deadline, Seat, Snapshot } from '../types.js' */
/** @import { Remote } from './remote.js' */

const PEEK_MS = 2000;
const STREAMS_MAX = 4; // of a browser's six connections to a host, so that moves have the rest

let streams = 0;

/** Until the next peek, or until the tab is shown. @param {AbortSignal} signal */
async function untilNextPeek(signal) {
  const waiting = new AbortController();
  const shown = document.hidden ? [untilHidden(false, waiting.signal)] : [];
  await Promise.race([pause(PEEK_MS), ...shown]);
  waiting.abort();
  signal.throwIfAborted();
}

/** Why a stream ended before its game.
 * @param {Remote} remote @param {{ why?: string }} end @param {number} after */
async function causeOf(remote, { why }, after) {
  if (why) return new Refusal({ code: why });
  if (after < 0) return new Refusal({ code: 'not-found' });
  await remote.game(); // which fails if it has been deleted
  return new Refusal({ code: 'stale-state' });
}

/**
 * Gives every state after `after`, once and in order, however often the connection drops. Fails
 * with `stale-state` if the server, restored from a backup, no longer has those that it gave,
 * with `declined` if its table is, with `removed` if the reader is from a private one, and with
 * `not-found` if it is cancelled or deleted.
 * With no stream, as in a hidden tab or among many tables, it asks for news now and then.
 * @param {Remote} remote @param {number} after
 * @param {{ state: (snapshot: Snapshot) => void, seats: (seats: Seat[]) => void,
 *   deadline: (moved: Deadline) => void, connected: (isConnected: boolean) => void }} on
 */
export function follow(remote, after, on) {
  const { wording, terms: { signal } } = remote;
  let hasSeenEnd = false;

  function take(/** @type {Snapshot} */ snapshot) {
    after = snapshot.seq;
    hasSeenEnd = snapshot.turn === null;
    on.state(snapshot);
  }

  const peek = async () => {
    const { seats, snapshot } = await remote.game();
    on.seats(seats);
    if (snapshot && snapshot.seq !== after) (await remote.history(after)).forEach(take);
    on.connected(true);
  };

  /** @param {AbortSignal} hangUp */
  const connect = (hangUp) => remote.get('/events', { after: `${after}`, ...wording }, hangUp);

  /** Gives whether the game has ended. */
  const hear = async () => {
    for await (const events of eventsOf(connect, signal)) {
      on.connected(true);
      for (const { type, data } of events) {
        if (type === 'end' && hasSeenEnd) return true;
        if (type === 'end') throw await causeOf(remote, data, after);
        if (type === 'seats') on.seats(data);
        if (type === 'state') take(data);
        if (type === 'deadline') on.deadline(data);
      }
    }
    return false;
  };

  const listen = async () => {
    do {
      for (; document.hidden || streams >= STREAMS_MAX; await untilNextPeek(signal)) {
        await peek();
        if (hasSeenEnd) return;
      }
      streams++;
      if (await hear().finally(() => streams--)) return;
    } while (document.hidden);
    throw new Refusal({ code: 'unavailable' });
  };

  return insist(listen, signal, () => on.connected(false));
}
