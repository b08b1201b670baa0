// A PostgreSQL that is there but sick: locked, read-only, reconfigured, or failing over.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { description } from '../support/contract.js';
import { assertVerified, isHealthy, refusal } from '../support/faults.js';
import { act, create, history, latest, manualParchis, play, range } from '../support/games.js';
import { startCluster } from '../support/postgres.js';
import { bodyOf, until, withServer } from '../support/server.js';
import { follow } from '../support/stream.js';

const ROLL = { id: 'roll-1', seq: 0 };
const SAFE = { fsync: 'off', synchronous_commit: 'on' };

const cluster = await startCluster(SAFE);

const backends = (database, condition) => database.query(`SELECT pid FROM pg_stat_activity
  WHERE application_name = 'tapete' AND ${condition}`).map(({ pid }) => pid);

// Gives `use` a node of one thread, and a game at state 0.
function withGame(use) {
  const database = cluster.newDatabase();
  return withServer({ database, flags: { threads: 1 } }, async (node) =>
    use(node, await create(node, manualParchis()), database));
}

// Reloads the configuration with this setting for as long as `use` takes.
async function withSetting(name, value, use) {
  await cluster.configure(name, value);
  await use().finally(() => cluster.configure(name, SAFE[name]));
}

describe('a locked table', () => {
  it('holds up no route that does not need it', () => withGame(async (node, game, database) => {
    await play(node, game, 'roll-1');
    const lock = await database.hold('LOCK TABLE states, heads');
    let answered = 0;
    const reads = Object.keys(description.paths)
      .filter((path) => path.startsWith('/games') && description.paths[path].get)
      .map((path) => path.replace('{id}', game.id).replace('{seq}', '0'))
      .filter((path) => !path.endsWith('/events'))
      .map((path) => node.get(path).finally(() => answered++));
    const opening = follow(node, game, '?after=-1');
    await until('they wait', () => backends(database, 'wait_event_type = \'Lock\'').length > 5);
    for (const path of ['/health', '/metrics', '/', '/rulesets']) await node.read(path);
    assert.equal(answered, 0);
    await lock.release();
    for (const reply of await Promise.all(reads)) bodyOf(reply, 200);
    const stream = await opening;
    await stream.reach(1).finally(() => stream.close());
  }));

  it('keeps no backend that was given up on', () => withGame(async (node, game, database) => {
    const lock = await database.hold('LOCK TABLE heads');
    const waiters = () => backends(database, 'wait_event_type = \'Lock\'');
    const [sweep] = await until('the sweep waits', () => waiters().length && waiters());
    assert.match(refusal(await act(node, game, ROLL)), /locked or slow.*Nothing was stored/);
    await until('it waits afresh', () => waiters().some((pid) => pid !== sweep));
    assert.ok(waiters().length === 1 && !waiters().includes(sweep));
    assert.match(refusal(await node.post('/games', manualParchis())), /lock.*Nothing was stored/);
    assert.equal(await isHealthy(node), false);
    await lock.release();
    await until('it is well', () => isHealthy(node));
    bodyOf(await act(node, game, ROLL), 200);
  }));
});

