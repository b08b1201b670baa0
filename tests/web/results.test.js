// What the table says of a game that is not played out between people who came.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { enter, organise, registerMany, startRound, withdraw } from '../support/contests.js';
import { unguardedCopy } from '../support/database.js';
import { create, HUMAN, join, latest, OPEN, resign } from '../support/games.js';
import { suiteServer, until, withServer } from '../support/server.js';
import { register, reservedFor } from '../support/tables.js';
import {
  assertUsable,
  CHOICES,
  PHONE,
  see,
  signIn,
  startWith,
  suiteBrowser,
  texts,
} from './browser.js';

describe('fair results', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const visit = suiteBrowser(server);

  it('a guest is told before sitting down that the game was arranged', async () => {
    const guest = await register(server);
    await visit(PHONE, async (page) => {
      await signIn(page, guest);
      for (const [request, seat, path, warnings] of [
        [{ ruleset: 'ludo', seed: 'known' }, OPEN, 'join', [/may know the dice/]],
        [{ ruleset: 'dominoes', seed: 'known' }, reservedFor(guest), 'games', [/’s tiles/]],
        [{ ruleset: 'parchis' }, OPEN, 'join', []],
      ]) {
        const { id, invite } = await create(server, { ...request, seats: [HUMAN, seat] });
        await page.goto(`${server.url}/#/${path}/${id}/${path === 'join' ? invite : ''}`);
        await see(page, '.terms strong', RegExp(request.ruleset.slice(0, 4), 'i'));
        const shown = await texts(page, '.terms .warning');
        assert.equal(shown.length, warnings.length);
        warnings.forEach((words, i) => assert.match(shown[i], words));
      }
    });
  });

  it('whoever is left alone must play once, and then wins with no rating', async () => {
    const terms = { ruleset: 'ludo', options: {}, games: 1, rated: true, turn_seconds: 600 };
    const contest = await organise(server, terms);
    const [me, rival] = await registerMany(server, 2);
    for (const player of [me, rival]) await enter(server, contest, player);
    await visit(PHONE, async (page) => {
      await signIn(page, me, `#/contests/${contest.id}`);
      await startRound(server, contest, 1);
      await see(page, '.table');
      await withdraw(server, contest, 2);
      await see(page, '.warning', 'You have no rival left. Play once to win.');
      await see(page, '.log', 'is out of the contest, and forfeits.');
      await see(page, '.players', 'did not show up');
      await assertUsable(page);
      await page.locator(CHOICES).last().tap();
      await see(page, '.headline', 'You win!');
      await see(page, '.prompt', 'No rival was left. No rating changes, because of the no-show.');
    });
  });

  it('a game to which nobody came is no draw', async () => {
    const [host, guest] = await registerMany(server, 2);
    const terms = { seats: [HUMAN, OPEN], rated: true, turn_seconds: 1, timeouts: 1 };
    const game = await create(server, { ruleset: 'ludo', ...terms }, host);
    await join(server, game, {}, guest);
    await until('it is over', async () => (await latest(server, game)).turn === null);
    await visit({ game, ...PHONE, locale: 'es' }, async (page) => {
      await see(page, '.headline', 'No gana nadie.');
      await see(page, '.prompt', /^Todos faltaron o abandonaron. No cambia ninguna puntuación/);
      await see(page, '.log', 'no se ha presentado, y pierde.');
      await assertUsable(page);
    });
  });

  it('those behind a resigned leader may draw, and in an old game nobody wins', async () => {
    const position = { hands: [[[6, 5]], [[4, 3]], [[2, 1]]], snake: [[6, 6]], turn: 0 };
    const options = { variant: 'block', rounds: 1 };
    const seats = [HUMAN, HUMAN, HUMAN];
    const game = await create(server, { ruleset: 'dominoes', options, position, seats });
    await resign(server, game, { seat: 0 });
    await until('it is over', async () => (await latest(server, game)).turn === null);
    const at = `#/games/${game.id}/2`;
    await visit({ at }, (page) => see(page, '.news', RegExp('is a draw. First place is shared. '
      + 'Player 1 came first, but had resigned. 1st.Player 2, 1st.Player 3, 3rd')));
    const database = unguardedCopy(server.database);
    const ending = JSON.stringify({ type: 'game-ended', winners: [], by: 'rules' });
    database.query(`UPDATE states SET snapshot =
      json_set(json_remove(snapshot, '$.places'), '$.last.events[#-1]', json('${ending}'))
      WHERE seq = 2 AND game = (SELECT number FROM games WHERE id = '${game.id}')`);
    await withServer({ database }, ({ url }) =>
      visit({ at, url }, (page) => see(page, '.news', /Nobody wins.$/)));
  });

  it('says why a pairing is refused', () =>
    visit({ expected: /status of [45]03/ }, async (page) => {
      for (const [status, code, words] of [
        [403, 'no-shows', 'You have not shown up'],
        [403, 'wrong-origin', 'a page at this address'],
        [503, 'unavailable', 'The server cannot take that now.'],
      ]) {
        const refusal = { status, contentType: 'application/problem+json', json: { status, code } };
        await page.route('**/pairings', (route) => route.fulfill(refusal), { times: 1 });
        await startWith(page, 'stranger');
        await see(page, '.notices', words);
      }
    }));
});
