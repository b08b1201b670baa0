// As much Markdown as openapi.yaml uses: paragraphs, headings, lists, tables and code.
import { html } from '../dom.js';

/** @param {string} text */
export const code = (text) => html('code', {}, text);

/** @param {string} text */
export const inline = (text) => text.split('`').map((part, i) => (i % 2 ? code(part) : part));

/** It may scroll, so the keyboard must reach it. @param {string} text */
export const listing = (text) => html('pre', { tabindex: 0 }, text);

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

/** @param {string} markdown with no fenced code @returns {HTMLElement[]} */
function blocks(markdown) {
  return markdown.trim().split('\n\n').filter(Boolean).map((block) => {
    if (block.startsWith('## ')) return html('h2', {}, ...inline(block.slice(3)));
    if (block.startsWith('|')) return table(block);
    return block.startsWith('- ') ? list(block) : html('p', {}, ...inline(block));
  });
}

export function prose(markdown = '') {
  const parts = markdown.split(/^```.*$/m);
  return parts.flatMap((part, i) => (i % 2 ? [listing(part.trim())] : blocks(part)));
}
