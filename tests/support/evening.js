// Two strangers who meet, play, look after their accounts and part, one request at a time, on a
// server that may be killed.
import assert from 'node:assert/strict';
import { OPERATOR, block, erase, moderate, rename, revoke } from './accounts.js';
import { OPEN, cpu, create, resign } from './games.js';
import {
  cancel,
  keyed,
  leave,
  listed,
  pair,
  rematch,
  setSeat,
  stranger,
  table,
  tryJoin,
} from './tables.js';

let evenings = 0;

// Each step is a request that is safe to repeat, and what shows that it has been stored.
function stepsOn(server) {
  const [host, guest, number] = [stranger(), stranger(), ++evenings];
  const games = {};
  const keep = (name) => (reply) => {
    games[name] = reply.body;
    return reply;
  };
  const shows = (name, holds) => async () => (
    Boolean(games[name]) && holds((await server.get(`/games/${games[name].id}`, host)).body));
  const either = (code) => (reply) => (reply.body.code === code ? { status: 200 } : reply);
  const setTable = async () => ({
    status: 200,
    body: await create(server, { ...table(OPEN, OPEN), open_to: 'anyone' }, keyed(host, 'table')),
  });
  const tells = (path, who, holds) => async () => holds((await server.get(path(), who)).body);
  const hostIs = (holds) => tells(() => `/players/${games.host?.id}`, OPERATOR, holds);
  const hostHas = (holds) => tells(() => '/me/tokens', host, holds);
  const has = (tokens, device) => tokens.some(({ id }) => id === device?.id);
  const wanted = { ruleset: 'parchis', turn_seconds: 1000 + number };
  const hasOneGame = async (who) => (await listed(server, 'mine=true', who)).length === 1;
  return [
    [
      () => server.post('/players', { name: `Host ${number}` }, host).then(keep('host')),
      async () => (await server.get('/me', host)).status === 200,
    ],
    [
      () => server.post('/me/codes', {}, keyed(host, 'code')).then(keep('code')),
      () => games.code && server.database.query('SELECT 1 FROM codes').length,
    ],
    [
      () => server.post('/tokens', { code: games.code.code }, keyed(host, 'sign-in')),
      hostHas(({ tokens }) => tokens.filter(({ label }) => label !== 'Phone').length === 2),
    ],
    [
      () => server.post('/me/tokens', { label: 'Phone' }, keyed(host, 'phone')).then(keep('phone')),
      hostHas(({ tokens }) => has(tokens, games.phone)),
    ],
    [() => revoke(server, games.phone, host), hostHas(({ tokens }) => !has(tokens, games.phone))],
    [() => rename(server, `Hostess ${number}`, host), hostIs(({ name }) => /Hostess/.test(name))],
    [
      () => pair(server, wanted, keyed(host, 'pairing')).then(keep('first')),
      shows('first', ({ you }) => you?.length),
    ],
    [
      () => pair(server, wanted, keyed(guest, 'pairing')),
      shows('first', ({ snapshot }) => snapshot),
    ],
    [
      async () => {
        assert.ok(await hasOneGame(guest), 'a repeated pairing has opened another table');
        return resign(server, games.first);
      },
      shows('first', ({ status }) => status === 'finished'),
    ],
    [
      () => rematch(server, games.first, host).then(keep('again')),
      shows('first', (game) => game.rematch),
    ],
    [
      () => leave(server, games.again, guest).then(either('not-found')),
      shows('again', ({ code }) => code === 'not-found'),
    ],
    [() => setTable().then(keep('last')), shows('last', ({ seats }) => seats)],
    [() => tryJoin(server, games.last, {}, guest), shows('last', ({ seats }) => seats[0].joined)],
    [
      () => leave(server, games.last, guest).then(either('wrong-token')),
      shows('last', ({ seats }) => !seats[0].joined),
    ],
    [
      () => setSeat(server, games.last, 1, cpu(), host),
      shows('last', ({ seats }) => seats?.[1].level),
    ],
    [
      () => cancel(server, games.last, host).then(either('not-found')),
      shows('last', ({ code }) => code === 'not-found'),
    ],
    [
      () => block(server, games.host, guest),
      tells(() => '/me/blocks', guest, ({ blocks }) => blocks.length),
    ],
    [() => moderate(server, games.host, { banned: true }), hostIs(({ banned }) => banned)],
    [
      () => erase(server, guest).then(either('token-revoked')),
      tells(() => '/me', guest, ({ code }) => code === 'token-revoked'),
    ],
  ].map(([send, isStored]) => ({ send, isStored }));
}

export class Evenings {
  #steps = [];
  #answered;

  constructor(server) {
    this.server = server;
  }

  // After a kill this repeats the request that got no reply.
  async step() {
    if (!this.#steps.length) this.#steps = stepsOn(this.server);
    const { status, text } = await this.#steps[0].send();
    assert.ok(status < 300, text);
    this.#answered = this.#steps.shift();
  }

  // The last step that was answered must show, unless the one after it has undone it.
  async assertKept() {
    if (!this.#answered || await this.#answered.isStored()) return;
    assert.ok(await this.#steps[0]?.isStored(), String(this.#answered.send));
  }
}
