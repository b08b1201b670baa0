// Dominoes: drawing, sharing a screen, and the end of a round.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cpu, create, HUMAN, latest, playOn } from '../support/games.js';
import { suiteServer, until } from '../support/server.js';
import {
  assertUsable,
  attributes,
  button,
  isAsked,
  PHONE,
  see,
  suiteBrowser,
  texts,
} from './browser.js';

// Seat 0 goes out with 6-5.
const LAST_OF_PARTNERS = {
  ruleset: 'dominoes',
  seats: [HUMAN, cpu(), cpu(), cpu()],
  position: {
    hands: [[[6, 5]], [[4, 3], [2, 2]], [[1, 0]], [[5, 4]]],
    snake: [[6, 6], [6, 2]],
    turn: 0,
    scores: [30, 40, 30, 40],
  },
};

describe('the hands', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);

  for (const [scoring, score, sum] of [
    ['losers', '50+20', 'the losers’ pips: 11 + 9 = 20.'],
    ['all', '51+21', 'everybody’s pips: 0 + 1 + 11 + 9 = 21.'],
  ]) {
    it(`are counted up at a round’s end, until I go on, reloaded or not (${scoring})`, async () => {
      const options = { variant: 'partners', scoring };
      const game = await create(server, { ...LAST_OF_PARTNERS, options });
      await visit({ game, ...PHONE }, async (page) => {
        await see(page, '.hand[data-seat="2"]', 'partner');
        await button(page, '6-5').tap();
        await until('the next round is under way', async () => {
          const { state, turn } = await latest(server, game);
          return state.rounds.length && state.phase === 'play' && turn === 0;
        });
        await page.keyboard.press('Enter');
        await page.reload();
        await button(page, 'Continue').waitFor();
        assert.deepEqual(await texts(page, '.tally th small'), ['you', 'partner', '', '']);
        const cells = await texts(page, '.tally td:not(:has(.rack))');
        assert.deepEqual(cells, ['0', '1', score, '1', '11', '20', '40', '9']);
        await see(page, '.tally', sum);
        assert.ok((await page.locator('.tally .tile').first().boundingBox()).width >= 20);
        await assertUsable(page);
        await button(page, 'Continue').tap();
        await see(page, '.headline', 'Your turn');
        assert.equal(await page.locator('.tally:visible').count(), 0);
      });
    });
  }

  it('say why I must draw, and mark the tile that I drew', async () => {
    const hands = [[[0, 0], [1, 0], [1, 1], [2, 0], [2, 1], [2, 2], [3, 0]], [[6, 5]]];
    const position = { hands, snake: [[6, 6]], stock: [[4, 3]], turn: 0 };
    const options = { variant: 'draw' };
    const seats = [HUMAN, cpu()];
    const game = await create(server, { ruleset: 'dominoes', options, seats, position });
    await visit({ game, ...PHONE }, async (page) => {
      await see(page, '.prompt', 'No tile of yours has a 6, so you must draw.');
      await button(page, 'Draw a tile').tap();
      await see(page, '.prompt', 'the stock is empty, so you must pass.');
      assert.deepEqual(await attributes(page, '[data-tag=new]', 'aria-label'), ['4-3']);
    });
  });

  it('that are hidden are shown one at a time on a shared screen, when asked for', async () => {
    const hands = [[[6, 5], [1, 0]], [[5, 4], [2, 2]]];
    const game = await create(server, {
      ruleset: 'dominoes',
      options: { variant: 'block' },
      seats: ['North', 'South'].map((name) => ({ ...HUMAN, name })),
      position: { hands, snake: [[6, 6], [6, 2]], turn: 0 },
    });
    await visit({ game, ...PHONE }, async (page) => {
      const faceUp = () => attributes(page, '.rack [aria-label]', 'aria-label');
      await see(page, '.prompt', 'Hand the screen to North');
      assert.deepEqual(await faceUp(), []);
      await button(page, 'Show my tiles').tap();
      assert.deepEqual(await faceUp(), ['6-5', '1-0']);
      await button(page, '6-5').tap();
      await see(page, '.prompt', 'Hand the screen to South');
      assert.deepEqual(await faceUp(), []);
      await button(page, 'Show my tiles').tap();
      assert.deepEqual(await faceUp(), ['5-4', '2-2']);
      await page.getByRole('link', { name: 'Replay' }).tap();
      await see(page, 'output', 'Move 1');
      assert.deepEqual(await faceUp(), []);
    });
  });

  it('leave the snake where it was after a reload', async () => {
    const seats = [HUMAN, cpu()];
    const game = await create(server, { ruleset: 'dominoes', seed: 'reload', seats });
    await visit({ game, ...PHONE }, async (page) => {
      await isAsked(page);
      const { state } = await playOn(server, game, 15);
      const spots = () => until('the snake is drawn', async () => {
        const drawn = await attributes(page, '[data-tile]', 'transform');
        return drawn.length === state.snake.length && drawn;
      });
      const before = await spots();
      await page.reload();
      assert.deepEqual(await spots(), before);
    });
  });
});
