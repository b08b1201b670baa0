// What the organiser has to do next: gather the entrants, start a round, or go on to a final.
import { changeContest, enterContest, startRound } from '../compete/api.js';
import { activeIn, isRoundDue, mostRounds, takesEntries } from '../compete/state.js';
import { button, field, html, select } from '../dom.js';
import { cpuOf } from '../games.js';
import { guarded, linkToCopy, reword } from '../notice.js';
import { rulesetOf } from '../rulesets.js';
import { say } from '../words.js';
import { openEnrolment } from './enrol.js';
import { openFinal } from './final.js';

/** @import { Contest, Desk } from '../types.js' */

const PRIMARY = { class: 'primary' };

/** @param {Desk} desk @param {string} label @param {number} [rounds] to cut it to first */
function startButton(desk, label, rounds) {
  const { id, round } = desk.contest;
  const refusals = { 'game-over': say('contest.over'), 'game-in-progress': say('round.busy') };
  return button(label, guarded(async () => {
    if (rounds) await changeContest(id, { rounds });
    desk.show(await startRound(id, round + 1).catch(reword(refusals)));
  }), PRIMARY);
}

/** @param {Desk} desk */
function beforeStart(desk) {
  const { contest, contest: { play, rounds, standings: { length } } } = desk;
  const most = mostRounds(contest);
  const isTooLong = most > 0 && most < (rounds ?? 0);
  return [
    !most && html('p', {}, say('contest.lacks', { n: 2 - length })),
    play === 'tables' && button(say('enrol'), () => openEnrolment(desk), most ? {} : PRIMARY),
    isTooLong && html('p', {}, say('rounds.over', { entrants: length, n: most, of: rounds ?? 0 })),
    isTooLong && startButton(desk, say('rounds.cut', { n: most }), most),
    most > 0 && !isTooLong && startButton(desk, say('round.start', { n: 1 })),
  ];
}

/** @param {Contest} contest */
const resultsDue = ({ play, pairings }) =>
  (play === 'tables' ? pairings.filter(({ finished }) => !finished).length : 0);

/** @param {Desk} desk */
function underWay(desk) {
  const { contest, contest: { play, round } } = desk;
  const n = resultsDue(contest);
  return [
    n > 0 && html('p', {}, say('results.due', { n })),
    isRoundDue(contest) && startButton(desk, say('round.start', { n: round + 1 })),
    play === 'tables' && takesEntries(contest)
    && button(say('enrol.late'), () => openEnrolment(desk)),
  ];
}

/** @param {Desk} desk */
function afterEnd(desk) {
  const { contest, contest: { format, round } } = desk;
  const mayGoOn = format !== 'knockout' && round > 0 && activeIn(contest).length > 1;
  return [mayGoOn && button(say('final'), () => openFinal(desk.contest), PRIMARY)];
}

/** @type {Record<string, typeof afterEnd | typeof underWay>} */
const STEPS = { waiting: beforeStart, playing: underWay, finished: afterEnd };

/** @param {Desk} desk */
export function nextStep(desk) {
  const { contest, contest: { status, round, rounds, standings, you } } = desk;
  const counted = mostRounds(contest) < (rounds ?? 1) && standings.length;
  return {
    title: 'organiser',
    basis: [status, round, rounds, counted, isRoundDue(contest), resultsDue(contest)],
    make: () => (you.organiser ? STEPS[status](desk) : []),
  };
}

/** @param {Desk} desk */
function cpuForm(desk) {
  const { id, ruleset } = desk.contest;
  const levels = select(rulesetOf(ruleset).levels
    .map((level) => [level, cpuOf({ kind: 'cpu', level }) ?? '']));
  const onsubmit = guarded(async () => desk.show(await enterContest(id, { level: levels.value })));
  const add = html('button', PRIMARY, say('cpu.add'));
  return html('form', { class: 'link', onsubmit }, field(say('cpu.entrant'), levels), add);
}

/** How an online contest gets its entrants. @param {Desk} desk */
export function invitation(desk) {
  const { contest, contest: { id, play } } = desk;
  const invite = play === 'online' && takesEntries(contest) && contest.invite;
  return {
    title: 'contest.inviting',
    basis: invite ?? false,
    make: () => (invite
      ? [linkToCopy(say('contest.link'), `#/contests/${id}/${invite}`), cpuForm(desk)]
      : []),
  };
}
