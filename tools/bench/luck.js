// Whether reviews are fair. Between unequal levels, skill should explain the mean margin, and luck
// should come to nothing. GAMES sets how many are played, and FORMS picks rows by a pattern.
import { get, playedOut, range, startTapete, using } from './support.js';

const GAMES = Number(process.env.GAMES ?? 200);
const FORMS = new RegExp(process.env.FORMS ?? '');

// The name of a preset or a variant, its seats, the first seat's level, and its rivals'.
const MATCHES = [
  ['block', 2, 'expert', 'heaviest'],
  ['block', 2, 'expert', 'sampler'],
  ['block', 2, 'heaviest', 'random'],
  ['block', 4, 'expert', 'random'],
  ['draw', 2, 'expert', 'heaviest'],
  ['draw', 2, 'sampler', 'random'],
  ['draw', 3, 'expert', 'heaviest'],
  ['partners', 4, 'expert', 'heaviest'],
  ['partners', 4, 'heaviest', 'random'],
  ['dominican', 4, 'expert', 'heaviest'],
  ['open', 2, 'heaviest', 'random'],
  ['parchis', 2, 'expert', 'greedy'],
  ['parchis', 4, 'greedy', 'random'],
];

const mean = (values) => values.reduce((total, value) => total + value) / values.length;

async function setupOf(url, form) {
  if (form === 'parchis') return { ruleset: form };
  const { presets } = await get(`${url}/rulesets/dominoes`);
  const options = presets.find(({ name }) => name === form)?.options ?? { variant: form };
  return { ruleset: 'dominoes', options };
}

// Each seed is played with the stronger level on every side in turn, so that the deals cancel out.
async function playSet(url, [form, count, stronger, weaker], seed) {
  const setup = await setupOf(url, form);
  const sides = setup.options?.variant === 'partners' ? 2 : count;
  return Promise.all(range(sides).map(async (side) => {
    const seats = range(count)
      .map((seat) => ({ kind: 'cpu', level: seat % sides === side ? stronger : weaker }));
    const game = await playedOut(url, { ...setup, seats, seed });
    return (await get(`${game}/review`)).seats[side];
  }));
}

function withError(values) {
  const centre = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
  return `${centre.toPrecision(3)} ± ${error.toPrecision(2)}`;
}

async function measure(url, match) {
  const sets = [];
  while (sets.flat().length < GAMES) sets.push(await playSet(url, match, `luck ${sets.length}`));
  const margins = sets.map((set) => mean(set.map((seat) => seat.skill + seat.luck)));
  const lucks = sets.map((set) => mean(set.map((seat) => seat.luck)));
  const share = (mean(lucks) / mean(margins)).toFixed(2);
  const name = match.join(' ');
  console.log(`${name}: margin ${withError(margins)}, luck ${withError(lucks)}: ${share}`);
}

export async function luck() {
  for (const match of MATCHES.filter((each) => FORMS.test(each.join(' ')))) {
    await using(startTapete(), ({ url }) => measure(url, match));
  }
}
