// A position is either refused or playable. One that was stored before it was refused does no harm.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { newDatabase, unguardedCopy } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { HUMAN, cpu, create, history, play, playOn, range, resign } from '../support/games.js';
import { run, verify } from '../support/program.js';
import { assertRefused, bodyOf, suiteServer, until, withServer } from '../support/server.js';

const bodyIn = (name) =>
  JSON.parse(readFileSync(new URL(`../fuzz/positions/${name}.json`, import.meta.url)));

// By its plays, one seat laid all 37 tiles.
const FALSE_PLAYS = bodyIn('too-many-plays');
// Seat 0 holds 21 tiles, and must draw another.
const FULL_HAND = bodyIn('hand-outgrows-its-limit');

describe('a position', () => {
  const server = suiteServer();

  it('with false plays is refused, in a record too', async () => {
    const refused = async (path, body) =>
      assertRefused(await server.post(path, body), 'invalid-request').pointer;
    assert.equal(await refused('/games', FALSE_PLAYS), '/position/plays');
    const { position: start, ...setup } = FALSE_PLAYS;
    const record = { format: 'tapete-record', version: 1, ...setup, start, steps: [] };
    assert.equal(await refused('/records', record), '/start/plays');
  });

  it('with a full hand draws on, and is analysed, forked, reviewed and verified', async () => {
    const game = await create(server, FULL_HAND);
    const path = `/games/${game.id}`;
    assert.deepEqual((await play(server, game, 'draw')).state.tile_counts, [22, 1]);
    assert.equal((await server.read(`${path}/states/1/analysis`, game)).actions.length, 2);
    assert.equal((await playOn(server, game)).status, 'finished');
    bodyOf(await server.post(`${path}/forks`, { seq: 1 }), 201);
    assert.equal((await server.read(`${path}/review`)).seats[0].decisions, 1);
    await assertVerified(server);
  });
});

describe('stored games with false plays', () => {
  const { plays, ...position } = FALSE_PLAYS.position;
  let database, unplayed, due, finished;

  before(async () => {
    const original = newDatabase();
    await withServer({ database: original }, async (server) => {
      const begin = (seats) => create(server, { ...FALSE_PLAYS, position, seats });
      unplayed = await begin(FALSE_PLAYS.seats);
      due = await begin([HUMAN, ...range(3).map(() => cpu('expert'))]);
      finished = await begin(FALSE_PLAYS.seats);
      await play(server, finished, '7-4-tail');
      bodyOf(await resign(server, finished, { seat: 0 }), 200);
    });
    database = unguardedCopy(original);
    database.query(`
      UPDATE states SET snapshot = replace(snapshot, '"lacks"', '"plays":"${plays}","lacks"');
      UPDATE games SET setup = replace(setup, '"human"', '"cpu","level":"expert"')
        WHERE id = '${due.id}';
      UPDATE heads SET due_at = 1 WHERE game = (SELECT number FROM games WHERE id = '${due.id}')`);
  });

  it('are not played, even with an expert due', () => withServer({ database }, async (server) => {
    await until('none is due', () => !database.query('SELECT 1 FROM heads WHERE due_at > 0')[0]);
    assert.equal((await history(server, due)).length, 1);
  }));

  it('are read and exported, but not judged or copied', () =>
    withServer({ database }, async (server) => {
      for (const game of [unplayed, finished]) {
        const path = `/games/${game.id}`;
        assert.equal((await history(server, game))[0].state.plays, plays);
        assert.match(await server.read(`${path}/states/0?format=text`, game), /\[9\|4]/);
        assertRefused(await server.get(`${path}/states/0/analysis`, game), 'not-found');
        assertRefused(await server.get(`${path}/review`, game), 'not-found');
      }
      const fork = await server.post(`/games/${finished.id}/forks`, { seq: 0 });
      assertRefused(fork, 'invalid-request');
      const { code, stdout } = await run(['export', '--db', database.address]);
      assert.deepEqual([code, JSON.parse(stdout).start.plays], [0, plays]);
    }));

  it('are all named by verify', async () => {
    const { code, stderr } = await verify(database);
    assert.equal(code, 1);
    for (const { id } of [unplayed, due, finished])
      assert.match(stderr, new RegExp(`game ${id}: State 0 at /position/plays`));
  });
});
