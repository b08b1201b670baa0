// The icons that follow a registered name and a CPU's. names.js puts them into sentences.
import { fill, inlay, svg } from './dom.js';
import { SEALS } from './names.js';

/** @import { Phrasebook } from './phrasebook.js' */

/** Each one's ground, and the figure on it. */
const PATHS = {
  registered: [
    'M8 .7 14.6 2.8V8c0 3.6-2.8 6-6.6 7.3C4.2 14 1.4 11.6 1.4 8V2.8Z',
    'M8 3.6a2 2 0 1 0 .01 0ZM4.6 10.6a3.6 3.2 0 0 1 6.8 0L8 12.8Z',
  ],
  cpu: [
    'M3 3h2V1h2v2h2V1h2v2h2v2h2v2h-2v2h2v2h-2v2h-2v2H9v-2H7v2H5v-2H3v-2H1V9h2V7H1V5h2Z',
    'M5.5 5.5h5v5h-5Z',
  ],
};

/** @type {WeakMap<Node, Phrasebook>} */
const books = new WeakMap();

/** Sets the language of the seals in a document or a shadow root.
 * @param {Node} root @param {Phrasebook} words */
export const nameSeals = (root, words) => books.set(root, words);

/** Tables on one page may differ in language, so a seal is named once it is in one. */
class Seal extends HTMLElement {
  connectedCallback() {
    this.title = books.get(this.getRootNode())?.say(`seal.${this.classList[1]}`) ?? '';
    this.setAttribute('aria-label', this.title);
  }
}

/** @param {keyof typeof SEALS} kind */
function seal(kind) {
  const element = Object.assign(document.createElement('tapete-seal'), { role: 'img' });
  const box = { viewBox: '0 0 16 16', 'aria-hidden': 'true' };
  element.className = `seal ${kind}`;
  return fill(element, svg('svg', box, ...PATHS[kind].map((d) => svg('path', { d }))));
}

if (!customElements.get('tapete-seal')) customElements.define('tapete-seal', Seal);
inlay(SEALS.registered, () => seal('registered'));
inlay(SEALS.cpu, () => seal('cpu'));
