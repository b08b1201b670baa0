// A game, state by state, with what the expert makes of it.
import * as api from './api.js';
import { button, fill, html, pause } from './dom.js';
import { enter, isSolo, storyOf, viewOf } from './games.js';
import { makeGraph } from './graph.js';
import { card, paceField, tablePage } from './layout.js';
import { complain, copyLink, guarded } from './notice.js';
import { playerItems } from './players.js';
import { Review } from './review.js';
import { beat } from './settings.js';
import { amount, say } from './words.js';

/** @import { Game, Snapshot, View } from './types.js' */

const REDRAW_MS = 300;

class Replay {
  seq = 0;
  /** Changes whenever the user takes over, which ends any playing under way. */
  take = 0;
  isPlaying = false;
  address = location.href;
  addressTimer = 0;
  story = html('p', { class: 'banner story', role: 'status' });
  players = html('ul', { class: 'players' });
  values = html('ol', { class: 'values' });
  counter = html('output', { 'aria-live': 'off' });
  playButton = button(
    say('replay.play'),
    () => (this.isPlaying ? this.go(this.seq) : this.play()),
    { class: 'primary' },
  );

  forkButton = button(say('fork'), guarded(() => this.fork()));

  /**
   * @param {Game} game @param {View} view @param {Snapshot[]} states @param {AbortSignal} signal
   */
  constructor(game, view, states, signal) {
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
    // Hidden hands keep a game from being copied until it is over.
    this.isOpen = game.status === 'finished' || !view.hasSecrets;
  }

  /** @param {Snapshot} snapshot */
  moveItem(snapshot) {
    const { seq, last } = snapshot;
    const move = button(html('small', {}, `${seq}`), () => this.go(seq), { tabindex: -1 });
    move.append(
      last ? this.view.badge(last.seat) : '',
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
    fill(this.story, storyOf(this.view, snapshot));
    fill(this.players, ...playerItems(this.game, this.view, snapshot));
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
        const notes = [rank === 0 && `★ ${say('best')}`, id === taken && say('played')];
        const isCostly = id === taken && this.review.betterAt(this.seq);
        return html(
          'li',
          { class: isCostly ? 'costly' : '' },
          html('span', {}, action && this.view.label(action)),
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
      await Promise.all([this.view.perform(this.states[this.seq + 1], beat()), pause(20)]);
      this.show(goesOn() ? this.seq + 1 : this.seq);
    }
    if (goesOn()) this.go(this.seq);
  }

  /** One's own seats stay one's own or, failing any, the seat on turn; CPUs take the rest. */
  async fork() {
    const mine = this.game.you.length ? this.game.you : [this.states[this.seq].turn];
    const seats = this.game.seats.map(({ name, level = 'expert' }, n) =>
      mine.includes(n) ? { kind: 'human', name } : { kind: 'cpu', level });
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
      const note = `${say('costly')}. ${say('costly.better', { action: this.view.label(better) })}`;
      move.classList.add('costly');
      move.lastElementChild?.append(html('em', {}, note));
    }
  }

  reviewCard() {
    if (this.game.status !== 'finished' && !(this.isOpen && isSolo(this.game))) {
      return card(say('graph'), html('p', {}, say('graph.later')));
    }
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
    if (!(event.key in goals) || event.altKey || event.metaKey || target.matches('select')) return;
    event.preventDefault();
    this.go(goals[event.key]);
  }

  controls() {
    /** @param {string} sign @param {string} name @param {() => number} goal */
    const step = (sign, name, goal) =>
      button(sign, () => this.go(goal()), { 'aria-label': say(`replay.${name}`) });
    return html(
      'div',
      { class: 'card controls' },
      step('«', 'first', () => 0),
      step('‹', 'back', () => this.seq - 1),
      this.playButton,
      step('›', 'next', () => this.seq + 1),
      step('»', 'last', () => this.last),
      this.slider,
      this.counter,
      this.isOpen && this.forkButton,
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
    const page = tablePage(
      game,
      view,
      this.story,
      card(say('moves'), this.list), // above the review, whose height changes from state to state
      this.reviewCard(),
      card(say('seats'), this.players, tools),
      view.sheet && card(say('sheet'), view.sheet),
    );
    view.table.after(this.controls());
    page.classList.add('replay');
    return page;
  }
}

/** @param {AbortSignal} signal @param {string} id @param {string} seq */
export async function replayPage(signal, id, seq) {
  const game = await api.insist(() => api.getGame(id), signal);
  const [view, states] = await Promise.all([viewOf(game), api.getHistory(id)]);
  const replay = new Replay(game, view, states, signal);
  const page = replay.page();
  replay.go(Number(seq));
  requestAnimationFrame(() => replay.show(replay.seq)); // the list can scroll once it is laid out
  document.title = `${say('replay')} · Tapete`;
  return page;
}
