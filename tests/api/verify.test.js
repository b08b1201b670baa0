import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { playedByCpus } from '../support/contests.js';
import {
  SQLITE_ONLY,
  countRows,
  newDatabase,
  newFolder,
  storedStates,
  unguardedCopy,
} from '../support/database.js';
import {
  HUMAN,
  LAST_TILE,
  cpu,
  create,
  manualParchis,
  play,
  playOn,
  range,
  resign,
} from '../support/games.js';
import { launch, run, verify } from '../support/program.js';
import { bodyOf, withServer } from '../support/server.js';
import { cancel, register } from '../support/tables.js';

const PARCHIS = { ruleset: 'parchis', seed: 'verify' };
const DOMINOES = { ruleset: 'dominoes', seed: 'verify', options: { rounds: 2 } };
const OPEN_SEATS = [HUMAN, { kind: 'open' }];
const RECORD = fileURLToPath(new URL('../data/records/parchis.json', import.meta.url));

function assertFails({ code, stdout, stderr }, ...words) {
  assert.deepEqual([code, stdout], [1, ''], stderr);
  for (const word of words) assert.ok(stderr.includes(word), `"${word}" is not in: ${stderr}`);
}

describe('verifying a database', () => {
  const database = newDatabase();
  const games = {};

  // One game of each kind that the server can store.
  before(() => withServer({ database }, async (server) => {
    const post = async (game, route, body) => {
      const reply = await server.post(`/games/${game.id}/${route}`, body, game);
      return bodyOf(reply, route === 'forks' ? 201 : 200);
    };
    const timed = await create(server, { ...PARCHIS, turn_seconds: 1 });
    const parchis = await create(server, PARCHIS);
    await playOn(server, parchis, 20);
    const dominoes = await create(server, { ...DOMINOES, seats: [cpu(), cpu()], private: true });
    const manual = await create(server, { ...manualParchis(), seats: [HUMAN, cpu()] });
    await play(server, manual, 'roll-2');
    const three = await create(server, { ...PARCHIS, seats: [HUMAN, HUMAN, HUMAN] });
    await post(three, 'resign', { seat: three.snapshot.turn });
    await create(server, { ...LAST_TILE, seats: OPEN_SEATS });
    const joined = await create(server, { ...DOMINOES, seats: OPEN_SEATS });
    await post(joined, 'join', { invite: joined.invite });
    await playOn(server, await post(parchis, 'forks', { seq: 7 }), 5);
    await post(dominoes, 'forks', { seq: dominoes.snapshot.seq });
    const record = await server.read(`/games/${parchis.id}/record`);
    await playOn(server, bodyOf(await server.post('/records', record), 201), 30);
    await server.read(`/games/${timed.id}/state?after=0`);
    await post(timed, 'resign', { seat: 0 });
    Object.assign(games, { parchis, dominoes, timed });
  }));

  const rowOf = (game) => `(SELECT number FROM games WHERE id = '${game.id}')`;

  function altered(sql) {
    const copy = unguardedCopy(database);
    copy.query(sql);
    return copy;
  }

  test('counts every game and state, and shows progress', async () => {
    const { code, stdout, stderr } = await verify(database);
    const states = countRows(database, 'states');
    assert.deepEqual([code, stdout], [0, `ok: 10 games, ${states} states\n`], stderr);
    assert.match(stderr, /^0 of 10 games\n/);
  });

  test('leaves the file as it was', SQLITE_ONLY, async () => {
    const bytes = readFileSync(database.address);
    assert.equal((await verify(database)).code, 0);
    assert.ok(readFileSync(database.address).equals(bytes));
  });

  test('--game checks that game alone', async () => {
    const copy = altered(`DELETE FROM states WHERE game = ${rowOf(games.dominoes)} AND seq = 3`);
    const { stdout } = await verify(copy, '--game', games.parchis.id);
    assert.equal(stdout, 'ok: 1 game, 21 states\n');
    assertFails(await verify(copy, '--game', games.dominoes.id), 'State 3 is missing');
    assertFails(await verify(copy, '--game', 'nothing'), 'no game "nothing"');
  });

  test('names every bad game, and goes on after a lost row', async () => {
    const copy = altered(`DELETE FROM states WHERE seq = 1;
      DELETE FROM heads WHERE game = ${rowOf(games.timed)}`);
    const bad = database.query(`SELECT id FROM games JOIN states ON game = number
      WHERE seq = 1`).map(({ id }) => id);
    const result = await verify(copy);
    assertFails(result, 'has lost its row');
    const named = [...result.stderr.matchAll(/game (\S+): /g)].map(([, id]) => id);
    assert.ok(bad.length > 4);
    assert.deepEqual(named.sort(), bad.sort());
  });

  // Changes the first snapshot of that game that `isChosen`.
  function testChange(what, name, isChosen, words, change) {
    test(`names a change to ${what}`, async () => {
      const game = games[name];
      const snapshot = storedStates(database, game.id).map((row) => row.snapshot).find(isChosen);
      change(snapshot);
      const copy = altered(`UPDATE states SET snapshot = '${JSON.stringify(snapshot)}'
        WHERE game = ${rowOf(game)} AND seq = ${snapshot.seq}`);
      assertFails(await verify(copy), game.id, `State ${snapshot.seq}`, words);
    });
  }

  const at = (seq) => (snapshot) => snapshot.seq === seq;
  const isDeal = ({ last }) => last?.action === 'deal';
  const isEnd = ({ status }) => status === 'finished';

  testChange('a die', 'parchis', at(1), 'at /last/events/0/die', ({ last }) => {
    last.events[0].die = (last.events[0].die % 6) + 1;
  });
  testChange('a piece', 'parchis', at(9), 'at /state/players/1/pieces/3', ({ state }) => {
    state.players[1].pieces[3] = 'stair-1';
  });
  testChange('the last state', 'parchis', at(20), 'at /state/players/0/pieces/3', ({ state }) => {
    state.players[0].pieces[3] = 'goal';
  });
  testChange('the roll-off', 'parchis', at(0), 'at /turn', (snapshot) => {
    snapshot.turn = 1 - snapshot.turn;
  });
  testChange('the first deal', 'dominoes', at(0), 'at /state/hands/0', ({ state }) => {
    state.hands.reverse();
  });
  testChange('a later deal', 'dominoes', isDeal, 'at /last/events/0/hands/0', ({ last }) => {
    last.events[0].hands.reverse();
  });
  testChange('the winner', 'dominoes', isEnd, 'at /winners/0', ({ winners }) => {
    winners[0] = 1 - winners[0];
  });
  testChange('who acted', 'parchis', at(1), 'at /last/by', ({ last }) => {
    last.by = 'cpu';
  });
  testChange('when the clock acted', 'timed', at(1), 'before its time', (snapshot) => {
    snapshot.at = '2020-01-01T00:00:00.000Z';
  });
  testChange('which members there are', 'parchis', at(4), 'at /state/extra', ({ state }) => {
    state.extra = 1;
  });
  testChange('a member that has always been there', 'parchis', at(4), 'at /state/sixes', (it) => {
    delete it.state.sixes;
  });

  for (const [sql, words] of [
    ["UPDATE states SET action = 'move-3' WHERE seq = 1 AND game", "State 1: Its row's action"],
    ['UPDATE states SET action = NULL WHERE seq = 1 AND game', "State 1: Its row's action"],
    ["UPDATE states SET action = 'roll' WHERE seq = 0 AND game", "State 0: Its row's action"],
    ["UPDATE states SET snapshot = '{' WHERE seq = 5 AND game", 'State 5: This is not'],
    ["UPDATE states SET snapshot = '[]' WHERE seq = 0 AND game", 'State 0'],
    [
      "UPDATE states SET snapshot = '{' WHERE seq = 20 AND game",
      'cannot be read. This is not UTF-8 JSON',
    ],
    ["UPDATE games SET setup = replace(setup, 'verify', 'other') WHERE number", 'a replay gives'],
    ['DELETE FROM states WHERE seq = 0 AND game', 'State 0 is missing'],
    ['DELETE FROM states WHERE seq = 10 AND game', 'State 10 is missing'],
    ['DELETE FROM states WHERE seq = 20 AND game', 'State 20 is missing'],
    ['DELETE FROM states WHERE game', 'State 0 is missing'],
    ['UPDATE heads SET seq = 21 WHERE game', 'State 21 is missing'],
    ['UPDATE heads SET seq = 19 WHERE game', 'row in heads'],
    ["UPDATE heads SET status = 'finished' WHERE game", 'row in heads'],
    ["UPDATE heads SET ruleset = 'dominoes' WHERE game", 'row in heads'],
    ['UPDATE heads SET private = 1 WHERE game', 'row in heads'],
    ['UPDATE heads SET due_at = 1 WHERE game', 'row in heads'],
    ['UPDATE heads SET updated_at = 1 WHERE game', 'row in heads'],
    ['UPDATE heads SET awaits = NULL WHERE game', 'row in heads'],
    ['UPDATE heads SET open = 1 WHERE game', 'row in heads'],
    ["UPDATE heads SET pairing = 'x' WHERE game", 'row in heads'],
    ['DELETE FROM parties WHERE game', 'rows in parties'],
    ["UPDATE parties SET status = 'finished' WHERE game", 'rows in parties'],
    ['UPDATE parties SET seated = 0 WHERE game', 'rows in parties'],
    ["UPDATE parties SET ruleset = 'ludo' WHERE game", 'rows in parties'],
    ["INSERT INTO parties SELECT game, 'x', status, 1, '', 0 FROM parties WHERE game", 'parties'],
    ['UPDATE parties SET challenger = 1 WHERE game', 'parties'],
    ['DELETE FROM holders WHERE game', 'row 0 in holders'],
    ['UPDATE holders SET nth = 1 WHERE game', 'row 0 in holders'],
    ["UPDATE holders SET seat = 0, deed = 'x' WHERE game", 'row 0 in holders'],
  ]) {
    test(`names the game after ${sql} = it`, async () => {
      const copy = altered(`${sql} = ${rowOf(games.parchis)}`);
      assertFails(await verify(copy), games.parchis.id, words);
    });
  }

  for (const rows of ['games WHERE number', 'heads WHERE game']) {
    test(`notices a lost row of ${rows} = it`, async () => {
      const copy = altered(`DELETE FROM ${rows} = ${rowOf(games.parchis)}`);
      assertFails(await verify(copy), `has lost its row in the table ${rows.split(' ')[0]}`);
    });
  }

  test('a missing database is an error, and is not created', SQLITE_ONLY, async () => {
    const missing = newDatabase();
    assertFails(await verify(missing), missing.address);
    assert.ok(!existsSync(missing.address));
  });
});