describe('a setting', () => {
  it('that forbids writes keeps /health at 503, while reads go on', async () => {
    const { stderr } = await withGame(async (node, game) => {
      await withSetting('default_transaction_read_only', 'on', async () => {
        await until('/health says so unasked', async () => !await isHealthy(node));
        for (let i = 0; i < 3; i++) assert.match(refusal(await act(node, game, ROLL)), /read-only/);
        assert.match(refusal(await node.get('/health')), /read-only/);
        await Promise.all(range(8).map(() => history(node, game)));
      });
      await until('it is well', () => isHealthy(node));
      bodyOf(await act(node, game, ROLL), 200);
    });
    assert.match(stderr, /read-only[^]*takes writes again/);
    assert.equal(stderr.match(/takes writes again/g).length, 1);
  });

  it('that only new sessions had is forgotten once it is gone', async () => {
    const database = cluster.newDatabase();
    await withServer({ database }, (node) => create(node, manualParchis()));
    database.query('ALTER ROLE tapete SET default_transaction_read_only = on');
    await withServer({ database }, async (node) => {
      await until('/health says so unasked', async () => !await isHealthy(node));
      database.query('SET default_transaction_read_only = off; ALTER ROLE tapete RESET ALL');
      await until('it is well', () => isHealthy(node));
      await create(node, manualParchis());
    });
  });

  it('cannot leave a commit unsynced', () => withGame(async (node, game, database) => {
    database.query(`CREATE TABLE seen (setting text);
      CREATE FUNCTION see() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO seen VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
      CREATE TRIGGER see AFTER INSERT ON states EXECUTE FUNCTION see()`);
    await withSetting('synchronous_commit', 'off', () => play(node, game, 'roll-1', 'roll-1'));
    assert.deepEqual(database.query('SELECT setting FROM seen'), Array(2).fill({ setting: 'on' }));
  }));
});

describe('a missing synchronous standby', () => {
  it('ties up one backend, and no move is shown until it is safe', () =>
    withGame(async (node, game, database) => {
      await withSetting('synchronous_standby_names', 'absent', async () => {
        assert.match(refusal(await act(node, game, ROLL)), /outcome is unknown/);
        for (let i = 0; i < 3; i++) {
          assert.match(refusal(await act(node, game, ROLL)), /synchronous standby/);
        }
        assert.equal(await isHealthy(node), false);
        assert.equal((await latest(node, game)).seq, 0);
        assert.equal(backends(database, 'wait_event IN (\'SyncRep\', \'object\')').length, 1);
      });
      await until('it is well', () => isHealthy(node));
      assert.equal(bodyOf(await act(node, game, ROLL), 200).seq, 1);
    }));
});

describe('a failover', () => {
  // Repeats each move with its seq until it is acknowledged, through each node in turn.
  async function insist(load, game, told) {
    for (let i = 0; !load.isOver; i++) {
      const reply = await act(load.nodes[i % 2], game, { id: 'roll-1', seq: told.length });
      if (reply.status === 503) continue;
      const { steps, ...snapshot } = bodyOf(reply, 200);
      assert.equal(steps.length, 1);
      told.push(snapshot);
    }
  }

  async function failOver(load, tables, primary, standby) {
    const lengths = () => tables.map(({ told }) => told.length);
    const progress = (from = lengths()) =>
      until('every game moves on', () => lengths().every((length, i) => length > from[i] + 20));
    await progress();
    await primary.stop('immediate');
    for (const node of load.nodes) await until('it is sick', async () => !await isHealthy(node));
    await standby.promote();
    await progress();
  }

  it('under load loses no acknowledged move, and the nodes recover unasked', async () => {
    const primary = await startCluster(SAFE);
    const { address } = primary.newDatabase();
    const standby = await primary.startStandby();
    await primary.configure('synchronous_standby_names', '*');
    const [first, second] = [primary, standby].map(({ port }) => `127.0.0.1:${port}`);
    const [database, reversed] = [`${first},${second}`, `${second},${first}`]
      .map((hosts) => ({ address: address.replace(first, hosts) }));

    await withServer({ database }, (a) => withServer({ database: reversed }, async (b) => {
      const load = { nodes: [a, b], isOver: false };
      const games = await Promise.all(range(8).map(() => create(b, manualParchis())));
      const tables = games.map((game) => ({ game, told: [] }));
      await Promise.all([
        ...tables.map(({ game, told }) => insist(load, game, told)),
        failOver(load, tables, primary, standby).finally(() => (load.isOver = true)),
      ]);
      for (const node of load.nodes) {
        await until('it is well', () => isHealthy(node));
        for (const { game, told } of tables) {
          assert.deepEqual((await history(node, game)).slice(1, told.length + 1), told);
        }
      }
      await assertVerified({ database });
    }));
  });
});
