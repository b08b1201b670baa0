// Contests, leaderboards and rated games.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  PARTNERS,
  concede,
  contestOf,
  enter,
  organise,
  ratedGame,
  ratingAfter,
  registerMany,
  startRound,
  withdraw,
  withEntrants,
} from '../support/contests.js';
import { HUMAN, OPEN, create, range, resign } from '../support/games.js';
import { bodyOf, linesOf, suiteServer } from '../support/server.js';
import { gameOf, pair, register } from '../support/tables.js';
import {
  assertUsable,
  button,
  download,
  gameAt,
  PHONE,
  see,
  signIn,
  startWith,
  suiteBrowser,
  switchOn,
  takeName,
  texts,
} from './browser.js';

const link = (page, name) => page.getByRole('link', { name, exact: true });

describe('competing', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const visit = suiteBrowser(server);

  // As that player, signed in, on a phone.
  const visitAs = (player, at, use, options) =>
    visit({ ...PHONE, ...options }, async (page) => {
      await signIn(page, player, at);
      await use(page);
    });

  async function organiseIn(page) {
    await link(page, 'Contests').tap();
    await page.getByLabel('Its name').fill('<i>Club</i> night');
    await assertUsable(page);
    await button(page, 'Create').tap();
    await see(page, 'main', '2 more must enter');
    for (const n of [1, 2]) {
      await button(page, 'Add').tap();
      await see(page, '.progress', `${n} entered`);
    }
    await assertUsable(page);
    return new URL(await page.getByLabel('Send this link').inputValue()).hash;
  }

  it('an organiser shares a link and starts rounds, and an entrant is taken to each game', () =>
    visit(PHONE, async (desk) => {
      const at = await organiseIn(desk);
      const [, , id, invite] = at.split('/');
      const absent = await register(server, 'Absent');
      await enter(server, { id, invite }, absent);
      await visit({ at, ...PHONE }, async (phone) => {
        await takeName(phone, '<b>South</b>');
        await button(phone, 'Enter as <b>South</b>').tap();
        await see(phone, 'main', 'You are in.');
        await assertUsable(phone);
        await see(desk, '.standings', '<b>South</b>');
        await button(desk, 'Start round 1').tap();
        const first = await gameAt(phone);
        assert.equal(await button(phone, 'Hint').count(), 0);
        await link(phone, 'Part of a contest: see the standings').click();
        await button(phone, 'Go to my game').tap();
        await see(phone, '.table');

        await button(desk, 'Withdraw somebody').tap();
        await button(desk, /^Absent ?registered name$/).tap();
        await button(desk, 'Withdraw').tap();
        await resign(server, first, {});
        await see(phone, '.tray a', 'Standings');
        await button(desk, 'Start round 2').tap();
        await see(phone, '.prompt', 'Your next game has begun.');
        await phone.waitForURL((url) => !url.hash.includes(first.id));
        await resign(server, await gameAt(phone), {});
        await link(phone, 'Standings').tap();
        await button(desk, 'Start round 3').tap();
        await see(phone, '.progress', 'Won by CPU random');
        assert.deepEqual(
          await texts(phone, '.standings [aria-current] td'),
          ['3', '<b>South</b>', '1', '1', '0', '2', '0'],
        );
        await assertUsable(phone);
      });
      const records = linesOf(await download(desk, 'Download the games'));
      assert.deepEqual(records.map(({ about }) => about.contest), Array(4).fill(id));
    }));

  it('a pair enters by naming each other, and what is typed outlasts the news', async () => {
    const contest = await organise(server, PARTNERS);
    const [north, south, east] = await registerMany(server, 3);
    const at = `#/contests/${contest.id}/${contest.invite}`;
    await visitAs(north, at, async (page) => {
      await page.getByLabel('Your partner’s name').fill('Nobody at all');
      await enter(server, contest, east, { partner: south.id });
      await see(page, '.standings', `Waiting for their partner: ${east.name}`);
      await button(page, `Enter as ${north.name}`).tap();
      await see(page, '.notices', 'No player is called Nobody at all.');
      await page.getByLabel('Your partner’s name').fill(south.name);
      await button(page, `Enter as ${north.name}`).tap();
      await see(page, 'main', 'Now your partner must open the same link');
      await enter(server, contest, south, { partner: north.id });
      await see(page, '.standings [aria-current]', `${north.name} & ${south.name}`);
      await button(page, 'Withdraw me').tap();
      await button(page, 'Withdraw').tap();
      await see(page, '.progress', '0 entered');
    });
  });

  it('a player enters late, is removed, and is told who can undo that', async () => {
    const terms = { format: 'swiss', rounds: 3, late_entry: true };
    const { contest } = await withEntrants(server, terms, 4);
    await startRound(server, contest, 1);
    const late = await register(server);
    await visitAs(late, `#/contests/${contest.id}/${contest.invite}`, async (page) => {
      await button(page, `Enter as ${late.name}`).tap();
      await see(page, 'main', 'it will take you to your next game');
      await withdraw(server, contest, 5);
      await button(page, `Enter as ${late.name}`).tap();
      await see(page, '.notices', 'The organiser has withdrawn you');
    }, { expected: /status of 403/ });
  });

  it('an entrant who is knocked out waits for no game', async () => {
    const { contest, players } = await withEntrants(server, { format: 'knockout' }, 4);
    await startRound(server, contest, 1);
    await concede(server, contest, players[0]);
    await visitAs(players[0], `#/contests/${contest.id}`, (page) =>
      see(page, '.desk', 'You are knocked out'));
  });

  it('a projector shows thirty entrants at once, live, and a phone can read them', async () => {
    const { contest, players } = await withEntrants(server, { games: 2 }, 30);
    await startRound(server, contest, 1);
    const screen = { viewport: { width: 1920, height: 1080 } };
    await visit({ at: `#/projector/${contest.id}`, ...screen }, async (page) => {
      await see(page, '.progress', 'Round 1 of 29');
      await concede(server, contest, players[7]);
      const [{ name }] = (await contestOf(server, contest)).standings;
      await see(page, '.ranking tbody tr:first-child', `1${name}1`);
      const [height, type] = await page.evaluate(() => [
        document.documentElement.scrollHeight,
        parseFloat(getComputedStyle(document.querySelector('td')).fontSize),
      ]);
      assert.deepEqual([await page.locator('tbody tr').count(), height], [30, 1080]);
      assert.ok(type >= 24, `${type} px`);
      await assertUsable(page);
    });
    for (const page of ['contests', 'projector']) {
      await visit({ at: `#/${page}/${contest.id}`, ...PHONE, locale: 'es' }, async (phone) => {
        await see(phone, '.progress', 'Ronda 1 de 29');
        await assertUsable(phone);
      });
    }
  });

  it('leaderboards have people and bots apart, and lead to players\' ratings', async () => {
    const request = { ruleset: 'dominoes', options: { variant: 'draw' } };
    const bot = bodyOf(await server.post('/players', { name: '<i>Tin</i>', bot: true }), 201);
    const people = await registerMany(server, 21);
    for (const person of people)
      await resign(server, await ratedGame(server, [person, bot], request));
    const { rating } = await ratingAfter(server, bot, 'dominoes-draw', 21);
    await visit(PHONE, async (page) => {
      await link(page, 'Leaderboards').tap();
      await link(page, 'Draw dominoes').tap();
      await button(page, 'More').tap();
      await see(page, '.people td.rank', '21');
      assert.deepEqual(await texts(page, '.people td.rank'), range(21, 1).map(String));
      assert.deepEqual(await texts(page, '.bots td'), ['1', bot.name, `${rating}`, '21', '21']);
      await assertUsable(page);
      await link(page, new RegExp(`^${people[0].name} ?registered name$`)).tap();
      await see(page, '.profile');
      assert.deepEqual(await texts(page, '.ranking td'), ['Draw dominoes', '1395?', '1', '0']);
      await assertUsable(page);
    });
  });

  it('a rated table shows the ratings, and how its game has moved them', async () => {
    const [player, rival] = await registerMany(server, 2);
    await visitAs(player, '#/', async (page) => {
      await switchOn(page, 'Rated games with strangers');
      await startWith(page, 'stranger');
      await see(page, '.seating', '1500?');
      const game = bodyOf(await pair(server, { ruleset: 'parchis', rated: true }, rival), 200);
      await page.locator('.players li', { hasText: rival.name }).getByText('1500?').waitFor();
      await resign(server, game, {});
      await see(page, '.prompt', 'Your rating: 1605? (+105)');
      await assertUsable(page);
    });
  });

  it('the form says why a table cannot be rated, and a guest is asked for a name', async () => {
    const host = await register(server);
    await visitAs(host, '#/new', async (page) => {
      await page.getByLabel('Rated', { exact: true }).check();
      await button(page, 'Start').tap();
      await see(page, '.notices', 'A rated game has no CPUs');
      await page.locator('[name=seat1]').selectOption({ label: 'Invited by link' });
      await button(page, 'Start').tap();
      await see(page, '.notices', 'needs a time for each action');
      await page.locator('[name=clock]').selectOption({ label: '2 minutes' });
      await button(page, 'Start').tap();
      assert.equal((await gameOf(server, await gameAt(page))).rated, true);
      await see(page, '.seating', 'not here yet');
      assert.equal(await button(page, 'Seat a CPU').count(), 0);
    });
    const request = { ruleset: 'parchis', seats: [HUMAN, OPEN], rated: true, turn_seconds: 600 };
    const { id, invite } = await create(server, request, host);
    await visit({ at: `#/join/${id}/${invite}`, ...PHONE }, async (page) => {
      await see(page, 'main', 'This game is rated, so you need a name.');
      await assertUsable(page);
      await takeName(page, 'Newcomer');
      await button(page, 'Take a seat').tap();
      await see(page, '.players', 'Newcomer');
    });
  });
});
