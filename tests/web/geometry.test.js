// Where things are drawn. These modules need no browser.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, it } from 'node:test';
import { frame, layOut, WIDTHS } from '../../src/web/dominoes/snake.js';
import { ludoDesign } from '../../src/web/ludo/board.js';
import { parchisDesign } from '../../src/web/parchis/board.js';
import { COUNTER_RADIUS } from '../../src/web/table/badge.js';
import { range } from '../support/games.js';
import { suiteServer } from '../support/server.js';

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

const { pointOf } = parchisDesign;

// Half way between a square's two slots.
function middleOf(arm, place) {
  const [a, b] = [0, 1].map((nth) => pointOf(arm, place, nth));
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

describe('the parchís board', () => {
  const server = suiteServer();
  const track = range(68, 1).map((n) => middleOf(0, `track-${n}`));

  it('has 68 squares, each next to the last, that go once round anticlockwise', () => {
    let angle = 0;
    track.forEach((from, n) => {
      const to = track[(n + 1) % 68];
      // Squares are 32 by 64, and only the three across the tip of an arm meet end to end.
      assert.ok(distance(from, to) <= ([0, 16].includes((n + 1) % 17) ? 64 : 36), `${n + 1}`);
      const turn = Math.atan2(from.y * to.x - from.x * to.y, from.x * to.x + from.y * to.y);
      assert.ok(turn > 0, `square ${n + 1} leads clockwise`);
      assert.ok(track.every((other) => other === from || distance(from, other) >= 32));
      angle += turn;
    });
    assert.equal(Math.round(angle * 180 / Math.PI), 360);
  });

  it('leads each color from beside its home, up its own stair, to the centre', async () => {
    const { colors } = (await server.read('/rulesets/parchis')).board;
    const centre = { x: 0, y: 0 };
    colors.forEach(({ exit, last }, arm) => {
      const homes = range(4).map((other) =>
        Math.min(...range(4).map((n) => distance(pointOf(other, 'home', n), track[exit - 1]))));
      assert.equal(homes.indexOf(Math.min(...homes)), arm);
      const squares = [`track-${last}`, ...range(7, 1).map((n) => `stair-${n}`)];
      const climb = [...squares.map((place) => middleOf(arm, place)), pointOf(arm, 'goal')];
      climb.slice(1).forEach((point, n) => {
        assert.ok(distance(point, climb[n]) <= 32);
        assert.ok(distance(point, centre) < distance(climb[n], centre));
      });
    });
  });

  it('has room for every piece in every place, with none over another', () => {
    const slotsOf = (arm, place, room) => range(room).map((nth) => pointOf(arm, place, nth));
    const slots = [
      ...range(68, 1).flatMap((n) => slotsOf(0, `track-${n}`, 2)),
      ...range(4).flatMap((arm) => [
        ...range(7, 1).flatMap((n) => slotsOf(arm, `stair-${n}`, 2)),
        ...['home', 'goal'].flatMap((place) => slotsOf(arm, place, 4)),
      ]),
    ];
    for (const [n, a] of slots.entries()) {
      const covered = slots.slice(0, n)
        .filter((b) => distance(a, b) < COUNTER_RADIUS * (a.size + b.size));
      assert.deepEqual(covered, [], `${a.x}, ${a.y}`);
    }
  });
});

describe('the Ludo board', () => {
  const server = suiteServer();
  const { pointOf: slotOf, homeOf, room } = ludoDesign;
  const track = range(52, 1).map((n) => slotOf(0, `track-${n}`));
  const side = distance(track[0], track[1]);

  it('has 52 squares of a grid of 15 by 15, that go once round clockwise', () => {
    let angle = 0;
    track.forEach((from, n) => {
      const to = track[(n + 1) % 52];
      const isCorner = n % 13 === 4; // where the track steps diagonally from one arm to the next
      assert.equal(Math.round((distance(from, to) / side) ** 2), isCorner ? 2 : 1, `${n + 1}`);
      assert.ok([from.x, from.y].every((part) => part % side === 0 && Math.abs(part) <= 7 * side));
      angle += Math.atan2(from.x * to.y - from.y * to.x, from.x * to.x + from.y * to.y);
    });
    assert.equal(Math.round(angle * 180 / Math.PI), 360);
  });

  it('leads each color from beside its home, up its own stair, to the centre', async () => {
    const { colors } = (await server.read('/rulesets/ludo')).board;
    colors.forEach(({ exit, route }, arm) => {
      const homes = range(4).map((other) => distance(homeOf(other), track[exit - 1]));
      assert.equal(homes.indexOf(Math.min(...homes)), arm);
      const climb = route.slice(-7).map((place) => slotOf(arm, place));
      const heights = climb.map(({ x, y }) => Math.round(Math.hypot(x, y) / side));
      assert.deepEqual(heights, [7, 6, 5, 4, 3, 2, 1]);
      assert.ok(climb.slice(1).every((point, n) => distance(point, climb[n]) <= side));
    });
  });

  it('has room on a square for four colors and a marker, with none over another', () => {
    assert.equal(room, 5);
    for (const crowd of range(room, 1)) {
      const slots = range(crowd).map((nth) => slotOf(0, 'track-1', nth, crowd));
      for (const [n, a] of slots.entries()) {
        const radius = COUNTER_RADIUS * a.size;
        const reach = Math.max(Math.abs(a.x - track[0].x), Math.abs(a.y - track[0].y)) + radius;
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

function assertApartAndInside(spots, width) {
  const [left, top, across, down] = frame(spots, width).split(' ').map(Number);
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

  for (const [name, width] of Object.entries(WIDTHS)) {
    it(`fits a ${name} table with equal halves touching, whichever tile it grew from`, () => {
      for (const snake of snakes) {
        for (const first of snake.keys()) {
          const { spots, head, tail } = layOut(snake, first, width);
          assertApartAndInside([head, ...spots, tail], width);
          assertJoined(snake, spots);
        }
      }
    });

    it(`leaves tiles where they were put on a ${name} table`, () => {
      for (const snake of snakes) {
        const { spots } = layOut(snake, 12, width);
        assert.deepEqual(layOut(snake.slice(4, 20), 8, width).spots, spots.slice(4, 20));
      }
    });
  }

  it('lays a double crosswise', () => {
    const { spots } = layOut([[1, 1], [1, 2], [2, 2], [2, 3]], 1, WIDTHS.wide);
    assert.deepEqual(spots.map(({ angle }) => angle), [90, 0, 90, 0]);
  });
});
