// Holds replies to openapi.yaml.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

// The JSON copy is read far faster than the YAML. openapi.test.js checks that they agree.
const copy = new URL('../../src/web/reference/openapi.json', import.meta.url);
export const description = JSON.parse(readFileSync(copy, 'utf8'));

// What any reply may carry, whatever its route.
const COMMON_HEADERS = new RegExp(
  '^(date|connection|vary|cache-control|content-(type|length)|x-content-type-options|'
  + 'transfer-encoding|access-control-.*)$',
);

const PREFLIGHT = { headers: { Allow: { schema: { type: 'string' } } } };

// The description lets replies gain members; the tests do not, so that none goes undocumented.
// A schema is closed where a value uses it, which leaves `allOf` free to extend one.
function close(schema) {
  return { unevaluatedProperties: false, ...closeInside(schema) };
}

let unnamed = 0;

// In a loop, Ajv lets the members of one item's choice pass in the next, unless it is a reference.
function apart(schema) {
  if (!schema.oneOf && !schema.anyOf) return schema;
  const name = `unnamed-${unnamed++}`;
  ajv.addSchema(closeInside(schema), name);
  return { $ref: name };
}

function closeInside(schema) {
  const result = { ...schema };
  if (schema.$ref) result.$ref = schema.$ref.split('/').pop();
  if (schema.properties) {
    const members = Object.entries(schema.properties);
    result.properties = Object.fromEntries(members.map(([name, value]) => [name, close(value)]));
  }
  for (const key of ['items', 'additionalProperties']) {
    if (typeof schema[key] === 'object') result[key] = close(apart(schema[key]));
  }
  for (const key of ['allOf', 'anyOf', 'oneOf']) {
    if (schema[key]) result[key] = schema[key].map(closeInside);
  }
  return result;
}

// Each test file compiles the schemas anew, so it pays to compile them quickly.
const ajv = addFormats(new Ajv({
  strictTypes: false,
  validateSchema: false,
  meta: false,
  inlineRefs: false,
  code: { optimize: false },
}));
for (const [name, schema] of Object.entries(description.components.schemas)) {
  ajv.addSchema(closeInside(schema), name);
}

const validators = new Map();

export function assertFits(schema, value, what) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(close(schema)));
  const validate = validators.get(schema);
  if (validate(value)) return;
  const faults = validate.errors.map(
    (error) => `  ${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`,
  );
  const shown = JSON.stringify(value).slice(0, 2000);
  assert.fail(`${what} does not fit openapi.yaml:\n${faults.join('\n')}\n${shown}`);
}

export function resolve(node) {
  if (!node?.$ref) return node;
  return node.$ref.split('/').slice(1).reduce((parent, key) => parent[key], description);
}

const routes = Object.entries(description.paths).map(([template, operations]) => ({
  pattern: new RegExp(`^${template.replaceAll('.', '\\.').replace(/{\w+}/g, '[^/]+')}$`),
  operations,
}));

// The replies that a request may get, by status.
function allowedReplies(method, path) {
  const { BadRequest, MethodNotAllowed, NotFound } = description.components.responses;
  const route = routes.find(({ pattern }) => pattern.test(path.split('?')[0]));
  if (!route) return { 400: BadRequest, 404: NotFound };
  if (method === 'OPTIONS') return { 204: PREFLIGHT };
  const operation = route.operations[method === 'HEAD' ? 'get' : method.toLowerCase()];
  return operation?.responses ?? { 405: MethodNotAllowed };
}

function checkHeaders(promised, headers, what) {
  for (const [name, header] of Object.entries(promised)) {
    const { required, schema } = resolve(header);
    const value = headers[name.toLowerCase()];
    if (value === undefined) assert.ok(!required, `${what} lacks ${name}`);
    else assertFits(schema, value, `${name} of ${what}`);
  }
  const known = Object.keys(promised).map((name) => name.toLowerCase());
  for (const name of Object.keys(headers)) {
    assert.ok(known.includes(name) || COMMON_HEADERS.test(name), `${what} has the header ${name}`);
  }
}

export function checkReply(method, path, { status, headers, text, body }) {
  const what = `${status} to ${method} ${path}`;
  const promised = resolve(allowedReplies(method, path)[status]);
  assert.ok(promised, `${what} is not in openapi.yaml: ${text}`);
  checkHeaders(promised.headers ?? {}, headers, what);
  if (!promised.content) return assert.equal(text, '', `${what} has a body`);
  const content = promised.content[headers['content-type']?.split(';')[0]];
  assert.ok(content, `${what} has the type ${headers['content-type']}`);
  if (method !== 'HEAD') assertFits(content.schema, body, what);
}
