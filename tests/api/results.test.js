// Results are permanent: `tapete verify` checks what follows from them, and pruning leaves them.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import {
  ONE_ROUND,
  concede,
  contestOf,
  contestWhen,
  finalOf,
  gamesInPlay,
  ratingAfter,
  startRound,
  withEntrants,
} from '../support/contests.js';
import { SQLITE_ONLY, countRows, newDatabase, unguardedCopy } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { create, playOn } from '../support/games.js';
import { prune, run } from '../support/program.js';
import { assertRefused, withServer } from '../support/server.js';

describe('results', () => {
  const database = newDatabase();
  let over, running, players, shown;

  const viewsOn = (server) => Promise.all([
    contestOf(server, over),
    contestOf(server, running.contest),
    server.read('/ratings/dominoes-open'),
  ]);

  // One contest is over, and one is in its second game.
  before(() => withServer({ database }, async (server) => {
    ({ contest: over, players } = await withEntrants(server, { games: 3, rated: true }, 2));
    await startRound(server, over, 1);
    for (const loser of [0, 1, 0]) await concede(server, over, players[loser]);
    await finalOf(server, over);
    await ratingAfter(server, players[0], 'dominoes-open', 3);
    running = await withEntrants(server, { games: 2, turn_seconds: 3600 }, 2);
    await startRound(server, running.contest, 1);
    const { id } = await concede(server, running.contest, running.players[0]);
    await contestWhen(server, running.contest, ({ pairings }) => pairings[0].game !== id);
    await playOn(server, await create(server, ONE_ROUND));
    shown = await viewsOn(server);
  }));

  it('are kept of rated games and of contests\' alone, and cannot be changed', () => {
    assert.equal(countRows(database, 'results'), 4);
    for (const sql of ['UPDATE results SET ranks = \'[1,3]\'', 'DELETE FROM results']) {
      assert.throws(() => database.query(sql), /results are immutable/);
    }
  });

  it('cannot be replaced either', SQLITE_ONLY, () => {
    const sql = 'REPLACE INTO results SELECT * FROM results';
    assert.throws(() => database.query(sql), /results are immutable/);
  });

  const FIRST = 'WHERE nth = (SELECT min(nth) FROM results)';
  const PRUNED = 'DELETE FROM states; DELETE FROM heads; DELETE FROM holders; DELETE FROM games;';
  for (const [fault, sql, words] of [
    ['a lost result', `DELETE FROM results ${FIRST}`, /results is missing/],
    ['a wrong winner', `UPDATE results SET ranks = '[2,2]' ${FIRST}`, /results does not agree/],
    [
      'a wrong winner of a pruned game',
      `${PRUNED} UPDATE results SET ranks = '[2,2]' ${FIRST}`,
      /rating/,
    ],
    ['a damaged result', `${PRUNED} UPDATE results SET players = '[' ${FIRST}`, /is damaged/],
    ['a wrong mu', 'UPDATE ratings SET mu = mu + 1000000', /rating in dominoes-open/],
    ['wrong wins', 'UPDATE ratings SET wins = 3', /rating in dominoes-open/],
    ['a game rated twice', 'UPDATE ratings SET games = 4', /rating in dominoes-open/],
    ['a lost rating', 'DELETE FROM ratings', /rating in dominoes-open/],
    ['a rating from nowhere', "UPDATE ratings SET pool = 'parchis'", /rating in/],
    ['a wrong place', 'UPDATE ratings SET ordinal = 0', /misplaced/],
    ['a person among the bots', 'UPDATE ratings SET bot = 1', /misplaced/],
    ['wrong scores', `UPDATE results SET scores = '[1,1]' ${FIRST}`, /results does not agree/],
    ['an entrant left out', "UPDATE meetings SET sides = '[1]' WHERE begun > 0", /Table 1 of/],
    ['a game begun twice', 'UPDATE meetings SET begun = begun + 1', /begun/],
    ['a lost meeting', 'DELETE FROM meetings', /Round 1 is missing/],
    ['an early end', "UPDATE contests SET status = 'finished'", /lacks a result/],
    ['a lost entry', 'DELETE FROM entries WHERE nth = 1', /no such entrant/],
    ['a head out of its contest', 'UPDATE heads SET contest = NULL', /heads does not agree/],
  ]) {
    it(`verify finds ${fault}`, async () => {
      const copy = unguardedCopy(database);
      copy.query(sql);
      const { code, stdout, stderr } = await run(['verify', '--db', copy.address]);
      assert.deepEqual([code, stdout], [1, '']);
      assert.match(stderr, words);
    });
  }

  it('a damaged contest harms only itself', async () => {
    const copy = unguardedCopy(database);
    copy.query(`UPDATE contests SET setup = '{', due = 1 WHERE id = '${over.id}'`);
    await withServer({ database: copy }, async (server) => {
      assert.match(
        assertRefused(await server.get(`/contests/${over.id}`), 'unavailable').detail,
        /JSON/,
      );
      assert.equal((await server.read('/contests')).contests.length, 1);
      await concede(server, running.contest, running.players[0]);
      await finalOf(server, running.contest);
    });
  });

  // A prune closes every feed on a shared PostgreSQL, so postgres.test.js has that case.
  it('outlive a prune, as does a game that a contest waits for', SQLITE_ONLY, async () => {
    const { stdout } = await prune(database, '2999-01-01');
    assert.equal(stdout, 'dropped 5 games\n');
    await withServer({ database }, async (server) => {
      assert.deepEqual(await viewsOn(server), shown);
      assert.equal((await gamesInPlay(server, running.contest)).length, 1);
      await concede(server, running.contest, running.players[0]);
      assert.equal((await finalOf(server, running.contest)).standings[0].wins, 2);
      await assertVerified(server);
    });
  });
});
