// `tapete copy`, from a SQLite file into PostgreSQL.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { concede, finalOf, ratingAfter, startRound, withEntrants } from '../support/contests.js';
import {
  countRows,
  newDatabase,
  releasedDatabase,
  tablesOf,
  unguardedCopy,
} from '../support/database.js';
import { HUMAN, OPEN, cpu, create, history, join, latest, playOn } from '../support/games.js';
import { startCluster } from '../support/postgres.js';
import {
  OPERATOR,
  WITH_OPERATOR,
  addCode,
  addToken,
  block,
  rename,
  revoke,
} from '../support/accounts.js';
import { run } from '../support/program.js';
import { until, withServer } from '../support/server.js';
import {
  finished,
  keyed,
  leave,
  pair,
  register,
  rematch,
  reservedFor,
  setSeat,
} from '../support/tables.js';

const cluster = await startCluster();

const rowsOf = (database) =>
  tablesOf(database)
    .filter((table) => !['tapete_version', 'pulses', 'outages'].includes(table))
    .filter((table) => !['state_keys', 'new_keys'].includes(table))
    .sort()
    .map((table) =>
      database
        .query(`SELECT * FROM ${table === 'states' ? 'keyed_states' : table}`)
        .map((row) => JSON.stringify(row))
        .sort());
const copy = (from, to) => run(['copy', from.address, to.address]);

const withoutFleeting = (value) => JSON.parse(
  JSON.stringify(value, (name, member) => (/^(deadline|online)$/.test(name) ? undefined : member)),
);

async function playRatedContest(server) {
  const { contest, players: [loser] } = await withEntrants(server, { rated: true }, 2);
  await startRound(server, contest, 1);
  await concede(server, contest, loser);
  await ratingAfter(server, loser, 'dominoes-open', 1);
  await finalOf(server, contest);
}

