// What the forms for a new contest, for a change and for a final all offer.
import { html, range } from '../dom.js';
import { duration, say } from '../words.js';

export const NAME_LENGTH = 80;
export const ROUNDS_OFFERED = 12;
export const CLOCKS = [5, 15, 30, 60, 120, 86400]; // seconds

export const nameInput = (value = '') =>
  html('input', { maxlength: NAME_LENGTH, required: true, autocomplete: 'off', value });

/** @param {number} first @param {number} last */
export const fromTo = (first, last) => range(last - first + 1).map((n) => n + first);

/** @param {number[]} values @returns {[any, string][]} */
export const numbers = (values) => values.map((n) => [n, `${n}`]);

/** @param {number[]} values @returns {[any, string][]} */
export const clocks = (values) => values.map((seconds) => [seconds, duration(seconds)]);

/** @param {string} name @param {string[]} values @returns {[any, string][]} */
export const words = (name, values) => values.map((value) => [value, say(`${name}.${value}`)]);
