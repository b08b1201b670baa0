// Requests that collide at a table, for one server or for several nodes on one database.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { HUMAN, OPEN, cpu, create, idsOf, join, range } from './games.js';
import { assertRefused, bodyOf } from './server.js';
import { listen } from './stream.js';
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
} from './tables.js';

const times = (count, race) => Promise.all(range(count).map(race));
const statuses = (replies) => replies.map(({ status }) => status);

export function testTableRaces(nodes) {
  const node = (i) => nodes[i % nodes.length];

  // Each node meets the names in another order.
  it('give a name to one token, and a token one name', async () => {
    const names = range(20).map((i) => `Contested ${i}`);
    const claim = (i) => Promise.all((i % 2 ? names : names.toReversed()).map(
      (name) => node(i).post('/players', { name: i % 3 ? name : name.toUpperCase() }),
    ));
    const replies = (await times(6, claim)).flat();
    const won = replies.filter(({ status }) => status === 201);
    assert.deepEqual(
      won.map(({ body }) => body.name.toLowerCase()).sort(),
      names.map((name) => name.toLowerCase()).sort(),
    );
    for (const reply of replies) if (reply.status !== 201) assertRefused(reply, 'name-taken');

    const who = stranger();
    const own = await times(6, (i) => node(i).post('/players', { name: `Undecided ${i}` }, who));
    assert.deepEqual(statuses(own).sort(), [201, 409, 409, 409, 409, 409]);
  });

  it('show a name on every node once it is registered', () => times(6, async (i) => {
    const game = await create(node(i), table(HUMAN, cpu()));
    await Promise.all(nodes.map((each) => gameOf(each, game)));
    const { id } = await register(node(i), undefined, game);
    for (const each of nodes) assert.equal((await gameOf(each, game)).seats[0].player, id);
  }));

  it('either start a table or cancel it', () => times(20, async (i) => {
    const game = await create(node(i), table(HUMAN, OPEN));
    const replies = await Promise.all([
      tryJoin(node(i + 1), game, { invite: game.invite }),
      cancel(node(i + 2), game, game),
    ]);
    replies.push(await node(i).get(`/games/${game.id}/state`));
    assert.match(String(statuses(replies)), /^(200,409,200|404,204,404)$/);
  }));

  it('tell a guest who sat down as the table was cancelled', () => times(20, async (i) => {
    const [game, guest] = [await create(node(i), table(HUMAN, OPEN, OPEN)), stranger()];
    const feed = await listen(node(i), guest);
    const [joined, cancelled] = await Promise.all([
      tryJoin(node(i + 1), game, { invite: game.invite }, guest),
      cancel(node(i + 2), game, game),
    ]);
    bodyOf(cancelled, 204);
    if (joined.status === 200) while ((await feed.next()).event !== 'gone');
    else assertRefused(joined, 'not-found');
    feed.close();
    assert.deepEqual(await listed(node(i), 'mine=true', guest), []);
  }));

  it('either start a table or let a guest leave it', () => times(20, async (i) => {
    const game = await create(node(i), table(HUMAN, OPEN, OPEN));
    const early = await join(node(i), game);
    const [left] = await Promise.all([leave(node(i + 1), game, early), join(node(i + 2), game)]);
    const { status, you } = await gameOf(node(i), game, early);
    assert.match(`${left.status} ${status} [${you}]`, /^(200 waiting \[]|409 playing \[1])$/);
  }));

  it('give the last seat to a guest or to a CPU', () => times(20, async (i) => {
    const game = await create(node(i), table(HUMAN, OPEN));
    const replies = await Promise.all([
      tryJoin(node(i + 1), game, { invite: game.invite }),
      setSeat(node(i + 2), game, 1, cpu(), game),
    ]);
    const { kind } = (await gameOf(node(i), game)).seats[1];
    assert.match(`${statuses(replies)} ${kind}`, /^(200,409 open|409,200 cpu)$/);
  }));

  it('make one rematch', () => times(20, async (i) => {
    const both = await finished(node(i));
    const replies = await times(4, (k) => rematch(node(i + k), both[0], both[k % 2]));
    assert.deepEqual(statuses(replies).sort(), [200, 200, 200, 201]);
    const { rematch: id } = await gameOf(node(i + 1), both[0]);
    assert.deepEqual(idsOf(replies.map(({ body }) => body)), Array(4).fill(id));
    assert.equal((await gameOf(node(i + 2), { id })).status, 'playing');
  }));

  it('fill the tables of a hundred pairings', () => Promise.all([2, 4].map(async (seats) => {
    const request = { ruleset: 'parchis', seats, turn_seconds: 600 };
    const replies = await times(100, (i) => pair(node(i), request));
    for (const { status, text } of replies) assert.ok(status < 300, text);
    assert.equal(statuses(replies).filter((status) => status === 201).length, 100 / seats);
    const places = replies.map(({ body }) => `${body.id} ${body.you}`);
    assert.equal(new Set(places).size, 100);
    for (const { body } of replies) assert.equal((await gameOf(node(0), body)).status, 'playing');
  })));

  it('seat a token once, however often it asks for a pairing', async () => {
    const [request, who] = [{ ruleset: 'dominoes' }, stranger()];
    const replies = await times(8, (i) => pair(node(i), request, who));
    assert.equal(
      new Set(replies.map(({ body }) => `${body.id} ${body.you} ${body.status}`)).size,
      1,
    );
  });

  it('never seat a pairing at a table that its last guest ends', () => times(10, async (i) => {
    const request = { ruleset: 'dominoes', turn_seconds: 700 + i };
    const first = bodyOf(await pair(node(i), request), 201);
    const [left, { body }] = await Promise.all([
      leave(node(i + 1), first, first),
      pair(node(i + 2), request),
    ]);
    const { id, status } = await gameOf(node(i), body);
    assert.match(
      `${left.status} ${id === first.id} ${status}`,
      /^(200 false waiting|409 true playing)$/,
    );
  }));
}
