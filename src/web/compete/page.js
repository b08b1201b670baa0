// A contest's page.
import { button, html, range } from '../dom.js';
import { saveFile } from '../navigation.js';
import { guarded } from '../notice.js';
import { invitation, nextStep } from '../organise/desk.js';
import { management } from '../organise/manage.js';
import { keepInvite } from '../settings.js';
import { say } from '../words.js';
import { addressOf, getCsv, getRecords } from './api.js';
import { bracket } from './bracket.js';
import { crossTable } from './cross-table.js';
import { entrantControls } from './entrant.js';
import { goToOwnGame } from './next-game.js';
import { keepFilled, titled } from './parts.js';
import { Past } from './past.js';
import { RoundCard } from './rounds.js';
import { standingsCard } from './standings.js';
import { ContestView, openContest } from './view.js';

/** @import { Contest } from '../types.js' */

const CHARTED_MOST = 24; // rounds, each of which takes a request

/** The rounds of its cross-table or bracket. @param {Contest} contest */
const chartedRounds = ({ round, rounds }) =>
  ((rounds ?? 0) > CHARTED_MOST ? [] : range(round).map((i) => i + 1));

const card = (kind = 'stack') => html('section', { class: `card ${kind}` });

class ContestPage extends ContestView {
  past = new Past();
  round = new RoundCard(this, this.past);
  standings = card('standings');
  chart = card('chart');
  scroller = html('div', { tabindex: 0, role: 'group', 'aria-labelledby': 'chart' });
  links = html('div', { class: 'buttons' });
  controls = [nextStep, invitation, entrantControls, management]
    .map((of) => ({ of, element: card() }));

  /** @type {string | undefined} */
  game;

  /** @param {Contest} contest */
  show(contest) {
    const { round, standings, unpaired, you } = contest;
    super.show(contest);
    keepFilled(this.standings, [round, standings, unpaired, you], () => standingsCard(contest));
    keepFilled(this.links, [round > 0, addressOf(contest)], () => this.linksOf(contest));
    for (const { of, element } of this.controls) {
      const { title, basis, make } = of(this);
      keepFilled(element, basis, () => titled(say(title), ...make()));
    }
    this.showRounds();
    this.past.read(contest, [...chartedRounds(contest), this.round.chosen])
      .then((hasNews) => hasNews && this.showRounds());
  }

  /** The scroller is kept, and with it how far the reader has scrolled. */
  showRounds() {
    const { contest, contest: { format, standings } } = this;
    const rounds = chartedRounds(contest).map((n) => this.past.meetingsIn(contest, n) ?? []);
    const draw = format === 'knockout' ? bracket : crossTable;
    this.round.show();
    keepFilled(this.scroller, [rounds, standings], () => [draw(contest, rounds)]);
    keepFilled(this.chart, rounds.length > 0, () => (rounds.length
      ? [
          html('h2', { id: 'chart' }, say(format === 'knockout' ? 'bracket' : 'cross')),
          this.scroller,
          format !== 'knockout' && html('p', { class: 'explained' }, say(`cross.${format}`)),
        ]
      : []));
  }

  /** @param {Contest} contest */
  linksOf(contest) {
    const { id, round, play, from } = contest;
    /** @param {string} label @param {(id: string) => Promise<Blob>} get @param {string} type */
    const download = (label, get, type) => button(say(label), guarded(async () =>
      saveFile(await get(id), `contest-${id}.${type}`, this.signal)));
    return [
      html('a', { class: 'button', href: addressOf(contest, 'projector') }, say('projector')),
      button(say('contest.print'), () => print()),
      round > 0 && download('contest.csv', getCsv, 'csv'),
      round > 0 && play === 'online' && download('contest.download', getRecords, 'ndjson'),
      from
      && html('a', { class: 'button', href: `#/contests/${from.contest}` }, say('contest.from')),
    ];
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
    const [step, invite, entry, manage] = this.controls.map(({ element }) => element);
    return html(
      'div',
      { class: 'contest' },
      this.masthead,
      html('div', { class: 'desk' }, step, invite, entry),
      this.round.element,
      this.standings,
      html('div', { class: 'aside' }, manage, this.links),
      this.chart,
    );
  }
}

/** @param {AbortSignal} signal @param {string} id @param {string} invite */
export async function contestPage(signal, id, invite) {
  const page = new ContestPage(await openContest(id, invite, signal), signal);
  await page.lookForGame();
  page.keepUp();
  return page.page();
}

/**
 * Leads on to a private contest's game, which this tab will read with the contest's invite.
 * @param {AbortSignal} _ @param {string[]} values
 */
export async function contestGamePage(_, ...[id, invite, game, rest]) {
  for (const opened of [id, game]) keepInvite(opened, invite);
  location.replace(`#/games/${game}${rest}`);
  return html('div');
}
