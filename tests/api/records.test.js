import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { promisify } from 'node:util';
import { commitmentOf, dealOf, dieOf } from '../support/chance.js';
import { countRows, newFolder } from '../support/database.js';
import {
  HUMAN,
  act,
  cpu,
  create,
  history,
  manualParchis,
  play,
  playOn,
  player,
  range,
  story,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';

const PARCHIS = { ruleset: 'parchis', seed: 'records' };
const DOMINOES = { ruleset: 'dominoes', seed: 'records', options: { rounds: 2 } };
const MEBIBYTE = 1 << 20;

const readText = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const saved = (name) => JSON.parse(readText(`../data/records/${name}.json`));

function reversed(value) {
  if (Array.isArray(value)) return value.map(reversed);
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).reverse().map(([k, v]) => [k, reversed(v)]));
}

// Nobody rolls the 5 that would bring a piece out.
const stalemate = (length) => ({
  format: 'tapete-record',
  version: 1,
  ruleset: 'parchis',
  options: { dice: 'manual' },
  start: { players: [player('yellow'), player('red')], turn: 0 },
  steps: range(length).map((i) => ({ seat: i % 2, action: 'roll-1', by: 'clock' })),
});

describe('records', () => {
  const server = suiteServer();
  const other = suiteServer();
  const recordOf = (game, from = server) => from.read(`/games/${game.id}/record`, game);
  const imported = async (record, query = '') => (
    bodyOf(await other.post(`/records${query}`, record), 201));
  const resign = async (game, seat) => (
    bodyOf(await server.post(`/games/${game.id}/resign`, { seat }, game), 200));

  // Carries a game to the other server, and gives its record and its copy.
  async function assertTravels(game) {
    const record = await recordOf(game);
    const copy = await imported(record);
    assert.deepEqual([copy.origin, copy.parent, copy.options], ['import', null, game.options]);
    assert.deepEqual(await story(other, copy), await story(server, game));
    const again = await recordOf(copy, other);
    const { created_at: created, finished_at: finished } = again.about;
    const about = { ...record.about, game: copy.id, created_at: created, finished_at: finished };
    assert.deepEqual(again, { ...record, about });
    return { record, copy };
  }

  for (const request of [PARCHIS, DOMINOES]) {
    test(`a finished game of ${request.ruleset} travels, as does a fork of its end`, async () => {
      const game = await create(server, { ...request, seats: [cpu(), cpu()] });
      const { seq, status } = (await assertTravels(game)).copy.snapshot;
      assert.equal(status, 'finished');
      await assertTravels(bodyOf(await server.post(`/games/${game.id}/forks`, { seq }), 201));
    });

    test(`an unfinished game of ${request.ruleset} travels, and plays on`, async () => {
      const seats = [{ kind: 'human', name: 'Ñandú "1"' }, cpu()];
      const game = await create(server, { ...request, seats });
      await playOn(server, game, 10);
      const { copy } = await assertTravels(game);
      assert.deepEqual([copy.you, copy.seats, copy.seed], [[0], game.seats, null]);
      assert.notEqual(copy.commitment, game.commitment);
      const { seq } = await playOn(other, copy, copy.snapshot.seq + 10);
      assert.ok(seq >= copy.snapshot.seq + 10);
    });
  }

  test('a step holds its chance, and a record no secret', async () => {
    const game = await create(server, DOMINOES);
    await playOn(server, game);
    const { steps, about, ...head } = await recordOf(game);
    assert.equal(about.game, game.id);
    assert.deepEqual(head, {
      format: 'tapete-record',
      version: 1,
      ruleset: 'dominoes',
      options: game.options,
      seats: game.seats.map(({ holder, auto, online, ...seat }) => seat),
      start: game.snapshot.state,
    });
    const deal = steps.findIndex(({ action }) => action === 'deal');
    assert.deepEqual(steps[deal].hands, dealOf('records', deal + 1));
  });

  test('resigning travels, with the CPU that takes over', async () => {
    const game = await create(server, { ...PARCHIS, seats: [HUMAN, HUMAN, HUMAN] });
    await resign(game, game.snapshot.turn);
    const { record } = await assertTravels(game);
    assert.deepEqual(record.steps[0], { seat: game.snapshot.turn, action: 'resign' });
    assert.equal(record.steps[1].by, 'cpu');
    await resign(game, (game.snapshot.turn + 1) % 3);
    const { copy } = await assertTravels(game);
    assert.deepEqual(copy.snapshot.winners, [(game.snapshot.turn + 2) % 3]);
  });

  test('manual dice travel, with those that the server rolled for a CPU', async () => {
    const seats = [HUMAN, cpu()];
    const game = await create(server, { ...manualParchis(), seed: 'records', seats });
    await play(server, game, 'roll-2');
    const { record } = await assertTravels(game);
    assert.deepEqual(record.steps[0], { seat: 0, action: 'roll-2', die: 2 });
    assert.equal(record.steps[1].die, dieOf('records', 2));
  });

  test('what the clock did travels, but the clock does not', async () => {
    const game = await create(server, { ...PARCHIS, turn_seconds: 1 });
    await server.read(`/games/${game.id}/state?after=0`);
    await resign(game, 0);
    const copy = await imported(await recordOf(game));
    const states = await story(server, game);
    assert.equal(states[1].last.by, 'clock');
    const untimed = states.map((state) => ({ ...state, deadline: null }));
    assert.deepEqual(await story(other, copy), untimed);
  });

  test('a CPU on turn plays on, with dice from the new seed', async () => {
    const record = { ...stalemate(0), options: {}, seats: [cpu(), cpu()] };
    record.steps = [{ seat: 0, action: 'roll', die: 1 }];
    const copy = await imported(record);
    assert.equal(commitmentOf(copy.seed), copy.commitment);
    const rolls = (await history(other, copy)).filter(({ last }) => last?.action === 'roll');
    assert.deepEqual(
      rolls.map(({ last }) => last.events[0].die),
      rolls.map(({ seq }) => (seq === 1 ? 1 : dieOf(copy.seed, seq))),
    );
  });

  test('a private game of two people goes to a private game of one, and forks there', async () => {
    const seats = [HUMAN, { kind: 'open' }];
    const game = await create(server, { ...DOMINOES, private: true, seats });
    const path = `/games/${game.id}`;
    assertRefused(await server.get(`${path}/record`, game), 'waiting-for-players');
    const guest = bodyOf(await server.post(`${path}/join`, { invite: game.invite }), 200);
    assertRefused(await server.get(`${path}/record`), 'not-found');
    const reply = await server.get(`${path}/record`, guest);
    assert.equal(reply.headers['cache-control'], 'private, no-store');
    const copy = await imported(reply.text, '?private=true');
    assert.deepEqual(copy.you, [0, 1]);
    assertRefused(await other.get(`/games/${copy.id}`), 'not-found');
    const fork = bodyOf(await other.post(`/games/${copy.id}/forks`, { seq: 0 }, copy), 201);
    assert.deepEqual(fork.snapshot.state, (await server.read(`${path}/state`, guest)).state);
  });

  // These files stand for records that people have kept. Never regenerate them.
  test('a saved game of parchís still imports', async () => {
    const { seq, winners, state } = (await imported(saved('parchis'))).snapshot;
    assert.deepEqual([seq, winners], [9, [0]]);
    assert.deepEqual(state.players[1], player('red'));
  });

  test('a saved game of dominoes still imports', async () => {
    const { seq, resigned, winners, state } = (await imported(saved('dominoes'))).snapshot;
    assert.deepEqual([seq, resigned, winners], [5, [0], [1]]);
    assert.deepEqual([state.scores, state.snake.length], [[7, 0], 2]);
  });

  for (const name of ['parchis', 'dominoes']) {
    test(`${name} imports the same however it was saved`, async () => {
      const record = saved(name);
      const expected = await story(other, await imported(record));
      const pretty = JSON.stringify(record, null, '\t');
      for (const form of [
        pretty,
        reversed(record),
        `\uFEFF${pretty.replaceAll('\n', '\r\n')}\r\n`,
        pretty.replace(/\t(\d)(,?\n)/g, '\t$1.0$2'),
        pretty.padEnd(MEBIBYTE),
      ]) {
        assert.deepEqual(await story(other, await imported(form)), expected);
      }
    });
  }

  async function refusal(record, code) {
    const count = () => ['games', 'states'].map((table) => countRows(other.database, table));
    const before = count();
    const problem = assertRefused(await other.post('/records', record), code);
    assert.deepEqual(count(), before);
    return problem;
  }

  // The value at a path is replaced, and the error points there unless another place is given.
  for (const [name, path, value, detail, pointer = path] of [
    ['parchis', '/format', 'pgn', /not a record/],
    ['parchis', '/version', undefined, /required/],
    ['parchis', '/ruleset', 'chess', /chess/],
    ['parchis', '/seed', 'mine', /not known/],
    ['parchis', '/options/dice', 'loaded', /loaded/],
    ['parchis', '/seats/1/level', 'heaviest', /heaviest/],
    ['parchis', '/start', undefined, /required/],
    ['parchis', '/start/players/0/pieces/0', 'track-69', /track-68/],
    ['parchis', '/steps', {}, /array/],
    ['parchis', '/steps/0', 'roll', /object/],
    ['parchis', '/steps/0/seat', 1, /Seat 0 is on turn/],
    ['parchis', '/steps/0/die', 7, /1 to 6/],
    ['parchis', '/steps/0/die', undefined, /1 to 6/],
    ['parchis', '/steps/0/by', 'cpu', /cannot be by/],
    ['parchis', '/steps/1/die', 3, /not known/],
    ['parchis', '/steps/8/action', 'move-3', /not legal/],
    ['parchis', '/steps/9', { seat: 1, action: 'resign' }, /was over/, '/steps/9/action'],
    ['parchis', '/steps/0', { seat: 1, action: 'resign' }, /cannot resign/, '/steps/0/seat'],
    ['dominoes', '/steps/0/action', 'pass', /not legal/],
    ['dominoes', '/steps/1/hands', undefined, /needs "hands"/],
    ['dominoes', '/steps/1/hands/1', [[0, 0]], /14 tiles/],
    ['dominoes', '/steps/1/hands/1/13', [0, 0], /0-0/],
    ['dominoes', '/steps/1/hands/0/2/0', 7, /0 to 6/],
  ]) {
    test(`${name} with ${JSON.stringify(value)} at ${path} is refused`, async () => {
      const record = saved(name);
      const keys = path.split('/').slice(1);
      keys.slice(0, -1).reduce((parent, key) => parent[key], record)[keys.at(-1)] = value;
      const problem = await refusal(record, 'invalid-request');
      assert.equal(problem.pointer, pointer);
      assert.match(problem.detail, detail);
    });
  }

  test('a manual die must be the one reported', async () => {
    const record = stalemate(2);
    record.steps[1].die = 2;
    assert.equal((await refusal(record, 'invalid-request')).pointer, '/steps/1/die');
  });

  test('a newer record is called newer, whatever it holds', async () => {
    const record = { notes: [], ...saved('parchis'), version: 2 };
    const problem = await refusal(record, 'invalid-request');
    assert.equal(problem.pointer, '/version');
    assert.match(problem.detail, /Upgrade/);
  });

  test('a cut-off record is refused at its last line', async () => {
    const text = JSON.stringify(saved('dominoes'), null, 1).split('\n').slice(0, 40).join('\n');
    assert.match((await refusal(text, 'malformed-json')).detail, /line 40,/);
  });

  test('a record over 1 MiB is too large', async () => {
    await refusal(JSON.stringify(stalemate(1)).padEnd(MEBIBYTE + 1), 'too-large');
  });

  test('the 10,000th state is a draw, and the longest record imports again', async () => {
    const game = await imported(stalemate(9998));
    assert.equal(game.status, 'playing');
    const end = await play(other, game, 'roll-1');
    assert.deepEqual([end.seq, end.status, end.winners], [9999, 'finished', []]);
    assert.deepEqual(end.last.events.at(-1), { type: 'game-ended', winners: [], by: 'length' });
    assertRefused(await act(other, game, { id: 'roll-1' }), 'game-over');
    const { text } = await other.get(`/games/${game.id}/record`);
    const { seq, status, last } = (await imported(text)).snapshot;
    assert.deepEqual([seq, status, last], [9999, 'finished', end.last]);
    assert.equal((await refusal(stalemate(10000), 'invalid-request')).pointer, '/steps');
  });

  describe('docs/replay.md', () => {
    const page = readText('../../docs/replay.md');
    const blocks = (language) => [...page.matchAll(/```(\w+)\n(.*?)```/gs)]
      .filter(([, name]) => name === language)
      .map(([, , block]) => block.replaceAll('localhost:8080', `127.0.0.1:${server.port}`));
    async function shell(script, variables) {
      const options = { cwd: newFolder(), env: { ...process.env, ...variables } };
      const { stdout, stderr } = await promisify(execFile)('sh', ['-ec', script], options);
      assert.equal(stderr, '');
      return stdout;
    }

    test('its record imports', async () => {
      assert.equal((await imported(blocks('json')[0])).snapshot.seq, 3);
    });

    test('its requests work as written', async () => {
      const game = await create(server, PARCHIS);
      await playOn(server, game, 12);
      await resign(game, 0);
      const script = blocks('sh').filter((block) => block.includes('curl ')).join('');
      const output = await shell(script, { ID: game.id });
      assert.doesNotMatch(output, /about:blank/);
      assert.match(output, /"origin":"fork".*"origin":"import"/s);
      assert.ok(output.endsWith(`${game.commitment}  -\n`), output);
    });

    test('its die is the server\'s, also after a skipped byte', async () => {
      const game = await create(server, { ...PARCHIS, seed: '-n ñ %s', seats: [cpu(), cpu()] });
      const rolls = (await history(server, game)).filter(({ last }) => last?.action === 'roll');
      const recipe = blocks('sh').find((block) => block.includes('openssl'));
      const some = rolls.slice(0, 100);
      const script = `for SEQ in ${some.map(({ seq }) => seq).join(' ')}; do ${recipe} done`;
      const dice = some.map(({ last }) => `${last.events[0].die}\n`);
      assert.equal(await shell(script, { SEED: game.seed }), dice.join(''));
      const firstByte = (seq) => createHmac('sha256', game.seed).update(`${seq}:0`).digest()[0];
      assert.ok(some.some(({ seq }) => firstByte(seq) >= 252));
    });
  });
});
