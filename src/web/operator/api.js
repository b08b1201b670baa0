// The operator's requests. Their token stays with the tab, apart from the browser's own account.
import * as api from '../api.js';
import { tab } from '../settings.js';

/** @import { Contest, Player } from '../types.js' */

export const operatorToken = () => tab.recall('operator');

/** @param {string | null} token */
export const keepOperatorToken = (token) => tab.remember('operator', token);

/** @param {string} method @param {string} path @param {object} [body] */
const call = (method, path, body) => api.call(path, { method, body, bearer: operatorToken() });

/** @param {string} path @param {object} body */
const make = (path, body) => api.make(path, body, { bearer: operatorToken() });

/** @param {string} path @param {Record<string, string>} [query] */
export const read = (path, query) =>
  call('GET', query ? `${path}?${new URLSearchParams(query)}` : path);
/** @param {string} path */
export const remove = (path) => api.remove(path, { bearer: operatorToken() });

/** @param {string} name @returns {Promise<Player & { token: string, recovery: string }>} */
export const register = (name) => make('players', { name });
/** @param {string} id @param {{ name?: string, banned?: boolean }} change
 * @returns {Promise<Player>} */
export const changePlayer = (id, change) => call('PATCH', `players/${id}`, change);
/** @param {string} id @param {object} request @returns {Promise<string>} */
export const makeToken = async (id, request) =>
  (await make(`players/${id}/tokens`, request)).token;
/** @param {string} id @param {number} round @returns {Promise<Contest>} */
export const startRound = (id, round) => make(`contests/${id}/rounds`, { round });
