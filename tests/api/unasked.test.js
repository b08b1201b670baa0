// What the server does for a person: forced actions, and resigning for one who has gone.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { unguardedCopy } from '../support/database.js';
import { assertVerified } from '../support/faults.js';
import {
  HUMAN,
  OPEN,
  act,
  cpu,
  create,
  history,
  join,
  latest,
  playOn,
  story,
} from '../support/games.js';
import { run } from '../support/program.js';
import { assertRefused, bodyOf, suiteServer, until, withServer } from '../support/server.js';
import { follow } from '../support/stream.js';
import { table } from '../support/tables.js';

const AUTO = { ...HUMAN, auto: true };

// Each step of seat 0, with the actions that it was chosen from.
const stepsOfFirstSeat = (states) => states.slice(1)
  .map(({ last }, i) => ({ ...last, offered: states[i].actions }))
  .filter(({ seat }) => seat === 0);

async function travelled(server, game) {
  const record = await server.read(`/games/${game.id}/record`);
  const copy = bodyOf(await server.post('/records', record), 201);
  const lasts = async (each) => (await history(server, each)).map(({ last }) => last);
  assert.deepEqual(await lasts(copy), await lasts(game));
  return record;
}

// What `verify` says once this word of the game's set-up is changed.
async function verdictWith({ database }, game, from, to) {
  const copy = unguardedCopy(database);
  copy.query(`UPDATE games SET setup = replace(setup, '${from}', '${to}')`);
  return (await run(['verify', '--db', copy.address, '--game', game.id])).stderr;
}

describe('an auto seat', () => {
  const server = suiteServer();

  after(() => assertVerified(server));

  for (const ruleset of ['parchis', 'dominoes']) {
    it(`in ${ruleset} is asked only when there is a choice, and plays the same game`, async () => {
      const [game, plain] = await Promise.all([AUTO, HUMAN].map(async (seat) => {
        const each = await create(server, { ruleset, seed: 'auto', seats: [seat, cpu()] });
        await playOn(server, each);
        return each;
      }));
      const steps = stepsOfFirstSeat(await history(server, game));
      for (const { by, offered } of steps) assert.equal(by, offered.length > 1 ? 'player' : 'auto');
      assert.equal(new Set(steps.map(({ by }) => by)).size, 2);
      const states = async (each) => (await story(server, each)).map(({ state }) => state);
      assert.deepEqual(await states(game), await states(plain));
      await travelled(server, game);
    });
  }

  it('with hidden hands passes, draws and deals, but never plays a tile', async () => {
    const forced = new Set();
    for (const variant of ['block', 'draw']) {
      const request = { ruleset: 'dominoes', options: { variant }, seed: 'auto' };
      const game = await create(server, { ...request, seats: [AUTO, cpu()] });
      await playOn(server, game);
      for (const { by, offered } of stepsOfFirstSeat(await history(server, game))) {
        if (offered.length === 1) forced.add(`${offered[0].type} ${by}`);
      }
    }
    assert.deepEqual([...forced].sort(), ['deal auto', 'draw auto', 'pass auto', 'play player']);
  });

  it('can be asked for on joining, and has no clock for a forced action', async () => {
    const request = { ruleset: 'parchis', seed: 'auto', turn_seconds: 600 };
    const game = await create(server, { ...request, seats: [AUTO, OPEN] });
    await join(server, game, { auto: true });
    const stream = await follow(server, game, '?after=-1');
    while (!(stream.states.at(-1)?.actions.length > 1)) await stream.next();
    stream.close();
    assert.ok(stream.states.pop().deadline);
    assert.ok(stream.states.length > 2);
    for (const { deadline } of stream.states) assert.equal(deadline, null);
  });

  it('is not believed of a record or a database where it cannot have acted', async () => {
    const game = await create(server, { ruleset: 'parchis', seed: 'auto', seats: [AUTO, cpu()] });
    await playOn(server, game, game.snapshot.seq + 1);
    const record = await travelled(server, game);
    record.steps[game.snapshot.seq].by = 'auto';
    const { pointer } = assertRefused(await server.post('/records', record), 'invalid-request');
    assert.equal(pointer, `/steps/${game.snapshot.seq}/by`);
    assert.match(await verdictWith(server, game, '"auto":true', '"auto":false'), /had not asked/);
  });
});

describe('timeouts', { concurrency: true }, () => {
  const server = suiteServer();
  const timed = (timeouts, ...seats) => ({ ...table(...seats), turn_seconds: 1, timeouts });

  async function ending(on, game) {
    const stream = await follow(on, game, '?after=-1');
    await stream.rest();
    return stream.states;
  }

  after(() => assertVerified(server));

  it('resign a seat whose clock runs out so many times, even across a restart', () =>
    withServer({}, async (own) => {
      const game = await create(own, timed(3, HUMAN, cpu()));
      await own.read(`/games/${game.id}/state?after=0`);
      await own.kill();
      await own.start();
      const states = await ending(own, game);
      const steps = stepsOfFirstSeat(states).map(({ by, action }) => [by, action === 'resign']);
      assert.deepEqual(steps, [['clock', false], ['clock', false], ['clock', true]]);
      assert.deepEqual([states.at(-1).winners, states.at(-1).missed], [[1], [3, 0]]);
      assert.match(
        await own.read(`/games/${game.id}/state?format=text`),
        /Time ran out once too often\. .* resigns/,
      );
      await travelled(own, game);
      assert.match(await verdictWith(own, game, '"timeouts":3', '"timeouts":4'), /"timeouts"/);
    }));

  it('count from the seat\'s last action of its own', async () => {
    const game = await create(server, timed(10, HUMAN, HUMAN));
    await server.read(`/games/${game.id}/state?after=0`);
    const isOwn = ({ last }) => last.seat === 0 && last.by === 'player';
    await until('seat 0 has acted', async () => {
      const { status, body } = await act(server, game, (await latest(server, game)).actions[0]);
      return status === 200 && isOwn(body);
    });
    const states = await history(server, game);
    assert.deepEqual([states[1].missed[0], states.slice(1).find(isOwn).missed[0]], [1, 0]);
  });

  it('are not put off by auto actions', async () => {
    const request = { ruleset: 'parchis', seed: 'auto', turn_seconds: 1, timeouts: 2 };
    const game = await create(server, { ...request, seats: [AUTO, cpu()] });
    const actors = stepsOfFirstSeat(await ending(server, game)).map(({ by }) => by).join(' ');
    assert.match(actors, /^(auto )+clock (auto )+clock$/);
  });

  it('leave a CPU in the seat, where others play on', async () => {
    const game = await create(server, timed(1, HUMAN, HUMAN, HUMAN));
    const states = await ending(server, game);
    assert.deepEqual([states[2].last.by, states[2].resigned], ['cpu', [0]]);
    assert.deepEqual([states.at(-1).resigned, states.at(-1).winners], [[0, 1], [2]]);
  });
});
