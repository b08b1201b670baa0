// What happened and where the game stands, in sentences. With one seat here, that seat is "you".
import { isFrozen } from '../games.js';
import { list, say, sayOf, sentences } from '../words.js';

/** @import { Snapshot, View, Voice } from '../types.js' */

// How much of the recent past the line by the board holds.
const LATEST_STEPS = 2; // of the seat that acted last
const EARLIER_STEPS = 2;

/** @param {View} view */
const readerOf = ({ game: { you } }) => (you.length === 1 ? you[0] : undefined);

/** What is played for a seat that resigned does not go under its name alone. */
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
    return voice.say(snapshot.turn === null ? 'resigned' : 'resigned.replaced');
  });
  const lateness = resigns ? say('by-clock.last') : seat !== reader && say('by-clock');
  return sentences(by === 'clock' && lateness, ...told);
}

/** @param {View} view @param {Snapshot} snapshot @param {number} [reader] */
function resultOf(view, { winners }, reader) {
  const others = winners.filter((seat) => seat !== reader);
  const blanks = { names: list(others.map(view.nameOf)), n: others.length };
  if (!winners.length) return say('drawn');
  return others.length ? sayOf(others.length < winners.length, 'won', blanks) : say('won.alone');
}

/** Why nobody has won, if the game ended so. @param {View} view @param {Snapshot} snapshot */
export function drawOf(view, snapshot) {
  if (snapshot.turn !== null || snapshot.winners.length) return '';
  if (snapshot.last?.events.at(-1)?.by === 'length') return say('drawn.length');
  return say(view.narrator.isTied?.(snapshot) ? 'drawn.tied' : 'drawn.resigned');
}

/** What led to a snapshot, for any reader. @param {View} view @param {Snapshot} snapshot */
export function storyOf(view, snapshot, seesTable = false) {
  const result = snapshot.turn === null && resultOf(view, snapshot);
  return sentences(stepOf(view, snapshot, { seesTable }), result, drawOf(view, snapshot));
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
 * What the reader must not miss: that they have resigned, or that the clock has been playing for
 * them. It lasts until they act.
 * @param {View} view @param {Snapshot[]} recent oldest first
 */
export function warningOf(view, recent) {
  const { you } = view.game;
  const latest = recent.at(-1);
  if (!latest || !you.length) return '';
  if (you.every((seat) => latest.resigned.includes(seat))) {
    if (latest.last?.action === 'resign') return ''; // which the news tells
    return say(latest.turn === null ? 'resigned.played-on' : 'resigned.replaced.you');
  }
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
