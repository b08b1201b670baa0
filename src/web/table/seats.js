// Who is at the table.
import { html } from '../dom.js';
import { badge } from './badge.js';
import { cpuName, fullLabels, hasPairs, partnerOf, readerOf } from './game.js';

/** @import { Extras, Snapshot, Table } from '../types.js' */
/** @typedef {Pick<Table, 'game' | 'kind' | 'words'>} Seating */

/** @param {Seating} table @param {number} n @param {Extras['addressOf']} addressOf */
export function nameOf(table, n, addressOf) {
  const name = html('bdi', {}, fullLabels(table)[n]);
  const { player } = table.game.seats[n];
  return player && addressOf ? html('a', { href: addressOf(player) }, name) : name;
}

/** What a seat is to the reader. @param {Pick<Table, 'game' | 'words'>} table @param {number} n */
export function roleOf({ game, words: { say } }, n) {
  if (game.you.includes(n)) return say(readerOf(game) === n ? 'you' : 'here');
  return hasPairs(game.options) && readerOf(game) === partnerOf(n) && say('partner');
}

/** @param {Seating} table @param {number} n @param {(string | false | undefined)[]} more */
export function notesOf(table, n, ...more) {
  const { game, words, words: { say } } = table;
  const seat = game.seats[n];
  const first = game.seats.findIndex(({ holder }) => holder === seat.holder);
  const isShared = seat.holder !== undefined && first < n;
  const notes = [
    roleOf(table, n),
    isShared && !game.you.includes(n) && say('same-holder', { name: fullLabels(table)[first] }),
    seat.auto && game.you.includes(n) && say('auto.on'),
    cpuName(words, seat),
    seat.joined === false && say(game.reserved.includes(n) ? 'kept' : 'vacant'),
    ...more,
  ];
  return html('small', {}, notes.filter(Boolean).join(', '));
}

/** Only those at the table are told. @param {Seating} table @param {number} n */
export function presenceOf({ game: { seats, you }, words }, n) {
  const state = seats[n].online ? 'online' : 'away';
  const isKnown = seats[n].online !== undefined && !you.includes(n);
  return isKnown && html('small', { class: `presence ${state}` }, words.say(state));
}

/** How a seat left, if it did.
 * @param {Pick<Table, 'game' | 'words'>} table @param {Snapshot} at @param {number} n */
export function departureOf({ game, words }, { resigned, absent }, n) {
  const key = absent?.includes(n) ? 'was-absent' : 'has-resigned';
  return resigned.includes(n) && words.sayOf(readerOf(game) === n, key);
}

/**
 * @param {Table} table @param {Extras} extras @param {Snapshot | null} snapshot
 * @param {boolean} [isLive]
 */
export function playerItems(table, extras, snapshot, isLive) {
  const { game, view } = table;
  return game.seats.map((_, n) =>
    html(
      'li',
      { 'aria-current': snapshot?.turn === n && 'true' },
      badge(view.colorOf(n)),
      nameOf(table, n, extras.addressOf),
      notesOf(
        table,
        n,
        extras.noteOf?.(n, snapshot?.turn === null),
        view.noteOf?.(n, snapshot),
        snapshot !== null && departureOf(table, snapshot, n),
      ),
      isLive && presenceOf(table, n),
    ));
}
