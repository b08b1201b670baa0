import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { commitmentOf, dealOf, dieOf, rollOffWinner } from '../support/chance.js';
import {
  HUMAN,
  LAST_TILE,
  cpu,
  create,
  history,
  manualParchis,
  play,
  range,
} from '../support/games.js';
import { suiteServer } from '../support/server.js';

const sorted = (hands) => hands.map((hand) => [...hand].sort());

describe('chance', () => {
  const server = suiteServer();

  async function eventsOf(game, wanted) {
    const states = (await history(server, game)).slice(1);
    return states.flatMap(({ seq, last, state }) =>
      last.events.filter(({ type }) => type === wanted).map((event) => ({ seq, state, ...event })));
  }

  it('keeps a seed secret until the game ends, then reveals the one committed to', async () => {
    const game = await create(server, LAST_TILE);
    const read = () => server.read(`/games/${game.id}`, { token: game.token });
    assert.deepEqual([game.seed, (await read()).seed], [null, null]);
    await play(server, game, '6-5-head');
    const { seed, commitment } = await read();
    assert.deepEqual([commitment, commitmentOf(seed)], [game.commitment, game.commitment]);
  });

  for (const dice of ['server', 'manual']) {
    it(`rolls a CPU's ${dice} dice from the seed`, async () => {
      const request = { ruleset: 'parchis', options: { dice }, seats: [cpu(), cpu('greedy')] };
      const game = await create(server, request);
      const rolls = await eventsOf(game, 'rolled');
      assert.ok(rolls.length > 30);
      assert.deepEqual(rolls.map(({ die }) => die), rolls.map(({ seq }) => dieOf(game.seed, seq)));
    });
  }

  it('rolls a person\'s die from the seed, read as UTF-8', async () => {
    for (const seed of range(12).map((i) => `parchís 🎲 ${i}`)) {
      const game = await create(server, { ruleset: 'parchis', seed });
      const { state, last } = await play(server, game, 'roll');
      assert.deepEqual([state.die, last.events[0].die], [dieOf(seed, 1), dieOf(seed, 1)]);
    }
  });

  it('starts parchís with the winner of the roll-off', async () => {
    await Promise.all(range(60).map(async (i) => {
      const [seed, seats] = [`roll-off ${i}`, Array(2 + (i % 3)).fill(HUMAN)];
      const { snapshot } = await create(server, { ruleset: 'parchis', seats, seed });
      assert.equal(snapshot.turn, rollOffWinner(seed, seats.length), seed);
    }));
  });

  it('starts with seat 0 when the dice are manual', async () => {
    const seed = range(20).map(String).find((one) => rollOffWinner(one, 2) === 1);
    assert.equal((await create(server, { ...manualParchis(), seed })).snapshot.turn, 0);
  });

  it('deals every round from the seed', async () => {
    const request = { ruleset: 'dominoes', options: { rounds: 6 }, seats: [cpu(), cpu()] };
    const game = await create(server, request);
    const first = await server.read(`/games/${game.id}/states/0`);
    assert.deepEqual(sorted(first.state.hands), sorted(dealOf(game.seed, 0)));
    const deals = await eventsOf(game, 'dealt');
    assert.equal(deals.length, 5);
    for (const { seq, hands, state } of deals) {
      assert.deepEqual(hands, dealOf(game.seed, seq));
      assert.deepEqual(sorted(state.hands), sorted(hands));
    }
  });
});
