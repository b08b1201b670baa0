// Why a game went as it did, in a sentence: for the reader's side, or else for the winners.
import { sidesOf } from '../table/game.js';
import { retell } from '../table/story.js';

/** @import { Snapshot, View } from '../types.js' */
/** @typedef {{ seats: Shares[] }} Review */
/** @typedef {{ skill: number, luck: number }} Shares */

const NOTABLE = 0.25; // an opposing cause is told if it is this much of the main one

/**
 * The keys of the phrases for what decided it, and for what it overcame.
 * @param {'won' | 'lost'} result @param {Shares} shares
 */
function causesOf(result, { skill, luck }) {
  const sign = result === 'won' ? 1 : -1;
  const [main, other] = sign * luck >= sign * skill ? ['luck', 'skill'] : ['skill', 'luck'];
  const isOvercome = Math.min(sign * skill, sign * luck)
    < -NOTABLE * Math.max(sign * skill, sign * luck);
  return [`${result}.by.${main}`, ...isOvercome ? [`${result}.despite.${other}`] : []];
}

/**
 * Among several sides a loser may still be above the mean, and is then set against the winner.
 * @param {Shares} own @param {Shares} winner
 */
const shortfallOf = (own, winner) =>
  (own.skill + own.luck < 0
    ? own
    : { skill: own.skill - winner.skill, luck: own.luck - winner.luck });

/** @param {Snapshot} final @param {Review} review @param {number[]} side */
function reasonsFor({ winners, resigned, last }, review, side) {
  const [own, winner] = [review.seats[side[0]], review.seats[winners[0]]];
  if (!winners.includes(side[0])) {
    const hasResigned = side.some((seat) => resigned.includes(seat));
    return hasResigned ? ['resigned'] : causesOf('lost', shortfallOf(own, winner));
  }
  const ending = last?.events.at(-1);
  const isGiven = ending?.by === 'resignation' || ending?.forfeited;
  return isGiven ? ['resigned'] : causesOf('won', own);
}

/** @param {View} view @param {Snapshot} latest @param {Review} review */
export function verdictOf(view, latest, review) {
  const { game, nameOf, words: { list, say } } = view;
  if (latest.turn !== null) return say('verdict.unfinished');
  if (!latest.winners.length) return retell(view, latest.prompt);
  const own = sidesOf(game).filter((seats) => seats.some((seat) => game.you.includes(seat)));
  const isOwn = own.length === 1;
  const side = isOwn ? own[0] : latest.winners;
  const why = reasonsFor(latest, review, side).map((key) => say(`verdict.${key}`)).join(', ');
  const key = !isOwn ? 'won' : latest.winners.includes(side[0]) ? 'won.you' : 'lost.you';
  return say(`verdict.${key}`, { why, names: list(side.map(nameOf)), n: side.length });
}
