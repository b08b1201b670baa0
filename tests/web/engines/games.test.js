// A short game of each kind, and its replay, in the engines that the other tests do not use.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cpu, create, history, HUMAN, player } from '../../support/games.js';
import { suiteServer, until } from '../../support/server.js';
import { ENGINES } from './drivers.js';

const players = [player('yellow', 'track-62', 'goal', 'goal', 'goal'), player('red', 'track-40')];
const GAMES = [
  { ruleset: 'parchis', position: { players, turn: 0 } },
  { ruleset: 'dominoes', options: { variant: 'draw', rounds: 1 } },
];

// On the board where there is something to choose there, and otherwise in the tray.
const TARGETS = ['.mark .to circle', '.target.live circle', '.table button', '.tray button'];

// Runs in the page.
function prepare(token) {
  localStorage.setItem('tapete.token', token);
  localStorage.setItem('tapete.pace', 'fast');
  window.faults = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
    addEventListener(type, ({ message, reason }) => window.faults.push(`${message ?? reason}`));
  }
}

// Runs in the page: the middle of the first of these that there is, once a click would reach it.
function middleOf(selectors) {
  const element = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  if (!element) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2].map(Math.round);
  return document.elementFromPoint(...point)?.closest('.stage') && point;
}

const textOf = (selector) => document.querySelector(selector)?.textContent ?? '';

describe('other engines', () => {
  const server = suiteServer();

  async function playOut({ open, run, click }, request) {
    const game = await create(server, { ...request, seats: [HUMAN, cpu()], seed: 'engines' });
    await open(`${server.url}/`);
    await run(prepare, game.token);
    await open(`${server.url}/#/games/${game.id}`);
    await until('the game is over', async () => {
      const point = await run(middleOf, ['.tray a', ...TARGETS]);
      if (point) await click(...point);
      return run(textOf, 'output');
    });
    const states = await history(server, game);
    assert.equal(states.at(-1).status, 'finished');
    assert.ok(states.filter(({ last }) => last?.by === 'player').length >= 5);
    const last = states.length - 1;
    await click(...await until('it can go on', () => run(middleOf, ['[aria-label=Last]'])));
    await until('the end is replayed', async () =>
      await run(textOf, 'output') === `Move ${last} of ${last}`);
    assert.match(await run(textOf, '.news'), /wins!$/);
    assert.deepEqual(await run(() => window.faults), []);
  }

  for (const [engine, withWindow] of Object.entries(ENGINES)) {
    for (const request of GAMES) {
      it(`${engine} plays ${request.ruleset} to the end, and replays it`, () =>
        withWindow((tab) => playOut(tab, request)));
    }
  }
});
