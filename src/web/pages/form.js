// What the forms for a new game and a new contest share. Both are built from what /rulesets says.
import { field, fill, html, range, select } from '../dom.js';
import { recall, remember } from '../settings.js';
import { say } from '../words.js';

/** @import { Child } from '../dom.js' */
/** @import { Ruleset } from '../types.js' */

/** @type {[string, number][]} */
const LENGTHS = [
  ['target', 100],
  ['target', 200],
  ['rounds', 1],
  ['rounds', 2],
  ['rounds', 4],
];

/** A form's answers so far. Each control's value is JSON, so that numbers stay numbers. */
export class Answers {
  /**
   * @param {string} key under which they are remembered @param {Ruleset[]} rulesets
   * @param {string[]} unasked options that keep their defaults
   */
  constructor(key, rulesets, unasked = []) {
    this.key = key;
    this.rulesets = rulesets;
    this.unasked = unasked;
    /** @type {Record<string, any>} */
    this.given = JSON.parse(recall(key) ?? '{}');
  }

  get ruleset() {
    return this.rulesets.find(({ name }) => name === this.given.ruleset) ?? this.rulesets[0];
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
  tick(name, label) {
    this.given[name] ??= false;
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

/** The options that apply, apart from the tournament's length and the seats' colours. */
function plainOptions(/** @type {Answers} */ { ruleset, given, unasked }) {
  return Object.entries(ruleset.options).filter(
    ([name, { type, excludes, requires = {} }]) =>
      type !== 'array'
      && !excludes
      && !unasked.includes(name)
      && Object.entries(requires).every(([other, value]) => given[other] === value),
  );
}

/** @param {Answers} answers */
function optionFields(answers) {
  const fields = plainOptions(answers).map(([name, option]) => {
    const label = say(`option.${name}`);
    if (option.type === 'boolean') return answers.tick(name, label);
    /** @type {(string | number)[]} */
    const values
      = option.enum ?? range(option.maximum - option.minimum + 1).map((n) => n + option.minimum);
    const choices = values.map((value) => [value, say(`${name}.${value}`)]);
    return answers.ask(name, label, /** @type {[any, string][]} */ (choices), option.default);
  });
  const lengths = LENGTHS.filter(([name]) => name in answers.ruleset.options);
  if (!lengths.length) return fields;
  return [
    ...fields,
    answers.ask(
      'length',
      say('length'),
      lengths.map(([name, n]) => [{ [name]: n }, say(`length.${name}`, { n })]),
    ),
  ];
}

/** The `ruleset` and `options` of a request. @param {Answers} answers */
export function rulesOf(answers) {
  const { ruleset, given } = answers;
  const options = Object.fromEntries(plainOptions(answers).map(([name]) => [name, given[name]]));
  if (ruleset.options.target) Object.assign(options, given.length);
  return { ruleset: ruleset.name, options };
}

/** @param {Child[]} fields */
export const row = (...fields) => html('div', { class: 'fields' }, ...fields);

/**
 * The game with its options, and then more fields. All are made again whenever a choice changes.
 * @param {Answers} answers @param {() => Child[]} more
 */
export function changingRows(answers, more) {
  const rows = html('div');
  function draw() {
    const focused = rows.querySelector(':focus')?.getAttribute('name');
    const game = answers.ask(
      'ruleset',
      say('game'),
      answers.rulesets.map(({ name }) => [name, say(`game.${name}`)]),
    );
    fill(rows, row(game, ...optionFields(answers)), row(...more()));
    /** @type {HTMLElement | null} */ (rows.querySelector(`[name="${focused}"]`))?.focus();
  }
  draw();
  rows.onchange = ({ target }) => target instanceof HTMLSelectElement && draw();
  return rows;
}
