// The list of contests, and the form for a new one.
import { createContest, listContests } from '../api.js';
import { field, html, range } from '../dom.js';
import { titleOf } from '../games.js';
import { guarded, reword } from '../notice.js';
import { row } from '../pages/form.js';
import { changingRows, RuleAnswers } from '../pages/rules.js';
import { duration, moment, say } from '../words.js';
import { fillByPages } from './parts.js';

/** @import { Contest } from '../types.js' */

const GAME_COUNTS = [1, 2, 3, 4, 10, 20, 100];
const AT_ONCE = [1, 2, 4, 8, 16];
const CLOCKS = [5, 15, 30, 60, 120, 86400]; // seconds
const ROUNDS_OFFERED = 12;

/** @param {Contest} contest */
function contestItem(contest) {
  const details = [...titleOf(contest), moment(contest.created_at)];
  return html('li', {}, html(
    'a',
    { href: `#/contests/${contest.id}` },
    html('strong', {}, html('bdi', {}, contest.name)),
    html('span', { class: 'tag' }, say(`contest.${contest.status}`)),
    html('small', {}, details.join(' · ')),
  ));
}

/** The lobby's way to all of this, with this browser's contests that are not over. */
export async function competeCard() {
  const { contests } = await listContests({ mine: 'true', limit: '5' });
  const own = contests.filter(({ status }) => status !== 'finished').map(contestItem);
  return html(
    'section',
    { class: 'card' },
    html('h2', {}, say('compete')),
    own.length > 0 && html('ul', { class: 'games' }, ...own),
    html(
      'div',
      { class: 'buttons' },
      html('a', { class: 'button', href: '#/ratings' }, say('leaderboards')),
      html('a', { class: 'button', href: '#/contests' }, say('contests')),
    ),
  );
}

/** @param {string} title the key of a phrase @param {Record<string, string>} filter */
async function listCard(title, filter) {
  const list = html('ul', { class: 'games' });
  const more = await fillByPages(list, async (query) => {
    const { contests, next } = await listContests({ limit: '8', ...filter, ...query });
    return { rows: contests.map(contestItem), next };
  });
  const content = list.children.length ? list : html('p', {}, say('contests.none'));
  return html('section', { class: 'card' }, html('h2', {}, say(title)), content, more);
}

/** @param {number[]} values @returns {[number, string][]} */
const numbers = (values) => values.map((n) => [n, `${n}`]);

/** @param {string} name @param {string[]} values @returns {[string, string][]} */
const words = (name, values) => values.map((value) => [value, say(`${name}.${value}`)]);

/** @param {RuleAnswers} answers */
function termFields(answers) {
  /** @param {string} name @param {[any, string][]} choices @param {any} [usual] */
  const ask = (name, choices, usual) => answers.ask(name, say(`term.${name}`), choices, usual);
  return [
    ask('format', words('format', ['round-robin', 'swiss'])),
    answers.given.format === 'swiss'
    && ask('rounds', numbers(range(ROUNDS_OFFERED).map((n) => n + 1)), 4),
    ask('games', numbers(GAME_COUNTS)),
    answers.given.games > 1 && ask('at_once', numbers(AT_ONCE)),
    answers.ask('clock', say('clock'), CLOCKS.map((seconds) => [seconds, duration(seconds)]), 60),
    ask('advance', words('advance', ['manual', 'auto'])),
  ];
}

/** @param {RuleAnswers} answers @param {string} name */
function requestOf(answers, name) {
  const { format, rounds, games, at_once: atOnce, clock, advance, rated, isOpen } = answers.given;
  return {
    ...answers.rules,
    name,
    format,
    rounds: format === 'swiss' ? rounds : null,
    games,
    at_once: games > 1 ? atOnce : null,
    turn_seconds: clock,
    advance,
    rated,
    open_to: isOpen ? 'anyone' : 'invite',
  };
}

function contestForm() {
  const answers = new RuleAnswers('contest', ['dice']);
  const name = html('input', { maxlength: 80, required: true, autocomplete: 'off' });
  const onsubmit = guarded(async () => {
    const { id } = await createContest(requestOf(answers, name.value))
      .catch(reword({ 'invalid-request': say('contest.name.bad') }));
    location.hash = `#/contests/${id}`;
  });
  return html(
    'form',
    { class: 'card wide', onsubmit },
    html('h2', {}, say('contest.new')),
    html('p', {}, field(say('contest.name'), name)),
    changingRows(answers, () => termFields(answers)),
    row(
      answers.tick('rated', say('contest.rated')),
      answers.tick('isOpen', say('contest.open')),
      html('button', { class: 'primary' }, say('contest.create')),
    ),
  );
}

/** @param {AbortSignal} signal */
export async function contestsPage(signal) {
  const lists = await Promise.all([
    listCard('contests.mine', { mine: 'true' }),
    listCard('contests.all', {}),
  ]);
  if (!signal.aborted) document.title = `${say('contests')} · Tapete`;
  return html(
    'div',
    { class: 'compete' },
    html('h1', {}, say('contests')),
    contestForm(),
    ...lists,
  );
}
