// Reads server-sent events, and holds each to openapi.yaml.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { assertFits, checkReply } from './contract.js';

const STREAM_EVENT = { $ref: '#/components/schemas/StreamEvent' };
const FEED_EVENT = { $ref: '#/components/schemas/FeedEvent' };

function parse(block, schema) {
  const fields = block.split('\n').map((line) => /^(\w+): (.*)$/s.exec(line).slice(1));
  const event = Object.fromEntries(fields);
  event.data = JSON.parse(event.data);
  assertFits(schema, event, 'an event');
  if (event.event === 'state') assert.equal(event.id, String(event.data.seq));
  return event;
}

async function* eventsOf(response, schema) {
  let pending = '';
  for await (const text of response.setEncoding('utf8')) {
    const blocks = (pending + text).split('\n\n');
    pending = blocks.pop();
    for (const block of blocks) if (!block.startsWith(':')) yield parse(block, schema);
  }
  assert.equal(pending, '', 'the stream closed inside an event');
}

// It reads from its socket only when asked to. `states` has every snapshot read so far.
class Stream {
  #response;
  #events;
  states = [];

  constructor(response, schema) {
    this.#response = response;
    this.#events = eventsOf(response, schema);
  }

  // Gives { event, id, data }, or undefined once the server has closed the stream.
  async next() {
    const { value } = await this.#events.next();
    if (value?.event === 'state') this.states.push(value.data);
    return value;
  }

  // Reads up to this state, and gives `states`.
  async reach(seq) {
    while (!(this.states.at(-1)?.seq >= seq)) {
      assert.ok(await this.next(), `the stream closed before state ${seq}`);
    }
    return this.states;
  }

  // Reads until the server closes the stream, and gives the names of those events.
  async rest() {
    const names = [];
    for (let event; (event = await this.next());) names.push(event.event);
    return names;
  }

  close() {
    this.#response.destroy();
  }
}

async function open(server, path, options, schema) {
  const [response] = await once(server.open('GET', path, options).end(), 'response');
  assert.equal(response.statusCode, 200, `${path} was refused`);
  checkReply('GET', path, { status: 200, headers: response.headers, body: [] });
  return new Stream(response, schema);
}

// Sends the game's token, if it has one.
export function follow(server, { id, token }, query = '', headers = {}) {
  return open(server, `/games/${id}/events${query}`, { token, headers }, STREAM_EVENT);
}

// A token's feed.
export function listen(server, { token }, query = '') {
  return open(server, `/me/events${query}`, { token }, FEED_EVENT);
}
