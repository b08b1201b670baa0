// People finding each other: pairings, challenges, waiting tables and rematches.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  HUMAN,
  LAST_TILE,
  OPEN,
  create,
  history,
  join,
  play,
  range,
  resign,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until } from '../support/server.js';
import {
  cancel,
  finished,
  gameOf,
  leave,
  listed,
  pair,
  register,
  reservedFor,
  setSeat,
  stranger,
  table,
} from '../support/tables.js';
import {
  assertUsable,
  attributes,
  button,
  gameAt,
  go,
  hideTab,
  isAsked,
  link,
  PHONE,
  see,
  seedNextGame,
  signIn,
  startWith,
  suiteBrowser,
  switchOn,
  texts,
} from './browser.js';

const PARTNERS = { ruleset: 'dominoes', options: { variant: 'partners' } };

describe('meeting', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const visit = suiteBrowser(server);
  const inLobby = (who, options) => ({ game: who, at: '', ...PHONE, ...options });

  it('strangers find each other, and both play again', () => visit(PHONE, async (early) => {
    await startWith(early, 'stranger', 'Dominoes');
    await see(early, '.invite', 'Looking for players');
    await assertUsable(early);
    await visit({ ...PHONE, locale: 'es' }, async (late) => {
      await see(late, '.tables li', '30 segundos por jugada');
      await startWith(late, 'stranger', 'Dominó');
      const game = await gameAt(late);
      assert.equal((await gameAt(early)).id, game.id);
      await resign(server, game);
      await see(early, '.headline', 'You win!');
      await button(early, 'Play again').tap();
      await see(early, '.invite', 'You have asked for a rematch');
      await see(late, '.prompt', 'Te piden la revancha');
      await button(late, 'Jugar otra').tap();
      const { rematch: id } = await gameOf(server, game);
      for (const page of [early, late]) {
        await page.waitForURL(new RegExp(id));
        await see(page, '.clock', ':');
        assert.equal(await page.locator('.invite').count(), 0);
      }
    });
  }));

  it('whoever stops looking leaves no table behind', () => visit(PHONE, async (page) => {
    for (const stop of [() => button(page, 'Leave the table').tap(), () => page.goBack()]) {
      await startWith(page, 'stranger');
      const game = await gameAt(page);
      await stop();
      await see(page, '.lobby');
      await until('it has left', async () => !(await listed(server, 'mine=true', game)).length);
    }
  }));

  it('a search outlasts a reload and another language, and ends with its tab', () =>
    visit({ expected: /status of 404/ }, async (page) => {
      await startWith(page, 'stranger');
      const seeker = await gameAt(page);
      const tables = async () => (await listed(server, 'mine=true', seeker)).map(({ id }) => id);
      await page.reload();
      const { id } = await gameAt(page);
      await page.getByLabel('Language').selectOption('Español');
      await see(page, '.invite', 'Buscando jugadores');
      assert.deepEqual(await tables(), [id]);
      assert.equal(bodyOf(await pair(server, { ruleset: 'parchis' }, seeker), 200).id, id);
      await page.close({ runBeforeUnload: true });
      const closedAt = Date.now();
      await until('it has left', async () => !(await tables()).length);
      assert.ok(Date.now() - closedAt < 15_000, 'the server had to notice');
    }));

  it('another device can look at my search, and go back, without ending it', async () => {
    const who = stranger();
    const game = bodyOf(await pair(server, { ruleset: 'parchis' }, who), 201);
    await visit(inLobby(who), async (page) => {
      const leavings = [];
      page.on('request', (request) => request.url().endsWith('/leave') && leavings.push(request));
      for (const way of [page.locator('.mine a'), page.locator('.ways .stranger')]) {
        await way.tap();
        assert.equal((await gameAt(page)).id, game.id);
        await page.goBack();
        await see(page, '.mine .tag', 'Waiting');
      }
      assert.deepEqual(leavings, []);
    });
    bodyOf(await leave(server, game, who), 200);
  });

  it('a challenger hears of a decline in the lobby, also after being away', async () => {
    const [who, rival] = [stranger(), await register(server, 'Unwilling')];
    const challenge = () => create(server, table(HUMAN, reservedFor(rival)), who);
    const [missed, seen] = [await challenge(), await challenge()];
    await leave(server, missed, rival);
    await visit(inLobby(who, { expected: /status of 404/ }), async (page) => {
      await see(page, '.declined', 'Unwilling has declined your game of parchís.');
      await assertUsable(page);
      await button(page.locator('.declined'), 'Close').tap();
      await see(page, '.mine .tag', 'Waiting');
      await leave(server, seen, rival);
      await see(page, '.declined', 'Unwilling');
      assert.equal(await page.locator('.declined li').count(), 1);
      await go(page, `#/games/${missed.id}`);
      await see(page, 'h1', 'Unwilling has declined');
    });
  });

  it('a player is blocked from a challenge or a page, and unblocked in the account', async () => {
    const [me, pest] = [await register(server), await register(server, 'Pest')];
    const challenge = () => server.post('/games', table(HUMAN, reservedFor(me)), pest);
    const { id } = bodyOf(await challenge(), 201);
    await visit(PHONE, async (page) => {
      await signIn(page, me, `#/join/${id}`);
      await button(page, 'Decline and block').tap();
      await see(page, '.notices', 'blocked that player');
      assertRefused(await challenge(), 'blocked');
      await go(page, '#/me');
      await button(page, 'Unblock').tap();
      await see(page, '.blocks', 'Nobody.');
      bodyOf(await challenge(), 201);
      await go(page, `#/players/${pest.id}`);
      await button(page, 'Block').tap();
      await see(page, '.profile', 'You have blocked this player.');
      assertRefused(await challenge(), 'blocked');
    });
  });

  it('those at a table see who is online', async () => {
    const game = await create(server, table(OPEN, HUMAN));
    await gameOf(server, game, await join(server, game));
    await visit({ game, ...PHONE }, async (page) => {
      await see(page, '.players li:first-child .presence', 'online');
      assert.equal(await page.locator('.banner .presence').isVisible(), false);
      // The server would take half a minute to say so. A hidden tab asks it at once.
      const json = await gameOf(server, game, game);
      json.seats[0].online = false;
      await page.route(`**/games/${game.id}`, (route) => route.fulfill({ json }));
      await page.evaluate(hideTab, true);
      await see(page, '.players li:first-child .presence', 'away');
      await see(page, '.banner .presence', 'away');
      assert.equal(await page.locator('.players .presence').count(), 1);
      await assertUsable(page);
    });
  });

  it('a challenge by name appears at once, and can be declined or accepted', async () => {
    const rival = await register(server, 'Álamo');
    await visit(inLobby(rival), (theirs) => visit({ ...PHONE, at: '#/new' }, async (page) => {
      await page.getByLabel('Your name').fill('Brisa');
      await page.getByLabel('Seat 2').selectOption('A player, by name');
      await page.getByLabel('Player for seat 2').fill('Nobody');
      await button(page, 'Start').tap();
      await see(page, '.notices', 'No player is called Nobody.');
      await page.getByLabel('Player for seat 2').fill('alamo ');
      await button(page, 'Start').tap();
      await see(page, '.invite', 'Waiting for an answer');
      await see(theirs, '.awaiting a', 'A challenge');
      await assertUsable(theirs);
      await link(theirs, 'A challenge').first().tap();
      await see(theirs, 'h1', 'Brisa challenges you');
      await button(theirs, 'Decline').tap();
      await see(page, '.invite', 'Álamo has declined your game of parchís.');
      await see(theirs, '.notices', 'You have declined the game.');

      await page.goto(`${server.url}/#/players/${rival.id}`);
      await button(page, 'Challenge at dominoes').tap();
      await link(theirs, 'A challenge').first().tap();
      await button(theirs, 'Take a seat').tap();
      assert.equal((await gameOf(server, await gameAt(theirs))).status, 'playing');
    }));
  });

  it('the form keeps a seat for a player, and opens another to anyone', async () => {
    const rival = await register(server, 'Kept');
    await visit({ at: '#/new' }, async (page) => {
      await page.getByLabel('Players').selectOption('3');
      await page.getByLabel('Seat 2').selectOption('A player, by name');
      await page.getByLabel('Player for seat 2').fill('kept');
      await page.getByLabel(/^Seat 3/).selectOption('Anyone');
      await button(page, 'Start').click();
      const game = await gameAt(page);
      await visit(PHONE, async (guest) => {
        await guest.locator(`.tables a[href$="${game.id}"]`).tap();
        await button(guest, 'Take a seat').tap();
        const { you, seats } = await gameOf(server, game, await gameAt(guest));
        assert.deepEqual([you, seats[1].player], [[2], rival.id]);
      });
    });
  });

  it('a player\'s page lists their public games, and is reached from a table', async () => {
    const player = await register(server, 'Shown');
    await finished(server, { private: true }, player);
    const [game] = await finished(server, {}, player);
    await visit({ at: `#/games/${game.id}`, ...PHONE }, async (page) => {
      await link(page, 'Shown').tap();
      await see(page, '.profile h1', 'Shown');
      await see(page, '.games', 'won by Red');
      assert.deepEqual(await attributes(page, '.games a', 'href'), [`#/games/${game.id}`]);
      await assertUsable(page);
    });
  });

  it('my games begin with the one on my turn, and one feed keeps them so', async () => {
    const who = stranger();
    const running = await create(server, table(HUMAN, OPEN), who);
    const rival = await join(server, running);
    await Promise.all(range(41).map(() => finished(server, {}, who)));
    const waiting = await create(server, table(HUMAN, OPEN), who);
    await visit(inLobby(who), async (page) => {
      const begins = (...tags) => until(`it begins ${tags}`, async () => (
        String(await texts(page, '.mine .tag')).startsWith(String(tags))));
      await begins('Your turn', 'Waiting', 'Finished');
      const asked = [];
      page.on('request', (request) => asked.push(request.url()));
      await play(server, running, 'roll-1');
      await begins('In play', 'Waiting');
      await play(server, rival, 'roll-1');
      await cancel(server, waiting, who);
      await begins('Your turn', 'Finished');
      await resign(server, rival);
      await begins('Finished');
      assert.deepEqual(asked.filter((url) => !url.includes('open=true')), []);
      assert.equal(await page.locator('.mine li').count(), 4);
      await page.locator('.mine').getByRole('button', { name: 'More' }).tap();
      await see(page, '.mine li:nth-child(8)');
    });
  });

  it('an invite shows the host, the game and the clock, and seats a guest by name', async () => {
    const seats = [
      { ...HUMAN, name: 'West' },
      ...['North', 'East', 'South'].map((name) => ({ ...OPEN, name })),
    ];
    const game = await create(server, { ...PARTNERS, seats, private: true, turn_seconds: 15 });
    await visit({ at: `#/join/${game.id}/${game.invite}`, ...PHONE }, async (page) => {
      await see(page, 'h1', 'West invites you to play');
      await see(page, '.terms', /Dominoes · Partners.*15 seconds for each action/);
      await assertUsable(page);
      await page.getByLabel('Your name').fill('south');
      await button(page, 'Take a seat').tap();
      assert.deepEqual((await gameOf(server, game, await gameAt(page))).you, [3]);
    });
  });

  it('a full table and a wrong invite are said at once, private or not', () =>
    visit({ expected: /status of 40[349]/ }, async (page) => {
      for (const isPrivate of [false, true]) {
        const game = await create(server, { ...table(HUMAN, OPEN), private: isPrivate });
        await page.goto(`${server.url}/#/join/${game.id}/wrong`);
        await see(page, 'h1', 'That invite is not valid');
        await join(server, game);
        await page.goto(`${server.url}/#/join/${game.id}/${game.invite}`);
        await see(page, 'h1', 'Every seat is taken.');
      }
    }));

  it('the host sees who shares a token, removes a guest, and seats a CPU', async () => {
    const game = await create(server, { ...PARTNERS, seats: [HUMAN, OPEN, OPEN, OPEN] });
    const guest = await join(server, game, { name: 'North' });
    await visit({ game, ...PHONE }, (host) => visit({ game: guest }, async (page) => {
      await see(page, '.invite', 'North you');
      await join(server, game, { seat: 2, name: 'South' }, guest);
      await see(host, '.seating li', 'South partner, same person or screen as North');
      await assertUsable(host);
      await button(host, 'Remove').first().tap();
      await host.getByRole('dialog').getByRole('button', { name: 'Remove' }).tap();
      await see(page, '.invite', 'The host has taken you off this table.');
      for (const left of [2, 1]) {
        await until(
          'the seat is free',
          async () => (await button(host, 'Seat a CPU').count()) === left,
        );
        await button(host, 'Seat a CPU').first().tap();
        await button(host, 'CPU, doubles').tap();
      }
      await host.locator('.invite').waitFor({ state: 'detached' });
      const { seats } = await gameOf(server, game);
      assert.deepEqual(
        seats.map(({ level }) => level),
        [undefined, 'doubles', undefined, 'doubles'],
      );
    }));
  });

  it('a guest learns of a cancellation, and of being removed from a private table', async () => {
    const game = await create(server, table(HUMAN, OPEN, OPEN));
    const hidden = await create(server, { ...table(HUMAN, OPEN, OPEN), private: true });
    const guest = await join(server, game);
    await join(server, hidden, {}, guest);
    await visit({ game: guest }, async (page) => {
      await see(page, '.invite', 'Leave the table');
      await visit({ game, ...PHONE }, async (host) => {
        await button(host, 'Cancel the table').tap();
        await see(host, '.lobby');
      });
      await see(page, '.invite', 'This table has closed.');
      const streaming = page.waitForResponse(new RegExp(`${hidden.id}/events`));
      await page.goto(`${server.url}/#/games/${hidden.id}`);
      await streaming;
      await setSeat(server, hidden, 1, OPEN, hidden);
      await see(page, '.invite', 'The host has taken you off this table.');
    });
  });

  it('an invite that has been cancelled meanwhile says so', async () => {
    const game = await create(server, table(HUMAN, OPEN));
    await visit({ at: `#/join/${game.id}/${game.invite}`, expected: /404/ }, async (page) => {
      await see(page, '.terms');
      await cancel(server, game, game);
      await button(page, 'Take a seat').click();
      await see(page, 'h1', 'has been cancelled');
    });
  });

  it('playing again is a rematch if the others have finished since I resigned', async () => {
    const game = await create(server, { ruleset: 'parchis', seats: [HUMAN, OPEN, OPEN] });
    const guest = await join(server, game);
    await join(server, game);
    await resign(server, game);
    await visit({ game }, async (page) => {
      await button(page, 'Play again').waitFor();
      await resign(server, guest);
      await see(page, '.headline', 'wins');
      await button(page, 'Play again').click();
      await page.locator('.invite').waitFor();
      assert.notEqual((await gameOf(server, game)).rematch, null);
    });
  });

  it('an offer of a rematch goes when it is taken back or declined', async () => {
    const game = await create(server, { ...LAST_TILE, seats: [HUMAN, OPEN] });
    const guest = await join(server, game);
    await play(server, game, '6-5-head');
    const { body } = await server.post(`/games/${game.id}/rematch`, {}, guest);
    await visit({ game }, async (page) => {
      await see(page, '.prompt', 'A rematch is waiting for you');
      await leave(server, body, guest);
      await page.locator('.prompt:empty').waitFor({ state: 'attached' });
      await server.post(`/games/${game.id}/rematch`, {}, guest);
      await button(page, 'Decline').click();
      await page.locator('.prompt:empty').waitFor({ state: 'attached' });
      assert.equal((await gameOf(server, game)).rematch, null);
    });
  });

  it('the switch has the server play forced moves', () => visit(PHONE, async (page) => {
    await switchOn(page, 'Play forced moves for me');
    await page.reload();
    await seedNextGame(page, 'auto');
    await startWith(page, 'cpu');
    const game = await gameAt(page);
    await isAsked(page);
    const states = await history(server, game);
    assert.deepEqual([states.at(-1).last.by, states.at(-1).actions.length > 1], ['auto', true]);
    await see(page, '.news', 'You roll');
  }));

  it('warns before the last timeout, and tells of the forfeit', async () => {
    const game = await create(server, {
      ...table(HUMAN, OPEN),
      seed: 'late',
      turn_seconds: 2,
      timeouts: 2,
    });
    await visit({ game }, async (page) => {
      await see(page, '.invite');
      await join(server, game);
      await see(page, '.warning', 'Once more, and the game is forfeited.');
      await see(page, '.news', 'Time ran out once too often. You resigned.');
    });
  });
});
