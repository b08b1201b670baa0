// The house rules of dominoes through the server: whole games of the presets, and their text.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LONG_SNAKE } from '../support/dominoes.js';
import { cpu, create, history, play, playedOut } from '../support/games.js';
import { suiteServer } from '../support/server.js';

const pipsOf = (hand) => hand.flat().reduce((sum, half) => sum + half, 0);

// What a tile earns, from the state before it. This and the next are written from the rules page.
function kindsEarned({ passes, snake, ends, hands, turn }, tile) {
  const fitsBoth = ends && ends[0] !== ends[1] && ends.every((end) => tile.includes(end));
  return [
    (passes === 3 || (passes === 1 && snake.length === 1)) && 'pass',
    fitsBoth && hands[turn].length === 1 && 'capicua',
  ].filter(Boolean);
}

function nextOpener({ rounds, hands, opener }) {
  const { winners, by } = rounds.at(-1);
  if (by === 'domino') return hands.findIndex((hand) => !hand.length);
  return winners.toSorted((a, b) => pipsOf(hands[a]) - pipsOf(hands[b]))[0] ?? opener;
}

describe('the house rules of dominoes', () => {
  const server = suiteServer();
  const start = (options, position) =>
    create(server, { ruleset: 'dominoes', options: { variant: 'partners', ...options }, position });
  const textOf = ({ id, token }, query = '') =>
    server.read(`/games/${id}/state?format=text${query}`, { token });
  const wordsOf = async (game, query) => (await textOf(game, query)).replace(/\s+/g, ' ');

  async function statesOf(preset, seed) {
    const { presets } = await server.read('/rulesets/dominoes');
    const { options } = presets.find(({ name }) => name === preset);
    const seats = [cpu('heaviest'), cpu(), cpu('doubles'), cpu()];
    return history(server, await playedOut(server, { ruleset: 'dominoes', options, seats, seed }));
  }

  it('give a Dominican pair each bonus that it earns, and no other', async () => {
    const states = await statesOf('dominican', 'a');
    const seen = new Set();
    for (const [i, { last, state }] of states.slice(1).entries()) {
      const before = states[i].state;
      const kinds = last.events[0].tile ? kindsEarned(before, last.events[0].tile) : [];
      const earned = last.events.filter(({ type }) => type === 'earned');
      assert.deepEqual(earned, kinds.map((kind) => ({ type: 'earned', kind, points: 25 })));
      assert.deepEqual(state.bonuses, before.bonuses.map((had, seat) => (
        last.action === 'deal' ? 0 : had + (seat % 2 === last.seat % 2 ? 25 * kinds.length : 0))));
      kinds.forEach((kind) => seen.add(kind));
    }
    assert.equal(seen.size, 2);
  });

  it('let a Cuban winner lead, after a domino and after a block', async () => {
    const states = await statesOf('cuban', 'a');
    const ends = states.filter(({ state }) => state.phase === 'deal');
    for (const { seq, state } of ends) assert.equal(states[seq + 1].turn, nextOpener(state));
    assert.equal(new Set(ends.map(({ state }) => state.rounds.at(-1).by)).size, 2);
  });

  it('name each bonus in the text, and put it on the score sheet', async () => {
    const hands = [[[5, 4], [4, 3]], [[1, 0]], [[2, 0]], [[2, 1]]];
    const position = { hands, snake: [[5, 6], [6, 3]], turn: 0, passes: 3 };
    const game = await start({ capicua: 25, pass_bonus: 30 }, position);
    await play(server, game, '5-4-head');
    assert.match(await wordsOf(game), /head\. Pass bonus! Player 1 earns 30 for the pair\./);
    assert.match(await wordsOf(game), /\+ Capicúa, Pass bonus 1 \+30 - \+30 - Scored when the/);
    await play(server, game, 'pass', 'pass', 'pass', '4-3-tail');
    assert.match(await wordsOf(game), /Capicúa! Player 1 earns 25 .* score 89 points/);
    const sum = /With 60 for passes and 25 for the capicúa, that is 4 \+ 85 = 89/;
    assert.match(await wordsOf(game), sum);
    assert.match(await wordsOf(game), / 1 4\+85 - 4\+85 - Domino! Total 89 0 89 0 /);
    assert.match(await wordsOf(game, '&lang=es'), /¡Capicúa! Jugador 1 gana 25 .* 4 \+ 85 = 89/);
  });

  it('tell why a block was won', async () => {
    for (const [blocked, first, english, spanish] of [
      ['player', [3, 0], /A tie.* both pairs have a lightest hand/, /Empate.* la mano más baja/],
      ['player', [1, 0], /the lightest hand, with 1, wins/, /la mano más baja, con 1\./],
      ['closer', [3, 0], /4 score 5 .* 4 closed with 3.* closer wins a tie/, /quien cierra/],
      ['closer', [1, 0], /3 score 5 .* the 1 of Player 1.* the lighter/, /Cerró Jugador 4 con 3/],
    ]) {
      const hands = [[first], [[1, 1]], [[2, 0]], [[2, 1]]];
      const game = await start({ blocked }, { hands, snake: [[6, 6]], turn: 3, passes: 3 });
      await play(server, game, 'pass');
      assert.match(await wordsOf(game), english);
      assert.match(await wordsOf(game, '&lang=es'), spanish);
    }
  });

  it('speak of “an 8”', async () => {
    const hands = [[[1, 0], [2, 2]], [[8, 1], [9, 0]], [[2, 0]], [[2, 1]]];
    const game = await start({ set: 9 }, { hands, snake: [[8, 7]], turn: 0 });
    assert.match(await wordsOf(game), /No tile of yours has an 8 or a 7,/);
    assert.match(await wordsOf(game, '&lang=es'), /tiene un 8 ni un 7,/);
    await play(server, game, 'pass');
    await assert.rejects(play(server, game, '9-0-head'), /the head is an 8 and the tail a 7/);
  });

  it('fit hands of ten, and a snake of 40, in 79 columns and 15 compact lines', async () => {
    const options = { set: 9, capicua: 100, pass_bonus: 100 };
    for (const position of [undefined, LONG_SNAKE]) {
      const game = await start(options, position);
      for (const query of ['&size=full', '&size=compact', '&size=compact&lang=es']) {
        const [table] = (await textOf(game, query)).split('\n\n');
        assert.equal(table.match(/\[\d\|\d]/g).length, position ? 44 : 40);
        assert.doesNotMatch(table, /.{80}/);
        assert.ok(query.includes('full') || table.split('\n').length <= 15, table);
      }
    }
  });
});
