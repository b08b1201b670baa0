// How a tournament's rounds are stored.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { storedStates } from '../support/database.js';
import { create, history, latest, playOn } from '../support/games.js';
import { withServer } from '../support/server.js';

test('each list of rounds is stored once, across restarts, and always shown whole', async () => {
  await withServer({}, async (server) => {
    const game = await create(server, { ruleset: 'dominoes', seed: 'a', options: { rounds: 3 } });
    for (const seq of [40, 41, 70, Infinity]) {
      const { steps, ...reached } = await playOn(server, game, seq);
      await server.stop();
      await server.start();
      assert.deepEqual(await latest(server, game), reached);
    }
    const states = await history(server, game);
    assert.ok(states.every(({ state }) => Array.isArray(state.rounds)));
    assert.deepEqual(storedStates(server.database, game.id).map((row) => row.snapshot), states);
    const whole = 'SELECT seq FROM states WHERE snapshot LIKE \'%"rounds":[{%\'';
    assert.equal(server.database.query(whole).length, 3);
  });
});
