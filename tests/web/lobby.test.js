// The lobby: its form and its lists.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { create, range } from '../support/games.js';
import { suiteServer } from '../support/server.js';
import { listed } from '../support/tables.js';
import { assertUsable, attributes, button, gameAt, see, suiteBrowser } from './browser.js';

describe('the lobby', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const visit = suiteBrowser(server);
  const stored = async (page) => {
    const { id, token } = await gameAt(page);
    return server.read(`/games/${id}`, { token });
  };

  it('the form starts the game that was asked for', () => visit({}, async (page) => {
    await page.getByLabel('Players').selectOption('3');
    await page.getByLabel('Seat 3').selectOption('CPU, expert');
    await page.getByText('House rules').click();
    await page.getByLabel('Pieces that start out').selectOption('2');
    await page.getByLabel('Capture on a full exit').check();
    await page.getByLabel('Time for each action').selectOption('2 minutes');
    await page.getByLabel('Your name').fill('  North ');
    await assertUsable(page);
    await button(page, 'Start').click();
    const { seats, options, turn_seconds } = await stored(page);
    assert.deepEqual(seats.map(({ name, level }) => name ?? level), ['North', 'greedy', 'expert']);
    assert.deepEqual([options.pieces_out, options.exit_capture, turn_seconds], [2, true, 120]);
  }));

  it('a card starts its preset, which names the game', () => visit({}, async (page) => {
    await page.getByLabel('Kind of dominoes').selectOption('Cuban');
    await button(page, 'Play dominoes against the CPU').click();
    const { seats, options } = await stored(page);
    assert.deepEqual([seats.length, options.set, options.blocked], [4, 9, 'player']);
    await page.goBack();
    await see(page, '.mine strong', 'Dominoes · Cuban · To 100 points');
    await page.getByLabel('Kind of parchís').selectOption('Two dice');
    await button(page, 'Find an opponent').first().click();
    assert.equal((await stored(page)).options.dice_count, 2);
  }));

  it('each preset keeps its own house rules, which set the seats', () => visit({}, async (page) => {
    await page.getByLabel('Game').selectOption('Dominoes');
    await page.getByLabel('Variant').selectOption('Dominican');
    await page.getByText('House rules').click();
    assert.equal(await page.getByLabel('Tournament').inputValue(), '{"target":200}');
    await page.getByLabel('Capicúa bonus').selectOption('30');
    await see(page, 'summary', 'House rules (1 changed)');
    await page.getByLabel('Variant').selectOption('Cuban');
    assert.equal(await page.getByLabel('Capicúa bonus').inputValue(), '0');
    await page.getByLabel('Variant').selectOption('Dominican');
    await button(page, 'Undo the changes').click();
    assert.equal(await page.getByLabel('Capicúa bonus').inputValue(), '25');

    await page.getByLabel('Game').selectOption('Parchís');
    await page.getByLabel('Variant').selectOption('Two dice');
    await page.getByLabel('Play in pairs').check();
    await button(page, 'Start').click();
    assert.equal((await stored(page)).seats.length, 4);
    await see(page, 'h1', /^Parchís (In pairs · Two dice|Two dice · In pairs)$/);
  }));

  it('a name that was rubbed out is no name', () => visit({}, async (page) => {
    await page.getByLabel('Your name').fill(' ');
    await button(page, 'Play dominoes against the CPU').click();
    assert.equal((await stored(page)).seats[0].name ?? null, null);
  }));

  it('names everybody who shares the screen', () => visit({}, async (page) => {
    await page.getByLabel('Seat 2').selectOption('Plays here');
    await page.getByLabel('Your name').fill('North');
    await page.getByLabel('Name at seat 2').fill('South');
    await button(page, 'Start').click();
    assert.deepEqual((await stored(page)).seats.map(({ name }) => name), ['North', 'South']);
  }));

  it('shows progress on Start, and the same form on Back', () => visit({}, async (page) => {
    await page.getByLabel('Game').selectOption('Dominoes');
    await page.getByLabel('Private').check();
    const held = new Promise((hold) => page.route('**/games', hold, { times: 1 }));
    await button(page, 'Start').click();
    await button(page, 'Starting…').waitFor();
    await (await held).continue();
    assert.equal((await stored(page)).private, true);
    await page.goBack();
    assert.ok(await page.getByLabel('Private').isChecked());
    assert.equal(await page.getByLabel('Game').inputValue(), '"dominoes"');
    await button(page, 'Play parchís against the CPU').click();
    assert.equal((await stored(page)).private, true);
  }));

  it('asks for a preset by name, and makes one game though a reply is lost', () =>
    visit({ expected: /net::/ }, async (page) => {
      const sent = [];
      await page.route('**/games', async (route) => {
        sent.push(route.request());
        const response = await route.fetch();
        await (sent.length > 1 ? route.fulfill({ response }) : route.abort());
      });
      const start = () => button(page, 'Play dominoes against the CPU').click();
      await page.getByLabel('Kind of dominoes').selectOption('Cuban');
      await start();
      await see(page, '.notices', 'The server cannot be reached.');
      await start();
      const game = await gameAt(page);
      await see(page, 'h1', 'Dominoes Cuban');
      assert.deepEqual((await listed(server, 'mine=true', game)).map(({ id }) => id), [game.id]);
      await page.goBack();
      await start();
      assert.notEqual((await gameAt(page)).id, game.id);
      const { preset, options } = sent[0].postDataJSON();
      assert.deepEqual([preset, options], ['cuban', undefined]);
      assert.match(sent[0].headers()['idempotency-key'], /^"\w{48}"$/);
    }));

  it('lists others’ games, however many newer ones are mine', async () => {
    const theirs = await create(server, { ruleset: 'parchis' });
    const game = await create(server, { ruleset: 'parchis' });
    await Promise.all(range(60).map(() => create(server, { ruleset: 'parchis' }, game)));
    await visit({ game, at: '' }, async (page) => {
      await see(page, '.games');
      const [first] = await attributes(page, 'section:last-child .games a', 'href');
      assert.equal(first, `#/games/${theirs.id}`);
    });
  });
});
