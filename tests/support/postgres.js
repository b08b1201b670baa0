// A throw-away PostgreSQL cluster on loopback, which goes when this process ends.
import { execFile, execFileSync } from 'node:child_process';
import { createHash, createHmac, pbkdf2Sync, randomBytes } from 'node:crypto';
import { chownSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './port.js';
import { holdTransaction } from './transaction.js';

// Stopping PostgreSQL loses nothing that the kernel holds, so the tests can do without syncs. It
// does lose the commits of a node that has not turned synchronous_commit back on.
const HASTY = { fsync: 'off', synchronous_commit: 'off', max_connections: 300 };

function output(name, ...args) {
  return String(execFileSync(name, args, { maxBuffer: 1 << 28 })).trim();
}

let programs;
const program = (name) => join((programs ??= output('pg_config', '--bindir')), name);

function psql(url, input) {
  const args = ['-XqAt', '-v', 'ON_ERROR_STOP=1', url];
  return String(execFileSync(program('psql'), args, { input, stdio: 'pipe', maxBuffer: 1 << 28 }));
}

// What newDatabase() gives, as an empty schema in the database at `url`.
export function newSchema(url) {
  const schema = `test_${randomBytes(8).toString('hex')}`;
  psql(url, `CREATE SCHEMA ${schema}`);
  const address = `${url}?options=-csearch_path%3D${schema}`;
  const query = (sql) => {
    const asJson = `SELECT json_agg(found) FROM (${sql}) AS found`;
    return JSON.parse(psql(address, /^\s*SELECT\b/.test(sql) ? asJson : sql).trim() || '[]');
  };
  const hold = (sql) => holdTransaction(program('psql'), ['-XqAt', address], sql);
  return { address, query, hold, schema };
}

// PostgreSQL refuses to run as root.
function owner() {
  if (process.getuid() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(output('id', flag, 'postgres')));
  return { uid, gid };
}

// What PostgreSQL stores for SCRAM, but with one round of hashing for each connection, not 4,096.
function verifierOf(password) {
  const salt = randomBytes(16);
  const salted = pbkdf2Sync(password, salt, 1, 32, 'sha256');
  const key = (side) => createHmac('sha256', salted).update(`${side} Key`).digest();
  const stored = createHash('sha256').update(key('Client')).digest('base64');
  return `SCRAM-SHA-256$1:${salt.toString('base64')}$${stored}:${key('Server').toString('base64')}`;
}

class Cluster {
  #folder = mkdtempSync(join(tmpdir(), 'tapete-postgres-'));
  #data = join(this.#folder, 'data');
  #options = { ...owner(), cwd: this.#folder, stdio: 'pipe' };
  #isRunning = false;

  // Given a primary, it is a standby of that one.
  constructor(port, settings, primary) {
    this.port = port;
    this.password = primary?.password ?? randomBytes(12).toString('hex');
    this.url = `postgresql://tapete:${this.password}@127.0.0.1:${port}/postgres`;
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
    process.on('exit', () => this.#remove());
    this.#giveAway(this.#folder);
    if (primary) this.#copy(primary);
    else this.#create();
    const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', ...settings };
    const lines = Object.entries(all).map(([name, value]) => `${name} = '${value}'\n`);
    writeFileSync(join(this.#data, 'postgresql.conf'), lines.join(''), { flag: 'a' });
  }

  #giveAway(path) {
    chownSync(path, this.#options.uid ?? -1, this.#options.gid ?? -1);
  }

  #copy({ url }) {
    const flags = ['--no-sync', '--checkpoint=fast', '--write-recovery-conf'];
    execFileSync(program('pg_basebackup'), [...flags, '-d', url, '-D', this.#data], this.#options);
  }

  #create() {
    const secret = join(this.#folder, 'password');
    writeFileSync(secret, verifierOf(this.password));
    this.#giveAway(secret);
    const flags = ['--no-sync', '--no-locale', '-E', 'UTF8', '-U', 'tapete', '-A', 'scram-sha-256'];
    execFileSync(program('initdb'), [...flags, '--pwfile', secret, this.#data], this.#options);
  }

  #remove() {
    const args = ['-D', this.#data, 'stop', '-m', 'immediate'];
    try {
      if (this.#isRunning) execFileSync(program('pg_ctl'), args, this.#options);
    } finally {
      rmSync(this.#folder, { recursive: true, force: true });
    }
  }

  #control(...args) {
    return promisify(execFile)(program('pg_ctl'), ['-D', this.#data, ...args], this.#options);
  }

  async start() {
    const log = join(this.#folder, 'log');
    this.#isRunning = true;
    await this.#control('start', '-l', log).catch((cause) => {
      throw new Error(`PostgreSQL did not start: ${readFileSync(log, 'utf8')}`, { cause });
    });
  }

  // `mode` is "fast", or "immediate", which is a crash.
  async stop(mode) {
    await this.#control('stop', '-m', mode);
    this.#isRunning = false;
  }

  async startStandby() {
    const standby = new Cluster(await freePort(), {}, this);
    await standby.start();
    return standby;
  }

  promote() {
    return this.#control('promote');
  }

  // Changes a setting by a reload. With no value, it goes back to the default.
  async configure(name, value) {
    const loadedAt = () => psql(this.url, 'SELECT pg_conf_load_time()');
    const before = loadedAt();
    psql(this.url, `SET default_transaction_read_only = off;
      ALTER SYSTEM SET ${name} = ${value ? `'${value}'` : 'DEFAULT'}`);
    await this.#control('reload');
    while (loadedAt() === before);
  }

  get pid() {
    return parseInt(readFileSync(join(this.#data, 'postmaster.pid'), 'utf8'));
  }

  dump() {
    return `${output(program('pg_dump'), '--no-owner', '--no-privileges', this.url)}\n`;
  }

  hasWaiter() {
    return psql(this.url, 'SELECT pid FROM pg_locks WHERE NOT granted') !== '';
  }

  newDatabase() {
    return newSchema(this.url);
  }
}

// `settings` are lines of postgresql.conf.
export async function startCluster(settings = HASTY) {
  const cluster = new Cluster(await freePort(), settings);
  await cluster.start();
  return cluster;
}
