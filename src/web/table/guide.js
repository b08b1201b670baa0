// How to play: the game, and then the rules that this table has chosen.
import { html } from '../dom.js';

/** @import { Table } from '../types.js' */

/** @param {string[]} texts */
const items = (texts) => html('ul', {}, ...texts.map((text) => html('li', {}, text)));

/** An option has a phrase for each value, or one that takes a number.
 * @param {Pick<Table, 'game' | 'words'>} table */
export function houseRules({ game, words: { duration, keyAt, say } }) {
  const { options, turn_seconds: seconds, timeouts } = game;
  const rules = Object.entries(options).flatMap(([name, n]) => {
    const key = keyAt(game, `house.${name}.${n}`, `house.${name}`);
    return key ? say(key, { n }) : [];
  });
  if (seconds) rules.push(say('house.clock', { time: duration(seconds) }));
  if (timeouts) rules.push(say('house.timeouts', { n: timeouts }));
  return items(rules);
}

/** @param {Table} table */
export function openGuide(table) {
  const { game, shell, words: { keyAt, phrases, say } } = table;
  const title = `${say('guide')}: ${say(`game.${game.ruleset}`)}`;
  const word = (/** @type {string[]} */ ...keys) => say(keyAt(game, ...keys) ?? keys[0]);
  const topics = [...phrases.keys()].filter((key) => key.startsWith(`how.${game.ruleset}.`));
  shell.messages.openDialog(
    title,
    html('form', { method: 'dialog' }, html('h2', {}, title), html('button', {}, say('close'))),
    html(
      'div',
      { tabindex: 0 }, // it scrolls, so the keyboard must reach it
      items(topics.map((key) => word(key))),
      html('h3', {}, say('guide.house')),
      houseRules(table),
      html('h3', {}, say('guide.screen')),
      html('p', {}, word(`screen.${game.ruleset}`, 'screen')),
    ),
  ).classList.add('guide');
}
