import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { LAST_TILE, create, idsOf, play, range } from '../support/games.js';
import { assertRefused, suiteServer, withServer } from '../support/server.js';

describe('listing games', () => {
  const server = suiteServer();
  const games = []; // newest first

  before(async () => {
    for (const i of range(24)) {
      const game = await create(server, i % 2 ? LAST_TILE : { ruleset: 'parchis' });
      const { status } = i % 4 === 1 ? await play(server, game, '6-5-head') : game;
      games.unshift({ ...game, status });
    }
  });

  async function pages(query) {
    const found = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await server.read(`/games?${query}${cursor}`);
      found.push(idsOf(page.games));
      cursor = page.next && `&cursor=${encodeURIComponent(page.next)}`;
    }
    return found;
  }

  it('gives the newest 20', async () => {
    const page = await server.read('/games');
    assert.deepEqual(idsOf(page.games), idsOf(games.slice(0, 20)));
    assert.notEqual(page.next, null);
  });

  it('gives whole games, as the token sees them', async () => {
    const { token } = games[2];
    const page = await server.read('/games?limit=4', { token });
    assert.deepEqual(page.games.map(({ you }) => you), [[], [], [0, 1], []]);
    for (const game of page.games) {
      assert.deepEqual(game, await server.read(`/games/${game.id}`, { token }));
    }
  });

  it('pages through every game once, with no empty page', async () => {
    for (const limit of [1, 7, 12, 24, 100]) {
      const found = await pages(`limit=${limit}`);
      assert.deepEqual(found.flat(), idsOf(games));
      assert.equal(found.length, Math.ceil(games.length / limit));
    }
  });

  for (const filter of [
    { ruleset: 'parchis' },
    { status: 'finished' },
    { status: 'playing' },
    { ruleset: 'dominoes', status: 'playing' },
    { ruleset: 'parchis', status: 'finished' },
  ]) {
    const query = new URLSearchParams(filter);
    it(`filters by ${query}`, async () => {
      const wanted = games.filter((game) => [...query].every(([key, is]) => game[key] === is));
      assert.deepEqual((await pages(`${query}&limit=5`)).flat(), idsOf(wanted));
    });
  }

  it('keeps its place while games are added', () => withServer({}, async (own) => {
    const oldest = await create(own, { ruleset: 'parchis' });
    await create(own, { ruleset: 'parchis' });
    const { next } = await own.read('/games?limit=1');
    await create(own, { ruleset: 'parchis' });
    const page = await own.read(`/games?cursor=${encodeURIComponent(next)}`);
    assert.deepEqual([idsOf(page.games), page.next], [[oldest.id], null]);
  }));

  for (const query of [
    'limit=0',
    'limit=101',
    'limit=ten',
    'limit=5x',
    'limit=',
    'limit=1&limit=2',
    'limit=4294967297',
    'ruleset=chess',
    'status=over',
    'cursor=%21',
    'rulset=parchis',
  ]) {
    it(`refuses ${query} by name`, async () => {
      const { detail } = assertRefused(await server.get(`/games?${query}`), 'invalid-request');
      assert.ok(detail.includes(query.split('=')[0]), detail);
    });
  }
});
