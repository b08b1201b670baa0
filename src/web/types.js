// The API's shapes, as far as the client reads them, and what a game's view must do.

/**
 * @typedef {{ kind: string, name?: string | null, level?: string, joined?: boolean }} Seat
 * @typedef {{ id: string, seq: number, type: string, [detail: string]: any }} Action
 * @typedef {{ type: string, [detail: string]: any }} GameEvent
 * @typedef {{ seat: number, by: string, action: string, events: GameEvent[] }} Step
 *
 * @typedef {object} Snapshot
 * @property {number} seq
 * @property {string} status
 * @property {number | null} turn
 * @property {number[]} winners
 * @property {number[]} resigned
 * @property {string | null} deadline
 * @property {Step | null} last
 * @property {any} state
 * @property {Action[]} actions
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {string} ruleset
 * @property {string} status
 * @property {Record<string, any>} options
 * @property {Seat[]} seats
 * @property {number[]} you
 * @property {boolean} private
 * @property {number | null} turn_seconds
 * @property {string} origin
 * @property {string} created_at
 * @property {string} [invite]
 * @property {Snapshot | null} snapshot
 *
 * @typedef {object} Ruleset
 * @property {string} name
 * @property {string[]} levels
 * @property {{ min: number, max: number }} seats
 * @property {Record<string, any>} options
 * @property {any} [board]
 *
 * @typedef {object} Analysis
 * @property {string} unit
 * @property {{ id: string, value: number }[]} actions
 * @property {number[]} [chances]
 */

/**
 * What is on offer, and what to do about a choice. Without `choose` it is only shown.
 * @typedef {{ actions: Action[], best?: string, choose?: (action: Action) => void }} Offer
 */

/**
 * One game, drawn. It knows how things look and what to call them, and none of the rules.
 * @typedef {object} View
 * @property {HTMLElement} table
 * @property {HTMLElement} [sheet] a score sheet, if the game keeps one
 * @property {boolean} [hasSecrets] whether hands are hidden until the end
 * @property {(snapshot: Snapshot) => void} show
 * @property {(snapshot: Snapshot, beat: number, isOwn?: boolean) => Promise<void>} perform
 *   moves to the next snapshot; a beat is the pace, in milliseconds;
 *   `isOwn` if the user just chose it
 * @property {(offer: Offer) => void} offer
 * @property {(seat: number) => Element} badge its second class names the seat's colour
 * @property {(seat: number) => string} nameOf
 * @property {(action: Action) => string} label
 * @property {(event: GameEvent, seat: number) => string} tell
 * @property {(snapshot: Snapshot, analysis: Analysis) => number[] | undefined} outlook
 *   how well each side stands
 */

export {};
