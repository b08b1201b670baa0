// The user's language: the one they chose here, else the first of the browser's that we speak.
import { PHRASES } from './phrases.js';
import { recall } from './settings.js';

export const LANGUAGES = { en: 'English', es: 'Español' };

export const language
  = [recall('language'), ...navigator.languages]
    .map((tag) => tag?.slice(0, 2) ?? '')
    .find((tag) => tag in LANGUAGES) ?? 'en';

/** @param {string} key */
export const knows = (key) => key in PHRASES;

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

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat(language).format(items);

/** @param {number} value @param {string} unit an analysis's */
export function amount(value, unit) {
  return new Intl.NumberFormat(
    language,
    unit === 'points'
      ? { maximumFractionDigits: 1, signDisplay: 'exceptZero' }
      : { maximumFractionDigits: 1, minimumFractionDigits: 1, style: 'percent' },
  ).format(value);
}
