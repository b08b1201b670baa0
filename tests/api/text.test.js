import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { description } from '../support/contract.js';
import {
  HIDDEN_TABLES,
  HUMAN,
  LAST_TILE,
  OPEN,
  cpu,
  create,
  history,
  idsOf,
  latest,
  manualParchis,
  play,
  player,
  range,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer, until } from '../support/server.js';

const LETTERS = {
  en: { yellow: 'Y', blue: 'B', red: 'R', green: 'G' },
  es: { yellow: 'A', blue: 'Z', red: 'R', green: 'V' },
};

const columnsOf = (line) => line.replace(/\p{Script=Han}/gu, '..').length;
const tilesIn = (text) => [...text.matchAll(/\[(\d)\|(\d)\]/g)].map(([, a, b]) => [+a, +b]);

// Holds a text to its layout, and gives its parts.
function parse(text) {
  assert.match(text, /^([^\n]+\n)+(\n([^\n]+\n)+){1,2}$/);
  assert.doesNotMatch(text, / $/m);
  const sections = text.trimEnd().split('\n\n').map((section) => section.split('\n'));
  const [standing, ...actions] = sections.pop();
  const [table, steps = []] = sections;
  for (const line of table) assert.ok(columnsOf(line) <= 79, line);
  const ids = actions.map((line, i) => new RegExp(`^  ${i + 1}\\. (\\S+)  \\S`).exec(line)[1]);
  return { table, steps, standing, actions, ids };
}

// Reads a piece's place off the board as a person would: by the label beside it or above it.
function placeOn(table, piece) {
  const y = table.slice(0, 31).findIndex((line) => line.includes(piece));
  const x = table[y].indexOf(piece);
  const [isUpright, isLevel] = [x > 24 && x < 54, y > 9 && y < 21];
  if (isUpright === isLevel) return isLevel ? 'goal' : 'home';
  const label = isUpright
    ? table[y].slice(table[y].lastIndexOf('|', x) + 2).slice(0, 2)
    : table[y - ((y - 10) % 4)].slice(x, x + 2);
  return /[sp]/.test(label) ? `stair-${label[1]}` : `track-${Number(label)}`;
}

// Likewise from the strips: by the number above it, or the heading before it on its seat's line.
function placeOnStrips(table, piece) {
  const y = table.findIndex((line) => line.includes(piece));
  const x = table[y].indexOf(piece);
  if (y < 8) return `track-${table[y - 1].slice(x - (x % 4) + 1).slice(0, 2).trim()}`;
  const [, word, step] = /.* {2}([a-z]+)(\d?)/.exec(table[y].slice(0, x));
  return step ? `stair-${step}` : { casa: 'home', meta: 'goal' }[word] ?? word;
}

function checkParchis(table, { players }, lang, find = placeOn) {
  for (const { color, pieces } of players) {
    assert.deepEqual(range(4).map((n) => find(table, LETTERS[lang][color] + n)), pieces);
  }
}

function checkDominoes(table, state) {
  const [above, snake, sheet] = table.join('\n').split(/\n-+\n/);
  const hands = state.hands.flatMap((hand) => [...hand ?? []].sort().reverse());
  assert.deepEqual(tilesIn(above), [...hands, ...state.stock ?? []]);
  const held = state.tile_counts.reduce((sum, count) => sum + count, state.stock_count ?? 0);
  assert.equal(above.split('[').length - 1, held);
  const turned = (tiles) => tiles.reverse().map((tile) => tile.reverse());
  const rows = snake.split('\n').map(tilesIn).map((row, i) => (i % 2 ? turned(row) : row));
  assert.deepEqual(rows.flat(), state.snake);
  const cells = sheet.split('\n').slice(1)
    .map((line) => line.trim().split(/ +/).slice(1, 1 + state.scores.length));
  assert.deepEqual(cells.pop().map(Number), state.scores);
  assert.deepEqual(cells, state.rounds.map(({ winners, points }) => (
    state.scores.map((_, seat) => (winners.includes(seat) ? String(points) : '-')))));
}

