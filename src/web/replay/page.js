// A game, state by state, with what the expert makes of it.
import * as api from '../api.js';
import { button, fill, html, pause } from '../dom.js';
import { enter, forbidsHelp, openView } from '../games.js';
import { complain, copyLink, guarded } from '../notice.js';
import { beat, BEATS_BETWEEN_ROUNDS, ownSeat } from '../settings.js';
import { badge } from '../table/badge.js';
import { BEST } from '../table/choice.js';
import { card, paceField, tablePage } from '../table/layout.js';
import { Line } from '../table/line.js';
import { playerItems } from '../table/seats.js';
import { storyOf } from '../table/story.js';
import { amount, say } from '../words.js';
import { makeGraph } from './graph.js';
import { Review } from './review.js';

/** @import { Snapshot, View } from '../types.js' */

const REDRAW_MS = 300;

class Replay {
  seq = 0;
  /** Changes whenever the user takes over, which ends any playing under way. */
  take = 0;
  isPlaying = false;
  address = location.href;
  addressTimer = 0;
  line = new Line();
  players = html('ul', { class: 'players' });
  values = html('ol', { class: 'values' });
  counter = html('output', { class: 'headline', 'aria-live': 'off' });
  playButton = button(
    say('replay.play'),
    () => (this.isPlaying ? this.go(this.seq) : this.play()),
    { class: 'primary' },
  );

  forkButton = button(say('fork'), guarded(() => this.fork()));

  /** @param {View} view @param {Snapshot[]} states @param {AbortSignal} signal */
  constructor(view, states, signal) {
    const { game } = view;
    this.game = game;
    this.view = view;
    this.states = states;
    this.signal = signal;
    this.last = states.length - 1;
    this.review = new Review(game, states);
    this.graph = makeGraph(view, this.review, (seq) => this.go(seq));
    this.slider = html('input', { type: 'range', max: this.last, 'aria-label': say('moves') });
    this.slider.oninput = () => this.go(this.slider.valueAsNumber);
    this.moves = states.map((snapshot) => this.moveItem(snapshot));
    this.list = html('ol', { class: 'moves' }, ...this.moves.map((move) => html('li', {}, move)));
    // Until it is over, a copy would show hidden hands, or give hints against other people.
    this.isOpen
      = game.status === 'finished' || !(view.hasSecrets || forbidsHelp(game, game.snapshot));
    states.forEach((snapshot) => view.study?.(snapshot));
  }

  /** @param {Snapshot} snapshot */
  moveItem(snapshot) {
    const { seq, last } = snapshot;
    const move = button(html('small', {}, `${seq}`), () => this.go(seq), { tabindex: -1 });
    move.append(
      last ? badge(this.view.colorOf(last.seat)) : '',
      html('span', {}, storyOf(this.view, snapshot)),
    );
    return move;
  }

