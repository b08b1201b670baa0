// Changing a contest's name, and its terms for what is still to come.
import { changeContest } from '../compete/api.js';
import { field, select } from '../dom.js';
import { reword } from '../notice.js';
import { say } from '../words.js';
import { CLOCKS, clocks, fromTo, nameInput, numbers, ROUNDS_OFFERED, words } from './choices.js';
import { openForm } from './dialog.js';

/** @import { Contest, Desk } from '../types.js' */

/** @param {number[]} values @param {number} own which a program may have chosen */
const including = (values, own) => [...new Set([...values, own])].sort((a, b) => a - b);

/** @param {Contest} contest @returns {[keyof Contest, [any, string][]][]} */
function changeable({ status, format, round, rounds, turn_seconds: seconds }) {
  if (status === 'finished') return [];
  const counts = fromTo(Math.max(1, round), round + ROUNDS_OFFERED);
  return [
    ['rounds', format === 'swiss' ? numbers(including(counts, rounds ?? 1)) : []],
    ['turn_seconds', seconds ? clocks(including(CLOCKS, seconds)) : []],
    ['advance', words('advance', ['manual', 'auto'])],
  ];
}

/** @param {Desk} desk */
export function openTerms(desk) {
  const { contest } = desk;
  const name = nameInput(contest.name);
  const terms = changeable(contest)
    .filter(([, choices]) => choices.length)
    .map(([key, choices]) => ({ key, choices, control: select(choices, contest[key]) }));
  function send() {
    const changes = terms
      .map(({ key, choices, control }) => [key, choices[control.selectedIndex][0]])
      .filter(([key, value]) => value !== contest[/** @type {keyof Contest} */ (key)]);
    return changeContest(contest.id, { name: name.value, ...Object.fromEntries(changes) })
      .catch(reword({ 'cannot-start': say('rounds.many'), 'game-over': say('contest.over') }));
  }
  const [title, action] = [say('terms.change'), say('organise.save')];
  openForm(
    { title, action, send, then: (changed) => desk.show(changed) },
    field(say('contest.name'), name),
    ...terms.map(({ key, control }) => field(say(`term.${key}`), control)),
  );
}
