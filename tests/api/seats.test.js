import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { description } from '../support/contract.js';
import {
  HUMAN,
  LAST_TILE,
  OPEN,
  act,
  cpu,
  create,
  held,
  history,
  idsOf,
  join,
  latest,
  manualParchis,
  play,
  player,
  resign,
  story,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, withServer } from '../support/server.js';
import { table, tryJoin } from '../support/tables.js';

const tokenOf = (letter) => letter.repeat(32);

describe('open seats', () => {
  const server = suiteServer();

  it('keep a game waiting, with no state', async () => {
    const game = await create(server, table(HUMAN, OPEN));
    assert.deepEqual([game.status, game.snapshot, game.you], ['waiting', null, [0]]);
    assert.deepEqual(game.seats[1], { kind: 'open', name: null, joined: false });
    const url = `/games/${game.id}`;
    for (const reply of await Promise.all([
      ...['state', 'actions', 'states', 'states/0', 'states/0/actions', 'record']
        .map((path) => server.get(`${url}/${path}`)),
      act(server, game, { id: 'roll-1' }),
      resign(server, game),
      server.post(`${url}/forks`, { seq: 0 }),
    ])) assertRefused(reply, 'waiting-for-players');
    assert.ok(idsOf((await server.read('/games?status=waiting')).games).includes(game.id));
  });

  it('show the invite to the creator alone, until the game starts', async () => {
    const game = await create(server, table(OPEN, OPEN));
    const inviteFor = async (token) => (await server.read(`/games/${game.id}`, { token })).invite;
    const guest = await join(server, game);
    assert.equal(await inviteFor(game.token), game.invite);
    assert.equal(await inviteFor(guest.token), undefined);
    assert.equal(await inviteFor(), undefined);
    assert.ok(!(await server.get('/games')).text.includes(game.invite));
    await join(server, game);
    assert.equal(await inviteFor(game.token), undefined);
  });

  it('are claimed in order or by number, and the last starts the game', async () => {
    const game = await create(server, table(OPEN, HUMAN, OPEN, OPEN));
    assert.equal((await join(server, game, { seat: 2, name: 'South' })).seat, 2);
    assert.equal((await join(server, game)).seat, 0);
    assert.equal((await server.read(`/games/${game.id}`)).status, 'waiting');
    const { token } = await join(server, game);
    const seen = await server.read(`/games/${game.id}`, { token });
    assert.deepEqual([seen.status, seen.you, seen.snapshot.seq], ['playing', [3], 0]);
    assert.deepEqual(seen.seats[2], held({ kind: 'open', name: 'South', joined: true }, 2));
  });

  it('give the same seat to a token that repeats its claim', async () => {
    const game = await create(server, table(HUMAN, OPEN, OPEN));
    const token = tokenOf('a');
    const claim = () => join(server, game, {}, { token });
    assert.deepEqual(await claim(), { ...game, seat: 1, token });
    assert.equal((await claim()).seat, 1);
    assert.equal((await join(server, game)).seat, 2);
    assert.equal((await claim()).seat, 1);
  });

  it('refuse a bad claim, and stay open', async () => {
    const game = await create(server, table(HUMAN, OPEN, OPEN, cpu()));
    const { invite } = await join(server, game);
    assertRefused(await tryJoin(server, game, { invite: `${invite}x` }), 'wrong-invite');
    for (const seat of [0, 1, 3]) {
      assertRefused(await tryJoin(server, game, { invite, seat }), 'no-open-seat');
    }
    for (const [member, value] of Object.entries({ invite: null, seat: 4, name: 'a\n', nme: '' })) {
      const reply = await tryJoin(server, game, { invite, [member]: value });
      assert.equal(assertRefused(reply, 'invalid-request').pointer, `/${member}`);
    }
    assert.equal((await join(server, game)).seat, 2);
    assertRefused(await tryJoin(server, game, { invite }), 'no-open-seat');
  });

  it('take no invite in a game that has none', async () => {
    const game = await create(server, table(HUMAN, HUMAN));
    assert.equal(game.invite, undefined);
    assertRefused(await tryJoin(server, game, { invite: '' }), 'wrong-invite');
  });

  it('let each token act on its own turn only', async () => {
    const host = await create(server, table(HUMAN, OPEN));
    const guest = await join(server, host);
    assertRefused(await act(server, guest, { id: 'roll-1' }), 'not-your-turn');
    await play(server, host, 'roll-1');
    assertRefused(await act(server, host, { id: 'roll-1' }), 'not-your-turn');
    assertRefused(await act(server, guest, { id: 'roll-1', seq: 0 }), 'stale-state');
    assert.equal((await play(server, guest, 'roll-1')).seq, 2);
  });

  it('give no seat to a creator who kept none', async () => {
    const game = await create(server, table(OPEN, cpu()));
    await join(server, game);
    assertRefused(await act(server, game, { id: 'roll-1' }), 'wrong-token');
  });

  it('do not change the deal', async () => {
    const request = { ruleset: 'dominoes', seed: 'together' };
    const shared = await create(server, { ...request, seats: [HUMAN, OPEN] });
    await join(server, shared);
    const alone = await create(server, request);
    assert.deepEqual(await story(server, shared), await story(server, alone));
  });

  it('survive a restart, with the position', () => withServer({}, async (own) => {
    const game = await create(own, { ...LAST_TILE, seats: [OPEN, OPEN] });
    const first = await join(own, game, { name: 'North' });
    await own.kill();
    await own.start();
    assert.equal((await join(own, game)).seat, 1);
    assert.deepEqual((await play(own, first, '6-5-head')).winners, [0]);
    assert.equal((await own.read(`/games/${game.id}`)).seats[0].name, 'North');
  }));
});