describe('a copy', () => {
  const file = newDatabase();
  const games = {};
  let told;

  // All that a holder of each game can be told of it.
  const viewsOn = (server) =>
    Promise.all(Object.values(games).map(async (game) => withoutFleeting([
      await server.read(`/games/${game.id}`, game),
      await server.read('/games?mine=true', game),
      (await server.read('/me/results', game)).games,
      game.status === 'waiting' || await history(server, game),
    ])));

  before(() => withServer({ database: file }, async (server) => {
    const dominoes = { ruleset: 'dominoes', options: { rounds: 2 }, private: true };
    const metadata = { note: '"Ñ", \\.' };
    games.timed = await create(server, { ruleset: 'parchis', turn_seconds: 3600 });
    await playOn(server, games.timed, 10);
    games.finished = await create(server, { ...dominoes, seats: [HUMAN, cpu()], metadata });
    await playOn(server, games.finished);
    const table = await create(server, { ruleset: 'parchis', seats: [HUMAN, OPEN, OPEN] });
    games.waiting = await join(server, table, { name: '"Ñ", \\. \\N \'🁫\'' });
    const player = await register(server, 'Ñandú, "N"');
    const [, guest] = await finished(server, {}, player);
    games.rematch = (await rematch(server, guest, guest)).body;
    games.paired = (await pair(server, { ruleset: 'parchis', auto: true }, player)).body;
    games.changed = await create(server, {
      ruleset: 'parchis',
      seats: [OPEN, reservedFor(player)],
    });
    await setSeat(server, games.changed, 0, cpu('greedy'), games.changed);
    await rename(server, 'Ñandú', player);
    await block(server, await register(server), player);
    await revoke(server, await addToken(server, keyed(player)), player);
    await addCode(server, player);
    const declined = await create(server, { ruleset: 'ludo', seats: [HUMAN, reservedFor(player)] });
    await leave(server, declined, player);
    await playRatedContest(server);
    told = await viewsOn(server);
  }));

  it('keeps every row, so that ids, tokens and times hold and the games go on', async () => {
    const database = cluster.newDatabase();
    const { code, stdout, stderr } = await copy(file, database);
    assert.deepEqual([code, stdout], [0, 'copied 8 games\n'], stderr);
    assert.match(stderr, new RegExp(`^1 of ${rowsOf(file).flat().length} rows\n`));
    assert.deepEqual(rowsOf(database), rowsOf(file));
    await withServer({ database }, async (server) => {
      assert.deepEqual(await viewsOn(server), told);
      assert.equal((await pair(server, { ruleset: 'parchis' })).body.id, games.paired.id);
      assert.equal((await playOn(server, games.timed, 11)).seq, 11);
      assert.equal((await latest(server, await join(server, games.waiting))).seq, 0);
    });
    assert.match((await run(['verify', '--db', database.address])).stdout, /^ok: 8 games/);
  });

  it('lists its results after every cursor that the target has given out', () =>
    withServer({ database: cluster.newDatabase(), flags: WITH_OPERATOR }, async (server) => {
      await finished(server);
      const { next } = await server.read('/me/results', OPERATOR);
      assert.equal((await copy(file, server.database)).code, 0);
      const [last] = await finished(server);
      const { games: since } = await server.read(`/me/results?after=${next}`, OPERATOR);
      assert.deepEqual([since.length, since[0].id, since[3].id], [4, games.finished.id, last.id]);
    }));

  it('is refused if a name looks like one that is there', () => {
    const database = cluster.newDatabase();
    return withServer({ database }, async (server) => {
      await register(server, 'Nаndu');
      const { code, stderr } = await copy(file, database);
      assert.equal(code, 1);
      assert.match(stderr, /Nothing was copied.*names/);
    });
  });

  it('goes beside a live node\'s games, but only once', () => {
    const database = cluster.newDatabase();
    return withServer({ database }, async (server) => {
      await playRatedContest(server);
      const began = Date.now();
      assert.equal((await run(['copy', '--db', file.address, database.address])).code, 0);
      assert.deepEqual(await viewsOn(server), told);
      await until('the copied clock has lost no time', async () =>
        Date.parse((await latest(server, games.timed)).deadline) >= began + 3600_000);
      const before = rowsOf(database);
      const { code, stdout, stderr } = await copy(file, database);
      assert.deepEqual([code, stdout, rowsOf(database)], [1, '', before]);
      assert.match(stderr, /Nothing was copied.*already/);
      assert.equal(countRows(database, 'games'), 9);
      await playRatedContest(server);
      assert.equal((await run(['verify', '--db', database.address])).code, 0);
    });
  });

  it('leaves nothing if a row near the end is refused', async () => {
    const [spoilt, database] = [unguardedCopy(file), cluster.newDatabase()];
    spoilt.query('UPDATE heads SET seq = 1 << 40 WHERE game = (SELECT max(game) FROM heads)');
    const { code, stdout, stderr } = await copy(spoilt, database);
    assert.deepEqual([code, stdout, rowsOf(database).flat()], [1, '', []]);
    assert.match(stderr, /Nothing was copied.*out of range/);
  });

  it('takes a file of the first release', async () => {
    const old = releasedDatabase(
      fileURLToPath(new URL('../data/releases/6e520be', import.meta.url)),
    );
    const database = cluster.newDatabase();
    assert.equal((await copy(old, database)).code, 0);
    assert.deepEqual(rowsOf(database), rowsOf(old));
    assert.equal((await run(['verify', '--db', database.address])).code, 0);
  });

  it('is refused while a server has the file', () => withServer({ database: file }, async () => {
    const { code, stderr } = await copy(file, cluster.newDatabase());
    assert.deepEqual([code, /in use/.test(stderr)], [1, true], stderr);
  }));

  it('goes only from a file to a URL, and never shows the password', async () => {
    const database = cluster.newDatabase();
    for (const [from, to] of [[database, file], [file, newDatabase()], [database, database]]) {
      const { code, stderr } = await copy(from, to);
      assert.deepEqual([code, stderr.includes(cluster.password)], [2, false], stderr);
      assert.match(stderr, /from a SQLite file to a postgresql/);
    }
  });
});
