// The store's reads keep their speed as it grows only while SQLite answers them from an index.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { SQLITE_ONLY, newDatabase } from '../support/database.js';
import { withServer } from '../support/server.js';

const source = readFileSync(new URL('../../src/store/reads.c', import.meta.url), 'utf8');

// The text that a run of C's string literals and macros stands for.
function expand(code) {
  return code.match(/"[^"]*"|\w+/g).map((word) => (word.startsWith('"')
    ? word.slice(1, -1)
    : expand(new RegExp(`#define ${word} (.*)`).exec(source)[1]))).join('');
}

// Each statement, named by its function and its variable.
const statements = Object.fromEntries(source.split(/^bool (?=store_)/m).flatMap((code) => (
  [...code.matchAll(/static const char (\w+)\[\] =([^;]+);/g)]
    .map(([, name, text]) => [`${/\w+/.exec(code)} ${name}`, expand(text)]))));

// The terms that each search must narrow by, in order. Only verify and prune count.
const SEARCHES = {
  'store_read_game sql': ['id=?', 'rowid=?', 'game=?', 'game=? AND seq=?'],
  'store_read_states sql': ['game=? AND seq>? AND seq<?'],
  'store_list_games public_games': ['status=? AND ruleset=? AND game<?', 'rowid=?'],
  'store_list_games own_games': [
    'token_hash=? AND game<?',
    'token_hash=? AND game=? AND nth<?',
    'rowid=?',
    'rowid=?',
  ],
  'store_list_due sql': ['due_at<?', 'rowid=?'],
  'store_list_all sql': ['rowid>?', 'rowid=?'],
  'store_read_size sql': ['game=?', 'rowid=?'],
};

describe('the plans of the store\'s reads', SQLITE_ONLY, () => {
  const database = newDatabase();
  const planOf = (sql) => String(
    execFileSync('sqlite3', ['-init', '/dev/null', database.address, `EXPLAIN QUERY PLAN ${sql}`]),
  );
  before(() => withServer({ database }, () => {}));

  it('are all checked here', () => {
    const serving = Object.keys(statements).filter((name) => !name.startsWith('store_count_'));
    assert.deepEqual(serving, Object.keys(SEARCHES));
  });

  for (const [name, terms] of Object.entries(SEARCHES)) {
    it(`have no scan and no sort in ${name}`, () => {
      const plan = planOf(statements[name]);
      assert.doesNotMatch(plan, /SCAN|TEMP B-TREE|AUTOMATIC/);
      for (const term of terms) assert.ok(plan.includes(`${term})`), `${term} is not in ${plan}`);
    });
  }

  it('would show a scan and a sort', () => {
    assert.match(planOf('SELECT * FROM heads ORDER BY updated_at'), /SCAN.*TEMP B-TREE/s);
  });
});
