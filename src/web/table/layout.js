// What live play and replay share. The stage fills the element with all that is needed to act: the
// table, the banner, and a tray of buttons. The panel has the rest.
import { button, field, html, select, svg } from '../dom.js';
import { unavailable } from '../request.js';
import { titleParts } from './game.js';
import { PACES } from './pace.js';

/** @import { Child } from '../dom.js' */
/** @import { Extras, Table } from '../types.js' */

/** @param {string[]} paths on a grid of 24 */
export function icon(...paths) {
  const box = { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  return svg('svg', box, ...paths.map((d) => svg('path', { d })));
}

/** Where the stage fills the element, nothing else would show that there is more. */
function moreButton(/** @type {Table} */ { shell, words }) {
  const scroll = () => shell.scrollTo(more.closest('.stage')?.getBoundingClientRect().bottom ?? 0);
  const marks = { class: 'more', 'aria-label': words.say('more'), title: words.say('more') };
  const more = button(icon('M6 6l6 6 6-6M6 13l6 6 6-6'), scroll, marks);
  return more;
}

/** The guide is fetched when it is asked for. @param {Table} table */
function guideButton(table) {
  const { shell, words } = table;
  return button(words.say('guide'), shell.messages.guarded(async () => {
    await words.load('guide');
    const guide = await import('./guide.js').catch(unavailable);
    table.signal.throwIfAborted();
    guide.openGuide(table);
  }));
}

/** @param {Table} table */
function heading({ game, ruleset, shell, words, words: { say } }) {
  const [name, ...details] = titleParts(words, ruleset, game);
  if (game.origin !== 'new') details.push(say(`origin.${game.origin}`));
  else if (game.arranged) details.push(say('origin.seed'));
  if (game.private) details.push(say('private'));
  if (game.round && game.table) details.push(say('round.table', { n: game.round, at: game.table }));
  const rank = { 'aria-level': !shell.isFullPage && 2 };
  return html('h1', rank, name, ' ', html('small', {}, details.join(' · ')));
}

/**
 * @param {Table} table @param {Extras} extras
 * @param {{ buttons?: Child[], banner: Child, tray: Child, legend?: Child, panel: Child[] }} parts
 */
export function tablePage(table, extras, { buttons = [], banner, tray, legend, panel }) {
  const bar = html(
    'div',
    { class: 'bar' },
    extras.exit,
    guideButton(table),
    ...buttons,
    ...extras.buttons ?? [],
    moreButton(table),
  );
  const head = [legend, heading(table), extras.caption];
  const cover = html('slot', { name: 'cover' });
  const foot = html('div', { class: 'foot' }, banner, tray);
  return html(
    'div',
    { class: `game ${table.game.ruleset}` },
    html('div', { class: 'stage' }, bar, table.view.table, cover, foot),
    html('div', { class: 'panel', part: 'panel' }, ...head, ...panel),
  );
}

/** @param {string} title @param {Child[]} children */
export function card(title, ...children) {
  return html('section', { class: 'card' }, html('h2', {}, title), ...children);
}

/** @param {Table} table */
export function paceField({ shell, words: { say } }) {
  const control = select(Object.keys(PACES).map((name) => [name, say(`pace.${name}`)]), shell.pace);
  control.onchange = () => shell.adjust({ pace: control.value });
  return { control, element: field(say('pace'), control) };
}
