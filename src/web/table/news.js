// What the banner of a live table says: whose turn it is, what has happened, and any warning.
import { sentences } from '../phrasebook.js';
import { isFrozen, readerOf, sidesOf } from './game.js';
import { endingOf, stepOf } from './story.js';

/** @import { Snapshot, View } from '../types.js' */
/** @import { News } from './banner.js' */

const WATCHED_LINES = 8; // for those who have no choices to count from

/**
 * The last lines that these states have to tell. A run of one seat's like steps may be one line.
 * @param {View} view @param {Snapshot[]} states @param {number} most
 */
export function linesOf(view, states, most) {
  /** @type {{ snapshot: Snapshot, count: number }[]} */
  const runs = [];
  for (const snapshot of states) {
    const { last } = snapshot;
    const run = runs.at(-1);
    const isRepeat = last && last.seat === run?.snapshot.last?.seat
      && last.action === run.snapshot.last.action;
    if (isRepeat && view.runOf?.(last, run.count + 1))
      Object.assign(run, { snapshot, count: run.count + 1 });
    else runs.push({ snapshot, count: 1 });
  }
  return runs.slice(-most)
    .map(({ snapshot, count }) => ({ snapshot, text: stepOf(view, snapshot, count) }));
}

/**
 * The reader's last choice, and all that has happened since.
 * @param {View} view @param {Snapshot[]} recent oldest first @returns {News[]}
 */
export function newsOf(view, recent) {
  const { you } = view.game;
  const choice = recent.findLastIndex(({ last }) =>
    last?.by === 'player' && you.includes(last.seat));
  const most = you.length ? Infinity : WATCHED_LINES;
  const lines = linesOf(view, recent.slice(Math.max(0, choice)), most);
  return lines.map(({ snapshot: { last }, text }, i) => ({
    text,
    color: last && last.seat !== lines[i - 1]?.snapshot.last?.seat
      ? view.colorOf(last.seat)
      : undefined,
    matters: Boolean(last && (last.action === 'resign' || view.matters(last, you))),
  }));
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
  const { game, words: { say, sayOf } } = view;
  if (!snapshot) return say(game.snapshot ? 'loading' : 'status.waiting');
  const { turn, resigned } = snapshot;
  if (turn === null) return endingOf(view, snapshot)[0];
  if (isFrozen(game, snapshot)) return say('status.frozen');
  const name = view.nameOf(turn);
  if (resigned.includes(turn)) return say('turn', { name: say('stand-in', { name }) });
  return sayOf(readerOf(game) === turn, 'turn', { name });
}
