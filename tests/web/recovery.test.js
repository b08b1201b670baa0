// Nothing is lost or shown twice, whatever happens to the page, the line or the server.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import { describe, it } from 'node:test';
import { unguardedCopy } from '../support/database.js';
import { create, latest, manualParchis, play, player, resign } from '../support/games.js';
import { Server, suiteServer, until, withServer } from '../support/server.js';
import { button, see, suiteBrowser, texts } from './browser.js';

const RACE = manualParchis(player('yellow', 'track-10'), player('red', 'track-40'));
const STORY = [
  'Play starts from this position.',
  'Yellow rolls a 3.',
  'Yellow moves from 10 to 13.',
  'Red rolls a 2.',
];
const expected = /Failed to load resource: net::/;

async function assertStory(page) {
  await see(page, '.tray', '40 → 42');
  assert.deepEqual((await texts(page, '.log li')).reverse(), STORY);
  assert.equal(await page.getByText('Reconnecting…').count(), 0);
}

// A line to the server. While it `isDeaf`, requests get through and their replies cut it.
async function withLine(server, use) {
  const sockets = new Set();
  const line = { isDeaf: false };
  const proxy = net.createServer((near) => {
    const far = net.connect(server.port, '127.0.0.1');
    const cut = () => [near, far].forEach((socket) => socket.destroy());
    for (const socket of [near, far]) sockets.add(socket.on('error', cut).on('close', cut));
    near.pipe(far).on('data', (bytes) => (line.isDeaf ? cut() : near.write(bytes)));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  try {
    await use(Object.assign(line, { url: `http://127.0.0.1:${proxy.address().port}` }));
  } finally {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  }
}

describe('recovery', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);

  it('after a reload, and from the lobby’s list', async () => {
    const game = await create(server, { ...RACE, private: true });
    await visit({ game }, async (page) => {
      for (const name of ['I rolled a 3', '10 → 13', 'I rolled a 2']) {
        await button(page, name).click();
      }
      await assertStory(page);
      await page.reload();
      await assertStory(page);
      await page.getByRole('link', { name: 'Tapete' }).click();
      await page.getByRole('link', { name: 'Your turn' }).first().click();
      await assertStory(page);
    });
  });

  it('after a dropped connection that lost an action’s reply', async () => {
    const game = await create(server, RACE);
    await withLine(server, (line) => visit({ game, url: line.url, expected }, async (page) => {
      await see(page, '.tray button');
      line.isDeaf = true;
      await button(page, 'I rolled a 3').click();
      await see(page, '.banner', 'Reconnecting…');
      await until('the roll is stored', async () => (await latest(server, game)).seq === 1);
      await play(server, game, 'move-0', 'roll-2');
      const repeated = page.waitForResponse(/actions$/);
      line.isDeaf = false;
      assert.equal((await repeated).status(), 200);
      await assertStory(page);
      assert.equal((await latest(server, game)).seq, 3);
    }));
  });

  it('after a proxy’s 502 for an action', async () => {
    const game = await create(server, RACE);
    await visit({ game, expected: /status of 502/ }, async (page) => {
      await page.route('**/actions', (route) => route.fulfill({ status: 502, body: 'No.' }));
      await button(page, 'I rolled a 3').click();
      await see(page, '.banner', 'Reconnecting…');
      await page.unrouteAll();
      for (const name of ['10 → 13', 'I rolled a 2']) await button(page, name).click();
      await assertStory(page);
    });
  });

  it('after a stream was refused for being one too many', async () => {
    const game = await create(server, RACE);
    await visit({ game, at: '', expected: /status of 429/ }, async (page) => {
      const json = { code: 'too-many-requests' };
      const refusal = { status: 429, contentType: 'application/problem+json', json };
      await page.route('**/games/*/events?*', (route) => route.fulfill(refusal), { times: 1 });
      await page.goto(`${server.url}/#/games/${game.id}`);
      for (const name of ['I rolled a 3', '10 → 13', 'I rolled a 2']) {
        await button(page, name).click();
      }
      await assertStory(page);
    });
  });

  it('of the time that an outage took from the clock', async () => {
    const game = await create(server, { ...RACE, turn_seconds: 120 });
    const { seq, deadline } = game.snapshot;
    const moved = { seq, deadline: new Date(Date.parse(deadline) + 600_000) };
    const eventOf = (type, data) => `event: ${type}\ndata: ${JSON.stringify(data)}\n\n`;
    const worded = await server.read(`/games/${game.id}/state?lang=en`);
    const body = eventOf('state', worded) + eventOf('deadline', moved);
    await visit({ game, at: '' }, async (page) => {
      await page.route('**/games/*/events?*', (route) => route.fulfill({ body }), { times: 1 });
      await page.goto(`${server.url}/#/games/${game.id}`);
      await see(page, '.clock', /^1[12]:\d\d$/);
      await play(server, game, 'roll-3');
      await see(page, '.clock', /^[12]:\d\d$/);
    });
  });

  it('of the lobby, after the network was lost', () => visit({ expected }, async (page) => {
    await see(page, '.lobby');
    await page.context().setOffline(true);
    await page.getByRole('link', { name: 'Tapete' }).click();
    await see(page, 'h1', 'Reconnecting…');
    await page.context().setOffline(false);
    await see(page, '.lobby');
  }));

  it('after the server is killed, with the move made meanwhile', async () => {
    const first = new Server();
    await first.start();
    try {
      const game = await create(first, RACE);
      await visit({ game, url: first.url, expected }, async (page) => {
        await button(page, 'I rolled a 3').click();
        await see(page, '.tray', '10 → 13');
        await first.kill();
        await see(page, '.banner', 'Reconnecting…');
        await button(page, '10 → 13').click();
        const flags = { listen: `127.0.0.1:${first.port}` };
        await withServer({ database: first.database, flags }, async () => {
          await button(page, 'I rolled a 2').click();
          await assertStory(page);
        });
      });
    } finally {
      await first.kill();
    }
  });

  // The page sees three steps. The server comes back with the first, and what `meanwhile` adds.
  async function afterRestore(meanwhile, use) {
    const first = new Server();
    await first.start();
    try {
      const game = await create(first, RACE);
      await play(first, game, 'roll-3');
      const database = unguardedCopy(first.database);
      await withServer({ database }, (restored) => meanwhile(restored, game));
      await play(first, game, 'move-0', 'roll-2');
      await visit({ game, url: first.url, expected: /Failed to load resource/ }, async (page) => {
        await assertStory(page);
        await first.kill();
        const flags = { listen: `127.0.0.1:${first.port}` };
        await withServer({ database, flags }, () => use(page));
      });
    } finally {
      await first.kill();
    }
  }

  it('after a restore from a backup', () => afterRestore(() => {}, async (page) => {
    await see(page, '.notices', 'The server has gone back');
    await see(page, '.tray', '10 → 13');
    assert.deepEqual((await texts(page, '.log li')).reverse(), STORY.slice(0, 2));
    for (const name of ['10 → 13', 'I rolled a 2']) await button(page, name).click();
    await assertStory(page);
  }));

  it('after a restore of a game that then ended sooner', () =>
    afterRestore((restored, game) => resign(restored, game, { seat: 0 }), async (page) => {
      await see(page, '.banner', 'Red wins!');
      const story = [...STORY.slice(0, 2), 'Yellow resigns. Red wins!'];
      assert.deepEqual((await texts(page, '.log li')).reverse(), story);
    }));

  it('is not promised in a game that the server has frozen', () => withServer({}, async (first) => {
    const game = await create(first, RACE);
    const database = unguardedCopy(first.database);
    const [known, odd] = ['"options":{', '"options":{"odd":2,'];
    database.query(`UPDATE games SET setup = replace(setup, '${known}', '${odd}')`);
    await withServer({ database }, ({ url }) => visit({ game, url }, async (page) => {
      await see(page, '.banner', 'This game cannot go on');
      await page.getByRole('link', { name: 'Tapete' }).click();
      await see(page, '.games', 'This game cannot go on');
    }));
  }));
});
