import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { description } from '../support/contract.js';
import { HUMAN, create, range } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';

const OPTION_SCHEMAS = {
  parchis: 'ParchisOptions',
  dominoes: 'DominoesOptions',
  ludo: 'LudoOptions',
  fives: 'FivesOptions',
};

describe('rulesets', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });

  it('lists each ruleset as its own route gives it', async () => {
    const { rulesets } = await server.read('/rulesets');
    assert.deepEqual(rulesets.map(({ name }) => name), ['parchis', 'ludo', 'dominoes', 'fives']);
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
    assert.deepEqual(seats, { min: 2, max: 4 });
    assert.deepEqual(levels, ['random', 'heaviest', 'doubles', 'sampler', 'expert']);
    assert.deepEqual([target.default, target.minimum, target.maximum], [100, 1, 500]);
    assert.deepEqual([rounds.default, rounds.minimum, rounds.maximum], [null, 1, 20]);
    assert.deepEqual([target.excludes, rounds.excludes], [['rounds'], ['target']]);
  });

  it('gives the defaults of All Fives for each number of seats', async () => {
    const { options: { target, tiles } } = await server.read('/rulesets/fives');
    assert.deepEqual([target.default, tiles.default, tiles.seats[9].max], [null, null, 3]);
    for (const n of range(3, 2)) {
      const { options } = await create(server, { ruleset: 'fives', seats: Array(n).fill(HUMAN) });
      assert.deepEqual([options.target, options.tiles], [target.defaults[n], tiles.defaults[n]]);
    }
  });

  for (const [ruleset, schema] of Object.entries(OPTION_SCHEMAS)) {
    const optionsOf = async () => (await server.read(`/rulesets/${ruleset}`)).options;

    it(`gives the options of ${ruleset} as openapi.yaml does`, async () => {
      const options = await optionsOf();
      const { properties } = description.components.schemas[schema];
      assert.deepEqual(Object.keys(options).sort(), Object.keys(properties).sort());
      for (const [name, option] of Object.entries(options)) {
        for (const key of ['enum', 'minimum', 'maximum']) {
          assert.deepEqual(properties[name][key] ?? null, option[key] ?? null, `${name} ${key}`);
        }
        const stated = /By default `(.*?)`/.exec(properties[name].description)?.[1];
        assert.equal(stated, option.default?.toString(), `${name} default`);
      }
    });

    it(`takes what a form built from ${ruleset} would send, and nothing beyond`, async () => {
      for (const [name, option] of Object.entries(await optionsOf())) {
        if (option.type === 'array') continue;
        const needed = Object.entries(option.requires ?? {})
          .map(([other, values]) => [other, [values].flat()[0]]);
        const request = (value) => (
          { ruleset, options: { ...Object.fromEntries(needed), [name]: value } }
        );
        const [taken, refused] = {
          string: [option.enum, ['other']],
          integer: [[option.minimum, option.maximum], [option.minimum - 1, option.maximum + 1]],
          boolean: [[false, true], ['true']],
        }[option.type];
        for (const value of taken) {
          const { options } = await create(server, request(value));
          assert.equal(options[name], value, name);
        }
        for (const value of refused) {
          const reply = await server.post('/games', request(value));
          assert.equal(assertRefused(reply, 'invalid-request').pointer, `/options/${name}`);
        }
      }
    });
  }

  it('refuses an option without what it requires', async () => {
    const { options } = await server.read('/rulesets/dominoes');
    assert.deepEqual(options.scoring.requires, { variant: 'partners' });
    const reply = await server.post('/games', { ruleset: 'dominoes', options: { scoring: 'all' } });
    assert.equal(assertRefused(reply, 'invalid-request').pointer, '/options/scoring');
  });

  it('takes only the listed values of a number that has a list', async () => {
    const options = { variant: 'block', tiles: 6 };
    const reply = await server.post('/games', { ruleset: 'dominoes', options });
    assert.equal(assertRefused(reply, 'invalid-request').detail, '"tiles" must be 5 or 7.');
  });

  it('lists the presets, each of which seats as it says', async () => {
    const { rulesets } = await server.read('/rulesets');
    assert.deepEqual(rulesets.map(({ presets }) => presets.map(({ name }) => name).join(' ')), [
      'classic pairs two-dice',
      'modern classic',
      'open block draw spanish dominican cuban',
      'all-fives pairs muggins',
    ]);
    for (const { name: ruleset, presets } of rulesets) {
      for (const { name, seats: { min, max }, options } of presets) {
        for (const count of range(3, 2)) {
          const seats = Array(count).fill(HUMAN);
          const { status, body } = await server.post('/games', { ruleset, options, seats });
          assert.equal(status, count >= min && count <= max ? 201 : 400, `${name} for ${count}`);
          if (status === 201) assert.deepEqual({ ...body.options, ...options }, body.options);
        }
      }
    }
  });

  const DECIDING_SEATS = { dominoes: 'variant', parchis: 'pairs', fives: 'pairs' };
  for (const [ruleset, name] of Object.entries(DECIDING_SEATS)) {
    it(`seats each value of ${name} as it says, and by default with the fewest`, async () => {
      const option = (await server.read(`/rulesets/${ruleset}`)).options[name];
      for (const value of option.enum ?? [false, true]) {
        const { min, max } = option.seats[value];
        const request = { ruleset, options: { [name]: value } };
        assert.equal((await create(server, request)).seats.length, min);
        for (const count of range(6)) {
          const seats = Array(count).fill(HUMAN);
          const reply = await server.post('/games', { ...request, seats });
          if (count >= min && count <= max) bodyOf(reply, 201);
          else assert.equal(assertRefused(reply, 'invalid-request').pointer, '/seats');
        }
      }
    });
  }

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
