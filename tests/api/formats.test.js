// Knockouts, and tables of three and four.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import {
  LUDO,
  atTables,
  bySeed,
  columns,
  pairingsOf,
  playRound,
  playToEnd,
  rule,
  tryRule,
} from '../support/clubs.js';
import {
  concede,
  contestWhen,
  finalOf,
  gamesInPlay,
  playedByCpus,
  showUp,
  startRound,
  withEntrants,
  withdraw,
} from '../support/contests.js';
import { assertVerified } from '../support/faults.js';
import { range, seededNumbers, sum } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';

const KNOCKOUT = { format: 'knockout' };
const sorted = (numbers) => [...numbers].sort((a, b) => a - b);
const tablesOf = ({ pairings }) => pairings.map(({ entries }) => sorted(entries));

describe('a contest', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const recordsOf = ({ id }) => server.read(`/records?contest=${id}`);

  after(() => assertVerified(server));

  it('as a knockout keeps its bracket after an upset, and ranks by the round reached', async () => {
    const contest = await atTables(server, KNOCKOUT, 6);
    const upset = (entries) => bySeed(entries.map((entry) => (entry === 6 ? 0 : entry)));
    const first = await playRound(server, contest, 1, upset);
    assert.deepEqual([first.rounds, tablesOf(first)], [3, [[1], [4, 5], [2], [3, 6]]]);
    assert.deepEqual(columns(first, 'entry', 'rank').join(' '), '1,1 2,1 4,1 6,1 3,5 5,5');
    assert.deepEqual(tablesOf(await playRound(server, contest, 2, upset)), [[1, 4], [2, 6]]);
    const final = await playRound(server, contest, 3, upset);
    assert.deepEqual([final.status, final.pairings[0].through], ['finished', [6]]);
    assert.deepEqual(columns(final, 'entry', 'rank').join(' '), '6,1 1,2 2,3 4,3 3,5 5,5');
  });

  it('as a knockout refuses a level result, and one that undoes a later round', async () => {
    const contest = await atTables(server, KNOCKOUT, 4);
    const { pairings: [{ entries }] } = await playRound(server, contest, 1, bySeed);
    const [same, other] = [-1, 1].map((sign) => ({ scores: entries.map((n) => 50 + sign * n) }));
    assertRefused(await tryRule(server, contest, 1, 1, { scores: [9, 9] }), 'invalid-request');
    await rule(server, contest, 1, 1, other);
    assert.deepEqual(tablesOf(await startRound(server, contest, 2)), [[2, 4]]);
    for (const result of [same, { absent: entries }, { places: [1, 1] }]) {
      assertRefused(await tryRule(server, contest, 1, 1, result), 'round-begun');
    }
    await rule(server, contest, 1, 1, { absent: [1] });
  });

  it('as a knockout sends on nobody who was absent, until that is corrected', async () => {
    const contest = await atTables(server, KNOCKOUT, 8);
    const missing = (entry) => (entries) =>
      entries.includes(entry) ? { absent: entries } : bySeed(entries);
    await playRound(server, contest, 1, missing(4));
    const over = await playRound(server, contest, 2, missing(2));
    assert.deepEqual([tablesOf(over), over.status], [[[1], [2, 3]], 'finished']);
    assert.equal((await rule(server, contest, 2, 2, { absent: [2] })).status, 'playing');
    assert.deepEqual(tablesOf(await startRound(server, contest, 3)), [[1, 3]]);
  });

  it('as a knockout comes to one final, whoever is absent', async () => {
    const below = seededNumbers(2);
    for (const count of [7, 8, 8, 13, 16, 16]) {
      const contest = await atTables(server, KNOCKOUT, count);
      // 1 and 3 always come, so that two are left to play it.
      const isEmpty = (entries) =>
        entries.includes(2) || (!entries.includes(1) && !entries.includes(3) && !below(3));
      await playRound(server, contest, 1, (entries) =>
        (isEmpty(entries) ? { absent: entries } : bySeed(entries)));
      const final = await playToEnd(server, contest, bySeed);
      assert.deepEqual(columns(final, 'entry', 'rank').filter(([, rank]) => rank === 1), [[1, 1]]);
      assert.deepEqual(final.pairings.map(({ entries }) => entries.length), [2]);
    }
  });

  it('of three at a table has a withdrawn CPU resign the games that follow', async () => {
    const terms = { format: 'swiss', rounds: 1, sides: 3, games: 3, options: { variant: 'block' } };
    const { contest, players } = await withEntrants(server, terms, 1, ['random', 'random']);
    await startRound(server, contest, 1);
    await withdraw(server, contest, 3);
    for (const played of range(3, 1)) {
      await concede(server, contest, players[0]);
      await contestWhen(server, contest, ({ pairings }) => pairings[0].played === played);
    }
    const records = await recordsOf(contest);
    const withdrawals = records.map(({ steps }) => steps.filter(({ by }) => by === 'withdrawal'));
    assert.deepEqual(withdrawals.map(({ length }) => length), [0, 1, 1]);
    assert.deepEqual(records.slice(1).map(({ about }) => about.winners), [[0], [2]]);
    bodyOf(await server.post('/records', records[1]), 201);
  });

  it('as a knockout of any size sends on the better half of each table', async () => {
    const below = seededNumbers(1);
    const byChance = (entries) => bySeed(entries.map((entry) => below(1000) * 1000 + entry));
    const sizes = [2, 3, 4].flatMap((sides) => [2, 3, 5, 6, 9, 17].map((count) => [sides, count]));
    for (const [sides, count] of sizes) {
      const contest = await atTables(server, { ...KNOCKOUT, ...LUDO, sides }, count);
      const final = await playToEnd(server, contest, byChance);
      let alive = range(count, 1);
      for (const round of range(final.rounds, 1)) {
        const pairings = await pairingsOf(server, contest, round);
        assert.deepEqual(sorted(pairings.flatMap(({ entries }) => entries)), alive);
        alive = sorted(pairings.flatMap(({ entries, places }) => entries.filter((_, side) =>
          places[side] <= (pairings.length > 1 ? Math.ceil(entries.length / 2) : 1))));
      }
      assert.deepEqual(
        [[final.standings[0].entry], columns(final, 'rank').slice(0, 2)],
        [alive, [1, 2]],
      );
    }
  });

  it('as a knockout online has a level pairing play one more game', async () => {
    const { contest, players } = await withEntrants(server, { ...KNOCKOUT, games: 2 }, 2);
    await startRound(server, contest, 1);
    for (const loser of [0, 1, 0]) await concede(server, contest, players[loser]);
    const final = await finalOf(server, contest);
    assert.deepEqual(
      [final.pairings[0].played, columns(final, 'entry', 'points')],
      [
        3,
        [
          [2, 2],
          [1, 1],
        ],
      ],
    );
  });

  it('of four at a table has points and scores that its games bear out', async () => {
    const options = { variant: 'block', rounds: 1 };
    const terms = { format: 'swiss', rounds: 1, sides: 4, games: 8, at_once: 8, options };
    const final = await playedByCpus(server, terms, 4);
    const [{ entries, points, scores }] = final.pairings;
    const { games } = await server.read(`/games?contest=${final.id}`);
    // The list is newest first, and the sides move round one seat a game.
    const totals = (valueAt) => entries.map((_, side) =>
      sum(games.map(({ snapshot }, i) => valueAt(snapshot, (side + i + 1) % 4))));
    const beaten = ({ places }, seat) =>
      sum(places.map((place) => Math.sign(place - places[seat]) + 1)) / 2 - 0.5;
    assert.deepEqual(
      [points, scores],
      [totals(beaten), totals(({ state }, seat) => state.scores[seat])],
    );
    assert.deepEqual(
      columns(final, 'conceded'),
      columns(final, 'scored').map((own) => sum(scores) - own),
    );
  });

  it('seats a short table with fewer of the colours', async () => {
    const options = { colors: ['red', 'green', 'yellow', 'blue'] };
    const terms = { ...KNOCKOUT, ruleset: 'parchis', options, sides: 4 };
    const final = await playedByCpus(server, terms, 3);
    const [record] = await recordsOf(final);
    assert.deepEqual(record.options.colors, options.colors.slice(0, 3));
    assert.equal(sum(columns(final, 'points')), 4.5);
  });

  it('of three at a table plays on without one who withdraws', async () => {
    const terms = { format: 'swiss', rounds: 1, sides: 3, games: 2, options: { variant: 'block' } };
    const { contest, players } = await withEntrants(server, terms, 3);
    await startRound(server, contest, 1);
    await withdraw(server, contest, 3);
    for (const played of [1, 2]) {
      await concede(server, contest, players[1]);
      await showUp(server, contest, players[0]);
      await contestWhen(server, contest, ({ pairings }) => pairings[0].played === played);
    }
    const final = await finalOf(server, contest);
    assert.deepEqual(columns(final, 'entry', 'points'), [[1, 4], [2, 2], [3, 0]]);
    assert.deepEqual([final.pairings[0].absent, await gamesInPlay(server, contest)], [[3], []]);
  });
});
