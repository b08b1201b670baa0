// Who is at the table.
import { html } from '../dom.js';
import { cpuOf, fullLabelsOf } from '../games.js';
import { hasPairs } from '../rulesets.js';
import { say, sayOf } from '../words.js';
import { badge } from './badge.js';
import { ratingAt } from './ratings.js';

/** @import { Child } from '../dom.js' */
/** @import { Game, Snapshot, View } from '../types.js' */

/** A player's name leads to their page. @param {Game} game @param {number} n */
function nameOf(game, n) {
  const name = html('bdi', {}, fullLabelsOf(game, false)[n]);
  const { player } = game.seats[n];
  return player ? html('a', { href: `#/players/${player}` }, name) : name;
}

/** @param {Game} game @param {number} n @param {(string | false | undefined)[]} more */
function notesOf(game, n, ...more) {
  const seat = game.seats[n];
  const first = game.seats.findIndex(({ holder }) => holder === seat.holder);
  const isShared = seat.holder !== undefined && first < n;
  const notes = [
    game.you.includes(n)
      ? say('you')
      : isShared && say('same-holder', { name: fullLabelsOf(game, false)[first] }),
    cpuOf(seat),
    seat.joined === false && say(game.reserved.includes(n) ? 'kept' : 'vacant'),
    ...more,
  ];
  return html('small', {}, notes.filter(Boolean).join(', '));
}

/** Only those at the table are told. @param {Game} game @param {number} n */
function presenceOf({ seats, you }, n) {
  const state = seats[n].online ? 'online' : 'away';
  const isKnown = seats[n].online !== undefined && !you.includes(n);
  return isKnown && html('small', { class: `presence ${state}` }, say(state));
}

/** How a seat left, if it did. @param {Game} game @param {Snapshot} at @param {number} n */
export function departureOf({ you }, { resigned, absent }, n) {
  const key = absent?.includes(n) ? 'was-absent' : 'has-resigned';
  return resigned.includes(n) && sayOf(you.includes(n), key);
}

/** @param {View} view @param {Snapshot | null} snapshot @param {boolean} [isLive] */
export function playerItems(view, snapshot, isLive) {
  const { game } = view;
  return game.seats.map((_, n) =>
    html(
      'li',
      { 'aria-current': snapshot?.turn === n && 'true' },
      badge(view.colorOf(n)),
      nameOf(game, n),
      notesOf(
        game,
        n,
        ratingAt(game, n, snapshot?.turn === null),
        view.isPartner?.(n) && say('partner'),
        view.noteOf?.(n, snapshot),
        snapshot !== null && departureOf(game, snapshot, n),
      ),
      isLive && presenceOf(game, n),
    ));
}

/**
 * The seats of a table that is waiting, by number.
 * @param {Game} game @param {(seat: number) => Child} [controlOf]
 */
export function seatList(game, controlOf) {
  const items = game.seats.map((_, n) => html(
    'li',
    {},
    html('span', {}, nameOf(game, n), ' ', notesOf(game, n, ratingAt(game, n, false))),
    presenceOf(game, n),
    controlOf?.(n),
  ));
  const pairs = hasPairs(game.options) && html('small', {}, say('pairs'));
  return html('div', {}, html('ol', { class: 'seating' }, ...items), pairs);
}
