// Contests, leaderboards, and games in bulk.
import { once } from 'node:events';
import http from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import {
  built,
  compare,
  execute,
  get,
  newPath,
  playMoves,
  post,
  range,
  readPaths,
  report,
  startTapete,
  using,
} from './support.js';

const BOTS = 32;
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

// Four games at each of 16 meetings are as many as the plain load plays at once.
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
  const metrics = await (await fetch(`${url}/metrics`)).text();
  const perSecond = (pattern) => pattern.exec(metrics)[1] / seconds;
  for (const open of [agent, ...feeds]) open.destroy();
  return {
    games: contest.standings.reduce((sum, { games }) => sum + games / 2, 0) / seconds,
    states: perSecond(/^tapete_commit_states_total (\d+)/m),
    moves: perSecond(/method="POST",route="[^"]+\/actions",status="200"} (\d+)/),
  };
}

export async function contest() {
  const { plain, robin } = await compare({
    plain: () => using(startTapete(), ({ url }) => playMoves(url)),
    robin: () => using(startTapete(), runRoundRobin),
  });
  report('Games a second in a round robin of 32 bots', robin.games);
  report('Its states a second, against the plain move rate', robin.states, plain.rate);
  report('The bots\' own moves a second, against the same', robin.moves, plain.rate);
}

export async function schedule() {
  process.stdout.write((await execute(built('tools/bench/schedule'))).stdout);
}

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

async function exportLast(server, ids, count) {
  let lines = 0;
  const { body } = await fetch(`${server.url}/records?after=${ids.at(-count - 1)}`);
  for await (const part of body) {
    for (let at = -1; (at = part.indexOf(10, at + 1)) >= 0;) lines++;
  }
  if (lines !== count) throw new Error(`${lines} records came instead of ${count}`);
}

async function fetchLast({ url }, ids, count) {
  for (const id of ids.slice(-count)) {
    const reply = await fetch(`${url}/games/${id}/record`);
    if (!reply.ok) throw new Error(await reply.text());
    await reply.arrayBuffer();
  }
}

// Each run has a new server, whose peak of memory is then its own.
export async function records() {
  const db = newPath();
  const ids = await fillWithGames(db, 10_000);
  const measure = (read, count) => () => using(startTapete(db), async (server) => {
    const began = performance.now();
    await read(server, ids, count);
    return { rate: count / (performance.now() - began) * 1000, peak: server.peakMebibytes() };
  });
  const { few, many, singly } = await compare({
    few: measure(exportLast, 1000),
    many: measure(exportLast, 10_000),
    singly: measure(fetchLast, 10_000),
  });
  report('Games exported a second, of 10,000, against one by one', many.rate, singly.rate);
  report('Peak MiB, against exporting 1,000', many.peak, few.peak);
}

// Playing for so many ratings would take too long, so the rows are made up. One in ten is a bot.
async function withRatings(count) {
  const db = newPath();
  await using(startTapete(db), () => {});
  await sql(db, `
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
    INSERT INTO players SELECT 'p' || substr(hex(randomblob(11)), 2), hex(randomblob(32)),
      'Player ' || i, 'player' || i, i % 10 = 0, 1 FROM n;
    INSERT INTO ratings SELECT id, 'parchis', name, bot, 0, 4e12, abs(random() % 30e12), 20, 10
      FROM players;
    UPDATE ratings SET mu = ordinal + 3 * sigma`);
  return db;
}

export async function leaderboard() {
  const cursors = range(20).map((i) => `&cursor=${(10 + i) * 1e12}.${'p'.repeat(22)}`);
  const pages = (queries) => ['limit=20', 'bot=false', 'bot=true']
    .flatMap((kind) => queries.map((query) => `/ratings/parchis?${kind}${query}`));
  const [small, large] = [await withRatings(1000), await withRatings(100_000)];
  for (const [what, paths] of [['the first page', pages([''])], ['any page', pages(cursors)]]) {
    const read = (db) => () => using(startTapete(db), ({ url }) => readPaths(url, paths));
    const { few, many } = await compare({ few: read(small), many: read(large) });
    report(`µs for ${what} at 100,000 players, against 1,000`, 1e6 / many.rate, 1e6 / few.rate);
  }
}
