// Rematches and pairings.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, describe, it } from 'node:test';
import { assertVerified } from '../support/faults.js';
import { HUMAN, LAST_TILE, OPEN, cpu, create, idsOf, join, play, range } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, withServer } from '../support/server.js';
import {
  cancel,
  finished,
  gameOf,
  leave,
  listed,
  pair,
  register,
  rematch,
  setSeat,
  stranger,
  table,
  tryJoin,
} from '../support/tables.js';

describe('a rematch', () => {
  const server = suiteServer();
  const termsOf = ({ options, private: isPrivate, turn_seconds, timeouts, wait_seconds }) => (
    [options, isPrivate, turn_seconds, timeouts, wait_seconds]);

  after(() => assertVerified(server));

  for (const [asker, first] of [['host', 0], ['guest', 1]]) {
    it(`that the ${asker} asks for has the same table, and fresh chance`, async () => {
      const request = {
        seats: [{ ...HUMAN, name: 'Left', auto: true }, OPEN],
        seed: 'known',
        private: true,
        turn_seconds: 600,
        timeouts: 2,
        wait_seconds: 900,
      };
      const both = await finished(server, request, stranger(), await register(server));
      const old = await gameOf(server, both[0], both[0]);
      const made = bodyOf(await rematch(server, old, both[first]), 201);
      assert.deepEqual([made.status, made.you, made.rematch_of], ['waiting', [first], old.id]);
      assert.deepEqual([termsOf(made), made.seed], [termsOf(old), null]);
      assert.notEqual(made.commitment, old.commitment);
      assert.equal((await gameOf(server, old, both[1 - first])).rematch, made.id);
      assertRefused(await tryJoin(server, made, { invite: made.invite }), 'no-open-seat');
      assert.deepEqual(bodyOf(await rematch(server, old, both[first]), 200), made);
      const joined = bodyOf(await rematch(server, old, both[1 - first]), 200);
      assert.deepEqual([joined.id, joined.status, joined.you], [made.id, 'playing', [1 - first]]);
      const people = ({ seats }) => seats.map(({ name, player, auto }) => [name, player, auto]);
      assert.deepEqual(people(joined), people(old));
      assert.equal(bodyOf(await rematch(server, old, both[first]), 200).id, made.id);
    });
  }

  it('against a CPU starts at once, from the usual start', async () => {
    const game = await create(server, { ...LAST_TILE, seats: [HUMAN, cpu('heaviest')] });
    await play(server, game, '6-5-head');
    const { status, seats, origin, snapshot } = bodyOf(await rematch(server, game, game), 201);
    assert.deepEqual([status, seats, origin, snapshot.turn], ['playing', game.seats, 'new', 0]);
  });

  it('takes all the seats of a token at once, with `auto` as it asks', async () => {
    const game = await create(server, {
      ruleset: 'dominoes',
      options: { variant: 'partners' },
      seats: [HUMAN, OPEN, HUMAN, OPEN],
    });
    const guest = await join(server, game);
    await join(server, game, { seat: 3 }, guest);
    await server.post(`/games/${game.id}/resign`, { seat: 0 }, game);
    await rematch(server, game, game, { auto: true });
    const { you, seats } = bodyOf(await rematch(server, game, guest), 200);
    assert.deepEqual([you, seats.map(({ auto }) => auto)], [[1, 3], [true, false, true, false]]);
  });

  it('is for the seats of a game that is over', async () => {
    const game = await create(server, table(HUMAN, OPEN));
    assertRefused(await rematch(server, game, game), 'game-in-progress');
    assertRefused(await rematch(server, game, await join(server, game)), 'game-in-progress');
    const [old] = await finished(server);
    assertRefused(await rematch(server, old), 'token-required');
    assertRefused(await rematch(server, old, stranger()), 'wrong-token');
    for (const body of [{ auto: 1 }, { seed: 'x' }]) {
      assertRefused(await rematch(server, old, old, body), 'invalid-request');
    }
    assert.equal((await gameOf(server, old)).rematch, null);
  });

  it('that is declined or withdrawn may be asked for again', async () => {
    const [host, guest] = await finished(server);
    for (const [end, who] of [[leave, guest], [leave, host], [cancel, host]]) {
      const made = bodyOf(await rematch(server, host, host), 201);
      assert.equal((await gameOf(server, host)).rematch, made.id);
      assert.ok((await end(server, made, who)).status < 300);
      assert.equal((await gameOf(server, host)).rematch, null);
    }
  });

  it('has no seat for somebody whose seat went to a CPU', async () => {
    const [host, guest] = await finished(server, { private: true });
    await setSeat(server, bodyOf(await rematch(server, host, host), 201), 1, cpu(), host);
    assertRefused(await rematch(server, host, guest), 'no-open-seat');
  });
});

