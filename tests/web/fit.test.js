// On a phone, either way up, all that is needed to act is on the screen.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cpu, create, HUMAN, manualParchis, play, player, range } from '../support/games.js';
import { suiteServer } from '../support/server.js';
import { isAsked, PHONE, PHONE_ACROSS, see, suiteBrowser } from './browser.js';

const TILES = range(7).flatMap((high) => range(high + 1).map((low) => [high, low]));
const [SIXES, OTHERS] = [TILES.slice(21, 27), TILES.slice(0, 21)];

const named = (...seats) => seats.map((seat, n) => ({ ...seat, name: 'WMXG'[n].repeat(40) }));
const dominoes = (options, hands, more) => ({
  ruleset: 'dominoes',
  options,
  seats: named(HUMAN, ...hands.slice(1).map(() => cpu())),
  turn_seconds: 3600,
  position: { hands, snake: [[6, 6]], turn: 0, ...more },
});
const parchis = (yellow, red, options) => ({
  ...manualParchis(player('yellow', ...yellow), player('red', ...red)),
  options: { dice: 'manual', ...options },
  seats: named(HUMAN, HUMAN),
  turn_seconds: 3600,
});
const sevens = range(3).map((n) => OTHERS.slice(7 * n, 7 * n + 7));

// A game, and the actions that bring it to a crowded moment.
const MOMENTS = {
  'a real die': [parchis([], [])],
  'four moves': [
    parchis(['track-10', 'track-20', 'track-30', 'stair-1'], ['track-13', 'track-23', 'track-33']),
    'roll-3',
  ],
  'two real dice': [parchis([], [], { dice_count: 2 })],
  'four moves for either die': [
    parchis(['track-10', 'track-20', 'stair-1', 'stair-2'], ['track-14'], { dice_count: 2 }),
    'roll-4-2',
  ],
  'three reasons': [
    parchis(['track-20', 'track-9', 'track-8', 'stair-6'], ['track-12', 'track-12']),
    'roll-4',
  ],
  'the end of parchís': [parchis(['stair-7', 'goal', 'goal', 'goal'], []), 'roll-1', 'move-0'],
  'two open hands': [{ ruleset: 'dominoes', seed: 'fit', seats: named(HUMAN, cpu()) }],
  '20 tiles, and a draw': [
    dominoes({ variant: 'draw' }, [OTHERS.slice(2), SIXES], { stock: OTHERS.slice(0, 2) }),
    'draw',
  ],
  '21 tiles to choose from': [
    dominoes({ variant: 'draw' }, [[...SIXES, ...OTHERS.slice(6)], OTHERS.slice(0, 6)]),
  ],
  'a tally of partners': [dominoes({ variant: 'partners' }, [[[6, 5]], ...sevens]), '6-5-head'],
  'a tally of 21 tiles': [dominoes({ variant: 'draw' }, [[[6, 5]], OTHERS]), '6-5-head'],
  'the end of partners': [
    dominoes({ variant: 'partners', rounds: 1 }, [[[6, 5]], ...sevens]),
    '6-5-head',
  ],
};

// Runs in the page: whatever is off the screen, covered, too small to press, or cut short.
function findMisfits() {
  const table = document.querySelector('tapete-table').shadowRoot;
  const all = (selector) => [...table.querySelectorAll(`.stage :is(${selector})`)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .filter((element) => !element.closest('.page:not(.keyed) .spare'));
  const isOnScreen = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  };
  const isInView = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const topmost = table.elementFromPoint(x + width / 2, y + height / 2);
    return isOnScreen(element) && element.contains(topmost);
  };
  const isSmall = ({ offsetWidth, offsetHeight }) => offsetWidth < 24 || offsetHeight < 40;
  const overflows = ({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 2;
  const mustScroll = ({ offsetHeight, parentNode }) => offsetHeight > parentNode.clientHeight;
  return [
    ...all('button, a, input, .tile, .tally, .banner').filter((one) => !isInView(one)),
    ...all('.board, .who, .tags').filter((one) => !isOnScreen(one)),
    ...all('button, a').filter(isSmall),
    ...all('.banner, .table, .tray, .tally:not(:has(~ .finale))').filter(overflows),
    ...all('.page:not(.keyed) .prompt').filter(mustScroll),
    ...all('.banner, .plate *').filter((one) => parseFloat(getComputedStyle(one).fontSize) < 12),
  ].map((element) => element.outerHTML.slice(0, 120));
}

describe('on a phone', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const visit = suiteBrowser(server);

  for (const [way, device] of Object.entries({ upright: PHONE, across: PHONE_ACROSS })) {
    for (const locale of ['en', 'es']) {
      it(`every control is in view, ${way} (${locale})`, () =>
        visit({ ...device, locale, reducedMotion: 'reduce' }, async (page) => {
          for (const [moment, [request, ...actions]] of Object.entries(MOMENTS)) {
            const game = await create(server, request);
            await page.evaluate((token) => localStorage.setItem('tapete.token', token), game.token);
            await page.goto(`${server.url}/#/games/${game.id}`);
            await see(page, `a[href*="${game.id}"]`);
            await isAsked(page);
            await play(server, game, ...actions);
            await page.locator('.log li').nth(actions.length).waitFor();
            await isAsked(page);
            assert.deepEqual(await page.evaluate(findMisfits), [], moment);
            await page.keyboard.press('Shift');
            assert.deepEqual(await page.evaluate(findMisfits), [], `${moment}, with a keyboard`);
            await page.goto(`${server.url}/#/games/${game.id}/${actions.length}`);
            await see(page, 'output');
            await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
            assert.deepEqual(await page.evaluate(findMisfits), [], `${moment}, replayed`);
          }
        }));
    }

    it(`every square and stair has a number of 10 px or more, ${way}`, async () => {
      await visit({ game: await create(server, manualParchis()), ...device }, async (page) => {
        await isAsked(page);
        const sizes = await page.locator('.board text').evaluateAll((all) => all.map((text) =>
          parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a));
        assert.equal(sizes.length, 68 + 4 * 7);
        assert.ok(Math.min(...sizes) >= 10, `${Math.min(...sizes)} px`);
      });
    });
  }
});
