// The CPU players' cost, to themselves and to everybody else.
import {
  built,
  compare,
  execute,
  get,
  median,
  playedOut,
  playMoves,
  post,
  range,
  readPaths,
  report,
  startTapete,
  using,
} from './support.js';

export async function solver() {
  process.stdout.write((await execute(built('tools/bench/solver'))).stdout);
}

async function timeReview(url, request, seed) {
  const game = await playedOut(url, { ...request, seed });
  const began = performance.now();
  await get(`${game}/review`);
  return performance.now() - began;
}

export async function review() {
  const table = (ruleset, level, count, options) =>
    ({ ruleset, options, seats: Array(count).fill({ kind: 'cpu', level }) });
  for (const [name, request] of Object.entries({
    'parchís for four': table('parchis', 'greedy', 4),
    'Ludo for four': table('ludo', 'greedy', 4),
    'open dominoes to 100': table('dominoes', 'heaviest', 2),
    'partners to 100': table('dominoes', 'heaviest', 4, { variant: 'partners' }),
    'All Fives for two': table('fives', 'greedy', 2),
  })) {
    const times = [];
    await using(startTapete(), async ({ url }) => {
      for (const game of range(11)) times.push(await timeReview(url, request, `review ${game}`));
    });
    report(`The median review of ${name}, in ms`, median(times));
    report('The slowest of 11', Math.max(...times));
  }
}

// 32 clients keep the workers' queue from ever emptying, each asking to solve a full deal.
async function movesBesideAnalysis({ url }) {
  const game = await post(`${url}/games`, { ruleset: 'dominoes', seed: 'bench' });
  const [moves, analyses] = await Promise.all([
    playMoves(url),
    readPaths(url, [`/games/${game.id}/states/0/analysis`], { connections: 32 }),
  ]);
  return { ...moves, analyses: analyses.rate };
}

export async function workers() {
  const { idle, busy } = await compare({
    idle: () => using(startTapete(), ({ url }) => playMoves(url)),
    busy: () => using(startTapete(), movesBesideAnalysis),
  });
  report('Moves a second, workers saturated against idle', busy.rate, idle.rate);
  report('Their p99 in ms', busy.p99, idle.p99);
  report('Full deals solved a second meanwhile', busy.analyses);
}