describe('a private game', () => {
  const server = suiteServer();
  const createPrivate = () => create(server, { ...table(HUMAN, OPEN), private: true });

  it('answers a stranger on every route as if it did not exist', async () => {
    const game = await join(server, await createPrivate());
    const absent = 'a'.repeat(22);
    const paths = Object.entries(description.paths).filter(([path]) => path.startsWith('/games/'));
    for (const [template, operations] of paths) {
      for (const method of ['GET', 'POST', 'PUT', 'DELETE'].filter(
        (name) => operations[name.toLowerCase()],
      )) {
        const bodies = method.startsWith('P')
          ? ['', '{', {}, { invite: 'x' }, { seq: 0 }]
          : [undefined];
        for (const options of bodies.flatMap((body) => [{ body }, { body, token: tokenOf('s') }])) {
          const ask = async (id) => {
            const path = template.replace('{id}', id).replace(/{\w+}/, '0');
            const reply = await server.request(method, path, options);
            const isUnreadInvite = options.body === '{' && template.endsWith('/join');
            assertRefused(reply, isUnreadInvite ? 'malformed-json' : 'not-found');
            return reply.text.replace(id, '');
          };
          assert.equal(await ask(game.id), await ask(absent));
        }
      }
    }
  });

  it('tells a guest with the right invite that a trailing comma is not JSON', async () => {
    const { id, invite } = await createPrivate();
    const reply = await server.post(`/games/${id}/join`, `{"invite": "${invite}",}`);
    assert.match(assertRefused(reply, 'malformed-json').detail, /column/);
  });

  it('is open to its creator and its seats, and to no cache', async () => {
    const game = await create(server, { ...table(OPEN, cpu()), private: true });
    for (const { token } of [game, await join(server, game)]) {
      for (const path of ['', '/state', '/actions', '/states', '/states/0', '/record']) {
        const reply = await server.get(`/games/${game.id}${path}`, { token });
        bodyOf(reply, 200);
        assert.equal(reply.headers['cache-control'], 'private, no-store', path);
      }
    }
  });

  it('is not opened by its invite alone, nor by ending', async () => {
    const game = await createPrivate();
    assertRefused(await server.get(`/games/${game.id}`, { token: game.invite }), 'not-found');
    bodyOf(await resign(server, await join(server, game)), 200);
    assertRefused(await server.get(`/games/${game.id}`), 'not-found');
  });

  it('is listed only among a token\'s own games', async () => {
    const token = tokenOf('m');
    const made = await create(server, { ...table(cpu(), OPEN), private: true }, { token });
    await createPrivate();
    const joined = await join(server, await createPrivate(), {}, { token });
    const both = await create(server, table(HUMAN, OPEN), { token });
    await join(server, both, {}, { token });
    const list = (query) => server.read(`/games${query}`, { token });
    assert.deepEqual(idsOf((await list('')).games), [both.id]);
    assert.deepEqual(idsOf((await list('?mine=true&status=waiting')).games), [made.id]);
    const page = await list('?mine=true&limit=2');
    assert.deepEqual(idsOf(page.games), [both.id, joined.id]);
    assert.deepEqual(page.games.map(({ you }) => you), [[0, 1], [1]]);
    assert.deepEqual(idsOf((await list(`?mine=true&cursor=${page.next}`)).games), [made.id]);
    assertRefused(await server.get('/games?mine=true'), 'token-required');
  });
});

