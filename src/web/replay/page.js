// A game, state by state, with what the expert makes of it.
import * as api from '../api.js';
import { button, fill, html, pause, saveFile } from '../dom.js';
import { enter, openView } from '../games.js';
import { copyLink, explain, guarded } from '../notice.js';
import { sidesOf } from '../rulesets.js';
import { beat, BEATS_BETWEEN_ROUNDS, ownSeat } from '../settings.js';
import { card, paceField, tablePage } from '../table/layout.js';
import { Banner } from '../table/banner.js';
import { playerItems } from '../table/seats.js';
import { storyOf } from '../table/story.js';
import { say } from '../words.js';
import { fairnessCard } from './fairness.js';
import { Graph } from './graph.js';
import { MoveList } from './moves.js';
import { offerOf, Review } from './review.js';
import { summaryItems } from './summary.js';
import { verdictOf } from './verdict.js';

/** @import { Snapshot, View } from '../types.js' */
/** @import { Choice } from './review.js' */

class Replay {
  seq = 0;
  /** The move in question: the one that led to this state, or else the one about to be made. */
  move = 0;
  /** @type {Review | undefined} */
  review;
  /** Changes whenever the user takes over, which ends any playing under way. */
  take = 0;
  isPlaying = false;
  address = location.href;
  addressTimer = 0;
  banner = new Banner();
  players = html('ul', { class: 'players' });
  counter = html('output', { class: 'headline', 'aria-live': 'off' });
  playButton = button(
    say('replay.play'),
    () => (this.isPlaying ? this.go(this.seq) : this.play()),
    { class: 'primary' },
  );

  forkButton = button(say('fork'), guarded(() => this.fork()));
  costlyButton = button(say('costly.next'), () => this.visitNextCostly(), { hidden: true });