describe('a pairing', () => {
  const server = suiteServer();
  const PARCHIS = { ruleset: 'parchis' };

  after(() => assertVerified(server));

  it('opens a table that the same request joins, however it is spelt', async () => {
    const first = bodyOf(await pair(server, { ...PARCHIS, name: 'Early', auto: true }), 201);
    const terms = [first.open_to, first.turn_seconds, first.timeouts, first.wait_seconds];
    assert.deepEqual([terms, first.you, first.invite], [['anyone', 30, 3, 600], [0], undefined]);
    assert.deepEqual(bodyOf(await pair(server, PARCHIS, first), 200), first);
    const player = await register(server);
    const spelt = { ...PARCHIS, options: first.options, seats: 2, turn_seconds: 30 };
    const { id, status, you, seats } = bodyOf(await pair(server, spelt, player), 200);
    assert.deepEqual([id, status, you], [first.id, 'playing', [1]]);
    assert.deepEqual(
      seats.map(({ name, auto }) => [name, auto]),
      [
        ['Early', true],
        [player.name, false],
      ],
    );
    assert.notEqual(bodyOf(await pair(server, PARCHIS, first), 201).id, id);
  });

  it('keeps different requests apart, and takes no table that a person set', async () => {
    const request = { ruleset: 'dominoes', turn_seconds: 40 };
    await create(server, { ...request, seats: [HUMAN, OPEN], open_to: 'anyone', timeouts: 3 });
    const block = { ...request, options: { variant: 'block' } };
    const partners = { ...request, options: { variant: 'partners' } };
    const seatCounts = [];
    for (const each of [
      request,
      { ...request, turn_seconds: 41 },
      block,
      { ...block, seats: 3 },
      partners,
    ]) {
      seatCounts.push(bodyOf(await pair(server, each), 201).seats.length);
    }
    assert.deepEqual(seatCounts, [2, 2, 2, 3, 4]);
  });

  it('has the hash under which release 04dfb41 left its table waiting', () =>
    withServer({}, async (own) => {
      const house = { set: 9, lead: 'winner', blocked: 'player', capicua: 5, pass_bonus: 5 };
      const released = {
        f4f1efe17d26: PARCHIS,
        '7a0e7ec88778': { ...PARCHIS, options: { pairs: true, dice_count: 2, exit_capture: true } },
        '59ec92215439': { ruleset: 'ludo' },
        b18f155c4b72: { ruleset: 'dominoes', options: { variant: 'draw', tiles: 5, rounds: 2 } },
        '52383e6e95e5': { ruleset: 'dominoes', options: { variant: 'partners' } },
        '150bd3dc3efb': { ruleset: 'dominoes', options: { variant: 'partners', ...house } },
      };
      for (const request of Object.values(released)) bodyOf(await pair(own, request), 201);
      const heads = own.database.query('SELECT pairing FROM heads ORDER BY game');
      assert.deepEqual(heads.map(({ pairing }) => pairing.slice(0, 12)), Object.keys(released));
    }));

  it('has no creator, and ends when its last guest leaves', async () => {
    const request = { ...PARCHIS, seats: 3 };
    const first = bodyOf(await pair(server, request), 201);
    assert.ok(idsOf(await listed(server, 'open=true')).includes(first.id));
    assert.equal((await gameOf(server, first)).invite, undefined);
    const second = bodyOf(await tryJoin(server, first), 200);
    assertRefused(await cancel(server, first, first), 'wrong-token');
    assertRefused(await setSeat(server, first, 2, cpu(), first), 'wrong-token');
    await leave(server, first, first);
    const third = bodyOf(await pair(server, request), 200);
    assert.deepEqual([third.id, third.you], [first.id, [0]]);
    for (const who of [second, third]) bodyOf(await leave(server, first, who), 200);
    assertRefused(await server.get(`/games/${first.id}`), 'not-found');
    bodyOf(await pair(server, request), 201);
  });

  // On a server of its own, where they may still be sitting down after the test.
  it('goes on for others when callers hang up in its line', () => withServer({}, async (own) => {
    await Promise.all(range(60).map(async () => {
      const call = own.open('POST', '/pairings', stranger()).on('error', () => {});
      await once(call.end(JSON.stringify(PARCHIS)), 'finish');
      call.destroy();
    }));
    assert.equal((await pair(own, PARCHIS)).body.you.length, 1);
  }));

  it('names what is wrong with a request', async () => {
    const before = await listed(server, 'limit=1');
    for (const [pointer, change] of [
      ['/ruleset', { ruleset: null }],
      ['/options/dice', { options: { dice: 'loaded' } }],
      ...[1, 5, [HUMAN, HUMAN]].map((seats) => ['/seats', { seats }]),
      ['/seats', { ruleset: 'dominoes', seats: 3 }],
      ['/turn_seconds', { turn_seconds: 0 }],
      ['/name', { name: 'a\n' }],
      ['/auto', { auto: 'yes' }],
      ['/private', { private: true }],
    ]) {
      const reply = await pair(server, { ...PARCHIS, ...change });
      assert.equal(assertRefused(reply, 'invalid-request').pointer, pointer);
    }
    assertRefused(await pair(server, PARCHIS, { token: 'short' }), 'invalid-request');
    assert.deepEqual(await listed(server, 'limit=1'), before);
  });
});
