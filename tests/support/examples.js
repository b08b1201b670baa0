// The examples in openapi.yaml, and the blocks of code in Markdown.
import { description } from './contract.js';

function* examplesIn(node, keys) {
  if (node === null || typeof node !== 'object') return;
  const schema = node.schema ?? node;
  if (node.example) yield { keys, schema, value: node.example };
  for (const example of Object.values(node.examples ?? {})) {
    yield { keys, schema, value: node.schema ? example.value : example };
  }
  for (const [key, child] of Object.entries(node)) yield* examplesIn(child, [...keys, key]);
}

// `keys` lead from the top of the file to what the example is of.
export const examples = [...examplesIn(description, [])];

export function codeBlocks(markdown, language) {
  const blocks = markdown.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'));
  return [...blocks].map(([, block]) => block);
}
