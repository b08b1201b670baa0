// What an entrant, or somebody who would be one, can do with a contest.
import { nameForm } from '../account/name.js';
import { button, field, html } from '../dom.js';
import { askFirst, complain, guarded, reword } from '../notice.js';
import { rivalNamed } from '../pages/challenge.js';
import { autoSwitch } from '../pages/own.js';
import { inviteTo, ownSeat, player } from '../settings.js';
import { say, sentences } from '../words.js';
import { enterContest, withdraw } from './api.js';
import { goToGame } from './next-game.js';
import { isKnockedOut, takesEntries } from './state.js';
import { nameOf } from './wording.js';

/** @import { Desk } from '../types.js' */

/** @param {Desk} desk @param {number} entry @param {string} question */
export function askToWithdraw(desk, entry, question) {
  const { id, round } = desk.contest;
  const text = sentences(question, round > 0 && say('withdraw.loses'));
  askFirst(text, say('withdraw.no'), say('withdraw'), () =>
    withdraw(id, entry).then((changed) => desk.show(changed), complain));
}

/** Somebody who has named this browser's player as a partner. @param {Desk} desk */
const suitorAt = ({ contest }) => contest.unpaired.find(({ partner }) => partner === player()?.id);

/** @param {Desk} desk */
function entryForm(desk) {
  const { id, pairs, round } = desk.contest;
  const suitor = suitorAt(desk);
  const input = html('input', { maxlength: 40, autocomplete: 'off', value: suitor?.name ?? '' });
  const onsubmit = guarded(async () => {
    const partner = pairs ? (await rivalNamed(input.value, 'partner.unknown')).id : null;
    const request = { invite: inviteTo(id) || undefined, auto: ownSeat().auto, partner };
    desk.show(await enterContest(id, request).catch(reword({
      'invalid-request': say('partner.taken'),
      'wrong-token': say('enter.removed'),
      'limit-reached': say('enter.often'),
    })));
  });
  return html(
    'form',
    { class: 'stack', onsubmit },
    round > 0 && html('p', {}, say('enter.late')),
    suitor && html('p', {}, say('partner.asks', { name: nameOf(suitor) })),
    pairs && field(say('partner.name'), input),
    autoSwitch(),
    html('button', { class: 'primary' }, say('enter.as', { name: player()?.name ?? '' })),
  );
}

/** What an entrant waits for, as the key of a phrase. @param {Desk} desk */
function waitOf({ contest: { status, play, you, unpaired }, game }) {
  if (unpaired.some(({ entry }) => entry === you.entry)) return 'wait.partner';
  if (play === 'tables') return 'wait.table';
  if (status === 'waiting') return 'wait.start';
  return game ? 'wait.none' : 'wait.game';
}

/** @param {Desk} desk @param {number} entry */
function whileIn(desk, entry) {
  const { contest, game } = desk;
  if (isKnockedOut(contest)) return [html('p', {}, say('wait.out'))];
  return [
    html('p', {}, say(waitOf(desk))),
    game && button(say('contest.own-game'), () => goToGame(game), { class: 'primary' }),
    button(say('withdraw.own'), () => askToWithdraw(desk, entry, say('withdraw.sure.you'))),
  ];
}

/** At real tables it is the organiser who enters people. @param {Desk} desk */
function whileOut(desk) {
  const { contest, contest: { id, play, you, open_to: openTo } } = desk;
  if (play === 'tables' || !takesEntries(contest)) return [];
  if (!inviteTo(id) && !you.organiser && !you.entry && openTo !== 'anyone')
    return [html('p', {}, say('enter.how'))];
  const form = player()
    ? entryForm(desk)
    : nameForm(() => desk.show(desk.contest), html('p', {}, say('enter.name')));
  return [you.organiser ? html('details', {}, html('summary', {}, say('enter.too')), form) : form];
}

/** @param {Desk} desk */
export function entrantControls(desk) {
  const { contest, contest: { status, you, standings }, game } = desk;
  const hasLeft = standings.some(({ entry, withdrawn }) => entry === you.entry && withdrawn);
  const entry = !hasLeft && status !== 'finished' && you.entry;
  return {
    title: 'entrant',
    basis: entry
      ? [entry, waitOf(desk), game, isKnockedOut(contest)]
      : [takesEntries(contest), suitorAt(desk), player()],
    make: () => (entry ? whileIn(desk, entry) : whileOut(desk)),
  };
}
