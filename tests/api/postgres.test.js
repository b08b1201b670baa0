// The PostgreSQL database: what it refuses, who may share it, and its password.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import {
  concede,
  contestWhen,
  finalOf,
  ratingAfter,
  startRound,
  withEntrants,
} from '../support/contests.js';
import { countRows, newFolder, storedStates } from '../support/database.js';
import { act, create, history, manualParchis, play, range } from '../support/games.js';
import { startCluster } from '../support/postgres.js';
import { prune, run } from '../support/program.js';
import { startRelay } from '../support/relay.js';
import { Server, assertRefused, suiteServer, until, withServer } from '../support/server.js';
import { follow } from '../support/stream.js';

const cluster = await startCluster();

const serve = (url, options) => run(['serve', '--listen', '127.0.0.1:0', '--db', url], options);

const tablesOf = ({ query }) => query(`SELECT table_name, column_name
  FROM information_schema.columns WHERE table_schema = current_schema() ORDER BY 1, 2`);

async function assertRefusedUntouched(database, reason, command = serve) {
  const before = tablesOf(database);
  const { code, stdout, stderr } = await command(database.address);
  assert.deepEqual([code, stdout], [1, ''], stderr);
  assert.match(stderr, reason);
  assert.deepEqual(tablesOf(database), before);
}

describe('the PostgreSQL database', () => {
  const server = suiteServer({ database: cluster.newDatabase() });

  for (const sql of [
    'UPDATE states SET action = \'pass\'',
    'DELETE FROM states WHERE seq = 1',
    'DELETE FROM states',
    'TRUNCATE states',
    'INSERT INTO states TABLE states ON CONFLICT (game, seq) DO UPDATE SET action = NULL',
    'SET tapete.pruning = on; UPDATE states SET action = NULL',
  ]) {
    it(`refuses ${sql}`, async () => {
      const game = await create(server, { ruleset: 'parchis' });
      await play(server, game, 'roll');
      const before = storedStates(server.database, game.id);
      assert.throws(() => server.database.query(sql), /states are immutable/);
      assert.deepEqual(storedStates(server.database, game.id), before);
    });
  }

  it('is refused when another program\'s table has one of our names', async () => {
    const database = cluster.newDatabase();
    database.query('CREATE TABLE states (capital text)');
    await assertRefusedUntouched(database, /not a tapete/i);
  });

  it('may hold other tables', () => {
    const database = cluster.newDatabase();
    database.query('CREATE TABLE recipes (name text)');
    return withServer({ database }, (own) => create(own, { ruleset: 'parchis' }));
  });

  it('is refused when it is from a newer version', async () => {
    const database = cluster.newDatabase();
    await withServer({ database }, (own) => create(own, { ruleset: 'parchis' }));
    database.query('UPDATE tapete_version SET version = 9999');
    await assertRefusedUntouched(database, /newer/i);
  });

  it('is refused when its encoding would spoil names', async () => {
    server.database.query('CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0');
    const { code, stderr } = await serve(cluster.url.replace(/postgres$/, 'latin'));
    assert.deepEqual([code, /must be UTF8/.test(stderr)], [1, true], stderr);
  });

  it('is not set up by verify or prune', async () => {
    const database = cluster.newDatabase();
    await assertRefusedUntouched(database, /is empty/, (url) => run(['verify', '--db', url]));
    await assertRefusedUntouched(database, /is empty/, () => prune(database, '2020-01-01'));
  });

  it('is left to pg_dump to back up', async () => {
    const cwd = newFolder();
    const { code, stderr } = await run(['backup', '--db', server.database.address, 'b'], { cwd });
    assert.deepEqual([code, /pg_dump/.test(stderr), readdirSync(cwd)], [2, true, []], stderr);
  });

  // Later there may be no descriptor left to open one with.
  it('has a node\'s writer, listener and two readers before that node serves', () => {
    const { address, query } = cluster.newDatabase();
    return withServer({ database: { address: `${address}&application_name=early` } }, () => {
      const open = query('SELECT pid FROM pg_stat_activity WHERE application_name = \'early\'');
      assert.equal(open.length, 4);
    });
  });

  it('is set up once by nodes that start together', async () => {
    const database = cluster.newDatabase();
    const nodes = range(6).map(() => new Server({ database }));
    const starts = await Promise.allSettled(nodes.map((node) => node.start()));
    try {
      assert.deepEqual(starts.flatMap(({ reason }) => reason ?? []), []);
      for (const node of nodes) await create(node, { ruleset: 'parchis' });
    } finally {
      await Promise.all(nodes.map((node) => node.kill()));
    }
    assert.deepEqual([countRows(database, 'games'), countRows(database, 'tapete_version')], [6, 1]);
  });
});

