import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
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

  for (const [when, isOverdue] of [['ahead', false], ['that passed meanwhile', true]]) {
    it(`keeps a deadline ${when} across a crash`, () => withServer({}, async (own) => {
      const game = await create(own, { ...LAST_TILE, turn_seconds: 2 });
      const { deadline } = game.snapshot;
      await own.kill();
      if (isOverdue) await until('the deadline passes', () => Date.now() > Date.parse(deadline));
      await own.start();
      // Listing loads no game, so nothing but the stored deadline can have woken this one.
      const { snapshot } = await until('the clock ends the game', async () =>
        (await own.read('/games?status=finished')).games[0]);
      assert.deepEqual([snapshot.last.by, snapshot.winners], ['clock', [0]]);
      assert.ok(snapshot.at >= deadline);
    }));
  }
});
