// Who is at the table.
import { html } from '../dom.js';
import { cpuOf, fullLabelsOf } from '../games.js';
import { say } from '../words.js';
import { badge } from './badge.js';

/** @import { Snapshot, View } from '../types.js' */

/** @param {View} view @param {Snapshot | null} snapshot */
export function playerItems(view, snapshot) {
  const { seats, you } = view.game;
  const labels = fullLabelsOf(view.game, false);
  return seats.map((seat, n) => {
    const notes = [
      you.includes(n) && say('you'),
      view.isPartner?.(n) && say('partner'),
      cpuOf(seat),
      seat.joined === false && say('vacant'),
      snapshot?.resigned.includes(n) && say('has-resigned'),
    ];
    return html(
      'li',
      { 'aria-current': snapshot?.turn === n && 'true' },
      badge(view.colorOf(n)),
      html('bdi', {}, labels[n]),
      html('small', {}, notes.filter(Boolean).join(', ')),
    );
  });
}
