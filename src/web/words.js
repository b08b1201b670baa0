// The site's language: the one that the user chose here, or else the browser's.
import { Phrasebook } from './phrasebook.js';
import { insist } from './request.js';
import { nameSeals } from './seals.js';
import { recall, remember } from './settings.js';

export { sentences } from './phrasebook.js';

const SECTIONS = ['rules', 'table', 'live', 'guide', 'race', 'tiles'];

/** @param {string | null} wanted */
const open = (wanted) => insist(async () => {
  const book = await Phrasebook.open(wanted, 'site');
  await book.load(...SECTIONS);
  nameSeals(document, book);
  return book;
}, new AbortController().signal);

export let words = await open(recall('language'));
export let { say, knows, keyAt, list, duration } = words;

/** @param {string} language */
export async function chooseLanguage(language) {
  const book = await open(remember('language', language));
  if (recall('language') === language) ({ say, knows, keyAt, list, duration } = words = book);
}

/** @param {{ turn_seconds: number | null }} game */
export const clockOf = ({ turn_seconds: seconds }) =>
  (seconds ? say('clock.each', { time: duration(seconds) }) : say('clock.without'));

/** @param {boolean} isRated */
export const ratedOrNot = (isRated) => say(isRated ? 'terms.rated' : 'terms.unrated');

/** @param {string} time @param {Intl.DateTimeFormatOptions} style */
export const moment = (time, style = { dateStyle: 'medium', timeStyle: 'short' }) =>
  new Date(time).toLocaleString(words.language, style);

/** A question mark is for one that is provisional. */
export function ratingText(/** @type {{ rating: number, provisional: boolean }} */ known) {
  return `${known.rating}${known.provisional ? '?' : ''}`;
}
