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

const HUMAN = { kind: 'human' };
const GREEDY = { kind: 'cpu', level: 'greedy' };

// A move is one acknowledged POST. Against CPUs it includes their replies.
const LOADS = {
  'Open dominoes': { ruleset: 'dominoes', options: { rounds: 1 } },
  'Parchís, four people': { ruleset: 'parchis', seats: [HUMAN, HUMAN, HUMAN, HUMAN] },
  Partners: { ruleset: 'dominoes', options: { variant: 'partners' } },
  'Parchís, three CPUs': { ruleset: 'parchis', seats: [HUMAN, GREEDY, GREEDY, GREEDY] },
};

const playing = (request) => () => using(startTapete(), async (server) => {
  const idle = server.mebibytes();
  const load = await playMoves(server.url, { game: JSON.stringify(request) });
  return { ...load, idle, busy: server.mebibytes() };
});

export async function moves() {
  const { floor, ...loads } = await compare({
    floor: () => using(startFloor(), ({ url }) => playMoves(url, { game: 'floor' })),
    ...Object.fromEntries(Object.entries(LOADS).map(([name, request]) => [name, playing(request)])),
  });
  for (const [name, load] of Object.entries(loads)) {
    report(`${name}: moves a second, against the floor`, load.rate, floor.rate);
    report('  Their p99 in ms', load.p99, floor.p99);
    report('  MiB at 64 games', load.busy);
  }
  report('MiB idle', loads['Open dominoes'].idle);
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
