import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { metric } from '../support/faults.js';
import {
  HUMAN,
  OPEN,
  act,
  cpu,
  create,
  idsOf,
  join,
  play,
  range,
  resign,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until, withServer } from '../support/server.js';
import { listen } from '../support/stream.js';
import {
  cancel,
  finished,
  gameOf,
  leave,
  register,
  rematch,
  reservedFor,
  setSeat,
  stranger,
  table,
} from '../support/tables.js';

describe('a feed', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });

  async function assertTold(feed, game, who) {
    assert.deepEqual(await feed.next(), { event: 'game', data: await gameOf(server, game, who) });
  }

  const assertGone = async (feed, { id }) => (
    assert.deepEqual(await feed.next(), { event: 'gone', data: { id } }));

  // It has nothing more to tell if the next thing that it tells is new.
  async function assertQuiet(feed, who) {
    await assertTold(feed, await create(server, table(HUMAN, OPEN), who), who);
    feed.close();
  }

  it('needs a token, which may be in the query', async () => {
    assertRefused(await server.get('/me/events'), 'token-required');
    const who = stranger();
    await assertQuiet(await listen(server, {}, `?access_token=${who.token}`), who);
  });

  it('begins with each unfinished game of its token, and no other', async () => {
    const who = await register(server);
    await finished(server, {}, who);
    await create(server, table(HUMAN, OPEN));
    const games = await Promise.all([
      ...range(45).map((i) => create(server, table(HUMAN, i % 2 ? OPEN : cpu()), who)),
      create(server, { ...table(HUMAN, reservedFor(who)), private: true }),
      join(server, await create(server, table(HUMAN, OPEN)), {}, who),
    ]);
    const feed = await listen(server, who);
    const told = [];
    while (told.length < games.length) told.push((await feed.next()).data);
    assert.deepEqual(idsOf(told).sort(), idsOf(games).sort());
    await assertQuiet(feed, who);
  });

  it('tells of seats, the start, its turns, the end and a rematch, and of no more', async () => {
    const [host, guest] = [stranger(), stranger()];
    const feed = await listen(server, host);
    const game = await create(server, table(HUMAN, OPEN, OPEN), host);
    await assertTold(feed, game, host);
    const east = await join(server, game, {}, guest);
    await assertTold(feed, game, host);
    await join(server, game, { seat: 2 }, guest);
    await assertTold(feed, game, host);
    await play(server, game, 'roll-5');
    await assertTold(feed, game, host);
    await play(server, game, 'move-0');
    await assertTold(feed, game, host);
    await play(server, east, 'roll-1', 'roll-1');
    await assertTold(feed, game, host);
    await resign(server, east, { seat: 1 });
    await assertTold(feed, game, host);
    await resign(server, east, { seat: 2 });
    await assertTold(feed, game, host);
    const again = bodyOf(await rematch(server, game, guest), 201);
    await assertTold(feed, game, host);
    await assertTold(feed, again, host);
    await assertQuiet(feed, host);
  });

  it('tells when a table is gone for its token', async () => {
    const who = await register(server);
    const feed = await listen(server, who);
    for (const part of [
      (game) => leave(server, game, who),
      (game) => setSeat(server, game, 1, OPEN, game),
      (game) => setSeat(server, game, 1, cpu(), game),
      (game) => cancel(server, game, game),
    ]) {
      const game = await create(server, table(HUMAN, OPEN, OPEN));
      await join(server, game, {}, who);
      await assertTold(feed, game, who);
      await part(game);
      await assertGone(feed, game);
    }
    const brief = await create(server, { ...table(HUMAN, reservedFor(who)), wait_seconds: 2 });
    assert.deepEqual((await feed.next()).data.reserved, [1]);
    await assertGone(feed, brief);
    await assertQuiet(feed, who);
  });

  it('is all that two bots need to play many games, and tells no turn twice', async () => {
    const bots = [await register(server), await register(server)];
    const feeds = await Promise.all(bots.map((bot) => listen(server, bot)));
    const options = { variant: 'draw', rounds: 1 };
    const request = { ruleset: 'dominoes', options, seats: [HUMAN, reservedFor(bots[1])] };
    const challenge = async () => (await server.post('/games', request, bots[0])).status === 201;
    const games = range(12).map(() => until('there is room for a challenge', challenge));
    await Promise.all(bots.map(async ({ token }, i) => {
      const [over, turns, posts] = [new Set(), new Set(), []];
      while (over.size < games.length) {
        const { id, status, you, reserved, snapshot } = (await feeds[i].next()).data;
        if (reserved.length) posts.push(server.post(`/games/${id}/join`, {}, { token }));
        if (status === 'finished') over.add(id);
        if (!you.includes(snapshot?.turn)) continue;
        assert.equal(snapshot.state.hands[1 - i], null);
        assert.ok(!turns.has(`${id} ${snapshot.seq}`));
        turns.add(`${id} ${snapshot.seq}`);
        posts.push(act(server, { id, token }, snapshot.actions[0]));
      }
      feeds[i].close();
      for (const reply of await Promise.all(posts)) bodyOf(reply, 200);
    }));
  });

  it('is counted, and closes when the server stops', () => withServer({}, async (own) => {
    const feed = await listen(own, stranger());
    await until('it is counted', async () => await metric(own, 'streams') === 1);
    await own.stop();
    assert.deepEqual(await feed.rest(), []);
    await own.start();
  }));
});
