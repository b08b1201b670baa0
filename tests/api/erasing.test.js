// An erased account leaves no name behind, and takes nothing of anybody else's with it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { addCode, addToken, erase, namesOf, rename, signIn } from '../support/accounts.js';
import {
  concede,
  contestOf,
  contestWhen,
  enter,
  gamesInPlay,
  organise,
  ratingAfter,
  registerMany,
  showUp,
  startRound,
} from '../support/contests.js';
import { SQLITE_ONLY, keptBy, releasedDatabase } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { HUMAN, OPEN, cpu, create, idsOf, join, latest, range } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until, withServer } from '../support/server.js';
import { listen } from '../support/stream.js';
import {
  finished,
  gameOf,
  leave,
  pair,
  register,
  rematch,
  reservedFor,
  stranger,
  table,
} from '../support/tables.js';

const flags = { 'create-rate': 0 };
const called = (name, seat = HUMAN) => ({ ...seat, name });
const fork = async (server, { id }, who) =>
  bodyOf(await server.post(`/games/${id}/forks`, { seq: 0 }, who), 201);

describe('erasing', () => {
  const server = suiteServer({ flags });
  after(() => assertVerified(server));

  it('shuts every way in, and frees the name', async () => {
    const player = await register(server, 'Leaver');
    const [phone, code] = [await addToken(server, player), await addCode(server, player)];
    const feed = await listen(server, phone);
    bodyOf(await erase(server, player), 204);
    assert.deepEqual(await feed.rest(), []);
    for (const who of [player, phone]) {
      assertRefused(await server.post('/games', table(HUMAN, HUMAN), who), 'token-revoked');
    }
    for (const body of [{ code }, { recovery: player.recovery }]) {
      assertRefused(await signIn(server, body), 'wrong-key');
    }
    assertRefused(await server.get(`/players/${player.id}`), 'not-found');
    const challenge = table(HUMAN, reservedFor(player));
    assertRefused(await server.post('/games', challenge), 'invalid-request');
    assert.notEqual((await register(server, 'Leaver')).id, player.id);
  });

  it('has resigned its games and left its tables by the time it answers', async () => {
    const player = await register(server);
    const playing = await Promise.all(range(30).map(async () =>
      join(server, await create(server, table(HUMAN, OPEN)), {}, player)));
    const three = await create(server, table(HUMAN, OPEN, HUMAN));
    await join(server, three, {}, player);
    const alone = await create(server, table(HUMAN, HUMAN), player);
    const visited = await create(server, table(HUMAN, OPEN, OPEN));
    await join(server, visited, {}, player);
    const gone = [
      await create(server, table(HUMAN, OPEN), player),
      await create(server, table(HUMAN, reservedFor(player))),
      (await pair(server, { ruleset: 'ludo' }, player)).body,
    ];
    bodyOf(await erase(server, player), 204);
    for (const { id } of playing) assert.deepEqual((await latest(server, { id })).winners, [0]);
    assert.deepEqual((await gameOf(server, three)).snapshot.resigned, [1]);
    assert.equal((await gameOf(server, alone)).status, 'finished');
    assert.equal((await gameOf(server, visited)).seats[1].joined, false);
    for (const { id } of gone) assertRefused(await server.get(`/games/${id}`), 'not-found');
    const host = { token: (await create(server, table(HUMAN, HUMAN))).token };
    const [over, guest] = await finished(server, {}, host);
    await erase(server, guest);
    assertRefused(await rematch(server, over, host), 'no-open-seat');
  });

  it('leaves the others their ratings and standings', async () => {
    const [player, rival] = await registerMany(server, 2);
    const begun = await organise(server, { games: 3, rated: true });
    const waiting = await organise(server);
    for (const who of [player, rival]) await enter(server, begun, who);
    await enter(server, waiting, player);
    await startRound(server, begun, 1);
    const first = await concede(server, begun, rival);
    const rating = await ratingAfter(server, rival, 'dominoes-open', 1);
    await until('the next has begun', async () =>
      (await gamesInPlay(server, begun)).some(({ id }) => id !== first.id));
    bodyOf(await erase(server, player), 204);
    assert.deepEqual((await contestOf(server, waiting)).standings, []);
    await showUp(server, begun, rival);
    const { standings } = await contestWhen(server, begun, ({ status }) => status === 'finished');
    assert.deepEqual(
      standings.map(({ name, points, withdrawn }) => [name, points, withdrawn]),
      [[rival.name, 2, false], [null, 1, true]],
    );
    assert.equal(rating.games, 1);
    assert.deepEqual(idsOf((await server.read('/ratings/dominoes-open')).players), [rival.id]);
    assert.deepEqual(namesOf(await gameOf(server, first)).sort(), [rival.name, null]);
  });

  it('removes its names from every reply, and from what is stored', async () => {
    const [player, rival] = [await register(server, 'Secret one'), await register(server, 'Stays')];
    await rename(server, 'Secret two', player);
    await addToken(server, player, 'Secret phone');
    const seats = [called('Secret "me"\\'), called('Secret guest', OPEN)];
    const [hosted, guest] = await finished(server, { seats }, player);
    const [plain] = await finished(server, {}, player, rival);
    const visited = await create(server, table(called('Kept'), OPEN));
    await join(server, visited, { name: 'Secret visitor' }, player);
    const left = await create(server, table(HUMAN, OPEN, OPEN));
    await leave(server, left, await join(server, left, { name: 'Secret leaver' }, player));
    const again = bodyOf(await rematch(server, hosted, guest), 201);
    await rematch(server, hosted, player);
    const invited = await create(server, table(HUMAN, called('Secret two', reservedFor(player))));
    await join(server, invited, {}, player);
    const withCpu = await create(server, table(HUMAN, called('Secret cpu', cpu())), player);
    const forks = await Promise.all([hosted, plain, visited].map((game) => fork(server, game)));
    const games = [hosted, plain, visited, again, invited, withCpu, ...forks];
    games.push(await fork(server, forks[0]));
    const shown = () => Promise.all(games.map(async (game) => namesOf(await gameOf(server, game))));
    assert.ok((await shown()).every((names) => String(names).includes('Secret')));

    bodyOf(await erase(server, player), 204);
    const kept = { [plain.id]: [null, 'Stays'], [visited.id]: ['Kept', null] };
    Object.assign(kept, { [forks[1].id]: kept[plain.id], [forks[2].id]: kept[visited.id] });
    assert.deepEqual(await shown(), games.map(({ id }) => kept[id] ?? [null, null]));
    for (const path of ['/records', '/games?limit=100', `/games/${hosted.id}/state?format=text`]) {
      assert.doesNotMatch((await server.get(path)).text, /Secret/, path);
    }
    assert.doesNotMatch(keptBy(server) + server.log, /secret\W?(one|two|me|gu|vi|le|cpu|ph)/i);
    assert.match(keptBy(server), /Stays/);
  });

  it('leaves no copy in pages that have split and merged', SQLITE_ONLY, async () => {
    const players = await Promise.all(range(150).map((i) => register(server, `Crowd ${i}`)));
    await Promise.all(players.map(async (player, i) => {
      await rename(server, `Crowd ${i} ${'x'.repeat(i % 12)}y`, player);
      const game = await create(server, table(called(`Crowd host ${i}`), OPEN, OPEN), player);
      await join(server, game, { name: `Crowd guest ${i}` }, players[(i * 7) % players.length]);
      if (i % 3) await join(server, game, { name: `Crowd last ${i}` }, players[(i + 1) % 150]);
    }));
    await Promise.all(players.map(async (player) => bodyOf(await erase(server, player), 204)));
    assert.doesNotMatch(keptBy(server), /Crowd/);
  });
});

