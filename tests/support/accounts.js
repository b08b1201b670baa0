// Accounts, and the operator. Each function gives the reply, whatever it is, unless it says not.
import { bodyOf } from './server.js';

export const OPERATOR = { token: 'the-operator+of/these=tests'.padEnd(32, '!') };
export const WITH_OPERATOR = { 'operator-token': OPERATOR.token, 'create-rate': 0 };

const send = (server, method, path, body, { token }) =>
  server.request(method, path, { body, token });

export const rename = (server, name, who) => send(server, 'PATCH', '/me', { name }, who);
export const erase = (server, who) =>
  send(server, 'DELETE', '/me', { recovery: who.recovery }, who);
export const revoke = (server, { id }, who) =>
  send(server, 'DELETE', `/me/tokens/${id}`, undefined, who);
export const block = (server, { id }, who, method = 'PUT') =>
  send(server, method, `/me/blocks/${id}`, undefined, who);
export const signIn = (server, body) => server.post('/tokens', body);
export const moderate = (server, { id }, body, who = OPERATOR) =>
  send(server, 'PATCH', `/players/${id}`, body, who);

// These give what they have made.
export const addToken = async (server, who, label) =>
  bodyOf(await server.post('/me/tokens', { label }, who), 201);
export const addCode = async (server, who) =>
  bodyOf(await server.post('/me/codes', undefined, who), 201).code;
export const tokensOf = async (server, who) => (await server.read('/me/tokens', who)).tokens;

export const namesOf = ({ seats }) => seats.map(({ name }) => name);
