// What each side owes to skill and to luck, and the way to its worst moves.
import { button, html } from '../dom.js';
import { badge } from '../table/badge.js';
import { sidesOf } from '../table/game.js';
import { departureOf, roleOf } from '../table/seats.js';

/** @import { Snapshot, View } from '../types.js' */
/** @import { Choice, Review } from './review.js' */

const WORST_SHOWN = 3;

/** @param {Review} review @param {number[]} side */
const mistakesOf = (review, side) => review.mistakes.filter(({ seat }) => side.includes(seat));

/** @param {Review} review @param {number[]} side */
function playOf(review, side) {
  const n = side.reduce((sum, seat) => sum + review.seats[seat].decisions, 0);
  const best = n - mistakesOf(review, side).length;
  return review.words.say(n ? 'play.judged' : 'play.none', { n, best });
}

/** Luck absorbs the rounding error, so that what is shown adds up. @param {Review} review
 * @param {number[]} side */
function sharesOf(review, [seat]) {
  const exact = review.seats[seat];
  const [skill, total] = [exact.skill, exact.skill + exact.luck].map((n) => review.round(n));
  return review.words.say('shares', {
    skill: review.brief(skill),
    luck: review.brief(total - skill),
    total: review.brief(total),
  });
}

/** @param {Review} review @param {number[]} side @param {(choice: Choice) => void} visit */
function worstOf(review, side, visit) {
  const worst = mistakesOf(review, side).slice(0, WORST_SHOWN);
  return html('div', { class: 'mistakes' }, ...worst.map((choice) => {
    const [text, title] = [review.brief(-choice.loss), review.tell('mistake', choice)];
    const kind = choice === review.mistakes[0] ? 'worst' : choice.isCostly && 'costly';
    return button(text, () => visit(choice), { class: kind, title, 'aria-label': title });
  }));
}

/** @param {View} view @param {Snapshot} latest @param {number[]} side */
function headingOf(view, latest, side) {
  const { game, nameOf, colorOf, words: { list } } = view;
  const notes = [
    side.some((seat) => game.you.includes(seat)) && roleOf(view, game.you[0]),
    side.map((seat) => departureOf(view, latest, seat)).find(Boolean),
  ];
  const names = html('bdi', {}, list(side.map(nameOf)));
  const note = html('small', {}, notes.filter(Boolean).join(', '));
  return html('h3', {}, badge(colorOf(side[0])), html('span', {}, names, ' ', note));
}

/**
 * Without a review yet, only the names, so that the page does not move when it comes.
 * @param {View} view @param {Snapshot} latest @param {Review | undefined} review
 * @param {(choice: Choice) => void} visit
 */
export function summaryItems(view, latest, review, visit) {
  return sidesOf(view.game).map((side) => html(
    'li',
    {},
    headingOf(view, latest, side),
    review && html('p', { class: 'play' }, playOf(review, side)),
    review && html('p', { class: 'shares' }, sharesOf(review, side)),
    review && worstOf(review, side, visit),
  ));
}
