import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { run } from '../support/program.js';

const arena = (line) => run(['arena', ...line.split(' ')]);
const sum = (rows, figure) => rows.reduce((total, row) => total + figure(row), 0);

// The report, but for its times.
async function report(line) {
  const { code, stdout, stderr } = await arena(`${line} --json`);
  assert.equal(code, 0);
  assert.match(stderr, /^(\d+ of \d+ games.*\n)*$/);
  return JSON.parse(stdout, (name, value) => (name.endsWith('_ms') ? undefined : value));
}

describe('tapete arena', () => {
  const MATCH = 'parchis greedy random random --games 60';

  it('accounts for every game, in JSON and in a table', async () => {
    const { games, draws, levels } = await report(MATCH);
    assert.deepEqual([games, draws + sum(levels, ({ wins }) => wins)], [60, 60]);
    assert.deepEqual(levels.map(({ level }) => level), ['greedy', 'random']);
    assert.deepEqual(levels.map(({ seats }) => seats), [1, 2]);
    const { stdout } = await arena(MATCH);
    for (const { level, seats, wins, rate, low, high } of levels) {
      assert.ok(Math.abs(rate - wins / 60) < 1e-5 && low < rate && rate < high);
      const row = `^${level} +${seats} +${wins} +${(100 * rate).toFixed(1)}%`;
      assert.match(stdout, new RegExp(row, 'm'));
    }
  });

  it('depends on the seed and not on the threads', async () => {
    const alone = await report(`${MATCH} --threads 1`);
    assert.deepEqual(await report(`${MATCH} --threads 2`), alone);
    assert.notDeepEqual(await report(`${MATCH} --seed other`), alone);
  });

  it('compares forecasts with wins when asked', async () => {
    const match = 'parchis greedy greedy --games 20';
    assert.equal((await report(match)).calibration, undefined);
    const { calibration } = await report(`${match} --calibrate`);
    const forecasts = sum(calibration, (band) => band.forecasts);
    for (const name of ['predicted', 'observed']) {
      const mean = sum(calibration, (band) => band[name] * band.forecasts) / forecasts;
      assert.ok(Math.abs(mean - 0.5) < 1e-3, `one seat in two wins, not ${mean} as ${name}`);
    }
    assert.match((await arena(`${match} --calibrate`)).stdout, /^predicted +observed +forecasts$/m);
  });

  for (const line of [
    'dominoes heaviest random heaviest random --options {"variant":"partners","scoring":"all"}',
    'dominoes expert doubles expert doubles --options {"variant":"partners","rounds":1}',
    'dominoes expert doubles random --options {"variant":"block","rounds":1}',
    'dominoes expert heaviest --options {"variant":"draw","rounds":1}',
    'fives expert greedy random --options {"target":20}',
    'parchis greedy random --options {"pieces_out":2,"bridges":"safe-squares","exit_capture":true}',
  ]) {
    it(`counts each game of ${line} once`, async () => {
      const { draws, levels } = await report(`${line} --games 4`);
      assert.equal(draws + sum(levels, ({ wins }) => wins), 4);
    });
  }

  for (const [line, reason] of [
    ['chess random random', /chess.*parchis/],
    ['parchis random heaviest', /heaviest.*greedy/],
    ['parchis random', /RULESET LEVEL LEVEL/],
    ['parchis random random random random random', /"random" is not expected/],
    ['parchis random random --games 0', /--games/],
    ['parchis random random --options {', /--options/],
    ['parchis random random --options {"dise":1}', /dise/],
    ['dominoes random random --options {"variant":"partners"}', /takes 4 seats/],
    ['parchis greedy greedy random random --options {"pairs":true}', /A B A B/],
    ['parchis random random --records -', /needs a file/],
    ['dominoes random random --calibrate', /no chances/],
  ]) {
    it(`refuses ${line}`, async () => {
      const { code, stdout, stderr } = await arena(line);
      assert.ok(code > 0);
      assert.equal(stdout, '');
      assert.match(stderr, reason);
    });
  }
});
