// What lies over a table until its game starts: who has come, and what can be done about the rest.
import * as api from '../api.js';
import { button, fill, html, openDialog } from '../dom.js';
import { cpuOf, freeSeats } from '../games.js';
import { askFirst, complain, guarded, linkToCopy } from '../notice.js';
import { moment, say } from '../words.js';
import { seatList } from './seats.js';

/** @import { Game } from '../types.js' */

const DAY_MS = 86_400_000;

/** @param {Game} game @param {number} n */
async function chooseCpu({ id, ruleset }, n) {
  const { levels } = await api.getRuleset(ruleset);
  const choices = levels.map((level) => {
    const seat = { kind: 'cpu', level };
    return html('button', { onclick: () => api.setSeat(id, n, seat).catch(complain) }, cpuOf(seat));
  });
  const question = say('cpu.which', { n: n + 1 });
  const back = html('button', {}, say('close'));
  openDialog(
    question,
    html('form', { method: 'dialog', class: 'stack' }, html('p', {}, question), ...choices, back),
  );
}

/** What the creator can do with a seat. @param {Game} game @param {number} n */
function controlOf(game, n) {
  const { kind, joined, name } = game.seats[n];
  if (kind !== 'open' || game.you.includes(n)) return null;
  if (!joined) return button(say('cpu.seat'), guarded(() => chooseCpu(game, n)));
  const question = say('remove.sure', { name: name ?? say('seat', { n: n + 1 }) });
  const remove = () => api.setSeat(game.id, n, { kind: 'open' }).catch(complain);
  return button(say('remove'), () => askFirst(question, say('remove.no'), say('remove'), remove));
}

/** @param {Game} game */
function expiryOf({ expires_at: time }) {
  const isSoon = time && Date.parse(time) - api.serverNow() < DAY_MS / 2;
  return (
    time && say('expires', { time: moment(time, isSoon ? { timeStyle: 'short' } : undefined) })
  );
}

export class Waiting {
  element = html('div', { class: 'card invite' });
  /** By this browser's own wish, so that it needs no telling. */
  isLeaving = false;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.draw();
  }

  get headline() {
    const { open_to: openTo, rematch_of: isRematch } = this.game;
    if (isRematch) return say('waiting.rematch');
    return say(
      openTo === 'anyone'
        ? 'waiting.anyone'
        : freeSeats(this.game).length
          ? 'status.waiting'
          : 'waiting.answer',
    );
  }

  /** @param {string} label @param {(id: string) => Promise<unknown>} request */
  wayOut(label, request) {
    return button(say(label), guarded(async () => {
      this.isLeaving = true;
      await request(this.game.id).catch((error) => {
        this.isLeaving = false;
        throw error;
      });
      location.hash = '#/';
    }));
  }

  /** A seat that is still taken may have been taken from this browser, and by somebody else. */
  async update() {
    const { you, status } = await api.getGame(this.game.id);
    if (this.game.you.some((seat) => !you.includes(seat))) this.close('table.removed');
    else if (status === 'waiting') this.draw();
  }

  draw() {
    const { game, game: { id, invite, you } } = this;
    fill(
      this.element,
      html('h2', {}, this.headline),
      seatList(game, (n) => invite && controlOf(game, n)),
      invite && freeSeats(game).length > 0 && linkToCopy(say('invite'), `#/join/${id}/${invite}`),
      game.expires_at && html('small', {}, expiryOf(game)),
      invite
        ? this.wayOut('table.cancel', api.cancel)
        : you.length > 0 && this.wayOut('table.leave', api.leave),
    );
  }

  /** @param {string} key of the phrase that says why this browser waits no more */
  close(key) {
    if (this.isLeaving) return;
    fill(
      this.element,
      html('h2', { role: 'alert' }, say(key)),
      html('a', { class: 'button', href: '#/' }, say('lobby')),
    );
  }
}
