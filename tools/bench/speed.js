// Tapete beside the floor: libmicrohttpd and SQLite doing nothing else.
import { statSync } from 'node:fs';
import {
  compare,
  execute,
  newPath,
  playMoves,
  post,
  range,
  readPaths,
  report,
  startFloor,
  startTapete,
  using,
} from './support.js';

export async function moves() {
  const { floor, tapete } = await compare({
    floor: () => using(startFloor(), ({ url }) => playMoves(url, { game: 'floor' })),
    tapete: () => using(startTapete(), async (server) => {
      const idle = server.mebibytes();
      return { ...await playMoves(server.url), idle, busy: server.mebibytes() };
    }),
  });
  report('Durable moves a second, against the floor', tapete.rate, floor.rate);
  report('Their p99 in ms', tapete.p99, floor.p99);
  report('MiB idle', tapete.idle);
  report('MiB at 64 games', tapete.busy);
}

async function readSnapshots({ url }) {
  const create = () => post(`${url}/games`, { ruleset: 'dominoes' });
  const games = await Promise.all(range(64).map(create));
  return readPaths(url, games.map(({ id }) => `/games/${id}/state`));
}

export async function reads() {
  const { floor, tapete } = await compare({
    floor: () => using(startFloor(), ({ url }) => readPaths(url, ['/'])),
    tapete: () => using(startTapete(), readSnapshots),
  });
  report('GETs of a snapshot a second, against the floor', tapete.rate, floor.rate);
}

// Few games at once, so that nearly all of the states belong to finished ones.
export async function disk() {
  for (const ruleset of ['parchis', 'dominoes']) {
    const db = newPath();
    const game = JSON.stringify({ ruleset });
    await using(startTapete(db), ({ url }) => playMoves(url, { game, connections: 16 }));
    const { stdout } = await execute('sqlite3', [db, 'SELECT count(*) FROM states']);
    report(`Bytes a state of ${ruleset}, indexes included`, statSync(db).size / Number(stdout));
  }
}
