// Whether it keeps its speed and its size as the database grows. These two take minutes.
import { copyFileSync } from 'node:fs';
import {
  compare,
  execute,
  newPath,
  playMoves,
  readPaths,
  report,
  startTapete,
  using,
} from './support.js';

const SOAK_MINUTES = 10;

const ask = async (db, sql) => (await execute('sqlite3', [db, sql])).stdout.trim().split('\n');

async function fill(db, states) {
  await using(startTapete(db), async ({ url }) => {
    const count = async () => Number(await ask(db, 'SELECT COALESCE(max(rowid), 0) FROM states'));
    while (await count() < states) await playMoves(url, { seconds: 2 });
  });
}

// Games from all over the database, so that few of them are in the server's cache.
async function measure(db) {
  const sample = `SELECT id, number FROM games JOIN heads ON game = number
    WHERE status = 'finished' ORDER BY random() LIMIT 6000`;
  const games = (await ask(db, sample)).map((row) => row.split('|'));
  const seconds = { seconds: 3 };
  return using(startTapete(db), async ({ url, startMs }) => ({
    startMs,
    old: (await readPaths(url, games.map(([id]) => `/games/${id}/states/5`), seconds)).rate,
    newest: (await readPaths(url, ['/games?status=finished'], seconds)).rate,
    list: (await readPaths(url, games.map(([, n]) => `/games?limit=5&cursor=${n}`), seconds)).rate,
    moves: (await playMoves(url, seconds)).rate,
  }));
}

export async function scale() {
  const [smallDb, largeDb] = [newPath(), newPath()];
  await fill(smallDb, 200_000);
  copyFileSync(smallDb, largeDb);
  await fill(largeDb, 2_000_000);
  const emptyDb = newPath();
  const { empty, small, large } = await compare({
    empty: () => using(startTapete(emptyDb), ({ startMs }) => ({ startMs })),
    small: () => measure(smallDb),
    large: () => measure(largeDb),
  });
  report('Moves a second at 2,000,000 states, against 200,000', large.moves, small.moves);
  report('Listings of the newest games a second', large.newest, small.newest);
  report('Listings from all over a second', large.list, small.list);
  report('Reads of an old state a second', large.old, small.old);
  report('ms to start, against an empty database', large.startMs, empty.startMs);
}

export const soak = () => using(startTapete(), async (server) => {
  const sizes = [];
  let moves = 0;
  while (sizes.length < SOAK_MINUTES) {
    moves += (await playMoves(server.url, { seconds: 60 })).count;
    sizes.push(server.mebibytes().toFixed(1));
  }
  report('Moves in ten minutes at 64 games', moves);
  console.log(`MiB after each minute: ${sizes.join(' ')}`);
});
