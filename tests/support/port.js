// A loopback port for a program that cannot pick its own.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';

// Below the ports that the kernel hands out, so that no client takes it during a restart.
export async function freePort() {
  const port = randomInt(20000, 32768);
  const probe = net.createServer().listen(port, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch (error) {
    if (error.code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(probe.close(), 'close');
  return port;
}
