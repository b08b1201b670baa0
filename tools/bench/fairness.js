// What one client's heavy work costs another, against the same server when it is idle.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  SECONDS,
  compare,
  median,
  post,
  range,
  readPaths,
  report,
  startTapete,
  using,
} from './support.js';

const [HUMAN, EXPERT] = [{ kind: 'human' }, { kind: 'cpu', level: 'expert' }];

async function read(url) {
  const reply = await fetch(url);
  if (!reply.ok) throw new Error(`${url} answered ${await reply.text()}`);
  return reply.json();
}

async function timed(times, request) {
  const began = performance.now();
  const result = await request();
  times.push(performance.now() - began);
  return result;
}

// Takes the first action on offer until the game or `goesOn` ends, and notes how long each took.
async function playOn(url, { id, token, snapshot }, goesOn, times = []) {
  for (let now = snapshot; now.status === 'playing' && goesOn(now);) {
    now = await timed(times, () => post(`${url}/games/${id}/actions`, now.actions[0], token));
  }
}

// In milliseconds. The seeds make it the same work on every server.
async function servePerson({ url }) {
  const [moves, analyses, records, clocks] = [[], [], [], []];
  for (const seed of ['a', 'b', 'c', 'd', 'e']) {
    const request = { ruleset: 'dominoes', options: { rounds: 1 }, seats: [HUMAN, EXPERT], seed };
    const game = await post(`${url}/games`, request);
    await playOn(url, game, () => true, moves);
    await timed(analyses, () => read(`${url}/games/${game.id}/states/0/analysis`));
    await timed(records, () => read(`${url}/games/${game.id}/record`));
    const { id, snapshot } = await post(`${url}/games`, { ruleset: 'parchis', turn_seconds: 1 });
    const { at } = await read(`${url}/games/${id}/state?after=0`);
    clocks.push(Date.parse(at) - Date.parse(snapshot.at));
  }
  const [slowest, analysis, record, clock] = [moves, analyses, records, clocks]
    .map((times) => Math.max(...times));
  return { move: median(moves), slowest, analysis, record, clock };
}

async function besideCpuGames(server) {
  const match = { ruleset: 'dominoes', options: { target: 500 }, seats: [EXPERT, EXPERT] };
  const hangUp = new AbortController();
  const options = { method: 'POST', body: JSON.stringify(match), signal: hangUp.signal };
  for (const request of range(300).map(() => fetch(`${server.url}/games`, options))) {
    request.catch(() => {});
  }
  const queued = async () =>
    /kind="cpu-game"} (\d+)/.exec(await (await fetch(`${server.url}/metrics`)).text())[1];
  while (await queued() < 250) await sleep(50);
  hangUp.abort();
  const figures = await servePerson(server);
  const stops = [];
  await timed(stops, server.stop);
  return { ...figures, stop: stops[0] };
}

export async function experts() {
  const { idle, busy } = await compare({
    idle: () => using(startTapete(), servePerson),
    busy: () => using(startTapete(), besideCpuGames),
  });
  report('Median ms a move against an expert, beside 300 CPU games', busy.move, idle.move);
  report('The slowest of those moves', busy.slowest, idle.slowest);
  report('The slowest analysis', busy.analysis, idle.analysis);
  report('The slowest record', busy.record, idle.record);
  report('The longest that a clock of 1,000 ms ran', busy.clock, idle.clock);
  report('From SIGTERM to exit', busy.stop);
}

async function moveInTurn(url) {
  const [times, end] = [[], performance.now() + 1000 * SECONDS];
  const goesOn = () => performance.now() < end;
  while (goesOn()) {
    await playOn(url, await post(`${url}/games`, { ruleset: 'parchis' }), goesOn, times);
  }
  return { move: median(times), p99: times[Math.floor(0.99 * times.length)] };
}

// Tournaments differ in length, so it plays one after another until one is long enough.
async function longGame(url) {
  const request = { ruleset: 'dominoes', options: { variant: 'partners', target: 500 } };
  for (let seed = 0; ; seed++) {
    const game = await post(`${url}/games`, { ...request, seed: String(seed) });
    await playOn(url, game, ({ seq }) => seq < 949);
    if ((await read(`${url}/games/${game.id}`)).status === 'playing') return game;
  }
}

async function besideSpectators({ url }) {
  const path = `/games/${(await longGame(url)).id}/states?limit=1000`;
  const [moves, pages] = await Promise.all([
    moveInTurn(url),
    readPaths(url, [path], { connections: 10 }),
  ]);
  return { ...moves, pages: pages.rate };
}

export async function spectators() {
  const { idle, busy } = await compare({
    idle: () => using(startTapete(), ({ url }) => moveInTurn(url)),
    busy: () => using(startTapete(), besideSpectators),
  });
  report('Median ms a move, beside ten spectators against none', busy.move, idle.move);
  report('Their p99', busy.p99, idle.p99);
  report('Pages of 950 states a second meanwhile', busy.pages);
}
