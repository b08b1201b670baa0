// Several nodes on one PostgreSQL, and what they do when a node or the database fails.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { assertWhole, keepConceding, setUpLongContest } from '../support/contest-races.js';
import {
  contestWhen,
  enter,
  finalOf,
  organise,
  registerMany,
  startRound,
} from '../support/contests.js';
import { countRows, storedStates } from '../support/database.js';
import { assertVerified, isHealthy } from '../support/faults.js';
import {
  HUMAN,
  LAST_TILE,
  OPEN,
  act,
  cpu,
  create,
  history,
  join,
  latest,
  manualParchis,
  play,
  playedOut,
  range,
  resign,
  seqsOf,
  story,
} from '../support/games.js';
import { startCluster } from '../support/postgres.js';
import { run } from '../support/program.js';
import { startRelay } from '../support/relay.js';
import {
  assertRefused,
  bodyOf,
  suiteServer,
  unlessCut,
  until,
  withServer,
} from '../support/server.js';
import { follow, listen } from '../support/stream.js';
import { testTableRaces } from '../support/table-races.js';
import { stranger, table } from '../support/tables.js';

const cluster = await startCluster();

const flags = { 'create-rate': 0 };
const times = (count, race) => Promise.all(range(count).map(race));
const stateAfter = (node, game, seq) => node.read(`/games/${game.id}/state?after=${seq}`);

// Gives `use` a node on each of these.
function withNodes([database, ...others], use, nodes = []) {
  if (!database) return use(nodes);
  return withServer({ database, flags }, (node) => withNodes(others, use, [...nodes, node]));
}

describe('three nodes', () => {
  const database = cluster.newDatabase();
  const nodes = range(3).map(() => suiteServer({ database, flags }));
  const [a, b, c] = nodes;
  const node = (i) => nodes[i % nodes.length];
  const onEach = (ask) => Promise.all(nodes.map(ask));

  after(() => assertVerified({ database }));

  it('each show a move as soon as one has acknowledged it', () => times(8, async () => {
    const game = await create(a, manualParchis());
    for (const seq of range(30, 1)) {
      const { steps, ...snapshot } = await play(node(seq), game, 'roll-1');
      assert.equal(snapshot.seq, seq);
      assert.deepEqual(await onEach((each) => latest(each, game)), Array(3).fill(snapshot));
    }
  }));

  testTableRaces(nodes);

  it('take entries at once, and start a round once', async () => {
    const [contest, players] = [await organise(a), await registerMany(b, 12)];
    await times(24, (i) => enter(node(i), contest, players[i >> 1]));
    const replies = await onEach((each) => startRound(each, contest, 1));
    assert.deepEqual(replies[0].standings.map(({ entry }) => entry), range(12, 1));
    assert.deepEqual(replies, Array(3).fill(replies[0]));
  });

  it('tell a feed of each turn that another gives it', async () => {
    const who = stranger();
    const feed = await listen(a, who);
    const game = await create(b, table(HUMAN, HUMAN), who);
    for (const seq of range(30)) {
      assert.equal((await feed.next()).data.snapshot.seq, seq);
      await play(node(seq), game, 'roll-1');
    }
    feed.close();
  });

  it('each take a move at once after another\'s', () => times(8, async () => {
    const game = await create(a, manualParchis());
    for (const seq of range(30)) {
      assert.equal((await play(node(seq), game, 'roll-1')).seq, seq + 1);
      assertRefused(await act(node(seq + 2), game, { id: 'roll-2', seq }), 'stale-state');
    }
  }));

  it('stream each other\'s moves, and wake those who wait for them', async () => {
    const game = await create(a, manualParchis());
    const streams = await onEach((each) => follow(each, game, '?after=-1'));
    for (const seq of range(12)) {
      const waits = onEach((each) => stateAfter(each, game, seq));
      await play(node(seq), game, 'roll-1');
      assert.deepEqual(seqsOf(await waits), Array(3).fill(seq + 1));
      for (const stream of streams) await stream.reach(seq + 1);
    }
    bodyOf(await resign(b, game, { seat: 0 }), 200);
    for (const stream of streams) {
      assert.deepEqual(await stream.rest(), ['state', 'end']);
      assert.deepEqual(stream.states, await history(c, game));
    }
  });

  it('each know of a join on another', async () => {
    const game = await create(a, { ...table(HUMAN, OPEN, OPEN), private: true });
    const stream = await follow(a, game);
    await stream.next();
    const guest = await join(b, game, { name: 'Guest' });
    const seen = await onEach((each) => each.read(`/games/${game.id}`, guest));
    assert.deepEqual(seen.map(({ you }) => you), [[1], [1], [1]]);
    assert.match(JSON.stringify(await stream.next()), /"event":"seats".*"Guest"/);
    const waiting = b.read(`/games/${game.id}/state?after=-1`, guest);
    await join(c, game);
    assert.deepEqual(await stream.reach(0), [await waiting]);
    stream.close();
  });

  it('give no seat twice when joins race', () => times(10, async () => {
    const { id, invite } = await create(a, table(HUMAN, OPEN, OPEN, OPEN));
    const replies = await times(9, (i) => node(i).post(`/games/${id}/join`, { invite }));
    const answers = replies.map(({ body }) => body.code ?? body.seat);
    assert.deepEqual(answers.sort(), [1, 2, 3, ...Array(6).fill('no-open-seat')]);
  }));

  // A batch then holds stale moves beside fresh ones, which must not deadlock with another node's.
  it('take every move of a crowd that names no seq, each once', async () => {
    const game = await create(a, manualParchis());
    const seqs = [];
    await times(18, async (i) => {
      for (let n = 0; n < 10; n++) seqs.push((await play(node(i), game, 'roll-1')).seq);
    });
    assert.deepEqual(seqs.sort((x, y) => x - y), range(180, 1));
  });

  it('play CPUs\' games just as a lone server does', async () => {
    const request = (i) => ({ ruleset: 'parchis', seed: `cpus-${i}`, seats: [cpu(), cpu()] });
    const storyOn = async (server, i) => story(server, await playedOut(server, request(i)));
    const stories = await times(3, (i) => storyOn(node(i), i));
    await withServer({}, async (lone) => {
      assert.deepEqual(stories, await times(3, (i) => storyOn(lone, i)));
    });
  });

  it('act once at each deadline, though all of them see it', () => times(6, async (i) => {
    const game = await create(node(i), { ...manualParchis(), turn_seconds: 1 });
    await stateAfter(node(i + 1), game, 1);
    bodyOf(await resign(node(i + 2), game, { seat: 0 }), 200);
    const states = (await history(a, game)).slice(0, -1);
    assert.ok(states.length > 2);
    for (const { seq, at, last } of states.slice(1)) {
      assert.deepEqual([last.by, at >= states[seq - 1].deadline], ['clock', true]);
    }
  }));
});

