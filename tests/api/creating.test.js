import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { commitmentOf } from '../support/chance.js';
import {
  HUMAN,
  cpu,
  create,
  fromOutside,
  held,
  idsOf,
  manualParchis,
  playOn,
  player,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';

describe('creating a game', () => {
  const server = suiteServer();

  it('starts parchís for two people from a name alone', async () => {
    const reply = await server.post('/games', { ruleset: 'parchis' });
    const game = bodyOf(reply, 201);
    assert.equal(reply.headers.location, `/games/${game.id}`);
    assert.equal(reply.headers['cache-control'], 'private, no-store');
    assert.deepEqual(game, {
      ...game,
      ruleset: 'parchis',
      status: 'playing',
      options: { ...game.options, colors: ['yellow', 'red'], dice: 'server' },
      seats: [held(HUMAN), held(HUMAN)],
      you: [0, 1],
      private: false,
      turn_seconds: null,
      origin: 'new',
      parent: null,
      seed: null,
    });
    const { snapshot } = game;
    assert.deepEqual([snapshot.game, snapshot.seq, snapshot.last], [game.id, 0, null]);
    assert.deepEqual(snapshot.state.players, [player('yellow'), player('red')]);
    assert.deepEqual(snapshot.actions, [{ id: 'roll', seq: 0, type: 'roll' }]);
  });

  it('starts dominoes to 100, already dealt', async () => {
    const { options, snapshot } = await create(server, { ruleset: 'dominoes' });
    assert.deepEqual([options.target, options.rounds], [100, undefined]);
    assert.deepEqual(snapshot.state.tile_counts, [14, 14]);
    assert.deepEqual(idsOf(snapshot.actions), ['6-6']);
    assert.ok(snapshot.state.hands[snapshot.turn].some(([, low]) => low === 6));
  });

  it('reads back as it was created, without the token', async () => {
    const { token, ...game } = await create(server, { ruleset: 'parchis' });
    assert.deepEqual(await server.read(`/games/${game.id}`, { token }), game);
    assert.deepEqual(await server.read(`/games/${game.id}`), fromOutside(game));
  });

  it('fits the colours to the seats, and the seats to the colours', async () => {
    const three = await create(server, { ruleset: 'parchis', seats: [HUMAN, HUMAN, HUMAN] });
    assert.deepEqual(three.options.colors, ['yellow', 'blue', 'red']);
    const colors = ['green', 'red', 'blue', 'yellow'];
    const four = await create(server, { ruleset: 'parchis', options: { colors } });
    assert.deepEqual(four.you, [0, 1, 2, 3]);
    assert.deepEqual(four.snapshot.state.players.map(({ color }) => color), colors);
  });

  it('keeps names as text, and makes a CPU random by default', async () => {
    const names = ['ñ🎲'.repeat(20), '\'); DROP TABLE games; -- <b>"\\'];
    const seats = [{ kind: 'human', name: names[0] }, { kind: 'cpu', name: names[1] }];
    const game = await create(server, { ruleset: 'dominoes', seats });
    assert.deepEqual(game.you, [0]);
    const stored = await server.read(`/games/${game.id}`, game);
    assert.deepEqual(stored.seats, [held(seats[0]), { ...seats[1], level: 'random' }]);
  });

  it('accepts a game\'s options and seats back unchanged', async () => {
    for (const request of [
      { ruleset: 'parchis', seats: [HUMAN, cpu('greedy'), HUMAN] },
      { ruleset: 'dominoes' },
      { ruleset: 'dominoes', options: { rounds: 4 } },
    ]) {
      const { ruleset, options, seats } = await create(server, request);
      const again = await create(server, { ruleset, options, seats });
      assert.deepEqual([again.options, again.seats], [options, seats]);
    }
  });

  it('reads null as absent and 2.0 as 2', async () => {
    const body = '{"ruleset":"dominoes","seats":null,"options":{"rounds":2.0,"target":null}}';
    assert.equal((await create(server, body)).options.rounds, 2);
  });

  it('publishes a chosen seed', async () => {
    for (const seed of ['x', 'ñ'.repeat(128)]) {
      const game = await create(server, { ruleset: 'parchis', seed });
      assert.deepEqual([game.seed, game.commitment], [seed, commitmentOf(seed)]);
    }
  });

  it('gives each game its own id, token and seed', async () => {
    const first = await create(server, { ruleset: 'dominoes' });
    const second = await create(server, { ruleset: 'dominoes' });
    for (const name of ['id', 'token', 'commitment']) assert.notEqual(first[name], second[name]);
    assert.notDeepEqual(first.snapshot.state.hands, second.snapshot.state.hands);
  });

  it('starts from a short position', async () => {
    const players = [player('green', 'stair-3'), player('blue', 'track-1', 'goal'), player('red')];
    const parchis = await create(server, manualParchis(...players));
    assert.deepEqual([parchis.origin, parchis.you], ['position', [0, 1, 2]]);
    assert.deepEqual(parchis.options.colors, ['green', 'blue', 'red']);
    assert.deepEqual(parchis.snapshot.state.players, players);

    const position = { hands: [[[2, 5]], [[1, 4]]], snake: [[5, 6], [6, 6]], turn: 1 };
    const { state } = (await create(server, { ruleset: 'dominoes', position })).snapshot;
    assert.deepEqual([state.hands, state.ends, state.turn], [[[[5, 2]], [[4, 1]]], [5, 6], 1]);
  });

  for (const ruleset of ['parchis', 'dominoes']) {
    it(`takes a ${ruleset} state from mid-game as a position`, async () => {
      const game = await create(server, { ruleset, seed: 'position' });
      const { state, actions } = await playOn(server, game, 45);
      const copy = await create(server, { ruleset, options: game.options, position: state });
      assert.deepEqual(copy.snapshot.state, state);
      assert.deepEqual(idsOf(copy.snapshot.actions), idsOf(actions));
    });
  }

  it('lets a token of one\'s own hold several games', async () => {
    for (const token of ['a'.repeat(32), 'a'.repeat(32), 'Z-_9'.repeat(32)]) {
      const game = await create(server, { ruleset: 'parchis' }, { token });
      assert.equal(game.token, token);
      assert.equal((await playOn(server, game, 1)).seq, 1);
    }
  });

  it('refuses a malformed token of one\'s own', async () => {
    for (const token of ['a'.repeat(31), 'a'.repeat(129), `${'a'.repeat(32)}/`]) {
      const reply = await server.post('/games', { ruleset: 'parchis' }, { token });
      assert.match(assertRefused(reply, 'invalid-request').detail, /token/);
    }
  });

  it('ignores authorization of another scheme', async () => {
    const headers = { authorization: 'Basic Z3Vlc3Q6Z3Vlc3Q=' };
    assert.deepEqual((await create(server, { ruleset: 'parchis' }, { headers })).you, [0, 1]);
  });
});

const parchis = (members) => ({ ruleset: 'parchis', ...members });
const dominoes = (members) => ({ ruleset: 'dominoes', ...members });
const board = (first, members) =>
  parchis({ position: { players: [first, player('red')], turn: 0, ...members } });
const table = (members) =>
  dominoes({ position: { hands: [[[6, 5]], [[4, 3]]], snake: [[6, 6]], turn: 0, ...members } });

// What is wrong, the request, the pointer, and what the detail must mention.
const REFUSALS = [
  ['a body that is no object', [], undefined, /object/],
  ['no ruleset', {}, '/ruleset', /parchis.*dominoes/],
  ['an unknown ruleset', { ruleset: 'chess' }, '/ruleset', /parchis.*dominoes/],
  ['an unknown member', parchis({ sead: 'x' }), '/sead', /sead/],
  ['a member that a pointer must escape', parchis({ 'a/b~c': 1 }), '/a~1b~0c', /a\/b~c/],
  ['seats that are no array', parchis({ seats: 2 }), '/seats', /array/],
  ['three seats at open dominoes', dominoes({ seats: [HUMAN, HUMAN, HUMAN] }), '/seats', /2|two/],
  ['an unknown kind of seat', parchis({ seats: [HUMAN, { kind: 'bot' }] }), '/seats/1/kind', /cpu/],
  ['a typo in a seat', parchis({ seats: [{ ...HUMAN, nam: 'x' }, HUMAN] }), '/seats/0/nam', /nam/],
  ['a dominoes level', parchis({ seats: [HUMAN, cpu('doubles')] }), '/seats/1/level', /greedy/],
  [
    'a level for a person',
    parchis({ seats: [{ ...HUMAN, level: 'greedy' }, HUMAN] }),
    '/seats/0/level',
    /level/,
  ],
  [
    'a name of 41 characters',
    parchis({ seats: [{ ...HUMAN, name: 'n'.repeat(41) }, HUMAN] }),
    '/seats/0/name',
    /40/,
  ],
  ['an empty seed', parchis({ seed: '' }), '/seed', /128/],
  ['a seed of 129 characters', parchis({ seed: 's'.repeat(129) }), '/seed', /128/],
  ['a seed that is a number', parchis({ seed: 7 }), '/seed', /string/],
  ['options that are no object', parchis({ options: [] }), '/options', /object/],
  ['another game\'s option', parchis({ options: { rounds: 2 } }), '/options/rounds', /rounds/],
  ['unknown dice', parchis({ options: { dice: 'loaded' } }), '/options/dice', /manual/],
  [
    'an unknown colour',
    parchis({ options: { colors: ['red', 'pink'] } }),
    '/options/colors/1',
    /green/,
  ],
  ['a colour twice', parchis({ options: { colors: ['red', 'red'] } }), /^\/options\/colors/, /red/],
  [
    'fewer colours than seats',
    parchis({ seats: [HUMAN, HUMAN, HUMAN], options: { colors: ['red', 'blue'] } }),
    /^\/(seats|options\/colors)$/,
    /seat/,
  ],
  ['half a round', dominoes({ options: { rounds: 1.5 } }), '/options/rounds', /whole/],
  ['a target in quotes', dominoes({ options: { target: '100' } }), '/options/target', /500/],
  ['rounds and a target', dominoes({ options: { rounds: 2, target: 50 } }), /^\/options/, /target/],
  ['a position that is no object', parchis({ position: 'start' }), '/position', /object/],
  ['a typo in a position', board(player('blue'), { trun: 1 }), '/position/trun', /trun/],
  ['a turn with no seat', board(player('blue'), { turn: 2 }), '/position/turn', /turn/],
  [
    'a place off the board',
    board(player('blue', 'track-69')),
    '/position/players/0/pieces/0',
    /track/,
  ],
  [
    'three on a square',
    board(player('blue', 'track-9', 'track-9', 'track-9')),
    /^\/position/,
    /track-9/,
  ],
  [
    'a count with no move',
    board(player('blue'), { phase: 'move', die: 3, count: 3 }),
    /^\/position/,
    /move/,
  ],
  [
    'a game already won',
    board(player('blue', 'goal', 'goal', 'goal', 'goal')),
    /^\/position/,
    /won|over|goal/,
  ],
  ['a tile twice', table({ hands: [[[6, 5]], [[5, 6]]] }), /^\/position\/hands/, /6-5/],
  ['a half of 7', table({ hands: [[[7, 5]], [[4, 3]]] }), /^\/position\/hands\/0\/0/, /6/],
  ['a broken snake', table({ snake: [[6, 6], [2, 1]] }), /^\/position\/snake/, /snake|match|touch/],
  ['a tournament already won', table({ scores: [100, 0] }), /^\/position/, /won|over|target/],
];

describe('a game that cannot be created', () => {
  const server = suiteServer();

  for (const [name, request, pointer, mention] of REFUSALS) {
    it(`is refused for ${name}`, async () => {
      const problem = assertRefused(await server.post('/games', request), 'invalid-request');
      if (pointer instanceof RegExp) assert.match(problem.pointer, pointer);
      else assert.equal(problem.pointer, pointer);
      assert.match(problem.detail, mention);
      assert.deepEqual((await server.read('/games')).games, []);
    });
  }
});
