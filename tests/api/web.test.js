import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { gunzipSync } from 'node:zlib';
import ts from 'typescript';
import { etagOf } from '../support/etag.js';
import { assertRefused, bodyOf, suiteServer, withServer } from '../support/server.js';

const SOURCE = new URL('../../src/', import.meta.url);
const PAGES = { '/': 'web/index.html', '/reference': 'web/reference/index.html' };
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

const ICON = 'web/icon.png';

const source = (file) => readFileSync(new URL(file, SOURCE), 'utf8');
const withoutComments = (code) => ts.transpile(code, { removeComments: true, target: 'esnext' });

function filesIn(folder) {
  return readdirSync(new URL(folder, SOURCE), { withFileTypes: true }).flatMap((entry) => (
    entry.isDirectory() ? filesIn(`${folder}${entry.name}/`) : [folder + entry.name]));
}

describe('pages and their files', () => {
  const server = suiteServer();
  const texts = filesIn('web/').filter((file) => file !== ICON);
  const served = [...Object.entries(PAGES), ...texts.map((file) => [`/${file}`, file])];

  it('include the icon, byte for byte', async () => {
    const reply = await fetch(`${server.url}/${ICON}`);
    assert.equal(reply.headers.get('content-type'), 'image/png');
    assert.deepEqual(Buffer.from(await reply.arrayBuffer()), readFileSync(new URL(ICON, SOURCE)));
  });

  it('are served as in the source but for scripts’ comments, each with its type', async () => {
    for (const [path, file] of served) {
      const { status, headers, text } = await server.get(path);
      assert.deepEqual([status, headers['content-type']], [200, TYPES[extname(file)]], path);
      const isScript = extname(file) === '.js';
      const essence = isScript ? withoutComments : (all) => all.trimEnd();
      assert.equal(essence(text), essence(source(file)), path);
      if (isScript) assert.doesNotMatch(text, /^\/\//m);
      if (extname(file) !== '.json') assert.equal(headers['x-content-type-options'], 'nosniff');
    }
  });

  it('are not served with a slash added, where their links would break', async () => {
    for (const path of [...Object.keys(PAGES), '/embed.js']) {
      const { status, headers } = await fetch(`${server.url}${path}/`, { redirect: 'manual' });
      const behindPrefix = new URL(headers.get('location'), `http://proxy.example/play${path}/`);
      assert.deepEqual([status, behindPrefix.pathname], [301, `/play${path}`]);
    }
  });

  it('are sent again only if they have changed', async () => {
    for (const [path] of served) {
      const { headers, text } = await server.get(path);
      assert.deepEqual([headers.etag, headers['cache-control']], [etagOf(text), 'no-cache'], path);
      const again = (etag) => server.get(path, { headers: { 'if-none-match': etag } });
      bodyOf(await again(headers.etag), 304);
      bodyOf(await again('"old"'), 200);
    }
  });

  it('may use this server alone, and nothing inline', async () => {
    for (const [path] of served.filter(([, file]) => extname(file) === '.html')) {
      const { headers, text } = await server.get(path);
      const policy = headers['content-security-policy'].split('; ');
      for (const rule of policy) assert.match(rule, /^[a-z-]+ '(self|none)'$/);
      for (const name of ['default-src', 'base-uri', 'form-action', 'frame-ancestors']) {
        assert.ok(policy.includes(`${name} 'none'`), name);
      }
      assert.doesNotMatch(text, /<style|\s(style|on\w+)=|<script(?![^>]* src=)/);
    }
  });

  it('link only to what is served, by paths that work below any prefix', async () => {
    for (const page of Object.keys(PAGES)) {
      const base = `${server.url}/prefix${page}`;
      const links = [...(await server.read(page)).matchAll(/ (?:href|src)="([^"]*)"/g)];
      assert.ok(links.length >= 3, page);
      for (const [, link] of links) {
        const [, path] = new URL(link, base).href.split(`${server.url}/prefix`);
        assert.ok(path, link);
        assert.equal((await fetch(server.url + path, { method: 'HEAD' })).status, 200, link);
      }
    }
  });

  it('ignore a query on a page', async () => {
    for (const [path, file] of Object.entries(PAGES)) {
      assert.equal(await server.read(`${path}?from=chat`), source(file));
    }
  });

  it('are all that /web holds', async () => {
    for (const path of [
      '/web',
      '/web/missing.js',
      '/web/parchis',
      '/web/missing/main.js',
      '/web/parchis/more/board.js',
      '/web/../Makefile',
      '/web/../../openapi.yaml',
      '/web/..%2F..%2Fopenapi.yaml',
    ]) {
      assertRefused(await server.get(path), 'not-found');
    }
  });
});

describe('/embed.js', () => {
  it('leads a visitor from a listed origin to the element, below any prefix', async () => {
    const origin = 'https://club.example';
    await withServer({ flags: { access: 'closed', 'cors-origin': origin } }, async (server) => {
      const { headers, text } = await server.get('/embed.js?v=2', { headers: { origin } });
      assert.equal(headers['content-type'], TYPES['.js']);
      const { pathname } = new URL(/from '(.*)'/.exec(text)[1], `${origin}/play/embed.js`);
      assert.equal(pathname, '/play/web/embed.js');
      for (const path of ['/embed.js', '/web/dom.js', '/web/race/race.css']) {
        const reply = await server.get(path, { headers: { origin } });
        bodyOf(reply, 200);
        assert.equal(reply.headers['access-control-allow-origin'], origin);
        assert.equal(reply.headers.vary, 'Accept-Encoding, Accept-Language, Origin');
      }
    });
  });
});

describe('compression', () => {
  const server = suiteServer();
  const PATHS = ['/', '/web/dom.js', '/openapi.yaml', '/rulesets', '/rulesets/ludo'];

  async function ask(path, coding, more, method = 'GET') {
    const request = server.open(method, path, { headers: { 'accept-encoding': coding, ...more } });
    const [response] = await once(request.end(), 'response');
    const { statusCode: status, headers } = response;
    return { status, headers, bytes: await buffer(response) };
  }

  it('gives every first asker the same body, in fewer bytes', async () => {
    for (const path of PATHS) {
      const replies = await Promise.all([1, 2, 3].map(() => ask(path, 'gzip')));
      const plain = await server.get(path);
      assert.equal(plain.headers['content-encoding'], undefined);
      for (const { headers, bytes } of replies) {
        assert.equal(headers['content-encoding'], 'gzip', path);
        assert.equal(headers['content-type'], plain.headers['content-type']);
        assert.equal(String(gunzipSync(bytes)), plain.text);
        assert.ok(bytes.length < 0.6 * plain.text.length, path);
      }
      const { headers } = await ask(path, 'gzip', {}, 'HEAD');
      assert.equal(Number(headers['content-length']), replies[0].bytes.length);
    }
  });

  it('has an ETag for each form, and tells caches what the choice depends on', async () => {
    for (const path of PATHS) {
      const codings = ['gzip', 'identity'];
      for (const held of codings) {
        const { etag } = (await ask(path, held)).headers;
        for (const wanted of codings) {
          const { status, headers } = await ask(path, wanted, { 'if-none-match': etag });
          assert.deepEqual(
            [status, headers.etag === etag, headers.vary],
            [held === wanted ? 304 : 200, held === wanted, 'Accept-Encoding, Accept-Language'],
          );
        }
      }
    }
  });

  it('goes by the weights in Accept-Encoding', async () => {
    const taking = ['deflate, gzip, br', 'GZIP', 'br;q=1,gzip ; q=0.001', '*', 'gzip, *;q=0'];
    const refusing = ['', ',;', 'gzipped', 'gzip;q=0', '*, gzip;Q=0.0', 'gzip;q=0.5,identity'];
    for (const coding of [...taking, ...refusing]) {
      const { headers } = await ask('/', coding);
      assert.equal(headers['content-encoding'] === 'gzip', taking.includes(coding), coding);
    }
  });

  it('leaves alone what would grow, and what is written for one request', async () => {
    for (const path of ['/embed.js', '/games', '/web/missing.js']) {
      assert.equal((await ask(path, 'gzip')).headers['content-encoding'], undefined, path);
    }
  });
});
