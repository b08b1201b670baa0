import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { contestWhen, startRound, withEntrants } from '../support/contests.js';
import {
  HUMAN,
  OPEN,
  act,
  create,
  history,
  join,
  manualParchis,
  play,
  range,
  resign,
} from '../support/games.js';
import { withBackup } from '../support/restore.js';
import { bodyOf, suiteServer, until, withServer } from '../support/server.js';
import { gameOf, register, rematch, reservedFor } from '../support/tables.js';
import { freePort } from '../support/port.js';
import { newFolder } from '../support/database.js';
import { listen } from '../support/stream.js';

const BOT = fileURLToPath(new URL('../../docs/bot.py', import.meta.url));
const OPTIONS = { timeout: 100_000, env: { ...process.env, no_proxy: '127.0.0.1' } };

const runIn = (cwd, ...args) => promisify(execFile)('python3', [BOT, ...args], { ...OPTIONS, cwd });
const runBot = (url, ...args) => runIn(undefined, '--server', url, ...args);

describe('the example bot', () => {
  const server = suiteServer();

  async function bot(...args) {
    const { stdout } = await runBot(server.url, ...args);
    const [, seat, id, result] = /^Playing seat (\d) of game (\S+)\n(.+)\n$/.exec(stdout);
    const { status, winners } = await server.read(`/games/${id}/state`);
    assert.equal(status, 'finished');
    assert.equal(result, winners.includes(Number(seat)) ? 'Won' : 'Did not win');
    return { id, seat };
  }

  for (const ruleset of ['parchis', 'dominoes', 'fives']) {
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
      await until(
        'it has moved',
        async () => (await server.read(`/games/${game.id}/state`)).seq === 2,
      );
      line.restore();
      await hasAsked('/me/events');
      await resign(line.backup, await join(line.backup, game, {}, { token: third.token }), {});
      await play(line.backup, game, 'roll-1');
      await hasAsked('/actions');
      await resign(line.backup, game, {});
      assert.match((await running).stdout, /\nWon\n$/);
    });
  });

  it('stays online: it accepts challenges and a rematch, and outlives a restart', async () => {
    const flags = { listen: `127.0.0.1:${await freePort()}` };
    await withServer({ flags }, async (own) => {
      const cwd = newFolder();
      async function goOnline() {
        const args = [BOT, '--server', own.url, 'online', 'Tin Bot'];
        const child = spawn('python3', args, { ...OPTIONS, cwd });
        const said = { child, text: '' };
        child.stdout.on('data', (text) => (said.text += text));
        said.id = (await until('it is online', () => /player (\S+)\n/.exec(said.text)))[1];
        return said;
      }
      const first = await goOnline();
      first.child.kill();
      const rival = await register(own);
      const request = { ruleset: 'dominoes', options: { variant: 'draw', rounds: 1 } };
      const games = await Promise.all(
        range(5).map(() => create(own, { ...request, seats: [HUMAN, reservedFor(first)] }, rival)),
      );
      const online = await goOnline();
      try {
        assert.deepEqual(
          [online.id, (await own.read(`/players/${online.id}`)).bot],
          [first.id, true],
        );
        await until('it has accepted', async () => (await gameOf(own, games[0])).snapshot);
        await own.kill();
        await own.start();
        const feed = await listen(own, rival);
        for (const over = new Set(); over.size < games.length;) {
          const { id, status, you, snapshot } = (await feed.next()).data;
          if (status === 'finished') over.add(id);
          if (you.includes(snapshot?.turn))
            await act(own, { id, token: rival.token }, snapshot.actions[0]);
        }
        feed.close();
        const again = bodyOf(await rematch(own, games[0], rival), 201);
        await until('it plays again', async () => (await gameOf(own, again)).snapshot);
        await resign(own, again);
        await until('it says so', () => online.text.includes(`Won game ${again.id}\n`));
      } finally {
        online.child.kill();
      }
    });
  });

  it('enters a contest by its link, with a token that Notepad has saved', async () => {
    const { contest } = await withEntrants(server, {}, 0, ['random']);
    const [cwd, player] = [newFolder(), await register(server, 'Notepad')];
    const enter = (link) => runIn(cwd, 'enter', 'Notepad', link);
    const link = ` ${server.url}/#/contests/${contest.id}/${contest.invite}\r`;
    await assert.rejects(enter(contest.id), { code: 1, stderr: /link is like/ });
    await assert.rejects(enter(link), { code: 1, stderr: /already.*\.token file/s });
    writeFileSync(`${cwd}/Notepad.token`, `\uFEFF${player.token}\r\n`, 'utf16le');
    const running = enter(link);
    await contestWhen(server, contest, ({ standings }) => standings.length === 2);
    await startRound(server, contest, 1);
    assert.match((await running).stdout, /Notepad is number [12], with (0|0.5|1) points\n$/);
  });

  it('makes one game, though the reply is lost', async () => {
    const sent = [];
    const relay = http.createServer(async (request, response) => {
      const { url, headers } = request;
      sent.push(await server.post(url, await buffer(request), { headers }));
      if (sent.length === 1) response.destroy();
      else response.writeHead(400).end('{"detail":"Enough"}');
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    const running = runBot(`http://127.0.0.1:${relay.address().port}`, 'new', 'ludo', 'random');
    await assert.rejects(running.finally(() => relay.close()), { stderr: /Enough/ });
    const [first, second] = sent.map((reply) => bodyOf(reply, 201));
    assert.equal(second.id, first.id);
  });

  it('stops with the reason for a refusal', async () => {
    await assert.rejects(bot('new', 'chess', 'random'), { code: 1, stderr: /chess.*parchis/ });
  });
});
