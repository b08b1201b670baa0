// One operation: what it takes, and every reply that it may give.
import { html } from '../dom.js';
import { code, inline, prose } from './prose.js';
import { describe, example, named, terms } from './schema.js';

/**
 * @typedef {import('../dom.js').Child} Child
 * @typedef {import('./schema.js').Spec} Spec
 */

const METHODS = ['get', 'post', 'put', 'patch', 'delete'];

/** @param {Spec} api @param {Spec} node @returns {Spec} */
function resolve(api, node) {
  if (!node.$ref) return node;
  const [, , kind, name] = node.$ref.split('/');
  return api.components[kind][name];
}

/** Each has its path's parameters and the usual security filled in. @param {Spec} api */
export function routesOf(api) {
  return Object.entries(api.paths).flatMap(([path, item]) =>
    Object.keys(item).filter((key) => METHODS.includes(key)).map((method) => ({
      security: api.security,
      ...item[method],
      method,
      path,
      parameters: [...(item.parameters ?? []), ...(item[method].parameters ?? [])],
    })));
}

/** @param {Spec} route */
export function signature({ method, path }) {
  return [html('span', { class: `method ${method}` }, method.toUpperCase()), ' ', code(path)];
}

/** Parameters and headers. @param {Spec[]} values */
function valueList(values) {
  return terms(values.map(({ name, in: place, required, description, schema }) =>
    [named(name, place, required && 'required'), [...describe(schema), ...prose(description)]]));
}

/** @param {Spec} content by media type @returns {Child[]} */
function bodies(content = {}) {
  return Object.entries(content).flatMap(([type, media]) => [
    html('p', { class: 'media' }, type),
    ...describe(media.schema),
    media.example && example(media.example),
    ...Object.values(media.examples ?? {}).map(({ value, summary }) => example(value, summary)),
  ]);
}

/** @param {Spec} api @param {string} status @param {Spec} reply */
function replyDetails(api, status, { description, headers = {}, content }) {
  const sent = Object.entries(headers).map(([name, header]) =>
    ({ ...resolve(api, header), name }));
  return html(
    'details',
    { open: status.startsWith('2') },
    html('summary', {}, html('strong', {}, status), ' ', ...inline(description)),
    ...bodies(content),
    sent.length > 0 && html('p', { class: 'media' }, 'headers'),
    valueList(sent),
  );
}

/** @param {Spec} api @param {Spec} route */
export function routeCard(api, route) {
  const { parameters, requestBody: body, responses, security } = route;
  const needsToken = security.every((/** @type {Spec} */ way) => Object.keys(way).length);
  const tokens = html('a', { href: '#tokens' }, 'needs a token');
  return html(
    'article',
    { class: 'card', id: route.operationId },
    html('h3', {}, route.summary),
    html('p', {}, ...signature(route), ' ', needsToken && tokens),
    ...prose(route.description),
    parameters.length > 0 && html('h4', {}, 'Parameters'),
    valueList(parameters.map((/** @type {Spec} */ parameter) => resolve(api, parameter))),
    body && html('h4', {}, body.required ? 'Body' : 'Body, optional'),
    ...bodies(body?.content),
    html('h4', {}, 'Replies'),
    ...Object.entries(responses).map(([status, reply]) =>
      replyDetails(api, status, resolve(api, reply))),
  );
}
