// Tokens, codes, keys and names: an account outlives each of them.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { addCode, addToken, rename, revoke, signIn, tokensOf } from '../support/accounts.js';
import { ONE_ROUND, contestOf, enter, organise, ratingAfter } from '../support/contests.js';
import { tablesOf } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { HUMAN, OPEN, create, idsOf, join, play, range, resign } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, withServer } from '../support/server.js';
import { OPERATIONS } from '../support/sight.js';
import { follow, listen } from '../support/stream.js';
import {
  finished,
  gameOf,
  listed,
  register,
  rematch,
  stranger,
  table,
} from '../support/tables.js';

const DAY = 24 * 3600 * 1000;

describe('an account', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  after(() => assertVerified(server));

  it('is opened by each of its tokens, though it has no name', async () => {
    const game = await create(server, table(HUMAN, HUMAN));
    const [first] = await tokensOf(server, game);
    const phone = await addToken(server, game, ' Phone\u200b ');
    await play(server, { ...game, token: phone.token }, 'roll-1');
    assert.deepEqual(idsOf(await listed(server, 'mine=true', phone)), [game.id]);
    assert.deepEqual(
      (await tokensOf(server, phone)).map(({ id, label, current }) => [id, label, current]),
      [[first.id, null, false], [phone.id, 'Phone', true]],
    );
    const { id } = await register(server, undefined, phone);
    assert.equal((await server.read('/me', game)).id, id);
  });

  it('refuses a revoked token on every route, and ends what it was following', async () => {
    const game = await create(server, table(HUMAN, HUMAN));
    const phone = await addToken(server, game);
    const streams = [await follow(server, game), await listen(server, game)];
    const kept = await follow(server, { ...game, token: phone.token });
    const poll = server.get(`/games/${game.id}/state?after=0`, game);
    const [first] = await tokensOf(server, game);
    for (let i = 0; i < 2; i++) bodyOf(await revoke(server, first, phone), 204);
    assertRefused(await poll, 'token-revoked');
    for (const stream of streams) assert.ok(!(await stream.rest()).includes('end'));
    for (const { method, template } of OPERATIONS) {
      const path = template.replace(/{\w+}/g, game.id);
      assertRefused(await server.request(method, path, game), 'token-revoked');
    }
    const inQuery = await server.get(`/me/events?access_token=${game.token}`);
    assertRefused(inQuery, 'token-revoked');
    await play(server, { ...game, token: phone.token }, 'roll-1');
    await kept.reach(1);
    kept.close();
  });

  it('keeps its last token, has at most 20, and cannot revoke another\'s', async () => {
    const who = stranger();
    assertRefused(await revoke(server, (await tokensOf(server, who))[0], who), 'last-token');
    const made = await Promise.all(range(19).map(() => addToken(server, who)));
    assertRefused(await server.post('/me/tokens', {}, who), 'limit-reached');
    const code = await addCode(server, who);
    assertRefused(await signIn(server, { code }), 'limit-reached');
    assertRefused(await revoke(server, made[0], stranger()), 'not-found');
    bodyOf(await revoke(server, made[0], made[0]), 204);
    bodyOf(await signIn(server, { code }), 201);
  });

  it('signs in once with a code, however it is typed', async () => {
    const player = await register(server);
    for (const typed of [
      (code) => ` ${code.toLowerCase()}\r\n`,
      (code) => code.replaceAll('-', ''),
      (code) => code.replaceAll('-', '\u00a0\u2013').replaceAll('0', 'O').replaceAll('1', 'l'),
    ]) {
      const code = await addCode(server, player);
      const device = bodyOf(await signIn(server, { code: typed(code) }), 201);
      assert.equal((await server.read('/me', device)).id, player.id);
      assertRefused(await signIn(server, { code }), 'wrong-key');
    }
  });

  it('has codes for ten minutes, for as long as their token, and only ten', async () => {
    const who = stranger();
    const asked = Date.now();
    const { code, expires_at: end } = bodyOf(await server.post('/me/codes', {}, who), 201);
    assert.ok(Date.parse(end) >= asked + 600_000 && Date.parse(end) <= Date.now() + 600_000);
    server.database.query('UPDATE codes SET expires_at = expires_at - 600000');
    assertRefused(await signIn(server, { code }), 'wrong-key');
    const thief = await addToken(server, who);
    const [own, stolen] = [await addCode(server, who), await addCode(server, thief)];
    await revoke(server, thief, who);
    assertRefused(await signIn(server, { code: stolen }), 'wrong-key');
    bodyOf(await signIn(server, { code: own }), 201);
    await Promise.all(range(12).map(() => addCode(server, who)));
    assert.deepEqual(
      server.database.query('SELECT count(*) AS n FROM codes GROUP BY account ORDER BY n DESC')[0],
      { n: 10 },
    );
  });

  it('is taken back from a thief with its key, which the thief cannot replace', async () => {
    const thief = await register(server);
    const { recovery } = thief;
    const code = await addCode(server, thief);
    for (const body of [undefined, { recovery: '' }, { recovery: recovery.slice(1) }]) {
      assertRefused(await server.post('/me/recovery', body, thief), 'wrong-key');
      assertRefused(await server.request('DELETE', '/me', { ...thief, body }), 'wrong-key');
    }
    const seized = await signIn(server, { code, revoke_others: true });
    assert.equal(assertRefused(seized, 'invalid-request').pointer, '/revoke_others');
    bodyOf(await signIn(server, { recovery }), 201);
    assert.equal((await tokensOf(server, thief)).length, 2);
    const owner = bodyOf(await signIn(server, { recovery, revoke_others: true }), 201);
    assertRefused(await server.get('/me', thief), 'token-revoked');
    assertRefused(await signIn(server, { code }), 'wrong-key');
    assert.deepEqual(idsOf(await tokensOf(server, owner)), [owner.id]);
    const next = bodyOf(await server.post('/me/recovery', { recovery }, owner), 201);
    assertRefused(await signIn(server, { recovery }), 'wrong-key');
    bodyOf(await signIn(server, next), 201);
  });

  it('keeps a key that it had before it registered', async () => {
    const who = stranger();
    assert.equal((await server.read('/me/tokens', who)).has_recovery, false);
    const key = bodyOf(await server.post('/me/recovery', undefined, who), 201);
    const { id, recovery } = await register(server, undefined, who);
    assert.equal(recovery, undefined);
    assert.equal((await server.read('/me', bodyOf(await signIn(server, key), 201))).id, id);
  });

  it('needs one of a code and a key, and a token fit to keep', async () => {
    for (const body of [{}, { code: 'a', recovery: 'b' }, { code: 1 }, { code: 'a', x: 1 }, []]) {
      assertRefused(await signIn(server, body), 'invalid-request');
    }
    assertRefused(await server.post('/me/codes'), 'token-required');
    assertRefused(await server.post('/me/codes', {}, { token: 'short' }), 'invalid-request');
    const labelled = await server.post('/me/tokens', { label: 'a\nb' }, stranger());
    assert.equal(assertRefused(labelled, 'invalid-request').pointer, '/label');
  });

  it('has no secret in the database or the log', async () => {
    const player = await register(server);
    const secrets = [player.token, player.recovery, await addCode(server, player)];
    secrets.push((await addToken(server, player)).token);
    const { database } = server;
    const rows = tablesOf(database).map((name) => database.query(`SELECT * FROM ${name}`));
    const kept = (JSON.stringify(rows) + server.log).replaceAll('-', '');
    for (const secret of secrets) assert.ok(!kept.includes(secret.replaceAll('-', '')), secret);
  });
});

