// Twins are two games that differ only in tiles that a viewer cannot see. Each lives on its own
// server, and the viewer must not be able to tell the servers apart.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { drawOf, shuffled, tilesOf } from '../support/chance.js';
import { resolve } from '../support/contract.js';
import {
  HIDDEN_TABLES,
  HUMAN,
  OPEN,
  act,
  cpu,
  create,
  ended,
  history,
  idsOf,
  join,
  latest,
  range,
  resign,
} from '../support/games.js';
import { bodyOf, suiteServer } from '../support/server.js';
import { OPERATIONS, PROBES, anonymous, seen, sightOf } from '../support/sight.js';
import { follow } from '../support/stream.js';

const SWAPS = 3;

// Here a hidden tile may also be one of the 15 that are left out.
const DOUBLE_NINE = {
  variant: 'partners',
  seatCount: 4,
  rules: { set: 9, lead: 'winner', blocked: 'closer', capicua: 25, pass_bonus: 25 },
};

// Their targets are beyond the reach of two rounds.
const FIVES = [
  { ruleset: 'fives', variant: 'all-fives', seatCount: 2, rules: { target: 200 } },
  { ruleset: 'fives', variant: 'partners', seatCount: 4, rules: { target: 200, pairs: true } },
];

const isSame = (tile, other) => String([...tile].sort()) === String([...other].sort());
const has = (tiles, tile) => tiles.some((other) => isSame(tile, other));
const tokenOf = (seed, seat) => `${seed}-${seat}`.padEnd(32, '-');
const againstCpus = (count, seat) => range(count).map((i) => (i === seat ? HUMAN : cpu()));

// Pairs of tiles that the viewer cannot see in this state: one in a hand, and one elsewhere.
function hiddenPairs({ rules }, seed, { hands, snake, arms = {} }, viewer) {
  const seen = [...snake, ...Object.values(arms).flat(), ...hands[viewer] ?? []];
  const unseen = tilesOf(rules?.set).filter((tile) => !has(seen, tile));
  const pairs = hands.filter((_, seat) => seat !== viewer).flatMap((hand) => hand.flatMap(
    (tile) => shuffled(seed, String(tile), unseen.filter((other) => !has(hand, other)))
      .slice(0, 8).map((other) => [tile, other]),
  ));
  return shuffled(seed, 0, pairs);
}

// A state or a step, with two tiles exchanged wherever it hands them out.
function swapped(holder, [one, other]) {
  const swap = (tile) => (isSame(tile, one) ? other : isSame(tile, other) ? one : tile);
  return {
    ...holder,
    ...(holder.hands && { hands: holder.hands.map((hand) => hand.map(swap)) }),
    ...(holder.stock && { stock: holder.stock.map(swap) }),
    ...(holder.tile && { tile: swap(holder.tile) }),
  };
}

function assertAlike([one, other]) {
  assert.equal(one.length, other.length);
  one.forEach((item, i) => assert.deepEqual(item, other[i]));
}

