// The style sheets of a table. They apply only inside a shadow root, so no page's classes clash.
import { HOME, request, unavailable } from '../request.js';

const SHARED = ['base', 'table/table', 'table/people', 'table/moments'];

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/** Unlike a <style>, it needs no leave from the page's security policy. @param {string} name */
async function sheetOf(name) {
  const sheet = sheets.get(name) ?? new CSSStyleSheet();
  if (sheets.has(name)) return sheet;
  sheet.replaceSync(await (await request(`${HOME}web/${name}.css`)).text().catch(unavailable));
  sheets.set(name, sheet);
  return sheet;
}

/** Those that every table has, and then these. @param {string[]} names */
export const sheetsWith = (...names) => Promise.all([...SHARED, ...names].map(sheetOf));
