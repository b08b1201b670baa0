// What each release stored still opens, reads the same and plays on. tools/pin-release.js had the
// release itself write its folder in tests/data/releases, which must never be edited.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join as joinPath } from 'node:path';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { SQLITE_ONLY, countRows, newFolder, releasedDatabase } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { act, history, join, latest } from '../support/games.js';
import { prune, run } from '../support/program.js';
import { bodyOf, suiteServer } from '../support/server.js';
import { listed } from '../support/tables.js';

const RELEASES = fileURLToPath(new URL('../data/releases', import.meta.url));

// Enough for dominoes to end a round and deal again.
const MOVES = 40;

// Today's value, without the members that objects have gained since.
function asFarAs(released, value) {
  if (!released || !value || typeof released !== 'object') return value;
  if (Array.isArray(value)) return value.map((item, i) => asFarAs(released[i], item));
  return Object.fromEntries(
    Object.keys(released).map((name) => [name, asFarAs(released[name], value[name])]),
  );
}

const assertStillHas = (value, released) => assert.deepEqual(asFarAs(released, value), released);

// Fills any open seats, and then acts for whoever is on turn. Gives the states that it added.
async function playFurther(server, game) {
  const holders = [game, { ...game, token: game.guest ?? game.token }];
  while ((await server.read(`/games/${game.id}`, game)).status === 'waiting') {
    holders.push(await join(server, game));
  }
  const before = await latest(server, game);
  for (let moves = 0; moves < MOVES; moves++) {
    const views = await Promise.all(holders.map((as) => server.read(`/games/${game.id}`, as)));
    const onTurn = views.findIndex(({ you, snapshot }) => you.includes(snapshot.turn));
    if (onTurn < 0) break;
    bodyOf(await act(server, holders[onTurn], views[onTurn].snapshot.actions[0]), 200);
  }
  return (await latest(server, game)).seq - before.seq;
}

for (const release of readdirSync(RELEASES)) {
  const folder = joinPath(RELEASES, release);
  const read = (name) => readFileSync(joinPath(folder, name), 'utf8');
  const games = JSON.parse(read('games.json'));
  const replies = read('replies.jsonl').trim().split('\n').map((line) => JSON.parse(line));
  const statesOf = ({ id, token }) => replies
    .find((one) => one.path === `/games/${id}/states?limit=1000` && one.token === token)
    .reply.states;

  describe(`the database of release ${release}`, () => {
    const server = suiteServer({ database: releasedDatabase(folder) });

    it('gets the replies that the release gave', async () => {
      for (const { path, token, body, status, reply } of replies) {
        const now = await server.request(body ? 'POST' : 'GET', path, { token, body });
        assertStillHas({ path, status: now.status, reply: now.body }, { path, status, reply });
      }
    });

    it('verifies as it was left', async () => {
      const count = Object.keys(games).length;
      assert.match(await assertVerified(server), new RegExp(`^ok: ${count} games`));
    });

    it('knows whose turn it is in each game', async () => {
      for (const { id, token } of Object.values(games).filter((game) => game !== games.timed)) {
        const { you, snapshot } = await server.read(`/games/${id}`, { token });
        const onTurn = await listed(server, 'mine=true&turn=true&limit=100', { token });
        assert.equal(onTurn.some((game) => game.id === id), you.includes(snapshot?.turn));
      }
    });

    it('has a clock that runs on', async () => {
      await server.read(`/games/${games.timed.id}/state?after=1`, games.timed);
      assert.equal((await history(server, games.timed))[2].last.by, 'clock');
    });

    for (const [name, game] of Object.entries(games)) {
      if (/finished|^resigned$|^timed$/.test(name)) continue;
      it(`plays on in "${name}"`, async () => assert.ok(await playFurther(server, game) > 0));
    }

    it('verifies with old states and new together', () => assertVerified(server));
  });

  describe(`the database of release ${release}, before a server has upgraded it`, () => {
    const count = Object.keys(games).length;

    it('verifies', async () => {
      const database = releasedDatabase(folder);
      assert.match(await assertVerified({ database }), new RegExp(`^ok: ${count} games`));
    });

    it('is backed up', SQLITE_ONLY, async () => {
      const address = joinPath(newFolder(), 'old.db');
      const { code, stderr } = await run([
        'backup',
        '--db',
        releasedDatabase(folder).address,
        address,
      ]);
      assert.equal(code, 0, stderr);
      await assertVerified({ database: { address } });
    });

    // postgres.test.js has the same, where a prune closes no other test's feeds.
    it('is pruned', SQLITE_ONLY, async () => {
      const database = releasedDatabase(folder);
      const { stdout } = await prune(database, '2999-01-01');
      assert.deepEqual([stdout, countRows(database, 'holders')], [`dropped ${count} games\n`, 0]);
    });
  });

  describe(`the records of release ${release}`, () => {
    const server = suiteServer();

    for (const file of readdirSync(joinPath(folder, 'records'))) {
      it(`include ${file}, which imports as the same game`, async () => {
        const verified = await run(['verify', joinPath(folder, 'records', file)]);
        assert.equal(verified.code, 0, verified.stderr);
        const imported = bodyOf(await server.post('/records', read(`records/${file}`)), 201);
        const released = statesOf(games[basename(file, '.json')]);
        assertStillHas(
          await history(server, imported),
          released.map(({ game, at, deadline, ...travelling }) => travelling),
        );
      });
    }
  });
}
