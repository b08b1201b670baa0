// The replay's verdict, and the figures that explain each side's result.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cpu, create, HUMAN, LAST_TILE, latest, play, playOn, resign } from '../support/games.js';
import { suiteServer } from '../support/server.js';
import { assertUsable, PHONE, reviewed, suiteBrowser, texts } from './browser.js';

const figuresIn = (line) => line.replaceAll('−', '-').match(/-?\d+/g).map(Number);

describe('the summary', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const visit = suiteBrowser(server);

  // The verdict, and each side's skill, luck and total.
  async function summaryIn(page) {
    await reviewed(page);
    const [verdict] = await texts(page, '.verdict');
    const sides = (await texts(page, '.summary .shares')).map(figuresIn);
    for (const [skill, luck, total] of sides) assert.equal(skill + luck, total);
    return { verdict, sides };
  }

  const summaryOf = (game, options, use) => visit(
    { game, at: `#/games/${game.id}/0`, ...PHONE, ...options },
    async (page) => use(await summaryIn(page), page),
  );

  it('blames luck for a round that was lost with no mistake', async () => {
    const options = { variant: 'draw', rounds: 1 };
    const seats = [HUMAN, cpu('expert')];
    const game = await create(server, { ruleset: 'dominoes', seed: 'd12', options, seats });
    let { snapshot } = game;
    while ((snapshot = await latest(server, game)).turn !== null) {
      const path = `/games/${game.id}/states/${snapshot.seq}/analysis`;
      if (snapshot.turn !== 0) continue;
      const [best] = (await server.read(path, game)).actions;
      await play(server, game, (best ?? snapshot.actions[0]).id);
    }
    const [own, other] = snapshot.state.scores;
    await summaryOf(game, {}, async ({ verdict, sides }, page) => {
      assert.match(verdict, /^You lost mostly by luck/);
      assert.deepEqual(sides.map(([,, total]) => total), [own - other, other - own]);
      await assertUsable(page);
    });
  });

  it('calls one of two sides lucky, and the other as unlucky', async () => {
    const seats = [cpu('greedy'), cpu('greedy')];
    const game = await create(server, { ruleset: 'parchis', seed: 'qa4', seats });
    const { winners: [winner] } = await playOn(server, game);
    await summaryOf(game, { locale: 'es' }, ({ verdict, sides }) => {
      assert.match(verdict, RegExp(`^${['Amarillo', 'Rojo'][winner]} gana sobre todo por`));
      assert.notEqual(sides[0][1], 0);
      assert.deepEqual(sides[0].map((figure, i) => figure + sides[1][i]), [0, 0, 0]);
    });
  });

  it('has a line for each pair, whose figures make the margin', async () => {
    const options = { variant: 'partners', rounds: 2 };
    const seats = [cpu(), HUMAN, cpu(), cpu()];
    const game = await create(server, { ruleset: 'dominoes', seed: 'pairs', options, seats });
    const { state: { scores: [first, second] } } = await playOn(server, game);
    await summaryOf(game, {}, ({ verdict, sides }) => {
      assert.match(verdict, RegExp(`^You ${second > first ? 'won' : 'lost'} mostly by`));
      assert.deepEqual(sides.map(([,, total]) => total), [first - second, second - first]);
    });
  });

  it('names what weighed most, and what it overcame', async () => {
    const seats = [HUMAN, cpu(), cpu()];
    const options = { variant: 'block', rounds: 1 };
    const game = await create(server, { ruleset: 'dominoes', seed: 'three', options, seats });
    assert.deepEqual((await playOn(server, game)).winners, [1]);
    const review = await server.read(`/games/${game.id}/review`);
    await summaryOf(game, {}, async (_, page) => {
      for (const [[skill, luck], verdict] of [
        [[-2, -9], 'You lost mostly by luck.'],
        [[-9, 1], 'You lost mostly by playing worse.'],
        [[6, -9], 'You lost mostly by luck, despite playing better.'],
        [[-9, 6], 'You lost mostly by playing worse, despite good luck.'],
        [[1.4, 4.4], 'You lost mostly by playing worse.'], // above the mean, but below the winner
      ]) {
        Object.assign(review.seats[0], { skill, luck });
        Object.assign(review.seats[1], { skill: 20, luck: 5 });
        await page.route('**/review', (route) => route.fulfill({ json: review }), { times: 1 });
        await page.reload();
        assert.equal((await summaryIn(page)).verdict, verdict);
      }
    });
  });

  it('claims no cause for a game that is unfinished, resigned or drawn', async () => {
    const assertVerdict = (game, words) =>
      summaryOf(game, {}, ({ verdict }) => assert.equal(verdict, words));
    const game = await create(server, LAST_TILE);
    await assertVerdict(game, 'The game is not over. This is how it has gone so far.');
    await resign(server, game, { seat: 0 });
    await assertVerdict(game, 'Player 2 wins by resignation.');
    const position = { ...LAST_TILE.position, scores: [0, 7] };
    const drawn = await create(server, { ...LAST_TILE, position });
    await playOn(server, drawn);
    await assertVerdict(drawn, 'The game is a draw. First place is shared.');
  });
});
