// Ludo, pairs and two dice work wherever the classic parchís does.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { diceOf, rollOffWinner } from '../support/chance.js';
import { playedByCpus, registerMany } from '../support/contests.js';
import { assertVerified } from '../support/faults.js';
import {
  HUMAN,
  OPEN,
  act,
  cpu,
  create,
  history,
  play,
  playedOut,
  player,
  range,
  resign,
  story,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';

const parchis = (options) => ({ ruleset: 'parchis', options });
const ludo = (options) => ({ ruleset: 'ludo', options });
const FINISHED = Array(4).fill('goal');

const FORMS = [
  [2, ludo({})],
  [2, ludo({ variant: 'classic', dice: 'manual' })],
  [4, parchis({ pairs: true, pieces_out: 2 })],
  [2, parchis({ dice_count: 2 })],
  [2, parchis({ dice_count: 2, dice: 'manual', exit_capture: true })],
];

// Yellow has finished, and red needs a 2.
const NEARLY_WON = {
  turn: 0,
  players: [
    player('yellow', ...FINISHED),
    player('blue', 'track-30'),
    player('red', 'stair-6', 'goal', 'goal', 'goal'),
    player('green'),
  ],
};

describe('the forms of a race', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const textOf = (game, query = '') => server.read(`/games/${game.id}/state?format=text${query}`);

  after(() => assertVerified(server));

  for (const [seatCount, request] of FORMS) {
    it(`${JSON.stringify(request)} rolls from the seed, and travels as a record`, async () => {
      const seats = range(seatCount).map((seat) => cpu(seat % 2 ? 'greedy' : 'random'));
      const game = await playedOut(server, { ...request, seats, seed: 'forms' });
      const states = await story(server, game);
      const { dice, dice_count: diceCount = 1 } = game.options;
      assert.equal(states[0].turn, dice === 'manual' ? 0 : rollOffWinner('forms', seatCount));
      for (const { seq, last } of states.filter((state) => state.last?.action.startsWith('roll'))) {
        const faces = diceOf('forms', seq, diceCount);
        if (dice === 'manual') faces.sort().reverse();
        assert.deepEqual(last.events[0].dice ?? [last.events[0].die], faces);
      }

      const record = await server.read(`/games/${game.id}/record`);
      const copy = bodyOf(await server.post('/records', record), 201);
      assert.deepEqual([copy.options, await story(server, copy)], [game.options, states]);

      const { seq, state, actions } = states.findLast((it) => it.state.phase === 'move');
      const body = { seq, seats: Array(seatCount).fill(HUMAN) };
      const fork = bodyOf(await server.post(`/games/${game.id}/forks`, body), 201);
      assert.deepEqual(fork.snapshot.state, state);
      assert.equal((await play(server, fork, actions[0].id)).status, 'finished');
      const analysis = await server.read(`/games/${game.id}/states/${seq}/analysis`);
      assert.equal(analysis.actions[0].value, 1);
    });
  }

  it('refuses a record whose dice are wrong, and takes reported ones in either order', async () => {
    const game = await create(server, parchis({ dice_count: 2, dice: 'manual' }));
    await play(server, game, 'roll-6-3');
    const record = await server.read(`/games/${game.id}/record`);
    assert.deepEqual(record.steps, [{ seat: 0, action: 'roll-6-3', dice: [6, 3] }]);
    const importWith = (luck) =>
      server.post('/records', { ...record, steps: [{ seat: 0, action: 'roll-6-3', ...luck }] });
    for (const luck of [{}, { dice: [3, 6] }]) {
      assert.deepEqual(bodyOf(await importWith(luck), 201).snapshot.state.dice, [6, 3]);
    }
    for (const [luck, pointer] of [
      [{ dice: [6, 2] }, '/steps/0/dice'],
      [{ dice: [6] }, '/steps/0/dice'],
      [{ dice: [6, 0] }, '/steps/0/dice/1'],
      [{ die: 6 }, '/steps/0/die'],
    ]) {
      assert.equal(assertRefused(await importWith(luck), 'invalid-request').pointer, pointer);
    }
  });

  it('names the rule that a move breaks', async () => {
    const game = await create(server, parchis({ dice_count: 2, dice: 'manual', pieces_out: 1 }));
    await play(server, game, 'roll-6-3');
    const reply = await act(server, game, { id: 'move-0-9' });
    assert.equal(assertRefused(reply, 'illegal-action').rule, 'wrong-count');
  });

  it('gives the win to the other pair when one partner resigns', async () => {
    const game = await create(server, parchis({ pairs: true }));
    const { status, winners } = bodyOf(await resign(server, game, { seat: 2 }), 200);
    assert.deepEqual([status, winners], ['finished', [1, 3]]);
  });

  it('rates Ludo and pairs in pools of their own, and two dice with parchís', async () => {
    const [host] = await registerMany(server, 1);
    const poolOf = async (request, count) => {
      const seats = [HUMAN, ...Array(count - 1).fill(OPEN)];
      const terms = { ...request, seats, rated: true, turn_seconds: 60 };
      return (await create(server, terms, host)).pool;
    };
    assert.equal(await poolOf(ludo({ variant: 'classic' }), 2), 'ludo');
    assert.equal(await poolOf(parchis({ pairs: true, dice_count: 2 }), 4), 'parchis-pairs');
    assert.equal(await poolOf(parchis({ dice_count: 2 }), 2), 'parchis');
    assert.deepEqual((await server.read('/ratings/parchis-pairs')).players, []);
  });

  it('holds contests in Ludo and in pairs', async () => {
    for (const [request, seatCount] of [[ludo({}), 2], [parchis({ pairs: true }), 4]]) {
      const { id, standings } = await playedByCpus(server, { ...request, games: 1 });
      const { games } = await server.read(`/games?contest=${id}`);
      assert.equal(standings.length, 2);
      assert.ok(games.length && games.every(({ seats }) => seats.length === seatCount));
      assert.equal((await history(server, games[0])).at(-1).winners.length, seatCount / 2);
    }
  });

  it('tells in text whose pieces a finished partner moves', async () => {
    const request = { ...parchis({ pairs: true, dice: 'manual' }), position: NEARLY_WON };
    const game = await create(server, request);
    assert.deepEqual(game.snapshot.for_partner, [0]);
    await play(server, game, 'roll-2');
    assert.match(
      await textOf(game),
      /Yellow to play\. You move Red’s pieces now\.[^]*move-0 {2}R0 from/,
    );
    await play(server, game, 'move-0');
    assert.match(
      await textOf(game),
      /Yellow moves R0 from stair 6 to the goal[^]*Yellow and Red win/,
    );
  });

  it('tells in text of two faces, and of both lost in one sentence', async () => {
    const game = await create(server, parchis({ dice_count: 2, dice: 'manual' }));
    await play(server, game, 'roll-6-4', 'roll-5-2', 'move-0-5');
    const text = await textOf(game, '&steps=3');
    assert.match(
      text,
      /^Yellow rolls 6 and 4\. No piece can move 6 or 4\. Only a 5, [^.]* out of home\.$/m,
    );
    assert.match(text, /Dice: 5-2\n[^]* to play\. Move a piece 2 squares/);
    assert.match(await textOf(game, '&steps=3&lang=es'), /Ninguna ficha puede mover 6 ni 4/);
  });

  it('draws every piece of a crowded Ludo board within 79 columns', async () => {
    const players = [
      player('yellow', 'track-9', 'track-9', 'goal'),
      player('blue', 'track-9', 'track-52', 'track-52'),
      player('green', 'stair-5', 'stair-5', 'stair-5', 'track-41'),
    ];
    const game = await create(server, { ...ludo({}), position: { players, turn: 0 } });
    for (const size of ['full', 'compact']) {
      const text = await textOf(game, `&size=${size}`);
      assert.doesNotMatch(text, /^.{80}/m);
      assert.match(text, /\[3\][^]*On 9: Y0 Y1 B0\./);
      const pieces = [...'BGY'].flatMap((letter) => range(4).map((piece) => letter + piece));
      assert.deepEqual(text.match(/[YBRG]\d/g).sort(), pieces);
    }
  });
});
