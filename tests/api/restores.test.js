// A restore brings back games that have since ended and shown their seeds.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, it } from 'node:test';
import { commitmentOf, dealOf, dieOf } from '../support/chance.js';
import { ratedGame, ratingAfter, registerMany } from '../support/contests.js';
import { SQLITE_ONLY, countRows, newFolder, unguardedCopy } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { HUMAN, OPEN, create, history, join, playOn, resign } from '../support/games.js';
import { prune, run, succeed } from '../support/program.js';
import { bodyOf, until, withServer } from '../support/server.js';
import { cancel, gameOf } from '../support/tables.js';

async function backUp({ database }) {
  const address = joinPath(newFolder(), 'backup.db');
  await succeed(['backup', '--db', database.address, address]);
  return { address };
}

// On SQLite, that is what `backup` writes. PostgreSQL must be told.
async function restored(server) {
  if (!server.database.schema) return backUp(server);
  const database = unguardedCopy(server.database);
  await succeed(['reseed', '--db', database.address]);
  return database;
}

// Gives the game once it has ended and shown its seeds.
async function ended(server, game) {
  bodyOf(await resign(server, game, { seat: 0 }), 200);
  return gameOf(server, game);
}

const rollsOf = (states) => states.flatMap(({ seq, last }) =>
  (last?.action === 'roll' ? [{ seq, die: last.events[0].die }] : []));

describe('a restored game', () => {
  it('has dice that its old seed does not foretell, and that can all be checked', () =>
    withServer({}, async (server) => {
      const game = await create(server, { ruleset: 'parchis' });
      const { seq } = await playOn(server, game, 20);
      const database = await restored(server);
      const { seed } = await ended(server, game);

      await withServer({ database }, async (again) => {
        const { commitment, reseeds: [promised] } = await gameOf(again, game);
        assert.equal(commitment, game.commitment);
        assert.deepEqual([promised.seq, promised.seed], [seq + 1, null]);
        await playOn(again, game, seq + 100);
        const { reseeds: [fresh], ...final } = await ended(again, game);
        assert.deepEqual([final.seed, commitmentOf(fresh.seed)], [seed, promised.commitment]);
        const rolls = rollsOf(await history(again, game));
        for (const roll of rolls) {
          assert.equal(roll.die, dieOf(roll.seq > seq ? fresh.seed : seed, roll.seq));
        }
        assert.ok(rolls.some((roll) => roll.die !== dieOf(seed, roll.seq)));
        await assertVerified(again);
      });
    }));

  it('has a new seed for each restore, and none for a restart', () =>
    withServer({}, async (server) => {
      const game = await create(server, { ruleset: 'parchis' });
      const seen = [];
      for (const database of [await restored(server), await restored(server)]) {
        const read = () => withServer({ database }, async (again) =>
          seen.push((await gameOf(again, game)).reseeds));
        await read();
        await read();
      }
      assert.deepEqual([seen[1], seen[3]], [seen[0], seen[2]]);
      assert.notDeepEqual(seen[0], seen[2]);
    }));

  it('keeps a seed that its creator chose, as does one that has ended', () =>
    withServer({}, async (server) => {
      const chosen = await create(server, { ruleset: 'parchis', seed: 'mine' });
      const over = await ended(server, await create(server, { ruleset: 'parchis' }));
      await withServer({ database: await restored(server) }, async (again) => {
        for (const game of [chosen, over]) {
          assert.deepEqual((await gameOf(again, game)).reseeds, []);
        }
      });
    }));

  it('is dealt afresh if it was still waiting', () => withServer({}, async (server) => {
    const request = { ruleset: 'dominoes', seats: [HUMAN, OPEN] };
    const [game, other] = [await create(server, request), await create(server, request)];
    await withServer({ database: await restored(server) }, async (again) => {
      bodyOf(await cancel(again, other, other), 204);
      await join(again, game);
      const { reseeds: [{ seq, seed }], snapshot } = await ended(again, game);
      assert.deepEqual([seq, snapshot.state.hands], [0, dealOf(seed, 0)]);
      await assertVerified(again);
    });
  }));

  it('moves no rating if its hands may have been shown', () => withServer({}, async (server) => {
    const players = await registerMany(server, 2);
    const draw = { ruleset: 'dominoes', options: { variant: 'draw' } };
    const hidden = await ratedGame(server, players, draw);
    const open = await ratedGame(server, players, { ruleset: 'parchis' });
    await withServer({ database: await restored(server) }, async (again) => {
      assert.equal((await gameOf(again, hidden)).unrated, 'restore');
      await ended(again, hidden);
      assert.equal((await ended(again, open)).unrated, null);
      await ratingAfter(again, players[0], 'parchis', 1);
      assert.deepEqual(Object.keys((await again.read('/me', players[0])).ratings), ['parchis']);
      await assertVerified(again);
    });
  }));

  it('is reseeded by the server even if the backup has been pruned', SQLITE_ONLY, () =>
    withServer({}, async (server) => {
      const game = await create(server, { ruleset: 'parchis' });
      const database = await backUp(server);
      assert.equal((await prune(database, '2000-01-01')).code, 0);
      const header = () => readFileSync(database.address)[18]; // 2 once it is in WAL mode
      assert.equal(header(), 1);
      await withServer({ database }, async (again) =>
        assert.equal((await gameOf(again, game)).reseeds.length, 1));
      assert.equal(header(), 2);
    }));
});

describe('tapete reseed', () => {
  it('is refused beside a server, and its seeds are pruned with their games', async () => {
    let database;
    await withServer({}, async (server) => {
      ({ database } = server);
      await create(server, { ruleset: 'parchis' });
      const { code, stderr } = await run(['reseed', '--db', database.address]);
      assert.match(stderr, /Stop th/);
      assert.deepEqual([code, countRows(database, 'reseeds')], [1, 0]);
    });
    const { stdout } = await until('the server has let go', async () => {
      const result = await run(['reseed', '--db', database.address]);
      return result.code === 0 && result;
    });
    assert.deepEqual([stdout, countRows(database, 'reseeds')], ['reseeded 1 game\n', 1]);
    await prune(database, '2999-01-01');
    assert.equal(countRows(database, 'reseeds'), 0);
  });
});
