// What a long past costs, and `auto` saves.
import { inGroups } from './sockets.js';
import { compare, post, readPaths, report, startTapete, using } from './support.js';

const AUTO_GAMES = 100;

const tokenOf = (name) => `bench-${name}`.padEnd(32, '-');
const PARCHIS = { ruleset: 'parchis' };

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
