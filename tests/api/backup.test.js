import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, describe, it } from 'node:test';
import { SQLITE_ONLY, newDatabase, newFolder } from '../support/database.js';
import { act, create, history, latest, manualParchis, range } from '../support/games.js';
import { run, succeed } from '../support/program.js';
import { assertRefused, bodyOf, until, withServer } from '../support/server.js';

const page = readFileSync(new URL('../../docs/operations.md', import.meta.url), 'utf8');
const [BACK_UP, RESTORE] = [...page.split('## Backups')[1].matchAll(/```sh\n(.*?)```/gs)]
  .map(([, block]) => block);

// Plays in eight games at once, before, during and after `use`, which gets the seqs acknowledged.
async function underLoad(server, use) {
  const games = await Promise.all(range(8).map(() => create(server, manualParchis())));
  const seqs = games.map(() => 0);
  let isOver = false;
  const playing = Promise.all(games.map(async (game, i) => {
    while (!isOver) seqs[i] = bodyOf(await act(server, game, { id: 'roll-1' }), 200).seq;
  }));
  const moveOn = () => {
    const from = [...seqs];
    const hasMoved = () => seqs.every((seq, i) => seq > from[i] + 10);
    return Promise.race([playing, until('every game moves on', hasMoved)]);
  };
  try {
    await moveOn();
    await use([...seqs]);
    await moveOn();
  } finally {
    isOver = true;
  }
  await playing;
  return games;
}

describe('a backup', SQLITE_ONLY, () => {
  const database = newDatabase();
  const backUp = (name, cwd) => run(['backup', '--db', database.address, name], { cwd });
  before(() => withServer({ database }, (server) => create(server, manualParchis())));

  it('is taken under load and restored, by the page\'s lines', () => withServer({}, async (own) => {
    const cwd = dirname(own.database.address);
    let acknowledged;
    const games = await underLoad(own, async (seqs) => {
      acknowledged = seqs;
      for (const line of BACK_UP.trim().split('\n')) await succeed(line.split(' ').slice(1), cwd);
    });
    const lived = await Promise.all(games.map((game) => history(own, game)));
    const later = await create(own, manualParchis());

    // A crash leaves a log behind, which must not be played onto the restored file.
    await own.kill();
    assert.ok(statSync(`${own.database.address}-wal`).size > 0);
    execFileSync('sh', ['-ec', RESTORE], { cwd });
    await own.start();

    assert.equal((await own.get(`/games/${later.id}`)).status, 404);
    for (const [i, game] of games.entries()) {
      const { seq } = await latest(own, game);
      assert.ok(seq >= acknowledged[i] && seq < lived[i].length - 1, `game ${i} is at ${seq}`);
      assert.deepEqual(await history(own, game), lived[i].slice(0, seq + 1));
      const headers = { 'last-event-id': lived[i].length - 1 };
      assertRefused(await own.get(`/games/${game.id}/events`, { headers }), 'stale-state');
      assert.equal(bodyOf(await act(own, game, { id: 'roll-2' }), 200).seq, seq + 1);
    }
    assert.match(await succeed(['verify'], cwd), /\b8 games/);
    assert.throws(() => own.database.query('DELETE FROM states'), /immutable/);
  }));

  for (const name of ['monday.db', 'it\'s parchís.db', 'file:monday.db', ':memory:']) {
    it(`is one private file when named ${name}`, async () => {
      const cwd = newFolder();
      assert.equal((await backUp(name, cwd)).stdout, `saved ${name}\n`);
      assert.deepEqual(readdirSync(cwd), [name]);
      assert.equal(statSync(join(cwd, name)).mode & 0o777, 0o600);
      assert.match(await succeed(['verify', '--db', join(cwd, name)]), /\b1 game\b/);
    });
  }

  it('never replaces a file', async () => {
    const path = join(newFolder(), 'monday.db');
    writeFileSync(path, 'Keep this.');
    const { code, stderr } = await backUp(path);
    assert.deepEqual([code, readFileSync(path, 'utf8')], [1, 'Keep this.']);
    assert.match(stderr, /monday\.db exists/);
  });

  for (const [args, status, mention] of [
    [['--db', database.address], 2, /NEW-FILE/],
    [['--db', database.address, 'missing/monday.db'], 1, /missing\/monday\.db: No such/],
    [['--db', database.address, ''], 1, /Cannot write/],
    [['--db', 'missing.db', 'monday.db'], 1, /missing\.db/],
  ]) {
    it(`fails with ${mention}, leaving no file`, async () => {
      const cwd = newFolder();
      const { code, stdout, stderr } = await run(['backup', ...args], { cwd });
      assert.deepEqual([code, stdout, readdirSync(cwd)], [status, '', []], stderr);
      assert.match(stderr, mention);
    });
  }
});
