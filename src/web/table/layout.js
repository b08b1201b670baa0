// The page that live play and replay share. Its stage fills one screen with all that is needed to
// act: the table, the banner, and a tray of buttons. The panel has the rest.
import { button, field, html, select, svg } from '../dom.js';
import { titleOf } from '../games.js';
import { pace, PACES, remember } from '../settings.js';
import { say } from '../words.js';
import { openGuide } from './guide.js';

/** @import { Child } from '../dom.js' */
/** @import { View } from '../types.js' */

/** @param {string[]} paths on a grid of 24 */
export function icon(...paths) {
  const box = { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  return svg('svg', box, ...paths.map((d) => svg('path', { d })));
}

/** On a phone the stage fills the screen, and nothing else would show that there is more. */
function moreButton() {
  const scroll = () =>
    scrollBy(0, document.querySelector('.stage')?.getBoundingClientRect().bottom ?? 0);
  const marks = { class: 'more', 'aria-label': say('more'), title: say('more') };
  return button(icon('M6 6l6 6 6-6M6 13l6 6 6-6'), scroll, marks);
}

/** @param {View} view @param {Child[]} tools */
function bar(view, tools) {
  const way = { class: 'button', href: '#/', 'aria-label': say('lobby'), title: say('lobby') };
  return html(
    'div',
    { class: 'bar' },
    html('a', way, icon('M3 12 12 4l9 8M6 10v10h12V10')),
    button(say('guide'), () => openGuide(view)),
    ...tools,
    moreButton(),
  );
}

/**
 * @param {View} view
 * @param {{ tools: Child[], cover?: Child, banner: Child, tray: Child, caption?: Child,
 *   panel: Child[] }} parts a cover lies over the table, and a caption follows the tray
 */
export function tablePage(view, { tools, cover, banner, tray, caption, panel }) {
  const { game } = view;
  const [name, ...details] = titleOf(game);
  if (game.origin !== 'new') details.push(say(`origin.${game.origin}`));
  else if (game.arranged) details.push(say('origin.seed'));
  if (game.private) details.push(say('private'));
  if (game.round && game.table) details.push(say('round.table', { n: game.round, at: game.table }));
  const heading = html('h1', {}, name, ' ', html('small', {}, details.join(' · ')));
  const contest = game.contest
    && html('a', { href: `#/contests/${game.contest}` }, say('contest.of-game'));
  return html(
    'div',
    { class: `game ${game.ruleset}` },
    html('div', { class: 'stage' }, bar(view, tools), view.table, cover, banner, tray),
    html('div', { class: 'panel' }, caption, heading, contest, ...panel),
  );
}

/** @param {string} title @param {Child[]} children */
export function card(title, ...children) {
  return html('section', { class: 'card' }, html('h2', {}, title), ...children);
}

export function paceField() {
  const control = select(
    Object.keys(PACES).map((name) => [name, say(`pace.${name}`)]),
    pace(),
  );
  control.onchange = () => remember('pace', control.value);
  return field(say('pace'), control);
}
