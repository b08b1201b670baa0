// Who is at the table, whose turn it is, and their clock.
import { serverNow } from './api.js';
import { fill, html } from './dom.js';
import { cpuOf, resultOf } from './games.js';
import { say } from './words.js';

/** @import { Game, Snapshot, View } from './types.js' */

/** @param {Game} game @param {View} view @param {Snapshot | null} snapshot */
export function playerItems(game, view, snapshot) {
  return game.seats.map((seat, n) => {
    const notes = [
      game.you.includes(n) && say('you'),
      cpuOf(seat),
      seat.joined === false && say('vacant'),
      snapshot?.resigned.includes(n) && say('has-resigned'),
    ];
    return html(
      'li',
      { 'aria-current': snapshot?.turn === n && 'true' },
      view.badge(n),
      html('bdi', {}, view.nameOf(n)),
      html('small', {}, notes.filter(Boolean).join(', ')),
    );
  });
}

/** Whoever is on turn has something to do, unless the server has frozen the game.
 * @param {Game} game @param {Snapshot | null} snapshot */
export function isFrozen(game, snapshot) {
  return game.you.includes(snapshot?.turn ?? -1) && !snapshot?.actions.length;
}

/** @param {Game} game @param {View} view @param {Snapshot | null} snapshot */
export function headlineOf(game, view, snapshot) {
  if (!snapshot) return say(game.snapshot ? 'loading' : 'status.waiting');
  if (snapshot.turn === null) return resultOf(view, snapshot);
  if (isFrozen(game, snapshot)) return say('status.frozen');
  const isOnlyMine = game.you.length === 1 && game.you[0] === snapshot.turn;
  return isOnlyMine ? say('turn.yours') : say('turn.other', { name: view.nameOf(snapshot.turn) });
}

/** Counts down to whatever deadline it is given. @param {AbortSignal} signal */
export function makeClock(signal) {
  const face = html('span', { class: 'clock', role: 'timer' });
  let end = NaN;
  function tick() {
    const left = Math.max(0, Math.ceil((end - serverNow()) / 1000));
    const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
    const digits = parts.slice(parts[0] ? 0 : 1).map((n, i) => `${n}`.padStart(i ? 2 : 1, '0'));
    fill(face, Number.isFinite(end) && digits.join(':')).classList.toggle('urgent', left <= 5);
  }
  const timer = setInterval(tick, 250);
  signal.addEventListener('abort', () => clearInterval(timer));
  /** @param {string | null | undefined} deadline */
  function set(deadline) {
    end = Date.parse(deadline ?? '');
    tick();
  }
  return { face, set };
}
