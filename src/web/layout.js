// The page that live play and replay share: the table, with a panel beside it.
import { field, html, select } from './dom.js';
import { titleOf } from './games.js';
import { pace, PACES, remember } from './settings.js';
import { say } from './words.js';

/** @import { Child } from './dom.js' */
/** @import { Game, View } from './types.js' */

/** @param {Game} game @param {View} view @param {Child} top @param {Child[]} panel */
export function tablePage(game, view, top, ...panel) {
  const [name, ...details] = titleOf(game);
  if (game.origin !== 'new') details.push(say(`origin.${game.origin}`));
  const heading = html('h1', {}, name, ' ', html('small', {}, details.join(' · ')));
  return html(
    'div',
    { class: `game ${game.ruleset}` },
    html('div', { class: 'stage' }, top, view.table),
    html('div', { class: 'panel' }, heading, ...panel),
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
