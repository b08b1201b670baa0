// The public API, as this browser's account. Paths are relative, so the site also works below a
// proxy's prefix.
import { isPassing, jsonOf, Refusal, request } from './request.js';
import { inviteTo, newToken, token } from './settings.js';

/** @import { Options } from './request.js' */
/** @import { Game, Player, Rating, Ruleset } from './types.js' */

const SHUT_OUT = ['token-revoked', 'banned', 'members-only'];
const SAME_INTENT_MS = 300_000; // after which asking again is asking for another

/**
 * Whether the server takes nothing at all with that token.
 * @param {unknown} error @returns {error is Refusal}
 */
export const isShutOut = (error) => error instanceof Refusal && SHUT_OUT.includes(error.code);

/** If this browser's token is shut out, the window gets the event `shut-out`. */
export const noteRefusal = (/** @type {string} */ code) =>
  SHUT_OUT.includes(code) && dispatchEvent(new CustomEvent('shut-out', { detail: code }));

/** `bearer` is this browser's token unless it is given.
 * @param {string} path @param {Options} options */
export const send = (path, { bearer = token(), ...options } = {}) =>
  request(path, { bearer, ...options }).catch((error) => {
    if (bearer === token()) noteRefusal(error.code);
    throw error;
  });

/** @param {string} path @param {Options} [options] */
export const call = (path, options) => send(path, options).then(jsonOf);

/** @param {string} path @param {object} body @param {Options} [options] */
const post = (path, body, options) => call(path, { method: 'POST', body, ...options });

/** The requests that may or may not have been carried out.
 * @type {Map<string, { key: string, at: number }>} */
const unsettled = new Map();

/**
 * A POST that makes something. If it gets no answer and the user asks again, it goes with the same
 * Idempotency-Key, so that the server makes only one.
 * @param {string} path @param {object} body @param {Options} [options]
 */
export async function make(path, body, options) {
  const content = body instanceof File ? [body.name, body.size, body.lastModified] : body;
  const intent = JSON.stringify([options?.bearer ?? token(), path, content]);
  const earlier = unsettled.get(intent);
  const key = earlier && Date.now() - earlier.at < SAME_INTENT_MS ? earlier.key : newToken();
  unsettled.delete(intent);
  try {
    return await post(path, body, { ...options, headers: { 'Idempotency-Key': `"${key}"` } });
  } catch (error) {
    if (isPassing(error)) unsettled.set(intent, { key, at: Date.now() });
    throw error;
  }
}

/** @param {string} path @param {Options} [options] */
export const remove = (path, options) => send(path, { method: 'DELETE', ...options });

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
/**
 * @param {Record<string, string>} query
 * @returns {Promise<{ games: Game[], next: string | null }>}
 */
export const listGames = (query) => call(`games?${new URLSearchParams(query)}`);
/** @param {string} id @param {string} [invite] @returns {Promise<Game>} */
export const getGame = (id, invite) => call(`games/${id}${invited(id, {}, invite)}`);
/** @param {object} terms @returns {Promise<Game>} */
export const createGame = (terms) => make('games', terms);
/** @param {string} id @param {object} terms @returns {Promise<Game>} */
export const fork = (id, terms) => make(`games/${id}/forks`, terms);
/** A record does not say if its game was private. @param {Blob} file @returns {Promise<Game>} */
export const importRecord = (file) => make('records?private=true', file);
/** @param {string} id */
export const getRecord = async (id) => (await send(`games/${id}/record${invited(id)}`)).blob();
/** @param {string} id @param {object} terms */
export const join = (id, terms) => make(`games/${id}/join`, terms);
/** @param {string} id @param {Options} [options] */
export const leave = (id, options) => post(`games/${id}/leave`, {}, options);
/** @param {string} id */
export const cancel = (id) => remove(`games/${id}`);
/** @param {string} id @param {number} n @param {object} seat */
export const setSeat = (id, n, seat) =>
  call(`games/${id}/seats/${n}`, { method: 'PUT', body: seat });
/** @param {string} id @param {boolean} auto @returns {Promise<Game>} */
export const rematch = (id, auto) => make(`games/${id}/rematch`, { auto });
/** @param {object} terms @returns {Promise<Game>} */
export const pair = (terms) => make('pairings', terms);
/** @param {string} id @returns {Promise<Player>} */
export const getPlayer = (id) => call(`players/${id}`);
/** @param {string} name @returns {Promise<Player | undefined>} */
export const findPlayer = async (name) =>
  (await call(`players?${new URLSearchParams({ name })}`)).players[0];

/**
 * @param {string} pool @param {Record<string, string>} query
 * @returns {Promise<{ players: (Rating & { id: string, name: string })[], next: string | null }>}
 */
export const listRatings = (pool, query) => call(`ratings/${pool}?${new URLSearchParams(query)}`);
