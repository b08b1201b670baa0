// Retakes the pictures in docs/images, and the icon. It uses the tests' server and browser.
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { cpu, create, HUMAN, latest, playOn } from '../support/games.js';
import { suiteServer } from '../support/server.js';
import { isAsked, reviewed, see, suiteBrowser } from './browser.js';

function take(page, name, folder = 'docs/images') {
  const path = fileURLToPath(new URL(`../../${folder}/${name}.png`, import.meta.url));
  return page.screenshot({ path, animations: 'disabled' });
}

describe('the pictures', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);
  const start = (request, level) =>
    create(server, { seed: 'picture', seats: [HUMAN, ...Array(3).fill(cpu(level))], ...request });

  async function takeWhen(game, name, isReady) {
    let snapshot = await latest(server, game);
    while (snapshot.status === 'playing' && !isReady(snapshot))
      snapshot = await playOn(server, game, snapshot.seq + 1);
    await visit({ game, pace: 'normal' }, async (page) => {
      await isAsked(page);
      await take(page, name);
    });
  }

  it('parchís', async () => {
    const game = await start({ ruleset: 'parchis' }, 'greedy');
    await takeWhen(game, 'parchis', ({ seq, actions }) => seq > 120 && actions.length === 3);
  });

  it('dominoes', async () => {
    const game = await start({ ruleset: 'dominoes', options: { variant: 'partners' } }, 'heaviest');
    await takeWhen(game, 'dominoes', ({ state, actions }) =>
      state.rounds.length > 1 && state.snake.length > 9 && actions.length > 1);
  });

  // The die keeps to the middle, since a phone may cut the corners off.
  it('the icon for a home screen', () =>
    visit({ viewport: { width: 512, height: 512 } }, async (page) => {
      await see(page, '.lobby');
      await page.evaluate(async () => {
        const die = Object.assign(new Image(), { src: 'web/icon.svg', width: 300 });
        document.body.replaceChildren(die);
        Object.assign(document.body.style, { display: 'grid', placeItems: 'center' });
        document.body.style.background = '#17593c';
        await die.decode();
      });
      await take(page, 'icon', 'src/web');
    }));

  it('the replay', async () => {
    const game = await start({ ruleset: 'parchis', seats: [HUMAN, cpu('greedy'), cpu('greedy')] });
    await playOn(server, game);
    await visit({ game, at: `#/games/${game.id}/0` }, async (page) => {
      await reviewed(page);
      await page.locator('.plot button').first().click();
      await take(page, 'replay');
    });
  });
});