  /** @param {View} view @param {Snapshot[]} states @param {AbortSignal} signal */
  constructor(view, states, signal) {
    const { game } = view;
    this.game = game;
    this.view = view;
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
    this.seq = seq;
    this.move = move;
    this.view.show(snapshot);
    this.view.offer(choice ? offerOf(choice) : { actions: [] });
    this.tell(snapshot, choice);
    this.graph.point(seq);
    this.moves.point(move);
    this.slider.value = `${seq}`;
    fill(this.players, ...playerItems(this.view, snapshot));
    this.forkButton.disabled = snapshot.turn === null;
    // Browsers refuse very frequent changes of address.
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => this.showAddress(), 150);
  }

  /** @param {Snapshot} snapshot @param {Choice} [choice] that was made in it */
  tell(snapshot, choice) {
    const { view, move, last } = this;
    const isBefore = move > snapshot.seq;
    const seat = this.states[move].last?.seat;
    fill(this.counter, say(isBefore ? 'replay.before' : 'replay.at', { seq: move, last }));
    this.banner.set({
      color: seat === undefined ? undefined : view.colorOf(seat),
      news: isBefore ? '' : storyOf(view, snapshot, true),
      prompt: choice && this.review?.tell(choice.isBest ? 'choice.best' : 'choice.worse', choice),
    });
  }

  /** Not if the user is leaving: the address changes before the signal aborts. */
  showAddress() {
    if (this.signal.aborted || location.href !== this.address) return;
    history.replaceState(null, '', this.link);
    this.address = location.href;
  }

  get link() {
    return new URL(`#/games/${this.game.id}/${this.seq}`, location.href).href;
  }

  /** @param {number} seq @param {number} [move] */
  go(seq, move) {
    this.take++;
    this.isPlaying = false;
    fill(this.playButton, say('replay.play'));
    this.show(Math.max(0, Math.min(this.last, seq)), move);
  }

  /** From a control that a phone may show without the table.
   * @param {number} seq @param {number} [move] */
  jump(seq, move) {
    this.go(seq, move);
    this.view.table.closest('.stage')?.scrollIntoView({ block: 'nearest' });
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
    fill(this.playButton, say('replay.pause'));
    while (goesOn() && this.seq < this.last) {
      this.view.offer({ actions: [] });
      if (beat()) await this.view.perform(this.states[this.seq + 1], beat());
      if (goesOn()) this.show(this.seq + 1);
      else this.show(this.seq, this.move);
      const beats = this.view.isBetweenRounds?.(this.states[this.seq]) ? BEATS_BETWEEN_ROUNDS : 1;
      await pause(Math.max(20, beats * beat()));
    }
    if (goesOn()) this.go(this.seq);
  }

  /** The user keeps their seats or, if they had none, gets the seat on turn. CPUs take the rest. */
  async fork() {
    const { you, origin } = this.game;
    const mine = you.length ? you : [this.states[this.seq].turn];
    const keepsNames = you.length > 0 && origin !== 'import'; // a record may be anybody's
    const seats = this.game.seats.map(({ name, level = 'expert' }, n) => {
      if (!mine.includes(n)) return { kind: 'cpu', level };
      const own = ownSeat();
      return { ...own, kind: 'human', name: keepsNames ? name : n === mine[0] ? own.name : null };
    });
    enter(await api.fork(this.game.id, { seq: this.seq, seats }));
  }

  async download() {
    const { id, ruleset } = this.game;
    saveFile(await api.getRecord(id), `${ruleset}-${id}.json`, this.signal);
  }

  async loadReview() {
    const { game, signal } = this;
    const report = await api.insist(() => api.getReview(game.id, signal), signal);
    const review = new Review(this.view, this.states, report);
    this.review = review;
    this.graph.show(review);
    this.moves.annotate(review);
    this.costlyButton.hidden = !review.mistakes[0]?.isCostly;
    if (!this.isPlaying) this.show(this.seq, this.move);
    return review;
  }

  summaryCard() {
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
        fill(verdict, explain(error));
        fill(this.graph.element, html('p', {}, say('review.failed')));
      })
      .finally(() => (fill(seats, ...items()).ariaBusy = 'false'));
    return section;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /** @type {Record<string, number>} */
    const goals = { ArrowLeft: this.seq - 1, ArrowRight: this.seq + 1, Home: 0, End: this.last };
    const target = /** @type {Element} */ (event.target);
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
      button(sign, () => this.go(goal()), { 'aria-label': say(`replay.${name}`) });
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
    const { game, view } = this;
    addEventListener('keydown', (event) => this.press(event), { signal: this.signal });
    const back = html('a', { class: 'button', href: `#/games/${game.id}` }, say('live'));
    const tools = html(
      'div',
      { class: 'tools' },
      button(say('copy'), () => copyLink(this.link)),
      this.isOpen && button(say('download'), guarded(() => this.download())),
      game.status !== 'finished' && back,
      paceField(),
    );
    this.banner.top.append(this.counter);
    const page = tablePage(view, {
      tools: [this.isOpen && this.forkButton],
      banner: this.banner.element,
      tray: this.controls(),
      caption: this.graph.legend,
      panel: [
        this.summaryCard(),
        card(say('moves'), this.moves.element, this.costlyButton),
        fairnessCard(view, this.states, (seq) => this.jump(seq)),
        card(say('seats'), this.players, tools),
        view.sheet && card(say('sheet'), view.sheet),
      ],
    });
    page.classList.add('replay');
    return page;
  }
}

/** @param {AbortSignal} signal @param {string} id @param {string} seq */
export async function replayPage(signal, id, seq) {
  const view = await openView(id, signal);
  const replay = new Replay(view, await api.insist(() => api.getHistory(id), signal), signal);
  const page = replay.page();
  replay.go(Number(seq));
  page.classList.toggle('summary-first', replay.seq === 0 && view.game.status === 'finished');
  requestAnimationFrame(() => replay.moves.point(replay.move)); // once it is laid out
  document.title = `${say('replay')} · Tapete`;
  return page;
}