describe('games that differ only in hidden tiles', () => {
  const [workshop, ...servers] = range(3).map(() => suiteServer({ flags: { 'create-rate': 0 } }));
  const both = (use) => Promise.all(servers.map(use));

  it('are compared on every operation and query parameter of openapi.yaml', () => {
    assert.deepEqual(Object.keys(PROBES).sort(), OPERATIONS.map((op) => op.operationId).sort());
    const scene = { seq: 1, seqs: [0, 1], offered: [], repeats: [{}], setup: {}, record: {} };
    for (const { operationId, parameters = [] } of OPERATIONS) {
      const probes = PROBES[operationId](scene);
      assert.ok(probes.length, operationId);
      for (const { name } of parameters.map(resolve).filter((each) => each.in === 'query')) {
        assert.ok(probes.some(({ query }) => query && name in query), `${operationId} ${name}`);
      }
    }
  });

  // Two rounds of a finished game, which shows everything. Step `dealt` starts the second.
  async function playedOut({ ruleset = 'dominoes', variant, seatCount, rules }, seed) {
    const options = ruleset === 'dominoes' ? { variant, rounds: 2, ...rules } : rules;
    const seats = Array(seatCount).fill(cpu());
    const game = await ended(workshop, await create(workshop, { ruleset, options, seats, seed }));
    const record = await workshop.read(`/games/${game.id}/record`);
    const dealt = record.steps.findIndex(({ action }) => action === 'deal');
    const states = await history(workshop, game);
    const last = states.findIndex(({ state }) => state.rounds.length === 2);
    return { record, dealt, states: states.slice(0, last + 1) };
  }

  // Exchanges up to SWAPS pairs of tiles from step `dealt` on, or from the start if that is -1. The
  // rules themselves say which tiles could have been elsewhere, by taking or refusing the record.
  async function twinOf(record, dealt, pairs) {
    const moved = [];
    let twin = record;
    for (const pair of pairs) {
      if (moved.length === 2 * SWAPS || pair.some((tile) => has(moved, tile))) continue;
      const start = dealt < 0 ? swapped(twin.start, pair) : twin.start;
      const steps = twin.steps.map((step, i) => (i < dealt ? step : swapped(step, pair)));
      if ((await workshop.post('/records', { ...twin, start, steps })).status !== 201) continue;
      twin = { ...twin, start, steps };
      moved.push(...pair);
    }
    assert.notDeepEqual(twin, record);
    return twin;
  }

  // The twins are imported late in their second round, with `seat` on turn against CPUs.
  async function compareHistories(table, seed, isSeated) {
    const { record: whole, states, dealt } = await playedOut(table, seed);
    const { seq, turn: seat, state } = states[Math.floor((dealt + 2 * states.length) / 3) - 1];
    const seats = againstCpus(table.seatCount, seat);
    const record = { ...whole, seats, steps: whole.steps.slice(0, seq) };
    const pairs = hiddenPairs(table, seed, state, isSeated ? seat : null);
    const records = [record, await twinOf(record, dealt, pairs)];
    const repeats = record.steps.map(({ action }, at) => ({ id: action, seq: at })).slice(dealt);
    assertAlike(await both(async (server, i) => {
      const token = tokenOf(seed, seat);
      const { id } = bodyOf(await server.post('/records', records[i], { token }), 201);
      const scene = { firstSeq: dealt, repeats, record: isSeated && records[i] };
      return sightOf(server, { id, token: isSeated ? token : undefined }, scene);
    }));
  }

  // Gives the game as each seat holds it.
  async function seatPeople(server, request, seed) {
    const seats = request.position.hands.map(() => OPEN);
    const game = await create(server, { ...request, seats }, { token: tokenOf(seed, 'creator') });
    const players = [];
    for (const seat of seats.keys()) {
      const preview = await server.read(`/games/${game.id}?invite=${game.invite}`);
      assert.deepEqual([preview.snapshot, preview.position], [null, undefined]);
      players.push(await join(server, game, { seat }, { token: tokenOf(seed, seat) }));
    }
    return players;
  }

  // An action that both twins offer, and that shows the viewer no tile in which they differ.
  function commonAction({ seed, viewer, steps }, snapshots, stocks) {
    const [{ seq, turn, state, actions }, other] = snapshots;
    const drawsApart = () => !isSame(...stocks.map((stock) => drawOf(seed, seq + 1, stock)));
    const reveals = ({ type }) => ({
      play: () => state.tile_counts[turn] === 1,
      pass: () => state.passes === state.tile_counts.length - 1,
      draw: () => turn === viewer && drawsApart(),
    })[type]();
    const common = actions.filter(({ id }) => idsOf(other.actions).includes(id));
    const planned = common.filter(({ id }) => id === steps[seq]?.action);
    return [...planned, ...shuffled(seed, seq, common)].find((action) => !reveals(action));
  }

  // People play the twins by the plan's steps, then at random, while they can. Gives the actions.
  async function playInStep(plan, players, stocks) {
    const taken = [];
    for (;;) {
      const { turn } = await latest(servers[0], players[0][0]);
      const offers = await both((server, i) => latest(server, players[i][turn]));
      const action = commonAction(plan, offers, stocks);
      if (!action) return taken;
      const replies = await both((server, i) => act(server, players[i][turn], action));
      const tiles = replies.map((reply) => bodyOf(reply, 200).last.events[0].tile);
      if (turn === plan.viewer) assertAlike(replies.map((reply) => [seen(reply)]));
      if (action.type === 'draw') {
        stocks = stocks.map((stock, i) => stock.filter((tile) => !isSame(tile, tiles[i])));
      }
      taken.push(action);
    }
  }

  // The twins start from two deals that allow the same half of a round, with a token a seat.
  async function compareLive(table, seed, isSeated) {
    const { record: whole, states, dealt } = await playedOut(table, seed);
    const viewer = isSeated ? states[0].turn : null;
    const steps = whole.steps.slice(0, dealt / 2);
    const record = { ...whole, seats: Array(table.seatCount).fill(HUMAN), steps };
    const pairs = hiddenPairs(table, seed, states[steps.length].state, viewer);
    const twin = await twinOf(record, -1, pairs);
    const requests = [record, twin].map(
      ({ ruleset, options, start }) => ({ ruleset, options, position: start, seed }),
    );
    const players = await both((server, i) => seatPeople(server, requests[i], seed));
    const games = players.map(([{ id }]) => ({ id, token: tokenOf(seed, viewer ?? 'creator') }));
    const streams = await both((server, i) => follow(server, games[i]));
    const stocks = requests.map(({ position }) => position.stock);
    const repeats = await playInStep({ seed, viewer, steps }, players, stocks);
    assert.ok(repeats.length >= 2, `the twins parted after ${repeats.length} actions`);

    // With three sides, a seat can resign without ending the game.
    if (table.variant !== 'partners' && table.seatCount > 2) {
      const seat = ((await latest(servers[0], games[0])).turn + 1) % table.seatCount;
      const replies = await both((server, i) => resign(server, players[i][seat], { seat }));
      replies.forEach((reply) => bodyOf(reply, 200));
      if (seat === viewer) assertAlike(replies.map((reply) => [seen(reply)]));
    }
    assertAlike(await both(async (server, i) => {
      const live = await streams[i].reach((await latest(server, games[i])).seq);
      streams[i].close();
      const seats = againstCpus(table.seatCount, viewer);
      const scene = { firstSeq: 0, repeats, setup: isSeated && { ...requests[i], seats } };
      return [anonymous(JSON.stringify(live)), ...await sightOf(server, games[i], scene)];
    }));

    // Those who hold the tiles do see a difference.
    const [one, other] = await both((server, i) => Promise.all(players[i].map(async (player) => (
      (await server.read(`/games/${player.id}/states/0`, player)).state.hands))));
    assert.notDeepEqual(one, other);
  }

  for (const table of HIDDEN_TABLES) {
    for (const viewer of ['seat', 'spectator']) {
      const name = `${table.variant} for ${table.seatCount} look alike to a ${viewer}`;
      const seed = `${table.variant}-${table.seatCount}-${viewer}`;
      it(`in ${name}, after deals`, () => compareHistories(table, seed, viewer === 'seat'));
      it(`in ${name}, as people play`, () => compareLive(table, `${seed}-live`, viewer === 'seat'));
    }
  }

  for (const [n, table] of FIVES.entries()) {
    const name = `All Fives for ${table.seatCount} look alike`;
    it(`in ${name}, after deals`, () => compareHistories(table, `fives-${n}`, n === 0));
    it(`in ${name}, as people play`, () => compareLive(table, `fives-${n}-live`, n === 1));
  }

  it('in double-nine look alike to a seat, after deals', () =>
    compareHistories(DOUBLE_NINE, 'nines', true));
  it('in double-nine look alike to a spectator, as people play', () =>
    compareLive(DOUBLE_NINE, 'nines-live', false));
});
