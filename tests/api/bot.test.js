import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import {
  create,
  history,
  HUMAN,
  join,
  manualParchis,
  OPEN,
  play,
  resign,
} from '../support/games.js';
import { withBackup } from '../support/restore.js';
import { suiteServer, until } from '../support/server.js';

const BOT = fileURLToPath(new URL('../../docs/bot.py', import.meta.url));

describe('the example bot', () => {
  const server = suiteServer();

  function runBot(url, ...args) {
    const options = { timeout: 100_000, env: { ...process.env, no_proxy: '127.0.0.1' } };
    return promisify(execFile)('python3', [BOT, '--server', url, ...args], options);
  }

  async function bot(...args) {
    const { stdout } = await runBot(server.url, ...args);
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
    const sit = () => bot('join', game.id, `--invite=${game.invite}`);
    const bots = await Promise.all([sit(), sit()]);
    assert.deepEqual(bots.map(({ seat }) => seat).sort(), ['0', '1']);
  });

  it('plays on after a restore from a backup, even one from before the start', async () => {
    const seats = [HUMAN, OPEN, OPEN];
    const game = await create(server, { ...manualParchis(), seats });
    await withBackup(server, async (line) => {
      const hasAsked = (ending) =>
        until(`it asks for ${ending}`, () => line.requests.some((one) => one.endsWith(ending)));
      const running = runBot(line.url, 'join', game.id, `--invite=${game.invite}`);
      await hasAsked('/join');
      await join(line.backup, game, {}, { token: line.token });
      const third = await join(server, game);
      await play(server, game, 'roll-1');
      await hasAsked('after=2');
      line.restore();
      await hasAsked('after=-1');
      await resign(line.backup, await join(line.backup, game, {}, { token: third.token }), {});
      await play(line.backup, game, 'roll-1');
      await hasAsked('/actions');
      await resign(line.backup, game, {});
      assert.match((await running).stdout, /\nWon\n$/);
    });
  });

  it('stops with the reason for a refusal', async () => {
    await assert.rejects(bot('new', 'chess', 'random'), { code: 1, stderr: /chess.*parchis/ });
  });
});
