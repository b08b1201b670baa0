// Runs the binary under test.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BINARY = process.env.TAPETE_BIN
  ? resolve(process.env.TAPETE_BIN)
  : fileURLToPath(new URL('../../build/tapete', import.meta.url));

// A process that hangs fails its test instead of the whole run.
const LIFETIME_MS = 120_000;

const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('TAPETE_')),
);

// Gives the child, its output so far, and `ended`, a promise of { code, signal, stdout, stderr }.
export function launch(args, { env, cwd } = {}) {
  const child = spawn(BINARY, args, { env: { ...inherited, ...env }, cwd });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  const kill = () => child.kill('SIGKILL');
  const timer = setTimeout(kill, LIFETIME_MS).unref();
  process.on('exit', kill);
  const ended = new Promise((done, fail) => {
    child.on('error', fail).on('close', (code, signal) => done({ code, signal, ...output }));
  }).then((result) => {
    clearTimeout(timer);
    process.off('exit', kill);
    assert.doesNotMatch(result.stderr, /Sanitizer|runtime error:/, result.stderr);
    return result;
  });
  return { child, output, ended };
}

// Runs a command that is to end by itself. One that starts serving instead is stopped.
export function run(args, options) {
  const { child, output, ended } = launch(args, options);
  child.stdout.on('data', () => output.stdout.startsWith('listening on') && child.kill('SIGKILL'));
  return ended;
}

// Gives what the command prints.
export async function succeed(args, cwd) {
  const { code, stdout, stderr } = await run(args, { cwd });
  assert.equal(code, 0, stderr);
  return stdout;
}

export const verify = ({ address }, ...args) => run(['verify', '--db', address, ...args]);

export const prune = ({ address }, before) =>
  run(['prune', '--yes', '--before', before, '--db', address]);
