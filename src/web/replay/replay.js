// A game, state by state, with what the expert makes of it.
import { button, fill, html, pause } from '../dom.js';
import { insist } from '../request.js';
import { Banner } from '../table/banner.js';
import { sidesOf } from '../table/game.js';
import { card, paceField, tablePage } from '../table/layout.js';
import { BEATS_BETWEEN_ROUNDS } from '../table/pace.js';
import { showPlates } from '../table/plates.js';
import { playerItems } from '../table/seats.js';
import { storyOf } from '../table/story.js';
import { fairnessCard } from './fairness.js';
import { Graph } from './graph.js';
import { MoveList } from './moves.js';
import { offerOf, Review } from './review.js';
import { summaryItems } from './summary.js';
import { verdictOf } from './verdict.js';

/** @import { Extras, Screen, Snapshot, Table } from '../types.js' */
/** @import { Choice } from './review.js' */

class Replay {
  seq = -1;
  /** The shell's, when its `seq` was last gone to. */
  seeks = 0;
  /** The move in question: the one that led to this state, or else the one about to be made. */
  move = 0;
  /** @type {Review | undefined} */
  review;
  /** Changes whenever the user takes over, which ends any playing under way. */
  take = 0;
  isPlaying = false;
  banner = new Banner();
  players = html('ul', { class: 'players' });
  counter = html('output', { class: 'headline', 'aria-live': 'off' });

  /** @param {Table} table @param {Extras} extras @param {Snapshot[]} states */
  constructor(table, extras, states) {
    const { game, view, shell, signal, words: { say } } = table;
    const toggle = () => (this.isPlaying ? this.go(this.seq) : this.play());
    this.playButton = button(say('replay.play'), toggle, { class: 'primary' });
    this.costlyButton = button(say('costly.next'), () => this.visitNextCostly(), { hidden: true });
    this.pace = paceField(table);
    this.table = table;
    this.extras = extras;
    this.game = game;
    this.view = view;
    this.shell = shell;
    this.say = say;
    this.states = states;
    this.signal = signal;
    this.last = states.length - 1;
    this.graph = new Graph(view, this.last, this);
    this.slider = html('input', { type: 'range', max: this.last, 'aria-label': say('moves') });
    this.slider.oninput = () => this.go(this.slider.valueAsNumber);
    this.moves = new MoveList(view, states, (seq) =>
      this.jump(this.review?.choiceAt(seq)?.isCostly ? seq - 1 : seq, seq));
    this.isOpen = game.help && game.copyable;
    states.forEach((snapshot) => view.study?.(snapshot));
  }

  /** @param {number} seq */
  show(seq, move = seq) {
    const snapshot = this.states[seq];
    const choice = this.review?.choiceAt(seq + 1);
    const isNew = seq !== this.seq;
    if (this.signal.aborted) return;
    this.seq = seq;
    this.move = move;
    this.view.show(snapshot);
    this.view.offer(choice ? offerOf(choice) : { actions: [] });
    showPlates(this.view, snapshot);
    this.tell(snapshot, choice);
    this.graph.point(seq);
    this.moves.point(move);
    this.slider.value = `${seq}`;
    fill(this.players, ...playerItems(this.table, this.extras, snapshot));
    if (isNew) this.shell.announce(snapshot);
  }

  /** @param {Snapshot} snapshot @param {Choice} [choice] that was made in it */
  tell(snapshot, choice) {
    const { view, move, last, say } = this;
    const isBefore = move > snapshot.seq;
    const seat = this.states[move].last?.seat;
    fill(this.counter, say(isBefore ? 'replay.before' : 'replay.at', { seq: move, last }));
    this.banner.set({
      color: seat === undefined ? undefined : view.colorOf(seat),
      news: isBefore ? [] : [{ text: storyOf(view, snapshot) }],
      prompt: choice && this.review?.tell(choice.isBest ? 'choice.best' : 'choice.worse', choice),
    });
  }

  begin() {
    this.seek();
    requestAnimationFrame(() => this.moves.point(this.move)); // once it is laid out
  }

  update() {
    this.pace.control.value = this.shell.pace;
    if (this.shell.seeks !== this.seeks) this.seek();
  }

  seek() {
    this.seeks = this.shell.seeks;
    this.go(this.shell.seq);
  }

  /** @param {number} seq @param {number} [move] */
  go(seq, move) {
    this.take++;
    this.isPlaying = false;
    fill(this.playButton, this.say('replay.play'));
    this.show(Math.max(0, Math.min(this.last, seq)), move);
  }

  /** From a control that a phone may show without the table.
   * @param {number} seq @param {number} [move] */
  jump(seq, move) {
    this.go(seq, move);
    this.shell.showStage();
  }

  /** To the position in which it was made. @param {Choice} choice */
  visit = ({ seq }) => this.jump(seq - 1, seq);