test('verify names a player whose name is not kept unique', () => withServer({}, async (server) => {
  await Promise.all(range(300).map(() => register(server)));
  const [{ id }] = server.database.query('SELECT max(id) AS id FROM players');
  server.database.query(`UPDATE names SET name = 'Another' WHERE player = '${id}'`);
  assertFails(await verify(server.database), id, 'name_key');
}));

test('verify names an account whose rows do not fit', () => withServer({}, async (server) => {
  await register(server);
  for (const [sql, words] of [
    ['DELETE FROM accounts', 'lost its row in accounts'],
    ['DELETE FROM tokens', 'first token'],
    ['UPDATE tokens SET revoked = 1', 'must have a token'],
    ['DELETE FROM names', 'must have a name'],
    ['UPDATE accounts SET erased = 1; UPDATE tokens SET revoked = 1', 'must have a name'],
  ]) {
    const copy = unguardedCopy(server.database);
    copy.query(sql);
    assertFails(await verify(copy), words);
  }
}));

test('verify goes on from one kind of check to the next', () => withServer({}, async (server) => {
  const [{ id }, game] = [await register(server), await create(server, PARCHIS)];
  await playedByCpus(server, { games: 2 });
  const copy = unguardedCopy(server.database);
  copy.query(`UPDATE names SET name = 'Another' WHERE player = '${id}';
    DELETE FROM states WHERE game = (SELECT number FROM games WHERE id = '${game.id}');
    UPDATE results SET ranks = 'x'`);
  assertFails(await verify(copy), id, game.id, 'row in results is damaged', 'makes no sense');
}));

