import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { newDatabase, unguardedCopy } from '../support/database.js';
import {
  HIDDEN_TABLES,
  HUMAN,
  LAST_TILE,
  OPEN,
  act,
  cpu,
  create,
  ended,
  history,
  join,
  latest,
  manualParchis,
  play,
  playOn,
  playedOut,
  player,
  resign,
  seqsOf,
  sum,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, withServer } from '../support/server.js';

const PLAYERS = [
  player('yellow', 'track-10', 'track-30'),
  player('blue', 'track-25'),
  player('red', 'track-14', 'track-50'),
];

const pathOf = ({ id }) => `/games/${id}/review`;
const isRoll = ({ last }) => last?.action.startsWith('roll');

function assertNear(actual, expected, what) {
  assert.ok(Math.abs(actual - expected) < 1e-3, `${what}: ${actual} is not ${expected}`);
}

function assertTotals({ seats, states }) {
  seats.forEach(({ decisions, loss, worst }, seat) => {
    const own = states.filter((entry) => entry.seat === seat);
    const losses = own.filter((entry) => entry.loss !== null).map((entry) => entry.loss);
    assert.equal(decisions, losses.length);
    assertNear(loss, sum(losses), 'loss');
    assert.equal(own.find(({ seq }) => seq === worst)?.loss ?? 0, Math.max(0, ...losses));
  });
}

