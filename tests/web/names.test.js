// No two seats can be taken for each other, and no name upsets the page.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { OPERATOR } from '../support/accounts.js';
import { labelsOf, SEALS } from '../../src/web/names.js';
import { enter, organise, startRound } from '../support/contests.js';
import { cpu, create, HUMAN, LAST_TILE, manualParchis, play, resign } from '../support/games.js';
import { COLORS, LABELS } from '../support/names.js';
import { bodyOf, suiteServer } from '../support/server.js';
import { register } from '../support/tables.js';
import {
  assertUsable,
  attributes,
  button,
  go,
  PHONE,
  see,
  suiteBrowser,
  takeTurn,
  texts,
} from './browser.js';

const seatsOf = (...names) => names.map((name) => ({ ...HUMAN, name }));

describe('names', () => {
  const server = suiteServer({ flags: { 'operator-token': OPERATOR.token } });
  const visit = suiteBrowser(server);

  it('get the same labels as in the text format', () => {
    const titleOf = (seat) => COLORS[seat].replace(/./, (first) => first.toUpperCase());
    for (const [names, labels] of LABELS) assert.deepEqual(labelsOf(names, titleOf), labels);
  });

  it('that look alike are told apart at the table, in the replay and in the lobby', async () => {
    const game = await create(server, { ...LAST_TILE, seats: seatsOf('Guest', 'Guest') });
    await visit({ game, ...PHONE }, async (page) => {
      const assertApart = async (...selectors) => {
        for (const selector of selectors) await see(page, selector, 'Guest (Player 1)');
        const everything = await page.locator('main')
          .evaluate((main) => (main.firstChild.shadowRoot ?? main).textContent);
        assert.doesNotMatch(everything, /Guest(?! \(Player\s[12]\))/);
        await assertUsable(page);
      };
      await takeTurn(page, 'tap');
      await assertApart('.banner', '.tally', '.result', '.players', '.sheet', '.log');
      await page.getByRole('link', { name: 'Replay' }).tap();
      await assertApart('.moves', '.legend');
      await button(page, 'First').tap();
      await assertApart('.hand');
      await page.getByRole('link', { name: 'Tapete' }).tap();
      await assertApart('.games');
    });
  });

  const sealsIn = (page, selector) => attributes(page, `${selector} .seal`, 'aria-label');

  it('are sealed if registered or a CPU’s, and no typed name is', async () => {
    const seats = [HUMAN, ...seatsOf(`South${SEALS.registered}${SEALS.cpu}`), cpu()];
    const game = await create(server, { ruleset: 'ludo', seats }, await register(server, 'West'));
    await resign(server, game, { seat: 0 });
    await visit({ game, ...PHONE }, async (page) => {
      await see(page, '.log .seal.registered');
      assert.deepEqual(await sealsIn(page, '.players bdi'), ['registered name', 'computer player']);
      assert.deepEqual(await sealsIn(page, '.players li:nth-child(2) bdi'), []);
      const markup = await page.content() + await page.locator('.frame').innerHTML();
      assert.doesNotMatch(markup, new RegExp(Object.values(SEALS).join('|')));
      await assertUsable(page);
      await go(page, '#/');
      await see(page, '.mine li');
      assert.deepEqual(await sealsIn(page, '.mine'), ['registered name', 'computer player']);
    });
  });

  it('tell a player from a CPU in the standings, and do without an erased one', async () => {
    const contest = await organise(server);
    const [mimic, gone] = [await register(server, 'CPU expert'), await register(server)];
    for (const player of [mimic, gone]) await enter(server, contest, player);
    await enter(server, contest, contest, { level: 'expert' });
    await startRound(server, contest, 1);
    bodyOf(await server.request('DELETE', `/players/${gone.id}`, OPERATOR), 204);
    await visit({ at: `#/contests/${contest.id}` }, async (page) => {
      await see(page, '.standings', 'Erased player');
      const names = await texts(page, '.who :has(> .seal)');
      assert.deepEqual(names.sort(), ['CPU expert', 'CPU expert 2']);
      assert.deepEqual(await sealsIn(page, '.who a'), ['registered name']);
      assert.deepEqual(await sealsIn(page, '.who span > bdi'), ['computer player']);
    });
  });

  it('are told apart from a colour in the reader’s language', async () => {
    const game = await create(server, { ...manualParchis(), seats: seatsOf('Rojo', null) });
    await resign(server, game, { seat: 0 });
    await visit({ game, locale: 'es' }, async (page) => {
      await see(page, '.log', 'Rojo (Amarillo) abandona. ¡Gana Rojo!');
      await page.getByRole('link', { name: 'Tapete' }).click();
      await see(page, '.games', 'Rojo (Amarillo) / Rojo');
    });
  });

  it('that look like sentences stay whole in the headline', async () => {
    const game = await create(server, { ...manualParchis(), seats: seatsOf(null, 'Dr. No! [A') });
    await resign(server, game, { seat: 0 });
    await visit({ game }, async (page) => {
      await see(page, '.headline', /^Dr\. No! \[A wins!$/);
      assert.doesNotMatch(await page.textContent('.prompt'), /wins/);
    });
  });

  it('that run from right to left keep their places in a line', async () => {
    const names = ['אורח', 'ضيف'];
    const game = await create(server, { ...LAST_TILE, seats: seatsOf(...names) });
    await visit({ game, at: '' }, async (page) => {
      const line = page.locator('.mine small', { hasText: names[0] });
      const lefts = await line.evaluate(({ firstChild: text }, words) => words.map((word) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(word));
        range.setEnd(text, text.data.indexOf(word) + word.length);
        return range.getBoundingClientRect().left;
      }), names);
      assert.ok(lefts[0] < lefts[1], String(lefts));
    });
  });

  it('do not break the stream with a line separator, were one to get through', async () => {
    const game = await create(server, { ...LAST_TILE, seats: seatsOf('North', 'Guest') });
    await play(server, game, '6-5-head');
    const name = 'a\u2028data: x\u2029event: end';
    await visit({ game, at: '' }, async (page) => {
      await page.route('**/events?*', async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: (await response.text()).replace('Guest', name) });
      });
      await page.locator(`a[href$="${game.id}"]`).click();
      await see(page, '.banner', 'North wins!');
      assert.deepEqual(await texts(page, '.players bdi'), ['North', name]);
    });
  });
});
