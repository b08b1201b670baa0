// Requests with an Idempotency-Key. On PostgreSQL their repeats come to another node.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { OPERATOR, WITH_OPERATOR, addCode, erase, signIn, tokensOf } from '../support/accounts.js';
import { ONE_ROUND, organise, withEntrants } from '../support/contests.js';
import { description } from '../support/contract.js';
import { countRows, keptBy, newDatabase } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { HUMAN, OPEN, create, idsOf, play, range } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until, withServer } from '../support/server.js';
import {
  cancel,
  finished,
  keyed,
  listed,
  pair,
  register,
  stranger,
  table,
} from '../support/tables.js';

const GAME = table(HUMAN, HUMAN);
const DAY = 24 * 3600 * 1000;

// Each sets the scene, and gives the status that is due, the path, the body and who sends it.
const REQUESTS = {
  createGame: () => [201, '/games', GAME, stranger()],
  async forkGame(server) {
    return [201, `/games/${(await create(server, GAME)).id}/forks`, { seq: 0 }, stranger()];
  },
  async importRecord(server) {
    const { id } = await create(server, GAME);
    return [201, '/records', await server.read(`/games/${id}/record`), stranger()];
  },
  async rematch(server) {
    const [game] = await finished(server);
    return [201, `/games/${game.id}/rematch`, undefined, game];
  },
  findOpponents: () => [201, '/pairings', { ruleset: 'ludo', seats: 4 }, stranger()],
  async joinGame(server) {
    const { id, invite } = await create(server, table(HUMAN, OPEN, OPEN));
    return [200, `/games/${id}/join`, { invite }, OPERATOR];
  },
  registerPlayer: () => [201, '/players', { name: 'Once' }, OPERATOR],
  async rescuePlayer(server) {
    const { id } = await register(server);
    return [201, `/players/${id}/tokens`, { revoke_others: true }, OPERATOR];
  },
  async signIn(server) {
    const code = await addCode(server, stranger());
    return [201, '/tokens', { code, label: 'Phone' }, stranger()];
  },
  addToken: () => [201, '/me/tokens', { label: 'Bot' }, stranger()],
  addCode: () => [201, '/me/codes', undefined, stranger()],
  async replaceRecoveryKey(server) {
    const player = await register(server);
    return [201, '/me/recovery', { recovery: player.recovery }, player];
  },
  createContest: () => [201, '/contests', { name: 'Cup', ...ONE_ROUND }, OPERATOR],
  async enterContest(server) {
    const contest = await organise(server);
    return [200, `/contests/${contest.id}/entries`, { level: 'random' }, contest];
  },
  async startRound(server) {
    const { contest } = await withEntrants(server, {}, 2);
    return [200, `/contests/${contest.id}/rounds`, { round: 1 }, contest];
  },
};

// Another node may have yet to hear who is online.
const essenceOf = ({ status, headers, text }) =>
  [status, headers.location, text.replace(/,"online":\w+/g, '')];

