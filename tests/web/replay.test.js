// Stepping through a game, and what can be made of it.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { describe, it } from 'node:test';
import { cpu, create, history, HUMAN, join, OPEN, playOn, resign } from '../support/games.js';
import { assertRefused, suiteServer } from '../support/server.js';
import {
  assertUsable,
  button,
  gameAt,
  go,
  isAsked,
  PHONE,
  reviewed,
  see,
  suiteBrowser,
  texts,
} from './browser.js';

const ROUND = { ruleset: 'dominoes', seed: 'replay', options: { rounds: 1 } };

const snakeOf = ({ state }) => `On the table: ${state.snake.map((t) => t.join('-')).join(', ')}`;
const seeSnake = (page, snapshot) =>
  page.getByRole('img', { name: snakeOf(snapshot), exact: true }).waitFor();

async function upload(page, buffer) {
  await go(page, '#/new');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: /^(Open a saved game|Abrir una partida guardada)$/ }).click(),
  ]);
  await chooser.setFiles({ name: 'game.json', mimeType: 'application/json', buffer });
}

describe('the replay', () => {
  const server = suiteServer();
  const visit = suiteBrowser(server);

  async function finished(request = ROUND) {
    const game = await create(server, { seats: [cpu(), cpu()], ...request });
    await playOn(server, game);
    return { game, states: await history(server, game), at: `#/games/${game.id}/5` };
  }

  it('opens at a link’s state, and moves by keys, buttons, slider and list', async () => {
    const { states, at } = await finished();
    const last = states.length - 1;
    await visit({ at }, async (page) => {
      for (const [step, seq] of [
        [() => reviewed(page), 5],
        [() => page.keyboard.press('ArrowRight'), 6],
        [() => page.keyboard.press('ArrowLeft'), 5],
        [() => page.keyboard.press('End'), last],
        [() => button(page, 'Next').click(), last],
        [() => button(page, 'Back').click(), last - 1],
        [() => page.getByRole('slider').fill('9'), 9],
        [() => page.keyboard.press('ArrowRight'), 10],
        [() => page.locator('.moves button').nth(12).click(), 12],
        [() => page.keyboard.press('ArrowDown'), 13],
        [() => page.waitForURL(/\/13$/).then(() => page.reload()), 13],
        [() => button(page, 'Play').click(), last],
      ]) {
        await step();
        await see(page, 'output', `Move ${seq} of ${last}`);
        await seeSnake(page, states[seq]);
      }
    });
  });

  it('graphs a game of parchís, on a phone', async () => {
    const seats = [HUMAN, cpu(), cpu()];
    const game = await create(server, { ruleset: 'parchis', seed: 'graph', seats });
    await playOn(server, game, 80);
    await visit({ game, ...PHONE }, async (page) => {
      await page.getByRole('link', { name: 'Replay' }).tap();
      await reviewed(page);
      assert.equal(await page.locator('.plot polyline').count(), 3);
      await see(page, '.legend', 'Chance of winning');
      await assertUsable(page);
      await page.getByRole('link', { name: 'Back to the game' }).tap();
      assert.ok(await isAsked(page));
    });
  });

  it('keeps hands hidden, and offers no copy, while their game goes on', async () => {
    const game = await create(server, { ...ROUND, options: { variant: 'block' } });
    await playOn(server, game, 3);
    await visit({ at: `#/games/${game.id}/0` }, async (page) => {
      await see(page, '.card', 'The analysis opens when the game is over.');
      assert.equal(await page.locator('.back').count(), 14);
      assert.deepEqual(await texts(page, '.tools button'), ['Copy link']);
      assert.equal(await button(page, 'Play from here').count(), 0);
    });
  });

  it('offers no hint, and no copy to take one from, in a game against a friend', async () => {
    const game = await create(server, { ...ROUND, seats: [HUMAN, OPEN] });
    await join(server, game);
    await visit({ game }, async (page) => {
      await button(page, 'Resign').waitFor();
      assert.equal(await button(page, 'Hint').count(), 0);
      await page.getByRole('link', { name: 'Replay' }).click();
      await see(page, '.card', 'The analysis opens when the game is over.');
      assert.equal(await button(page, 'Play from here').count(), 0);
      assert.deepEqual(await texts(page, '.tools button'), ['Copy link']);
    });
  });

  it('offers hints once the only friend has resigned', async () => {
    const game = await create(server, { ruleset: 'ludo', seats: [HUMAN, OPEN, cpu('random')] });
    const { token } = await join(server, game);
    await visit({ game }, async (page) => {
      await button(page, 'Resign').waitFor();
      assert.equal(await button(page, 'Hint').count(), 0);
      await resign(server, { id: game.id, token }, { seat: 1 });
      await button(page, 'Hint').waitFor();
    });
  });

  it('plays on from a state of another’s game, as a new game under my name', async () => {
    const seats = ['North', 'South'].map((name) => ({ ...HUMAN, name }));
    const { game, states, at } = await finished({ ...ROUND, seats });
    await visit({}, async (page) => {
      await page.getByLabel('Your name').fill('East');
      await page.goto(`${server.url}/${at}`);
      await button(page, 'Play from here').click();
      await see(page, '.banner', 'Your turn');
      await seeSnake(page, states[5]);
      const fork = await server.read(`/games/${(await gameAt(page)).id}`);
      assert.deepEqual(fork.parent, { game: game.id, seq: 5 });
      assert.deepEqual(fork.seats.flatMap(({ name }) => name ?? []), ['East']);
    });
  });

  it('downloads a record that the lobby opens again, as a private game', async () => {
    const { game, states, at } = await finished({ ...ROUND, private: true });
    await visit({ game, at }, async (page) => {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'Download').click(),
      ]);
      assert.equal(download.suggestedFilename(), `dominoes-${game.id}.json`);
      await page.getByRole('link', { name: 'Tapete' }).click();
      await upload(page, await readFile(await download.path()));
      await see(page, 'h1', 'From a saved game · Private');
      await button(page, 'Last').click();
      await seeSnake(page, states.at(-1));
      assertRefused(await server.get(`/games/${(await gameAt(page)).id}`), 'not-found');
    });
  });

  for (const [locale, sentence] of Object.entries({
    en: 'That file is not a complete saved game.',
    es: 'Ese archivo no es una partida guardada completa.',
  })) {
    it(`says in one sentence that a file is no record (${locale})`, async () => {
      const { game } = await finished();
      const record = JSON.stringify(await server.read(`/games/${game.id}/record`));
      const picture = await readFile(new URL('../../docs/images/parchis.png', import.meta.url));
      const files = [picture, '', record.slice(0, 900), '{}', Buffer.alloc(2 ** 21)];
      await visit({ locale, expected: /status of 400/ }, async (page) => {
        for (const file of files) {
          await upload(page, Buffer.from(file));
          await see(page, '.notices p');
          assert.deepEqual(await texts(page, '.notices p'), [`${sentence}×`]);
          await page.locator('.notices button').click();
        }
      });
    });
  }
});
