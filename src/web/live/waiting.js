// What lies over a table until its game starts: who has come, and what can be done about the rest.
import * as api from '../api.js';
import { button, fill, html } from '../dom.js';
import { cpuOf, freeSeats, fullLabelsOf } from '../games.js';
import { askFirst, chooseAmong, complain, guarded, linkToCopy } from '../notice.js';
import { declineOf } from '../pages/declined.js';
import { serverNow } from '../request.js';
import { rulesetOf } from '../rulesets.js';
import { moment, say } from '../words.js';
import { isHostless, leaveWithPage } from './search.js';
import { seatList } from './seating.js';

/** @import { Game } from '../types.js' */

const DAY_MS = 86_400_000;

/** @param {Game} game @param {number} n */
function chooseCpu({ id, ruleset }, n) {
  const { levels } = rulesetOf(ruleset);
  const choices = levels.map((level) => {
    const seat = { kind: 'cpu', level };
    return html('button', { onclick: () => api.setSeat(id, n, seat).catch(complain) }, cpuOf(seat));
  });
  chooseAmong(say('cpu.which', { n: n + 1 }), choices);
}

/** What the creator can do with a seat. @param {Game} game @param {number} n */
function controlOf(game, n) {
  const { kind, joined } = game.seats[n];
  if (kind !== 'open' || game.you.includes(n)) return null;
  if (!joined) return !game.rated && button(say('cpu.seat'), () => chooseCpu(game, n));
  const question = say('remove.sure', { name: fullLabelsOf(game, false)[n] });
  const remove = () => api.setSeat(game.id, n, { kind: 'open' }).catch(complain);
  return button(say('remove'), () => askFirst(question, say('remove.no'), say('remove'), remove));
}

/** @param {Game} game */
function expiryOf({ expires_at: time }) {
  const isSoon = time && Date.parse(time) - serverNow() < DAY_MS / 2;
  return (
    time && say('expires', { time: moment(time, isSoon ? { timeStyle: 'short' } : undefined) })
  );
}

export class Waiting {
  element = html('div', { class: 'card invite', slot: 'cover' });
  /** The game has begun, the table has closed, or this browser has chosen to go. */
  isOver = false;

  /** @param {Game} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.game = game;
    this.render();
    leaveWithPage(game, signal, () => !this.isOver);
  }

  get headline() {
    const { open_to: openTo, rematch_of: isRematch } = this.game;
    if (isRematch) return say('waiting.rematch');
    if (openTo === 'anyone') return say('waiting.anyone');
    return say(freeSeats(this.game).length ? 'status.waiting' : 'waiting.answer');
  }

  /** @param {string} label @param {(id: string) => Promise<unknown>} request */
  wayOut(label, request) {
    return button(say(label), guarded(async () => {
      this.isOver = true;
      await request(this.game.id).catch((error) => {
        this.isOver = false;
        throw error;
      });
      location.hash = '#/';
    }));
  }

  /** A seat may look the same and yet have passed from this browser to somebody else. */
  async update() {
    const { you, status } = await api.getGame(this.game.id);
    const why = isHostless(this.game) ? 'table.freed' : 'refused.removed';
    if (this.game.you.some((seat) => !you.includes(seat))) this.close(say(why));
    else if (status === 'waiting' && !this.isOver) this.render();
  }

  render() {
    const { game, game: { id, invite, you } } = this;
    fill(
      this.element,
      html('h2', {}, this.headline),
      invite && freeSeats(game).length > 0 && linkToCopy(say('invite'), `#/join/${id}/${invite}`),
      seatList(game, (n) => invite && controlOf(game, n)),
      isHostless(game) && html('small', {}, say('waiting.stay')),
      game.expires_at && html('small', {}, expiryOf(game)),
      invite
        ? this.wayOut('table.cancel', api.cancel)
        : you.length > 0 && this.wayOut('table.leave', api.leave),
    );
  }

  begin() {
    this.isOver = true;
    this.element.remove();
  }

  /** A hidden tab has no stream to tell it why, so the server is asked. */
  async end(/** @type {string} */ code) {
    if (this.isOver) return;
    const decline = await declineOf(this.game.id).catch(() => undefined);
    this.close(decline ?? say(code === 'not-found' ? 'table.gone' : `refused.${code}`));
  }

  /** @param {string} why this browser waits no more */
  close(why) {
    if (this.isOver) return;
    this.isOver = true;
    fill(
      this.element,
      html('h2', { role: 'alert' }, why),
      html('a', { class: 'button', href: '#/' }, say('lobby')),
    );
  }
}
