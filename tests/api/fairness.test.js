// One client's heavy work, and what is left for another. None of these is timed: each asks that the
// other be served while the heavy work is still waiting.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { describe, it } from 'node:test';
import { SQLITE_ONLY, countRows } from '../support/database.js';
import { metric, stalemate } from '../support/faults.js';
import { cpu, create, HUMAN, latest, manualParchis, playOn, range } from '../support/games.js';
import { assertRefused, bodyOf, until, withServer } from '../support/server.js';
import { connectMany, hangUp, rawGet, rawPost } from '../support/sockets.js';

const MIB = 1024 * 1024;

// Bare connections are the heavy client's. The other comes through a proxy.
const flags = { threads: 1, 'create-rate': 0, 'trusted-proxy': '127.0.0.1' };
const OTHER = { headers: { 'x-forwarded-for': '192.0.2.1' } };

const LONG_MATCH = { ruleset: 'dominoes', options: { target: 500 } };
const waiting = (server, lane) => metric(server, `cpu_queue{kind="${lane}"}`);
const longGame = async (server, length) =>
  bodyOf(await server.post('/records', stalemate(length)), 201);

async function createAndHangUp(server, count, request) {
  const clients = await connectMany(server, count, rawPost('/games', JSON.stringify(request)));
  await until('they are stored', () => countRows(server.database, 'games') >= count);
  hangUp(clients);
}

async function assertExpertAnswers(server, options) {
  const request = { ruleset: 'dominoes', seed: 'fair', seats: [HUMAN, cpu('expert')] };
  const game = await create(server, request, options);
  const { turn, last } = await playOn(server, game, game.snapshot.seq + 1);
  assert.deepEqual([turn, last.by], [0, 'cpu']);
  return game;
}

async function assertClockRuns(server, options) {
  const game = await create(server, { ruleset: 'parchis', turn_seconds: 1 }, options);
  assert.equal((await server.read(`/games/${game.id}/state?after=0`)).last?.by, 'clock');
}

describe('300 games of experts alone', () => {
  it('come after people, even of the same address, and after another client\'s CPUs', () =>
    withServer({ flags }, async (server) => {
      await createAndHangUp(server, 300, { ...LONG_MATCH, seats: [cpu('expert'), cpu('expert')] });
      const game = await assertExpertAnswers(server);
      await assertClockRuns(server);
      await server.read(`/games/${game.id}/states/0/analysis`);
      bodyOf(await server.post('/records', await server.read(`/games/${game.id}/record`)), 201);

      const short = { ruleset: 'dominoes', options: { rounds: 1 }, seats: [cpu(), cpu()] };
      assert.equal((await create(server, short, OTHER)).status, 'finished');
      assert.ok(await waiting(server, 'cpu-game') > 290);

      await server.stop();
      await server.start();
      await assertClockRuns(server);
      await until('they are taken up again', async () => await waiting(server, 'cpu-game') > 290);
    }));
});

describe('games that the clock plays against experts', () => {
  it('leave another client its CPU and its clock', () => withServer({ flags }, async (server) => {
    const seats = [HUMAN, cpu('expert')];
    await createAndHangUp(server, 400, { ...LONG_MATCH, seats, turn_seconds: 1 });
    await until('they have a queue', async () => await waiting(server, 'turn') > 200);
    const request = { ruleset: 'parchis', turn_seconds: 1 };
    const games = await Promise.all(range(2).map(() => create(server, request, OTHER)));
    await assertExpertAnswers(server, OTHER);
    for (const game of games) {
      const { at } = await server.read(`/games/${game.id}/state?after=0`);
      const [{ n: overdue }] = server.database.query(
        `SELECT count(*) AS n FROM heads WHERE due_at < ${Date.parse(game.snapshot.deadline)}`,
      );
      assert.ok(at > game.snapshot.at && overdue > 0, 'the clock waited behind all of them');
    }
  }));
});

describe('a long review', () => {
  it('lets another client\'s analyses through, and stops when its own hangs up', () =>
    withServer({ flags }, async (server) => {
      const options = { variant: 'partners', rounds: 20 }, seats = Array(4).fill(cpu());
      const long = await create(server, { ruleset: 'dominoes', options, seats, seed: 'long' });
      const { id } = await create(server, manualParchis(), OTHER);
      const takeTurns = async () => {
        for (let i = 0; i < 6; i++) await server.read(`/games/${id}/states/0/analysis`, OTHER);
      };
      const clients = await connectMany(server, 2, rawGet(`/games/${long.id}/review`));
      clients.forEach((client) => client.listen());
      await until('they take turns', () => waiting(server, 'request'));
      await takeTurns();
      assert.deepEqual(clients.map(({ heard }) => heard), ['', '']);
      hangUp(clients);
      await takeTurns();
      assert.equal(await waiting(server, 'request'), 0);
    }));
});

