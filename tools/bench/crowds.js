// What one address with thousands of connections costs another, under the default limits.
import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  SECONDS,
  built,
  compare,
  execute,
  median,
  post,
  report,
  startTapete,
  using,
} from './support.js';

// Nobody ever rolls the 5 that would bring a piece out.
const ENDLESS = { ruleset: 'parchis', options: { dice: 'manual' } };
const ROLL = '{"id":"roll-1"}';
const PAUSE_MS = 5;

const raw = (line, { token }, body = '') => `${line} HTTP/1.1\r\nHost: bench\r\n`
  + `Authorization: Bearer ${token}\r\nContent-Length: ${body.length}\r\n\r\n${body}`;

// `ended` gives its counts. It lasts a second longer than the moves that are timed.
async function startCrowd(url, connections, request) {
  const args = [new URL(url).port, connections, SECONDS + 1, request];
  const running = execute(built('tools/bench/crowd'), args);
  await Promise.race([once(running.child.stdout, 'data'), running]);
  return { ended: running.then(({ stdout }) => JSON.parse(stdout.trim().split('\n').pop())) };
}

// In milliseconds. With no agent, each move makes a connection of its own.
async function medianMove(url, agent) {
  const { id, token } = await post(`${url}/games`, ENDLESS);
  const headers = { authorization: `Bearer ${token}` };
  const options = { method: 'POST', localAddress: '127.0.0.3', headers, agent };
  const times = [];
  for (const end = performance.now() + 1000 * SECONDS; performance.now() < end;) {
    const began = performance.now();
    const request = http.request(`${url}/games/${id}/actions`, options).end(ROLL);
    const reply = await json((await once(request, 'response'))[0]);
    if (reply.code) throw new Error(`a move was refused: ${reply.detail}`);
    times.push(performance.now() - began);
    await sleep(PAUSE_MS);
  }
  return median(times);
}

// `loads` gives each crowd's number of connections and its request, for a game of their own.
const beside = (loads) => () => using(startTapete(), async ({ url, peakMebibytes }) => {
  const crowds = [];
  for (const load of loads(await post(`${url}/games`, ENDLESS))) {
    crowds.push(await startCrowd(url, ...load));
  }
  const agents = [new http.Agent({ keepAlive: true }), false];
  const [kept, fresh] = await Promise.all(agents.map((agent) => medianMove(url, agent)));
  const counts = await Promise.all(crowds.map(({ ended }) => ended));
  const rate = (name) => counts.reduce((sum, count) => sum + count[name], 0) / (SECONDS + 1);
  const mebibytes = peakMebibytes();
  return { kept, fresh, mebibytes, served: rate('replies'), refused: rate('reconnections') };
});

const looping = (connections) => beside((game) => [[connections, raw('GET /rulesets', game)]]);

const following = (pathOf) => beside((game) => [
  [1, raw(`POST /games/${game.id}/actions`, game, ROLL)],
  [14_000, raw(`GET ${pathOf(game)}`, game)],
]);

export async function crowds() {
  const { idle, ...busy } = await compare({
    idle: beside(() => []),
    '16,050 silent connections': beside(() => [[16_050, '']]),
    '2,000 loops on /rulesets': looping(2000),
    '14,000 loops on /rulesets': looping(14_000),
    '14,000 streams of a busy game': following(({ id }) => `/games/${id}/events`),
    '14,000 feeds of a busy game': following(() => '/me/events'),
  });
  for (const [what, { kept, fresh, mebibytes, served, refused }] of Object.entries(busy)) {
    report(`Median ms a move, beside ${what}`, kept, idle.kept);
    report('  On a new connection', fresh, idle.fresh);
    report('  The peak of memory, in MiB', mebibytes);
    report('  The crowd\'s requests served a second', served);
    report('  Its reconnections a second', refused);
  }
}
