// As much Markdown as openapi.yaml uses: paragraphs, lists, tables and `code`.
import { html } from '../dom.js';

/** @param {string} text */
export const code = (text) => html('code', {}, text);

/** @param {string} text */
export const inline = (text) => text.split('`').map((part, i) => (i % 2 ? code(part) : part));

/** @param {string} block */
function table(block) {
  const [head, , ...rows] = block.split('\n').map((line) => line.split('|').slice(1, -1));
  /** @param {'th' | 'td'} tag @param {string[]} cells */
  const row = (tag, cells) =>
    html('tr', {}, ...cells.map((cell) => html(tag, {}, ...inline(cell))));
  return html('table', {}, row('th', head), ...rows.map((cells) => row('td', cells)));
}

/** @param {string} block */
function list(block) {
  const items = block.split(/^- /m).slice(1);
  return html('ul', {}, ...items.map((item) => html('li', {}, ...inline(item))));
}

export function prose(markdown = '') {
  return markdown.trim().split('\n\n').filter(Boolean).map((block) => {
    if (block.startsWith('|')) return table(block);
    return block.startsWith('- ') ? list(block) : html('p', {}, ...inline(block));
  });
}
