// Another site, whose pages embed the server's tables.
import { once } from 'node:events';
import http from 'node:http';
import { after, before } from 'node:test';

// All that a page can do to its descendants: by inheritance, by variables, by units, and by rules
// for the table's own tags and classes.
export const HOSTILE = `
  html { font-size: 40px; }
  * { box-sizing: content-box; --color: lime; --paper: lime; --ink: lime; --on: lime; --suit: lime;
    --pale: lime; --deep: lime; --scale: 3; --table: 1px; --tray: 1px; --shape: short; }
  body, tapete-table { font: italic small-caps 900 50px/4 cursive !important;
    color: lime !important; letter-spacing: 9px; word-spacing: 9px; text-transform: uppercase;
    text-align: right; text-shadow: 2px 2px red; white-space: pre; word-break: break-all;
    cursor: wait; list-style: square inside; border-spacing: 20px; fill: lime; stroke: lime;
    stroke-width: 9; stroke-dasharray: 3; -webkit-text-stroke: 2px red; color-scheme: dark; }
  tapete-table { direction: rtl; text-indent: 40px; }
  button, svg, p, h1, h2, select, .card, .table, .banner, .frame { display: none !important; }`;

// For the enclosing `describe`. `at(body)` gives the path of a page with that in it.
export function suiteSite(server) {
  const pages = [];
  const at = (body, style = '', lang = 'en') => `${pages.push({ body, style, lang }) - 1}`;
  const site = { at };
  const listener = http.createServer((request, reply) => {
    const { body, style, lang } = pages[request.url.slice(1)] ?? {};
    if (body === undefined) return reply.writeHead(204).end(); // for an icon
    reply.setHeader('Content-Type', 'text/html; charset=utf-8');
    reply.end(`<!doctype html><html ${lang && `lang="${lang}"`}><title>Host</title>
      <meta name="viewport" content="width=device-width">
      <style>body { margin: 0; } ${style}</style>
      <script type="module" src="${server.url}/embed.js"></script>
      <main>${body}</main>`);
  });
  before(async () => {
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${listener.address().port}`;
  });
  after(() => listener.close().closeAllConnections());
  return site;
}

// Its token is set before the element is defined. The page keeps its events in `heard`.
export function tableOf({ id, token }, attributes = '') {
  return `<tapete-table game="${id}" ${attributes}></tapete-table><script>{
    const table = document.currentScript.previousElementSibling;
    ${token ? `table.token = '${token}';` : ''}
    table.heard = [];
    for (const type of ['state', 'end', 'problem']) table.addEventListener(type, ({ detail }) =>
      table.heard.push(type + ' ' + (detail.seq ?? detail.code)));
  }</script>`;
}

// Runs in the page: where each part of a table is, and how it is painted.
export function looksOf(n) {
  const { shadowRoot } = document.querySelectorAll('tapete-table')[n];
  const names = ['color', 'fill', 'stroke', 'font', 'cursor', 'backgroundColor', 'textShadow'];
  shadowRoot.getAnimations().forEach((motion) => motion.cancel()); // a waiting die swells
  const corner = shadowRoot.host.getBoundingClientRect();
  return [...shadowRoot.querySelectorAll('.game *')].flatMap((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    if (!width) return [];
    const style = getComputedStyle(part);
    const box = [x - corner.x, y - corner.y, width, height].map((length) => Math.round(length));
    return [part.tagName, box, ...names.map((name) => style[name])].join();
  });
}
