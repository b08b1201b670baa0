// Setting a contest up, entering it, and starting it.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import {
  ONE_ROUND,
  PARTNERS,
  contestOf,
  enter,
  gamesInPlay,
  organise,
  registerMany,
  startRound,
  tryEnter,
  tryRound,
  withEntrants,
  withdraw,
} from '../support/contests.js';
import { description } from '../support/contract.js';
import { assertVerified } from '../support/faults.js';
import { idsOf, range } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, withServer } from '../support/server.js';
import { register, stranger } from '../support/tables.js';

const namesOf = (entries) => entries.map(({ name }) => name);

describe('before a contest starts', () => {
  const server = suiteServer({ flags: { 'create-rate': 0, 'contest-games': 200 } });

  after(() => assertVerified(server));

  it('it shows its set-up with the defaults, and its invite to the organiser alone', async () => {
    const reply = await server.post('/contests', { name: ' Copa\u200b “Ñ” ', ruleset: 'dominoes' });
    const { token, invite, removed, ...shown } = bodyOf(reply, 201);
    assert.equal(reply.headers.location, `/contests/${shown.id}`);
    assert.deepEqual(shown, {
      id: shown.id,
      name: 'Copa “Ñ”',
      ruleset: 'dominoes',
      options: { target: 100, variant: 'open' },
      preset: 'open',
      pairs: false,
      format: 'round-robin',
      sides: 2,
      play: 'online',
      rounds: null,
      games: 1,
      at_once: 1,
      turn_seconds: 60,
      timeouts: 3,
      advance: 'auto',
      order: ['head-to-head', 'tiebreak', 'difference'],
      late_entry: false,
      open_to: 'invite',
      private: false,
      rated: false,
      from: null,
      created_at: shown.created_at,
      status: 'waiting',
      round: 0,
      you: { organiser: true, entry: null },
      unpaired: [],
      pairings: [],
      standings: [],
    });
    assert.deepEqual(await contestOf(server, shown, { token }), { ...shown, invite, removed });
    assert.deepEqual(
      await contestOf(server, shown),
      { ...shown, you: { organiser: false, entry: null } },
    );
    const body = description.paths['/contests'].post.requestBody.content['application/json'];
    for (const { value } of Object.values(body.examples)) await organise(server, value);
  });

  it('a wrong set-up is refused by name, and leaves nothing', async () => {
    const who = stranger();
    for (const [change, pointer] of [
      [{ name: null }, '/name'],
      [{ name: ' \u200b' }, '/name'],
      [{ name: 'a\nb' }, '/name'],
      [{ name: 'x'.repeat(81) }, '/name'],
      [{ ruleset: null }, '/ruleset'],
      [{ ruleset: 'parchis', options: { dice: 'manual' } }, '/options/dice'],
      [{ ruleset: 'parchis', options: { colors: ['red', 'blue', 'green'] } }, '/options'],
      [{ options: { rounds: 0 } }, '/options/rounds'],
      [{ format: 'ladder' }, '/format'],
      [{ format: 'knockout', rounds: 2 }, '/rounds'],
      [{ sides: 3 }, '/sides'],
      [{ format: 'knockout', sides: 5 }, '/sides'],
      [{ format: 'knockout', sides: 3, options: { variant: 'open' } }, '/sides'],
      [{ format: 'knockout', sides: 4, ...PARTNERS }, '/options'],
      [{ order: ['scored', 'luck'] }, '/order/1'],
      [{ order: ['scored', 'scored'] }, '/order/1'],
      [{ order: [1] }, '/order/0'],
      [{ late_entry: true }, '/late_entry'],
      [{ private: true, open_to: 'anyone' }, '/open_to'],
      [{ play: 'tables', rated: true }, '/rated'],
      [{ play: 'tables', games: 3 }, '/games'],
      [{ play: 'tables', turn_seconds: 60 }, '/turn_seconds'],
      [{ format: 'swiss' }, '/rounds'],
      [{ format: 'swiss', rounds: 256 }, '/rounds'],
      [{ rounds: 3 }, '/rounds'],
      [{ games: 1001 }, '/games'],
      [{ at_once: 17 }, '/at_once'],
      [{ turn_seconds: 0 }, '/turn_seconds'],
      [{ timeouts: 11 }, '/timeouts'],
      [{ advance: true }, '/advance'],
      [{ open_to: 'all' }, '/open_to'],
      [{ rated: 1 }, '/rated'],
      [{ seed: 'known' }, '/seed'],
    ]) {
      const reply = await server.post('/contests', { name: 'Cup', ...ONE_ROUND, ...change }, who);
      assert.equal(assertRefused(reply, 'invalid-request').pointer, pointer);
    }
    assert.deepEqual(await server.read('/contests?mine=true', who), { contests: [], next: null });
    assertRefused(await server.get(`/contests/${'n'.repeat(22)}`), 'not-found');
  });

  it('a player enters with the invite, once however often', async () => {
    const [contest, player] = [await organise(server), await register(server)];
    assertRefused(await tryEnter(server, contest), 'token-required');
    assertRefused(await tryEnter(server, contest, stranger()), 'player-required');
    assertRefused(await tryEnter(server, contest, player, { invite: 'wrong' }), 'wrong-invite');
    assertRefused(await tryEnter(server, contest, player, { level: 'random' }), 'wrong-token');
    for (const body of [{ invite: null }, { auto: 1 }, { partner: player.id }, { name: 'Other' }]) {
      const { pointer } = assertRefused(
        await tryEnter(server, contest, player, body),
        'invalid-request',
      );
      assert.equal(pointer, `/${Object.keys(body)}`);
    }
    const pasted = { invite: ` ${contest.invite}\r\n` };
    const replies = await Promise.all(range(4).map(() => enter(server, contest, player, pasted)));
    for (const { you, standings, invite } of replies) {
      assert.deepEqual([you.entry, namesOf(standings), invite], [1, [player.name], undefined]);
    }
    assert.deepEqual(replies[0].standings[0].win_rate, { low: 0, high: 1 });
  });

  it('the organiser needs no invite, nor does anybody if it is open', async () => {
    const [host, guest] = await registerMany(server, 2);
    const closed = await organise(server, {}, host);
    const open = await organise(server, { open_to: 'anyone' });
    assert.deepEqual((await enter(server, { id: closed.id }, host)).you, {
      organiser: true,
      entry: 1,
    });
    bodyOf(await server.post(`/contests/${open.id}/entries`, undefined, guest), 200);
  });

  it('it takes four CPUs, and 256 entrants who all come at once', async () => {
    const terms = { format: 'swiss', rounds: 1 };
    const { contest } = await withEntrants(server, terms, 0, ['random', 'expert', 'random']);
    const { pointer } = (await tryEnter(server, contest, contest, { level: 'greedy' })).body;
    const { standings } = await enter(server, contest, contest, { level: 'doubles' });
    assert.deepEqual(
      [pointer, namesOf(standings), standings[0].players],
      ['/level', ['CPU random', 'CPU expert', 'CPU random 2', 'CPU doubles'], []],
    );
    assertRefused(await tryEnter(server, contest, contest, { level: 'random' }), 'contest-full');
    const players = await registerMany(server, 254);
    const replies = await Promise.all(players.map((player) => tryEnter(server, contest, player)));
    const refused = replies.filter(({ status }) => status !== 200);
    assert.deepEqual(refused.map(({ body }) => body.code), ['contest-full', 'contest-full']);
    const { pairings } = await startRound(server, contest, 1);
    assert.equal(new Set(pairings.flatMap(({ entries }) => entries)).size, 256);
    assert.equal(new Set(pairings.map(({ game }) => game)).size, 128);
  });

  it('an entry that is withdrawn is gone, and its player may come back', async () => {
    const { contest, players: [first, second] } = await withEntrants(server, {}, 2);
    assertRefused(await withdraw(server, contest, 1, {}), 'token-required');
    assertRefused(await withdraw(server, contest, 1, second), 'wrong-token');
    for (const entry of [0, 3, 'x'])
      assertRefused(await withdraw(server, contest, entry), 'not-found');
    for (const who of [first, first, contest]) {
      const { standings, you } = bodyOf(await withdraw(server, contest, 1, who), 200);
      assert.deepEqual([namesOf(standings), you.entry], [[second.name], null]);
    }
    assert.equal((await enter(server, contest, first)).you.entry, 3);
  });

  it('a pair has entered once each has named the other', async () => {
    const contest = await organise(server, PARTNERS);
    const [north, south, east, west, odd] = await registerMany(server, 5);
    for (const partner of [null, north.id, 'Nobody at all']) {
      const reply = await tryEnter(server, contest, north, { partner });
      assert.equal(assertRefused(reply, 'invalid-request').pointer, '/partner');
    }
    await enter(server, contest, north, { partner: east.id });
    const half = await enter(server, contest, north, { partner: ` ${south.name.toUpperCase()}` });
    assert.deepEqual(
      [half.standings, half.unpaired],
      [[], [{ entry: 2, name: north.name, players: [north.id], partner: south.id }]],
    );
    await enter(server, contest, east, { partner: north.id });
    await enter(server, contest, south, { partner: north.id, auto: true });
    await enter(server, contest, south, { partner: north.id });
    assertRefused(await tryEnter(server, contest, south, { partner: west.id }), 'invalid-request');
    assertRefused(await tryEnter(server, contest, west, { partner: south.id }), 'invalid-request');
    assert.match(assertRefused(await tryRound(server, contest, 1), 'cannot-start').detail, /pair/);
    await enter(server, contest, odd, { partner: west.id });
    await Promise.all([
      enter(server, contest, east, { partner: west.id }),
      enter(server, contest, west, { partner: east.id }),
    ]);
    const { standings, unpaired, pairings } = await startRound(server, contest, 1);
    assert.deepEqual([standings[0].name, unpaired], [`${north.name} & ${south.name}`, []]);
    assertRefused(await tryEnter(server, contest, odd, { partner: west.id }), 'entries-closed');
    const [{ seats }] = await gamesInPlay(server, contest);
    const [first, second] = pairings[0].entries
      .map((number) => standings.find(({ entry }) => entry === number).players);
    assert.deepEqual(seats.map(({ player }) => player), [first[0], second[0], first[1], second[1]]);
    assert.deepEqual(seats.filter(({ auto }) => auto).map(({ player }) => player), [south.id]);
  });

  it('a player who completes an earlier entry is in that one, and in no other', async () => {
    const contest = await organise(server, PARTNERS);
    const [north, south, east] = await registerMany(server, 3);
    await enter(server, contest, south, { partner: north.id });
    await enter(server, contest, north, { partner: east.id });
    assert.equal((await enter(server, contest, north, { partner: south.id })).you.entry, 1);
    assertRefused(await tryEnter(server, contest, north, { partner: east.id }), 'invalid-request');
    await withdraw(server, contest, 1);
    assertRefused(await tryEnter(server, contest, north, { partner: east.id }), 'wrong-token');
  });

  it('starting is refused with the reason, and changes nothing', async () => {
    for (const [terms, count, words] of [
      [{}, 1, /needs two entrants, and this has 1/],
      [{ format: 'swiss', rounds: 4 }, 4, /4 rounds needs at least 5 entrants.*allow 3/],
      [{ format: 'swiss', rounds: 5 }, 3, /5 rounds needs at least 5 entrants.*allow 3/],
      [{ games: 67 }, 3, /201 games.*200 \(--contest-games\)/],
      [{ format: 'swiss', rounds: 2, games: 51 }, 5, /204 games/],
    ]) {
      const { contest } = await withEntrants(server, terms, count);
      const before = await contestOf(server, contest);
      assert.match(assertRefused(await tryRound(server, contest, 1), 'cannot-start').detail, words);
      assert.deepEqual(await contestOf(server, contest), before);
    }
  });

  it('only the organiser starts it, which closes the entries and may be repeated', async () => {
    const { contest, players } = await withEntrants(server, {}, 2);
    assertRefused(await tryRound(server, contest, 1, {}), 'token-required');
    assertRefused(await tryRound(server, contest, 1, players[0]), 'wrong-token');
    assertRefused(await tryRound(server, contest, 2), 'cannot-start');
    for (const round of [0, '1', undefined]) {
      assertRefused(await tryRound(server, contest, round), 'invalid-request');
    }
    const replies = await Promise.all(range(4).map(() => startRound(server, contest, 1)));
    const games = idsOf(await gamesInPlay(server, contest));
    for (const { pairings } of replies) assert.deepEqual(pairings.map(({ game }) => game), games);
    assertRefused(await tryEnter(server, contest, await register(server)), 'entries-closed');
    assertRefused(await tryEnter(server, contest, contest, { level: 'random' }), 'entries-closed');
    await enter(server, contest, players[0]);
  });

  it('contests are listed newest first, all of them or a token\'s', async () => {
    const player = await register(server);
    const made = [];
    for (const who of [player, {}, {}, player]) made.unshift(await organise(server, {}, who));
    for (const contest of [made[0], made[2]]) await enter(server, contest, player);
    const first = await server.read('/contests?limit=3');
    const second = await server.read(`/contests?limit=1&cursor=${first.next}`);
    assert.deepEqual(idsOf([...first.contests, ...second.contests]), idsOf(made));
    const own = await server.read('/contests?mine=true&limit=3', player);
    assert.deepEqual([idsOf(own.contests), own.next], [idsOf([made[0], made[2], made[3]]), null]);
    assertRefused(await server.get('/contests?mine=true'), 'token-required');
  });
});

it('a contest counts once against the rate of creating, and its games only by size', () =>
  withServer({ flags: { 'create-rate': 1 } }, async (server) => {
    const { contest } = await withEntrants(server, { games: 4 }, 0, ['random', 'random']);
    await startRound(server, contest, 1);
    assertRefused(
      await server.post('/contests', { name: 'More', ...ONE_ROUND }),
      'too-many-requests',
    );
  }));
