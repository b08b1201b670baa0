// What a contest's page and its projector share. No feed tells of standings, so both keep asking.
import { fill, html } from '../dom.js';
import { complain, reword } from '../notice.js';
import { insist } from '../request.js';
import { keepInvite } from '../settings.js';
import { say } from '../words.js';
import { getContest } from './api.js';
import { untilNextRead } from './next-game.js';
import { keepFilled } from './parts.js';
import { progressOf, termsOf } from './wording.js';

/** @import { Contest } from '../types.js' */

const unknown = () => reword({ 'not-found': say('contest.unknown') });

/** @param {string} id @param {string} invite @param {AbortSignal} signal */
export function openContest(id, invite, signal) {
  keepInvite(id, invite);
  return insist(() => getContest(id), signal).catch(unknown());
}

export class ContestView {
  title = html('div');
  progress = html('p', { class: 'progress', role: 'status' });
  offline = html('span', { class: 'tag urgent', role: 'status' });
  masthead = html('div', { class: 'masthead' }, this.title, this.progress);

  /** @param {Contest} contest @param {AbortSignal} signal */
  constructor(contest, signal) {
    this.contest = contest;
    this.signal = signal;
  }

  /** @param {Contest} contest */
  show(contest) {
    const [name, terms, progress] = [contest.name, termsOf(contest), progressOf(contest)];
    this.contest = contest;
    if (!this.signal.aborted) document.title = `${name} · Tapete`;
    keepFilled(this.title, [name, terms], () =>
      [html('h1', {}, html('bdi', {}, name)), html('p', {}, terms, ' ', this.offline)]);
    keepFilled(this.progress, progress, () => [progress]);
  }

  /** A reply is dropped if one of this browser's own requests has been answered meanwhile. */
  async update() {
    const before = this.contest;
    const contest = await getContest(before.id);
    if (this.contest === before) this.show(contest);
  }

  /** Until the page is left. */
  keepUp() {
    const ask = async () => {
      for (;;) {
        await untilNextRead(this.contest);
        await insist(() => this.update(), this.signal, () => fill(this.offline, say('offline')));
        fill(this.offline);
      }
    };
    ask().catch(unknown()).catch((error) => this.signal.aborted || complain(error));
  }
}
