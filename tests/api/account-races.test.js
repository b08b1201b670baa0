// Requests that collide on an account. On PostgreSQL they come to different nodes.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import {
  OPERATOR,
  WITH_OPERATOR,
  addCode,
  addToken,
  erase,
  moderate,
  namesOf,
  rename,
  revoke,
  signIn,
  tokensOf,
} from '../support/accounts.js';
import { registerMany } from '../support/contests.js';
import { newDatabase } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { HUMAN, OPEN, act, create, join, range } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until } from '../support/server.js';
import { follow } from '../support/stream.js';
import {
  cancel,
  gameOf,
  listed,
  register,
  reservedFor,
  stranger,
  table,
  tryJoin,
} from '../support/tables.js';

const times = (count, race) => Promise.all(range(count).map(race));
const outcomes = (replies) => replies.map(({ status, body }) => body.code ?? status).sort();
const ROLL = { id: 'roll-1' };

describe('races on an account', () => {
  const database = newDatabase();
  const nodes = range(database.schema ? 2 : 1)
    .map(() => suiteServer({ database, flags: WITH_OPERATOR }));
  const node = (i) => nodes[i % nodes.length];
  after(() => assertVerified({ database }));

  it('use a code once', () => times(10, async (i) => {
    const who = stranger();
    const { code } = bodyOf(await node(i).post('/me/codes', {}, who), 201);
    const replies = await times(4, (k) => signIn(node(k), { code }));
    assert.deepEqual(outcomes(replies), [201, 'wrong-key', 'wrong-key', 'wrong-key']);
    assert.equal((await tokensOf(node(i), who)).length, 2);
  }));

  it('give one name, or two that look alike, to one player', () => times(10, async (i) => {
    const names = [`Olivo ${i}`, `Olivo ${i}`, `OIivo ${i}`];
    const players = await registerMany(node(i), 3);
    const replies = await times(3, (k) => rename(node(k), names[k], players[k]));
    assert.deepEqual(outcomes(replies), [200, 'name-taken', 'name-taken']);
  }));

  it('keep to three changes of name, 20 tokens and five challenges', async () => {
    const player = await register(node(0));
    const made = async (count, ask) =>
      (await times(count, ask)).filter(({ status }) => status < 300).length;
    assert.equal(await made(8, (i) => rename(node(i), `Restless ${i}`, player)), 3);
    assert.equal(await made(30, (i) => node(i).post('/me/tokens', {}, player)), 19);
    const challenge = table(HUMAN, reservedFor(player));
    assert.equal(await made(20, (i) => node(i).post('/games', challenge)), 5);
  });

  it('leave an account a token', () => times(10, async (i) => {
    const who = stranger();
    const phone = await addToken(node(i), who);
    const both = [{ ...(await tokensOf(node(i), who))[0], ...who }, phone];
    const replies = await times(2, (k) => revoke(node(k), both[k], both[k]));
    assert.deepEqual(outcomes(replies), [204, 'last-token']);
  }));

  it('let no code of a thief outlive the owner\'s return', () => times(10, async (i) => {
    const thief = await register(node(i));
    const code = await addCode(node(i), thief);
    const [owner] = await Promise.all([
      signIn(node(i), { recovery: thief.recovery, revoke_others: true }),
      signIn(node(i + 1), { code }),
      node(i + 1).post('/me/tokens', {}, thief),
    ]);
    assert.equal((await tokensOf(node(i), bodyOf(owner, 201))).length, 1);
  }));

  it('stop a revoked or banned token on every node, streams and all', () => times(4, async (i) => {
    const player = await register(node(i));
    const game = await create(node(i), table(HUMAN, HUMAN), player);
    const streams = await Promise.all(nodes.map((each) => follow(each, game)));
    const { recovery } = player;
    await (i < 2
      ? moderate(node(i), player, { banned: true })
      : signIn(node(i), { recovery, revoke_others: true }));
    for (const stream of streams) await stream.rest();
    for (const each of nodes) {
      assertRefused(await act(each, game, ROLL), i < 2 ? 'banned' : 'token-revoked');
    }
  }));

  it('end a game whose player is erased as they move', () => times(8, async (i) => {
    const player = await register(node(i));
    const game = await create(node(i), table({ ...HUMAN, name: 'Secret' }, OPEN), player);
    const guest = await join(node(i), game);
    let moves = 0;
    const moving = [game, guest].map(async (who) => {
      for (;;) {
        const { status, body } = await act(node(i + 1), who, ROLL);
        if (status === 200) moves++;
        else if (body.code !== 'not-your-turn') return body.code;
      }
    });
    await until('they are moving', () => moves > i);
    bodyOf(await erase(node(i), player), 204);
    assert.match(String(await Promise.all(moving)), /^(token-revoked|game-over),game-over$/);
    const shown = await gameOf(node(i + 1), game);
    assert.deepEqual([shown.snapshot.winners, shown.snapshot.seq], [[1], moves + 1]);
    assert.deepEqual(namesOf(shown), [null, null]);
  }));

  it('let no seat slip in behind an erasure', () => times(10, async (i) => {
    const player = await register(node(i));
    const tables = await times(6, () => create(node(i), table(HUMAN, OPEN)));
    const take = (game, k) => tryJoin(node(k), game, { invite: game.invite, name: 'Slip' }, player);
    const [erased] = await Promise.all([erase(node(i), player), ...tables.map(take)]);
    bodyOf(erased, 204);
    for (const game of tables) {
      assert.deepEqual(await listed(node(i), 'mine=true&status=playing', game), []);
    }
  }).then(() => assert.deepEqual(database.query("SELECT 1 FROM namings WHERE name = 'Slip'"), [])));

  it('leave nothing of a game that is deleted as it moves', async () => {
    await times(10, async (i) => {
      const game = await create(node(i), table(HUMAN, HUMAN));
      const [deleted] = await Promise.all([
        cancel(node(i), game, OPERATOR),
        ...range(4).map((k) => act(node(k), game, ROLL)),
      ]);
      bodyOf(deleted, 204);
    });
    const orphans = 'SELECT seq FROM states WHERE game NOT IN (SELECT number FROM games)';
    assert.deepEqual(database.query(orphans), []);
  });
});
