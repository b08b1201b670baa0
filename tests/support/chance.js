// The published recipe for dice and deals, written apart from the server's.
import { createHash, createHmac } from 'node:crypto';

export const commitmentOf = (seed) => createHash('sha256').update(seed).digest('hex');

function* bytesOf(seed, seq) {
  for (let block = 0; ; block++) {
    yield* createHmac('sha256', seed).update(`${seq}:${block}`).digest();
  }
}

function below(bytes, n) {
  for (;;) {
    const byte = bytes.next().value;
    if (byte < 256 - (256 % n)) return byte % n;
  }
}

export function diceOf(seed, seq, count) {
  const bytes = bytesOf(seed, seq);
  return Array.from({ length: count }, () => below(bytes, 6) + 1);
}

export const dieOf = (seed, seq) => diceOf(seed, seq, 1)[0];

export function rollOffWinner(seed, seatCount) {
  const bytes = bytesOf(seed, 0);
  let seats = [...Array(seatCount).keys()];
  while (seats.length > 1) {
    const dice = seats.map(() => below(bytes, 6));
    seats = seats.filter((_, i) => dice[i] === Math.max(...dice));
  }
  return seats[0];
}

// 0-0, 1-0, 1-1, 2-0, … up to the set's highest double.
export const tilesOf = (set = 6) => [...Array(set + 1).keys()].flatMap(
  (high) => Array.from({ length: high + 1 }, (_, low) => [high, low]),
);

export const TILES = tilesOf(6);

function shuffle(bytes, items) {
  const result = [...items];
  for (let i = result.length - 1; i >= 1; i--) {
    const j = below(bytes, i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

export const shuffled = (seed, seq, items) => shuffle(bytesOf(seed, seq), items);

// Who leads a round of All Fives, unless somebody went out in the last.
export function lotOf(seed, seq, seatCount) {
  const bytes = bytesOf(seed, seq);
  shuffle(bytes, TILES);
  return below(bytes, seatCount);
}

// Every hand, in the order dealt.
export function dealOf(seed, seq, seatCount = 2, size = 14, set = 6) {
  const tiles = shuffled(seed, seq, tilesOf(set));
  return Array.from({ length: seatCount }, (_, seat) => tiles.slice(seat * size).slice(0, size));
}

export function drawOf(seed, seq, stock) {
  return [...stock].sort()[below(bytesOf(seed, seq), stock.length)];
}
