// The list of moves, with a note on each costly one.
import { button, html } from '../dom.js';
import { badge } from '../table/badge.js';
import { storyOf } from '../table/story.js';

/** @import { Snapshot, View } from '../types.js' */
/** @import { Review } from './review.js' */

export class MoveList {
  current = 0;

  /** @param {View} view @param {Snapshot[]} states @param {(seq: number) => void} choose */
  constructor(view, states, choose) {
    this.rows = states.map((snapshot) => {
      const { seq, last } = snapshot;
      const row = button(html('small', {}, `${seq}`), () => choose(seq), { tabindex: -1 });
      const story = html('span', {}, storyOf(view, snapshot));
      row.append(last ? badge(view.colorOf(last.seat)) : '', story);
      return row;
    });
    this.element = html('ol', { class: 'moves' }, ...this.rows.map((row) => html('li', {}, row)));
  }

  /** @param {number} seq */
  point(seq) {
    const [before, row] = [this.rows[this.current], this.rows[seq]];
    this.current = seq;
    before.tabIndex = -1;
    before.ariaCurrent = null;
    row.tabIndex = 0;
    row.ariaCurrent = 'step';
    if (before.matches(':focus')) row.focus({ preventScroll: true });
    this.element.scrollTop = row.offsetTop - (this.element.clientHeight - row.offsetHeight) / 2;
  }

  /** @param {Review} review */
  annotate(review) {
    for (const choice of review.mistakes.filter(({ isCostly }) => isCostly)) {
      const kind = review.words.say(choice === review.mistakes[0] ? 'worst' : 'costly');
      const note = html('em', {}, `${kind}. ${review.tell('costly.better', choice)}`);
      this.rows[choice.seq].classList.add('costly');
      this.rows[choice.seq].lastElementChild?.append(note);
    }
  }
}
