// GET /me/results: games in the order in which they ended. On PostgreSQL they end on two nodes.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { OPERATOR, WITH_OPERATOR } from '../support/accounts.js';
import { newDatabase, releasedDatabase } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { HUMAN, LAST_TILE, OPEN, create, idsOf, play, range, resign } from '../support/games.js';
import { succeed, verify } from '../support/program.js';
import { assertRefused, bodyOf, suiteServer, withServer } from '../support/server.js';
import { cancel, finished, gameOf, stranger, table } from '../support/tables.js';

const pageOf = (server, who, next = '', limit = 100) =>
  server.read(`/me/results?after=${next}&limit=${limit}`, who);
const resultsOf = async (...args) => idsOf((await pageOf(...args)).games);

async function end(server, who) {
  const game = await create(server, LAST_TILE, who);
  await play(server, game, '6-5-head');
  return game;
}

describe('results', () => {
  const database = newDatabase();
  const nodes = range(database.schema ? 2 : 1)
    .map(() => suiteServer({ database, flags: WITH_OPERATOR }));
  const node = (i) => nodes[i % nodes.length];
  const [server, other] = [node(0), node(1)];
  after(() => assertVerified({ database }));

  it('are in the order of their ends, in pages whose `next` is never null', async () => {
    const who = stranger();
    const start = await server.read('/me/results', who);
    assert.deepEqual(start.games, []);
    const games = [];
    for (const i of range(4)) games.push(await create(node(i), table(HUMAN, HUMAN), who));
    for (const i of [2, 0, 3]) bodyOf(await resign(node(i), games[i], { seat: 0 }), 200);
    const first = await pageOf(server, who, start.next, 2);
    assert.deepEqual(first.games[0], await gameOf(server, games[2], who));
    assert.deepEqual(idsOf(first.games), idsOf([games[2], games[0]]));
    const second = await pageOf(other, who, first.next, 2);
    assert.deepEqual(idsOf(second.games), [games[3].id]);
    assert.deepEqual(await pageOf(server, who, second.next), { games: [], next: second.next });
    await resign(other, games[1], { seat: 0 });
    assert.deepEqual(await resultsOf(server, who, second.next), [games[1].id]);
  });

  it('are those of its creator, its players and the operator', async () => {
    const { next } = await pageOf(server, OPERATOR);
    const [host, guest, importer] = range(3).map(stranger);
    await cancel(server, await create(server, table(HUMAN, OPEN), host), host);
    const [game] = await finished(server, { private: true }, host, guest);
    const record = await server.read(`/games/${game.id}/record`, host);
    const copy = bodyOf(await other.post('/records', record, importer), 201);
    for (const who of [host, guest]) assert.deepEqual(await resultsOf(other, who), [game.id]);
    assert.deepEqual(await resultsOf(server, importer), [copy.id]);
    assert.deepEqual(await resultsOf(server, stranger()), []);
    assert.deepEqual(await resultsOf(server, OPERATOR, next), [game.id, copy.id]);
  });

  it('reach a reader once each, and finished, while many end at once', async () => {
    const [who, made] = [stranger(), []];
    let isOver = false;
    async function read(i) {
      const seen = [];
      for (let next = '', isLast = false; !isLast;) {
        const wasOver = isOver;
        const page = await pageOf(node(i), who, next, 20);
        for (const { status } of page.games) assert.equal(status, 'finished');
        seen.push(...idsOf(page.games));
        [next, isLast] = [page.next, wasOver && !page.games.length];
      }
      return seen;
    }
    const ending = Promise.all(range(8).map(async (i) => {
      for (let left = 20; left; left--) made.push((await end(node(i), who)).id);
    })).finally(() => (isOver = true));
    const [first, second] = await Promise.all([read(0), read(1), ending]);
    assert.deepEqual(first, second);
    assert.deepEqual(first.sort(), made.sort());
  });

  it('go on from a game that has been deleted, even if the clock is set back', async () => {
    const who = stranger();
    database.query('UPDATE last_ending SET nth = nth + 3600000000');
    const gone = await end(server, who);
    const { next } = await pageOf(server, who);
    bodyOf(await cancel(server, gone, OPERATOR), 204);
    const { id } = await end(other, who);
    assert.deepEqual(await resultsOf(server, who, next), [id]);
    assert.deepEqual(await resultsOf(server, who), [id]);
  });

  it('need a token, and a cursor that is one', async () => {
    assertRefused(await server.get('/me/results'), 'token-required');
    for (const query of ['after=soon', 'after=-1', 'limit=101', 'cursor=1']) {
      assertRefused(await server.get(`/me/results?${query}`, stranger()), 'invalid-request');
    }
  });
});

describe('stored results', () => {
  it('include the games that ended before an upgrade', async () => {
    const release = fileURLToPath(new URL('../data/releases/04dfb41', import.meta.url));
    const database = releasedDatabase(release);
    const old = idsOf(database.query(`SELECT id FROM games JOIN heads ON game = number
      WHERE status = 'finished' ORDER BY updated_at, game`));
    assert.ok(old.length > 10);
    await withServer({ database, flags: WITH_OPERATOR }, async (server) => {
      assert.deepEqual(await resultsOf(server, OPERATOR, '', old.length), old);
      await assertVerified(server);
    });
  });

  it('keep their order through a rebuild, which lists any that were lost', async () => {
    const [database, who, games] = [newDatabase(), stranger(), []];
    await withServer({ database }, async (server) => {
      while (games.length < 3) games.push(await end(server, who));
    });
    database.query('DELETE FROM endings WHERE game = (SELECT min(number) FROM games)');
    const { stdout, stderr } = await verify(database);
    assert.match(stdout + stderr, /rows in endings/);
    await succeed(['rebuild', '--db', database.address]);
    await withServer({ database }, async (server) => {
      assert.deepEqual(await resultsOf(server, who), idsOf([games[1], games[2], games[0]]));
    });
  });
});
