import assert from 'node:assert/strict';
import { constants } from 'node:os';
import { describe, it } from 'node:test';
import { dieOf } from '../support/chance.js';
import { SQLITE_ONLY, countRows } from '../support/database.js';
import {
  assertVerified,
  IS_LONG,
  isHealthy,
  metric,
  refusal,
  stalemate,
  withFaults,
} from '../support/faults.js';
import {
  act,
  cpu,
  create,
  history,
  HUMAN,
  join,
  LAST_TILE,
  latest,
  manualParchis,
  OPEN,
  play,
  playOn,
  range,
  resign,
  seqsOf,
} from '../support/games.js';
import { assertRefused, bodyOf, until } from '../support/server.js';
import { follow } from '../support/stream.js';

const { EIO, ENOSPC } = constants.errno;
const [NOTHING, UNKNOWN] = [/Nothing was stored/, /outcome is unknown.*seq/];
const SOUND = { writeErrno: 0, syncErrno: 0 };

const FAULTS = [
  { name: 'a full disk', fault: { writeErrno: ENOSPC }, cause: /disk is full/, outcome: NOTHING },
  { name: 'a failed write', fault: { writeErrno: EIO }, cause: /Input\/output/, outcome: UNKNOWN },
  { name: 'a failed sync', fault: { syncErrno: EIO }, cause: /Input\/output/, outcome: UNKNOWN },
  { name: 'no room to sync', fault: { syncErrno: ENOSPC }, cause: /No space/, outcome: UNKNOWN },
];

const recovery = (server) => until('it has recovered', () => isHealthy(server));

// Gives a game at state 3, and the action that leads to state 4.
async function underWay(server) {
  const game = await create(server, manualParchis());
  return [game, (await playOn(server, game, 3)).actions[0]];
}

async function assertAppliedOnce(server, game, action) {
  assert.equal(bodyOf(await act(server, game, action), 200).seq, 4);
  assert.equal(bodyOf(await act(server, game, action), 200).seq, 4);
  assert.deepEqual(seqsOf(await history(server, game)), range(5));
  await assertVerified(server);
}

describe('a fault', { ...SQLITE_ONLY, concurrency: 6 }, () => {
  for (const { name, fault, cause, outcome } of FAULTS) {
    it(`such as ${name} is named in each refusal, while reads go on, until it clears`, async () => {
      const { stderr } = await withFaults({}, async (server, machine) => {
        const [game, action] = await underWay(server);
        const open = await create(server, { ruleset: 'parchis', seats: [HUMAN, OPEN] });
        const stream = await follow(server, game, '?after=-1');
        const paths = ['', '/states', '/states/1', '/states/1/analysis', '/record'];
        const readAll = () => Promise.all(
          ['/games', ...paths.map((path) => `/games/${game.id}${path}`)].map((p) => server.read(p)),
        );
        const before = await readAll();

        machine.set(fault);
        const detail = refusal(await act(server, game, action));
        assert.match(detail, cause);
        assert.match(detail, outcome);
        assert.match(refusal(await server.get('/health')), cause);
        assert.equal(await metric(server, 'ready'), 0);
        for (const reply of [
          await act(server, game, action),
          await resign(server, game, { seat: 0 }),
          await server.post('/games', { ruleset: 'dominoes' }),
          await server.post('/records', stalemate(5)),
          await server.post(`/games/${game.id}/forks`, { seq: 1 }),
          await server.post(`/games/${open.id}/join`, { invite: open.invite }),
        ]) assert.match(refusal(reply), NOTHING);
        assert.deepEqual(await readAll(), before);

        machine.set(SOUND);
        await recovery(server);
        assert.deepEqual(await readAll(), before);
        await assertAppliedOnce(server, game, action);
        assert.deepEqual(await stream.reach(4), await history(server, game));
        assert.equal((await join(server, open)).seat, 1);
      });
      assert.match(stderr, cause);
      assert.match(stderr, /takes writes again/);
    });

    for (const end of ['kill', 'stop']) {
      it(`such as ${name}, and then a ${end}, leaves a repeat to be applied once`, () =>
        withFaults({}, async (server, machine) => {
          const [game, action] = await underWay(server);
          machine.set(fault);
          refusal(await act(server, game, action));
          await server[end]();
          machine.set(SOUND);
          await server.start();
          await assertAppliedOnce(server, game, action);
        }));
    }
  }
});

