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

export function dieOf(seed, seq) {
  return below(bytesOf(seed, seq), 6) + 1;
}

export function rollOffWinner(seed, seatCount) {
  const bytes = bytesOf(seed, 0);
  let seats = [...Array(seatCount).keys()];
  while (seats.length > 1) {
    const dice = seats.map(() => below(bytes, 6));
    seats = seats.filter((_, i) => dice[i] === Math.max(...dice));
  }
  return seats[0];
}

// Both hands, in the order dealt.
export function dealOf(seed, seq) {
  const bytes = bytesOf(seed, seq);
  const tiles = [];
  for (let high = 0; high <= 6; high++) {
    for (let low = 0; low <= high; low++) tiles.push([high, low]);
  }
  for (let i = 27; i >= 1; i--) {
    const j = below(bytes, i + 1);
    [tiles[i], tiles[j]] = [tiles[j], tiles[i]];
  }
  return [tiles.slice(0, 14), tiles.slice(14)];
}
