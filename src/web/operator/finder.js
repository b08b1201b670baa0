// A card that lists players, games or contests, and finds one of them.
import { fillByPages } from '../compete/parts.js';
import { field, fill, html } from '../dom.js';
import { guarded } from '../notice.js';
import { say } from '../words.js';
import { read } from './api.js';

/** @import { Child } from '../dom.js' */

/** @typedef {'players' | 'games' | 'contests'} Kind its path, and its member in a page of them */

const PAGE = '8';

/** @param {Kind} kind @param {string} text an id, or a link that holds one */
export async function findById(kind, text) {
  const id = /^(?:.*#\/\w+\/|.*\/(?=[\w-]+$))?([\w-]+)(?:\/[\w-]*)?$/.exec(text)?.[1];
  return id && read(`${kind}/${id}`).catch((error) => {
    if (error.code !== 'not-found') throw error;
  });
}

/** What can be done with it is shown when it is opened.
 * @param {Child[]} summary @param {Child[]} controls */
export const foldedRow = (summary, ...controls) => html('li', {}, html(
  'details',
  {},
  html('summary', {}, ...summary),
  html('div', { class: 'stack' }, ...controls),
));

/** @param {HTMLElement} row */
export function unfolded(row) {
  row.querySelector('details')?.toggleAttribute('open', true);
  return row;
}

/** @param {Kind} kind @param {(found: any) => HTMLElement} rowOf */
async function listOf(kind, rowOf) {
  const list = html('ul', { class: 'rows' });
  const more = await fillByPages(list, async (query) => {
    const page = await read(kind, { limit: PAGE, ...query });
    return { rows: page[kind].map(rowOf), next: page.next };
  });
  return list.children.length ? [list, more] : [html('p', {}, say('operator.none'))];
}

/**
 * With nothing to search for, it lists them all.
 * @param {Kind} kind @param {(found: any) => HTMLElement} rowOf
 * @param {(text: string) => Promise<unknown>} find
 */
export async function finderCard(kind, rowOf, find = (text) => findById(kind, text)) {
  const input = html('input', { type: 'search', autocomplete: 'off', spellcheck: 'false' });
  const results = html('div', { class: 'stack' }, ...await listOf(kind, rowOf));
  const onsubmit = guarded(async () => {
    const text = input.value.trim();
    if (!text) return fill(results, ...await listOf(kind, rowOf));
    const found = await find(text);
    if (!found) return fill(results, html('p', { role: 'status' }, say('operator.none')));
    return fill(results, html('ul', { class: 'rows' }, unfolded(rowOf(found))));
  });
  const submit = html('button', { class: 'primary' }, say('operator.find'));
  return html(
    'section',
    { class: `card stack of-${kind}` },
    html('h2', {}, say(`operator.${kind}`)),
    html('form', { class: 'link', onsubmit }, field(say(`operator.${kind}.by`), input), submit),
    results,
  );
}
