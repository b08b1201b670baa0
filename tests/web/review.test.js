// What the replay says of the play: the summary, the graph, and the costly moves.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cpu, create, history, HUMAN, latest, playOn, range, resign } from '../support/games.js';
import { suiteServer, until } from '../support/server.js';
import {
  assertUsable,
  attributes,
  button,
  gameAt,
  PHONE,
  reviewed,
  see,
  suiteBrowser,
  texts,
} from './browser.js';

const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };
const OPEN_HANDS = { ruleset: 'dominoes', seed: 'replay', options: { rounds: 2 } };
const PARCHIS = { ruleset: 'parchis', seed: 'review' };
const cpus = (count) => range(count).map(() => cpu());

const seeBefore = (page, { seq }) => see(page, 'output', RegExp(`^Before move ${seq}$`));
const seqsIn = (labels) => labels.map((label) => Number(/\d+/.exec(label)));
const dotsOf = async (page) => seqsIn(await attributes(page, '.plot button', 'aria-label'));

async function assertInView(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  assert.ok(y > -1 && y + height < page.viewportSize().height + 1, `${selector} is at ${y}`);
}

describe('the review', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);

  // Its `mistakes` are the worst first.
  async function reviewOf(game) {
    const review = await server.read(`/games/${game.id}/review`);
    const mistakes = review.states.filter(({ loss }) => loss > 0).sort((a, b) => b.loss - a.loss);
    return { game, review, mistakes, at: `#/games/${game.id}/0` };
  }

  async function finished(request) {
    const game = await create(server, { seats: cpus(2), ...request });
    await playOn(server, game);
    return reviewOf(game);
  }

  it('opens with each seat’s choices and worst moves, from one request', async () => {
    const { review, mistakes, at } = await finished(OPEN_HANDS);
    await visit(PHONE, async (page) => {
      const asked = [];
      page.on('request', (request) => asked.push(request.url().split('/').at(-1)));
      await page.goto(`${server.url}/${at}`);
      await reviewed(page);
      assert.deepEqual(asked.filter((last) => /^(review|analysis)$/.test(last)), ['review']);
      await assertInView(page, '.summary');
      await assertUsable(page);
      for (const [seat, { decisions, worst }] of review.seats.entries()) {
        const item = page.locator('.summary li').nth(seat);
        const own = mistakes.filter((mistake) => mistake.seat === seat);
        const play = `${decisions - own.length} of ${decisions} choices best`;
        assert.deepEqual(await texts(item, '.play'), [play]);
        const largest = own.slice(0, 3).map((mistake) => `−${mistake.loss}`);
        assert.deepEqual(await texts(item, 'button'), largest);
        await item.getByRole('button').first().tap();
        await seeBefore(page, { seq: worst });
        await assertInView(page, '.table');
      }
      await button(page, 'More').tap();
      await assertInView(page, '.moves');
    });
  });

  it('says that it is on its way, and lets the replay be used meanwhile', async () => {
    const { mistakes: [worst], at } = await finished(OPEN_HANDS);
    await visit({}, async (page) => {
      const request = new Promise((hold) => page.route('**/review', hold));
      await page.goto(`${server.url}/${at}`);
      await see(page, '.summary [role=status]', 'The expert is going over the game…');
      await page.getByRole('slider').fill(`${worst.seq - 1}`);
      await see(page, 'output', `Move ${worst.seq - 1} of`);
      await assertUsable(page);
      await (await request).continue();
      await see(page, '.prompt', `gives away ${worst.loss} points`);
    });
  });

  it('says why there is none, if the server refuses it', async () => {
    const { at } = await finished(OPEN_HANDS);
    await visit({ expected: /status of 403/ }, async (page) => {
      const json = { code: 'game-in-progress' };
      const refusal = { status: 403, contentType: 'application/problem+json', json };
      await page.route('**/review', (route) => route.fulfill(refusal));
      await page.goto(`${server.url}/${at}`);
      await see(page, '.summary [role=status]', 'That must wait until the game is over.');
      await see(page, '.plot', 'There is no analysis.');
    });
  });

  it('marks the worst move, and sizes the others, on a graph with a scale', async () => {
    const { mistakes, at } = await finished(OPEN_HANDS);
    await visit({ at }, async (page) => {
      await reviewed(page);
      const [zero, half, top] = (await texts(page, '.plot .scale')).map(Number);
      assert.deepEqual([zero, top], [0, 2 * half]);
      assert.equal(await page.locator('.plot polyline').count(), 2);
      const radii = (await attributes(page, '.plot circle', 'r')).map(Number);
      assert.ok(new Set(radii).size > 2);
      assert.deepEqual(radii, radii.toSorted((a, b) => b - a));
      const [{ seat, loss }] = mistakes;
      await see(page, '.legend', `Worst move: Player ${seat + 1}, −${loss}`);
      const { x, y, width, height } = await page.locator('.plot .worst').boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
      await seeBefore(page, mistakes[0]);
      await see(page, '.moves [aria-current]', 'Worst move.');
    });
  });

  it('lists the moves that gave away 10 points, and goes from one to the next', async () => {
    const { review, at } = await finished(OPEN_HANDS);
    const costly = review.states.filter(({ loss }) => loss >= 10);
    assert.ok(costly.length > 1);
    await visit({ at }, async (page) => {
      await reviewed(page);
      const marked = await texts(page, '.moves .costly small');
      assert.deepEqual(marked, costly.map(({ seq }) => `${seq}`));
      for (const move of [...costly, costly[0]]) {
        await button(page, 'Next costly move').click();
        await seeBefore(page, move);
        assert.equal(await page.getAttribute('.best', 'aria-label'), move.best.slice(0, 3));
      }
      await assertUsable(page);
    });
  });

  it('leads from a costly row to the position before it, to play it again', async () => {
    const { game, mistakes: [, { seq, loss, best }], at } = await finished(OPEN_HANDS);
    const { last } = (await history(server, game))[seq];
    await visit({ at }, async (page) => {
      await reviewed(page);
      const row = page.locator('.moves button').nth(seq);
      await row.click();
      const [better] = new RegExp(`Better: ${best.slice(0, 3)}.*`).exec(await row.textContent());
      const [prompt] = await texts(page, '.prompt');
      assert.match(prompt, RegExp(`${last.action.slice(0, 3)}.* gives away ${loss} points`));
      assert.ok(prompt.endsWith(better), prompt);
      assert.equal(await row.getAttribute('aria-current'), 'step');
      assert.equal(await page.getAttribute('.best', 'aria-label'), best.slice(0, 3));
      await button(page, 'Play from here').click();
      await see(page, '.banner', 'Your turn');
      const { parent } = await server.read(`/games/${(await gameAt(page)).id}`);
      assert.deepEqual(parent, { game: game.id, seq: seq - 1 });
    });
  });

  it('gives no chances and no blame to a seat that resigned', async () => {
    const game = await create(server, { ...PARCHIS, seats: [HUMAN, ...cpus(3)] });
    const { seq } = await playOn(server, game, 8);
    await resign(server, game, { seat: 0 });
    await until('it is over', async () => (await latest(server, game)).status === 'finished');
    const states = await history(server, game);
    const { at } = await reviewOf(game);
    await visit({ game, at }, async (page) => {
      await reviewed(page);
      await see(page, '.summary li:first-child', /you, resigned.*No choices to judge/);
      await see(page, '.verdict', 'You lost by resignation.');
      const blamed = seqsIn(await texts(page, '.moves .costly small')).concat(await dotsOf(page));
      assert.ok(blamed.length > 0);
      assert.deepEqual(blamed.filter((move) => states[move].last.seat === 0), []);
      await page.getByRole('slider').fill(`${seq + 1}`);
      const [resignedAt] = await attributes(page, '.cursor', 'x1');
      const [own, other] = (await attributes(page, '.plot polyline', 'points'))
        .map((points) => parseFloat(points.split(' ').at(-1)));
      assert.ok(own <= resignedAt && other > resignedAt, `${own}, ${other} and ${resignedAt}`);
    });
  });

  for (const [name, device] of Object.entries({ small: PHONE, tall: TALL_PHONE })) {
    it(`has dots that a finger can hit, with the board in view, on a ${name} phone`, async () => {
      const { at } = await finished(PARCHIS);
      await visit({ at, ...device }, async (page) => {
        await reviewed(page);
        assert.deepEqual(await texts(page, '.plot .scale'), ['0%', '50%', '100%']);
        const seqs = await dotsOf(page);
        assert.ok(seqs.length > 1);
        for (const [n, seq] of seqs.entries()) {
          for (const corner of [1, 43]) {
            await button(page, 'First').tap();
            await page.locator('.plot button').nth(n).tap({ position: { x: corner, y: corner } });
            await seeBefore(page, { seq });
          }
          for (const part of ['.board', '.banner', '.plot']) await assertInView(page, part);
        }
        await page.locator('.moves .costly').first().tap();
        await assertInView(page, '.board');
        await assertUsable(page);
      });
    });
  }

  it('names both players of each pair in the legend', async () => {
    const seats = ['North', 'East', 'South', 'West'].map((name) => ({ ...HUMAN, name }));
    const options = { variant: 'partners', rounds: 1 };
    const { at } = await finished({ ...OPEN_HANDS, options, seats });
    await visit({ at, locale: 'es' }, async (page) => {
      await reviewed(page);
      const names = await texts(page, '.legend span:has(polyline)');
      assert.deepEqual(names, ['North y South', 'East y West']);
      assert.deepEqual(await texts(page, '.summary h3 bdi'), names);
    });
  });
});
