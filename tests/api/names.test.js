// Every name is visible and safe to show, and no two seats can be taken for each other.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cpu, create, HUMAN, join, manualParchis, OPEN, player, resign } from '../support/games.js';
import { COLORS, LABELS } from '../support/names.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';
import { register } from '../support/tables.js';

const CLEANED = [
  ['\u200b', null],
  ['\u00a0', null],
  ['Guest\u202e', 'Guest'],
  ['A\u2028B', 'A B'],
  [' مهمان\u200cها ', 'مهمان\u200cها'],
];

const seatsOf = (names) => names.map((name) => ({ ...HUMAN, name }));
const namesOf = ({ seats }) => seats.map(({ name }) => name);

describe('names', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const parchis = (seats) => create(server, { ruleset: 'parchis', seats });
  const textOf = (game, lang = 'en') =>
    server.read(`/games/${game.id}/state?format=text&lang=${lang}`);

  it('are cleaned on creating, joining, forking and importing', async () => {
    for (const [given, due] of CLEANED) {
      const seats = seatsOf([given, null]);
      const game = await parchis([seats[0], OPEN]);
      await join(server, game, { name: given });
      assert.deepEqual(namesOf(await server.read(`/games/${game.id}`)), [due, due]);
      const fork = await server.post(`/games/${game.id}/forks`, { seq: 0, seats });
      assert.deepEqual(namesOf(bodyOf(fork, 201)), [due, null]);
      const record = await server.read(`/games/${game.id}/record`);
      const imported = await server.post('/records', { ...record, seats });
      assert.deepEqual(namesOf(bodyOf(imported, 201)), [due, null]);
    }
  });

  it('keep none of what Unicode calls ignorable, blank or a format, on its own', async () => {
    const unseen = /[\p{Default_Ignorable_Code_Point}\p{Z}\p{Bidi_Control}]/u;
    const all = Array.from({ length: 0xe1000 }, (_, n) => String.fromCodePoint(n))
      .filter((character) => unseen.test(character));
    while (all.length) {
      const names = COLORS.map(() => all.splice(0, 40).join(''));
      assert.deepEqual(namesOf(await parchis(seatsOf(names))), [null, null, null, null]);
    }
  });

  it('with nothing visible leave a joined seat the name that it had', async () => {
    const game = await parchis([HUMAN, { ...OPEN, name: 'North' }]);
    await join(server, game, { name: '\u3164' });
    assert.deepEqual(namesOf(await server.read(`/games/${game.id}`)), [null, 'North']);
  });

  it('are refused if they hold a control character', async () => {
    for (const name of ['a\n', '\u001b[2J', 'a\u007f', 'a\u0085']) {
      const reply = await server.post('/games', { ruleset: 'parchis', seats: seatsOf([name, '']) });
      assert.equal(assertRefused(reply, 'invalid-request').pointer, '/seats/0/name');
    }
  });

  it('that look alike get their seat’s title in the text, and only there', async () => {
    const request = manualParchis(...COLORS.map((color) => player(color)));
    for (const [names, labels] of LABELS) {
      const game = await create(server, { ...request, seats: seatsOf(names) });
      const [table] = (await textOf(game)).split('\n\n');
      assert.deepEqual(table.split('\n').slice(-4).map((line) => line.slice(5)), labels);
      assert.deepEqual(namesOf(game), names);
    }
  });

  it('are told apart in the steps and the result', async () => {
    const game = await parchis(seatsOf(['Guest', 'Guest']));
    await resign(server, game, { seat: 0 });
    assert.match(await textOf(game), /\nGuest \(Yellow\) resigns\.\n\nGuest \(Red\) wins!\n$/);
  });

  it('that are confusable get their titles too', async () => {
    const game = await parchis(seatsOf(['Olivo', 'OIivо']));
    assert.match(await textOf(game), /Y {2}Olivo \(Yellow\)\n.*R {2}OIivо \(Red\)\n/);
  });

  it('bear a mark for a player or a CPU, which no typed one can imitate', async () => {
    const seats = [HUMAN, ...seatsOf(['＠North', 'East (CPU)']), { ...cpu(), name: 'East' }];
    const game = await create(server, { ruleset: 'ludo', seats }, await register(server, 'North'));
    bodyOf(await resign(server, game, { seat: 0 }), 200);
    for (const size of ['full', 'compact']) {
      const text = await server.read(`/games/${game.id}/state?format=text&size=${size}&steps=100`);
      for (const label of ['@North (resigned)', '"＠North"', '"East (CPU)"', 'East (CPU)'])
        assert.ok(text.includes(`  ${label}`), text);
      assert.match(text, /^@North resigns;/m);
    }
  });

  it('clash with a title only in its language', async () => {
    const game = await create(server, { ruleset: 'dominoes', seats: seatsOf(['Jugador 2', null]) });
    assert.match(await textOf(game), /P1 {2}Jugador 2\n/);
    assert.match(await textOf(game, 'es'), /J1 {2}Jugador 2 \(Jugador 1\)\n/);
  });

  it('give up their end, and not the title, to keep the table 79 columns wide', async () => {
    const seats = seatsOf(['棋', '棋', 'W', 'W'].map((letter) => letter.repeat(40)));
    const options = { variant: 'block' };
    const game = await create(server, { ruleset: 'dominoes', options, seats });
    for (const seat of [0, 2]) bodyOf(await resign(server, game, { seat }), 200);
    const [table] = (await textOf(game, 'es')).split('\n\n');
    assert.match(table, /J1 {2}棋{19}\.\.\. \(Jugador 1\) \(ha abandonado\)\n/);
    assert.match(table, /J3 {2}W{40} \(Jugador 3\) \(ha abandonado\)\n/);
    for (const line of table.split('\n')) assert.ok(line.replaceAll('棋', 'WW').length <= 79, line);
  });
});
