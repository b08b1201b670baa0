// A game's card in the lobby, which starts one of its presets with one click.
import { createGame } from '../api.js';
import { button, fill, html, range, select } from '../dom.js';
import { enter, GAMES } from '../games.js';
import { search } from '../live/search.js';
import { guarded } from '../notice.js';
import { ownSeat, recall, remember, wantsPrivacy, wantsRating } from '../settings.js';
import { say } from '../words.js';

/** @import { Preset, Ruleset } from '../types.js' */

/** @param {string} ruleset @param {Preset} preset */
function playCpus(ruleset, { name: preset, seats: { min } }) {
  const cpus = range(min - 1).map(() => ({ kind: 'cpu', level: GAMES[ruleset].rival }));
  const seats = [{ kind: 'human', ...ownSeat() }, ...cpus];
  return createGame({ ruleset, preset, seats, private: wantsPrivacy() });
}

/** @param {string} ruleset @param {Preset} preset */
const findPeople = (ruleset, { name }) => search({ ruleset, preset: name, rated: wantsRating() });

/** @param {Ruleset} ruleset */
export function quickCard(ruleset) {
  const { name, presets } = ruleset;
  const title = say(`game.${name}`);
  const game = title.toLowerCase();
  const kinds = select(
    presets.map((preset) => [preset.name, say(`preset.${name}.${preset.name}`)]),
    recall(`preset.${name}`) ?? undefined,
    { 'aria-label': say('preset.of', { game }) },
  );
  const pitch = html('p', {}, say(`pitch.${name}.${kinds.value}`));
  kinds.onchange = () => {
    remember(`preset.${name}`, kinds.value);
    fill(pitch, say(`pitch.${name}.${kinds.value}`));
  };
  const start = (/** @type {typeof playCpus} */ begin) =>
    begin(name, presets[kinds.selectedIndex]).then(enter);
  return html(
    'section',
    { class: 'quick felt', 'aria-label': title },
    html('div', { class: 'emblem', 'aria-hidden': 'true' }, GAMES[name].emblem(ruleset)),
    html('h2', {}, title),
    kinds,
    pitch,
    button(say('quick', { game }), guarded(() => start(playCpus), say('starting')), {
      class: 'primary',
    }),
    button(say('find'), guarded(() => start(findPeople))),
  );
}
