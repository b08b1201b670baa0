// All Fives in the parts of the server that every game shares. Its rules have cases of their own.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dealOf, drawOf, lotOf } from '../support/chance.js';
import { actionsOf, seated, transcript, unwrapped } from '../support/console.js';
import { playedByCpus, ratedGame, ratingAfter, registerMany } from '../support/contests.js';
import {
  HUMAN,
  cpu,
  create,
  history,
  idsOf,
  play,
  playedOut,
  range,
  resign,
  story,
  sum,
} from '../support/games.js';
import { verify } from '../support/program.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';

const at = (position, more) => ({
  ruleset: 'fives',
  seats: position.hands.map(() => HUMAN),
  position: { turn: 0, ...position },
  ...more,
});

// 6-5 fits both arms, and 4-4 fits nothing.
const CROSS = at({
  hands: [[[6, 5], [4, 4]], [[2, 2], [1, 0]]],
  snake: [[2, 6], [6, 6], [6, 3]],
  arms: { up: [[6, 1], [1, 5]], down: [] },
});
const BLOCKED = { hands: [[[4, 1]], [[5, 0]], [[5, 5], [5, 4]]], snake: [[6, 3]] };

describe('All Fives', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const recordOf = (game) => server.read(`/games/${game.id}/record`, game);
  const textOf = async (game, query = '') =>
    (await server.get(`/games/${game.id}/state?format=text${query}`, game)).text;

  // Three seats with nine tiles each leave one to draw, so rounds are often blocked.
  const longGame = (seed) => playedOut(server, {
    ruleset: 'fives',
    options: { tiles: 9, target: 500, spinner: false },
    seats: [cpu(), cpu('greedy'), cpu()],
    seed,
  });

  it('draws the first lead by lot, after the shuffle', async () => {
    const turns = await Promise.all(range(24).map(async (i) => {
      const [seed, seats] = [`lot ${i}`, Array(2 + (i % 3)).fill(HUMAN)];
      const { snapshot, options } = await create(server, { ruleset: 'fives', seats, seed });
      assert.deepEqual(snapshot.state.hands, dealOf(seed, 0, seats.length, options.tiles));
      assert.equal(snapshot.turn, lotOf(seed, 0, seats.length));
      return snapshot.turn;
    }));
    assert.equal(new Set(turns).size, 4);
  });

  it('takes every deal, lot and draw from the seed', async () => {
    const states = await history(server, await longGame('chance'));
    const kinds = new Set();
    for (const { seq, turn, last, state } of states.slice(1)) {
      const [{ type, hands, lot, tile }] = last.events, before = states[seq - 1].state;
      if (type === 'drew') assert.deepEqual(tile, drawOf('chance', seq, before.stock));
      if (type !== 'dealt') continue;
      const { by, winners } = state.rounds.at(-1);
      const due = by === 'block' ? lotOf('chance', seq, 3) : undefined;
      assert.deepEqual([hands, lot, turn], [dealOf('chance', seq, 3, 9), due, due ?? winners[0]]);
      kinds.add(by);
    }
    assert.equal(kinds.size, 2);
  });

  it('scores only its counts and its rounds, and places the seats by them', async () => {
    const game = await longGame('scores'), { state, places } = game.snapshot;
    const steps = (await history(server, game)).slice(1).map(({ last }) => last);
    const gainsOf = (seat) => steps.flatMap((step) => step.events.map((event) => {
      if (event.type === 'earned') assert.equal(sum(event.terms), event.points);
      const isTheirs = event.type === 'earned' ? step.seat === seat : event.winners?.includes(seat);
      return (isTheirs && event.points) || 0;
    }));
    assert.deepEqual(state.scores, range(3).map((seat) => sum(gainsOf(seat))));
    const placeOf = (own) => 1 + state.scores.filter((other) => other > own).length;
    assert.deepEqual(places, state.scores.map(placeOf));
  });

  it('comes back whole from its record, and verifies', async () => {
    const game = await longGame('chance'), record = await recordOf(game);
    assert.ok(record.steps.some((step) => 'lot' in step));
    assert.deepEqual(record.about.scores, game.snapshot.state.scores);
    const copy = bodyOf(await server.post('/records', record), 201);
    assert.deepEqual(await story(server, copy), await story(server, game));
    for (const { id } of [game, copy]) {
      const { code, stderr } = await verify(server.database, '--game', id);
      assert.equal(code, 0, stderr);
    }
  });

  it('can be forked at every state, the last too', async () => {
    const request = { ruleset: 'fives', options: { target: 100 }, seats: [cpu(), cpu()] };
    const game = await playedOut(server, { ...request, seed: 'forks' });
    for (const { seq, state, actions, status } of await history(server, game)) {
      const body = { seq, seats: [HUMAN, HUMAN] };
      const { snapshot } = bodyOf(await server.post(`/games/${game.id}/forks`, body, game), 201);
      assert.deepEqual({ ...snapshot.state, stock: state.stock }, state);
      assert.deepEqual([snapshot.status, idsOf(snapshot.actions)], [status, idsOf(actions)]);
    }
  });

  it('refuses a record whose lot is missing, impossible or out of place', async () => {
    const record = await recordOf(await longGame('chance'));
    const [byLot, byRight] = [true, false]
      .map((hasLot) => record.steps.findIndex((step) => step.hands && 'lot' in step === hasLot));
    for (const [n, lot, member] of [[byLot, null, ''], [byLot, 3, '/lot'], [byRight, 0, '/lot']]) {
      const steps = record.steps.with(n, { ...record.steps[n], lot });
      const reply = await server.post('/records', { ...record, steps });
      assert.equal(assertRefused(reply, 'invalid-request').pointer, `/steps/${n}${member}`);
    }
  });

  it('shows a spectator the cross and each score, but no hand or action', async () => {
    const game = await create(server, CROSS);
    const own = await play(server, game, '6-5-up');
    const { state, actions, last } = await server.read(`/games/${game.id}/state`);
    assert.deepEqual(state, { ...own.state, hands: [null, null] });
    assert.deepEqual([state.stock, actions, last], [null, [], own.last]);
  });

  it('counts the choices of a resigned round as skill, once they have scored', async () => {
    const game = await create(server, { ruleset: 'fives', seats: [HUMAN, HUMAN], seed: 'a' });
    for (let now = game.snapshot; now.seq < 14;) {
      const choices = now.actions.toSorted((one, other) => one.points - other.points);
      now = await play(server, game, choices.at(now.turn ? 0 : -1).id);
    }
    const { state: { scores } } = bodyOf(await resign(server, game, { seat: 1 }), 200);
    const { seats: [{ skill, luck }] } = await server.read(`/games/${game.id}/review`);
    assert.ok(skill > 0 && Math.abs(skill + luck - scores[0] + scores[1]) < 1e-3);
  });

  it('is told in text', async () => {
    const position = { ...CROSS.position, arms: { up: [[6, 1]], down: [] }, scores: [15, 5] };
    const game = await create(server, at(position));
    const lines = (await textOf(game)).split('\n').filter((line) => !/^-|P\d {2}Player/.test(line));
    assert.deepEqual(lines, [
      'Round 1, playing to 250',
      '      [6|5][4|4]',
      '      [2|2][1|0]',
      '  Stock: 0',
      '  head [2|6][6|6][6|3] tail',
      '     6-[6|1] up',
      '     6- down',
      '  Count: 2 + 3 + 1 = 6. The spinner is [6|6].',
      '  Round    P1    P2',
      ' Counts    15     5',
      '  Total    15     5',
      '',
      'Player 1 to play. Play a tile with a 2, a 3, a 1, or a 6.',
      '  1. 6-5-down  [6|5] on the lower arm',
      '',
    ]);
  });

  it('tells a score as its sum, and how the hands were rounded', async () => {
    const hands = [[[6, 2]], [[4, 4]], [[1, 0]]];
    const game = await create(server, at({ hands, snake: [[6, 3]] }));
    assert.match(await textOf(game), /6-2-head +\[6\|2] at the head, scoring 5/);
    await play(server, game, '6-2-head');
    const text = await textOf(game);
    assert.match(text, /That scores 2 \+ 3 = 5\. Domino! Player 1 scores 10 points\./);
    assert.match(text, /come to 8 \+ 1 = 9, which is 10 to the nearest 5\./);
  });

  it('tells of a block that two share, and of the lot after it', async () => {
    const game = await create(server, at(BLOCKED, { seed: 'shared' }));
    await play(server, game, 'pass', 'pass', 'pass');
    assert.match(await textOf(game, '&lang=es'), /los 19 de la tercera mano: 9½, .* 10\./);
    await play(server, game, 'deal');
    assert.match(await textOf(game), RegExp(`to Player ${lotOf('shared', 4, 3) + 1}, by lot`));
  });

  it('numbers the round in which a count ends the game', async () => {
    const hands = [[[6, 2], [1, 1]], [[4, 4]]];
    const game = await create(server, at({ hands, snake: [[6, 3]], scores: [245, 0] }));
    await play(server, game, '6-2-head');
    const fork = bodyOf(await server.post(`/games/${game.id}/forks`, { seq: 1 }, game), 201);
    for (const over of [game, fork]) assert.match(await textOf(over), /^Round 1, playing to 250/);
  });

  for (const [LANG, typed, id] of [
    ['en', ['5-6', 'top'], '6-5-up'],
    ['en', ['6 5 on the lower arm'], '6-5-down'],
    ['es', ['6-5', 'abajo'], '6-5-down'],
    ['es', ['el 5|6 por arriba'], '6-5-up'],
  ]) {
    it(`is played in the console by typing ${typed.join(', ')}`, async () => {
      const game = await create(server, CROSS);
      const text = await transcript(server.url, seated(game), typed, { LANG });
      assert.equal((await actionsOf(server, game))[0], id);
      const question = /up \(1\) or down \(2\)|arriba \(1\) o abajo \(2\)/;
      assert.equal(question.test(unwrapped(text)), typed.length > 1);
    });
  }

  it('is rated in one pool alone, and in another in pairs', async () => {
    for (const [count, pairs, pool] of [[2, false, 'fives'], [4, true, 'fives-pairs']]) {
      const players = await registerMany(server, count);
      const game = await ratedGame(server, players, { ruleset: 'fives', options: { pairs } });
      assert.equal(game.pool, pool);
      for (let turns = 0; turns < 12 * count; turns++) {
        const { turn } = await server.read(`/games/${game.id}/state`);
        const holder = { ...game, token: players[turn].token };
        const { actions: [{ id }] } = await server.read(`/games/${game.id}/state`, holder);
        await play(server, holder, id);
      }
      bodyOf(await resign(server, { ...game, token: players[1].token }, { seat: 1 }), 200);
      assert.equal((await ratingAfter(server, players[0], pool, 1)).wins, 1);
    }
  });

  it('plays a contest’s short tables by the contest’s options, with their scores', async () => {
    const terms = { ruleset: 'fives', options: {}, format: 'swiss', sides: 4, rounds: 1 };
    const { options, pairings, standings } = await playedByCpus(server, terms, 3);
    assert.deepEqual([options.tiles, pairings.map(({ entries }) => entries.length)], [5, [3]]);
    for (const { game } of pairings) {
      assert.deepEqual((await server.read(`/games/${game}`)).options, options);
    }
    assert.ok(Math.max(...standings.map(({ scored }) => scored)) >= options.target);
  });
});
