// Contests and ratings belong to the store: they outlive kills, and hold nobody else up.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { atTables, pairingsOf, tryRule } from '../support/clubs.js';
import { assertWhole, keepConceding, setUpLongContest } from '../support/contest-races.js';
import {
  contestOf,
  contestWhen,
  finalOf,
  playedByCpus,
  ratedGame,
  ratingAfter,
  registerMany,
  startRound,
  withEntrants,
} from '../support/contests.js';
import { countRows } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { HUMAN, cpu, create, playOn, range, resign, sum } from '../support/games.js';
import { unlessCut, withServer } from '../support/server.js';

const flags = { 'create-rate': 0, 'trusted-proxy': '127.0.0.1' };
const playedIn = ({ standings }) => sum(standings.map(({ games }) => games / 2));

// `gapAfter` gives how many games to wait for after so many kills.
async function playThroughKills(server, contest, players, gapAfter) {
  let now = await startRound(server, contest, 1);
  let kills = 0;
  while (now.status !== 'finished') {
    const goal = playedIn(now) + gapAfter(kills);
    let isDead = false;
    const conceding = players.map((player) =>
      keepConceding(() => server, contest, player, () => isDead));
    const shown = await contestWhen(
      server,
      contest,
      (seen) => seen.status === 'finished' || playedIn(seen) >= goal,
    );
    await server.kill();
    isDead = true;
    kills++;
    await Promise.all(conceding);
    await server.start();
    now = await contestOf(server, contest);
    assert.ok(playedIn(now) >= playedIn(shown), 'a result that was shown is lost');
  }
  return { final: now, kills };
}

it('a contest that is killed again and again makes and counts every game once', () =>
  withServer({ flags }, async (server) => {
    const { contest, players } = await setUpLongContest(server);
    const { final, kills } = await playThroughKills(server, contest, players, (n) => 1 + n % 9);
    assert.ok(kills >= 7, `only ${kills} kills`);
    await assertWhole(server, final, players);
  }));

for (const terms of [
  { format: 'swiss', rounds: 3 },
  { format: 'knockout' },
  { format: 'swiss', rounds: 3, sides: 4, options: { variant: 'block', rounds: 1 } },
  { format: 'knockout', sides: 3, options: { variant: 'block', rounds: 1 } },
]) {
  it(`a ${terms.format} of ${terms.sides ?? 2} sides is whole after many kills`, () =>
    withServer({ flags }, async (server) => {
      const [all, cpus] = [{ ...terms, games: 3, turn_seconds: 600 }, Array(4).fill('random')];
      const { contest, players } = await withEntrants(server, all, 3, cpus);
      const { final } = await playThroughKills(server, contest, players, () => 4);
      const rounds = await Promise.all(
        range(final.round, 1).map((n) => pairingsOf(server, contest, n)),
      );
      const tables = rounds.flat().filter(({ entries }) => entries.length > 1);
      const games = sum(tables.map(({ played }) => played));
      assert.ok(tables.every(({ played }) => played >= 3));
      assert.deepEqual(
        [countRows(server.database, 'heads'), countRows(server.database, 'results')],
        [games, games],
      );
      await assertVerified(server);
    }));
}

it('results that are entered as the server is killed are kept if they were acknowledged', () =>
  withServer({ flags }, async (server) => {
    const contest = await atTables(server, { format: 'swiss', rounds: 3, advance: 'auto' }, 24);
    for (let now = await startRound(server, contest, 1); now.status !== 'finished';) {
      const { round } = now;
      const open = now.pairings.filter(({ finished }) => !finished);
      const replies = open.map(({ table }) =>
        unlessCut(tryRule(server, contest, round, table, { scores: [table, 0] })));
      await replies[Math.min(4, open.length - 1)];
      await server.kill();
      const kept = (await Promise.all(replies))
        .map((reply, i) => reply && open[i].table)
        .filter(Boolean);
      await server.start();
      const pairings = await pairingsOf(server, contest, round);
      for (const table of kept) assert.deepEqual(pairings[table - 1].scores, [table, 0]);
      now = await contestOf(server, contest);
    }
    assert.equal(countRows(server.database, 'rulings'), 36);
    await assertVerified(server);
  }));

it('a result that a crash left uncounted is rated at the next start', () =>
  withServer({ flags }, async (server) => {
    const players = await registerMany(server, 2);
    await resign(server, await ratedGame(server, players));
    const rating = await ratingAfter(server, players[1], 'dominoes-open', 1);
    await server.kill();
    server.database.query('DELETE FROM ratings; INSERT INTO uncounted SELECT nth FROM results');
    await assertVerified(server);
    await server.start();
    assert.deepEqual(await ratingAfter(server, players[1], 'dominoes-open', 1), rating);
  }));

it('verify passes while a contest goes on', () => withServer({ flags }, async (server) => {
  const { contest, players } = await setUpLongContest(server);
  await startRound(server, contest, 1);
  let isOver = false;
  const ending = finalOf(server, contest).finally(() => (isOver = true));
  const conceding = players.map((player) =>
    keepConceding(() => server, contest, player, () => isOver));
  while (!isOver) await assertVerified(server);
  await Promise.all([ending, ...conceding]);
}));

it('another client plays, and runs a contest, beside a flood of contests', () =>
  withServer({ flags: { ...flags, threads: 1 } }, async (server) => {
    const terms = { options: { target: 500 }, games: 1000, at_once: 16 };
    const flood = await Promise.all(range(6).map(async () => {
      const { contest } = await withEntrants(server, terms, 0, Array(4).fill('expert'));
      return startRound(server, contest, 1);
    }));
    const headers = { 'x-forwarded-for': '192.0.2.7' };
    const other = {
      post: (path, body, who) => server.post(path, body, { ...who, headers }),
      read: (path, who) => server.read(path, { ...who, headers }),
    };
    const request = { ruleset: 'dominoes', options: { rounds: 1 }, seats: [HUMAN, cpu('expert')] };
    assert.equal((await playOn(other, await create(other, request))).status, 'finished');
    assert.equal(playedIn(await playedByCpus(other, { games: 5 })), 5);
    for (const contest of flood) assert.equal(playedIn(await contestOf(server, contest)), 0);
  }));
