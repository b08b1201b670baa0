// Rated games and contests in which somebody never acts.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import {
  ONE_ROUND,
  PARTNERS,
  finalOf,
  gamesInPlay,
  ratedGame,
  ratingAfter,
  registerMany,
  showUp,
  startRound,
  withEntrants,
  withdraw,
} from '../support/contests.js';
import { assertVerified } from '../support/faults.js';
import { HUMAN, OPEN, act, create, history, join } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until } from '../support/server.js';
import { gameOf, pair, tryJoin } from '../support/tables.js';

const BLOCK = { ruleset: 'dominoes', options: { variant: 'block' } };
const HASTY = { rated: true, turn_seconds: 1, timeouts: 1 };

describe('a no-show', { concurrency: true }, () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });

  after(() => assertVerified(server));

  const seat = (players, terms) => ratedGame(server, players, { ...HASTY, ...terms });

  // Those in `present` take each of their turns at once. Gives the finished game.
  async function playOut(game, players, present = []) {
    for (let seq = -1; ;) {
      const state = await server.read(`/games/${game.id}/state?after=${seq}`);
      const { status, turn, resigned } = state;
      if (status === 'finished') return gameOf(server, game);
      ({ seq } = state);
      if (!present.includes(turn) || resigned.includes(turn)) continue;
      const { token } = players[turn];
      const { actions } = await server.read(`/games/${game.id}/actions`, { token });
      await act(server, { id: game.id, token }, actions[0]);
    }
  }

  // Results are counted in order, so once a later one has been, theirs has had its turn.
  async function ratingsOf(players) {
    const later = await registerMany(server, 2);
    await server.post(`/games/${(await ratedGame(server, later)).id}/resign`, {}, later[0]);
    await ratingAfter(server, later[0], 'dominoes-open', 1);
    return Promise.all(players.map(async (player) => (await server.read('/me', player)).ratings));
  }

  const outcomeOf = ({ unrated, snapshot: { winners, absent } }) => ({ unrated, winners, absent });

  it('on both sides leaves no winner and no rating, and each is asked', async () => {
    const players = await registerMany(server, 2);
    const game = await playOut(await seat(players, ONE_ROUND), players);
    assert.deepEqual(outcomeOf(game), { unrated: 'no-show', winners: [], absent: [0, 1] });
    const byClock = (await history(server, game)).filter(({ last }) => last?.by === 'clock');
    assert.deepEqual(byClock.map(({ last }) => last.seat).sort(), [0, 1]);
    assert.deepEqual(await ratingsOf(players), [{}, {}]);
    const text = await server.read(`/games/${game.id}/state?format=text`);
    assert.match(
      text,
      /did not show up, and forfeits\.\n\nNobody wins\. Every side was absent/,
    );
  });

  it('of everybody leaves no winner, even if the server plays the game out', async () => {
    const players = await registerMany(server, 2);
    const seats = [{ ...HUMAN, auto: true }, { ...OPEN, auto: true }];
    const options = { variant: 'block', tiles: 5, rounds: 1 };
    const request = { ...HASTY, ruleset: 'dominoes', options, seats, timeouts: 10 };
    const game = await create(server, request, players[0]);
    await join(server, game, {}, players[1]);
    const final = await playOut(game, players);
    assert.deepEqual(
      final.snapshot.last.events.at(-1),
      { type: 'game-ended', winners: [], by: 'rules', why: 'deserted' },
    );
    assert.deepEqual(outcomeOf(final), { unrated: 'no-show', winners: [], absent: [0, 1] });
    assert.deepEqual(await ratingsOf(players), [{}, {}]);
  });

  it('loses to a side only once that has acted, unrated, and its record says so', async () => {
    const players = await registerMany(server, 2);
    const game = await seat(players, { ...ONE_ROUND, turn_seconds: 3 });
    const { turn: gone } = (await gameOf(server, game)).snapshot;
    const final = await playOut(game, players, [1 - gone]);
    assert.deepEqual(outcomeOf(final), { unrated: 'no-show', winners: [1 - gone], absent: [gone] });
    const states = await history(server, game);
    assert.deepEqual(states.map(({ last }) => last?.by), [undefined, 'clock', 'cpu', 'player']);
    assert.equal(final.snapshot.last.events.at(-1).why, 'unopposed');
    assert.deepEqual(await ratingsOf(players), [{}, {}]);

    const record = await server.read(`/games/${game.id}/record`);
    const { snapshot } = bodyOf(await server.post('/records', record), 201);
    assert.deepEqual([snapshot.seq, snapshot.winners], [3, [1 - gone]]);
  });

  it('is left out of the rating of the others', async () => {
    const players = await registerMany(server, 3);
    const terms = { ruleset: 'dominoes', options: { variant: 'block' }, turn_seconds: 3 };
    const game = await seat(players, terms);
    await server.post(`/games/${game.id}/resign`, {}, players[1]);
    const final = await playOut(game, players, [2]);
    assert.deepEqual(outcomeOf(final), { unrated: null, winners: [2], absent: [0] });
    const ratings = (await ratingsOf(players)).map((pools) => pools['dominoes-block']?.rating);
    assert.deepEqual(ratings, [undefined, 1395, 1605]);
  });

  it('of one partner is the pair\'s', async () => {
    const players = await registerMany(server, 4);
    const game = await seat(players, { ...PARTNERS, turn_seconds: 3 });
    const final = await playOut(game, players, [0, 1, 3]);
    assert.deepEqual([final.unrated, final.snapshot.winners], ['no-show', [1, 3]]);
    assert.ok(final.snapshot.absent.includes(2));
    assert.deepEqual(await ratingsOf(players), [{}, {}, {}, {}]);
  });

  it('is not somebody who asks to resign before playing', async () => {
    const players = await registerMany(server, 4);
    const game = await ratedGame(server, players, PARTNERS);
    bodyOf(await server.post(`/games/${game.id}/resign`, {}, players[1]), 200);
    const final = await gameOf(server, game);
    assert.deepEqual(outcomeOf(final), { unrated: null, winners: [0, 2], absent: [] });
    assert.equal((await ratingAfter(server, players[3], 'dominoes-partners', 1)).wins, 0);
  });

  it('gets neither points nor a rating in a Swiss where nobody moves', async () => {
    const terms = { ...HASTY, format: 'swiss', rounds: 2 };
    const { contest, players } = await withEntrants(server, terms, 4);
    await startRound(server, contest, 1);
    const { standings } = await finalOf(server, contest);
    const tallies = standings.map(({ points, losses }) => [points, losses]);
    assert.deepEqual(tallies, Array(4).fill([0, 2]));
    assert.deepEqual(await ratingsOf(players), [{}, {}, {}, {}]);
  });

  it('is somebody who is withdrawn before playing', async () => {
    const terms = { rated: true, games: 2, at_once: 2 };
    const { contest, players } = await withEntrants(server, terms, 2);
    await startRound(server, contest, 1);
    bodyOf(await withdraw(server, contest, 1), 200);
    const [game] = await until('both games are resigned', async () => {
      const games = await gamesInPlay(server, contest);
      return games.filter(({ snapshot }) => snapshot.resigned.length).length === 2 && games;
    });
    await showUp(server, contest, players[1]);
    const { standings } = await finalOf(server, contest);
    assert.deepEqual(standings.map(({ points }) => points), [2, 0]);
    const { last } = (await history(server, game)).find(({ resigned }) => resigned.length);
    assert.equal(last.by, 'withdrawal');
    assert.deepEqual(await ratingsOf(players), [{}, {}]);
  });

  it('is kept from rated games with strangers after the third in a day', async () => {
    const [dodger, host, ...rivals] = await registerMany(server, 5);
    const dodge = async (rival) => playOut(await seat([dodger, rival], BLOCK), []);
    const open = { ...BLOCK, ...HASTY, open_to: 'anyone', seats: [HUMAN, OPEN] };
    await Promise.all(rivals.slice(1).map(dodge));
    await create(server, open, dodger);
    await dodge(rivals[0]);

    const rated = { ruleset: 'ludo', rated: true };
    const { detail } = assertRefused(await pair(server, rated, dodger), 'no-shows');
    assert.match(detail, /15 more minutes/);
    assertRefused(await server.post('/games', open, dodger), 'no-shows');
    assertRefused(await tryJoin(server, await create(server, open, host), {}, dodger), 'no-shows');
    bodyOf(await pair(server, rated, rivals[0]), 201);
    bodyOf(await pair(server, { ruleset: 'ludo' }, dodger), 201);
    await ratedGame(server, [host, dodger]);

    server.database.query(`UPDATE no_shows SET at = at - 15 * 60000 WHERE player = '${dodger.id}'`);
    bodyOf(await pair(server, rated, dodger), 200);
  });
});
