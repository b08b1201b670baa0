// What bounds the disk: each address's allowance, and the reserve for games in play.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ONE_ROUND, enter, finalOf, organise, startRound, tryRound } from '../support/contests.js';
import { SQLITE_ONLY, countRows } from '../support/database.js';
import { isHealthy, metric, refusal, stalemate, withFaults } from '../support/faults.js';
import {
  cpu,
  create,
  HUMAN,
  join,
  LAST_TILE,
  manualParchis,
  OPEN,
  playOn,
  range,
} from '../support/games.js';
import { run } from '../support/program.js';
import { assertRefused, bodyOf, until } from '../support/server.js';
import { connect, HEAVY, IN_HEAVYS_GROUP, rawPost } from '../support/sockets.js';

const CREATION_BYTES = 128 * 1024;
const SLICE_BYTES = 64 * 1024;
const CPUS = [cpu(), cpu()];
const SHORT_MATCH = { ...ONE_ROUND, seats: CPUS };
const LONG_MATCH = { ruleset: 'dominoes', options: { target: 500 }, seats: CPUS, seed: 'long' };

const from = (address) => ({ headers: { 'x-forwarded-for': address } });
const rate = (creations) =>
  ({ flags: { threads: 1, 'create-rate': creations, 'trusted-proxy': '127.0.0.1' } });

const ask = (server, sql) => Number(server.database.query(sql)[0].n);
const storedBytes = (server) => ask(server, 'SELECT sum(length(snapshot)) AS n FROM states');
const inPlay = (server) => ask(server, 'SELECT count(*) AS n FROM heads WHERE due_at > 0');

// Waits until a second passes in which only another address's clock acts.
const settled = (server) => until('the CPUs have stopped', async () => {
  const [before, other] = [countRows(server.database, 'states'), from('192.0.2.1')];
  const { id } = await create(server, { ...LAST_TILE, turn_seconds: 1 }, other);
  const { seq } = await server.read(`/games/${id}/state?after=0`, other);
  return countRows(server.database, 'states') === before + seq + 1;
});

async function contestOfCpus(server, terms, who) {
  const contest = await organise(server, terms, who);
  for (const level of ['random', 'random']) await enter(server, contest, contest, { level });
  return contest;
}

const assertAgainstExpert = async (server, game) =>
  assert.equal((await playOn(server, game)).status, 'finished');

describe('an address\'s allowance', { concurrency: true }, () => {
  it('is spent by its moves, which are never refused', () => withFaults(rate(3), async (server) => {
    const duel = await create(server, { ...ONE_ROUND, seats: [HUMAN, cpu('expert')] });
    const game = await create(server, manualParchis());
    assert.equal((await playOn(server, game, 500)).seq, 500);
    for (const [path, body] of [
      ['/games', manualParchis()],
      ['/players', { name: 'Late' }],
      ['/contests', { name: 'Cup', ...ONE_ROUND }],
    ]) assertRefused(await server.post(path, body), 'too-many-requests');
    assert.ok(storedBytes(server) > 2 * CREATION_BYTES);
    await assertAgainstExpert(server, duel);
  }));

  it('lets its last game be played', () => withFaults(rate(1), async (server) => {
    assert.equal((await create(server, SHORT_MATCH)).status, 'finished');
  }));

  it('holds its games of CPUs, however many, until the next minutes', () =>
    withFaults(rate(10), async (server, machine) => {
      const games = await Promise.all(range(10).map(() => server.post('/games', LONG_MATCH)));
      assert.ok(games.some(({ body }) => body.status === 'playing'));
      const seconds = await metric(server, 'request_seconds_sum{method="POST",route="/games"}');
      assert.ok(seconds < 10 * inPlay(server), 'they waited their whole 10 seconds for CPUs');
      await settled(server);
      const bytes = storedBytes(server), most = 10 * CREATION_BYTES;
      assert.ok(bytes > most / 2 && bytes < most + SLICE_BYTES, `${bytes} were stored`);
      assert.equal(await metric(server, 'cpu_queue{kind="cpu-game"}'), 0);
      machine.set({ skippedSeconds: 60 });
      await until('they go on', () => storedBytes(server) > bytes + most / 2);
    }));

  it('holds its contest, and nothing of another address in its group', () =>
    withFaults(rate(4), async (server, machine) => {
      const [heavy, other] = [from(HEAVY), from(IN_HEAVYS_GROUP)];
      const contest = await contestOfCpus(server, { games: 1000 }, heavy);
      const next = await contestOfCpus(server, {}, heavy);
      await startRound(server, contest, 1, { ...contest, ...heavy });
      await settled(server);
      assert.ok(storedBytes(server) < 4 * CREATION_BYTES + SLICE_BYTES);
      assertRefused(await server.post('/games', SHORT_MATCH, heavy), 'too-many-requests');
      const round = rawPost(`/contests/${next.id}/rounds`, '{"round":1}', next.token);
      assert.equal(await (await connect(server, round, HEAVY)).status(), 429);
      assert.equal((await create(server, SHORT_MATCH, other)).status, 'finished');
      const shares = server.database.query('SELECT setup FROM games ORDER BY number')
        .map(({ setup }) => JSON.parse(setup).share);
      assert.equal(shares.at(0), shares.at(-1));

      const before = storedBytes(server);
      machine.set({ skippedSeconds: 60 });
      await until('it goes on', () => storedBytes(server) > before + 2 * CREATION_BYTES);
    }));

  it('still bounds its contest after a restart', () => withFaults(rate(4), async (server) => {
    await startRound(server, await contestOfCpus(server, { games: 1000 }), 1);
    await server.stop();
    const before = storedBytes(server);
    await server.start();
    await until('it goes on', () => storedBytes(server) > before + 2 * CREATION_BYTES);
    await settled(server);
    assert.ok(storedBytes(server) < before + 4 * CREATION_BYTES + SLICE_BYTES);
  }));
});

