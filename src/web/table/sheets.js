// The style sheets of a table. They apply only inside a shadow root, so no page's classes clash.
import { HOME, request, unavailable } from '../request.js';

const SHARED = ['base', 'table/table', 'table/people', 'table/moments'];

/** Those that are here or on their way. @type {Map<string, Promise<CSSStyleSheet>>} */
const sheets = new Map();

/** Unlike a <style>, it needs no leave from the page's security policy. @param {string} name */
async function fetchSheet(name) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(await (await request(`${HOME}web/${name}.css`)).text().catch(unavailable));
  return sheet;
}

/** One that fails is asked for again the next time. @param {string} name */
function sheetOf(name) {
  const sheet = sheets.get(name) ?? fetchSheet(name);
  sheets.set(name, sheet);
  sheet.catch(() => sheets.delete(name));
  return sheet;
}

/** Those that every table has, and then these. @param {string[]} names */
export const sheetsWith = (...names) => Promise.all([...SHARED, ...names].map(sheetOf));
