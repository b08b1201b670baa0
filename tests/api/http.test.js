import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { atTables } from '../support/clubs.js';
import { startRound } from '../support/contests.js';
import { description } from '../support/contract.js';
import { newFolder } from '../support/database.js';
import { HUMAN, OPEN, cpu, create, play, range } from '../support/games.js';
import { run } from '../support/program.js';
import { assertRefused, bodyOf, suiteServer, withServer } from '../support/server.js';
import { rawGet } from '../support/sockets.js';
import { register } from '../support/tables.js';

const PARCHIS = '{"ruleset":"parchis"}';
const BODY_LIMIT = 16 * 1024;
const ORIGIN = 'https://table.example';

const listed = (header) => header.toLowerCase().split(/, */).sort();

describe('HTTP', () => {
  const server = suiteServer();
  const newest = async () => (await server.read('/games?limit=1')).games;

  let player, contest;

  before(async () => {
    [player, contest] = [await register(server), await atTables(server, {}, 2)];
    await startRound(server, contest, 1);
  });

  // Every documented route, made concrete, with its methods.
  async function routes() {
    const { id } = await create(server, PARCHIS);
    const names = { name: 'parchis', pool: 'parchis', folder: 'reference', file: 'main.js' };
    const values = { id, seq: 0, n: 1, entry: 1, table: 1, section: 'rules', ...names };
    return Object.entries(description.paths).map(([template, operations]) => ({
      path: template.replace('/players/{id}', `/players/${player.id}`)
        .replace('/contests/{id}', `/contests/${contest.id}`)
        .replace(/{(\w+)}/g, (_, name) => values[name]),
      methods: Object.keys(operations).filter((key) => key !== 'parameters'),
      hasHead: 'get' in operations && !/(events|records)$/.test(template),
    }));
  }

  // Those that give the same reply twice. Reading /metrics changes it.
  const plainReads = async () => (await routes())
    .filter(({ path, hasHead }) => hasHead && path !== '/metrics')
    .map(({ path }) => ({ path: path === '/players' ? `${path}?name=any` : path }));

  it('says that it is healthy', async () => {
    const { version } = description.info;
    assert.deepEqual(await server.read('/health'), { status: 'ok', version });
  });

  it('answers HEAD as GET, without the body', async () => {
    for (const { path } of await plainReads()) {
      const get = await server.get(path, player);
      const head = await server.request('HEAD', path, player);
      assert.deepEqual([get.status, head.status], [200, 200], path);
      assert.deepEqual({ ...head.headers, date: '' }, { ...get.headers, date: '' });
    }
    const text = await server.exchange('HEAD /health HTTP/1.0\r\n\r\n');
    assert.ok(text.endsWith('\r\n\r\n'), text);
  });

  it('keeps a connection open between requests', async () => {
    const ask = 'GET /health HTTP/1.1\r\nHost: x\r\n';
    const text = await server.exchange(`${ask}\r\n${ask}Connection: close\r\n\r\n`);
    assert.equal(text.match(/HTTP\/1\.1 200/g).length, 2);
  });

  it('answers 405 with the methods that a route takes', async () => {
    for (const { path, methods, hasHead } of await routes()) {
      const reply = await server.request('TRACE', path);
      assertRefused(reply, 'method-not-allowed');
      const allowed = listed(reply.headers.allow).filter((method) => method !== 'options');
      assert.deepEqual(allowed, [...methods, ...(hasHead ? ['head'] : [])].sort(), path);
    }
  });

  it('refuses an unknown query parameter on every route but a page', async () => {
    for (const { path, methods } of await routes()) {
      if (['/', '/reference', '/embed.js'].includes(path)) continue;
      const reply = await server.request(methods[0].toUpperCase(), `${path}?typo=1`);
      assert.match(assertRefused(reply, 'invalid-request').detail, /typo/);
    }
    assertRefused(await server.post('/games?typo=1', PARCHIS), 'invalid-request');
  });

  it('answers 404 off its routes', async () => {
    for (const path of ['/nothing', '/gamesx', '/health/more', '/games/%FF%0A', '/../Makefile']) {
      assertRefused(await server.get(path), 'not-found');
    }
  });

  it('takes neither %00 for the end of a text nor %2F for a slash', async () => {
    const { id } = await create(server, PARCHIS);
    for (const path of [
      '/health%00x',
      `/games/${id}%00x`,
      `/games/${id}%2Fstate`,
      '/rulesets%2fparchis',
    ]) assertRefused(await server.get(path), 'not-found');
    for (const path of ['/games?ruleset=parchis%00x', '/games?limit%00x=1', '/players?name=%00']) {
      assert.match(assertRefused(await server.get(path), 'invalid-request').detail, /hold %00/);
    }
  });

  it('decodes a path, and all of a query, once', async () => {
    assert.match(await server.exchange(rawGet('/%68ealth', 'Connection: close\r\n')), / 200 OK/);
    for (const name of ['AC/DC', 'Sí / no', '1+1 & 2=2?', '50%2F50', '100%00']) {
      const { id } = bodyOf(await server.post('/players', { name }), 201);
      for (const query of [`n%61me=${encodeURIComponent(name)}`, new URLSearchParams({ name })]) {
        assert.equal((await server.read(`/players?${query}`)).players[0]?.id, id, name);
      }
    }
  });

  describe('caching', () => {
    it('answers 304 to a reply\'s own ETag, and only to that', async () => {
      for (const { path } of await plainReads()) {
        const { etag } = (await server.get(path, player)).headers;
        for (const [tags, status] of [
          [etag, 304],
          [`W/${etag}`, 304],
          [`"other", ${etag}`, 304],
          ['"other"', 200],
        ]) {
          const reply = await server.get(path, { ...player, headers: { 'if-none-match': tags } });
          assert.deepEqual([reply.status, reply.headers.etag], [status, etag], `${path} ${tags}`);
        }
      }
    });

    it('changes an ETag when the game moves on', async () => {
      const game = await create(server, PARCHIS);
      const tags = () => Promise.all(['', '/state', '/actions', '/states', '/states/0']
        .map(async (rest) => (await server.get(`/games/${game.id}${rest}`)).headers.etag));
      const before = await tags();
      await play(server, game, 'roll');
      const kept = (await tags()).map((tag, i) => tag === before[i]);
      assert.deepEqual(kept, [false, false, false, false, true]);
    });

    it('allows it for minutes for a past state, and never for what a token sees', async () => {
      const { id, token } = await create(server, PARCHIS);
      const policy = async (rest, options) =>
        (await server.get(`/games/${id}${rest}`, options)).headers['cache-control'];
      assert.equal(await policy('/states/0'), 'public, max-age=300, must-revalidate');
      assert.equal(await policy('/states/0/actions'), 'public, max-age=300, must-revalidate');
      assert.doesNotMatch(await policy('/states/1') ?? '', /max-age/);
      assert.equal(await policy('/state'), 'no-cache');
      assert.equal(await policy('', { token }), 'private, no-store');
    });
  });

  describe('bodies', () => {
    function postInChunks(...chunks) {
      const { request, reply } = server.begin('POST', '/games');
      for (const chunk of chunks) request.write(chunk);
      request.end();
      return reply;
    }

    it('are JSON whatever their type', async () => {
      for (const type of ['application/x-www-form-urlencoded', 'text/plain', 'application/json']) {
        bodyOf(await server.post('/games', PARCHIS, { headers: { 'content-type': type } }), 201);
      }
    });

    it('may have been saved on Windows', async () => {
      bodyOf(await server.post('/games', '\uFEFF{\r\n\t"ruleset": "parchis"\r\n}\r\n'), 201);
    });

    it('are refused with a line and column when malformed', async () => {
      const reply = await server.post('/games', '{\n  "ruleset": ?\n}');
      assert.match(assertRefused(reply, 'malformed-json').detail, /line 2, column 14/);
      for (const body of [
        '',
        PARCHIS.slice(0, -1),
        `${PARCHIS}x`,
        '{"ruleset":"parchis","ruleset":"dominoes"}',
        '['.repeat(10_000),
        Buffer.from('{"ruleset":"parchís"}', 'latin1'),
        Buffer.from(`\uFEFF${PARCHIS}`, 'utf16le'),
      ]) {
        assertRefused(await server.post('/games', body), 'malformed-json');
      }
    });

    it('may fill 16 KiB and no more', async () => {
      bodyOf(await server.post('/games', PARCHIS.padEnd(BODY_LIMIT)), 201);
      assertRefused(await server.post('/games', PARCHIS.padEnd(BODY_LIMIT + 1)), 'too-large');
    });

    it('have the same limit in chunks', async () => {
      const spaces = ' '.repeat(BODY_LIMIT - PARCHIS.length);
      bodyOf(await postInChunks(PARCHIS.slice(0, 5), PARCHIS.slice(5), spaces), 201);
      assertRefused(await postInChunks(PARCHIS, spaces, ' '), 'too-large');
      assertRefused(await postInChunks(PARCHIS, spaces, spaces, spaces), 'too-large');
    });

    it('are refused unread when announced as huge', async () => {
      const head = 'POST /games HTTP/1.1\r\nHost: x\r\nContent-Length: 5000000000\r\n\r\n';
      assert.match(await server.exchange(head), /^HTTP\/1\.1 413 /);
    });

    it('are refused when their length is in doubt', async () => {
      const before = await newest();
      const length = `Content-Length: ${PARCHIS.length}`;
      const chunked = `${PARCHIS.length.toString(16)}\r\n${PARCHIS}\r\n0\r\n\r\n`;
      for (const rest of [
        `${length}\r\nContent-Length: 2\r\n\r\n${PARCHIS}`,
        `${length}\r\nTransfer-Encoding: chunked\r\n\r\n${chunked}`,
      ]) {
        const text = await server.exchange(`POST /games HTTP/1.1\r\nHost: x\r\n${rest}`);
        assert.deepEqual(text.match(/HTTP\/1\.1 \d+/g), ['HTTP/1.1 400']);
      }
      assert.deepEqual(await newest(), before);
    });
  });

  describe('CORS', () => {
    const preflight = (own, origin) => own.request('OPTIONS', '/games', {
      headers: {
        origin,
        'access-control-request-method': 'POST',
        'access-control-request-headers': 'authorization, content-type',
      },
    });

    it('answers a preflight from any origin', async () => {
      const { headers } = await preflight(server, ORIGIN);
      assert.equal(headers['access-control-allow-origin'], '*');
      const allowed = listed(headers['access-control-allow-methods']);
      for (const { methods } of await routes())
        assert.ok(methods.every((one) => allowed.includes(one)));
      assert.match(headers['access-control-allow-headers'], /authorization/i);
      assert.match(headers['access-control-allow-headers'], /content-type/i);
      assert.match(headers['access-control-allow-headers'], /idempotency-key/i);
      assert.equal(headers['access-control-allow-credentials'], undefined);
    });

    it('lets a page read replies, refusals and their headers', async () => {
      for (const body of [PARCHIS, '{']) {
        const { headers } = await server.post('/games', body, { headers: { origin: ORIGIN } });
        assert.equal(headers['access-control-allow-origin'], '*');
        const exposed = listed(headers['access-control-expose-headers']);
        for (const name of ['etag', 'location', 'retry-after']) assert.ok(exposed.includes(name));
      }
    });

    it('takes no origin that a browser would never send', async () => {
      for (const bad of [
        'example.com',
        'localhost:3000',
        'https://example.com/play',
        'https://*.example.com',
        'https://example.com:443',
        'https://parchís.example',
        '*',
      ]) {
        const args = ['serve', '--listen', '127.0.0.1:0', '--cors-origin', `${ORIGIN},${bad}`];
        const { code, stderr } = await run(args, { cwd: newFolder() });
        assert.deepEqual([code, stderr.includes(`not "${bad}"`)], [2, true], stderr);
      }
    });

    it('can be narrowed to some origins', () => {
      const flags = { 'cors-origin': `http://localhost:3000,${ORIGIN}/, app://[::1]:80,null` };
      return withServer({ flags }, async (own) => {
        for (const [origin, allowed] of [
          [ORIGIN, true],
          ['http://localhost:3000', true],
          ['app://[::1]:80', true],
          ['https://other.example', false],
          [`${ORIGIN}.other.example`, false],
          ['http://localhost:300', false],
        ]) {
          const read = await own.get('/rulesets', { headers: { origin } });
          for (const { headers } of [read, await preflight(own, origin)]) {
            assert.equal(headers['access-control-allow-origin'], allowed ? origin : undefined);
            assert.match(headers.vary, /origin/i);
          }
        }
      });
    });

    describe('with a list of origins', () => {
      const own = suiteServer({ flags: { 'cors-origin': ORIGIN } });
      const host = 'play.example';
      const PROXIED = { host, 'x-forwarded-for': '192.0.2.1' };

      it('refuses every write from another, and does nothing', async () => {
        const headers = { origin: 'https://other.example', 'content-type': 'text/plain' };
        const table = await create(own, { ruleset: 'parchis', seats: [HUMAN, OPEN] });
        const before = await own.read('/games');
        for (const [method, path, body] of [
          ['POST', '/games', PARCHIS],
          ['PUT', `/games/${table.id}/seats/1`, cpu()],
          ['DELETE', `/games/${table.id}`],
        ]) {
          const reply = await own.request(method, path, { body, headers, token: table.token });
          assert.match(assertRefused(reply, 'wrong-origin').detail, /other.*--cors-origin/);
        }
        assert.deepEqual(await own.read('/games', { headers }), before);
      });

      it('tells its own pages from those of others', async () => {
        for (const [status, headers] of [
          [201, {}],
          [201, { origin: ORIGIN, 'sec-fetch-site': 'cross-site' }],
          [201, { origin: own.url }],
          [201, { origin: 'http://[::1]:8080', host: '[::1]:8080' }],
          [201, { origin: `https://${host}`, ...PROXIED }],
          [201, { origin: `https://${host}:8443`, ...PROXIED }],
          [201, { origin: `https://${host}`, 'sec-fetch-site': 'same-origin' }],
          [403, { origin: `https://${host}:8443`, 'sec-fetch-site': 'same-site', ...PROXIED }],
          [403, { origin: `https://${host}.other.example`, ...PROXIED }],
          [403, { origin: `http://${host}:3000`, host }],
          [403, { origin: `http://${host}:8080`, ...PROXIED, host: `${host}:80` }],
          [403, { origin: 'null' }],
        ]) {
          const reply = await own.post('/games', PARCHIS, { headers });
          assert.equal(reply.status, status, JSON.stringify(headers));
        }
      });
    });
  });

  describe('--create-rate', () => {
    const rate = (games) => ({ flags: { 'create-rate': games } });

    it('limits new games, and not play', () => withServer(rate(3), async (own) => {
      const [game] = await Promise.all(range(3).map(() => create(own, PARCHIS)));
      const reply = await own.post('/games', PARCHIS);
      assertRefused(reply, 'too-many-requests');
      assert.ok(Number(reply.headers['retry-after']) <= 60);
      assert.equal((await own.read('/games')).games.length, 3);
      assert.equal((await play(own, game, 'roll')).seq, 1);
    }));

    it('is no limit when 0', () => withServer(rate(0), (own) =>
      Promise.all(range(26).map(async () => {
        for (let i = 0; i < 25; i++) await create(own, PARCHIS);
      }))));
  });
});

describe('long input in a refusal', () => {
  const server = suiteServer({ flags: { 'create-rate': 1 } });
  let game;
  before(async () => (game = await create(server, { ruleset: 'parchis' })));

  it('keeps its whole characters when it is cut', async () => {
    const reply = await server.post('/games', { [`a${'ñ'.repeat(40)}`]: 1 });
    assert.match(assertRefused(reply, 'invalid-request').detail, /^"añ{29}\?" is not known/);
  });

  it('is not cut into another state\'s number', async () => {
    assertRefused(await server.get(`/games/${game.id}/states/${'0'.repeat(63)}1`), 'not-found');
  });

  it('is not even read from an address that may create no more', async () => {
    assertRefused(await server.post('/records', '{"format":'), 'too-many-requests');
  });
});
