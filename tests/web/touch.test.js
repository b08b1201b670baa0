// A tap takes the action that it was aimed at, and only that one.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { create, latest, manualParchis, play, player, range } from '../support/games.js';
import { suiteServer } from '../support/server.js';
import { button, isAsked, PHONE, PHONE_ACROSS, see, suiteBrowser } from './browser.js';

const track = (...squares) => squares.map((n) => `track-${n}`);

// Yellow's pieces, red's, and the die.
const CROWDS = {
  'a marker beside a piece, and a victim': [track(10, 13), track(16), 3],
  neighbours: [track(18, 19, 20, 21), track(22, 23), 4],
  'a row, each moving beside the next': [track(12, 13, 14, 15), track(12, 16), 1],
  'the tight corner': [track(7, 8, 8, 9), track(10, 11), 2],
  'the stair and the goal': [['stair-5', 'stair-6', 'stair-7', 'goal'], track(8, 60), 1],
  'pieces that a bridge bars': [track(25, 26, 29, 30), track(27, 27, 29), 3],
};

// Runs in the page: the middle of each of these discs, and eight points just inside its rim.
function pointsOn(discs) {
  return discs.map((disc) => {
    const { x, y, width } = disc.getBoundingClientRect();
    const radius = width / 2;
    const rim = [...Array(8).keys()].map((n) => n * Math.PI / 4)
      .map((angle) => [Math.cos(angle), Math.sin(angle)].map((part) => part * (radius - 1)));
    return [[0, 0], ...rim].map(([dx, dy]) => [x + radius + dx, y + radius + dy]);
  });
}

// Runs in the page. An action is noted and refused, so that the same choice comes again.
function catchActions() {
  const { fetch } = window;
  const headers = { 'Content-Type': 'application/problem+json' };
  window.sent = [];
  window.fetch = async (path, options) => {
    if (!path.endsWith('/actions')) return fetch(path, options);
    window.sent.push(JSON.parse(options.body).id);
    return Response.json({ code: 'illegal-action' }, { status: 422, headers });
  };
}

// Each piece and each marker, with the id of the move that it stands for, if any.
async function targetsAt(page, { state: { players }, actions }) {
  const points = (selector) => page.locator(selector).evaluateAll(pointsOn);
  const meanings = players.flatMap(({ pieces }, seat) => pieces.map((place, piece) =>
    actions.find(({ from, captures }) => (seat ? captures?.piece === piece : from === place))));
  const all = [...await points('.piece .halo'), ...await points('.to circle')];
  assert.equal(all.length, meanings.length + actions.length);
  return [...meanings, ...actions].map((move, n) => ({ id: move?.id, points: all[n] }));
}

// This file runs last and longest, so it must keep two cores busy.
describe('a tap', { concurrency: 2 }, () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);

  for (const [name, [yellow, red, die]] of Object.entries(CROWDS)) {
    it(`on the middle or the edge of a piece or a marker means that one: ${name}`, async () => {
      const request = manualParchis(player('yellow', ...yellow), player('red', ...red));
      const game = await create(server, request);
      const snapshot = await play(server, game, `roll-${die}`);
      assert.ok(snapshot.actions.length > 1);
      await visit({ game, ...PHONE }, async (page) => {
        await isAsked(page);
        await page.evaluate(catchActions);
        for (const { id, points } of await targetsAt(page, snapshot)) {
          for (const [x, y] of points) {
            await page.touchscreen.tap(x, y);
            await isAsked(page);
            const sent = await page.locator('tapete-table').evaluate(({ shadowRoot }) => {
              shadowRoot.querySelectorAll('.shield, .notices p').forEach((one) => one.remove());
              return window.sent.splice(0);
            });
            assert.deepEqual(sent, id ? [id] : [], `at ${x}, ${y}`);
          }
        }
      });
    });
  }

  it('as near to one piece as to another asks which', async () => {
    const request = manualParchis(player('yellow', ...track(18, 20)), player('red'));
    const game = await create(server, request);
    await play(server, game, 'roll-4');
    await visit({ game, ...PHONE }, async (page) => {
      await isAsked(page);
      const [[a], [b]] = await page.locator('.piece .halo').evaluateAll(pointsOn);
      await page.touchscreen.tap(...range(2).map((n) => (a[n] + b[n]) / 2));
      await see(page, '.prompt', 'Which piece?');
      assert.equal((await latest(server, game)).seq, 1);
    });
  });

  const TWICE = {
    'the die': [manualParchis(player('yellow', 'track-10'), player('red')), 'I rolled a 3'],
    'a tile': [{
      ruleset: 'dominoes',
      position: { hands: [[[6, 5], [1, 0]], [[5, 4], [2, 2]]], snake: [[6, 3]], turn: 0 },
    }, '6-5'],
  };
  for (const [what, [request, name]] of Object.entries(TWICE)) {
    for (const [how, device] of Object.entries({ click: {}, tap: PHONE })) {
      it(`twice on ${what} is one action, though another is now there (${how})`, async () => {
        const game = await create(server, request);
        await visit({ game, ...device }, async (page) => {
          const { x, y, width, height } = await button(page, name).boundingBox();
          const point = [x + width / 2, y + height / 2];
          const press = () => (how === 'tap' ? page.touchscreen : page.mouse)[how](...point);
          // With the clock stopped, the second comes as soon after the first as a double click's.
          await page.clock.pauseAt(Date.now() + 1000);
          await press();
          await see(page, '.news', /rolls|plays/);
          await isAsked(page);
          await page.evaluate(catchActions);
          await press();
          assert.deepEqual(await page.evaluate(() => window.sent), []);
          await page.clock.runFor(500);
          await press();
          assert.equal(await page.evaluate(() => window.sent.length), 1);
        });
      });
    }
  }

  for (const device of [PHONE, PHONE_ACROSS]) {
    it(`has room at each end of the snake, ${device.viewport.width} px wide`, async () => {
      const hands = [[[6, 5], [1, 0]], [[5, 5], [6, 2]]];
      const position = { hands, snake: [[6, 3], [3, 5]], turn: 0 };
      const game = await create(server, { ruleset: 'dominoes', position });
      await visit({ game, ...device }, async (page) => {
        await button(page, '6-5').tap();
        await see(page, '[aria-label="6-5"][aria-pressed=true]');
        await page.keyboard.press('Escape');
        await see(page, '.prompt', 'Play a tile with');
        assert.equal(await page.locator('.target.live, .tray button').count(), 0);
        await page.keyboard.press('Enter');
        const { x, y, width, height } = await page.locator('.target circle').last().boundingBox();
        await page.locator('.shield').waitFor({ state: 'detached' });
        await page.mouse.click(x + width / 2, y + height / 2 + 22);
        await see(page, '.headline', 'Player 2 to play');
        assert.equal((await latest(server, game)).last.action, '6-5-tail');
      });
    });
  }
});
