// A game as it is played. States come only from following the game, never from a move's reply, so
// whatever happens to a request or to the connection, the table shows each once and in order.
import * as api from '../api.js';
import { button, fill, html, makePageAgain } from '../dom.js';
import { isOwnTurn, mayJoin, openView, seatsInPlay } from '../games.js';
import { askFirst, complain, guarded, notify, Objection } from '../notice.js';
import { noteCommitments } from '../settings.js';
import { follow } from '../stream.js';
import { badge } from '../table/badge.js';
import { makeClock } from '../table/clock.js';
import { Alerts } from '../table/alerts.js';
import { card, paceField, tablePage } from '../table/layout.js';
import { Banner } from '../table/banner.js';
import { takeOnce } from '../table/once.js';
import { Playback } from '../table/playback.js';
import { loadNewRatings, loadRatings, ratingNews } from '../table/ratings.js';
import { resumeSearch } from '../table/search.js';
import { playerItems } from '../table/seats.js';
import { Sequel } from '../table/sequel.js';
import { endingOf, headlineOf, newsOf, storyOf, warningOf } from '../table/story.js';
import { soundSwitch } from '../table/tools.js';
import { Waiting } from '../table/waiting.js';
import { say, sentences } from '../words.js';
import { declineOf } from './declined.js';

/** @import { Action, Deadline, Snapshot, View } from '../types.js' */

const LOG_LINES = 8;
const PATIENCE_MS = 3000; // for a move's state to arrive, before the page says that it is trying

