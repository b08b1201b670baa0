// Requests that collide. Either may win; what is stored and told must be one sound history.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, describe, it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import {
  HUMAN,
  OPEN,
  act,
  cpu,
  create,
  history,
  join,
  manualParchis,
  play,
  range,
  resign,
  seqsOf,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, withServer } from '../support/server.js';
import { follow } from '../support/stream.js';
import { testTableRaces } from '../support/table-races.js';
import { table } from '../support/tables.js';
import { assertVerified } from '../support/faults.js';

const flags = { threads: 4 };
const times = (count, race) => Promise.all(range(count).map(race));

// Gives the replies that succeeded. The others must have this code.
function winnersOf(replies, code) {
  for (const reply of replies) if (reply.status !== 200) assertRefused(reply, code);
  return replies.filter(({ status }) => status === 200);
}

describe('a race', () => {
  const server = suiteServer({ flags });

  after(() => assertVerified(server));

  it('of posts for one state stores one, and streams that one', () => times(10, async () => {
    const game = await create(server, manualParchis());
    const stream = await follow(server, game);
    const won = [];
    for (const seq of range(5)) {
      const replies = await times(4, (i) => act(server, game, { id: `roll-${i + 1}`, seq }));
      won.push(...winnersOf(replies, 'stale-state').map(({ body }) => body.last));
    }
    assert.deepEqual((await stream.reach(5)).slice(1).map(({ last }) => last), won);
    stream.close();
  }));

  for (const [what, seat, seats] of [['one seat', 2, [2]], ['any seat', null, [1, 2, 3]]]) {
    it(`of joins for ${what} gives no seat twice`, () => times(10, async () => {
      const { id, invite } = await create(server, table(HUMAN, OPEN, OPEN, OPEN));
      const replies = await times(6, () => server.post(`/games/${id}/join`, { invite, seat }));
      const claims = winnersOf(replies, 'no-open-seat').map(({ body }) => body);
      assert.deepEqual(claims.map((claim) => claim.seat).sort(), seats);
      for (const claim of claims) {
        const { you, status } = await server.read(`/games/${id}`, { token: claim.token });
        assert.deepEqual([you, status], [[claim.seat], seat ? 'waiting' : 'playing']);
      }
    }));
  }

  it('of joins by one token gives it one seat', () => times(10, async () => {
    const game = await create(server, table(HUMAN, OPEN, OPEN));
    const claims = await times(4, () => join(server, game, {}, { token: 't'.repeat(32) }));
    assert.deepEqual(claims.map(({ seat }) => seat), [1, 1, 1, 1]);
  }));

  it('of a move and the clock takes one of them', () => times(60, async (i) => {
    const game = await create(server, { ruleset: 'dominoes', turn_seconds: 1 });
    const { deadline, actions } = game.snapshot;
    // The posts are spread over the moments around their deadlines.
    await delay(Math.max(0, Date.parse(deadline) - Date.now() + (i % 12) - 8));
    const reply = await act(server, game, actions[0]);
    const [, { last }] = await history(server, game);
    const isTaken = last.action === actions[0].id;
    if (isTaken) assert.deepEqual(bodyOf(reply, 200).steps[0], { ...last, seq: 1 });
    else assert.deepEqual([reply.body.code, last.by], ['stale-state', 'clock']);
    bodyOf(await resign(server, game, { seat: 0 }), 200);
  }));

  it('of two resignations leaves one winner', () => times(20, async () => {
    const game = await create(server, manualParchis());
    const replies = await times(2, (seat) => resign(server, game, { seat }));
    const [{ body }, ...others] = winnersOf(replies, 'game-over');
    assert.deepEqual([others, body.seq, body.winners], [[], 1, [1 - body.last.seat]]);
  }));

  it('of a resignation and a CPU\'s turn loses neither', () => times(30, async () => {
    const game = await create(server, table(HUMAN, cpu(), cpu(), HUMAN));
    const acting = act(server, game, { id: 'roll-1' });
    await server.read(`/games/${game.id}/state?after=0`);
    assert.deepEqual(bodyOf(await resign(server, game, { seat: 0 }), 200).resigned, [0]);
    bodyOf(await acting, 200);
    const states = await history(server, game);
    assert.equal(states.filter(({ last }) => last?.action === 'resign').length, 1);
    assert.deepEqual([states.at(-1).turn, states.at(-1).resigned], [3, [0]]);
  }));

  it('of subscribing and committing skips and repeats nothing', () => times(4, async () => {
    const game = await create(server, manualParchis());
    const streams = [];
    for (const seq of range(25)) {
      const [, fresh, resumed, waited] = await Promise.all([
        play(server, game, 'roll-1'),
        follow(server, game),
        follow(server, game, `?after=${seq}`),
        server.read(`/games/${game.id}/state?after=${seq}`),
      ]);
      assert.equal(waited.seq, seq + 1);
      // No later commit is there yet to make up for a missed wake.
      assert.ok((await fresh.reach(seq + 1))[0].seq >= seq);
      assert.deepEqual(seqsOf(await resumed.reach(seq + 1)), [seq + 1]);
      resumed.close();
      streams.push(fresh);
    }
    await resign(server, game, { seat: 0 });
    const states = await history(server, game);
    for (const stream of streams) {
      assert.equal((await stream.rest()).at(-1), 'end');
      assert.deepEqual(stream.states, states.slice(stream.states[0].seq));
    }
  }));
});

describe('stopping', () => {
  it('closes streams and answers those who wait', () => withServer({ flags }, async (server) => {
    const game = await create(server, manualParchis());
    const unstarted = await create(server, table(HUMAN, OPEN));
    const polls = [...Array(12).fill(game), unstarted].map(({ id }) =>
      server.begin('GET', `/games/${id}/state?after=0`));
    await Promise.all(polls.map(({ request }) => once(request.end(), 'finish')));
    // Once every thread has answered a later request, it has read the earlier ones.
    const streams = await times(12, () => follow(server, game));
    for (const stream of streams) await stream.reach(0);
    streams.pop().close();
    const endings = Promise.all(streams.map((stream) => stream.rest()));
    await server.stop();
    assert.deepEqual((await endings).flat(), []);
    assertRefused(await polls.pop().reply, 'waiting-for-players');
    for (const { reply } of polls) assert.deepEqual(bodyOf(await reply, 200), game.snapshot);
  }));
});

describe('races at a table', () => {
  const server = suiteServer({ flags: { ...flags, 'create-rate': 0 } });

  after(() => assertVerified(server));
  testTableRaces([server]);
});
