// The lobby: its first screen, its lists, and the form that sets a game up.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cpu, create, HUMAN, range } from '../support/games.js';
import { bodyOf, suiteServer } from '../support/server.js';
import { leave, listed, pair, register, stranger } from '../support/tables.js';
import {
  assertUsable,
  attributes,
  button,
  confirm,
  gameAt,
  go,
  PHONE,
  PHONE_ACROSS,
  see,
  startWith,
  suiteBrowser,
  switchOn,
  texts,
} from './browser.js';

const STRANGER = 'unrated, public, 30 s a move';
const FORM = { at: '#/new' };
const waysOf = async (page) =>
  (await texts(page, '.ways small')).join(' / ').replace(/\s/g, ' ');

describe('the lobby', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const visit = suiteBrowser(server);
  const stored = async (page) => {
    const { id, token } = await gameAt(page);
    return server.read(`/games/${id}`, { token });
  };

  it('the form starts the game that was asked for', () => visit(FORM, async (page) => {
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

  it('starts the game that it shows, and remembers it', () => visit({}, async (page) => {
    await page.getByRole('radio', { name: 'Dominoes' }).check();
    await page.getByLabel('Variant').selectOption('Cuban');
    await startWith(page, 'cpu');
    const { seats, options, private: isPrivate } = await stored(page);
    assert.deepEqual([seats.length, options.set, seats[1].level], [4, 9, 'heaviest']);
    assert.equal(isPrivate, false);
    await page.goBack();
    await see(page, '.mine strong', 'Dominoes · Cuban · To 100 points');
    await see(page, '.kinds p', 'up to the double nine');
    await page.getByRole('radio', { name: 'Parchís' }).check();
    await page.getByLabel('Variant').selectOption('Two dice');
    await page.getByLabel('Players').selectOption('3 players');
    await switchOn(page, 'Play forced moves for me');
    await page.getByLabel('The CPU’s level').selectOption('expert');
    await see(page, '.quick summary', 'Settings: forced moves');
    assert.equal(await waysOf(page), `expert, public / by link, public / ${STRANGER}`);
    await assertUsable(page);
    await startWith(page, 'cpu');
    const game = await stored(page);
    assert.deepEqual(game.seats.map((one) => one.level ?? one.auto), [true, 'expert', 'expert']);
    assert.equal(game.options.dice_count, 2);
    await go(page, '#/new');
    await see(page, '.setup', /Doubles roll again.*Seat 3/);
  }));

  for (const device of [PHONE, PHONE_ACROSS]) {
    it(`has my name, my turn and each way to start in ${device.viewport.height} px`, async () => {
      const game = await create(server, { ruleset: 'ludo', seats: [HUMAN, cpu()], seed: 'first' });
      const seeker = stranger();
      const table = bodyOf(await pair(server, { ruleset: 'parchis' }, seeker), 201);
      await visit({ game, at: '', ...device, locale: 'es' }, async (page) => {
        await see(page, '.awaiting a', 'Te toca');
        await see(page, '.waiting', 'alguien (sin puntuar)');
        for (const part of ['.own', '.awaiting', '.picker', '.ways', '.waiting']) {
          const { y, height } = await page.locator(part).boundingBox();
          assert.ok(y + height <= device.viewport.height, part);
        }
        await assertUsable(page);
      });
      await leave(server, table, seeker);
    });
  }

  it('gives a link for a friend, which the device shares', () => visit(PHONE, async (page) => {
    await page.evaluate(() => (navigator.share = async ({ url }) => (window.shared = url)));
    await startWith(page, 'friend', 'Ludo');
    const { y, height } = await button(page, 'Share the link').boundingBox();
    assert.ok(y + height <= PHONE.viewport.height);
    await button(page, 'Share the link').tap();
    const { id, invite, ruleset } = await stored(page);
    assert.equal(await page.evaluate(() => window.shared), `${server.url}/#/join/${id}/${invite}`);
    assert.equal(ruleset, 'ludo');
  }));

  it('shows who waits on other terms before it opens a second table', async () => {
    const seeker = await register(server, 'Patient');
    const table = bodyOf(await pair(server, { ruleset: 'ludo', rated: true }, seeker), 201);
    await visit(PHONE, async (page) => {
      await startWith(page, 'stranger', 'Ludo');
      await see(page, '.waiting', 'Waiting: Patient (rated)');
      await see(page, `dialog a[href$="${table.id}"]`, /Rated.*Patient/);
      await assertUsable(page);
      assert.equal((await listed(server, 'open=true&ruleset=ludo')).length, 1);
      await confirm(page, 'Open my own table');
      const { id, rated } = await stored(page);
      assert.deepEqual([id === table.id, rated], [false, false]);
    });
  });

  it('can be added to a home screen', () => visit({}, async (page) => {
    const session = await page.context().newCDPSession(page);
    const { errors, manifest } = await session.send('Page.getAppManifest');
    assert.deepEqual([errors, manifest.name, manifest.startUrl], [[], 'Tapete', `${server.url}/`]);
    const icon = await page.request.get(manifest.icons[0].url);
    assert.equal(icon.headers()['content-type'], 'image/png');
    assert.equal((await icon.body()).readUInt32BE(16), 512);
  }));

  it('each preset keeps its house rules, which set the seats', () => visit(FORM, async (page) => {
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
    await startWith(page, 'cpu');
    assert.equal((await stored(page)).seats[0].name ?? null, null);
  }));

  it('names everybody who shares the screen', () => visit(FORM, async (page) => {
    await page.getByLabel('Seat 2').selectOption('Plays here');
    await page.getByLabel('Your name').fill('North');
    await page.getByLabel('Name at seat 2').fill('South');
    await button(page, 'Start').click();
    assert.deepEqual((await stored(page)).seats.map(({ name }) => name), ['North', 'South']);
  }));

  it('shows progress on Start, and the same form on Back', () => visit(FORM, async (page) => {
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
    await go(page, '#/');
    await see(page, '.ways');
    assert.equal(await waysOf(page), `heaviest tile, private / by link, private / ${STRANGER}`);
    await startWith(page, 'cpu');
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
      const start = () => startWith(page, 'cpu');
      await page.getByRole('radio', { name: 'Dominoes' }).check();
      await page.getByLabel('Variant').selectOption('Cuban');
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
      await see(page, '.public a');
      const [first] = await attributes(page, '.public a', 'href');
      assert.equal(first, `#/games/${theirs.id}`);
    });
  });
});
