// The engine on its own: how fast the library plays, and what the arena's duplicates save.
import {
  SECONDS,
  built,
  compare,
  execute,
  playMoves,
  report,
  startTapete,
  using,
} from './support.js';

const GAMES = {
  'parchís for four': ['parchis', 4, {}],
  'parchís with two dice': ['parchis', 4, { dice_count: 2 }],
  'Ludo for four': ['ludo', 4, {}],
  'open dominoes': ['dominoes', 2, {}],
  partners: ['dominoes', 4, { variant: 'partners' }],
  draw: ['dominoes', 2, { variant: 'draw' }],
  'All Fives': ['fives', 2, {}],
};

const playing = ([ruleset, seats, options]) => async () => {
  const args = [SECONDS, ruleset, seats, JSON.stringify(options)].map(String);
  return { rate: Number((await execute(built('tools/bench/playouts'), args)).stdout) };
};

export async function playouts() {
  const { server, ...games } = await compare({
    server: () => using(startTapete(), ({ url }) => playMoves(url)),
    ...Object.fromEntries(Object.entries(GAMES).map(([name, game]) => [name, playing(game)])),
  });
  for (const [name, { rate }] of Object.entries(games)) {
    report(`Steps a second of ${name}, against moves`, rate, server.rate);
  }
}

const inOneRound = (variant) => `--options {"variant":"${variant}","rounds":1}`;

const LINEUPS = [
  'parchis expert greedy --games 2000',
  'ludo expert greedy --games 2000',
  'dominoes heaviest doubles --games 20000',
  `dominoes expert sampler --games 1000 ${inOneRound('block')}`,
  `dominoes expert sampler expert sampler --games 400 ${inOneRound('partners')}`,
];

async function widthOf(line) {
  const { stdout } = await execute(built('tapete'), ['arena', '--json', ...line.split(' ')]);
  const [{ low, high }] = JSON.parse(stdout).levels;
  return high - low;
}

// An interval narrows with the square root of the games.
export async function duplicate() {
  for (const line of LINEUPS) {
    const ratio = await widthOf(`${line} --duplicate`) / await widthOf(line);
    console.log(line);
    report('  The share of the games that gives the same interval', ratio ** 2);
  }
}
