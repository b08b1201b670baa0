// One request to a server, and trying it again.
import { pause } from './dom.js';

export const RETRY_MS = 1000;
const PASSING_TROUBLES = ['unavailable', 'too-many-requests'];
const DATE_GRAIN_MS = 2000; // a reply's Date is in whole seconds, and takes a while to arrive

/** The server that these files came from, with any proxy's prefix. */
export const HOME = new URL('..', import.meta.url).href;

let skew = 0;

/** Deadlines are in the server's time, and this device's clock may be wrong. */
export const serverNow = () => Date.now() + skew;

/** A reply that may come from a cache has an old date. @param {Headers} headers */
function noteDate(headers) {
  if (!headers.get('Cache-Control')?.includes('no-store')) return;
  const difference = Date.parse(headers.get('Date') ?? '') - Date.now();
  skew = Math.abs(difference) > DATE_GRAIN_MS ? difference : 0;
}

export class Refusal extends Error {
  /** @param {{ code: string, status?: number, rule?: string, detail?: string, pointer?: string }}
   *   problem */
  constructor({ code, status, rule, detail, pointer }) {
    super(code);
    this.code = code;
    this.status = status;
    this.rule = rule;
    this.detail = detail;
    this.pointer = pointer;
  }
}

/** Whether the same request may well succeed a little later. @param {unknown} error */
export const isPassing = (error) =>
  error instanceof Refusal && PASSING_TROUBLES.includes(error.code);

/** @returns {never} */
export function unavailable() {
  throw new Refusal({ code: 'unavailable' });
}

/**
 * A `body` that is no file goes as JSON.
 * @typedef {Omit<RequestInit, 'body'> & { bearer?: string | null, body?: object }} Options
 */

/** @param {string} url @param {Options} options */
export async function request(url, { bearer, body, headers, ...options } = {}) {
  const reply = await fetch(url, {
    ...options,
    headers: { ...headers, ...bearer && { Authorization: `Bearer ${bearer}` } },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => null);
  if (reply) noteDate(reply.headers);
  if (reply?.ok) return reply;
  const isProblem = reply?.headers.get('Content-Type')?.includes('problem+json');
  throw new Refusal(reply && isProblem ? await jsonOf(reply) : { code: 'unavailable' });
}

/** @param {Response} reply */
export const jsonOf = (reply) => reply.json().catch(unavailable);

/**
 * For requests that are safe to repeat: tries until the server takes it, or the signal comes.
 * @template T
 * @param {() => Promise<T>} attempt @param {AbortSignal} signal
 */
export async function insist(attempt, signal, onTrouble = () => {}) {
  for (; ; await pause(RETRY_MS)) {
    signal.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!isPassing(error)) throw error;
      onTrouble();
    }
  }
}
