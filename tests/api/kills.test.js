import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  OPERATOR,
  WITH_OPERATOR,
  addCode,
  addToken,
  block,
  erase,
  moderate,
  rename,
  revoke,
  signIn,
} from '../support/accounts.js';
import { SQLITE_ONLY } from '../support/database.js';
import { assertVerified, IS_LONG, withFaults } from '../support/faults.js';
import { act, cpu, create, HUMAN, latest, OPEN, playOn, range, resign } from '../support/games.js';
import { launch } from '../support/program.js';
import { bodyOf, unlessCut, until, withServer } from '../support/server.js';
import { follow } from '../support/stream.js';
import { Evenings } from '../support/evening.js';
import {
  cancel,
  keyed,
  leave,
  pair,
  register,
  rematch,
  setSeat,
  stranger,
  tryJoin,
} from '../support/tables.js';

// A database outlives a series of kills, and is then verified whole.
const [SERIES, KILLS] = IS_LONG ? [200, 10] : [1, 5];
const SEED = process.env.KILL_SEED ?? 'kills';

const [PLAYER, WATCHER, IMPORTER] = ['p', 'w', 'i'].map((letter) => letter.repeat(32));
const TABLES = ['parchis', 'dominoes'].flatMap(
  (ruleset) => [HUMAN, cpu()].map((rival) => ({ ruleset, seats: [HUMAN, rival] })),
);
const CPUS_ALONE = { ruleset: 'parchis', seats: [cpu(), cpu()] };

async function gamesOf(server, token) {
  const games = [];
  for (let query = ''; query !== null;) {
    const page = await server.read(`/games?mine=true&limit=100${query}`, { token });
    games.push(...page.games);
    query = page.next && `&cursor=${page.next}`;
  }
  return games;
}

// People meeting and playing, CPUs playing and records being imported, and all that the server has
// told them.
class Load {
  tables = TABLES.map((request) => ({ request }));
  told = [];
  lastTold = new Map();
  draws = 0;

  constructor(server, seed, record, counts) {
    Object.assign(this, { server, seed, record, counts });
    this.evenings = range(6).map(() => new Evenings(server));
  }

  below(n) {
    return createHash('sha256').update(`${this.seed}:${this.draws++}`).digest().readUInt32BE() % n;
  }

  note(snapshot) {
    delete snapshot.steps;
    this.told.push(snapshot);
    this.lastTold.set(snapshot.game, snapshot);
    return snapshot;
  }

  async begin(path, body, token) {
    return this.note(bodyOf(await this.server.post(path, body, { token }), 201).snapshot);
  }

  // After a kill this repeats the action that got no reply, which must succeed.
  async move(table) {
    const { snapshot, request } = table;
    if (snapshot?.status !== 'playing') {
      const seed = `${this.seed}:${this.draws++}`;
      table.snapshot = await this.begin('/games', { ...request, seed }, PLAYER);
      return;
    }
    const reply = await act(this.server, { id: snapshot.game, token: PLAYER }, snapshot.actions[0]);
    table.snapshot = this.note(bodyOf(reply, 200));
    assert.ok(table.snapshot.seq > snapshot.seq);
  }

  async runUntilKilled() {
    const [replies, delay] = [1 + this.below(60), this.below(4)];
    const running = Promise.all([
      ...this.tables.map((table) => () => this.move(table)),
      () => this.begin('/games', { ...CPUS_ALONE, seed: `${this.seed}:${this.draws++}` }, WATCHER),
      ...this.evenings.map((evening) => () => evening.step()),
      () => this.begin('/records', this.record, IMPORTER),
    ].map(async (step) => {
      while (await unlessCut(step().then(() => true)));
    }));
    const isUnderWay = () => this.told.length >= replies;
    await Promise.race([running, until('the load is under way', isUnderWay)]);
    await sleep(delay);
    assert.equal((await this.server.kill()).signal, 'SIGKILL');
    await running;
    this.counts.kills++;
  }

  // Lands before, in or after the recovery of the log.
  async killWhileStarting() {
    const { child, ended } = launch(
      ['serve', '--listen', '127.0.0.1:0', '--db', this.server.database.address],
    );
    await sleep(this.below(20));
    child.kill('SIGKILL');
    assert.equal((await ended).signal, 'SIGKILL');
    this.counts['kills at start-up']++;
  }

