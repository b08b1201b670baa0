// The API's shapes, as far as the client reads them, and what a game's view must do.

/** @import { Child } from './dom.js' */
/** @import { Phrasebook } from './phrasebook.js' */
/** @import { Plate } from './table/plates.js' */
/** @import { Remote } from './table/remote.js' */
/** @import { Shell } from './table/shell.js' */

/**
 * @typedef {object} Seat
 * @property {string} kind
 * @property {string | null} [name]
 * @property {string} [level]
 * @property {boolean} [joined]
 * @property {boolean} [reserved]
 * @property {string} [player]
 * @property {boolean} [registered]
 * @property {boolean} [online]
 * @property {number} [holder]
 * @property {boolean} [auto]
 *
 * @typedef {{ rating: number, games: number, wins: number, provisional: boolean }} Rating
 * @typedef {{ id: string, name: string, bot: boolean, created_at: string,
 *   ratings: Record<string, Rating>, banned?: boolean }} Player
 * @typedef {{ id: string, label: string | null, created_at: string, current: boolean }} Device
 * @typedef {{ id: string, ruleset: string, name: string | null, player: string | null }} Declined
 * @typedef {{ id: string, seq: number, type: string, text: string, [detail: string]: any }} Action
 * @typedef {{ type: string, [detail: string]: any }} GameEvent
 * @typedef {{ piece: number, rule: string, place?: string, owner?: number,
 *   count?: number, text: string }} Bar
 * @typedef {{ seat: number, by: string, action: string, events: GameEvent[], text: string }} Step
 * @typedef {{ seq: number, deadline: string }} Deadline one that an outage has moved
 *
 * @typedef {object} Snapshot its sentences are there only if it was asked for in a language
 * @property {number} seq
 * @property {string} status
 * @property {number | null} turn
 * @property {number[]} winners
 * @property {number[]} resigned
 * @property {number[]} [missed]
 * @property {number[]} [absent]
 * @property {number[]} [places]
 * @property {string | null} deadline
 * @property {Step | null} last
 * @property {any} state
 * @property {Action[]} actions
 * @property {Bar[]} [barred]
 * @property {number[]} [for_partner]
 * @property {string} prompt
 * @property {string} [result]
 *
 * @typedef {{ seq: number, commitment: string, seed: string | null }} Seeding
 *   what decides chance from that state on
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {string} ruleset
 * @property {string | null} preset
 * @property {string} status
 * @property {Record<string, any>} options
 * @property {Seat[]} seats
 * @property {number[]} you
 * @property {number[]} reserved
 * @property {boolean} private
 * @property {string} open_to
 * @property {string | null} expires_at
 * @property {number | null} timeouts
 * @property {string | null} rematch_of
 * @property {number | null} turn_seconds
 * @property {boolean} rated
 * @property {string | null} pool
 * @property {string | null} unrated
 * @property {string | null} contest
 * @property {number | null} round
 * @property {number | null} table
 * @property {boolean} help
 * @property {boolean} copyable
 * @property {string} origin
 * @property {string} commitment
 * @property {string | null} seed
 * @property {boolean} arranged
 * @property {number} seeded_from
 * @property {Seeding[]} reseeds
 * @property {string} created_at
 * @property {string} [invite]
 * @property {Snapshot | null} snapshot
 *
 * @typedef {{ name: string, seats: { min: number, max: number },
 *   options: Record<string, any> }} Preset
 *
 * @typedef {object} Ruleset
 * @property {string} name
 * @property {string[]} levels
 * @property {string[]} pools
 * @property {{ min: number, max: number }} seats
 * @property {Record<string, any>} options
 * @property {Preset[]} presets
 * @property {any} [board]
 *
 * @typedef {object} Analysis
 * @property {string} unit
 * @property {{ id: string, value: number }[]} actions
 *
 * @typedef {{ seq: number, seat: number, value: number, loss: number | null, best: string | null,
 *   chances: number[] | null }} ReviewEntry
 * @typedef {{ unit: string, states: ReviewEntry[],
 *   seats: { decisions: number, skill: number, luck: number }[] }} Review
 */

/**
 * @typedef {(n: number) => Promise<number>} Below the seed's next random number, from 0 to n - 1
 * @typedef {{ kind: string, shown: string, due: string }} Outcome
 *   how chance fell in a state, and how it should have by the seed, in words
 */

/**
 * In dominoes with a bonus, the state and each round have `bonuses`: for each seat, its pair's.
 * @typedef {{ winners: number[], points: number, by: string, bonuses?: number[],
 *   capicua?: number }} Round
 */

/**
 * @typedef {{ entry: number, name: string | null, players: string[] }} Entry
 * @typedef {Entry & { level: string | null, withdrawn: boolean, rank: number, points: number,
 *   ahead_by: string | null, wins: number, draws: number, losses: number, tiebreak: number,
 *   scored: number, conceded: number }} Standing
 * @typedef {{ table: number, entries: number[], points: number[], places: number[] | null,
 *   scores: number[] | null, absent: number[], through?: number[], played: number,
 *   entered: number, finished: boolean, game: string | null }} Meeting
 *
 * @typedef {object} Contest
 * @property {string} id
 * @property {string} name
 * @property {string} ruleset
 * @property {string | null} preset
 * @property {Record<string, any>} options
 * @property {boolean} pairs
 * @property {string} format
 * @property {number | null} rounds
 * @property {number} sides
 * @property {string} play
 * @property {number} games
 * @property {number} at_once
 * @property {number | null} turn_seconds
 * @property {number | null} timeouts
 * @property {string[]} order
 * @property {boolean} late_entry
 * @property {boolean} private
 * @property {{ contest: string, top: number } | null} from
 * @property {string} advance
 * @property {string} open_to
 * @property {boolean} rated
 * @property {string} created_at
 * @property {string} status
 * @property {number} round
 * @property {{ organiser: boolean, entry: number | null }} you
 * @property {(Entry & { partner: string })[]} unpaired
 * @property {Meeting[]} pairings
 * @property {Standing[]} standings
 * @property {string} [invite]
 * @property {Entry[]} [removed]
 */

