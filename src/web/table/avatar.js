// A face for each seat: an animal for a person, and a robot for a CPU. It follows from who sits
// there, so it is the same on every screen, and nothing has to be uploaded or stored.
import { svg } from '../dom.js';
import { counter } from './badge.js';

/** @import { Seat } from '../types.js' */

const HEAD = 'M-10 2a10 9 0 1 0 20 0a10 9 0 1 0-20 0';
const ROBOT = 'M-9-5h18v15h-18zM0-5v-4a2 2 0 1 1 .1 0M-9 0h-3v5h3M9 0h3v5h-3';
const MOUTHS = ['M-4 5q4 4 8 0', 'M-4 5q2 3 4 0q2 3 4 0', 'M-3 5q3 6 6 0z'];

/** The left one of a cat, a bear, a rabbit, a dog, a mouse and a bull. */
const EARS = [
  'M-10 0-9-12-1-6',
  'M-9-1a4.4 4.4 0 1 1 6-5',
  'M-7-3q-4-12 0-12t5 10',
  'M-4-6q-11-3-10 12q6 1 6-7',
  'M-8 1a6 6 0 1 1 6-7',
  'M-9-1q-5-5-3-11q2 5 8 6',
];

/** @param {string} text */
const numberFor = (text) =>
  [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);

/** The seat's badge is at its chin. @param {Seat} seat @param {number} n @param {string} color */
export function avatar({ player, name, level }, n, color) {
  const look = numberFor(player ?? name ?? '') + (player || name ? 0 : 7 * n);
  const ears = ['scale(1)', 'scale(-1 1)']
    .map((transform) => !level && svg('path', { d: EARS[look % EARS.length], transform }));
  const mouth = MOUTHS[Math.floor(look / EARS.length) % MOUTHS.length];
  return svg(
    'svg',
    { class: `avatar ${color}`, viewBox: '-17 -17 34 34', 'aria-hidden': 'true' },
    svg('circle', { class: 'ground', r: 16 }),
    svg('g', { class: 'face' }, ...ears, svg('path', { d: level ? ROBOT : HEAD })),
    svg('path', { class: 'features', d: `M-4 0v1.5M4 0v1.5${mouth}` }),
    svg('g', { transform: 'translate(11 11) scale(0.4)' }, ...counter(color)),
  );
}
