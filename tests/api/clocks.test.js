import assert from 'node:assert/strict';
import { constants } from 'node:os';
import { describe, it } from 'node:test';
import { SQLITE_ONLY } from '../support/database.js';
import { assertVerified, withFaults } from '../support/faults.js';
import {
  HUMAN,
  LAST_TILE,
  OPEN,
  cpu,
  create,
  history,
  join,
  latest,
  manualParchis,
  play,
  resign,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until, withServer } from '../support/server.js';
import { follow } from '../support/stream.js';
import { gameOf } from '../support/tables.js';

const timed = (seconds, ...seats) => ({ ...manualParchis(), seats, turn_seconds: seconds });
const allowance = ({ at, deadline }) => deadline && (Date.parse(deadline) - Date.parse(at)) / 1000;
const stateAfter = (server, game, seq) => server.read(`/games/${game.id}/state?after=${seq}`);

describe('a clock', { concurrency: true }, () => {
  const server = suiteServer();

  it('runs from a second to a week', async () => {
    const game = await create(server, timed(604800, HUMAN, HUMAN));
    assert.deepEqual([game.turn_seconds, allowance(game.snapshot)], [604800, 604800]);
    for (const seconds of [0, 604801, 1.5, '60']) {
      const reply = await server.post('/games', timed(seconds, HUMAN, HUMAN));
      assert.equal(assertRefused(reply, 'invalid-request').pointer, '/turn_seconds');
    }
  });

  it('starts afresh for each action of a person, and not for a CPU', async () => {
    const game = await create(server, timed(600, HUMAN, cpu()));
    await play(server, game, 'roll-5', 'move-0');
    for (const snapshot of await history(server, game)) {
      assert.equal(allowance(snapshot), snapshot.turn === 0 ? 600 : null);
    }
  });

  it('starts when the last seat is claimed', async () => {
    const game = await create(server, timed(600, HUMAN, OPEN));
    const before = Date.now();
    await join(server, game);
    assert.ok(Date.parse((await latest(server, game)).deadline) >= before + 600_000);
  });

  it('gives no more time when another seat resigns, and stops with the game', async () => {
    const game = await create(server, timed(600, HUMAN, HUMAN, HUMAN));
    const deadlineAfter = async (seat) =>
      bodyOf(await resign(server, game, { seat }), 200).deadline;
    assert.equal(await deadlineAfter(2), game.snapshot.deadline);
    assert.equal(await deadlineAfter(1), null);
  });

  it('takes one action at each deadline, and none before', async () => {
    const game = await create(server, timed(1, HUMAN, HUMAN));
    await stateAfter(server, game, 1);
    const states = await history(server, game);
    for (const seq of [1, 2]) {
      const [before, { last, at }] = states.slice(seq - 1);
      assert.deepEqual([last.by, last.seat], ['clock', before.turn]);
      assert.ok(at >= before.deadline, `it acted at ${at}, before ${before.deadline}`);
    }
  });

  it('runs on after a crash, with nobody asking', () => withServer({}, async (own) => {
    const game = await create(own, { ...LAST_TILE, turn_seconds: 2 });
    await own.kill();
    await own.start();
    // Listing loads no game, so nothing but the stored deadline can have woken this one.
    const { snapshot } = await until('the clock ends the game', async () =>
      (await own.read('/games?status=finished')).games[0]);
    assert.deepEqual([snapshot.last.by, snapshot.winners], ['clock', [0]]);
    assert.ok(snapshot.at >= game.snapshot.deadline);
  }));
});

describe('an outage longer than the clock', { concurrency: true }, () => {
  const SECONDS = 3;
  const hasPassed = ({ deadline }) =>
    until('the deadline passes', () => Date.now() > Date.parse(deadline) + 500);

  // `fail` begins the outage, and gives the function that ends it. Whatever time the seat had left
  // at the start must be there at the end, and the clock must then run out when it says.
  async function assertGivenBack(server, fail) {
    const game = await create(server, { ...timed(SECONDS, HUMAN, HUMAN), timeouts: 1 });
    const mend = await fail(game);
    const left = Date.parse(game.snapshot.deadline) - Date.now();
    await hasPassed(game.snapshot);
    const mendedAt = Date.now();
    await mend();

    const stream = await follow(server, game, '?after=0');
    assert.equal((await stream.next()).event, 'seats');
    const { event, data } = await stream.next();
    assert.deepEqual([event, data.seq], ['deadline', 0]);
    assert.ok(Date.parse(data.deadline) >= mendedAt + left);
    assert.ok(Date.parse(data.deadline) <= Date.now() + SECONDS * 1000);
    for (const shown of [await latest(server, game), (await gameOf(server, game)).snapshot]) {
      assert.ok(shown.seq > 0 || shown.deadline >= data.deadline);
    }
    const [{ at, last }] = await stream.reach(1).finally(() => stream.close());
    assert.deepEqual([last.by, at >= data.deadline], ['clock', true]);
    assert.deepEqual((await history(server, game))[0], game.snapshot);
    await assertVerified(server);
  }

  for (const how of ['kill', 'stop']) {
    it(`is given back after a ${how}`, () => withServer({}, (server) =>
      assertGivenBack(server, async () => {
        await server[how]();
        return () => server.start();
      })));
  }

  it('is given back after a full disk', SQLITE_ONLY, () => withFaults({}, (server, machine) =>
    assertGivenBack(server, () => {
      machine.set({ writeErrno: constants.errno.ENOSPC });
      return () => machine.set({ writeErrno: 0 });
    })));

  it('is given back after a sync that hung', SQLITE_ONLY, () => withFaults({}, (server, machine) =>
    assertGivenBack(server, async () => {
      machine.set({ holdsSyncs: 1 });
      await until('a sync is held', () => machine.get('held'));
      const heldAt = Date.now();
      return async () => {
        await until('it is more than a slow disk', () => Date.now() > heldAt + 2600);
        machine.set({ holdsSyncs: 0 });
      };
    })));

  it('is given back after the whole process stood still', () => withFaults({}, (server, machine) =>
    assertGivenBack(server, () => {
      process.kill(machine.get('pid'), 'SIGSTOP');
      return () => process.kill(machine.get('pid'), 'SIGCONT');
    })));

  it('lets the seat on turn play, and leaves the next clock as usual', () =>
    withServer({}, async (server) => {
      const game = await create(server, { ...timed(SECONDS, HUMAN, HUMAN), timeouts: 1 });
      await server.stop();
      await hasPassed(game.snapshot);
      await server.start();
      const next = await play(server, game, 'roll-1');
      assert.deepEqual([next.seq, next.status, allowance(next)], [1, 'playing', SECONDS]);
    }));

  it('gives back no time that had been used before it', () => withServer({}, async (server) => {
    const game = await create(server, timed(600, HUMAN, HUMAN));
    const began = Date.parse(game.snapshot.at);
    await until('time has been used', () =>
      server.database.query(`SELECT at FROM pulses WHERE at > ${began + 2500}`).length);
    await server.kill();
    await server.start();
    const left = Date.parse((await latest(server, game)).deadline) - Date.now();
    assert.ok(left <= 598_500, `${left} ms are left`);
  }));
});
