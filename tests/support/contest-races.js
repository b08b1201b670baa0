// A contest that must come out whole, whatever happens to the servers that run it.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { gamesInPlay, ratingAfter, withEntrants } from './contests.js';
import { assertVerified } from './faults.js';
import { unlessCut } from './server.js';

const [PLAYERS, CPUS, GAMES] = [4, 3, 12];
const ENTRANTS = PLAYERS + CPUS;

export const setUpLongContest = (server) => withEntrants(
  server,
  { games: GAMES, at_once: 3, rated: true, turn_seconds: 600 },
  PLAYERS,
  Array(CPUS).fill('random'),
);

// Resigns each of the player's games, through whichever server `next` gives, until `isDone`.
export async function keepConceding(next, contest, player, isDone) {
  while (!isDone()) {
    const games = await unlessCut(gamesInPlay(next(), contest, player)) ?? [];
    await Promise.all(
      games.map(({ id }) => unlessCut(next().post(`/games/${id}/resign`, {}, player))),
    );
    if (!games.length) await pause(5);
  }
}

// Every game has been made once, and counted once in the standings and in the ratings.
export async function assertWhole(server, final, players) {
  const due = GAMES * ENTRANTS * (ENTRANTS - 1) / 2;
  const count = (table) => server.database
    .query(`SELECT count(*) AS n FROM ${table} WHERE contest = '${final.id}'`)[0].n;
  assert.deepEqual([count('heads'), count('results')], [due, due]);
  assert.deepEqual(
    final.standings.map(({ games }) => games),
    Array(ENTRANTS).fill(GAMES * (ENTRANTS - 1)),
  );
  assert.equal(final.standings.reduce((sum, { points }) => sum + points, 0), due);
  for (const player of players) {
    const games = GAMES * (PLAYERS - 1);
    assert.equal((await ratingAfter(server, player, 'dominoes-open', games)).games, games);
  }
  await assertVerified(server);
}
