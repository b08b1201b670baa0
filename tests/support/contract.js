// Holds replies to openapi.yaml.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const read = (path) => readFileSync(new URL(path, import.meta.url));

// The JSON copy is read far faster than the YAML. openapi.test.js checks that they agree.
const copy = '../../src/web/reference/openapi.json';
export const description = JSON.parse(read(copy));

// What any reply may carry, whatever its route.
const COMMON_HEADERS = new RegExp(
  '^(date|connection|vary|cache-control|content-(type|length)|x-content-type-options|'
  + 'transfer-encoding|access-control-.*)$',
);

const PREFLIGHT = { headers: { Allow: { schema: { type: 'string' } } } };

// Those of bodies, headers, parameters and examples.
function schemasIn(node) {
  if (node === null || typeof node !== 'object') return [];
  const own = node.schema ?? (node.example || node.examples ? node : []);
  return Object.values(node).flatMap(schemasIn).concat(own);
}

// Compiling takes longer than most test files do, so the first to need it keeps it for the rest.
async function loadValidators() {
  const inputs = [copy, import.meta.url, './validators.js', '../package-lock.json'].map(read);
  const hash = createHash('sha1').update(Buffer.concat(inputs)).digest('hex');
  const file = fileURLToPath(new URL(`../node_modules/.validators-${hash}.cjs`, import.meta.url));
  if (!existsSync(file)) {
    const { compile } = await import('./validators.js');
    const { schemas } = description.components;
    const named = Object.keys(schemas).map((name) => ({ $ref: `#/components/schemas/${name}` }));
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, compile(schemas, [...named, ...schemasIn([description, PREFLIGHT])]));
    renameSync(draft, file);
  }
  return createRequire(import.meta.url)(file);
}

const validators = await loadValidators();

// `schema` is a part of the description, or a $ref to one of its named schemas.
export function assertFits(schema, value, what) {
  const validate = validators[JSON.stringify(schema)];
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
