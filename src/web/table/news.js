// What the banner of a live table says: whose turn it is, what has happened, and any warning.
import { sentences } from '../phrasebook.js';
import { isFrozen, sidesOf } from './game.js';
import { endingOf, stepOf } from './story.js';

/** @import { Snapshot, View } from '../types.js' */

// How much of the recent past the banner holds.
const LATEST_STEPS = 2; // of the seat that acted last
const EARLIER_STEPS = 2;

/**
 * The latest steps, after whatever else has mattered to the reader's seats since they last acted.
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
    last && (last.action === 'resign' || view.matters(last, you)));
  const told = [...earlier.slice(-EARLIER_STEPS), ...unseen.slice(start)];
  return told.map((snapshot) => stepOf(view, snapshot));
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
  const { game: { you }, words: { say, sayOf } } = view;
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
  const { game, game: { you }, words: { say, sayOf } } = view;
  if (!snapshot) return say(game.snapshot ? 'loading' : 'status.waiting');
  const { turn, resigned } = snapshot;
  if (turn === null) return endingOf(view, snapshot)[0];
  if (isFrozen(game, snapshot)) return say('status.frozen');
  const name = view.nameOf(turn);
  if (resigned.includes(turn)) return say('turn', { name: say('stand-in', { name }) });
  return sayOf(you.length === 1 && you[0] === turn, 'turn', { name });
}
