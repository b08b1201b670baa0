// The API reference, built from openapi.json, which `make reference` writes from openapi.yaml.
import { fill, html } from '../dom.js';
import { code, prose } from './prose.js';
import { routeCard, routesOf, signature } from './route.js';
import { describe, schemaLink, terms } from './schema.js';

/**
 * @typedef {import('../dom.js').Child} Child
 * @typedef {import('./schema.js').Spec} Spec
 * @typedef {{ name: string, description: string, routes: Spec[] }} Group
 */

const USUAL_ADDRESS = 'http://localhost:8080';
const ADDRESS = new URL('.', location.href).href.slice(0, -1); // with any proxy's prefix

/** @param {Spec} api @returns {Group[]} */
function groupsOf(api) {
  const routes = routesOf(api);
  return api.tags.map((/** @type {Group} */ tag) =>
    ({ ...tag, routes: routes.filter(({ tags }) => tags.includes(tag.name)) }));
}

/** @param {Group[]} groups */
function contents(groups) {
  /** @param {Spec} route */
  const item = (route) =>
    html('li', {}, html('a', { href: `#${route.operationId}` }, ...signature(route)));
  return html(
    'nav',
    { class: 'card', 'aria-label': 'Contents' },
    ...groups.flatMap(({ name, routes }) =>
      [html('strong', {}, name), html('ul', {}, ...routes.map(item))]),
    html('a', { href: '#schemas' }, html('strong', {}, 'Schemas')),
  );
}

/** @param {Spec} api */
function introduction({ info, components }) {
  const ways = Object.values(components.securitySchemes).map(({ name, description }) =>
    /** @type {[Child[], Child[]]} */
    ([[code(name ? `?${name}=` : 'Authorization: Bearer')], prose(description)]));
  return html(
    'section',
    { class: 'card introduction' },
    html('h1', {}, `${info.title} API `, html('span', { class: 'tag' }, info.version)),
    ...prose(info.summary),
    ...prose(info.description.replace(USUAL_ADDRESS, () => ADDRESS)),
    html('h2', { id: 'tokens' }, 'Sending a token'),
    terms(ways),
  );
}

/** @param {Spec} api @param {Group} group */
function routeSection(api, { name, description, routes }) {
  const cards = routes.map((route) => routeCard(api, route));
  return html('section', {}, html('h2', {}, name), ...prose(description), ...cards);
}

/** @param {string} name */
const isBase = (name) => name.endsWith('Base');

/** Writes each `Base` out where it is used, so that one card has every member. @param {Spec} all */
function withoutBases(all) {
  return JSON.parse(JSON.stringify(all), (key, value) => {
    const name = value?.$ref?.split('/').pop();
    if (name && isBase(name)) return all[name];
    return isBase(key) ? undefined : value;
  });
}

/** @param {Spec} schemas */
function schemaSection(schemas) {
  const names = Object.keys(schemas).sort();
  const cards = names.map((name) => html(
    'article',
    { class: 'card', id: `schema-${name}` },
    html('h3', {}, name),
    ...describe(schemas[name]),
  ));
  const index = html('p', { class: 'card index' }, ...names.map(schemaLink));
  return html('section', { id: 'schemas' }, html('h2', {}, 'Schemas'), index, ...cards);
}

/** @param {Spec} api */
function page(api) {
  const groups = groupsOf(api);
  const sections = groups.map((group) => routeSection(api, group));
  const body = html('div', {}, ...sections, schemaSection(withoutBases(api.components.schemas)));
  return [introduction(api), contents(groups), body];
}

const failure = () => [html('h1', { class: 'card' }, 'The reference did not load. Try again.')];

const parts = await fetch(new URL('openapi.json', import.meta.url))
  .then((reply) => reply.json())
  .then(page, failure);
fill(/** @type {HTMLElement} */ (document.querySelector('main')), ...parts);
// The browser looked for the fragment before it was there.
if (location.hash) location.replace(location.hash);
