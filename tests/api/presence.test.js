// Who is online, on a machine whose steady clock can skip.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { newDatabase } from '../support/database.js';
import { newMachine } from '../support/faults.js';
import { HUMAN, OPEN, cpu, create, join } from '../support/games.js';
import { bodyOf, suiteServer, until, withServer } from '../support/server.js';
import { follow, listen } from '../support/stream.js';
import { gameOf, pair, stranger, table } from '../support/tables.js';

const onlineIn = (seats) => seats.map(({ online }) => online);

// On PostgreSQL, the host and the guest have a node each.
describe('presence', () => {
  const [database, { machine, env }] = [newDatabase(), newMachine({})];
  const nodes = (database.schema ? [0, 1] : [0]).map(() => suiteServer({ database, env }));
  const [near, far] = [nodes[0], nodes.at(-1)];
  const skip = (seconds) =>
    machine.set({ skippedSeconds: machine.get('skippedSeconds') + seconds });

  // A connection that was idle through a skip is closed, so each request has its own.
  const fresh = (who) => ({ ...who, headers: { connection: 'close' } });

  async function nextSeats(stream, online) {
    for (;;) {
      const { event, data } = await stream.next();
      if (event === 'seats' && data[1].online === online) return;
    }
  }

  it('shows those at a table who is there, and tells each change', async () => {
    const game = await create(near, table(HUMAN, OPEN, cpu()), fresh(stranger()));
    const guest = fresh(await join(far, game, {}, fresh(stranger())));
    const stream = await follow(near, game);
    const shown = async (who) => onlineIn((await gameOf(near, game, fresh(who))).seats);
    await nextSeats(stream, true);
    assert.deepEqual(await shown(game), [true, true, undefined]);
    assert.deepEqual(await shown(stranger()), [undefined, undefined, undefined]);
    skip(31);
    await nextSeats(stream, false);
    await gameOf(far, game, guest);
    await nextSeats(stream, true);
    skip(31);
    await nextSeats(stream, false);
    for (const open of [() => listen(far, guest), () => follow(far, guest)]) {
      const following = await open();
      await nextSeats(stream, true);
      skip(14);
      assert.deepEqual(await shown(game), [true, true, undefined]);
      following.close();
      await until('the guest is gone', async () => {
        skip(2);
        return !(await shown(game))[1];
      });
      await nextSeats(stream, false);
    }
    stream.close();
  });

  it('frees the seat at a pairing of somebody who has gone, and of nobody else', async () => {
    const request = { ruleset: 'ludo', seats: 4 };
    const ask = async (node, body = request) => (await pair(node, body, fresh(stranger()))).body;
    const [follower, leaver, listener] = [await ask(near), await ask(far), await ask(far)];
    const lone = await ask(far, { ruleset: 'dominoes' });
    const streams = [await follow(near, follower), await listen(far, listener)];
    const joined = async () =>
      (await gameOf(near, follower, fresh())).seats.map((seat) => seat.joined);
    let skipped = 0;
    await until('the seat is freed', async () => {
      if (skipped++ < 31) skip(1);
      return !(await joined())[leaver.you[0]];
    });
    assert.deepEqual(await joined(), [true, false, true, false]);
    await until('the empty table is gone', async () =>
      (await near.get(`/games/${lone.id}`, fresh())).status === 404);
    assert.deepEqual(bodyOf(await pair(near, request, fresh()), 200).you, leaver.you);
    for (const stream of streams) stream.close();
  });
});

it('after a restart, a newcomer is not paired with somebody who has not come back', () => {
  const { machine, env } = newMachine({});
  return withServer({ env }, async (server) => {
    const request = { ruleset: 'dominoes' };
    const gone = bodyOf(await pair(server, request), 201);
    await server.stop();
    server.database.query('UPDATE heads SET updated_at = updated_at - 5000');
    await server.start();
    machine.set({ skippedSeconds: 4 });
    const { id, status, you } = bodyOf(await pair(server, request), 200);
    assert.deepEqual([id, status, you], [gone.id, 'waiting', [0]]);
  });
});
