// A game as it is played. States come only from following the game, never from a move's reply, so
// whatever happens to a request or to the connection, the table shows each once and in order.
import { button, fill, html } from '../dom.js';
import { insist } from '../request.js';
import { badge } from './badge.js';
import { Banner } from './banner.js';
import { makeClock } from './clock.js';
import { showFinale } from './finale.js';
import { follow } from './follow.js';
import { isOwnTurn, seatsInPlay } from './game.js';
import { card, paceField, tablePage } from './layout.js';
import { headlineOf, linesOf, newsOf, warningOf } from './news.js';
import { takeOnce } from './once.js';
import { showPlates } from './plates.js';
import { Playback } from './playback.js';
import { askToResign } from './resign.js';
import { playerItems } from './seats.js';
import { Sounds } from './sound.js';
import { endingOf, retell, storyOf } from './story.js';

/** @import { Refusal } from '../request.js' */
/** @import { Action, Deadline, Extras, Screen, Snapshot, Table } from '../types.js' */

const LOG_LINES = 8;
const AT_THE_TABLE = '.foot *, .table *, [hidden], :disabled'; // from where the focus may be moved
const PATIENCE_MS = 3000; // for a move's state to arrive, before the page says that it is trying

class LiveGame {
  /** The state in which an action was chosen, while its outcome is awaited. */
  sentFrom = -1;
  /** What keeps the page from the server: the stream, a request, or both. */
  troubles = new Set();
  /** What the buttons were made for. They are kept while it holds, to keep the focus. */
  offered = '';
  remark = '';
  hasEnded = false;
  /** @type {Deadline | undefined} */
  moved;
  banner = new Banner();
  offline = html('span', { class: 'tag urgent', role: 'status' });
  players = html('ul', { class: 'players' });
  log = html('ol', { class: 'log' });
  nextSteps = html('div', { class: 'choices next' });
  tray = html('div', { class: 'tray' });

  /** @param {Table} table @param {Extras} extras */
  constructor(table, extras) {
    const { game, view, shell, remote, signal, words: { say } } = table;
    this.table = table;
    this.extras = extras;
    this.game = game;
    this.view = view;
    this.shell = shell;
    this.remote = remote;
    this.say = say;
    this.away = html('span', { class: 'presence away' }, say('away'));
    this.hintButton = button(say('hint'), shell.messages.guarded(() => this.hint()));
    this.resignButton = button(say('resign'), () => this.resign());
    this.pace = paceField(table);
    this.clock = makeClock(signal);
    this.sounds = new Sounds(table);
    this.playback = new Playback(table, extras.isNew ? 0 : game.snapshot?.seq ?? 0, {
      change: () => this.refresh(),
      news: (next, isHurried) => this.sounds.announce(next, isHurried, this.playback.latest),
    });
  }

  begin() {
    const { game, extras, playback, shell: { messages } } = this;
    this.refresh();
    follow(this.remote, playback.after, {
      seats: (seats) => {
        const hasChanged = JSON.stringify(seats) !== JSON.stringify(game.seats);
        game.seats = seats;
        if (hasChanged) extras.onSeats?.().catch(() => {}); // the stream tells of the table's end
        this.refresh();
      },
      state: (snapshot) => this.receive(snapshot),
      deadline: (moved) => {
        this.moved = moved;
        this.refresh();
      },
      connected: (isConnected) => {
        if (isConnected && this.troubles.has('stream')) this.reread().catch(messages.complain);
        this.noteTrouble('stream', !isConnected);
      },
    }).then(() => playback.latest && extras.onEnd?.(playback.latest))
      .catch((error) => this.lose(error));
  }

  /** @param {Snapshot} snapshot */
  receive(snapshot) {
    const { game, shell: { messages } } = this;
    this.troubles.delete('request');
    this.playback.add(snapshot);
    const mayBringHelp = snapshot.seq === 0 ? !game.snapshot : snapshot.last?.action === 'resign';
    if (mayBringHelp && !game.help) this.reread().catch(messages.complain);
    if (this.isSkippingOpening) messages.notify(this.say('skipped'));
  }

