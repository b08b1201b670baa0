// The banner by the table: whose turn it is, what has just happened, and what to do now and why.
// Its size is fixed, so that nothing moves under a finger when its words change.
import { fill, html, plain } from '../dom.js';
import { badge } from './badge.js';

const SMALLEST_SCALE = 0.75;

/** A line must not break inside a tile's name. @param {string} text */
const unbroken = (text) =>
  text.split(/(\d-\d)/).map((part, i) => (i % 2 ? html('span', { class: 'whole' }, part) : part));

/** @param {Element} element */
const holdsItsText = ({ scrollHeight, clientHeight }) => scrollHeight <= clientHeight + 1;

export class Banner {
  mark = html('span');
  headline = html('span', { class: 'headline', role: 'status' });
  /** The headline's row, to which a page may add a clock and the like. */
  top = html('p', { class: 'top' }, this.mark, this.headline);
  warning = html('p', { class: 'warning', role: 'status' });
  news = html('p', { class: 'news', role: 'status' });
  prompt = html('p', { class: 'prompt', role: 'status' });
  element = html(
    'div',
    { class: 'banner', part: 'banner' },
    ...[this.top, this.warning, this.news, this.prompt],
  );

  constructor() {
    new ResizeObserver(() => this.fit()).observe(this.element);
  }

  /** @param {{ [part in 'color' | 'headline' | 'warning' | 'news' | 'prompt']?: string }} parts */
  set({ color, ...texts }) {
    this.element.className = `banner ${color ?? ''}`;
    fill(this.mark, color && badge(color));
    for (const name of /** @type {const} */ (['headline', 'warning', 'news', 'prompt'])) {
      const text = texts[name] ?? '';
      // A screen reader would read the same words out again.
      if (this[name].textContent !== plain(text)) fill(this[name], ...unbroken(text));
    }
    this.fit();
  }

  /** Shrinks the type until the text fits. */
  fit() {
    for (let scale = 1; scale > SMALLEST_SCALE - 0.01; scale -= 0.05) {
      this.element.style.setProperty('--scale', scale.toFixed(2));
      if ([this.news, this.element].every(holdsItsText)) return;
    }
  }
}
