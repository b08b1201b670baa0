// The card that shows one round's tables: the latest, or an earlier one that the reader chooses.
import { button, html, range, select } from '../dom.js';
import { openResult } from '../organise/result.js';
import { say } from '../words.js';
import { gameAddressOf } from './api.js';
import { meetingsList } from './meetings.js';
import { keepFilled } from './parts.js';
import { nameIn, roundName } from './wording.js';

/** @import { Desk, Meeting } from '../types.js' */
/** @import { Past } from './past.js' */

export class RoundCard {
  heading = html('div', { class: 'heading' });
  list = html('div');
  element = html('section', { class: 'card round' }, this.heading, this.list);
  latest = 0;
  chosen = 0;

  /** @param {Desk} desk @param {Past} past */
  constructor(desk, past) {
    this.desk = desk;
    this.past = past;
  }

  chooser() {
    const { contest } = this.desk;
    /** @type {[string, string][]} */
    const choices = range(contest.round).map((i) => [`${i + 1}`, roundName(contest, i + 1)]);
    const marks = { name: 'round', 'aria-label': say('round.show') };
    const control = select(choices, `${this.chosen}`, marks);
    control.onchange = () => {
      this.chosen = Number(control.value);
      this.desk.show(this.desk.contest);
    };
    return control;
  }

  /** @param {Meeting} meeting */
  resultButton(meeting) {
    const { desk, past, chosen } = this;
    const isDue = desk.contest.play === 'tables' && !meeting.finished;
    const key = meeting.finished ? 'result.correct' : 'result.enter';
    const open = () => openResult(desk.contest, chosen, meeting, (changed) => {
      past.doubt(chosen);
      desk.show(changed);
    });
    return button(say(key), open, {
      name: `table${meeting.table}`,
      class: isDue && 'primary',
      'aria-label': `${say(key)}: ${say('table.at')} ${meeting.table}`,
    });
  }

  /** @param {Meeting} meeting */
  controls(meeting) {
    const { contest } = this.desk;
    const href = gameAddressOf(contest, meeting);
    return [
      meeting.game && html('a', { href }, say(meeting.finished ? 'replay' : 'watch')),
      contest.you.organiser && this.resultButton(meeting),
    ];
  }

  show() {
    const { contest, contest: { round } } = this.desk;
    if (round !== this.latest) this.latest = this.chosen = round;
    const meetings = this.past.meetingsIn(contest, this.chosen);
    const names = meetings?.map(({ entries }) => entries.map((entry) => nameIn(contest, entry)));
    this.element.hidden = !round;
    keepFilled(this.heading, [round, this.chosen], () =>
      [html('h2', {}, roundName(contest, this.chosen)), round > 1 && this.chooser()]);
    keepFilled(this.list, [this.chosen, meetings, names, contest.you], () => [meetings
      ? meetingsList(contest, meetings, (meeting) => this.controls(meeting))
      : html('p', {}, say('loading'))]);
  }
}
