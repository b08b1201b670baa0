// What open event streams cost.
import { follow, inGroups, receive } from './sockets.js';
import { compare, median, playMoves, post, report, startTapete, using } from './support.js';

const IDLE_STREAMS = 10_000;
const IDLE_GAMES = 1000;
const WATCHERS = 1000;
const MOVES_WATCHED = 21;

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
      ...sockets.map((socket) => receive(socket, `\nid: ${snapshot.seq + 1}\n`)),
    ]);
    delays.push(performance.now() - began);
  }
  for (const socket of sockets) socket.destroy();
  report('ms until all 1,000 streams have a move, median', median(delays));
  report('The longest', Math.max(...delays));
});
