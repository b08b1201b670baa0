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
    'One piece must move 4 (Y1 is behind the bridge on 12; Y2 cannot join the two pieces on 12; '
    + 'Y3 would overshoot the goal).',
    'Una ficha debe avanzar 4 (A1 no puede pasar la barrera de la 12; A2 no cabe con las dos '
    + 'fichas de la 12; A3 se pasaría de la meta).',
  ],
  'why a count is lost': [
    ['track-10'],
    RED_BRIDGE,
    ['roll-3'],
    'No piece can move 3: Y0 is behind the bridge on 12; it takes a 5 to leave home.',
    'Ninguna ficha puede mover 3: A0 no puede pasar la barrera de la 12; de casa se sale con un 5.',
  ],
  'that a bridge is on the stair': [
    ['stair-1', 'stair-2', 'stair-2', 'goal'],
    [],
    ['roll-2'],
    '(Y0 is behind the bridge on stair 2).',
    '(A0 no puede pasar la barrera del pasillo 2).',
  ],
  'that a 6 counts 7': [
    ALL_OUT,
    [],
    ['roll-6'],
    'With no piece at home, a 6 counts 7. One piece must move 7.',
    'Sin fichas en casa, el 6 vale 7. Una ficha debe avanzar 7.',
  ],
  'that a 6 counted 7': [
    ALL_OUT,
    [],
    ['roll-6', 'move-0'],
    'Yellow moves Y0 from 20 to 27 (a 6 counts 7).',
    'El Amarillo mueve A0 de la 20 a la 27 (el 6 vale 7).',
  ],
  'that a 5 must enter': [
    ['track-20'],
    [],
    ['roll-5'],
    'A 5 must bring a piece out of home.',
    'Con un 5 hay que sacar una ficha de casa.',
  ],
  'once that a bridge must open': [
    ['track-10', 'track-15', 'track-30', 'track-30'],
    [],
    ['roll-6'],
    'must move 7 (a 6 must open a bridge).',
    'avanzar 7 (con un 6 hay que abrir la barrera).',
  ],
  'that a 20 is due': [
    ['track-10'],
    ['track-14'],
    ['roll-4', 'move-0'],
    'A capture earns 20. One piece must move 20',
    'Por comer se cuentan 20. Una ficha debe avanzar 20',
  ],
  'that a 10 is due': [
    ['stair-7', 'track-20'],
    [],
    ['roll-1', 'move-0'],
    'Reaching the goal earns 10. One piece must move 10',
    'Por llegar a la meta se cuentan 10. Una ficha debe avanzar 10',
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
    'A third 6 would end the turn',
    'Un tercer 6 acaba el turno',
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
    'No tile in hand has a 6 or a 5, so the turn must pass.',
    'Ninguna ficha suya tiene un 6 ni un 5, así que debe pasar.',
  ],
  'why one must draw, and which tile is new': [
    { variant: 'draw' },
    { ...STUCK, stock: [[4, 4], [4, 0]] },
    ['draw'],
    /The new tile is \[4\|[04]\]\. No tile in hand has a 6 or a 5, so one must be drawn\./,
    /La ficha nueva es el \[4\|[04]\]\. Ninguna .* ni un 5, así que debe robar\./,
  ],
  'that the stock is empty': [
    { variant: 'draw' },
    { ...STUCK, stock: [] },
    [],
    'and the stock is empty, so the turn must pass.',
    'y el pozo está vacío, así que debe pasar.',
  ],
  'the pips and the score of partners': [
    { variant: 'partners' },
    PAIRS,
    ['6-5-head'],
    'Pips left: P1 0 + P3 3 = 3, P2 7 + P4 9 = 16. '
    + 'Player 1 and Player 3 score 16, the pips of the losing hands.',
    'Puntos en la mano: J1 0 + J3 3 = 3, J2 7 + J4 9 = 16. '
    + 'El Jugador 1 y el Jugador 3 se anotan 16, los puntos de las manos rivales.',
  ],
  'a score of all the hands': [
    { variant: 'partners', scoring: 'all' },
    PAIRS,
    ['6-5-head'],
    'score 19, the pips of all the hands (16 + 3).',
    'se anotan 19, los puntos de todas las manos (16 + 3).',
  ],
  'the score of a blocked round': [
    { variant: 'block' },
    STUCK,
    ['pass', 'pass'],
    'Pips left: P1 3, P2 4. The fewest pips win. '
    + 'Player 1 scores 1, the pips of the losing hands less the winner\'s (4 - 3).',
    'Gana quien tiene menos. '
    + 'El Jugador 1 se anota 1, los puntos de las manos rivales menos los suyos (4 - 3).',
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
      'Yellow resigns. A CPU plays on in that seat, which can no longer win. (CPU) Yellow rolls',
      'El Amarillo abandona. Una CPU sigue en su lugar, pero ya no puede ganar. (CPU) El Amarillo',
    );
    await assertSays(
      game,
      'The game is a draw. First place is shared. Yellow came first, but had resigned.',
      'El primer puesto es compartido. El Amarillo quedó primero, pero había abandonado.',
    );
  });

  it('tell that the highest score was a resigned seat’s', async () => {
    const hands = [[[4, 3]], [[6, 5]], [[2, 1]]];
    const game = await createDominoes({ variant: 'block', rounds: 1 }, { hands, turn: 1 });
    bodyOf(await resign(server, game, { seat: 1 }), 200);
    await assertSays(
      game,
      'The game is a draw. First place is shared. Player 2 came first, but had resigned.',
      'El primer puesto es compartido. El Jugador 2 quedó primero, pero había abandonado.',
    );
  });
});
