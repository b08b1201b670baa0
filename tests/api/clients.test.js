import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { SQLITE_ONLY } from '../support/database.js';
import {
  connected,
  IS_LONG,
  IS_SANITIZED,
  metric,
  stalemate,
  withFaults,
} from '../support/faults.js';
import { act, create, HUMAN, latest, manualParchis, playOn, range } from '../support/games.js';
import { assertRefused, bodyOf, until } from '../support/server.js';
import {
  connect,
  connectMany,
  hangUp,
  rawGet,
  rawHead,
  rawPost,
  statusesOf,
} from '../support/sockets.js';

const [KIB, MIB] = [1024, 1024 * 1024];
const BUDGET_MIB = 64;
const ROLL = { id: 'roll-1', seq: 0 };
const CHUNKED = 'Transfer-Encoding: chunked\r\n';

const rawRoll = (game) => rawPost(`/games/${game.id}/actions`, JSON.stringify(ROLL), game.token);
const longGame = async (server, length) =>
  bodyOf(await server.post('/records', stalemate(length)), 201);

async function assertOthersPlay(server) {
  const game = await create(server, manualParchis());
  assert.equal((await playOn(server, game, 3)).seq, 3);
  assert.equal((await server.read(`/games/${game.id}/states/1`)).seq, 1);
}

function assertPeakBelow(test, machine, mebibytes) {
  if (IS_SANITIZED) return;
  const peak = Math.round(machine.peakMebibytes());
  test.diagnostic(`peak ${peak} MiB`);
  assert.ok(peak < mebibytes, `the server took ${peak} MiB`);
}

describe('a client', () => {
  it('that drips its request is answered, and delays nobody', () =>
    withFaults({}, async (server) => {
      const game = await create(server, manualParchis());
      const clients = await connectMany(server, 5);
      for (const [i, byte] of [...rawRoll(game)].entries()) {
        await Promise.all(clients.map((client) => client.send(byte)));
        if (i % 40 === 0) await assertOthersPlay(server);
        if (byte !== '}') assert.equal((await latest(server, game)).seq, 0);
      }
      assert.deepEqual(await statusesOf(clients), clients.map(() => 200));
      assert.equal((await latest(server, game)).seq, 1);
    }));

  it('that hangs up at any byte of a move changes nothing', () =>
    withFaults({}, async (server) => {
      const game = await create(server, manualParchis());
      const request = rawRoll(game);
      await Promise.all(range(2 * request.length).map(async (i) => {
        const client = await connect(server);
        await client.send(request.slice(0, i >> 1));
        if (i % 2) client.hangUp();
        else client.listen().socket.end();
      }));
      await connected(server, 0);
      assert.equal((await latest(server, game)).seq, 0);
    }));

  it('that hangs up while its move is committed finds it stored once', SQLITE_ONLY, () =>
    withFaults({}, async (server, machine) => {
      const game = await create(server, manualParchis());
      machine.set({ holdsSyncs: 1 });
      const clients = await connectMany(server, 10, rawRoll(game));
      await until('the sync is held', () => machine.get('held'));
      hangUp(clients);
      assert.equal((await latest(server, game)).seq, 0);
      machine.set({ holdsSyncs: 0 });
      await connected(server, 0);
      assert.equal((await latest(server, game)).seq, 1);
      assert.equal(bodyOf(await act(server, game, ROLL), 200).seq, 1);
    }));

  it('that hangs up on an analysis, a review or an export leaves nothing behind', () =>
    withFaults({ flags: { threads: 1 } }, async (server) => {
      const dominoes = await create(server, { ruleset: 'dominoes', seed: 'ponder' });
      await playOn(server, dominoes, 3);
      const game = await longGame(server, 200);
      const paths = [
        `/games/${dominoes.id}/states/3/analysis`,
        `/games/${game.id}/review`,
        `/games/${game.id}/record`,
      ];
      const clients = [];
      await until('the pool has a queue', async () => {
        for (const path of paths) clients.push(...await connectMany(server, 8, rawGet(path)));
        return metric(server, 'cpu_queue{kind="request"}');
      });
      hangUp(clients);
      await assertOthersPlay(server);
      await connected(server, 0);
      for (const path of paths) await server.read(path);
    }));

  it('that never reads its stream ties up no memory', (test) =>
    withFaults({}, async (server, machine) => {
      const game = await longGame(server, 7000);
      const before = machine.peakMebibytes();
      const clients = await connectMany(server, 20, rawGet(`/games/${game.id}/events?after=-1`));
      await until('they are streams', async () => (await metric(server, 'streams')) === 20);
      await assertOthersPlay(server);
      assertPeakBelow(test, machine, before + 16);
      hangUp(clients);
      await connected(server, 0);
    }));

  it('that never reads large replies is held to the budget', (test) =>
    withFaults({}, async (server, machine) => {
      const page = `/games/${(await longGame(server, 1000)).id}/states?limit=1000`;
      const isRefused = async () => (await server.request('HEAD', page)).status === 503;
      // Each asks for more than the sockets between the two will hold.
      const clients = await connectMany(server, 120, rawGet(page).repeat(8));
      await until('the budget is spent', isRefused);
      await assertOthersPlay(server);
      assertPeakBelow(test, machine, BUDGET_MIB + 28);
      hangUp(clients);
      await connected(server, 0);
      assert.equal(await isRefused(), false);
    }));
});

