// The routes of this browser's account.
import { call, make, remove, send } from '../api.js';
import { newToken } from '../settings.js';

/** @import { Declined, Device, Player } from '../types.js' */

/** @param {string} name @returns {Promise<Player & { recovery?: string }>} */
export const register = (name) => make('players', { name });
/** @param {string} name @returns {Promise<Player>} */
export const rename = (name) => call('me', { method: 'PATCH', body: { name } });
/** @param {string} [recovery] */
export const erase = (recovery) => send('me', { method: 'DELETE', body: { recovery } });

/** Null for an account with no name. @param {string} [bearer] @returns {Promise<Player | null>} */
export const getOwnPlayer = (bearer) => call('me', { bearer }).catch((error) => {
  if (error.code !== 'not-found') throw error;
  return null;
});

/** @returns {Promise<{ tokens: Device[], has_recovery: boolean }>} */
export const getDevices = () => call('me/tokens');
/** @param {string} label @param {string} bearer @returns {Promise<string>} its token */
export const addDevice = async (label, bearer) =>
  (await make('me/tokens', { label }, { bearer })).token;
/** @param {string} id @param {string} [bearer] */
export const revoke = (id, bearer) => remove(`me/tokens/${id}`, { bearer });

/** @param {string} [bearer] @returns {Promise<{ code: string, expires_at: string }>} */
export const makeCode = (bearer) => make('me/codes', {}, { bearer });
/** @param {string} [recovery] the old one @returns {Promise<string>} */
export const makeKey = async (recovery) => (await make('me/recovery', { recovery })).recovery;

/** A request that may be repeated needs a token, and this browser's may be one that is refused. */
const stranger = newToken();
/** @param {object} request with a code or a key @returns {Promise<string>} a token */
export const redeem = async (request) =>
  (await make('tokens', request, { bearer: stranger })).token;

/** @returns {Promise<{ id: string, name: string }[]>} */
export const getBlocks = async () => (await call('me/blocks')).blocks;
/** @param {string} id */
export const block = (id) => send(`me/blocks/${id}`, { method: 'PUT' });
/** @param {string} id */
export const unblock = (id) => remove(`me/blocks/${id}`);

/** @returns {Promise<Declined[]>} */
export const getDeclined = async () => (await call('me/declined')).declined;
