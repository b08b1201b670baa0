import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import YAML from 'yaml';
import { assertFits, checkReply, description } from '../support/contract.js';
import { examples } from '../support/examples.js';
import { create } from '../support/games.js';
import { suiteServer } from '../support/server.js';

// Each schema within `schema`, itself included, as [where, schema].
function* schemasIn(schema, where) {
  yield [where, schema];
  const { properties, items, additionalProperties, allOf, anyOf, oneOf } = schema;
  const inner = [properties, allOf, anyOf, oneOf, { items, additionalProperties }];
  for (const [key, child] of inner.flatMap((group) => Object.entries(group ?? {}))) {
    if (typeof child === 'object') yield* schemasIn(child, `${where}/${key}`);
  }
}

// The named schemas, and those of every body.
function* allSchemas(node = description, where = '#') {
  for (const [key, child] of Object.entries(node)) {
    if (key === 'schema' || where === '#/components/schemas') {
      yield* schemasIn(child, `${where}/${key}`);
    } else if (child && typeof child === 'object') {
      yield* allSchemas(child, `${where}/${key}`);
    }
  }
}

// What openapi-typescript, @hey-api/openapi-ts or orval would turn into a wrong type.
const PITFALLS = {
  'a member with a default becomes required': ({ properties = {} }) =>
    Object.values(properties).some((member) => 'default' in member),
  'members beside a reference or a combination are lost': (schema) =>
    ['$ref', 'allOf', 'anyOf', 'oneOf'].some((key) => key in schema)
    && ['type', 'properties', 'required'].some((key) => key in schema),
  'a member that is required but not listed is left optional': ({ required, properties = {} }) =>
    required?.some((name) => !(name in properties)),
  'a number with no type becomes a string': (schema) =>
    typeof schema.const === 'number' && !schema.type,
  'null is dropped from an enum with no type': (schema) =>
    schema.enum?.includes(null) && !schema.type,
  'an open object refuses a value of a named type': (schema) =>
    schema.properties && schema.additionalProperties === true,
  'an array with no items is of unknowns': ({ type, items }) =>
    [type].flat().includes('array') && !items,
};

describe('openapi.yaml', () => {
  const server = suiteServer();
  const text = readFileSync(new URL('../../openapi.yaml', import.meta.url), 'utf8');

  it('is what the server serves', async () => {
    assert.equal(await server.read('/openapi.yaml'), text);
  });

  it('agrees with the copy that the reference and these tests read', () => {
    const isFresh = JSON.stringify(YAML.parse(text)) === JSON.stringify(description);
    assert.ok(isFresh, 'src/web/reference/openapi.json is stale: run `make reference`');
  });

  it('has examples that fit their schemas', () => {
    assert.ok(examples.length > 10);
    for (const { keys, schema, value } of examples) assertFits(schema, value, keys.join('/'));
  });

  it('avoids what generators of clients get wrong', () => {
    const schemas = [...allSchemas()];
    assert.ok(schemas.length > 500);
    const faults = Object.entries(PITFALLS).flatMap(([pitfall, isIn]) =>
      schemas.filter(([, schema]) => isIn(schema)).map(([where]) => `${where}: ${pitfall}`));
    assert.deepEqual(faults, []);
  });

  it('has examples of new games that the server accepts', async () => {
    const body = description.paths['/games'].post.requestBody.content['application/json'];
    for (const { value } of Object.values(body.examples)) await create(server, value);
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
      ({ body }) => delete body.actions[0].seq,
      ({ body }) => delete body.last.by,
      ({ body }) => body.last.events.push({ type: 'resigned', seat: 0, die: 4 }),
      ({ body }) => (body.ruleset = 'dominoes'),
      ({ body }) => (body.last.events[0] = { type: 'passed' }),
    ]) {
      assert.throws(() => check(change), assert.AssertionError, String(change));
    }
  });
});
