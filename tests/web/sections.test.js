// A phrase that its page has not fetched would show as its key.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';

const SOURCE = new URL('../../src/', import.meta.url);
const SITE = 'site rules table live guide race tiles';

// The sections that have been fetched when each file speaks. The first match counts.
const FETCHED = [
  [/^table\/(live|news|sound|finale|resign)\.js/, 'table live'],
  [/^table\/seats\.js/, 'table live'], // only a live table tells who is online
  [/^table\/guide\.js/, 'table guide'],
  [/^replay\/check\.js/, 'table replay check'],
  [/^replay\//, 'table replay'],
  [/^race\//, 'table race parchis'],
  [/^(tiles|dominoes)\//, 'table tiles'],
  [/^fives\//, 'table tiles fives'],
  [/^(table\/|messages\.js|seals\.js)/, 'table'],
  [/^/, SITE],
];

const read = (path) => readFileSync(new URL(path, SOURCE), 'utf8');

it('each file says only what is in the sections that are fetched for it', () => {
  const catalogue = Object.entries(JSON.parse(read('words/languages/en.json')));
  const files = readdirSync(new URL('web', SOURCE), { recursive: true })
    .filter((file) => file.endsWith('.js'));
  const uses = files.flatMap((file) => {
    const [, sections] = FETCHED.find(([pattern]) => pattern.test(file));
    const keys = catalogue.flatMap(([name, phrases]) =>
      (sections.split(' ').includes(name) ? Object.keys(phrases) : []));
    return [...read(`web/${file}`).matchAll(/\bsay\((?:'([^']+)'|`([^$]+)\$)/g)].map(
      ([use, key, start]) =>
        ({ file, use, isKnown: keys.some((one) => (key ? one === key : one.startsWith(start))) }),
    );
  });
  assert.ok(uses.length > 300);
  assert.deepEqual(uses.filter(({ isKnown }) => !isKnown), []);
});