describe('an Idempotency-Key', () => {
  const database = newDatabase();
  const nodes = range(database.schema ? 2 : 1)
    .map(() => suiteServer({ database, flags: WITH_OPERATOR }));
  const node = (i) => nodes[i % nodes.length];
  const [server, other] = [node(0), node(1)];
  const gamesOf = async (who) => idsOf(await listed(server, 'mine=true', who));
  after(() => assertVerified({ database }));

  it('is taken by every POST that makes something', () => {
    const posts = Object.values(description.paths).flatMap(({ post }) => post ?? []);
    const takesKey = ({ parameters = [] }) => parameters.some(({ $ref }) => /Idempot/.test($ref));
    const names = (list) => list.map(({ operationId }) => operationId).sort();
    assert.deepEqual(names(posts.filter(takesKey)), Object.keys(REQUESTS).sort());
    assert.deepEqual(names(posts.filter((one) => !takesKey(one))), ['act', 'leaveGame', 'resign']);
  });

  for (const [name, prepare] of Object.entries(REQUESTS)) {
    it(`gives ${name} one reply, at once and later, and refuses another body`, async () => {
      const [status, path, body, who] = await prepare(server);
      const options = keyed(who);
      const replies = await Promise.all(range(6).map((i) => node(i).post(path, body, options)));
      replies.push(await other.post(path, body, options));
      bodyOf(replies[0], status);
      for (const reply of replies) assert.deepEqual(essenceOf(reply), essenceOf(replies[0]));
      assertRefused(await other.post(path, { ...body, more: 1 }, options), 'key-reused');
    });
  }

  it('makes one game for each token and key', async () => {
    const [who, rival] = [stranger(), stranger()];
    const made = await Promise.all(range(24).map((i) =>
      create(node(i), GAME, keyed(i < 12 ? who : rival, `key ${i % 3}`))));
    assert.equal(new Set(idsOf(made)).size, 6);
    assert.deepEqual((await gamesOf(who)).sort(), idsOf(made.slice(0, 3)).sort());
  });

  it('lets one of two different requests win', async () => {
    const options = keyed(stranger());
    const replies = await Promise.all(range(6).map((i) =>
      node(i).post('/games', { ...GAME, seed: `${i}` }, options)));
    assert.deepEqual(replies.map(({ status }) => status).sort(), [201, 422, 422, 422, 422, 422]);
    assert.equal((await gamesOf(options)).length, 1);
  });

  it('tells requests apart by path and query, and not by how the JSON is written', async () => {
    const options = keyed(stranger());
    const game = await create(server, { ruleset: 'ludo', private: false }, options);
    const again = await create(other, '{ "private": false,\n"ruleset": "ludo" }', options);
    assert.equal(again.id, game.id);
    const elsewhere = await other.post('/pairings', { ruleset: 'ludo', private: false }, options);
    assertRefused(elsewhere, 'key-reused');
    const [record, importing] = [await server.read(`/games/${game.id}/record`), keyed(options)];
    bodyOf(await server.post('/records', record, importing), 201);
    assertRefused(await other.post('/records?private=true', record, importing), 'key-reused');
  });

  it('is the same bare or in quotes', async () => {
    const who = stranger();
    for (const forms of [['a-1', '"a-1"'], ['a "b" \\', '"a \\"b\\" \\\\"'], ['k'.repeat(255)]]) {
      const first = await create(server, GAME, keyed(who, forms[0]));
      assert.equal((await create(other, GAME, keyed(who, forms.at(-1)))).id, first.id);
    }
    assert.equal((await gamesOf(who)).length, 3);
  });

  it('is refused if it is malformed, or has no token to go with', async () => {
    const who = stranger();
    const misspelt = ['', '""', '"', '"a', '"a"b"', '"a\\"', '"\\n"', 'é'];
    for (const key of [...misspelt, 'k'.repeat(256), ['a', 'b']]) {
      const reply = await server.post('/games', GAME, keyed(who, key));
      assert.match(assertRefused(reply, 'invalid-request').detail, /Idempotency-Key/);
    }
    assert.deepEqual(await gamesOf(who), []);
    assertRefused(await server.post('/games', GAME, keyed({})), 'token-required');
    assertRefused(await server.post('/games', GAME, keyed({ token: 'short' })), 'invalid-request');
  });

  it('is left unused by a refusal', async () => {
    const options = keyed(stranger());
    assertRefused(await server.post('/games', { ruleset: 'chess' }, options), 'invalid-request');
    await create(other, GAME, options);
  });

  it('shows a game as it now is, and never makes it again once it is gone', async () => {
    const options = keyed(stranger());
    const game = await create(server, GAME, options);
    await play(server, game, 'roll-1');
    assert.equal((await create(other, GAME, options)).snapshot.seq, 1);
    bodyOf(await cancel(server, game, OPERATOR), 204);
    assertRefused(await other.post('/games', GAME, options), 'not-found');
  });

  it('gives a pairing its own table after the game has begun', async () => {
    const request = { ruleset: 'parchis', turn_seconds: 777 };
    const host = stranger();
    const asks = [[keyed(host), 201], [keyed(host), 200], [keyed(stranger()), 200]];
    const ids = new Set();
    for (const [options, status] of [...asks, ...asks]) {
      ids.add(bodyOf(await pair(node(status), request, options), status).id);
    }
    assert.equal(ids.size, 1);
    assert.deepEqual(await gamesOf(host), [...ids]);
  });

  it('gives back secrets that work, and stores none of them', async () => {
    const twice = async (path, body, who) => {
      const options = keyed(who, `Unguessable ${path}`);
      bodyOf(await server.post(path, body, options), 201);
      return bodyOf(await other.post(path, body, options), 201);
    };
    const player = await twice('/players', { name: 'Twice' }, OPERATOR);
    const game = await twice('/games', GAME, OPERATOR);
    const phone = await twice('/me/tokens', {}, player);
    const { code } = await twice('/me/codes', {}, phone);
    const { recovery } = await twice('/me/recovery', { recovery: player.recovery }, phone);
    const kept = keptBy({ database });
    const secrets = [player.token, player.recovery, game.token, phone.token, code, recovery];
    for (const secret of [...secrets, 'Unguessable']) assert.ok(!kept.includes(secret), secret);
    assert.equal(new Set(secrets).size, secrets.length);
    await play(server, game, 'roll-1');
    for (const body of [{ code }, { recovery }]) bodyOf(await signIn(server, body), 201);
    assert.equal((await tokensOf(server, player)).length, 4);
    const late = await twice('/players', { name: 'Twice' }, OPERATOR);
    assert.deepEqual([late.token, late.recovery], [player.token, undefined]);
  });

  it('does not give back a token that has been revoked, or whose player is erased', async () => {
    const player = await register(server);
    const [own, rescue] = [keyed(player), keyed(OPERATOR)];
    const { id } = bodyOf(await server.post('/me/tokens', {}, own), 201);
    bodyOf(await server.request('DELETE', `/me/tokens/${id}`, player), 204);
    assertRefused(await server.post('/me/tokens', {}, own), 'not-found');
    bodyOf(await server.post(`/players/${player.id}/tokens`, {}, rescue), 201);
    bodyOf(await server.request('DELETE', `/players/${player.id}`, OPERATOR), 204);
    assertRefused(await server.post(`/players/${player.id}/tokens`, {}, rescue), 'not-found');
  });

  it('repeats a sign-in that revoked its own bearer, and nothing else for that', async () => {
    const player = await register(server);
    const [body, asker] = [{ recovery: player.recovery, revoke_others: true }, keyed(player)];
    const first = bodyOf(await server.post('/tokens', body, asker), 201);
    assert.deepEqual(bodyOf(await server.post('/tokens', body, asker), 201), first);
    assertRefused(await server.post('/tokens', body, keyed(player)), 'token-revoked');
    assertRefused(await server.post('/tokens', { code: 'other' }, asker), 'token-revoked');
  });

  it('goes with its account, whose token no repeat revives', async () => {
    const options = keyed(OPERATOR);
    const game = await create(server, GAME, options);
    const before = countRows(database, 'receipts');
    await Promise.all(range(70).map(() => server.post('/me/codes', {}, keyed(game))));
    assert.equal(countRows(database, 'receipts'), before + 70);
    bodyOf(await erase(server, game), 204);
    assert.equal(countRows(database, 'receipts'), before);
    assert.equal((await create(server, GAME, options)).token, game.token);
    assertRefused(await server.get('/games?mine=true', game), 'token-revoked');
  });
});

