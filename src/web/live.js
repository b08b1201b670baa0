// A game as it is played. The stream is the only source of states, so whatever happens to a
// request or to the connection, the table shows each state once and in order.
import * as api from './api.js';
import { button, field, fill, html } from './dom.js';
import { arrival, enter, isSolo, storyOf, viewOf } from './games.js';
import { card, paceField, tablePage } from './layout.js';
import { complain, copyLink, guarded, notify } from './notice.js';
import { headlineOf, makeClock, playerItems } from './players.js';
import { beat } from './settings.js';
import { say } from './words.js';

/** @import { Action, Game, Snapshot, View } from './types.js' */

const LOG_LINES = 8;
const BACKLOG_MAX = 40; // further behind than this, it catches up without a show

class LiveGame {
  /** @type {Snapshot[]} */
  backlog = [];
  /** @type {Snapshot | null} */
  shown = null;
  isPerforming = false;
  headline = html('span', { role: 'status' });
  offline = html('span', { class: 'tag urgent', role: 'status' });
  players = html('ul', { class: 'players' });
  invitation = html('div');
  tools = html('div', { class: 'tools' });
  log = html('ol', { class: 'log' });

  /** @param {Game} game @param {View} view @param {AbortSignal} signal */
  constructor(game, view, signal) {
    this.game = game;
    this.view = view;
    this.signal = signal;
    this.clock = makeClock(signal);
    // States up to this one are history, and are not acted out.
    this.knownSeq = arrival.id === game.id ? 0 : (game.snapshot?.seq ?? 0);
    arrival.id = '';
  }

  follow() {
    api
      .follow(this.game.id, Math.max(-1, this.knownSeq - LOG_LINES), this.signal, {
        seats: (seats) => {
          this.game.seats = seats;
          fill(this.offline);
          this.describe();
        },
        state: (snapshot) => {
          this.backlog.push(snapshot);
          this.perform();
        },
        trouble: () => fill(this.offline, say('offline')),
      })
      .catch((error) => (error.code === 'stale-state' ? this.startAfresh() : complain(error)));
  }

  /** The game has gone back, and its seats may have too, so the whole page is made again. */
  startAfresh() {
    if (this.signal.aborted) return;
    notify(say('restored'));
    dispatchEvent(new HashChangeEvent('hashchange'));
  }

  async perform() {
    if (this.isPerforming) return;
    this.isPerforming = true;
    for (let next; !this.signal.aborted && (next = this.backlog.shift());) {
      const isNews = next.seq > this.knownSeq && this.backlog.length < BACKLOG_MAX;
      this.view.offer({ actions: [] });
      this.narrate(next);
      if (isNews && this.shown) await this.actOut(next);
      this.view.show(next);
      this.shown = next;
      this.describe();
    }
    this.isPerforming = false;
    this.offer();
  }

  /** One's own actions need little showing, and a running clock leaves little time for any. */
  actOut(/** @type {Snapshot} */ snapshot) {
    const { last, deadline } = snapshot;
    const isOwn = last?.by === 'player' && this.game.you.includes(last.seat);
    const isPressed = deadline ?? this.backlog.at(-1)?.deadline;
    return this.view.perform(snapshot, beat() * (isOwn || isPressed ? 0.5 : 1), isOwn);
  }

  /** @param {Snapshot} snapshot */
  narrate(snapshot) {
    const badge = snapshot.last && this.view.badge(snapshot.last.seat);
    this.log.prepend(html('li', {}, badge, html('span', {}, storyOf(this.view, snapshot))));
    this.log.children[LOG_LINES]?.remove();
  }

  describe() {
    const { game, view, shown } = this;
    const headline = headlineOf(game, view, shown);
    if (this.headline.textContent !== headline) fill(this.headline, headline);
    if (!this.signal.aborted) document.title = `${headline} · Tapete`;
    this.clock.set(shown?.deadline);
    fill(this.players, ...playerItems(game, view, shown));
    fill(this.invitation, !shown && game.invite && inviteBox(game));
    this.fillTools();
  }

  /** The seats that this browser still plays. */
  get seats() {
    const { shown } = this;
    if (!shown || shown.turn === null) return [];
    return this.game.you.filter((seat) => !shown.resigned.includes(seat));
  }

  get actions() {
    const { shown } = this;
    const isMine = shown && shown.seq >= this.knownSeq && this.seats.includes(shown.turn ?? -1);
    return isMine && !this.isPerforming ? shown.actions : [];
  }

