import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { OPEN, create, history } from '../support/games.js';
import { suiteServer } from '../support/server.js';

const BOT = fileURLToPath(new URL('../../docs/bot.py', import.meta.url));

describe('the example bot', () => {
  const server = suiteServer();

  async function bot(...args) {
    const options = { timeout: 100_000, env: { ...process.env, no_proxy: '127.0.0.1' } };
    const command = [BOT, '--server', server.url, ...args];
    const { stdout } = await promisify(execFile)('python3', command, options);
    const [, seat, id, result] = /^Playing seat (\d) of game (\S+)\n(.+)\n$/.exec(stdout);
    const { status, winners } = await server.read(`/games/${id}/state`);
    assert.equal(status, 'finished');
    assert.equal(result, winners.includes(Number(seat)) ? 'Won' : 'Did not win');
    return { id, seat };
  }

  for (const ruleset of ['parchis', 'dominoes']) {
    it(`plays ${ruleset} against a CPU to the end`, async () => {
      const states = await history(server, await bot('new', ruleset, 'random'));
      assert.ok(states.some(({ last }) => last?.seat === 0 && last.by === 'player'));
    });
  }

  it('joins with an invite, and waits for another bot whose hand is hidden', async () => {
    const options = { variant: 'draw', rounds: 2 };
    const game = await create(server, { ruleset: 'dominoes', options, seats: [OPEN, OPEN] });
    const join = () => bot('join', game.id, `--invite=${game.invite}`);
    const bots = await Promise.all([join(), join()]);
    assert.deepEqual(bots.map(({ seat }) => seat).sort(), ['0', '1']);
  });

  it('stops with the reason for a refusal', async () => {
    await assert.rejects(bot('new', 'chess', 'random'), { code: 1, stderr: /chess.*parchis/ });
  });
});
