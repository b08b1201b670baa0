// What open event streams cost.
import { once } from 'node:events';
import net from 'node:net';
import { compare, median, playMoves, post, range, report, startTapete, using } from './support.js';

const IDLE_STREAMS = 10_000;
const IDLE_GAMES = 1000;
const WATCHERS = 1000;
const MOVES_WATCHED = 21;
const AT_ONCE = 100;

async function inGroups(count, make) {
  const made = [];
  while (made.length < count) {
    made.push(...await Promise.all(range(AT_ONCE).map((i) => make(made.length + i))));
  }
  return made;
}

// Waits until the socket has brought this state.
async function receive(socket, seq) {
  for (let text = ''; !text.includes(`\nid: ${seq}\n`);) text += await once(socket, 'data');
}

async function follow(url, { id }) {
  const socket = net.connect(new URL(url).port, '127.0.0.1');
  socket.write(`GET /games/${id}/events HTTP/1.1\r\nHost: bench\r\n\r\n`);
  await receive(socket, 0);
  return socket;
}

async function movesBesideStreams(server) {
  const { url } = server;
  const games = await inGroups(IDLE_GAMES, () => post(`${url}/games`, { ruleset: 'parchis' }));
  const sockets = await inGroups(IDLE_STREAMS, (i) => follow(url, games[i % IDLE_GAMES]));
  const result = { ...await playMoves(url), mebibytes: server.mebibytes() };
  if (sockets.some((socket) => socket.closed)) throw new Error('a stream was closed');
  for (const socket of sockets) socket.destroy();
  return result;
}

export async function streams() {
  const { none, many } = await compare({
    none: () => using(startTapete(), ({ url }) => playMoves(url)),
    many: () => using(startTapete(), movesBesideStreams),
  });
  report('Moves a second with 10,000 idle streams, against none', many.rate, none.rate);
  report('MiB with them', many.mebibytes);
}

// The delay includes the sync, and this one process reading a thousand sockets.
export const fanout = () => using(startTapete(), async ({ url }) => {
  const game = await post(`${url}/games`, { ruleset: 'parchis' });
  const sockets = await inGroups(WATCHERS, () => follow(url, game));
  const delays = [];
  for (let { snapshot } = game; delays.length < MOVES_WATCHED;) {
    const began = performance.now();
    [snapshot] = await Promise.all([
      post(`${url}/games/${game.id}/actions`, snapshot.actions[0], game.token),
      ...sockets.map((socket) => receive(socket, snapshot.seq + 1)),
    ]);
    delays.push(performance.now() - began);
  }
  for (const socket of sockets) socket.destroy();
  report('ms until all 1,000 streams have a move, median', median(delays));
  report('The longest', Math.max(...delays));
});
