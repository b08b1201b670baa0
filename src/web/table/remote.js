// One game on its server, as one token sees it and in one language.
import { pause } from '../dom.js';
import { jsonOf, request } from '../request.js';

/** @import { Options } from '../request.js' */
/** @import { Action, Analysis, Game, Review, Ruleset, Snapshot } from '../types.js' */

const ACTION_TIMEOUT_MS = 15_000; // the server answers within 10 seconds

export class Remote {
  /**
   * @param {{ server: string, id: string, bearer: string | null, invite: string | null,
   *   lang: string, signal: AbortSignal }} terms the signal ends all reading
   */
  constructor(terms) {
    this.terms = terms;
  }

  /** How to ask for states. */
  get wording() {
    return { lang: this.terms.lang, names: 'blank' };
  }

  /** @param {string} path after the game's @param {Record<string, string>} query */
  get(path, query = {}, signal = this.terms.signal) {
    const { server, id, bearer, invite } = this.terms;
    const text = `${new URLSearchParams(invite ? { ...query, invite } : query)}`;
    return request(`${server}games/${id}${path}${text && `?${text}`}`, { bearer, signal });
  }

  /** @param {string} path @param {object} body @param {Options} [options] */
  post(path, body, options) {
    const { server, id, bearer, lang } = this.terms;
    const posting = { method: 'POST', bearer, body, headers: { 'Accept-Language': lang } };
    return request(`${server}games/${id}${path}`, { ...posting, ...options }).then(jsonOf);
  }

  /** @returns {Promise<Game>} */
  game = () => this.get('').then(jsonOf);
  /** @returns {Promise<Review>} */
  review = () => this.get('/review').then(jsonOf);
  /** @param {number} seq @returns {Promise<Analysis>} */
  analyse = (seq) => this.get(`/states/${seq}/analysis`).then(jsonOf);
  /** @param {number} seat */
  resign = (seat) => this.post('/resign', { seat });

  /** With the board of that game's form. @param {Game} game @returns {Promise<Ruleset>} */
  ruleset({ ruleset, preset }) {
    const { server, bearer, signal } = this.terms;
    const query = preset ? `?preset=${preset}` : '';
    return request(`${server}rulesets/${ruleset}${query}`, { bearer, signal }).then(jsonOf);
  }

  /** @param {Action} action */
  act({ id, seq }) {
    const patience = new AbortController();
    pause(ACTION_TIMEOUT_MS).then(() => patience.abort());
    return this.post('/actions', { id, seq }, { signal: patience.signal });
  }

  /** The states that follow `after`. @param {number | null} after */
  async history(after = -1) {
    /** @type {Snapshot[]} */
    const history = [];
    while (after !== null) {
      const query = { limit: '1000', after: `${after}`, ...this.wording };
      const page = await this.get('/states', query).then(jsonOf);
      history.push(...page.states);
      after = page.next;
    }
    return history;
  }
}
