import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { commitmentOf, dieOf } from '../support/chance.js';
import { countRows, storedStates } from '../support/database.js';
import {
  OPEN,
  HUMAN,
  LAST_TILE,
  cpu,
  create,
  held,
  history,
  latest,
  play,
  playOn,
  player,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';

const PARCHIS = { ruleset: 'parchis', seed: 'forks' };

describe('forks', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const ask = (game, body, options) => server.post(`/games/${game.id}/forks`, body, options);
  const fork = async (...request) => bodyOf(await ask(...request), 201);

  const nearlyWon = [player('yellow', 'track-60', 'stair-3', 'goal', 'goal'), player('red')];
  for (const request of [
    { ...PARCHIS, position: { players: nearlyWon, turn: 0 } },
    { ruleset: 'dominoes', seed: 'forks', options: { rounds: 2 } },
  ]) {
    test(`every state of ${request.ruleset} can be a state 0, the last too`, async () => {
      const game = await create(server, request);
      await playOn(server, game);
      const rows = storedStates(server.database, game.id);
      for (const { seq, snapshot: original } of rows) {
        const { origin, parent, options, snapshot } = await fork(game, { seq });
        assert.deepEqual([origin, parent, options], ['fork', { game: game.id, seq }, game.options]);
        assert.deepEqual(snapshot, {
          ...original,
          game: snapshot.game,
          at: snapshot.at,
          seq: 0,
          last: null,
          actions: original.actions.map((action) => ({ ...action, seq: 0 })),
        });
      }
      assert.deepEqual(storedStates(server.database, game.id), rows);
    });
  }

  test('playing a fork leaves the original as it was', async () => {
    const game = await create(server, PARCHIS);
    await playOn(server, game, 6);
    const before = await history(server, game);
    const copy = await fork(game, { seq: 3 });
    assert.equal((await playOn(server, copy, 10)).seq, 10);
    assert.deepEqual(await history(server, game), before);
    const roll = await server.post(`/games/${game.id}/actions`, { id: 'roll' }, copy);
    assertRefused(roll, 'wrong-token');
  });

  test('each fork has a secret seed of its own, which rolls its dice', async () => {
    const game = await create(server, PARCHIS);
    const forks = [await fork(game, { seq: 0 }), await fork(game, { seq: 0 })];
    assert.equal(new Set([game, ...forks].map(({ commitment }) => commitment)).size, 3);
    const [copy] = forks;
    assert.equal(copy.seed, null);
    const { last } = await play(server, copy, 'roll');
    bodyOf(await server.post(`/games/${copy.id}/resign`, { seat: 0 }, copy), 200);
    const { seed } = await server.read(`/games/${copy.id}`);
    assert.equal(commitmentOf(seed), copy.commitment);
    assert.equal(last.events[0].die, dieOf(seed, 1));
  });

  test('a chosen seed is public, and counts states from the fork', async () => {
    const game = await create(server, PARCHIS);
    await playOn(server, game, 20);
    const { seq } = (await history(server, game)).findLast(({ state }) => state.phase === 'roll');
    const copy = await fork(game, { seq, seed: 'chosen' });
    assert.equal(copy.seed, 'chosen');
    assert.equal((await play(server, copy, 'roll')).last.events[0].die, dieOf('chosen', 1));
  });

  test('seats are copied, and whoever forks holds those of people', async () => {
    const seats = [{ kind: 'human', name: 'North' }, OPEN, cpu('greedy')];
    const game = await create(server, { ...PARCHIS, seats });
    assertRefused(await ask(game, { seq: 0 }), 'waiting-for-players');
    const joining = { invite: game.invite, name: 'Guest' };
    bodyOf(await server.post(`/games/${game.id}/join`, joining), 200);
    const token = 'a'.repeat(32);
    const copy = await fork(game, { seq: 0 }, { token });
    assert.deepEqual([copy.token, copy.you], [token, [0, 1]]);
    assert.deepEqual(copy.seats, [
      held({ kind: 'human', name: 'North' }),
      held({ kind: 'human', name: 'Guest' }),
      { kind: 'cpu', name: null, level: 'greedy' },
    ]);
  });

  test('CPUs can take over', async () => {
    const game = await create(server, LAST_TILE);
    const { snapshot } = await fork(game, { seq: 0, seats: [cpu(), HUMAN] });
    assert.deepEqual([snapshot.last.by, snapshot.winners], ['cpu', [0]]);
    assert.equal((await latest(server, game)).seq, 0);
  });

  test('a fork with an open seat keeps its state until the guest comes', async () => {
    const game = await create(server, PARCHIS);
    const { seq, state } = await playOn(server, game, 5);
    const copy = await fork(game, { seq, seats: [HUMAN, OPEN] });
    assert.deepEqual([copy.status, copy.snapshot], ['waiting', null]);
    await server.stop();
    await server.start();
    bodyOf(await server.post(`/games/${copy.id}/join`, { invite: copy.invite }), 200);
    assert.deepEqual((await latest(server, copy)).state, state);
  });

  test('a resigned game can be played on from where it stopped', async () => {
    const game = await create(server, LAST_TILE);
    bodyOf(await server.post(`/games/${game.id}/resign`, { seat: 0 }, game), 200);
    const copy = await fork(game, { seq: 1 });
    assert.deepEqual((await play(server, copy, '6-5-head')).winners, [0]);
  });

  test('only its players fork a private game, privately unless they say otherwise', async () => {
    const game = await create(server, { ...PARCHIS, private: true });
    assertRefused(await ask(game, { seq: 0 }), 'not-found');
    assertRefused(await ask(game, { seq: 0 }, { token: 'b'.repeat(32) }), 'not-found');
    for (const [wish, status] of [[undefined, 404], [null, 404], [true, 404], [false, 200]]) {
      const copy = await fork(game, { seq: 0, private: wish }, game);
      assert.equal((await server.get(`/games/${copy.id}`)).status, status);
    }
  });

  test('a bad request is pointed at, and stores nothing', async () => {
    const game = await create(server, PARCHIS);
    const games = countRows(server.database, 'games');
    for (const [body, pointer] of [
      [{}, '/seq'],
      [{ seq: 1 }, '/seq'],
      [{ seq: -1 }, '/seq'],
      [{ seq: '0' }, '/seq'],
      [{ seq: 0, options: {} }, '/options'],
      [{ seq: 0, position: {} }, '/position'],
      [{ seq: 0, seed: '' }, '/seed'],
      [{ seq: 0, private: 'yes' }, '/private'],
      [{ seq: 0, seats: [HUMAN, HUMAN, HUMAN] }, '/seats'],
      [{ seq: 0, seats: [HUMAN, cpu('heaviest')] }, '/seats/1/level'],
      [[], undefined],
    ]) {
      assert.equal(assertRefused(await ask(game, body), 'invalid-request').pointer, pointer);
    }
    assert.equal(countRows(server.database, 'games'), games);
  });
});
