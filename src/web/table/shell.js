// The inside of a <tapete-table>: it opens what the attributes ask for, and is all that a live
// table or a replay knows of the page around it.
import { fill, html } from '../dom.js';
import { makeMessages } from '../messages.js';
import { Phrasebook } from '../phrasebook.js';
import { HOME, insist, Refusal, unavailable } from '../request.js';
import { nameSeals } from '../seals.js';
import { PACES } from './pace.js';
import { Remote } from './remote.js';
import { sheetsWith } from './sheets.js';

/** @import { Extras, Kind, Screen, Snapshot, Table } from '../types.js' */

// It has its size at once, so that the page does not move when the rest has come.
const BOX = new CSSStyleSheet();
BOX.replaceSync(`:host { display: block; width: 100%; height: 100%; min-width: 0; min-height: 0; }
  :host([hidden]) { display: none; }
  .box { --height: var(--tapete-height, min(640px, 100svh)); position: relative; height: 100%;
    max-width: 100%; max-height: inherit; contain: size;
    contain-intrinsic-size: 640px var(--height); }`);

/** @param {Element} element @returns {string | undefined} */
function languageAround(element) {
  const { host } = /** @type {ShadowRoot} */ (element.getRootNode());
  return element.closest('[lang]')?.getAttribute('lang')
    ?? (host instanceof Element ? languageAround(host) : undefined);
}

export class Shell {
  page = html('div', { class: 'page' });
  frame = html('div', { class: 'frame', tabindex: -1 }, this.page);
  box = html('div', { class: 'box' }, this.frame);
  visit = new AbortController();
  /** What the visit was opened with. */
  terms = '';
  /** How often `seq` has been set, since a replay may have left the state that it names. */
  seeks = 0;
  /** @type {Screen | undefined} */
  screen;
  /** Whether the user last touched or focused this table, rather than the rest of the page. */
  isAttended = false;
  words = new Phrasebook('en', {});
  messages = makeMessages(() => this.words, () => this.page, (error) => !this.report(error));

  /** @param {HTMLElement & { token: string | null, extras?: (table: Table) => Promise<Extras> }}
   *   host */
  constructor(host) {
    this.host = host;
    this.root = host.attachShadow({ mode: 'open' });
    this.root.adoptedStyleSheets = [BOX];
    this.root.append(this.box);
    const measure = () => this.box.style.setProperty('--length', `${this.page.offsetHeight}px`);
    new ResizeObserver(measure).observe(this.page);
  }

  get isFullPage() {
    return this.host.hasAttribute('fullpage');
  }

  get address() {
    return ['game', 'server', 'invite'].map((name) => this.host.getAttribute(name));
  }

  get pace() {
    return Object.keys(PACES).find((name) => name === this.host.getAttribute('pace')) ?? 'normal';
  }

  get beat() {
    return PACES[this.pace];
  }

  get hasSound() {
    return this.host.hasAttribute('sound');
  }

  get isReplay() {
    return this.host.hasAttribute('replay') || this.host.hasAttribute('seq');
  }

  get seq() {
    return Math.trunc(Number(this.host.getAttribute('seq'))) || 0;
  }

  /** @param {{ pace?: string, sound?: boolean }} changes */
  adjust({ pace = this.pace, sound = this.hasSound }) {
    this.host.setAttribute('pace', pace);
    this.host.toggleAttribute('sound', sound);
    this.emit('settings', { pace, sound });
  }

  /** @param {string} type @param {object} detail */
  emit(type, detail) {
    const manner = { detail, bubbles: true, composed: true, cancelable: type === 'problem' };
    return this.host.dispatchEvent(new CustomEvent(type, manner));
  }

  /** A listener gets a copy, so that it cannot upset the table. @param {Snapshot} snapshot */
  announce(snapshot) {
    this.emit('state', structuredClone(snapshot));
    if (snapshot.turn === null) this.emit('end', structuredClone(snapshot));
  }

  /** Gives whether the user is still to be told. @param {unknown} error */
  report(error, fatal = false) {
    const text = this.messages.explain(error);
    return this.emit('problem', { code: /** @type {Refusal} */ (error).code, text, fatal });
  }

  /** @param {unknown} error why the game cannot be shown */
  fail(error) {
    if (!this.report(error, true)) return;
    const heading = html('h1', {}, this.messages.explain(error));
    this.show(html('section', { class: 'card alone', role: 'alert' }, heading));
  }

  /** @param {Element} content */
  show(content) {
    fill(this.page, this.messages.notices, content);
  }

