// The requests about contests, and the addresses of their pages.
import { call, invited, make, remove, send } from '../api.js';
import { inviteTo } from '../settings.js';

/** @import { Contest, Meeting } from '../types.js' */

/**
 * @param {Record<string, string>} query
 * @returns {Promise<{ contests: Contest[], next: string | null }>}
 */
export const listContests = (query) => call(`contests?${new URLSearchParams(query)}`);
/** @param {string} id @returns {Promise<Contest>} */
export const getContest = (id) => call(`contests/${id}${invited(id)}`);
/** @param {string} id @param {number} n @returns {Promise<Meeting[]>} */
export const getRound = async (id, n) =>
  (await call(`contests/${id}/rounds/${n}${invited(id)}`)).pairings;
/** @param {string} id */
export const getCsv = async (id) =>
  (await send(`contests/${id}${invited(id, { format: 'csv' })}`)).blob();
/** @param {string} id */
export const getRecords = async (id) =>
  (await send(`records${invited(id, { contest: id })}`)).blob();
/** @param {object} request @returns {Promise<Contest>} */
export const createContest = (request) => make('contests', request);
/** @param {string} id @param {object} body @returns {Promise<Contest>} */
export const changeContest = (id, body) => call(`contests/${id}`, { method: 'PATCH', body });
/** @param {string} id */
export const deleteContest = (id) => remove(`contests/${id}`);
/** @param {string} id @param {object} request @returns {Promise<Contest>} */
export const enterContest = (id, request) => make(`contests/${id}/entries`, request);
/** @param {string} id @param {number} entry @returns {Promise<Contest>} */
export const withdraw = (id, entry) =>
  call(`contests/${id}/entries/${entry}`, { method: 'DELETE' });
/** @param {string} id @param {number} round @returns {Promise<Contest>} */
export const startRound = (id, round) => make(`contests/${id}/rounds`, { round });
/**
 * @param {string} id @param {number} round @param {number} table @param {object} body
 * @returns {Promise<Contest>}
 */
export const enterResult = (id, round, table, body) =>
  call(`contests/${id}/rounds/${round}/tables/${table}`, { method: 'PUT', body });

/** The invite that others need in order to see it, if any. @param {Contest} contest */
const passOf = (contest) => contest.private && (contest.invite ?? inviteTo(contest.id));

/** One that works in any browser. @param {Contest} contest */
export const addressOf = (contest, page = 'contests') =>
  ['#', page, contest.id, passOf(contest)].filter(Boolean).join('/');

/** The same for a game of it. @param {Contest} contest @param {Meeting} meeting */
export const gameAddressOf = (contest, { game, finished }) =>
  `${passOf(contest) ? addressOf(contest) : '#'}/games/${game}${finished ? '/0' : ''}`;
