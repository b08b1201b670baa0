import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { act, cpu, create, history, latest, range } from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';

describe('history', () => {
  const server = suiteServer();
  const finishedGame = () =>
    create(server, { ruleset: 'parchis', seats: [cpu(), cpu()], seed: 'history' });
  const seqsOf = ({ states }) => states.map(({ seq }) => seq);

  it('holds each state, and its actions, just as it was shown in play', async () => {
    const game = await create(server, { ruleset: 'dominoes', options: { rounds: 2 } });
    const shown = [game.snapshot];
    while (shown.at(-1).status === 'playing') {
      bodyOf(await act(server, game, shown.at(-1).actions.at(-1)), 200);
      shown.push(await latest(server, game));
    }
    assert.deepEqual(await history(server, game), shown);
    for (const [seq, snapshot] of shown.entries()) {
      const path = `/games/${game.id}/states/${seq}`;
      const { turn, actions } = snapshot;
      assert.deepEqual(await server.read(path), snapshot);
      assert.deepEqual(await server.read(`${path}/actions`), { seq, turn, actions });
    }
  });

  it('is a chain in which each action was on offer to the seat that took it', async () => {
    const states = await history(server, await finishedGame());
    assert.deepEqual(seqsOf({ states }), range(states.length));
    for (const { seq, last, at } of states.slice(1)) {
      const before = states[seq - 1];
      assert.equal(last.seat, before.turn);
      assert.ok(before.actions.some(({ id }) => id === last.action));
      assert.ok(before.at <= at);
    }
  });

  it('comes 100 states at a time, or by the limit', async () => {
    const { id, snapshot: { seq: end } } = await finishedGame();
    for (const [query, seqs, next] of [
      ['', range(100), 99],
      ['?after=99&limit=3', [100, 101, 102], 102],
      [`?after=${end - 3}&limit=2`, [end - 2, end - 1], end - 1],
      [`?after=${end - 2}&limit=2`, [end - 1, end], null],
      [`?after=${end}`, [], null],
      [`?after=${end + 1}`, [], null],
    ]) {
      const page = await server.read(`/games/${id}/states${query}`);
      assert.deepEqual([seqsOf(page), page.next], [seqs, next], query);
    }
  });

  it('refuses a bad parameter by name', async () => {
    const { id } = await create(server, { ruleset: 'parchis' });
    for (const query of ['limit=0', 'limit=1001', 'after=-2', 'after=first', 'cursor=1']) {
      const reply = await server.get(`/games/${id}/states?${query}`);
      assert.ok(assertRefused(reply, 'invalid-request').detail.includes(query.split('=')[0]));
    }
  });

  it('has no state beyond the latest, and none of an unknown game', async () => {
    const { id } = await create(server, { ruleset: 'parchis' });
    for (const seq of ['1', '1/actions', '-1', 'first', '0x', '4294967296']) {
      assertRefused(await server.get(`/games/${id}/states/${seq}`), 'not-found');
    }
    for (const rest of ['', '/state', '/actions', '/states', '/states/0', '/states/0/actions']) {
      assertRefused(await server.get(`/games/${'A'.repeat(22)}${rest}`), 'not-found');
    }
  });
});
