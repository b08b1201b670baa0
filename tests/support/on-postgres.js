// Usage: node tests/support/on-postgres.js COMMAND...
// Runs tests with every newDatabase() in one throw-away PostgreSQL cluster.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startCluster } from './postgres.js';

const [command, ...args] = process.argv.slice(2);
const env = { ...process.env, TAPETE_TEST_POSTGRES: (await startCluster()).url };
const [code] = await once(spawn(command, args, { env, stdio: 'inherit' }), 'exit');
process.exitCode = code ?? 1;
