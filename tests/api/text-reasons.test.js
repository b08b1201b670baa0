// The plain text says why, in both languages.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { unwrapped } from '../support/console.js';
import {
  create,
  HUMAN,
  manualParchis,
  play,
  player,
  playOn,
  resign,
} from '../support/games.js';
import { bodyOf, suiteServer } from '../support/server.js';

const RED_BRIDGE = ['track-12', 'track-12'];
const ALL_OUT = ['track-20', 'track-30', 'track-40', 'track-50'];

// Yellow's pieces, red's, the actions, and what is then said.
const PARCHIS = {
  'what bars each piece': [
    ['track-20', 'track-9', 'track-8', 'stair-6'],
    RED_BRIDGE,
    ['roll-4'],
    'Move a piece 4 squares. The bridge on 12 blocks the piece on 9. There is no room on 12, which '
    + 'holds two pieces. The piece on stair 6 would overshoot the goal.',
    'Mueve una ficha 4 casillas. Una barrera en la 12 bloquea la ficha que hay en la 9. No hay '
    + 'sitio en la 12, que ya tiene dos fichas. La ficha en el pasillo 6 se pasaría de la meta.',
  ],
  'why a count is lost': [
    ['track-10'],
    RED_BRIDGE,
    ['roll-3'],
    'No piece can move 3. The bridge on 12 blocks the piece on 10. Only a 5 brings a piece out',
    'Ninguna ficha puede mover 3. Una barrera en la 12 bloquea la ficha que hay en la 10. Solo se',
  ],
  'that a bridge is on the stair': [
    ['stair-1', 'stair-2', 'stair-2', 'goal'],
    [],
    ['roll-2'],
    'The bridge on stair 2 blocks the piece on stair 1.',
    'Una barrera en el pasillo 2 bloquea la ficha que hay en el pasillo 1.',
  ],
  'that a 6 counts 7': [
    ALL_OUT,
    [],
    ['roll-6'],
    'Move 7: with no piece at home, a 6 counts 7.',
    'Mueve 7: sin fichas en casa, el 6 vale 7.',
  ],
  'that a 6 counted 7': [
    ALL_OUT,
    [],
    ['roll-6', 'move-0'],
    'a 6 counts 7. Yellow moves Y0 from 20 to 27.',
    'el 6 vale 7. Amarillo mueve A0 de la 20 a la 27.',
  ],
  'that a 5 must enter': [
    ['track-20'],
    [],
    ['roll-5'],
    'A 5 must bring a piece out of home.',
    'Con un 5 hay que sacar ficha de casa.',
  ],
  'once that a bridge must open': [
    ['track-10', 'track-15', 'track-30', 'track-30'],
    [],
    ['roll-6'],
    'counts 7. A 6 must open your bridge. 1.',
    'vale 7. Con un 6 hay que abrir la barrera. 1.',
  ],
  'that a 20 is due': [
    ['track-10'],
    ['track-14'],
    ['roll-4', 'move-0'],
    'A capture earns 20: move a piece 20 squares.',
    'Comer vale 20: mueve una ficha 20 casillas.',
  ],
  'that a 10 is due': [
    ['stair-7', 'track-20'],
    [],
    ['roll-1', 'move-0'],
    'Reaching the goal earns 10: move a piece 10 squares.',
    'Llegar a la meta vale 10: mueve una ficha 10 casillas.',
  ],
  'places with their articles': [
    ['stair-7', 'track-20'],
    [],
    ['roll-1'],
    'Y0 from stair 7 to the goal',
    'A0 del pasillo 7 a la meta',
  ],
  'what a third 6 would do': [
    [],
    [],
    ['roll-6', 'roll-6'],
    'A third 6 would end your turn',
    'Un tercer 6 acabaría tu turno',
  ],
};

const STUCK = { hands: [[[2, 1]], [[3, 1]]], snake: [[6, 6], [6, 5]] };
const PAIRS = { hands: [[[6, 5]], [[4, 3]], [[2, 1]], [[5, 4]]] };

