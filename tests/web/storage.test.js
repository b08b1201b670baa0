// A browser that will not store anything still plays, and says that it cannot remember.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { suiteServer } from '../support/server.js';
import { assertUsable, isAsked, PHONE, see, startWith, suiteBrowser, takeTurn } from './browser.js';

// Each runs in the page, before its own scripts.
const REFUSALS = {
  'site data is blocked': () => Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    },
  }),
  'the quota is full': () => {
    localStorage.removeItem('tapete.token');
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
      try {
        localStorage.setItem(`${n}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

describe('storage', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);

  for (const [name, refuse] of Object.entries(REFUSALS)) {
    it(`is done without when ${name}`, () => visit(PHONE, async (page) => {
      await see(page, '.lobby');
      assert.equal(await page.locator('.forgetful').isVisible(), false);
      await page.addInitScript(refuse);
      await page.reload();
      await see(page, '.forgetful', 'cannot remember you');
      await see(page, '.lobby');
      await assertUsable(page);
      await startWith(page, 'cpu', 'Ludo');
      await page.getByLabel('Pace').selectOption('Instant');
      assert.ok(await isAsked(page));
      await page.getByLabel('Language').selectOption('Español');
      await see(page, '.forgetful', 'no puede recordarte');
      await see(page, '.headline', 'Te toca');
      await takeTurn(page, 'tap');
      await see(page, '.news', 'Sacas');
    }));
  }
});
