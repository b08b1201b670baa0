// The standings and the tables for a room to read, in type as large as lets them all be seen.
import { fill, html, range } from '../dom.js';
import { say } from '../words.js';
import { addressOf } from './api.js';
import { meetingsList } from './meetings.js';
import { columnsOf, standingsTable } from './standings.js';
import { tieBreaksOf } from './state.js';
import { ContestView, openContest } from './view.js';
import { orderText, roundName } from './wording.js';

/** @import { Contest } from '../types.js' */
/** @typedef {{ parts: number, across: number, isStacked: boolean }} Layout
 *   in how many columns the standings and the tables are, and whether one is above the other */

const WIDE = matchMedia('screen and (min-width: 761px)'); // as in projector.css
const SLACK = 0.97; // lines of text are rounded to whole pixels

/** @type {Layout[]} */
const LAYOUTS = [
  ...[[1, 1], [1, 2], [2, 1], [2, 2], [3, 2], [3, 3], [4, 3]]
    .map(([parts, across]) => ({ parts, across, isStacked: false })),
  ...[1, 2].map((across) => ({ parts: 1, across, isStacked: true })),
];

/** Only the figures that decide the order. @param {Contest} contest */
function shownColumns(contest) {
  const first = contest.format === 'knockout' ? 'wins' : 'points';
  return columnsOf(contest).filter((key) => ['rank', 'who', first, ...contest.order].includes(key));
}

/** @param {Contest} contest @param {number} parts */
function standingsIn(contest, parts) {
  const { round, standings } = contest;
  const rows = Math.ceil(standings.length / parts);
  const tables = range(parts)
    .map((i) => standings.slice(i * rows, (i + 1) * rows))
    .filter(({ length }) => length)
    .map((part) => standingsTable(contest, part, shownColumns(contest)));
  return html(
    'section',
    { class: 'card standings' },
    html('h2', {}, say(round ? 'standings' : 'entrants')),
    html('div', {}, ...tables.length ? tables : [say('entrants.none')]),
  );
}

/** @param {Contest} contest @param {number} across */
function tablesIn(contest, across) {
  const { round, pairings } = contest;
  const list = meetingsList(contest, pairings);
  list.style.setProperty('--rows', `${Math.ceil(pairings.length / across)}`);
  return html('section', { class: 'card round' }, html('h2', {}, roundName(contest, round)), list);
}

class Projector extends ContestView {
  boards = html('div', { class: 'boards' });
  foot = html('p', { class: 'foot' });
  element = html('div', { class: 'projector' }, this.masthead, this.boards, this.foot);
  shown = '';

  /** @param {Layout} layout */
  arrange({ parts, across, isStacked }) {
    const { contest } = this;
    fill(this.boards, standingsIn(contest, parts), contest.round > 0 && tablesIn(contest, across));
    this.boards.classList.toggle('upright', isStacked);
  }

  /** All is sized in ems, so one measurement tells how large it can be. @param {Layout} layout */
  sizeFor(layout) {
    this.arrange(layout);
    const { width, height } = this.element.getBoundingClientRect();
    const type = parseFloat(getComputedStyle(this.element).fontSize);
    return SLACK * type * Math.min(innerWidth / width, innerHeight / height);
  }

  fit() {
    const { element } = this;
    if (!WIDE.matches || !element.isConnected) return this.arrange(LAYOUTS[0]);
    element.classList.add('measured');
    const sizes = LAYOUTS.map((layout) => this.sizeFor(layout));
    const largest = Math.max(...sizes);
    element.style.setProperty('--size', `${largest}px`);
    // Borders do not shrink with the type, so the best is measured again at its own size.
    element.style.setProperty('--size', `${this.sizeFor(LAYOUTS[sizes.indexOf(largest)])}px`);
    element.classList.remove('measured');
  }

  /** @param {Contest} contest */
  show(contest) {
    const [order, text] = [tieBreaksOf(contest), JSON.stringify(contest)];
    super.show(contest);
    if (text === this.shown) return;
    this.shown = text;
    fill(
      this.foot,
      html('span', {}, contest.round > 0 && order.length > 0 && orderText(order, contest.format)),
      html('a', { href: addressOf(contest) }, say('projector.back')),
    );
    this.fit();
  }
}

/** @param {AbortSignal} signal @param {string} id @param {string} invite */
export async function projectorPage(signal, id, invite) {
  const projector = new Projector(await openContest(id, invite, signal), signal);
  projector.show(projector.contest);
  projector.keepUp();
  requestAnimationFrame(() => projector.fit()); // once it is on the page
  addEventListener('resize', () => projector.fit(), { signal });
  return projector.element;
}
