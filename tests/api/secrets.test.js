import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, it } from 'node:test';
import { tablesOf } from '../support/database.js';
import { HUMAN, LAST_TILE, OPEN, act, create, join, play } from '../support/games.js';
import { withServer } from '../support/server.js';

describe('secrets', () => {
  it('stay out of the logs', async () => {
    const secrets = ['another-token-'.repeat(3)];
    const { stdout, stderr } = await withServer({}, async (server) => {
      const game = await create(server, LAST_TILE);
      await act(server, { ...game, token: secrets[0] }, { id: 'pass' });
      await act(server, game, { id: 'pass' });
      await act(server, game, `{"token": ${game.token}}`);
      await server.get(`/games/${game.id}?access_token=${game.token}`);
      await server.exchange(`POST /games?access_token=${game.token} HTTP/1.1\r\nHost: x\r\n`
        + `Authorization: Bearer ${game.token}\r\nContent-Length: many\r\n\r\n`);
      await play(server, game, '6-5-head');
      secrets.push(game.token, (await server.read(`/games/${game.id}`)).seed);
    });
    for (const secret of secrets) assert.ok(!(stdout + stderr).includes(secret), stderr);
  });

  it('stay out of every table, when they are tokens', () => withServer({}, async (server) => {
    const host = await create(server, { ...LAST_TILE, seats: [HUMAN, OPEN] });
    const guest = await join(server, host);
    await play(server, host, '6-5-head');
    const { database } = server;
    const rows = JSON.stringify(tablesOf(database).map((table) =>
      database.query(`SELECT * FROM ${table}`)));
    for (const { token } of [host, guest]) {
      const hash = createHash('sha256').update(token).digest('hex');
      assert.deepEqual([rows.includes(hash), rows.includes(token)], [true, false]);
    }
  }));
});
