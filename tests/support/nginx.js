// A real nginx on loopback, which anyone may run.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { until } from './server.js';

const hasNginx = [...process.env.PATH.split(':'), '/usr/sbin']
  .some((folder) => existsSync(`${folder}/nginx`));

// The options of a suite that runs it.
export const NEEDS_NGINX = { timeout: 60_000, skip: !hasNginx && 'nginx is not installed' };

// Runs a whole nginx.conf with its files kept in `folder`, and gives the function that stops it.
export async function startNginx(folder, configuration) {
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`);
  writeFileSync(`${folder}/nginx.conf`, `daemon off; master_process off; pid ${folder}/pid;
    ${configuration.replace('http {', `http { ${temporary.join(' ')}`)}`);
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  process.on('exit', () => nginx.kill('SIGKILL'));
  const ended = once(nginx, 'exit');
  await Promise.race([
    until('nginx listens', () => nginx.exitCode !== null || existsSync(`${folder}/pid`)),
    ended,
  ]);
  assert.equal(nginx.exitCode, null, 'nginx did not start');
  return () => {
    nginx.kill('SIGKILL');
    return ended;
  };
}
