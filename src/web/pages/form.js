// What the forms for a new game and a new contest share.
import { field, html, select } from '../dom.js';
import { recall, remember } from '../settings.js';

/** @import { Child } from '../dom.js' */

/** A form's answers so far. Each control's value is JSON, so that numbers stay numbers. */
export class Answers {
  /** @param {string} key under which they are remembered */
  constructor(key) {
    this.key = key;
    /** @type {Record<string, any>} */
    this.given = JSON.parse(recall(key) ?? '{}');
  }

  /** @param {string} name @param {any} value */
  set(name, value) {
    this.given[name] = value;
    remember(this.key, JSON.stringify(this.given));
  }

  /**
   * A control that keeps its answer while that is still on offer.
   * @param {string} name @param {string} label @param {[any, string][]} choices
   * @param {any} [usual]
   */
  ask(name, label, choices, usual = choices[0][0]) {
    const values = choices.map(([value]) => JSON.stringify(value));
    if (!values.includes(JSON.stringify(this.given[name]))) this.given[name] = usual;
    const options = choices.map(
      ([, text], i) => /** @type {[string, string]} */ ([values[i], text]),
    );
    const control = select(options, JSON.stringify(this.given[name]), { name });
    control.onchange = () => this.set(name, JSON.parse(control.value));
    return field(label, control);
  }

  /** @param {string} name @param {string} label */
  tick(name, label, usual = false) {
    this.given[name] ??= usual;
    const box = html('input', { type: 'checkbox', name, checked: this.given[name] });
    box.onchange = () => this.set(name, box.checked);
    return html('label', { class: 'tick' }, box, label);
  }

  /** @param {string} name @param {string} label */
  write(name, label) {
    const input = html('input', { name, maxlength: 40, value: this.given[name] ?? '' });
    input.oninput = () => this.set(name, input.value.trim());
    return field(label, input);
  }
}

/** @param {Child[]} fields */
export const row = (...fields) => html('div', { class: 'fields' }, ...fields);