  /** Keys that are meant for the table. @param {(event: KeyboardEvent) => void} listener */
  onKey(listener) {
    /** @type {HTMLElement} */ (this.isFullPage ? document.documentElement : this.frame)
      .addEventListener('keydown', listener, { signal: this.visit.signal });
  }

  /** Whether it may move the focus: the user has taken it nowhere but to these. */
  isFocusFree(/** @type {string} */ selector) {
    const { activeElement: inner } = this.root;
    if (inner) return inner.matches(`.frame, ${selector}`);
    return (this.isAttended || this.isFullPage) && document.activeElement?.matches('body, main');
  }

  /** Moves what scrolls the panel, until this is at its top. @param {number} y in the window */
  scrollTo(y) {
    if (this.isFullPage) scrollBy(0, y);
    else this.frame.scrollBy(0, y - this.frame.getBoundingClientRect().top);
  }

  /** On a phone, the panel's controls are below the table. */
  showStage() {
    const stage = this.page.querySelector('.stage');
    if (this.isFullPage) stage?.scrollIntoView({ block: 'nearest' });
    else if (stage?.clientHeight) this.scrollTo(stage.getBoundingClientRect().top);
  }

  update() {
    const { host } = this;
    const terms = JSON.stringify(host.isConnected
      && [this.address, languageAround(host), host.token, this.isReplay]);
    if (terms === this.terms) return this.screen?.update();
    this.terms = terms;
    this.restart();
  }

  restart() {
    this.visit.abort();
    const { signal } = (this.visit = new AbortController());
    this.screen = undefined;
    fill(this.page);
    if (!this.host.isConnected || !this.host.getAttribute('game')) return;
    const attend = (/** @type {Event} */ event) =>
      (this.isAttended = event.composedPath().includes(this.host));
    for (const type of ['pointerdown', 'focusin'])
      addEventListener(type, attend, { capture: true, signal });
    this.open(signal).catch((error) => signal.aborted || this.fail(error));
  }

  /** @param {AbortSignal} signal */
  async dress(signal) {
    const [words, styles] = await insist(() => Promise.all([
      Phrasebook.open(languageAround(this.host), 'table'),
      sheetsWith(),
    ]), signal);
    signal.throwIfAborted();
    this.words = words;
    this.frame.lang = words.language;
    nameSeals(this.root, words);
    this.root.adoptedStyleSheets = [BOX, ...styles];
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    const { address: [id, given, invite], host: { token: bearer } } = this;
    const server = given ? given.replace(/\/?$/, '/') : HOME;
    if (!id || !/^[\w-]+$/.test(id)) throw new Refusal({ code: 'not-found' });
    if (/[^!-~]/.test(bearer ?? '')) throw new Refusal({ code: 'wrong-token' });
    return new Remote({ server, id, bearer, invite, lang: this.words.language, signal });
  }

  /** Only this game's files, and the replay's only for a replay. @param {Remote} remote */
  async load(remote) {
    const game = await remote.game();
    const [ruleset, { kind }, screen] = await Promise.all([
      remote.ruleset(game),
      /** @type {Promise<{ kind: Kind }>} */
      (import(`../${encodeURIComponent(game.ruleset)}/kind.js`).catch(unavailable)),
      (this.isReplay ? import('../replay/replay.js') : import('./live.js')).catch(unavailable),
    ]);
    const [styles] = await Promise.all([
      sheetsWith(...kind.styles, ...screen.styles),
      this.words.load(...screen.sections, ...kind.sections),
    ]);
    return { game, ruleset, kind, styles, open: screen.open };
  }

  /** @param {AbortSignal} signal */
  async open(signal) {
    await this.dress(signal);
    const { words } = this;
    const waiting = html('h1', { class: 'loading' }, words.say('loading'));
    this.show(waiting);
    const remote = this.connect(signal);
    const { styles, open, ...loaded }
      = await insist(() => this.load(remote), signal, () => fill(waiting, words.say('offline')));
    signal.throwIfAborted();
    const view = loaded.kind.view(loaded.game, loaded.ruleset, words);
    const refresh = () => signal.aborted || this.screen?.update();
    const table = { ...loaded, shell: this, remote, words, view, signal, refresh };
    const screen = await open(table, await this.host.extras?.(table) ?? {});
    signal.throwIfAborted();
    this.root.adoptedStyleSheets = [BOX, ...styles];
    this.show(screen.page());
    this.screen = screen;
    screen.begin();
  }
}
