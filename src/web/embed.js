// <tapete-table game="ID"> shows a game live, plays it if it has a token, or replays it.
//
// Attributes, each of which may change at any time:
//   game      The game's id.
//   server    Its server's address. By default, the one that this module came from.
//   lang      By default the page's language, or else the browser's.
//   replay    Steps through the game, from its start.
//   seq       The same, from that state.
//   invite    A private contest's, with which its games can be watched.
//   pace      slow, normal (the default), fast or instant.
//   sound     Makes sounds. Without it the table is silent until its user asks.
//   fullpage  For a page that is only the table. Its panel runs on down the page, it hears keys
//             anywhere, and it takes the focus if nothing else has it.
//
// Properties:
//   token     A bearer token, with which it plays that token's seats.
//   extras    What Tapete's own site adds: see Extras in types.js. It may change in any release.
//
// Events, which bubble:
//   state     A state is shown. `detail` is its snapshot.
//   end       The final state is shown. `detail` is its snapshot.
//   settings  The user has changed `detail.pace` or `detail.sound`.
//   problem   A request was refused. `detail` has its `code`, its `text`, and `fatal` if the game
//             cannot be shown. preventDefault() keeps the table from saying so.
//
// It is as wide as its container, and as high if that has a height. Otherwise it is --tapete-height
// high (640px, or the window if that is less). The other CSS variables are --tapete-background and
// the --tapete-text on it, --tapete-paper and the --tapete-ink on it, --tapete-felt,
// --tapete-accent and --tapete-font.
import { Shell } from './table/shell.js';

class TapeteTable extends HTMLElement {
  static observedAttributes = 'game server lang replay seq invite pace sound'.split(' ');

  #shell = new Shell(this);
  /** @type {string | null} */
  #token = null;

  constructor() {
    super();
    // A token that was set before the element was defined would hide the setter.
    const { token } = this;
    Reflect.deleteProperty(this, 'token');
    this.token = token;
  }

  get token() {
    return this.#token;
  }

  set token(token) {
    this.#token = token || null;
    this.#update();
  }

  /** Changes that are made together take effect together, and moving it changes nothing. */
  #update() {
    queueMicrotask(() => this.#shell.update());
  }

  connectedCallback() {
    this.#update();
  }

  disconnectedCallback() {
    this.#update();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === 'seq') this.#shell.seeks++;
    this.#update();
  }
}

if (!customElements.get('tapete-table')) customElements.define('tapete-table', TapeteTable);
