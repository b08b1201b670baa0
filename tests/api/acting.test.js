import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  HUMAN,
  LAST_TILE,
  act,
  cpu,
  create,
  history,
  idsOf,
  latest,
  manualParchis,
  play,
  player,
  range,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';

describe('acting', () => {
  const server = suiteServer();
  const newGame = () =>
    create(server, manualParchis(player('yellow', 'track-10'), player('red', 'track-14')));

  async function assertUnchanged(game, action, code) {
    const before = await latest(server, game);
    const problem = assertRefused(await act(server, game, action), code);
    assert.deepEqual(await latest(server, game), before);
    return problem;
  }

  it('adds one state, and answers with it and its step', async () => {
    const game = await newGame();
    const { steps, ...snapshot } = await play(server, game, 'roll-4');
    const last = { seat: 0, by: 'player', action: 'roll-4', events: [{ type: 'rolled', die: 4 }] };
    assert.deepEqual([snapshot.seq, snapshot.last, steps], [1, last, [{ seq: 1, ...last }]]);
    assert.deepEqual(await latest(server, game), snapshot);
  });

  it('lists the actions, and takes one back unchanged', async () => {
    const game = await newGame();
    await play(server, game, 'roll-4');
    const move = {
      id: 'move-0',
      seq: 1,
      type: 'move',
      piece: 0,
      from: 'track-10',
      to: 'track-14',
      captures: { seat: 1, piece: 0 },
    };
    const offer = await server.read(`/games/${game.id}/actions`);
    assert.deepEqual(offer, { seq: 1, turn: 0, actions: [move] });
    assert.equal(bodyOf(await act(server, game, move), 200).state.count, 20);
  });

  it('looks for the game, then the token, then at the body', async () => {
    const { id, token } = await newGame();
    const other = await newGame();
    assertRefused(await act(server, { id: 'A'.repeat(22) }, '{'), 'not-found');
    await assertUnchanged({ id }, '{', 'token-required');
    await assertUnchanged({ id, token: other.token }, '{', 'wrong-token');
    await assertUnchanged({ id, token: 'short' }, { id: 'roll-1' }, 'wrong-token');
    await assertUnchanged({ id, token }, '{', 'malformed-json');
  });

  it('takes the bearer scheme in any case, and no other', async () => {
    const { id, token } = await newGame();
    const post = (authorization) =>
      server.post(`/games/${id}/actions`, { id: 'roll-1' }, { headers: { authorization } });
    assertRefused(await post(`Basic ${token}`), 'token-required');
    bodyOf(await post(`bearer ${token}`), 200);
  });

  it('points at a bad id or seq', async () => {
    const game = await newGame();
    for (const [action, pointer] of [
      [{}, '/id'],
      [{ id: 4 }, '/id'],
      [{ id: 'roll-1', seq: '0' }, '/seq'],
      [{ id: 'roll-1', seq: 0.5 }, '/seq'],
      [{ id: 'roll-1', seq: -1 }, '/seq'],
      [['roll-1'], undefined],
    ]) {
      assert.equal((await assertUnchanged(game, action, 'invalid-request')).pointer, pointer);
    }
  });

  it('answers a repeat with the latest state and the steps since, storing nothing', async () => {
    const game = await newGame();
    const action = { id: 'roll-1', seq: 0 };
    const first = bodyOf(await act(server, game, action), 200);
    assert.deepEqual(bodyOf(await act(server, game, action), 200), first);
    const second = await play(server, game, 'move-0');
    const steps = [...first.steps, ...second.steps];
    assert.deepEqual(bodyOf(await act(server, game, action), 200), { ...second, steps });
    assert.equal((await history(server, game)).length, 3);
  });

  it('refuses any other seq than the latest', async () => {
    const game = await newGame();
    await play(server, game, 'roll-1');
    await assertUnchanged(game, { id: 'roll-2', seq: 0 }, 'stale-state');
    await assertUnchanged(game, { id: 'move-0', seq: 0 }, 'stale-state');
    await assertUnchanged(game, { id: 'move-0', seq: 2 }, 'stale-state');
  });

  it('does not take a CPU\'s action for a repeat', async () => {
    const game = await create(server, { ...manualParchis(), seats: [HUMAN, cpu()] });
    const { steps: [, step] } = await play(server, game, 'roll-1');
    assert.equal(step.by, 'cpu');
    await assertUnchanged(game, { id: step.action, seq: step.seq - 1 }, 'stale-state');
  });

  it('ends a game, after which only a repeat succeeds', async () => {
    const game = await create(server, LAST_TILE);
    const end = await play(server, game, '6-5-head');
    assert.deepEqual([end.status, end.turn, end.winners, end.actions], ['finished', null, [0], []]);
    assert.deepEqual(bodyOf(await act(server, game, { id: '6-5-head', seq: 0 }), 200), end);
    await assertUnchanged(game, { id: '6-5-tail', seq: 0 }, 'stale-state');
    await assertUnchanged(game, { id: 'pass', seq: 1 }, 'game-over');
    await assertUnchanged(game, { id: 'pass' }, 'game-over');
  });

  it('never lets an impatient person take a CPU\'s turn', async () => {
    // These arrive together, so each finds the person on turn, a CPU, or a newer state.
    const game = await create(server, { ...manualParchis(), seats: [HUMAN, cpu(), cpu(), cpu()] });
    const replies = await Promise.all(range(30).map(() => act(server, game, { id: 'roll-1' })));
    const accepted = replies.filter(({ status }) => status === 200);
    for (const { body } of replies.filter(({ status }) => status !== 200)) {
      assert.match(body.code, /^(not-your-turn|stale-state)$/);
    }
    const posted = (await history(server, game)).filter(({ last }) => last?.by === 'player');
    assert.deepEqual(posted.map(({ last }) => last.seat), accepted.map(() => 0));
  });

  const red = player('red');
  const unopened = { hands: [[[6, 6], [5, 4]], [[4, 3]]], snake: [], turn: 0 };
  const bridge = player('yellow', 'track-10', 'track-10', 'track-20');

  // The rule, the game, the actions that lead up to it, the refused one, and its explanation.
  for (const [rule, request, lead, id, reason] of [
    ['moving before rolling', manualParchis(bridge, red), [], 'move-0', /roll/i],
    ['rolling again before moving', manualParchis(bridge, red), ['roll-2'], 'roll-6', /move/i],
    ['not entering on a 5', manualParchis(bridge, red), ['roll-5'], 'move-0', /enter/i],
    ['entering without a 5', manualParchis(bridge, red), ['roll-2'], 'move-3', /5|five/i],
    ['keeping a bridge on a 6', manualParchis(bridge, red), ['roll-6'], 'move-2', /bridge/i],
    ['choosing the server\'s die', { ruleset: 'parchis' }, [], 'roll-6', /server/i],
    ['opening without 6-6', { ruleset: 'dominoes', position: unopened }, [], '5-4', /6-6/],
    ['passing with a tile that fits', LAST_TILE, [], 'pass', /must|fits|can/i],
    ['playing another\'s tile', LAST_TILE, [], '4-3-head', /hand|hold/i],
    ['an id that means nothing', LAST_TILE, [], '%s\u001b[2J', /^\P{Cc}+$/u],
  ]) {
    it(`explains ${rule}, and lists what is legal`, async () => {
      const game = await create(server, request);
      const { actions } = await play(server, game, ...lead);
      const problem = await assertUnchanged(game, { id }, 'illegal-action');
      assert.match(problem.detail, reason);
      assert.deepEqual(problem.actions, actions);
    });
  }

  it('stores exactly one of the actions that race for a state', async () => {
    for (const game of await Promise.all(range(10).map(newGame))) {
      const replies = await Promise.all(game.snapshot.actions.map((one) => act(server, game, one)));
      const [winner, ...losers] = replies.sort((a, b) => a.status - b.status);
      assert.deepEqual(losers.map(({ body }) => body.code), Array(5).fill('stale-state'));
      const states = await history(server, game);
      assert.deepEqual(states.map(({ last }) => last), [null, bodyOf(winner, 200).last]);
    }
  });

  it('stores once an action that is sent many times at once', async () => {
    for (const game of await Promise.all(range(10).map(newGame))) {
      const action = { id: 'roll-4', seq: 0 };
      const replies = await Promise.all(range(6).map(() => act(server, game, action)));
      for (const reply of replies) assert.deepEqual(idsOf(bodyOf(reply, 200).actions), ['move-0']);
      assert.equal((await history(server, game)).length, 2);
    }
  });
});