describe('plain text', () => {
  const server = suiteServer();
  const urlOf = ({ id }, path, query = '') => `/games/${id}/${path}?format=text${query}`;
  const read = async (game, path = 'state', query = '') => (
    parse(await server.read(urlOf(game, path, query), { token: game.token })));
  const post = (game, path, body, query) => (
    server.post(urlOf(game, path, query), body, { token: game.token }));

  async function checkStates(game, check) {
    for (const { seq, state, actions } of await history(server, game)) {
      for (const lang of ['en', 'es']) {
        const { table, steps, ids } = await read(game, `states/${seq}`, `&lang=${lang}`);
        check(table, state, lang);
        assert.equal(steps.length, Math.min(seq, 6));
        assert.deepEqual(ids, idsOf(actions));
      }
    }
  }

  it('draws the board as a cross, numbered anticlockwise, with its safe squares', async () => {
    const { board } = await server.read('/rulesets/parchis');
    const { table } = await read(await create(server, manualParchis()));
    const squares = table.slice(0, 31).flatMap((line, y) => (
      [...line.matchAll(/(?<=[|()] {0,2})\d+(\))?/g)].map(({ 0: text, 1: bracket, index: x }) => (
        { number: parseInt(text), isSafe: Boolean(bracket), angle: Math.atan2(x - 39, y - 15) }))));
    squares.sort((a, b) => a.number - b.number);
    assert.deepEqual(squares.map(({ number }) => number), range(68, 1));
    const safe = squares.filter(({ isSafe }) => isSafe).map(({ number }) => number);
    assert.deepEqual(safe, [...board.safe].sort((a, b) => a - b));
    const [right, top, left] = [17, 34, 51].map((number) => squares[number - 1].angle);
    assert.deepEqual([right, Math.abs(top), left].map(Math.round), [2, 3, -2]);
  });

  for (const [seats, options] of [
    [4, {}],
    [3, { dice: 'manual', pieces_out: 2, bridges: 'safe-squares', exit_capture: true }],
  ]) {
    it(`shows every state of parchís for ${seats} as its JSON does`, async () => {
      const request = { ruleset: 'parchis', options, seats: Array(seats).fill(cpu()), seed: 'a' };
      await checkStates(await create(server, request), checkParchis);
    });
  }

  it('shows every state of parchís in a compact table, and tells the same steps', async () => {
    const seats = Array(4).fill(cpu());
    const game = await create(server, { ruleset: 'parchis', seats, seed: 'a' });
    const states = await history(server, game);
    for (const { seq, state, actions } of states) {
      const lang = seq % 2 ? 'en' : 'es';
      const { table, ids } = await read(game, `states/${seq}`, `&lang=${lang}&size=compact`);
      checkParchis(table, state, lang, placeOnStrips);
      assert.ok(table.length <= 15, table.join('\n'));
      assert.deepEqual(ids, idsOf(actions));
    }
    const full = await read(game, 'state', '&steps=1000');
    const compact = await read(game, 'state', '&steps=1000&size=compact');
    assert.equal(compact.steps.join(' '), full.steps.join(' '));
    assert.ok(compact.steps.length < full.steps.length);
    for (const line of compact.steps) assert.ok(line.length <= 79 || full.steps.includes(line));
  });

  for (const { variant, seatCount } of [{ variant: 'open', seatCount: 2 }, ...HIDDEN_TABLES]) {
    it(`shows every state of ${variant} dominoes for ${seatCount} as its JSON does`, async () => {
      const seats = [HUMAN, ...Array(seatCount - 1).fill(cpu())];
      const options = { variant, rounds: 2 };
      const game = await create(server, { ruleset: 'dominoes', options, seats, seed: 'a' });
      let { snapshot } = game;
      while (snapshot.state.phase !== 'deal' && !snapshot.state.rounds.length) {
        snapshot = await play(server, game, snapshot.actions[0].id);
      }
      await checkStates(game, checkDominoes);
      await checkStates({ id: game.id }, checkDominoes);
      bodyOf(await post(game, 'resign'), 200);
      await checkStates({ id: game.id }, checkDominoes);
    });
  }

  it('bends a long snake twice', async () => {
    const joints = [...'0011223344556602461350362514'].map(Number);
    const snake = joints.slice(1).map((half, i) => [joints[i], half]).slice(0, 27);
    const position = { hands: [[], [[4, 0]]], snake, turn: 1, phase: 'deal' };
    const round = { winners: [0], points: 4, by: 'domino' };
    Object.assign(position, { rounds: [round], scores: [4, 0] });
    const { table } = await read(await create(server, { ruleset: 'dominoes', position }));
    assert.deepEqual(table.slice(5, 8), [
      '  head [0|0][0|1][1|1][1|2][2|2][2|3][3|3][3|4][4|4][4|5][5|5][5|6][6|6]-.',
      "     ,-[1|5][5|2][2|6][6|3][3|0][0|5][5|3][3|1][1|6][6|4][4|2][2|0][0|6]-'",
      '     `-[1|4] tail',
    ]);
  });

  it('is as openapi.yaml shows it', async () => {
    const game = await create(server, {
      ruleset: 'dominoes',
      options: { variant: 'block', rounds: 2 },
      seats: [cpu(), { ...HUMAN, name: 'Guest' }],
      position: { hands: [[[6, 1], [3, 3], [2, 2]], [[4, 1], [6, 2]]], snake: [[6, 6]], turn: 0 },
      seed: 'a',
    });
    const reply = await server.get(urlOf(game, 'state'), { token: game.token });
    assert.equal(reply.headers['content-type'], 'text/plain; charset=utf-8');
    assert.equal(reply.text, description.components.schemas.SnapshotText.examples[0]);
  });

  it('tells what happens in parchís', async () => {
    const game = await create(server, manualParchis(
      player('yellow', 'track-10', 'track-34', 'stair-6'),
      player('red', 'track-14'),
    ));
    const offer = parse(bodyOf(await post(game, 'actions', { id: 'roll-4' }), 200));
    assert.equal(offer.standing, 'Yellow to play. Move a piece 4 squares. '
    + 'The piece on stair 6 would overshoot the goal.');
    assert.equal(offer.actions[0], '  1. move-0  Y0 from 10 to 14, capturing R0');
    await play(server, game, 'move-0', 'move-0', 'roll-1', 'roll-1', 'move-2');
    assert.deepEqual((await read(game)).steps, [
      'Yellow rolls a 4.',
      'Yellow moves Y0 from 10 to 14. That captures R0. Count 20!',
      'Yellow moves Y0 from 14 to 34. That makes a bridge.',
      'Red rolls a 1. No piece can move 1. Only a 5 brings a piece out of home.',
      'Yellow rolls a 1.',
      'Yellow moves Y2 from stair 6 to stair 7.',
    ]);
    await play(server, game, 'roll-5', 'move-0', 'roll-2', 'move-0');
    await play(server, game, 'roll-6', 'move-0', 'roll-6', 'move-0', 'roll-6');
    const { steps, standing } = await read(game, 'state', '&lang=es&steps=11');
    assert.deepEqual([steps[1], steps[3], ...steps.slice(-2), standing], [
      'Amarillo mueve A2 del pasillo 6 al pasillo 7.',
      'Rojo mueve R0 de casa a la 39.',
      'Rojo mueve R0 de la 45 a la 51. Con un 6 se tira otra vez.',
      'Rojo saca un 6. El tercer 6 seguido acaba el turno. '
      + 'R0, la última que se movió, vuelve a su casa.',
      'Le toca a Amarillo. Tira tu dado, y elige la cara que ha salido.',
    ]);
  });

  it('tells who has won', async () => {
    const game = await create(server, LAST_TILE);
    const { steps, standing } = parse(bodyOf(await post(game, 'actions', { id: '6-5-head' }), 200));
    assert.deepEqual([...steps, standing], [
      'Player 1 plays [6|5] at the head. Domino! Player 1 scores 7 points. '
      + 'Pips left: P1 0, P2 7. The score is the losers’ pips: 7.',
      'Player 1 wins!',
    ]);
    const pairs = await create(server, { ruleset: 'dominoes', options: { variant: 'partners' } });
    const end = parse(bodyOf(await post(pairs, 'resign', { seat: 0 }, '&lang=es'), 200));
    assert.deepEqual([end.table[1], ...end.steps, end.standing], [
      '  J1  Jugador 1 (ha abandonado)',
      'Jugador 1 abandona.',
      '¡Ganan Jugador 2 y Jugador 4!',
    ]);
  });

  it('tells of a tie, and of the clock', async () => {
    const position = { hands: [[[2, 1]], [[3, 0]]], snake: [[6, 6]], turn: 0 };
    const game = await create(server, { ...LAST_TILE, position, turn_seconds: 1 });
    await until('the clock ends it', async () => (await latest(server, game)).turn === null);
    const { steps, standing } = await read(game);
    assert.deepEqual([...steps, standing], [
      'Time ran out. Player 1 passes.',
      'Time ran out. Player 2 passes. Blocked! A tie: nobody scores. Pips left: P1 3, P2 3. '
      + 'Nobody can play, and the fewest pips are shared.',
      'The game is a draw. First place is shared.',
    ]);
  });

  it('names a drawn tile only to its seat', async () => {
    const position = { hands: [[[2, 1]], [[3, 0]]], stock: [[6, 4]], snake: [[6, 6]], turn: 0 };
    const options = { variant: 'draw' };
    const game = await create(server, { ruleset: 'dominoes', options, position });
    await play(server, game, 'draw');
    assert.deepEqual((await read(game)).steps, ['Player 1 draws [6|4].']);
    assert.deepEqual((await read({ id: game.id })).steps, ['Player 1 draws a tile.']);
  });

  it('tells as many steps as are asked for', async () => {
    const game = await create(server, { ruleset: 'dominoes', seats: [cpu(), cpu()], seed: 'a' });
    const { steps } = await read(game, 'states/20', '&steps=1000');
    assert.equal(steps.length, 20);
    assert.deepEqual((await read(game, 'states/20', '&steps=0')).steps, []);
    assert.deepEqual((await read(game, 'states/12', '&steps=3')).steps, steps.slice(9, 12));
  });

  it('prints a name as it is, within the width and never as an action', async () => {
    const names = ['  1. deal  %s%n <b>', '棋'.repeat(40), 'ñ'.repeat(40), ' '];
    const seats = names.map((name) => ({ ...HUMAN, name }));
    const request = manualParchis(...Object.keys(LETTERS.en).map((color) => player(color)));
    const { table, standing } = await read(await create(server, { ...request, seats }));
    assert.ok(standing.startsWith('1. deal  %s%n <b> to play. Roll your own die'), standing);
    assert.deepEqual(table.slice(-3), [
      `  B  ${'棋'.repeat(25)}...`,
      `  R  ${names[2]}`,
      '  G  Green',
    ]);
  });

  it('gives the usual reply for format=json', async () => {
    const game = await create(server, LAST_TILE);
    assert.deepEqual(await server.read(`/games/${game.id}/state?format=json`), game.snapshot);
  });

  it('refuses a bad parameter by name, before waiting or changing anything', async () => {
    const game = await create(server, LAST_TILE);
    for (const [query, cause] of [
      ['format=xml', /"format".*"json" or "text"/],
      ['format=text&lang=fr', /"lang".*"en".*"es"/],
      ['format=text&steps=1001', /"steps".*0 to 1000/],
      ['format=text&steps=-1', /"steps".*0 to 1000/],
      ['format=text&size=tiny', /"size".*"full" or "compact"/],
      ['size=compact', /"size" applies only with format=text/],
      ['lang=fr', /"lang".*"en".*"es"/],
      ['format=json&steps=1', /only with format=text/],
    ]) {
      for (const reply of [
        await server.get(`/games/${game.id}/state?after=0&${query}`),
        await server.get(`/games/${game.id}/states/0?${query}`),
        await server.post(`/games/${game.id}/actions?${query}`, { id: '6-5-head' }, game),
        await server.post(`/games/${game.id}/resign?${query}`, { seat: 0 }, game),
      ]) {
        assert.match(assertRefused(reply, 'invalid-request').detail, cause);
      }
    }
    assert.equal((await latest(server, game)).seq, 0);
  });

  it('refuses in JSON', async () => {
    const game = await create(server, LAST_TILE);
    assertRefused(await post(game, 'actions', { id: 'pass' }), 'illegal-action');
    const waiting = await create(server, { ruleset: 'parchis', seats: [HUMAN, OPEN] });
    assertRefused(await server.get(urlOf(waiting, 'state')), 'waiting-for-players');
  });
});
