// What the operator may do, and a server that is closed to all but its members.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import {
  OPERATOR,
  WITH_OPERATOR,
  addCode,
  erase,
  moderate,
  rename,
  signIn,
} from '../support/accounts.js';
import {
  contestOf,
  finalOf,
  gamesInPlay,
  organise,
  ratedGame,
  ratingAfter,
  registerMany,
  startRound,
  withEntrants,
  withdraw,
} from '../support/contests.js';
import { countRows } from '../support/database.js';
import { assertVerified, metric } from '../support/faults.js';
import {
  HUMAN,
  OPEN,
  act,
  cpu,
  create,
  idsOf,
  join,
  play,
  range,
  resign,
} from '../support/games.js';
import { run } from '../support/program.js';
import { assertRefused, bodyOf, suiteServer, until, withServer } from '../support/server.js';
import { OPERATIONS } from '../support/sight.js';
import { follow, listen } from '../support/stream.js';
import {
  cancel,
  gameOf,
  listed,
  pair,
  register,
  reservedFor,
  stranger,
  table,
} from '../support/tables.js';

// A finished rated game between two new players, as the first of them holds it.
async function rated(server) {
  const players = await registerMany(server, 2);
  const game = await ratedGame(server, players);
  for (const { token } of players.toReversed()) await resign(server, { ...game, token });
  await ratingAfter(server, players[0], 'dominoes-open', 1);
  return { game, players };
}

