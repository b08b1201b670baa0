// The banner, and the other ways in which a table says what happens and why.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  cpu,
  create,
  HUMAN,
  join,
  latest,
  manualParchis,
  OPEN,
  play,
  player,
} from '../support/games.js';
import { suiteServer, until } from '../support/server.js';
import { assertUsable, button, isAsked, PHONE, see, suiteBrowser, texts } from './browser.js';

const OUT = ['track-20', 'track-30', 'track-40', 'track-50'];
const RACE = manualParchis(player('yellow', 'track-10'), player('red', 'track-40'));

// Yellow's pieces, red's, the actions taken, and what the banner then says in each language.
const REASONS = [
  [[], [], ['roll-3'], 'Only a 5 brings a piece out of home.', 'Solo se sale de casa con un 5.'],
  [
    ['track-10'],
    ['track-12', 'track-12'],
    ['roll-4'],
    'The bridge on 12 blocks the piece on 10.',
    'Una barrera en la 12 bloquea la ficha que hay en la 10.',
  ],
  [
    ['stair-6'],
    [],
    ['roll-3'],
    'The piece on stair 6 would overshoot the goal.',
    'La ficha en el pasillo 6 se pasaría de la meta.',
  ],
  [
    ['track-5', 'track-5'],
    [],
    ['roll-5'],
    'No piece can come out: the exit, 5, holds two already.',
    'No se puede sacar ficha: en la salida, la 5, ya hay dos.',
  ],
  [OUT, [], ['roll-6'], 'a 6 counts 7.', 'el 6 vale 7.'],
  [['track-20'], [], ['roll-5'], 'A 5 must bring a piece out', 'Con un 5 hay que sacar ficha'],
  [
    ['track-10', 'track-20', 'track-20'],
    [],
    ['roll-6'],
    'A 6 must open your bridge.',
    'Con un 6 hay que abrir la barrera.',
  ],
  [['track-10'], ['track-13'], ['roll-3', 'move-0'], 'A capture earns 20', 'Comer vale 20'],
  [
    ['stair-7', 'track-10'],
    [],
    ['roll-1', 'move-0'],
    'from stair 7 to the goal. Count 10!Reaching the goal earns 10',
    'del pasillo 7 a la meta. ¡Cuenta 10!Llegar a la meta vale 10',
  ],
  [[], [], [], 'Roll your own die, and choose the face', 'Tira tu dado, y elige la cara'],
];

// Runs in the page.
function countNotes() {
  const { start } = OscillatorNode.prototype;
  window.notes = 0;
  OscillatorNode.prototype.start = function (...values) {
    window.notes++;
    start.apply(this, values);
  };
}

