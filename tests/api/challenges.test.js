// Who may challenge whom, how often, and what is told when the answer is no.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { OPERATOR, WITH_OPERATOR, block } from '../support/accounts.js';
import { registerMany } from '../support/contests.js';
import { assertVerified } from '../support/faults.js';
import { HUMAN, OPEN, create, idsOf, range } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';
import { follow, listen } from '../support/stream.js';
import {
  cancel,
  finished,
  leave,
  listed,
  pair,
  register,
  rematch,
  reservedFor,
  stranger,
  table,
  tryJoin,
} from '../support/tables.js';

const server = suiteServer({ flags: { ...WITH_OPERATOR, 'trusted-proxy': '127.0.0.1' } });
const challenge = (target, who, terms) =>
  server.post('/games', { ...table(HUMAN, reservedFor(target)), ...terms }, who);

describe('a challenge', () => {
  after(() => assertVerified(server));

  it('expires after a day, unless it says otherwise', async () => {
    const target = await register(server);
    const { created_at: from, expires_at: to } = bodyOf(await challenge(target), 201);
    assert.equal(Date.parse(to) - Date.parse(from), 24 * 3600 * 1000);
    assert.equal(bodyOf(await challenge(target, {}, { wait_seconds: 5 }), 201).wait_seconds, 5);
    assert.equal((await create(server, table(HUMAN, OPEN))).expires_at, null);
  });

  it('is in its target\'s public list only once it is accepted', async () => {
    const target = await register(server);
    const game = bodyOf(await challenge(target), 201);
    assert.deepEqual(await listed(server, `player=${target.id}`), []);
    assert.deepEqual(idsOf(await listed(server, 'mine=true', target)), [game.id]);
    bodyOf(await tryJoin(server, game, {}, target), 200);
    assert.deepEqual(idsOf(await listed(server, `player=${target.id}`)), [game.id]);
  });

  it('is one of at most five that wait for a player from an address', async () => {
    const [target, other] = await registerMany(server, 2);
    const replies = await Promise.all(range(40).map(() => challenge(target)));
    const games = replies.filter(({ status }) => status === 201).map(({ body }) => body);
    assert.equal(games.length, 5);
    assertRefused(await challenge(target), 'too-many-requests');
    bodyOf(await challenge(other), 201);
    bodyOf(await challenge(target, { headers: { 'x-forwarded-for': '192.0.2.7' } }), 201);
    await cancel(server, games[0], games[0]);
    await tryJoin(server, games[1], {}, target);
    await leave(server, games[2], target);
    for (let i = 0; i < 3; i++) bodyOf(await challenge(target), 201);
    assertRefused(await challenge(target), 'too-many-requests');
    bodyOf(await challenge(target, OPERATOR), 201);
  });

  it('that is declined says so to both, then and later', async () => {
    const [host, target] = [stranger(), await register(server)];
    const game = bodyOf(await challenge(target, host), 201);
    const [feed, stream] = [await listen(server, host), await follow(server, game)];
    await Promise.all([feed.next(), stream.next()]);
    const { status, why } = bodyOf(await leave(server, game, target), 200);
    assert.deepEqual([status, why], ['cancelled', 'declined']);
    assert.deepEqual(await feed.next(), { event: 'gone', data: { id: game.id, why } });
    assert.deepEqual(await stream.next(), { event: 'end', data: { why } });
    feed.close();
    const told = async (who) =>
      assertRefused(await server.get(`/games/${game.id}`, who), 'not-found').detail;
    assert.match(await told(host), /declined/);
    assert.doesNotMatch(await told(stranger()), /declined/);
    const { declined } = await server.read('/me/declined', host);
    assert.deepEqual(declined, [
      { id: game.id, ruleset: 'parchis', at: declined[0].at, player: target.id, name: target.name },
    ]);
    assert.deepEqual(await server.read('/me/declined', target), { declined: [] });
  });

  it('is remembered as declined among the latest 20, for a week', async () => {
    const [host, target] = [stranger(), await register(server)];
    const list = async () => (await server.read('/me/declined', host)).declined;
    const games = [];
    for (let i = 0; i < 22; i++) {
      games.unshift(bodyOf(await challenge(target, host), 201));
      await leave(server, games[0], target);
      server.database.query('UPDATE declines SET at = at - 1000');
    }
    assert.deepEqual(idsOf(await list()), idsOf(games).slice(0, 20));
    server.database.query('UPDATE declines SET at = at - 604800000');
    assert.deepEqual(await list(), []);
  });
});

describe('a block', () => {
  it('keeps a player from challenges, rematches and open tables, until it is lifted', async () => {
    const [player, pest] = await registerMany(server, 2);
    const [game] = await finished(server, {}, player, pest);
    const open = await create(server, { ...table(HUMAN, OPEN), open_to: 'anyone' }, player);
    for (let i = 0; i < 2; i++) bodyOf(await block(server, pest, player), 204);
    const { blocks } = await server.read('/me/blocks', player);
    assert.deepEqual(blocks, [{ id: pest.id, name: pest.name }]);
    const tries = () => Promise.all(
      [challenge(player, pest), rematch(server, game, pest), tryJoin(server, open, {}, pest)],
    );
    for (const reply of await tries()) assertRefused(reply, 'blocked');
    bodyOf(await challenge(pest, player), 201);
    for (let i = 0; i < 2; i++) bodyOf(await block(server, pest, player, 'DELETE'), 204);
    assert.deepEqual((await tries()).map(({ status }) => status), [201, 201, 200]);
  });

  it('keeps two apart in a pairing, whichever comes first, and neither from others', async () => {
    for (const isBlockerFirst of [true, false]) {
      const request = { ruleset: 'ludo', turn_seconds: 900 + isBlockerFirst };
      const both = [stranger(), await register(server)];
      await block(server, both[1], both[0]);
      if (!isBlockerFirst) both.reverse();
      const ask = async (who, status) => bodyOf(await pair(server, request, who), status).id;
      const tables = [await ask(both[0], 201), await ask(both[1], 201)];
      assert.deepEqual([await ask(both[0], 200), await ask(both[1], 200)], tables);
      assert.deepEqual([await ask(stranger(), 200), await ask(stranger(), 200)], tables);
    }
  });

  it('takes the blocker from a pairing at which both are waiting', async () => {
    const both = await registerMany(server, 2);
    const request = { ruleset: 'ludo', seats: 3 };
    const { id } = bodyOf(await pair(server, request, both[0]), 201);
    bodyOf(await pair(server, request, both[1]), 200);
    await block(server, both[1], both[0]);
    const { seats } = await server.read(`/games/${id}`);
    assert.deepEqual(seats.map(({ joined }) => joined), [false, true, false]);
    assert.notEqual(bodyOf(await pair(server, request, both[0]), 201).id, id);
  });

  it('is of somebody else who exists, and one of at most 200', async () => {
    const [player, last, ...others] = await registerMany(server, 202);
    assertRefused(await block(server, player, player), 'invalid-request');
    assertRefused(await block(server, { id: 'n'.repeat(22) }, player), 'not-found');
    for (const other of others) bodyOf(await block(server, other, player), 204);
    assertRefused(await block(server, last, player), 'limit-reached');
  });
});