  async assertKept(snapshots) {
    await Promise.all(snapshots.map(async (told) => {
      assert.deepEqual(await this.server.read(`/games/${told.game}/states/${told.seq}`), told);
    }));
  }

  async checkAfterRestart() {
    const told = this.told.splice(0);
    await this.assertKept(told);
    await Promise.all(this.evenings.map((evening) => evening.assertKept()));
    this.counts['replies checked'] += told.length;
    for (const { snapshot } of this.tables.filter((table) => table.snapshot)) {
      const { seq } = await latest(this.server, { id: snapshot.game });
      if (seq > snapshot.seq) this.counts['moves stored but unanswered']++;
    }
  }

  async checkAtEnd() {
    await Promise.all(this.tables.map((table) => this.move(table)));
    await Promise.all(this.evenings.map((evening) => evening.step()));
    await this.assertKept([...this.lastTold.values()]);
    for (const { id } of await gamesOf(this.server, IMPORTER)) {
      assert.equal((await latest(this.server, { id })).seq, this.record.steps.length);
      this.counts.imports++;
    }
    await until('the CPUs have finished their games', async () =>
      (await gamesOf(this.server, WATCHER)).every(({ status }) => status === 'finished'));
    const [games, states] = (await assertVerified(this.server)).match(/\d+/g).map(Number);
    this.counts['games verified'] += games;
    this.counts['states verified'] += states;
  }
}

async function survive(server, seed, counts) {
  const sample = await create(server, { ruleset: 'parchis', seed });
  await playOn(server, sample, 40);
  const load = new Load(server, seed, await server.read(`/games/${sample.id}/record`), counts);
  for (const kill of range(KILLS)) {
    await load.runUntilKilled();
    if (kill % 5 === 4) await load.killWhileStarting();
    await server.start();
    await load.checkAfterRestart();
  }
  await load.checkAtEnd();
}

describe('kill -9', () => {
  it(`loses nothing acknowledged, ${SERIES * KILLS} times under load`, async (test) => {
    const counts = new Proxy({}, { get: (known, name) => known[name] ?? 0 });
    for (const series of range(SERIES)) {
      const flags = WITH_OPERATOR;
      await withServer({ flags }, (server) => survive(server, `${SEED}:${series}`, counts));
    }
    for (const [name, count] of Object.entries(counts)) test.diagnostic(`${name}: ${count}`);
  });
});