it('an erasure that a kill cut short is finished after the restart', () =>
  withServer({ flags }, async (server) => {
    const who = stranger();
    await addToken(server, who);
    const game = await create(server, table(called('Secret host'), HUMAN), who);
    await server.kill();
    server.database.query(`UPDATE accounts SET erased = 1, due = 1;
      UPDATE tokens SET revoked = 1`);
    await server.start();
    await until('it is done', () => !server.database.query('SELECT due FROM accounts')[0].due);
    assert.equal((await gameOf(server, game)).status, 'finished');
    assert.doesNotMatch(keptBy(server), /Secret host/);
  }));

describe('a player of a release', () => {
  const folder = fileURLToPath(new URL('../data/releases/04dfb41', import.meta.url));
  const games = JSON.parse(readFileSync(joinPath(folder, 'games.json')));
  const { rematch: again, challenge, fork } = games;
  const players = [again.token, again.guest].map((token) => ({ token }));

  it('keeps their token, and can be renamed and erased', () =>
    withServer({ database: releasedDatabase(folder), flags }, async (server) => {
      const before = await Promise.all(players.map((who) => server.read('/me', who)));
      for (const [i, player] of players.entries()) await rename(server, `New ${i}`, player);
      for (const game of [again, challenge]) {
        assert.deepEqual(namesOf(await gameOf(server, game)).slice(0, 2), ['New 0', 'New 1']);
      }
      for (const player of players) bodyOf(await erase(server, player), 204);
      for (const { name } of before) assert.ok(!keptBy(server).includes(name), name);
      await assertVerified(server);
    }));

  // A release copied the names of a game's seats into the setup of its fork.
  it('is renamed and erased in somebody else\'s fork too', () => {
    const database = releasedDatabase(folder);
    const [row] = database.query(`SELECT setup FROM games WHERE id = '${fork.id}'`);
    const setup = JSON.parse(row.setup);
    setup.seats[0].name = 'North';
    setup.parent.game = again.id;
    database.query(`UPDATE games SET setup = '${JSON.stringify(setup)}' WHERE id = '${fork.id}'`);
    return withServer({ database, flags }, async (server) => {
      const shown = async () => namesOf(await gameOf(server, fork))[0];
      assert.equal(await shown(), 'North');
      await rename(server, 'Boreal', players[0]);
      assert.equal(await shown(), 'Boreal');
      await erase(server, players[0]);
      assert.equal(await shown(), null);
      assert.doesNotMatch(keptBy(server), /North|Boreal/);
    });
  });
});
