// The server's sentences as the table shows them.
import { sentences } from '../phrasebook.js';

/** @import { Snapshot, View } from '../types.js' */

/** Calls each seat something else. @param {string} text @param {Snapshot} snapshot that has it
 * @param {(seat: number) => string} nameOf */
function relabel(text, { labels }, nameOf) {
  const choices = labels.toSorted((a, b) => b.length - a.length)
    .map((label) => label.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'));
  const whole = new RegExp(`(?<![\\p{L}\\p{N}])(?:${choices.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return text.replace(whole, (label) => nameOf(labels.indexOf(label)));
}

/** With the table's own labels, which are short and have seals.
 * @param {View} view @param {Snapshot} snapshot @param {string} [text] one of its sentences */
export const retell = (view, snapshot, text = '') => relabel(text, snapshot, view.nameOf);

/** The result, and then why. @param {View} view @param {Snapshot} final */
export function endingOf(view, final) {
  // A name may hold a full stop.
  const masked = relabel(final.prompt, final, (seat) => 'X'.repeat(final.labels[seat].length));
  const [first] = new Intl.Segmenter(view.words.language, { granularity: 'sentence' })
    .segment(masked);
  const { length } = first.segment;
  return [final.prompt.slice(0, length), final.prompt.slice(length)]
    .map((part) => retell(view, final, part.trim()));
}

/** @param {View} view @param {Snapshot} snapshot */
export const stepOf = (view, snapshot) =>
  (snapshot.last ? retell(view, snapshot, snapshot.last.text) : view.words.say('begins'));

/** What led to a snapshot, and any result. @param {View} view @param {Snapshot} snapshot */
export const storyOf = (view, snapshot) => sentences(
  stepOf(view, snapshot),
  snapshot.turn === null && retell(view, snapshot, snapshot.prompt),
);
