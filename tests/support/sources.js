// What the sources say, as far as the catalogues care: the keys that they name, and their refusals.
import { readdirSync, readFileSync } from 'node:fs';

const SOURCE = new URL('../../src/', import.meta.url);
const C_STRING = /"(?:[^"\\\n]|\\.)*"/g;
const FORMAT_PLACES = {
  invalid: 1,
  error_add: 1,
  error_precede: 1,
  fail_as_unavailable: 1,
  fail: 2,
  invalid_member: 2,
  error_set: 2,
};

const read = (path) => readFileSync(new URL(path, SOURCE), 'utf8');

// Without their comments.
export const sources = readdirSync(SOURCE, { recursive: true })
  .filter((path) => /\.([ch]|js|html)$/.test(path))
  .map((path) => ({ path, text: read(path).replace(/(?<=^|\s|\()(\/\*[^]*?\*\/|\/\/ .*)/gm, '') }));

export const catalogues = Object.fromEntries(
  readdirSync(new URL('words/languages', SOURCE)).map((name) => [
    name.replace('.json', ''),
    JSON.parse(read(`words/languages/${name}`)),
  ]),
);

// Those of the C call whose opening bracket has just been passed.
function argumentsAt(text, start) {
  const list = [''];
  let depth = 0;
  for (const [token] of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)'|[^]/g)) {
    if ('({'.includes(token)) depth++;
    if (')}'.includes(token) && !depth--) break;
    if (token === ',' && !depth) list.push('');
    else list[list.length - 1] += token;
  }
  return list;
}

export const cStringsOf = (text) => (text.replace(/"\s*\n\s*"/g, '').match(C_STRING) ?? [])
  .map((literal) => literal.slice(1, -1).replace(/\\(.)/g, '$1'));

// The printf formats of the errors that a C file sets.
export function formatsOf({ text }) {
  const calls = new RegExp(`\\b(${Object.keys(FORMAT_PLACES).join('|')})\\(`, 'g');
  return [...text.matchAll(calls)].flatMap(({ 0: call, 1: name, index }) => (
    cStringsOf(argumentsAt(text, index + call.length)[FORMAT_PLACES[name]] ?? '')));
}
