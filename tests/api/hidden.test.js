// What hidden hands show, and when. That they show no more is the subject of twins.test.js.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  HIDDEN_TABLES,
  HUMAN,
  OPEN,
  act,
  cpu,
  create,
  history,
  idsOf,
  join,
  latest,
  playOn,
  range,
  resign,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';
import { follow } from '../support/stream.js';

const DOUBLE_NINE = {
  variant: 'partners',
  seatCount: 4,
  rules: { set: 9, capicua: 25, pass_bonus: 25 },
};

// An open snapshot as the holder of these seats is to see it while the game goes on.
function seenBy(seats, open) {
  const snapshot = structuredClone(open);
  const { state, last, turn } = snapshot;
  const own = (hands) => hands.map((hand, seat) => (seats.includes(seat) ? hand : null));
  if (state.phase === 'play') state.hands = own(state.hands);
  if (state.stock) state.stock = null;
  if (!seats.includes(turn)) snapshot.actions = [];
  for (const event of last?.events ?? []) {
    if (event.type === 'dealt') event.hands = own(event.hands);
    if (event.type === 'drew' && !seats.includes(last.seat)) event.tile = null;
  }
  return snapshot;
}

describe('hidden hands', () => {
  const server = suiteServer();
  const start = (variant, seats, rules) => {
    const options = { variant, rounds: 3, ...rules };
    return create(server, { ruleset: 'dominoes', options, seats, seed: 'hidden' });
  };

  async function playRounds(game, count) {
    let { snapshot } = game;
    while (snapshot.state.rounds.length < count) {
      snapshot = bodyOf(await act(server, game, snapshot.actions[0]), 200);
    }
  }

  for (const { variant, seatCount, rules } of [...HIDDEN_TABLES, DOUBLE_NINE]) {
    const name = rules ? 'double-nine, with bonuses,' : `${variant} for ${seatCount}`;
    it(`of ${name} open round by round, then wholly`, async () => {
      const seats = range(seatCount).map((seat) => (seat % 2 ? HUMAN : cpu()));
      const game = await start(variant, seats, rules);
      const spectator = { id: game.id };
      await playRounds(game, 2);
      const views = [
        [game.you, await history(server, game)],
        [[], await history(server, spectator)],
      ];
      await playOn(server, game);
      const open = await history(server, spectator);
      assert.deepEqual(await history(server, game), open);
      assert.doesNotMatch(JSON.stringify(open), /"(stock|tile)":null|"hands":[[\]\d,]*null/);
      for (const [you, states] of views) {
        assert.deepEqual(states, open.slice(0, states.length).map((one) => seenBy(you, one)));
        const actions = states.map(({ last }) => last?.action);
        assert.ok(actions.includes('deal') && actions.includes('draw') === (variant === 'draw'));
        assert.equal(JSON.stringify(states).includes('"earned"'), Boolean(rules));
      }
    });
  }

  // The first is written from the server's memory, and the second copied from the rows.
  for (const variant of ['partners', 'draw']) {
    it(`of ${variant} are the same in the reply to an action as in the history`, async () => {
      const game = await start(variant, [HUMAN, cpu(), cpu('heaviest'), cpu()]);
      const replies = [game.snapshot];
      while (replies.at(-1).state.rounds.length < 2) {
        replies.push(bodyOf(await act(server, game, replies.at(-1).actions[0]), 200));
      }
      const states = await history(server, game);
      for (const { steps, ...snapshot } of replies.slice(1)) {
        assert.deepEqual(snapshot, states[snapshot.seq]);
        assert.deepEqual(steps, steps.map(({ seq }) => ({ ...states[seq].last, seq })));
      }
    });
  }

  it('keep the record and forks back, and replies out of caches, until the end', async () => {
    const game = await start('block', [HUMAN, HUMAN]);
    const path = `/games/${game.id}`;
    const caching = async () => (await server.get(`${path}/states/0`)).headers['cache-control'];
    await playRounds(game, 1);
    assertRefused(await server.get(`${path}/record`, game), 'game-in-progress');
    assertRefused(await server.post(`${path}/forks`, { seq: 0 }, game), 'game-in-progress');
    assert.equal(await caching(), 'private, no-store');
    bodyOf(await resign(server, game, { seat: 0 }), 200);
    await server.read(`${path}/record`);
    bodyOf(await server.post(`${path}/forks`, { seq: 0 }), 201);
    assert.match(await caching(), /^public/);
  });

  it('open on a stream with the final state', async () => {
    const game = await start('draw', [HUMAN, cpu()]);
    const stream = await follow(server, { id: game.id });
    const [first] = await stream.reach(game.snapshot.seq);
    const final = bodyOf(await resign(server, game, {}), 200);
    assert.deepEqual(await stream.rest(), ['state', 'end']);
    assert.deepEqual([first.state.hands, stream.states.at(-1)], [[null, null], final]);
    assert.ok([...final.state.hands, final.state.stock].every(Array.isArray));
  });

  it('are analysed for the seat on turn alone, and no better once they are open', async () => {
    const game = await start('partners', [HUMAN, cpu(), cpu(), cpu()]);
    await playOn(server, game, 8);
    const states = await history(server, game);
    const own = states.find(({ actions }) => actions.length > 1);
    const other = states.find(({ turn }) => turn === 2);
    const analyse = ({ seq }, as) => server.get(`/games/${game.id}/states/${seq}/analysis`, as);
    assertRefused(await analyse(own), 'wrong-token');
    assertRefused(await analyse(other, game), 'wrong-token');
    const analysis = bodyOf(await analyse(own, game), 200);
    assert.deepEqual([analysis.exact, analysis.unit], [false, 'points']);
    assert.deepEqual(idsOf(analysis.actions).sort(), idsOf(own.actions).sort());
    const values = analysis.actions.map(({ value }) => value);
    assert.deepEqual(values, [...values].sort((a, b) => b - a));
    await resign(server, game, {});
    assert.deepEqual(bodyOf(await analyse(own), 200), analysis);
    bodyOf(await analyse(other), 200);
  });

  it('are hidden from a partner, and not analysed between people', async () => {
    const host = await start('partners', [HUMAN, cpu(), OPEN, cpu()]);
    const guest = await join(server, host);
    const shown = async (game) => (await latest(server, game)).state.hands.map(Boolean);
    assert.deepEqual(await shown(host), [true, false, false, false]);
    assert.deepEqual(await shown(guest), [false, false, true, false]);
    const stream = await follow(server, host, '?after=-1');
    while (![0, 2].includes(stream.states.at(-1)?.turn)) await stream.next();
    stream.close();
    const { seq, turn } = stream.states.at(-1);
    const reply = await server.get(`/games/${host.id}/states/${seq}/analysis`, turn ? guest : host);
    assertRefused(reply, 'game-in-progress');
  });

  it('make a state that is no position', async () => {
    const { ruleset, options, snapshot } = await start('block', [HUMAN, cpu()]);
    const reply = await server.post('/games', { ruleset, options, position: snapshot.state });
    assert.equal(assertRefused(reply, 'invalid-request').pointer, '/position/hands/1');
  });
});
