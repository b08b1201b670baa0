// The tab's title, which calls somebody who is looking elsewhere.
import { plain } from '../dom.js';
import { isOwnTurn } from '../table/game.js';
import { headlineOf } from '../table/news.js';
import { say } from '../words.js';

/** @import { Snapshot, Table } from '../types.js' */

export class Alerts {
  hasBegunUnseen = false;
  /** It may have arrived before the table shows it. @type {Snapshot | null} */
  latest = null;
  /** @type {Snapshot | null} */
  shown = null;

  /** @param {Table} table @param {boolean} hasJustBegun */
  constructor({ view, signal }, hasJustBegun) {
    this.view = view;
    this.signal = signal;
    this.hasJustBegun = hasJustBegun;
    document.addEventListener('visibilitychange', () => this.updateTitle(), { signal });
  }

  /** @param {Snapshot | null} shown @param {Snapshot | null} latest */
  learn(shown, latest) {
    this.hasBegunUnseen ||= this.hasJustBegun && !this.latest && latest !== null;
    Object.assign(this, { shown, latest });
    this.updateTitle();
  }

  updateTitle() {
    // A tab that is in view must not give away what the table has yet to show.
    const { view } = this;
    const latest = document.hidden ? this.latest : this.shown ?? this.latest;
    this.hasBegunUnseen &&= document.hidden && latest?.turn !== null;
    const isCalled = isOwnTurn(view.game, latest);
    const words = this.hasBegunUnseen && !isCalled ? say('begun') : headlineOf(view, latest);
    const flag = document.hidden && (isCalled || this.hasBegunUnseen) ? '● ' : '';
    if (!this.signal.aborted) document.title = `${flag}${plain(words)} · Tapete`;
  }
}
