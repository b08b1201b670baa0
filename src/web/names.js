// What to call each seat, so that no two can be taken for each other.

/** @import { Seat } from './types.js' */

const UNSEEN = /[\p{White_Space}\p{Default_Ignorable_Code_Point}]/gu;
const SHORT_LENGTH = 16;
const LETTERS = new Intl.Segmenter();
const RIGHT_TO_LEFT
  = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * They stand for the icons of seals.js. The server drops such characters from every name, and
 * being invisible they make no two names look less alike.
 */
export const SEALS = { registered: '\u2063', cpu: '\u2064' };

/** @param {string} name a player's */
export const registered = (name) => name + SEALS.registered;

/** @param {string} label @param {Pick<Seat, 'level' | 'registered'>} seat */
export function sealed(label, seat) {
  if (seat.level) return label + SEALS.cpu;
  return seat.registered ? registered(label) : label;
}

/** Going through both cases makes ß the same as ss. @param {string} name */
const likeness = (name) => name.normalize('NFKC').toLowerCase().toUpperCase().replace(UNSEEN, '');

/** Does what <bdi> does, but inside a sentence. @param {string} name */
const isolate = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/**
 * Each seat's name or else its title, and both where the name looks like another seat's label.
 * @param {(string | null | undefined)[]} names @param {(seat: number) => string} titleOf
 */
export function labelsOf(names, titleOf) {
  const labels = names.map((name, seat) => (name ? isolate(name) : titleOf(seat)));
  const bare = new Set(names.flatMap((name, seat) => (name ? [seat] : [])));
  // A new label may look like a third seat's name. Titles are unique, so adding one settles it.
  for (;;) {
    const looks = labels.map(likeness);
    const clashes = [...bare].filter((seat) =>
      looks.some((look, other) => other !== seat && look === looks[seat]));
    if (!clashes.length) return labels;
    for (const seat of clashes) {
      labels[seat] += ` (${titleOf(seat).replace(' ', '\u00a0')})`; // so that it wraps whole
      bare.delete(seat);
    }
  }
}

/** A long name is cut, so that a sentence about it fits beside the board. @param {Seat} seat */
function shortNameOf(seat) {
  const room = SHORT_LENGTH - sealed('', seat).length; // a seal is as wide as a letter
  const letters = [...LETTERS.segment(seat.name ?? '')].map(({ segment }) => segment);
  return letters.length > room ? `${letters.slice(0, room - 1).join('')}…` : seat.name;
}

/**
 * The labels to use at the table.
 * @param {Seat[]} seats @param {(seat: number) => string} titleOf
 */
export const shortLabelsOf = (seats, titleOf) =>
  labelsOf(seats.map(shortNameOf), titleOf).map((label, n) => sealed(label, seats[n]));