  /** With forced moves played for everybody, the first choice may be a hundred steps away. */
  get isSkippingOpening() {
    const { game: { you, seats }, playback: { isFarBehind, firstSeq } } = this;
    return isFarBehind && !firstSeq && this.sentFrom < 0 && you.some((seat) => seats[seat].auto);
  }

  /** @param {Refusal} error why the game can be followed no more */
  lose(error) {
    const { shell, table: { signal } } = this;
    if (signal.aborted) return;
    if (['not-found', 'declined', 'removed'].includes(error.code)) return shell.fail(error);
    if (error.code !== 'stale-state') return shell.messages.complain(error);
    // A restore has rewound the game, and perhaps its seats.
    shell.messages.notify(this.say('restored'));
    shell.restart();
  }

  /** No event tells that hints are now allowed, or of the seed after a restore. */
  async reread() {
    const game = await insist(this.remote.game, this.table.signal);
    this.game.help = game.help;
    this.extras.onReread?.(game);
    this.refresh();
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

  update() {
    this.pace.control.value = this.shell.pace;
    this.sounds.update();
    this.refresh();
  }

  refresh() {
    const { task, extras, playback: { shown, latest } } = this;
    if (this.table.signal.aborted) return;
    const moment = `${task} ${task === 'leave' ? extras.sequel?.() : shown?.seq}`;
    const isNew = moment !== this.offered;
    this.offered = moment;
    extras.onChange?.(shown, latest, task === 'leave');
    if (isNew) this.offer();
    showPlates(this.view, shown);
    this.fillBanner();
    this.fillPanel();
    if (shown?.turn === null && !this.hasEnded) {
      this.hasEnded = true;
      const isNews = shown.seq > this.playback.firstSeq;
      showFinale(this.table, shown, isNews, () => this.followTurn());
    }
    if (isNew && this.shell.isFocusFree(AT_THE_TABLE)) this.followTurn();
  }

  /**
   * The focus goes to the first choice. Where there is something to read first, or a screen to hand
   * over, it stops one Tab short, so that one Enter too many skips nothing.
   */
  followTurn() {
    const { task, playback, playback: { shown } } = this;
    if (task === 'watch') return;
    if (task === 'choose' && !playback.isBetweenRounds(shown)) this.focus('button:not(.tool)');
    else this.banner.lines.focus({ preventScroll: true });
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
    const { view, task, say } = this;
    const primary = { class: 'primary' };
    if (task === 'go-on') return [button(say('go-on'), () => this.playback.goOn(), primary)];
    if (task === 'hand-over') {
      const uncover = () => {
        view.uncover?.();
        this.refresh();
      };
      return [button(say('uncover'), uncover, primary)];
    }
    return task === 'leave' ? this.extras.lastButtons?.() ?? [] : [];
  }

  /** @param {Snapshot} shown */
  promptOf(shown) {
    const { game, view, task, say, playback: { latest } } = this;
    if (task === 'choose')
      return this.remark || (shown.actions[0] && retell(view, shown.prompt));
    if (task === 'hand-over') return say('hand-over', { name: view.nameOf(shown.turn ?? 0) });
    if (task === 'go-on' && latest?.deadline && isOwnTurn(game, latest)) return say('hurry');
    if (shown.seq === this.sentFrom && this.troubles.size) return say('will-send');
    if (shown.turn !== null) return '';
    const [, why] = endingOf(view, shown);
    return this.extras.lastPrompt?.(shown, why) ?? why;
  }

  /** On a phone the list of players is out of sight, so the banner tells of this. */
  get isWaitingForAbsentee() {
    const { game, task, playback: { shown } } = this;
    const turn = shown?.turn ?? -1;
    return task === 'watch' && game.seats[turn]?.online === false && !game.you.includes(turn)
      && !shown?.resigned.includes(turn);
  }

  /** It is beside whoever it runs for, while they are in view. @param {Snapshot | null} timed */
  setClock(timed) {
    const { face, set } = this.clock;
    const tags = this.view.plates[timed?.turn ?? -1]?.tags;
    const place = tags?.isConnected ? tags : this.banner.top;
    if (face.parentNode !== place) place.append(face);
    set((this.moved?.seq === timed?.seq ? this.moved : timed)?.deadline);
  }

  fillBanner() {
    const { view, task, say, playback: { shown, latest, recent } } = this;
    const seat = shown?.turn ?? shown?.winners[0];
    fill(this.offline, this.troubles.size > 0 && say('offline'));
    this.away.hidden = this.troubles.size > 0 || !this.isWaitingForAbsentee;
    this.setClock(task === 'go-on' ? latest : shown);
    this.banner.set({
      color: seat === undefined || task === 'go-on' ? undefined : view.colorOf(seat),
      headline: task === 'go-on' ? say('round.over') : headlineOf(view, shown),
      warning: warningOf(view, recent),
      news: newsOf(view, recent),
      prompt: shown ? this.promptOf(shown) : '',
    });
  }

  fillPanel() {
    const { game, view, actions, playback: { shown, recent } } = this;
    const isSeated = seatsInPlay(game, shown).length > 0;
    const lines = linesOf(view, recent, LOG_LINES).reverse();
    const entries = lines.map(({ snapshot, text }) => html(
      'li',
      {},
      snapshot.last && badge(view.colorOf(snapshot.last.seat)),
      html('span', {}, snapshot.turn === null ? storyOf(view, snapshot) : text),
    ));
    fill(this.log, ...entries);
    fill(this.players, ...playerItems(this.table, this.extras, shown, shown?.turn !== null));
    this.hintButton.hidden = !isSeated || !game.help;
    this.hintButton.disabled = actions.filter(({ type }) => type !== 'roll').length < 2;
    this.resignButton.hidden = !isSeated;
  }

  /** For a request that is safe to repeat, and brings a new state. @param {() => any} request */
  async send(request) {
    const before = this.playback.latest;
    const worry = () => this.playback.latest === before && this.noteTrouble('request', true);
    const timer = setTimeout(worry, PATIENCE_MS);
    await insist(request, this.table.signal, worry).catch((error) => {
      if (error.code === 'stale-state') return; // the newer state is on its way
      clearTimeout(timer);
      if (!this.table.signal.aborted) this.shell.messages.complain(error);
      this.sentFrom = -1;
      this.troubles.delete('request');
      this.refresh();
    });
  }

  /** @param {Action} action */
  choose(action) {
    this.sentFrom = action.seq;
    this.playback.goOn();
    this.send(() => this.remote.act(action));
  }

  async hint() {
    const { shown } = this.playback;
    if (!shown) return;
    const [best] = (await this.remote.analyse(shown.seq)).actions;
    const action = this.actions.find(({ id, seq }) => id === best?.id && seq === shown.seq);
    if (!action) return;
    this.offer(action.id);
    this.remark = this.say('hint.best', { action: this.view.labelOf(action) });
    this.fillBanner();
    this.focus('button.best');
  }

  resign() {
    askToResign(this.table, seatsInPlay(this.game, this.playback.shown), (seat) => {
      this.shell.showStage();
      this.playback.goOn();
      this.send(() => this.remote.resign(seat));
    });
  }

  page() {
    const { table, extras, view, shell, banner, say } = this;
    const tools = [this.resignButton, ...extras.tools ?? [], this.pace.element];
    banner.top.append(this.away, this.offline);
    fill(this.tray, view.choices, this.nextSteps);
    for (const area of [view.table, this.tray]) takeOnce(area, shell.page, () => this.offered);
    shell.onKey(({ key }) => {
      shell.page.classList.add('keyed'); // so a touch screen shows what is only for keyboards
      if (key === 'Escape') view.cancel?.();
    });
    return tablePage(table, extras, {
      buttons: [this.hintButton, this.sounds.control],
      banner: banner.element,
      tray: this.tray,
      panel: [
        card(say('seats'), this.players, html('div', { class: 'tools' }, ...tools)),
        view.sheet && card(say('sheet'), view.sheet),
        card(say('log'), this.log),
      ],
    });
  }
}

export const sections = ['live'];
/** @type {string[]} */
export const styles = [];

/** @param {Table} table @param {Extras} extras @returns {Promise<Screen>} */
export const open = async (table, extras) => new LiveGame(table, extras);
