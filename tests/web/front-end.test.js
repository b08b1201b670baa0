// The examples of docs/front-end.md, each on a page of another origin than the server's.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { after, before, describe, it } from 'node:test';
import { codeBlocks } from '../support/examples.js';
import { create, LAST_TILE } from '../support/games.js';
import { suiteServer, until, withServer } from '../support/server.js';
import { button, isAsked, see, seedNextGame, suiteBrowser, takeTurn, texts } from './browser.js';
import { suiteSite, tableOf } from './foreign.js';

const read = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');
const linesIn = (name) => read(name).trimEnd().split('\n').length;

// Runs in the page. It takes the last choice whenever there are new ones, short of a new game.
function playOn(newGame) {
  const choices = document.querySelector('#choices');
  const choose = () => {
    if (choices.lastChild?.textContent !== newGame) choices.lastChild?.click();
  };
  new MutationObserver(choose).observe(choices, { childList: true });
  choose();
}

// It serves nothing outside the prefix.
async function startProxy(prefix, server) {
  const proxy = createServer((asked, reply) => {
    const { url, method, headers } = asked;
    if (!url.startsWith(`${prefix}/`)) return reply.writeHead(404).end();
    asked.pipe(request(server.url + url.slice(prefix.length), { method, headers }))
      .on('response', (answer) => answer.pipe(reply.writeHead(answer.statusCode, answer.headers)))
      .on('error', () => reply.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return proxy;
}

describe('the examples of a front end', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);
  const site = createServer(({ url }, reply) => reply.setHeader('content-type', 'text/html')
    .end(url.endsWith('.html') ? read(url).replaceAll('http://localhost:8080', server.url) : ''));
  before(() => once(site.listen(0, '127.0.0.1'), 'listening'));
  after(() => site.close().closeAllConnections());

  // The site's empty page comes first, so that a test can set its routes.
  const elsewhere = (options, use) =>
    visit({ url: `http://127.0.0.1:${site.address().port}`, ...options }, use);
  const open = (page, name) => page.goto(new URL(name, page.url()).href);
  const proxied = {};
  const club = suiteSite(proxied);
  const gamesOf = async (ruleset) => (await server.read(`/games?ruleset=${ruleset}`)).games;

  it('are as short as the page says', () => {
    assert.deepEqual(codeBlocks(read('front-end.md'), 'html'), [read('embed.html')]);
    assert.ok(linesIn('embed.html') <= 12 && linesIn('ludo.html') < 100);
  });

  it('come with all of the element\'s attributes, events and variables', () => {
    const source = read('../src/web/embed.js');
    const names = source.match(/(?<=^\/\/ {3}|--tapete-)[a-z]+/gm);
    assert.ok(names.length > 20);
    const missing = names.filter((name) => !read('front-end.md').includes(`\`${name}\``));
    assert.deepEqual(missing, ['extras']); // which is for Tapete's own site
  });

  it('embed a game that can be played', () => elsewhere({}, async (page) => {
    await seedNextGame(page, 'embedded');
    await open(page, 'embed.html');
    assert.ok(await isAsked(page));
    await takeTurn(page);
    const [{ id, preset }] = await gamesOf('dominoes');
    assert.equal(preset, 'draw');
    await until('the move is stored', async () =>
      (await server.read(`/games/${id}/states`)).states.some(({ last }) => last?.by === 'player'));
  }));

  it('embed one from a closed server, below a prefix, on the one origin that it lists', () => {
    const token = 'operator'.repeat(4);
    const flags = { access: 'closed', 'operator-token': token, 'cors-origin': club.url };
    return withServer({ flags }, async (closed) => {
      const member = (await closed.post('/players', { name: 'West' }, { token })).body;
      const game = await create(closed, LAST_TILE, { token: member.token });
      const proxy = await startProxy('/play', closed);
      const origin = `http://127.0.0.1:${proxy.address().port}`;
      proxied.url = `${origin}/play`;
      const options = { url: club.url, at: club.at(tableOf(game)), origins: [origin] };
      await visit(options, async (page) => {
        await button(page, '6-5').click();
        await see(page, '.result');
      }).finally(() => proxy.close().closeAllConnections());
    });
  });

  it('play Ludo to the end in Spanish, though a reply is lost', () =>
    elsewhere({ locale: 'es-MX', expected: /ERR_FAILED/ }, async (page) => {
      let token;
      await page.route('**/games', async (route) => {
        const postData = { ...route.request().postDataJSON(), seed: 'own' };
        if (token) return route.continue({ postData });
        ({ token } = await (await route.fetch({ postData })).json());
        await route.abort();
      });
      await open(page, 'ludo.html');
      await button(page, 'Clásico').waitFor();
      assert.equal(await page.locator('.safe').count(), 4); // the others are exits
      await button(page, 'Clásico').click();
      await see(page, '#pieces circle');
      assert.equal(await page.locator('.safe').count(), 0);
      const [{ id, preset }, ...others] = await gamesOf('ludo');
      assert.deepEqual([preset, others], ['classic', []]);
      const latest = () => server.read(`/games/${id}/state?lang=es`, { token });

      const shown = async () => {
        const now = await latest();
        await until('the page shows it', async () =>
          (await texts(page, '#news'))[0].endsWith(now.last?.text ?? ''));
        await see(page, 'h2', now.prompt);
        return now;
      };
      for (let type; type !== 'move';) {
        const { seq, actions } = await shown();
        assert.deepEqual(await texts(page, 'button'), actions.map(({ text }) => text));
        [{ type }] = actions;
        await Promise.all([
          page.waitForResponse('**/actions?*'),
          page.locator(type === 'move' ? '.movable' : 'button').first().click(),
        ]);
        assert.ok((await latest()).seq > seq);
      }

      await page.evaluate(playOn, 'Clásico');
      await until('the game ends', async () => (await latest()).status === 'finished');
      const { state } = await shown();
      const { layout } = (await server.read('/rulesets/ludo')).board;
      const spots = await page.locator('circle').evaluateAll((all) =>
        all.map((one) => `${one.getAttribute('cx')},${one.getAttribute('cy')}`));
      const placeAt = (spot) =>
        layout.find(({ x, y, slots }) => [[x, y], ...slots].map(String).includes(spot)).place;
      assert.deepEqual(spots.map(placeAt), state.players.flatMap(({ pieces }) => pieces));
      assert.equal(new Set(spots).size, 8);
    }));
});
