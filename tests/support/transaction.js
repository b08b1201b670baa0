// A transaction that another program keeps open, as a backup or an operator would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

// `shell` is a database's own client. It ends with this process at the latest, as its input does.
export async function holdTransaction(shell, args, sql) {
  const child = spawn(shell, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  child.stdin.write(`BEGIN; ${sql}; SELECT 'held';\n`);
  for (let heard = ''; !heard.includes('held');) heard += await once(child.stdout, 'data');
  for (const handle of [child, child.stdin, child.stdout]) handle.unref();
  const release = () => {
    child.ref();
    child.stdin.end();
    return once(child, 'exit');
  };
  return { release };
}
