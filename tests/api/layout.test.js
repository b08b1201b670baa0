// The boards as /rulesets lays them out.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { range } from '../support/games.js';
import { assertRefused, suiteServer } from '../support/server.js';

const ROUNDING = 0.0002;
const CENTRE = { x: 0.5, y: 0.5 };

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const pointAt = ([x, y]) => ({ x, y });
const withNext = (ring) => ring.map((one, n) => [one, ring[(n + 1) % ring.length]]);

// How far inside a convex outline a point is. It is negative outside.
function depthIn({ outline }, { x, y }) {
  const sides = withNext(outline.map(pointAt));
  const turn = Math.sign(sides.reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0));
  return Math.min(...sides.map(([a, b]) =>
    (turn * ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x))) / distance(a, b)));
}

const touch = (a, b) => a.outline.some((corner) => depthIn(b, pointAt(corner)) > -ROUNDING);

for (const [ruleset, degrees, room] of [['parchis', -360, 2], ['ludo', 360, 4]]) {
  describe(`the layout of ${ruleset}`, () => {
    const server = suiteServer();
    let board;
    before(async () => ({ board } = await server.read(`/rulesets/${ruleset}`)));
    const plotOf = (color, place) => board.layout.find((plot) =>
      plot.place === place && plot.color === (place.startsWith('track') ? null : color));

    it('has each place of each color once, in short numbers', () => {
      const plots = board.colors.flatMap(({ color, route }) =>
        ['home', ...route].map((place) => plotOf(color, place)));
      assert.deepEqual(new Set(plots), new Set(board.layout));
      assert.doesNotMatch(JSON.stringify(board.layout), /\d{5}/);
    });

    it('covers the board, with no place over another', () => {
      for (const n of range(61 * 61)) {
        const point = { x: (n % 61 + 0.31) / 61, y: (Math.floor(n / 61) + 0.57) / 61 };
        const depths = board.layout.map((plot) => depthIn(plot, point));
        assert.ok(depths.some((depth) => depth > -ROUNDING), `a gap at ${n}`);
        assert.ok(depths.filter((depth) => depth > ROUNDING).length <= 1, `an overlap at ${n}`);
      }
    });

    it('goes once round, the way that the game is played', () => {
      const track = range(board.track, 1).map((n) => plotOf(null, `track-${n}`));
      const angles = withNext(track.map(({ x, y }) => ({ x: x - 0.5, y: y - 0.5 })))
        .map(([a, b]) => Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y));
      assert.equal(Math.round(angles.reduce((sum, one) => sum + one) * 180 / Math.PI), degrees);
    });

    it('leads each color from its home, place by touching place, to the centre', () => {
      for (const { color, route } of board.colors) {
        const way = ['home', ...route].map((place) => plotOf(color, place));
        way.slice(1).forEach((plot, n) => assert.ok(touch(plot, way[n]) || touch(way[n], plot)));
        const heights = way.slice(-board.stair - 2).map((plot) => distance(plot, CENTRE));
        assert.deepEqual(heights, [...heights].sort((a, b) => b - a));
      }
    });

    it('has slots in every place, with no piece over another', () => {
      const pieces = board.layout.flatMap((plot) => {
        const { place, slots, radius } = plot;
        assert.equal(slots.length, ['home', 'goal'].includes(place) ? 4 : room);
        for (const point of [plot, ...slots.map(pointAt)])
          assert.ok(depthIn(plot, point) > 0.9 * radius, `a piece sticks out of ${place}`);
        return slots.map(([x, y]) => ({ place, x, y, radius }));
      });
      for (const [n, a] of pieces.entries()) {
        const covered = pieces.slice(0, n).filter((b) => distance(a, b) < a.radius + b.radius);
        assert.deepEqual(covered, [], a.place);
      }
    });
  });
}

describe('the board of a preset', () => {
  const server = suiteServer();

  it('has no safe squares in classic Ludo, and is otherwise the usual one', async () => {
    for (const usual of (await server.read('/rulesets')).rulesets) {
      for (const { name } of usual.presets) {
        const isBare = usual.name === 'ludo' && name === 'classic';
        const due = isBare ? { ...usual, board: { ...usual.board, safe: [] } } : usual;
        assert.deepEqual(await server.read(`/rulesets/${usual.name}?preset=${name}`), due);
      }
    }
    const { board } = await server.read('/rulesets/ludo');
    assert.deepEqual(board.safe, [1, 9, 14, 22, 27, 35, 40, 48]);
  });

  it('is refused for a name that the ruleset lacks', async () => {
    const reply = await server.get('/rulesets/ludo?preset=pairs');
    const { detail } = assertRefused(reply, 'invalid-request');
    assert.equal(detail, '"preset" cannot be "pairs"; use "modern" or "classic".');
  });
});