  /** @param {string} [best] */
  offer(best) {
    this.view.offer({ actions: this.actions, best, choose: (action) => this.choose(action) });
    this.fillTools();
    // Focus follows the turn, unless the user has taken it elsewhere.
    if (!best && !document.activeElement?.matches('body, main')) return;
    const { table } = this.view;
    const first = table.querySelector('button.best') ?? table.querySelector('button');
    /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
  }

  /** An action carries its seq, so it is safe to repeat. @param {Action} action */
  async choose(action) {
    this.view.offer({ actions: [] });
    await api
      .insist(() => api.act(this.game.id, action), this.signal)
      .catch((error) => {
        if (error.code === 'stale-state') return; // the stream is bringing the newer state
        complain(error);
        this.offer();
      });
  }

  async hint() {
    const { shown } = this;
    if (!shown || this.actions.length < 2) return;
    const [best] = (await api.analyse(this.game.id, shown.seq)).actions;
    const action = shown === this.shown && this.actions.find(({ id }) => id === best?.id);
    if (!action) return;
    this.offer(action.id);
    this.view.table.scrollIntoView({ block: 'nearest' }); // on a phone, the button is far below
    notify(say('hint.best', { action: this.view.label(action) }));
  }

  confirmResigning() {
    const seat = this.seats.find((mine) => mine === this.shown?.turn) ?? this.seats[0];
    const resign = () =>
      api.insist(() => api.resign(this.game.id, seat), this.signal).catch(complain);
    const question = say('resign.sure', { name: this.view.nameOf(seat) });
    const dialog = html(
      'dialog',
      { class: 'card', 'aria-label': question },
      html(
        'form',
        { method: 'dialog' },
        html('p', {}, question),
        html('button', {}, say('resign.no')),
        html('button', { class: 'primary', onclick: resign }, say('resign')),
      ),
    );
    dialog.onclose = () => dialog.remove();
    this.invitation.after(dialog);
    dialog.showModal();
  }

  async playAgain() {
    const { ruleset, options, turn_seconds, private: isPrivate } = this.game;
    const seats = this.game.seats.map(({ kind, name, level }, n) => {
      if (level || this.game.you.includes(n)) return { kind: level ? kind : 'human', name, level };
      return { kind: 'open' };
    });
    enter(await api.createGame({ ruleset, options, seats, turn_seconds, private: isPrivate }));
  }

  // The tools are made once and then shown or hidden, so that none loses the focus.
  hintButton = button(say('hint'), guarded(() => this.hint()));
  resignButton = button(say('resign'), () => this.confirmResigning());
  againButton = button(say('again'), guarded(() => this.playAgain()), { class: 'primary' });
  replayLink = html('a', { class: 'button' }, say('replay'));

  fillTools() {
    const { game, shown } = this;
    this.hintButton.hidden = !this.seats.length || !isSolo(game);
    this.hintButton.disabled = !this.actions.some(({ die }) => !die) || this.actions.length < 2;
    this.resignButton.hidden = !this.seats.length;
    this.againButton.hidden = shown?.turn !== null || !game.you.length;
    this.replayLink.hidden = !shown;
    this.replayLink.href = `#/games/${game.id}/${shown?.turn === null ? 0 : shown?.seq}`;
  }

  page() {
    const { game, view } = this;
    fill(
      this.tools,
      this.againButton,
      this.hintButton,
      this.resignButton,
      this.replayLink,
      paceField(),
    );
    this.describe();
    const banner = html('p', { class: 'banner' }, this.headline, this.clock.face, this.offline);
    return tablePage(
      game,
      view,
      html('div', {}, banner, this.invitation),
      card(say('seats'), this.players, this.tools),
      view.sheet && card(say('sheet'), view.sheet),
      card(say('log'), html('div', { role: 'log' }, this.log)),
    );
  }
}

/** @param {Game} game */
function inviteBox({ id, invite }) {
  const link = new URL(`#/join/${id}/${invite}`, location.href).href;
  const input = html('input', { readonly: true, value: link, onfocus: () => input.select() });
  const copy = button(say('copy'), () => copyLink(link), { class: 'primary' });
  return html('div', { class: 'card invite' }, field(say('invite'), input), copy);
}

/** @param {AbortSignal} signal @param {string} id */
export async function livePage(signal, id) {
  const game = await api.insist(() => api.getGame(id), signal);
  const live = new LiveGame(game, await viewOf(game), signal);
  live.follow();
  return live.page();
}
