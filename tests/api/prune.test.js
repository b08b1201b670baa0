import assert from 'node:assert/strict';
import { chownSync, copyFileSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, describe, it } from 'node:test';
import {
  SQLITE_ONLY,
  countRows,
  newDatabase,
  newFolder,
  storedStates,
} from '../support/database.js';
import { HUMAN, LAST_TILE, OPEN, create, play, playOn, range } from '../support/games.js';
import { launch, run } from '../support/program.js';
import { bodyOf, until, withServer } from '../support/server.js';
import { register } from '../support/tables.js';

const PARCHIS = { ruleset: 'parchis' };
const TABLES = ['games', 'holders', 'states', 'heads', 'parties'];
const FUTURE = '2999-01-01';

const rowsOf = (database) => TABLES.map((table) => database.query(`SELECT * FROM ${table}`));
const idsIn = (database) => database.query('SELECT id FROM games').map(({ id }) => id).sort();

function prune({ address }, args, typed = '') {
  const { child, ended } = launch(['prune', '--db', address, ...args]);
  child.stdin.on('error', () => {}).end(typed); // it may end without reading
  return ended;
}

describe('pruning', SQLITE_ONLY, () => {
  const original = newDatabase();
  let kept, cut;

  function copy() {
    const database = newDatabase();
    copyFileSync(original.address, database.address);
    return database;
  }

  // Three games fall idle. After the cut, one is forked, an older one moves and a new one waits.
  before(() => withServer({ database: original }, async (server) => {
    const waiting = { ...PARCHIS, seats: [HUMAN, OPEN] };
    const oldest = await create(server, PARCHIS);
    const parent = await create(server, PARCHIS);
    await playOn(server, parent, 6);
    await register(server, 'Idle', parent);
    await create(server, waiting);
    const { at } = await play(server, await create(server, LAST_TILE), '6-5-head');
    await until('the clock moves on', () => Date.now() > Date.parse(at));
    cut = (await play(server, oldest, 'roll')).at;
    const fork = bodyOf(await server.post(`/games/${parent.id}/forks`, { seq: 4 }, parent), 201);
    kept = [oldest, fork, await create(server, waiting)];
  }));

  it('drops idle games whole, and leaves the others and all players', async () => {
    const database = copy();
    const { code, stdout, stderr } = await prune(database, ['--before', cut, '--yes']);
    assert.deepEqual([code, stdout], [0, 'dropped 3 games\n'], stderr);
    assert.doesNotMatch(stderr, /y\/N/);
    const numbers = database.query('SELECT number FROM games').map(({ number }) => number);
    const isKept = (row) => numbers.includes(row.game ?? row.number);
    assert.deepEqual(idsIn(database), kept.map(({ id }) => id).sort());
    assert.deepEqual(rowsOf(database), rowsOf(original).map((rows) => rows.filter(isKept)));
    assert.equal(countRows(database, 'players'), 1);
    assert.match((await run(['verify', '--db', database.address])).stdout, /\b3 games/);
    await withServer({ database }, (server) => playOn(server, kept[1], 9));
    assert.equal(storedStates(database, kept[1].id).length, 10);
  });

  it('leaves the states as immutable as it found them', async () => {
    const database = copy();
    assert.equal((await prune(database, ['--before', cut, '--yes'])).code, 0);
    for (const sql of ['DELETE FROM states', 'UPDATE states SET action = NULL']) {
      assert.throws(() => database.query(sql), /immutable/);
    }
  });

  for (const typed of ['y\n', ' Yes \r\n', 'Y']) {
    it(`asks, and goes ahead on ${JSON.stringify(typed)}`, async () => {
      const database = copy();
      const { code, stderr } = await prune(database, ['--before', cut], typed);
      assert.ok(stderr.startsWith(`Drop 3 games idle since before ${cut}, for good? [y/N] `));
      assert.deepEqual([code, countRows(database, 'games')], [0, 3]);
    });
  }

  for (const typed of ['n\n', '\n', '', 'yesterday\n', 'yes, but wait\n', 'y no\n', 'ñ\ny\n']) {
    it(`drops nothing on ${JSON.stringify(typed)}`, async () => {
      const database = copy();
      const { code, stdout, stderr } = await prune(database, ['--before', FUTURE], typed);
      assert.deepEqual([code, stdout], [1, '']);
      assert.match(stderr, /Drop 6 games.*Nothing was dropped/s);
      assert.deepEqual(rowsOf(database), rowsOf(original));
    });
  }

  it('reads a date in UTC, and does not ask when nothing is idle', async () => {
    const database = copy();
    database.query(`UPDATE heads SET updated_at = ${Date.parse('2020-02-29T00:00:00Z')}`);
    const outcome = async (date, ...more) => {
      const args = ['prune', '--db', database.address, '--before', date, ...more];
      return (await run(args, { env: { TZ: 'EST5' } })).stdout;
    };
    assert.equal(await outcome('2020-02-29'), 'dropped 0 games\n');
    assert.equal(await outcome('2020-02-29T00:00:01Z', '--yes'), 'dropped 6 games\n');
  });

  it('refuses a date that is missing, impossible or ambiguous', async () => {
    const database = copy();
    const dates = [
      '',
      '2999-02-30',
      '2999-13-01',
      '2999-1-1',
      '01/02/2999',
      '2999',
      'yesterday',
      '2999-01-01x',
      '2999-01-01T24:00:00Z',
      '2999-01-01T10:00:00+02:00',
      '2999-01-01T10:00:00.000Zx',
    ];
    for (const args of [[], ...dates.map((date) => ['--before', date])]) {
      const { code, stderr } = await prune(database, [...args, '--yes']);
      assert.equal(code, 2, args.join(' '));
      assert.match(stderr, /--before needs/);
    }
    assert.deepEqual(rowsOf(database), rowsOf(original));
  });

  it('makes no database where there is none', async () => {
    const cwd = newFolder();
    const { code, stderr } = await run(['prune', '--before', FUTURE, '--yes'], { cwd });
    assert.deepEqual([code, readdirSync(cwd)], [1, []], stderr);
  });

  const skip = process.getuid() !== 0 && 'it takes root';
  it('as root leaves every file to the database\'s owner', { skip }, async () => {
    const [{ address }, owner] = [copy(), 12345];
    chownSync(address, owner, owner);
    assert.equal((await prune({ address }, ['--before', FUTURE, '--yes'])).code, 0);
    const files = readdirSync(dirname(address)).map((name) => join(dirname(address), name));
    assert.ok(files.includes(`${address}.lock`));
    for (const file of files) assert.equal(statSync(file).uid, owner, file);
  });

  it('is refused beside a live server', () => withServer({ database: copy() }, async (server) => {
    const { code, stderr } = await prune(server.database, ['--before', FUTURE, '--yes']);
    assert.deepEqual([code, countRows(server.database, 'games')], [1, 6]);
    assert.match(stderr, /in use/);
    assert.equal((await playOn(server, kept[0], 2)).seq, 2);
  }));

  it('drops more games than fit in one transaction', async () => {
    const database = newDatabase();
    await withServer({ database }, (server) => Promise.all(range(26).map(async () => {
      for (let i = 0; i < 20; i++) await create(server, PARCHIS);
    })));
    const { stdout } = await prune(database, ['--before', FUTURE, '--yes']);
    assert.deepEqual([stdout, ...rowsOf(database).flat()], ['dropped 520 games\n']);
  });
});
