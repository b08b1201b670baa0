// An account in the browser: its name, key and devices, and signing in and out.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { addCode, OPERATOR, tokensOf } from '../support/accounts.js';
import { organise } from '../support/contests.js';
import { cpu, create, HUMAN } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until } from '../support/server.js';
import { register, stranger, table } from '../support/tables.js';
import {
  assertUsable,
  attributes,
  button,
  confirm,
  go,
  link,
  PHONE,
  saveKey,
  secondTab,
  see,
  signIn,
  suiteBrowser,
  takeName,
  tokenOf,
} from './browser.js';

describe('an account', () => {
  const server = suiteServer({ flags: { 'create-rate': 0, 'operator-token': OPERATOR.token } });
  const visit = suiteBrowser(server);

  async function useKey(page, key) {
    await page.getByLabel('Recovery key').fill(key);
    await button(page, 'Sign in').click();
  }

  it('gets a name and a key, which bring it back to a browser that has forgotten it', async () => {
    await register(server, 'Taken');
    const game = await create(server, table(HUMAN, cpu()));
    await visit({ game, at: '#/me', ...PHONE, expected: /status of 40[0349]/ }, async (page) => {
      for (const [name, answer] of [['x', '2 to 24'], ['tákén', 'is taken']]) {
        await page.getByLabel('Your name').fill(name);
        await button(page, 'Take this name').tap();
        await see(page, '.notices', answer);
      }
      const key = await takeName(page, '<b>North</b>');
      await see(page, 'h1', 'You are <b>North</b>');
      await assertUsable(page);
      await page.getByLabel('Your name').fill('North');
      await button(page, 'Rename').tap();
      await see(page, 'h1', 'You are North');

      await page.evaluate(() => localStorage.clear());
      await go(page, '#/sign-in');
      await useKey(page, key.replace(/./, (first) => (first === '7' ? '8' : '7')));
      await see(page, '.notices', 'That recovery key is wrong.');
      const hints = await attributes(page, 'form:has([type=password]) [name]', 'autocomplete');
      assert.deepEqual(hints, ['username', 'current-password']);
      await assertUsable(page);
      await page.getByLabel('Sign out my other devices').check();
      await useKey(page, key.toLowerCase());
      await see(page, '.mine li', 'North');
      assert.deepEqual(await attributes(page, '.mine li a', 'href'), [`#/games/${game.id}`]);
      assertRefused(await server.get('/me', game), 'token-revoked');
    });
  });

  it('without a name makes a key, keeps it until it is saved, and replaces it', () =>
    visit({ at: '#/me', ...PHONE, expected: /status of 404/ }, async (page) => {
      await button(page, 'Make a recovery key').tap();
      const first = await page.locator('dialog .secret').textContent();
      const fields = await page.locator('dialog form input').evaluateAll((inputs) =>
        inputs.map(({ autocomplete, type, value }) => [autocomplete, type, value]));
      const due = [['username', 'text', 'Tapete'], ['new-password', 'password', first]];
      assert.deepEqual(fields, due);
      await assertUsable(page);
      await page.keyboard.press('Escape');
      await button(page, 'Show my key').tap();
      assert.equal(await saveKey(page), first);
      await page.getByText('Replace it').tap();
      await page.getByLabel('Your present key').fill(first);
      await button(page, 'Make a new key').tap();
      bodyOf(await server.post('/tokens', { recovery: await saveKey(page) }), 201);
      assertRefused(await server.post('/tokens', { recovery: first }), 'wrong-key');
    }));

  it('adds a device by a link with a code, and revokes it in all its tabs', async () => {
    const me = await register(server, 'South');
    await visit({ game: me, at: '#/me' }, async (desk) => {
      await button(desk, 'Add a device').click();
      const { hash } = new URL(await desk.getByLabel('Open this link').inputValue());
      assert.equal(hash, `#/sign-in/${await desk.locator('.secret').textContent()}`);
      assert.match(hash, /\/(\w{4}-){2}\w{4}$/);
      await visit({ at: hash, ...PHONE, locale: 'es', expected: /of 401/ }, async (phone) => {
        await button(phone, 'Entrar').tap();
        await link(phone, 'Eres South').waitFor();
        const tab = await secondTab(phone, '#/ratings');
        await see(tab, '.pools');
        await link(desk, 'Tapete').click();
        await link(desk, 'You are South').click();
        await button(desk, 'Revoke').click();
        await confirm(desk, 'Revoke');
        for (const page of [phone, tab]) await see(page, 'h1', 'Se ha cerrado la sesión');
        await assertUsable(phone);
        await button(phone, 'Seguir sin entrar').tap();
        await phone.getByPlaceholder('Tu nombre').waitFor();
        await see(tab, '.pools');
      });
    });
  });

  it('that has only organised a contest is not lost, nor a code spent, unwarned', async () => {
    const organiser = stranger();
    await organise(server, {}, organiser);
    const other = await register(server, 'East');
    const code = await addCode(server, other);
    const options = { game: organiser, at: `#/sign-in/${other.token}`, expected: /status of 403/ };
    await visit(options, async (page) => {
      await see(page, '.warning', /contests .* no longer be yours. There is no way back/);
      await go(page, '#/sign-in');
      await useKey(page, other.recovery);
      await see(page, 'dialog', 'There is no way back');
      await confirm(page, 'Cancel');
      await go(page, `#/sign-in/${code}`);
      await see(page, '.warning', 'There is no way back');
      bodyOf(await server.post('/tokens', { code }), 201);
      await button(page, 'Sign in').click();
      await see(page, '.notices', 'That code is wrong, used or out of date.');
      assert.equal(await tokenOf(page), organiser.token);
    });
  });

  it('signs in and out in every tab, and its saved link goes on working', async () => {
    const me = await register(server, 'West');
    await create(server, table(HUMAN, cpu()), me);
    await visit({ at: `#/sign-in/${'x'.repeat(40)}`, expected: /status of 404/ }, async (page) => {
      await see(page, 'h1', 'That sign-in link is not valid.');
      const tab = await secondTab(page, '#/');
      await see(tab, '.mine p:visible', 'Your games will be here.');
      await signIn(page, me, '#/me');
      await see(tab, '.mine li', 'West');
      assert.equal((await tokensOf(server, me)).length, 2);
      await button(page, 'Sign out').click();
      await see(page, 'dialog', 'This signs West out here.');
      await confirm(page, 'Sign out');
      await see(tab, '.mine p:visible', 'Your games will be here.');
      await until('it is revoked', async () => (await tokensOf(server, me)).length === 1);
    });
  });

  it('with a name and no key is invited to make one, and till then keeps its link', async () => {
    const { id } = await register(server);
    const reset = await server.post(`/players/${id}/tokens`, { revoke_others: true }, OPERATOR);
    const me = { token: bodyOf(reset, 201).token };
    bodyOf(await server.post('/me/tokens', {}, me), 201);
    await visit({ game: me, at: `#/sign-in/${me.token}` }, async (page) => {
      await button(page, 'Sign in').click();
      await link(page, 'Make a recovery key').click();
      await button(page, 'Sign out').click();
      await see(page, 'dialog', 'There is no recovery key');
      await confirm(page, 'Sign out');
      await page.getByPlaceholder('Your name').waitFor();
      assert.equal((await server.read('/me', me)).id, id);
    });
  });

  it('is erased only with its key, and after a question', async () => {
    const me = await register(server);
    await visit({ game: me, at: '#/me', expected: /status of 403/ }, async (page) => {
      await page.getByText('Erase my account').click();
      for (const [key, news] of [['2222-'.repeat(7), 'is wrong'], [me.recovery, 'been erased']]) {
        await page.getByLabel('Recovery key').fill(key);
        await button(page, 'Erase it for good').click();
        await confirm(page, 'Erase');
        await see(page, '.notices', news);
      }
      await page.getByPlaceholder('Your name').waitFor();
      assertRefused(await server.get(`/players/${me.id}`), 'not-found');
    });
  });
});
