// How states are stored, and read back by a server that has not seen them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { storedStates, unguardedCopy } from '../support/database.js';
import {
  act,
  create,
  history,
  HUMAN,
  latest,
  manualParchis,
  play,
  playOn,
  resign,
} from '../support/games.js';
import { assertRefused, bodyOf, withServer } from '../support/server.js';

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

// Every reply about a finished game that could lean on what the server holds of its last state.
async function repliesAbout(server, game) {
  const path = `/games/${game.id}`;
  const { seq } = await latest(server, game);
  const paths = ['', '/state?format=text', '/actions', `/states/${seq}/analysis`, '/record'];
  const replies = [await server.get('/games?status=finished')];
  for (const rest of paths) replies.push(await server.get(path + rest));
  for (const reply of replies) assert.equal(reply.status, 200, reply.text);
  replies.push(await act(server, game, { id: 'roll' }), await resign(server, game, { seat: 0 }));
  const fork = bodyOf(await server.post(`${path}/forks`, { seq, private: true }), 201);
  return [...replies.map(({ text }) => text), fork.options, fork.snapshot.state];
}

const resignAtOnce = (server, game) => resign(server, game, { seat: 0 });

for (const [how, request, finish] of [
  ['played out', { ruleset: 'dominoes', options: { variant: 'draw', rounds: 2 } }, playOn],
  ['resigned', { ruleset: 'parchis', options: { colors: ['green', 'blue'] } }, resignAtOnce],
]) {
  test(`a game ${how} is the same after a restart`, () => withServer({}, async (server) => {
    const game = await create(server, { ...request, seats: [HUMAN, HUMAN], seed: 'a' });
    await finish(server, game);
    const before = await repliesAbout(server, game);
    await server.stop();
    await server.start();
    assert.deepEqual(await repliesAbout(server, game), before);
  }));
}

test('a state that the rules refuse can be read, and an earlier one forked', async () => {
  let game, database;
  await withServer({}, async (server) => {
    game = await create(server, manualParchis());
    await play(server, game, 'roll-1');
    ({ database } = server);
  });
  database = unguardedCopy(database);
  database.query("UPDATE states SET snapshot = replace(snapshot, 'home', 'moon') WHERE seq = 1");
  await withServer({ database }, async (server) => {
    const path = `/games/${game.id}`;
    const { status } = await fetch(`${server.url}${path}/state`);
    assert.equal(status, 200);
    const { detail } = assertRefused(await act(server, game, { id: 'roll-1' }), 'game-over');
    assert.match(detail, /Fork an earlier one/);
    assertRefused(await server.get(`${path}/states/1/analysis`), 'not-found');
    const fork = bodyOf(await server.post(`${path}/forks`, { seq: 0 }), 201);
    assert.equal((await play(server, fork, 'roll-1')).seq, 1);
  });
});
