// Reading a list of names as it comes from a spreadsheet or a chat.

const UNSEEN = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const LINE_END = /\r\n?|[\v\f\u0085\u2028\u2029]/g;

/** "[12/3, 20:15] Sender: " when copied, and "12/3/26, 20:15 - Sender: " when exported. */
const CHAT_PREFIX
  = /^(?:\[[^\]\n]*\d:\d\d[^\]\n]*\]|[\d/.-]{5,},? \d+:\d\d[^-\n]{0,9} -) [^:\n]+: ?/gm;

/** A cell, in quotes or not, and what ends it. */
const CELL = /(?: *"((?:[^"]|"")*)" *|([^\t;\n]*))([\t;\n]|$)/g;

const BULLET = /^(?:[•·▪◦‣●○■➤→✓✔✅☑👉*>–—-]\ufe0f?\s*)+/u;

const NUMBERING = new RegExp(`^(?:${[
  /\(?\d{1,3} ?\.?[º°ª]?[.)](?!\d)-?/, // "1.", "2)", "(3)" or "4.-", but not "1.5 Litros"
  /\d{1,3}(?: [–—-]|[:–—-](?= |$))/, // "5 -" or "6:", but not "7-Up"
  /#\d{1,3}\b/,
  /(?:\d\ufe0f?\u20e3|🔟)+/, // keycaps
].map(({ source }) => source).join('|')}) *`);

/** As in "3 Amigos", it may be part of the name. */
const BARE_NUMBER = /^(\d{1,3})\.?[º°ª]?[ ,:-]+(?=\S)/;

const HEADING
  = /^(?:n[.o]*|#|names?|nombres?|(?:player|jugador(?:a|es)?|pair|pareja|team|equipo)s?)$/;

/** Two names are the same if they differ only in case, accents or blanks. @param {string} name */
export const keyOf = (name) =>
  name.normalize('NFKD').toUpperCase().toLowerCase().replace(/[\s\u0300-\u036f]/g, '');

/** @param {string} text @returns {string[][]} */
function rowsOf(text) {
  const rows = [/** @type {string[]} */ ([])];
  const clean = text.replace(UNSEEN, '').replace(LINE_END, '\n').replace(CHAT_PREFIX, '');
  for (const [, quoted, bare, end] of clean.matchAll(CELL)) {
    rows[rows.length - 1].push((quoted?.replaceAll('""', '"') ?? bare).replace(/\s+/g, ' ').trim());
    if (end === '\n') rows.push([]);
  }
  return rows.filter((cells) => cells.some(Boolean));
}

/** Without a chat's bold or a bullet. @param {string} cell */
const unmarked = (cell) => cell.replace(/^([*_]+)(\S.*)\1$/, '$2').replace(BULLET, '');

/** Those of a row's cells that are names, and whether it had a number. @param {string[]} row */
function lineOf(row) {
  const [first, ...rest] = row.filter(Boolean).map(unmarked);
  const lead = row.length > 1 && /^\d+$/.test(first) ? '' : first.replace(NUMBERING, '');
  const cells = [unmarked(lead), ...rest].filter((cell) => /[\p{L}\p{N}\p{So}]/u.test(cell));
  const worded = cells.filter((cell) => /\p{L}/u.test(cell) && !/\S@\S+\.\S/.test(cell));
  const hasNumber = lead !== first;
  return { cells: worded.length ? worded.slice(0, 2) : cells.slice(0, 1), hasNumber };
}

/** @typedef {ReturnType<typeof lineOf>} Line */

/** Bare numbers are numbering only if most of the lines count up. @param {Line[]} lines */
function withoutCounting(lines) {
  const numbers = lines.map(({ cells, hasNumber }) =>
    Number(hasNumber ? NaN : BARE_NUMBER.exec(cells[0])?.[1]));
  const steps = numbers.filter((n, i) => n === numbers[i - 1] + 1).length;
  if (steps < 2 || steps + 1 < lines.length / 2) return lines;
  return lines.map((line, i) => (Number.isNaN(numbers[i])
    ? line
    : { cells: line.cells.with(0, line.cells[0].replace(BARE_NUMBER, '')), hasNumber: true }));
}

/** @param {Line} line */
const isHeader = ({ cells }) => cells.every((cell) =>
  HEADING.test(cells.length > 1 ? keyOf(cell).replace(/\d$/, '') : keyOf(cell)));

/** How many lines are a title or a header row, or stand above the first number.
 * @param {Line[]} lines */
function preambleOf(lines) {
  const isNumbered = lines.filter(({ hasNumber }) => hasNumber).length > lines.length / 2;
  return lines.slice(0, 3).findIndex(isHeader) + 1
    || (isNumbered ? lines.findIndex(({ hasNumber }) => hasNumber) : 0);
}

/**
 * The names in a text, and those that it repeats or that are `known`. Two in a row are a pair.
 * @param {string} text @param {string[]} known
 */
export function readRoster(text, known = []) {
  const lines = withoutCounting(rowsOf(text).map(lineOf).filter(({ cells }) => cells.length));
  const preamble = preambleOf(lines);
  const seen = new Set(known.map(keyOf));
  /** @type {{ names: { name: string, isHeading: boolean }[], repeats: string[] }} */
  const roster = { names: [], repeats: [] };
  lines.forEach(({ cells }, i) => {
    const name = cells.join(' & ');
    if (seen.has(keyOf(name))) roster.repeats.push(name);
    else roster.names.push({ name, isHeading: i < preamble || name.endsWith(':') });
    seen.add(keyOf(name));
  });
  return roster;
}
