// Stored games that today's rules refuse, or that are damaged. Each harms only itself.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { newDatabase, unguardedCopy } from '../support/database.js';
import {
  act,
  cpu,
  create,
  history,
  HUMAN,
  idsOf,
  join,
  manualParchis,
  OPEN,
  player,
  playOn,
  range,
  resign,
} from '../support/games.js';
import { run } from '../support/program.js';
import { assertRefused, bodyOf, until, withServer } from '../support/server.js';

const numberOf = ({ id }) => `(SELECT number FROM games WHERE id = '${id}')`;
const inSetup = ({ id }, from, to) =>
  `UPDATE games SET setup = replace(setup, '${from}', '${to}') WHERE id = '${id}'`;
const inLatest = (game, snapshot) => `UPDATE states SET snapshot = ${snapshot}
  WHERE game = ${numberOf(game)} AND seq = (SELECT seq FROM heads WHERE game = ${numberOf(game)})`;

// Not through `server.get`, which would hold what was stored to today's openapi.yaml.
async function readAsStored(server, path) {
  const reply = await fetch(server.url + path);
  assert.equal(reply.status, 200, path);
  return path.includes('format=text') ? reply.text() : reply.json();
}

describe('a stored game', () => {
  const original = newDatabase();
  let sound, game, states, hidden, waiting, joined;

  before(() => withServer({ database: original }, async (server) => {
    sound = await create(server, manualParchis());
    const seats = [{ ...HUMAN, name: 'North' }, cpu('greedy')];
    game = await create(server, { ruleset: 'parchis', seats, seed: 'a', turn_seconds: 3600 });
    await playOn(server, game, 6);
    states = await history(server, game);
    hidden = await create(server, { ruleset: 'dominoes', options: { variant: 'block' } });
    const start = manualParchis(player('yellow', 'track-10'), player('red'));
    waiting = await create(server, { ...start, seats: [HUMAN, OPEN] });
    const second = await create(server, { ...start, seats: [HUMAN, OPEN] });
    joined = await join(server, second, { name: 'Guest' });
  }));

  function withChanged(sql, use) {
    const database = unguardedCopy(original);
    database.query(sql);
    return withServer({ database }, use);
  }

  const listed = async (server) => idsOf((await readAsStored(server, '/games')).games);

  async function assertFrozen(server) {
    const path = `/games/${game.id}`;
    const frozen = { ...states.at(-1), actions: [], deadline: null };
    assert.deepEqual(await history(server, game), [...states.slice(0, -1), frozen]);
    assert.deepEqual((await server.read(`${path}/actions`)).actions, []);
    assert.doesNotMatch(await server.read(`${path}/state?format=text`), /^ {2}1\. /m);
    assert.equal((await readAsStored(server, `${path}/record`)).steps.length, frozen.seq);
    assert.ok((await listed(server)).includes(game.id));
    assertRefused(await act(server, game, states.at(-1).actions[0]), 'game-over');
    assertRefused(await resign(server, game), 'game-over');
    const { code, stderr } = await run(['verify', '--db', server.database.address]);
    assert.deepEqual([code, stderr.includes(game.id)], [1, true], stderr);
  }

  it('with a level that is gone is read, and forked with another', () =>
    withChanged(inSetup(game, 'greedy', 'canny'), async (server) => {
      await assertFrozen(server);
      assert.equal((await server.read(`/games/${game.id}`)).seats[1].level, 'canny');
      const fork = (more) => server.post(`/games/${game.id}/forks`, { seq: 2, ...more });
      assert.equal(assertRefused(await fork(), 'invalid-request').pointer, '/seats/1/level');
      await playOn(server, bodyOf(await fork({ seats: [HUMAN, cpu()] }), 201), 3);
    }));

  it('with an option that is gone is read, and shows that option', () =>
    withChanged(inSetup(game, '"options":{', '"options":{"jokers":2,'), async (server) => {
      await assertFrozen(server);
      assert.equal((await readAsStored(server, `/games/${game.id}`)).options.jokers, 2);
    }));

  it('whose variant is gone keeps its hands hidden', () =>
    withChanged(inSetup(hidden, 'block', 'blocked'), async (server) => {
      const path = `/games/${hidden.id}`;
      assert.deepEqual((await readAsStored(server, `${path}/state`)).state.hands, [null, null]);
      await readAsStored(server, `${path}/state?format=text`);
      assertRefused(await server.get(`${path}/record`), 'game-in-progress');
    }));

  it('whose start is refused cannot begin, but plays on if it has', () => withChanged(
    [waiting, joined].map((each) => inSetup(each, 'track-10', 'moon')).join(';'),
    async (server) => {
      assert.equal((await server.read(`/games/${waiting.id}`)).status, 'waiting');
      const reply = await server.post(`/games/${waiting.id}/join`, { invite: waiting.invite });
      assertRefused(reply, 'game-over');
      bodyOf(await resign(server, joined), 200);
    },
  ));

  it('with names and a clock that could not be asked for today plays on', () => withChanged([
    'UPDATE namings SET name = \'\u202eNorth\u0007\' WHERE name = \'North\'',
    inSetup(game, '3600', '999999'),
    'UPDATE namings SET name = \' South\u2028\' WHERE name = \'Guest\'',
  ].join(';'), async (server) => {
    assert.equal((await readAsStored(server, `/games/${game.id}`)).seats[0].name, 'North');
    assert.equal((await server.read(`/games/${joined.id}`)).seats[1].name, 'South');
    await playOn(server, game, 20);
  }));

  it('that has lost an early row has no review', () => withChanged(
    `DELETE FROM states WHERE game = ${numberOf(game)} AND seq = 1`,
    async (server) => {
      const reply = await server.get(`/games/${game.id}/review`);
      assert.match(assertRefused(reply, 'unavailable').detail, /State 1 is missing/);
    },
  ));

  for (const [what, damage] of [
    ['setup is not JSON', () => inSetup(game, '{', '(')],
    ['ruleset is unknown', () => inSetup(game, 'parchis', 'chess')],
    ['latest row is not JSON', () => inLatest(game, '\'{"seq":\'')],
    ['latest row is missing', () => `DELETE FROM states WHERE game = ${numberOf(game)}`],
    ['latest row has no turn', () => inLatest(game, 'replace(snapshot, \'"turn"\', \'"x"\')')],
    ['ruleset is another\'s', () => inSetup(game, 'parchis', 'dominoes')],
    ['latest row is not a snapshot', () => inLatest(game, '\'[]\'')],
    ['head is behind its states', () => `UPDATE heads SET seq = 0 WHERE game = ${numberOf(game)}`],
    ['head is ahead of them', () => `UPDATE heads SET seq = 99 WHERE game = ${numberOf(game)}`],
  ]) {
    it(`whose ${what} is refused, and left out of lists`, () =>
      withChanged(damage(), async (server) => {
        const { detail } = assertRefused(await server.get(`/games/${game.id}`), 'unavailable');
        assert.match(detail, /cannot be read/);
        assert.deepEqual(await listed(server), idsOf([joined, waiting, hidden, sound]));
      }));
  }
});

