import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { countRows, storedStates } from '../support/database.js';
import { act, create, history, manualParchis, playOn, range } from '../support/games.js';
import { bodyOf, unlessCut, until, withServer } from '../support/server.js';

// Plays in eight games at once, and calls `interrupt` in the thick of it. Gives each game with the
// snapshots that were acknowledged and the action that was not.
async function playUntil(server, interrupt) {
  const games = await Promise.all(range(8).map(() => create(server, manualParchis())));
  const tables = games.map((game) => ({ game, acknowledged: [game.snapshot] }));
  const playing = Promise.all(tables.map(async (table) => {
    for (;;) {
      table.pending = table.acknowledged.at(-1).actions[0];
      const reply = await unlessCut(act(server, table.game, table.pending));
      if (!reply || reply.status === 503) return;
      delete bodyOf(reply, 200).steps;
      table.acknowledged.push(reply.body);
    }
  }));
  const underWay = () => tables.every(({ acknowledged }) => acknowledged.length > 10);
  await Promise.race([playing, until('every game is under way', underWay)]);
  await interrupt();
  await playing;
  return tables;
}

describe('the store', () => {
  it('has a row of JSON for each state, with its action', () => withServer({}, async (server) => {
    const game = await create(server, { ruleset: 'dominoes' });
    await playOn(server, game, 5);
    const expected = (await history(server, game))
      .map((snapshot) => ({ seq: snapshot.seq, action: snapshot.last?.action ?? null, snapshot }));
    assert.deepEqual(storedStates(server.database, game.id), expected);
    assert.equal(countRows(server.database, 'states'), 6);
  }));

  it('keeps games and their tokens across a restart', () => withServer({}, async (server) => {
    const game = await create(server, { ruleset: 'parchis' });
    await playOn(server, game, 5);
    const before = await server.read('/games', { token: game.token });
    await server.stop();
    await server.start();
    assert.deepEqual(await server.read('/games', { token: game.token }), before);
    assert.equal((await playOn(server, game, 6)).seq, 6);
  }));

  it('loses no acknowledged move to kill -9', () => withServer({}, async (server) => {
    const tables = await playUntil(server, () => server.kill());
    await server.start();
    for (const { game, acknowledged, pending } of tables) {
      assert.equal(bodyOf(await act(server, game, pending), 200).seq, acknowledged.length);
      assert.deepEqual((await history(server, game)).slice(0, -1), acknowledged);
    }
  }));

  for (const signal of ['SIGTERM', 'SIGINT']) {
    it(`answers every stored move on ${signal}`, () => withServer({}, async (server) => {
      const tables = await playUntil(server, () => server.stop(signal));
      await server.start();
      for (const { game, acknowledged } of tables) {
        assert.deepEqual(await history(server, game), acknowledged);
      }
    }));
  }

  it('answers a request half sent at SIGTERM', () => withServer({}, async (server) => {
    const headers = { expect: '100-continue' };
    const { request, reply } = server.begin('POST', '/games', { headers });
    await once(request, 'continue');
    const stopped = server.stop();
    request.end('{"ruleset":"parchis"}');
    const [{ status }] = await Promise.all([reply, stopped]);
    const stored = countRows(server.database, 'games');
    assert.deepEqual([status, stored], stored ? [201, 1] : [503, 0]);
  }));
});