describe('pruning beside a live node', () => {
  const rowsOf = (database) =>
    ['games', 'heads', 'holders', 'states', 'parties'].map((table) => countRows(database, table));

  it('drops idle games whole, and the node forgets them', () => {
    const database = cluster.newDatabase();
    return withServer({ database }, async (node) => {
      const [kept, read, moved, followed] = await Promise.all(
        range(4).map(() => create(node, manualParchis())),
      );
      const stream = await follow(node, followed);
      const created = Date.now();
      await until('a moment has passed', () => Date.now() > created);
      const { at } = await play(node, kept, 'roll-1');
      assert.equal((await prune(database, at)).stdout, 'dropped 3 games\n');
      assertRefused(await node.get(`/games/${read.id}`), 'not-found');
      assertRefused(await act(node, moved, { id: 'roll-1' }), 'not-found');
      assert.deepEqual(await stream.rest(), ['seats', 'state', 'end']);
      await play(node, kept, 'roll-1');
      assert.equal((await history(node, kept)).length, 3);
      assert.deepEqual(rowsOf(database), [1, 1, 1, 3, 1]);
    });
  });

  it('leaves results, and a game that a contest waits for', () =>
    withServer({ database: cluster.newDatabase() }, async (node) => {
      const { contest, players: [loser] } = await withEntrants(node, { games: 2, rated: true }, 2);
      await startRound(node, contest, 1);
      const { id } = await concede(node, contest, loser);
      await contestWhen(node, contest, ({ pairings }) => pairings[0].game !== id);
      assert.equal((await prune(node.database, '2999-01-01')).stdout, 'dropped 1 game\n');
      await concede(node, contest, loser);
      assert.equal((await finalOf(node, contest)).standings[0].wins, 2);
      await ratingAfter(node, loser, 'dominoes-open', 2);
      assert.equal((await run(['verify', '--db', node.database.address])).code, 0);
    }));

  for (const [what, before, rows] of [
    ['spares a game that a move has just woken', () => new Date().toISOString(), [1, 1, 1, 2, 1]],
    ['leaves nothing of a move that it had to wait for', () => '2999-01-01', [0, 0, 0, 0, 0]],
  ]) {
    it(what, async () => {
      const database = cluster.newDatabase();
      const relay = await startRelay(database);
      await withServer({ database: relay }, async (node) => {
        const game = await create(node, manualParchis());
        await until('a moment has passed', () => Date.now() > Date.parse(game.snapshot.at));
        const [time, caught] = [before(), relay.catchCommit()];
        const reply = act(node, game, { id: 'roll-1' });
        const commit = await caught;
        const pruning = prune(database, time);
        await until('it waits', () => cluster.hasWaiter());
        await commit.deliver();
        commit.cut();
        const [{ code, stderr }] = await Promise.all([pruning, reply]);
        assert.deepEqual([code, rowsOf(database)], [0, rows], stderr);
      });
    });
  }
});

describe('the password', () => {
  const AWKWARD = 'hush@hush/hush?hush:hush#hush%hush hush"hush\\hush&hush=hush,hushñ';
  const place = `127.0.0.1:${cluster.port}`;
  const database = cluster.newDatabase();
  database.query(`CREATE ROLE guest SUPERUSER LOGIN PASSWORD '${AWKWARD}'`);
  const { search } = new URL(database.address);
  const encoded = encodeURIComponent(AWKWARD);

  for (const [where, address, env] of [
    ['before the host', `postgres://guest:${encoded}@${place}/postgres${search}`],
    ['as a parameter', `postgresql://guest@${place}/postgres${search}&password=${encoded}`],
    ['in PGPASSWORD', `postgresql://guest@${place}/postgres${search}`, { PGPASSWORD: AWKWARD }],
  ]) {
    it(`may have any characters ${where}, and is never shown`, async () => {
      const result = await withServer({ database: { address }, env }, async (node) => {
        await create(node, { ruleset: 'parchis' });
        assert.doesNotMatch(JSON.stringify(await node.get('/health')), /hush/);
      });
      assert.doesNotMatch(JSON.stringify(result), /hush/);
    });
  }

  it('is kept out of the refusal of a URL that the shell has split at a space', async () => {
    const url = ['postgresql://guest:hush', `hush@${place}/postgres`];
    const result = await run(['serve', '--db', ...url], { cwd: newFolder() });
    assert.deepEqual([result.code, /is not expected/.test(result.stderr)], [2, true]);
    assert.doesNotMatch(JSON.stringify(result), /hush/);
  });

  const NOT_A_URL = /not a URL like|a URL that starts with/;
  for (const [url, reason = NOT_A_URL] of [
    ['postgresql://guest:hush@HOST/postgres', /password authentication failed/],
    ['postgresql://guest:hush@hush@HOST/postgres'],
    ['postgresql://guest:hush/hush@HOST/postgres'],
    ['postgresql://guest:hush?hush@HOST/postgres'],
    ['postgresql://guest:hush%hush@HOST/postgres'],
    ['postgresql://guest:hush%00@HOST/postgres'],
    ['postgresql://guest:hush@[::1/postgres'],
    ['postgresql://guest:hush@HOST/postgres?nonsense=1'],
    ['postgresql://guest:hush/postgres'],
    ['postgresql://guest:hush:HOST/postgres'],
    ['postgresql://guest:hush%40HOST/postgres'],
    ['postgresql://HOST/guest:hush'],
    ['postgresql://127.0.0.1&password=hush'],
    ['postgresql://HOST/postgres&password=hush'],
    ['postgresql://HOST/postgres?password=hush&hush'],
    ['postgresql:///guest:hush@HOST/postgres'],
    ['postgresql:/guest:hush@HOST/postgres'],
    ['postgresql//guest:hush@HOST/postgres'],
    ['postgresq://guest:hush@HOST/postgres'],
    [' postgresql://guest:hush@HOST/postgres'],
    ['"postgresql://guest:hush@HOST/postgres"'],
    ['guest:hush@HOST'],
    ['user=guest password=hush'],
  ]) {
    it(`is kept out of the refusal of ${url}`, async () => {
      const cwd = newFolder();
      // Whatever is taken for the host and the port, it leads to this cluster.
      const env = { PGHOSTADDR: '127.0.0.1', PGPORT: cluster.port };
      const login = { PGUSER: 'tapete', PGPASSWORD: cluster.password };
      const result = await serve(url.replace('HOST', place), { cwd, env: { ...env, ...login } });
      assert.doesNotMatch(JSON.stringify(result), /hush/);
      assert.match(result.stderr, reason);
      assert.deepEqual([result.code > 0, readdirSync(cwd)], [true, []]);
    });
  }
});
