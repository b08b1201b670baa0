// A tap takes the action that it was aimed at, and only that one.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { create, idsOf, latest, manualParchis, play, player, range } from '../support/games.js';
import { suiteServer } from '../support/server.js';
import {
  assertUsable,
  button,
  isAsked,
  middleOf,
  PHONE,
  PHONE_ACROSS,
  see,
  suiteBrowser,
  tapOn,
  texts,
} from './browser.js';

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

// Each piece and each marker, with the ids of the moves that start or end on its square.
async function targetsAt(page, { state: { players }, actions, barred = [] }) {
  const points = (selector) => page.locator(selector).evaluateAll(pointsOn);
  const places = [
    ...players.flatMap(({ pieces }, seat) =>
      pieces.map((place) => (!seat || place.startsWith('track')) && place)),
    ...actions.map(({ to }) => to),
  ];
  const all = [...await points('.piece .halo'), ...await points('.to circle')];
  assert.equal(all.length, places.length);
  return places.map((place, n) => ({
    points: all[n],
    ids: idsOf(actions.filter(({ from, to }) => [from, to].includes(place))),
    isBarred: barred.some(({ piece }) => players[0].pieces[piece] === place),
  }));
}

// Runs in the page: the move of the lifted piece that is in sight there, if any.
const liftedAt = ({ shadowRoot }, [x, y]) =>
  shadowRoot.elementFromPoint(x, y).closest('.mark:has(.lifted)')?.dataset.move;

// Runs in the page: what the last tap sent, and how many moves it asked about.
function takeOutcome({ shadowRoot }) {
  const asked = shadowRoot.querySelectorAll('.asked .choice').length;
  shadowRoot.querySelectorAll('.shield, .notices p').forEach((one) => one.remove());
  return { sent: window.sent.splice(0), asked };
}

// This file runs last and longest, so it must keep two cores busy.
describe('a tap', { concurrency: 2 }, () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);

  for (const [name, [yellow, red, die]] of Object.entries(CROWDS)) {
    it(`on the middle or the edge of a piece or a marker means that square: ${name}`, async () => {
      const request = manualParchis(player('yellow', ...yellow), player('red', ...red));
      const game = await create(server, request);
      const snapshot = await play(server, game, `roll-${die}`);
      assert.ok(snapshot.actions.length > 1);
      await visit({ game, ...PHONE, reducedMotion: 'reduce' }, async (page) => {
        await isAsked(page);
        await page.evaluate(catchActions);
        const table = page.locator('tapete-table');
        for (const { ids, isBarred, points } of await targetsAt(page, snapshot)) {
          const due = ids.length === 1 && !isBarred ? ids : [];
          for (const [n, point] of points.entries()) {
            const over = await table.evaluate(liftedAt, point);
            await page.touchscreen.tap(...point);
            await isAsked(page);
            const { sent, asked } = await table.evaluate(takeOutcome);
            const where = `at ${point}`;
            // At its rim, a neighbour may be as near, or may be lifted over it.
            if (!n) assert.deepEqual([sent, asked], [due, due.length ? 0 : ids.length], where);
            else if (sent.length) assert.ok([...due, over].includes(sent[0]), where);
            else assert.ok(asked || !due.length, where);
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
      await see(page, '.prompt', 'Which move?');
      assert.equal((await latest(server, game)).seq, 1);
    });
  });

  it('on a square with two meanings asks which, wherever on it it lands', async () => {
    const position = { players: [player('yellow', 'track-1'), player('red')], turn: 0 };
    const game = await create(server, { ruleset: 'ludo', options: { dice: 'manual' }, position });
    await play(server, game, 'roll-6');
    await visit({ game, ...PHONE }, async (page) => {
      await isAsked(page);
      const [x, y] = middleOf(await page.locator('[data-square="1"] .square').boundingBox());
      for (const off of [-8, -2, 0, 2, 8]) {
        await page.touchscreen.tap(x + off, y + off);
        assert.deepEqual(await texts(page, '.asked button'), ['A1 → 7', 'Bhome → 1', 'Cancel']);
        await tapOn(page, '.asked > :last-child');
        await see(page, '.prompt', 'Bring a piece out');
      }
      await tapOn(page, '.lifted');
      await assertUsable(page);
      await tapOn(page, '.asked .choice');
      await see(page, '.news', 'moves from 1 to 7');
    });
  });

  it('finds a piece that can move as large as a fingertip, and no button in its way', async () => {
    const request = manualParchis(player('yellow', 'track-12'), player('red'));
    const game = await create(server, request);
    await play(server, game, 'roll-4');
    await visit({ game, ...PHONE, reducedMotion: 'reduce' }, async (page) => {
      await isAsked(page);
      const piece = await page.locator('.lifted .halo').boundingBox();
      assert.ok(piece.width >= 36, `${piece.width} px`);
      assert.equal((await page.locator('.tray').boundingBox()).height, 0);
      const [x, y] = middleOf(piece);
      await page.touchscreen.tap(x, y + 22);
      await see(page, '.news', 'moves from 12 to 16');
    });
  });

  const TWICE = {
    'a real die': [manualParchis(), 'I rolled a 3'],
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