describe('a node that has yet to hear the news', () => {
  it('still reads and acts on all that another has acknowledged', async () => {
    const database = cluster.newDatabase();
    const deaf = await startRelay(database, { isDeaf: true });
    await withNodes([database, deaf], async ([other, node]) => {
      const game = await create(node, table(HUMAN, OPEN, OPEN));
      const north = await join(other, game);
      assert.deepEqual((await node.read(`/games/${game.id}`, north)).you, [1]);
      const south = await join(other, game);
      const holders = [game, north, south];
      let snapshot = await latest(node, game);
      const roll = async (on) => (snapshot = await play(on, holders[snapshot.turn], 'roll-1'));
      await roll(other);
      assert.equal((await latest(node, game)).seq, 1);
      await roll(other);
      assert.equal((await roll(node)).seq, 3);
      await roll(other);
      assert.equal((await node.read('/games?mine=true', game)).games[0].snapshot.seq, 4);
    });
  });
});

describe('a killed node', () => {
  it('leaves its clocks to another', () => {
    const database = cluster.newDatabase();
    return withServer({ database }, (heir) => withServer({ database }, async (node) => {
      const game = await create(node, { ...LAST_TILE, turn_seconds: 2 });
      await node.kill();
      const { seq, last, winners } = await stateAfter(heir, game, 0);
      assert.deepEqual([seq, last.by, winners], [1, 'clock', [0]]);
      await node.start();
    }));
  });

  // It never hears that the move was stored, so it cannot have played the reply.
  it('leaves its CPU turns to another', async () => {
    const database = cluster.newDatabase();
    const relay = await startRelay(database);
    await withNodes([database, relay], async ([heir, node]) => {
      const game = await create(node, { ...table(HUMAN, cpu()), seed: 'heir' });
      const caught = relay.catchCommit();
      const reply = unlessCut(act(node, game, { id: 'roll-1' }));
      const commit = await caught;
      await node.kill();
      await commit.deliver();
      assert.equal(await reply, null);
      await until('the CPU has played', async () => (await latest(heir, game)).turn === 0);
      const [, ...actors] = (await history(heir, game)).map(({ last }) => last?.by);
      assert.match(actors.join(), /^player(,cpu)+$/);
      await assertVerified({ database });
      await node.start();
    });
  });
});

