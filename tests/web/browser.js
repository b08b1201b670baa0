// Real Chromium against a real server. Every page is watched for errors and for foreign requests.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { until } from '../support/server.js';

const AXE = readFileSync(new URL('../node_modules/axe-core/axe.min.js', import.meta.url), 'utf8');

// Fewer processes to pass each request and frame between, and no optimising of short-lived scripts.
const THRIFT = [
  '--disable-gpu',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  '--js-flags=--max-opt=1',
];

// Chromium sets these as it starts. Adding a variable moves the environment, which now and then
// crashes a thread that is reading it. Changing one that is there does not.
const SET_ALREADY = {
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  FC_FONTATIONS: '1',
  VK_ICD_FILENAMES: 'none',
};

const DESKTOP = { viewport: { width: 1280, height: 800 }, locale: 'en' };
// What a small phone leaves beside the browser's bars.
export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
export const PHONE_ACROSS = { ...PHONE, viewport: { width: 667, height: 375 } };

function findChromium() {
  const script = fileURLToPath(new URL('../../tools/chromium.sh', import.meta.url));
  const { status, stdout, stderr } = spawnSync(script, { encoding: 'utf8' });
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

// Chromium reports a breach of the Content-Security-Policy on the console.
function watch(page, origins, expected) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => {
    const isFault = ['error', 'warning'].includes(message.type());
    if (isFault && !expected?.test(message.text())) faults.push(message.text());
  });
  page.on('request', (request) => {
    if (!origins.includes(new URL(request.url()).origin)) faults.push(`asked for ${request.url()}`);
  });
  return faults;
}

// Runs in the page.
function store(values) {
  for (const [name, value] of Object.entries(values)) {
    if (value) localStorage.setItem(`tapete.${name}`, value);
  }
}

// One browser for the enclosing `describe`. Gives `visit`, which runs `use` on a new user's page.
// With a `game`, the user holds its token and starts at its table. `expected` matches the failed
// requests that the test brings about. It may call the server, its own origin and any `origins`.
// The other options are those of Playwright's contexts.
export function suiteBrowser(server) {
  let browser;
  before(async () => {
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: THRIFT,
      env: { ...SET_ALREADY, ...process.env },
      // Ubuntu's Chromium is a snap, which has a /tmp of its own.
      downloadsPath: fileURLToPath(new URL('../node_modules/.downloads', import.meta.url)),
    });
  });
  after(() => browser.close());

  return async function visit(options, use) {
    const { game, at = game ? `#/games/${game.id}` : '', url = server.url, ...rest } = options;
    const { pace = 'instant', expected, origins = [], ...settings } = rest;
    const context = await browser.newContext({ ...DESKTOP, ...settings });
    const page = await context.newPage();
    const faults = watch(page, [new URL(url).origin, server.url, ...origins], expected);
    try {
      // Playwright's `storageState` would start a second renderer.
      const storing = await page.addInitScript(store, { pace, token: game?.token });
      await page.goto(`${url}/${at}`);
      await storing.dispose();
      await use(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  };
}

// As that player, who signs in by a link that holds their token.
export async function signIn(page, { token }, at = '#/') {
  await go(page, `#/sign-in/${token}`);
  await page.locator('.alone button.primary').click();
  await see(page, '.lobby');
  await go(page, at);
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name });
export const go = (page, hash) => page.evaluate((to) => (location.hash = to), hash);
export const tokenOf = (page) => page.evaluate(() => localStorage.getItem('tapete.token'));
export const confirm = (page, name) => button(page.getByRole('dialog'), name).click();
export const see = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor();
export const reviewed = (page) => see(page, '.summary [aria-busy=false]');
export const texts = (page, selector) => page.locator(selector).allTextContents();
export const attributes = (page, selector, name) =>
  page.locator(selector).evaluateAll((all, key) => all.map((one) => one.getAttribute(key)), name);

// The text of the file that this button saves.
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).tap()]);
  return readFileSync(await file.path(), 'utf8');
}

// Runs in the page. No browser under test has a tab that is really hidden, or is throttled. In one
// that is, Chrome holds back AbortSignal.timeout for a minute, and here it does so for ever.
export function hideTab(isHidden) {
  AbortSignal.timeout = () => new AbortController().signal;
  Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

// Another tab of the same browser.
export async function secondTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(hash, page.url()).href);
  return tab;
}

// Gives the recovery key that comes with the name.
export async function takeName(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take this name').click();
  return saveKey(page);
}

export async function saveKey(page) {
  const key = await page.locator('dialog .secret').textContent();
  await confirm(page, 'Save and continue');
  return key;
}

// The id of the game at whose table the page is, or is about to be.
export async function gameAt(page) {
  await see(page, '.table');
  const token = await tokenOf(page);
  return { id: /#\/games\/([\w-]+)/.exec(page.url())[1], token };
}

// The client never sends a seed, so this adds one to the next game that it creates.
export function seedNextGame(page, seed) {
  const addSeed = (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), seed } });
  return page.route('**/games', addSeed, { times: 1 });
}

// From the lobby, with the 'cpu', a 'friend' or a 'stranger'. `game` is its name on the page.
export async function startWith(page, way, game) {
  if (game) await page.getByRole('radio', { name: game }).check();
  await page.locator(`.ways .${way}`).click();
}

// One of the lobby's settings.
export async function switchOn(page, label) {
  await page.locator('.quick summary').click();
  await page.getByLabel(label).check();
}

export const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

// On the middle of what is drawn there, once the last tap's shield has gone.
export async function tapOn(page, selector) {
  await page.locator('.shield').evaluateAll((all) => all.forEach((one) => one.remove()));
  await page.touchscreen.tap(...middleOf(await page.locator(selector).first().boundingBox()));
}

export const CHOICES = '.table button:not(.tool), .tray button';

// Waits for the user's turn and gives true, or for the end of the game and gives false.
export async function isAsked(page) {
  const outcome = await until('there is a choice or a result', () => page.evaluate((choices) => {
    const table = document.querySelector('tapete-table')?.shadowRoot;
    if (table?.querySelector('.tray a')) return 'result';
    return table?.querySelector(choices) && 'choice';
  }, CHOICES));
  return outcome === 'choice';
}

// The last choice, and then the last end if it is asked for one. `how` is 'click' or 'tap'.
export async function takeTurn(page, how = 'click') {
  await page.locator(CHOICES).last()[how]();
  if (await page.locator('.target.live').count()) await page.locator('.target.live').last()[how]();
}

// No axe-core violation, and nothing that makes the page scroll sideways.
export async function assertUsable(page) {
  if (!await page.evaluate(() => 'axe' in window)) await page.evaluate(AXE);
  const violations = await page.evaluate(async () =>
    (await window.axe.run({ preload: false, resultTypes: ['violations'] })).violations);
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(faults, []);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} px wide`);
}
