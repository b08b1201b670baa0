// Nodes on PostgreSQL, with its own default settings, beside one on SQLite. All share this machine.
import { readFileSync, readdirSync } from 'node:fs';
import { startCluster } from '../../tests/support/postgres.js';
import { compare, newPath, playMoves, range, report, startTapete } from './support.js';

const MICROS_A_TICK = 10_000;
const CONNECTIONS = 64;

// A process's parent, its own CPU time, and that of its children that have ended.
function usageOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').pop().split(' ').map(Number);
  const micros = (i) => (fields[i] + fields[i + 1]) * MICROS_A_TICK;
  return { parent: fields[1], own: micros(11), ended: micros(13) };
}

// The CPU time of a process and all of its children, so far.
function familyMicros(pid) {
  const { own, ended } = usageOf(pid);
  let micros = own + ended;
  for (const other of readdirSync('/proc').filter(Number)) {
    try {
      const usage = usageOf(other);
      if (usage.parent === pid) micros += usage.own;
    } catch (error) {
      if (!['ENOENT', 'ESRCH'].includes(error.code)) throw error;
    }
  }
  return micros;
}

// Gives the CPU time that they took.
async function stopAll(nodes) {
  const before = usageOf('self').ended;
  await Promise.all(nodes.map((node) => node.stop()));
  return usageOf('self').ended - before;
}

// The connections are shared out among the nodes, with a wrk for each.
async function measure(cluster, database, nodeCount) {
  const nodes = await Promise.all(range(nodeCount).map(() => startTapete(database)));
  const connections = CONNECTIONS / nodeCount;
  const before = familyMicros(cluster.pid);
  const loads = await Promise.all(nodes.map(({ url }) => playMoves(url, { connections })));
  const inDatabase = familyMicros(cluster.pid) - before;
  const inNodes = await stopAll(nodes);
  const total = (figure) => loads.reduce((sum, load) => sum + load[figure], 0);
  return {
    rate: total('rate'),
    p99: Math.max(...loads.map(({ p99 }) => p99)),
    inNodes: inNodes / total('count'),
    inDatabase: inDatabase / total('count'),
  };
}

export async function postgres() {
  const cluster = await startCluster({});
  async function onPostgres(nodeCount) {
    const { address, query, schema } = cluster.newDatabase();
    const result = await measure(cluster, address, nodeCount);
    query(`DROP SCHEMA ${schema} CASCADE; CHECKPOINT`); // so that the next run inherits no work
    return result;
  }
  const { sqlite, one, two } = await compare({
    sqlite: () => measure(cluster, newPath(), 1),
    one: () => onPostgres(1),
    two: () => onPostgres(2),
  });
  await cluster.stop('fast');
  for (const [what, it, base] of [
    ['one node, against SQLite', one, sqlite],
    ['two nodes, against one', two, one],
  ]) {
    report(`Durable moves a second on ${what}`, it.rate, base.rate);
    report('Their p99 in ms', it.p99, base.p99);
    report('CPU microseconds a move in Tapete', it.inNodes, base.inNodes);
    report('CPU microseconds a move in PostgreSQL', it.inDatabase);
  }
}