describe('a crowd', () => {
  for (const count of [128, 256]) {
    it(`of exactly ${count} requests at once is answered`, () =>
      withFaults({ flags: { threads: 1 } }, async (server, machine) => {
        const clients = await connectMany(server, count);
        await connected(server, count);
        // Stopped meanwhile, the server finds them all ready in one wait.
        const pid = machine.get('pid');
        process.kill(pid, 'SIGSTOP');
        await until('it has stopped', () => /\) T /.test(readFileSync(`/proc/${pid}/stat`)));
        const request = rawPost('/games', '{"ruleset":"parchis"}');
        await Promise.all(clients.map((client) => client.send(request)));
        process.kill(pid, 'SIGCONT');
        assert.deepEqual(await statusesOf(clients), clients.map(() => 201));
      }));
  }

  for (const [what, settings] of [
    ['--connections', { flags: { connections: 40 } }],
    ['a limit of 64 descriptors', { descriptors: 64 }],
  ]) {
    it(`past ${what} is turned away, and those inside play on`, () =>
      withFaults(settings, async (server) => {
        await server.read('/health');
        const clients = await connectMany(server, 200, rawGet('/health'));
        const statuses = await statusesOf(clients);
        assert.deepEqual(new Set(statuses), new Set([200, 503]));
        const { heard } = clients[statuses.indexOf(503)];
        assert.match(heard, /Allow-Origin: \*.*too many connections/s);
        assert.ok((await metric(server, 'connections')) <= 40);
        await assertOthersPlay(server);
        hangUp(clients);
        await connected(server, 0);
        assert.equal(await (await connect(server, rawGet('/health'))).status(), 200);
      }));
  }

  it('waits its turn when descriptors run out', () => withFaults({}, async (server, machine) => {
    const game = await create(server, manualParchis());
    execFileSync('prlimit', ['--pid', String(machine.get('pid')), '--nofile=64:']);
    const clients = await connectMany(server, 100, rawGet('/health'));
    assert.equal(await clients[0].status(), 200);
    assert.equal((await playOn(server, game, 20)).seq, 20);
    assert.ok((await metric(server, 'connections')) < 64);
    for (const client of clients) {
      assert.equal(await client.status(), 200);
      client.hangUp();
    }
  }));

  it('of large uploads is held to the budget', (test) => withFaults({}, async (server, machine) => {
    const request = Buffer.from(rawPost('/records', JSON.stringify(stalemate(1)).padEnd(MIB)));
    const clients = await connectMany(server, 200);
    await Promise.all(clients.map((client) => client.send(request.subarray(0, -1))));
    await until('the budget is spent', async () => {
      // Those refused so far have given their shares back.
      clients.push(await connect(server, request.subarray(0, -1)));
      return (await server.post('/records', ' '.repeat(MIB))).status === 503;
    });
    await assertOthersPlay(server);
    for (const client of clients) client.send(request.subarray(-1));
    assert.deepEqual(new Set(await statusesOf(clients)), new Set([201, 503]));
    assertPeakBelow(test, machine, 160);
    assert.equal(await (await connect(server, request)).status(), 201);
  }));

  it('of imports behind a slow disk is held to the budget', SQLITE_ONLY, (test) =>
    withFaults({}, async (server, machine) => {
      machine.set({ holdsSyncs: 1 });
      const request = rawPost('/records', JSON.stringify(stalemate(9000)));
      const clients = await connectMany(server, IS_LONG ? 30 : 12, request);
      const replies = clients.map((client) => client.status());
      await until('one is refused', () => clients.some(({ heard }) => /^\S+ 503/.test(heard)));
      await until('all are read', async () => !await metric(server, 'cpu_queue{kind="request"}'));
      machine.set({ holdsSyncs: 0 });
      assert.deepEqual(new Set(await Promise.all(replies)), new Set([201, 503]));
      assertPeakBelow(test, machine, 192);
      await assertOthersPlay(server);
    }));

  it('of bodies made to swell when parsed is taken one at a time', { skip: IS_SANITIZED }, (test) =>
    withFaults({ flags: { threads: 8 } }, async (server, machine) => {
      const request = rawPost('/records', `[${'{},'.repeat(MIB / 3 - 2)}{}]`);
      const clients = await connectMany(server, 6, request);
      assert.deepEqual(await statusesOf(clients), clients.map(() => 400));
      assertPeakBelow(test, machine, 128);
    }));

  it('is served while nobody reads the log', () => withFaults({ stallsLog: 1 }, async (server) => {
    // Their lines are more than the pipe and the server's own buffer will hold.
    const requests = rawGet(`/${'x'.repeat(100)}`).repeat(6000);
    const replies = await server.exchange(requests + rawGet('/health', 'Connection: close\r\n'));
    assert.equal(replies.match(/HTTP\/1\.1 404/g).length, 6000);
    await assertOthersPlay(server);
  }));
});

