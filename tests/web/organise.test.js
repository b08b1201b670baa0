// Organising contests, most of them at real tables.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { rule } from '../support/clubs.js';
import { enter, organise, startRound, withEntrants } from '../support/contests.js';
import { range } from '../support/games.js';
import { suiteServer } from '../support/server.js';
import {
  assertUsable,
  button,
  confirm,
  download,
  link,
  PHONE,
  see,
  suiteBrowser,
  texts,
} from './browser.js';

const PAIRS = [
  'Los Ases',
  'Peña Sol',
  '3 Amigos',
  'Mar & Río',
  'El Pinar',
  'La Vega',
  'El Faro',
  'Los Olmos',
  'Los Robles',
  'El Lago',
  'La Isla',
  'El Puerto',
  'La Sierra',
  'El Valle',
  '=La Cima',
  '<b>Sur</b>',
];

const PASTED = [
  '\u200e[12/3, 20:15] Club: *Friday’s list*',
  '1. Los Ases\n2) Peña Sol\n\n3 - 3 Amigos\n4\tMar\tRío',
  ...PAIRS.slice(4).map((name, i) => `${i + 5}. ${name}`),
  '• pena  SOL\nBring your own tiles\n',
].join('\r\n');

const dialog = (page) => page.getByRole('dialog');
const choose = (page, label, option) => page.getByLabel(label).selectOption({ label: option });
const namesAt = (page, table) => texts(page, `.meetings li:nth-child(${table}) bdi`);

async function save(page) {
  await button(dialog(page), 'Save').tap();
  await dialog(page).waitFor({ state: 'detached' });
}

const openTable = (page, table) => button(page, new RegExp(`: Table ${table}$`)).tap();

// The first field has the focus, and the keypad's Enter goes on to the next.
async function enterScores(page, table, scores) {
  await openTable(page, table);
  for (const score of scores) {
    await page.keyboard.insertText(`${score}`);
    await page.keyboard.press('Enter');
  }
  await dialog(page).waitFor({ state: 'detached' });
}

const mark = (page, seat, name) => page.locator('.side').nth(seat).getByLabel(name).tap();

async function addNames(page, opener, text) {
  await button(page, opener).tap();
  await page.getByLabel('Type or paste').fill(text);
  await confirm(page, 'Enter them');
  await dialog(page).waitFor({ state: 'detached' });
}

