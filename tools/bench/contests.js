// Contests, and games in bulk.
import { once } from 'node:events';
import http from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import {
  compare,
  execute,
  get,
  median,
  newPath,
  playMoves,
  post,
  range,
  report,
  startTapete,
  using,
} from './support.js';

const BOTS = 32;
const EXPORTED = 10_000;
const ONE_ROUND = { ruleset: 'dominoes', options: { rounds: 1 } };

const sql = async (db, text) => (await execute('sqlite3', ['-init', '/dev/null', db, text])).stdout;

// It listens to its feed, and takes the first action on offer.
async function startBot(url, token, agent) {
  const headers = { authorization: `Bearer ${token}` };
  const [feed] = await once(http.get(`${url}/me/events`, { headers }), 'response');
  createInterface({ input: feed }).on('error', () => {}).on('line', (line) => {
    if (!line.startsWith('data: ')) return;
    const { id, you, snapshot } = JSON.parse(line.slice('data: '.length));
    if (!you.includes(snapshot.turn)) return;
    const options = { method: 'POST', headers, agent };
    http.request(`${url}/games/${id}/actions`, options, (reply) => reply.resume())
      .end(JSON.stringify(snapshot.actions[0]));
  });
  return feed;
}

// Four games at each of 16 meetings are as many as `moves` plays at once.
async function runRoundRobin({ url }) {
  const terms = { ...ONE_ROUND, name: 'Bench', games: 10, at_once: 4, rated: true };
  const { id, invite, token } = await post(`${url}/contests`, terms);
  const agent = new http.Agent({ keepAlive: true });
  const feeds = await Promise.all(range(BOTS).map(async (i) => {
    const bot = await post(`${url}/players`, { name: `Bot ${i}`, bot: true });
    await post(`${url}/contests/${id}/entries`, { invite, auto: true }, bot.token);
    return startBot(url, bot.token, agent);
  }));
  const began = performance.now();
  let contest = await post(`${url}/contests/${id}/rounds`, { round: 1 }, token);
  while (contest.status !== 'finished') {
    await pause(100);
    contest = await get(`${url}/contests/${id}`);
  }
  const seconds = (performance.now() - began) / 1000;
  for (const open of [agent, ...feeds]) open.destroy();
  return { rate: contest.standings.reduce((sum, { games }) => sum + games / 2, 0) / seconds };
}

export async function contest() {
  const { robin } = await compare({ robin: () => using(startTapete(), runRoundRobin) });
  report('Games a second in a round robin of 32 bots', robin.rate);
}

const timed = async (work) => {
  const began = performance.now();
  await work();
  return performance.now() - began;
};

// A contest of 256, and a function that enters the results of a round. The earlier seat wins.
async function fullHouse(url, terms) {
  const { id, token } = await post(`${url}/contests`, { name: 'Bench', play: 'tables', ...terms });
  const path = `${url}/contests/${id}`;
  for (const i of range(256)) await post(`${path}/entries`, { name: `Team ${i}` }, token);
  const start = (round) => post(`${path}/rounds`, { round }, token);
  const headers = { authorization: `Bearer ${token}` };
  async function finish({ round, pairings }) {
    for (const { table, entries } of pairings) {
      const body = JSON.stringify({ scores: entries.map((_, seat) => 200 - seat) });
      const options = { method: 'PUT', headers, body };
      await (await fetch(`${path}/rounds/${round}/tables/${table}`, options)).arrayBuffer();
    }
  }
  return { path, start, finish };
}

async function timeToRead(path) {
  const times = [];
  while (times.length < 101) times.push(await timed(async () => (await fetch(path)).arrayBuffer()));
  return median(times);
}

export const club = () => using(startTapete(), async ({ url }) => {
  const swiss = await fullHouse(url, { ruleset: 'ludo', format: 'swiss', rounds: 20, sides: 4 });
  const times = [];
  for (let round = 1, now; round <= 20; round++) {
    times.push(await timed(async () => (now = await swiss.start(round))));
    await swiss.finish(now);
  }
  report('Ms to start the slowest of 20 rounds, 256 at tables of 4', Math.max(...times));
  const [long, short] = [await fullHouse(url, ONE_ROUND), await fullHouse(url, ONE_ROUND)];
  for (const round of range(254)) await long.finish(await long.start(round + 1));
  await Promise.all([long.start(255), short.start(1)]);
  const [last, first] = [await timeToRead(long.path), await timeToRead(short.path)];
  report('Ms to read a round robin of 256, last round and first', last, first);
});

// Gives the ids of at least so many finished games, which were played 64 at a time.
async function fillWithGames(db, count) {
  const finished = async () => (await sql(db, `SELECT id FROM games JOIN heads ON game = number
    WHERE status = 'finished' ORDER BY number`)).split('\n').filter(Boolean);
  return using(startTapete(db), async ({ url }) => {
    do await playMoves(url);
    while ((await finished()).length <= count);
    return finished();
  });
}

async function exportLast(url, ids) {
  const began = performance.now();
  let lines = 0;
  const { body } = await fetch(`${url}/records?after=${ids.at(-EXPORTED - 1)}`);
  for await (const part of body) {
    for (let at = -1; (at = part.indexOf(10, at + 1)) >= 0;) lines++;
  }
  if (lines !== EXPORTED) throw new Error(`${lines} records came instead of ${EXPORTED}`);
  return { rate: EXPORTED / (performance.now() - began) * 1000 };
}

export async function records() {
  const db = newPath();
  const ids = await fillWithGames(db, EXPORTED);
  const exporting = () => using(startTapete(db), ({ url }) => exportLast(url, ids));
  const { all } = await compare({ all: exporting });
  report('Games exported a second, of 10,000', all.rate);
}
