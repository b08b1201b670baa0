// Starting servers, loading them with wrk, and printing what was measured.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

export const RUNS = Number(process.env.RUNS ?? 3);
export const SECONDS = Number(process.env.SECONDS_A_RUN ?? 5);

export const built = (name) => join(process.env.BUILD ?? 'build', name);
export const execute = promisify(execFile);

const scratch = mkdtempSync(join(tmpdir(), 'tapete-bench-'));
const children = new Set();
process.on('SIGINT', () => process.exit(1)).on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true });
});

export const newPath = () => join(mkdtempSync(join(scratch, 'run-')), 'tapete.db');

async function start(program, args) {
  const began = performance.now();
  const child = spawn(built(program), args, { stdio: ['ignore', 'pipe', 'ignore'] });
  children.add(child);
  const ended = once(child, 'exit').then(() => children.delete(child));
  const line = await Promise.race([once(child.stdout, 'data'), ended]);
  if (line === true) throw new Error(`${program} did not start`);
  const proc = (file) => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  return {
    url: String(line).trim().split(' ').pop(),
    startMs: performance.now() - began,
    mebibytes: () => /VmRSS:\s*(\d+)/.exec(proc('status'))[1] / 1024,
    peakMebibytes: () => /VmHWM:\s*(\d+)/.exec(proc('status'))[1] / 1024,
    stop: () => child.kill() && ended,
  };
}

export const startFloor = () => start('tools/bench/floor', [newPath()]);

export function startTapete(db = newPath(), ...flags) {
  const usual = ['--listen', '127.0.0.1:0', '--create-rate', '0', '--db', db];
  return start('tapete', ['serve', ...usual, ...flags]);
}

// Gives what `use` gives, and stops the server.
export async function using(starting, use) {
  const server = await starting;
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}

async function wrk(script, url, args, { seconds = SECONDS, connections = 64, token }) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const flags = ['-t1', `-c${connections}`, `-d${seconds}s`, '--timeout', '30s', '-s', path];
  if (token) flags.push('-H', `Authorization: Bearer ${token}`);
  const { stdout } = await execute('wrk', [...flags, url, '--', ...args]);
  const result = JSON.parse(stdout.trim().split('\n').pop());
  if (result.failures) throw new Error(`${url} did not serve the load: ${stdout}`);
  return result;
}

// Both give { count, rate, p99 }. `game` is the body that creates each, or "floor".
export async function playMoves(url, { game, ...options } = {}) {
  const result = await wrk('moves.lua', url, game ? [game] : [], options);
  return { count: result.moves, rate: result.moves_per_second, p99: result.p99_ms };
}

export const readPaths = (url, paths, options = {}) => wrk('reads.lua', url, paths, options);

export async function post(url, body, token) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const reply = await fetch(url, { method: 'POST', body: JSON.stringify(body), headers });
  if (!reply.ok) throw new Error(`${url} answered ${await reply.text()}`);
  return reply.json();
}

export const get = async (url) => (await fetch(url)).json();

// Creates a game among CPUs, and gives its URL once it has finished.
export async function playedOut(url, request) {
  const game = `${url}/games/${(await post(`${url}/games`, request)).id}`;
  while ((await get(game)).status !== 'finished') await sleep(50);
  return game;
}

export const range = (length) => [...Array(length).keys()];
export const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

// Runs the rivals in turn, several times, and gives the median of each figure of each.
export async function compare(rivals) {
  const results = Object.fromEntries(Object.keys(rivals).map((name) => [name, []]));
  for (let run = 0; run < RUNS; run++) {
    for (const [name, measure] of Object.entries(rivals)) results[name].push(await measure());
  }
  const medians = (runs) => Object.fromEntries(
    Object.keys(runs[0]).map((figure) => [figure, median(runs.map((run) => run[figure]))]),
  );
  return Object.fromEntries(Object.entries(results).map(([name, runs]) => [name, medians(runs)]));
}

const shown = (number) => Number(number.toPrecision(3)).toLocaleString('en');

export function report(what, value, base) {
  const ratio = base === undefined ? '' : ` against ${shown(base)}: ${(value / base).toFixed(2)}`;
  console.log(`${what.padEnd(57)} ${shown(value)}${ratio}`);
}
