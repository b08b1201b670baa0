// Players, and what they do at a table before and after its game.
import { HUMAN, create, join, manualParchis, resign } from './games.js';
import { bodyOf } from './server.js';

let made = 0;

// Somebody new, with a token and no name. Test files that share a PostgreSQL hear each other's
// notices, so no two have the same tokens.
export const stranger = () => ({ token: `stranger-${process.pid}-${made++}`.padEnd(32, '-') });

// The options of a request by `who` that has an Idempotency-Key, by default a new one.
export const keyed = ({ token }, key = `key-${made++}`) =>
  ({ token, headers: { 'idempotency-key': key } });

// Gives the player, token included.
export async function register(server, name = `Player ${made++}`, { token } = {}) {
  return bodyOf(await server.post('/players', { name }, { token }), 201);
}

export const table = (...seats) => ({ ...manualParchis(), seats });
export const reservedFor = ({ id }) => ({ kind: 'open', player: id });

// Each gives the reply, whatever it is. `who` has a token.
export const tryJoin = (server, { id }, body, who) => server.post(`/games/${id}/join`, body, who);
export const leave = (server, { id }, who) => server.post(`/games/${id}/leave`, undefined, who);
export const cancel = (server, { id }, who) => server.request('DELETE', `/games/${id}`, who);
export const pair = (server, request, who) => server.post('/pairings', request, who);

export function rematch(server, { id }, who, body) {
  return server.post(`/games/${id}/rematch`, body, who);
}

export function setSeat(server, { id }, seat, body, { token }) {
  return server.request('PUT', `/games/${id}/seats/${seat}`, { body, token });
}

export const gameOf = (server, { id }, who) => server.read(`/games/${id}`, who);
export const listed = async (server, query, who) =>
  (await server.read(`/games?${query}`, who)).games;

// A game that its host has resigned to one guest. Gives it as each of them holds it.
export async function finished(server, request = {}, host = stranger(), guest = stranger()) {
  const game = await create(server, { ...table(HUMAN, { kind: 'open' }), ...request }, host);
  const joined = await join(server, game, {}, guest);
  bodyOf(await resign(server, game), 200);
  return [game, joined];
}