  visitNextCostly() {
    const costly = this.review?.choices.filter(({ isCostly }) => isCostly) ?? [];
    this.visit(costly.find(({ seq }) => seq > this.move) ?? costly[0]);
  }

  async play() {
    this.go(this.seq === this.last ? 0 : this.seq);
    const { take } = this;
    const goesOn = () => take === this.take && !this.signal.aborted;
    this.isPlaying = true;
    fill(this.playButton, this.say('replay.pause'));
    while (goesOn() && this.seq < this.last) {
      this.view.offer({ actions: [] });
      const { beat } = this.shell;
      if (beat) await this.view.perform(this.states[this.seq + 1], beat);
      if (goesOn()) this.show(this.seq + 1);
      else this.show(this.seq, this.move);
      const beats = this.view.isBetweenRounds?.(this.states[this.seq]) ? BEATS_BETWEEN_ROUNDS : 1;
      await pause(Math.max(20, beats * beat));
    }
    if (goesOn()) this.go(this.seq);
  }

  async loadReview() {
    const report = await insist(this.table.remote.review, this.signal);
    const review = new Review(this.view, this.states, report);
    this.review = review;
    this.graph.show(review);
    this.moves.annotate(review);
    this.costlyButton.hidden = !review.mistakes[0]?.isCostly;
    if (!this.isPlaying) this.show(this.seq, this.move);
    return review;
  }

  summaryCard() {
    const { say } = this;
    if (!this.isOpen) return card(say('summary'), html('p', {}, say('review.later')));
    const items = () => summaryItems(this.view, this.states[this.last], this.review, this.visit);
    const seats = html('ul', {}, ...items());
    const verdict = html('p', { class: 'verdict', role: 'status' }, say('review.coming'));
    const note = html('p', { class: 'key' });
    const section = card(say('summary'), verdict, seats, note);
    section.classList.add('summary');
    seats.ariaBusy = 'true';
    fill(this.graph.element, html('p', {}, say('review.coming')));
    this.loadReview()
      .then((review) => {
        fill(verdict, verdictOf(this.view, this.states[this.last], review));
        const total = say(`total.${review.unit}`, { n: sidesOf(this.game).length - 1 });
        fill(note, say('summary.key', { total }));
      })
      .catch((error) => {
        if (this.signal.aborted) return;
        fill(verdict, this.shell.messages.explain(error));
        fill(this.graph.element, html('p', {}, say('review.failed')));
      })
      .finally(() => (fill(seats, ...items()).ariaBusy = 'false'));
    return section;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /** @type {Record<string, number>} */
    const goals = { ArrowLeft: this.seq - 1, ArrowRight: this.seq + 1, Home: 0, End: this.last };
    const target = /** @type {Element} */ (event.composedPath()[0]);
    if (this.moves.element.contains(target))
      Object.assign(goals, { ArrowUp: this.seq - 1, ArrowDown: this.seq + 1 });
    const isTaken = event.altKey || event.metaKey || target.matches('select, dialog *');
    if (!(event.key in goals) || isTaken) return;
    event.preventDefault();
    this.go(goals[event.key]);
  }

  controls() {
    /** @param {string} sign @param {string} name @param {() => number} goal */
    const step = (sign, name, goal) =>
      button(sign, () => this.go(goal()), { 'aria-label': this.say(`replay.${name}`) });
    return html(
      'div',
      { class: 'tray controls' },
      step('«', 'first', () => 0),
      step('‹', 'back', () => this.seq - 1),
      this.playButton,
      step('›', 'next', () => this.seq + 1),
      step('»', 'last', () => this.last),
      this.isOpen && this.graph.element,
      this.slider,
    );
  }

  page() {
    const { table, extras, game, view, shell, say } = this;
    const tools = html('div', { class: 'tools' }, ...extras.tools ?? [], this.pace.element);
    shell.onKey((event) => this.press(event));
    this.banner.top.append(this.counter);
    const page = tablePage(table, extras, {
      banner: this.banner.element,
      tray: this.controls(),
      legend: this.graph.legend,
      panel: [
        this.summaryCard(),
        card(say('moves'), this.moves.element, this.costlyButton),
        fairnessCard(table, extras, this.states, (seq) => this.jump(seq)),
        card(say('seats'), this.players, tools),
        view.sheet && card(say('sheet'), view.sheet),
      ],
    });
    const isSummed = shell.isFullPage && !shell.seq && game.status === 'finished';
    page.classList.add('replay');
    page.classList.toggle('summary-first', isSummed);
    return page;
  }
}

export const sections = ['replay'];
export const styles = ['replay/replay'];

/** @param {Table} table @param {Extras} extras @returns {Promise<Screen>} */
export async function open(table, extras) {
  const states = await insist(() => table.remote.history(), table.signal);
  return new Replay(table, extras, states);
}