describe('resigning', () => {
  const server = suiteServer();
  const giveUp = async (game, seat) => bodyOf(await resign(server, game, { seat }), 200);

  for (const ruleset of ['parchis', 'dominoes']) {
    for (const seat of [0, 1]) {
      it(`seat ${seat} gives ${ruleset} to the other side, once`, async () => {
        const game = await create(server, { ruleset });
        const final = await giveUp(game, seat);
        const winners = [1 - seat];
        assert.deepEqual([final.seq, final.status, final.turn], [1, 'finished', null]);
        assert.deepEqual([final.winners, final.resigned, final.actions], [winners, [seat], []]);
        assert.deepEqual(final.last, {
          seat,
          by: 'player',
          action: 'resign',
          events: [{ type: 'resigned', seat }, { type: 'game-ended', winners, by: 'resignation' }],
        });
        assert.deepEqual(await giveUp(game, seat), final);
        assertRefused(await resign(server, game, { seat: 1 - seat }), 'game-over');
      });
    }
  }

  it('needs the seat\'s token, and its number only if that holds several', async () => {
    const host = await create(server, table(HUMAN, HUMAN, OPEN));
    const guest = await join(server, host);
    assertRefused(await resign(server, { id: host.id }, { seat: 0 }), 'token-required');
    assertRefused(await resign(server, guest, { seat: 0 }), 'wrong-token');
    assertRefused(await resign(server, guest, '{'), 'malformed-json');
    for (const body of [{ seat: 3 }, { set: 2 }, [2], '2', 'null']) {
      assertRefused(await resign(server, guest, body), 'invalid-request');
    }
    assert.equal(assertRefused(await resign(server, host), 'invalid-request').pointer, '/seat');
    assert.equal((await latest(server, host)).seq, 0);
    assert.deepEqual(bodyOf(await resign(server, guest), 200).resigned, [2]);
  });

  it('hands one of three seats to the CPU', async () => {
    const host = await create(server, table(HUMAN, OPEN, OPEN));
    const [, third] = [await join(server, host), await join(server, host)];
    const snapshot = await giveUp(host, 0);
    assert.deepEqual([snapshot.status, snapshot.turn, snapshot.resigned], ['playing', 1, [0]]);
    assert.deepEqual([snapshot.last.seat, snapshot.last.by], [0, 'cpu']);
    assertRefused(await act(server, host, { id: 'roll-1' }), 'not-your-turn');
    assert.deepEqual((await giveUp(third, 2)).winners, [1]);
  });

  it('leaves the win to the last of four seats', async () => {
    const game = await create(server, table(HUMAN, HUMAN, HUMAN, HUMAN));
    for (const seat of [3, 1]) assert.equal((await giveUp(game, seat)).turn, 0);
    const final = await giveUp(game, 0);
    assert.deepEqual([final.seq, final.winners, final.resigned], [3, [2], [0, 1, 3]]);
  });

  it('never lets the seat win, even if its pieces come first', async () => {
    const leader = player('yellow', 'stair-7', 'goal', 'goal', 'goal');
    const game = await create(server, manualParchis(leader, player('blue'), player('red')));
    await play(server, game, 'roll-1');
    await giveUp(game, 0);
    const { state, winners } = (await history(server, game)).at(-1);
    assert.deepEqual(state.players[0].pieces, Array(4).fill('goal'));
    assert.ok(!winners.includes(0));
  });
});
