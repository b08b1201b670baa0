// A table that feels like a game: its people, its gestures, its moments and its end.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LONG_SNAKE } from '../support/dominoes.js';
import { cpu, create, HUMAN, latest, play, player } from '../support/games.js';
import { suiteServer, until } from '../support/server.js';
import {
  assertUsable,
  attributes,
  button,
  confirm,
  go,
  isAsked,
  middleOf,
  PHONE,
  see,
  suiteBrowser,
  tapOn,
  texts,
} from './browser.js';

const FOUR = [HUMAN, cpu(), cpu(), cpu()];
const GOALS = ['goal', 'goal', 'goal'];

const race = (options, seats, ...players) => ({
  ruleset: 'parchis',
  seed: 'feel',
  options: { dice: 'manual', ...options },
  seats,
  position: { players, turn: 0 },
});
const duel = (yellow, red) =>
  race({}, [HUMAN, HUMAN], player('yellow', ...yellow), player('red', ...red));
const dominoes = (preset, seats, position) =>
  ({ ruleset: 'dominoes', seed: 'feel', preset, seats, position: { turn: 0, ...position } });

const spotOf = async (page, selector) =>
  middleOf(await page.locator(selector).first().boundingBox());

// Runs in the page: every property that is animated from now on, and each cry.
function recordMotion({ shadowRoot }) {
  const seen = (window.seen = { properties: new Set(), cries: new Set() });
  new MutationObserver(() => {
    for (const { effect } of shadowRoot.getAnimations())
      effect.getKeyframes().flatMap(Object.keys).forEach((name) => seen.properties.add(name));
    shadowRoot.querySelectorAll('.cry').forEach(({ textContent }) => seen.cries.add(textContent));
  }).observe(shadowRoot, { subtree: true, childList: true });
}

async function motionOf(page) {
  const [properties, cries] = await page.evaluate(() =>
    Object.values(window.seen).map((all) => [...all].sort()));
  const timing = ['composite', 'computedOffset', 'easing', 'offset'];
  return { properties: properties.filter((name) => !timing.includes(name)), cries };
}

describe('the people at a table', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);

  it('have their homes, with mine nearest and the clock in it', async () => {
    const seats = [cpu(), { ...HUMAN, name: 'North' }, cpu(), cpu()];
    const request = { ruleset: 'parchis', preset: 'pairs', seats, turn_seconds: 600 };
    await visit({ game: await create(server, request), ...PHONE }, async (page) => {
      await button(page, 'Roll the die').waitFor();
      assert.deepEqual(await texts(page, '.who bdi'), ['Yellow', 'North', 'Red', 'Green']);
      assert.deepEqual(await texts(page, '.role'), ['with Red', 'you', 'with Yellow', 'partner']);
      await see(page, '.plate.on-turn:has([role=timer])', 'North');
      const [middle, own, die] = await Promise.all(
        ['.board', '.plate.on-turn', '.roll'].map((part) => spotOf(page, part)),
      );
      assert.ok(own[0] > middle[0] && own[1] > middle[1]);
      assert.ok(Math.hypot(own[0] - die[0], own[1] - die[1]) < 2);
      await assertUsable(page);
    });
  });

  it('sit right, opposite and left at dominoes, and no tile covers a name', async () => {
    const hands = [[[6, 5], [1, 1]], [[1, 0]], [[2, 0]], [[2, 1]]];
    const game = await create(server, dominoes('spanish', FOUR, { hands, snake: [[6, 6]] }));
    await visit({ game, ...PHONE }, async (page) => {
      await isAsked(page);
      const [x, y] = await spotOf(page, '.cloth');
      const ways = await Promise.all([0, 1, 2, 3].map(async (seat) => {
        const spot = await spotOf(page, `[data-seat="${seat}"]`);
        return [spot[0] - x, spot[1] - y].map((gap) => (Math.abs(gap) < 60 ? 0 : Math.sign(gap)));
      }));
      assert.deepEqual(ways, [[0, 1], [1, 0], [0, -1], [-1, 0]]);
      const tile = await page.locator('.playable').boundingBox();
      assert.ok(tile.y + tile.height < (await page.locator('.near .plate').boundingBox()).y);
    });
  });

  it('who share a screen go by their names, and say who resigns', async () => {
    const seats = [{ ...HUMAN, name: 'North' }, { ...HUMAN, name: 'South' }, cpu()];
    const game = await create(server, { ruleset: 'parchis', seed: 'feel', seats });
    await visit({ game }, async (page) => {
      await isAsked(page);
      assert.deepEqual(await texts(page, '.role'), ['plays here', 'plays here', '']);
      await button(page, 'Resign').click();
      await see(page, 'dialog', /^Who resigns\?North resignsSouth resignsKeep playing$/);
      await confirm(page, 'South resigns');
      await see(page, '.news', 'South resigns; a CPU plays on.');
      assert.deepEqual((await latest(server, game)).resigned, [1]);
    });
  });

  it('are warned before they cost a partner a piece, or the game', async () => {
    const yellow = player('yellow', 'track-10', 'track-30');
    const others = [player('blue'), player('red', 'track-13'), player('green')];
    const game = await create(server, race({ pairs: true }, FOUR, yellow, ...others));
    await play(server, game, 'roll-3');
    await visit({ game, ...PHONE }, async (page) => {
      await isAsked(page);
      await tapOn(page, '.lifted');
      await see(page, '.prompt', 'That captures your partner’s piece. Make this move?');
      assert.equal((await latest(server, game)).seq, 1);
      await page.keyboard.press('Escape');
      await button(page, '10 → 13, capturing your partner').press('Enter');
      await see(page, '.asked :focus', 'Cancel');
      await button(page, '10 → 13, capturing your partner').tap();
      await see(page, '.news', 'You capture Red’s piece.');
      await button(page, 'Resign').tap();
      await see(page, 'dialog', 'Your partner, Red, loses too.');
    });
  });
});

