// A server on a machine that fails on demand, through tests/faults/shim.c.
import assert from 'node:assert/strict';
import { closeSync, existsSync, openSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { newFolder } from './database.js';
import { player, range } from './games.js';
import { BINARY, succeed } from './program.js';
import { assertRefused, until, withServer } from './server.js';

// The environment of a process that loads this library, from the build folder, before all others.
export function preloading(name) {
  const path = join(dirname(BINARY), name);
  assert.ok(existsSync(path), `${path} is missing; make test-api builds it`);
  return { LD_PRELOAD: path, ASAN_OPTIONS: 'verify_asan_link_order=0' };
}

export const IS_LONG = Boolean(process.env.LONG_TESTS);

// A sanitizer's own memory would drown the server's, and cannot live under a cap.
export const IS_SANITIZED = /__[at]san_init/.test(readFileSync(BINARY, 'latin1'));

// The shim's panel, in its order.
const FIELDS = [
  'descriptors',
  'mebibytes',
  'stallsLog',
  'writeErrno',
  'syncErrno',
  'spared',
  'holdsSyncs',
  'threadErrno',
  'diskMebibytes',
  'freeMebibytes',
  'skippedSeconds',
  'pid',
  'failed',
  'held',
  'synced',
];

class Machine {
  path = join(newFolder(), 'panel');

  constructor(settings) {
    writeFileSync(this.path, new Int32Array(FIELDS.length));
    this.set(settings);
  }

  // One field at a time, in the order given, since the server writes to the others.
  set(settings) {
    const file = openSync(this.path, 'r+');
    for (const [name, value] of Object.entries(settings)) {
      writeSync(file, Int32Array.of(value), 0, 4, 4 * FIELDS.indexOf(name));
    }
    closeSync(file);
  }

  get(name) {
    return new Int32Array(Uint8Array.from(readFileSync(this.path)).buffer)[FIELDS.indexOf(name)];
  }

  // The most that the server has had in memory.
  peakMebibytes() {
    const status = readFileSync(`/proc/${this.get('pid')}/status`, 'utf8');
    return /VmHWM:\s*(\d+) kB/.exec(status)[1] / 1024;
  }
}

// A machine that starts with these settings, and the environment of a process that is to run on it.
export function newMachine(settings) {
  const machine = new Machine(settings);
  return { machine, env: { ...preloading('tests/faults/shim.so'), FAULTS_PANEL: machine.path } };
}

// As `withServer`, but `use` is also given such a machine.
export function withFaults({ flags, ...settings }, use) {
  const { machine, env } = newMachine(settings);
  const options = { env, flags: { threads: 2, 'create-rate': 0, ...flags } };
  return withServer(options, (server) => use(server, machine));
}

export const isHealthy = async (server) => (await server.get('/health')).status === 200;

// The detail of a reply that must be a 503.
export const refusal = (reply) => assertRefused(reply, 'unavailable').detail;

// The value of one of the server's metrics.
export async function metric(server, name) {
  const lines = (await server.read('/metrics')).split('\n');
  return Number(lines.find((line) => line.startsWith(`tapete_${name} `)).split(' ').pop());
}

// Beside the test's own.
export function connected(server, count) {
  const areOpen = async () => (await metric(server, 'connections')) === count + 1;
  return until(`${count} connections are open`, areOpen);
}

// Gives the line that `tapete verify` prints.
export const assertVerified = ({ database }) => succeed(['verify', '--db', database.address]);

// A record of any length: nobody rolls the 5 that would bring a piece out.
export function stalemate(length) {
  const players = ['yellow', 'blue', 'red', 'green'].map((color) => player(color));
  return {
    format: 'tapete-record',
    version: 1,
    ruleset: 'parchis',
    options: { dice: 'manual' },
    start: { players, turn: 0 },
    steps: range(length).map((i) => ({ seat: i % 4, action: 'roll-1' })),
  };
}
