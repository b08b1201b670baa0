// The frame, and which page fills it. Routes live in the fragment, which keeps secrets out of logs.
import { gatePage } from './account/gate.js';
import { accountPage } from './account/page.js';
import { linkPage, signInPage } from './account/sign-in.js';
import { contestsPage } from './compete/contests.js';
import { leaderboardPage } from './compete/leaderboard.js';
import { contestGamePage, contestPage } from './compete/page.js';
import { projectorPage } from './compete/projector.js';
import { fill, html, select } from './dom.js';
import { livePage } from './live/page.js';
import { replayPage } from './live/replay.js';
import { explain, failurePage, notices } from './notice.js';
import { operatorPage } from './operator/page.js';
import { joinPage } from './pages/join.js';
import { lobbyPage } from './pages/lobby.js';
import { playerPage } from './pages/player.js';
import { setupPage } from './pages/setup.js';
import { isPassing, RETRY_MS } from './request.js';
import { loadRulesets } from './rulesets.js';
import { noteShutOut, onAccountChange } from './settings.js';
import { chooseLanguage, say, words } from './words.js';

/** @type {[RegExp, (signal: AbortSignal, ...values: string[]) => Promise<HTMLElement>][]} */
const ROUTES = [
  [/^#\/games\/([\w-]+)\/?$/, livePage],
  [/^#\/games\/([\w-]+)\/(\d+)$/, replayPage],
  [/^#\/new/, setupPage],
  [/^#\/join\/([\w-]+)\/?([\w-]*)/, joinPage],
  [/^#\/players\/([\w-]+)/, playerPage],
  [/^#\/ratings\/?([\w-]*)/, leaderboardPage],
  [/^#\/contests\/?$/, contestsPage],
  [/^#\/contests\/([\w-]+)\/([\w-]+)\/games\/([\w-]+)(.*)/, contestGamePage],
  [/^#\/contests\/([\w-]+)\/?([\w-]*)/, contestPage],
  [/^#\/projector\/([\w-]+)\/?([\w-]*)/, projectorPage],
  [/^#\/me\/?$/, accountPage],
  [/^#\/sign-in\/([\w.~-]*[\w~-])/, linkPage],
  [/^#\/sign-in/, signInPage],
  [/^#\/operator/, operatorPage],
  [/^/, lobbyPage],
];

/** These pages work even if the server refuses this browser's token. */
const needsNoToken = () => /^#\/(sign-in|operator)/.test(location.hash);

const main = html('main', { tabindex: -1 });
const forgetful = html('small', { class: 'forgetful', role: 'status', hidden: true });
let visit = new AbortController();

/** @param {AbortSignal} signal */
async function pageHere(signal) {
  const [pattern, makePage] = ROUTES.find(([route]) => route.test(location.hash)) ?? ROUTES[0];
  if (!needsNoToken()) await loadRulesets();
  signal.throwIfAborted();
  return makePage(signal, ...pattern.exec(location.hash)?.slice(1) ?? []);
}

/** While the server cannot be reached, it begins again every second. */
async function showPage() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const page = await pageHere(signal).catch((error) =>
    !signal.aborted && !isPassing(error) && failurePage(explain(error)));
  if (signal.aborted) return;
  fill(main, page || html('h1', { class: 'loading' }, say('offline')));
  if (!page) setTimeout(() => signal.aborted || showPage(), RETRY_MS);
}

function navigate() {
  document.title = 'Tapete';
  fill(main, html('h1', { class: 'loading' }, say('loading')));
  main.focus({ preventScroll: true });
  return showPage();
}

/** Whatever the page was doing stops. @param {Event} event */
function shutOut(event) {
  if (needsNoToken() || visit.signal.aborted) return;
  visit.abort();
  document.title = 'Tapete';
  fill(notices);
  fill(main, gatePage(/** @type {CustomEvent} */ (event).detail));
  noteShutOut();
}

/** A link to the address already shown fires no hashchange, yet its page may have failed. */
function revisit(/** @type {MouseEvent} */ { target }) {
  if (target instanceof Element && target.closest('a')?.href === location.href) navigate();
}

function header() {
  const label = { 'aria-label': say('language') };
  const languages = select(Object.entries(words.languages), words.language, label);
  languages.onchange = async () => {
    await chooseLanguage(languages.value);
    start(); // a reload would lose whatever the browser would not store
  };
  const logo = html('img', { src: 'web/icon.svg', alt: '' });
  return html(
    'header',
    {},
    html('a', { href: '#/', class: 'brand' }, logo, 'Tapete'),
    html('a', { href: 'reference' }, say('api')),
    languages,
    fill(forgetful, say('forgetful')),
  );
}

function start() {
  document.documentElement.lang = words.language;
  fill(document.body, header(), main, fill(notices));
  return navigate();
}

addEventListener('hashchange', navigate);
addEventListener('click', revisit);
addEventListener('unsaved', () => (forgetful.hidden = false));
addEventListener('shut-out', shutOut);
onAccountChange(() => location.hash.startsWith('#/operator') || navigate());
await start();