describe('the operator', () => {
  const server = suiteServer({ flags: WITH_OPERATOR });
  const ranked = async () => idsOf((await server.read('/ratings/dominoes-open')).players);
  const logged = (line) => until(`${line} is logged`, () => new RegExp(line).test(server.log));
  after(() => assertVerified(server));

  it('alone has its routes', async () => {
    const player = await register(server);
    const own = OPERATIONS.filter(({ tags }) => tags.includes('Operator'));
    assert.equal(own.length, 3);
    for (const { method, template } of [...own, { method: 'GET', template: '/players' }]) {
      for (const who of [{}, player, { token: OPERATOR.token.slice(1) }]) {
        const reply = await server.request(method, template.replace('{id}', player.id), who);
        assertRefused(reply, 'operator-only');
      }
    }
    assertRefused(await server.post('/me/tokens', {}, OPERATOR), 'wrong-token');
    assertRefused(await erase(server, OPERATOR), 'wrong-token');
  });

  it('registers others, and lists everybody in pages', async () => {
    const made = await Promise.all(range(5).map(() => register(server, undefined, OPERATOR)));
    assert.equal((await server.read('/me', made[0])).id, made[0].id);
    bodyOf(await signIn(server, { recovery: made[0].recovery }), 201);
    assertRefused(await server.get('/me', OPERATOR), 'not-found');
    const all = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await server.read(`/players?limit=2${cursor}`, OPERATOR);
      all.push(...idsOf(page.players));
      cursor = page.next && `&cursor=${page.next}`;
    }
    assert.deepEqual(all, idsOf(server.database.query('SELECT id FROM players ORDER BY id')));
    await logged(`operator 127.0.0.1 POST /players ${made[0].id}\n`);
  });

  it('sees private games, but no hidden hand', async () => {
    const options = { variant: 'draw' };
    const seats = [HUMAN, cpu()];
    const game = await create(server, { ruleset: 'dominoes', options, seats, private: true });
    const { you, snapshot, seed } = await gameOf(server, game, OPERATOR);
    assert.deepEqual([you, snapshot.state.hands, seed], [[], [null, null], null]);
    assert.equal((await listed(server, '', OPERATOR))[0].id, game.id);
    assert.deepEqual(await listed(server, ''), []);
    const path = `/games/${game.id}`;
    assertRefused(await server.get(`${path}/record`, OPERATOR), 'game-in-progress');
    assertRefused(await server.get(`${path}/review`, OPERATOR), 'wrong-token');
    assertRefused(await act(server, { ...game, ...OPERATOR }, { id: 'pass' }), 'wrong-token');
    await resign(server, game);
    assert.deepEqual((await server.read('/records', OPERATOR)).length, 1);
  });

  it('is given a new token for any seat, so that no reply has its own', async () => {
    const first = await create(server, table(HUMAN, OPEN, OPEN), OPERATOR);
    for (const reply of [
      first,
      await join(server, first, {}, OPERATOR),
      bodyOf(await pair(server, { ruleset: 'ludo' }, OPERATOR), 201),
    ]) {
      assert.notEqual(reply.token, OPERATOR.token);
      assert.equal((await gameOf(server, reply, reply)).you.length, 1);
      assert.deepEqual((await gameOf(server, reply, OPERATOR)).you, []);
      assertRefused(await server.get('/players', reply), 'operator-only');
    }
  });

  it('takes a name away, which its player cannot take back', async () => {
    const player = await register(server, 'Rude');
    bodyOf(await moderate(server, player, { name: 'Mild' }), 200);
    bodyOf(await rename(server, 'Milder', player), 200);
    for (const name of ['Rude', 'RUDE']) {
      assertRefused(await rename(server, name, player), 'name-taken');
    }
    bodyOf(await moderate(server, player, { name: 'rude' }), 200);
    bodyOf(await rename(server, 'Rude', player), 200);
  });

  it('renames a player, who still has three changes', async () => {
    const [player, other] = await registerMany(server, 2);
    for (const i of range(4)) bodyOf(await moderate(server, player, { name: `Polite ${i}` }), 200);
    assertRefused(await moderate(server, player, { name: other.name, banned: true }), 'name-taken');
    for (const i of range(3)) bodyOf(await rename(server, `Own ${i}`, player), 200);
    await logged(`PATCH /players/${player.id} renamed\n`);
    assert.doesNotMatch(server.log, /Polite/);
  });

  it('bans a player, and lifts the ban', async () => {
    const { players: [player, rival] } = await rated(server);
    const game = await create(server, table(HUMAN, cpu()), player);
    const [code, stream] = [await addCode(server, player), await listen(server, player)];
    assert.equal(bodyOf(await moderate(server, player, { banned: true }), 200).banned, true);
    await stream.rest();
    assert.deepEqual((await gameOf(server, game)).snapshot.resigned, [0]);
    for (const reply of [
      await server.get('/me', player),
      await erase(server, player),
      await signIn(server, { code }),
      await signIn(server, { recovery: player.recovery }),
    ]) assertRefused(reply, 'banned');
    const challenge = table(HUMAN, reservedFor(player));
    assertRefused(await server.post('/games', challenge), 'invalid-request');
    assertRefused(await server.post('/players', { name: player.name }), 'name-taken');
    assert.equal((await server.read(`/players/${player.id}`)).banned, undefined);
    assert.deepEqual(await ranked(), [rival.id]);
    bodyOf(await moderate(server, player, { banned: false }), 200);
    assert.equal((await server.read('/me', player)).id, player.id);
    assert.deepEqual(await ranked(), [player.id, rival.id]);
    await logged(`${player.id} banned\n[^]*${player.id} unbanned\n`);
  });

  it('lets a player back in, and erases one', async () => {
    const player = await register(server);
    const rescue = async (body) =>
      bodyOf(await server.post(`/players/${player.id}/tokens`, body, OPERATOR), 201);
    const spare = await rescue();
    bodyOf(await server.get('/me', player), 200);
    const only = await rescue({ revoke_others: true });
    for (const who of [player, spare]) assertRefused(await server.get('/me', who), 'token-revoked');
    assertRefused(await signIn(server, { recovery: player.recovery }), 'wrong-key');
    bodyOf(await server.post('/me/recovery', {}, only), 201);
    bodyOf(await server.request('DELETE', `/players/${player.id}`, OPERATOR), 204);
    assertRefused(await server.get('/me', only), 'token-revoked');
    assertRefused(await moderate(server, player, { banned: false }), 'not-found');
  });

  it('deletes a game in any status, and leaves its result', async () => {
    const { game: over, players: [winner] } = await rated(server);
    const playing = await create(server, table(HUMAN, HUMAN));
    await play(server, playing, 'roll-1');
    const waiting = await create(server, { ...table(HUMAN, OPEN), private: true });
    const [stream, feed] = [await follow(server, playing), await listen(server, playing)];
    const poll = server.get(`/games/${playing.id}/state?after=1`);
    await Promise.all([stream.reach(1), feed.next()]);
    for (const game of [over, playing, waiting]) {
      bodyOf(await cancel(server, game, OPERATOR), 204);
      assertRefused(await server.get(`/games/${game.id}`, game), 'not-found');
    }
    assertRefused(await poll, 'not-found');
    assertRefused(await act(server, playing, { id: 'roll-1' }), 'not-found');
    assert.deepEqual([await stream.rest(), (await feed.next()).event], [['end'], 'gone']);
    feed.close();
    for (const name of ['states', 'holders', 'namings', 'parties', 'heads']) {
      const orphans = `SELECT game FROM ${name} WHERE game NOT IN (SELECT number FROM games)`;
      assert.deepEqual(server.database.query(orphans), []);
    }
    assert.ok((await ranked()).includes(winner.id));
    await logged(`operator 127.0.0.1 DELETE /games/${over.id}\n`);
  });

  it('organises every contest, which goes on past a game that it deletes', async () => {
    const { contest } = await withEntrants(server, { rated: true }, 3);
    assert.equal((await contestOf(server, contest, OPERATOR)).you.organiser, true);
    bodyOf(await withdraw(server, contest, 3, OPERATOR), 200);
    await startRound(server, contest, 1, OPERATOR);
    bodyOf(await cancel(server, (await gamesInPlay(server, contest))[0], OPERATOR), 204);
    const { standings } = await finalOf(server, contest);
    assert.deepEqual(standings.map(({ points }) => points), [0, 0]);
  });

  it('is shown how much is stored', async () => {
    const sizes = () =>
      Promise.all(['games', 'players', 'contests'].map((of) => metric(server, of)));
    const before = await sizes();
    await erase(server, await register(server));
    await Promise.all([register(server), organise(server), create(server, table(HUMAN, HUMAN))]);
    await until('they are counted', async () =>
      String(await sizes()) === String(before.map((size) => size + 1)));
    assert.ok(await metric(server, 'database_bytes') > 100_000);
  });
});

