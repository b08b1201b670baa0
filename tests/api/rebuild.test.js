// `tapete rebuild` mends whatever `verify` finds wrong in a derived table, and changes no fact.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import {
  ONE_ROUND,
  concede,
  contestOf,
  finalOf,
  ratingAfter,
  startRound,
  withEntrants,
} from '../support/contests.js';
import { SQLITE_ONLY, newDatabase, unguardedCopy } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { HUMAN, OPEN, cpu, create, playOn } from '../support/games.js';
import { run, verify } from '../support/program.js';
import { assertRefused, bodyOf, until, withServer } from '../support/server.js';
import { pair, stranger } from '../support/tables.js';

const rebuild = ({ address }) => run(['rebuild', '--db', address]);

// A head's version starts again, and a waiting table that has lost its head has lost its time.
const SOUND = [
  `SELECT game, ruleset, private, seq, status, CASE WHEN seq >= 0 THEN updated_at END AS at, due_at,
    awaits, open, pairing, contest FROM heads ORDER BY game`,
  'SELECT * FROM parties ORDER BY game, account',
  'SELECT player, pool, bot, mu / 1000 AS mu, games, wins FROM ratings ORDER BY player',
  'SELECT * FROM meetings ORDER BY contest',
  'SELECT * FROM keyed_states ORDER BY game, seq',
  'SELECT * FROM reseeds',
  'SELECT * FROM name_keys ORDER BY player, key',
];
const rowsOf = (database) => SOUND.map((sql) => database.query(sql));

describe('a rebuild', () => {
  const database = newDatabase();
  let game, contest, loser, rows, count;

  before(async () => {
    await withServer({ database }, async (server) => {
      const seats = [HUMAN, cpu('greedy')];
      game = await create(server, { ruleset: 'parchis', seats, turn_seconds: 3600 });
      await playOn(server, game, 6);
      await create(server, { ruleset: 'ludo', seats: [HUMAN, OPEN], private: true });
      for (const request of [ONE_ROUND, { ruleset: 'ludo' }]) {
        bodyOf(await pair(server, request, stranger()), 201);
      }
      ({ contest, players: [loser] } = await withEntrants(server, { games: 2, rated: true }, 2));
      await startRound(server, contest, 1);
      await concede(server, contest, loser);
      await ratingAfter(server, loser, 'dominoes-open', 1);
      await until('both games have begun', () =>
        database.query('SELECT begun FROM meetings')[0].begun === 2);
    });
    rows = rowsOf(database);
    count = rows[0].length;
  });

  function damaged(sql) {
    const copy = unguardedCopy(database);
    copy.query(sql);
    return copy;
  }

  for (const [sql, options] of [
    ['DELETE FROM heads; DELETE FROM parties; DELETE FROM ratings'],
    [`UPDATE heads SET seq = -1, status = 'x', ruleset = 'x', private = 1 - private, due_at = 1,
      awaits = 'x', open = 1, contest = 'x'`],
    [`CREATE TEMP TABLE was AS SELECT game, pairing FROM heads WHERE pairing IS NOT NULL;
      UPDATE heads SET pairing = NULL;
      UPDATE heads SET pairing = (SELECT pairing FROM was WHERE was.game <> heads.game)
      WHERE game IN (SELECT game FROM was)`],
    [`UPDATE parties SET ruleset = 'x', challenger = 1;
      INSERT INTO parties VALUES (1, 'x', 'playing', 1, 'ludo', NULL);
      INSERT INTO heads (game, ruleset, private, seq, status, updated_at)
      VALUES (1, 'ludo', 0, 0, 'playing', 1)`],
    ["UPDATE ratings SET mu = 0, bot = 1, pool = 'parchis'"],
    ['UPDATE name_keys SET until = 1'],
    ['DELETE FROM state_keys; UPDATE new_keys SET nth = nth + 1', SQLITE_ONLY],
  ]) {
    it(`mends ${sql.split('\n')[0]}`, options, async () => {
      const copy = damaged(sql);
      assert.equal((await verify(copy)).code, 1);
      const { code, stdout, stderr } = await rebuild(copy);
      assert.deepEqual([code, stdout], [0, `rebuilt ${count} games\n`], stderr);
      assert.deepEqual(rowsOf(copy), rows);
      await assertVerified({ database: copy });
    });
  }

  it('lets a game and a contest go on', async () => {
    const copy = damaged('DELETE FROM heads');
    await withServer({ database: copy }, async (server) => {
      const { detail } = assertRefused(await server.get(`/games/${game.id}`), 'unavailable');
      assert.match(detail, /`tapete rebuild`/);
      const { code, stderr } = await rebuild(copy);
      assert.deepEqual([code, /in use|Stop them all/.test(stderr)], [1, true], stderr);
    });
    assert.equal((await rebuild(copy)).code, 0);
    await withServer({ database: copy }, async (server) => {
      await playOn(server, game, 12);
      assert.equal((await contestOf(server, contest)).standings[0].wins, 1);
      await concede(server, contest, loser);
      assert.equal((await finalOf(server, contest)).standings[0].wins, 2);
      await assertVerified(server);
    });
  });

  it('never hides the loss of a move, and mends the other games', async () => {
    const { seq } = rows[0][0];
    const copy = damaged(`DELETE FROM states WHERE game = ${rows[0][0].game} AND seq = ${seq};
      UPDATE parties SET seated = 1 - seated WHERE game <> ${rows[0][0].game}`);
    const { code, stdout, stderr } = await rebuild(copy);
    assert.deepEqual([code, stdout], [1, `rebuilt ${count - 1} games\n`]);
    assert.ok(stderr.includes(`${game.id} cannot be read. State ${seq} is missing.`), stderr);
    assert.deepEqual(rowsOf(copy).slice(0, 2), rows.slice(0, 2));

    const { action, snapshot } = rows[4].find((row) => row.seq === seq);
    copy.query(`INSERT INTO states (game, seq, action, snapshot)
      VALUES (${rows[0][0].game}, ${seq}, '${action}', '${snapshot}')`);
    await assertVerified({ database: copy });
  });

  it('never takes back a game that has a result, since it could not end again', async () => {
    const { game: number, seq } = rows[0].find(({ status }) => status === 'finished');
    const copy = damaged(`DELETE FROM states WHERE game = ${number} AND seq = ${seq};
      DELETE FROM heads WHERE game = ${number}`);
    const { code, stderr } = await rebuild(copy);
    assert.deepEqual([code, stderr.includes('Its row in results')], [1, true], stderr);
    assert.deepEqual(copy.query(`SELECT seq FROM heads WHERE game = ${number}`), []);
  });

  it('counts no result that makes no sense', async () => {
    const copy = damaged("UPDATE results SET ranks = 'x'");
    const { code, stderr } = await rebuild(copy);
    assert.deepEqual([code, stderr.includes(`Contest ${contest.id}`)], [1, true], stderr);
    assert.deepEqual(rowsOf(copy)[3], rows[3]);
  });

  it('tells of a result that it could not rate', async () => {
    const { code, stderr } = await rebuild(damaged("UPDATE results SET players = 'x'"));
    assert.deepEqual([code, stderr.includes('Its row in results is damaged')], [1, true], stderr);
  });
});