test('verify runs beside tables that fill, end and are cancelled', () =>
  withServer({ flags: { 'create-rate': 0 } }, async (server) => {
    let isVerifying = true;
    const hosts = range(8).map(async (i) => {
      while (isVerifying) {
        const game = await create(server, { ...PARCHIS, seats: OPEN_SEATS });
        if (i) await cancel(server, game, game);
        else await server.post(`/games/${game.id}/join`, { invite: game.invite });
        await resign(server, game);
      }
    });
    const results = [];
    while (results.length < 8) results.push(await verify(server.database));
    isVerifying = false;
    await Promise.all(hosts);
    for (const { code, stderr } of results) assert.equal(code, 0, stderr);
  }));

test('verify runs beside a busy server', () => withServer({}, async (server) => {
  let isVerifying = true;
  const players = range(4).map(async (i) => {
    const game = await create(server, { ...PARCHIS, seed: `busy-${i}`, seats: [HUMAN, cpu()] });
    for (let seq = 1; isVerifying && seq < 1000; seq++) await playOn(server, game, seq);
  });
  const results = new Set();
  try {
    for (let i = 0; i < 20 && results.size < 5; i++) {
      const { code, stdout, stderr } = await verify(server.database);
      assert.equal(code, 0, stderr);
      results.add(stdout);
    }
  } finally {
    isVerifying = false;
    await Promise.all(players);
  }
  assert.ok(results.size > 1, 'the games grew meanwhile');
}));

