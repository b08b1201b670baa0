// <tapete-table> on a page of another origin.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  cpu,
  create,
  HUMAN,
  LAST_TILE,
  latest,
  manualParchis,
  OPEN,
  play,
  player,
  playOn,
  resign,
} from '../support/games.js';
import { suiteServer, until, withServer } from '../support/server.js';
import { register } from '../support/tables.js';
import { assertUsable, attributes, button, PHONE, see, suiteBrowser, texts } from './browser.js';
import { HOSTILE, looksOf, suiteSite, tableOf } from './foreign.js';

const BUDGET = 60_000; // bytes
const RULESETS = ['parchis', 'ludo', 'dominoes', 'fives'];
const RACE = manualParchis(player('yellow', 'track-10'), player('red', 'track-40'));

const nth = (page, n = 0) => page.locator('tapete-table').nth(n);
const set = (table, name, value) => table.evaluate((element, [key, to]) =>
  (to === null ? element.removeAttribute(key) : element.setAttribute(key, to)), [name, value]);
const setToken = (table, token) => table.evaluate((element, to) => (element.token = to), token);

async function assertHeard(table, events) {
  const heard = () => table.evaluate((element) => element.heard);
  await until(`it has heard ${events}`, async () => (await heard()).length >= events.length);
  assert.deepEqual(await heard(), events);
}

