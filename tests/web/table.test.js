// Each thing that can be done, or can happen, at a table in play.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  cpu,
  create,
  history,
  HUMAN,
  LAST_TILE,
  latest,
  manualParchis,
  play,
  player,
} from '../support/games.js';
import { suiteServer, until } from '../support/server.js';
import {
  assertUsable,
  button,
  isAsked,
  PHONE,
  see,
  suiteBrowser,
  takeTurn,
  texts,
} from './browser.js';

const BOTH_ENDS = {
  ruleset: 'dominoes',
  position: { hands: [[[6, 5], [1, 0]], [[5, 5], [6, 2]]], snake: [[6, 3], [3, 5]], turn: 0 },
};
const TWO_MOVES = manualParchis(player('yellow', 'track-9', 'track-20'), player('red', 'track-13'));

describe('at the table', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);

  it('a spectator follows the game, and is offered nothing', async () => {
    const game = await create(server, LAST_TILE);
    await visit({}, async (page) => {
      await page.locator(`a[href$="${game.id}"]`).click();
      await see(page, '.banner', 'Player 1 to play');
      assert.deepEqual(await texts(page, 'main button:visible:not(.sound)'), ['How to play']);
      await play(server, game, '6-5-head');
      await see(page, '.result', 'Domino! Player 1 scores 7 points.');
    });
  });

  for (const [size, device] of Object.entries({ desktop: {}, phone: PHONE })) {
    it(`a round’s result leaves the table in place, on a ${size}`, async () => {
      const game = await create(server, { ...LAST_TILE, options: {} });
      await visit({ game, ...device }, async (page) => {
        await isAsked(page);
        const before = await page.locator('.table').boundingBox();
        await takeTurn(page);
        const { y, height } = await button(page, 'Deal the next round').boundingBox();
        assert.ok(y + height <= page.viewportSize().height);
        assert.deepEqual(await page.locator('.table').boundingBox(), before);
      });
    });
  }

  it('a tile that fits both ends asks which', async () => {
    const game = await create(server, BOTH_ENDS);
    await visit({ game }, async (page) => {
      await button(page, '6-5').press('Enter');
      const choices = await texts(page, '.tray button');
      assert.deepEqual(choices, ['6-5 at end A', '6-5 at end B', 'Cancel']);
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await see(page, '.banner', 'Player 2 to play');
      assert.equal((await latest(server, game)).last.action, '6-5-tail');
    });
  });

  it('two ends that are alike are not asked about', async () => {
    const position = { ...BOTH_ENDS.position, snake: [[6, 6]] };
    await visit({ game: await create(server, { ...BOTH_ENDS, position }) }, async (page) => {
      await button(page, '6-5').click();
      await see(page, '.banner', 'Player 2 to play');
    });
  });

  it('a game that CPUs finish when I resign is drawn at its end, not step by step', async () => {
    const seats = [HUMAN, cpu(), cpu(), cpu()];
    const game = await create(server, { ruleset: 'parchis', seed: 'alone', seats });
    await visit({ game, pace: null }, async (page) => {
      await isAsked(page);
      const drawn = await page.evaluateHandle(countDrawings);
      await button(page, 'Resign').click();
      await button(page.getByRole('dialog'), 'Resign').click();
      await see(page, '.headline', /wins!|draw/);
      await see(page, '.warning', 'You resigned; a CPU played on.');
      assert.equal(await page.title(), `${await page.textContent('.headline')} · Tapete`);
      assert.ok((await drawn.jsonValue()).count < (await latest(server, game)).seq / 4);
    });
  });

  it('a hint marks the expert’s choice', async () => {
    const game = await create(server, TWO_MOVES);
    const { seq } = await play(server, game, 'roll-4');
    const [best] = (await server.read(`/games/${game.id}/states/${seq}/analysis`)).actions;
    await visit({ game }, async (page) => {
      await button(page, 'Hint').click();
      await see(page, '.best:focus', '✓');
      await see(page, '.prompt', 'The expert’s choice');
      await page.keyboard.press('Enter');
      await see(page, '.log', 'Yellow moves');
      assert.equal(await page.locator('.best, .prompt:has-text("expert")').count(), 0);
      assert.equal((await latest(server, game)).last.action, best.id);
    });
  });

  it('the clock counts down, and then acts', async () => {
    const game = await create(server, { ruleset: 'parchis', turn_seconds: 2 });
    await visit({ game }, async (page) => {
      await see(page, '[role=timer]', /^0:0[12]$/);
      await see(page, '.log', /Time ran out\. \w+ rolls/);
    });
  });

  it('the clock is right on a device whose own is a day out', async () => {
    const game = await create(server, { ruleset: 'parchis', turn_seconds: 3600 });
    await visit({ game }, async (page) => {
      for (const days of [-1, 1]) {
        await page.clock.setFixedTime(Date.now() + days * 86_400_000);
        await page.reload();
        await see(page, '[role=timer]', /^(1:00|5\d):\d\d$/);
      }
    });
  });

  for (const request of [TWO_MOVES, BOTH_ENDS]) {
    it(`resigning from ${request.ruleset} asks first`, async () => {
      const game = await create(server, { ...request, seats: [HUMAN, cpu()] });
      await visit({ game }, async (page) => {
        await button(page, 'Resign').click();
        await assertUsable(page);
        await button(page, 'Keep playing').click();
        assert.equal((await latest(server, game)).status, 'playing');
        await button(page, 'Resign').click();
        await button(page.getByRole('dialog'), 'Resign').click();
        await see(page, '.banner', /(Red|Player 2) wins!/);
        assert.deepEqual((await latest(server, game)).resigned, [0]);
        assert.equal(await page.locator('.table button:not(.tool), .choice, .result').count(), 0);
      });
    });
  }

  for (const reducedMotion of ['no-preference', 'reduce']) {
    it(`at the usual pace, steps come one by one (motion: ${reducedMotion})`, async () => {
      const players = [player('yellow', 'track-10'), player('red', 'track-40')];
      const game = await create(server, {
        ruleset: 'parchis',
        seed: 'pace',
        seats: [HUMAN, cpu()],
        position: { players, turn: 0 },
      });
      await visit({ game, pace: null, reducedMotion }, async (page) => {
        await isAsked(page);
        const frames = await page.evaluateHandle(recordFrames);
        await takeTurn(page);
        await takeTurn(page);
        await isAsked(page);
        const states = await history(server, game);
        assert.ok(states.filter(({ last }) => last?.by === 'cpu').length >= 2);
        const { lines, hasMoved } = await until('the last step is drawn', async () => {
          const seen = await frames.jsonValue();
          return seen.lines.includes(states.length) && seen;
        });
        assert.deepEqual(lines, states.map(({ seq }) => seq + 1));
        assert.equal(hasMoved, reducedMotion !== 'reduce');
      });
    });
  }
});

// Runs in the page: each length that the log had when a frame was drawn, and whether any moved.
function recordFrames() {
  const seen = { lines: [], hasMoved: false };
  const table = document.querySelector('tapete-table').shadowRoot;
  (function look() {
    const { length } = table.querySelectorAll('.log li');
    if (seen.lines.at(-1) !== length) seen.lines.push(length);
    seen.hasMoved ||= table.getAnimations().length > 0;
    requestAnimationFrame(look);
  })();
  return seen;
}

// Runs in the page. Each state that is drawn describes the board anew.
function countDrawings() {
  const drawn = { count: 0 };
  const table = document.querySelector('tapete-table').shadowRoot;
  new MutationObserver(({ length }) => (drawn.count += length))
    .observe(table.querySelector('.board'), { attributeFilter: ['aria-label'] });
  return drawn;
}
