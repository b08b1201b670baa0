// A closed server, as its operator and its members see it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { OPERATOR } from '../support/accounts.js';
import { enter, finalOf, organise } from '../support/contests.js';
import { cpu, create, HUMAN } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';
import { register, table } from '../support/tables.js';
import {
  assertUsable,
  button,
  confirm,
  go,
  PHONE,
  see,
  suiteBrowser,
  texts,
  tokenOf,
} from './browser.js';

describe('a closed server', () => {
  const flags = { access: 'closed', 'operator-token': OPERATOR.token, 'create-rate': 0 };
  const server = suiteServer({ flags });
  const visit = suiteBrowser(server);

  async function giveToken(page, token) {
    await page.getByLabel('The operator’s token').fill(token);
    await button(page, 'Open').tap();
  }

  const visitAsOperator = (use) => visit({ at: '#/operator', ...PHONE }, async (page) => {
    await giveToken(page, OPERATOR.token);
    await use(page);
  });

  // Gives the card, once it shows only what was found.
  async function find(page, kind, text) {
    const card = page.locator(`.of-${kind}`);
    await card.getByRole('searchbox').fill(text);
    await button(card, 'Find').tap();
    await card.locator('[aria-busy]').waitFor({ state: 'detached' });
    return card;
  }

  async function act(card, label) {
    await button(card, label).first().tap();
    await confirm(card.page(), label);
  }

  it('keeps the operator’s token apart from the browser’s account', () =>
    visit({ at: '#/operator', ...PHONE, expected: /status of 40[13]/ }, async (page) => {
      await giveToken(page, 'x'.repeat(32));
      await see(page, '.notices', 'That is not the operator’s token.');
      await giveToken(page, OPERATOR.token);
      await see(page, '.operator');
      const shared = await page.evaluate(() => JSON.stringify(localStorage));
      assert.ok(!shared.includes(OPERATOR.token));
      await go(page, '#/');
      await see(page, 'h1', 'This server is for its members.');
      await assertUsable(page);
    }));

  it('lets in somebody whom the operator registers, until they are banned', () =>
    visitAsOperator(async (desk) => {
      await desk.getByLabel('Their name').fill('North');
      await button(desk, 'Register').tap();
      const { hash } = new URL(await desk.getByLabel('Open this link').inputValue());
      const [recovery] = await texts(desk, '.secret');
      bodyOf(await server.post('/tokens', { recovery }), 201);
      await visit({ at: '#/me', expected: /status of 40[13]/ }, async (page) => {
        await see(page, 'h1', 'This server is for its members.');
        await go(page, hash);
        await button(page, 'Sign in').click();
        await see(page, '.account h1', 'You are North');
        await go(page, '#/');
        await see(page, '.lobby');

        const card = await find(desk, 'players', 'north');
        await act(card, 'Ban');
        await see(page, 'h1', 'This account is banned.');
        await button(card, 'Lift the ban').tap();
        await act(card, 'Reset their access');
        const code = await card.locator('.secret').textContent();
        await assertUsable(desk);
        await go(page, '#/contests');
        await see(page, 'h1', 'This device has been signed out.');
        await page.getByLabel('Code').fill(code);
        await button(page, 'Use the code').click();
        await see(page, 'h1', 'Contests');
        assert.equal((await server.read('/me', { token: await tokenOf(page) })).name, 'North');
      });
    }));

  it('has its players renamed and erased, its games deleted, and its contests run', async () => {
    const player = await register(server, 'Rude', OPERATOR);
    const game = await create(server, { ...table(HUMAN, cpu()), private: true }, player);
    const contest = await organise(server, {}, player);
    await enter(server, contest, player);
    for (const level of ['random', 'doubles']) await enter(server, contest, player, { level });
    await visitAsOperator(async (desk) => {
      const players = await find(desk, 'players', player.id);
      await players.getByLabel('Name', { exact: true }).fill('South');
      await button(players, 'Rename').tap();
      await see(desk, '.of-players summary', 'South');

      await visit({ game, expected: /status of 404/ }, async (page) => {
        await see(page, '.headline', 'Your turn');
        await act(await find(desk, 'games', page.url()), 'Delete the game');
        await see(page, 'h1', 'There is no such game');
        assert.deepEqual(await texts(page, '.notices p'), []);
      });

      const contests = desk.locator('.of-contests');
      await contests.getByText(contest.name).tap();
      await act(contests, 'Withdraw');
      await see(desk, '.of-contests a', '2 entered');
      await act(contests, 'Start round 1');
      await contests.getByRole('link', { name: '2 entered' }).waitFor({ state: 'detached' });
      const { standings } = await finalOf(server, contest, OPERATOR);
      assert.deepEqual(standings.map(({ level }) => level).sort(), ['doubles', 'random']);
      // A contest's deals cannot be seeded, and about one in fifteen of these ends level.
      const outcome = standings[1].rank === 1 ? 'Over' : `Won by ${standings[0].name}`;
      await contests.getByText(contest.name).tap();
      await contests.getByText(contest.name).tap();
      await see(desk, '.of-contests a', outcome);

      await act(players, 'Erase');
      await players.locator('li').waitFor({ state: 'detached' });
      assertRefused(await server.get(`/players/${player.id}`, OPERATOR), 'not-found');
    });
  });
});
