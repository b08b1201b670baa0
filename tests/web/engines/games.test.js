// A short game of each kind, and its replay, in the engines that the other tests do not use.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cpu, create, history, HUMAN, player } from '../../support/games.js';
import { suiteServer, until } from '../../support/server.js';
import { CHOICES } from '../browser.js';
import { HOSTILE, looksOf, suiteSite, tableOf } from '../foreign.js';
import { ENGINES } from './drivers.js';

const players = [player('yellow', 'track-62', 'goal', 'goal', 'goal'), player('red', 'track-40')];
const GAMES = [
  { ruleset: 'parchis', position: { players, turn: 0 } },
  { ruleset: 'dominoes', options: { variant: 'draw', rounds: 1 } },
];

// On the board where there is something to choose there, and otherwise in the tray.
const TARGETS = ['.asked button', '.to circle', '.target.live circle', ...CHOICES.split(', ')];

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
  const table = document.querySelector('tapete-table')?.shadowRoot;
  const element = selectors.map((selector) => table?.querySelector(selector)).find(Boolean);
  if (!element) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2].map(Math.round);
  return table.elementFromPoint(...point)?.closest('.stage') && point;
}

const textOf = (selector) =>
  document.querySelector('tapete-table')?.shadowRoot.querySelector(selector)?.textContent ?? '';

describe('other engines', () => {
  const server = suiteServer();
  const site = suiteSite(server);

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
    assert.match(await run(textOf, '.news'), /(wins|You win)!$/);
    assert.deepEqual(await run(() => window.faults), []);
  }

  // Two tables on another site, the first of which is played to its end.
  async function embed({ open, run, click }) {
    const [race, tiles] = await Promise.all(GAMES.map((request) =>
      create(server, { ...request, seats: [HUMAN, cpu()], seed: 'engines' })));
    const body = tableOf(race, 'pace="fast"') + tableOf(tiles, 'lang="es" seq="0"');
    const style = 'main { display: flex; height: 500px; }';
    const looksIn = async (more) => {
      await open(`${site.url}/${site.at(body, style + more)}`);
      await until('both are shown', () => run(() => [...document.querySelectorAll('tapete-table')]
        .every(({ heard }) => heard.length)));
      await run(() => requestAnimationFrame(() => requestAnimationFrame(() => (window.drawn = 1))));
      await until('they are drawn', () => run(() => window.drawn));
      return [await run(looksOf, 0), await run(looksOf, 1)];
    };
    const plain = await looksIn('');
    assert.ok(plain.every(({ length }) => length > 100));
    assert.deepEqual(await looksIn(HOSTILE), plain);
    await until('the game is over', async () => {
      const point = await run(middleOf, TARGETS);
      if (point) await click(...point);
      return run(() => document.querySelector('tapete-table').heard.at(-1).startsWith('end'));
    });
    assert.equal((await history(server, race)).at(-1).status, 'finished');
    assert.deepEqual(await run(() => [
      document.querySelector('[lang=es]').shadowRoot.querySelector('output').textContent,
      localStorage.length + sessionStorage.length,
    ]), [`Jugada 0 de ${tiles.snapshot.seq}`, 0]);
  }

  for (const [engine, withWindow] of Object.entries(ENGINES)) {
    it(`${engine} plays in a page of another origin, with hostile styles`, () => withWindow(embed));
    for (const request of GAMES) {
      it(`${engine} plays ${request.ruleset} to the end, and replays it`, () =>
        withWindow((tab) => playOut(tab, request)));
    }
  }
});
