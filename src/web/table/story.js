// What happened and where the game stands, in sentences. With one seat here, that seat is "you".
import { isFrozen } from '../games.js';
import { sidesOf } from '../rulesets.js';
import { list, say, sayOf, sentences } from '../words.js';

/** @import { Snapshot, View, Voice } from '../types.js' */

// How much of the recent past the banner holds.
const LATEST_STEPS = 2; // of the seat that acted last
const EARLIER_STEPS = 2;

/** @param {View} view */
const readerOf = ({ game: { you } }) => (you.length === 1 ? you[0] : undefined);

/** A resigned seat's steps are labelled as the CPU's. */
function playerOf(/** @type {View} */ view, /** @type {Snapshot} */ { resigned }, seat = 0) {
  const name = view.nameOf(seat);
  return resigned.includes(seat) ? say('stand-in', { name }) : name;
}

/** @param {View} view @param {Snapshot} snapshot @param {Pick<Voice, 'reader' | 'seesTable'>} to */
function stepOf(view, snapshot, { reader, seesTable }) {
  if (!snapshot.last) return say('begins');
  const { seat, by, events } = snapshot.last;
  const name = by === 'cpu' ? playerOf(view, snapshot, seat) : view.nameOf(seat);
  const resigns = snapshot.last.action === 'resign';
  const isAbsent = snapshot.absent?.includes(seat);
  const isOwnStep = by === 'player' || by === 'auto' || resigns;
  /** @type {Voice} */
  const voice = {
    seat,
    reader,
    options: view.game.options,
    seesTable,
    nameOf: view.nameOf,
    say: (key, blanks) => sayOf(seat === reader && isOwnStep, key, { ...blanks, name }),
  };
  const told = events.map((event) => {
    if (event.type !== 'resigned') return view.narrator.tell(event, snapshot, voice);
    const cause = by === 'withdrawal' ? 'withdrew' : isAbsent ? 'no-show' : 'resigned';
    return voice.say(cause === 'resigned' && snapshot.turn !== null ? 'resigned.replaced' : cause);
  });
  const lateness = resigns ? !isAbsent && say('by-clock.last') : seat !== reader && say('by-clock');
  return sentences(by === 'clock' && lateness, ...told);
}

/** What kept a final state from being a plain win, if anything. @param {Snapshot} final */
function oddityOf({ last }) {
  const ending = last?.events.at(-1);
  return ending?.by === 'length' ? 'length' : ending?.why ?? (ending?.forfeited && 'inherited');
}

/** @param {View} view @param {Snapshot} final @param {number} [reader] */
export function resultOf(view, final, reader) {
  const { winners } = final;
  const others = winners.filter((seat) => seat !== reader);
  const blanks = { names: list(others.map(view.nameOf)), n: others.length };
  if (!winners.length)
    return say(['length', 'tied'].includes(oddityOf(final)) ? 'won.tied' : 'won.nobody');
  return others.length ? sayOf(others.length < winners.length, 'won', blanks) : say('won.alone');
}

/** Why it ended so, unless that is plain. @param {Snapshot} final */
export function reasonOf(final) {
  const oddity = oddityOf(final);
  return oddity && say(`ending.${oddity}`);
}

/** Between two sides the result says it all. @param {View} view @param {Snapshot} final */
function placesOf({ game, nameOf }, { places = [] }) {
  if (new Set(places).size < 2 || sidesOf(game).length < 3) return '';
  const order = [...places.keys()].sort((a, b) => places[a] - places[b]);
  const ranked = order.map((seat) => `${say(`place.${places[seat]}`)}\u00a0${nameOf(seat)}`);
  return `${ranked.join(', ')}.`;
}

/** What follows the result, once there is one. @param {View} view @param {Snapshot} snapshot */
export const endingOf = (view, snapshot) =>
  (snapshot.turn === null ? sentences(reasonOf(snapshot), placesOf(view, snapshot)) : '');

/** What led to a snapshot, for any reader. @param {View} view @param {Snapshot} snapshot */
export function storyOf(view, snapshot, seesTable = false) {
  const result = snapshot.turn === null && resultOf(view, snapshot);
  return sentences(stepOf(view, snapshot, { seesTable }), result, endingOf(view, snapshot));
}

/**
 * The latest steps, after whatever else has mattered to this browser's seats since they last acted.
 * @param {View} view @param {Snapshot[]} recent oldest first
 */
export function newsOf(view, recent) {
  const { you } = view.game;
  const isOwn = (/** @type {Snapshot} */ { last }) => you.includes(last?.seat ?? -1);
  const ownLast = recent.findLastIndex((state) => isOwn(state) && state.last?.by === 'player');
  const unseen = recent.slice(Math.max(0, ownLast));
  const actor = unseen.at(-1)?.last?.seat;
  const turnStart = unseen.findLastIndex(({ last }) => last?.seat !== actor) + 1;
  const start = Math.max(turnStart, unseen.length - LATEST_STEPS);
  const earlier = unseen.slice(0, start).filter(({ last }) =>
    last && (last.action === 'resign' || view.narrator.matters(last, you)));
  const told = [...earlier.slice(-EARLIER_STEPS), ...unseen.slice(start)];
  const to = { reader: readerOf(view), seesTable: true };
  return told.map((snapshot) => stepOf(view, snapshot, to));
}

/**
 * Whether every rival has gone, but the reader has yet to show up.
 * @param {View} view @param {Snapshot} snapshot
 */
function isWinUnclaimed({ game }, { turn, resigned, absent }) {
  const staying = sidesOf(game).filter((side) => !side.some((seat) => resigned.includes(seat)));
  return turn !== null && staying.length === 1
    && staying[0].some((seat) => game.you.includes(seat) && absent?.includes(seat));
}

/**
 * What the reader must not miss: that they have resigned, that they must act to win, or that the
 * clock has been playing for them. It lasts until they act.
 * @param {View} view @param {Snapshot[]} recent oldest first
 */
export function warningOf(view, recent) {
  const { you } = view.game;
  const latest = recent.at(-1);
  if (!latest || !you.length) return '';
  if (you.every((seat) => latest.resigned.includes(seat))) {
    if (latest.last?.action === 'resign') return ''; // the banner tells of that already
    if (you.every((seat) => latest.absent?.includes(seat))) return say('no-show.you');
    return say(latest.turn === null ? 'resigned.played-on' : 'resigned.replaced.you');
  }
  if (isWinUnclaimed(view, latest)) return say('no-show.claim');
  const { last } = recent.findLast(({ last: step }) =>
    step && ['player', 'clock'].includes(step.by) && you.includes(step.seat)) ?? {};
  if (last?.by !== 'clock') return '';
  const left = (view.game.timeouts ?? 0) - (latest.missed?.[last.seat] ?? 0);
  return sentences(
    sayOf(you.length === 1, 'timed-out', { name: view.nameOf(last.seat) }),
    left === 1 && latest.turn !== null && say('timed-out.last'),
  );
}

/** @param {View} view @param {Snapshot | null} snapshot */
export function headlineOf(view, snapshot) {
  if (!snapshot) return say(view.game.snapshot ? 'loading' : 'status.waiting');
  const { turn, resigned } = snapshot;
  if (turn === null) return resultOf(view, snapshot, readerOf(view));
  if (isFrozen(view.game, snapshot)) return say('status.frozen');
  const isReader = turn === readerOf(view) && !resigned.includes(turn);
  return sayOf(isReader, 'turn', { name: playerOf(view, snapshot, turn) });
}
