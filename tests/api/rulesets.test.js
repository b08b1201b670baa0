import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { HUMAN, create, range } from '../support/games.js';
import { assertRefused, suiteServer } from '../support/server.js';

describe('rulesets', () => {
  const server = suiteServer();

  it('lists each ruleset as its own route gives it', async () => {
    const { rulesets } = await server.read('/rulesets');
    assert.deepEqual(rulesets.map(({ name }) => name), ['parchis', 'dominoes']);
    for (const ruleset of rulesets) {
      assert.deepEqual(await server.read(`/rulesets/${ruleset.name}`), ruleset);
    }
  });

  it('describes parchís', async () => {
    const { seats, levels, options } = await server.read('/rulesets/parchis');
    assert.deepEqual(seats, { min: 2, max: 4 });
    assert.deepEqual(levels, ['random', 'greedy', 'expert']);
    assert.deepEqual([options.dice.default, options.dice.enum], ['server', ['server', 'manual']]);
    assert.deepEqual(options.colors.items.enum, ['yellow', 'blue', 'red', 'green']);
  });

  it('gives the parchís board', async () => {
    const { board } = await server.read('/rulesets/parchis');
    assert.deepEqual(board.safe, [5, 12, 17, 22, 29, 34, 39, 46, 51, 56, 63, 68]);
    assert.deepEqual(
      board.colors.map(({ color, exit, last }) => [color, exit, last]),
      [['yellow', 5, 68], ['blue', 22, 17], ['red', 39, 34], ['green', 56, 51]],
    );
    for (const { exit, route } of board.colors) {
      const track = range(64).map((step) => `track-${((exit - 1 + step) % 68) + 1}`);
      assert.deepEqual(route, [...track, ...range(7, 1).map((step) => `stair-${step}`), 'goal']);
    }
  });

  it('describes dominoes', async () => {
    const { seats, levels, options: { target, rounds } } = await server.read('/rulesets/dominoes');
    assert.equal(seats.min, 2);
    assert.deepEqual(levels, ['random', 'heaviest', 'doubles', 'expert']);
    assert.deepEqual([target.default, target.minimum, target.maximum], [100, 1, 500]);
    assert.deepEqual([rounds.default, rounds.minimum, rounds.maximum], [null, 1, 20]);
    assert.deepEqual([target.excludes, rounds.excludes], [['rounds'], ['target']]);
  });

  it('accepts the ends of each range it gives, and nothing beyond', async () => {
    const { options } = await server.read('/rulesets/dominoes');
    for (const name of ['target', 'rounds']) {
      const { minimum, maximum } = options[name];
      const request = (value) => ({ ruleset: 'dominoes', options: { [name]: value } });
      for (const value of [minimum, maximum]) {
        assert.equal((await create(server, request(value))).options[name], value);
      }
      for (const value of [minimum - 1, maximum + 1]) {
        assertRefused(await server.post('/games', request(value)), 'invalid-request');
      }
    }
  });

  it('seats from the fewest to the most players it gives', async () => {
    const { seats: { min, max } } = await server.read('/rulesets/parchis');
    for (const count of range(max + 2)) {
      const seats = Array(count).fill(HUMAN);
      const { status } = await server.post('/games', { ruleset: 'parchis', seats });
      assert.equal(status, count >= min && count <= max ? 201 : 400, `${count} seats`);
    }
  });

  it('has no other ruleset', async () => {
    assertRefused(await server.get('/rulesets/chess'), 'not-found');
  });
});