/**
 * A contest's page, as its controls see it.
 * @typedef {object} Desk
 * @property {Contest} contest the latest
 * @property {string} [game] that this browser is playing
 * @property {(contest: Contest) => void} show
 */

/**
 * What is on offer. Without `choose` it is only shown.
 * @typedef {object} Offer
 * @property {Action[]} actions
 * @property {string} [best] the id of the expert's choice
 * @property {(action: Action) => void} [choose]
 * @property {(text: string) => void} [remark] takes the prompt's place, until '' gives it back
 */

/**
 * One game, on screen. It knows how things look and what to call them, and none of the rules.
 * @typedef {object} View
 * @property {Game} game
 * @property {Phrasebook} words
 * @property {HTMLElement} table
 * @property {Plate[]} plates one for each seat, which it has put on the table
 * @property {HTMLElement} choices the buttons for what is on offer
 * @property {HTMLElement} [sheet] a score sheet, if the game keeps one
 * @property {boolean} [hasSecrets] whether hands are hidden until the end
 * @property {(snapshot: Snapshot) => void} [study] is given each state, before it is shown
 * @property {(snapshot: Snapshot) => void} show
 * @property {(snapshot: Snapshot, beat: number) => Promise<void>} perform
 *   moves to the next snapshot; a beat is the pace, in milliseconds
 * @property {(offer: Offer) => void} offer
 * @property {() => void} [cancel] takes back a choice that is half made
 * @property {(snapshot: Snapshot) => boolean} [isBetweenRounds]
 * @property {() => boolean} [isCovered] whether the hand on turn waits for a shared screen to pass
 * @property {() => void} [uncover]
 * @property {(seat: number) => string} colorOf
 * @property {(seat: number) => string} nameOf
 * @property {(action: Action) => string} labelOf
 * @property {(step: Step, count: number) => string | false} [runOf]
 *   so many such steps in a row, where the server's sentences will not do
 * @property {(seat: number, snapshot: Snapshot | null) => string} [noteOf] beside its name
 * @property {(snapshot: Snapshot, entry?: ReviewEntry) => number[] | undefined} outlook
 *   how well each side stands; a seat's side is its number modulo the number of sides
 * @property {(step: Step, own: number[]) => boolean} matters
 *   whether it should stand out in the news, for the holder of those seats
 */

/**
 * A ruleset, as the `kind.js` of the folder with its name exports it.
 * @typedef {object} Kind
 * @property {(game: Game, ruleset: Ruleset, words: Phrasebook) => View} view
 * @property {string[]} sections of the catalogue
 * @property {string[]} styles
 * @property {(words: Phrasebook, seat: number, game: Game) => string} seatTitle
 *   what a seat is called when it has no name
 * @property {() => Promise<{ outcomeOf: (view: View, snapshot: Snapshot, below: Below,
 *   before: Snapshot) => Promise<Outcome | undefined> }>} chance
 * @property {(ruleset: Ruleset) => Element} emblem
 * @property {string} rival the CPUs' level in a game started with one click
 */

/**
 * A game that is open in a <tapete-table>.
 * @typedef {object} Table
 * @property {Game} game
 * @property {Ruleset} ruleset
 * @property {Kind} kind
 * @property {View} view
 * @property {Phrasebook} words
 * @property {Remote} remote
 * @property {Shell} shell
 * @property {AbortSignal} signal for when the element is removed, or opens something else
 * @property {() => void} refresh
 */

/**
 * Live play or a replay. `begin` follows once its page is shown.
 * @typedef {{ page: () => HTMLElement, begin: () => void, update: () => void }} Screen
 */

/**
 * What the site adds to a table. A child of the element with slot="cover" lies over the board.
 * @typedef {object} Extras
 * @property {Child} [exit] the first in the bar
 * @property {Child[]} [buttons] the last in the bar
 * @property {Child} [caption] below the title
 * @property {Child[]} [tools] below the players
 * @property {(player: string) => string} [addressOf]
 * @property {(seat: number, isOver: boolean) => string | undefined} [noteOf]
 * @property {() => string[]} [commitments] those that were seen before the game ended
 * @property {boolean} [isNew] so that its opening is acted out
 * @property {() => Child[]} [lastButtons] for a reader who plays no more
 * @property {() => string | undefined} [sequel] they are made again when this changes
 * @property {(final: Snapshot, why: string) => string} [lastPrompt]
 * @property {(shown: Snapshot | null, latest: Snapshot | null, hasLeft: boolean)
 *   => void} [onChange]
 * @property {() => Promise<void>} [onSeats]
 * @property {(game: Game) => void} [onReread]
 * @property {(final: Snapshot) => Promise<unknown>} [onEnd] its stream has closed
 */

export {};
