// What feeds, a long past and `auto` cost or save.
import { follow, inGroups, openStream, receive } from './sockets.js';
import {
  compare,
  median,
  playMoves,
  post,
  readPaths,
  report,
  startTapete,
  using,
} from './support.js';

const IDLE_FEEDS = 10_000;
const TURNS_TIMED = 501;
const AUTO_GAMES = 100;

const tokenOf = (name) => `bench-${name}`.padEnd(32, '-');
const PARCHIS = { ruleset: 'parchis' };

async function listen(url, token) {
  const socket = openStream(url, `/me/events?access_token=${token}`);
  await receive(socket, 'event: game');
  return socket;
}

// Each has a token and a game of its own.
async function movesBesideFeeds(server) {
  const { url } = server;
  const sockets = await inGroups(IDLE_FEEDS, async (i) => {
    await post(`${url}/games`, PARCHIS, tokenOf(i));
    return listen(url, tokenOf(i));
  });
  const result = { ...await playMoves(url), mebibytes: server.mebibytes() };
  if (sockets.some((socket) => socket.closed)) throw new Error('a feed was closed');
  for (const socket of sockets) socket.destroy();
  return result;
}

export async function feeds() {
  const { none, many } = await compare({
    none: () => using(startTapete(), ({ url }) => playMoves(url)),
    many: () => using(startTapete(), movesBesideFeeds),
  });
  report('Moves a second with 10,000 idle feeds, against none', many.rate, none.rate);
  report('MiB with them', many.mebibytes);
}

// From sending a move until the rival hears of it. Nobody rolls the 5 that would end the passing.
async function timeTurns(url, hear) {
  const [token, rival] = [tokenOf(`${Math.random()}`), tokenOf(`${Math.random()}`)];
  const seats = [{ kind: 'human' }, { kind: 'open' }];
  const game = await post(
    `${url}/games`,
    { ...PARCHIS, options: { dice: 'manual' }, seats },
    token,
  );
  await post(`${url}/games/${game.id}/join`, { invite: game.invite }, rival);
  const socket = await hear(game, rival);
  const roll = (by) => post(`${url}/games/${game.id}/actions`, { id: 'roll-1' }, by);
  const delays = [];
  while (delays.length < TURNS_TIMED) {
    const [seq, began] = [2 * delays.length + 1, performance.now()];
    const heard = receive(socket, `"seq":${seq},`).then(() => performance.now() - began);
    delays.push((await Promise.all([heard, roll(token)]))[0]);
    await Promise.all([receive(socket, `"seq":${seq + 1},`), roll(rival)]);
  }
  socket.destroy();
  return { ms: median(delays) };
}

export const turns = () => using(startTapete(), async ({ url }) => {
  const { stream, feed } = await compare({
    stream: () => timeTurns(url, (game) => follow(url, game)),
    feed: () => timeTurns(url, (game, token) => listen(url, token)),
  });
  report('ms until a turn reaches a feed, against a game\'s stream', feed.ms, stream.ms);
});

// The games in play are the oldest, so that a list which went by age would pass all the others.
async function tokenWithPast(url, finished) {
  const token = tokenOf(finished);
  await inGroups(3, () => post(`${url}/games`, PARCHIS, token));
  await inGroups(finished, async () => {
    const { id } = await post(`${url}/games`, PARCHIS, token);
    await post(`${url}/games/${id}/resign`, { seat: 0 }, token);
  });
  return token;
}

export const past = () => using(startTapete(), async ({ url }) => {
  const tokens = [await tokenWithPast(url, 10), await tokenWithPast(url, 10_000)];
  const list = (token) => () => readPaths(url, ['/games?mine=true&turn=true'], { token });
  const { short, long } = await compare({ short: list(tokens[0]), long: list(tokens[1]) });
  report('Lists on turn a second, after 10,000 games against 10', long.rate, short.rate);
});

async function requestsToPlay(url, seed, isAuto) {
  const seats = [{ kind: 'human', auto: isAuto }, { kind: 'cpu', level: 'greedy' }];
  const { id, token, snapshot: first } = await post(`${url}/games`, { ...PARCHIS, seats, seed });
  let requests = 1;
  for (let snapshot = first; snapshot.status === 'playing'; requests++) {
    snapshot = await post(`${url}/games/${id}/actions`, snapshot.actions[0], token);
  }
  return requests;
}

// The same seeded games, with and without.
export const auto = () => using(startTapete(), async ({ url }) => {
  const mean = async (isAuto) => {
    const counts = await inGroups(AUTO_GAMES, (i) => requestsToPlay(url, `auto-${i}`, isAuto));
    return counts.reduce((sum, count) => sum + count) / AUTO_GAMES;
  };
  report(
    'Requests for a game of parchís with auto, against without',
    await mean(true),
    await mean(false),
  );
});
