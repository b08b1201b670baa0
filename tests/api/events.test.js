import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LAST_TILE, create, manualParchis, play, player } from '../support/games.js';
import { suiteServer } from '../support/server.js';

const yellow = (...places) => manualParchis(player('yellow', ...places), player('red', 'track-14'));
const moved = (piece, from, to) => ({ type: 'moved', piece, from, to });
const rolled = (die) => ({ type: 'rolled', die });
const WON = { type: 'game-ended', winners: [0], by: 'rules' };

// What happens, the game, its actions, and the events of the last of them.
const CASES = [
  ['a lost count', yellow(), ['roll-3'], [
    rolled(3),
    { type: 'count-lost', count: 3, barred: [{ piece: 0, rule: 'at-home' }] },
  ]],
  ['an entry', yellow(), ['roll-5', 'move-0'], [moved(0, 'home', 'track-5')]],
  ['a capture', yellow('track-10'), ['roll-4', 'move-0'], [
    moved(0, 'track-10', 'track-14'),
    { type: 'captured', seat: 1, piece: 0, from: 'track-14' },
    { type: 'bonus', count: 20 },
  ]],
  ['a bridge', yellow('track-7', 'track-9'), ['roll-2', 'move-0'], [
    moved(0, 'track-7', 'track-9'),
    { type: 'bridged', place: 'track-9' },
  ]],
  ['a goal whose bonus is lost', yellow('stair-7'), ['roll-1', 'move-0'], [
    moved(0, 'stair-7', 'goal'),
    { type: 'bonus', count: 10 },
    { type: 'count-lost', count: 10, barred: [{ piece: 1, rule: 'at-home' }] },
  ]],
  ['a six', yellow('track-20'), ['roll-6', 'move-0'], [
    moved(0, 'track-20', 'track-26'),
    { type: 'rolls-again' },
  ]],
  ['a third six', yellow('track-20'), ['roll-6', 'move-0', 'roll-6', 'move-0', 'roll-6'], [
    rolled(6),
    { type: 'third-six' },
    { type: 'sent-home', piece: 0, from: 'track-32' },
  ]],
  ['a win at parchís', yellow('stair-7', 'goal', 'goal', 'goal'), ['roll-1', 'move-0'], [
    moved(0, 'stair-7', 'goal'),
    WON,
  ]],
  ['an opening tile', { ruleset: 'dominoes' }, ['6-6'], [
    { type: 'played', tile: [6, 6], end: null },
  ]],
  ['a domino', LAST_TILE, ['6-5-tail'], [
    { type: 'played', tile: [6, 5], end: 'tail' },
    { type: 'round-ended', winners: [0], points: 7, by: 'domino', pips: [0, 7], counted: 'all' },
    WON,
  ]],
  [
    'a tied block',
    { ...LAST_TILE, position: { ...LAST_TILE.position, hands: [[[3, 2]], [[4, 1]]] } },
    ['pass', 'pass'],
    [
      { type: 'passed' },
      {
        type: 'round-ended',
        winners: [],
        points: 0,
        by: 'block',
        pips: [5, 5],
        decided_by: 'side',
      },
      { ...WON, winners: [], why: 'tied' },
    ],
  ],
];

describe('events', () => {
  const server = suiteServer();

  for (const [name, request, ids, events] of CASES) {
    it(`tell ${name}`, async () => {
      const { last } = await play(server, await create(server, request), ...ids);
      assert.deepEqual(last.events, events);
    });
  }
});
