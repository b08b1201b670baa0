// The lobby's way to a table: choose a game, and then the CPU, a friend or a stranger. Each of the
// three buttons states the settings that it would use.
import { createGame } from '../api.js';
import { button, fill, html, range } from '../dom.js';
import { enter, GAMES, supportedRulesets } from '../games.js';
import { guarded } from '../notice.js';
import { ownSeat, wantsPrivacy, wantsRating } from '../settings.js';
import { icon } from '../table/layout.js';
import { sheetsWith } from '../table/sheets.js';
import { ratedOrNot, say } from '../words.js';
import { autoSwitch, privateSwitch, ratedSwitch } from './own.js';
import { RuleAnswers } from './rules.js';
import { TURN_SECONDS } from './strangers.js';

/** @import { Strangers } from './strangers.js' */

const ICONS = {
  cpu: 'M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3',
  friend: 'M10 14l4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2',
  stranger: 'M3 12a9 9 0 1 0 0-.1zM3 12h18M12 3q-8 9 0 18q8-9 0-18',
};

/** The picture of each game, in its table's own styles. */
export const loadEmblems = () => Promise.all(supportedRulesets().map(async (ruleset) => {
  const { emblem, styles } = GAMES[ruleset.name];
  const element = html('span', { class: 'emblem', 'aria-hidden': 'true' });
  const root = element.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = await sheetsWith(...styles);
  root.append(emblem(ruleset));
  return element;
}));

export class QuickStart {
  /** The full form's, so that it opens with the same game. Its house rules stay there. */
  answers = new RuleAnswers('setup');
  kinds = html('div', { class: 'kinds' });
  level = html('div');
  summary = html('summary');
  /** What each way would come to. */
  terms = { cpu: html('small'), friend: html('small'), stranger: html('small') };
  waiting = html('p', { class: 'waiting' });
  /** @type {Map<string, HTMLElement>} how many tables wait, by game */
  counts = new Map();

  /** @param {Strangers} strangers @param {Element[]} emblems */
  constructor(strangers, emblems) {
    const cards = supportedRulesets().map(({ name }, n) => this.card(name, emblems[n]));
    const picker = { class: 'picker', role: 'radiogroup', 'aria-label': say('game') };
    const settings = [this.level, privateSwitch(this.answers), ratedSwitch(), autoSwitch()];
    const ways = [
      this.way('cpu', () => this.start({ kind: 'cpu', level: this.cpuLevel })),
      this.way('friend', () => this.start({ kind: 'open' })),
      this.way('stranger', () => strangers.meet({ ...this.game, seats: this.answers.count })),
    ];
    this.strangers = strangers;
    this.element = html(
      'section',
      { class: 'quick felt', 'aria-label': say('quick'), onchange: () => this.render() },
      html('div', picker, ...cards),
      this.kinds,
      html('div', { class: 'ways', role: 'group', 'aria-label': say('ways') }, ...ways),
      this.waiting,
      html('details', {}, this.summary, html('div', { class: 'card' }, ...settings)),
      html('a', { href: '#/new' }, say('custom')),
    );
    strangers.onChange = () => this.showWaiting();
    this.render();
  }

  get game() {
    return { ruleset: this.answers.ruleset.name, preset: this.answers.preset.name };
  }

  get cpuLevel() {
    return this.answers.given[this.answers.keyOf('level')];
  }

  /** @param {string} name of a game @param {Element} emblem */
  card(name, emblem) {
    const onchange = () => this.answers.set('ruleset', name);
    const checked = name === this.game.ruleset;
    this.counts.set(name, html('span', { class: 'tag', 'aria-hidden': 'true' }));
    return html(
      'label',
      {},
      html('input', { type: 'radio', name: 'ruleset', checked, onchange }),
      emblem,
      say(`game.${name}`),
      this.counts.get(name),
    );
  }

  /** @param {keyof typeof ICONS} name @param {() => Promise<unknown>} begin */
  way(name, begin) {
    const parts = [icon(ICONS[name]), html('strong', {}, say(`way.${name}`)), this.terms[name]];
    return button(html('span', {}, ...parts), guarded(begin), { class: `primary ${name}` });
  }

  /** @param {object} other each of the other seats */
  async start(other) {
    const others = range(this.answers.count - 1).map(() => other);
    const seats = [{ kind: 'human', ...ownSeat() }, ...others];
    enter(await createGame({ ...this.game, seats, private: wantsPrivacy() }));
  }

  /** The fields that depend on the game are made again, and the focus stays with its own. */
  render() {
    const { answers, answers: { ruleset, preset } } = this;
    const focused = this.element.querySelector('select:focus')?.getAttribute('name');
    /** @type {[number, string][]} */
    const counts = range(preset.seats.max + 1).slice(preset.seats.min)
      .map((n) => [n, say('seats.n', { n })]);
    /** @type {[string, string][]} */
    const levels = ruleset.levels.map((level) => [level, say(`level.${level}`)]);
    const seats = answers.ask(answers.keyOf('count'), say('seats'), counts);
    const { rival } = GAMES[ruleset.name];
    fill(this.kinds, answers.askPreset(), seats, html('p', {}, answers.pitch));
    fill(this.level, answers.ask(answers.keyOf('level'), say('level'), levels, rival));
    /** @type {HTMLElement | null} */ (this.element.querySelector(`[name="${focused}"]`))?.focus();
    this.showTerms();
    this.showWaiting();
  }

  showTerms() {
    const { terms } = this;
    const privacy = say(wantsPrivacy() ? 'terms.private' : 'terms.public');
    const rated = ratedOrNot(wantsRating());
    fill(terms.cpu, `${say(`level.${this.cpuLevel}`)}, ${privacy}`);
    fill(terms.friend, `${say('terms.link')}, ${privacy}`);
    fill(terms.stranger, say('terms.stranger', { rated, n: TURN_SECONDS }));
    fill(this.summary, say(ownSeat().auto ? 'settings.auto' : 'settings'));
  }

  showWaiting() {
    const { strangers } = this;
    fill(this.waiting, strangers.whoWaits(this.game.ruleset));
    for (const [name, count] of this.counts)
      fill(count, `${strangers.tablesOf(name).length || ''}`);
  }
}
