import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LAST_TILE, act, create, play } from '../support/games.js';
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

  it('stay out of the database, when they are tokens', () => withServer({}, async (server) => {
    const { id, token } = await create(server, LAST_TILE);
    const rows = JSON.stringify(['games', 'states'].map((table) =>
      server.database.query(`SELECT * FROM ${table}`)));
    assert.deepEqual([rows.includes(id), rows.includes(token)], [true, false]);
  }));
});
