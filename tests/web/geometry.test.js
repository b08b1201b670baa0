// Where things are drawn. These modules need no browser.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, it } from 'node:test';
import { layOutCross } from '../../src/web/fives/cross.js';
import { ludoDesign } from '../../src/web/ludo/board.js';
import { parchisDesign } from '../../src/web/parchis/board.js';
import { COUNTER_RADIUS } from '../../src/web/table/badge.js';
import { frame, layOut, WIDTH_LEAST } from '../../src/web/tiles/snake.js';
import { range, seededNumbers } from '../support/games.js';
import { suiteServer } from '../support/server.js';

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

// What the layout itself promises is tested with the API.
describe('the boards', () => {
  const server = suiteServer();
  const boardOf = async (name) => (await server.read(`/rulesets/${name}`)).board;

  for (const [name, designOf] of [['parchis', parchisDesign], ['ludo', ludoDesign]]) {
    it(`put the pieces of ${name} wherever its layout says`, async () => {
      const board = await boardOf(name);
      const turn = ([x, y]) => [1 - x, 1 - y];
      const layout = board.layout.map((plot) =>
        ({ ...plot, x: 1 - plot.x, y: 1 - plot.y, slots: plot.slots.map(turn) }));
      const [upright, turned] = [designOf(board), designOf({ ...board, layout })];
      board.colors.forEach(({ route }, arm) => {
        for (const place of ['home', ...route]) {
          const { x, y } = upright.pointOf(arm, place);
          assert.ok(distance(turned.pointOf(arm, place), { x: -x, y: -y }) < 0.001, place);
        }
      });
    });
  }

  it('turn until any color has the first one’s corner, which is near', async () => {
    for (const [name, designOf] of [['parchis', parchisDesign], ['ludo', ludoDesign]]) {
      const board = await boardOf(name);
      const upright = designOf(board);
      assert.ok(upright.homeOf(0).y > 0);
      board.colors.forEach(({ color, route }, arm) => route.forEach((place, n) => {
        const due = upright.pointOf(0, board.colors[0].route[n]);
        assert.ok(distance(designOf(board, color).pointOf(arm, place), due) < 0.1, place);
      }));
    }
  });

  it('have a slot for a piece that enters on a full parchís exit, to capture', async () => {
    const { pointOf } = parchisDesign(await boardOf('parchis'));
    assert.deepEqual(pointOf(0, 'track-5', 2, 3), pointOf(0, 'track-5', 1));
  });

  it('have room on a Ludo square for four colors and a marker, none over another', async () => {
    const { pointOf, room } = ludoDesign(await boardOf('ludo'));
    const middle = pointOf(0, 'track-1');
    const side = distance(middle, pointOf(0, 'track-2'));
    assert.equal(room, 5);
    for (const crowd of range(room, 1)) {
      const slots = range(crowd).map((nth) => pointOf(0, 'track-1', nth, crowd));
      for (const [n, a] of slots.entries()) {
        const radius = COUNTER_RADIUS * a.size;
        const reach = Math.max(Math.abs(a.x - middle.x), Math.abs(a.y - middle.y)) + radius;
        assert.ok(reach <= side / 2 + 2.5, `${n} of ${crowd} leaves its square`);
        assert.ok(slots.slice(0, n).every((b) => distance(a, b) >= 2 * radius), `${crowd} overlap`);
      }
    }
  });
});

// All 28 tiles in a line: random walks, until one uses them all.
function fullSnake(seed) {
  let draws = 0;
  const below = (n) => createHash('sha256').update(`${seed}:${draws++}`).digest()[0] % n;
  for (;;) {
    const left = range(7).flatMap((high) => range(high + 1).map((low) => [high, low]));
    const snake = [];
    for (let end = below(7), fits; (fits = left.filter((tile) => tile.includes(end))).length;) {
      const [[a, b]] = left.splice(left.indexOf(fits[below(fits.length)]), 1);
      snake.push([end, a + b - end]);
      end = a + b - end;
    }
    if (!left.length) return snake;
  }
}

// The centres of a tile's two unit squares, its first half first.
function halves({ x, y, angle }) {
  const [dx, dy] = [Math.cos, Math.sin].map((f) => Math.round(f(angle * Math.PI / 180)) / 2);
  return [{ x: x - dx, y: y - dy }, { x: x + dx, y: y + dy }];
}