// A kill leaves the system's cache whole, so it cannot show a missing sync. Holding one does.
describe('a sync', SQLITE_ONLY, () => {
  const PARCHIS = { ruleset: 'parchis', seed: 'held' };

  async function hold(machine, send) {
    machine.set({ held: 0, holdsSyncs: 1 });
    const waiting = { isAnswered: false };
    waiting.reply = unlessCut(send()).finally(() => (waiting.isAnswered = true));
    await until('the sync is held', () => machine.get('held') || waiting.isAnswered);
    return waiting;
  }

  it('comes before the reply to every kind of write', () =>
    withFaults({ flags: WITH_OPERATOR }, async (server, machine) => {
      const game = await create(server, PARCHIS);
      const open = await create(server, { ...PARCHIS, seats: [HUMAN, OPEN] });
      const record = await server.read(`/games/${game.id}/record`);
      const anyone = { ruleset: 'parchis', seats: [OPEN, OPEN], open_to: 'anyone' };
      const table = await create(server, anyone);
      const guest = stranger();
      const [player, other] = [await register(server), await register(server)];
      const [phone, code] = [await addToken(server, guest), await addCode(server, guest)];
      const paths = [
        '/players',
        '/me/tokens',
        '/me/blocks',
        '/games',
        '/players?name=North',
        `/games/${game.id}/states`,
        `/games/${open.id}`,
      ];
      const everything = () => Promise.all(paths.map(async (path) => (
        await server.get(path, path.startsWith('/me') ? guest : OPERATOR)).body));
      for (const [status, send] of [
        [201, () => server.post('/games', PARCHIS)],
        [201, () => server.post('/records', record)],
        [201, () => server.post(`/games/${game.id}/forks`, { seq: 0 })],
        [200, () => server.post(`/games/${open.id}/join`, { invite: open.invite })],
        [200, () => act(server, game, { id: 'roll' })],
        [200, () => resign(server, game, { seat: 0 })],
        [201, () => rematch(server, game, game)],
        [201, () => server.post('/players', { name: 'North' })],
        [201, () => pair(server, { ruleset: 'parchis' })],
        [200, () => tryJoin(server, table, {}, guest)],
        [200, () => leave(server, table, guest)],
        [200, () => setSeat(server, table, 0, cpu(), table)],
        [204, () => cancel(server, table, table)],
        [201, () => server.post('/me/tokens', {}, guest)],
        [204, () => revoke(server, phone, guest)],
        [201, () => signIn(server, { code })],
        [201, () => server.post('/me/recovery', {}, guest)],
        [204, () => block(server, other, guest)],
        [200, () => rename(server, 'South', player)],
        [200, () => moderate(server, other, { banned: true })],
        [204, () => erase(server, player)],
        [204, () => cancel(server, open, OPERATOR)],
      ]) {
        const before = await everything();
        const waiting = await hold(machine, send);
        assert.deepEqual(await everything(), before, String(send));
        assert.ok(!waiting.isAnswered, String(send));
        machine.set({ holdsSyncs: 0 });
        bodyOf(await waiting.reply, status);
        assert.notDeepEqual(await everything(), before);
      }
    }));

  it('comes before a stream, a wait or a repeat hears of a move', () =>
    withFaults({}, async (server, machine) => {
      const game = await create(server, PARCHIS);
      const roll = () => act(server, game, { id: 'roll', seq: 0 });
      const stream = await follow(server, game);
      await stream.reach(0);
      const early = [stream.reach(1), server.read(`/games/${game.id}/state?after=0`)];
      const { reply } = await hold(machine, roll);
      const late = await follow(server, game, '?after=-1');
      const listeners = [...early, late.reach(1), roll(), reply];
      let heard = 0;
      for (const listener of listeners) listener.then(() => heard++);
      for (let i = 0; i < 20; i++) assert.equal((await latest(server, game)).seq, 0);
      assert.equal((await server.get(`/games/${game.id}/states/1`)).status, 404);
      assert.equal(heard, 0);
      machine.set({ holdsSyncs: 0 });
      await Promise.all(listeners);
      assert.equal((await latest(server, game)).seq, 1);
    }));

  it('comes before the clock\'s move is shown', () =>
    withFaults({}, async (server, machine) => {
      const game = await create(server, { ...PARCHIS, turn_seconds: 1 });
      machine.set({ holdsSyncs: 1 });
      await until('the clock\'s move is held', () => machine.get('held'));
      const stored = server.database.query('SELECT max(seq) AS seq FROM states')[0].seq;
      assert.equal((await latest(server, game)).seq, stored);
      machine.set({ holdsSyncs: 0 });
      const next = await server.read(`/games/${game.id}/state?after=${stored}`);
      assert.equal(next.last.by, 'clock');
    }));

  it('that a kill cut short has seated a pairing, whose repeat opens no other table', () =>
    withFaults({}, async (server, machine) => {
      const [request, late] = [{ ruleset: 'parchis' }, keyed(stranger())];
      const { id } = bodyOf(await pair(server, request, stranger()), 201);
      const { reply } = await hold(machine, () => pair(server, request, late));
      await server.kill();
      assert.equal(await reply, null);
      machine.set({ holdsSyncs: 0 });
      await server.start();
      assert.equal((await latest(server, { id })).status, 'playing');
      const repeat = bodyOf(await pair(server, request, late), 200);
      assert.deepEqual([repeat.id, repeat.you], [id, [1]]);
      assert.equal((await gamesOf(server, late.token)).length, 1);
    }));

  it('that a kill cut short is made before its move is shown', () =>
    withFaults({}, async (server, machine) => {
      const game = await create(server, PARCHIS);
      const { reply } = await hold(machine, () => act(server, game, { id: 'roll' }));
      await server.kill();
      assert.equal(await reply, null);
      machine.set({ holdsSyncs: 0, synced: 0 });
      await server.start();
      assert.equal((await latest(server, game)).seq, 1, 'the move is in the system\'s cache');
      assert.ok(machine.get('synced') > 0, 'a power cut could still take it back');
    }));
});
