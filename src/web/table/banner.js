// The banner by the table: whose turn it is, what has just happened, and what to do now and why.
// Its words never change its size, so nothing moves under a finger. Older news scrolls off its top.
import { fill, html, plain } from '../dom.js';
import { badge } from './badge.js';

/** One step. It has a seat's colour if it is the first of that seat's turn.
 * @typedef {{ text: string, color?: string, matters?: boolean }} News */

/** A line must not break inside a tile's name. @param {string} text */
const unbroken = (text) =>
  text.split(/(\d-\d)/).map((part, i) => (i % 2 ? html('span', { class: 'whole' }, part) : part));

/** @param {News} news @param {number} nth */
function newsItem({ text, color, matters }, nth) {
  const step = html('span', { class: color && 'turn' }, color && badge(color), ...unbroken(text));
  return html('span', { class: matters && 'matters' }, nth > 0 && ' ', step);
}

export class Banner {
  mark = html('span');
  headline = html('span', { class: 'headline', role: 'status' });
  /** The headline's row, to which a page may add a clock and the like. */
  top = html('p', { class: 'top' }, this.mark, this.headline);
  news = html('p', { class: 'news', role: 'log' });
  warning = html('p', { class: 'warning', role: 'status' });
  prompt = html('p', { class: 'prompt', role: 'status' });
  lines = html('div', { class: 'lines', tabindex: -1 }, this.news, this.warning, this.prompt);
  element = html('div', { class: 'banner', part: 'banner' }, this.top, this.lines);

  constructor() {
    const { lines } = this;
    lines.onscroll = () => lines.classList.toggle('scrolled', lines.scrollTop > 0);
    new ResizeObserver(() => this.showLatest()).observe(lines, { box: 'border-box' });
  }

  /**
   * Words that stay are left alone, or a screen reader would read them out again.
   * @param {{ [part in 'color' | 'headline' | 'warning' | 'prompt']?: string } & { news: News[] }}
   *   parts
   */
  set({ color, news, ...texts }) {
    const before = this.lines.textContent;
    this.element.className = `banner ${color ?? ''}`;
    fill(this.mark, color && badge(color));
    for (const name of /** @type {const} */ (['headline', 'warning', 'prompt'])) {
      const text = texts[name] ?? '';
      if (this[name].textContent !== plain(text)) fill(this[name], ...unbroken(text));
    }
    const [old, items] = [[...this.news.children], news.map(newsItem)];
    const kept = [...old, null].findIndex((item, i) => !item || !items[i]
      || item.textContent !== items[i].textContent);
    old.slice(kept).forEach((item) => item.remove());
    this.news.append(...items.slice(kept));
    if (this.lines.textContent !== before) this.showLatest();
  }

  /** What is asked comes before what has happened. */
  showLatest() {
    const { lines } = this;
    const line = parseFloat(getComputedStyle(lines).lineHeight);
    lines.style.paddingBottom = `${lines.clientHeight % line}px`; // to stop at a whole line
    lines.scrollTop = this.warning.offsetTop;
    lines.tabIndex = lines.scrollHeight > lines.clientHeight ? 0 : -1;
  }
}
