// Contests and ratings belong to the store: they outlive kills, and hold nobody else up.
import assert from 'node:assert/strict';
import { it } from 'node:test';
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
import { assertVerified } from '../support/faults.js';
import { HUMAN, cpu, create, playOn, range, resign } from '../support/games.js';
import { withServer } from '../support/server.js';

const flags = { 'create-rate': 0, 'trusted-proxy': '127.0.0.1' };
const playedIn = ({ standings }) => standings.reduce((sum, { games }) => sum + games / 2, 0);

it('a contest that is killed again and again makes and counts every game once', () =>
  withServer({ flags }, async (server) => {
    const { contest, players } = await setUpLongContest(server);
    let now = await startRound(server, contest, 1);
    let kills = 0;
    while (now.status !== 'finished') {
      const goal = playedIn(now) + 1 + kills % 9;
      let isDead = false;
      const conceding = players.map((player) =>
        keepConceding(() => server, contest, player, () => isDead));
      now = await contestWhen(
        server,
        contest,
        (seen) => seen.status === 'finished' || playedIn(seen) >= goal,
      );
      await server.kill();
      isDead = true;
      kills++;
      await Promise.all(conceding);
      await server.start();
      const after = await contestOf(server, contest);
      assert.ok(playedIn(after) >= playedIn(now), 'a result that was shown is lost');
      now = after;
    }
    assert.ok(kills >= 7, `only ${kills} kills`);
    await assertWhole(server, now, players);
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
