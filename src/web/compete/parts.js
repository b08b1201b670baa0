// What the pages of leaderboards and contests are made of.
import { button, fill, html } from '../dom.js';
import { guarded } from '../notice.js';
import { knows, say } from '../words.js';

/** @import { Child } from '../dom.js' */

/**
 * Each column is the key of a phrase, and the class of its cells. "KEY.short" abbreviates it.
 * @param {string[]} columns @param {HTMLElement} body
 */
export function table(columns, body) {
  const heads = columns.map((key) => html(
    'th',
    { class: key, scope: 'col' },
    knows(`column.${key}.short`)
      ? html('abbr', { title: say(`column.${key}`) }, say(`column.${key}.short`))
      : say(`column.${key}`),
  ));
  return html('table', { class: 'ranking' }, html('thead', {}, html('tr', {}, ...heads)), body);
}

/** @param {string[]} columns @param {Record<string, Child>} cells @param {boolean} isOwn */
export function tableRow(columns, cells, isOwn = false) {
  const marks = { 'aria-current': isOwn && 'true' };
  return html('tr', marks, ...columns.map((key) => html('td', { class: key }, cells[key])));
}

/**
 * Fills a list with its first page, and gives the button that adds the next.
 * @param {HTMLElement} list
 * @param {(query: { cursor?: string }) => Promise<{ rows: Node[], next: string | null }>} read
 */
export async function fillByPages(list, read) {
  let cursor = '';
  const more = button(say('more'), guarded(addPage));
  async function addPage() {
    const { rows, next } = await read(cursor ? { cursor } : {});
    list.append(...rows);
    cursor = next ?? '';
    more.hidden = !next;
  }
  await addPage();
  return more;
}

/** @type {WeakMap<Element, string>} */
const bases = new WeakMap();

/**
 * Fills it anew only if what it shows has changed, so that nothing is lost that somebody is typing
 * or about to press. A control with a name keeps the focus.
 * @param {HTMLElement} element @param {unknown} basis @param {() => Child[]} make
 */
export function keepFilled(element, basis, make) {
  const text = JSON.stringify(basis);
  if (bases.get(element) === text) return;
  bases.set(element, text);
  const focused = `[name="${element.querySelector(':focus')?.getAttribute('name')}"]`;
  element.hidden = !fill(element, ...make()).firstChild;
  const control = element.querySelector(focused);
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}

/** Nothing, if there is nothing to head. @param {string} title @param {Child[]} children */
export const titled = (title, ...children) =>
  (children.some(Boolean) ? [html('h2', {}, title), ...children] : []);
