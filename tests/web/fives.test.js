// All Fives on a phone: the cross, the count of the ends, and what each play would score.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cpu, create, history, HUMAN, latest, playedOut, range } from '../support/games.js';
import { suiteServer } from '../support/server.js';
import {
  assertUsable,
  attributes,
  button,
  gameAt,
  isAsked,
  link,
  PHONE,
  PHONE_ACROSS,
  see,
  seedNextGame,
  startWith,
  suiteBrowser,
  takeTurn,
  texts,
} from './browser.js';

// 6-5 scores 10 on the lower arm, 3-2 nothing at the head or the tail, and 1-1 fits no end.
const CROSS = {
  hands: [[[6, 5], [3, 2], [1, 1]], [[4, 4], [1, 0]]],
  snake: [[2, 6], [6, 6], [6, 3]],
  arms: { up: [[6, 1], [1, 5], [5, 0]], down: [] },
  turn: 0,
};

const FOUR_ENDS = 'on its side'; // a seed by which both arms are begun

const nameOf = (tile) => tile.toSorted().reverse().join('-');

describe('All Fives', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const visit = suiteBrowser(server);
  const againstCpu = (position) =>
    create(server, { ruleset: 'fives', seats: [HUMAN, cpu()], position, seed: 'cross' });

  // Of the page's first screen, since a tap that has to wait may scroll it.
  async function assertInView(page, selector) {
    const { left, right, top, bottom } = await page.locator(selector).evaluate((element) => {
      const box = element.getBoundingClientRect();
      return { ...box.toJSON(), top: box.top + scrollY, bottom: box.bottom + scrollY };
    });
    const { width, height } = page.viewportSize();
    assert.ok(left >= 0 && top >= 0 && right <= width && bottom <= height, selector);
  }

  for (const [name, phone] of Object.entries({ upright: PHONE, 'on its side': PHONE_ACROSS })) {
    it(`is played to the end ${name}, with the cross and its count in view`, async () => {
      const seats = [HUMAN, ...range(3).map(() => cpu('greedy'))];
      const options = { target: 100 };
      const game = await create(server, { ruleset: 'fives', seats, options, seed: FOUR_ENDS });
      await visit({ game, ...phone }, async (page) => {
        let most = 0;
        for (; await isAsked(page); await takeTurn(page, 'tap')) {
          await assertInView(page, '.count');
          if (await page.locator('.tally table').count()) continue; // a CPU may have dealt again
          const { snake, arms, terms, count } = (await latest(server, game)).state;
          const tiles = [...snake, ...arms.up, ...arms.down];
          assert.deepEqual(await attributes(page, '[data-tile]', 'data-tile'), tiles.map(nameOf));
          assert.deepEqual(await texts(page, '.term'), terms.map(String));
          const sum = tiles.length ? `${terms.join(' + ')} = ${count}` : '0';
          assert.deepEqual(await texts(page, '.count b'), [sum]);
          most = Math.max(most, terms.length);
        }
        assert.equal(most, 4);
        const { scores } = (await latest(server, game)).state;
        assert.deepEqual(await texts(page, '.sheet tfoot td'), scores.map(String));
        await assertUsable(page);
      });
    });
  }

  it('tells a beginner what each play would score, once asked', async () => {
    await visit({ game: await againstCpu(CROSS), ...PHONE }, async (page) => {
      await isAsked(page);
      assert.deepEqual(await attributes(page, '[data-tag]', 'data-tag'), []);
      await button(page, 'Show points').tap();
      assert.deepEqual(await attributes(page, '[data-tag]', 'data-tag'), ['+10', '+0']);
      await assertUsable(page);
      await button(page, '3-2').tap();
      assert.deepEqual(await texts(page, '.choice'), ['3-2 at end A +0', '3-2 at end B +0']);
      await button(page, 'Show points').tap();
      assert.deepEqual(await attributes(page, '[data-tag]', 'data-tag'), []);
      await button(page, '6-5').tap();
      await see(page, '.banner', 'That scores 2 + 3 + 0 + 5 = 10.');
    });
  });

  it('asks among four ends, but not between two arms that are alike', async () => {
    const hands = [[[6, 4], [1, 1]], [[5, 5], [5, 0]]];
    const snake = [[6, 2], [2, 3], [3, 6], [6, 6], [6, 1], [1, 4]];
    const game = await againstCpu({ hands, snake, turn: 0 });
    await visit({ game, ...PHONE }, async (page) => {
      await button(page, '6-4').tap();
      await see(page, '.prompt', 'Which end, A, B, C, or D?');
      await assertUsable(page);
      await button(page, '6-4 at end D').tap();
      await see(page, '.last');
      assert.equal((await history(server, game))[1].last.action, '6-4-down');
    });
    const alike = await againstCpu({ hands, snake: CROSS.snake, turn: 0 });
    await visit({ game: alike, ...PHONE }, async (page) => {
      await button(page, '6-4').tap();
      await see(page, '[data-tile="6-4"]');
    });
  });

  it('counts no hands when a count ends the game in mid-round', async () => {
    const rounds = [{ winners: [0], points: 20, by: 'domino' }];
    const game = await againstCpu({ ...CROSS, rounds, scores: [245, 30] });
    await visit({ game, ...PHONE }, async (page) => {
      await button(page, '6-5').tap();
      await see(page, '.finale');
      await see(page, '.count.scores', '= 10');
      assert.deepEqual(await texts(page, '.tally'), ['']);
      assert.deepEqual(await texts(page, '.sheet td'), ['20', '–', '235', '30', '255', '30']);
    });
  });

  it('explains its rules, as this table has them', async () => {
    await visit({ game: await againstCpu(CROSS), ...PHONE }, async (page) => {
      await button(page, 'How to play').tap();
      const guide = await page.locator('.guide').textContent();
      assert.match(guide, /of 5.*may lead.*reaches 250.*is the spinner.*Show points/);
      assert.doesNotMatch(guide, /piece/);
    });
  });

  it('starts from the lobby, and from the form with only the hands that its seats allow', () =>
    visit(PHONE, async (page) => {
      await seedNextGame(page, 'lobby');
      await startWith(page, 'cpu', 'All Fives');
      assert.equal((await server.read(`/games/${(await gameAt(page)).id}`)).preset, 'all-fives');
      await link(page, 'Lobby').tap();
      await link(page, 'Set up a game').tap();
      await page.locator('.house summary').tap();
      await page.getByLabel('Tiles each').selectOption('9');
      assert.deepEqual(await texts(page, '[name$=count] option'), ['2', '3']);
      await page.getByLabel('Play in pairs').check();
      await assertUsable(page);
      await button(page, 'Start').tap();
      const { options } = await server.read(`/games/${(await gameAt(page)).id}`);
      assert.deepEqual(options, { target: 200, tiles: 5, pairs: true, spinner: true });
    }));

  it('checks each lot against the seed', async () => {
    const options = { tiles: 9, target: 500, spinner: false };
    const seats = [cpu(), cpu('greedy'), cpu()];
    const game = await playedOut(server, { ruleset: 'fives', options, seats, seed: 'chance' });
    const { seq } = (await history(server, game)).find(({ last }) => last?.events[0].lot >= 0);
    const at = `#/games/${game.id}/0`;
    async function verdictOf(page) {
      await button(page, 'Check the deals').click();
      return page.locator('.fairness [role=status]:not(:empty)').textContent();
    }
    await visit({ at }, async (page) => {
      assert.match(await verdictOf(page), /^✓/);
      await page.route(/\/states\?/, async (route) => {
        const json = await (await route.fetch()).json();
        const { state } = json.states.find((snapshot) => snapshot.seq === seq) ?? { state: {} };
        state.turn = (state.turn + 1) % 3;
        await route.fulfill({ json });
      });
      await page.reload();
      assert.match(await verdictOf(page), /^✗.*started, but by the seed/);
    });
  });
});
