// One gesture is one action. The next choice may appear at once where the last one was, so the
// second half of a double click, or a key that is held down, would take it unread.
import { html } from '../dom.js';

const DOUBLE_CLICK_MS = 500;

/** For a moment after a click, an invisible element covers that spot.
 * @param {HTMLElement} area @param {HTMLElement} page that holds it */
export function takeOnce(area, page) {
  area.addEventListener('click', ({ detail, target, clientX, clientY }) => {
    const isTool = /** @type {Element} */ (target).closest('.tool');
    if (!detail || isTool) return; // by the keyboard, or no action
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
