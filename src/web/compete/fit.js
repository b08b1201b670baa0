// Laying standings and meetings out for a wide screen, in type as large as lets them all be seen.
// Sizes are in ems, and follow compete.css.

const LETTER = 0.58;
const ROW = 1.7;
const FIGURES = 15; // of one table of standings, beside its names
const FRAME = { width: 10, height: 13 };
const SCREEN = 16 / 9;
const SHORTEST = 10; // letters that a name is given room for

/**
 * @param {number} count of entrants @param {number} letters in the longest name
 * @param {number} columns of standings @param {number} lines that a name may take in a meeting
 */
function layOut(count, letters, columns, lines) {
  const rows = Math.ceil(count / columns);
  const across = Math.max(SHORTEST, lines > 1 ? letters * 0.6 : letters);
  return {
    rows,
    across,
    width: (letters * LETTER + FIGURES) * columns + across + FRAME.width,
    height: Math.max(rows, (count / 2) * lines * 0.9) * ROW + FRAME.height,
  };
}

/** @param {string[]} names */
export function fit(names) {
  const letters = Math.max(SHORTEST, ...names.map(({ length }) => length));
  const layouts = [1, 2, 3].flatMap((columns) =>
    [1, 2].map((lines) => layOut(names.length, letters, columns, lines)));
  const room = (/** @type {typeof layouts[0]} */ { width, height }) =>
    Math.max(width, height * SCREEN);
  return layouts.reduce((best, other) => (room(other) < room(best) ? other : best));
}
