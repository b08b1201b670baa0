// Runs the console client.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { newFolder } from './database.js';
import { history } from './games.js';
import { until } from './server.js';

const SERVER = process.env.TAPETE_BIN
  ?? fileURLToPath(new URL('../../build/tapete', import.meta.url));
export const CONSOLE = `${SERVER}-play`;
export const TOKEN = 'a-token-for-the-console-0123456789';
export const FIRST_CHOICES = Array(2000).fill('1');
export const PARTNERS = {
  variant: 'partners',
  set: 6,
  lead: 'rotation',
  blocked: 'pair',
  scoring: 'losers',
  capicua: 0,
  pass_bonus: 0,
};

// A running console. `hear` waits for words that it has not been given before.
export const open = (url, args = [], env = {}) => run(CONSOLE, ['--server', url, ...args], env);

// The same at a terminal, whose lines end in CR and LF.
export function openTerminal(url, args, rows = 24) {
  const command = [CONSOLE, '--server', url, ...args].map((word) => `'${word}'`).join(' ');
  const line = `stty rows ${rows} cols 80; exec ${command}`;
  return run('script', ['-qec', line, '/dev/null'], { PATH: process.env.PATH });
}

function run(program, args, env) {
  const child = spawn(program, args, {
    env: { XDG_STATE_HOME: newFolder(), ...env },
    timeout: 120_000,
  });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  child.stdin.on('error', (error) => assert.equal(error.code, 'EPIPE'));
  const ended = once(child, 'close').then(([code]) => {
    assert.doesNotMatch(output.stderr, /Sanitizer|runtime error:/, output.stderr);
    return { code, ...output };
  });
  let heard = 0;
  const type = (...lines) => child.stdin.write(lines.map((line) => `${line}\n`).join(''));
  return {
    child,
    ended,
    type,
    async hear(pattern) {
      const match = await until(pattern, () => pattern.exec(output.stdout.slice(heard)));
      heard += match.index + match[0].length;
      return match;
    },
    finish(lines = []) {
      type(...lines);
      child.stdin.end();
      return ended;
    },
  };
}

// What a console that ends well prints, given these answers.
export async function transcript(url, args, lines, env) {
  const { code, stdout, stderr } = await open(url, args, env).finish(lines);
  assert.deepEqual({ code, stderr }, { code: 0, stderr: '' }, stdout);
  return stdout;
}

// What a console prints to somebody who types one line at a terminal.
export async function typedAtTerminal(url, args, line) {
  const running = openTerminal(url, args);
  running.type(line);
  const { code, stdout } = await running.ended;
  assert.equal(code, 0, stdout);
  return stdout;
}

export const seated = (game) => ['--token', game.token, 'resume', game.id];
export const actionsOf = async (server, game) => (await history(server, game))
  .slice(1).map(({ last }) => last.action);

export async function newest(server, token = TOKEN) {
  const { games } = await server.read('/games?mine=true', { token });
  return { ...games[0], token };
}

// Text as it was before it was broken into lines.
export const unwrapped = (text) => text.trim().replace(/\s+/g, ' ');
