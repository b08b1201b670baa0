// What open event streams and feeds cost.
import { inGroups, openStream, receive } from './sockets.js';
import { compare, median, playMoves, post, report, startTapete, using } from './support.js';

const IDLE_STREAMS = 10_000;
const IDLE_GAMES = 1000;
const WATCHERS = 1000;
const MOVES_WATCHED = 21;
const PARCHIS = { ruleset: 'parchis' };

const follow = (url, { id }) => openStream(url, `/games/${id}/events`, '\nid: 0\n');

async function openStreams(url) {
  const games = await inGroups(IDLE_GAMES, () => post(`${url}/games`, PARCHIS));
  return inGroups(IDLE_STREAMS, (i) => follow(url, games[i % IDLE_GAMES]));
}

// Each has a token and a game of its own.
const openFeeds = (url) => inGroups(IDLE_STREAMS, async () => {
  const { token } = await post(`${url}/games`, PARCHIS);
  return openStream(url, `/me/events?access_token=${token}`, 'event: game');
});

async function movesBeside(what, open) {
  const { none, many } = await compare({
    none: () => using(startTapete(), ({ url }) => playMoves(url)),
    many: () => using(startTapete(), async (server) => {
      const sockets = await open(server.url);
      const result = { ...await playMoves(server.url), mebibytes: server.mebibytes() };
      if (sockets.some((socket) => socket.closed)) throw new Error(`one of the ${what} was closed`);
      for (const socket of sockets) socket.destroy();
      return result;
    }),
  });
  report(`Moves a second with 10,000 idle ${what}, against none`, many.rate, none.rate);
  report('MiB with them', many.mebibytes);
}

export const streams = () => movesBeside('streams', openStreams);
export const feeds = () => movesBeside('feeds', openFeeds);

// The delay includes the sync, and this one process reading a thousand sockets.
export const fanout = () => using(startTapete(), async ({ url }) => {
  const game = await post(`${url}/games`, PARCHIS);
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
