// The house rules of dominoes on a small phone: double-nine tiles, bonuses and blocks.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { tilesOf } from '../support/chance.js';
import { LONG_SNAKE } from '../support/dominoes.js';
import { cpu, create, HUMAN, play, range } from '../support/games.js';
import { suiteServer } from '../support/server.js';
import { assertUsable, button, PHONE, see, suiteBrowser, texts } from './browser.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));

describe('the house rules of dominoes', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);
  const start = (rules, position) => create(server, {
    ruleset: 'dominoes',
    options: { variant: 'partners', ...rules },
    seats: [HUMAN, cpu(), cpu(), cpu()],
    position,
  });

  it('show ten tiles of up to nine pips a half, and who won the block by them', async () => {
    const tiles = tilesOf(9).filter((tile) => !tile.includes(4)).reverse();
    const hands = range(4).map((seat) => tiles.slice(10 * seat, 10 * seat + 10));
    const rules = { set: 9, blocked: 'closer', lead: 'winner', target: 500 };
    const game = await start(rules, { hands, snake: [[4, 4]], turn: 0, passes: 3 });
    await visit({ game, ...SMALL_PHONE }, async (page) => {
      await button(page, 'Pass').waitFor();
      const spots = await page.locator('.on-turn .tile').evaluateAll((all) => all.map((tile) => (
        new Set([...tile.querySelectorAll('.pip')].map((pip) => pip.outerHTML)).size)));
      assert.deepEqual(spots, hands[0].map(([high, low]) => high + low));
      const boxes = await boxesOf(page, '.on-turn .tile');
      assert.ok(boxes.every(({ width, right }) => width >= 28 && right <= 360));

      await button(page, 'Pass').tap();
      await see(page, '.tally', 'Player 1 closed with 138 against the 119 of Player 2');
      const [[tally], [table]] = [await boxesOf(page, '.tally'), await boxesOf(page, '.table')];
      assert.ok(tally.top >= table.top && tally.bottom <= table.bottom);

      await button(page, 'How to play').tap();
      const guide = await page.locator('.guide').textContent();
      assert.match(guide, /55 tiles.*Whoever went out opens.*a tie goes to the one who closed/);
      assert.doesNotMatch(guide, /round in turn|fewer pips|earns 0/);
    });
  });

  it('ask for “an 8”', async () => {
    const hands = [[[8, 1]], [[1, 0]], [[2, 0]], [[2, 1]]];
    const game = await start({ set: 9 }, { hands, snake: [[8, 7]], turn: 0 });
    await visit({ game }, (page) => see(page, '.prompt', 'Play a tile with an 8 or a 7.'));
  });

  it('draw a snake of 40 whole, or close up at its last tile', async () => {
    const game = await start({ set: 9 }, LONG_SNAKE);
    await visit({ game, ...SMALL_PHONE }, async (page) => {
      await button(page, '2-0').waitFor();
      const widths = async () =>
        (await boxesOf(page, '.snake .ivory')).map(({ width, height }) => Math.min(width, height));
      assert.equal((await widths()).length, 40);
      assert.ok(Math.min(...await widths()) >= 10, `${Math.min(...await widths())} px`);
      await button(page, 'Look closer').tap();
      assert.ok(Math.min(...await widths()) >= 30);
      await assertUsable(page);
      await button(page, '2-0').tap();
      await see(page, '.last');
      const [[last], [cloth]] = [await boxesOf(page, '.last'), await boxesOf(page, '.cloth')];
      assert.ok(last.left >= cloth.left && last.right <= cloth.right);
      assert.ok(last.top >= cloth.top && last.bottom <= cloth.bottom);
    });
  });

  it('name each bonus as it is earned, and on the score sheet', async () => {
    const hands = [[[5, 4], [4, 3]], [[1, 0]], [[2, 0]], [[2, 1]]];
    const rounds = [{ winners: [0, 2], points: 12, by: 'domino', bonuses: [25, 25, 25, 25] }];
    const position = { hands, snake: [[5, 6], [6, 3]], turn: 0, passes: 3, rounds };
    const game = await start({ capicua: 25, pass_bonus: 25, target: 500 }, position);
    const cells = async (page) =>
      (await texts(page, '.sheet tbody td')).join('|').replace(/\s/g, ' ');
    await play(server, game, '5-4-head');
    await visit({ game, ...SMALL_PHONE, locale: 'es' }, async (page) => {
      await see(page, '.hand.on-turn', 'lleva 37 +25');
      // The first round's play was not seen, so its winners' 25 could be of either kind.
      assert.equal(await cells(page), '12Premios +25|Premio por pase +25|Premio por pase +25|–');

      await button(page, '4-3').tap();
      await button(page, '4-3 en el extremo A').tap();
      await see(page, '.tally', 'Con 50 por pases y 25 por la capicúa, son 4 + 75 = 79.');
      await see(page, '.result', 'se anotan 79 puntos.');
      assert.match(await cells(page), /\|4Premio por pase \+50Capicúa \+25\|–$/);
      await see(page, '.news', '¡Capicúa! Ganas 25 para tu pareja.');
      await assertUsable(page);

      await page.goto(`${server.url}/#/games/${game.id}/1`);
      await see(page, '.earned', /Premio por pase\s\+25/);
    });
  });
});
