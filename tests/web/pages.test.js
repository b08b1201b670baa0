// What holds on every page: language, names as text, and the security policy.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { create, HUMAN, LAST_TILE, OPEN, range } from '../support/games.js';
import { suiteServer } from '../support/server.js';
import {
  assertUsable,
  isAsked,
  PHONE,
  see,
  suiteBrowser,
  takeTurn,
  texts,
} from './browser.js';

const SECTIONS = 'site rules table live replay check guide race parchis dominoes'.split(' ');

// A game for each value of each option, with whatever else that option requires.
function requestsForEachOption({ name: ruleset, options }) {
  return Object.entries(options).flatMap(([name, option]) => {
    if (option.type === 'array') return [];
    const values = option.type === 'boolean' ? [false, true] : option.enum ?? [option.maximum];
    const needs = Object.entries(option.requires ?? {}).map(([key, any]) => [key, [any].flat()[0]]);
    return values.map((value) =>
      ({ ruleset, options: { ...Object.fromEntries(needs), [name]: value } }));
  });
}

describe('the pages', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const visit = suiteBrowser(server);

  async function phrases(language = 'en') {
    const headers = { 'accept-language': language };
    const read = (section) => server.get(`/words/${section}`, { headers });
    const replies = await Promise.all(SECTIONS.map(read));
    return Object.assign({}, ...replies.map(({ body }) => body.phrases));
  }

  it('the API reference lists the routes', () => visit({}, async (page) => {
    await page.getByRole('link', { name: 'API' }).click();
    await page.getByText('/games/{id}/actions').first().waitFor();
    await assertUsable(page);
  }));

  it('the board is numbered, with the safe squares and exits that the server names', async () => {
    const { safe, colors } = (await server.read('/rulesets/parchis')).board;
    await visit({ game: await create(server, { ruleset: 'parchis' }) }, async (page) => {
      await see(page, '.table');
      assert.deepEqual(await texts(page, '[data-square]'), range(68, 1).map(String));
      assert.deepEqual(await texts(page, '[data-square]:has(.haven)'), safe.map(String));
      for (const { color, exit } of colors) {
        assert.deepEqual(await texts(page, `.exit.${color}`), [`${exit}`]);
      }
    });
  });

  it('speak Spanish to a Spanish browser, until told otherwise', async () => {
    const game = await create(server, LAST_TILE);
    await visit({ game, ...PHONE, locale: 'es-MX' }, async (page) => {
      await see(page, 'html[lang=es] .banner', 'Le toca a Jugador 1');
      await takeTurn(page, 'tap');
      await see(page, '.result', '¡Dominó! Jugador 1 se anota 7 puntos.');
      await assertUsable(page);
      await page.getByLabel('Idioma').selectOption('English');
      await see(page, 'html[lang=en] .banner', 'Player 1 wins!');
    });
  });

  it('have words for every house rule that a game may state', async () => {
    const { rulesets } = await server.read('/rulesets');
    const known = await phrases();
    for (const request of rulesets.flatMap(requestsForEachOption)) {
      const { ruleset, options: { colors, ...options } } = await create(server, request);
      const scopes = ['', ruleset, ...Object.entries(options).map((option) => option.join('='))];
      const isWorded = (key) => scopes.some((scope) => (scope && `${scope}:`) + key in known);
      const unworded = Object.entries(options).filter(([name, value]) =>
        ![`house.${name}.${value}`, `house.${name}`].some(isWorded));
      assert.deepEqual(unworded, [], ruleset);
    }
  });

  it('tell of a broken rule as the server does, and word other refusals by code', async () => {
    const game = await create(server, LAST_TILE);
    await visit({ game, locale: 'es', expected: /status of 422/ }, async (page) => {
      const refusing = (code) => (route) => route.fulfill(
        { status: 422, contentType: 'application/problem+json', json: { code, detail: '?' } },
      );
      for (const [answer, sentence] of [
        [(route) => route.continue({ postData: { id: '4-3-head' } }), 'No tienes el 4-3.'],
        [refusing('game-over'), 'La partida ha terminado.'],
        [refusing('a-later-code'), 'No ha sido posible. Recarga la página y prueba otra vez.'],
      ]) {
        await page.route('**/actions', answer);
        await isAsked(page);
        await takeTurn(page);
        await see(page, '.notices', new RegExp(`^${sentence}×$`));
      }
    });
  });

  it('show names as they were typed, however odd, and cut long ones at the table', async () => {
    const names = ['<i>{n}$&&amp;<img src=x></i>', 'W'.repeat(40)];
    const short = '<i>{n}$&&amp;<i…';
    const seats = names.map((name) => ({ ...HUMAN, name }));
    const game = await create(server, { ...LAST_TILE, seats });
    await visit({ game, ...PHONE }, async (page) => {
      const assertText = async (name, ...selectors) => {
        for (const selector of selectors) await see(page, selector, name);
        assert.equal(await page.locator('main img, main i:not(.moment i)').count(), 0);
        await assertUsable(page);
      };
      await takeTurn(page, 'tap');
      await assertText(short, '.banner', '.tally', '.result', '.sheet', '.log');
      await assertText(names[0], '.players');
      await page.getByRole('link', { name: 'Replay' }).tap();
      await assertText(short, '.hand', '.moves', '.legend');
      await page.getByRole('link', { name: 'Tapete' }).tap();
      await assertText(names[0], '.games');
    });
  });

  it('run under a policy that stops inline scripts', () =>
    visit({ expected: /Content Security Policy/ }, async (page) => {
      const hasRun = await page.evaluate(() => {
        const script = document.createElement('script');
        script.textContent = 'window.hasRun = true';
        document.body.append(script);
        return 'hasRun' in window;
      });
      assert.equal(hasRun, false);
    }));

  it('explain a link to no game, and a wrong invite', async () => {
    const { id } = await create(server, { ruleset: 'parchis', seats: [HUMAN, OPEN] });
    await visit({ at: '#/games/none', expected: /status of 40[34]/ }, async (page) => {
      await see(page, 'h1', 'There is no such game, or it is private.');
      await assertUsable(page);
      await page.goto(`${server.url}/#/join/${id}/wrong`);
      await see(page, 'h1', 'That invite is not valid.');
    });
  });
});
