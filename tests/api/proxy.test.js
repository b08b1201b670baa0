import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http2 from 'node:http2';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { after, before, describe, it } from 'node:test';
import { newFolder } from '../support/database.js';
import { LAST_TILE, create, play } from '../support/games.js';
import { NEEDS_NGINX, startNginx } from '../support/nginx.js';
import { freePort } from '../support/port.js';
import { run } from '../support/program.js';
import { Server, until, withServer } from '../support/server.js';

const PARCHIS = { ruleset: 'parchis' };

describe('X-Forwarded-For', () => {
  // With one game allowed to each client, a 429 shows that a header named a client already seen.
  const check = (proxies, steps) => {
    const flags = { 'create-rate': 1, 'trusted-proxy': proxies };
    return withServer({ flags }, async (server) => {
      for (const [forwarded, status] of steps) {
        const headers = forwarded && { 'x-forwarded-for': forwarded };
        assert.equal((await server.post('/games', PARCHIS, { headers })).status, status, forwarded);
      }
    });
  };

  for (const proxies of [null, '127.0.0.2', '127.0.0.2/31, 10.0.0.0/8, ::1']) {
    it(`is ignored from a peer that is not among ${proxies ?? 'any proxies'}`, async () => {
      const { stderr } = await check(proxies, [['192.0.2.1', 201], ['192.0.2.2', 429]]);
      assert.doesNotMatch(stderr, /192\.0\.2/);
    });
  }

  it('tells clients apart behind a trusted proxy, in the log too', async () => {
    const { stderr } = await check('127.0.0.1', [
      ['192.0.2.1', 201],
      ['192.0.2.2', 201],
      ['192.0.2.1', 429],
      ['::ffff:192.0.2.2', 429],
      ['2001:db8::1', 201],
      ['2001:DB8::ffff', 429],
      ['2001:db8:0:1::1', 201],
    ]);
    assert.match(stderr, / 192\.0\.2\.1 POST \/games 429 /);
    assert.match(stderr, / 2001:db8::1 POST \/games 201 /);
  });

  it('is believed from its end, back to a stranger', () => check('127.0.0.0/31,10.0.0.0/9', [
    ['192.0.2.1', 201],
    ['192.0.2.9, 192.0.2.1', 429],
    [['192.0.2.9', '192.0.2.1'], 429],
    ['192.0.2.9,192.0.2.1 ,\t10.127.0.1', 429],
    ['192.0.2.1, 10.128.0.1', 201],
  ]));

  it('leaves the proxy as the client when it is absent or no address', () => check('127.0.0.1', [
    [undefined, 201],
    ['unknown', 429],
    ['192.0.2.1, unknown', 429],
    ['1'.repeat(500), 429],
  ]));

  it('is not trusted from a proxy that cannot be read', async () => {
    for (const bad of ['localhost', '10.0.0.0/33', '10.0.0.0/', '::1/129', '10.0', '10.0.0.1:80']) {
      const args = ['serve', '--listen', '127.0.0.1:0', '--trusted-proxy', `::1,${bad},10.1.1.1`];
      const { code, stderr } = await run(args, { cwd: newFolder() });
      assert.equal(code, 2, bad);
      assert.ok(stderr.includes(`"${bad}"`), stderr);
    }
  });
});

// The page's block, with its ports and paths replaced, inside a whole nginx.conf.
function configuration(folder, port, upstreamPort) {
  const page = readFileSync(new URL('../../docs/operations.md', import.meta.url), 'utf8');
  const block = /```nginx\n(.*?)```/s.exec(page)[1]
    .replace(':8080;', `:${upstreamPort};`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(/\/(etc|var)\/\S+\//g, `${folder}/`);
  assert.deepEqual(block.match(/listen \S+/g), [`listen 127.0.0.1:${port}`]);
  return `events {} http { access_log off;\n${block}}`;
}

describe('the operations page\'s nginx', NEEDS_NGINX, () => {
  const server = new Server({ flags: { 'trusted-proxy': '127.0.0.1', 'create-rate': 3 } });
  const folder = newFolder();
  let stopNginx, port, ca;

  before(async () => {
    await server.start();
    port = await freePort();
    execFileSync('openssl', [
      'req',
      '-x509',
      '-nodes',
      '-newkey',
      'ec',
      '-pkeyopt',
      'ec_paramgen_curve:P-256',
      '-subj',
      '/CN=Tapete',
      '-addext',
      'subjectAltName=IP:127.0.0.1',
      '-keyout',
      'tapete.key',
      '-out',
      'tapete.pem',
    ], { cwd: folder, stdio: 'pipe' });
    ca = readFileSync(`${folder}/tapete.pem`);
    stopNginx = await startNginx(folder, configuration(folder, port, server.port));
  });

  after(() => Promise.all([stopNginx?.(), server.stop()]));

  async function open(path, { body, ...options } = {}) {
    const method = body ? 'POST' : 'GET';
    const target = { host: '127.0.0.1', port, ca, agent: false, method, path, ...options };
    const [response] = await once(https.request(target).end(body), 'response');
    return response;
  }

  async function ask(path, options) {
    const response = await open(path, options);
    return { status: response.statusCode, text: await text(response) };
  }

  it('gives each client its own allowance, whatever address it claims', async () => {
    const statuses = [];
    for (const [claim, host] of [2, 2, 2, 2, 3].entries()) {
      const headers = { 'x-forwarded-for': `192.0.2.${claim}` };
      const options = { body: JSON.stringify(PARCHIS), localAddress: `127.0.0.${host}`, headers };
      statuses.push((await ask('/games', options)).status);
    }
    assert.deepEqual(statuses, [201, 201, 201, 429, 201]);
  });

  async function openHttp2(path) {
    const session = http2.connect(`https://127.0.0.1:${port}`, { ca });
    return session.request({ ':path': path }).on('close', () => session.close());
  }

  for (const [protocol, get] of [['HTTP/1.1', open], ['HTTP/2', openHttp2]]) {
    it(`passes on each event as it happens over ${protocol}, and logs no token`, async () => {
      const game = await create(server, { ...LAST_TILE, private: true });
      const path = `/games/${game.id}/events`;
      const stream = await get(`${path}?access_token=${game.token}`);
      let heard = '';
      const closed = once(stream.on('data', (bytes) => (heard += bytes)), 'end');
      await until('the first state comes through', () => heard.includes('id: 0\n'));
      await play(server, game, '6-5-head');
      await closed;
      assert.match(heard, /id: 1\n.*\n\nevent: end\n/);
      const log = () => readFileSync(`${folder}/tapete.log`, 'utf8');
      await until('the stream is logged', () => log().includes(`GET ${path} 200`));
      assert.ok(!log().includes(game.token));
    });
  }

  it('lets the largest record through', async () => {
    const record = readFileSync(new URL('../data/records/parchis.json', import.meta.url));
    const body = Buffer.alloc(1024 * 1024, ' ');
    record.copy(body);
    const reply = await ask('/records', { body, localAddress: '127.0.0.4' });
    assert.equal(reply.status, 201, reply.text);
  });

  it('keeps /metrics to the machine, however it is spelt', async () => {
    assert.equal((await ask('/health')).status, 200);
    for (const path of ['/metrics', '/metrics/', '/%6Detrics', '//metrics', '/x/../metrics']) {
      assert.equal((await ask(path)).status, 404, path);
    }
  });
});
