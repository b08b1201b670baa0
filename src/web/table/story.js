// The server's sentences as the table shows them.
import { sentences } from '../phrasebook.js';

/** @import { Snapshot, View } from '../types.js' */

/** Fills in each seat with the table's own label, which is short and has a seal.
 * @param {View} view @param {string} [text] */
export const retell = (view, text = '') => text.replace(/{(\d)}/g, (_, seat) => view.nameOf(+seat));

/** The result, and then why. @param {View} view @param {Snapshot} final */
export const endingOf = (view, { prompt, result = '' }) =>
  [result, prompt.slice(result.length).trim()].map((part) => retell(view, part));

/** @param {Snapshot} snapshot @param {string} type */
export const eventOf = ({ last }, type) => last?.events.find((event) => event.type === type);

/** @param {View} view @param {Snapshot} snapshot @param {number} count of such steps in a row */
export function stepOf(view, { last }, count = 1) {
  if (last) return view.runOf?.(last, count) || retell(view, last.text);
  return view.words.say(view.game.origin === 'new' ? 'begins' : 'begins.from');
}

/** What led to a snapshot, and any result. @param {View} view @param {Snapshot} snapshot */
export const storyOf = (view, snapshot) => sentences(
  stepOf(view, snapshot),
  snapshot.turn === null && retell(view, snapshot.prompt),
);
