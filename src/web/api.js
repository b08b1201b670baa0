// The public API. Paths are relative, so the client also works below a proxy's prefix.
import { pause } from './dom.js';
import { token } from './settings.js';

/** @import { Action, Analysis, Game, Ruleset, Seat, Snapshot } from './types.js' */

const RETRY_MS = 1000;
const SILENCE_MS = 40_000; // the server sends something every 15 seconds
const DATE_GRAIN_MS = 2000; // a reply's Date is in whole seconds, and takes a while to arrive

let skew = 0;

/** Deadlines are in the server's time, and this device's clock may be wrong. */
export const serverNow = () => Date.now() + skew;

/** A reply that may come from a cache has an old date. @param {Headers} headers */
function noteDate(headers) {
  if (!headers.get('Cache-Control')?.includes('no-store')) return;
  const difference = Date.parse(headers.get('Date') ?? '') - Date.now();
  skew = Math.abs(difference) > DATE_GRAIN_MS ? difference : 0;
}

export class Refusal extends Error {
  /** @param {{ code: string, detail?: string, pointer?: string }} problem */
  constructor({ code, detail, pointer }) {
    super([detail, pointer && `(${pointer})`].filter(Boolean).join(' '));
    this.code = code;
  }
}

/** @param {string} path @param {RequestInit} [options] */
async function send(path, options) {
  const headers = { Authorization: `Bearer ${token()}` };
  const reply = await fetch(path, { headers, ...options }).catch(() => null);
  if (reply) noteDate(reply.headers);
  if (reply?.ok) return reply;
  const isProblem = reply?.headers.get('Content-Type')?.includes('problem+json');
  throw new Refusal(reply && isProblem ? await reply.json() : { code: 'unavailable' });
}

/** @param {string} path @param {RequestInit} [options] */
async function call(path, options) {
  return (await send(path, options)).json().catch(() => {
    throw new Refusal({ code: 'unavailable' });
  });
}

/** @param {string} path @param {object} body */
function post(path, body) {
  return call(path, { method: 'POST', body: body instanceof Blob ? body : JSON.stringify(body) });
}

/**
 * For requests that are safe to repeat: tries until the server is back, or the page is left.
 * @template T
 * @param {() => Promise<T>} attempt @param {AbortSignal} signal
 */
export async function insist(attempt, signal, onTrouble = () => {}) {
  for (; ; await pause(RETRY_MS)) {
    signal.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'unavailable')) throw error;
      onTrouble();
    }
  }
}

/** @returns {Promise<Ruleset[]>} */
export const getRulesets = async () => (await call('rulesets')).rulesets;
/** @param {string} name @returns {Promise<Ruleset>} */
export const getRuleset = (name) => call(`rulesets/${name}`);
/** @param {Record<string, string>} query @returns {Promise<{ games: Game[], next?: string }>} */
export const listGames = (query) => call(`games?${new URLSearchParams(query)}`);
/** @param {string} id @returns {Promise<Game>} */
export const getGame = (id) => call(`games/${id}`);
/** @param {object} request @returns {Promise<Game>} */
export const createGame = (request) => post('games', request);
/** @param {string} id @param {object} request @returns {Promise<Game>} */
export const fork = (id, request) => post(`games/${id}/forks`, request);
/** @param {Blob} file @returns {Promise<Game>} */
export const importRecord = (file) => post('records', file);
/** @param {string} id */
export const getRecord = async (id) => (await send(`games/${id}/record`)).blob();
/** @param {string} id @param {{ invite: string, name?: string }} request */
export const join = (id, request) => post(`games/${id}/join`, request);
/** @param {string} id @param {Action} action */
export const act = (id, action) => post(`games/${id}/actions`, action);
/** @param {string} id @param {number} seat */
export const resign = (id, seat) => post(`games/${id}/resign`, { seat });
/** @param {string} id @param {number} seq @returns {Promise<Analysis>} */
export const analyse = (id, seq) => call(`games/${id}/states/${seq}/analysis`);

/** @param {string} id */
export async function getHistory(id) {
  /** @type {Snapshot[]} */
  const history = [];
  for (let after = -1; after !== null;) {
    const page = await call(`games/${id}/states?limit=1000&after=${after}`);
    history.push(...page.states);
    after = page.next;
  }
  return history;
}

/**
 * Not by a pattern's ^ and $, which also take U+2028 and U+2029 for the end of a line.
 * @param {string} event @param {string} name
 */
function fieldOf(event, name) {
  const start = `${name}: `;
  return event.split(/[\r\n]/).find((line) => line.startsWith(start))?.slice(start.length) ?? '';
}

/**
 * One connection's events. It uses fetch, which unlike EventSource shows the heartbeats. A hidden
 * tab hangs up, since a browser has only six connections to share among its tabs.
 * @param {string} path @param {AbortSignal} signal
 */
async function* eventsAt(path, signal) {
  const line = new AbortController();
  const hangUp = () => line.abort();
  signal.addEventListener('abort', hangUp, { signal: line.signal });
  document.addEventListener('visibilitychange', hangUp, { signal: line.signal });
  const reply = await send(path, { signal: line.signal }).catch((error) => {
    hangUp();
    throw error;
  });
  const reader = reply.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = ''; ;) {
    const watchdog = setTimeout(hangUp, SILENCE_MS);
    const chunk = await reader?.read().catch(() => null);
    clearTimeout(watchdog);
    if (!chunk?.value) return hangUp();
    const blocks = (text + chunk.value).split(/\r?\n\r?\n/);
    text = blocks.pop() ?? '';
    for (const block of blocks) {
      const type = fieldOf(block, 'event');
      if (type) yield { type, data: JSON.parse(fieldOf(block, 'data')) };
    }
  }
}

/**
 * Gives every state after `after`, once and in order, however often the connection drops. Fails
 * with `stale-state` if the server, restored from a backup, no longer has those that it gave.
 * @param {string} id @param {number} after @param {AbortSignal} signal
 * @param {{ state: (snapshot: Snapshot) => void, seats: (seats: Seat[]) => void,
 *   trouble: () => void }} on
 */
export function follow(id, after, signal, on) {
  let hasSeenEnd = false;
  return insist(
    async () => {
      if (document.hidden) {
        await new Promise((wake) => addEventListener('visibilitychange', wake, { once: true }));
      }
      for await (const { type, data } of eventsAt(`games/${id}/events?after=${after}`, signal)) {
        if (type === 'end' && hasSeenEnd) return;
        if (type === 'end') throw new Refusal({ code: 'stale-state' });
        if (type === 'seats') on.seats(data);
        if (type !== 'state') continue;
        after = data.seq;
        hasSeenEnd = data.turn === null;
        on.state(data);
      }
      throw new Refusal({ code: 'unavailable' });
    },
    signal,
    on.trouble,
  );
}
