// Whole games played through the page, checked against what the server stored.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cpu, create, HUMAN, latest } from '../support/games.js';
import { suiteServer } from '../support/server.js';
import {
  assertUsable,
  attributes,
  button,
  CHOICES,
  gameAt,
  isAsked,
  link,
  PHONE,
  see,
  seedNextGame,
  startWith,
  suiteBrowser,
  takeTurn,
  texts,
} from './browser.js';

const tileName = (tile) => `${Math.max(...tile)}-${Math.min(...tile)}`;

describe('a whole game', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);

  it('parchís, from one click to the end, by keyboard alone', () => visit({}, async (page) => {
    await seedNextGame(page, 'keyboard');
    await see(page, '.quick');
    while (!await page.locator('.ways .cpu:focus').count()) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    const game = await gameAt(page);
    while (await isAsked(page)) {
      assert.ok(await page.locator('tapete-table')
        .evaluate(({ shadowRoot }, all) => shadowRoot.activeElement.matches(all), CHOICES));
      await page.keyboard.press('Enter');
    }
    const { status, winners: [winner] } = await latest(server, game);
    assert.equal(status, 'finished');
    const name = ['Yellow', 'Red'][winner];
    await see(page, '.headline', ['You win!', 'Red wins!'][winner]);
    await page.keyboard.press('Enter'); // once too often
    await see(page, '.finale .verdict', /^You (won|lost) mostly by/);
    assert.equal((await gameAt(page)).id, game.id);
    while (!await page.locator('.tray :focus').count()) await page.keyboard.press('Tab');
    await see(page, '.tray :focus', 'Play again');
    await page.getByRole('img', { name: `${name}: goal, goal, goal, goal.` }).waitFor();
    await assertUsable(page);
  }));

  it('a tournament of dominoes by touch, on a phone', () => visit(PHONE, async (page) => {
    await link(page, 'Set up a game').tap();
    await see(page, '.setup');
    await page.getByLabel('Game').selectOption('Dominoes');
    await page.getByLabel('Tournament').selectOption('2 rounds');
    await assertUsable(page);
    await seedNextGame(page, 'touch');
    await button(page, 'Start').tap();
    const game = await gameAt(page);
    await isAsked(page);
    await assertUsable(page);
    while (await isAsked(page)) await takeTurn(page, 'tap');
    const { state } = await latest(server, game);
    assert.equal(state.rounds.length, 2);
    assert.deepEqual(await attributes(page, '[data-tile]', 'data-tile'), state.snake.map(tileName));
    assert.deepEqual(await texts(page, '.sheet tfoot td'), state.scores.map(String));
    await see(page, '.result', `${state.rounds[1].points} point`);
    await assertUsable(page);

    await button(page, 'Play again').tap();
    await see(page, '.sheet tfoot', 'Total00');
    assert.notEqual((await gameAt(page)).id, game.id);
  }));

  // Half of all dates would turn a wait that is long past into one of weeks, in 32 bits.
  for (const later of [0, 2 ** 31]) {
    it(`that a CPU opens, in ${later} ms`, () => visit({ pace: 'fast' }, async (page) => {
      await page.clock.setSystemTime(Date.now() + later);
      await seedNextGame(page, 'd');
      await startWith(page, 'cpu', 'Dominoes');
      assert.ok(await isAsked(page));
      assert.deepEqual(await attributes(page, '[data-tile]', 'data-tile'), ['6-6']);
      const isQuick = await page.evaluate(async () => {
        const { pause } = await import('./web/dom.js');
        return Promise.race([pause(-Date.now()).then(() => true), pause(50)]);
      });
      assert.ok(isQuick);
    }));
  }

  for (const [variant, rivals] of [['partners', 3], ['draw', 2]]) {
    it(`${variant}, with the other hands face down until the end`, async () => {
      const seats = [HUMAN, ...Array(rivals).fill(cpu())];
      const options = { variant, rounds: 1 };
      const game = await create(server, { ruleset: 'dominoes', seed: 'hidden', seats, options });
      await visit({ game, ...PHONE }, async (page) => {
        await isAsked(page);
        await assertUsable(page);
        while (await isAsked(page)) {
          const { hands, tile_counts: [, ...counts] } = (await latest(server, game)).state;
          const shown = await attributes(page, '.rack [aria-label]', 'aria-label');
          assert.deepEqual(shown.sort(), hands[0].map(tileName).sort());
          assert.equal(await page.locator('.rack .back').count(), counts.reduce((a, b) => a + b));
          await takeTurn(page, 'tap');
        }
        assert.equal(await page.locator('.rack .back').count(), 0);
      });
    });
  }

  it('two browsers, joined by an invite to a private game', () =>
    visit({ at: '#/new', permissions: ['clipboard-read', 'clipboard-write'] }, async (host) => {
      await host.getByLabel('Game').selectOption('Dominoes');
      await host.getByLabel('Variant').selectOption('Block');
      await host.getByLabel('Tournament').selectOption('1 round');
      await host.getByLabel('Seat 2').selectOption('Invited by link');
      await host.getByLabel('Your name').fill('North');
      await host.getByLabel('Private').check();
      await seedNextGame(host, 'invite');
      await button(host, 'Start').click();
      await button(host, 'Copy link').click();
      await see(host, '.notices', 'Link copied.');
      await assertUsable(host);
      const link = await host.evaluate(() => navigator.clipboard.readText());
      // Trying one's own link must not take the guest's seat.
      await host.goto(link);
      await host.waitForURL(/#\/games\//);

      await visit({ at: new URL(link).hash }, async (guest) => {
        await guest.getByLabel('Your name').fill('Guest');
        await assertUsable(guest);
        await guest.keyboard.press('Enter');
        await Promise.all([host, guest].map(async (page) => {
          while (await isAsked(page)) await takeTurn(page);
        }));
        const { winners: [winner] } = await latest(server, await gameAt(host));
        await see([host, guest][winner], '.headline', 'You win!');
        await see([guest, host][winner], '.headline', `${['North', 'Guest'][winner]} wins!`);
        assert.deepEqual(await texts(guest, '.players li'), ['North', 'Guestyou']);
        for (const page of [host, guest]) {
          const { id, token } = await gameAt(page);
          const { states } = (await server.get(`/games/${id}/states?lang=en`, { token })).body;
          const log = states.slice(-8).reverse().map(({ last }) => last.text);
          log[0] += ` ${states.at(-1).prompt}`;
          assert.deepEqual(await texts(page, '.log li'), log);
        }
      });
    }));
});