describe('a review', () => {
  const server = suiteServer();
  const review = (game, who) => server.read(pathOf(game), who);
  const analyse = (game, seq) => server.read(`/games/${game.id}/states/${seq}/analysis`);
  const finish = (request) => playedOut(server, { seed: 'review', ...request });

  /** What each seat's skill and luck must add up to. */
  async function resultsOf(game) {
    const { state: { scores }, winners } = await server.read(`/games/${game.id}/state`);
    if (!scores) {
      const { chances } = await analyse(game, 0);
      return chances.map((chance, seat) => Number(winners.includes(seat)) - chance);
    }
    const { variant, pairs } = game.options;
    const sides = variant === 'partners' || pairs ? scores.slice(0, 2) : scores;
    return scores.map((score) => score - (sum(sides) - score) / (sides.length - 1));
  }

  async function assertAddsUp(game, { seats }) {
    const results = await resultsOf(game);
    seats.forEach(({ skill, luck }, seat) => assertNear(skill + luck, results[seat], 'result'));
    assertNear(sum(seats.map(({ luck }) => luck)), 0, 'the luck of all');
  }

  async function assertAgreesWithAnalysis(game, states, { seq, value, loss, best }) {
    const { actions } = await analyse(game, seq - 1);
    const valueOf = (action) => actions.find(({ id }) => id === action).value;
    assertNear(value, valueOf(states[seq].last.action), 'value');
    const gap = actions[0].value - value, isGuessed = 'lacks' in states[0].state;
    assertNear(loss, isGuessed ? Math.min(loss, gap) : gap, 'loss');
    assert.equal(valueOf(best), actions[0].value);
  }

  for (const [ruleset, seatCount, options] of [
    ['parchis', 2, {}],
    ['parchis', 4, { pairs: true, dice_count: 2 }],
    ['ludo', 2, {}],
    ['dominoes', 2, { rounds: 1 }],
    ['fives', 2, { target: 60 }],
    ['fives', 3, { target: 40 }],
    ['fives', 4, { target: 60, pairs: true }],
    ['dominoes', 4, { variant: 'partners', set: 9, capicua: 25, pass_bonus: 25, rounds: 1 }],
    ...HIDDEN_TABLES.filter(({ seatCount: count }) => count !== 3)
      .map(({ variant, seatCount: count }) => ['dominoes', count, { variant, rounds: 2 }]),
  ]) {
    it(`judges all of ${ruleset} ${JSON.stringify(options)} for ${seatCount}`, async () => {
      const game = await finish({ ruleset, options, seats: Array(seatCount).fill(cpu()) });
      const [whole, states] = [await review(game), await history(server, game)];
      const judged = states.filter((state) => isRoll(state) || states[state.seq - 1]?.actions[1]);
      const dealt = states.filter(({ state }) => state.snake?.length === 0);
      assert.equal(whole.unit, (await analyse(game, 0)).unit);
      assert.deepEqual(seqsOf(whole.states), seqsOf(judged));
      assert.deepEqual(seqsOf(whole.deals), seqsOf(dealt));
      for (const { seq, seat, loss, best, luck } of whole.states) {
        const rolled = isRoll(states[seq]);
        assert.equal(seat, states[seq].last.seat);
        assert.deepEqual([loss === null, best === null, luck !== null], [rolled, rolled, rolled]);
      }
      const costly = whole.states.filter(({ loss }) => loss > 0);
      assert.ok(costly.length, 'random play cost nothing');
      for (const entry of costly.slice(-3)) await assertAgreesWithAnalysis(game, states, entry);
      assertTotals(whole);
      await assertAddsUp(game, whole);
    });
  }

  it('calls a round that is lost without a mistake unlucky', async () => {
    const [options, seats] = [{ variant: 'draw', rounds: 1 }, [HUMAN, cpu('expert')]];
    const game = await create(server, { ruleset: 'dominoes', options, seats, seed: 'd12' });
    let now = await latest(server, game);
    while (now.status === 'playing') {
      if (now.turn === 0) {
        const path = `/games/${game.id}/states/${now.seq}/analysis`;
        const { actions: [{ id } = now.actions[0]] } = await server.read(path, game);
        bodyOf(await act(server, game, { id, seq: now.seq }), 200);
      }
      now = await server.read(`/games/${game.id}/state?after=${now.seq}`, game);
    }
    const { seats: [loser, winner] } = await review(game);
    assert.deepEqual([now.state.scores, loser.loss], [[0, 31], 0]);
    assertNear(loser.luck, -31 - winner.loss, 'luck');
    assert.equal(winner.luck, -loser.luck);
  });

  it('never calls both sides lucky', async () => {
    const seats = [cpu('greedy'), cpu('greedy')];
    const game = await finish({ ruleset: 'parchis', seats, seed: 'qa4' });
    const whole = await review(game), [first, second] = whole.seats;
    assert.ok(first.luck * second.luck < 0);
    assertNear(first.skill, second.loss - first.loss, 'skill');
    await assertAddsUp(game, whole);
  });

  it('explains the margin of a Dominican game, bonuses and all', async () => {
    const { presets } = await server.read('/rulesets/dominoes');
    const { options: dominican } = presets.find(({ name }) => name === 'dominican');
    const options = { ...dominican, target: undefined, rounds: 2 };
    const seats = Array(4).fill(cpu('heaviest'));
    const game = await finish({ ruleset: 'dominoes', options, seats });
    const { rounds } = (await latest(server, game)).state;
    assert.ok(rounds.some(({ bonuses }) => bonuses.length), 'no bonus was earned');
    const whole = await review(game), losses = whole.seats.map(({ loss }) => loss);
    const shares = whole.seats.map(({ skill, luck }) => [skill, luck]);
    assert.deepEqual(shares.slice(2), shares.slice(0, 2));
    assertNear(whole.seats[0].skill, losses[1] + losses[3] - losses[0] - losses[2], 'skill');
    await assertAddsUp(game, whole);
  });

  it('counts a round at what it should bring, until it is abandoned', async () => {
    const position = {
      hands: [[[6, 5], [6, 4], [5, 0]], [[4, 3]]],
      snake: [[6, 6]],
      turn: 0,
      scores: [0, 20],
    };
    const game = await create(server, { ruleset: 'dominoes', position, seats: [HUMAN, HUMAN] });
    const { actions } = await analyse(game, 0);
    await play(server, game, '6-4-tail');
    const { seats: [playing] } = await review(game);
    assert.ok(playing.loss > 0);
    assert.deepEqual([playing.skill, playing.luck], [-playing.loss, actions[0].value - 20]);
    bodyOf(await resign(server, game, { seat: 0 }), 200);
    assert.deepEqual((await review(game)).seats[0], { ...playing, skill: 0, luck: -20 });
  });

  it('counts resigning against the skill of a whole pair', async () => {
    const [options, seats] = [{ pairs: true }, Array(4).fill(HUMAN)];
    const game = await create(server, { ruleset: 'parchis', options, seats });
    bodyOf(await resign(server, game, { seat: 2 }), 200);
    const whole = await review(game);
    for (const { luck } of whole.seats) assertNear(luck, 0, 'luck');
    await assertAddsUp(game, whole);
  });

  it('gives a roll its value less the mean of all six', async () => {
    const entries = [];
    for (const face of [1, 2, 3, 4, 5, 6]) {
      const game = await create(server, manualParchis(...PLAYERS));
      await play(server, game, `roll-${face}`);
      const { states: [entry] } = await review(game);
      assert.deepEqual(entry.chances, (await analyse(game, 1)).chances);
      entries.push(entry);
    }
    const mean = sum(entries.map(({ value }) => value)) / 6;
    for (const { value, luck } of entries) assertNear(luck, value - mean, 'luck');
    assert.ok(entries[3].luck > 0.01, 'the 4 that captures is lucky');
  });

  it('gives an open deal the points of perfect play', async () => {
    const game = await create(server, { ruleset: 'dominoes', seed: 'review' });
    const { deals: [{ luck }] } = await review(game);
    const { actions: [{ value }] } = await analyse(game, 0);
    assert.deepEqual(luck, game.snapshot.turn ? [-value, value] : [value, -value]);
  });

  it('gives a seat that has resigned no chances, and no more luck or blame', async () => {
    const seats = [HUMAN, cpu(), cpu()];
    const game = await create(server, { ruleset: 'parchis', seats, seed: 'quitter' });
    const { seq: left } = await playOn(server, game, 0);
    const { seats: [before] } = await review(game);
    bodyOf(await resign(server, game, { seat: 0 }), 200);
    await ended(server, game);
    const whole = await review(game);
    const later = whole.states.filter(({ seq }) => seq > left);
    const own = later.filter(({ seat }) => seat === 0);
    assert.ok(own.some(({ luck }) => luck === null), 'the CPU chose nothing for it');
    for (const { value, loss, best, luck } of own) {
      assert.deepEqual([value, loss, best, luck ?? 0], [0, null, null, 0]);
    }
    for (const { chances } of later.slice(0, -1)) assertNear(chances[1] + chances[2], 1, 'chances');
    assert.deepEqual([whole.seats[0].decisions, whole.seats[0].loss], [0, 0]);
    assertNear(whole.seats[0].luck, before.luck, 'resigning is no bad luck');
    assertTotals(whole);
    await assertAddsUp(game, whole);
  });

  it('blames a person for their own choices, and not for the clock\'s', async () => {
    const { position: start, ...setup } = manualParchis(...PLAYERS);
    const reviewOf = async (by) => review(bodyOf(await server.post('/records', {
      format: 'tapete-record',
      version: 1,
      ruleset: 'parchis',
      options: setup.options,
      seats: PLAYERS.map(() => HUMAN),
      start,
      steps: [{ seat: 0, action: 'roll-4', die: 4 }, { seat: 0, action: 'move-1', by }],
    }), 201));
    const [own, timed] = [await reviewOf('player'), await reviewOf('clock')];
    const { loss, skill, luck } = own.seats[0];
    assert.ok(loss > 0.01, 'a capture was missed');
    assert.deepEqual(own.seats[0], { decisions: 1, loss, skill: -loss, luck, worst: 2 });
    assert.deepEqual(timed.seats[0], { decisions: 0, loss: 0, skill, luck, worst: null });
    assert.deepEqual(timed.states[1], { ...own.states[1], loss: null, best: null });
  });

  it('is withheld until two people have finished', async () => {
    const game = await create(server, { ...LAST_TILE, seats: [HUMAN, OPEN] });
    assertRefused(await server.get(pathOf(game)), 'waiting-for-players');
    await join(server, game);
    assertRefused(await server.get(pathOf(game), game), 'game-in-progress');
    await play(server, game, '6-5-tail');
    const { states, deals, seats } = await review(game);
    const entry = { seq: 1, seat: 0, value: 7, loss: 0, best: '6-5-tail' };
    assert.deepEqual([states, deals], [[{ ...entry, luck: null, chances: null }], []]);
    assert.deepEqual(seats[0], { decisions: 1, loss: 0, skill: 0, luck: 7, worst: null });
  });

  it('tells a seat only of its own choices while hands are hidden', async () => {
    const [options, seats] = [{ variant: 'partners', rounds: 1 }, [HUMAN, cpu(), cpu(), cpu()]];
    const game = await create(server, { ruleset: 'dominoes', options, seats, seed: 'review' });
    await playOn(server, game, 12);
    assertRefused(await server.get(pathOf(game)), 'wrong-token');
    const reply = await server.get(pathOf(game), game), early = bodyOf(reply, 200);
    assert.match(reply.headers['cache-control'], /no-store/);
    assert.ok(early.states.length && early.states.every(({ seat }) => seat === 0));
    assert.deepEqual([early.deals, early.seats[0].skill, early.seats[0].luck], [[], null, null]);
    assert.deepEqual(Object.values(early.seats[2]), Array(5).fill(null));
    await playOn(server, game);
    const own = (await review(game)).states.filter(({ seat }) => seat === 0);
    assert.deepEqual(own.slice(0, early.states.length), early.states);
  });

  it('is only for the players of a private game', async () => {
    const game = await create(server, { ...LAST_TILE, private: true });
    assertRefused(await server.get(pathOf(game)), 'not-found');
    assert.deepEqual((await review(game, game)).states, []);
  });
});

describe('a finished game\'s review', () => {
  it('is not worked out again, and is still only for those who may see it', async () => {
    const original = newDatabase();
    let game;
    await withServer({ database: original }, async (server) => {
      game = await create(server, { ...LAST_TILE, private: true });
      await play(server, game, '6-5-tail');
    });
    const database = unguardedCopy(original);
    await withServer({ database }, async (server) => {
      const first = await server.get(pathOf(game), game);
      database.query('DELETE FROM states WHERE seq = 0'); // which no review can do without
      assert.deepEqual(await server.read(pathOf(game), game), bodyOf(first, 200));
      const headers = { 'if-none-match': first.headers.etag };
      assert.equal((await server.get(pathOf(game), { ...game, headers })).status, 304);
      assertRefused(await server.get(pathOf(game), { headers }), 'not-found');
    });
  });
});
