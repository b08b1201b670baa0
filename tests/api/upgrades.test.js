// Nodes and deployments that share a PostgreSQL, but must keep out of each other's way.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { countRows } from '../support/database.js';
import { isHealthy, refusal } from '../support/faults.js';
import { act, create, manualParchis, play } from '../support/games.js';
import { startCluster } from '../support/postgres.js';
import { until, withServer } from '../support/server.js';
import { listen } from '../support/stream.js';
import { stranger } from '../support/tables.js';

const cluster = await startCluster();
const withNode = (use) => withServer({ database: cluster.newDatabase() }, use);

describe('a node that is left running through an upgrade', () => {
  it('stores nothing more, and says why at /health', () => withNode(async (node) => {
    const game = await create(node, manualParchis());
    node.database.query('UPDATE tapete_version SET version = version + 1');
    assert.match(refusal(await act(node, game, { id: 'roll-1' })), /newer version/);
    assert.match(refusal(await node.get('/health')), /newer version/);
    assert.equal(countRows(node.database, 'states'), 1);
  }));

  it('says so even if it has nothing to store', () => withNode(async (node) => {
    node.database.query('UPDATE tapete_version SET version = version + 1');
    await until('it is unhealthy', async () => !await isHealthy(node));
    assert.match(refusal(await node.get('/health')), /newer version/);
  }));

  // Those releases know of no such check. Their connections all begin with these settings.
  it('is refused by the database itself if it is of schema 3 or less', () =>
    withNode(({ database }) => {
      const session = "SET enable_seqscan = off; SET idle_in_transaction_session_timeout = '10s'";
      for (const sql of [
        'UPDATE heads SET seq = seq',
        "INSERT INTO players VALUES ('id', 'hash', 0, 0)",
        'DELETE FROM uncounted',
        'UPDATE contests SET due = due',
        'UPDATE tapete_version SET version = version',
      ]) {
        assert.throws(() => database.query(`${session}; ${sql}`), /node must be replaced/);
        database.query(sql);
      }
    }));
});

it('a deployment hears nothing of another in the same database', () =>
  withNode((ours) => withNode((theirs) => withServer({ database: ours.database }, async (other) => {
    const who = stranger();
    const feed = await listen(ours, who);
    await play(theirs, await create(theirs, { ...manualParchis(), private: true }, who), 'roll-1');
    // Notices come in the order of their commits.
    const own = await create(other, manualParchis(), who);
    const { event, data } = await feed.next().finally(() => feed.close());
    assert.deepEqual([event, data.id], ['game', own.id]);
  }))));

describe('the database\'s own message', () => {
  const SECRETS = new RegExp(`127\\.0\\.0\\.1|${cluster.port}|tapete\\b|heads|test_`);

  it('is logged and not shown when a statement fails', async () => {
    const { stderr } = await withNode(async (node) => {
      node.database.query('ALTER TABLE heads RENAME TO lost');
      for (const reply of [await node.get('/games'), await node.post('/games', manualParchis())]) {
        assert.doesNotMatch(refusal(reply), SECRETS);
      }
    });
    assert.match(stderr, /relation "heads" does not exist/);
  });

  it('is logged and not shown when the database is away', async () => {
    const { stderr } = await withNode(async (node) => {
      await cluster.stop('fast');
      await until('it has tried to connect again', () => node.log.includes(`port ${cluster.port}`));
      for (const path of ['/health', '/games']) {
        assert.equal(refusal(await node.get(path)), 'The database failed: it cannot be reached.');
      }
    });
    assert.match(stderr, /Connection refused|shutting down/);
  });
});
