// The public API. Paths are relative, so the client also works below a proxy's prefix.
import { pause } from './dom.js';
import { inviteTo, token } from './settings.js';

/** @import { Action, Analysis, Game, Player } from './types.js' */
/** @import { Rating, Review, Ruleset, Snapshot } from './types.js' */

const RETRY_MS = 1000;
const PASSING_TROUBLES = ['unavailable', 'too-many-requests'];
const SHUT_OUT = ['token-revoked', 'banned', 'members-only'];
const ACTION_TIMEOUT_MS = 15_000; // the server answers within 10 seconds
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
  /** @param {{ code: string, status?: number, rule?: string, pointer?: string }} problem */
  constructor({ code, status, rule, pointer }) {
    super(code);
    this.code = code;
    this.status = status;
    this.rule = rule;
    this.pointer = pointer;
  }
}

/** Whether the same request may well succeed a little later. @param {unknown} error */
export const isPassing = (error) =>
  error instanceof Refusal && PASSING_TROUBLES.includes(error.code);

/**
 * Whether the server takes nothing at all with that token.
 * @param {unknown} error @returns {error is Refusal}
 */
export const isShutOut = (error) => error instanceof Refusal && SHUT_OUT.includes(error.code);

/**
 * `bearer` is this browser's token unless it is given. A `body` that is no file goes as JSON.
 * @typedef {Omit<RequestInit, 'body'> & { bearer?: string | null, body?: object }} Options
 */

/**
 * If this browser's token is shut out, the window gets the event `shut-out`.
 * @param {string} path @param {Options} options
 */
export async function send(path, { bearer = token(), body, ...options } = {}) {
  const reply = await fetch(path, {
    ...options,
    headers: bearer ? { Authorization: `Bearer ${bearer}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => null);
  if (reply) noteDate(reply.headers);
  if (reply?.ok) return reply;
  const isProblem = reply?.headers.get('Content-Type')?.includes('problem+json');
  const refusal = new Refusal(reply && isProblem ? await reply.json() : { code: 'unavailable' });
  if (isShutOut(refusal) && bearer === token())
    dispatchEvent(new CustomEvent('shut-out', { detail: refusal.code }));
  throw refusal;
}

/** @param {string} path @param {Options} [options] */
export async function call(path, options) {
  return (await send(path, options)).json().catch(() => {
    throw new Refusal({ code: 'unavailable' });
  });
}

/** @param {string} path @param {object} body @param {Options} [options] */
export const post = (path, body, options) => call(path, { method: 'POST', body, ...options });

/** @param {string} path @param {Options} [options] */
export const remove = (path, options) => send(path, { method: 'DELETE', ...options });

/**
 * For requests that are safe to repeat: tries until the server takes it, or the page is left.
 * @template T
 * @param {() => Promise<T>} attempt @param {AbortSignal} signal
 */
export async function insist(attempt, signal, onTrouble = () => {}) {
  for (; ; await pause(RETRY_MS)) {
    signal.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!isPassing(error)) throw error;
      onTrouble();
    }
  }
}

/**
 * The query with which to read a contest or a game, which may be private.
 * @param {string} id @param {Record<string, string>} query
 */
export function invited(id, query = {}, invite = inviteTo(id)) {
  const text = `${new URLSearchParams(invite ? { ...query, invite } : query)}`;
  return text && `?${text}`;
}

/** @param {string | null} [bearer] @returns {Promise<Ruleset[]>} */
export const getRulesets = async (bearer) => (await call('rulesets', { bearer })).rulesets;
/** With that game's board. @param {Game} game @returns {Promise<Ruleset>} */
export const getRulesetOf = ({ ruleset, preset }) =>
  call(`rulesets/${ruleset}${preset ? `?preset=${preset}` : ''}`);
/**
 * @param {Record<string, string>} query
 * @returns {Promise<{ games: Game[], next: string | null }>}
 */
export const listGames = (query) => call(`games?${new URLSearchParams(query)}`);
/** @param {string} id @param {string} [invite] @returns {Promise<Game>} */
export const getGame = (id, invite) => call(`games/${id}${invited(id, {}, invite)}`);
/** @param {object} request @returns {Promise<Game>} */
export const createGame = (request) => post('games', request);
/** @param {string} id @param {object} request @returns {Promise<Game>} */
export const fork = (id, request) => post(`games/${id}/forks`, request);
/** A record does not say if its game was private. @param {Blob} file @returns {Promise<Game>} */
export const importRecord = (file) => post('records?private=true', file);
/** @param {string} id */
export const getRecord = async (id) => (await send(`games/${id}/record${invited(id)}`)).blob();
/** @param {string} id @param {object} request */
export const join = (id, request) => post(`games/${id}/join`, request);
/** @param {string} id @param {Options} [options] */
export const leave = (id, options) => post(`games/${id}/leave`, {}, options);
/** @param {string} id */
export const cancel = (id) => remove(`games/${id}`);
/** @param {string} id @param {number} n @param {object} seat */
export const setSeat = (id, n, seat) =>
  call(`games/${id}/seats/${n}`, { method: 'PUT', body: seat });
/** @param {string} id @param {boolean} auto @returns {Promise<Game>} */
export const rematch = (id, auto) => post(`games/${id}/rematch`, { auto });
/** @param {object} request @returns {Promise<Game>} */
export const pair = (request) => post('pairings', request);
/** @param {string} id @returns {Promise<Player>} */
export const getPlayer = (id) => call(`players/${id}`);
/** @param {string} name @returns {Promise<Player | undefined>} */
export const findPlayer = async (name) =>
  (await call(`players?${new URLSearchParams({ name })}`)).players[0];
/** @param {string} id @param {Action} action */
export function act(id, action) {
  const patience = new AbortController();
  pause(ACTION_TIMEOUT_MS).then(() => patience.abort());
  return post(`games/${id}/actions`, action, { signal: patience.signal });
}
/** @param {string} id @param {number} seat */
export const resign = (id, seat) => post(`games/${id}/resign`, { seat });
/** @param {string} id @param {number} seq @returns {Promise<Analysis>} */
export const analyse = (id, seq) => call(`games/${id}/states/${seq}/analysis${invited(id)}`);
/** @param {string} id @param {AbortSignal} signal @returns {Promise<Review>} */
export const getReview = (id, signal) => call(`games/${id}/review${invited(id)}`, { signal });

/**
 * @param {string} pool @param {Record<string, string>} query
 * @returns {Promise<{ players: (Rating & { id: string, name: string })[], next: string | null }>}
 */
export const listRatings = (pool, query) => call(`ratings/${pool}?${new URLSearchParams(query)}`);

/** The states that follow `after`. @param {string} id @param {number | null} after */
export async function getHistory(id, after = -1) {
  /** @type {Snapshot[]} */
  const history = [];
  while (after !== null) {
    const query = invited(id, { limit: '1000', after: `${after}` });
    const page = await call(`games/${id}/states${query}`);
    history.push(...page.states);
    after = page.next;
  }
  return history;
}
