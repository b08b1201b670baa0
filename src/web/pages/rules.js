// The part of a form that chooses the rules: a game, one of its presets, and then any house rules.
// It is built from what /rulesets says.
import { button, fill, html, range } from '../dom.js';
import { supportedRulesets } from '../games.js';
import { seatsFor } from '../rulesets.js';
import { LENGTH_OPTIONS } from '../table/game.js';
import { keyAt, say } from '../words.js';
import { Answers, row } from './form.js';

/** @import { Child } from '../dom.js' */

const LENGTHS = [{ target: 100 }, { target: 200 }, { rounds: 1 }, { rounds: 2 }, { rounds: 4 }];
const LISTED_MOST = 10; // a longer range is offered in round numbers
const ROUND_NUMBERS = [0, 10, 20, 25, 30, 50, 100];

/** @param {{ name: string }[]} all @param {string} prefix @returns {[string, string][]} */
const named = (all, prefix) => all.map(({ name }) => [name, say(`${prefix}.${name}`)]);

/** Each preset keeps its own house rules, so that no answer leaks into another game. */
export class RuleAnswers extends Answers {
  /** @param {string} key @param {string[]} unasked options that keep their defaults */
  constructor(key, unasked = []) {
    super(key);
    this.unasked = unasked;
  }

  get ruleset() {
    const rulesets = supportedRulesets();
    return rulesets.find(({ name }) => name === this.given.ruleset) ?? rulesets[0];
  }

  get preset() {
    const { name: game, presets } = this.ruleset;
    return presets.find(({ name }) => name === this.given[game]) ?? presets[0];
  }

  /** How many seats were chosen for this preset. @returns {number} */
  get count() {
    return this.given[this.keyOf('count')];
  }

  get pitch() {
    return say(`pitch.${this.ruleset.name}.${this.preset.name}`);
  }

  askPreset() {
    const { name: game, presets } = this.ruleset;
    return this.ask(game, say('preset'), named(presets, `preset.${game}`));
  }

  /** @param {string} option */
  keyOf(option) {
    return `${this.ruleset.name}.${this.preset.name}.${option}`;
  }

  /** @param {string} option */
  usual(option) {
    return this.preset.options[option] ?? this.ruleset.options[option].default;
  }

  /** @param {string} option */
  chosen(option) {
    const key = this.keyOf(option);
    return key in this.given ? this.given[key] : this.usual(option);
  }

  /** The options that apply, but for the length, the colours, and any that every preset settles. */
  get houseRules() {
    const { options, presets } = this.ruleset;
    return Object.keys(options).filter((name) =>
      options[name].type !== 'array'
      && ![...LENGTH_OPTIONS, ...this.unasked].includes(name)
      && !presets.every((preset) => name in preset.options)
      && Object.entries(options[name].requires ?? {})
        .every(([other, values]) => [values].flat().includes(this.chosen(other))));
  }

  get changed() {
    return this.houseRules.filter((name) => this.chosen(name) !== this.usual(name));
  }

  /** The `ruleset`, `preset` and `options` of a request. */
  get request() {
    const changes = this.changed.map((name) => [name, this.chosen(name)]);
    const options = { ...Object.fromEntries(changes), ...this.given[this.keyOf('length')] };
    return { ruleset: this.ruleset.name, preset: this.preset.name, options };
  }

  /** What they come to, for the rest of the form to suit. */
  get rules() {
    const { ruleset, options } = this.request;
    return { ruleset, options: { ...this.preset.options, ...options } };
  }
}

/** A default of null leaves it to the server. @param {Record<string, any>} option */
function valuesOf({ enum: listed, minimum, maximum, default: usual }) {
  if (listed) return usual === null ? [null, ...listed] : listed;
  const all = range(maximum - minimum + 1).map((n) => n + minimum);
  return all.length > LISTED_MOST ? all.filter((n) => ROUND_NUMBERS.includes(n)) : all;
}

/** @param {RuleAnswers} answers @param {string} name */
function optionField(answers, name) {
  const option = answers.ruleset.options[name];
  const [key, usual] = [answers.keyOf(name), answers.usual(name)];
  const label = say(keyAt(answers.rules, `option.${name}`) ?? name);
  if (option.type === 'boolean') return answers.tick(key, label, usual);
  /** Whether some number of players could have it, beside the other rules. @param {any} value */
  function hasSeats(value) {
    const { min, max } = seatsFor(answers.ruleset, { ...answers.rules.options, [name]: value });
    return min <= max;
  }
  const choices = valuesOf(option).filter(hasSeats).map((/** @type {any} */ value) =>
    [value, say(keyAt(answers.rules, `${name}.${value}`) ?? `${name}.${value}`)]);
  return answers.ask(key, label, choices, usual);
}

/** @param {RuleAnswers} answers */
function lengthField(answers) {
  const { options } = answers.ruleset;
  if (!options.target) return undefined;
  const target = answers.usual('target');
  const usual = target ? { target } : {};
  /** @type {[object, string][]} */
  const choices = LENGTHS.flatMap((length) => {
    const [[name, n]] = Object.entries(length);
    return name in options ? [[length, say(`length.${name}`, { n })]] : [];
  });
  if (!target) choices.unshift([usual, say('length.by-seats')]);
  return answers.ask(answers.keyOf('length'), say('length'), choices, usual);
}

/** @param {RuleAnswers} answers */
function gameRow(answers) {
  return row(
    answers.ask('ruleset', say('game'), named(supportedRulesets(), 'game')),
    answers.askPreset(),
    lengthField(answers),
    html('small', {}, answers.pitch),
  );
}

/** @param {RuleAnswers} answers @param {() => void} onRestore */
function houseParts(answers, onRestore) {
  const fields = answers.houseRules.map((name) => optionField(answers, name));
  const { changed } = answers;
  function restore() {
    for (const name of changed) answers.set(answers.keyOf(name), answers.usual(name));
    onRestore();
  }
  return [
    html('summary', {}, say(changed.length ? 'options.changed' : 'options', { n: changed.length })),
    row(...fields, changed.length > 0 && button(say('options.restore'), restore)),
  ];
}

/**
 * The rules, and then more fields. All are made again whenever a choice changes.
 * @param {RuleAnswers} answers @param {() => Child[]} more
 */
export function changingRows(answers, more) {
  const rows = html('div');
  const house = html('details', { class: 'house', open: answers.changed.length > 0 });
  /** @param {string} selector of what has the focus afterwards */
  function render(selector = `[name="${rows.querySelector(':focus')?.getAttribute('name')}"]`) {
    const game = gameRow(answers);
    fill(house, ...houseParts(answers, () => render('summary')));
    fill(rows, game, answers.houseRules.length > 0 && house, row(...more()));
    /** @type {HTMLElement | null} */ (rows.querySelector(selector))?.focus();
  }
  render();
  rows.onchange = ({ target }) =>
    /** @type {Element} */ (target).matches('select, [type=checkbox]') && render();
  return rows;
}
