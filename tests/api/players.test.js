import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { countRows } from '../support/database.js';
import { HUMAN, OPEN, cpu, create, idsOf, join, play, range, resign } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, withServer } from '../support/server.js';
import {
  gameOf,
  leave,
  listed,
  register,
  reservedFor,
  stranger,
  table,
  tryJoin,
} from '../support/tables.js';

describe('a player', () => {
  const server = suiteServer();
  const ask = (body, who) => server.post('/players', body, who);
  const named = async (name) => (
    await server.read(`/players?name=${encodeURIComponent(name)}`)).players;

  it('is found by token, id and name, and never with the token', async () => {
    const reply = await ask({ name: ' North Star ', bot: true });
    const { token, recovery, ...player } = bodyOf(reply, 201);
    assert.match(recovery, /^(\w{4}-){6}\w{4}$/);
    assert.equal(reply.headers.location, `/players/${player.id}`);
    assert.deepEqual(player, { ...player, name: 'North Star', bot: true, ratings: {} });
    assert.deepEqual(await server.read('/me', { token }), player);
    assert.deepEqual(await server.read(`/players/${player.id}`), player);
    assert.deepEqual(await named('nórth star'), [player]);
    assert.ok(!JSON.stringify(server.database.query('SELECT * FROM tokens')).includes(token));
  });

  it('is not found where there is none', async () => {
    assertRefused(await server.get('/me'), 'token-required');
    for (const who of [stranger(), { token: 'short' }]) {
      assertRefused(await server.get('/me', who), 'not-found');
    }
    for (const id of ['a'.repeat(22), 'x', '%FF']) {
      assertRefused(await server.get(`/players/${id}`), 'not-found');
    }
    for (const name of ['Nobody', '', '%', "' OR 1=1 --"]) assert.deepEqual(await named(name), []);
    assert.deepEqual(await server.read('/players?name=%FF%FE'), { players: [] });
    assert.match(assertRefused(await server.get('/players'), 'operator-only').detail, /name=/);
  });

  it('may repeat its registration, but not take another name', async () => {
    const { recovery: _, ...player } = await register(server, 'Steady', stranger());
    assert.deepEqual(bodyOf(await ask({ name: 'Steady' }, player), 200), player);
    assert.deepEqual(bodyOf(await ask({ name: 'STEADY' }, player), 200), player);
    assertRefused(await ask({ name: 'Fickle' }, player), 'already-registered');
    assert.deepEqual(await named('Fickle'), []);
  });

  it('has a name that nobody can imitate by case, accents, width or blanks', async () => {
    await register(server, 'Álamo Sur');
    for (const name of [
      'ÁLAMO SUR',
      'alamo sur',
      'A\u0301lamo Su\u0308r',
      'Ａｌａｍｏ\u3000Ｓｕｒ',
      'Ala\u200Bmo\u200D Sur\u2060',
      'Alamo   Sur',
    ]) assert.match(assertRefused(await ask({ name }), 'name-taken').detail, /Álamo Sur/);
  });

  it('has a name of 2 to 24 visible characters', async () => {
    for (const name of ['Yo', 'ñ'.repeat(24), `${'e\u0301'.repeat(12)}${'x'.repeat(12)}`, '🎲🎲']) {
      assert.equal((await register(server, name)).name, name);
    }
    const before = countRows(server.database, 'players');
    const marked = 'x\u0301\u0302'.repeat(14);
    for (const name of ['', 'x', ' x ', 'x\u200B\u200B', 'x'.repeat(25), marked, 'a\nb', 7, null]) {
      assert.equal(assertRefused(await ask({ name }), 'invalid-request').pointer, '/name');
    }
    for (const member of ['bot', 'nmae']) {
      const reply = await ask({ name: 'Fine', [member]: 'yes' });
      assert.equal(assertRefused(reply, 'invalid-request').pointer, `/${member}`);
    }
    assertRefused(await ask({ name: 'Fine' }, { token: 'short' }), 'invalid-request');
    assertRefused(await ask(''), 'malformed-json');
    assert.equal(countRows(server.database, 'players'), before);
  });

  it('gives its id to its seats, and its name unless another is given', async () => {
    const [host, guest] = [await register(server), await register(server)];
    const game = await create(server, table(HUMAN, { ...HUMAN, name: 'Left' }, OPEN, OPEN), host);
    await join(server, game, {}, guest);
    await join(server, game, { seat: 3, name: 'Right' }, guest);
    const seats = (await gameOf(server, game)).seats;
    assert.deepEqual(seats.map(({ name, player, holder }) => [name, player, holder]), [
      [host.name, host.id, 0],
      ['Left', host.id, 0],
      [guest.name, guest.id, 2],
      ['Right', guest.id, 2],
    ]);
    assert.ok((await server.read(`/games/${game.id}/state?format=text`)).includes(guest.name));
  });

  it('can send a game\'s seats back unchanged', async () => {
    const host = await register(server);
    const { ruleset, seats } = await create(server, table(HUMAN, cpu()), host);
    assert.deepEqual((await create(server, { ruleset, seats }, host)).seats, seats);
    assert.equal((await create(server, { ruleset, seats })).seats[0].player, undefined);
  });

  it('keeps the games that its token held before it had a name', async () => {
    const who = stranger();
    const game = await create(server, table(HUMAN, HUMAN), who);
    await play(server, game, 'roll-1');
    const { id, name } = await register(server, undefined, who);
    const { seats } = await gameOf(server, game, who);
    assert.deepEqual(seats[1], { ...game.seats[1], name, player: id, registered: true });
    await play(server, game, 'roll-1');
    const games = await listed(server, `player=${id}`);
    assert.deepEqual(games.map((each) => [each.id, each.seats[0].player]), [[game.id, id]]);
  });

  it('counts against the rate of creation, but a repeat does not', () =>
    withServer({ flags: { 'create-rate': 2 } }, async (own) => {
      const first = await register(own);
      await create(own, { ruleset: 'parchis' });
      assertRefused(await own.post('/players', { name: 'Late' }), 'too-many-requests');
      assertRefused(await own.post('/pairings', { ruleset: 'parchis' }), 'too-many-requests');
      bodyOf(await own.post('/players', { name: first.name }, first), 200);
    }));
});

