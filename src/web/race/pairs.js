// Playing in pairs: who is whose partner, and whose pieces a seat moves.
import { svg } from '../dom.js';

/** @import { Snapshot, View } from '../types.js' */
/** @import { Point } from './types.js' */

const TAG = { width: 216, height: 28, fromHome: 95 };

/** @param {number} seat */
export const partnerOf = (seat) => (seat + 2) % 4;

/** @param {Snapshot} snapshot @param {number} seat */
export const movesForPartner = ({ for_partner: seats = [] }, seat) => seats.includes(seat);

/**
 * Names a seat's partner, in the partner's colour, at the outer edge of its home.
 * @param {View} view @param {Snapshot} snapshot @param {number} seat @param {Point} home
 */
export function partnerTag({ game, words: { say } }, snapshot, seat, { x, y }) {
  const color = game.options.colors[partnerOf(seat)];
  const movesFor = movesForPartner(snapshot, seat);
  const { width, height, fromHome } = TAG;
  return svg(
    'g',
    { class: `partner ${color}`, transform: `translate(${x} ${y + Math.sign(y) * fromHome})` },
    svg('rect', { x: -width / 2, y: -height / 2, width, height, rx: height / 2 }),
    svg('text', {}, say(movesFor ? 'tag.moves-for' : 'tag.with', { color: say(`color.${color}`) })),
  );
}
