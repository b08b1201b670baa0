// A real server on a free loopback port, and a client that checks each of its replies.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { after, before } from 'node:test';
import { checkReply } from './contract.js';
import { newDatabase } from './database.js';
import { launch } from './program.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

export const linesOf = (text) => text.split(/(?<=\n)/).filter(Boolean).map((line) => {
  assert.ok(line.endsWith('\n'), 'the last line is cut short');
  return JSON.parse(line);
});

function parse(text, type) {
  if (type === 'application/x-ndjson') return linesOf(text);
  return text && /json/.test(type) ? JSON.parse(text) : text;
}

// Much cheaper than node:stream/consumers, whose many promises the test runner tracks.
function buffer(stream) {
  const chunks = [];
  return new Promise((done, fail) => stream.on('data', (chunk) => chunks.push(chunk))
    .on('end', () => done(Buffer.concat(chunks))).on('error', fail));
}

async function readReply(request) {
  const [response] = await once(request, 'response');
  const { statusCode: status, headers } = response;
  const text = utf8.decode(await buffer(response));
  const reply = { status, headers, text, body: parse(text, headers['content-type']) };
  checkReply(request.method, request.path, reply);
  return reply;
}

export class Server {
  #args;
  #options;
  #process;
  #agent;

  // `flags` are by name, without dashes; null leaves out one of the two that are set here.
  constructor({ database = newDatabase(), flags, env, cwd } = {}) {
    this.database = database;
    this.#options = { env, cwd };
    this.#args = Object.entries({ listen: '127.0.0.1:0', db: database.address, ...flags })
      .flatMap(([name, value]) => (value === null ? [] : [`--${name}`, String(value)]));
  }

  // Also starts it again, on the same database, after `stop` or `kill`.
  async start() {
    this.#process = launch(['serve', ...this.#args], this.#options);
    const { child, output, ended } = this.#process;
    await Promise.race([once(child.stdout, 'data'), ended]);
    const address = /^listening on (http:\/\/127\.0\.0\.1:(\d+))\n$/.exec(output.stdout);
    if (!address) {
      await this.kill();
      assert.fail(`the server did not start: ${output.stdout}${output.stderr}`);
    }
    [, this.url, this.port] = address;
    this.#agent = new http.Agent({ keepAlive: true });
  }

  get log() {
    return this.#process.output.stderr;
  }

  async #end(signal) {
    this.#process.child.kill(signal);
    try {
      return await this.#process.ended;
    } finally {
      this.#agent?.destroy();
    }
  }

  // Both give the process's { code, signal, stdout, stderr }.
  kill() {
    return this.#end('SIGKILL');
  }

  async stop(signal = 'SIGTERM') {
    const result = await this.#end(signal);
    assert.equal(result.code, 0, `it ended with ${result.code ?? result.signal}: ${result.stderr}`);
    return result;
  }

  // A request that the caller sends and reads.
  open(method, path, { token, headers } = {}) {
    return http.request({
      host: '127.0.0.1',
      port: this.port,
      agent: this.#agent,
      method,
      path,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
  }

  // A request whose body the caller writes, and the promise of its reply.
  begin(method, path, options) {
    const request = this.open(method, path, options);
    return { request, reply: readReply(request) };
  }

  // A body that is text or bytes is sent as it is; any other, as JSON.
  request(method, path, { body, ...options } = {}) {
    const { request, reply } = this.begin(method, path, options);
    // Node would send a DELETE's body with nothing to say that it has one.
    if (method === 'DELETE' && body) request.setHeader('transfer-encoding', 'chunked');
    request.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
    return reply;
  }

  get(path, options) {
    return this.request('GET', path, options);
  }

  post(path, body, options) {
    return this.request('POST', path, { body, ...options });
  }

  // The body of a GET that must succeed.
  async read(path, options) {
    return bodyOf(await this.get(path, options), 200);
  }

  // For what an HTTP client will not send. Gives all that comes back until the server hangs up.
  async exchange(bytes) {
    const socket = net.connect(this.port, '127.0.0.1');
    socket.write(bytes);
    return String(await buffer(socket));
  }
}

// One server for all the tests of the enclosing `describe`.
export function suiteServer(options) {
  const server = new Server(options);
  before(() => server.start());
  after(() => server.stop());
  return server;
}

// A server of its own for `use`.
export async function withServer(options, use) {
  const server = new Server(options);
  await server.start();
  try {
    await use(server);
  } catch (error) {
    await server.kill();
    throw error;
  }
  return server.stop();
}

export function bodyOf(reply, status) {
  assert.equal(reply.status, status, `${reply.status} instead of ${status}: ${reply.text}`);
  return reply.body;
}

// Gives the problem. The contract has already tied its code to its status.
export function assertRefused(reply, code) {
  assert.equal(reply.body.code, code, `${code} was due, not ${reply.status}: ${reply.text}`);
  return reply.body;
}

// For a request that a stopping server may never answer: gives null if the connection broke.
export function unlessCut(reply) {
  return reply.catch((error) => {
    if (['ECONNRESET', 'ECONNREFUSED', 'EPIPE'].includes(error.code)) return null;
    throw error;
  });
}

// Gives the first truthy result of `condition`. The longer it has waited, the less often it asks.
export async function until(what, condition) {
  const start = Date.now();
  for (;;) {
    const result = await condition();
    if (result) return result;
    const waited = Date.now() - start;
    assert.ok(waited < 60_000, `gave up waiting until ${what}`);
    await new Promise((wake) => setTimeout(wake, Math.min(2 + waited / 10, 50)));
  }
}