describe('<tapete-table>', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const site = suiteSite(server);
  const visit = suiteBrowser(server);
  const embed = (body, { style, lang, ...options }, use) =>
    visit({ url: site.url, at: site.at(body, style, lang), pace: null, ...options }, use);
  const open = (page, body) => page.goto(`${site.url}/${site.at(body)}`);

  it('two play different games, with their own tokens and languages', async () => {
    const race = await create(server, { ...RACE, private: true }, await register(server, 'West'));
    const tiles = await create(server, { ...LAST_TILE, seats: [HUMAN, cpu()] });
    await embed(tableOf(race) + tableOf(tiles, 'lang="es"'), {}, async (page) => {
      const [first, second] = [nth(page, 0), nth(page, 1)];
      await button(first, 'I rolled a 3').click();
      await button(second, '6-5').click();
      await button(first, '10 → 13').click();
      await see(second, '.headline', '¡Has ganado!');
      await see(first, '.news', 'moves from 10 to 13.');
      await assertHeard(first, ['state 0', 'state 1', 'state 2']);
      await assertHeard(second, ['state 0', 'state 1', 'end 1']);
      assert.equal((await attributes(first, '.seal', 'aria-label'))[0], 'registered name');
      assert.equal((await attributes(second, '.seal', 'aria-label'))[0], 'juega el ordenador');
      const stored = await page.evaluate(async () =>
        [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()]);
      assert.deepEqual(stored, [0, 0, '', []]);
    });
  });

  it('follows its attributes and its token as they change', async () => {
    const [race, tiles] = [await create(server, RACE), await create(server, LAST_TILE)];
    await play(server, race, 'roll-3', 'move-0');
    await embed(tableOf({ id: race.id }), {}, async (page) => {
      const table = nth(page);
      await see(table, '.headline', 'Red to play');
      assert.deepEqual(await texts(table, '.tray button'), []);
      await setToken(table, race.token);
      await button(table, 'I rolled a 2').waitFor();
      await set(table, 'lang', 'es');
      await button(table, 'He sacado un 2').waitFor();
      await set(table, 'replay', '');
      await see(table, 'output', 'Jugada 0 de 2');
      await set(table, 'seq', '1');
      await see(table, '.news', 'Amarillo saca un 3.');
      await button(table, 'Siguiente').click();
      await page.keyboard.press('Home');
      await assertHeard(table, [2, 2, 2, 0, 1, 2, 0].map((seq) => `state ${seq}`));
      await set(table, 'game', tiles.id);
      await see(table, '.hand', 'Jugador 1');
    });
  });

  it('speaks the page’s language, or else the browser’s, or else English', async () => {
    const table = tableOf(await create(server, RACE));
    for (const [lang, locale, words] of [
      ['es-MX', 'en', 'Le toca a Amarillo'],
      ['', 'es', 'Le toca a Amarillo'],
      ['ja', 'es', 'Le toca a Amarillo'],
      ['ja', 'ko', 'Yellow to play'],
    ]) await embed(table, { lang, locale }, (page) => see(page, '.headline', words));
  });

  it('shows a game of the server that it is given', () => withServer({}, async (other) => {
    const table = tableOf(await create(other, RACE), `server="${other.url}"`);
    await embed(table, { origins: [other.url] }, async (page) => {
      await button(page, 'I rolled a 3').click();
      await see(page, '.tray', '10 → 13');
    });
  }));

  it('says why it has no game to show, and opens a private one with its token', async () => {
    const seats = [HUMAN, OPEN];
    const { id, token } = await create(server, { ruleset: 'ludo', seats, private: true });
    await embed(tableOf({ id }), { expected: /status of 40[49]/ }, async (page) => {
      const table = nth(page);
      await see(table, '[role=alert]', 'There is no such game, or it is private.');
      await setToken(table, token);
      await see(table, '.headline', 'Waiting for players');
      await set(table, 'replay', '');
      await see(table, '[role=alert]', 'The game has not started.');
      await set(table, 'game', '../me');
      await see(table, '[role=alert]', 'There is no such game');
      const codes = ['not-found', 'waiting-for-players', 'not-found'];
      await assertHeard(table, codes.map((code) => `problem ${code}`));
    });
  });

  it('plays the first and the last of eight, though a browser has six connections', async () => {
    const games = await Promise.all(Array.from({ length: 8 }, () => create(server, LAST_TILE)));
    await embed(games.map((game) => tableOf(game, 'pace="instant"')).join(''), {}, async (page) => {
      await nth(page, 7).locator('.prompt').waitFor();
      for (const n of [0, 7]) {
        await nth(page, n).locator('.table button:not(.tool)').first().click();
        await nth(page, n).locator('.headline', { hasText: 'wins' }).waitFor();
      }
    });
  });

  it('goes back to the state that seq names whenever that is set', async () => {
    const game = await create(server, RACE);
    await play(server, game, 'roll-1', 'move-0');
    await embed(tableOf(game, 'seq="1"'), {}, async (page) => {
      await assertHeard(nth(page), ['state 1']);
      await button(page, 'Next').click();
      await set(nth(page), 'seq', '1');
      await assertHeard(nth(page), ['state 1', 'state 2', 'state 1']);
    });
  });

  it('keeps room for the dominoes in a box that is too short, and scrolls', async () => {
    const game = await create(server, LAST_TILE);
    await embed(tableOf(game, 'style="width: 400px; height: 400px"'), {}, async (page) => {
      await see(page, '.prompt');
      assert.equal((await nth(page).boundingBox()).height, 400);
      assert.ok((await page.locator('.table').boundingBox()).height > 320);
    });
  });

  it('closes its stream when it is removed, and not when it is moved', async () => {
    const [kept, gone] = [await create(server, RACE), await create(server, RACE)];
    await embed('', {}, async (page) => {
      const streams = [];
      const idOf = (request) => /games\/(.*)\/events/.exec(request.url())?.[1];
      page.on('request', (request) => idOf(request) && streams.push(idOf(request)));
      await open(page, tableOf({ id: kept.id }) + tableOf({ id: gone.id }));
      for (const n of [0, 1]) await see(nth(page, n), '.headline', 'Yellow to play');
      const closed = page.waitForEvent('requestfailed');
      const removed = await nth(page, 1).elementHandle();
      await nth(page, 0).evaluate((table) => table.parentNode.append(table));
      await removed.evaluate((table) => table.remove());
      assert.equal(idOf(await closed), gone.id);
      for (const game of [gone, kept]) await play(server, game, 'roll-3');
      await assertHeard(nth(page), ['state 0', 'state 1']);
      await assertHeard(removed, ['state 0']);
      assert.deepEqual(streams.sort(), [kept.id, gone.id].sort());
    });
  });

  it('leaves the page its focus, its scroll, its title and its keys', async () => {
    const game = await create(server, RACE);
    await play(server, game, 'roll-3');
    const body = `<input><p style="height: 200vh"></p>${tableOf(game)}${tableOf(game, 'replay')}`;
    await embed(body, {}, async (page) => {
      const held = () =>
        page.evaluate(() => [document.activeElement.localName, scrollY, document.title]);
      await see(page, '.tray', '10 → 13');
      await see(page, '.summary [aria-busy=false]');
      assert.deepEqual(await held(), ['body', 0, 'Host']);
      await page.locator('main > input').fill('ab');
      for (const key of ['Home', 'ArrowRight', '-']) await page.keyboard.press(key);
      await play(server, game, 'move-0');
      await button(page, 'I rolled a 2').waitFor();
      assert.deepEqual(await held(), ['input', 0, 'Host']);
      assert.equal(await page.inputValue('main > input'), 'a-b');
      await assertHeard(nth(page, 1), ['state 0']);
      // Once the user is at the table, the focus follows the turn.
      await button(page, 'I rolled a 2').press('Enter');
      await see(page, ':focus', '40 → 42');
      await page.keyboard.press('Enter');
      await until('the move is stored', async () => (await latest(server, game)).seq === 4);
    });
  });

  it('looks the same in a page with hostile styles, and takes a theme', async () => {
    const [race, tiles] = [await create(server, RACE), await create(server, LAST_TILE)];
    await play(server, race, 'roll-3');
    await play(server, tiles, '6-5-head');
    const body = tableOf(race) + tableOf(tiles) + tableOf(tiles, 'replay');
    await embed(body, { reducedMotion: 'reduce' }, async (page) => {
      const looks = () => Promise.all([0, 1, 2].map((n) => page.evaluate(looksOf, n)));
      for (const part of ['.mark', '.result', '.legend span']) await see(page, part);
      const plain = await looks();
      await page.addStyleTag({ content: HOSTILE });
      assert.deepEqual(await looks(), plain);
      await page.addStyleTag({ content: `main { --tapete-background: rgb(1, 0, 0);
        --tapete-text: rgb(2, 0, 0); --tapete-paper: rgb(3, 0, 0); --tapete-ink: rgb(4, 0, 0);
        --tapete-felt: rgb(5, 0, 0); --tapete-accent: rgb(6, 0, 0); --tapete-font: monospace; }` });
      const styleOf = (part, name) => page.locator(part).first()
        .evaluate((element, key) => getComputedStyle(element)[key], name);
      for (const [n, [part, name]] of [
        ['.page', 'backgroundColor'],
        ['.panel h1', 'color'],
        ['.banner', 'backgroundColor'],
        ['.prompt', 'color'],
        ['.dominoes .felt', 'backgroundColor'],
        ['.on-turn > .who', 'backgroundColor'],
      ].entries()) assert.equal(await styleOf(part, name), `rgb(${n + 1}, 0, 0)`, part);
      assert.equal(await styleOf('.headline', 'fontFamily'), 'monospace');
    });
  });

  it('fits its container, whatever the window’s size', async () => {
    const game = await create(server, RACE);
    await embed(`<div>${tableOf(game)}</div>`, {}, async (page) => {
      await see(page, '.tray button');
      for (const [style, width, height] of [
        ['width: 320px; height: 520px', 320, 520],
        ['width: 640px; height: 360px', 640, 360],
        ['width: 1000px; height: 700px', 1000, 700],
        ['width: 500px; height: 480px', 500, 480],
        ['width: 375px', 375, 640],
        ['width: fit-content', 640, 640],
        ['width: 400px; height: 500px; display: grid', 400, 500],
        ['width: 400px; display: grid', 400, 640],
        ['width: 400px; display: flex; --tapete-height: 580px', 400, 580],
      ]) {
        await set(page.locator('main > div'), 'style', style);
        assert.deepEqual(await nth(page).boundingBox(), { x: 0, y: 0, width, height }, style);
        for (const part of ['.board', '.banner', '.tray']) {
          const box = await page.locator(part).boundingBox();
          assert.ok(box.x >= 0 && box.x + box.width <= width, `${part} across ${style}`);
          assert.ok(box.y >= 0 && box.y + box.height <= height, `${part} down ${style}`);
        }
        const board = await page.locator('.board').boundingBox();
        assert.ok(Math.min(board.width, board.height) > 0.4 * Math.min(width, height), style);
      }
      await button(page, 'More').click();
      assert.ok((await button(page, 'Resign').boundingBox()).y < 580);
    });
    await embed(`<h1>A game</h1>${tableOf(game)}`, PHONE, async (page) => {
      await see(page, '.tray button');
      await assertUsable(page);
    });
  });

  for (const ruleset of RULESETS) {
    it(`loads only ${ruleset} for it, live or replayed, in under 60 KB`, async (t) => {
      const game = await create(server, { ruleset, seed: 'light' });
      await playOn(server, game, 1);
      for (const [mode, ready] of [['', '.log li'], ['replay', '.legend span']]) {
        if (mode) await resign(server, game, { seat: 0 }); // hidden hands have no graph until then
        await embed('', {}, async (page) => {
          const files = [];
          page.on('response', (reply) => reply.url().startsWith(server.url)
            && !reply.url().includes('/games/') && files.push(reply));
          await open(page, tableOf(game, mode));
          await see(page, ready);
          const size = files.map((file) => Number(file.headers()['content-length']))
            .reduce((a, b) => a + b);
          const paths = files.map((file) => new URL(file.url()).pathname);
          const others = [...RULESETS, 'settings', 'site', mode ? 'live' : 'replay']
            .filter((name) => name !== ruleset);
          t.diagnostic(`${mode || 'live'}: ${size} bytes in ${files.length} files`);
          assert.deepEqual(paths.filter((path) => others.some((name) => path.includes(name))), []);
          assert.ok(size > BUDGET / 2 && size < BUDGET, `${size} bytes`);
        });
      }
    });
  }
});
