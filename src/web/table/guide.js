// How to play: the game, and then the rules that this table has chosen.
import { html, openDialog } from '../dom.js';
import { duration, keyAt, say } from '../words.js';

/** @import { Game, View } from '../types.js' */

/** @param {string[]} texts */
const items = (texts) => html('ul', {}, ...texts.map((text) => html('li', {}, text)));

/** An option has a phrase for each value, or one that takes a number. @param {Game} game */
export function houseRules(game) {
  const { options, turn_seconds: seconds, timeouts } = game;
  const rules = Object.entries(options).flatMap(([name, n]) => {
    const key = keyAt(game, `house.${name}.${n}`, `house.${name}`);
    return key ? say(key, { n }) : [];
  });
  if (seconds) rules.push(say('house.clock', { time: duration(seconds) }));
  if (timeouts) rules.push(say('house.timeouts', { n: timeouts }));
  return items(rules);
}

/** @param {View} view */
export function openGuide({ game, narrator }) {
  const title = `${say('guide')}: ${say(`game.${game.ruleset}`)}`;
  const word = (/** @type {string[]} */ ...keys) => say(keyAt(game, ...keys) ?? keys[0]);
  openDialog(
    title,
    html('form', { method: 'dialog' }, html('h2', {}, title), html('button', {}, say('close'))),
    html(
      'div',
      { tabindex: 0 }, // it scrolls, so the keyboard must reach it
      items(narrator.guide.map((key) => word(key))),
      html('h3', {}, say('guide.house')),
      houseRules(game),
      html('h3', {}, say('guide.screen')),
      html('p', {}, word(`screen.${game.ruleset}`, 'screen')),
    ),
  ).classList.add('guide');
}