describe('a tile', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);
  const hands = [[[6, 5], [6, 1], [0, 0]], [[5, 5], [6, 2]]];
  const start = () =>
    create(server, dominoes('open', [HUMAN, HUMAN], { hands, snake: [[6, 3], [3, 5]] }));

  // Chromium is sent real touches, which it could take for a scroll.
  const DRAGS = {
    async mouse(page, from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
    },
    async finger(page, from, to) {
      const session = await page.context().newCDPSession(page);
      const touch = (type, ...points) => session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
      await touch('touchStart', from);
      for (const share of [0.3, 0.7, 1])
        await touch('touchMove', from.map((start, n) => start + share * (to[n] - start)));
      await touch('touchEnd');
    },
  };

  for (const [how, drag] of Object.entries(DRAGS)) {
    it(`is dragged by ${how} to an end that it fits, and is then the marked one`, async () => {
      const game = await start();
      await visit({ game, ...how === 'finger' && PHONE }, async (page) => {
        await isAsked(page);
        const [tail, away] = [await spotOf(page, '.target + .target'), await spotOf(page, '.foot')];
        const tile = (name) => spotOf(page, `[aria-label="${name}"]`);
        await drag(page, await tile('6-1'), away);
        await drag(page, await tile('6-1'), tail);
        await see(page, '.prompt', '6-1 does not fit that end.');
        assert.equal((await latest(server, game)).seq, 0);
        const [x, y] = await tile('6-5');
        await drag(page, [x, y], [x + 10, y - 10]);
        await see(page, '.prompt', 'Which end');
        await drag(page, await tile('6-5'), tail);
        await see(page, '.headline', 'Player 2 to play');
        assert.equal((await latest(server, game)).last.action, '6-5-tail');
        assert.deepEqual(await attributes(page, '.last', 'data-tile'), ['6-5']);
      });
    });
  }

  const stock = [[2, 0], [2, 2], [3, 0], [3, 2], [3, 3], [4, 0], [4, 2], [5, 4]];
  const drawing = (turn) => create(server, dominoes(
    'draw',
    [HUMAN, cpu()],
    { hands: [[[0, 0]], [[5, 5], [4, 4]]], snake: [[6, 6]], stock, turn },
  ));

  it('is drawn by a tap on the stock', async () => {
    await visit({ game: await drawing(0), ...PHONE }, async (page) => {
      await isAsked(page);
      await tapOn(page, '.stock');
      await see(page, '.stock', 'Stock: 7');
      await see(page, '.near .holding', '2 tiles');
    });
  });

  it('that is drawn on a shared screen is not named', async () => {
    const position = { hands: [[[0, 0]], [[5, 5], [4, 4]]], snake: [[6, 6]], stock };
    const game = await create(server, dominoes('draw', [HUMAN, HUMAN], position));
    await play(server, game, 'draw', 'draw');
    await visit({ game }, async (page) => {
      await see(page, '.log', /^Player 1 draws 2 tiles.Play starts/);
      assert.equal(await page.textContent('.news'), 'Player 1 draws 1 tile.');
      await go(page, `#/games/${game.id}/2`);
      await see(page, '.moves', 'Player 1 draws 1 tile.');
      assert.doesNotMatch(await page.textContent('.moves'), /\d-\d/);
    });
  });

  it('that is let go in the hand is not played, however near an end is', async () => {
    const game = await create(server, dominoes('cuban', FOUR, LONG_SNAKE));
    await visit({ game, ...PHONE }, async (page) => {
      await isAsked(page);
      const [[x], [, y]] = [await spotOf(page, '.target'), await spotOf(page, '.playable')];
      await DRAGS.finger(page, await spotOf(page, '.playable'), [x, y - 30]);
      await button(page, 'Look closer').tap();
      await see(page, '.cloth.close .target:not(.live)');
      assert.equal((await latest(server, game)).seq, 0);
    });
  });

  it('that a rival draws is counted with the others', async () => {
    await visit({ game: await drawing(1) }, async (page) => {
      await see(page, '.news', 'position. Player 2 draws 8 tiles. Player 2 passes.');
      await see(page, '.log', 'Player 2 draws 8 tiles.');
    });
  });
});

