// What an operator can watch: /metrics and the access log.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { countRows, newDatabase } from '../support/database.js';
import { act, create, play, range } from '../support/games.js';
import { launch } from '../support/program.js';
import { suiteServer, until, withServer } from '../support/server.js';
import { follow } from '../support/stream.js';

const PARCHIS = { ruleset: 'parchis' };
const ACTIONS = 'method="POST",route="/games/{id}/actions"';
const SAMPLE = /^tapete_((\w+)(?:{\w+="[^"\\]*"(?:,\w+="[^"\\]*")*})?) (\d+(?:\.\d+)?(?:e-\d+)?)$/;

// Holds the text to Prometheus's format. Gives the families' names, and the samples by series.
async function scrape(server) {
  const [before, ...blocks] = (await server.read('/metrics')).split(/^# HELP /m);
  assert.equal(before, '');
  const samples = {};
  const families = blocks.map((block) => {
    const [, family, type, lines] = /^tapete_(\w+) .+\n# TYPE tapete_\1 (\w+)\n((?:.+\n)*)$/
      .exec(block) ?? assert.fail(block);
    const endings = { counter: [''], gauge: [''], histogram: ['_bucket', '_sum', '_count'] }[type];
    assert.equal(family.endsWith('_total'), type === 'counter', family);
    for (const line of lines.split('\n').slice(0, -1)) {
      const [, series, name, value] = SAMPLE.exec(line) ?? assert.fail(line);
      assert.ok(endings.some((ending) => name === family + ending), line);
      assert.ok(!(series in samples), `${series} is given twice`);
      samples[series] = Number(value);
    }
    return family;
  });
  return { families, samples };
}

describe('/metrics', () => {
  const server = suiteServer();
  const samplesNow = async () => (await scrape(server)).samples;

  it('has the metrics that the operations page lists, and no other', async () => {
    const page = readFileSync(new URL('../../docs/operations.md', import.meta.url), 'utf8');
    const cells = page.split('## Watching it')[1].split('\n## ')[0].match(/^\| `[^|]+/gm);
    const { families, samples } = await scrape(server);
    assert.deepEqual(families.sort(), cells.join().match(/\w+/g).sort());
    assert.deepEqual([samples.ready, samples['cpu_queue{kind="turn"}']], [1, 0]);
  });

  it('counts requests by route and status, and what they stored', async () => {
    const game = await create(server, PARCHIS);
    const before = await samplesNow();
    await play(server, game, 'roll');
    for (const id of ['this', 'that']) await act(server, game, { id });
    const after = await samplesNow();
    const rise = (series) => after[series] - (before[series] ?? 0);
    assert.equal(rise(`requests_total{${ACTIONS},status="200"}`), 1);
    assert.equal(rise(`requests_total{${ACTIONS},status="422"}`), 2);
    assert.deepEqual(['commits_total', 'commit_states_total'].map(rise), [1, 1]);
    assert.equal(after.commit_states_total, countRows(server.database, 'states'));
    assert.equal(after.commit_failures_total, 0);
    assert.ok(rise('commit_seconds_total') > 0);
    assert.ok(rise(`request_seconds_sum{${ACTIONS}}`) >= rise('commit_seconds_total'));
  });

  it('has buckets that add up to the count', async () => {
    const route = 'method="GET",route="/rulesets"';
    await Promise.all(range(20).map(() => server.read('/rulesets')));
    const samples = await samplesNow();
    const counts = Object.keys(samples)
      .filter((series) => series.startsWith(`request_seconds_bucket{${route},`))
      .map((series) => samples[series]);
    assert.deepEqual(counts, [...counts].sort((a, b) => a - b));
    assert.equal(samples[`request_seconds_bucket{${route},le="+Inf"}`], 20);
    assert.equal(samples[`request_seconds_count{${route}}`], 20);
  });

  it('keeps one series for all that is off its routes', async () => {
    for (const path of ['/stray', '/stray%22%0A']) await server.get(path);
    const samples = await samplesNow();
    assert.equal(samples['requests_total{method="other",route="other",status="404"}'], 2);
    assert.doesNotMatch(Object.keys(samples).join(), /stray/);
  });

  it('gauges the streams that are open', async () => {
    const game = await create(server, PARCHIS);
    const streams = await Promise.all(range(3).map(() => follow(server, game)));
    await Promise.all(streams.map((stream) => stream.reach(0)));
    await server.get('/games/missing/events');
    const samples = await samplesNow();
    assert.equal(samples.streams, 3);
    assert.ok(samples.connections > 3);
    await server.post(`/games/${game.id}/resign`, { seat: 0 }, game);
    await Promise.all(streams.map((stream) => stream.rest()));
    await until('no stream is counted', async () => (await samplesNow()).streams === 0);
  });
});

const LINE = /^\d{4}-\d\d-\d\dT[\d:.]{12}Z 127\.0\.0\.1 ([!-~]+ [!-~]+ \d{3} \d+) \d+us$/;

// Gives "method path status bytes" for each request that `use` makes.
async function logOf(use) {
  const { stderr } = await withServer({}, use);
  return stderr.split('\n').slice(0, -1)
    .filter((line) => !line.includes('limit on open files'))
    .map((line) => (LINE.exec(line) ?? assert.fail(line))[1]);
}

// For what `Server` hides: its flags without a value, and its standard error.
async function withProcess(flags, use) {
  const { child, ended } = launch(
    ['serve', '--listen', '127.0.0.1:0', '--db', newDatabase().address, ...flags],
  );
  try {
    const [line] = await once(child.stdout, 'data');
    const url = line.trim().split(' ').at(-1);
    await use(async (path) => (await fetch(url + path)).json(), child.stderr);
  } finally {
    child.kill();
  }
  return ended;
}

describe('the access log', () => {
  it('has one line for each request, with no query or token', async () => {
    const expected = [];
    const log = await logOf(async (server) => {
      const made = await server.post('/games', PARCHIS);
      const path = `/games/${made.body.id}/state`;
      const read = await server.get(`${path}?format=json`, made.body);
      const refused = await server.get(`${path}?access_token=${made.body.token}`);
      await server.request('HEAD', path);
      await server.get(path, { headers: { 'if-none-match': read.headers.etag } });
      const size = (reply) => reply.headers['content-length'];
      expected.push(`POST /games 201 ${size(made)}`, `GET ${path} 200 ${size(read)}`);
      expected.push(`GET ${path} 400 ${size(refused)}`, `HEAD ${path} 200 0`, `GET ${path} 304 0`);
    });
    assert.deepEqual(log.sort(), expected.sort());
  });

  it('keeps a path in one field of printable text', async () => {
    const paths = ['/a%0D%0Ab', '/%1B[2J%7F', '/%C2%9B%FF', '/x%20200%200', '/parch%C3%ADs'];
    const log = await logOf(async (server) => {
      for (const path of [...paths, `/${'z'.repeat(5000)}`]) await server.get(path);
    });
    const logged = log.map((line) => line.split(' ')[1]);
    assert.deepEqual(logged.sort(), [...paths, `/${'z'.repeat(199)}`].sort());
  });

  it('can be turned off', async () => {
    const { code, stderr } = await withProcess(['--no-access-log'], (get) => get('/health'));
    assert.equal(code, 0);
    assert.doesNotMatch(stderr, /health/);
  });

  it('drops and counts lines that nobody reads, and serves on', async () => {
    const [CLIENTS, EACH] = [8, 600];
    const { stderr } = await withProcess([], async (get, log) => {
      log.pause();
      await Promise.all(range(CLIENTS).map(async () => {
        for (let i = 0; i < EACH; i++) assert.equal((await get(`/${'z'.repeat(200)}`)).status, 404);
      }));
      log.resume();
    });
    const dropped = [...stderr.matchAll(/^\((\d+) lines were dropped\)$/gm)]
      .reduce((sum, [, count]) => sum + Number(count), 0);
    assert.ok(dropped > 0);
    assert.equal(stderr.match(/ GET /g).length + dropped, CLIENTS * EACH);
  });
});
