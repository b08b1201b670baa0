// Asking for a form of a game by its name, and being shown which one a game is.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { create, play } from '../support/games.js';
import { run } from '../support/program.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';

describe('presets', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const dominoes = (preset, options) => create(server, { ruleset: 'dominoes', preset, options });

  it('give the game that their options do, and it shows their name', async () => {
    for (const { name: ruleset, presets } of (await server.read('/rulesets')).rulesets) {
      for (const { name, options } of presets) {
        const named = await create(server, { ruleset, preset: name });
        const spelt = await create(server, { ruleset, options });
        assert.deepEqual(named.options, spelt.options);
        assert.deepEqual([named.preset, spelt.preset], [name, name]);
        const { games } = await server.read('/games?mine=true', named);
        assert.deepEqual(games.map(({ preset }) => preset), [name]);
      }
      assert.equal((await create(server, { ruleset })).preset, presets[0].name);
    }
  });

  it('are overridden by options, and give way where they no longer apply', async () => {
    const { target, ...endless } = (await dominoes('dominican')).options;
    for (const [options, due, preset] of [
      [{ target: 50 }, { ...endless, target: 50 }, null],
      [{ rounds: 2 }, { ...endless, rounds: 2 }, null],
      [{ capicua: null, rounds: null }, { ...endless, target }, 'dominican'],
      [{ capicua: 30 }, { ...endless, target, capicua: 30 }, null],
      [{ variant: 'draw', tiles: 5 }, { variant: 'draw', tiles: 5, target }, 'draw'],
    ]) {
      const game = await dominoes('dominican', options);
      assert.deepEqual([game.options, game.preset], [due, preset]);
    }
    const mixed = { ruleset: 'parchis', preset: 'pairs', options: { dice_count: 2 } };
    assert.equal((await create(server, mixed)).preset, null);
  });

  it('leave faulty options to be refused', async () => {
    for (const [options, pointer] of [
      [{ rounds: 2, target: 50 }, '/options/rounds'],
      [{ variant: 'draw', set: 9 }, '/options/set'],
      [{ variant: 'mexican' }, '/options/variant'],
      [{ speed: null }, '/options/speed'],
      [[], '/options'],
    ]) {
      const reply = await server.post('/games', { ruleset: 'dominoes', preset: 'cuban', options });
      assert.equal(assertRefused(reply, 'invalid-request').pointer, pointer);
    }
  });

  it('are refused by name, with the choices', async () => {
    for (const [path, more] of [['/games'], ['/pairings'], ['/contests', { name: 'Cup' }]]) {
      const reply = await server.post(path, { ruleset: 'ludo', preset: 'cuban', ...more });
      const { pointer, detail } = assertRefused(reply, 'invalid-request');
      assert.equal(pointer, '/preset');
      assert.match(detail, /"cuban".*"modern".*"classic"/);
    }
  });

  it('pair with those who spell them out', async () => {
    const pair = (request) => server.post('/pairings', { ruleset: 'ludo', ...request });
    const first = bodyOf(await pair({ preset: 'classic' }), 201);
    assert.equal(bodyOf(await pair({ options: { variant: 'classic' } }), 200).id, first.id);
  });

  it('set up a contest, short tables included', async () => {
    const request = { name: 'Cup', ruleset: 'dominoes', preset: 'draw', options: { rounds: 1 } };
    const reply = await server.post('/contests', { ...request, format: 'knockout', sides: 4 });
    const contest = bodyOf(reply, 201);
    assert.deepEqual([contest.preset, contest.options], ['draw', { variant: 'draw', rounds: 1 }]);
    assert.equal((await server.read('/contests')).contests[0].preset, 'draw');
  });

  it('set up a record', async () => {
    const game = await create(server, { ruleset: 'ludo', preset: 'classic', seed: 'presets' });
    await play(server, game, 'roll');
    const record = { ...await server.read(`/games/${game.id}/record`), options: {} };
    const copy = bodyOf(await server.post('/records', { ...record, preset: 'classic' }), 201);
    assert.deepEqual(copy.options, game.options);
  });

  it('set up the arena', async () => {
    const flags = '--games 1 --json --preset classic --options {"pieces_out":1}'.split(' ');
    const { stdout } = await run(['arena', 'ludo', 'random', 'random', ...flags]);
    const { variant, pieces_out: out } = JSON.parse(stdout).options;
    assert.deepEqual([variant, out], ['classic', 1]);
  });
});
