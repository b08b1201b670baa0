// Parchís in words. The reasons are the server's: each rule's name picks a phrase.
import { knows, list, say, sentences } from '../words.js';

/** @import { Action, Bar, Narrator, Snapshot } from '../types.js' */

/** @param {'place' | 'from' | 'to' | 'on'} role in a sentence */
export function placeName(role, place = '') {
  const [kind, n] = place.split('-');
  return say(`${role}.${kind}`, { n });
}

/** @param {Action} action */
function label({ type, die, from, to, captures }) {
  if (type === 'roll') return say(die ? 'action.face' : 'action.roll', { die });
  const places = { from: placeName('place', from), to: placeName('place', to) };
  return say(captures ? 'action.capture' : 'action.move', places);
}

/**
 * A sentence for each thing that is in the way, however many pieces it stops.
 * @param {Bar[]} barred @param {string[]} pieces where that seat's are
 */
export function reasonsFor(barred, pieces) {
  const reasons = barred.map(({ rule, place, piece: own }) => {
    const stopped = barred.filter((other) => other.rule === rule && other.place === place);
    const on = list(stopped.map(({ piece }) => placeName('on', pieces[piece])));
    const key = [`barred.${rule}.${pieces[own]}`, `barred.${rule}`, `rule.${rule}`].find(knows);
    return key && say(key, { on, n: stopped.length, place: place ? placeName('on', place) : '' });
  });
  return sentences(...new Set(reasons));
}

/** @type {Narrator['tell']} */
function tell(event, { state }, voice) {
  const key = `event.${event.type}`;
  if (!knows(key)) return '';
  const places = { from: placeName('from', event.from), to: placeName('to', event.to) };
  if (event.type === 'captured') {
    const isReaders = event.seat === voice.reader;
    return voice.say(isReaders ? `${key}.yours` : key, { other: voice.nameOf(event.seat) });
  }
  // With one reader, the room goes to why their own pieces cannot move.
  const isExplained = event.barred && (voice.reader ?? voice.seat) === voice.seat;
  return sentences(
    voice.say(key, { ...event, ...places }),
    isExplained && reasonsFor(event.barred, state.players[voice.seat].pieces),
  );
}

/** @param {Snapshot} snapshot */
function prompt({ state, actions, barred = [] }) {
  const { pieces } = state.players[state.turn];
  if (state.phase === 'roll') {
    return sentences(
      say(actions[0].die ? 'prompt.face' : 'prompt.roll'),
      pieces.every((/** @type {string} */ place) => place === 'home') && say('prompt.all-home'),
      knows(`prompt.sixes.${state.sixes}`) && say(`prompt.sixes.${state.sixes}`),
    );
  }
  const enters = actions.every(({ from }) => from === 'home');
  const key = enters ? 'rule.must-enter' : [`prompt.count.${state.count}`].find(knows);
  // That pieces wait at home would be said on most turns, and bury the reasons that matter.
  const others = barred.filter(({ rule }) => rule !== 'at-home' && `rule.${rule}` !== key);
  return sentences(say(key ?? 'prompt.count', { n: state.count }), reasonsFor(others, pieces));
}

/** @type {Narrator['matters']} */
const matters = ({ seat, events }, own) => events.some((event) =>
  ['count-lost', 'third-six', 'captured'].includes(event.type) && own.includes(event.seat ?? seat));

const guide = ['aim', 'enter', 'move', 'capture', 'safe', 'bridge', 'six', 'goal', 'lost']
  .map((topic) => `how.parchis.${topic}`);

/** @type {Narrator} */
export const narrator = { guide, label, tell, prompt, matters };