// The options, the position, the actions, and what is then said.
const DOMINOES = {
  'why one must pass': [
    { variant: 'block' },
    STUCK,
    [],
    'No tile of yours has a 6 or a 5, so you must pass.',
    'Ninguna ficha tuya tiene un 6 ni un 5, así que tienes que pasar.',
  ],
  'why one must draw, and which tile is new': [
    { variant: 'draw' },
    { ...STUCK, stock: [[4, 4], [4, 0]] },
    ['draw'],
    /The new tile is \[4\|[04]\]\. No tile of yours has a 6 or a 5, so you must draw\./,
    /La ficha nueva es el \[4\|[04]\]\. Ninguna .* ni un 5, así que tienes que robar\./,
  ],
  'that the stock is empty': [
    { variant: 'draw' },
    { ...STUCK, stock: [] },
    [],
    'and the stock is empty, so you must pass.',
    'y el pozo está vacío, así que tienes que pasar.',
  ],
  'the pips and the score of partners': [
    { variant: 'partners' },
    PAIRS,
    ['6-5-head'],
    'Player 1 and Player 3 score 16 points. Pips left: P1 0 + P3 3 = 3, P2 7 + P4 9 = 16. '
    + 'The score is the losers’ pips: 7 + 9 = 16.',
    'Jugador 1 y Jugador 3 se anotan 16 puntos. Tantos en mano: J1 0 + J3 3 = 3, J2 7 + J4 9 = 16. '
    + 'Se anotan los tantos de los rivales: 7 + 9 = 16.',
  ],
  'a score of all the hands': [
    { variant: 'partners', scoring: 'all' },
    PAIRS,
    ['6-5-head'],
    'The score is everybody’s pips: 0 + 3 + 7 + 9 = 19.',
    'Se anotan los tantos de todos: 0 + 3 + 7 + 9 = 19.',
  ],
  'the score of a blocked round': [
    { variant: 'block' },
    STUCK,
    ['pass', 'pass'],
    'Player 1 scores 1 point. Pips left: P1 3, P2 4. Nobody can play, so the fewest pips win. '
    + 'The score is the losers’ pips less the winner’s: 4 - 3 = 1.',
    'gana quien tiene menos tantos. '
    + 'Se anotan los tantos de los rivales menos los propios: 4 - 3 = 1.',
  ],
};

describe('the reasons in plain text', () => {
  const server = suiteServer();
  const read = async ({ id, token }, query = '') => (
    unwrapped(await server.read(`/games/${id}/state?format=text&steps=1000${query}`, { token })));

  async function assertSays(game, english, spanish) {
    for (const [lang, due] of [['en', english], ['es', spanish]]) {
      for (const size of ['full', 'compact']) {
        const text = await read(game, `&lang=${lang}&size=${size}`);
        assert.ok(due.test?.(text) ?? text.includes(due), `${due}\n${text}`);
      }
    }
  }

  function createDominoes(options, position) {
    const start = { snake: [[6, 6]], turn: 0, ...position };
    return create(server, { ruleset: 'dominoes', options, position: start, seed: 'why' });
  }

  for (const [what, [yellow, red, actions, ...said]] of Object.entries(PARCHIS)) {
    it(`tell ${what}`, async () => {
      const players = [player('yellow', ...yellow), player('red', ...red)];
      const game = await create(server, manualParchis(...players));
      await play(server, game, ...actions);
      await assertSays(game, ...said);
    });
  }

  for (const [what, [options, position, actions, ...said]] of Object.entries(DOMINOES)) {
    it(`tell ${what}`, async () => {
      const game = await createDominoes(options, position);
      await play(server, game, ...actions);
      await assertSays(game, ...said);
    });
  }

  it('tell a spectator nothing of a hidden hand', async () => {
    const game = await createDominoes({ variant: 'draw' }, { ...STUCK, stock: [[4, 4], [4, 0]] });
    await play(server, game, 'draw');
    assert.match(await read({ id: game.id }), /draws a tile\. Player 1 to play\.$/);
  });

  it('tell that a CPU plays a resigned seat, and why nobody wins if it finishes', async () => {
    const last = player('yellow', 'goal', 'goal', 'goal', 'stair-7');
    const position = { players: [last, player('blue'), player('red')], turn: 0 };
    const seats = Array(3).fill(HUMAN);
    const game = await create(server, { ruleset: 'parchis', seats, position, seed: 'why' });
    bodyOf(await resign(server, game, { seat: 0 }), 200);
    await playOn(server, game);
    await assertSays(
      game,
      'Yellow resigns; a CPU plays on. CPU (Yellow) rolls',
      'Amarillo abandona; sigue una CPU en su lugar. CPU (Amarillo) saca',
    );
    await assertSays(
      game,
      'The game is a draw. First place is shared. Yellow came first, but had resigned.',
      'Hay empate en el primer puesto. Amarillo quedó primero, pero había abandonado.',
    );
  });

  it('tell that the highest score was a resigned seat’s', async () => {
    const hands = [[[4, 3]], [[6, 5]], [[2, 1]]];
    const game = await createDominoes({ variant: 'block', rounds: 1 }, { hands, turn: 1 });
    bodyOf(await resign(server, game, { seat: 1 }), 200);
    await assertSays(
      game,
      'The game is a draw. First place is shared. Player 2 came first, but had resigned.',
      'Hay empate en el primer puesto. Jugador 2 quedó primero, pero había abandonado.',
    );
  });
});
