// Requests at the edges of RFC 9112, and of the room for a head.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { countRows } from '../support/database.js';
import { create, latest, manualParchis, range } from '../support/games.js';
import { assertRefused, suiteServer, withServer } from '../support/server.js';
import { connect, rawGet } from '../support/sockets.js';

// Version 1.0 of the library refuses more by itself, before the server sees the request.
const IS_MHD_1 = parseInt(execFileSync('pkg-config', ['--modversion', 'libmicrohttpd'])) >= 1;

const KIB = 1024;
const PARCHIS = '{"ruleset":"parchis"}';
const CHUNKS = `${PARCHIS.length.toString(16)}\r\n${PARCHIS}\r\n0\r\n`;
const LENGTH = `Content-Length: ${PARCHIS.length}`;
const CLOSING = rawGet('/health', 'Connection: close\r\n');

const statusesIn = (text) => [...text.matchAll(/HTTP\/1\.1 (\d+)/g)].map(([, it]) => Number(it));
const post = (headers, body, line = 'POST /games HTTP/1.1') =>
  `${[line, 'Host: x', ...headers].join('\r\n')}\r\n\r\n${body}`;

describe('a request', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });

  // Its body is a request too, which must never run.
  const smuggled = post([LENGTH], PARCHIS);
  for (const [what, status, request] of [
    ['a space before a colon', 400, post([`Content-Length : ${smuggled.length}`], smuggled)],
    ['a tab before a colon', 400, post([`Content-Length\t: ${smuggled.length}`], smuggled)],
    ['a folded line', 400, post(['Content-Length:', ` ${smuggled.length}`], smuggled)],
    ['a length folded into another line', 400, post(['X: y', ` ${LENGTH}`], smuggled)],
    ['a carriage return inside a line', 400, post([`X: y\r${LENGTH}`], smuggled)],
    ['an indented first header', 400, `GET / HTTP/1.1\r\n X: y\r\nHost: x\r\n\r\n${smuggled}`],
    ['its length twice', 400, post([LENGTH, LENGTH], PARCHIS)],
    ['two hosts', 400, post(['Host: y', LENGTH], PARCHIS)],
    ['no host', 400, `POST /games HTTP/1.1\r\n${LENGTH}\r\n\r\n${PARCHIS}`],
    ['gzip under its chunks', 501, post(['Transfer-Encoding: gzip, chunked'], `${CHUNKS}\r\n`)],
    ['a coding after its chunks', 400, post(['Transfer-Encoding: chunked, gzip'], `${CHUNKS}\r\n`)],
    ['a coding and no chunks', 400, post(['Transfer-Encoding: identity'], PARCHIS)],
    [
      'codings on two lines',
      501,
      post(['Transfer-Encoding: gzip', 'Transfer-Encoding: chunked'], `${CHUNKS}\r\n`),
    ],
    [
      'chunks in HTTP/1.0',
      400,
      post(['Transfer-Encoding: chunked'], `${CHUNKS}\r\n`, 'POST /games HTTP/1.0'),
    ],
    ['a path of 17 KiB', 414, rawGet(`/${'x'.repeat(17 * KIB)}`)],
    ['a thousand headers', 431, post([...range(1000).map(() => 'X: y'), LENGTH], PARCHIS)],
    [
      'trailers of 17 KiB',
      431,
      post(['Transfer-Encoding: chunked'], `${CHUNKS}X: ${'y'.repeat(17 * KIB)}\r\n\r\n`),
    ],
  ]) {
    it(`with ${what} is refused, and is its connection's last`, async () => {
      const before = countRows(server.database, 'games');
      const statuses = statusesIn(await server.exchange(request + CLOSING));
      // Whatever is wrong with the codings, 1.0.1 answers 400 and 1.0.10 answers 501.
      const isEither = IS_MHD_1 && /Transfer-Encoding: .*(gzip|identity)/.test(request);
      assert.match(statuses.join(), RegExp(`^(${isEither ? '400|501' : status})$`));
      assert.equal(countRows(server.database, 'games'), before);
    });
  }

  for (const [what, request] of [
    ['a whole URL', post([LENGTH], PARCHIS, 'POST http://example.com:8080/games HTTP/1.1')],
    ['headers in any case', post(['transfer-encoding: Chunked'], `${CHUNKS}\r\n`)],
    ['trailers', post(['Transfer-Encoding: chunked'], `${CHUNKS}X: y\r\n\r\n`)],
    ['an empty line first', `\r\n${post([LENGTH], PARCHIS)}`],
    ['odd values', post(['X_1.y:', 'Y:\tñ: "z" ', LENGTH], PARCHIS)],
    [
      'HTTP/1.0 and no host',
      `POST /games HTTP/1.0\r\nConnection: keep-alive\r\n${LENGTH}\r\n\r\n${PARCHIS}`,
    ],
  ]) {
    it(`with ${what} is served`, async () => {
      assert.deepEqual(statusesIn(await server.exchange(request + CLOSING)), [201, 200]);
    });
  }

  // The setting that makes 1.0 refuse folded lines makes it refuse these too.
  it(`with bare line feeds is ${IS_MHD_1 ? 'refused' : 'served'}`, async () => {
    const text = await server.exchange(post([LENGTH], PARCHIS).replaceAll('\r', '') + CLOSING);
    assert.deepEqual(statusesIn(text), IS_MHD_1 ? [400] : [201, 200]);
  });

  it('for a whole URL keeps its query, and may have no path', async () => {
    const text = await server.exchange(
      rawGet('HTTPS://example.com/games?limit=0') + rawGet('http://example.com') + CLOSING,
    );
    assert.deepEqual(statusesIn(text), [400, 200, 200]);
    assert.match(text, /limit[^]*<title>Tapete/);
  });

  const cookies = (count) => (size) =>
    `Cookie: ${range(count).map(() => 'c='.padEnd(size / count - 2, 'x')).join('; ')}`;

  for (const [what, header] of [
    ['a cookie', cookies(1)],
    ['thirty cookies', cookies(30)],
    ['another header', (size) => `X: ${'x'.repeat(size)}`],
  ]) {
    // Followed by more than its connection's memory holds, so that none of that is left free.
    it(`with ${what} is stored only if it fits, and is then answered`, async () => {
      const game = await create(server, manualParchis());
      const [line, body] = [`POST /games/${game.id}/actions HTTP/1.1`, '{"id":"roll-1"}'];
      const usual = [`Authorization: Bearer ${game.token}`, `Content-Length: ${body.length}`];
      let stored = 0;
      for (let size = 7000; size < 42 * KIB; size += 97) {
        const request = post([header(size), ...usual], body, line);
        const next = rawGet('/health', `Connection: close\r\nX: ${'x'.repeat(42 * KIB)}\r\n`);
        const client = await connect(server, request + next);
        const fits = request.length - body.length <= 16 * KIB;
        // Far past the limit the library refuses by itself, and may lack the room to say so.
        const status = await client.status() ?? (size > 19 * KIB && 431);
        assert.equal(status, fits ? 200 : 431, `at ${size} bytes`);
        client.hangUp();
        stored += fits;
      }
      assert.equal((await latest(server, game)).seq, stored);
    });
  }
});

