// A seat's mark. Each colour has a shape too, so that colour is never the only cue.
import { svg } from '../dom.js';

/** @type {Record<string, string>} */
const SHAPES = {
  yellow: 'M0,-7 L2,-2.4 7,-2.2 3.2,1.2 4.4,6 0,3.4 -4.4,6 -3.2,1.2 -7,-2.2 -2,-2.4 Z',
  blue: 'M-4.6,-4.6 H4.6 V4.6 H-4.6 Z',
  red: 'M0,-6.6 L6,4.4 H-6 Z',
  green: 'M0,-7 L5.4,0 0,7 -5.4,0 Z',
};

export const COUNTER_RADIUS = 15.2;

/** Centred on the origin. @param {string} color */
export function counter(color) {
  return [
    svg('circle', { class: 'halo', r: COUNTER_RADIUS }),
    svg('circle', { class: 'disc', r: 13.5 }),
    svg('circle', { class: 'rim', r: 10.5 }),
    svg('path', { class: 'shape', d: SHAPES[color] }),
  ];
}

/** @param {string} color */
export function badge(color) {
  const box = { class: `badge ${color}`, viewBox: '-15 -15 30 30', 'aria-hidden': 'true' };
  return svg('svg', box, ...counter(color));
}