describe('reading a long game', () => {
  const repeat = JSON.stringify({ id: 'roll-1', seq: 0 });

  for (const [what, requestOf] of [
    ['by pages', ({ id }) => rawGet(`/games/${id}/states?limit=1000`).repeat(4)],
    ['as text', ({ id }) => rawGet(`/games/${id}/state?format=text&steps=1000`)],
    ['by repeating an early action', ({ id, token }) =>
      rawPost(`/games/${id}/actions`, repeat, token)],
    ['as a stream', ({ id }) => rawGet(`/games/${id}/events?after=-1`)],
    ['in a long list', () => rawGet('/games?limit=100').repeat(4)],
    ['as a record', ({ id }) => rawGet(`/games/${id}/record`)],
  ]) {
    it(`${what} waits among the slow requests`, () => withServer({ flags }, async (server) => {
      const game = await longGame(server, 1000);
      const clients = [];
      await until('there is a queue', async () => {
        if (clients.length < 400) clients.push(...await connectMany(server, 20, requestOf(game)));
        return waiting(server, 'request');
      });
      hangUp(clients);
    }));
  }

  it('delays no move, and leaves another client its turn', () =>
    withServer({ flags }, async (server) => {
      const [long, own] = [await longGame(server, 9000), await create(server, manualParchis())];
      const clients = await connectMany(server, 80, rawGet(`/games/${long.id}/record`));
      await until('some are refused', async () => await waiting(server, 'request') > 60);
      assert.equal((await playOn(server, own, 20)).seq, 20);
      assert.equal((await server.read(`/games/${own.id}/states/3`)).seq, 3);
      assert.equal((await server.read(`/games/${own.id}/record`, OTHER)).steps.length, 20);
      assert.ok(await waiting(server, 'request') > 32);
      hangUp(clients);
    }));

  it('lets the log be checkpointed meanwhile', SQLITE_ONLY, () =>
    withServer({ flags: { ...flags, threads: 2 } }, async (server) => {
      const { id } = await longGame(server, 2000);
      await server.stop();
      await server.start();
      const clients = await connectMany(server, 6, rawGet(`/games/${id}/record`).repeat(200));
      for (const client of clients) client.socket.resume();
      await until('there is a queue', () => waiting(server, 'request'));
      await playOn(server, await create(server, manualParchis()), 3000);
      const { size } = statSync(`${server.database.address}-wal`);
      assert.ok(size < 16 * MIB, `the log has ${size} bytes`);
      hangUp(clients);
    }));

  it('is refused once a stopping server is out of time', () =>
    withServer({ flags }, async (server) => {
      const game = await longGame(server, 9000);
      const clients = await connectMany(server, 300, rawPost(
        `/games/${game.id}/actions`,
        repeat,
        game.token,
      ));
      const statuses = Promise.all(clients.map((client) => client.status()));
      await until('there is a queue', async () => await waiting(server, 'request') > 250);
      await server.stop();
      assert.deepEqual(new Set(await statuses), new Set([200, 503]));
      assert.match(clients.find(({ heard }) => / 503 /.test(heard)).heard, /action was stored/);
      await server.start();
      assert.equal((await latest(server, game)).seq, 9000);
    }));
});

describe('the memory for large bodies', () => {
  it('is never all one client\'s', () => withServer({ flags }, async (server) => {
    const record = JSON.stringify(stalemate(1)).padEnd(MIB);
    const stalled = Buffer.from(rawPost('/records', record)).subarray(0, -1);
    const clients = await connectMany(server, 80, stalled);
    await until('its part is spent', async () => {
      clients.push(...await connectMany(server, 1, stalled));
      return (await server.post('/records', ' '.repeat(MIB))).status === 503;
    });
    bodyOf(await server.post('/records', record, OTHER), 201);
    hangUp(clients);
  }));
});

describe('an import', () => {
  const rate = (games) => ({ flags: { ...flags, 'create-rate': games } });

  it('that is short counts as one game', () => withServer(rate(3), async (server) => {
    for (const status of [201, 201, 201, 429]) {
      assert.equal((await server.post('/records', stalemate(50))).status, status);
    }
  }));

  it('counts by what it stores', () => withServer(rate(100), async (server) => {
    let imports = 0;
    while ((await server.post('/records', stalemate(3000))).status === 201) imports++;
    const [{ n: bytes }] = server.database.query('SELECT sum(length(snapshot)) AS n FROM states');
    const allowed = 100 * 128 * 1024;
    assert.ok(bytes > allowed / 2 && bytes - bytes / imports < allowed, `${bytes} were stored`);
    await create(server, manualParchis(), OTHER);
  }));

  it('past the limit is paid for in later minutes', () => withServer(rate(5), async (server) => {
    await longGame(server, 3000);
    const reply = await server.post('/games', manualParchis());
    assert.match(assertRefused(reply, 'too-many-requests').detail, /--create-rate.*128 KiB/);
    assert.ok(Number(reply.headers['retry-after']) > 120);
  }));
});
