// How states are stored, and read back by a server that has not seen them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { storedStates, unguardedCopy } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import {
  act,
  cpu,
  create,
  HIDDEN_TABLES,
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

test('a state of any dominoes takes under 1.25 KiB, besides its list of rounds', async () => {
  await withServer({}, async (server) => {
    const nines = { set: 9, capicua: 25, pass_bonus: 25 };
    for (const { variant, seatCount, rules } of [
      ...HIDDEN_TABLES,
      { variant: 'partners', seatCount: 4, rules: nines },
    ]) {
      const [options, seats] = [{ variant, rounds: 8, ...rules }, Array(seatCount).fill(cpu())];
      await create(server, { ruleset: 'dominoes', options, seats, seed: 'sizes' });
    }
    const [{ n, most }] = server.database.query(`SELECT count(*) AS n, max(length(snapshot)) AS most
      FROM states WHERE snapshot LIKE '%"plays":%' AND snapshot NOT LIKE '%"rounds":[{%'`);
    assert.ok(n > 1000 && most < 1280, `the longest of ${n} has ${most} bytes`);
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
    assert.deepEqual((await server.read(`${path}/review`)).states, []);
    const fork = bodyOf(await server.post(`${path}/forks`, { seq: 0 }), 201);
    assert.equal((await play(server, fork, 'roll-1')).seq, 1);
  });
});

// A copy of a database of one game, with the text of each row passed through `rewrite`.
function rewritten(original, rewrite) {
  const copy = unguardedCopy(original);
  copy.query(original.query('SELECT seq, snapshot FROM states').map(({ seq, snapshot }) => (
    `UPDATE states SET snapshot = '${rewrite(snapshot)}' WHERE seq = ${seq};`)).join(''));
  return copy;
}

// Asks about a game that is under way, before its rows are rewritten and after.
async function withRewritten(request, rewrite, use) {
  let game, original, replies;
  const ask = async (server) => [
    await history(server, game),
    await history(server, { id: game.id }),
    await server.read(`/games/${game.id}/actions`, game),
    bodyOf(await act(server, game, game.snapshot.actions[0]), 200),
    assertRefused(await act(server, game, { id: 'nothing' }), 'illegal-action'),
  ];
  await withServer({}, async (server) => {
    game = await create(server, { ...request, seats: [HUMAN, cpu()], seed: 'a' });
    await playOn(server, game, 45);
    [original, replies] = [server.database, await ask(server)];
  });
  const database = rewritten(original, rewrite);
  await withServer({ database }, async (server) => use(await ask(server), replies, server, game));
}

const isObject = (value) => value?.constructor === Object;
const mapObjects = (change) => (row) => JSON.stringify(
  JSON.parse(row, (_, value) => (isObject(value) ? change(value) : value)),
);
const reversed = mapObjects((object) => Object.fromEntries(Object.entries(object).reverse()));
const HIDDEN = { ruleset: 'dominoes', options: { variant: 'draw', rounds: 5 } };

for (const request of [{ ruleset: 'parchis' }, { ruleset: 'dominoes' }, HIDDEN]) {
  test(`the order and spacing of a row are no part of it, in ${JSON.stringify(request)}`, () => {
    const rewrite = (row) => reversed(row).replaceAll('":', '" : ');
    return withRewritten(request, rewrite, async (replies, before, server, game) => {
      assert.deepEqual(replies, before);
      await playOn(server, game, 60);
      await assertVerified(server);
    });
  });
}

test('a member that nobody has permitted is secret while hands are hidden', async () => {
  let game, original, last;
  const addNovelty = mapObjects((object) => ({ ...object, novelty: 'secret' }));
  // The rules would refuse a latest state that had one, and the game would then offer no actions.
  const rewrite = (row) => {
    const novel = JSON.parse(addNovelty(row));
    return JSON.stringify(novel.seq === last.seq ? { ...novel, state: last.state } : novel);
  };
  await withServer({}, async (server) => {
    game = await create(server, { ...HIDDEN, seed: 'a' });
    await playOn(server, game, 45);
    original = server.database;
    last = storedStates(original, game.id).at(-1).snapshot;
  });
  await withServer({ database: rewritten(original, rewrite) }, async (server) => {
    // Not through `server.get`, which would find the member missing from openapi.yaml.
    const headers = { authorization: `Bearer ${game.token}` };
    const read = async (rest) => (
      await fetch(`${server.url}/games/${game.id}${rest}`, { headers })).text();
    for (const rest of ['', '/state', '/actions', '/states', '/states/30/actions']) {
      const values = [...(await read(rest)).matchAll(/"novelty":([^,}]*)/g)].map(([, it]) => it);
      assert.deepEqual([...new Set(values)], ['null'], rest);
    }
  });
});
