// One gesture is one action. The next choice may appear at once where the last one was, so the
// second half of a double click, or a key that is held down, would take it unread.
import { html } from '../dom.js';

const DOUBLE_CLICK_MS = 500;

/**
 * For a moment after a click has changed what is on offer, an invisible element covers the spot.
 * @param {HTMLElement} area @param {HTMLElement} page that holds it @param {() => string} offer
 */
export function takeOnce(area, page, offer) {
  let before = '';
  area.addEventListener('click', () => (before = offer()), { capture: true });
  area.addEventListener('click', ({ detail, clientX, clientY }) => {
    if (!detail || offer() === before) return; // a key's click has no detail
    const shield = html('div', { class: 'shield' });
    const { x, y } = page.getBoundingClientRect();
    shield.style.translate = `${clientX - x}px ${clientY - y}px`;
    shield.onmousedown = (event) => event.preventDefault(); // which keeps the focus where it is
    page.append(shield);
    setTimeout(() => shield.remove(), DOUBLE_CLICK_MS);
  });
  area.addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  });
}