describe('a refusal that closes the connection', () => {
  // The body follows the head, as most clients send it, and only once the refusal is on its way.
  async function postLate(server, head, size) {
    const client = await connect(server, post([...head, `Content-Length: ${size}`], ''));
    const status = await client.status();
    for (let sent = 0; sent < size; sent += size / 4) {
      assert.ifError(await client.send(' '.repeat(size / 4)));
    }
    client.hangUp();
    return status;
  }

  it('reaches every POST past the limit on connections', () =>
    withServer({ flags: { connections: 1 } }, async (server) => {
      const holder = await connect(server, rawGet('/health'));
      assert.equal(await holder.status(), 200);
      const statuses = await Promise.all(range(40).map(() => postLate(server, [], 4 * KIB)));
      assert.deepEqual(statuses, range(40).map(() => 503));
      const replies = await Promise.all(range(40).map(() => server.post('/games', PARCHIS)));
      for (const reply of replies) assertRefused(reply, 'unavailable');
      holder.hangUp();
    }));

  it('reaches a client that is still sending', () => withServer({}, async (server) => {
    assert.equal(await postLate(server, ['X : y'], 1024 * KIB), 400);
    assert.equal(await postLate(server, ['Expect: 100-continue'], 1024 * KIB), 413);
  }));
});