describe('input past a limit', { skip: IS_SANITIZED }, () => {
  const capped = (use) => withFaults({ mebibytes: 128 }, async (server, machine) => {
    await use(server, machine);
    await assertOthersPlay(server);
  });

  it('is refused before it has ended', (test) => capped(async (server, machine) => {
    for (const [status, start] of [
      [414, `GET /${'x'.repeat(41 * KIB)}`],
      [431, `GET / HTTP/1.1\r\nX: ${'x'.repeat(41 * KIB)}`],
      [431, `GET / HTTP/1.1\r\n${'X: x\r\n'.repeat(3 * KIB)}`],
      [413, rawHead('/records', `Content-Length: ${2 ** 40}\r\n`)],
      [413, rawHead('/records', `Content-Length: ${MIB + 1}\r\nExpect: 100-continue\r\n`)],
    ]) assert.equal(await (await connect(server, start)).status(), status, start.slice(0, 60));

    const endless = (await connect(server, rawHead('/records', CHUNKED))).listen();
    const chunk = `${MIB.toString(16)}\r\n${' '.repeat(MIB)}\r\n`;
    for (let sent = 0; !await endless.send(chunk); sent++) assert.ok(sent < 64, 'it reads on');
    assertPeakBelow(test, machine, 32);
  }));

  it('is refused with its reason', (test) => capped(async (server, machine) => {
    const parchis = (members) => ['/games', { ruleset: 'parchis', ...members }];
    for (const [code, path, body] of [
      ['too-large', '/games', ' '.repeat(16 * KIB + 1)],
      ['too-large', '/games', ' '.repeat(7 * MIB)],
      ['too-large', '/records', ' '.repeat(MIB + 1)],
      ['malformed-json', '/records', '['.repeat(MIB)],
      ['invalid-request', '/records', stalemate(10_000)],
      ['invalid-request', ...parchis({ seats: range(900).map(() => HUMAN) })],
      ['invalid-request', ...parchis({ seats: [HUMAN, { ...HUMAN, name: 'x'.repeat(41) }] })],
      ['invalid-request', ...parchis({ seed: 'x'.repeat(129) })],
      ['invalid-request', ...parchis({ turn_seconds: 604_801 })],
    ]) assertRefused(await server.post(path, body), code);
    const game = await create(server, manualParchis());
    for (const path of ['/games?limit=101', `/games/${game.id}/states?limit=1001`]) {
      assertRefused(await server.get(path), 'invalid-request');
    }
    assertPeakBelow(test, machine, 32);
  }));
});

describe('patience', { skip: !IS_LONG, concurrency: true }, () => {
  // To the nearest five, which leaves room for a busy machine.
  async function assertTakesSeconds(seconds, promise) {
    const began = performance.now();
    await promise;
    assert.equal(5 * Math.round((performance.now() - began) / 5000), seconds);
  }

  for (const [what, start, drip] of [
    ['says nothing', ''],
    ['idles after a reply', rawGet('/health')],
    ['drips a head', 'GET / HTTP/1.1\r\nX: ', 'x'],
    ['drips a body', rawHead('/games', 'Content-Length: 1000\r\n'), ' '],
    ['drips chunks', rawHead('/games', CHUNKED), '1\r\n \r\n'],
  ]) {
    it(`ends after 30 seconds for a client that ${what}`, () => withFaults({}, async (server) => {
      const client = (await connect(server, start)).listen();
      const timer = drip && setInterval(() => client.send(drip), 500).unref();
      await assertTakesSeconds(30, client.closed);
      clearInterval(timer);
    }));
  }

  for (const [what, route] of [['reply', 'states?limit=1000'], ['stream', 'events?after=-1']]) {
    it(`ends after 30 seconds for an unread ${what}`, () => withFaults({}, async (server) => {
      const game = await longGame(server, 9000);
      const client = await connect(server, rawGet(`/games/${game.id}/${route}`).repeat(20));
      await connected(server, 1);
      await assertTakesSeconds(30, connected(server, 0));
      client.hangUp();
    }));
  }

  it('ends after 30 seconds for a state that does not come', () =>
    withFaults({}, async (server) => {
      const game = await create(server, manualParchis());
      const reply = server.read(`/games/${game.id}/state?after=0`);
      await assertTakesSeconds(30, reply);
      assert.equal((await reply).seq, 0);
    }));

  it('has no end for a stream, whose heartbeat finds the clients that left', () =>
    withFaults({}, async (server) => {
      const game = await create(server, manualParchis());
      const clients = await connectMany(server, 3, rawGet(`/games/${game.id}/events`));
      await statusesOf(clients);
      const [faithful, reset, closed] = clients;
      reset.hangUp();
      closed.socket.destroy();
      for (const beats of [1, 2, 3]) {
        await assertTakesSeconds(15, until('the heart beats', () =>
          faithful.heard.split(': still here').length > beats));
      }
      assert.equal(await metric(server, 'streams'), 1);
      bodyOf(await act(server, game, ROLL), 200);
      await until('the move arrives', () => faithful.heard.includes('id: 1\n'));
    }));
});
