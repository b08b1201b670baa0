// What an entrant and the organiser can do with a contest.
import { nameForm } from '../account/name.js';
import * as api from '../api.js';
import { button, field, html, select } from '../dom.js';
import { cpuOf } from '../games.js';
import { askFirst, chooseAmong, complain, guarded, linkToCopy, reword } from '../notice.js';
import { rivalNamed } from '../pages/challenge.js';
import { autoSwitch } from '../pages/own.js';
import { ownSeat, player } from '../settings.js';
import { say } from '../words.js';
import { isRoundOver, nameOf } from './standings.js';
import { goToGame } from './next-game.js';

/** @import { Contest } from '../types.js' */

/**
 * @typedef {object} Desk
 * @property {Contest} contest the latest
 * @property {string} invite
 * @property {string[]} levels
 * @property {string} [game] that this browser is playing
 * @property {(contest: Contest) => void} show
 */

/** @param {Desk} desk @param {number} entry @param {string} question */
function askToWithdraw(desk, entry, question) {
  const { id, round } = desk.contest;
  const warning = round ? ` ${say('withdraw.loses')}` : '';
  askFirst(question + warning, say('withdraw.no'), say('withdraw'), () =>
    api.withdraw(id, entry).then((changed) => desk.show(changed), complain));
}

/** Somebody who has named this browser's player as a partner. @param {Desk} desk */
const suitorAt = ({ contest }) => contest.unpaired.find(({ partner }) => partner === player()?.id);

/** @param {Desk} desk */
function entryForm(desk) {
  const { id, pairs } = desk.contest;
  const suitor = suitorAt(desk);
  const input = html('input', { maxlength: 40, autocomplete: 'off', value: suitor?.name ?? '' });
  const onsubmit = guarded(async () => {
    const partner = pairs ? (await rivalNamed(input.value, 'partner.unknown')).id : null;
    const request = { invite: desk.invite, auto: ownSeat().auto, partner };
    desk.show(await api.enterContest(id, request)
      .catch(reword({ 'invalid-request': say('partner.taken') })));
  });
  return html(
    'form',
    { class: 'stack', onsubmit },
    suitor && html('p', {}, say('partner.asks', { name: nameOf(suitor) })),
    pairs && field(say('partner.name'), input),
    autoSwitch(),
    html('button', { class: 'primary' }, say('enter.as', { name: player()?.name ?? '' })),
  );
}

/** What an entrant waits for, as the key of a phrase. @param {Desk} desk */
function waitOf({ contest: { status, you, unpaired }, game }) {
  if (unpaired.some(({ entry }) => entry === you.entry)) return 'wait.partner';
  if (status === 'waiting') return 'wait.start';
  return game ? 'wait.none' : 'wait.game';
}

/** @param {Desk} desk */
function entrantControls(desk) {
  const { contest: { status, you, open_to: openTo, standings }, game } = desk;
  const { entry } = you;
  const hasLeft = standings.some((own) => own.entry === entry && own.withdrawn);
  if (status === 'finished' || hasLeft || (!entry && status === 'playing')) return [];
  if (entry) {
    return [
      html('p', {}, say(waitOf(desk))),
      game && button(say('contest.own-game'), () => goToGame(game), { class: 'primary' }),
      button(say('withdraw.own'), () => askToWithdraw(desk, entry, say('withdraw.sure.you'))),
    ];
  }
  if (!desk.invite && !you.organiser && openTo !== 'anyone')
    return [html('p', {}, say('enter.how'))];
  const form = player()
    ? entryForm(desk)
    : nameForm(() => desk.show(desk.contest), html('p', {}, say('enter.name')));
  return [you.organiser ? html('details', {}, html('summary', {}, say('enter.too')), form) : form];
}

/** @param {Desk} desk */
function cpuForm(desk) {
  const levels = select(desk.levels.map((level) => [level, cpuOf({ kind: 'cpu', level }) ?? '']));
  const onsubmit = guarded(async () =>
    desk.show(await api.enterContest(desk.contest.id, { level: levels.value })));
  const add = html('button', { class: 'primary' }, say('cpu.add'));
  return html('form', { class: 'link', onsubmit }, field(say('cpu.entrant'), levels), add);
}

/** Those that can be withdrawn. @param {Contest} contest */
export const entriesOf = ({ standings, unpaired }) =>
  [...standings.filter(({ withdrawn }) => !withdrawn), ...unpaired]
    .map((one) => ({ entry: one.entry, name: nameOf(one) }));

/** The list is read when the dialog opens, so entrants may come and go meanwhile. */
function chooseWhomToWithdraw(/** @type {Desk} */ desk) {
  const choices = entriesOf(desk.contest).map(({ entry, name }) => html(
    'button',
    { onclick: () => askToWithdraw(desk, entry, say('withdraw.sure', { name })) },
    html('bdi', {}, name),
  ));
  chooseAmong(say('withdraw.whom'), choices);
}

/** @param {Contest} contest */
const hasEntries = ({ standings, unpaired }) => standings.length + unpaired.length > 0;

/** How many more must enter before it can start. @param {Contest} contest */
export function entrantsLacking({ status, rounds, standings }) {
  const needed = Math.max(2, rounds ? rounds + 1 - (rounds % 2) : 0);
  return status === 'waiting' ? Math.max(0, needed - standings.length) : 0;
}

/** @param {Contest} contest */
export function mayStartRound(contest) {
  const { status, advance, round, rounds } = contest;
  const isBetween = status === 'playing' && isRoundOver(contest) && round < (rounds ?? 0);
  return status === 'waiting' || (isBetween && advance === 'manual');
}

/** @param {Desk} desk */
function organiserControls(desk) {
  const { contest, contest: { id, invite, round, status, you } } = desk;
  if (!you.organiser || status === 'finished') return [];
  const n = entrantsLacking(contest);
  const start = guarded(async () => desk.show(await api.startRound(id, round + 1)));
  return [
    invite && linkToCopy(say('contest.link'), `#/contests/${id}/${invite}`),
    invite && cpuForm(desk),
    n > 0 && html('p', {}, say('contest.lacks', { n })),
    html(
      'div',
      { class: 'buttons' },
      mayStartRound(contest)
      && button(say('round.start', { n: round + 1 }), start, { class: 'primary', disabled: n > 0 }),
      hasEntries(contest) && button(say('withdraw.other'), () => chooseWhomToWithdraw(desk)),
    ),
  ];
}

/**
 * Each set of controls, with all that it depends on. It is made again only when that changes, so
 * that nothing is lost that somebody is typing or about to press.
 * @param {Desk} desk
 */
export function controlsOf(desk) {
  const { contest, contest: { status, round, you, standings } } = desk;
  const own = standings.find(({ entry }) => entry === you.entry);
  return [
    {
      title: 'organiser',
      basis: [status, round, entrantsLacking(contest), mayStartRound(contest), hasEntries(contest)],
      make: () => organiserControls(desk),
    },
    {
      title: 'entrant',
      basis: [status, you, waitOf(desk), desk.game, own?.withdrawn, suitorAt(desk), player()],
      make: () => entrantControls(desk),
    },
  ];
}
