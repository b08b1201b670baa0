import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { metric } from '../support/faults.js';
import {
  HUMAN,
  act,
  cpu,
  create,
  history,
  manualParchis,
  play,
  playOn,
  player,
  range,
  story,
} from '../support/games.js';
import { bodyOf, suiteServer, unlessCut, until, withServer } from '../support/server.js';

describe('CPU seats', () => {
  const server = suiteServer();

  it('play parchís among themselves to a win that the board shows', async () => {
    const seats = [cpu('random'), cpu('greedy'), cpu('random'), cpu('greedy')];
    const game = await create(server, { ruleset: 'parchis', seats });
    assert.deepEqual([game.status, game.you], ['finished', []]);
    const { winners, state: { players } } = game.snapshot;
    const arrived = range(4).filter((seat) => players[seat].pieces.every((at) => at === 'goal'));
    assert.deepEqual([winners.length, winners], [1, arrived]);
    assert.ok((await history(server, game)).slice(1).every(({ last }) => last.by === 'cpu'));
  });

  it('play dominoes among themselves to 100', async () => {
    const seats = [cpu('heaviest'), cpu('doubles')];
    const { winners, state } = (await create(server, { ruleset: 'dominoes', seats })).snapshot;
    const pointsOf = (seat) => state.rounds
      .reduce((sum, round) => sum + (round.winners.includes(seat) ? round.points : 0), 0);
    assert.deepEqual(state.scores, [pointsOf(0), pointsOf(1)]);
    const arrived = range(2).filter((seat) => pointsOf(seat) >= 100);
    assert.deepEqual([winners.length, winners], [1, arrived]);
  });

  it('are stored with the move before them, when they need no thought', async () => {
    await withServer({}, async (own) => {
      const game = await create(own, { ...manualParchis(), seats: [HUMAN, cpu('greedy')] });
      const before = await metric(own, 'commits_total');
      const { steps } = await play(own, game, 'roll-1');
      assert.deepEqual([steps.at(-1).by, await metric(own, 'commits_total')], ['cpu', before + 1]);
    });
  });

  it('have played before a new game is answered', async () => {
    const { snapshot } = await create(server, { ...manualParchis(), seats: [cpu(), HUMAN] });
    assert.deepEqual([snapshot.turn, snapshot.last.seat, snapshot.last.by], [1, 0, 'cpu']);
  });

  for (const [ruleset, level] of [['parchis', 'greedy'], ['dominoes', 'heaviest']]) {
    it(`play a person at ${ruleset}, whose replies miss no step`, async () => {
      const game = await create(server, { ruleset, seats: [HUMAN, cpu(level)], seed: 'steps' });
      const steps = [];
      for (let { snapshot } = game; snapshot.status === 'playing';) {
        assert.equal(snapshot.turn, 0);
        snapshot = bodyOf(await act(server, game, snapshot.actions[0]), 200);
        steps.push(...snapshot.steps);
      }
      const states = (await history(server, game)).slice(game.snapshot.seq + 1);
      assert.deepEqual(steps, states.map(({ seq, last }) => ({ seq, ...last })));
      assert.ok(steps.every(({ seat, by }) => by === ['player', 'cpu'][seat]));
    });
  }

  it('choose as their level says', async () => {
    const table = { hands: [[[6, 5], [2, 2], [2, 1]], [[4, 3]]], snake: [[2, 6], [6, 6]], turn: 0 };
    const players = [player('yellow', 'track-40', 'track-10'), player('red', 'track-14')];
    const board = { players, turn: 0, phase: 'move', die: 4, count: 4 };
    for (const [ruleset, position, level, action] of [
      ['dominoes', table, 'heaviest', '6-5-tail'],
      ['dominoes', table, 'doubles', '2-2-head'],
      ['parchis', board, 'greedy', 'move-1'],
    ]) {
      for (const seed of ['a', 'b', 'c', 'd']) {
        const game = await create(server, { ruleset, position, seed, seats: [cpu(level), HUMAN] });
        assert.equal((await server.read(`/games/${game.id}/states/1`)).last.action, action);
      }
    }
  });

  it('have played before a repeated action is answered', async () => {
    const game = await create(server, { ...manualParchis(), seats: [HUMAN, cpu(), cpu(), cpu()] });
    const action = { id: 'roll-1', seq: 0 };
    const replies = await Promise.all(range(4).map(() => act(server, game, action)));
    assert.equal(bodyOf(replies[0], 200).turn, 0);
    for (const reply of replies) assert.deepEqual(reply.body, replies[0].body);
  });

  it('play one game from one seed, across a restart', () => withServer({}, async (own) => {
    for (const ruleset of ['parchis', 'dominoes']) {
      const request = { ruleset, seats: [HUMAN, cpu()], seed: 'twice' };
      const unbroken = await create(server, request);
      const broken = await create(own, request);
      const { actions } = await playOn(own, broken, 20);
      await own.kill();
      await own.start();
      await play(own, broken, actions[0].id);
      await Promise.all([playOn(server, unbroken, 80), playOn(own, broken, 80)]);
      assert.deepEqual(await story(own, broken), await story(server, unbroken));
    }
  }));

  it('carry on unasked after kill -9, to the same end', () => withServer({}, async (own) => {
    const request = { ruleset: 'parchis', seats: range(4).map(() => cpu()), seed: 'resume' };
    const unfinished = () => own.database.query(`
      SELECT id FROM games WHERE NOT EXISTS (
        SELECT 1 FROM states WHERE game = number AND snapshot LIKE '%"game-ended"%')`);

    const interrupted = await until('a kill finds a game in play', async () => {
      let answered = false;
      const posts = Promise.all(range(3).map(() => unlessCut(own.post('/games', request))))
        .finally(() => (answered = true));
      await until('a game is in play', async () =>
        answered || (await own.read('/games?status=playing')).games.length);
      await own.kill();
      await posts;
      const [game] = unfinished();
      await own.start();
      return game;
    });

    await until('every game is finished', () => unfinished().length === 0);
    const unbroken = await create(server, request);
    assert.deepEqual(await story(own, interrupted), await story(server, unbroken));
  }));
});