describe('the banner', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const visit = suiteBrowser(server);

  for (const [n, locale] of ['en', 'es'].entries()) {
    it(`gives the reason for what a count allows (${locale})`, () =>
      visit({ ...PHONE, locale }, async (page) => {
        for (const [yellow, red, actions, ...reasons] of REASONS) {
          const request = manualParchis(player('yellow', ...yellow), player('red', ...red));
          const game = await create(server, request);
          await play(server, game, ...actions);
          await page.evaluate((token) => localStorage.setItem('tapete.token', token), game.token);
          await page.goto(`${server.url}/#/games/${game.id}`);
          await see(page, '.banner', reasons[n]);
        }
      }));
  }

  it('still tells why my count was lost when the others have played', async () => {
    const players = [player('yellow'), player('blue', 'track-30'), player('red', 'track-40')];
    const seats = [HUMAN, cpu(), cpu()];
    const position = { players, turn: 0 };
    const game = await create(server, { ruleset: 'parchis', seed: 'c', seats, position });
    await visit({ game, ...PHONE }, async (page) => {
      await button(page, 'Roll the die').tap();
      await see(page, '.news', /You roll a \d\. No piece can move \d\. Only a 5 .* Red moves/);
      await see(page, '.banner.yellow .headline', 'Your turn');
    });
  });

  it('says why a piece or a tile that is tapped cannot be played', async () => {
    const request = manualParchis(player('yellow', 'track-10'), player('red'));
    const game = await create(server, request);
    await play(server, game, 'roll-2');
    await visit({ game, ...PHONE }, async (page) => {
      await page.locator('.piece.yellow').last().tap({ force: true });
      await see(page, '.prompt', 'Only a 5 brings a piece out of home.');
    });
    const position = { hands: [[[6, 5], [1, 0]], [[4, 3]]], snake: [[6, 6]], turn: 0 };
    await visit({ game: await create(server, { ruleset: 'dominoes', position }) }, async (page) => {
      await isAsked(page);
      await page.getByRole('img', { name: '1-0' }).click();
      await see(page, '.prompt', '1-0 does not fit: a tile needs a 6.');
    });
  });

  it('says that a CPU plays on for me, and who wins if it comes first', async () => {
    const leader = player('yellow', 'stair-7', 'goal', 'goal', 'goal');
    const players = [leader, player('blue', 'stair-1', 'goal'), player('red')];
    const position = { players, turn: 1 };
    const seats = [{ ...HUMAN, name: 'North' }, OPEN, cpu()];
    const game = await create(server, { ruleset: 'parchis', seed: 'draw', seats, position });
    const guest = await join(server, game);
    await visit({ game, ...PHONE }, async (page) => {
      await button(page, 'Resign').tap();
      await button(page.getByRole('dialog'), 'Resign').tap();
      await see(page, '.banner', 'You resigned; a CPU plays on.');
      assert.deepEqual(await texts(page, '.tray .choices > *'), ['Play again', 'Replay']);
      for (let now; (now = await latest(server, guest)).turn !== null;) {
        if (now.turn === 1) await play(server, guest, now.actions[0].id);
      }
      await see(page, '.headline', 'Blue wins!');
      await see(page, '.prompt', /so the next best wins. 1st.Blue, 2nd.Red, 3rd.North/);
      await see(page, '.news', 'CPU (North) moves from stair 7 to the goal.');
    });
  });

  it('tells me that my time ran out, until I act', async () => {
    const seats = [HUMAN, OPEN];
    const game = await create(server, { ruleset: 'parchis', seats, turn_seconds: 1 });
    await join(server, game);
    await visit({ game, ...PHONE }, async (page) => {
      await see(page, '.warning', 'Your time ran out, so a CPU played for you.');
      await assertUsable(page);
      await until('an action of mine beats the clock', async () => {
        await page.keyboard.press('Enter');
        return await page.textContent('.warning') === '';
      });
    });
  });

  it('has sounds, which stay off once they are switched off', async () => {
    await visit({ game: await create(server, RACE) }, async (page) => {
      const notesFor = async (choice, next) => {
        await page.evaluate(countNotes);
        await button(page, choice).click();
        await button(page, next).waitFor();
        return page.evaluate(() => window.notes);
      };
      assert.ok(await notesFor('I rolled a 3', '10 → 13') > 0);
      await button(page, 'Sound').click();
      await page.reload();
      await see(page, '.sound[aria-pressed=false]');
      assert.equal(await notesFor('10 → 13', 'I rolled a 1'), 0);
    });
  });

  it('is one tap from how to play, with this table’s rules', async () => {
    const options = { pieces_out: 1, bridges: 'safe-squares' };
    const game = await create(server, { ruleset: 'parchis', options, turn_seconds: 120 });
    for (const [locale, name, at, ...rules] of [
      ['en', 'How to play', '', 'starts with 1 piece out', 'only on a safe square', '2 minutes'],
      ['es', 'Cómo se juega', '/0', 'con 1 ficha fuera', 'Solo hay barrera', '2 minutos'],
    ]) {
      await visit({ at: `#/games/${game.id}${at}`, ...PHONE, locale }, async (page) => {
        await button(page, name).tap();
        for (const rule of rules) await see(page, '.guide li', rule);
        await assertUsable(page);
      });
    }
  });
});
