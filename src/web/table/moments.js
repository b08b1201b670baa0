// Captures, goals and wins are marked over the table. Each mark goes by itself: nothing waits for
// it, and taps pass through it.
import { html, range } from '../dom.js';

const SPARKS = 12;
const CONFETTI = 30;
const COLORS = ['yellow', 'blue', 'red', 'green'];

/** The style sheet gives each its own way, from its number. @param {number} count */
const bits = (count) => range(count).map((n) => {
  const bit = html('i', { class: COLORS[n % COLORS.length] });
  bit.style.setProperty('--n', `${n}`);
  bit.style.setProperty('--odd', `${(n * 7) % 11}`);
  return bit;
});

/** @param {Element} area @param {string} kind @param {Node[]} parts */
function showBriefly(area, kind, ...parts) {
  const moment = html('div', { class: `moment ${kind}`, 'aria-hidden': 'true' }, ...parts);
  moment.onanimationend = ({ target }) => target === moment && moment.remove();
  area.querySelector(`.moment.${kind}`)?.remove();
  area.append(moment);
  return moment;
}

/**
 * @param {Element} area @param {string} text
 * @param {{ x: number, y: number }} spot as fractions of the area
 */
export function cry(area, text, { x, y }) {
  const { style } = showBriefly(area, 'burst', ...bits(SPARKS), html('p', { class: 'cry' }, text));
  style.setProperty('--x', `${100 * x}%`);
  style.setProperty('--y', `${100 * y}%`);
}

/** @param {Element} area */
export const celebrate = (area) => showBriefly(area, 'confetti', ...bits(CONFETTI));
