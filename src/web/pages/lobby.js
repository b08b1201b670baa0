// The first page: start a game, find somebody to play, or go back to a game.
import { getDevices } from '../account/api.js';
import { confirmedPlayer } from '../account/name.js';
import { importRecord } from '../api.js';
import { competeCard } from '../compete/contests.js';
import { button, fill, html } from '../dom.js';
import { followFeed } from '../feed.js';
import { supportedRulesets, enter, GAMES, mayJoin } from '../games.js';
import { registered } from '../names.js';
import { complain, guarded, notify } from '../notice.js';
import { player } from '../settings.js';
import { say } from '../words.js';
import { challengeCard } from './challenge.js';
import { DeclinedList } from './declined.js';
import { GameList, isUrgent, standingOf } from './lists.js';
import { autoSwitch, ratedSwitch } from './own.js';
import { quickCard } from './quick.js';
import { setupForm } from './setup.js';

/** @import { Game } from '../types.js' */

const RECORD_BYTES = 2 ** 20; // the server's limit
const OPEN_TABLES_MS = 5000;
const ORDER = ['turn', 'challenge', 'rematch', 'playing', 'unfilled', 'frozen', 'finished'];

/** The ways to the account. A player who has no recovery key is invited to make one. */
async function accountLinks() {
  const link = (/** @type {string} */ text, href = '#/me') => html('a', { href }, text);
  const [named, devices] = player() ? await Promise.all([confirmedPlayer(), getDevices()]) : [];
  if (!named)
    return [link(say('name.choose')), link(say('sign-in'), '#/sign-in'), link(say('account'))];
  const own = link(say('playing-as', { name: registered(named.name) }));
  return [own, !devices?.has_recovery && link(say('key.make'))];
}

async function ownCard() {
  const links = html('div', {}, ...await accountLinks());
  return html('div', { class: 'card own' }, links, ratedSwitch(), autoSwitch());
}

/** Those that need this browser come first, and then the newest. @param {Game} a @param {Game} b */
const byUrgency = (a, b) =>
  ORDER.indexOf(standingOf(a)) - ORDER.indexOf(standingOf(b))
  || b.created_at.localeCompare(a.created_at);

/**
 * On a phone the list is below the fold, so the heading says when it needs looking at.
 * @param {HTMLElement} heading @param {GameList} list
 */
function callTo(heading, list) {
  const n = list.first.filter(isUrgent).length;
  const words = n ? say('needed', { n }) : say('welcome');
  const show = () => list.element.scrollIntoView({ behavior: 'smooth' });
  if (heading.textContent !== words)
    fill(heading, n ? button(words, show, { class: 'urgent' }) : words);
}

/** @param {HTMLElement} heading @param {DeclinedList} declined @param {AbortSignal} signal */
function myGames(heading, declined, signal) {
  const list = new GameList('mine', { mine: 'true', status: 'finished' });
  followFeed(signal, {
    open: () => Promise.all([list.search(''), declined.update()]).catch(complain),
    declined: () => declined.update().catch(complain),
    change: (games) => {
      list.first = [...games.values()].filter(({ ruleset }) => ruleset in GAMES).sort(byUrgency);
      list.render();
      callTo(heading, list);
    },
  }).catch(complain);
  list.element.append(importButton());
  return list;
}

/**
 * No feed tells of other people's tables. So they are polled, and a failure is ignored.
 * @param {AbortSignal} signal
 */
function openTables(signal) {
  const list = new GameList('tables', { open: 'true' }, mayJoin);
  const timer = setInterval(
    () => document.hidden || list.search('').catch(() => {}),
    OPEN_TABLES_MS,
  );
  signal.addEventListener('abort', () => clearInterval(timer));
  return list.search();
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
  return html('p', {}, button(say('import'), () => input.click()), input);
}

/** @param {AbortSignal} signal */
export async function lobbyPage(signal) {
  const heading = html('h1', {}, say('welcome'));
  const declined = new DeclinedList();
  const mine = myGames(heading, declined, signal);
  const watchable = { status: 'playing,finished' };
  const [own, tables, compete, others] = await Promise.all([
    ownCard(),
    openTables(signal),
    competeCard(),
    new GameList('public', watchable, ({ you }) => !you.length).search(),
  ]);
  return html(
    'div',
    { class: 'lobby' },
    heading,
    declined.element,
    html('div', { class: 'quicks' }, ...supportedRulesets().map(quickCard)),
    own,
    mine.element,
    html('div', { class: 'meet' }, tables.element, challengeCard(), compete),
    setupForm(),
    others.element,
  );
}