const gap = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) - 1;

function assertApartAndInside(spots) {
  const [left, top, across, down] = frame(spots, 0);
  const squares = spots.flatMap(halves);
  squares.forEach((square, n) => {
    assert.ok(squares.slice(0, n).every((other) => gap(square, other) >= 0), 'tiles overlap');
    assert.ok(square.x - 0.5 >= left && square.x + 0.5 <= left + across, 'over the side');
    assert.ok(square.y - 0.5 >= top && square.y + 0.5 <= top + down, 'over the top or bottom');
  });
}

// A double may be met by either half, or across its middle.
function assertJoined(snake, spots) {
  const contacts = (n, half) =>
    snake[n][0] === snake[n][1] ? [spots[n], ...halves(spots[n])] : [halves(spots[n])[half]];
  for (const n of range(snake.length - 1)) {
    const touch = contacts(n, 1).some((a) => contacts(n + 1, 0).some((b) => distance(a, b) === 1));
    assert.ok(touch, `${snake[n]} does not touch ${snake[n + 1]}`);
  }
}

describe('the snake', () => {
  const snakes = range(100).map(fullSnake);

  for (const width of [0, 1, 4, 11].map((more) => WIDTH_LEAST + more)) {
    it(`lies in ${width} tiles’ width with equal halves touching, whichever it grew from`, () => {
      for (const snake of snakes) {
        for (const first of snake.keys()) {
          const { spots, ends: { head, tail } } = layOut(snake, first, width);
          assertApartAndInside([head, ...spots, tail]);
          assertJoined(snake, spots);
        }
      }
    });

    it(`leaves tiles where they were put in ${width} tiles’ width`, () => {
      for (const snake of snakes) {
        const { spots } = layOut(snake, 12, width);
        assert.deepEqual(layOut(snake.slice(4, 20), 8, width).spots, spots.slice(4, 20));
      }
    });
  }

  it('lays a double crosswise', () => {
    const { spots } = layOut([[1, 1], [1, 2], [2, 2], [2, 3]], 1, WIDTH_LEAST);
    assert.deepEqual(spots.map(({ angle }) => angle), [90, 0, 90, 0]);
  });
});

// Tiles at random ends, for as long as any fits. Some crosses grow mostly at one end.
function fullCross(seed) {
  const below = seededNumbers(seed), spinner = below(7), favourite = below(8);
  const left = range(7).flatMap((high) => range(high + 1).map((low) => [high, low]))
    .filter(([a, b]) => a !== spinner || b !== spinner);
  const lines = range(4).map(() => []);
  for (let n = 0; n < 200; n++) {
    const line = lines[n < 2 ? n : favourite < 4 && below(4) ? favourite : below(4)];
    const end = line.at(-1)?.[1] ?? spinner, fits = left.filter((tile) => tile.includes(end));
    if (!fits.length) continue;
    const [[a, b]] = left.splice(left.indexOf(fits[below(fits.length)]), 1);
    line.push([end, a + b - end]);
  }
  const [head, tail, up, down] = lines;
  const snake = [...head.map((tile) => tile.toReversed()).reverse(), [spinner, spinner], ...tail];
  return { snake, spinner, arms: { up, down }, ends: { up: spinner }, centre: head.length };
}

describe('the cross', () => {
  const crosses = range(300).map(fullCross);

  for (const width of [0, 1, 4, 11].map((more) => WIDTH_LEAST + more)) {
    it(`lies in ${width} tiles’ width with no overlap, and equal halves touching`, () => {
      for (const [n, cross] of crosses.entries()) {
        const { snake, arms: { up, down }, centre } = cross;
        const { tiles, spots, ends } = layOutCross(cross, 0, width, n % 2 ? 3 : 5);
        const spotsOf = (line) => line.map((tile) => spots[tiles.indexOf(tile)]);
        assertApartAndInside([...spots, ...Object.values(ends)]);
        for (const line of [snake, [snake[centre], ...up], [snake[centre], ...down]])
          assertJoined(line, spotsOf(line));
      }
    });
  }
});
