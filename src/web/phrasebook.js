// The server's catalogue of one language, as far as it has been fetched, and saying things with it.
import { HOME, jsonOf, request } from './request.js';

/** @typedef {Record<string, string | number>} Blanks */

/** @type {Map<string, Phrasebook>} by language */
const books = new Map();

/** @param {string} section @param {string[]} languages the most wanted first */
const fetchSection = (section, languages) =>
  request(`${HOME}words/${section}`, { headers: { 'Accept-Language': languages.join() } })
    .then(jsonOf);

/** @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(' ');

export class Phrasebook {
  /** @type {Map<string, string>} */
  phrases = new Map();
  sections = new Set();

  /**
   * In the wanted language if the server speaks it, or else in the browser's.
   * @param {string | null | undefined} wanted @param {string} section the first to fetch
   */
  static async open(wanted, section) {
    let book = books.get(wanted ?? '');
    if (!book) {
      const tags = [wanted ?? '', ...navigator.languages].filter((tag) => /^[\w-]+$/.test(tag));
      const { language, languages, phrases } = await fetchSection(section, tags);
      book = books.get(language) ?? new Phrasebook(language, languages);
      books.set(language, book);
      book.add(section, phrases);
    }
    await book.load(section);
    return book;
  }

  /** @param {string} language @param {Record<string, string>} languages the name of each */
  constructor(language, languages) {
    this.language = language;
    this.languages = languages;
    this.plurals = new Intl.PluralRules(language);
  }

  /** @param {string} section @param {Record<string, string>} phrases */
  add(section, phrases) {
    this.sections.add(section);
    for (const [key, phrase] of Object.entries(phrases)) this.phrases.set(key, phrase);
  }

  /** @param {string[]} sections */
  async load(...sections) {
    await Promise.all(sections.map(async (section) => this.sections.has(section)
      || this.add(section, (await fetchSection(section, [this.language])).phrases)));
  }

  knows = (/** @type {string} */ key) => this.phrases.has(key);

  /**
   * The first of these keys that has a phrase. At a game's table, "OPTION=VALUE:KEY" and then
   * "RULESET:KEY" take the place of KEY.
   * @param {{ ruleset: string, options?: Record<string, any> }} game @param {string[]} keys
   */
  keyAt = ({ ruleset, options = {} }, ...keys) => {
    const scopes = [...Object.entries(options).map((option) => option.join('=')), ruleset];
    return keys.flatMap((key) => [...scopes.map((at) => `${at}:${key}`), key]).find(this.knows);
  };

  /** The form labelled with that number or its category, or else the last. */
  formFor(/** @type {number} */ n, /** @type {string[]} */ forms) {
    for (const label of [`${n}:`, `${this.plurals.select(n)}:`]) {
      const form = forms.find((one) => one.startsWith(label));
      if (form) return form.slice(label.length);
    }
    return forms[forms.length - 1];
  }

  /** Fills each {blank}, and each {n|one:tile|tiles}. @param {string} key @param {Blanks} blanks */
  say = (key, blanks = {}) =>
    (this.phrases.get(key) ?? key.replace(/.*\./, '')).replace(/{(.+?)}/g, (_, blank) => {
      const [name, ...forms] = blank.split('|');
      return forms.length ? this.formFor(Number(blanks[name]), forms) : String(blanks[name]);
    });

  /**
   * A phrase about somebody, in its form "KEY.you" if that is the reader and it has one.
   * @param {boolean} isReader @param {string} key @param {Blanks} [blanks]
   */
  sayOf = (isReader, key, blanks) =>
    this.say(isReader && this.knows(`${key}.you`) ? `${key}.you` : key, blanks);

  /** @param {string[]} items @param {'conjunction' | 'disjunction'} type */
  list = (items, type = 'conjunction') =>
    new Intl.ListFormat(this.language, { type }).format(items);

  /** @param {number} seconds in the largest unit that leaves no fraction */
  duration = (seconds) => {
    const units = Object.entries({ day: 86400, hour: 3600, minute: 60 });
    const [unit, size] = units.find(([, length]) => seconds % length === 0) ?? ['second', 1];
    return (seconds / size)
      .toLocaleString(this.language, { style: 'unit', unit, unitDisplay: 'long' });
  };
}
