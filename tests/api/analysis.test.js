import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import {
  HUMAN,
  LAST_TILE,
  OPEN,
  cpu,
  create,
  history,
  idsOf,
  join,
  manualParchis,
  play,
  playOn,
  playedOut,
  player,
  range,
  resign,
  story,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until, withServer } from '../support/server.js';

const SOLVED = readFileSync(new URL('../data/dominoes-solved.jsonl', import.meta.url), 'utf8')
  .trim().split('\n').map((line) => JSON.parse(line));
const PLAYERS = [
  player('yellow', 'track-10', 'track-30'),
  player('blue', 'track-25'),
  player('red', 'track-14'),
];
const ERRANDS_MAX = 64;

const pathOf = (game, seq) => `/games/${game.id}/states/${seq}/analysis`;
const valuesOf = ({ actions }) => actions.map(({ value }) => value);

function assertBestFirst(analysis) {
  assert.deepEqual(valuesOf(analysis), valuesOf(analysis).sort((a, b) => b - a));
}

function assertSumToOne(chances) {
  assert.ok(Math.abs(chances.reduce((a, b) => a + b) - 1) < 1e-4, `${chances} do not sum to 1`);
}

describe('analysis', () => {
  const server = suiteServer();
  const analyse = (game, seq) => server.read(pathOf(game, seq));

  it('gives the exact points of every solved dominoes position', async () => {
    assert.equal(SOLVED.length, 30);
    for (const { position, values } of SOLVED) {
      const analysis = await analyse(await create(server, { ruleset: 'dominoes', position }), 0);
      const { actions, ...rest } = analysis;
      assert.deepEqual(rest, { seq: 0, exact: true, unit: 'points' });
      assert.deepEqual(Object.fromEntries(actions.map(({ id, value }) => [id, value])), values);
      assertBestFirst(analysis);
    }
  });

  it('gives the chances of each parchís move and seat', async () => {
    const game = await create(server, manualParchis(...PLAYERS));
    await play(server, game, 'roll-4');
    const analysis = await analyse(game, 1);
    const { actions, chances, ...rest } = analysis;
    assert.deepEqual(rest, { seq: 1, exact: false, unit: 'win-probability' });
    assert.deepEqual(idsOf(actions).sort(), ['move-0', 'move-1']);
    assert.deepEqual([chances.length, chances[0]], [3, actions[0].value]);
    assertBestFirst(analysis);
    assertSumToOne(chances);
  });

  it('lists nothing for a roll or a deal', async () => {
    for (const request of [{ ruleset: 'parchis' }, manualParchis(...PLAYERS)]) {
      const { actions, chances } = await analyse(await create(server, request), 0);
      assert.deepEqual(actions, []);
      assertSumToOne(chances);
    }
    const game = await create(server, { ...LAST_TILE, options: { rounds: 2 } });
    assert.equal((await play(server, game, '6-5-head')).state.phase, 'deal');
    assert.deepEqual((await analyse(game, 1)).actions, []);
  });

  it('is certain of a finished game, and knows no later state', async () => {
    const winner = player('yellow', 'stair-7', 'goal', 'goal', 'goal');
    const game = await create(server, manualParchis(winner, player('red')));
    await play(server, game, 'roll-1', 'move-0');
    const { actions, chances } = await analyse(game, 2);
    assert.deepEqual([actions, chances], [[], [1, 0]]);
    assertRefused(await server.get(pathOf(game, 3)), 'not-found');
  });

  it('shares the chance of a resigned seat among the rest', async () => {
    const game = await create(server, manualParchis(...PLAYERS));
    await play(server, game, 'roll-4');
    const { seq } = bodyOf(await resign(server, game, { seat: 2 }), 200);
    const { actions, chances } = await analyse(game, seq);
    assert.equal(chances[2], 0);
    assertSumToOne(chances);
    assert.ok(Math.abs(actions[0].value - chances[0]) < 1e-4, 'the best move gives its chance');
  });

  it('gives a resigned game to the seat that is left', async () => {
    const game = await create(server, manualParchis());
    bodyOf(await resign(server, game, { seat: 0 }), 200);
    const { actions, chances } = await analyse(game, 1);
    assert.deepEqual([actions, chances], [[], [0, 1]]);
    assert.ok((await analyse(game, 0)).chances[0] > 0);
  });

  it('is on offer, as copies are, just when the game says so', async () => {
    async function assertOffers(game, who, expected) {
      const path = `/games/${game.id}`;
      const { help, copyable } = await server.read(path, who);
      const replies = await Promise.all(['review', 'record'].map((part) =>
        server.get(`${path}/${part}`, who)));
      assert.deepEqual([help, copyable], expected);
      assert.deepEqual(replies.map(({ status }) => status === 200), expected);
    }
    const friends = await create(server, { ruleset: 'ludo', seats: [HUMAN, OPEN, cpu('random')] });
    await assertOffers(friends, friends, [false, false]);
    const guest = await join(server, friends);
    await assertOffers(friends, friends, [false, true]);
    await resign(server, { id: friends.id, token: guest.token }, { seat: 1 });
    await assertOffers(friends, friends, [true, true]);

    const options = { variant: 'block' };
    const hidden = await create(server, { ruleset: 'dominoes', options, seats: [HUMAN, HUMAN] });
    await assertOffers(hidden, hidden, [true, false]);
    await assertOffers(hidden, {}, [false, false]);
    await resign(server, hidden, { seat: 0 });
    await assertOffers(hidden, {}, [true, true]);
  });

  it('is withheld until two people have finished', async () => {
    const game = await create(server, { ...LAST_TILE, seats: [HUMAN, OPEN] });
    assertRefused(await server.get(pathOf(game, 0)), 'waiting-for-players');
    const guest = await join(server, game);
    for (const token of [game.token, guest.token, undefined]) {
      assertRefused(await server.get(pathOf(game, 0), { token }), 'game-in-progress');
    }
    await play(server, game, '6-5-head');
    assert.deepEqual(valuesOf(await analyse(game, 0)), [7, 7]);
  });

  for (const ruleset of ['parchis', 'dominoes']) {
    const options = ruleset === 'dominoes' ? { rounds: 1 } : {};
    const seats = [cpu('expert'), cpu('expert')];
    const expertGame = () => playedOut(server, { ruleset, options, seats, seed: 'experts' });

    it(`ranks best what the ${ruleset} expert plays, whatever the seed`, async () => {
      const game = await expertGame();
      const states = await history(server, game);
      let unequal = 0;
      for (const { seq } of states.filter(({ actions }) => actions.length > 1).slice(0, 20)) {
        const analysis = await analyse(game, seq);
        const values = valuesOf(analysis);
        const played = idsOf(analysis.actions).indexOf(states[seq + 1].last.action);
        assert.equal(values[played], values[0], `state ${seq}`);
        unequal += values.at(-1) < values[0];
        const position = states[seq].state;
        const twin = await create(server, { ruleset, options, position, seed: `other ${seq}` });
        assert.deepEqual(await analyse(twin, 0), { ...analysis, seq: 0 });
      }
      assert.ok(unequal > 0, 'no choice mattered');
    });

    it(`makes ${ruleset} experts repeat a game from its seed`, async () => {
      const [first, second] = [await expertGame(), await expertGame()];
      assert.deepEqual(await story(server, first), await story(server, second));
    });
  }

  it('is refused when its queue is full, while games go on', async () => {
    await withServer({ flags: { threads: 1 } }, async (busy) => {
      const hard = await create(busy, { ruleset: 'dominoes', position: SOLVED[0].position });
      const game = await create(busy, { ...manualParchis(), seats: [HUMAN, cpu('expert')] });
      // If all were hard, the last could wait over 30 seconds under a sanitizer, and be refused.
      const easy = await create(busy, LAST_TILE);
      const replies = [];
      const flood = Promise.all(range(3 * ERRANDS_MAX)
        .map(async (n) => replies.push(await busy.get(pathOf(n % 4 ? easy : hard, 0)))));
      const refusal = await until('one is refused', () => replies.find((r) => r.status !== 200));
      assertRefused(refusal, 'unavailable');
      assert.ok(Number(refusal.headers['retry-after']) >= 1);
      const { steps } = await playOn(busy, game, 1);
      assert.equal(steps.at(-1).by, 'cpu');
      const served = () => replies.filter(({ status }) => status === 200).length;
      assert.ok(served() < ERRANDS_MAX, 'the turn waited for the analyses');
      await flood;
      assert.ok(served() >= ERRANDS_MAX);
      await busy.read(pathOf(hard, 0));
    });
  });
});
