import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { SQLITE_ONLY, newDatabase, newFolder, storedStates } from '../support/database.js';
import { create, play } from '../support/games.js';
import { run } from '../support/program.js';
import { suiteServer, withServer } from '../support/server.js';

const serve = (path) => run(['serve', '--listen', '127.0.0.1:0', '--db', path]);

async function assertRefusedUntouched({ address }, reason) {
  const before = readFileSync(address);
  const { code, stdout, stderr } = await serve(address);
  assert.deepEqual([code, stdout], [1, ''], stderr);
  assert.match(stderr, reason);
  assert.ok(stderr.includes(address), stderr);
  assert.ok(readFileSync(address).equals(before), 'the file was changed');
}

describe('the SQLite file', SQLITE_ONLY, () => {
  const server = suiteServer();

  for (const sql of [
    'UPDATE states SET action = \'pass\'',
    'DELETE FROM states WHERE seq = 1',
    'DELETE FROM states',
    'REPLACE INTO states SELECT * FROM states',
    'REPLACE INTO states SELECT game, seq + 1000, action, snapshot, nth FROM states',
    'INSERT INTO states (game, seq, snapshot) SELECT game, seq, snapshot FROM states',
    'INSERT INTO states SELECT * FROM states WHERE true ON CONFLICT DO UPDATE SET action = NULL',
  ]) {
    it(`refuses ${sql}`, async () => {
      const game = await create(server, { ruleset: 'parchis' });
      await play(server, game, 'roll');
      const before = storedStates(server.database, game.id);
      const SQLITE_CONSTRAINT = 19;
      assert.throws(() => server.database.query(sql), { status: SQLITE_CONSTRAINT });
      assert.deepEqual(storedStates(server.database, game.id), before);
    });
  }

  it('is refused while another server has it, and that one plays on', async () => {
    const game = await create(server, { ruleset: 'parchis' });
    await assertRefusedUntouched(server.database, /in use|another/i);
    assert.equal((await play(server, game, 'roll')).seq, 1);
  });

  it('is refused when it is not a database', async () => {
    const database = newDatabase();
    writeFileSync(database.address, 'A shopping list.\n'.repeat(100));
    await assertRefusedUntouched(database, /not a/i);
  });

  it('is refused when it is another program\'s', async () => {
    const database = newDatabase();
    database.query('CREATE TABLE recipes (name TEXT)');
    await assertRefusedUntouched(database, /not a tapete|another program/i);
  });

  it('is refused when it is from a newer version', async () => {
    const database = newDatabase();
    await withServer({ database }, (own) => create(own, { ruleset: 'parchis' }));
    database.query('PRAGMA user_version = 9999');
    await assertRefusedUntouched(database, /newer/i);
  });

  it('can be backed up between two schemas, and read once a server has upgraded it', async () => {
    const database = newDatabase();
    const migrations = ['001-games', '002-players'].map((name) =>
      readFileSync(new URL(`../../schema/sqlite/${name}.sql`, import.meta.url), 'utf8'));
    database.query(`PRAGMA application_id = 0x54415045; PRAGMA user_version = 2;
      ${migrations.join('')}`);
    const command = (...args) => run([...args, '--db', database.address]);
    for (const { code, stderr } of [await command('verify'), await command('export')]) {
      assert.equal(code, 1);
      assert.match(stderr, /older version of Tapete \(schema 2\).*`tapete serve`/);
    }
    assert.equal((await command('backup', `${newFolder()}/old.db`)).code, 0);
    await withServer({ database }, (own) => create(own, { ruleset: 'parchis' }));
    assert.equal((await command('verify')).stdout, 'ok: 1 game, 1 states\n');
  });

  it('is refused when its folder is missing', async () => {
    const path = `${newFolder()}/missing/tapete.db`;
    const { code, stderr } = await serve(path);
    assert.equal(code, 1);
    assert.ok(stderr.includes(path), stderr);
  });

  it('may start out empty, as mktemp leaves it', () => {
    const database = newDatabase();
    writeFileSync(database.address, '');
    return withServer({ database }, (own) => create(own, { ruleset: 'parchis' }));
  });
});
