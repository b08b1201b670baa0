// What the organiser needs only now and then: withdrawals and returns, new terms, and the end.
import { addressOf, changeContest, deleteContest, enterContest } from '../compete/api.js';
import { askToWithdraw } from '../compete/entrant.js';
import { takesEntries, whoMayLeave } from '../compete/state.js';
import { nameOf } from '../compete/wording.js';
import { button, html } from '../dom.js';
import { chooseAmong, complain, graveButton, linkToCopy, reword } from '../notice.js';
import { say } from '../words.js';
import { openTerms } from './terms.js';

/** @import { Contest, Desk, Entry } from '../types.js' */

/** @param {Contest} contest */
const whoMayReturn = (contest) => [
  ...contest.standings.filter(({ withdrawn }) => withdrawn),
  ...takesEntries(contest) ? contest.removed ?? [] : [],
];

/** @param {string} question @param {Entry[]} entries @param {(one: Entry) => unknown} act */
function chooseEntry(question, entries, act) {
  chooseAmong(question, entries.map((one) =>
    html('button', { onclick: () => act(one) }, html('bdi', {}, nameOf(one)))));
}

/** @param {Desk} desk */
function chooseWhoLeaves(desk) {
  chooseEntry(say('withdraw.whom'), whoMayLeave(desk.contest), (one) =>
    askToWithdraw(desk, one.entry, say('withdraw.sure', { name: nameOf(one) })));
}

/** @param {Desk} desk */
function chooseWhoReturns(desk) {
  chooseEntry(say('return.whom'), whoMayReturn(desk.contest), ({ entry }) =>
    enterContest(desk.contest.id, { entry })
      .catch(reword({ 'limit-reached': say('enter.often') }))
      .then((changed) => desk.show(changed), complain));
}

/** @param {string} key of its phrases @param {() => Promise<unknown>} task */
const endButton = (key, task) => graveButton(say(key), say(`${key}.sure`), task);

/** @param {Desk} desk @param {boolean} mayLeave @param {boolean} mayReturn */
function tools(desk, mayLeave, mayReturn) {
  const { id, status } = desk.contest;
  return html(
    'div',
    { class: 'buttons' },
    mayLeave && button(say('withdraw.other'), () => chooseWhoLeaves(desk)),
    mayReturn && button(say('return'), () => chooseWhoReturns(desk)),
    button(say('terms.change'), () => openTerms(desk)),
    status === 'waiting' && endButton('contest.delete', () =>
      deleteContest(id).then(() => location.replace('#/contests'))),
    status === 'playing' && endButton('contest.stop', async () =>
      desk.show(await changeContest(id, { status: 'finished' }))),
  );
}

/** The lists are read when a dialog opens, so entrants may come and go. @param {Desk} desk */
export function management(desk) {
  const { contest, contest: { status, play, you } } = desk;
  const [mayLeave, mayReturn] = [whoMayLeave(contest), whoMayReturn(contest)]
    .map(({ length }) => length > 0 && status !== 'finished');
  const isInviting = play === 'online' && takesEntries(contest);
  return {
    title: 'manage',
    basis: [status, mayLeave, mayReturn, isInviting],
    make: () => (you.organiser
      ? [
          tools(desk, mayLeave, mayReturn),
          !isInviting && linkToCopy(say('contest.follow'), addressOf(contest)),
        ]
      : []),
  };
}