describe('a batch', () => {
  it('may name more games than one notice holds', async () => {
    const database = cluster.newDatabase();
    const relay = await startRelay(database);
    await withNodes([database, relay], async ([other, node]) => {
      const games = await times(400, () => create(node, manualParchis()));
      const streams = await Promise.all(games.map((game) => follow(other, game)));
      const roll = (game) => act(node, game, { id: 'roll-1', seq: 0 });
      const caught = relay.catchCommit();
      const first = roll(games[0]);
      const commit = await caught;
      // These gather while the writer waits.
      const rest = Promise.all(games.slice(1).map(roll));
      await times(4, () => node.read('/rulesets'));
      await commit.deliver();
      commit.cut();
      assertRefused(await first, 'unavailable');
      for (const reply of await rest) bodyOf(reply, 200);
      for (const stream of streams) await stream.reach(1).finally(() => stream.close());
    });
  });
});

describe('a commit that is cut off', () => {
  const ROLL = { id: 'roll-1', seq: 0 };

  // Gives `use` a node that has just had to say that it does not know what became of ROLL.
  async function inDoubt(meddle, use) {
    const database = cluster.newDatabase();
    const relay = await startRelay(database);
    await withServer({ database: relay }, async (node) => {
      const game = await create(node, manualParchis());
      const stream = await follow(node, game);
      await stream.reach(0);
      const caught = relay.catchCommit();
      const reply = act(node, game, ROLL);
      const commit = await caught;
      await meddle(commit);
      assert.match(assertRefused(await reply, 'unavailable').detail, /outcome is unknown/);
      await use({ node, game, stream, commit });
      assert.equal(bodyOf(await act(node, game, ROLL), 200).seq, 1);
      assert.deepEqual(seqsOf(storedStates(database, game.id)), [0, 1]);
      await play(node, game, 'roll-2');
      assert.deepEqual(await stream.reach(2), await history(node, game));
      stream.close();
    });
  }

  it('before it arrives is stored by the retry', () => inDoubt(
    ({ cut, drop }) => drop() && cut(),
    async ({ node, game }) => assert.equal((await latest(node, game)).seq, 0),
  ));

  it('after it is stored is streamed, and not stored again', () => inDoubt(
    ({ deliver, cut }) => deliver().then(cut),
    ({ stream }) => stream.reach(1),
  ));

  it('and arrives late is streamed, and not stored again', () => inDoubt(
    ({ cut }) => cut(),
    ({ commit, stream }) => Promise.all([commit.deliver(), stream.reach(1)]),
  ));

  it('and arrives during the retry is stored once', () => inDoubt(
    ({ cut }) => cut(),
    async ({ node, game, commit }) => {
      const retry = act(node, game, ROLL);
      await until('the retry waits', () => cluster.hasWaiter());
      await commit.deliver();
      assert.equal(bodyOf(await retry, 200).seq, 1);
    },
  ));

  it('by silence is given up on', () => inDoubt(() => {}, ({ commit }) => commit.deliver()));
});

