// Alerting somebody who is looking elsewhere, by the tab's title and by sound.
import { plain } from '../dom.js';
import { arrival, isOwnTurn } from '../games.js';
import { say } from '../words.js';
import { sound } from './sound.js';
import { headlineOf } from './story.js';

/** @import { Snapshot, View } from '../types.js' */

export class Alerts {
  hasBegunUnseen = false;
  /** @type {Snapshot | null} */
  latest = null;
  /** @type {Snapshot | null} */
  shown = null;

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.view = view;
    this.signal = signal;
    this.hasJustBegun = !view.game.snapshot || arrival.id === view.game.id;
    document.addEventListener('visibilitychange', () => this.updateTitle(), { signal });
  }

  /** Notes a state that has just arrived, which the table may not show yet. */
  learn(/** @type {Snapshot} */ snapshot) {
    this.hasBegunUnseen ||= this.hasJustBegun && !this.latest;
    this.latest = snapshot;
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

  /** Plays the sound for a step. @param {Snapshot} snapshot @param {boolean} isHurried */
  announce(snapshot, isHurried) {
    const { game } = this.view;
    const { last, turn } = snapshot;
    const isOwn = game.you.includes(last?.seat ?? -1);
    // A forced action that the server has taken already needs nobody.
    const isAsked = isOwnTurn(game, snapshot) && snapshot === this.latest;
    this.shown = snapshot;
    this.updateTitle();
    if (turn === null) sound('end');
    else if (isOwn && last?.by === 'clock') sound('warning');
    else if (!last || (isAsked && (turn !== last.seat || last.by === 'auto'))) sound('turn');
    else if (!document.hidden && (isOwn || !isHurried)) sound('step');
  }
}
