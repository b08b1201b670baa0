// The end of a game, over its table: the places, and what the review says decided it.
import { button, fill, html } from '../dom.js';
import { insist, unavailable } from '../request.js';
import { avatar } from './avatar.js';
import { readerOf, sidesOf } from './game.js';
import { celebrate } from './moments.js';

/** @import { Snapshot, Table, View } from '../types.js' */

/** An old game has winners, but no places. @param {View} view @param {Snapshot} final */
function placeItems(view, { places, winners, state }) {
  const { game, words: { say } } = view;
  const rankOf = (/** @type {number[]} */ [seat]) => places?.[seat] ?? +!winners.includes(seat);
  return sidesOf(game).sort((a, b) => rankOf(a) - rankOf(b)).map((side) => html(
    'li',
    { class: winners.includes(side[0]) && 'first' },
    places && html('b', {}, say(`place.${places[side[0]]}`)),
    ...side.map((seat) => avatar(game.seats[seat], seat, view.colorOf(seat))),
    ...side.map((seat) => html('bdi', {}, view.nameOf(seat))),
    html('small', {}, [
      side.includes(readerOf(game) ?? -1) && say('you'),
      state.scores && say('points', { n: state.scores[side[0]] }),
    ].filter(Boolean).join(' · ')),
  ));
}

/** A contest may keep the review back for now. @param {Table} table @param {Snapshot} final */
async function verdictOn({ remote, view, words, signal }, final) {
  const { help } = await remote.game();
  if (!help) return '';
  const [review, { verdictOf }] = await Promise.all([
    insist(remote.review, signal),
    import('../replay/verdict.js').catch(unavailable),
    words.load('replay'),
  ]);
  return verdictOf(view, final, review);
}

/**
 * @param {Table} table @param {Snapshot} final @param {boolean} isNews just seen to happen
 * @param {() => void} onClose
 */
export function showFinale(table, final, isNews, onClose) {
  const { game: { you }, view, words: { say } } = table;
  const verdict = html('p', { class: 'verdict', role: 'status' });
  function close() {
    finale.remove();
    onClose();
  }
  /** @type {HTMLElement} */
  const finale = html(
    'section',
    { class: isNews ? 'card finale fresh' : 'card finale', 'aria-label': say('finale') },
    html('ol', {}, ...placeItems(view, final)),
    verdict,
    button('×', close, { class: 'tool', 'aria-label': say('close') }),
  );
  view.table.append(finale);
  if (!final.winners.length) return;
  const isLost = you.length > 0 && !you.some((seat) => final.winners.includes(seat));
  if (isNews && !isLost) celebrate(view.table);
  fill(verdict, say('verdict.coming'));
  verdictOn(table, final).catch(() => '').then((text) => fill(verdict, text));
}
