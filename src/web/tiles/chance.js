// What a seed makes of the deals and the draws.
import { range } from '../dom.js';
import { highestFirst, tileName } from './tile.js';

/** @import { Below, Outcome, Snapshot, View } from '../types.js' */
/** @import { Tile } from './tile.js' */

/** @param {number} set its highest half @param {Below} below */
async function shuffled(set, below) {
  const tiles = range(set + 1).flatMap((high) => range(high + 1).map((low) => [high, low]));
  for (let i = tiles.length - 1; i > 0; i--) {
    const other = await below(i + 1);
    [tiles[i], tiles[other]] = [tiles[other], tiles[i]];
  }
  return tiles;
}

/** @param {Tile[]} hand */
const handName = (hand) => highestFirst(hand).map(tileName).join(' ');

/** The first hand that differs, if any, stands for the deal.
 * @param {Tile[][]} hands @param {Tile[]} tiles @returns {Outcome} */
function dealOutcome(hands, tiles) {
  const outcomes = hands.map((hand, seat) => ({
    kind: 'deal',
    shown: handName(hand),
    due: handName(tiles.slice(seat * hands[0].length, (seat + 1) * hands[0].length)),
  }));
  return outcomes.find(({ shown, due }) => shown !== due) ?? outcomes[0];
}

/** @param {View} view @param {Snapshot} snapshot @param {Below} below @param {Snapshot} before
 * @returns {Promise<Outcome | undefined>} */
export async function outcomeOf({ game: { options } }, { last, state }, below, before) {
  if (!last || last.action === 'deal')
    return dealOutcome(state.hands, await shuffled(options.set ?? 6, below));
  const drawn = last.events.find(({ type }) => type === 'drew')?.tile;
  if (!drawn) return undefined;
  const stock = before.state.stock.toSorted();
  return { kind: 'draw', shown: tileName(drawn), due: tileName(stock[await below(stock.length)]) };
}
