// What lets a client that knows no rules say why.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  act,
  cpu,
  create,
  HIDDEN_TABLES,
  history,
  HUMAN,
  LAST_TILE,
  latest,
  manualParchis,
  play,
  player,
  playOn,
} from '../support/games.js';
import { assertRefused, suiteServer } from '../support/server.js';

const RED_BRIDGE = ['track-12', 'track-12'];
const bar = (piece, rule, place) => ({ piece, rule, ...(place && { place }) });

// Yellow's pieces, red's, the die, and what bars yellow's from the count.
const MOVES = [
  [['track-9', 'track-20', 'track-20', 'track-30'], [], 2, []],
  [['goal', 'track-20'], [], 2, [bar(2, 'at-home')]],
  [['track-20', 'track-9', 'track-8', 'stair-6'], RED_BRIDGE, 4, [
    bar(1, 'bridge', 'track-12'),
    bar(2, 'full', 'track-12'),
    bar(3, 'overshoots'),
  ]],
  [['track-20', 'track-20'], [], 5, [bar(0, 'must-enter')]],
  [['track-20', 'track-30', 'track-30'], [], 6, [bar(0, 'must-open'), bar(3, 'at-home')]],
  [['track-5', 'track-5'], [], 5, [bar(2, 'full', 'track-5')]],
];
const LOST_COUNTS = [
  [[], [], 3, [bar(0, 'at-home')]],
  [['goal', 'stair-6', 'stair-6', 'goal'], [], 3, [bar(1, 'overshoots')]],
  [['track-10', 'track-6'], RED_BRIDGE, 6, [
    bar(0, 'bridge', 'track-12'),
    bar(1, 'full', 'track-12'),
    bar(2, 'at-home'),
  ]],
];

describe('reasons', () => {
  const server = suiteServer();

  async function roll(yellow, red, die) {
    const players = [player('yellow', ...yellow), player('red', ...red)];
    const game = await create(server, manualParchis(...players));
    assert.equal('barred' in game.snapshot, false);
    return { game, snapshot: await play(server, game, `roll-${die}`) };
  }

  it('a snapshot with a count lists the barred pieces, and a refusal agrees', async () => {
    for (const [yellow, red, die, barred] of MOVES) {
      const { game, snapshot } = await roll(yellow, red, die);
      assert.deepEqual(snapshot.barred, barred);
      assert.deepEqual((await latest(server, game)).barred, barred);
      for (const { piece, rule } of barred) {
        const refusal = await act(server, game, { id: `move-${piece}` });
        assert.equal(assertRefused(refusal, 'illegal-action').rule, rule);
      }
    }
  });

  it('a lost count lists them for the seat that lost it', async () => {
    for (const [yellow, red, die, barred] of LOST_COUNTS) {
      const { snapshot } = await roll(yellow, red, die);
      assert.deepEqual(snapshot.last.events[1], { type: 'count-lost', count: die, barred });
      assert.equal('barred' in snapshot, false);
    }
    const { game } = await roll([], ['stair-7'], 1);
    const { last } = await play(server, game, 'roll-2');
    assert.deepEqual(last.events[1].barred, [bar(0, 'overshoots'), bar(1, 'at-home')]);
  });

  it('a refusal at dominoes names its rule, and no other kind of refusal has one', async () => {
    const game = await create(server, LAST_TILE);
    const ruleOf = async (action) => (await act(server, game, action)).body.rule;
    assert.equal(await ruleOf({ id: 'pass' }), 'must-play');
    assert.equal(await ruleOf({ id: '4-3-head' }), 'not-in-hand');
    assert.equal(await ruleOf({ id: 'pass', seq: 5 }), undefined);
  });

  it('a round’s end tells everybody the pips of each hand', async () => {
    for (const { variant, seatCount } of HIDDEN_TABLES) {
      const seats = [HUMAN, ...Array(seatCount - 1).fill(cpu())];
      const request = { ruleset: 'dominoes', seed: 'pips', seats, options: { variant, rounds: 2 } };
      const game = await create(server, request);
      let ended;
      for (let seq = 1; !ended; seq++) {
        await playOn(server, game, seq);
        const states = await history(server, { id: game.id });
        ended = states.find(({ state }) => state.phase !== 'play');
      }
      const pips = ended.state.hands.map((hand) => hand.flat().reduce((a, b) => a + b, 0));
      assert.deepEqual(ended.last.events.at(-1).pips, pips);
    }
  });
});
