// How well each seat played, how lucky it was, and the way to its worst moves.
import { button, html } from '../dom.js';
import { badge } from '../table/badge.js';
import { say, sayOf } from '../words.js';

/** @import { Snapshot, View } from '../types.js' */
/** @import { Choice, Review } from './review.js' */

const WORST_SHOWN = 3;

/** @param {Review} review @param {number} seat */
function playOf(review, seat) {
  const { decisions: n, loss } = review.seats[seat];
  const mistakes = review.mistakes.filter((choice) => choice.seat === seat).length;
  if (!n) return say('play.none');
  const blanks = { n, best: n - mistakes, cost: review.cost(loss) };
  return say(mistakes ? 'play.judged' : 'play.perfect', blanks);
}

/** @param {Review} review @param {number} seat */
function luckOf(review, seat) {
  const { luck } = review.seats[seat];
  return say(`luck.${review.fortuneOf(luck)}`, { luck: review.brief(luck) });
}

/** @param {Review} review @param {number} seat @param {(choice: Choice) => void} visit */
function worstOf(review, seat, visit) {
  const worst = review.mistakes.filter((choice) => choice.seat === seat).slice(0, WORST_SHOWN);
  return html('div', { class: 'mistakes' }, ...worst.map((choice) => {
    const [text, title] = [review.brief(-choice.loss), review.tell('mistake', choice)];
    const kind = choice === review.mistakes[0] ? 'worst' : choice.isCostly && 'costly';
    return button(text, () => visit(choice), { class: kind, title, 'aria-label': title });
  }));
}

/**
 * Without a review yet, only the names, so that the page does not move when it comes.
 * @param {View} view @param {Snapshot} latest @param {Review | undefined} review
 * @param {(choice: Choice) => void} visit
 */
export function summaryItems(view, { resigned }, review, visit) {
  return view.game.seats.map((_, seat) => {
    const isOwn = view.game.you.includes(seat);
    const notes = [isOwn && say('you'), resigned.includes(seat) && sayOf(isOwn, 'has-resigned')];
    const name = html('bdi', {}, view.nameOf(seat));
    const note = html('small', {}, notes.filter(Boolean).join(', '));
    return html(
      'li',
      {},
      html('h3', {}, badge(view.colorOf(seat)), name, note),
      review && html('p', { class: 'luck' }, luckOf(review, seat)),
      review && html('p', { class: 'play' }, playOf(review, seat)),
      review && worstOf(review, seat, visit),
    );
  });
}
