// The user's language: the one they chose here, else the first of the browser's that we speak.
import { PHRASES } from './phrases.js';
import { recall, remember } from './settings.js';

export const LANGUAGES = { en: 'English', es: 'Español' };

export let language
  = [recall('language'), ...navigator.languages]
    .map((tag) => tag?.slice(0, 2) ?? '')
    .find((tag) => tag in LANGUAGES) ?? 'en';

/** @param {string} tag */
export function chooseLanguage(tag) {
  language = remember('language', tag);
}

/** @param {string} key */
export const knows = (key) => key in PHRASES;

/**
 * The first of these keys that has a phrase. At a game's table, "OPTION=VALUE:KEY" and then
 * "RULESET:KEY" take the place of KEY.
 * @param {{ ruleset: string, options?: Record<string, any> }} game @param {string[]} keys
 */
export function keyAt({ ruleset, options = {} }, ...keys) {
  const scopes = [...Object.entries(options).map((option) => option.join('=')), ruleset];
  return keys.flatMap((key) => [...scopes.map((scope) => `${scope}:${key}`), key]).find(knows);
}

/**
 * Fills each {blank}. A {count|one|many} picks the form that suits that number.
 * @param {string} key @param {Record<string, string | number>} blanks
 */
export function say(key, blanks = {}) {
  const phrase = PHRASES[key]?.[language === 'es' ? 1 : 0] ?? key.replace(/.*\./, '');
  return phrase.replace(/{(\w+)(?:\|(.*?)\|(.*?))?}/g, (_, name, one, many) => {
    if (one === undefined) return String(blanks[name]);
    return blanks[name] === 1 ? one : many;
  });
}

/**
 * A phrase about somebody, in its form "KEY.you" if that is the reader and it has one.
 * @param {boolean} isReader @param {string} key @param {Record<string, string | number>} [blanks]
 */
export const sayOf = (isReader, key, blanks) =>
  say(isReader && knows(`${key}.you`) ? `${key}.you` : key, blanks);

/** @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(' ');

/** @param {string[]} items @param {'conjunction' | 'disjunction'} type */
export const list = (items, type = 'conjunction') =>
  new Intl.ListFormat(language, { type }).format(items);

/** @param {number} seconds in the largest unit that leaves no fraction */
export function duration(seconds) {
  const units = Object.entries({ day: 86400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, length]) => seconds % length === 0) ?? ['second', 1];
  return (seconds / size).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
}

/** @param {{ turn_seconds: number | null }} game */
export const clockOf = ({ turn_seconds: seconds }) =>
  (seconds ? say('clock.each', { time: duration(seconds) }) : say('clock.without'));

/** @param {string} time @param {Intl.DateTimeFormatOptions} style */
export const moment = (time, style = { dateStyle: 'medium', timeStyle: 'short' }) =>
  new Date(time).toLocaleString(language, style);

/** A question mark is for one that is provisional. */
export function ratingText(/** @type {{ rating: number, provisional: boolean }} */ known) {
  return `${known.rating}${known.provisional ? '?' : ''}`;
}

/** @param {number} value @param {string} unit an analysis's */
export function amount(value, unit) {
  return new Intl.NumberFormat(
    language,
    unit === 'points'
      ? { maximumFractionDigits: 1, signDisplay: 'exceptZero' }
      : { maximumFractionDigits: 1, minimumFractionDigits: 1, style: 'percent' },
  ).format(value);
}
