// One address's connections and streams.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { connected } from '../support/faults.js';
import { cpu, create, HUMAN, manualParchis, play, range } from '../support/games.js';
import { until, withServer } from '../support/server.js';
import {
  connect,
  connectMany,
  hangUp,
  HEAVY,
  IN_HEAVYS_GROUP,
  rawGet,
  rawHead,
  rawPost,
  statusesOf,
} from '../support/sockets.js';

const HEALTH = rawGet('/health');
const SMALL = { 'address-connections': 4 };

const tally = (statuses, status) => statuses.filter((one) => one === status).length;
const forwarded = (address) => `X-Forwarded-For: ${address}\r\n`;

async function assertOverQuota(client, what) {
  assert.equal(await client.status(), 429);
  await until('the refusal is whole', () => client.heard.endsWith('}\n'));
  assert.match(client.heard, /Retry-After: 1\r\n.*"code":"too-many-requests"/s);
  assert.match(client.heard, new RegExp(`may have ${what}.*--address-connections`));
}

describe('an address', () => {
  it('has 400 connections, of which 300 may be streams', () => withServer({}, async (server) => {
    const game = await create(server, manualParchis());
    const clients = await connectMany(server, 450, rawGet(`/games/${game.id}/events`), HEAVY);
    const statuses = await statusesOf(clients);
    assert.deepEqual([tally(statuses, 200), tally(statuses, 429)], [300, 150]);
    await connected(server, 400);
    await play(server, game, 'roll-1');
    const hasMove = ({ heard }) => heard.includes('id: 1\n');
    await until('each stream has the move', () => clients.filter(hasMove).length === 300);
    hangUp(clients);
  }));

  it('is refused one connection too many, alone, and only until it closes one', () =>
    withServer({ flags: SMALL }, async (server) => {
      const silent = await connectMany(server, 4, '', HEAVY);
      await assertOverQuota(await connect(server, HEALTH, HEAVY), '4 connections');
      const others = await Promise.all(['127.0.0.3', IN_HEAVYS_GROUP].map(
        (address) => connect(server, HEALTH, address),
      ));
      assert.deepEqual(await statusesOf(others), [200, 200]);
      silent[0].hangUp();
      await connected(server, 5);
      assert.equal(await (await connect(server, HEALTH, HEAVY)).status(), 200);
    }));

  it('keeps nobody out while its refusals wait', () =>
    withServer({ flags: { ...SMALL, connections: 10 } }, async (server) => {
      const clients = await connectMany(server, 200, HEALTH, HEAVY);
      assert.deepEqual(await statusesOf(await connectMany(server, 5, HEALTH)), Array(5).fill(200));
      const statuses = await statusesOf(clients);
      assert.deepEqual([tally(statuses, 200), tally(statuses, 429)], [4, 196]);
    }));

  it('counts feeds, downloads and long polls as streams, and may still move', () =>
    withServer({ flags: SMALL }, async (server) => {
      const game = await create(server, { ruleset: 'dominoes', seats: [HUMAN, cpu('expert')] });
      const { id, token, snapshot } = game;
      const feed = rawGet(`/me/events?access_token=${token}`);
      const poll = rawGet(`/games/${id}/state?after=5000`);
      const polls = await connectMany(server, 4, poll, HEAVY);
      const refused = await Promise.race(polls.map((one) => one.status().then(() => one)));
      await assertOverQuota(refused, '3 streams');
      for (const request of [feed, rawGet(`/games/${id}/events`), rawGet('/records')]) {
        refused.heard = '';
        refused.send(request);
        await assertOverQuota(refused, '3 streams');
      }
      refused.heard = '';
      refused.send(rawPost(`/games/${id}/actions`, JSON.stringify(snapshot.actions[0]), token));
      assert.equal(await refused.status(), 200);
      hangUp(polls);
    }));

  // If they were left to their heartbeats, the witness would have had its own first.
  it('has its streams back as soon as it closes them', () =>
    withServer({ flags: SMALL }, async (server) => {
      const { id } = await create(server, manualParchis());
      const events = rawGet(`/games/${id}/events`);
      const witness = (await connect(server, events)).listen();
      for (const close of [({ socket }) => socket.destroy(), (client) => client.hangUp()]) {
        const poll = await connect(server, rawGet(`/games/${id}/state?after=0`), HEAVY);
        const streams = await connectMany(server, 2, events, HEAVY);
        assert.deepEqual(await statusesOf(streams), [200, 200]);
        [poll, ...streams].forEach(close);
        await connected(server, 1);
      }
      assert.doesNotMatch(witness.heard, /still here/);
    }));

  for (const [what, flags, address] of [
    ['that is 127.0.0.1', SMALL, '127.0.0.1'],
    ['that is a trusted proxy', { ...SMALL, 'trusted-proxy': HEAVY }, HEAVY],
    ['under a limit of 0', { 'address-connections': 0 }, HEAVY],
  ]) {
    it(`${what} has no limit`, () => withServer({ flags }, async (server) => {
      const { id } = await create(server, manualParchis());
      const clients = await connectMany(server, 20, rawGet(`/games/${id}/events`), address);
      assert.equal(tally(await statusesOf(clients), 200), 20);
    }));
  }
});

describe('a trusted proxy\'s client', () => {
  const flags = { ...SMALL, 'trusted-proxy': '127.0.0.1' };

  it('has the streams of its own address, or of its /64', () =>
    withServer({ flags }, async (server) => {
      const { id } = await create(server, manualParchis());
      for (const [addresses, last] of [
        [Array(4).fill('192.0.2.1'), 429],
        [range(4, 2).map((host) => `192.0.2.${host}`), 200],
        [range(4).map((host) => `2001:db8::${host}`), 429],
        [range(4, 1).map((network) => `2001:db8:0:${network}::1`), 200],
        [Array(4).fill('::1'), 200],
      ]) {
        const statuses = [];
        for (const address of addresses) {
          const client = await connect(server, rawGet(`/games/${id}/events`, forwarded(address)));
          statuses.push(await client.status());
        }
        assert.deepEqual(statuses, [200, 200, 200, last], addresses[0]);
      }
    }));

  it('counts by its requests in progress', () => withServer({ flags }, async (server) => {
    const health = rawGet('/health', forwarded('192.0.2.1'));
    for (let i = 0; i < 6; i++) assert.equal(await (await connect(server, health)).status(), 200);
    const headers = `${forwarded('192.0.2.1')}Expect: 100-continue\r\nContent-Length: 2\r\n`;
    const uploads = await connectMany(server, 4, rawHead('/games', headers));
    assert.equal(tally(await statusesOf(uploads), 100), 4);
    await assertOverQuota(await connect(server, health), '4 connections');
    hangUp(uploads);
    await connected(server, 6);
    assert.equal(await (await connect(server, health)).status(), 200);
  }));
});
