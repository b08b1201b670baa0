// schema/schema.sql is what the migrations make, and they are safe to interrupt.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { SQLITE_ONLY, newDatabase, newFile, releasedDatabase } from '../support/database.js';
import { assertVerified, newMachine } from '../support/faults.js';
import { launch, succeed } from '../support/program.js';
import { until, withServer } from '../support/server.js';

const pathOf = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

// ALTER TABLE leaves comments and spaces of its own in a table's SQL.
const definitionsOf = (file) => file
  .query('SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name')
  .map(({ sql }) => sql.replace(/--.*/g, '').replace(/\s+/g, ' ').replace(/ ?([(),]) ?/g, '$1'));

const columnsOfFile = (file) => file.query(`
  SELECT s.name || '.' || c.name AS name FROM sqlite_schema AS s, pragma_table_info(s.name) AS c
  ORDER BY s.name, cid`).map(({ name }) => name);

const columnsOfPostgres = (database) => database.query(`
  SELECT table_name || '.' || column_name AS name FROM information_schema.columns
  WHERE table_schema = '${database.schema}' AND table_name <> 'tapete_version'
  ORDER BY table_name, ordinal_position`).map(({ name }) => name);

it('schema.sql is what the migrations make', async () => {
  const [shown, database] = [newFile(), newDatabase()];
  shown.query(`BEGIN; ${readFileSync(pathOf('schema/schema.sql'), 'utf8')} COMMIT`);
  await withServer({ database }, () => {});
  if (database.schema) {
    const shared = columnsOfFile(shown)
      .filter((name) => !/^(state|new)_keys\.|^states\.nth$/.test(name));
    assert.deepEqual(columnsOfPostgres(database), shared);
  } else {
    assert.deepEqual(definitionsOf(database), definitionsOf(shown));
  }
});

describe('an upgrade', SQLITE_ONLY, () => {
  const released = () => releasedDatabase(pathOf('tests/data/releases/04dfb41'));
  const historyOf = (database) => database.query('SELECT * FROM history ORDER BY id, seq');
  const versionOf = (database) => database.query('PRAGMA user_version')[0].user_version;

  async function assertGoesOn(database, states) {
    assert.deepEqual(historyOf(database), states);
    await succeed(['reseed', '--db', database.address]);
    assert.deepEqual(historyOf(database), states);
    await assertVerified({ database });
  }

  // Failed writes leave the file as a kill at that moment would. Each try gets further, unless
  // the last has jumped over a whole migration.
  it('loses nothing, wherever it is cut short', async () => {
    const [states, versions, EIO] = [historyOf(released()), new Set(), 5];
    for (let spared = 1, before = 0, isDone = false; !isDone;) {
      const database = released();
      const { env } = newMachine({ spared, writeErrno: EIO });
      const { code } = await launch(['reseed', '--db', database.address], { env }).ended;
      const version = versionOf(database);
      await assertGoesOn(database, states);
      if (spared > before + 1 && version > Math.max(3, ...versions) + 1) {
        spared = Math.ceil((before + spared) / 2);
        continue;
      }
      versions.add(version);
      [before, spared, isDone] = [spared, Math.ceil(spared * 1.2), !code];
    }
    assert.deepEqual([...versions], [3, 4, 5, 6, 7, 8]);
  });

  it('loses nothing when it is killed as it commits', async () => {
    const database = released();
    const states = historyOf(database);
    const { machine, env } = newMachine({ holdsSyncs: 1 });
    const { child, ended } = launch(['reseed', '--db', database.address], { env });
    await until('it is syncing', () => machine.get('held'));
    child.kill('SIGKILL');
    await ended;
    await assertGoesOn(database, states);
  });
});
