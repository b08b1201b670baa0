// What a creator keeps with a game, and who is shown it.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { OPERATOR, WITH_OPERATOR, addToken, erase } from '../support/accounts.js';
import { keptBy } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import { HUMAN, OPEN, create, range } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';
import { follow, listen } from '../support/stream.js';
import { cancel, finished, gameOf, listed, rematch, stranger, table } from '../support/tables.js';

const GAME = table(HUMAN, HUMAN);

describe('metadata', () => {
  const server = suiteServer({ flags: WITH_OPERATOR });
  after(() => assertVerified(server));

  it('comes back as it was sent, after a restart too', async () => {
    const sent = '{"z":"Ñ 🁫 \\"\\n","id":9007199254740993,"a":[0.1,null,{"b":true}]}';
    const exact = { sum: 0.1 + 0.2, deep: JSON.parse('['.repeat(200) + ']'.repeat(200)) };
    const reply = await server.post('/games', `{"ruleset":"ludo","metadata":${sent}}`);
    const other = await create(server, { ...GAME, metadata: exact });
    await server.stop();
    await server.start();
    for (const { text } of [reply, await server.get(`/games/${reply.body.id}`, reply.body)]) {
      assert.ok(text.includes(`"metadata":${sent}`), text);
    }
    assert.deepEqual((await gameOf(server, other, other)).metadata, exact);
  });

  it('is an object of up to 1 KiB', async () => {
    const ofSize = (bytes) => ({ k: 'ñ'.repeat(500).padEnd(bytes - 508, 'x') });
    const roomy = JSON.stringify({ ...GAME, metadata: ofSize(1024) }, null, 8);
    assert.deepEqual((await create(server, roomy)).metadata, ofSize(1024));
    for (const metadata of [ofSize(1025), [], 'text', 7]) {
      const reply = await server.post('/games', { ...GAME, metadata });
      assert.equal(assertRefused(reply, 'invalid-request').pointer, '/metadata');
    }
    assert.deepEqual((await create(server, { ...GAME, metadata: {} })).metadata, {});
    assert.ok(!('metadata' in await create(server, { ...GAME, metadata: null })));
  });

  it('is shown to its creator and the operator, wherever the game is', async () => {
    const [metadata, host] = [{ order: 41 }, stranger()];
    const [game] = await finished(server, { metadata }, host);
    for (const who of [host, await addToken(server, host), OPERATOR]) {
      const { games } = await server.read('/me/results', who);
      const [newest] = await listed(server, '', who);
      const shown = [await gameOf(server, game, who), newest, games.at(-1)];
      assert.deepEqual(shown.map((one) => one.metadata), [metadata, metadata, metadata]);
    }
    const reply = await server.get(`/games/${game.id}`, host);
    assert.equal(reply.headers['cache-control'], 'private, no-store');
    await create(server, { ...table(HUMAN, OPEN), metadata }, host);
    const feed = await listen(server, host);
    assert.deepEqual((await feed.next()).data.metadata, metadata);
    feed.close();
  });

  it('is shown to nobody else, and is in no record, fork or rematch', async () => {
    const [host, guest] = [stranger(), stranger()];
    const feed = await listen(server, guest);
    const [game, joined] = await finished(server, { metadata: { note: 'Hush' } }, host, guest);
    const path = `/games/${game.id}`;
    const seen = [await feed.next(), await (await follow(server, joined, '?after=-1')).rest()];
    feed.close();
    for (const read of [path, '/games', '/me/results']) seen.push(await server.read(read, guest));
    seen.push(await server.read(path));
    for (const who of [host, guest, OPERATOR]) {
      for (const read of [`${path}/record`, `${path}/states`, '/records']) {
        seen.push(await server.read(read, who));
      }
      seen.push(bodyOf(await server.post(`${path}/forks`, { seq: 0 }, who), 201));
    }
    seen.push(bodyOf(await rematch(server, game, host), 201));
    assert.doesNotMatch(JSON.stringify(seen), /Hush|metadata/);
  });

  it('may be given to a fork', async () => {
    const game = await create(server, { ...GAME, metadata: { of: 'parent' } });
    const request = { seq: 0, metadata: { of: 'fork' } };
    const fork = bodyOf(await server.post(`/games/${game.id}/forks`, request), 201);
    assert.deepEqual((await gameOf(server, fork, fork)).metadata, { of: 'fork' });
    assert.equal((await gameOf(server, fork, game)).metadata, undefined);
  });

  it('leaves the database with its game or its creator', async () => {
    const [leaver, stayer] = [stranger(), stranger()];
    const note = (who, word, size) =>
      create(server, { ...GAME, metadata: { note: word.padEnd(size, '.') } }, who);
    const games = await Promise.all(range(140).map((i) =>
      (i % 2 ? note(stayer, 'Staying', i * 7) : note(leaver, 'Leaving', i * 7))));
    bodyOf(await cancel(server, await note(stayer, 'Deleted', 9), OPERATOR), 204);
    bodyOf(await erase(server, leaver), 204);
    const kept = keptBy(server);
    const words = ['Leaving', 'Deleted', 'Staying'];
    assert.deepEqual(words.filter((word) => kept.includes(word)), ['Staying']);
    assert.equal((await gameOf(server, games[0], OPERATOR)).metadata, undefined);
    assert.deepEqual((await gameOf(server, games[1], stayer)).metadata, { note: 'Staying' });
  });
});