it('wrong codes and keys count against the address\'s rate', () =>
  withServer({ flags: { 'create-rate': 4 } }, async (server) => {
    const player = await register(server);
    assertRefused(await signIn(server, { code: 'wrong' }), 'wrong-key');
    assertRefused(await signIn(server, { recovery: 'wrong' }), 'wrong-key');
    assertRefused(await server.post('/me/recovery', { recovery: 'wrong' }, player), 'wrong-key');
    assertRefused(await signIn(server, { recovery: player.recovery }), 'too-many-requests');
    const body = { recovery: 'wrong' };
    assertRefused(await server.request('DELETE', '/me', { ...player, body }), 'too-many-requests');
  }));

describe('a player\'s name', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const ask = (name) => server.post('/players', { name });
  const named = async (name) =>
    idsOf((await server.read(`/players?name=${encodeURIComponent(name)}`)).players);
  after(() => assertVerified(server));

  it('may not look like another\'s', async () => {
    await register(server, 'Olivo');
    const other = await register(server, 'Ian');
    for (const name of ['OIivo', '0livo', 'Oliv\u043e', '\u041elivo', '\u043elivo', '\u039flivo']) {
      assertRefused(await ask(name), 'name-taken');
      assertRefused(await rename(server, name, other), 'name-taken');
      assert.deepEqual(await named(name), []);
    }
    bodyOf(await ask('Lan'), 201);
  });

  it('changes everywhere, in past games too', async () => {
    const [player, rival] = [await register(server, 'Mispelt'), await register(server)];
    const own = { ...HUMAN, name: 'Mispelt' };
    const terms = { ...ONE_ROUND, rated: true, turn_seconds: 600, seats: [own, OPEN] };
    const game = await create(server, terms, player);
    await resign(server, await join(server, game, {}, rival));
    await resign(server, game);
    await ratingAfter(server, player, 'dominoes-open', 1);
    const contest = await organise(server);
    await enter(server, contest, player);
    const [friendly] = await finished(server, { seats: [own, OPEN] }, player);
    const copies = [
      bodyOf(await rematch(server, game, rival), 201),
      bodyOf(await server.post(`/games/${game.id}/forks`, { seq: 0 }), 201),
    ];
    const stream = await follow(server, copies[0]);
    await stream.next();
    const renamed = bodyOf(await rename(server, 'Misspelt', player), 200);
    assert.deepEqual(renamed, await server.read('/me', player));
    assert.equal((await stream.next()).data[0].name, 'Misspelt');
    stream.close();
    for (const path of [
      ...[game, friendly, ...copies].map(({ id }) => `/games/${id}`),
      ...['record', 'state?format=text'].map((rest) => `/games/${game.id}/${rest}`),
      `/contests/${contest.id}`,
      '/ratings/dominoes-open',
    ]) {
      const { text } = await server.get(path);
      assert.ok(text.includes('Misspelt') && !text.includes('Mispelt'), path);
    }
    assert.deepEqual([await named('Mispelt'), await named('misspelt')], [[], [player.id]]);
  });

  it('changes three times a day, and is then kept from others for 30 days', async () => {
    const player = await register(server, 'First');
    const age = (days) => server.database.query(`
      UPDATE names SET at = at - ${days * DAY} WHERE player = '${player.id}';
      UPDATE name_keys SET until = until - ${days * DAY} WHERE player = '${player.id}'`);
    for (const name of ['Second', 'Second', 'First', 'FIRST']) {
      bodyOf(await rename(server, name, player), 200);
    }
    const refused = await rename(server, 'Third', player);
    assertRefused(refused, 'too-many-requests');
    assert.ok(refused.headers['retry-after'] > 86_000);
    age(29);
    assert.doesNotMatch(assertRefused(await ask('second'), 'name-taken').detail, /first/i);
    bodyOf(await rename(server, 'Third', player), 200);
    age(1);
    bodyOf(await ask('second'), 201);
    assertRefused(await ask('First'), 'name-taken');
    assertRefused(await rename(server, 'Fourth', stranger()), 'player-required');
  });

  it('is the one shown in a rated game, and is marked in any other', async () => {
    const [host, guest] = [await register(server, 'North'), await register(server, 'South')];
    const seatsOf = async (terms, name) => {
      const seats = [{ ...HUMAN, name: 'South' }, OPEN];
      const game = await create(server, { ...ONE_ROUND, ...terms, seats }, host);
      await join(server, game, { name }, guest);
      return (await gameOf(server, game)).seats.map((seat) => [seat.name, seat.registered]);
    };
    const rated = { rated: true, turn_seconds: 600 };
    assert.deepEqual(await seatsOf(rated, 'North'), [['North', true], ['South', true]]);
    assert.deepEqual(await seatsOf({}, 'North'), [['South', undefined], ['North', undefined]]);
    assert.deepEqual(await seatsOf({}, 'South'), [['South', undefined], ['South', true]]);
  });

  it('is told apart from a CPU\'s in the standings', async () => {
    const contest = await organise(server);
    for (let i = 0; i < 2; i++) await enter(server, contest, contest, { level: 'expert' });
    await enter(server, contest, await register(server, 'CPU expert'));
    const { standings } = await contestOf(server, contest);
    assert.deepEqual(
      standings.map(({ name, level }) => [name, level]),
      [['CPU expert 2', 'expert'], ['CPU expert 3', 'expert'], ['CPU expert', null]],
    );
  });

  // A key of another version stands for one that a library with other tables made.
  it('has its keys remade for a new Unicode, and look-alikes from before keep theirs', async () => {
    const players = [await register(server, '\ua7dcambda'), await register(server, 'Pino')];
    players.push(await register(server, 'Other'));
    await server.stop();
    server.database.query(`UPDATE name_keys SET key = 'old' || key, unicode = 'old';
      UPDATE names SET name = 'Pin\u043e' WHERE name = 'Other'`);
    await assertVerified(server);
    await server.start();
    for (const name of ['\ua7dcambda', 'Pino']) assertRefused(await ask(name), 'name-taken');
    const found = await Promise.all(['\ua7dcambda', 'pino', 'pin\u043e'].map(named));
    assert.deepEqual(found.flat(), idsOf(players));
  });
});
