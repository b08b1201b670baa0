// The form for a new contest. It asks only what applies, and sends only what it has asked.
import { createContest } from '../compete/api.js';
import { tieBreaksOf } from '../compete/state.js';
import { orderText, tieBreakKey } from '../compete/wording.js';
import { field, html } from '../dom.js';
import { guarded, reword } from '../notice.js';
import { changingRows, RuleAnswers } from '../pages/rules.js';
import { seatsFor } from '../rulesets.js';
import { hasPairs } from '../table/game.js';
import { say } from '../words.js';
import { CLOCKS, clocks, fromTo, nameInput, numbers, ROUNDS_OFFERED, words } from './choices.js';

const GAME_COUNTS = [1, 2, 3, 4, 10, 20, 100];
const AT_ONCE = [1, 2, 4, 8, 16];

/** The server's defaults. @type {Record<string, string[]>} */
const ORDERS = {
  'round-robin': ['head-to-head', 'tiebreak', 'difference'],
  swiss: ['tiebreak', 'difference', 'head-to-head'],
};

class ContestAnswers extends RuleAnswers {
  /** The members of the request, as last asked. @type {Record<string, any>} */
  terms = {};

  /** @param {string} name @param {[any, string][]} choices @param {any} [usual] */
  term(name, choices, usual) {
    const control = this.ask(name, say(`term.${name}`), choices, usual);
    this.terms[name] = this.given[name];
    return control;
  }

  /** Online and at real tables, each has its own answer. @param {string} name */
  flag(name, usual = false) {
    const key = `${this.terms.play}.${name}`;
    const control = this.tick(key, say(`term.${name}`), usual);
    this.terms[name] = this.given[key];
    return control;
  }
}

/** @param {ContestAnswers} answers */
function formatFields(answers) {
  const { terms, ruleset, rules: { options } } = answers;
  const mostSides = hasPairs(options) ? 2 : seatsFor(ruleset, options).max;
  return [
    answers.term('format', words('format', ['round-robin', 'swiss', 'knockout'])),
    terms.format === 'swiss' && answers.term('rounds', numbers(fromTo(1, ROUNDS_OFFERED)), 4),
    terms.format !== 'round-robin' && mostSides > 2
    && answers.term('sides', numbers(fromTo(2, mostSides))),
    html('small', {}, say(`format.${terms.format}.is`)),
  ];
}

/** One is put first, and the usual ones follow. @param {ContestAnswers} answers */
function orderFields(answers) {
  const { terms, terms: { format }, ruleset: { name: ruleset } } = answers;
  if (!ORDERS[format]) return [];
  const key = `${format}.order`;
  /** @type {[string, string][]} */
  const choices = tieBreaksOf({ ruleset, order: [...ORDERS[format], 'scored'] })
    .map((name) => [name, say(tieBreakKey(name, format))]);
  const control = answers.ask(key, say('term.order'), choices);
  const order = [...new Set([answers.given[key], ...ORDERS[format]])];
  terms.order = tieBreaksOf({ ruleset, order });
  control.classList.add('long');
  return [control, html('small', {}, orderText(terms.order, format))];
}

/** @param {ContestAnswers} answers */
const onlineFields = (answers) => [
  answers.term('games', numbers(GAME_COUNTS)),
  answers.terms.games > 1
  && answers.term('at_once', numbers(AT_ONCE.filter((n) => n <= answers.terms.games))),
  answers.term('turn_seconds', clocks(CLOCKS), 60),
  answers.term('advance', words('advance', ['manual', 'auto'])),
  answers.flag('rated'),
];

/** @param {ContestAnswers} answers */
function termFields(answers) {
  const terms = (answers.terms = /** @type {Record<string, any>} */ ({}));
  const play = answers.term('play', words('play', ['online', 'tables']));
  const isOnline = terms.play === 'online';
  return [
    play,
    ...formatFields(answers),
    ...orderFields(answers),
    ...isOnline ? onlineFields(answers) : [],
    terms.format === 'swiss' && answers.flag('late_entry', !isOnline),
    answers.flag('private'),
    isOnline && !terms.private && answers.flag('isOpen'),
  ];
}

export function contestForm() {
  const answers = new ContestAnswers('contest', ['dice']);
  const name = nameInput();
  const onsubmit = guarded(async () => {
    const { isOpen, ...terms } = answers.terms;
    const request = { ...answers.request, ...terms, name: name.value };
    const { id } = await createContest(isOpen ? { ...request, open_to: 'anyone' } : request)
      .catch(reword({ 'invalid-request': say('contest.name.bad') }));
    location.hash = `#/contests/${id}`;
  });
  return html(
    'form',
    { class: 'card wide', onsubmit },
    html('h2', {}, say('contest.new')),
    html('p', {}, field(say('contest.name'), name)),
    changingRows(answers, () => termFields(answers)),
    html('div', { class: 'fields' }, html('button', { class: 'primary' }, say('contest.create'))),
  );
}