describe('a list of games', () => {
  const server = suiteServer();
  const ids = async (query, who) => idsOf(await listed(server, query, who));

  it('takes several statuses, and pages across them', async () => {
    const who = stranger();
    const games = [];
    for (const rival of [OPEN, HUMAN, cpu(), OPEN, HUMAN]) {
      games.unshift(await create(server, table(HUMAN, rival), who));
    }
    await resign(server, games[2]);
    const unfinished = idsOf(games.toSpliced(2, 1));
    for (const mine of ['', '&mine=true']) {
      const page = await server.read(`/games?status=waiting,playing&limit=3${mine}`, who);
      const rest = await ids(`status=playing,%20waiting&cursor=${page.next}${mine}`, who);
      assert.deepEqual([...idsOf(page.games), ...rest], unfinished);
    }
  });

  it('has the games in which a token is on turn', async () => {
    const [host, guest] = [stranger(), stranger()];
    const turns = () => Promise.all([host, guest].map((who) => ids('mine=true&turn=true', who)));
    const game = await create(server, table(HUMAN, OPEN), host);
    assert.deepEqual(await turns(), [[], []]);
    const joined = await join(server, game, {}, guest);
    assert.deepEqual(await turns(), [[game.id], []]);
    await play(server, game, 'roll-1');
    assert.deepEqual(await turns(), [[], [game.id]]);
    await resign(server, joined);
    assert.deepEqual(await turns(), [[], []]);
  });

  it('has the tables at which anyone may take a seat', async () => {
    const invited = await register(server);
    const open = (...seats) => create(server, { ...table(HUMAN, ...seats), open_to: 'anyone' });
    await open(reservedFor(invited));
    await open(cpu());
    const game = await open(OPEN, reservedFor(invited));
    assert.deepEqual(await ids('open=true'), [game.id]);
    assert.deepEqual(await ids('open=true&ruleset=dominoes'), []);
    assert.deepEqual(await ids('open=true&status=playing'), []);
    assert.deepEqual(await ids(`open=true&player=${invited.id}`), []);
    assert.deepEqual(await ids('open=true&mine=true', invited), [game.id]);
    const guest = bodyOf(await tryJoin(server, game), 200);
    assert.deepEqual(await ids('open=true'), []);
    await leave(server, game, guest);
    assert.deepEqual(await ids('open=true'), [game.id]);
  });

  it('has a player\'s games, but private ones only for those who share them', async () => {
    const [player, friend] = [await register(server), stranger()];
    await create(server, table(cpu(), OPEN), player);
    await create(server, table(HUMAN, cpu()), friend);
    const known = await create(server, table(HUMAN, cpu()), player);
    const request = { ...table(HUMAN, reservedFor(player)), private: true };
    const hidden = await create(server, request, friend);
    assert.deepEqual(await ids(`player=${player.id}`), [known.id]);
    assert.deepEqual(await ids(`player=${player.id}&mine=true`, friend), [hidden.id]);
    assert.deepEqual(await ids(`player=${player.id}&mine=true`, stranger()), []);
    assert.deepEqual(await ids(`player=${'a'.repeat(22)}`), []);
  });

  it('has the games that two share, whichever of them has many more', () =>
    withServer({ flags: { 'create-rate': 0 } }, async (own) => {
      const [busy, rare] = [await register(own), await register(own)];
      const shared = [];
      for (const ruleset of ['ludo', 'dominoes', 'ludo']) {
        const request = { ruleset, seats: [HUMAN, reservedFor(rare)], private: true };
        shared.unshift((await create(own, request, busy)).id);
      }
      await create(own, table(HUMAN, OPEN), rare);
      await Promise.all(range(10).map(async () => {
        for (let i = 0; i < 30; i++) await create(own, table(HUMAN, OPEN), busy);
      }));
      for (const [who, { id }] of [[busy, rare], [rare, busy]]) {
        assert.deepEqual(idsOf(await listed(own, `mine=true&player=${id}`, who)), shared);
      }
    }));

  it('names a filter that is wrong', async () => {
    for (const query of ['status=waiting,', 'status=a,b', 'turn=true', 'open=1', 'player=North']) {
      const { detail } = assertRefused(await server.get(`/games?${query}`), 'invalid-request');
      assert.ok(detail.includes(`"${query.split('=')[0]}"`), detail);
    }
  });
});
