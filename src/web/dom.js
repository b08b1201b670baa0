// Building the page. Strings only ever become text nodes, so a name can never be markup.

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, any>} Attributes `onclick` and the like are listeners
 */

/** @type {Map<string, () => Node>} */
const inlays = new Map();

/**
 * Lets a sentence hold an element: wherever this character is shown, one takes its place.
 * @param {string} character @param {() => Node} make
 */
export const inlay = (character, make) => inlays.set(character, make);

/** @param {string} text */
const piecesOf = (text) =>
  (inlays.size ? text.split(new RegExp(`([${[...inlays.keys()].join('')}])`)) : [text]);

/** For where no element can go. @param {string} text */
export const plain = (text) => piecesOf(text).filter((piece) => !inlays.has(piece)).join('');

/** @param {Child} child */
function nodesOf(child) {
  if (typeof child !== 'string') return child || [];
  return piecesOf(child).filter(Boolean).map((piece) => inlays.get(piece)?.() ?? piece);
}

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (['title', 'aria-label'].includes(name)) element.setAttribute(name, plain(value));
    else element.setAttribute(name, value === true ? '' : value);
  }
  return fill(element, ...children);
}

/**
 * @template {Element} E
 * @param {E} element @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap(nodesOf));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** @param {Child} label @param {(event: Event) => unknown} onclick */
export function button(label, onclick, /** @type {Attributes} */ attributes = {}) {
  return html('button', { type: 'button', onclick, ...attributes }, label);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return html('label', { class: 'field' }, html('span', {}, label), control);
}

/** @param {[unknown, string][]} choices values and their labels @param {unknown} [chosen] */
export function select(choices, chosen, /** @type {Attributes} */ attributes = {}) {
  const options = choices.map(([value, label]) =>
    html('option', { value, selected: value === chosen }, label));
  return html('select', attributes, ...options);
}

/** @param {number} length */
export const range = (length) => [...Array(length).keys()];

/**
 * setTimeout keeps only 32 bits, so a time long past could become weeks to wait.
 * In a hidden tab Chrome holds back a chain of timers, or any AbortSignal.timeout, for up to a
 * minute. So a loop that must keep time there makes a request between one pause and the next.
 * @param {number} milliseconds
 */
export const pause = (milliseconds) =>
  new Promise((wake) => setTimeout(wake, Math.max(0, milliseconds)));

/**
 * Never settles if the signal comes first.
 * @param {boolean} isHidden @param {AbortSignal} signal
 */
export function untilHidden(isHidden, signal) {
  return new Promise((wake) => {
    if (document.hidden === isHidden) wake(null);
    else document.addEventListener('visibilitychange', wake, { once: true, signal });
  });
}

/**
 * Waits by the clock, since a tab that is hidden meanwhile paints no frames.
 * @param {Element} element @param {Keyframe[]} frames @param {number} duration
 */
export async function animate(element, frames, duration, easing = 'ease-in-out') {
  const isStill = document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (!duration || isStill) return;
  element.animate(frames, { duration, easing });
  await pause(duration);
}
