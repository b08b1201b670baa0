// The people round the table: each seat's face, name and clock, and what it is to the reader.
import { fill, html } from '../dom.js';
import { avatar } from './avatar.js';
import { departureOf, roleOf } from './seats.js';

/** @import { Snapshot, View } from '../types.js' */

/** A view puts it beside its seat's home or hand. */
export class Plate {
  who = html('span', { class: 'who' });
  role = html('small', { class: 'role' });
  /** A live table adds the clock. */
  tags = html('span', { class: 'tags' }, this.role);
  element = html('p', { class: 'plate' }, this.who, this.tags);

  /** @param {View} view @param {number} seat @param {Snapshot | null} snapshot */
  show(view, seat, snapshot) {
    const face = avatar(view.game.seats[seat], seat, view.colorOf(seat));
    const notes = [
      roleOf(view, seat),
      (snapshot && departureOf(view, snapshot, seat)) || view.noteOf?.(seat, snapshot),
    ];
    fill(this.who, face, html('bdi', {}, view.nameOf(seat)));
    fill(this.role, notes.filter(Boolean).join(', '));
    this.element.classList.toggle('on-turn', snapshot?.turn === seat);
  }
}

/** @param {View} view @param {Snapshot | null} snapshot */
export const showPlates = (view, snapshot) =>
  view.plates.forEach((plate, seat) => plate.show(view, seat, snapshot));
