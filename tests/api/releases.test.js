// What each release stored still opens, reads the same and plays on. tools/pin-release.js had the
// release itself write its folder in tests/data/releases, which must never be edited.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join as joinPath } from 'node:path';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { enter, finalOf, playAsBot, startRound } from '../support/contests.js';
import {
  SQLITE_ONLY,
  countRows,
  newFolder,
  releasedDatabase,
  tablesOf,
} from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { act, history, join, latest } from '../support/games.js';
import { prune, run, succeed } from '../support/program.js';
import { bodyOf, suiteServer, withServer } from '../support/server.js';
import { listed } from '../support/tables.js';

const RELEASES = fileURLToPath(new URL('../data/releases', import.meta.url));

// Enough for dominoes to end a round and deal again.
const MOVES = 40;

// Its resigned seat finishes first, so the release gave it to nobody. An import plays it anew.
const WINNERS_SINCE = { 'resigned-seat-finished.json': [1] };

// Today's value, without the members that objects have gained since.
function asFarAs(released, value) {
  if (!released || !value || typeof released !== 'object') return value;
  if (Array.isArray(value)) return value.map((item, i) => asFarAs(released[i], item));
  // The time since the release stopped has been given back to a clock that is still running.
  const later = value.deadline > released.deadline ? { deadline: released.deadline } : {};
  return Object.fromEntries(Object.keys(released)
    .map((name) => [name, later[name] ?? asFarAs(released[name], value[name])]));
}

const assertStillHas = (value, released) => assert.deepEqual(asFarAs(released, value), released);

// A stored contest keeps its points, but its tie-breaks and rates of winning have been corrected.
function withoutTieBreaks(reply) {
  if (!reply.standings) return reply;
  const standings = [...reply.standings].sort((a, b) => a.entry - b.entry)
    .map((place) => ({ ...place, rank: null, tiebreak: null, win_rate: null }));
  return { ...reply, standings };
}

// Fills any open seats, and then acts for whoever is on turn. Gives the states that it added.
async function playFurther(server, game) {
  const holders = [game, { ...game, token: game.guest ?? game.token }];
  while ((await server.read(`/games/${game.id}`, game)).status === 'waiting') {
    const { reserved } = await server.read(`/games/${game.id}`, holders[1]);
    holders.push(await join(server, game, {}, reserved.length ? holders[1] : {}));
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
  const readIfThere = (name) =>
    (existsSync(joinPath(folder, `${name}.json`)) ? JSON.parse(read(`${name}.json`)) : []);
  const [games, players, contests] = ['games', 'players', 'contests'].map(readIfThere);
  const count = countRows(releasedDatabase(folder), 'games');
  const replies = read('replies.jsonl').trim().split('\n').map((line) => JSON.parse(line));
  const statesOf = ({ id, token }) => replies
    .find((one) => one.path === `/games/${id}/states?limit=1000` && one.token === token)
    .reply.states;

  describe(`the database of release ${release}`, () => {
    const server = suiteServer({ database: releasedDatabase(folder) });

    it('gets the replies that the release gave', async () => {
      for (const { path, token, body, status, reply } of replies) {
        const now = await server.request(body ? 'POST' : 'GET', path, { token, body });
        assertStillHas(
          { path, status: now.status, reply: withoutTieBreaks(now.body) },
          { path, status, reply: withoutTieBreaks(reply) },
        );
      }
    });

    it('has every state worded', async () => {
      for (const { id, token } of Object.values(games)) {
        const { body } = await server.get(`/games/${id}/states?limit=1000&lang=es`, { token });
        if (body.code === 'waiting-for-players') continue;
        for (const { prompt, last, actions } of body.states) {
          for (const { text } of [{ text: prompt }, ...actions, last ?? []].flat()) {
            assert.doesNotMatch(text, /^$|^ | $| [ .,]|[{}]/, 'a sentence has a gap');
          }
        }
      }
    });

    it('verifies as it was left', async () => {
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

    if (players.length) {
      it('has its leaderboards in order', async () => {
        const { players: ranked } = await server.read('/ratings/dominoes-open');
        const order = ranked.map(({ rating, provisional }) => rating - 10_000 * provisional);
        assert.deepEqual(order, [...order].sort((a, b) => b - a));
        assert.equal(new Set(ranked.map(({ provisional }) => provisional)).size, 2);
      });

      it('has the corrected tie-breaks, with the scores of its games', async () => {
        const { standings } = await server.read(`/contests/${contests.finished.id}`);
        assert.deepEqual(
          standings.map((place) => [place.points, place.tiebreak, place.scored, place.conceded]),
          [[4, 4, 9, 0], [2, 0, 0, 9], [0, 0, 0, 0]],
        );
      });

      it('shows every option of a contest', async () => {
        const { options } = await server.read(`/contests/${contests.waiting.id}`);
        assert.deepEqual([options.variant, options.set, options.capicua], ['partners', 6, 0]);
      });

      it('takes each contest to its end', async () => {
        const stops = await Promise.all(players.map((player) => playAsBot(server, player)));
        await enter(server, contests.waiting, players[3], { partner: players[2].id });
        await startRound(server, contests.waiting, 1);
        await startRound(server, contests['between-rounds'], 2);
        for (const contest of Object.values(contests)) await finalOf(server, contest);
        await Promise.all(stops.map((stop) => stop()));
      });
    }

    it('verifies with old states and new together', () => assertVerified(server));
  });

  describe(`the database of release ${release}, before a server has upgraded it`, () => {
    // Each of these may run beside a server of that release, which an upgrade would stop.
    it('is left as it is by a command that does not have it to itself', async () => {
      const database = releasedDatabase(folder);
      const commands = [['verify'], ['export']];
      if (database.schema) commands.push(['prune', '--yes', '--before', '2999-01-01']);
      for (const command of commands) {
        const { code, stderr } = await run([...command, '--db', database.address]);
        assert.equal(code, 1);
        assert.match(stderr, /older version of Tapete \(schema [13]\).*`tapete serve`/);
      }
      assert.equal(countRows(database, 'games'), count);
      assert.ok(!tablesOf(database).includes('outages'));
    });

    it('is backed up', SQLITE_ONLY, async () => {
      const address = joinPath(newFolder(), 'old.db');
      await succeed(['backup', '--db', releasedDatabase(folder).address, address]);
      await withServer({ database: { address } }, assertVerified);
    });

    it('is pruned', SQLITE_ONLY, async () => {
      const database = releasedDatabase(folder);
      const { stdout } = await prune(database, '2999-01-01');
      const awaited = countRows(database, "heads WHERE contest IS NOT NULL AND status = 'playing'");
      const strays = countRows(database, 'holders WHERE game NOT IN (SELECT game FROM heads)');
      assert.deepEqual([stdout, strays], [`dropped ${count - awaited} games\n`, 0]);
    });
  });

  describe(`the records of release ${release}`, () => {
    const server = suiteServer();

    for (const file of readdirSync(joinPath(folder, 'records'))) {
      it(`include ${file}, which imports as the same game`, async () => {
        await succeed(['verify', joinPath(folder, 'records', file)]);
        const imported = bodyOf(await server.post('/records', read(`records/${file}`)), 201);
        const released = structuredClone(statesOf(games[basename(file, '.json')]));
        const due = released.map(({ game, at, deadline, missed, ...travelling }) => travelling);
        const winners = WINNERS_SINCE[file];
        if (winners) due.at(-1).winners = due.at(-1).last.events.at(-1).winners = winners;
        assertStillHas(await history(server, imported), due);
      });
    }
  });
}
