// The ratings of those at a rated table, and how its game has moved them.
import { getPlayer } from '../api.js';
import { pause } from '../dom.js';
import { sidesOf } from '../table/game.js';
import { ratingText, say, words } from '../words.js';

/** @import { Game, Rating, Snapshot } from '../types.js' */

const NEWCOMER = { rating: 1500, games: 0, wins: 0, provisional: true };
const LOOKS = 8; // for a result to be counted, which takes under a second
const LOOK_MS = 250;

/** @type {WeakMap<Game, Map<string, { before: Rating, after?: Rating }>>} by player */
const tables = new WeakMap();

/** @param {string} player @param {Game} game */
async function ratingOf(player, { pool }) {
  return (await getPlayer(player)).ratings[pool ?? ''] ?? NEWCOMER;
}

/** Of those who have come since it was last called. The table does without any that fail. */
export async function loadRatings(/** @type {Game} */ game) {
  const known = tables.get(game) ?? new Map();
  tables.set(game, known);
  await Promise.allSettled(game.seats.map(async ({ player }) => {
    if (!game.rated || !player || known.has(player)) return;
    known.set(player, { before: await ratingOf(player, game) });
  }));
}

/** Why the game moves no rating of this seat's, if so. @param {Game} game @param {Snapshot} final
 * @param {number} seat */
function unratedFor(game, { absent }, seat) {
  const side = sidesOf(game).find((seats) => seats.includes(seat));
  return game.unrated ?? (side?.some((mate) => absent?.includes(mate)) ? 'absent' : null);
}

/** For a game that was in play when they were loaded. @param {Game} game @param {Snapshot} final */
export async function loadNewRatings(game, final) {
  await Promise.allSettled(game.seats.map(async ({ player = '' }, seat) => {
    const ratings = tables.get(game)?.get(player);
    if (!ratings || unratedFor(game, final, seat)) return;
    for (let look = 0; look < LOOKS && !ratings.after; look++) {
      await pause(look && LOOK_MS);
      const now = await ratingOf(player, game);
      if (now.games > ratings.before.games) ratings.after = now;
    }
  }));
}

/**
 * The change is told only once the table has shown the end, and if this game alone made it.
 * @param {Game} game @param {number} seat @param {boolean} isOver
 */
export function ratingAt(game, seat, isOver) {
  const { before, after } = tables.get(game)?.get(game.seats[seat].player ?? '') ?? {};
  if (!before || !after || !isOver) return before && ratingText(before);
  const change = after.games === before.games + 1
    && (after.rating - before.rating).toLocaleString(words.language, { signDisplay: 'exceptZero' });
  return change ? `${ratingText(after)} (${change})` : ratingText(after);
}

/** What a rated game has done to the reader's rating. @param {Game} game @param {Snapshot} final */
export function ratingNews(game, final) {
  const [seat] = game.you;
  const reason = game.rated && unratedFor(game, final, seat);
  const rating = seat !== undefined && ratingAt(game, seat, true);
  return reason ? say(`unrated.${reason}`) : rating && say('rated.now', { rating });
}
