// The CPU players' cost, to themselves and to everybody else.
import {
  built,
  compare,
  execute,
  playMoves,
  post,
  readPaths,
  report,
  startTapete,
  using,
} from './support.js';

export async function solver() {
  process.stdout.write((await execute(built('tools/bench/solver'))).stdout);
}

// 32 clients keep the pool's queue from ever emptying, each asking to solve a full deal.
async function movesBesideAnalysis({ url }) {
  const game = await post(`${url}/games`, { ruleset: 'dominoes', seed: 'bench' });
  const [moves, analyses] = await Promise.all([
    playMoves(url),
    readPaths(url, [`/games/${game.id}/states/0/analysis`], { connections: 32 }),
  ]);
  return { ...moves, analyses: analyses.rate };
}

export async function pool() {
  const { idle, busy } = await compare({
    idle: () => using(startTapete(), ({ url }) => playMoves(url)),
    busy: () => using(startTapete(), movesBesideAnalysis),
  });
  report('Moves a second, pool saturated against idle', busy.rate, idle.rate);
  report('Their p99 in ms', busy.p99, idle.p99);
  report('Full deals solved a second meanwhile', busy.analyses);
}