class LiveGame {
  /** The state in which an action was chosen, while its outcome is awaited. */
  sentFrom = -1;
  /** What keeps the page from the server: the stream, a request, or both. */
  troubles = new Set();
  /** What the buttons were made for. They are kept while it holds, to keep the focus. */
  offered = '';
  remark = '';
  /** @type {Deadline | undefined} */
  moved;
  banner = new Banner();
  offline = html('span', { class: 'tag urgent', role: 'status' });
  away = html('span', { class: 'presence away' }, say('away'));
  players = html('ul', { class: 'players' });
  log = html('ol', { class: 'log' });
  hintButton = button(say('hint'), guarded(() => this.hint()));
  resignButton = button(say('resign'), () => this.resign());
  replayLink = html('a', { class: 'button' }, say('replay'));
  nextSteps = html('div', { class: 'choices next' });
  tray = html('div', { class: 'tray' });

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.game = view.game;
    this.view = view;
    this.signal = signal;
    this.clock = makeClock(signal);
    this.alerts = new Alerts(view, signal);
    this.sequel = new Sequel(this.game, signal);
    this.waiting = this.game.snapshot ? undefined : new Waiting(this.game, signal);
    this.playback = new Playback(view, signal, {
      change: () => this.refresh(),
      news: (snapshot, isHurried) => this.alerts.announce(snapshot, isHurried),
    });
  }

  follow() {
    follow(this.game.id, this.playback.after, this.signal, {
      seats: (seats) => {
        const hasChanged = JSON.stringify(seats) !== JSON.stringify(this.game.seats);
        this.game.seats = seats;
        if (hasChanged) this.greet().catch(() => {}); // the stream tells of the table's end
        this.refresh();
      },
      state: (snapshot) => {
        this.troubles.delete('request');
        this.alerts.learn(snapshot);
        this.playback.add(snapshot);
        const mayBringHelp = snapshot.seq === 0 ? this.waiting : snapshot.last?.action === 'resign';
        if (mayBringHelp && !this.game.help) this.reread().catch(complain);
        if (this.isSkippingOpening) notify(say('skipped'));
      },
      deadline: (moved) => {
        this.moved = moved;
        this.refresh();
      },
      connected: (isConnected) => {
        if (isConnected && this.troubles.has('stream')) this.reread().catch(complain);
        this.noteTrouble('stream', !isConnected);
      },
    }).then(() => this.end()).catch((error) => this.lose(error));
  }

  async greet() {
    await loadRatings(this.game);
    this.refresh();
    await this.waiting?.update();
  }

  /** With forced moves played for everybody, the first choice may be a hundred steps away. */
  get isSkippingOpening() {
    const { game: { you, seats }, playback: { isFarBehind, firstSeq } } = this;
    return isFarBehind && !firstSeq && this.sentFrom < 0 && you.some((seat) => seats[seat].auto);
  }

  /** @param {api.Refusal} error why the game can be followed no more */
  lose(error) {
    if (error.code === 'stale-state') return this.startAfresh();
    if (!['not-found', 'declined'].includes(error.code)) return complain(error);
    if (this.waiting && !this.playback.latest) return this.waiting.end(error.code === 'declined');
    return this.signal.aborted || makePageAgain(); // which says that there is no such game
  }

  /** No event tells that hints are now allowed, or of the seed and rating after a restore. */
  async reread() {
    const game = await api.insist(() => api.getGame(this.game.id), this.signal);
    noteCommitments(game);
    this.game.unrated = game.unrated;
    this.game.help = game.help;
    this.refresh();
  }

  async learnRatings() {
    const { game, playback: { latest } } = this;
    if (!game.rated || game.status === 'finished' || !latest) return;
    await this.reread();
    await loadNewRatings(game, latest);
    this.refresh();
  }

  end() {
    return Promise.all([this.learnRatings(), this.sequel.watch(() => this.refresh())]);
  }

  /** A restore has rewound the game, and perhaps its seats, so the whole page is made again. */
  startAfresh() {
    if (this.signal.aborted) return;
    notify(say('restored'));
    makePageAgain();
  }

  /** @param {'stream' | 'request'} source @param {boolean} isTroubled */
  noteTrouble(source, isTroubled) {
    if (this.troubles.has(source) === isTroubled) return;
    this.troubles[isTroubled ? 'add' : 'delete'](source);
    this.refresh();
  }

  /** What the page asks of its user now. */
  get task() {
    const { shown, backlog, isPerforming, isHeld } = this.playback;
    if (!shown) return 'watch';
    const hasLeft = this.game.you.length > 0 && !seatsInPlay(this.game, shown).length;
    if (hasLeft || shown.turn === null) return 'leave';
    if (isPerforming || shown.seq === this.sentFrom) return 'watch';
    if (backlog.length || !isOwnTurn(this.game, shown)) return isHeld ? 'go-on' : 'watch';
    return this.view.isCovered?.() ? 'hand-over' : 'choose';
  }

  get actions() {
    return this.task === 'choose' ? this.playback.shown?.actions ?? [] : [];
  }

  refresh() {
    const { task, sequel, playback: { shown } } = this;
    const moment = `${task} ${task === 'leave' ? sequel.id : shown?.seq}`;
    const isNew = moment !== this.offered;
    this.offered = moment;
    if (isNew) this.offer();
    this.fillBanner();
    this.fillPanel();
    // Focus follows the turn, unless the user has taken it elsewhere.
    const isIdle = document.activeElement?.matches('body, main, .tray *, [hidden], :disabled');
    if (isNew && isIdle) this.focus('button');
  }

  /** @param {string} selector */
  focus(selector) {
    const first = this.view.table.querySelector(selector) ?? this.tray.querySelector(selector);
    /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
  }

  /** @param {string} [best] */
  offer(best) {
    this.remark = '';
    this.view.offer({
      actions: this.actions,
      best,
      choose: (action) => this.choose(action),
      remark: (text) => {
        this.remark = text;
        this.fillBanner();
      },
    });
    fill(this.nextSteps, ...this.nextStepButtons());
  }

  nextStepButtons() {
    const { game, view, task } = this;
    const primary = { class: 'primary' };
    if (task === 'go-on') return [button(say('go-on'), () => this.playback.goOn(), primary)];
    if (task === 'hand-over') {
      const uncover = () => {
        view.uncover?.();
        this.refresh();
      };
      return [button(say('uncover'), uncover, primary)];
    }
    if (task !== 'leave') return [];
    return [
      ...this.sequel.buttons(() => this.playback.latest?.turn === null),
      html('a', { class: 'button', href: `#/games/${game.id}/0` }, say('replay')),
    ];
  }

  /** @param {Snapshot} shown */
  promptOf(shown) {
    const { game, view, task, playback: { latest } } = this;
    if (task === 'choose')
      return this.remark || (shown.actions[0] && view.narrator.prompt(shown, game.options));
    if (task === 'hand-over') return say('hand-over', { name: view.nameOf(shown.turn ?? 0) });
    if (task === 'go-on' && latest?.deadline && isOwnTurn(game, latest)) return say('hurry');
    if (shown.seq === this.sentFrom && this.troubles.size) return say('will-send');
    if (task !== 'leave' || shown.turn !== null) return '';
    return sentences(this.sequel.prompt || endingOf(view, shown), ratingNews(game, shown));
  }

  /** On a phone the list of players is out of sight, so the banner tells of this. */
  get isWaitingForAbsentee() {
    const { game, task, playback: { shown } } = this;
    const turn = shown?.turn ?? -1;
    return task === 'watch' && game.seats[turn]?.online === false && !game.you.includes(turn)
      && !shown?.resigned.includes(turn);
  }

  fillBanner() {
    const { view, task, playback: { shown, latest, recent } } = this;
    const seat = shown?.turn ?? shown?.winners[0];
    const timed = task === 'go-on' ? latest : shown;
    fill(this.offline, this.troubles.size > 0 && say('offline'));
    this.away.hidden = this.troubles.size > 0 || !this.isWaitingForAbsentee;
    this.clock.set((this.moved?.seq === timed?.seq ? this.moved : timed)?.deadline);
    this.banner.set({
      color: seat === undefined || task === 'go-on' ? undefined : view.colorOf(seat),
      headline: task === 'go-on' ? say('round.over') : headlineOf(view, shown),
      warning: warningOf(view, recent),
      news: newsOf(view, recent).join(' '),
      prompt: shown ? this.promptOf(shown) : '',
    });
  }

  fillPanel() {
    const { game, view, actions, playback: { shown, recent } } = this;
    const isSeated = seatsInPlay(game, shown).length > 0;
    const entries = recent.slice(-LOG_LINES).reverse().map((snapshot) => html(
      'li',
      {},
      snapshot.last && badge(view.colorOf(snapshot.last.seat)),
      html('span', {}, storyOf(view, snapshot)),
    ));
    fill(this.log, ...entries);
    fill(this.players, ...playerItems(view, shown, shown?.turn !== null));
    if (this.playback.latest) this.waiting?.begin();
    this.hintButton.hidden = !isSeated || !game.help;
    this.hintButton.disabled = actions.filter(({ type }) => type !== 'roll').length < 2;
    this.resignButton.hidden = !isSeated;
    this.replayLink.hidden = !shown || this.task === 'leave';
    this.replayLink.href = `#/games/${game.id}/${shown?.seq}`;
  }

  /** For a request that is safe to repeat, and brings a new state. @param {() => any} request */
  async send(request) {
    const before = this.playback.latest;
    const worry = () => this.playback.latest === before && this.noteTrouble('request', true);
    const timer = setTimeout(worry, PATIENCE_MS);
    await api.insist(request, this.signal, worry).catch((error) => {
      if (error.code === 'stale-state') return; // the newer state is on its way
      clearTimeout(timer);
      complain(error);
      this.sentFrom = -1;
      this.troubles.delete('request');
      this.refresh();
    });
  }

  /** @param {Action} action */
  choose(action) {
    this.sentFrom = action.seq;
    this.playback.goOn();
    this.send(() => api.act(this.game.id, action));
  }

  async hint() {
    const { shown } = this.playback;
    if (!shown) return;
    const [best] = (await api.analyse(this.game.id, shown.seq)).actions;
    const action = this.actions.find(({ id, seq }) => id === best?.id && seq === shown.seq);
    if (!action) return;
    this.offer(action.id);
    this.remark = say('hint.best', { action: this.view.narrator.label(action) });
    this.fillBanner();
    this.focus('button.best');
  }

  resign() {
    const { shown } = this.playback;
    const seats = seatsInPlay(this.game, shown);
    const seat = seats.find((own) => own === shown?.turn) ?? seats[0];
    const question = say('resign.sure', { name: this.view.nameOf(seat) });
    askFirst(question, say('resign.no'), say('resign'), () => {
      scrollTo(0, 0); // on a phone, the button is below the table
      this.playback.goOn();
      this.send(() => api.resign(this.game.id, seat));
    });
  }

  page() {
    const { view, banner, signal } = this;
    const tools = html('div', { class: 'tools' }, this.resignButton, this.replayLink, paceField());
    banner.top.append(this.away, this.clock.face, this.offline);
    fill(this.tray, view.choices, this.nextSteps);
    [view.table, this.tray].forEach(takeOnce);
    addEventListener('keydown', ({ key }) => key === 'Escape' && view.cancel?.(), { signal });
    this.alerts.updateTitle();
    this.refresh();
    return tablePage(view, {
      tools: [this.hintButton, soundSwitch()],
      cover: this.waiting?.element,
      banner: banner.element,
      tray: this.tray,
      panel: [
        card(say('seats'), this.players, tools),
        view.sheet && card(say('sheet'), view.sheet),
        card(say('log'), this.log),
      ],
    });
  }
}

/** @param {string} id @param {api.Refusal} error why that game cannot be opened */
async function explainLoss(id, error) {
  const decline = error.code === 'not-found' && await declineOf(id);
  return Promise.reject(decline ? new Objection(decline) : error);
}

/** @param {AbortSignal} signal @param {string} id */
export async function livePage(signal, id) {
  const resumed = await resumeSearch(id);
  if (resumed && !signal.aborted) history.replaceState(null, '', `#/games/${resumed.id}`);
  const view = await openView(resumed?.id ?? id, signal).catch((error) => explainLoss(id, error));
  if (mayJoin(view.game) && !signal.aborted) location.replace(`#/join/${id}`);
  const live = new LiveGame(view, signal);
  live.follow();
  return live.page();
}
