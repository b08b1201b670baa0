// A tab that nobody is looking at still calls its player, by its title.
import { describe, it } from 'node:test';
import { startRound, withEntrants } from '../support/contests.js';
import {
  create,
  HUMAN,
  join,
  manualParchis,
  OPEN,
  play,
  player,
  resign,
} from '../support/games.js';
import { bodyOf, suiteServer, until } from '../support/server.js';
import { pair, register } from '../support/tables.js';
import { gameAt, hideTab, see, signIn, startWith, suiteBrowser, switchOn } from './browser.js';

const RACE = manualParchis(player('yellow', 'track-10'), player('red', 'track-40'));
const CALL = /^● (Your turn|The game has begun)/;

const seeTitle = (page, title) =>
  until(`the title is ${title}`, async () => title.test(await page.title()));

// Once it has looked for news and found none, so that only a timer can make it look again.
async function hide(page) {
  const looked = page.waitForResponse(/\/(games|contests)\/[\w-]+$/);
  await page.evaluate(hideTab, true);
  await looked;
}

describe('a hidden tab', { concurrency: true }, () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const visit = suiteBrowser(server);

  it('calls me when the game begins, and on my turn', async () => {
    const position = { ...RACE.position, turn: 1 };
    const game = await create(server, { ...RACE, position, seats: [HUMAN, OPEN] });
    await visit({ game }, async (page) => {
      await seeTitle(page, /^Waiting for players · Tapete$/);
      await hide(page);
      const guest = await join(server, game);
      await seeTitle(page, /^● The game has begun · Tapete$/);
      await play(server, guest, 'roll-1', 'move-0');
      await seeTitle(page, /^● Your turn · Tapete$/);
      await page.evaluate(hideTab, false);
      await seeTitle(page, /^Your turn · Tapete$/);
      await resign(server, guest, {});
      await seeTitle(page, /^You win! · Tapete$/);
    });
  });

  it('calls me to a rated pairing', () => visit({}, async (page) => {
    await signIn(page, await register(server));
    await switchOn(page, 'Rated games with strangers');
    await startWith(page, 'stranger');
    await see(page, '.seating', '1500?');
    await hide(page);
    const rival = await register(server);
    bodyOf(await pair(server, { ruleset: 'parchis', rated: true }, rival), 200);
    await seeTitle(page, CALL);
    await see(page, '.players', rival.name);
  }));

  it('takes me to a contest’s first game, and from that to the next', async () => {
    const { contest, players } = await withEntrants(server, { games: 2, at_once: 1 }, 2);
    await visit({}, async (page) => {
      await signIn(page, players[0], `#/contests/${contest.id}`);
      await see(page, 'main', 'You are in.');
      await hide(page);
      await startRound(server, contest, 1);
      await seeTitle(page, CALL);
      const first = await gameAt(page);
      for (const { token } of players) await resign(server, { id: first.id, token }, {});
      await page.waitForURL((url) => !url.hash.includes(first.id));
      await seeTitle(page, CALL);
    });
  });
});
