// The catalogues have every phrase that the sources ask for, in every language, and no other.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { description } from '../support/contract.js';
import { suiteServer } from '../support/server.js';
import { catalogues, cStringsOf, formatsOf, sources } from '../support/sources.js';

const { en: english, ...others } = catalogues;
const phrasesOf = (catalogue) => Object.assign({}, ...Object.values(catalogue));
const KEYS = new Set(Object.keys(phrasesOf(english)).map((key) => key.replace(/.*:/, '')));

// Whatever a string in the sources has before its first variable part.
const literals = new Set(sources.flatMap(({ path, text }) => (/\.[ch]$/.test(path)
  ? cStringsOf(text).map((string) => string.replace(/%.*/, ''))
  : [...text.matchAll(/['"`]([\w.-]+)(?=['"`$])/g)].map(([, string]) => string))));
const vocabulary = new Set([...sources.map(({ text }) => text), JSON.stringify(description)]
  .flatMap((text) => text.match(/[\w-]+/g)));

// A key may be built from a stem that is a literal, and then words that the sources know.
function isUsed(key) {
  const parts = key.split('.');
  const stems = parts.map((_, i) => parts.slice(0, i + 1).join('.'));
  const from = stems.findLastIndex((stem) => literals.has(stem) || literals.has(`${stem}.`));
  return from >= 0 && parts.slice(from + 1).every((part) => vocabulary.has(part));
}

// The refusals that a client can cause. The others are for whoever runs a command or the library.
const FOR_CLIENTS = /^(base\/member|engine|http|service|store\/(limit|space|writer))/;
const FOR_OPERATORS = /(arena|library|server|audit|name_keys|compare|rebuild|verify)\.c$/;
const OF_DAMAGE_OR_FLAGS = /^(--|%s$|Its? |State %d|Table %d of|Round %d is missing)/;
const details = sources
  .filter(({ path }) => FOR_CLIENTS.test(path) && !FOR_OPERATORS.test(path))
  .flatMap(formatsOf)
  .filter((format) => !OF_DAMAGE_OR_FLAGS.test(format));

describe('the English catalogue', () => {
  const server = suiteServer();

  it('has each key once', () => {
    const keys = Object.values(english).flatMap(Object.keys);
    assert.deepEqual(keys.filter((key, i) => keys.indexOf(key) !== i), []);
  });

  it('has no key that is unused', () => {
    assert.deepEqual([...KEYS].filter((key) => !isUsed(key)), []);
  });

  it('has every key that a source names', () => {
    const stems = new Set([...KEYS].flatMap((key) => key.match(/^[^.]+\./) ?? []));
    const call = /\b(?:say|phrase|page_(?:say|word|tell)\(page,)[( ]["']([\w.-]+)["']/g;
    const said = sources.flatMap(({ text }) => [...text.matchAll(call)].map(([, key]) => key));
    const likeKeys = [...literals].filter((string) =>
      stems.has(string.match(/^[^.]+\./)?.[0]) && !/\.(js|css|json|html|h)?$/.test(string));
    assert.ok(said.length > 500 && likeKeys.length > 300);
    const isKnown = (name) => [...KEYS].some((key) => key === name || key.startsWith(`${name}.`));
    assert.deepEqual([...said, ...likeKeys].filter((name) => !isKnown(name)), []);
  });

  it('has a phrase for every name that the API gives', async () => {
    const { schemas } = description.components;
    const rules = [schemas.BarringRule, schemas.RaceRule.anyOf[1], schemas.DominoesRule];
    const due = (await server.read('/rulesets')).rulesets.flatMap((ruleset) => [
      `game.${ruleset.name}`,
      ...ruleset.levels.map((level) => `level.${level}`),
      ...ruleset.pools.map((pool) => `pool.${pool}`),
      ...ruleset.presets.flatMap(({ name }) =>
        ['preset', 'pitch'].map((stem) => `${stem}.${ruleset.name}.${name}`)),
      ...Object.entries(ruleset.options).flatMap(([name, { type, enum: values }]) => [
        `option.${name}`,
        `about.${name}`,
        ...type === 'string' ? values.map((value) => `${name}.${value}`) : [],
      ]),
    ]).concat(rules.flatMap((schema) => schema.enum).map((rule) => `illegal.${rule}`))
      .concat(schemas.BarringRule.enum.map((rule) => `barred.${rule}`));
    assert.deepEqual(due.filter((key) => !KEYS.has(key)), []);
  });
});

for (const [code, { details: translated, ...catalogue }] of Object.entries(others)) {
  describe(`the catalogue "${code}"`, () => {
    it('has the sections and the keys of the English one', () => {
      const keysOf = (sections) => Object.entries(sections)
        .flatMap(([name, phrases]) => Object.keys(phrases).map((key) => `${name} ${key}`)).sort();
      assert.deepEqual(keysOf(catalogue), keysOf(english));
    });

    it('prints the blanks that the English one does', () => {
      const phrases = phrasesOf(catalogue);
      for (const [key, phrase] of Object.entries(phrasesOf(english))) {
        const printed = (text) => [...new Set(text.match(/{\w+(?=})/g))];
        const lost = printed(phrase).filter((blank) => !phrases[key].includes(blank));
        const added = printed(phrases[key]).filter((blank) => !phrase.includes(blank));
        assert.deepEqual([...lost, ...added], [], key);
      }
    });

    it('has every detail that a client can be given, and none that is gone', () => {
      const all = sources.flatMap(formatsOf);
      assert.ok(details.length > 250);
      assert.deepEqual(details.filter((format) => !translated[format]), []);
      assert.deepEqual(Object.keys(translated).filter((format) => !all.includes(format)), []);
    });

    it('chooses a detail’s forms by words that the sources still have', () => {
      const labels = Object.values(translated).flatMap((phrase) =>
        [...phrase.matchAll(/\|([^|:{}]+):[^|]*(?=\|)/g)].map(([, label]) => label));
      const strings = new Set(sources.flatMap(({ text }) => cStringsOf(text)));
      assert.deepEqual(labels.filter((label) => !strings.has(label)), []);
    });
  });
}
