// Dominoes in words.
import { knows, list, say, sayOf, sentences } from '../words.js';
import { tileName } from './tile.js';

/** @import { Action, Narrator, Snapshot, Voice } from '../types.js' */

/** @param {Action} action */
function label({ type, tile, end }) {
  if (type !== 'play') return say(`action.${type}`);
  return end ? `${tileName(tile)} ${say(`end.${end}`)}` : tileName(tile);
}

/** @param {Record<string, any>} round @param {Pick<Voice, 'nameOf' | 'reader'>} voice */
export function roundResultOf({ winners, points, by, bonuses }, { nameOf, reader }) {
  /** @type {number[]} */
  const others = winners.filter((/** @type {number} */ seat) => seat !== reader);
  const blanks = {
    names: list(others.map(nameOf)),
    n: others.length,
    points: say('points', { n: points }),
  };
  const tie = bonuses?.some(Boolean) ? 'round.tied.bonuses' : 'round.tied';
  const key = !winners.length ? tie : others.length ? 'round.won' : 'round.won.alone';
  return `${say(`by.${by}`)} ${sayOf(others.length < winners.length, key, blanks)}`;
}

/** @type {Narrator['tell']} */
function tell(event, _snapshot, voice) {
  const { type, tile, pips } = event;
  if (type === 'earned') {
    return sentences(say(`earned.${event.kind}`), voice.say('earned', { n: event.points }));
  }
  if (type !== 'round-ended') {
    return knows(`event.${type}`) ? voice.say(`event.${type}`, { tile: tileName(tile ?? []) }) : '';
  }
  const hands = !voice.seesTable && pips?.map(
    (/** @type {number} */ n, /** @type {number} */ seat) => `${voice.nameOf(seat)} ${n}`,
  );
  return sentences(roundResultOf(event, voice), hands && say('pips-left', { hands: list(hands) }));
}

/** "a 5 or a 4", for what the snake's ends ask of a tile. @param {number[]} ends */
export const suitsOf = (ends) =>
  list([...new Set(ends)].map((n) => say(n === 8 ? 'suit.8' : 'suit', { n })), 'disjunction');

/** @param {Snapshot} snapshot */
function prompt({ state: { ends, stock_count: stock }, actions }) {
  const [{ type, tile }] = actions;
  if (type === 'deal') return say('prompt.deal');
  if (ends) {
    const key = type === 'pass' && stock === 0 ? 'prompt.no-stock' : `prompt.${type}`;
    return say(key, { suits: suitsOf(ends) });
  }
  if (actions.length > 1) return say('prompt.open');
  const key = tile[0] === tile[1] ? 'prompt.lead' : 'prompt.lead.heaviest';
  return say(key, { tile: tileName(tile) });
}

/** @type {Narrator['matters']} */
const matters = ({ events }) =>
  events.every(({ type }) => ['played', 'passed', 'earned'].includes(type));

const guide = ['aim', 'play', 'pass', 'end'].map((topic) => `how.dominoes.${topic}`);

/** @type {Narrator} */
export const narrator = { guide, label, tell, prompt, matters };
