// Where each side is placed when a game ends, and who wins once somebody has resigned.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { assertVerified } from '../support/faults.js';
import { HUMAN, create, manualParchis, play, playOn, player, resign } from '../support/games.js';
import { bodyOf, suiteServer } from '../support/server.js';

const LAST_PIECE = player('yellow', 'goal', 'goal', 'goal', 'stair-7');
const resultOf = ({ winners, places }) => ({ winners, places });

describe('places', () => {
  const server = suiteServer();

  after(() => assertVerified(server));

  it('are in a final state alone, by the steps that a race has still to go', async () => {
    const game = await create(server, manualParchis(
      LAST_PIECE,
      player('blue', 'track-23'),
      player('red'),
      player('green', 'track-56', 'track-56'),
    ));
    assert.equal(game.snapshot.places, undefined);
    const final = await play(server, game, 'roll-1', 'move-3');
    assert.deepEqual(resultOf(final), { winners: [0], places: [1, 2, 4, 2] });
  });

  it('are shared by partners, and in a draw', async () => {
    const lastRound = async (variant, hands, scores) =>
      resultOf(await playOn(server, await create(server, {
        ruleset: 'dominoes',
        options: { variant, rounds: 1 },
        position: { hands, snake: [[6, 6]], turn: 0, scores },
      })));
    assert.deepEqual(
      await lastRound('partners', [[[6, 5]], [[1, 0]], [[2, 0]], [[3, 0]]], [0, 50, 0, 50]),
      { winners: [1, 3], places: [2, 1, 2, 1] },
    );
    assert.deepEqual(
      await lastRound('block', [[[6, 5]], [[1, 0]], [[2, 0]]], [0, 1, 3]),
      { winners: [], places: [1, 3, 1] },
    );
  });

  it('put those who resigned last', async () => {
    const game = await create(server, manualParchis(LAST_PIECE, player('blue'), player('red')));
    bodyOf(await resign(server, game, { seat: 2 }), 200);
    const final = bodyOf(await resign(server, game, { seat: 0 }), 200);
    assert.deepEqual(resultOf(final), { winners: [1], places: [2, 1, 2] });
  });

  it('give a race to the best of the others when a resigned seat finishes first', async () => {
    const game = await create(server, {
      ruleset: 'parchis',
      seats: [HUMAN, HUMAN, HUMAN],
      position: { players: [LAST_PIECE, player('blue'), player('red', 'goal', 'goal')], turn: 0 },
      seed: 'why',
    });
    bodyOf(await resign(server, game, { seat: 0 }), 200);
    const final = await playOn(server, game);
    assert.deepEqual(resultOf(final), { winners: [2], places: [3, 2, 1] });
    assert.deepEqual(
      final.last.events.at(-1),
      { type: 'game-ended', winners: [2], by: 'rules', forfeited: [0] },
    );
  });

  it('give dominoes to the best of the others when a resigned seat scores most', async () => {
    const hands = [[[4, 3]], [[6, 5]], [[2, 1]]];
    const game = await create(server, {
      ruleset: 'dominoes',
      options: { variant: 'block', rounds: 1 },
      position: { hands, snake: [[6, 6]], turn: 1, scores: [2, 0, 1] },
    });
    const final = bodyOf(await resign(server, game, { seat: 1 }), 200);
    assert.deepEqual(resultOf(final), { winners: [0], places: [1, 3, 2] });
  });
});
