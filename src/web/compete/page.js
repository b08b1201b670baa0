// A contest's page, and the same for a projector. No feed tells of standings, so both keep asking.
import { getContest, insist } from '../api.js';
import { fill, html } from '../dom.js';
import { complain, reword } from '../notice.js';
import { rulesetOf } from '../rulesets.js';
import { list, say } from '../words.js';
import { controlsOf } from './controls.js';
import { fit } from './fit.js';
import { nameOf, meetingsList, progressOf, standingsTables, termsOf } from './standings.js';
import { untilNextRead, goToOwnGame } from './next-game.js';

/** @import { Child } from '../dom.js' */
/** @import { Contest } from '../types.js' */

/** @type {WeakMap<Element, string>} */
const bases = new WeakMap();

/**
 * Fills it anew only if what it shows has changed.
 * @param {HTMLElement} element @param {unknown} basis @param {() => Child[]} make
 */
function keepFilled(element, basis, make) {
  if (bases.get(element) === JSON.stringify(basis)) return;
  bases.set(element, JSON.stringify(basis));
  element.hidden = !fill(element, ...make()).firstChild;
}

/** @param {string} title the key of a phrase @param {Child[]} children */
const titled = (title, children) =>
  (children.some(Boolean) ? [html('h2', {}, say(title)), ...children] : []);

class ContestView {
  progress = html('p', { class: 'progress', role: 'status' });
  offline = html('span', { class: 'tag urgent', role: 'status' });
  standings = html('section', { class: 'card standings' });
  meetings = html('section', { class: 'card' });

  /** @param {Contest} contest @param {AbortSignal} signal */
  constructor(contest, signal) {
    this.contest = contest;
    this.signal = signal;
  }

  heading() {
    const { contest } = this;
    const name = html('h1', {}, html('bdi', {}, contest.name));
    const terms = html('p', {}, termsOf(contest), ' ', this.offline);
    return html('div', { class: 'masthead' }, html('div', {}, name, terms), this.progress);
  }

  tables() {
    return standingsTables(this.contest);
  }

  /** @param {Contest} contest */
  show(contest) {
    const { round, standings, pairings, unpaired, you } = contest;
    const halves = unpaired.map(nameOf);
    this.contest = contest;
    if (!this.signal.aborted) document.title = `${contest.name} · Tapete`;
    keepFilled(this.progress, progressOf(contest), () => [progressOf(contest)]);
    keepFilled(this.standings, [round, standings, halves, you], () => [
      html('h2', {}, say(round ? 'standings' : 'entrants')),
      standings.length ? html('div', {}, ...this.tables()) : html('p', {}, say('entrants.none')),
      halves.length > 0 && html('small', {}, say('unpaired', { names: list(halves) })),
    ]);
    keepFilled(this.meetings, [round, pairings], () =>
      (round ? [html('h2', {}, say('round.n', { n: round })), meetingsList(contest)] : []));
  }

  /** A reply is dropped if one of this browser's own requests has been answered meanwhile. */
  async update() {
    const before = this.contest;
    const contest = await getContest(before.id);
    if (this.contest === before) this.show(contest);
  }

  async keepUp() {
    while (this.contest.status !== 'finished') {
      await untilNextRead(this.contest);
      await insist(() => this.update(), this.signal, () => fill(this.offline, say('offline')));
      fill(this.offline);
    }
  }
}

class ContestPage extends ContestView {
  cards = [html('section', { class: 'card stack' }), html('section', { class: 'card stack' })];
  download = html('a', { class: 'button' }, say('contest.download'));
  /** @type {string | undefined} */
  game;

  /** @param {Contest} contest @param {AbortSignal} signal @param {string} invite */
  constructor(contest, signal, invite, /** @type {string[]} */ levels) {
    super(contest, signal);
    this.invite = invite;
    this.levels = levels;
  }

  /** @param {Contest} contest */
  show(contest) {
    super.show(contest);
    this.download.hidden = !contest.round;
    controlsOf(this).forEach(({ title, basis, make }, i) =>
      keepFilled(this.cards[i], basis, () => titled(title, make())));
  }

  async lookForGame() {
    this.game = await goToOwnGame(this.contest, this.signal);
    this.show(this.contest);
  }

  async update() {
    await super.update();
    await this.lookForGame();
  }

  page() {
    const { id } = this.contest;
    this.download.href = `records?contest=${id}`;
    this.download.download = `contest-${id}.ndjson`;
    const links = html(
      'div',
      { class: 'buttons' },
      html('a', { class: 'button', href: `#/projector/${id}` }, say('projector')),
      this.download,
    );
    return html(
      'div',
      { class: 'contest' },
      this.heading(),
      html('div', { class: 'desk' }, ...this.cards),
      this.standings,
      html('div', { class: 'aside' }, this.meetings, links),
    );
  }
}

class Projector extends ContestView {
  element = html('div', { class: 'projector' });

  tables() {
    const { rows, ...sizes } = fit(this.contest.standings.map(nameOf));
    for (const [name, ems] of Object.entries(sizes)) {
      this.element.style.setProperty(`--${name}`, `${ems}`);
    }
    return standingsTables(this.contest, rows);
  }

  page() {
    const back = html('a', { href: `#/contests/${this.contest.id}` }, say('projector.back'));
    return fill(this.element, this.heading(), this.standings, this.meetings, back);
  }
}

/** @param {string} id @param {AbortSignal} signal */
const open = (id, signal) =>
  insist(() => getContest(id), signal).catch(reword({ 'not-found': say('contest.unknown') }));

/** @param {AbortSignal} signal @param {string} id @param {string} invite */
export async function contestPage(signal, id, invite) {
  const contest = await open(id, signal);
  const page = new ContestPage(contest, signal, invite, rulesetOf(contest.ruleset).levels);
  await page.lookForGame();
  page.keepUp().catch(complain);
  return page.page();
}

/** @param {AbortSignal} signal @param {string} id */
export async function projectorPage(signal, id) {
  const projector = new Projector(await open(id, signal), signal);
  projector.show(projector.contest);
  projector.keepUp().catch(complain);
  return projector.page();
}
