// The first page. Its first screen has who you are, what awaits you, and a new game.
import { getDevices } from '../account/api.js';
import { confirmedPlayer } from '../account/name.js';
import { competeCard } from '../compete/contests.js';
import { button, fill, html } from '../dom.js';
import { followFeed } from '../feed.js';
import { GAMES } from '../games.js';
import { registered } from '../names.js';
import { complain } from '../notice.js';
import { insist } from '../request.js';
import { player } from '../settings.js';
import { say } from '../words.js';
import { DeclinedList } from './declined.js';
import { GameList, isUrgent, showGames, standingOf } from './lists.js';
import { nameField } from './own.js';
import { loadEmblems, QuickStart } from './quick.js';
import { Strangers } from './strangers.js';

/** @import { Game } from '../types.js' */

const ORDER = ['turn', 'challenge', 'rematch', 'playing', 'unfilled', 'frozen', 'finished'];

/** A name, and the ways to the account. A player with no recovery key is invited to make one. */
async function ownRow() {
  const link = (/** @type {string} */ text, href = '#/me') => html('a', { href }, text);
  const [named, devices] = player() ? await Promise.all([confirmedPlayer(), getDevices()]) : [];
  const parts = named
    ? [
        link(say('playing-as', { name: registered(named.name) })),
        !devices?.has_recovery && link(say('key.make')),
      ]
    : [nameField(say('name')), link(say('sign-in'), '#/sign-in'), link(say('account'))];
  return html('div', { class: 'own' }, ...parts);
}

/** Those that need this browser come first, and then the newest. @param {Game} a @param {Game} b */
const byUrgency = (a, b) =>
  ORDER.indexOf(standingOf(a)) - ORDER.indexOf(standingOf(b))
  || b.created_at.localeCompare(a.created_at);

/** The game that is most in need of this browser, and a way to the list if there are more. */
class Awaiting {
  items = html('ul', { class: 'games' });
  element = html('div', { class: 'card awaiting', hidden: true }, this.items);

  /** @param {GameList} list */
  constructor(list) {
    this.more = button('', () => list.element.scrollIntoView({ behavior: 'smooth' }));
    this.element.append(this.more);
  }

  /** @param {Game[]} games */
  show(games) {
    const n = games.length;
    showGames(this.items, games.slice(0, 1));
    fill(this.more, n > 1 && `+${n - 1}`).ariaLabel = say('needed', { n });
    this.more.hidden = n < 2;
    this.element.hidden = n < 1;
  }
}

/** @param {AbortSignal} signal */
function myGames(signal) {
  const list = new GameList('mine', { mine: 'true', status: 'finished' });
  const awaiting = new Awaiting(list);
  const declined = new DeclinedList();
  const readAgain = () => Promise.all([list.search(''), declined.update()]);
  followFeed(signal, {
    open: () => insist(readAgain, signal).catch(complain),
    declined: () => declined.update().catch(complain),
    change: (games) => {
      list.first = [...games.values()].filter(({ ruleset }) => ruleset in GAMES).sort(byUrgency);
      list.render();
      awaiting.show(list.first.filter(isUrgent));
    },
  }).catch(complain);
  return { list, awaiting, declined };
}

/** @param {AbortSignal} signal */
export async function lobbyPage(signal) {
  const { list, awaiting, declined } = myGames(signal);
  const strangers = new Strangers();
  const watchable = { status: 'playing,finished' };
  const [emblems, own, compete, others] = await Promise.all([
    loadEmblems(),
    ownRow(),
    competeCard(),
    new GameList('public', watchable, ({ you }) => !you.length).search(),
    strangers.watch(signal),
  ]);
  const quick = new QuickStart(strangers, emblems);
  const first = [own, declined.element, awaiting.element, quick.element];
  return html(
    'div',
    { class: 'lobby' },
    html('div', {}, html('h1', {}, say('welcome')), ...first),
    html('div', {}, list.element, strangers.list.element, compete, others.element),
  );
}