describe('an organiser', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const visit = suiteBrowser(server);

  async function atTables(terms, count) {
    const contest = await organise(server, { play: 'tables', ...terms });
    for (const name of PAIRS.slice(0, count)) await enter(server, contest, contest, { name });
    return contest;
  }

  // With the organiser's token, which needs no name.
  const visitAs = (contest, use, options) =>
    visit({ game: contest, at: `#/contests/${contest.id}`, ...PHONE, ...options }, use);

  async function createNight(page) {
    await page.getByLabel('Its name').fill('Club night');
    await page.locator('[name=ruleset]').selectOption({ label: 'Dominoes' });
    await page.locator('[name=dominoes]').selectOption('"spanish"');
    await choose(page, 'Where it is played', 'At real tables');
    await choose(page, 'Format', 'Swiss');
    await choose(page, /^Rounds/, '2');
    assert.equal(await page.getByText(/Time for each|Rated games|Players at a table/).count(), 0);
    await assertUsable(page);
    await button(page, 'Create').tap();
    await button(page, 'Add names').tap();
    await page.getByLabel('Type or paste').fill(PASTED);
    await see(page, 'dialog', '17 to enter');
    await see(page, 'dialog', 'already entered: pena SOL.');
    await page.getByRole('checkbox', { name: 'Bring your own tiles' }).tap();
    await assertUsable(page);
    await confirm(page, 'Enter them');
    await see(page, '.progress', '16 entered');
    assert.deepEqual(await texts(page, '.standings td'), PAIRS);
  }

  async function playFirstRound(page) {
    await button(page, 'Start round 1').tap();
    for (const table of range(6, 1)) await enterScores(page, table, [200, 100 + table]);
    await openTable(page, 7);
    await mark(page, 1, 'Won');
    await assertUsable(page);
    await save(page);
    await see(page, '.desk', '1 table has no result yet.');
    await openTable(page, 8);
    await mark(page, 0, 'Absent');
    await save(page);
    const outcomes = await texts(page, '.meetings .outcome');
    assert.deepEqual(outcomes.slice(10), ['200', '106', '0', '1', 'absent', '1']);
  }

  async function correctFirstRound(page) {
    await choose(page, 'Round to show', 'Round 1');
    await openTable(page, 1);
    await page.keyboard.insertText('99');
    await save(page);
    await see(page, '.meetings li:first-child .best', '101');
    await see(page, '.cross', '0 (99)');
    await choose(page, 'Round to show', 'Round 2');
  }

  async function playFinal(page) {
    const top = (await texts(page, '.standings bdi')).slice(0, 4);
    await button(page, 'Start a final').tap();
    await assertUsable(page);
    await confirm(page, 'Create the final');
    await button(page, 'Start round 1').tap();
    await see(page, '.round h2', 'Semi-finals');
    assert.deepEqual((await namesAt(page, 1)).sort(), [top[0], top[3]].sort());
    assert.deepEqual((await texts(page, '.standings bdi')).sort(), top.sort());
    await see(page, '.bracket', 'Final');
    await assertUsable(page);
  }

  it('runs a night for sixteen pairs from a phone, from the pasted list to the final', () =>
    visit({ at: '#/contests', ...PHONE }, async (page) => {
      await createNight(page);
      await playFirstRound(page);
      await addNames(page, 'Add a late entry', 'Los Últimos');
      await button(page, 'Start round 2').tap();
      await see(page, '.meetings li:last-child', 'has a bye');
      await correctFirstRound(page);
      for (const table of range(8, 1)) await enterScores(page, table, [200, 10 * table]);
      await see(page, '.progress', 'Won by');
      await see(page, '.standings .ahead', 'ahead on score difference');
      await see(page, '.explained li', 'the points of all whom they met');
      await assertUsable(page);
      assert.match(await download(page, 'Download the standings (CSV)'), /'=La Cima/);
      await playFinal(page);
    }));

  it('is told why four cannot play four Swiss rounds, and starts with three', async () => {
    const contest = await atTables({ format: 'swiss', rounds: 4 }, 4);
    await visitAs(contest, async (page) => {
      await see(page, '.desk', '4 entrants can play only 3 without meeting twice');
      await button(page, 'Start, with 3 rounds').tap();
      await openTable(page, 1);
      await page.keyboard.insertText('200');
      await rule(server, contest, 1, 2, { places: [1, 2] });
      await see(page, '.desk', '1 table has no result yet.');
      await confirm(page, 'Save');
      await see(page, '.refusal', 'Give each of them a score');
      assert.equal(await page.locator('.side > input').first().inputValue(), '200');
      await confirm(page, 'Cancel');

      await button(page, 'Name and settings').tap();
      await page.getByLabel('Its name').fill('Short night');
      await choose(page, /^Rounds/, '9');
      await confirm(page, 'Save');
      await see(page, '.refusal', 'more rounds than these entrants can play');
      await choose(page, /^Rounds/, '2');
      await save(page);
      await see(page, '.masthead', /Short night.*Round 1 of 2/);
      const [leaver] = await namesAt(page, 2);
      await button(page, 'Withdraw somebody').tap();
      await confirm(page, leaver);
      await confirm(page, 'Withdraw');
      await button(page, 'Bring somebody back').tap();
      await confirm(page, leaver);
      await button(page, 'Bring somebody back').waitFor({ state: 'detached' });
      await button(page, 'End it now').tap();
      await confirm(page, 'End it now');
      await button(page, 'Start a final').tap();
      await choose(page, 'How many go through', '3');
      await see(page, '.tie', 'are level, and not all of them go through');
    }, { expected: /status of 409/ });
  });

  it('enters places for tables of four, and is told what a knockout cannot take', async () => {
    const terms = { ruleset: 'parchis', options: {}, format: 'knockout', sides: 4 };
    const contest = await atTables(terms, 8);
    await startRound(server, contest, 1);
    await rule(server, contest, 1, 2, { places: [1, 2, 3, 4] });
    await visitAs(contest, async (page) => {
      const place = async (names) => {
        for (const [seat, name] of names.entries()) await mark(page, seat, name);
        await confirm(page, 'Guardar');
      };
      await button(page, 'Anotar: Mesa 1').tap();
      await place(['1.º', '2.º', '2.º', 'Ausente']);
      await see(page, '.refusal', 'debe decidir quién pasa');
      await assertUsable(page);
      await place(['1.º', '2.º', '3.º']);
      await button(page, 'Empezar la ronda 2').tap();
      await choose(page, 'Ronda que se muestra', 'Semifinales');
      await button(page, 'Corregir: Mesa 1').tap();
      await place(['3.º', '2.º', '1.º']);
      await see(page, '.refusal', 'la siguiente ya ha empezado');
    }, { locale: 'es', expected: /status of 40[09]/ });
  });

  it('goes on from tables of four to a final of two at a table', async () => {
    const terms = { ruleset: 'ludo', options: {}, format: 'swiss', rounds: 1, sides: 4 };
    const contest = await atTables(terms, 4);
    await startRound(server, contest, 1);
    await rule(server, contest, 1, 1, { places: [1, 2, 3, 4] });
    await visitAs(contest, async (page) => {
      await button(page, 'Start a final').tap();
      await choose(page, 'Format', 'Round robin');
      await confirm(page, 'Create the final');
      await see(page, '.progress', '4 entered');
    });
  });

  it('overrules an online pairing, and deletes a contest that has not started', async () => {
    const { contest } = await withEntrants(server, {}, 2);
    await startRound(server, contest, 1);
    await visitAs(contest, async (page) => {
      await openTable(page, 1);
      await mark(page, 0, 'Drew');
      await save(page);
      assert.deepEqual(await texts(page, '.cross td b'), Array(4).fill('½'));
      await page.goto(`${server.url}/#/contests`);
      await page.getByLabel('Its name').fill('Mistake');
      await button(page, 'Create').tap();
      await button(page, 'Delete the contest').tap();
      await confirm(page, 'Delete the contest');
      await see(page, '.games', contest.name);
      assert.equal(await page.getByText('Mistake').count(), 0);
    });
  });

  it('lets a guest with the link see a private contest, its games and its downloads', async () => {
    const contest = await organise(server, { private: true });
    for (const level of Array(3).fill('random')) await enter(server, contest, contest, { level });
    await startRound(server, contest, 1);
    await visit({ at: `#/contests/${contest.id}/${contest.invite}`, ...PHONE }, async (page) => {
      await see(page, '.progress', /Won by|Over/);
      assert.match(await download(page, 'Download the standings (CSV)'), /CPU random/);
      assert.match(await download(page, 'Download the games'), /"table":/);
      const projector = await link(page, 'For a projector').getAttribute('href');
      await choose(page, 'Round to show', 'Round 1');
      await link(page, 'Replay').tap();
      await see(page, '.panel h1', /Round 1, table \d/);
      await see(page, '.summary [aria-busy=false]');
      await visit({ at: projector }, (screen) => see(screen, '.standings', 'CPU random'));
    });
  });

  it('fills a projector with four entrants, and prints without controls', async () => {
    const contest = await atTables({}, 4);
    await startRound(server, contest, 1);
    const screen = { viewport: { width: 1280, height: 720 } };
    await visit({ at: `#/projector/${contest.id}`, ...screen }, async (page) => {
      await see(page, '[style*=--size] .table-number', 'Table 2');
      const [height, type] = await page.evaluate(() => [
        document.documentElement.scrollHeight,
        parseFloat(getComputedStyle(document.querySelector('td')).fontSize),
      ]);
      assert.equal(height, 720);
      assert.ok(type >= 36, `${type} px`);
      await assertUsable(page);
      await link(page, 'Back to the contest').click();
      await see(page, '.cross');
      await page.emulateMedia({ media: 'print' });
      assert.equal(await page.locator('button:visible, select:visible').count(), 0);
      assert.equal(await page.locator('.meetings li:visible').count(), 2);
    });
  });
});
