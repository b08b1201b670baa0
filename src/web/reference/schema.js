// A JSON Schema, in words. One that has a name is linked to rather than repeated.
import { html } from '../dom.js';
import { code, listing, prose } from './prose.js';

/**
 * @typedef {import('../dom.js').Child} Child
 * @typedef {Record<string, any>} Spec any object in the API's description
 */

const WIDTH = 76; // of an example

/** @param {string} name */
export const schemaLink = (name) => html('a', { href: `#schema-${name}` }, name);

/** @param {Child[][]} groups @param {string} separator @returns {Child[]} */
const joined = (groups, separator) =>
  groups.flatMap((group, i) => (i ? [separator, ...group] : group));

/** @param {unknown} value */
const literal = (value) => code(JSON.stringify(value));

/** @param {number | undefined} min @param {number | undefined} max */
function bounds(min, max, unit = '') {
  if (min === undefined && max === undefined) return [];
  const amount = min === undefined
    ? `at most ${max}`
    : max === undefined ? `at least ${min}` : min === max ? `${min}` : `${min} to ${max}`;
  return [[`${amount}${unit && ` ${unit}${(max ?? min) === 1 ? '' : 's'}`}`]];
}

/** @param {Spec} schema @returns {Spec[]} */
const choicesOf = (schema) => schema.oneOf ?? schema.anyOf ?? [];

/** Choices with titles are set out in a list, and others on one line. @param {Spec} schema */
const isListed = (schema) => choicesOf(schema).some(({ title }) => title);

/** What an `allOf` adds its members to. @param {Spec[]} parts @returns {Child[]} */
function extended(parts) {
  const others = parts.filter(({ properties }) => !properties);
  return others.length ? joined(others.map(typeOf), ' and ') : ['object'];
}

/** @param {Spec} schema @returns {Child[]} */
function typeOf(schema) {
  if (schema.$ref) return [schemaLink(schema.$ref.split('/').pop())];
  if (schema.allOf) return extended(schema.allOf);
  if (choicesOf(schema).length && !isListed(schema)) {
    return joined(choicesOf(schema).map(typeOf), ' or ');
  }
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (values) return joined(values.map((/** @type {unknown} */ value) => [literal(value)]), ' | ');
  const types = [schema.type ?? []].flat().map((type) =>
    type === 'array' && schema.items ? ['array of ', ...typeOf(schema.items)] : [type]);
  return joined(types, ' or ');
}

/** The type and its limits, on one line. @param {Spec} schema */
function outline(schema) {
  const facts = [
    typeOf(schema),
    ...bounds(schema.minimum, schema.maximum),
    ...bounds(schema.minLength, schema.maxLength, 'character'),
    ...bounds(schema.minItems, schema.maxItems, 'item'),
    schema.uniqueItems && ['all different'],
    schema.format && [schema.format],
    schema.pattern && ['matching ', code(schema.pattern)],
    'default' in schema && ['by default ', literal(schema.default)],
    (schema.items ?? schema).allOf && ['with:'],
  ];
  return joined(facts.filter((fact) => fact?.length), ', ');
}

/** @param {[Child[], Child[]][]} entries terms and what is said of them */
export function terms(entries) {
  const rows = entries.map(([term, said]) =>
    html('div', {}, html('dt', {}, ...term), html('dd', {}, ...said)));
  return rows.length > 0 && html('dl', {}, ...rows);
}

/** @param {string} name @param {(string | false)[]} notes */
export const named = (name, ...notes) =>
  [code(name), ' ', html('small', {}, notes.filter(Boolean).join(', '))];

/** @param {Spec} schema @returns {[Child[], Child[]][]} */
function members({ allOf, properties = {}, required = [], additionalProperties: others }) {
  if (allOf) return allOf.flatMap(members);
  /** @type {[Child[], Child[]][]} */
  const entries = Object.entries(properties).map(([name, member]) =>
    [named(name, required.includes(name) && 'required'), describe(member)]);
  if (typeof others === 'object') entries.push([['Any name'], describe(others)]);
  return entries;
}

/** @param {Spec} schema @returns {Child[]} */
function choiceList(schema) {
  if (!isListed(schema)) return [];
  const items = choicesOf(schema).map((choice) =>
    html('li', {}, html('strong', {}, choice.title), ...describe({ ...choice, type: [] })));
  return [html('p', {}, 'One of:'), html('ul', {}, ...items)];
}

/** JSON that breaks a line only where it must. @param {any} value @returns {string} */
function pretty(value, indent = '', lead = '') {
  const flat = JSON.stringify(value, null, 1).replace(/,\n */g, ', ').replace(/\n */g, '');
  if (typeof value !== 'object' || !value || (indent + lead + flat).length < WIDTH) {
    return indent + lead + flat;
  }
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(([name, item]) =>
    pretty(item, `${indent}  `, isList ? '' : `"${name}": `));
  return `${indent}${lead}${flat[0]}\n${lines.join(',\n')}\n${indent}${flat.at(-1)}`;
}

/** @param {unknown} value */
export function example(value, caption = 'Example') {
  const text = typeof value === 'string' ? value : pretty(value);
  return html('figure', {}, html('figcaption', {}, caption), listing(text));
}

/** @param {Spec} schema @returns {Child[]} */
export function describe(schema) {
  const line = outline(schema);
  return [
    line.length > 0 && html('p', { class: 'type' }, ...line),
    ...prose(schema.description),
    terms(members(schema.items ?? schema)),
    ...choiceList(schema),
    ...(schema.examples ?? []).map((/** @type {unknown} */ value) => example(value)),
  ];
}
