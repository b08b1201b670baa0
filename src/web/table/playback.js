// Shows the states of a live game once and in order, at a pace that people can follow.
import { pause } from '../dom.js';
import { seatsInPlay } from './game.js';
import { BEATS_BETWEEN_ROUNDS } from './pace.js';

/** @import { Snapshot, Table } from '../types.js' */

const RECALLED = 80; // earlier states, which is enough to reach back to the start of a round
const BACKLOG_MAX = 40; // further behind than this, it goes straight to the latest

export class Playback {
  /** @type {Snapshot[]} */
  backlog = [];
  /** @type {Snapshot[]} up to the one that is shown */
  recent = [];
  /** @type {Snapshot | null} */
  shown = null;
  shownAt = 0;
  isPerforming = false;
  isFarBehind = false;
  /** From the result that is on the table. */
  hasGoneOn = false;

  /**
   * @param {Table} table @param {number} firstSeq the state to open at; earlier ones are history
   * @param {{ change: () => void, news: (snapshot: Snapshot, isHurried: boolean) => void }} on
   */
  constructor({ view, shell, signal }, firstSeq, on) {
    this.shell = shell;
    this.view = view;
    this.signal = signal;
    this.on = on;
    this.firstSeq = firstSeq;
  }

  /** The state after which it needs all the others. */
  get after() {
    return Math.max(-1, this.firstSeq - RECALLED);
  }

  get latest() {
    return this.backlog.at(-1) ?? this.shown;
  }

  /** @param {Snapshot | null} snapshot */
  isBetweenRounds(snapshot) {
    return Boolean(snapshot && this.view.isBetweenRounds?.(snapshot));
  }

  /** A round's result stays until the player goes on, or their clock has played for them. */
  get isHeld() {
    const seats = seatsInPlay(this.view.game, this.shown);
    if (!this.isBetweenRounds(this.shown) || this.hasGoneOn || !seats.length) return false;
    return !this.backlog.some(({ last }) => last?.by === 'clock' && seats.includes(last.seat));
  }

  goOn() {
    this.hasGoneOn = this.isBetweenRounds(this.shown);
    this.shownAt = 0;
    this.run();
  }

  /**
   * The others do not wait for a round's count to be read. So the table opens at the last one, if
   * the reader has made no choice since.
   * @param {Snapshot} first the state that it would open at
   */
  returnToCount(first) {
    const seats = seatsInPlay(this.view.game, first);
    const states = [...this.recent, first];
    const count = states.findLastIndex((state) => this.isBetweenRounds(state));
    const hasActed = states.slice(count + 1).some(({ last }) =>
      last && seats.includes(last.seat) && last.by !== 'auto');
    if (count >= 0 && seats.length && !hasActed) this.backlog = this.recent.splice(count);
  }

  /** @param {Snapshot} snapshot */
  add(snapshot) {
    this.view.study?.(snapshot);
    if (snapshot.seq < this.firstSeq) {
      this.recent.push(snapshot);
    } else {
      if (snapshot.seq === this.firstSeq) this.returnToCount(snapshot);
      this.backlog.push(snapshot);
      this.isFarBehind ||= this.backlog.length > BACKLOG_MAX;
      queueMicrotask(() => this.run()); // once those that came with it are here
    }
  }

  async run() {
    if (this.isPerforming) return;
    this.isPerforming = true;
    for (let next; (next = this.backlog[0]) && !this.signal.aborted;) {
      if (this.isHeld && !this.isBetweenRounds(next)) break;
      await this.step(next);
    }
    this.isPerforming = false;
    this.isFarBehind &&= this.backlog.length > 0;
    this.on.change();
  }

  /** One's own actions need little showing, and a running clock leaves little time for any. */
  beatFor(/** @type {boolean} */ isOwn) {
    if (!this.shown || document.hidden || this.isFarBehind) return 0;
    return this.shell.beat * (isOwn || this.latest?.deadline ? 0.5 : 1);
  }

  /** @param {Snapshot} next */
  async step(next) {
    const { view, shown } = this;
    const isOwn = next.last?.by === 'player' && view.game.you.includes(next.last.seat);
    const pace = this.beatFor(isOwn);
    if (pace) this.on.change();
    if (pace && !isOwn) {
      const isUnread = this.isBetweenRounds(shown) && !this.hasGoneOn;
      const beats = isUnread ? BEATS_BETWEEN_ROUNDS : 1;
      await pause(this.shownAt + beats * pace - Date.now());
    }
    // Until it has been acted out, the banner says nothing of it.
    if (pace && !this.signal.aborted) await view.perform(next, pace);
    if (this.signal.aborted) return;
    this.backlog.shift();
    this.recent = [...this.recent.slice(-RECALLED), next];
    this.shown = next;
    this.hasGoneOn &&= this.isBetweenRounds(next);
    if (shown || !view.game.snapshot) this.on.news(next, !pace);
    const isUnseen = shown && !pace && this.backlog.length > 0 && !this.isBetweenRounds(next);
    if (!isUnseen) this.draw(next);
    this.shell.announce(next);
  }

  /** @param {Snapshot} next */
  draw(next) {
    this.view.show(next);
    this.on.change();
    this.shownAt = Date.now();
  }
}