describe('a closed server', () => {
  const server = suiteServer({ flags: { ...WITH_OPERATOR, access: 'closed', 'create-rate': 3 } });
  const OPEN_TO_ALL = /^\/(health|tokens|openapi.yaml|reference|embed.js|(web|words)\/.*|)$/;

  it('serves a visitor only its health, its pages and signing in', async () => {
    for (const { method, template } of OPERATIONS) {
      for (const who of [{}, stranger(), { token: 'short' }]) {
        const { body } = await server.request(method, template.replace(/{\w+}/g, 'x'), who);
        assert.equal(body.code === 'members-only', !OPEN_TO_ALL.test(template), template);
      }
    }
    bodyOf(await server.request('OPTIONS', '/games'), 204);
  });

  it('serves those whom the operator registers, and no shared cache', async () => {
    const members = await Promise.all(range(5).map(() => register(server, undefined, OPERATOR)));
    assertRefused(await server.post('/players', { name: 'Friend' }, members[0]), 'operator-only');
    const device = bodyOf(await signIn(server, { code: await addCode(server, members[0]) }), 201);
    const game = await create(server, table(HUMAN, HUMAN), device);
    const { headers } = await server.get(`/games/${game.id}/states/0`, members[1]);
    assert.equal(headers['cache-control'], 'private, no-cache');
  });
});

it('there is no operator without the flag, nor with a weak token', async () => {
  await withServer({}, async (server) => {
    assertRefused(await server.get('/players', OPERATOR), 'operator-only');
  });
  for (const [flag, value] of [
    ['operator-token', 'too-short-to-be-safe'],
    ['operator-token', `${OPERATOR.token} and more`],
    ['access', 'shut'],
    ['keep-days', '0'],
  ]) {
    const { code, stderr } = await run(['serve', '--listen', '127.0.0.1:0', `--${flag}`, value]);
    assert.equal(code, 2);
    assert.ok(stderr.includes(`--${flag}`) && !/too-short|the-operator/.test(stderr), stderr);
  }
});

it('--keep-days drops what is older, unless a contest waits for it', () =>
  withServer({ flags: { 'keep-days': 2, 'create-rate': 0 } }, async (server) => {
    const { contest } = await withEntrants(server, { turn_seconds: 604800 }, 2);
    await startRound(server, contest, 1);
    const waiting = () => create(server, table(HUMAN, OPEN));
    const [recent, ...old] = await Promise.all(range(12).map(waiting));
    await server.stop();
    server.database.query(`UPDATE heads SET updated_at = updated_at - CASE
      WHEN game = (SELECT number FROM games WHERE id = '${recent.id}') THEN 170000000
      ELSE 175000000 END`);
    await server.start();
    await until('they are dropped', () => countRows(server.database, 'games') === 2);
    assertRefused(await server.get(`/games/${old[0].id}`), 'not-found');
    await gameOf(server, recent);
    assert.equal((await gamesInPlay(server, contest)).length, 1);
  }));
