import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  HIDDEN_TABLES,
  HUMAN,
  LAST_TILE,
  OPEN,
  cpu,
  create,
  history,
  join,
  manualParchis,
  play,
  playOn,
  player,
  resign,
  seqsOf,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until } from '../support/server.js';

const PLAYERS = [
  player('yellow', 'track-10', 'track-30'),
  player('blue', 'track-25'),
  player('red', 'track-14', 'track-50'),
];

const pathOf = ({ id }) => `/games/${id}/review`;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const isRoll = ({ last }) => last?.action.startsWith('roll');

function assertNear(actual, expected, what) {
  assert.ok(Math.abs(actual - expected) < 1e-3, `${what}: ${actual} is not ${expected}`);
}

function assertTotals({ seats, states, deals }) {
  seats.forEach(({ decisions, loss, luck, worst }, seat) => {
    const own = states.filter((entry) => entry.seat === seat);
    const losses = own.filter((entry) => entry.loss !== null).map((entry) => entry.loss);
    const lucks = [...own.map((entry) => entry.luck), ...deals.map((deal) => deal.luck[seat])];
    assert.equal(decisions, losses.length);
    assertNear(loss, sum(losses), 'loss');
    assertNear(luck, sum(lucks), 'luck');
    assert.equal(own.find(({ seq }) => seq === worst)?.loss ?? 0, Math.max(0, ...losses));
  });
}

describe('a review', () => {
  const server = suiteServer();
  const review = (game, who) => server.read(pathOf(game), who);
  const analyse = (game, seq) => server.read(`/games/${game.id}/states/${seq}/analysis`);

  const ending = ({ id }) =>
    until('it ends', async () => (await server.read(`/games/${id}`)).status === 'finished');

  async function playedOut(request) {
    const game = await create(server, { seed: 'review', ...request });
    await ending(game);
    return game;
  }

  async function assertAgreesWithAnalysis(game, states, { seq, value, loss, best }) {
    const { actions } = await analyse(game, seq - 1);
    const valueOf = (action) => actions.find(({ id }) => id === action).value;
    assertNear(value, valueOf(states[seq].last.action), 'value');
    assertNear(loss, actions[0].value - value, 'loss');
    assert.equal(valueOf(best), actions[0].value);
  }

  for (const [ruleset, seatCount, options] of [
    ['parchis', 2, {}],
    ['parchis', 4, { pairs: true, dice_count: 2 }],
    ['ludo', 2, {}],
    ['dominoes', 2, { rounds: 1 }],
    ['dominoes', 4, { variant: 'partners', set: 9, capicua: 25, pass_bonus: 25, rounds: 1 }],
    ...HIDDEN_TABLES.filter(({ seatCount: count }) => count !== 3)
      .map(({ variant, seatCount: count }) => ['dominoes', count, { variant, rounds: 2 }]),
  ]) {
    it(`judges all of ${ruleset} ${JSON.stringify(options)} for ${seatCount}`, async () => {
      const game = await playedOut({ ruleset, options, seats: Array(seatCount).fill(cpu()) });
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
    });
  }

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

  it('gives a seat that has resigned no chances, no luck and no blame', async () => {
    const seats = [HUMAN, cpu(), cpu()];
    const game = await create(server, { ruleset: 'parchis', seats, seed: 'quitter' });
    const { seq: left } = await playOn(server, game, 0);
    bodyOf(await resign(server, game, { seat: 0 }), 200);
    await ending(game);
    const whole = await review(game);
    const later = whole.states.filter(({ seq }) => seq > left);
    const own = later.filter(({ seat }) => seat === 0);
    assert.ok(own.some(({ luck }) => luck === null), 'the CPU chose nothing for it');
    for (const { value, loss, best, luck } of own) {
      assert.deepEqual([value, loss, best, luck ?? 0], [0, null, null, 0]);
    }
    for (const { chances } of later.slice(0, -1)) assertNear(chances[1] + chances[2], 1, 'chances');
    assert.deepEqual(whole.seats[0], { decisions: 0, loss: 0, luck: 0, worst: null });
    assertTotals(whole);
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
    const { loss, luck } = own.seats[0];
    assert.ok(loss > 0.01, 'a capture was missed');
    assert.deepEqual(own.seats[0], { decisions: 1, loss, luck, worst: 2 });
    assert.deepEqual(timed.seats[0], { decisions: 0, loss: 0, luck, worst: null });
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
    assert.deepEqual(seats[0], { decisions: 1, loss: 0, luck: 0, worst: null });
  });

  it('tells a seat only of its own choices while hands are hidden', async () => {
    const [options, seats] = [{ variant: 'partners', rounds: 1 }, [HUMAN, cpu(), cpu(), cpu()]];
    const game = await create(server, { ruleset: 'dominoes', options, seats, seed: 'review' });
    await playOn(server, game, 12);
    assertRefused(await server.get(pathOf(game)), 'wrong-token');
    const reply = await server.get(pathOf(game), game), early = bodyOf(reply, 200);
    assert.match(reply.headers['cache-control'], /no-store/);
    assert.ok(early.states.length && early.states.every(({ seat }) => seat === 0));
    assert.deepEqual([early.deals, early.seats[0].luck], [[], null]);
    assert.deepEqual(early.seats[2], { decisions: null, loss: null, luck: null, worst: null });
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
