// Rated games, the ratings that they give, and leaderboards.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { rate, rating } from 'openskill';
import { ONE_ROUND, PARTNERS, ratedGame, ratingAfter, registerMany } from '../support/contests.js';
import { assertVerified } from '../support/faults.js';
import {
  HUMAN,
  LAST_TILE,
  OPEN,
  act,
  cpu,
  create,
  idsOf,
  range,
  seededNumbers,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';
import {
  gameOf,
  pair,
  register,
  rematch,
  reservedFor,
  setSeat,
  stranger,
  tryJoin,
} from '../support/tables.js';

const RATED = { ruleset: 'parchis', seats: [HUMAN, OPEN], rated: true, turn_seconds: 60 };
const flags = { 'create-rate': 0 };

const resignAs = async (server, { id }, player) =>
  bodyOf(await server.post(`/games/${id}/resign`, {}, player), 200);

describe('a rated game', () => {
  const server = suiteServer({ flags });

  after(() => assertVerified(server));

  it('shows its pool, and forfeits after three timeouts unless told otherwise', async () => {
    const host = await register(server);
    const terms = async (request) => {
      const { rated, pool, timeouts, contest } = await create(server, request, host);
      return [rated, pool, timeouts, contest];
    };
    assert.deepEqual(await terms(RATED), [true, 'parchis', 3, null]);
    assert.deepEqual(await terms({ ...RATED, timeouts: 1 }), [true, 'parchis', 1, null]);
    assert.deepEqual(await terms({ ...RATED, rated: false }), [false, null, null, null]);
    const { pools, options } = await server.read('/rulesets/dominoes');
    assert.deepEqual(pools, options.variant.enum.map((variant) => `dominoes-${variant}`));
    for (const variant of options.variant.enum) {
      const seats = variant === 'partners' ? [HUMAN, OPEN, OPEN, OPEN] : RATED.seats;
      const request = { ...RATED, ruleset: 'dominoes', options: { variant }, seats };
      assert.equal((await terms(request))[1], `dominoes-${variant}`);
    }
  });

  it('refuses whatever would make it unfair, by name', async () => {
    const [host, guest] = await registerMany(server, 2);
    for (const [change, pointer] of [
      [{ seed: 'known' }, '/seed'],
      [LAST_TILE, '/position'],
      [{ options: { dice: 'manual' } }, '/options/dice'],
      [{ turn_seconds: null }, '/turn_seconds'],
      [{ rated: 'yes' }, '/rated'],
      [{ seats: [HUMAN, cpu()] }, '/seats/1/kind'],
      [{ seats: [HUMAN, OPEN, HUMAN] }, '/seats/2/kind'],
      [{ seats: null }, '/seats/1/kind'],
      [{ seats: [HUMAN, reservedFor(host)] }, '/seats/1/player'],
      [{ seats: [reservedFor(guest), reservedFor(guest)] }, '/seats/1/player'],
    ]) {
      const reply = await server.post('/games', { ...RATED, ...change }, host);
      assert.equal(assertRefused(reply, 'invalid-request').pointer, pointer);
    }
    assert.deepEqual((await server.read('/games?mine=true', host)).games, []);
  });

  it('seats only registered players, once each, and never a CPU', async () => {
    const [host, guest, invited] = await registerMany(server, 3);
    const request = { ...RATED, seats: [HUMAN, OPEN, OPEN, reservedFor(invited)] };
    const game = await create(server, request, host);
    const { invite } = game;
    for (const who of [undefined, stranger()]) {
      assertRefused(await server.post('/games', RATED, who), 'player-required');
      assertRefused(await tryJoin(server, game, { invite }, who), 'player-required');
      assertRefused(
        await pair(server, { ruleset: 'parchis', rated: true }, who),
        'player-required',
      );
    }
    for (let again = 0; again < 2; again++) {
      assert.equal(bodyOf(await tryJoin(server, game, { invite }, guest), 200).seat, 1);
    }
    for (const who of [host, guest, invited]) {
      assertRefused(await tryJoin(server, game, { invite, seat: 2 }, who), 'no-open-seat');
    }
    assertRefused(await setSeat(server, game, 2, cpu(), host), 'invalid-request');
  });

  it('gives no analysis, review, fork or record until it is over', async () => {
    for (const request of [ONE_ROUND, PARTNERS]) {
      const players = await registerMany(server, request === PARTNERS ? 4 : 2);
      const game = await ratedGame(server, players, request);
      const help = (who) => Promise.all([
        server.get(`/games/${game.id}/states/0/analysis`, who),
        server.get(`/games/${game.id}/review`, who),
        server.get(`/games/${game.id}/record`, who),
        server.post(`/games/${game.id}/forks`, { seq: 0 }, who),
      ]);
      for (const reply of [...await help(game), ...await help()]) {
        assert.match(assertRefused(reply, 'game-in-progress').detail, /rated/);
      }
      const shown = await server.read(`/games/${game.id}`, game);
      assert.deepEqual([shown.help, shown.copyable], [false, false]);
      await resignAs(server, game, game);
      const replies = await help(game);
      assert.deepEqual(replies.map(({ status }) => status), [200, 200, 200, 201]);
      assert.equal(replies[3].body.rated, false);
    }
  });

  it('is found by a pairing that asks for one, and has a rated rematch', async () => {
    const [first, casual, second] = await registerMany(server, 3);
    const request = { ...ONE_ROUND, rated: true };
    const game = bodyOf(await pair(server, request, first), 201);
    assert.equal(bodyOf(await pair(server, ONE_ROUND, casual), 201).rated, false);
    assert.equal(bodyOf(await pair(server, request, second), 200).id, game.id);
    await resignAs(server, game, first);
    await rematch(server, game, first);
    const again = bodyOf(await rematch(server, game, second), 200);
    await resignAs(server, again, first);
    assert.equal((await ratingAfter(server, second, 'dominoes-open', 2)).wins, 2);
    assert.deepEqual((await server.read('/me', casual)).ratings, {});
  });

  it('counts a forfeit on the clock as a loss, once both have played', async () => {
    const players = await registerMany(server, 2);
    const request = { ...RATED, ...ONE_ROUND, turn_seconds: 3, timeouts: 1 };
    const game = await create(server, request, players[0]);
    await tryJoin(server, game, { invite: game.invite }, players[1]);
    let { snapshot } = await gameOf(server, game);
    while (snapshot.absent.length) {
      const { token } = players[snapshot.turn];
      snapshot = bodyOf(await act(server, { ...game, token }, snapshot.actions[0]), 200);
    }
    const { wins } = await ratingAfter(server, players[snapshot.turn], 'dominoes-open', 1);
    const { unrated, snapshot: { last } } = await gameOf(server, game);
    assert.deepEqual([last.by, wins, unrated], ['clock', 0, null]);
  });
});

describe('ratings', () => {
  const server = suiteServer({ flags });
  const BLOCK = { ruleset: 'dominoes', options: { variant: 'block', rounds: 1 } };

  const below = seededNumbers(15);
  const newPlayers = async (count) =>
    (await registerMany(server, count)).map((player) => ({ ...player, due: {} }));

  function pick(everybody, count) {
    const rest = [...everybody];
    return range(count).map(() => rest.splice(below(rest.length), 1)[0]);
  }

  const teamsOf = (seats, sides) =>
    range(sides).map((side) => range(seats).filter((seat) => seat % sides === side));

  // Moves on what OpenSkill makes of each of these players, who are in the order of their seats.
  function foresee(players, pool, rank) {
    const known = (seat) => (players[seat].due[pool] ??= { ...rating(), games: 0, wins: 0 });
    const teams = teamsOf(players.length, rank.length).map((team) => team.map(known));
    rate(teams, { rank }).forEach((rated, side) => rated.forEach(({ mu, sigma }, i) => {
      const due = teams[side][i];
      Object.assign(due, { mu, sigma, games: due.games + 1, wins: due.wins + (rank[side] === 1) });
    }));
  }

  async function assertForeseen(everybody) {
    for (const player of everybody) {
      for (const [pool, due] of Object.entries(player.due)) {
        const { mu, sigma, ...rest } = await ratingAfter(server, player, pool, due.games);
        assert.ok(Math.abs(mu - due.mu) < 1e-8 && Math.abs(sigma - due.sigma) < 1e-8, pool);
        assert.deepEqual(rest, {
          rating: Math.round(1500 + 40 * (due.mu - 25)),
          games: due.games,
          wins: due.wins,
          provisional: due.games < 10,
        });
      }
    }
    await assertVerified(server);
  }

  const TABLES = [
    { request: ONE_ROUND, seats: 2, sides: 2, pool: 'dominoes-open' },
    { request: BLOCK, seats: 4, sides: 4, pool: 'dominoes-block' },
    { request: BLOCK, seats: 3, sides: 3, pool: 'dominoes-block' },
    { request: PARTNERS, seats: 4, sides: 2, pool: 'dominoes-partners' },
  ];

  // A rated game cannot be given a seed, so these results are written as pruned games leave them.
  it('agree with OpenSkill over a seeded run, with draws and resignations', async () => {
    const everybody = await newPlayers(10);
    const rows = range(600).map((i) => {
      const { seats, sides, pool } = TABLES[below(TABLES.length)];
      const [players, winner] = [pick(everybody, seats), below(sides + 1)];
      const rank = range(sides).map((side) => (side === winner ? 1 : below(4) ? 2 : 3));
      foresee(players, pool, rank);
      const [ids, ranks] = [idsOf(players), rank].map((list) => JSON.stringify(list));
      return `(${i + 1}, 'game ${i}', 1, '${pool}', '${ids}', '${ranks}', 0, 0, 0)`;
    });
    server.database.query(`BEGIN; INSERT INTO results
      (nth, game, finished_at, pool, players, ranks, round, board, leg) VALUES ${rows};
      INSERT INTO uncounted SELECT nth FROM results WHERE nth <= ${rows.length}; COMMIT`);
    await assertForeseen(everybody);
  });

  async function playOut(game, players, resigning) {
    for (const seat of resigning) await resignAs(server, game, players[seat]);
    for (let { snapshot } = await gameOf(server, game); ;) {
      if (snapshot.status === 'finished') return snapshot;
      const { token } = players[snapshot.turn];
      const { actions } = await server.read(`/games/${game.id}/actions`, { token });
      snapshot = bodyOf(await act(server, { id: game.id, token }, actions[0]), 200);
    }
  }

  it('agree with it over real games, in which those who resign come last', async () => {
    const everybody = await newPlayers(6);
    for (const i of range(32)) {
      const { request, seats, sides, pool } = TABLES[i % TABLES.length];
      const [players, first] = [pick(everybody, seats), below(seats)];
      const resigning = range((i >> 2) % sides).map((n) => (first + n) % seats);
      const end = await playOut(await ratedGame(server, players, request), players, resigning);
      const has = (set, team) => team.some((seat) => set.includes(seat));
      foresee(players, pool, teamsOf(seats, sides)
        .map((team) => (has(end.resigned, team) ? 3 : has(end.winners, team) ? 1 : 2)));
    }
    await assertForeseen(everybody);
  });

  it('count each of many games that end at once, once', async () => {
    const players = await registerMany(server, 2);
    const games = await Promise.all(range(80).map(() => ratedGame(server, players)));
    await Promise.all(games.flatMap((game) => range(2).map(() => resignAs(server, game, game))));
    let due = [[rating()], [rating()]];
    for (let i = 0; i < games.length; i++) due = rate(due, { rank: [3, 1] });
    const winner = await ratingAfter(server, players[1], 'dominoes-open', games.length);
    assert.deepEqual([winner.games, winner.mu.toFixed(6)], [80, due[1][0].mu.toFixed(6)]);
    const found = await server.read(`/players?name=${encodeURIComponent(players[1].name)}`);
    assert.deepEqual(found.players[0].ratings, { 'dominoes-open': winner });
  });
});

describe('a leaderboard', () => {
  const server = suiteServer({ flags });

  async function walk(query) {
    const players = [];
    for (let next = ''; next !== null;) {
      const page = await server.read(`/ratings/dominoes-open?limit=3${query}${next}`);
      players.push(...page.players);
      next = page.next && `&cursor=${page.next}`;
    }
    return players;
  }

  it('lists each player once, best first, with people and bots apart if asked', async () => {
    const players = await Promise.all(range(12).map(async (i) =>
      bodyOf(await server.post('/players', { name: `"P${i}"`, bot: i % 3 === 0 }), 201)));
    for (const [loser, winner] of [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9], [10, 11], [1, 3]]) {
      const game = await ratedGame(server, [players[loser], players[winner]]);
      await resignAs(server, game, game);
    }
    const best = await ratingAfter(server, players[3], 'dominoes-open', 2);
    const all = await walk('');
    assert.deepEqual(all[0], { id: players[3].id, name: '"P3"', bot: true, ...best });
    assert.deepEqual(idsOf(all).sort(), idsOf(players).sort());
    const order = all.map(({ rating: shown }) => shown);
    assert.deepEqual(order, [...order].sort((a, b) => b - a));
    for (const bot of [true, false]) {
      assert.deepEqual(await walk(`&bot=${bot}`), all.filter((player) => player.bot === bot));
    }
    assert.deepEqual(await server.read('/ratings/parchis'), { players: [], next: null });
  });

  it('has provisional players last, and is otherwise in order of the rating shown', async () => {
    const [steady, weak, lucky, unlucky] = await registerMany(server, 4);
    const request = { ruleset: 'ludo' };
    const proving = range(10).map((i) => (i < 4 ? [steady, weak] : [weak, steady]));
    for (const players of [...proving, [unlucky, lucky]]) {
      await resignAs(server, await ratedGame(server, players, request), players[0]);
    }
    await ratingAfter(server, lucky, 'ludo', 1);
    const { players } = await server.read('/ratings/ludo');
    assert.deepEqual(idsOf(players), idsOf([steady, weak, lucky, unlucky]));
    assert.ok(players[2].rating > players[1].rating && players[2].provisional);
  });

  it('names what is wrong with a request', async () => {
    assert.match(assertRefused(await server.get('/ratings/chess'), 'not-found').detail, /parchis/);
    for (const query of ['bot=yes', 'limit=0', 'cursor=1', 'cursor=x.y', 'cursor=']) {
      const { detail } = assertRefused(
        await server.get(`/ratings/parchis?${query}`),
        'invalid-request',
      );
      assert.ok(detail.includes(query.split('=')[0]), detail);
    }
  });
});