describe('verifying a record', () => {
  const text = readFileSync(RECORD, 'utf8');
  const OK = 'ok: 1 record, 10 states, finished\n';
  function verifyText(content) {
    const path = join(newFolder(), 'game.json');
    writeFileSync(path, content);
    return run(['verify', path]);
  }

  test('reads a file, one saved on Windows, or standard input', async () => {
    const piped = launch(['verify', '-']);
    piped.child.stdin.end(text);
    const windows = verifyText(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
    const results = await Promise.all([run(['verify', RECORD]), windows, piped.ended]);
    for (const { code, stdout } of results) assert.deepEqual([code, stdout], [0, OK]);
  });

  test('names the file and the fault', async () => {
    assertFails(await verifyText(text.replace('move-0', 'move-3')), 'game.json at /steps/1/action');
    assertFails(await verifyText(text.slice(0, 20)), 'game.json', 'line 1');
    assertFails(await verifyText(text.padEnd((1 << 20) + 1)), '1 MiB');
    assertFails(await verifyText('[]'), 'not a record');
    assertFails(await verifyText('SQLite format 3\0'), '--db');
    assertFails(await run(['verify', join(newFolder(), 'lost.json')]), 'lost.json', 'No such file');
    assertFails(await run(['verify', newFolder()]), 'directory');
  });

  test('names every bad record, up to one that has no end', async () => {
    const [illegal, notJson] = [text.replace('move-0', 'move-3'), text.replace(':', '')];
    const huge = text.replace('{', '{'.padEnd(1 << 20));
    const records = [illegal, text, notJson, huge, text, illegal, '{', illegal];
    const result = await verifyText(records.join(''));
    assertFails(result, '1 MiB');
    assert.deepEqual(result.stderr.match(/(?<=record )\d(?= of)/g), ['1', '3', '4', '6', '7']);
  });

  test('does not pass for the game that --game names', async () => {
    const { code, stdout, stderr } = await run(['verify', '--game', 'any', RECORD]);
    assert.deepEqual([code, stdout], [2, '']);
    assert.match(stderr, /--game/);
  });
});
