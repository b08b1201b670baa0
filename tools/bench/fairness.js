// What one client's heavy work costs another, against the same server when it is idle.
import { setTimeout as sleep } from 'node:timers/promises';
import { compare, post, range, report, startTapete, using } from './support.js';

const [HUMAN, EXPERT] = [{ kind: 'human' }, { kind: 'cpu', level: 'expert' }];

// The slowest move, in milliseconds. The seeds make it the same work on every server.
async function servePerson({ url }) {
  let slowest = 0;
  for (const seed of ['a', 'b', 'c', 'd', 'e']) {
    const request = { ruleset: 'dominoes', options: { rounds: 1 }, seats: [HUMAN, EXPERT], seed };
    const game = await post(`${url}/games`, request);
    for (let { snapshot } = game; snapshot.status === 'playing';) {
      const began = performance.now();
      snapshot = await post(`${url}/games/${game.id}/actions`, snapshot.actions[0], game.token);
      slowest = Math.max(slowest, performance.now() - began);
    }
  }
  return { slowest };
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
  return servePerson(server);
}

export async function experts() {
  const { idle, busy } = await compare({
    idle: () => using(startTapete(), servePerson),
    busy: () => using(startTapete(), besideCpuGames),
  });
  report('ms for the slowest move, beside 300 games of experts', busy.slowest, idle.slowest);
}
