// Compiles the schemas of openapi.yaml to the source of a module.
import Ajv from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';
import addFormats from 'ajv-formats';

const ajv = addFormats(new Ajv({ strictTypes: false, inlineRefs: false, code: { source: true } }));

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

// The module exports the validator of each of `schemas` under that schema's JSON.
export function compile(components, schemas) {
  for (const [name, schema] of Object.entries(components)) ajv.addSchema(closeInside(schema), name);
  const names = schemas.map((schema, i) => {
    ajv.addSchema(close(schema), `used-${i}`);
    return [JSON.stringify(schema), `used-${i}`];
  });
  return standalone(ajv, Object.fromEntries(names));
}
