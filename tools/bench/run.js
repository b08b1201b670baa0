// Usage: node tools/bench/run.js [NAME...]. `make bench` builds what it needs and runs it.
import * as cluster from './cluster.js';
import * as contests from './contests.js';
import * as crowds from './crowds.js';
import * as engine from './engine.js';
import * as fairness from './fairness.js';
import * as luck from './luck.js';
import * as people from './people.js';
import * as scale from './scale.js';
import * as speed from './speed.js';
import * as streams from './streams.js';
import * as thinking from './thinking.js';

const groups
  = [speed, engine, streams, people, contests, thinking, fairness, crowds, scale, cluster];
const usual = Object.assign({}, ...groups);
const benchmarks = { ...usual, ...luck }; // which takes an hour, and so runs only if it is named
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(usual);
const unknown = names.find((name) => !benchmarks[name]);
if (unknown) {
  console.error(`There is no benchmark "${unknown}"; use ${Object.keys(benchmarks).join(', ')}.`);
  process.exit(2);
}
for (const name of names) {
  console.log(`\n# ${name}`);
  await benchmarks[name]();
}
