// The page that sets a game up in full.
import { createGame, importRecord } from '../api.js';
import { button, html, range } from '../dom.js';
import { cpuOf, enter } from '../games.js';
import { guarded, notify, Objection } from '../notice.js';
import { seatsFor } from '../rulesets.js';
import { ownSeat, player } from '../settings.js';
import { hasPairs } from '../table/game.js';
import { duration, say } from '../words.js';
import { seatFor } from './challenge.js';
import { row } from './form.js';
import { autoSwitch, nameField } from './own.js';
import { changingRows, RuleAnswers } from './rules.js';

const RECORD_BYTES = 2 ** 20; // the server's limit
const CLOCKS = [15, 30, 120, 86400]; // seconds
const PEOPLE = ['human', 'open', 'anyone', 'player']; // the last two are open seats too

class GameAnswers extends RuleAnswers {
  /** @param {string} kind */
  seatsOf(kind) {
    return range(this.count).filter((n) => this.given[`seat${n}`].kind === kind);
  }

  /** The seats of those who share this screen, after the first, whose name is "Your name". */
  get companions() {
    return this.seatsOf('human').slice(1);
  }
}

/** @param {GameAnswers} answers */
function seatFields(answers) {
  const { ruleset, rules: { options } } = answers;
  const { min, max } = seatsFor(ruleset, options);
  const counts = range(max - min + 1).map(
    (n) => /** @type {[number, string]} */ ([n + min, `${n + min}`]),
  );
  const count = answers.ask(answers.keyOf('count'), say('seats'), counts);
  const cpus = ruleset.levels.map((level) => ({ kind: 'cpu', level }));
  /** @type {[any, string][]} */
  const kinds = [...PEOPLE.map((kind) => ({ kind })), ...cpus].map((seat) => [
    seat,
    cpuOf(seat) || say(`kind.${seat.kind}`),
  ]);
  return [
    count,
    ...range(answers.count).map((n) =>
      answers.ask(`seat${n}`, say('seat', { n: n + 1 }), kinds, n ? cpus[1] : undefined)),
    ...answers.companions.map((n) => answers.write(`name${n}`, say('name.other', { n: n + 1 }))),
    ...answers
      .seatsOf('player')
      .map((n) => answers.write(`rival${n}`, say('rival.at', { n: n + 1 }))),
    hasPairs(options) && html('small', {}, say('pairs')),
  ];
}

/** @param {GameAnswers} answers */
function clockField(answers) {
  /** @type {[any, string][]} */
  const clocks = CLOCKS.map((seconds) => [seconds, duration(seconds)]);
  return answers.ask('clock', say('clock'), [[null, say('clock.none')], ...clocks]);
}

/** @param {GameAnswers} answers @param {number} n */
async function seatOf({ given, companions }, n) {
  const seat = given[`seat${n}`];
  if (seat.kind === 'player') return seatFor(given[`rival${n}`] ?? '');
  if (seat.kind === 'anyone') return { kind: 'open' };
  if (seat.kind !== 'human') return seat;
  return { ...seat, ...ownSeat(), ...(companions.includes(n) && { name: given[`name${n}`] }) };
}

/** What keeps this table from being rated, as the key of a phrase. @param {GameAnswers} answers */
function unratedReason(answers) {
  if (answers.seatsOf('cpu').length || answers.companions.length) return 'rated.seats';
  if (answers.rules.options.dice === 'manual') return 'rated.dice';
  return !answers.given.clock && 'rated.clock';
}

/** @param {GameAnswers} answers */
async function requestOf(answers) {
  const { given } = answers;
  const isOpen = answers.seatsOf('anyone').length > 0;
  const rated = Boolean(player() && given.rated);
  const reason = rated && unratedReason(answers);
  if (isOpen && given.private) throw new Objection(say('anyone.private'));
  if (isOpen && answers.seatsOf('open').length) throw new Objection(say('anyone.invited'));
  if (reason) throw new Objection(say(reason));
  return {
    ...answers.request,
    seats: await Promise.all(range(answers.count).map((n) => seatOf(answers, n))),
    private: given.private,
    open_to: isOpen ? 'anyone' : 'invite',
    turn_seconds: given.clock,
    rated,
  };
}

function setupForm() {
  const answers = new GameAnswers('setup');
  const onsubmit = guarded(
    async () => enter(await createGame(await requestOf(answers))),
    say('starting'),
  );
  return html(
    'form',
    { class: 'card setup', onsubmit },
    html('h1', {}, say('custom')),
    changingRows(answers, () => seatFields(answers)),
    row(
      nameField(),
      clockField(answers),
      answers.tick('private', say('private')),
      player() && answers.tick('rated', say('rated')),
      autoSwitch(),
      html('button', { class: 'primary' }, say('start')),
    ),
  );
}

/** @param {File} file */
async function openRecord(file) {
  if (file.size > RECORD_BYTES) return notify(say('record.bad'));
  await importRecord(file).then(enter, (error) => {
    if (!['malformed-json', 'invalid-request'].includes(error.code)) throw error;
    notify(say(error.pointer === '/version' ? 'record.newer' : 'record.bad'));
  });
}

function importButton() {
  const input = html('input', { type: 'file', accept: '.json,application/json', hidden: true });
  input.onchange = guarded(async () => {
    const [file] = input.files ?? [];
    if (file) await openRecord(file).finally(() => (input.value = ''));
  });
  return html('div', {}, button(say('import'), () => input.click()), input);
}

export const setupPage = async () => html('div', { class: 'setting' }, setupForm(), importButton());
