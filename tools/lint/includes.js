// Checks that the includes in src point one way, between folders and between files.
import { readFileSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';

// What each folder may include from, besides itself and base. The first that fits applies.
const MAY_INCLUDE = {
  cli: ['http', 'service', 'engine', 'store'],
  console: [],
  'http/network': [],
  http: ['http/network', 'service', 'words', 'engine', 'store'],
  'service/identity': ['store'],
  'service/game': ['service/identity', 'engine', 'store'],
  service: ['service', 'words', 'engine', 'store'],
  words: ['words', 'engine'],
  engine: ['engine'],
  store: ['store'],
  base: [],
};

const isWithin = (path, folder) => path.startsWith(`${folder}/`);

// A module is a header with the source file of the same name.
const graph = new Map();
for (const file of readdirSync('src', { recursive: true }).filter((name) => /\.[ch]$/.test(name))) {
  const module = file.slice(0, -2);
  const lines = readFileSync(`src/${file}`, 'utf8').matchAll(/^#include "(.*)\.h"/gm);
  const others = [...lines].map(([, name]) => name).filter((name) => name !== module);
  graph.set(module, [...graph.get(module) ?? [], ...others]);
}

const faults = [];

function checkLayer(module, other) {
  const layer = Object.keys(MAY_INCLUDE).find((folder) => isWithin(module, folder));
  const isBeside = [dirname(module), layer].includes(dirname(other));
  if (!isBeside && !['base', ...MAY_INCLUDE[layer]].some((folder) => isWithin(other, folder))) {
    faults.push(`${module} may not include ${other}`);
  }
}

const cleared = new Set();

function findCycles(module, path) {
  if (path.includes(module)) {
    faults.push(`a cycle: ${[...path.slice(path.indexOf(module)), module].join(' -> ')}`);
  } else if (!cleared.has(module)) {
    for (const other of graph.get(module)) findCycles(other, [...path, module]);
    cleared.add(module);
  }
}

for (const [module, others] of graph) {
  for (const other of others) checkLayer(module, other);
  findCycles(module, []);
}
for (const fault of faults) console.error(`src: ${fault}`);
process.exitCode = faults.length ? 1 : 0;
