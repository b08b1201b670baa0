// Ludo, and parchís in pairs and with two dice, at the table.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cpu, create, HUMAN, latest, play, player } from '../support/games.js';
import { suiteServer } from '../support/server.js';
import {
  assertUsable,
  attributes,
  button,
  isAsked,
  PHONE,
  see,
  suiteBrowser,
  tapOn,
  texts,
} from './browser.js';

const track = (...squares) => squares.map((n) => `track-${n}`);
const manual = (ruleset, options, ...players) =>
  ({ ruleset, options: { dice: 'manual', ...options }, position: { players, turn: 0 } });

describe('a race', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);

  it('Ludo shows each stack’s height, and a shared square stands for one’s own', async () => {
    const game = await create(server, manual(
      'ludo',
      {},
      player('yellow', ...track(9, 9, 18)),
      player('blue', ...track(9, 9, 9, 9)),
      player('red', ...track(9, 24)),
      player('green', ...track(9, 9, 9)),
    ));
    const { safe } = (await server.read('/rulesets/ludo')).board;
    await play(server, game, 'roll-6');
    await visit({ game, ...PHONE, pace: 'fast' }, async (page) => {
      await see(page, '.prompt', 'Bring a piece out of home, or move one 6 squares.');
      assert.deepEqual(await texts(page, '[data-square]:has(.haven)'), safe.map(String));
      assert.equal((await texts(page, '.piece')).join(), '2,2,,,4,4,4,4,,,,,3,3,3,');
      assert.deepEqual(
        await texts(page, '.choice'),
        ['A9 → 15', 'B18 → 24, capturing', 'Chome → 1'],
      );
      await tapOn(page, '.piece.green .halo');
      await see(page, '.news', 'Yellow moves from 9 to 15. A 6 rolls again.');
      await isAsked(page);
      assert.deepEqual(await texts(page, '.piece.yellow'), ['', '', '', '']);
      await play(server, game, 'roll-6', 'move-2');
      await see(page, '.news', 'That captures Red’s piece.');
    });
  });

  it('classic Ludo has no stars, and says in its own words what bars a piece', async () => {
    const players = [player('yellow', ...track(5, 2)), player('red', ...track(6, 6))];
    const game = await create(server, manual('ludo', { variant: 'classic' }, ...players));
    await visit({ game }, async (page) => {
      await button(page, 'I rolled a 4').click();
      for (const reason of [
        'The block on 6 stops the piece on 5.',
        'No piece can stop on 6, where a rival has two or more.',
        'Only a 6 brings a piece out of home.',
      ]) await see(page, '.news', reason);
      assert.equal(await page.locator('.haven').count(), 0);
      await see(page, 'h1', 'Ludo Classic');
      await button(page, 'How to play').click();
      await see(page, '.guide li', 'No square is safe.');
    });
  });

  it('two real dice are reported a row each, and moved in the order chosen', async () => {
    const players = [player('yellow', 'track-10', 'stair-4', 'goal', 'goal'), player('red')];
    const game = await create(server, manual('parchis', { dice_count: 2 }, ...players));
    await visit({ game, ...PHONE }, async (page) => {
      for (const name of ['First die: 1', 'First die: 3', 'Second die: 6'])
        await tapOn(page, `[aria-label="${name}"]`);
      await see(page, '.prompt', 'Move a piece 6, or choose the 3 to move first.');
      assert.equal((await latest(server, game)).last.action, 'roll-6-3');
      assert.deepEqual(await texts(page, '.choice'), ['A10 → 16']);
      await assertUsable(page);
      await tapOn(page, '.piece.yellow:nth-child(2) .halo');
      await see(page, '.prompt', 'would overshoot the goal. To move it 3, choose that die.');
      await tapOn(page, '.die:not(.chosen)');
      assert.ok(await page.getByLabel('Move the 3').isChecked());
      assert.deepEqual(await texts(page, '.choice'), ['A10 → 13', 'Bstair 4 → stair 7']);
      await tapOn(page, '.piece.yellow:nth-child(2) .halo');
      await see(page, '.prompt', 'Move a piece 6 squares.');
      assert.equal((await latest(server, game)).last.action, 'move-1-3');
      assert.equal(await page.locator('.die.spent .pip').count(), 3);
    });
  });

  it('two dice are chosen between by keyboard, and lost in one sentence', async () => {
    const players = [player('yellow', 'track-10'), player('red')];
    const game = await create(server, manual('parchis', { dice_count: 2 }, ...players));
    await play(server, game, 'roll-4-2');
    await visit({ game }, async (page) => {
      await see(page, ':focus', '10 → 14');
      for (const key of ['Shift+Tab', 'ArrowDown', 'Tab', 'Enter']) await page.keyboard.press(key);
      await see(page, ':focus', '12 → 16');
      await play(server, game, 'move-0-4', 'roll-6-2');
      await see(page, '.news', /Red rolls 6 and 2. No piece can move 6 or 2. Only a 5[^.]*.$/);
    });
  });

  it('a partner who has finished moves the other’s pieces, and the pair wins', async () => {
    const goals = ['goal', 'goal', 'goal'];
    const game = await create(server, {
      ...manual(
        'parchis',
        { pairs: true },
        player('yellow', 'stair-7', ...goals),
        player('blue'),
        player('red', 'track-32', ...goals),
        player('green'),
      ),
      seats: [HUMAN, cpu(), cpu(), cpu()],
    });
    await play(server, game, 'roll-1');
    await visit({ game, pace: 'fast' }, async (page) => {
      await isAsked(page);
      const tags = () => texts(page, '.plate .role');
      assert.deepEqual(await tags(), ['you', 'with Green', 'partner', 'with Blue']);
      await page.keyboard.press('Enter');
      await see(page, '.prompt', 'You move Red’s pieces now. Reaching the goal earns 10');
      assert.equal((await tags())[0], 'you, moving Red’s pieces');
      await see(page, '.players li', 'you, moving Red’s pieces');
      await page.keyboard.press('Enter');
      await see(page, '.news', 'You move Red’s piece from 32 to the goal.');
      await see(page, '.headline', 'You win, with Red!');
      await page.getByRole('link', { name: 'Replay' }).click();
      await see(page, '.legend', 'Yellow and RedBlue and Green');
      assert.deepEqual(
        await attributes(page, '.plot polyline', 'class'),
        ['dash-0 yellow', 'dash-1 blue'],
      );
    });
  });
});