describe('while the database is away', () => {
  it('a node answers 503, stores nothing, and then recovers by itself', async () => {
    const database = cluster.newDatabase();
    const replies = [];
    const { stderr } = await withServer({ database }, async (node) => {
      const game = await create(node, manualParchis());
      const stream = await follow(node, game);
      await stream.reach(0);
      await cluster.stop('fast');
      try {
        await until('/health says so', async () => !await isHealthy(node));
        replies.push(
          await node.get('/health'),
          await node.get('/games'),
          await node.get(`/games/${game.id}`),
          await node.post('/games', manualParchis()),
        );
        await node.read('/rulesets');
        const refused = await run(['serve', '--listen', '127.0.0.1:0', '--db', database.address]);
        assert.equal(refused.code, 1);
        assert.match(refused.stderr, /Cannot open the PostgreSQL database.*refused/);
      } finally {
        await cluster.start();
      }
      await until('/health recovers', () => isHealthy(node));
      assert.equal((await play(node, game, 'roll-1')).seq, 1);
      assert.deepEqual(seqsOf(await stream.reach(1)), [0, 1]);
      stream.close();
    });
    const details = replies.map((reply) => assertRefused(reply, 'unavailable').detail);
    for (const detail of details) assert.match(detail, /The database failed/);
    assert.match(details.at(-1), /Nothing was stored/);
    assert.equal(countRows(database, 'games'), 1);
    assert.match(stderr, /The database failed[^]*The database is back/);
    assert.ok(!JSON.stringify([stderr, replies]).includes(cluster.password));
  });

  it('a node may miss news, and catches up on it', async () => {
    const database = cluster.newDatabase();
    const named = { address: `${database.address}&application_name=cut` };
    await withNodes([database, named], async ([node, other]) => {
      const game = await create(node, manualParchis());
      const stream = await follow(other, game);
      await stream.reach(0);
      database.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE application_name = 'cut'`);
      await play(node, game, 'roll-1', 'roll-2');
      assert.deepEqual(await stream.reach(2), await history(node, game));
      stream.close();
    });
  });
});

describe('under load', () => {
  const nodeOf = ({ nodes }, i) => nodes[i % nodes.length];

  // Posts a move of its own for each state, through each node in turn, whatever goes wrong.
  async function race(load, { game, acknowledged }, racer) {
    for (let i = racer, seq = 0; !load.isOver; i++) {
      const reply = await unlessCut(act(nodeOf(load, i), game, { id: `roll-${racer + 1}`, seq }));
      if (reply?.status === 200) {
        const { steps, ...snapshot } = reply.body;
        acknowledged.push(snapshot);
        assert.deepEqual([steps[0].seq, steps[0].action], [seq + 1, `roll-${racer + 1}`]);
        seq = snapshot.seq;
      } else if (reply && reply.status !== 503) {
        assertRefused(reply, 'stale-state');
        seq++;
      }
    }
  }

  // Follows a game to its end as a client should: cut off, it resumes on the next node.
  async function watch(load, game, first) {
    const states = [];
    let i = first;
    await until('the stream ends', async () => {
      const resume = { 'last-event-id': states.at(-1)?.seq ?? -1 };
      const opening = follow(nodeOf(load, i++), game, '', resume);
      const stream = await unlessCut(opening).catch((error) => assert.equal(error.actual, 503));
      const events = stream && await unlessCut(stream.rest());
      states.push(...stream?.states ?? []);
      return events?.at(-1) === 'end';
    });
    return states;
  }

  async function wreak(load, tables) {
    const { nodes } = load;
    const seqs = () => tables.map(({ acknowledged }) => acknowledged.at(-1)?.seq ?? 0);
    const progress = (from = seqs()) =>
      until('every game moves on', () => seqs().every((seq, i) => seq > from[i] + 10));
    for (const [victim, mode] of [[nodes[0], 'fast'], [nodes[1], 'immediate']]) {
      await progress();
      load.nodes = nodes.filter((node) => node !== victim);
      await victim.kill();
      await progress();
      await cluster.stop(mode);
      await cluster.start();
      await progress();
      await victim.start();
      load.nodes = nodes;
    }
    await progress();
    for (const node of nodes) await until('it is well', () => isHealthy(node));
  }

  it('three nodes lose and repeat nothing, through kills and restarts', () => {
    const database = cluster.newDatabase();
    return withNodes(Array(3).fill(database), async (nodes) => {
      const load = { nodes, isOver: false };
      const games = await times(4, (i) => create(nodes[i % 3], manualParchis()));
      const tables = games.map((game) => ({ game, acknowledged: [] }));
      const watching = Promise.all(games.map((game) => times(3, (i) => watch(load, game, i))));
      await Promise.all([
        ...tables.map((each) => times(3, (racer) => race(load, each, racer))),
        wreak(load, tables).finally(() => (load.isOver = true)),
      ]);
      for (const game of games) bodyOf(await resign(nodes[2], game, { seat: 0 }), 200);
      for (const [i, streams] of (await watching).entries()) {
        const states = await history(nodes[i % 3], games[i]);
        for (const told of tables[i].acknowledged) assert.deepEqual(told, states[told.seq]);
        for (const streamed of streams) assert.deepEqual(streamed, states);
      }
      await assertVerified({ database });
    });
  });
});

it('two nodes run one contest together, and either goes on without the other', () =>
  withNodes(Array(2).fill(cluster.newDatabase()), async (nodes) => {
    const { contest, players } = await setUpLongContest(nodes[0]);
    let [turn, isOver, live] = [0, false, nodes];
    const next = () => live[turn++ % live.length];
    await startRound(nodes[1], contest, 1);
    const conceding = players.map((player) => keepConceding(next, contest, player, () => isOver));
    try {
      for (const [i, victim] of nodes.entries()) {
        await contestWhen(victim, contest, ({ round }) => round > 2 * i + 2);
        live = nodes.filter((node) => node !== victim);
        await victim.kill();
        await victim.start();
        live = nodes;
      }
      await assertWhole(nodes[0], await finalOf(nodes[1], contest), players);
    } finally {
      isOver = true;
      await Promise.all(conceding);
    }
  }));
