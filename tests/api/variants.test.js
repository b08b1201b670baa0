// All that works with the base games works with each variant.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { TILES, dealOf, drawOf } from '../support/chance.js';
import { assertVerified } from '../support/faults.js';
import {
  HIDDEN_TABLES,
  HUMAN,
  cpu,
  create,
  history,
  playedOut,
  player,
  playOn,
  range,
  resign,
  story,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';

const dominoes = (options) => ({ ruleset: 'dominoes', options: { rounds: 2, ...options } });
const parchis = (options) => ({ ruleset: 'parchis', options });

const CARIBBEAN = { variant: 'partners', lead: 'winner', capicua: 25, pass_bonus: 30 };

const VARIANTS = [
  ...HIDDEN_TABLES.map(({ variant, seatCount }) => [seatCount, dominoes({ variant })]),
  [4, dominoes({ variant: 'partners', scoring: 'all' })],
  [4, dominoes({ ...CARIBBEAN, set: 9, blocked: 'closer' })],
  [3, dominoes({ variant: 'draw', tiles: 7 })],
  [2, parchis({ pieces_out: 1 })],
  [2, parchis({ bridges: 'safe-squares' })],
  [2, parchis({ exit_capture: true })],
  [4, parchis({ pieces_out: 2, bridges: 'safe-squares', exit_capture: true })],
];

const saved = (name) => readFileSync(new URL(`../data/records/${name}.json`, import.meta.url));

describe('variants', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const imported = async (record) => bodyOf(await server.post('/records', record), 201);
  const start = (request, seats) => create(server, { seed: 'variants', ...request, seats });
  const finish = (request, seats) => playedOut(server, { seed: 'variants', ...request, seats });

  for (const [seatCount, request] of VARIANTS) {
    const name = `${request.ruleset} for ${seatCount} with ${JSON.stringify(request.options)}`;
    const people = Array(seatCount).fill(HUMAN);

    it(`${name} travels as a record, and goes on from its states`, async () => {
      const game = await finish(request, Array(seatCount).fill(cpu()));
      assert.deepEqual({ ...game.options, ...request.options }, game.options);
      const states = await story(server, game);
      const copy = await imported(await server.read(`/games/${game.id}/record`));
      assert.deepEqual([copy.options, await story(server, copy)], [game.options, states]);

      for (const part of range(6)) {
        const { seq, state, actions } = states[Math.floor((states.length * part) / 6)];
        const forked = await server.post(`/games/${game.id}/forks`, { seq, seats: people });
        const fork = bodyOf(forked, 201);
        const arranged = await start({ ...request, options: game.options, position: state });
        for (const { options, snapshot } of [fork, arranged]) {
          // Even the holder of every seat does not see the stock.
          assert.deepEqual(snapshot.state, state.stock ? { ...state, stock: null } : state);
          assert.deepEqual(snapshot.actions, actions.map((action) => ({ ...action, seq: 0 })));
          assert.deepEqual(options, game.options);
        }
        assert.ok((await playOn(server, fork, 2)).seq > 0);
      }
    });
  }

  it('are played by every level of dominoes', async () => {
    const { levels } = await server.read('/rulesets/dominoes');
    const tables = ['partners', 'block', 'draw'].flatMap(
      (variant) => [[variant, levels.slice(0, 4)], [variant, levels.slice(-4)]],
    );
    for (const [variant, seated] of tables) {
      const game = await finish(dominoes({ variant }), seated.map(cpu));
      const { scores, rounds } = game.snapshot.state;
      const won = (seat) => rounds.filter(({ winners }) => winners.includes(seat));
      const total = (seat) => won(seat).reduce((sum, { points }) => sum + points, 0);
      assert.deepEqual([rounds.length, scores], [2, range(4).map(total)]);
    }
  });

  it('are played by every level of parchís', async () => {
    const { levels } = await server.read('/rulesets/parchis');
    const players = ['yellow', 'blue', 'red'].map(
      (color) => player(color, 'stair-1', 'goal', 'track-12', 'home'),
    );
    players[2].pieces[2] = 'track-5';
    const request = { ...VARIANTS.at(-1)[1], position: { players, turn: 0 } };
    const { state, winners } = (await finish(request, levels.map(cpu))).snapshot;
    assert.deepEqual(state.players[winners[0]].pieces, Array(4).fill('goal'));
  });

  for (const { variant, seatCount, handSize } of HIDDEN_TABLES) {
    it(`deal and draw from the seed in ${variant} for ${seatCount}`, async () => {
      const game = await finish(dominoes({ variant }), Array(seatCount).fill(cpu()));
      let [stock, draws] = [[], 0];
      for (const { seq, last, state } of await history(server, game)) {
        if (!last || last.action === 'deal') {
          assert.deepEqual(state.hands, dealOf(game.seed, seq, seatCount, handSize));
          stock = TILES.filter((tile) => !state.hands.flat().map(String).includes(String(tile)));
        } else if (last.action === 'draw') {
          const tile = drawOf(game.seed, seq, stock);
          assert.deepEqual([last.events[0].tile, state.hands[last.seat].at(-1)], [tile, tile]);
          stock = stock.filter((other) => other !== tile);
          draws++;
        }
        if (variant === 'draw') assert.deepEqual([...state.stock].sort(), stock);
      }
      assert.equal(draws > 0, variant === 'draw');
    });
  }

  it('deal ten each from a shuffle of all 55 double-nine tiles', async () => {
    const game = await finish(dominoes({ ...CARIBBEAN, set: 9 }), Array(4).fill(cpu()));
    const states = await history(server, game);
    const deals = states.filter(({ last }) => !last || last.action === 'deal');
    assert.equal(deals.length, 2);
    for (const { seq, state } of deals) {
      assert.deepEqual(state.hands, dealOf(game.seed, seq, 4, 10, 9));
    }
  });

  it('refuse a record that deals too few tiles, or one from another set', async () => {
    for (const [set, change, place] of [
      [9, (hand) => hand.slice(0, 7), ''],
      [6, (hand) => hand.with(0, [7, 0]), '/0/0'],
    ]) {
      const game = await finish(dominoes({ ...CARIBBEAN, set }), Array(4).fill(cpu()));
      const record = await server.read(`/games/${game.id}/record`);
      const dealt = record.steps.findIndex(({ action }) => action === 'deal');
      record.steps[dealt].hands[1] = change(record.steps[dealt].hands[1]);
      const { pointer } = assertRefused(await server.post('/records', record), 'invalid-request');
      assert.equal(pointer, `/steps/${dealt}/hands/1${place}`);
    }
  });

  it('let either partner resign for the pair', async () => {
    for (const seat of range(4)) {
      const game = await start(dominoes({ variant: 'partners' }));
      const { status, winners, resigned } = bodyOf(await resign(server, game, { seat }), 200);
      const rivals = seat % 2 ? [0, 2] : [1, 3];
      assert.deepEqual([status, winners, resigned], ['finished', rivals, [seat]]);
      const copy = await imported(await server.read(`/games/${game.id}/record`));
      assert.deepEqual(copy.snapshot.winners, rivals);
    }
  });

  for (const variant of ['block', 'draw']) {
    it(`go on in ${variant} while two sides have not resigned`, async () => {
      const game = await start(dominoes({ variant }), [HUMAN, HUMAN, HUMAN]);
      const [first, second, third] = range(3, game.snapshot.turn).map((seat) => seat % 3);
      const { status, last } = bodyOf(await resign(server, game, { seat: first }), 200);
      assert.deepEqual([status, last.seat, last.by], ['playing', first, 'cpu']);
      assert.deepEqual(bodyOf(await resign(server, game, { seat: second }), 200).winners, [third]);
    });
  }

  it('run on a clock', () => Promise.all(VARIANTS.map(async ([seatCount, request]) => {
    const game = await start({ ...request, turn_seconds: 1 }, Array(seatCount).fill(HUMAN));
    await server.read(`/games/${game.id}/state?after=0`);
    const { last } = await server.read(`/games/${game.id}/states/1`);
    assert.deepEqual([last.by, last.seat], ['clock', game.snapshot.turn]);
    assert.ok(game.snapshot.actions.some(({ id }) => id === last.action));
  })));

  it('keep a tile that the clock drew from others', async () => {
    const { options, start: position } = JSON.parse(saved('dominoes-draw'));
    const game = await start({ ruleset: 'dominoes', options, position, turn_seconds: 1 });
    await server.read(`/games/${game.id}/state?after=0`);
    const tileFor = async (viewer) => (
      (await server.read(`/games/${game.id}/states/1`, viewer)).last.events[0].tile);
    assert.deepEqual(await tileFor(game), drawOf(game.seed, 1, position.stock));
    assert.equal(await tileFor({}), null);
  });

  it('read a saved game of draw', async () => {
    const { winners, state } = (await imported(saved('dominoes-draw'))).snapshot;
    assert.deepEqual([winners, state.scores, state.stock], [[0], [17, 0], []]);
  });

  it('refuse a record that draws a tile not in the stock', async () => {
    for (const tile of [[1, 0], [5, 5], undefined]) {
      const record = JSON.parse(saved('dominoes-draw'));
      record.steps[1].tile = tile;
      const { pointer } = assertRefused(await server.post('/records', record), 'invalid-request');
      assert.equal(pointer, '/steps/1/tile');
    }
  });

  it('read a saved game that captures on an exit and passes a pair', async () => {
    const { state } = (await imported(saved('parchis-exit-capture'))).snapshot;
    assert.deepEqual(state.players, [
      player('yellow', 'track-25', 'track-5'),
      player('red', 'home', 'track-10', 'track-10'),
    ]);
  });

  it('pass `tapete verify`, in all the games above', async () => {
    await finish(dominoes({ variant: 'draw' }), [cpu(), cpu()]);
    assert.match(await assertVerified(server), /^ok/);
  });
});
