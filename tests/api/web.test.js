import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { extname } from 'node:path';
import { describe, it } from 'node:test';
import { etagOf } from '../support/etag.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';

const SOURCE = new URL('../../src/', import.meta.url);
const PAGES = { '/': 'web/index.html', '/reference': 'web/reference/index.html' };
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

const source = (file) => readFileSync(new URL(file, SOURCE), 'utf8');

function filesIn(folder) {
  return readdirSync(new URL(folder, SOURCE), { withFileTypes: true }).flatMap((entry) => (
    entry.isDirectory() ? filesIn(`${folder}${entry.name}/`) : [folder + entry.name]));
}

describe('pages and their files', () => {
  const server = suiteServer();
  const served = [...Object.entries(PAGES), ...filesIn('web/').map((file) => [`/${file}`, file])];

  it('are served as they are in the source, each with its type', async () => {
    for (const [path, file] of served) {
      const { status, headers, text } = await server.get(path);
      assert.deepEqual([status, headers['content-type']], [200, TYPES[extname(file)]], path);
      assert.equal(text.trimEnd(), source(file).trimEnd(), path);
      if (extname(file) !== '.json') assert.equal(headers['x-content-type-options'], 'nosniff');
    }
  });

  it('are not served with a slash added, where their links would break', async () => {
    for (const path of Object.keys(PAGES)) {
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
        await server.read(path);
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