describe('games that are due and cannot be played', () => {
  const dueCount = ({ query }) =>
    query('SELECT count(*) AS n FROM heads WHERE due_at IS NOT NULL')[0].n;
  const flags = { 'create-rate': 0 };

  it('stop no clock, are due no more, and wake if they are mended', async () => {
    const [original, games] = [newDatabase(), []];
    const request = { ruleset: 'parchis', turn_seconds: 3600 };
    await withServer({ database: original, flags }, (server) =>
      Promise.all(range(22).map(async () => {
        for (let i = 0; i < 50; i++) games.push(await create(server, request));
      })));
    const database = unguardedCopy(original);
    database.query(`UPDATE heads SET due_at = 1;
      UPDATE states SET snapshot = replace(snapshot, 'home', 'moon');
      ${inSetup(games[1], '{', '(')}`);

    const { stderr } = await withServer({ database }, async (server) => {
      await until('none is due', () => dueCount(database) === 0);
      const game = await create(server, { ruleset: 'parchis', turn_seconds: 1 });
      assert.equal((await server.read(`/games/${game.id}/state?after=0`)).last.by, 'clock');
      assert.deepEqual((await readAsStored(server, `/games/${games[0].id}/state`)).actions, []);
    });
    assert.match(stderr, new RegExp(`Game ${games[1].id} cannot be played on`));

    const [mended] = games;
    const late = `replace(snapshot, '${mended.snapshot.deadline}', '2020-01-01T00:00:00.000Z')`;
    database.query(inLatest(mended, `replace(${late}, 'moon', 'home')`));
    // If the first server ended before its first pulse, all earlier time counts as an outage.
    database.query('DELETE FROM outages');
    await withServer({ database }, async (server) => {
      assert.equal((await server.read(`/games/${mended.id}/state?after=0`)).last.by, 'clock');
    });
  });
});
