// A tile, two units long and one wide, lying about the origin with its first half on the left.
import { html, svg } from '../dom.js';
import { pips } from '../table/pips.js';

/** @typedef {number[]} Tile */

export const tileName = (/** @type {Tile} */ tile) => `${Math.max(...tile)}-${Math.min(...tile)}`;

/** As they lie. @param {Tile[]} tiles */
export const spell = (tiles) => tiles.map((tile) => tile.join('-')).join(', ');

// A half above 6 is a 6 with more pips between its two rows: at these places along the tile.
const MIDDLE_PIPS = [[0], [-0.24, 0.24], [-0.24, 0, 0.24]];

/** Its class gives a suit its colour in a double-nine set. @param {number} n @param {number} x */
function renderHalf(n, x) {
  const middle = (MIDDLE_PIPS[n - 7] ?? []).flatMap((along) => pips(1, 0.94, x + along));
  return svg('g', { class: `suit-${n}` }, ...pips(Math.min(n, 6), 0.94, x), ...middle);
}

/** @param {Tile | null} tile null when it is face down */
export function renderTile(tile) {
  const body = svg('rect', {
    class: tile ? 'ivory' : 'back',
    x: -0.97,
    y: -0.47,
    width: 1.94,
    height: 0.94,
    rx: 0.13,
  });
  if (!tile) return [body, svg('circle', { class: 'stud', r: 0.09 })];
  return [
    body,
    svg('line', { class: 'divider', y1: -0.36, y2: 0.36 }),
    svg('circle', { class: 'stud', r: 0.055 }),
    renderHalf(tile[0], -0.49),
    renderHalf(tile[1], 0.49),
  ];
}

/** As it stands in a hand. @param {Tile | null} tile */
export function uprightTile(tile) {
  const box = { class: 'tile', viewBox: '-0.5 -1 1 2', 'aria-hidden': 'true' };
  return svg('svg', box, svg('g', { transform: 'rotate(90)' }, ...renderTile(tile)));
}

/** One that is only shown. @param {Tile | null} tile @param {Record<string, any>} [attributes] */
export function standingTile(tile, attributes) {
  const named = tile && { role: 'img', 'aria-label': tileName(tile) };
  return html('span', { ...named, ...attributes }, uprightTile(tile));
}

/** @param {Tile[]} tiles */
export const highestFirst = (tiles) => tiles.toSorted().reverse();

/** The style sheet sizes the tiles by how many there are. @param {HTMLElement[]} tiles */
export function rack(tiles) {
  const row = html('div', { class: 'rack' }, html('div', {}, ...tiles));
  row.style.setProperty('--count', `${Math.max(1, tiles.length)}`);
  row.style.setProperty('--across', `${Math.max(4, Math.ceil(Math.sqrt(1.5 * tiles.length)))}`);
  row.style.setProperty('--half', `${Math.max(1, Math.ceil(tiles.length / 2))}`);
  return row;
}
