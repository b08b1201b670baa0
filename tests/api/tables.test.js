// A table while it waits: who may come, and how it changes and ends.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { tablesOf } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { HUMAN, OPEN, cpu, create, fromOutside, join, latest } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until, withServer } from '../support/server.js';
import { follow } from '../support/stream.js';
import {
  cancel,
  gameOf,
  leave,
  listed,
  register,
  reservedFor,
  setSeat,
  stranger,
  table,
  tryJoin,
} from '../support/tables.js';

const FREE = { kind: 'open', name: null, joined: false };
const named = (name) => ({ ...OPEN, name });

describe('a waiting table', () => {
  const server = suiteServer();
  const assertGone = async (game) => (
    assertRefused(await server.get(`/games/${game.id}`, game), 'not-found'));

  after(() => assertVerified(server));

  it('seats a guest by name, else where there is no name, else first', async () => {
    const game = await create(server, table(named('North'), named('Súr'), OPEN, named('West')));
    const seats = [];
    for (const name of [' sur', 'East', undefined]) {
      seats.push((await join(server, game, { name })).seat);
    }
    assert.deepEqual(seats, [1, 2, 0]);
    const expected = await register(server, 'West');
    const other = await create(server, table(OPEN, named('West')));
    assert.equal((await join(server, other, {}, expected)).seat, 1);
  });

  it('refuses terms that are wrong, and names them', async () => {
    const { id } = await register(server);
    const before = await listed(server, 'limit=1');
    for (const [pointer, request] of [
      ['/open_to', { open_to: 'all' }],
      ['/open_to', { open_to: 'anyone', private: true }],
      ...[0, 604801, '5'].map((seconds) => ['/wait_seconds', { wait_seconds: seconds }]),
      ...[0, 11].map((timeouts) => ['/timeouts', { timeouts, turn_seconds: 9 }]),
      ['/timeouts', { timeouts: 3 }],
      ...['North', 7, 'a'.repeat(22)].map((player) => (
        ['/seats/1/player', { seats: [HUMAN, { ...OPEN, player }] }])),
      ['/seats/0/player', { seats: [{ ...HUMAN, player: id }, OPEN] }],
      ['/seats/1/auto', { seats: [HUMAN, { ...cpu(), auto: true }] }],
      ['/seats/0/auto', { seats: [{ ...HUMAN, auto: 1 }, OPEN] }],
    ]) {
      const reply = await server.post('/games', { ...table(HUMAN, OPEN), ...request });
      assert.equal(assertRefused(reply, 'invalid-request').pointer, pointer);
    }
    assert.deepEqual(await listed(server, 'limit=1'), before);
  });

  it('that is open to anyone needs no invite, and waits ten minutes', async () => {
    const game = await create(server, { ...table(HUMAN, OPEN), open_to: 'anyone' });
    assert.equal(Date.parse(game.expires_at) - Date.parse(game.created_at), 600_000);
    assert.equal(bodyOf(await tryJoin(server, game), 200).seat, 1);
    assert.equal((await gameOf(server, game)).expires_at, null);
    assertRefused(await tryJoin(server, game, {}), 'no-open-seat');
    assert.equal((await create(server, table(HUMAN, OPEN))).expires_at, null);
  });

  it('is shown to a guest with the invite, while it waits', async () => {
    const look = ({ id }, invite) => server.get(`/games/${id}?invite=${invite}`);
    const open = await create(server, table(HUMAN, OPEN));
    const { token, invite, ...game } = await create(server, {
      ...table(HUMAN, OPEN),
      private: true,
    });
    assert.deepEqual(bodyOf(await look(game, invite), 200), fromOutside(game));
    assertRefused(await look(open, invite), 'wrong-invite');
    for (const wrong of [open.invite, '']) assertRefused(await look(game, wrong), 'not-found');
    await join(server, { ...game, invite });
    assertRefused(await look(game, invite), 'not-found');
  });

  it('keeps a reserved seat for its player, who needs no invite', async () => {
    const player = await register(server);
    const request = { ...table(HUMAN, reservedFor(player), OPEN), private: true };
    const game = await create(server, request);
    const seen = await gameOf(server, game, player);
    assert.deepEqual([seen.you, seen.reserved, seen.invite], [[], [1], undefined]);
    assert.deepEqual(seen.seats[1], {
      ...FREE,
      name: player.name,
      player: player.id,
      registered: true,
      reserved: true,
    });
    const { invite } = game;
    assertRefused(await tryJoin(server, game, { invite, seat: 1 }), 'no-open-seat');
    assertRefused(await tryJoin(server, game, { seat: 2 }, player), 'not-found');
    assert.equal((await join(server, game)).seat, 2);
    assert.match(
      assertRefused(await tryJoin(server, game, { invite }), 'no-open-seat').detail,
      /reserved/,
    );
    for (const body of [undefined, {}]) {
      assert.equal(bodyOf(await tryJoin(server, game, body, player), 200).seat, 1);
    }
    const { status, you, reserved } = await gameOf(server, game, player);
    assert.deepEqual([status, you, reserved], ['playing', [1], []]);
  });

  it('frees the seats of a guest who leaves, who may come back', async () => {
    const game = await create(server, table(HUMAN, named('East'), OPEN, OPEN));
    const guest = await register(server);
    for (const seat of [1, 2]) await join(server, game, { seat, auto: true }, guest);
    const left = bodyOf(await leave(server, game, guest), 200);
    assert.deepEqual([left.seats, left.you], [fromOutside(game).seats, []]);
    assert.deepEqual(await listed(server, 'mine=true', guest), []);
    for (const who of [guest, game, stranger()]) {
      assertRefused(await leave(server, game, who), 'wrong-token');
    }
    assertRefused(await leave(server, game), 'token-required');
    assert.equal((await join(server, game, {}, guest)).seat, 2);
    const reply = await server.post(`/games/${game.id}/leave`, { seat: 2 }, guest);
    assert.equal(assertRefused(reply, 'invalid-request').pointer, '/seat');
  });

  it('ends when a reserved seat is declined, even after it was taken', async () => {
    const player = await register(server);
    for (const joinsFirst of [false, true]) {
      const game = await create(server, table(HUMAN, reservedFor(player), OPEN));
      if (joinsFirst) await join(server, game, {}, player);
      assert.equal(bodyOf(await leave(server, game, player), 200).id, game.id);
      await assertGone(game);
    }
  });

  it('starts when its creator gives the last seat to a CPU', async () => {
    const game = await create(server, table(named('Late'), HUMAN, OPEN));
    const seat = async (n, body) => bodyOf(await setSeat(server, game, n, body, game), 200);
    const waiting = await seat(0, cpu('greedy'));
    assert.deepEqual(waiting.seats[0], { kind: 'cpu', name: null, level: 'greedy' });
    assert.deepEqual(await seat(0, cpu('greedy')), waiting);
    assert.deepEqual((await seat(0, OPEN)).seats, game.seats);
    await seat(0, { kind: 'cpu' });
    const { status, snapshot } = await seat(2, cpu('expert'));
    assert.deepEqual([status, snapshot.turn, snapshot.last.by], ['playing', 1, 'cpu']);
  });

  it('keeps out a guest whom its creator has removed', async () => {
    const game = await create(server, { ...table(HUMAN, OPEN, OPEN), private: true });
    const guest = await join(server, game, { name: 'Rude' });
    const stream = await follow(server, guest);
    await stream.next();
    const waiting = server.get(`/games/${game.id}/state?after=-1`, guest);
    assert.deepEqual(bodyOf(await setSeat(server, game, 1, OPEN, game), 200).seats, game.seats);
    assertRefused(await tryJoin(server, game, { invite: game.invite }, guest), 'wrong-token');
    await assertGone(guest);
    assert.deepEqual([(await join(server, game)).seat, (await join(server, game)).seat], [1, 2]);
    const { event, data } = await stream.next();
    assert.deepEqual([event, data, await stream.rest()], ['end', { why: 'removed' }, []]);
    assertRefused(await waiting, 'not-found');
  });

  it('can have a reserved seat opened to others', async () => {
    const player = await register(server);
    const game = await create(server, table(HUMAN, reservedFor(player)));
    assert.deepEqual(bodyOf(await setSeat(server, game, 1, OPEN, game), 200).seats[1], FREE);
    assert.deepEqual(await listed(server, 'mine=true', player), []);
    assert.equal((await join(server, game, {}, player)).seat, 1);
  });

  it('refuses a change that is wrong, or not its creator\'s', async () => {
    const game = await create(server, table(HUMAN, cpu(), OPEN, OPEN));
    const guest = await join(server, game);
    const before = await gameOf(server, game);
    for (const [code, seat, body, who = game] of [
      ['token-required', 3, cpu(), {}],
      ['wrong-token', 3, cpu(), guest],
      ['no-open-seat', 0, cpu()],
      ['no-open-seat', 1, OPEN],
      ...[4, -1, 'x'].map((n) => ['not-found', n, OPEN]),
      ...[{}, HUMAN, cpu('best'), { ...OPEN, level: 'random' }, named('x'), []]
        .map((wrong) => ['invalid-request', 2, wrong]),
      ['malformed-json', 2, undefined],
    ]) assertRefused(await setSeat(server, game, seat, body, who), code);
    assertRefused(await cancel(server, game), 'token-required');
    assertRefused(await cancel(server, game, guest), 'wrong-token');
    assert.deepEqual(await gameOf(server, game), before);
  });

  it('cannot change once its game has started', async () => {
    const game = await create(server, table(HUMAN, OPEN));
    const guest = await join(server, game);
    assertRefused(await leave(server, game, guest), 'game-in-progress');
    assertRefused(await setSeat(server, game, 1, cpu(), game), 'game-in-progress');
    assertRefused(await cancel(server, game, game), 'game-in-progress');
  });

  it('leaves no row when it is cancelled, and tells whoever waits', async () => {
    const rows = () => tablesOf(server.database)
      .map((name) => server.database.query(`SELECT count(*) AS n FROM ${name}`));
    const before = rows();
    const game = await create(server, table(HUMAN, OPEN, OPEN));
    const guest = await join(server, game);
    const stream = await follow(server, guest);
    await stream.next();
    const waiting = server.get(`/games/${game.id}/state?after=-1`);
    bodyOf(await cancel(server, game, game), 204);
    assert.deepEqual(await stream.rest(), ['end']);
    assertRefused(await waiting, 'not-found');
    assertRefused(await tryJoin(server, game, { invite: game.invite }), 'not-found');
    assertRefused(await cancel(server, game, game), 'not-found');
    assert.deepEqual(rows(), before);
  });

  it('tells its streams of each change of seat', async () => {
    const game = await create(server, table(HUMAN, OPEN, OPEN));
    const stream = await follow(server, game);
    const joined = async () => (await stream.next()).data[1].joined;
    assert.equal(await joined(), false);
    const guest = await join(server, game);
    assert.equal(await joined(), true);
    await leave(server, game, guest);
    assert.equal(await joined(), false);
    stream.close();
  });

  it('takes only so much coming and going', async () => {
    const game = await create(server, table(HUMAN, OPEN, OPEN));
    const guest = stranger();
    for (let n = 0; n < 124; n++) await leave(server, await join(server, game, {}, guest), guest);
    bodyOf(await setSeat(server, game, 2, cpu(), game), 200);
    bodyOf(await setSeat(server, game, 2, OPEN, game), 200);
    assert.match(
      assertRefused(await setSeat(server, game, 2, cpu(), game), 'no-open-seat').detail,
      /250/,
    );
    bodyOf(await leave(server, await join(server, game, {}, guest), guest), 200);
    await assertGone(game);
  });

  it('expires on time, unless it has started', async () => {
    const started = await create(server, { ...table(HUMAN, OPEN), wait_seconds: 2 });
    await join(server, started);
    const game = await create(server, { ...table(HUMAN, OPEN), wait_seconds: 2 });
    assert.deepEqual(await (await follow(server, game)).rest(), ['seats', 'end']);
    assert.ok(Date.now() >= Date.parse(game.expires_at));
    await assertGone(game);
    assert.equal((await latest(server, started)).seq, 0);
  });

  it('is the same after a restart, and still expires', () => withServer({}, async (own) => {
    const player = await register(own);
    const game = await create(own, table(HUMAN, reservedFor(player), OPEN, OPEN));
    const removed = await join(own, game);
    await setSeat(own, game, 2, cpu('greedy'), game);
    const before = await gameOf(own, game, player);
    const brief = await create(own, { ...table(HUMAN, OPEN), wait_seconds: 1 });
    await own.kill();
    await own.start();
    assert.deepEqual(await gameOf(own, game, player), before);
    assertRefused(await tryJoin(own, game, { invite: game.invite }, removed), 'wrong-token');
    await until('it expires', async () => (await own.get(`/games/${brief.id}`)).status === 404);
  }));
});

describe('a table whose creator may know its hands or dice', () => {
  const server = suiteServer();
  const seats = [HUMAN, OPEN];
  const position = { hands: [[[6, 5]], [[4, 3]]], snake: [[6, 6]], turn: 0 };

  async function ways() {
    const { id } = await create(server, { ruleset: 'dominoes' });
    return [
      ['/games', { ruleset: 'dominoes', seats, seed: 'known' }],
      ['/games', { ruleset: 'dominoes', seats, position }],
      [`/games/${id}/forks`, { seq: 0, seats }],
    ];
  }

  it('cannot be open to anyone', async () => {
    for (const [path, body] of await ways()) {
      const reply = await server.post(path, { ...body, open_to: 'anyone' });
      assert.equal(assertRefused(reply, 'invalid-request').pointer, '/open_to');
    }
  });

  it('tells a guest so before they sit down', async () => {
    const isArranged = async (path, body) => {
      const { id, invite } = bodyOf(await server.post(path, { ...body, private: true }), 201);
      return (await server.read(`/games/${id}?invite=${invite}`)).arranged;
    };
    for (const way of await ways()) assert.equal(await isArranged(...way), true);
    assert.equal(await isArranged('/games', { ruleset: 'dominoes', seats }), false);
  });
});
