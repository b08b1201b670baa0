// Lists of names, as they come from a spreadsheet or a chat.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readRoster } from '../../src/web/organise/roster.js';

const namesIn = (text) =>
  readRoster(text).names.map(({ name, isHeading }) => (isHeading ? `[${name}]` : name));

// A name in brackets is shown, but not ticked.
const LISTS = {
  'numbering of every kind': [
    '1. Sol\n2) Mar\n3 - Río\n4\tPinar\n5.-Vega\n(6) Faro\n7.Olmo\n'
    + '#8 Roble\n9️⃣ Lago\n10: Isla\n11.',
    ['Sol', 'Mar', 'Río', 'Pinar', 'Vega', 'Faro', 'Olmo', 'Roble', 'Lago', 'Isla'],
  ],
  'bullets and bold': [
    '• Sol\n* Mar\n- 3. Río\n*Pinar*\n✅ Vega\n•\u2060  \u2060Faro\n……',
    ['Sol', 'Mar', 'Río', 'Pinar', 'Vega', 'Faro'],
  ],
  'names that begin with a number': [
    '3 Amigos\n4 Ases\n7-Up\n1.5 Litros\n1º de Mayo\n1906\n2. 5 Lobos\n8\t6 Doble',
    ['3 Amigos', '4 Ases', '7-Up', '1.5 Litros', '1º de Mayo', '1906', '5 Lobos', '6 Doble'],
  ],
  'bare numbers that count up': [
    '9 Sol\n10 3 Amigos\n11-Mar\n12,Río',
    ['Sol', '3 Amigos', 'Mar', 'Río'],
  ],
  'messages from a chat': [
    '\u200e[12/3, 20:15] Club: 1. Sol\n[20:16, 12/3/2026] \u202a+34 600 00 00 00\u202c: Mar\n'
    + '12/3/26, 8:17\u202fp. m. - Club: Río: los de siempre',
    ['Sol', 'Mar', 'Río: los de siempre'],
  ],
  'a spreadsheet’s rows': [
    'N.º\tJugador 1\tJugador 2\r\n\tSol\tMar\t600 000 000\r\n\t\t\r\n2\t\t\r\n'
    + '3\t"Los ""Ases"""\t\r\n4\t"Río\nAlto"\tVega\r\n5;Faro;Isla\r\n',
    ['[N.º & Jugador 1]', 'Sol & Mar', 'Los "Ases"', 'Río Alto & Vega', 'Faro & Isla'],
  ],
  'a title': [
    '*Torneo del viernes*\n\n1. Sol\n2. Mar\n3. Río\n4. Vega\nReservas:\nFaro',
    ['[Torneo del viernes]', 'Sol', 'Mar', 'Río', 'Vega', '[Reservas:]', 'Faro'],
  ],
  'names that only look like something else': [
    'Equipo 1\n"Sol" y "Mar"\nRío, Vega\n=1+1 Ases\n<b>Faro</b>',
    ['Equipo 1', '"Sol" y "Mar"', 'Río, Vega', '=1+1 Ases', '<b>Faro</b>'],
  ],
};

describe('a pasted list', () => {
  for (const [title, [text, names]] of Object.entries(LISTS))
    it(`may have ${title}`, () => assert.deepEqual(namesIn(text), names));

  it('loses its repeats and those already entered, whatever their case, accents and blanks', () => {
    const { names, repeats } = readRoster('Río Alto\n\n rio  ALTO\nMar\nSol\nRíoAlto', ['SOL']);
    assert.deepEqual(names.map(({ name }) => name), ['Río Alto', 'Mar']);
    assert.deepEqual(repeats, ['rio ALTO', 'Sol', 'RíoAlto']);
  });
});
