// Bare connections, for clients that behave as no HTTP library will.
import { once } from 'node:events';
import net from 'node:net';

// All of 127/8 is this machine, so its addresses can stand for clients. These two have one share.
export const [HEAVY, IN_HEAVYS_GROUP] = ['127.0.0.2', '127.0.29.174'];

// It reads nothing until `listen` is called.
class Client {
  heard = '';
  #isListening = false;

  constructor(socket) {
    this.socket = socket;
    // Being cut off is what many of these clients are due.
    socket.on('error', () => {});
    this.closed = new Promise((done) => socket.on('close', done));
  }

  // Settles once the system has taken the bytes, or the connection has broken.
  send(bytes) {
    return new Promise((done) => this.socket.write(bytes, done));
  }

  listen() {
    if (this.#isListening) return this;
    this.#isListening = true;
    this.socket.on('data', (bytes) => (this.heard += bytes.toString('latin1'))).resume();
    return this;
  }

  // The status of the first reply, or undefined if the connection closes without one.
  async status() {
    if (!this.heard) {
      const begun = new Promise((done) => this.listen().socket.once('data', done));
      await Promise.race([begun, this.closed]);
    }
    return this.heard ? Number(this.heard.split(' ')[1]) : undefined;
  }

  // With a reset, as when its process dies with a reply unread.
  hangUp() {
    if (!this.socket.destroyed) this.socket.resetAndDestroy();
  }
}

export async function connect(server, bytes, localAddress) {
  const options = { port: server.port, host: '127.0.0.1', localAddress, noDelay: true };
  const socket = net.connect(options).pause();
  await once(socket, 'connect');
  const client = new Client(socket);
  if (bytes) client.send(bytes);
  return client;
}

export function connectMany(server, count, bytes, localAddress) {
  return Promise.all(Array.from({ length: count }, () => connect(server, bytes, localAddress)));
}

export const statusesOf = (clients) => Promise.all(clients.map((client) => client.status()));

export const hangUp = (clients) => clients.forEach((client) => client.hangUp());

export const rawGet = (path, headers = '') => `GET ${path} HTTP/1.1\r\nHost: x\r\n${headers}\r\n`;

export const rawHead = (path, headers) => `POST ${path} HTTP/1.1\r\nHost: x\r\n${headers}\r\n`;

export function rawPost(path, body, token) {
  const bearer = token ? `Authorization: Bearer ${token}\r\n` : '';
  return rawHead(path, `${bearer}Content-Length: ${body.length}\r\n`) + body;
}