describe('a moment', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);
  const watch = async (page) => {
    await isAsked(page);
    await page.locator('tapete-table').evaluate(recordMotion);
  };

  for (const [reducedMotion, properties] of [
    ['no-preference', ['opacity', 'scale', 'transform']],
    ['reduce', ['opacity']],
  ]) {
    it(`is marked by ${properties}, up to the win (motion: ${reducedMotion})`, async () => {
      const game = await create(server, duel(['track-48', ...GOALS], ['track-52']));
      await visit({ game, pace: 'fast', reducedMotion }, async (page) => {
        await watch(page);
        for (const name of ['I rolled a 4', '48 → 52, capturing', '52 → stair 4'])
          await button(page, name).press('Enter');
        for (const name of ['I rolled a 1', 'I rolled a 4', 'stair 4 → goal']) {
          await see(page, '.headline', name.endsWith('1') ? 'Red to play' : 'Yellow to play');
          await button(page, name).press('Enter');
        }
        await see(page, '.finale .verdict', 'Yellow wins');
        assert.deepEqual(await motionOf(page), { properties, cries: ['Captured!', 'Goal!'] });
        assert.deepEqual(await texts(page, '.finale li'), ['1stYellow', '2ndRed']);
        await button(page.locator('.finale'), 'Close').click();
        assert.equal(await page.locator('.finale').count(), 0);
      });
    });
  }

  it('holds up no move, and is not told before it is seen', async () => {
    const game = await create(server, duel(['track-10'], ['track-13']));
    await play(server, game, 'roll-3');
    await visit({ game, ...PHONE, pace: 'slow' }, async (page) => {
      await watch(page);
      await page.clock.pauseAt(Date.now() + 1000);
      await tapOn(page, '.lifted');
      await until('the piece walks', async () =>
        (await motionOf(page)).properties.includes('transform'));
      assert.equal(await page.textContent('.news'), 'Yellow rolls a 3.');
      const session = await page.context().newCDPSession(page);
      await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
      await page.clock.resume();
      await see(page, '.prompt', 'A capture earns 20');
      await tapOn(page, '.lifted');
      await see(page, '.news', 'moves from 13 to 33');
      assert.deepEqual(await texts(page, '.cry'), ['Captured!']);
    });
  });

  it('of a capicúa says what it adds, and a tie says that nobody wins', async () => {
    const hands = [[[5, 3]], [[1, 0], [6, 6]], [[2, 0]], [[2, 1], [4, 0]]];
    const snake = [[5, 6], [6, 3]];
    const game = await create(server, dominoes('dominican', FOUR, { hands, snake }));
    await visit({ game, pace: 'fast' }, async (page) => {
      await watch(page);
      for (const name of ['5-3', '5-3 at end A']) await button(page, name).press('Enter');
      await see(page, '.tally', 'With 25 for the capicúa, that is 22 + 25 = 47.');
      await see(page, '.news', 'You score 47 points');
      assert.deepEqual((await motionOf(page)).cries, ['Domino! Capicúa\u00a0+25']);
    });
    const level = { hands: [[[2, 1]], [[3, 0]]], snake: [[6, 6]], passes: 1 };
    const tied = await create(server, dominoes('block', [HUMAN, HUMAN], level));
    await play(server, tied, 'pass');
    await visit({ game: tied }, (page) =>
      see(page, '.tally', /A tie: nobody scores.*the fewest pips are shared.$/));
  });
});

describe('the news', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);

  it('has all since my last choice, in order, when forced moves are played', async () => {
    const players = [player('yellow', 'track-10', 'track-20'), player('red', 'track-40')];
    const seats = [{ ...HUMAN, auto: true }, cpu()];
    const game = await create(server, race({ dice: 'server' }, seats, ...players));
    await visit({ game, ...PHONE }, async (page) => {
      await isAsked(page);
      await tapOn(page, '.lifted');
      await see(page, '.news', /^You move .*Red rolls.*You roll/);
      await isAsked(page);
      const { states } = await server.read(`/games/${game.id}/states?lang=en`, game);
      const since = states.slice(states.findLastIndex(({ last }) => last?.by === 'player'));
      assert.ok(since.length > 3);
      assert.equal(await page.textContent('.news'), since.map(({ last }) => last.text).join(' '));
    });
  });

  it('explains a 7 that is lost', async () => {
    const game = await create(server, duel(['stair-3', ...GOALS], []));
    await play(server, game, 'roll-6');
    await visit({ game }, (page) =>
      see(page, '.news', 'With no piece at home, a 6 counts 7. No piece can move 7.'));
  });

  it('does not begin a fork again, and a private game’s link comes with a warning', async () => {
    const game = await create(server, { ...duel(['track-10'], []), private: true });
    await play(server, game, 'roll-3');
    await visit({ game, permissions: ['clipboard-write'] }, async (page) => {
      await go(page, `#/games/${game.id}/1`);
      await button(page, 'Copy link').click();
      await see(page, '.notices', 'Link copied. The game is private');
      await button(page, 'Play from here').click();
      await see(page, '.news', 'Play starts from this position.');
    });
  });
});
