import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { description } from '../support/contract.js';
import { codeBlocks } from '../support/examples.js';
import { suiteServer } from '../support/server.js';
import { OPERATIONS } from '../support/sight.js';
import { assertUsable, PHONE, see, suiteBrowser, texts } from './browser.js';

describe('the API reference', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);
  const open = (options, use) => visit({ at: 'reference', ...options }, async (page) => {
    await see(page, '#schemas');
    await use(page);
  });

  it('opens with the walk-through, on a phone too', () => open(PHONE, async (page) => {
    const commands = codeBlocks(description.info.description, 'sh')
      .map((block) => block.trim().replace(/^API=.*/, `API=${server.url}`));
    assert.deepEqual(await texts(page, '.introduction pre'), commands);
    const headings = await texts(page, '.introduction h2');
    assert.deepEqual(headings.slice(0, 2), ['A first game', 'Where a token comes from']);
    await assertUsable(page);
  }));

  it('gives the address that it is read at, below a prefix too', () => open({}, async (page) => {
    await page.route('**/play/**', (route) =>
      route.continue({ url: route.request().url().replace('/play/', '/') }));
    await page.goto(`${server.url}/play/reference?from=chat#tokens`);
    await see(page, '#schemas');
    const [first] = await texts(page, '.introduction pre');
    assert.equal(first.split('\n')[0], `API=${server.url}/play`);
  }));

  it('shows shared members beside those of the ruleset', () => open({}, async (page) => {
    const [union] = await texts(page, '#schema-NewGame > .type');
    assert.equal(union, 'ParchisNewGame or DominoesNewGame or LudoNewGame or FivesNewGame');
    const shared = Object.keys(description.components.schemas.NewGameBase.properties);
    const members = await texts(page, '#schema-DominoesNewGame dt code');
    assert.deepEqual(members, ['ruleset', 'preset', 'options', 'position', ...shared]);
    const types = await texts(page, '#schema-ParchisSnapshot .type');
    assert.ok(types.includes('array of RaceAction, with:'), types.join('\n'));
  }));

  it('shows every operation, whatever its method', () => open({}, async (page) => {
    const shown = (await texts(page, 'main')).join('');
    assert.deepEqual(OPERATIONS.filter(({ summary }) => !shown.includes(summary)), []);
  }));

  it('links only to what it shows', () => open({}, async (page) => {
    const targets = await page.locator('main a[href^="#"]').evaluateAll((links) =>
      links.map(({ hash }) => [hash, Boolean(document.getElementById(hash.slice(1)))]));
    assert.ok(targets.length > 100);
    assert.deepEqual(targets.filter(([, isThere]) => !isThere), []);
  }));
});
