// Following a game, or all of this browser's. A browser has only six connections to share among its
// tabs, so a hidden tab hangs up its stream. At a table it asks for news now and then instead.
import { getGame, getHistory, insist, invited, Refusal, send } from './api.js';
import { pause, untilHidden } from './dom.js';

/** @import { Deadline, Game, Seat, Snapshot } from './types.js' */

const SILENCE_MS = 40_000; // the server sends something every 15 seconds
const PEEK_MS = 2000;

/**
 * Not by a pattern's ^ and $, which also take U+2028 and U+2029 for the end of a line.
 * @param {string} event @param {string} name
 */
function fieldOf(event, name) {
  const start = `${name}: `;
  return event.split(/[\r\n]/).find((line) => line.startsWith(start))?.slice(start.length) ?? '';
}

/**
 * One connection's events, in the batches in which they come, after an empty one when it opens. It
 * uses fetch, which unlike EventSource shows the heartbeats.
 * @param {string} path @param {AbortSignal} signal
 */
async function* eventsAt(path, signal) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  signal.addEventListener('abort', hangUp, { signal: connection.signal });
  for (const type of ['visibilitychange', 'offline']) {
    addEventListener(type, hangUp, { capture: true, signal: connection.signal });
  }
  const reply = await send(path, { signal: connection.signal }).catch((error) => {
    hangUp();
    throw error;
  });
  const reader = reply.body?.pipeThrough(new TextDecoderStream()).getReader();
  yield [];
  for (let text = ''; ;) {
    const watchdog = setTimeout(hangUp, SILENCE_MS);
    const chunk = await reader?.read().catch(() => null);
    clearTimeout(watchdog);
    if (!chunk?.value) return hangUp();
    const blocks = (text + chunk.value).split(/\r?\n\r?\n/);
    text = blocks.pop() ?? '';
    yield blocks.flatMap((block) => {
      const type = fieldOf(block, 'event');
      return type ? { type, data: JSON.parse(fieldOf(block, 'data')) } : [];
    });
  }
}

/** Until the next peek, or until the tab is shown. @param {AbortSignal} signal */
async function untilNextPeek(signal) {
  const waiting = new AbortController();
  await Promise.race([pause(PEEK_MS), untilHidden(false, waiting.signal)]);
  waiting.abort();
  signal.throwIfAborted();
}

/**
 * Gives every state after `after`, once and in order, however often the connection drops. Fails
 * with `stale-state` if the server, restored from a backup, no longer has those that it gave,
 * with `declined` if its table is, and with `not-found` if it is cancelled or deleted.
 * @param {string} id @param {number} after @param {AbortSignal} signal
 * @param {{ state: (snapshot: Snapshot) => void, seats: (seats: Seat[]) => void,
 *   deadline: (moved: Deadline) => void, connected: (isConnected: boolean) => void }} on
 */
export function follow(id, after, signal, on) {
  let hasSeenEnd = false;

  function take(/** @type {Snapshot} */ snapshot) {
    after = snapshot.seq;
    hasSeenEnd = snapshot.turn === null;
    on.state(snapshot);
  }

  async function peek() {
    const { seats, snapshot } = await getGame(id);
    on.seats(seats);
    if (snapshot && snapshot.seq !== after) (await getHistory(id, after)).forEach(take);
    on.connected(true);
  }

  /** @param {{ why?: string }} end */
  async function causeOfEnd({ why }) {
    if (why === 'declined') return new Refusal({ code: why });
    if (after < 0) return new Refusal({ code: 'not-found' });
    await getGame(id); // which fails if it has been deleted
    return new Refusal({ code: 'stale-state' });
  }

  async function listen() {
    do {
      for (; document.hidden; await untilNextPeek(signal)) {
        await peek();
        if (hasSeenEnd) return;
      }
      const path = `games/${id}/events${invited(id, { after: `${after}` })}`;
      for await (const events of eventsAt(path, signal)) {
        on.connected(true);
        for (const { type, data } of events) {
          if (type === 'end' && hasSeenEnd) return;
          if (type === 'end') throw await causeOfEnd(data);
          if (type === 'seats') on.seats(data);
          if (type === 'state') take(data);
          if (type === 'deadline') on.deadline(data);
        }
      }
    } while (document.hidden);
    throw new Refusal({ code: 'unavailable' });
  }

  return insist(listen, signal, () => on.connected(false));
}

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
    for await (const events of eventsAt('me/events', signal)) {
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
