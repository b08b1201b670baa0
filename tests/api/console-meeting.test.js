// The console among other people: finding an opponent, challenges and rematches.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { FIRST_CHOICES, open, transcript, typedAtTerminal, unwrapped } from '../support/console.js';
import { HUMAN, LAST_TILE, OPEN, create, resign } from '../support/games.js';
import { bodyOf, suiteServer } from '../support/server.js';
import {
  finished,
  gameOf,
  leave,
  listed,
  register,
  rematch,
  reservedFor,
  stranger,
} from '../support/tables.js';

describe('the console, among others', () => {
  const server = suiteServer();
  const as = ({ token }, ...args) => ['--token', token, ...args];

  it('finds an opponent, and then plays a rematch', async () => {
    const both = [await register(server, 'Early'), stranger()];
    const early = open(server.url, as(both[0], 'find', 'dominó'));
    early.type('block', '2');
    await early.hear(/Looking for players/);
    const late = open(server.url, as(both[1], '--name', 'Late'));
    late.type('find', 'dominoes', 'block', '2');
    await Promise.all([early, late].map((one) => one.hear(/30 seconds for each action/)));
    const [game] = await listed(server, 'mine=true', both[0]);
    assert.deepEqual(game.seats.map(({ name }) => name), ['Early', 'Late']);
    await Promise.all([early, late].map((one) => one.hear(/ to play\./)));
    await resign(server, { ...game, ...both[1], id: game.id });
    for (const one of [early, late])
      assert.match((await one.finish(['1', '1'])).stdout, /Early wins/);

    const again = [
      open(server.url, as(both[0], 'rematch', game.id)),
      open(server.url, as(both[1], 'rematch')),
    ];
    again[1].type('Early');
    for (const { code } of await Promise.all(again.map((one) => one.finish(FIRST_CHOICES))))
      assert.equal(code, 0);
    const { rematch: id } = await gameOf(server, game);
    assert.equal((await gameOf(server, { id })).status, 'finished');
  });

  it('leaves the table when it gives up looking', async () => {
    const looking = open(server.url, as(stranger(), 'find', 'parchis'));
    looking.type('4');
    await looking.hear(/Ctrl-C gives up/);
    assert.equal((await listed(server, 'open=true')).length, 1);
    looking.child.kill('SIGINT');
    assert.equal((await looking.ended).code, 130);
    assert.deepEqual(await listed(server, 'open=true'), []);
  });

  it('says when a rematch is declined, and when there is no such game to find', async () => {
    const [host, guest] = await finished(server);
    const asking = open(server.url, as(host, 'rematch', host.id));
    await asking.hear(/asked for a rematch/);
    await leave(server, { id: (await gameOf(server, host)).rematch }, guest);
    const { code, stderr } = await asking.ended;
    assert.deepEqual([code, stderr], [1, 'tapete-play: Your invitation was declined.\n']);
    assert.equal((await open(server.url, ['find', 'chess']).finish()).code, 2);
  });

  it('says that a challenge is declined, while it waits and afterwards', async () => {
    const guest = await register(server);
    const game = await create(server, { ruleset: 'ludo', seats: [HUMAN, reservedFor(guest)] });
    const args = as(game, 'resume', game.id);
    const waiting = open(server.url, args);
    await waiting.hear(/Waiting for players/);
    const told = await transcript(server.url, as(guest, 'resume'), ['1', 'decline']);
    assert.match(told, /You have declined it/);
    const results = [await waiting.ended, await open(server.url, args).finish()];
    for (const { code, stdout, stderr } of results) {
      assert.deepEqual([code, stderr], [1, 'tapete-play: Your invitation was declined.\n']);
      assert.doesNotMatch(stdout, /To resume/);
    }
  });

  it('does not call a table declined that it has left from elsewhere', async () => {
    const who = stranger();
    const looking = open(server.url, as(who, 'find', 'parchis'));
    looking.type('3');
    await looking.hear(/Ctrl-C gives up/);
    bodyOf(await leave(server, (await listed(server, 'mine=true', who))[0], who), 200);
    assert.match((await looking.ended).stderr, /The table closed before it was full/);
  });

  it('says how to get the name that a rated table needs', async () => {
    const terms = { rated: true, turn_seconds: 60, seats: [HUMAN, { kind: 'open' }] };
    const game = await create(server, { ruleset: 'ludo', ...terms }, await register(server));
    const link = `${server.url}/#/join/${game.id}/${game.invite}`;
    const { code, stderr } = await open(server.url, ['join', link], { LANG: 'es' }).finish();
    assert.equal(code, 1);
    assert.match(stderr, /necesitas un nombre.*`tapete-play name`/);
  });

  it('tells a guest of an arranged game, and lets one at a terminal stay away', async () => {
    const game = await create(server, { ...LAST_TILE, seats: [OPEN, HUMAN] });
    const link = `${server.url}/#/join/${game.id}/${game.invite}`;
    const told = await typedAtTerminal(server.url, ['join', link], 'decline');
    assert.match(unwrapped(told), /host chose this game's seed.*Take the seat even so/);
    assert.equal((await gameOf(server, game)).status, 'waiting');
    const piped = await transcript(server.url, ['join', link], [], { LANG: 'es' });
    assert.match(piped, /^Quien puso la mesa eligió la semilla/);
    assert.equal((await gameOf(server, game)).seats[0].joined, true);
  });

  it('tells of an arranged challenge before it is accepted, and of no other', async () => {
    const player = await register(server);
    for (const seed of ['known', undefined]) {
      const seats = [HUMAN, reservedFor(player)];
      const game = await create(server, { ruleset: 'ludo', seed, seats });
      const told = await transcript(server.url, as(player, 'resume', game.id), ['decline']);
      assert.equal(/host chose[^]*A seat is kept/.test(told), Boolean(seed), told);
    }
  });

  it('lists a challenge and a rematch, to accept or to decline', async () => {
    const player = await register(server);
    const [host] = await finished(server, {}, stranger(), player);
    bodyOf(await rematch(server, host, host), 201);
    const game = await create(server, { ...LAST_TILE, seats: [reservedFor(player), HUMAN] });
    const told = await transcript(server.url, as(player, 'resume'), ['challenge', 'accept', '1']);
    assert.match(told, /1\. .*A challenge for you\n.*A rematch for you\n/);
    assert.deepEqual((await gameOf(server, game)).snapshot.winners, [0]);
    await transcript(server.url, as(player, 'resume'), ['rematch', 'decline']);
    assert.equal((await gameOf(server, host)).rematch, null);
  });
});