describe('a disk that is nearly full', SQLITE_ONLY, () => {
  const LARGE = { diskMebibytes: 100_000, freeMebibytes: 256 };

  it('takes no new game, while those in play go on', async () => {
    const { stderr } = await withFaults(LARGE, async (server, machine) => {
      const game = await create(server, { ...ONE_ROUND, seats: [HUMAN, cpu('expert')] });
      const table = await create(server, { ruleset: 'parchis', seats: [HUMAN, OPEN] });
      const contest = await contestOfCpus(server);
      machine.set({ freeMebibytes: 255 });
      await assertAgainstExpert(server, game);
      await join(server, table);
      for (const reply of await Promise.all([
        server.post('/games', manualParchis()),
        server.post('/pairings', { ruleset: 'parchis' }),
        server.post('/records', stalemate(1)),
        server.post('/contests', { name: 'Cup', ...ONE_ROUND }),
        server.post(`/games/${game.id}/forks`, { seq: 0 }, game),
        server.post(`/games/${game.id}/rematch`, {}, game),
        tryRound(server, contest, 1),
      ])) assert.match(refusal(reply), /disk is nearly full/);
      assert.ok(await isHealthy(server));
      machine.set({ freeMebibytes: 256 });
      await startRound(server, contest, 1);
      await finalOf(server, contest);
    });
    assert.match(stderr, /255 MiB left, so new games are refused.*taken again/s);
  });

  it('holds CPUs until there is room', () => withFaults(LARGE, async (server, machine) => {
    const table = await create(server, { ...ONE_ROUND, seats: [cpu(), OPEN] });
    machine.set({ freeMebibytes: 0 });
    const seat = `/games/${table.id}/seats/1`;
    const reply = await server.request('PUT', seat, { body: cpu(), token: table.token });
    assert.equal(bodyOf(reply, 200).snapshot.seq, 0);
    machine.set({ freeMebibytes: 256 });
    await until('it is played', () => !inPlay(server));
  }));

  it('is three quarters full, if it is small, unless pruning has left room in the file', () =>
    withFaults({ diskMebibytes: 16, freeMebibytes: 4 }, async (server, machine) => {
      bodyOf(await server.post('/records', stalemate(3000)), 201);
      machine.set({ freeMebibytes: 3 });
      refusal(await server.post('/games', manualParchis()));
      await server.stop();
      const prune = ['prune', '--db', server.database.address, '--before', '2999-01-01', '--yes'];
      assert.equal((await run(prune)).code, 0);
      await server.start();
      bodyOf(await server.post('/records', stalemate(9000)), 201);
      await until('the file has grown', async () =>
        (await server.post('/games', manualParchis())).status === 503);
    }));
});