describe('a failing disk', { ...SQLITE_ONLY, concurrency: true }, () => {
  it('that fills at any write of an import keeps none of it', () =>
    withFaults({}, async (server, machine) => {
      for (let spared = 0; ; spared += IS_LONG ? 1 : 5) {
        machine.set({ spared, writeErrno: ENOSPC });
        const reply = await server.post('/records', stalemate(10));
        await server.kill();
        machine.set(SOUND);
        await server.start();
        const stored = countRows(server.database, 'states');
        if (reply.status === 201) return assert.ok(spared > 0 && stored === 11);
        assert.match(refusal(reply), NOTHING);
        assert.equal(stored, 0);
      }
    }));

  it('does not bring back a doubtful move once another has taken its place', () =>
    withFaults({}, async (server, machine) => {
      const game = await create(server, manualParchis());
      machine.set({ syncErrno: EIO });
      assert.match(refusal(await act(server, game, { id: 'roll-1', seq: 0 })), UNKNOWN);
      machine.set(SOUND);
      await play(server, game, 'roll-2');
      await server.kill();
      await server.start();
      assert.equal((await latest(server, game)).last.action, 'roll-2');
      assertRefused(await act(server, game, { id: 'roll-1', seq: 0 }), 'stale-state');
    }));

  for (const { name, fault } of FAULTS) {
    it(`recovers from ${name} beside a long read, and buries the doubtful move`, () =>
      withFaults({}, async (server, machine) => {
        const [game, action] = await underWay(server);
        const backup = await server.database.hold('SELECT count(*) FROM states');
        await play(server, await create(server, manualParchis()), 'roll-1');
        machine.set(fault);
        refusal(await act(server, game, action));
        machine.set(SOUND);
        await recovery(server);
        await server.kill();
        await backup.release();
        await server.start();
        assert.equal((await latest(server, game)).seq, 3);
        await assertAppliedOnce(server, game, action);
      }));
  }

  it('that is still full after a crash does not keep games from being read', () =>
    withFaults({}, async (server, machine) => {
      const [game, action] = await underWay(server);
      await server.kill();
      machine.set({ writeErrno: ENOSPC, spared: 8 }); // the log's index reuses its own room
      await server.start();
      assert.equal((await latest(server, game)).seq, 3);
      assert.match(refusal(await act(server, game, action)), NOTHING);
      machine.set(SOUND);
      await assertAppliedOnce(server, game, action);
    }));

  it('only delays a clock', () => withFaults({}, async (server, machine) => {
    const game = await create(server, { ruleset: 'parchis', turn_seconds: 1 });
    machine.set({ writeErrno: ENOSPC });
    await until('the clock has failed to act', () => machine.get('failed'));
    const { seq } = await latest(server, game);
    machine.set(SOUND);
    assert.equal((await server.read(`/games/${game.id}/state?after=${seq}`)).last.by, 'clock');
  }));

  it('keeps a move waiting for CPUs for 10 seconds, and they play on', { skip: !IS_LONG }, () =>
    withFaults({}, async (server, machine) => {
      // The CPU must have a choice to think about, or its turn is stored with the move.
      const position = { hands: [[[6, 5], [1, 1]], [[6, 3], [5, 4]]], snake: [[6, 6]], turn: 0 };
      const game = await create(server, { ...LAST_TILE, position, seats: [HUMAN, cpu('expert')] });
      machine.set({ spared: 1, syncErrno: EIO });
      const began = performance.now();
      const { seq, turn } = await play(server, game, '6-5-head');
      assert.deepEqual([seq, turn, Math.round((performance.now() - began) / 5000)], [1, 1, 2]);
      machine.set(SOUND);
      assert.equal((await server.read(`/games/${game.id}/state?after=1`)).last.by, 'cpu');
    }));

  const spells = IS_LONG ? 300 : 12;
  it(`loses nothing in ${spells} spells under load`, (test) =>
    withFaults({}, async (server, machine) => {
      const counts = { acknowledged: 0, refused: 0 };
      const told = new Map();
      let isOver = false;

      // Repeats a request until the disk lets it through.
      async function insist(status, send) {
        for (; ; counts.refused++) {
          const reply = await send();
          if (reply.status === 503) continue;
          counts.acknowledged++;
          return bodyOf(reply, status);
        }
      }

      async function playGame(ruleset) {
        const game = await insist(201, () => server.post('/games', { ruleset }));
        const states = [game.snapshot];
        told.set(game, states);
        while (!isOver && states.at(-1).status === 'playing') {
          states.push(await insist(200, () => act(server, game, states.at(-1).actions[0])));
          delete states.at(-1).steps;
        }
      }

      const playing = Promise.all(range(6).map(async (i) => {
        while (!isOver) await playGame(i % 2 ? 'parchis' : 'dominoes');
      }));
      const more = (name, least = counts[name] + 6) =>
        Promise.race([playing, until(`more are ${name}`, () => counts[name] >= least)]);
      for (const spell of range(spells)) {
        const { fault } = FAULTS[spell % FAULTS.length];
        machine.set({ spared: dieOf('spared', spell) ** 2 - 1, ...fault });
        await more('refused');
        machine.set(SOUND);
        await more('acknowledged');
      }
      isOver = true;
      await playing;
      await server.kill();
      await server.start();
      for (const [game, states] of told) assert.deepEqual(await history(server, game), states);
      assert.equal(countRows(server.database, 'states'), counts.acknowledged);
      await assertVerified(server);
      test.diagnostic(JSON.stringify(counts));
    }));
});
