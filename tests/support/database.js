// The one place that knows which database the tests run on.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { newSchema } from './postgres.js';
import { holdTransaction } from './transaction.js';

// The URL of a PostgreSQL database to run on instead of SQLite, as on-postgres.js sets it.
const POSTGRES = process.env.TAPETE_TEST_POSTGRES;

// The options of a test or suite that is about the file itself.
export const SQLITE_ONLY = { skip: Boolean(POSTGRES) && 'it is about the SQLite file' };

const scratch = mkdtempSync(join(tmpdir(), 'tapete-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// An empty folder that lasts as long as this test file.
export function newFolder() {
  return mkdtempSync(join(scratch, 'folder-'));
}

// `address` is what --db takes. `query` gives rows as objects, and throws the database's refusal.
// `hold` runs a statement in a transaction that stays open until its `release`.
export function newDatabase() {
  return POSTGRES ? newSchema(POSTGRES) : newFile();
}

export function newFile() {
  const address = join(newFolder(), 'tapete.db');
  const query = (sql) => {
    const args = ['-init', '/dev/null', '-bail', '-json', '-cmd', '.timeout 5000', address, sql];
    const rows = execFileSync('sqlite3', args, { stdio: 'pipe', maxBuffer: 1 << 28 });
    return JSON.parse(rows.toString() || '[]');
  };
  const hold = (sql) => holdTransaction('sqlite3', ['-init', '/dev/null', address], sql);
  return { address, query, hold };
}

// A copy of the database that a release left in this folder.
export function releasedDatabase(folder, copy = newDatabase()) {
  if (copy.schema) {
    // Only the psql of recent patch releases knows the commands that the dump is wrapped in.
    copy.query(readFileSync(join(folder, 'postgres.sql'), 'utf8')
      .replace(/^\\(un)?restrict .*/gm, '')
      .replace(/\bpublic\./g, `${copy.schema}.`));
  } else {
    copyFileSync(join(folder, 'sqlite.db'), copy.address);
  }
  return copy;
}

export function tablesOf(database) {
  const tables = database.query(database.schema
    ? `SELECT tablename AS name FROM pg_tables WHERE schemaname = '${database.schema}'`
    : "SELECT name FROM sqlite_schema WHERE type = 'table'");
  return tables.map(({ name }) => name);
}

// Every byte of SQLite's files, or every row of PostgreSQL's tables.
export function keptBy({ database }) {
  if (database.schema) {
    const rows = tablesOf(database).map((name) => database.query(`SELECT * FROM ${name}`));
    return JSON.stringify(rows);
  }
  const folder = dirname(database.address);
  return readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')).join();
}

// A copy whose states and results can be changed.
export function unguardedCopy(database) {
  const copy = newDatabase();
  if (POSTGRES) {
    copy.query(tablesOf(database).map((table) => `
      CREATE TABLE ${table} (LIKE ${database.schema}.${table} INCLUDING ALL);
      INSERT INTO ${table} TABLE ${database.schema}.${table};`).join(''));
    copy.query(`CREATE VIEW keyed_states AS TABLE states;
      CREATE VIEW history AS SELECT * FROM games JOIN states ON game = number`);
  } else {
    database.query(`VACUUM INTO '${copy.address}'`);
    copy.query(['states', 'results'].map((table) =>
      `DROP TRIGGER ${table}_refuse_update; DROP TRIGGER ${table}_refuse_delete;`).join(''));
  }
  return copy;
}

// A game's rows, oldest first, with their snapshots parsed and made whole as the schema explains.
export function storedStates(database, id) {
  const rows = database.query(
    `SELECT seq, action, snapshot FROM history WHERE id = '${id}' ORDER BY seq`,
  );
  const states = rows.map((row) => ({ ...row, snapshot: JSON.parse(row.snapshot) }));
  for (const { snapshot: { state } } of states) {
    if (typeof state.rounds === 'number') state.rounds = states[state.rounds].snapshot.state.rounds;
  }
  return states;
}

export function countRows(database, table) {
  return database.query(`SELECT count(*) AS n FROM ${table}`)[0].n;
}
