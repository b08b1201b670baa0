import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  HUMAN,
  LAST_TILE,
  OPEN,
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

const lostRolls = (count) => Array(count).fill('roll-1');

describe('the event stream', () => {
  const server = suiteServer();

  it('tells a game from its first join to its end', async () => {
    const game = await create(server, { ...LAST_TILE, seats: [OPEN, OPEN] });
    const stream = await follow(server, game);
    const joined = async () => (await stream.next()).data.map((seat) => seat.joined);
    assert.deepEqual(await joined(), [false, false]);
    const first = await join(server, game);
    assert.deepEqual(await joined(), [true, false]);
    await join(server, game);
    assert.deepEqual(await joined(), [true, true]);
    await stream.reach(0);
    await play(server, first, '6-5-head');
    assert.deepEqual(await stream.rest(), ['state', 'end']);
    assert.deepEqual(stream.states, await history(server, game));
  });

  for (const [start, query, lastId, first] of [
    ['with the latest state', '', undefined, 3],
    ['with state 0', '?after=-1', undefined, 0],
    ['after a state', '?after=1', undefined, 2],
    ['after the latest', '?after=3', undefined, 4],
    ['after Last-Event-ID', '', '0', 1],
    ['after Last-Event-ID rather than the query', '?after=-1', '1', 2],
  ]) {
    it(`starts ${start}`, async () => {
      const game = await create(server, manualParchis());
      await play(server, game, ...lostRolls(3));
      const stream = await follow(server, game, query, lastId && { 'last-event-id': lastId });
      assert.deepEqual(await stream.next(), { event: 'seats', data: game.seats });
      await play(server, game, ...lostRolls(2));
      assert.deepEqual(seqsOf(await stream.reach(5)), range(6 - first, first));
      stream.close();
    });
  }

  it('refuses to start past the latest state, where a restore leaves its client', async () => {
    const game = await create(server, manualParchis());
    await play(server, game, ...lostRolls(3));
    const path = `/games/${game.id}/events`;
    for (const [query, headers] of [['?after=4'], ['', { 'last-event-id': 9 }]]) {
      const { detail } = assertRefused(await server.get(path + query, { headers }), 'stale-state');
      assert.match(detail, /latest state is 3.*GET the game again/);
    }
  });

  it('ends at once on a finished game', async () => {
    const game = await create(server, LAST_TILE);
    await play(server, game, '6-5-head');
    assert.deepEqual(await (await follow(server, game)).rest(), ['seats', 'state', 'end']);
    assert.deepEqual(await (await follow(server, game, '?after=1')).rest(), ['seats', 'end']);
  });

  it('stops an EventSource that comes back with the final state’s id', async () => {
    const game = await create(server, LAST_TILE);
    await play(server, game, '6-5-head');
    const headers = { 'last-event-id': 1 };
    assert.equal((await server.get(`/games/${game.id}/events?after=0`, { headers })).status, 204);
    const earlier = await follow(server, game, '', { 'last-event-id': 0 });
    assert.deepEqual(await earlier.rest(), ['seats', 'state', 'end']);
  });

  it('refuses a bad start, and HEAD', async () => {
    const path = `/games/${(await create(server, LAST_TILE)).id}/events`;
    for (const start of ['-2', 'x', '1.5']) {
      assertRefused(await server.get(`${path}?after=${start}`), 'invalid-request');
      const headers = { 'last-event-id': start };
      assertRefused(await server.get(path, { headers }), 'invalid-request');
    }
    const { status, headers } = await server.request('HEAD', path);
    assert.deepEqual([status, headers.allow], [405, 'GET, OPTIONS']);
  });

  it('lets a game go on while a reader stalls, then gives that reader every state', async () => {
    // Some 5 MB of states, which is more than the sockets between the two will hold.
    const steps = range(7500).map((seq) => ({ seat: seq % 3, action: 'roll-1' }));
    const fresh = await create(server, { ...manualParchis(), seats: [HUMAN, cpu(), cpu()] });
    const record = { ...(await server.read(`/games/${fresh.id}/record`)), steps };
    const game = bodyOf(await server.post('/records', record), 201);
    const stalled = await follow(server, game, '?after=-1');
    const prompt = await follow(server, game);
    bodyOf(await resign(server, game), 200);
    assert.equal((await prompt.rest()).at(-1), 'end');
    assert.equal((await stalled.rest()).at(-1), 'end');
    assert.deepEqual(seqsOf(stalled.states), range(prompt.states.at(-1).seq + 1));
    assert.deepEqual(stalled.states.slice(steps.length), prompt.states);
  });

  it('resumes across a restart with no gap or repeat', () => withServer({}, async (own) => {
    const game = await create(own, manualParchis());
    const before = await follow(own, game);
    await play(own, game, ...lostRolls(3));
    await own.stop();
    assert.ok(!(await before.rest()).includes('end'));
    await own.start();
    await play(own, game, ...lostRolls(40));
    const after = await follow(own, game, '', { 'last-event-id': before.states.at(-1).seq });
    await resign(own, game, { seat: 0 });
    await after.rest();
    assert.deepEqual([...before.states, ...after.states], await history(own, game));
  }));

  it('alone takes a token in its query, which is never logged', async () => {
    const token = 'q'.repeat(32);
    const { stdout, stderr } = await withServer({}, async (own) => {
      const game = await create(own, { ...LAST_TILE, private: true }, { token });
      const [url, query] = [`/games/${game.id}`, `?access_token=${token}`];
      await play(own, game, '6-5-head');
      assert.equal((await (await follow(own, { id: game.id }, query)).rest()).at(-1), 'end');
      assertRefused(await own.get(`${url}/events${query}x`), 'not-found');
      assertRefused(await own.get(`${url}/events${query}&after=x`), 'invalid-request');
      assertRefused(await own.get(`${url}/state${query}`), 'invalid-request');
    });
    assert.ok(!(stdout + stderr).includes(token));
  });

  it('leaves the last connections for moves', () =>
    withServer({ flags: { connections: 20 } }, async (own) => {
      const game = await create(own, manualParchis());
      const streams = [];
      while (streams.length < 18) streams.push(await follow(own, game));
      assertRefused(await own.get(`/games/${game.id}/events`), 'unavailable');
      await play(own, game, 'roll-1');
      for (const stream of streams) assert.deepEqual(seqsOf(await stream.reach(1)), [0, 1]);
    }));
});

describe('waiting for a state', () => {
  const server = suiteServer();
  const stateAfter = (game, seq) => server.read(`/games/${game.id}/state?after=${seq}`);

  it('gives the latest if it is later already', async () => {
    const game = await create(server, manualParchis());
    await play(server, game, ...lostRolls(2));
    assert.equal((await stateAfter(game, 0)).seq, 2);
  });

  it('outlasts the states that are not late enough', async () => {
    const game = await create(server, manualParchis());
    const waiting = stateAfter(game, 2);
    await play(server, game, ...lostRolls(3));
    assert.equal((await waiting).seq, 3);
  });

  it('waits for the last seat to be claimed', async () => {
    const game = await create(server, { ruleset: 'parchis', seats: [OPEN, OPEN] });
    const waiting = stateAfter(game, -1);
    await join(server, game);
    await join(server, game);
    assert.equal((await waiting).seq, 0);
  });

  it('ends with the game', async () => {
    const game = await create(server, LAST_TILE);
    const waiting = stateAfter(game, 99);
    await play(server, game, '6-5-head');
    assert.equal((await waiting).status, 'finished');
  });
});
