import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertFits, checkReply, description, descriptionText } from '../support/contract.js';
import { create } from '../support/games.js';
import { suiteServer } from '../support/server.js';

// Each example below `node`, as [where, schema, value].
function* examplesIn(node, where) {
  if (node === null || typeof node !== 'object') return;
  const schema = node.schema ?? node;
  if (node.example) yield [where, schema, node.example];
  for (const example of Object.values(node.examples ?? {})) {
    yield [where, schema, node.schema ? example.value : example];
  }
  for (const [key, child] of Object.entries(node)) yield* examplesIn(child, `${where}/${key}`);
}

describe('openapi.yaml', () => {
  const server = suiteServer();

  it('is what the server serves', async () => {
    assert.equal(await server.read('/openapi.yaml'), descriptionText);
  });

  it('has examples that fit their schemas', () => {
    const examples = [...examplesIn(description, '#')];
    assert.ok(examples.length > 10);
    for (const [where, schema, value] of examples) assertFits(schema, value, where);
  });

  it('has examples of new games that the server accepts', async () => {
    const { examples } = description.paths['/games'].post.requestBody.content['application/json'];
    for (const { value } of Object.values(examples)) await create(server, value);
  });

  it('catches a reply that departs from it', () => {
    const check = (change) => {
      const reply = {
        status: 200,
        headers: { 'content-type': 'application/json', 'cache-control': 'no-cache', etag: '"1"' },
        body: structuredClone(description.components.schemas.Snapshot.examples[0]),
      };
      change(reply);
      checkReply('GET', '/games/any/state', reply);
    };
    check(() => {});
    for (const change of [
      (reply) => (reply.status = 418),
      ({ headers }) => (headers['content-type'] = 'text/plain'),
      ({ headers }) => (headers.extra = '1'),
      ({ headers }) => delete headers.etag,
      ({ body }) => (body.extra = 1),
      ({ body }) => (body.state.extra = 1),
      ({ body }) => (body.last.extra = 1),
      ({ body }) => (body.last.events[0].piece = 1),
      ({ body }) => (body.actions[0].die = 1),
      ({ body }) => (body.actions[0].captures.extra = 1),
      ({ body }) => (body.state.players[0].pieces[0] = 'track-69'),
      ({ body }) => delete body.state.sixes,
    ]) {
      assert.throws(() => check(change), assert.AssertionError, String(change));
    }
  });
});
