// What an organiser does: entering names and results, changing the terms, and holding a final.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { WITH_OPERATOR, OPERATOR, block, erase } from '../support/accounts.js';
import {
  atTables,
  bySeed,
  change,
  columns,
  pairingsOf,
  playRound,
  playToEnd,
  rule,
  tryChange,
  tryRule,
} from '../support/clubs.js';
import {
  ONE_ROUND,
  PARTNERS,
  concede,
  contestOf,
  contestWhen,
  enter,
  gamesInPlay,
  organise,
  ratingAfter,
  registerMany,
  startRound,
  tryEnter,
  tryRound,
  withEntrants,
  withdraw,
} from '../support/contests.js';
import { assertVerified } from '../support/faults.js';
import { idsOf, range } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until } from '../support/server.js';
import { follow } from '../support/stream.js';
import { listed, register, stranger } from '../support/tables.js';

const SWISS = { format: 'swiss', rounds: 3 };

describe('an organiser', () => {
  const server = suiteServer({ flags: WITH_OPERATOR });
  const pointerOf = (reply) => assertRefused(reply, 'invalid-request').pointer;
  const remove = (contest, { token } = contest) =>
    server.request('DELETE', `/contests/${contest.id}`, { token });

  after(() => assertVerified(server));

  it('enters names for real tables, once each, and no games are made', async () => {
    const contest = await atTables(server, { ruleset: 'parchis', options: { dice: 'manual' } }, 2);
    assert.deepEqual([contest.advance, contest.turn_seconds], ['manual', null]);
    const again = await enter(server, contest, contest, { name: ' Team 1\u200b' });
    assert.deepEqual(columns(again, 'name', 'players'), [['Team 1', []], ['Team 2', []]]);
    assertRefused(await tryEnter(server, contest, contest, { name: 'TÉAM1' }), 'name-taken');
    assertRefused(await tryEnter(server, contest, stranger(), { name: 'Mine' }), 'wrong-token');
    for (const body of [
      { name: ' ' },
      { name: 'a\tb' },
      { name: 'x'.repeat(81) },
      { level: 'random' },
    ]) {
      assert.equal(
        pointerOf(await tryEnter(server, contest, contest, body)),
        `/${Object.keys(body)}`,
      );
    }
    const { pairings } = await startRound(server, contest, 1);
    assert.deepEqual([pairings[0].game, await listed(server, `contest=${contest.id}`)], [null, []]);
    assertRefused(await tryEnter(server, contest, contest, { name: 'Late' }), 'entries-closed');
  });

  it('is told what is wrong with a result, which then changes nothing', async () => {
    const contest = await atTables(server, SWISS, 3);
    assertRefused(await tryRule(server, contest, 1, 1, { places: [1, 2] }), 'not-found');
    const before = await startRound(server, contest, 1);
    for (const [body, pointer] of [
      [undefined, undefined],
      [{ absent: [] }, undefined],
      [{ scores: [1] }, '/scores'],
      [{ scores: [1, -1] }, '/scores/1'],
      [{ scores: ['200', 1] }, '/scores/0'],
      [{ scores: [null, 1] }, '/scores/0'],
      [{ places: [1, 3] }, '/places/1'],
      [{ places: [2, 2] }, '/places'],
      [{ places: [1, 2], scores: [2, 1] }, '/places'],
      [{ absent: [3] }, '/absent/0'],
      [{ absent: [1], scores: [2, 1] }, '/scores'],
      [{ winner: 1 }, '/winner'],
    ]) assert.equal(pointerOf(await tryRule(server, contest, 1, 1, body)), pointer);
    const result = { places: [1, 2] };
    assert.match((await tryRule(server, contest, 1, 2, { places: [1] })).body.detail, /bye/);
    for (const [round, table] of [[1, 3], [1, 0], [2, 1], ['x', 1]]) {
      assertRefused(await tryRule(server, contest, round, table, result), 'not-found');
    }
    assertRefused(await tryRule(server, contest, 1, 1, result, stranger()), 'wrong-token');
    assertRefused(await tryRound(server, contest, 2), 'game-in-progress');
    assertRefused(await server.get(`/contests/${contest.id}/rounds/2`), 'not-found');
    assert.deepEqual(await contestOf(server, contest, contest), before);
  });

  it('corrects a result, also after the end, and each is kept, up to 100', async () => {
    const contest = await atTables(server, {}, 2);
    await startRound(server, contest, 1);
    for (const scores of [[200, 143], [200, 143], [143, 200]]) {
      assert.equal((await rule(server, contest, 1, 1, { scores })).status, 'finished');
    }
    const [{ scores, places, entered }] = await pairingsOf(server, contest, 1);
    assert.deepEqual([scores, places, entered], [[143, 200], [2, 1], 2]);
    const rows = server.database
      .query(`SELECT scores FROM rulings WHERE contest = '${contest.id}' ORDER BY nth`);
    assert.deepEqual(rows, [{ scores: '[200,143]' }, { scores: '[143,200]' }]);
    assert.throws(() => server.database.query('DELETE FROM rulings'), /immutable/);
    await Promise.all(range(98).map((n) => rule(server, contest, 1, 1, { scores: [n, 0] })));
    assertRefused(await tryRule(server, contest, 1, 1, { places: [1, 2] }), 'limit-reached');
  });

  it('overrules an online pairing, but not its ratings', async () => {
    const { contest, players } = await withEntrants(server, { rated: true, games: 3 }, 2);
    const { pairings: [{ entries }] } = await startRound(server, contest, 1);
    await concede(server, contest, players[0]);
    await until('the next begins', async () => (await gamesInPlay(server, contest)).length);
    const final = await rule(server, contest, 1, 1, bySeed(entries));
    assert.deepEqual(
      [final.status, columns(final, 'entry', 'points')],
      [
        'finished',
        [
          [1, 3],
          [2, 0],
        ],
      ],
    );
    await concede(server, contest, players[0]);
    assert.equal((await ratingAfter(server, players[1], 'dominoes-open', 2)).wins, 2);
    assert.deepEqual((await contestOf(server, contest)).standings, final.standings);
    assert.equal((await listed(server, `contest=${contest.id}`)).length, 2);
  });

  it('changes the terms for what is still to come', async () => {
    const terms = { ...SWISS, rounds: 4, advance: 'manual' };
    const { contest, players } = await withEntrants(server, terms, 4);
    assert.match(assertRefused(await tryRound(server, contest, 1), 'cannot-start').detail, /PATCH/);
    for (const body of [
      { name: '' },
      { rounds: 0 },
      { timeouts: 11 },
      { status: 'playing' },
      { games: 2 },
    ]) {
      assert.equal(pointerOf(await tryChange(server, contest, body)), `/${Object.keys(body)}`);
    }
    assertRefused(await tryChange(server, contest, { rounds: 3 }, players[0]), 'wrong-token');
    await change(server, contest, { rounds: 3, name: 'Night' });
    await playRound(server, contest, 1, bySeed);
    assertRefused(await tryChange(server, contest, { rounds: 4 }), 'cannot-start');
    const now = await change(server, contest, { turn_seconds: 90, advance: 'auto' });
    assert.deepEqual([now.name, now.round], ['Night', 2]);
    await contestWhen(server, contest, ({ pairings }) => pairings.every(({ game }) => game));
    const games = await gamesInPlay(server, contest);
    assert.deepEqual(
      games.map((game) => [game.round, game.table, game.turn_seconds]),
      [[2, 2, 90], [2, 1, 90], [1, 2, 60], [1, 1, 60]],
    );
    assert.equal(pointerOf(await tryChange(server, contest, { rounds: 1 })), '/rounds');
    await change(server, contest, { rounds: 2 });
    assert.equal((await playRound(server, contest, 2, bySeed)).status, 'finished');
    assertRefused(await tryChange(server, contest, { rounds: 3 }), 'game-over');
    assert.equal((await change(server, contest, { rounds: 2, name: 'Past' })).name, 'Past');
  });

  it('stops a contest with its standings as they are', async () => {
    const { contest, players } = await withEntrants(server, { games: 1000, at_once: 2 }, 2);
    await startRound(server, contest, 1);
    await concede(server, contest, players[1]);
    const { standings } = await contestOf(server, contest);
    for (let i = 0; i < 2; i++) {
      const stopped = await change(server, contest, { status: 'finished' });
      assert.deepEqual([stopped.status, stopped.standings], ['finished', standings]);
    }
    while ((await gamesInPlay(server, contest)).length) await concede(server, contest, players[0]);
    assert.deepEqual((await contestOf(server, contest)).standings, standings);
    assertRefused(await tryRound(server, contest, 2), 'game-over');
  });

  it('deletes a contest only before it starts', async () => {
    const [early, late] = [await atTables(server, {}, 2), await atTables(server, {}, 2)];
    assertRefused(await remove(early, stranger()), 'wrong-token');
    bodyOf(await remove(early), 204);
    assertRefused(await server.get(`/contests/${early.id}`), 'not-found');
    assert.deepEqual((await server.read('/contests?mine=true', early)).contests, []);
    await startRound(server, late, 1);
    assertRefused(await remove(late), 'game-in-progress');
  });

  it('admits late arrivals and returns to a Swiss, from the next round', async () => {
    const terms = { ...SWISS, play: 'tables', late_entry: true };
    const { contest, players } = await withEntrants(server, terms, 4);
    await playRound(server, contest, 1, bySeed);
    await withdraw(server, contest, 1, players[0]);
    await enter(server, contest, contest, { name: 'Late' });
    await enter(server, contest, contest, { name: 'Mistake' });
    await withdraw(server, contest, 6);
    assertRefused(await tryEnter(server, contest, contest, { entry: 1 }), 'wrong-token');
    const seated = ({ pairings }) => pairings.flatMap(({ entries }) => entries).sort();
    assert.deepEqual(seated(await startRound(server, contest, 2)), [2, 3, 4, 5]);
    assert.equal((await enter(server, { id: contest.id }, players[0])).you.entry, 1);
    await playRound(server, contest, 2, bySeed);
    assert.deepEqual(seated(await startRound(server, contest, 3)), [1, 2, 3, 4, 5]);
    assertRefused(await tryEnter(server, contest, contest, { name: 'Later' }), 'entries-closed');
    const final = await playRound(server, contest, 3, bySeed);
    const rows = columns(final, 'entry', 'games', 'withdrawn').sort();
    assert.deepEqual([rows[0], rows[4], rows.length], [[1, 3, false], [5, 2, false], 5]);
    assert.equal(final.standings.find(({ entry }) => entry === 1).points, 2);
  });

  it('can undo a withdrawal that leaves a Swiss no next round', async () => {
    const contest = await atTables(server, { ...SWISS, late_entry: true }, 3);
    await playRound(server, contest, 1, bySeed);
    await withdraw(server, contest, 3);
    assert.match(assertRefused(await tryRound(server, contest, 2), 'cannot-start').detail, /Admit/);
    await enter(server, contest, contest, { entry: 3 });
    assert.equal((await playToEnd(server, contest, bySeed)).round, 3);
  });

  it('keeps out whoever they remove, until they bring them back', async () => {
    const { contest, players: [player] } = await withEntrants(server, { play: 'tables' }, 4);
    const { removed } = bodyOf(await withdraw(server, contest, 1), 200);
    assert.deepEqual(removed, [{ entry: 1, name: player.name, players: [player.id] }]);
    assertRefused(await tryEnter(server, contest, player), 'wrong-token');
    assertRefused(await tryEnter(server, contest, player, { entry: 1 }), 'wrong-token');
    assert.deepEqual((await enter(server, contest, contest, { entry: 1 })).removed, []);
    await playRound(server, contest, 1, bySeed);
    for (let i = 0; i < 9; i++) {
      await withdraw(server, contest, 1);
      await enter(server, contest, contest, { entry: 1 });
    }
    assert.deepEqual(columns(await playToEnd(server, contest, bySeed), 'points'), [3, 2, 1, 0]);
  });

  it('has room for others however often somebody comes and goes', async () => {
    const { contest, players: [stayer, fickle] } = await withEntrants(server, {}, 2);
    for (let entry = 2; entry < 130; entry++) {
      await withdraw(server, contest, entry, fickle);
      assert.equal((await enter(server, contest, fickle)).you.entry, entry + 1);
    }
    const other = await register(server);
    const now = await enter(server, contest, other);
    assert.deepEqual(columns(now, 'name'), [stayer.name, fickle.name, other.name]);
    const [{ n }] = server.database.query(`SELECT count(*) AS n FROM entries
      JOIN contests ON number = contest WHERE id = '${contest.id}'`);
    assert.equal(n, 1 + 3 + 2 * 100);
  });

  it('holds a final among the best of a finished contest of theirs', async () => {
    const league = await atTables(server, {}, 6);
    const tryFinal = (terms, who = league) => server.post('/contests', {
      name: 'Final',
      ...ONE_ROUND,
      format: 'knockout',
      play: 'tables',
      from: { contest: league.id, top: 4 },
      ...terms,
    }, who);
    assertRefused(await tryFinal(), 'game-in-progress');
    await playToEnd(server, league, (entries) => ({ scores: entries }));
    assertRefused(await tryFinal({}, stranger()), 'wrong-token');
    assertRefused(await tryFinal({}, {}), 'token-required');
    assert.equal(pointerOf(await tryFinal({ play: 'online' })), '/from');
    assert.equal(pointerOf(await tryFinal({ from: { contest: league.id, top: 7 } })), '/from/top');
    assert.equal(pointerOf(await tryFinal({ from: { top: 2 } })), '/from/contest');
    assert.equal(pointerOf(await tryFinal({ from: league.id })), '/from');
    const final = bodyOf(await tryFinal(), 201);
    assert.deepEqual(columns(final, 'name'), ['Team 6', 'Team 5', 'Team 4', 'Team 3']);
    const { pairings } = await startRound(server, final, 1);
    assert.deepEqual(pairings.map(({ entries }) => entries.sort()), [[1, 4], [2, 3]]);
  });

  it('takes pairs into a final, but nobody who has left or blocked them', async () => {
    const host = await register(server);
    const league = await organise(server, { ...PARTNERS, play: 'tables' }, host);
    const players = await registerMany(server, 8);
    for (const [i, player] of players.entries()) {
      await enter(server, league, player, { partner: players[i ^ 1].id });
    }
    await playToEnd(server, league, bySeed);
    await erase(server, players[1]);
    await block(server, host, players[4]);
    const from = { contest: league.id, top: 2 };
    assert.equal(
      pointerOf(await server.post('/contests', { name: 'Final', ...ONE_ROUND, from }, host)),
      '/from',
    );
    await startRound(server, await organise(server, { ...PARTNERS, from }, host), 1);
    const [{ seats }] = await listed(server, 'mine=true', players[2]);
    assert.deepEqual(seats.map(({ player }) => player), [2, 6, 3, 7].map((i) => players[i].id));
  });

  it('keeps a private contest and its games from outsiders', async () => {
    const terms = { private: true, advance: 'manual' };
    const { contest, players } = await withEntrants(server, terms, 4);
    const { id, invite } = contest;
    const outsider = await register(server);
    for (const body of [{ invite: 'wrong' }, { invite: null }]) {
      assertRefused(await tryEnter(server, contest, outsider, body), 'not-found');
    }
    assertRefused(await withdraw(server, contest, 1, outsider), 'not-found');
    await startRound(server, contest, 1);
    const game = await concede(server, contest, players[0]);
    const onlooker = players.find(
      (player) => !game.seats.some((seat) => seat.player === player.id),
    );
    const paths = [
      ...['?', '?format=csv&', '/rounds/1?'].map((rest) => `/contests/${id}${rest}`),
      ...['', '/state', '/states/0', '/record'].map((rest) => `/games/${game.id}${rest}?`),
    ];
    for (const [who, query, sees] of [
      [{}, '', false],
      [outsider, '', false],
      [outsider, `invite=${'x'.repeat(22)}`, false],
      [{}, `invite=${invite}`, true],
      ...[contest, onlooker, OPERATOR].map((member) => [member, '', true]),
    ]) {
      for (const path of paths) {
        const { status, headers } = await server.get(path + query, who);
        assert.equal(status, sees ? 200 : 404, path + query);
        assert.doesNotMatch(headers['cache-control'], /public|max-age/);
      }
      assert.equal((await listed(server, `contest=${id}&${query}`, who)).length, sees ? 2 : 0);
      const { text } = await server.get(`/records?contest=${id}&${query}`, who);
      assert.equal(text.includes(`"contest":"${id}","round":1,"table":${game.table}`), sees);
    }
    const stream = await follow(server, { id: game.id }, `?invite=${invite}`);
    await stream.rest();
    assert.equal(stream.states.at(-1).status, 'finished');
    const isListed = async (query, who) =>
      idsOf((await server.read(`/contests${query}`, who)).contests).includes(id);
    assert.deepEqual(
      [await isListed('', outsider), await isListed('?mine=true', players[0])],
      [false, true],
    );
    assert.ok(!idsOf(await listed(server, `player=${players[0].id}`)).includes(game.id));
    await change(server, contest, { status: 'finished' });
    assert.ok((await organise(server, { from: { contest: id, top: 2 } }, contest)).private);
  });
});
