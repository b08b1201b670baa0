// A contest under way: its games, its rounds, withdrawals and standings.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import {
  PARTNERS,
  concede,
  contestOf,
  contestWhen,
  finalOf,
  gamesInPlay,
  playAsBot,
  playedByCpus,
  ratingAfter,
  showUp,
  startRound,
  tryRound,
  withEntrants,
  withdraw,
} from '../support/contests.js';
import { assertVerified } from '../support/faults.js';
import { idsOf, range, sum } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until } from '../support/server.js';
import { gameOf, listed, rematch } from '../support/tables.js';

const pointsOf = ({ standings }, id) => standings.find(({ players }) => players[0] === id).points;
const byEntry = ({ standings }, ...members) => [...standings].sort((a, b) => a.entry - b.entry)
  .map((place) => members.map((member) => place[member]));

describe('a contest', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const aboutsOf = async ({ id }) =>
    (await server.read(`/records?contest=${id}`)).map(({ about }) => about);

  after(() => assertVerified(server));

  async function playedByBots(terms, count, levels) {
    const { contest, players } = await withEntrants(server, terms, count, levels);
    const stops = await Promise.all(players.map((player) => playAsBot(server, player)));
    await startRound(server, contest, 1);
    const final = await finalOf(server, contest);
    for (const stop of stops) await stop();
    return { final, players, abouts: await aboutsOf(contest) };
  }

  it('as a round robin has standings that its records bear out', async () => {
    const { final, players, abouts } = await playedByBots({ games: 4, at_once: 3 }, 5);
    assert.deepEqual([final.round, final.rounds, abouts.length], [5, 5, 40]);
    for (const [one, other] of players.flatMap((a) => players.map((b) => [a.id, b.id]))) {
      const met = abouts.filter(({ players: ids }) => ids[0] === one && ids[1] === other);
      assert.equal(met.length, one === other ? 0 : 2);
    }
    for (const place of final.standings) {
      const [id] = place.players;
      const own = abouts.filter((about) => about.players.includes(id));
      const wins = own.filter((about) => about.players[about.winners[0]] === id).length;
      const draws = own.filter(({ winners }) => !winners.length).length;
      const points = wins + draws / 2;
      const seatIn = (about) => about.players.indexOf(id);
      const wonIn = (about) =>
        about.winners.length ? +about.winners.includes(seatIn(about)) : 0.5;
      const tiebreak = sum(
        own.map((about) => wonIn(about) * pointsOf(final, about.players[1 - seatIn(about)])),
      );
      const scores = [0, 1].map((rival) =>
        sum(own.map((about) => about.scores[seatIn(about) ^ rival])));
      assert.deepEqual([place.scored, place.conceded], scores);
      assert.deepEqual(
        [place.games, place.wins, place.draws, place.losses, place.points, place.tiebreak],
        [16, wins, draws, 16 - wins - draws, points, tiebreak],
      );
      const ahead = (by) => final.standings.filter((other) => other.points - points >= by).length;
      assert.ok(ahead(0.5) < place.rank && place.rank <= ahead(0));
    }
    assertRefused(await tryRound(server, { id: final.id }, 6, players[0]), 'wrong-token');
  });

  it('counts a draw as a half', async () => {
    for (let draws = 0; !draws;) {
      const final = await playedByCpus(server, { games: 100, at_once: 16 });
      draws = (await aboutsOf(final)).filter(({ winners }) => !winners.length).length;
      for (const place of final.standings) {
        assert.deepEqual([place.draws, place.points], [draws, place.wins + draws / 2]);
      }
    }
  });

  it('is played by pairs of CPUs, and in parchís', async () => {
    for (const [terms, seats] of [[PARTNERS, 4], [{ ruleset: 'parchis', options: {} }, 2]]) {
      const final = await playedByCpus(server, terms, 3);
      const abouts = await aboutsOf(final);
      assert.deepEqual(abouts.map(({ players }) => players.length), Array(3).fill(seats));
      assert.equal(sum(final.standings.map(({ points }) => points)), 3);
    }
  });

  it('as a Swiss meets nobody twice, and gives a bye a pairing\'s wins', async () => {
    const { final, abouts } = await playedByBots({ format: 'swiss', rounds: 4, games: 2 }, 7);
    assert.equal(new Set(abouts.map(({ players }) => players.join())).size, 24);
    const byes = final.standings.map(({ players: [id], games, tiebreak }) => {
      const rivals = abouts
        .filter(({ players }) => players[0] === id)
        .map(({ players }) => players[1]);
      const faced = [...rivals, id].slice(0, 4); // a bye counts as oneself
      assert.deepEqual([games, tiebreak], [8, sum(faced.map((one) => pointsOf(final, one)))]);
      return 4 - rivals.length;
    });
    assert.deepEqual(byes.sort(), [0, 0, 0, 1, 1, 1, 1]);
    assert.equal(sum(final.standings.map(({ points }) => points)), 32);
    const order = final.standings.map(({ points, tiebreak }) => points * 1000 + tiebreak);
    assert.deepEqual(order, [...order].sort((a, b) => b - a));
  });

  it('waits for its organiser between manual rounds, and pairs like with like', async () => {
    const terms = { format: 'swiss', rounds: 2, advance: 'manual' };
    const { contest, players } = await withEntrants(server, terms, 8);
    const loseAll = async ({ pairings }) => {
      for (const { entries } of pairings) await concede(server, contest, players[entries[0] - 1]);
    };
    const first = await startRound(server, contest, 1);
    assertRefused(await tryRound(server, contest, 2), 'game-in-progress');
    await loseAll(first);
    await until('nothing is due', () =>
      !server.database.query(`SELECT due FROM contests WHERE id = '${contest.id}'`)[0].due);
    const between = await contestOf(server, contest);
    assert.deepEqual([between.status, between.round], ['playing', 1]);
    assert.ok(between.pairings.every(({ finished, points }) => finished && `${points}` === '0,1'));
    const second = await startRound(server, contest, 2);
    const points = byEntry(second, 'points').flat();
    assert.deepEqual(
      second.pairings.map(({ entries }) => entries.map((entry) => points[entry - 1])),
      [[1, 1], [1, 1], [0, 0], [0, 0]],
    );
    await loseAll(second);
    await finalOf(server, contest);
    assertRefused(await tryRound(server, contest, 3), 'game-over');
    assertRefused(await withdraw(server, contest, 1), 'game-over');
    await startRound(server, contest, 2);
  });

  it('runs so many games at once, seated, closed to help and listed', async () => {
    const { contest, players } = await withEntrants(server, { games: 5, at_once: 2 }, 1, [
      'random',
    ]);
    const [player] = players;
    await startRound(server, contest, 1);
    const games = await gamesInPlay(server, contest, player);
    assert.deepEqual(games.map(({ you }) => you).sort(), [[0], [1]]);
    const [{ id, contest: shown, turn_seconds: seconds, timeouts, rated, seats, you }] = games;
    assert.deepEqual([shown, seconds, timeouts, rated], [contest.id, 60, 3, false]);
    assert.deepEqual([seats[you[0]].name, seats[1 - you[0]].level], [player.name, 'random']);
    for (const reply of [
      await server.get(`/games/${id}/states/0/analysis`, player),
      await server.get(`/games/${id}/record`, player),
      await server.post(`/games/${id}/forks`, { seq: 0 }, player),
    ]) assert.match(assertRefused(reply, 'game-in-progress').detail, /contest/);
    for (const played of range(5, 1)) {
      const game = await concede(server, contest, player);
      const { pairings } = await contestOf(server, contest);
      assert.equal(pairings[0].played, played);
      assert.ok((await gamesInPlay(server, contest)).length <= 2);
      if (played === 1) assert.equal((await rematch(server, game, player)).body.contest, null);
    }
    const { standings } = await finalOf(server, contest);
    const rates = standings.map(({ win_rate: { low, high } }) =>
      [low, high].map((n) => n.toFixed(4)));
    assert.deepEqual(rates, [['0.5655', '1.0000'], ['0.0000', '0.4345']]);
    const all = idsOf(await listed(server, `contest=${contest.id}`));
    assert.equal(all.length, 5);
    assert.deepEqual(idsOf(await listed(server, `contest=${contest.id}&player=${player.id}`)), all);
    for (const query of ['ruleset=parchis', 'open=true', 'status=playing']) {
      assert.deepEqual(await listed(server, `contest=${contest.id}&${query}`), []);
    }
    assertRefused(await server.get('/games?contest=Cup'), 'invalid-request');
  });

  it('is rated between players, and never against a CPU', async () => {
    const { players, abouts } = await playedByBots({ rated: true, games: 2 }, 2, ['random']);
    for (const { game, players: ids } of abouts) {
      assert.equal((await gameOf(server, { id: game })).rated, !ids.includes(null));
    }
    assert.equal((await ratingAfter(server, players[0], 'dominoes-open', 2)).games, 2);
  });

  it('forfeits somebody who never comes, unasked', async () => {
    const terms = { turn_seconds: 1, timeouts: 1 };
    const { contest } = await withEntrants(server, terms, 1, ['random']);
    await startRound(server, contest, 1);
    assert.deepEqual(byEntry(await finalOf(server, contest), 'wins', 'losses'), [[0, 1], [1, 0]]);
  });

  it('has whoever withdraws resign, and lose what they have not played', async () => {
    const { contest, players } = await withEntrants(server, { games: 5, at_once: 2 }, 2);
    await startRound(server, contest, 1);
    await concede(server, contest, players[1]);
    await until('the next begins', async () => (await gamesInPlay(server, contest)).length === 2);
    bodyOf(await withdraw(server, contest, 1, players[0]), 200);
    await showUp(server, contest, players[1]);
    const final = await finalOf(server, contest);
    assert.deepEqual(byEntry(final, 'wins', 'losses', 'withdrawn'), [[1, 4, true], [4, 1, false]]);
    assert.equal((await aboutsOf(contest)).length, 3);
  });

  it('lets an entrant keep a forfeit, and gives none between two who have gone', async () => {
    const { contest, players } = await withEntrants(server, { games: 3, advance: 'manual' }, 4);
    const {
      pairings: [
        {
          entries: [a, b],
        },
        {
          entries: [c, d],
        },
      ],
    } = await startRound(server, contest, 1);
    const isOver = ({ pairings }) => pairings.every(({ finished }) => finished);
    for (const entry of [a, c]) await withdraw(server, contest, entry);
    for (const entry of [b, d]) await showUp(server, contest, players[entry - 1]);
    await contestWhen(server, contest, isOver);
    await withdraw(server, contest, b);
    for (const round of [2, 3]) assert.ok(isOver(await startRound(server, contest, round)));
    const tallies = byEntry(await finalOf(server, contest), 'wins', 'losses');
    assert.deepEqual(
      [a, b, c, d].map((entry) => tallies[entry - 1]),
      [
        [0, 9],
        [3, 6],
        [0, 9],
        [9, 0],
      ],
    );
  });

  it('goes by itself through rounds of nothing but forfeits', async () => {
    const { contest, players } = await withEntrants(server, {}, 6);
    await startRound(server, contest, 1);
    await Promise.all(range(5, 2).map((entry) => withdraw(server, contest, entry)));
    await showUp(server, contest, players[0]);
    const { standings: [first], round } = await finalOf(server, contest);
    assert.deepEqual([round, first.entry, first.wins], [5, 1, 5]);
  });

  it('as a Swiss pairs somebody who has withdrawn no more, and counts those losses', async () => {
    const terms = { format: 'swiss', rounds: 2, games: 2 };
    const { contest } = await withEntrants(server, terms, 1, Array(3).fill('random'));
    await startRound(server, contest, 1);
    await withdraw(server, contest, 1);
    const final = await finalOf(server, contest);
    assert.ok(!final.pairings.some(({ entries }) => entries.includes(1)));
    assert.deepEqual(byEntry(final, 'games', 'losses')[0], [4, 4]);
  });

  it('as a Swiss ends early when those who are left have all met', async () => {
    const { contest, players } = await withEntrants(server, { format: 'swiss', rounds: 3 }, 4);
    const { pairings: [staying, leaving] } = await startRound(server, contest, 1);
    for (const entry of leaving.entries) await withdraw(server, contest, entry);
    await concede(server, contest, players[staying.entries[0] - 1]);
    assert.equal((await finalOf(server, contest)).round, 1);
  });
});
