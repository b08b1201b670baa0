// Entering people by name, from a pasted list that is shown as it will be entered.
import { enterContest } from '../compete/api.js';
import { field, fill, html } from '../dom.js';
import { Objection, reword } from '../notice.js';
import { list, say } from '../words.js';
import { openForm } from './dialog.js';
import { readRoster } from './roster.js';

/** @import { Desk } from '../types.js' */

class Enrolment {
  text = html('textarea', { rows: 5, spellcheck: 'false', oninput: () => this.preview() });
  count = html('p', { role: 'status' });
  lines = html('div', { class: 'roster' });
  /** The ticks that the organiser has changed. @type {Map<string, boolean>} */
  ticks = new Map();

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
  }

  read() {
    const known = this.desk.contest.standings.flatMap(({ name }) => name ?? []);
    const { names, repeats } = readRoster(this.text.value, known);
    const lines = names.map(({ name, isHeading }) =>
      ({ name, checked: this.ticks.get(name) ?? !isHeading }));
    return { lines, repeats, chosen: lines.flatMap(({ name, checked }) => (checked ? name : [])) };
  }

  /** @param {{ name: string, checked: boolean }} line */
  tick({ name, checked }) {
    const box = html('input', { type: 'checkbox', checked });
    box.onchange = () => {
      this.ticks.set(name, box.checked);
      this.recount();
    };
    return html('label', { class: 'tick' }, box, html('bdi', {}, name));
  }

  recount() {
    const { lines, repeats, chosen } = this.read();
    fill(
      this.count,
      lines.length > 0 && html('b', {}, say('enrol.count', { n: chosen.length })),
      repeats.length > 0 && html('small', {}, ` ${say('enrol.repeats', { names: list(repeats) })}`),
    );
  }

  preview() {
    fill(this.lines, ...this.read().lines.map((line) => this.tick(line)));
    this.recount();
  }

  /** In order, since that is the seeding. If one is refused, the rest are still in the list. */
  async send() {
    const { chosen } = this.read();
    if (!chosen.length) throw new Objection(say('enrol.none'));
    try {
      for (const name of chosen) {
        this.desk.show(await enterContest(this.desk.contest.id, { name }).catch(reword({
          'name-taken': say('enrol.taken', { name }),
          'invalid-request': say('enrol.bad', { name }),
        })));
      }
    } finally {
      this.preview();
    }
  }
}

/** @param {Desk} desk */
export function openEnrolment(desk) {
  const enrolment = new Enrolment(desk);
  const isLate = desk.contest.round > 0;
  openForm(
    {
      title: say(isLate ? 'enrol.late' : 'enrol'),
      action: say('enrol.send'),
      send: () => enrolment.send(),
      then: () => {},
    },
    field(say('enrol.paste'), enrolment.text),
    isLate && html('small', {}, say('enter.late')),
    enrolment.count,
    enrolment.lines,
  );
}
