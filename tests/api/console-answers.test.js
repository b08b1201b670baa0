// What the console asks, and the ways in which people answer.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  actionsOf,
  newest,
  open,
  PARTNERS,
  seated,
  TOKEN,
  transcript,
  unwrapped,
} from '../support/console.js';
import {
  cpu,
  create,
  HUMAN,
  join,
  manualParchis,
  OPEN,
  play,
  player,
} from '../support/games.js';
import { suiteServer } from '../support/server.js';

const LANGUAGES = [{ LANG: 'en' }, { LANG: 'es' }];

// 6-5 fits both ends, 6-1 only the head, and 4-3 neither.
const TILES = {
  ruleset: 'dominoes',
  position: {
    hands: [[[6, 5], [6, 1], [4, 3]], [[2, 2]]],
    snake: [[6, 6], [6, 2], [2, 5]],
    turn: 0,
  },
};
const PIECES = manualParchis(
  player('yellow', 'track-20', 'track-9', 'track-30'),
  player('red', 'track-12', 'track-12'),
);

describe('the console’s set-up', () => {
  const server = suiteServer();

  async function setUp(answers, env) {
    const running = open(server.url, ['--token', TOKEN, '--seed', 'menu'], env);
    const ended = running.finish(answers);
    // With an invited seat it waits for the guest, and never reads the end of its input.
    const [, isWaiting] = await running.hear(/(Ctrl-C)| resume \S+\n/);
    if (isWaiting) running.child.kill('SIGINT');
    const { stdout: text } = await ended;
    const { ruleset, options, seats } = await newest(server);
    return { text, ruleset, options, seats: seats.map(({ kind, level }) => level ?? kind) };
  }

  const humans = (count) => ['done', ...Array(count).fill('human')];

  // The labels of the menu that these answers lead to, without a house rule's value.
  async function menuAfter(answers, env) {
    const menu = (await transcript(server.url, [], answers, env)).split('\n\n').at(-1);
    const labels = menu.match(/(?<=^ +\d+\. ).*/gm);
    return /house rule|regla de la casa/.test(menu)
      ? labels.map((label) => label.split(':')[0])
      : labels;
  }

  it('lists games before commands, Done first, and levels from the weakest', async () => {
    for (const [answers, firstWords] of [
      [[], 'Parchís Ludo Dominoes All Other Find Join Resume Ask Step Your Sign Get'],
      [['parchis', '4'], 'Done Play Colors Die Number Pieces Bridges Capture'],
      [['dominoes', 'open', '', 'done'], 'Human CPU Invited'],
      [['dominoes', 'open', '', 'done', 'cpu'], 'random heaviest doubles sampler expert'],
    ]) {
      const labels = await menuAfter(answers);
      assert.equal(labels.map((label) => label.split(/[ ,]/)[0]).join(' '), firstWords);
    }
  });

  it('takes a number, and Enter for the usual answer', async () => {
    for (const [answers, options, seats] of [
      ['3,,,,,,', { variant: 'open', target: 100 }, 'human heaviest'],
      ['3,3,,5,1,3,2,5', { variant: 'block', rounds: 4 }, 'open expert'],
    ]) {
      const game = await setUp(answers.split(','));
      assert.deepEqual([game.options, game.seats.join(' ')], [options, seats]);
    }
  });

  it('takes the label of any item as it takes its number, in either language', async () => {
    const partners = ['dominoes', 'partners', ''];
    const afterAnswer = async (answers, env) =>
      (await open(server.url, [], env).finish(answers)).stdout.replace(/> .*\n/g, '')
        .replace(/[0-9A-Z]{4}(-[0-9A-Z]{4}){2}/g, 'a new code');
    for (const env of LANGUAGES) {
      for (const answers of [
        [],
        ['forms'],
        ['forms', 'dominoes'],
        ['dominoes'],
        ['dominoes', 'open'],
        ['parchis', '4'],
        ['parchis', '4', 'done', 'cpu'],
        partners,
        [...partners, 'blocked'],
        [...partners, 'done'],
        [...partners, 'done', 'cpu'],
      ]) {
        for (const [i, label] of (await menuAfter(answers, env)).entries()) {
          const both = [label, i + 1].map((answer) => afterAnswer([...answers, answer], env));
          assert.equal(...await Promise.all(both), label);
        }
      }
    }
  });

  it('takes a choice by any of its words, in either language', async () => {
    for (const env of LANGUAGES) {
      for (const answers of [
        ['dominó', 'parejas', '200', 'listo', 'humano', 'cpu', 'experto', 'invitado', 'Aquí'],
        ['DOMINOS', 'Partners', 'a 200 puntos', 'no', 'human', '2.', 'expert', 'link', '1)'],
      ]) {
        const { options, seats } = await setUp(answers, env);
        assert.deepEqual(options, { ...PARTNERS, target: 200 });
        assert.deepEqual(seats, ['human', 'expert', 'open', 'human']);
      }
    }
  });

  it('does not guess between choices that share a word', async () => {
    const { text } = await setUp(['dominoes', 'open', 'to points', '', ...humans(2)]);
    assert.match(text, /That could be 1 \(To 100 points\) or 2 \(To 200 points\)/);
  });

  it('changes each house rule of parchís', async () => {
    const { options } = await setUp([
      'parchis',
      '2',
      'colors',
      'verde',
      'blue',
      'die',
      'real',
      'pieces out',
      '3',
      '2',
      'barreras',
      'seguros',
      'capture',
      'sí',
      '',
      'human',
      'human',
    ]);
    assert.deepEqual(options, {
      pairs: false,
      colors: ['green', 'blue'],
      dice: 'manual',
      dice_count: 1,
      pieces_out: 2,
      bridges: 'safe-squares',
      exit_capture: true,
    });
  });

  it('offers an option only where it applies, and drops one that another excludes', async () => {
    const tournament = ['dominoes', 'partners', 'another score', '150'];
    const pairs = await setUp([...tournament, 'scoring', 'all', 'rounds', '7', ...humans(4)]);
    assert.match(pairs.text, /Score to reach: 150/);
    assert.deepEqual(pairs.options, { ...PARTNERS, rounds: 7, scoring: 'all' });
    assert.deepEqual((await menuAfter(['dominoes', 'open', ''])).slice(1), [
      'Score to reach',
      'Rounds',
    ]);
  });

  it('offers pairs only to four, and asks for a flag, a number or one of a list', async () => {
    const { options } = await setUp(['parchis', '4', 'pairs', 'yes', 'number', '2', ...humans(4)]);
    assert.deepEqual([options.pairs, options.dice_count], [true, 2]);
    assert.ok(!(await menuAfter(['parchis', '3'])).includes('Play in pairs'));
    const block = await setUp(['dominoes', 'block', '3', '', 'tiles', 'seven', ...humans(3)]);
    assert.deepEqual(block.options, { variant: 'block', target: 100, tiles: 7 });
  });

  it('offers Ludo and each preset by name', async () => {
    const ludo = await setUp(['ludo', 'classic', '2', ...humans(2)]);
    assert.deepEqual([ludo.ruleset, ludo.options.variant], ['ludo', 'classic']);
    const { presets } = await server.read('/rulesets/dominoes');
    const cuban = await setUp(['otras', 'cubano', ...humans(4)]);
    assert.deepEqual(cuban.options, { ...PARTNERS, ...presets.at(-1).options });
    const classic = await setUp(['other forms', 'ludo', 'classic', '3', ...humans(3)]);
    assert.deepEqual([classic.options.variant, classic.seats.length], ['classic', 3]);
  });

  it('offers All Fives with the defaults and the hands that its seats allow', async () => {
    const answers = ['fives', '4', 'tiles', '2', 'spinner', 'no', ...humans(4)];
    const { text, options } = await setUp(answers);
    assert.match(text, /Score to reach: 200\n.*Tiles each: 5\n/);
    assert.match(text, / 1\. 5\n +2\. 7\n\[1]/);
    assert.deepEqual(options, { target: 200, tiles: 7, pairs: false, spinner: false });
  });

  it('takes a preset’s name at the first question', async () => {
    for (const [answers, option, value] of [
      [['Cuban'], 'set', 9],
      [['dominicano'], 'blocked', 'closer'],
      [['parejas'], 'pairs', true],
      [['two dice', '4'], 'dice_count', 2],
      [['dos dados', '4'], 'dice_count', 2],
    ]) {
      const { text, options } = await setUp([...answers, ...humans(4)]);
      assert.equal(options[option], value);
      assert.doesNotMatch(text, /Which form| 14\. /);
    }
  });

  it('asks for every option of /rulesets by its title and description', async () => {
    const { rulesets } = await server.read('/rulesets', { headers: { 'Accept-Language': 'es' } });
    const startFor = (ruleset, { requires }) => ({
      parchis: ['4'],
      dominoes: requires?.variant.includes('block') ? ['block', '', ''] : ['partners', ''],
      ludo: ['', '2'],
      fives: ['4'],
    })[ruleset];
    for (const { name: ruleset, options } of rulesets) {
      for (const [name, option] of Object.entries(options).filter(([key]) => key !== 'variant')) {
        const answers = [ruleset, ...startFor(ruleset, option), name];
        const text = await transcript(server.url, [], answers, { LANG: 'es' });
        const question = text.slice(text.lastIndexOf(`> ${name}\n`));
        assert.ok(unwrapped(question).includes(option.title), question);
        assert.ok(unwrapped(question).includes(option.description), question);
        for (const value of (option.items ?? option).enum ?? []) {
          if (name !== 'tiles') assert.doesNotMatch(question, new RegExp(`\\. ${value}\n`));
        }
      }
    }
  });

  it('describes each preset in its menu, and a variant as its preset', async () => {
    for (const env of LANGUAGES) {
      const headers = { 'Accept-Language': env.LANG };
      const { rulesets } = await server.read('/rulesets', { headers });
      for (const { name, presets } of rulesets) {
        const menu = (await transcript(server.url, [], ['forms', name], env)).split('\n\n').at(-1);
        assert.ok(menu.trim().split('\n').length <= 24, menu);
        for (const { title, description } of presets)
          assert.ok(unwrapped(menu).includes(`. ${title} ${description}`), title);
      }
      const variants = await transcript(server.url, [], ['ludo'], env);
      assert.ok(variants.includes(rulesets[1].presets[1].description), variants);
    }
  });

  it('goes back from every question to the one before', async () => {
    const lastQuestion = async (answers) =>
      (await transcript(server.url, [], answers)).split('\n\n').at(-1).replace(/^Tapete.*/, '');
    for (const path of [
      ['forms', '1', '3', '3', 'colors', 'red', 'blue', 'green', 'done', 'cpu', 'expert', 'human'],
      ['dominoes', 'draw', '3', 'another score', '50', 'tiles', 'seven', 'rounds', '3'],
      ['find', 'dominoes', 'block'],
    ]) {
      for (let count = 1; count <= path.length; count++) {
        const [before, last] = [path.slice(0, count - 1), path[count - 1]];
        assert.equal(await lastQuestion([...before, last, 'back']), await lastQuestion(before));
      }
    }
  });

  it('forgets the answers that it has gone back over', async () => {
    const undone = ['back', 'cuban', 'capicua', '30', 'done', ...Array(4).fill('atrás')];
    const kept = ['dominoes', 'open', '2 rounds', 'done', 'cpu', 'BACK', 'human', 'human'];
    const { text, options, seats } = await setUp([...undone, ...kept]);
    assert.match(text, /> back\nThis is the first question/);
    assert.deepEqual([options, seats], [{ variant: 'open', rounds: 2 }, ['human', 'human']]);
  });

  it('lets a house rule override its preset', async () => {
    const { text, options } = await setUp(['cuban', 'rounds', '3', ...humans(4)]);
    assert.match(text.slice(text.indexOf('> 3\n')), /Score to reach: Not set/);
    assert.deepEqual([options.set, options.rounds, options.target], [9, 3, undefined]);
  });

  it('helps at every prompt, and asks again', async () => {
    const setting = ['?', 'parchis', 'AYUDA', '2', '¿?', ...humans(2)];
    const answers = [...setting, 'help', 'resign', 'Help!', 'no', 'q'];
    const { text } = await setUp(answers);
    assert.match(text, /> \?\nType a number from 1 to 13[^]*> AYUDA\nType a number from 2 to 4/);
    assert.match(text, /> help\nType a choice's number[^]*> Help!\nType yes or no/);
    assert.match((await setUp(answers, { LANG: 'es' })).text, /> help\nEscribe el número/);
  });
});

describe('the console’s moves', () => {
  const server = suiteServer();

  async function answer(request, lines, env) {
    const game = await create(server, request);
    const text = await transcript(server.url, seated(game), lines, env);
    return { text, actions: await actionsOf(server, game) };
  }

  it('takes a tile however it is written', async () => {
    for (const [id, ...spellings] of [
      ['6-5-head', '5-6-head', '6-5 cabeza', '[5|6] en la CABEZA'],
      ['6-5-head', 'head 6 5', 'play 6/5 at the head'],
      ['6-5-tail', '5-6 Tail', '6:5 por la cola'],
      ['6-1-head', '6-1', '1 6', '[6|1]'],
    ]) {
      for (const spelling of spellings) {
        assert.deepEqual((await answer(TILES, [spelling])).actions, [id], spelling);
      }
    }
  });

  it('asks which end when a tile fits both', async () => {
    const { text, actions } = await answer(TILES, ['cola', '5-6', 'cola']);
    assert.match(text, /Which end: head \(1\) or tail \(2\)\?/);
    assert.deepEqual(actions, ['6-5-tail']);
  });

  it('takes a piece by its name, but not a rival’s', async () => {
    const spellings = [['y2'], ['move Y2'], ['A2', { LANG: 'es' }], ['mover ficha 2']];
    for (const [spelling, env] of spellings) {
      const { actions } = await answer(PIECES, ['tirar 4', 'R0', spelling], env);
      assert.deepEqual(actions, ['roll-4', 'move-2'], spelling);
    }
  });

  it('takes two faces in either order, and a piece with its count', async () => {
    const request = { ...PIECES, options: { dice: 'manual', dice_count: 2 } };
    const forms = [['2-1', 'y0 2'], ['tirar 1 y 2', 'Y0 con 2'], ['1 2', 'move-0-2']];
    for (const [roll, move] of forms) {
      const { text, actions } = await answer(request, ['4', roll, 'y0', 'y0 5', move]);
      assert.deepEqual(actions, ['roll-2-1', 'move-0-2']);
      assert.match(text, /> 4\nRoll two dice[^]*> y0\nBy 1 or by 2\?/);
      assert.match(text, /> y0 5\nThe counts of 2 and 1 must be moved now/);
    }
  });

  it('says why a move is refused, and changes nothing', async () => {
    for (const [request, before, move, ...reasons] of [
      [TILES, [], '0-0', '0-0 is not in your hand.', 'No tienes el 0-0.'],
      [TILES, [], '3-4', '4-3 matches neither end', 'El 4-3 no encaja en ningún extremo'],
      [TILES, [], '6-1 cola', 'does not match the tail', 'no encaja en la cola'],
      [TILES, [], 'paso', 'may not pass.', 'no puede pasar.'],
      [TILES, [], 'robar', 'no stock to draw from', 'No hay pozo del que robar'],
      [TILES, [], 'ñandú 棋', 'Type a number from 1 to 3', 'Escribe un número del 1 al 3'],
      [PIECES, [], 'move 0', 'The die must be rolled', 'Hay que tirar el dado'],
      [PIECES, ['roll-4'], 'move 1', 'cannot pass the bridge', 'no puede pasar la barrera'],
      [PIECES, ['roll-4'], 'move 3', 'only with a 5', 'solo sale con un 5'],
      [PIECES, ['roll-5'], 'move 0', 'A 5 must enter a piece', 'Con un 5 hay que sacar'],
      [{ ...PIECES, ruleset: 'ludo' }, ['roll-4'], 'move 3', 'only with a 6', 'sale con un 6'],
    ]) {
      for (const [i, env] of LANGUAGES.entries()) {
        const { text, actions } = await answer(request, [...before, move], env);
        assert.ok(text.split(`> ${move}\n`)[1].split('\n')[0].includes(reasons[i]), text);
        assert.deepEqual(actions, before);
      }
    }
  });

  it('says that a CPU plays on after a resignation', async () => {
    const request = { ruleset: 'parchis', seats: [HUMAN, HUMAN, cpu()], seed: 'resign' };
    const position = { players: ['yellow', 'blue', 'red'].map((color) => player(color)), turn: 0 };
    const { text } = await answer({ ...request, position }, ['resign', 'sí']);
    assert.match(text, /You resigned; a CPU plays on\.[^]*CPU \(Yellow\) rolls/);
  });
});

describe('the console’s list of games', () => {
  const server = suiteServer();

  async function seatGuest(request, name) {
    const game = await create(server, { ...request, seats: [HUMAN, OPEN] }, { token: TOKEN });
    await join(server, game, { name });
    return { ...game, token: TOKEN };
  }

  it('shows the opponents, the score and whose turn it is, each game on a line', async () => {
    await create(server, { ruleset: 'parchis', seats: [HUMAN, OPEN] }, { token: TOKEN });
    const rounds = [{ winners: [1], points: 40, by: 'domino' }];
    const position = { ...TILES.position, rounds, scores: [0, 40] };
    await seatGuest({ ...TILES, position }, 'North');
    const race = manualParchis(player('yellow', 'goal'), player('red'));
    await play(server, await seatGuest(race, '棋'.repeat(40)), 'roll-1');
    const resume = ['--token', TOKEN, 'resume'];
    const list = async (env) => (await transcript(server.url, resume, [], env))
      .match(/(?<=^ {2}\d\. \d\d:\d\d {2}).*/gm);
    const long = (count) => `${'棋'.repeat(count)}...`;
    assert.deepEqual(await list(), [
      `Parchís  You 1/4, ${long(7)} 0/4. ${long(7)} to play`,
      'Dominoes  You 0, North 40. Your turn',
      'Parchís  You, P2. Waiting for players',
    ]);
    assert.equal((await list({ LANG: 'es' }))[1], 'Dominó  Tú 0, North 40. Te toca');
  });
});
