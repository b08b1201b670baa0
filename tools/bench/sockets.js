// Many event streams at once, on bare sockets so that reading them costs little.
import { once } from 'node:events';
import net from 'node:net';
import { range } from './support.js';

const AT_ONCE = 100;

export async function inGroups(count, make) {
  const made = [];
  while (made.length < count) {
    const group = range(Math.min(AT_ONCE, count - made.length));
    made.push(...await Promise.all(group.map((i) => make(made.length + i))));
  }
  return made;
}

// Waits until the socket has brought these words.
export async function receive(socket, words) {
  for (let text = ''; !text.includes(words);) text += await once(socket, 'data');
}

// Gives the socket once it has brought these words.
export async function openStream(url, path, words) {
  const socket = net.connect(new URL(url).port, '127.0.0.1');
  socket.write(`GET ${path} HTTP/1.1\r\nHost: bench\r\n\r\n`);
  await receive(socket, words);
  return socket;
}
