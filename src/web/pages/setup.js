// The form for a new game, built from what /rulesets says.
import { createGame } from '../api.js';
import { field, fill, html, range, select } from '../dom.js';
import { cpuOf, enter } from '../games.js';
import { guarded, Objection } from '../notice.js';
import { ownSeat, recall, remember } from '../settings.js';
import { duration, say } from '../words.js';
import { seatFor } from './challenge.js';
import { nameField } from './own.js';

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
const CLOCKS = [15, 30, 120, 86400]; // seconds
const PEOPLE = ['human', 'open', 'anyone', 'player']; // the last two are open seats too

/** The form's answers so far. Each control's value is JSON, so that numbers stay numbers. */
class Answers {
  /** @type {Record<string, any>} starting from what was last chosen here */
  given = JSON.parse(recall('setup') ?? '{}');

  /** @param {string} name @param {any} value */
  set(name, value) {
    this.given[name] = value;
    remember('setup', JSON.stringify(this.given));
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

  /** @param {string} kind */
  seatsOf(kind) {
    return range(this.given.count).filter((n) => this.given[`seat${n}`].kind === kind);
  }

  /** The seats of those who share this screen, after the first, whose name is "Your name". */
  get companions() {
    return this.seatsOf('human').slice(1);
  }
}

/** The options that apply, apart from the tournament's length and the seats' colours. */
function plainOptions(/** @type {Ruleset} */ ruleset, /** @type {Answers} */ { given }) {
  return Object.entries(ruleset.options).filter(
    ([, { type, excludes, requires = {} }]) =>
      type !== 'array'
      && !excludes
      && Object.entries(requires).every(([other, value]) => given[other] === value),
  );
}

/** @param {Ruleset} ruleset @param {Answers} answers */
function optionFields(ruleset, answers) {
  const fields = plainOptions(ruleset, answers).map(([name, option]) => {
    const label = say(`option.${name}`);
    if (option.type === 'boolean') return answers.tick(name, label);
    /** @type {(string | number)[]} */
    const values
      = option.enum ?? range(option.maximum - option.minimum + 1).map((n) => n + option.minimum);
    const choices = values.map((value) => [value, say(`${name}.${value}`)]);
    return answers.ask(name, label, /** @type {[any, string][]} */ (choices), option.default);
  });
  const lengths = LENGTHS.filter(([name]) => name in ruleset.options);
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

/** @param {Ruleset} ruleset @param {Answers} answers */
function seatFields(ruleset, answers) {
  const { min, max } = ruleset.options.variant?.seats[answers.given.variant] ?? ruleset.seats;
  const counts = range(max - min + 1).map(
    (n) => /** @type {[number, string]} */ ([n + min, `${n + min}`]),
  );
  const count = answers.ask('count', say('seats'), counts);
  const cpus = ruleset.levels.map((level) => ({ kind: 'cpu', level }));
  /** @type {[any, string][]} */
  const kinds = [...PEOPLE.map((kind) => ({ kind })), ...cpus].map((seat) => [
    seat,
    cpuOf(seat) || say(`kind.${seat.kind}`),
  ]);
  return [
    count,
    ...range(answers.given.count).map((n) =>
      answers.ask(`seat${n}`, say('seat', { n: n + 1 }), kinds, n ? cpus[1] : undefined)),
    ...answers.companions.map((n) => answers.write(`name${n}`, say('name.other', { n: n + 1 }))),
    ...answers
      .seatsOf('player')
      .map((n) => answers.write(`rival${n}`, say('rival.at', { n: n + 1 }))),
  ];
}

/** @param {Answers} answers */
function clockField(answers) {
  /** @type {[any, string][]} */
  const clocks = CLOCKS.map((seconds) => [seconds, duration(seconds)]);
  return answers.ask('clock', say('clock'), [[null, say('clock.none')], ...clocks]);
}

/** @param {Answers} answers @param {number} n */
async function seatOf({ given, companions }, n) {
  const seat = given[`seat${n}`];
  if (seat.kind === 'player') return seatFor(given[`rival${n}`] ?? '');
  if (seat.kind === 'anyone') return { kind: 'open' };
  if (seat.kind !== 'human') return seat;
  return { ...seat, ...ownSeat(), ...(companions.includes(n) && { name: given[`name${n}`] }) };
}

/** @param {Ruleset} ruleset @param {Answers} answers */
async function requestOf(ruleset, answers) {
  const { given } = answers;
  const isOpen = answers.seatsOf('anyone').length > 0;
  if (isOpen && given.private) throw new Objection(say('anyone.private'));
  if (isOpen && answers.seatsOf('open').length) throw new Objection(say('anyone.invited'));
  const seats = await Promise.all(range(given.count).map((n) => seatOf(answers, n)));
  const options = Object.fromEntries(
    plainOptions(ruleset, answers).map(([name]) => [name, given[name]]),
  );
  if (ruleset.options.target) Object.assign(options, given.length);
  return {
    ruleset: ruleset.name,
    seats,
    options,
    private: given.private,
    open_to: isOpen ? 'anyone' : 'invite',
    turn_seconds: given.clock,
  };
}

/** @param {Ruleset[]} rulesets */
export function setupForm(rulesets) {
  const answers = new Answers();
  const chosen = () => rulesets.find(({ name }) => name === answers.given.ruleset) ?? rulesets[0];
  const rows = html('div');
  const row = (/** @type {Child[]} */ ...fields) =>
    html('div', { class: 'fields' }, ...fields);
  function draw() {
    const focused = rows.querySelector(':focus')?.getAttribute('name');
    const game = answers.ask(
      'ruleset',
      say('game'),
      rulesets.map(({ name }) => [name, say(`game.${name}`)]),
    );
    fill(
      rows,
      row(game, ...optionFields(chosen(), answers)),
      row(...seatFields(chosen(), answers)),
    );
    /** @type {HTMLElement | null} */ (rows.querySelector(`[name="${focused}"]`))?.focus();
  }
  draw();
  rows.onchange = ({ target }) => target instanceof HTMLSelectElement && draw();
  const onsubmit = guarded(
    async () => enter(await createGame(await requestOf(chosen(), answers))),
    say('starting'),
  );
  const start = html('button', { class: 'primary' }, say('start'));
  return html(
    'form',
    { class: 'card setup', onsubmit },
    html('h2', {}, say('custom')),
    rows,
    row(nameField(), clockField(answers), answers.tick('private', say('private')), start),
  );
}