  /** @param {number} seq */
  show(seq) {
    const [before, move] = [this.moves[this.seq], this.moves[seq]];
    const snapshot = this.states[seq];
    this.seq = seq;
    this.view.show(snapshot);
    this.graph.point(seq);
    this.slider.value = `${seq}`;
    fill(this.counter, say('replay.at', { seq, last: this.last }));
    const color = snapshot.last ? this.view.colorOf(snapshot.last.seat) : undefined;
    this.line.set({ color, news: storyOf(this.view, snapshot, true) });
    fill(this.players, ...playerItems(this.view, snapshot));
    this.forkButton.disabled = snapshot.turn === null;
    before.tabIndex = -1;
    before.ariaCurrent = null;
    move.tabIndex = 0;
    move.ariaCurrent = 'step';
    if (document.activeElement === before) move.focus({ preventScroll: true });
    this.list.scrollTop = move.offsetTop - this.list.clientHeight / 2;
    this.showValues();
    // Browsers refuse very frequent changes of address.
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => this.showAddress(), 150);
  }

  /** Unless the user is on the way to another page, which the address shows before the signal. */
  showAddress() {
    if (this.signal.aborted || location.href !== this.address) return;
    history.replaceState(null, '', this.link);
    this.address = location.href;
  }

  get link() {
    return new URL(`#/games/${this.game.id}/${this.seq}`, location.href).href;
  }

  /** The choice that was faced in this state, best first. */
  showValues() {
    const { actions: valued = [], unit } = this.review.analyses[this.seq] ?? {};
    const { actions } = this.states[this.seq];
    const taken = this.states[this.seq + 1]?.last?.action;
    const choices = valued.length > 1 ? valued : [];
    const best = actions.filter(({ id }) => id === choices[0]?.id);
    this.view.offer({ actions: best, best: best[0]?.id });
    fill(
      this.values,
      ...choices.map(({ id, value }, rank) => {
        const action = actions.find((offered) => offered.id === id);
        const notes = [rank === 0 && `${BEST} ${say('best')}`, id === taken && say('played')];
        const isCostly = id === taken && this.review.betterAt(this.seq);
        return html(
          'li',
          { class: isCostly ? 'costly' : '' },
          html('span', {}, action && this.view.narrator.label(action)),
          html('small', {}, notes.filter(Boolean).join(', ')),
          html('b', {}, amount(value, unit)),
        );
      }),
    );
  }

  /** @param {number} seq */
  go(seq) {
    this.take++;
    this.isPlaying = false;
    fill(this.playButton, say('replay.play'));
    this.show(Math.max(0, Math.min(this.last, seq)));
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
      this.show(goesOn() ? this.seq + 1 : this.seq);
      const beats = this.view.isBetweenRounds?.(this.states[this.seq]) ? BEATS_BETWEEN_ROUNDS : 1;
      await pause(Math.max(20, beats * beat()));
    }
    if (goesOn()) this.go(this.seq);
  }

  /** One's own seats stay one's own or, failing any, the seat on turn; CPUs take the rest. */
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
    const href = URL.createObjectURL(await api.getRecord(this.game.id));
    html('a', { href, download: `${this.game.ruleset}-${this.game.id}.json` }).click();
    this.signal.addEventListener('abort', () => URL.revokeObjectURL(href));
  }

  showReview() {
    this.graph.draw();
    this.showValues();
    for (const seq of this.review.costly) {
      const move = this.moves[seq + 1];
      const better = this.review.betterAt(seq);
      if (!better || move.classList.contains('costly')) continue;
      const action = this.view.narrator.label(better);
      const note = `${say('costly')}. ${say('costly.better', { action })}`;
      move.classList.add('costly');
      move.lastElementChild?.append(html('em', {}, note));
    }
  }

  reviewCard() {
    if (!this.isOpen) return card(say('graph'), html('p', {}, say('graph.later')));
    const nextCostly = button(say('costly.next'), () => {
      const { costly } = this.review;
      this.go(costly.find((seq) => seq > this.seq) ?? costly[0] ?? this.seq);
    });
    const section = card(say('graph'), this.graph.element, nextCostly, this.values);
    section.ariaBusy = 'true';
    const timer = setInterval(() => this.showReview(), REDRAW_MS);
    this.review
      .load(this.signal)
      .catch(complain)
      .finally(() => {
        clearInterval(timer);
        this.showReview();
        section.ariaBusy = 'false';
        nextCostly.hidden = !this.review.costly.length;
      });
    return section;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /** @type {Record<string, number>} */
    const goals = { ArrowLeft: this.seq - 1, ArrowRight: this.seq + 1, Home: 0, End: this.last };
    const target = /** @type {Element} */ (event.target);
    if (this.list.contains(target))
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
    this.line.top.append(this.counter);
    const page = tablePage(view, {
      tools: [this.isOpen && this.forkButton],
      line: this.line.element,
      tray: this.controls(),
      panel: [
        card(say('moves'), this.list), // above the review, whose height changes from state to state
        this.reviewCard(),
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
  requestAnimationFrame(() => replay.show(replay.seq)); // the list can scroll once it is laid out
  document.title = `${say('replay')} · Tapete`;
  return page;
}