describe('the keys that a server keeps', () => {
  it('last a day, across restarts, and are then dropped', () => withServer({}, async (server) => {
    const age = (by) => server.database.query(`UPDATE receipts SET at = at - ${by}`);
    const [options, unused] = [keyed(stranger()), keyed(stranger())];
    const add = async (who) => bodyOf(await server.post('/me/tokens', {}, who), 201).token;
    const restart = () => server.stop().then(() => server.start());
    const first = await add(options);
    await add(unused);
    age(DAY - 600_000);
    await restart();
    assert.equal(await add(options), first);
    age(600_001);
    const second = await add(options);
    assert.notEqual(second, first);
    await restart();
    await until('the old one is dropped', () => countRows(server.database, 'receipts') === 1);
    assert.equal(await add(options), second);
  }));

  it('count against the rate, but their repeats do not', () =>
    withServer({ flags: { 'create-rate': 1 } }, async (server) => {
      const [who, request] = [stranger(), { name: 'Eager' }];
      const first = keyed(who);
      bodyOf(await server.post('/players', request, first), 201);
      const askAfresh = () => server.post('/players', request, keyed(who));
      let reply;
      for (let sent = 0; reply?.status !== 429; sent += 20) {
        assert.ok(sent < 1000, 'requests that make nothing store keys without end');
        [reply] = await Promise.all(range(20).map(askAfresh));
      }
      bodyOf(await server.post('/players', request, who), 200);
      bodyOf(await server.post('/players', request, first), 201);
    }));
});
