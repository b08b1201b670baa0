-- The whole of today's schema, to read. Databases are made by the migrations in sqlite/ and
-- postgres/, and a test holds this file to them.
--
-- It is SQLite's. PostgreSQL has the same tables and columns, but keeps its states under a plain
-- key on (game, seq), and so has no states.nth, state_keys or new_keys.
--
-- Facts about games only grow, until a game is dropped whole or an erasure blanks a name. `tapete
-- rebuild` remakes what is derived. Times are in milliseconds since 1970, flags are 1 or 0, and
-- hashes are SHA-256, in hex.

-- Facts about games

CREATE TABLE games (
    number INTEGER PRIMARY KEY, -- when it was created, in microseconds since 1970
    id TEXT NOT NULL UNIQUE,    -- its name in the API
    setup TEXT NOT NULL,        -- JSON: ruleset, options, seats, seed and the like
    rematch_of TEXT             -- the id of the game that it follows
) STRICT;

CREATE UNIQUE INDEX games_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;

-- What has been done to a game's seats. A row's deed is one of:
--   took      the account holds the seat; with no seat, it is the creator
--   reserved  only the account may take the seat
--   freed     the seat, which was the account's, is open again
--   removed   the same, and the account may not come back
--   cpu       a CPU of that level has the seat; account is empty
--   named     the seat was created with a name; account is empty
CREATE TABLE holders (
    game INTEGER NOT NULL, -- games.number, as in the tables below
    nth INTEGER NOT NULL,  -- from 0
    seat INTEGER,          -- null for the creator, who holds every seat of kind "human"
    account TEXT NOT NULL, -- accounts.id, though it may have no row there
    deed TEXT NOT NULL,
    auto INTEGER NOT NULL,
    level TEXT,
    PRIMARY KEY (game, nth)
) STRICT, WITHOUT ROWID;

-- The names that deeds have given to seats. Rows are only added at the table's end, and blanked. So
-- SQLite never moves one, which would leave a copy in the file. `names` and `tokens` are kept alike.
CREATE TABLE namings (
    game INTEGER,          -- null once it has been dropped
    nth INTEGER NOT NULL,  -- as in holders
    account TEXT NOT NULL, -- that first gave the name, in this game or in one that it follows
    name TEXT NOT NULL     -- empty for that account's player's own, and once it is erased
) STRICT;

CREATE UNIQUE INDEX namings_of_deed ON namings (game, nth) WHERE game IS NOT NULL;
CREATE INDEX namings_by_account ON namings (account, game) WHERE name <> '';

-- What a game's creator keeps with it. Rows are added and blanked as in namings.
CREATE TABLE metadata (
    game INTEGER,          -- null once it has been blanked
    account TEXT NOT NULL, -- the game's creator
    json TEXT NOT NULL
) STRICT;

CREATE UNIQUE INDEX metadata_of_game ON metadata (game) WHERE game IS NOT NULL;
CREATE INDEX metadata_by_account ON metadata (account, game) WHERE game IS NOT NULL;

-- It has no index on game and seq, so read one game's states through `history`.
CREATE TABLE states (
    game INTEGER NOT NULL,
    seq INTEGER NOT NULL,   -- from 0, with no gaps
    action TEXT,            -- the id of the action that led here; null at seq 0
    -- JSON, as the API shows it when nothing is hidden. To save space, a dominoes state's "rounds"
    -- may be a number: the seq of the earlier row that lists the same rounds.
    snapshot TEXT NOT NULL,
    nth INTEGER PRIMARY KEY -- rises in the order of their commits
) STRICT;

-- A restore gives each unfinished game a new seed, since its own may have been shown.
CREATE TABLE reseeds (
    game INTEGER NOT NULL,
    seq INTEGER NOT NULL, -- the first state whose chance comes from it
    seed TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

-- The order in which games ended, written with each final state. A client's cursor is an `nth`.
CREATE TABLE endings (
    game INTEGER NOT NULL,
    account TEXT NOT NULL, -- each of its parties, and empty for the list of everybody's
    nth INTEGER NOT NULL,  -- rises in the order of their commits
    PRIMARY KEY (game, account)
) STRICT, WITHOUT ROWID;

CREATE INDEX endings_by_account ON endings (account, nth);

-- The latest of those, which outlives its game. It keeps up with the time in microseconds, so that
-- after a restore the next is still beyond every cursor.
CREATE TABLE last_ending (
    id INTEGER PRIMARY KEY, -- 0
    nth INTEGER NOT NULL
) STRICT;

-- Derived from those, in the same transaction

-- Where each state is. A key starts in new_keys, and is soon moved to state_keys with many others.
CREATE TABLE state_keys (
    game INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    nth INTEGER NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE new_keys (
    run INTEGER NOT NULL, -- 0 to 3: keeps the latest keys together, on a page or two
    game INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    nth INTEGER NOT NULL,
    PRIMARY KEY (run, game, seq)
) STRICT, WITHOUT ROWID;

-- Each run is named apart, so that SQLite merges them in order of seq and need not sort.
CREATE VIEW keyed_states AS
SELECT game, seq, action, snapshot FROM state_keys CROSS JOIN states USING (nth, game, seq)
UNION ALL
SELECT game, seq, action, snapshot FROM new_keys CROSS JOIN states USING (nth, game, seq) WHERE run = 0
UNION ALL
SELECT game, seq, action, snapshot FROM new_keys CROSS JOIN states USING (nth, game, seq) WHERE run = 1
UNION ALL
SELECT game, seq, action, snapshot FROM new_keys CROSS JOIN states USING (nth, game, seq) WHERE run = 2
UNION ALL
SELECT game, seq, action, snapshot FROM new_keys CROSS JOIN states USING (nth, game, seq) WHERE run = 3;

-- For people: SELECT seq, action, snapshot FROM history WHERE id = '...' ORDER BY seq;
CREATE VIEW history AS
SELECT id, seq, action, snapshot FROM games JOIN keyed_states ON game = number;

-- Where each game stands.
CREATE TABLE heads (
    game INTEGER PRIMARY KEY,
    ruleset TEXT NOT NULL,
    private INTEGER NOT NULL,
    seq INTEGER NOT NULL,              -- of the latest state; -1 while waiting for players
    status TEXT NOT NULL,              -- waiting, playing or finished
    updated_at INTEGER NOT NULL,
    due_at INTEGER,                    -- when a CPU or the clock must act, if ever
    awaits TEXT,                       -- the account of the person on turn, if one must act
    open INTEGER NOT NULL DEFAULT 0,   -- whether anyone may take a seat
    pairing TEXT,                      -- while a pairing's table waits: that request's key
    contest TEXT,                      -- contests.id
    version INTEGER NOT NULL DEFAULT 0 -- rises with each change, and settles a race between two
) STRICT;

CREATE INDEX heads_listed ON heads (status, ruleset, game) WHERE private = 0;
CREATE INDEX heads_due ON heads (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX heads_open ON heads (ruleset, game) WHERE open = 1;
CREATE UNIQUE INDEX heads_pairing ON heads (pairing) WHERE pairing IS NOT NULL;
CREATE INDEX heads_of_contest ON heads (contest, status, game) WHERE contest IS NOT NULL;

-- The accounts that each game concerns now: its creator, and those that hold a seat or have one
-- reserved. The status and the ruleset are the head's, repeated so that one index finds them.
CREATE TABLE parties (
    game INTEGER NOT NULL,
    account TEXT NOT NULL,
    status TEXT NOT NULL,
    seated INTEGER NOT NULL, -- whether it holds a seat
    ruleset TEXT NOT NULL DEFAULT '',
    challenger INTEGER,      -- while it has yet to answer a challenge: the share that made it
    PRIMARY KEY (game, account)
) STRICT, WITHOUT ROWID;

CREATE INDEX parties_by_account ON parties (account, status, ruleset, game);

-- Accounts

-- A token that is not in `tokens` opens an account whose id is its hash. The two get their rows
-- together, when there is first something to say of them.
CREATE TABLE accounts (
    id TEXT PRIMARY KEY,      -- the hash of its first token
    version INTEGER NOT NULL, -- rises with each change to it or to its rows below, and settles a race
    recovery_hash TEXT,
    banned INTEGER NOT NULL,
    erased INTEGER NOT NULL,
    due INTEGER NOT NULL      -- whether the server has yet to follow up a ban or an erasure
) STRICT, WITHOUT ROWID;

CREATE INDEX accounts_by_recovery ON accounts (recovery_hash) WHERE recovery_hash IS NOT NULL;
CREATE INDEX accounts_due ON accounts (id) WHERE due = 1;

-- A revoked token keeps its row, or it would open an account again.
CREATE TABLE tokens (
    hash TEXT NOT NULL UNIQUE,
    account TEXT NOT NULL,
    label TEXT NOT NULL, -- or empty
    created_at INTEGER NOT NULL,
    revoked INTEGER NOT NULL
) STRICT;

CREATE INDEX tokens_by_account ON tokens (account, revoked, created_at);

-- Sign-in codes that have not been used.
CREATE TABLE codes (
    hash TEXT PRIMARY KEY,
    account TEXT NOT NULL,
    token_hash TEXT NOT NULL, -- of the token that asked for it, and with which it is revoked
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX codes_by_account ON codes (account, expires_at);

-- The requests of the last day that had an Idempotency-Key, each stored with what it made.
CREATE TABLE receipts (
    account TEXT NOT NULL,    -- whose token sent it; empty for the operator
    key TEXT NOT NULL,        -- a hash of the token and the key
    at INTEGER NOT NULL,
    request TEXT NOT NULL,    -- a hash of those, the route and the body
    salt TEXT NOT NULL,       -- its secrets are derived from this, the token and the key
    created INTEGER NOT NULL, -- whether it was answered with 201
    made TEXT NOT NULL,       -- a game's, a contest's or a player's id; a seat; or a code's expiry
    PRIMARY KEY (account, key)
) STRICT, WITHOUT ROWID;

CREATE INDEX receipts_by_age ON receipts (at);

CREATE TABLE blocks (
    account TEXT NOT NULL,
    blocked TEXT NOT NULL, -- a player's account
    PRIMARY KEY (account, blocked)
) STRICT, WITHOUT ROWID;

-- The latest of an account's tables that a guest has declined. The tables themselves are gone.
CREATE TABLE declines (
    account TEXT NOT NULL,
    at INTEGER NOT NULL,
    game TEXT NOT NULL,  -- games.id
    ruleset TEXT NOT NULL,
    guest TEXT NOT NULL, -- an account
    PRIMARY KEY (account, at, game)
) STRICT, WITHOUT ROWID;

CREATE INDEX declines_by_game ON declines (game);

-- An erased player keeps this row, since results name it.
CREATE TABLE players (
    id TEXT PRIMARY KEY, -- its name in the API
    account TEXT NOT NULL UNIQUE,
    bot INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Each name that a player has had. The last is today's.
CREATE TABLE names (
    player TEXT NOT NULL,
    nth INTEGER NOT NULL,     -- from 0
    name TEXT NOT NULL,       -- empty once it is erased
    at INTEGER NOT NULL,
    imposed INTEGER NOT NULL, -- by the operator
    UNIQUE (player, nth)
) STRICT;

-- Derived from names: the hashes of their shapes, which names that look alike share. A server that
-- starts remakes those of another version of Unicode.
CREATE TABLE name_keys (
    player TEXT NOT NULL,
    key TEXT NOT NULL,
    until INTEGER,         -- when others may take a former name; null for today's
    unicode TEXT NOT NULL, -- the version that made it
    PRIMARY KEY (player, key)
) STRICT, WITHOUT ROWID;

CREATE INDEX name_keys_by_key ON name_keys (key);

-- Facts that outlive their games

-- One for each rated game and each game of a contest, written with its final state.
CREATE TABLE results (
    nth INTEGER PRIMARY KEY,   -- rises in the order of their commits, in which they are rated
    game TEXT NOT NULL UNIQUE, -- games.id
    finished_at INTEGER NOT NULL,
    pool TEXT,                 -- null unless it is rated
    players TEXT NOT NULL,     -- JSON: each seat's players.id, or null for a CPU
    -- JSON: for each side, 1 if it won, 3 if it resigned, 4 if it did not show up, or else 2
    ranks TEXT NOT NULL,
    contest TEXT,              -- contests.id; if it is null, the next three are 0
    round INTEGER NOT NULL,    -- as in meetings
    board INTEGER NOT NULL,
    leg INTEGER NOT NULL,      -- which of the meeting's games it is, from 0
    places TEXT,               -- JSON: in a contest's game of over two sides, each one's place
    scores TEXT                -- JSON: in a contest's game that has scores, each seat's
) STRICT;

CREATE UNIQUE INDEX results_of_meeting ON results (contest, round, board, leg)
WHERE contest IS NOT NULL;

-- Who never acted in a rated game, and when it ended.
CREATE TABLE no_shows (
    player TEXT NOT NULL, -- players.id
    at INTEGER NOT NULL,
    game TEXT NOT NULL,   -- games.id
    PRIMARY KEY (player, at, game)
) STRICT, WITHOUT ROWID;

-- The spells in which no node could store a move. No clock runs during one.
CREATE TABLE outages (
    ended_at INTEGER PRIMARY KEY,
    began_at INTEGER NOT NULL
) STRICT;

-- When a node last stored something while a clock was running. Nodes keep to different rows, so
-- that none waits for another.
CREATE TABLE pulses (
    node INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT;

-- Derived from results

-- The rated results that ratings do not count yet. Deleting a row settles a race to count it.
CREATE TABLE uncounted (nth INTEGER PRIMARY KEY) STRICT;

CREATE TABLE ratings (
    player TEXT NOT NULL,
    pool TEXT NOT NULL,
    bot INTEGER NOT NULL,     -- as in players, so that an index can list people or bots alone
    mu INTEGER NOT NULL,      -- times 10^12, as is sigma, so that no database rounds them
    sigma INTEGER NOT NULL,
    ordinal INTEGER NOT NULL, -- orders a leaderboard: mu, plus 10^17 after 10 games
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (player, pool)
) STRICT, WITHOUT ROWID;

CREATE INDEX ratings_of_all ON ratings (pool, ordinal, player);
CREATE INDEX ratings_of_kind ON ratings (pool, bot, ordinal, player);

-- Contests

CREATE TABLE contests (
    number INTEGER PRIMARY KEY, -- when it was created, in microseconds since 1970
    id TEXT NOT NULL UNIQUE,
    setup TEXT NOT NULL,        -- JSON: its terms as they now are, and the invite
    status TEXT NOT NULL,       -- waiting, playing or finished
    round INTEGER NOT NULL,     -- the latest that has begun, or 0
    version INTEGER NOT NULL,   -- counts its changes, results aside, and settles a race between two
    due INTEGER NOT NULL,       -- how many results and changes the server has yet to follow up
    private INTEGER NOT NULL DEFAULT 0,
    corrections INTEGER NOT NULL DEFAULT 0, -- rulings on earlier rounds, which outdate nodes' caches
    last_result INTEGER         -- once it has been stopped: the last results.nth that counts in it
) STRICT;

CREATE INDEX contests_due ON contests (number) WHERE due > 0;
CREATE INDEX contests_listed ON contests (number) WHERE private = 0;

-- What has been done to a contest's list of entrants. A row's deed is one of:
--   organised  the account is the organiser; this is the first row
--   entered    the account's player, a CPU of that level or that name is the entry, or one of its pair
--   withdrew   the entry has left
--   removed    the same, but by the organiser, who alone can bring it back
--   returned   it is back, from the next round
-- Of the entries that left before they were ever paired, only the latest keep their rows.
CREATE TABLE entries (
    contest INTEGER NOT NULL, -- contests.number
    nth INTEGER NOT NULL,     -- from 0
    deed TEXT NOT NULL,
    entry INTEGER NOT NULL,   -- from 1; 0 for the organiser
    round INTEGER NOT NULL,   -- the contest's at the time
    account TEXT NOT NULL,    -- empty unless it organised or entered
    partner TEXT,             -- the players.id of the other of a pair
    level TEXT,
    auto INTEGER NOT NULL,
    name TEXT,
    PRIMARY KEY (contest, nth)
) STRICT, WITHOUT ROWID;

CREATE INDEX entries_by_account ON entries (account, contest);

-- Who meets whom in each round, which the API calls pairings.
CREATE TABLE meetings (
    contest TEXT NOT NULL,  -- contests.id
    round INTEGER NOT NULL, -- from 1
    board INTEGER NOT NULL, -- its place in the round, from 0; the API's table is one more
    sides TEXT NOT NULL,    -- JSON: its entries, as seated in leg 0; each leg moves them round one
    begun INTEGER NOT NULL, -- how many of its games have been made
    game TEXT,              -- the id of the latest of them
    PRIMARY KEY (contest, round, board)
) STRICT, WITHOUT ROWID;

-- The results that organisers have entered. A meeting's last one counts, in place of its games.
CREATE TABLE rulings (
    contest TEXT NOT NULL, -- these three as in meetings
    round INTEGER NOT NULL,
    board INTEGER NOT NULL,
    nth INTEGER NOT NULL,  -- from 1
    at INTEGER NOT NULL,
    places TEXT NOT NULL,  -- JSON: for each of the meeting's sides, from 1; or 0 if it was absent
    scores TEXT,           -- JSON: the same, if they were given
    PRIMARY KEY (contest, round, board, nth)
) STRICT, WITHOUT ROWID;

-- Guards against other programs. Tapete's own writer turns triggers off.

CREATE TRIGGER states_refuse_update BEFORE UPDATE ON states
BEGIN SELECT RAISE(ABORT, 'states are immutable'); END;

CREATE TRIGGER states_refuse_delete BEFORE DELETE ON states
BEGIN SELECT RAISE(ABORT, 'states are immutable'); END;

-- REPLACE deletes without firing the trigger above.
CREATE TRIGGER states_refuse_replace BEFORE INSERT ON states
WHEN EXISTS (SELECT 1 FROM keyed_states WHERE game = NEW.game AND seq = NEW.seq)
    OR EXISTS (SELECT 1 FROM states WHERE nth = NEW.nth)
BEGIN SELECT RAISE(ABORT, 'states are immutable'); END;

-- So that a lost state can be put back from a backup.
CREATE TRIGGER states_add_key AFTER INSERT ON states
BEGIN
    DELETE FROM new_keys WHERE game = NEW.game AND seq = NEW.seq;
    REPLACE INTO state_keys VALUES (NEW.game, NEW.seq, NEW.nth);
END;

CREATE TRIGGER results_refuse_update BEFORE UPDATE ON results
BEGIN SELECT RAISE(ABORT, 'results are immutable'); END;

CREATE TRIGGER results_refuse_delete BEFORE DELETE ON results
BEGIN SELECT RAISE(ABORT, 'results are immutable'); END;

CREATE TRIGGER results_refuse_replace BEFORE INSERT ON results
WHEN EXISTS (SELECT 1 FROM results WHERE nth = NEW.nth OR game = NEW.game)
    OR EXISTS (SELECT 1 FROM results WHERE contest = NEW.contest AND round = NEW.round
        AND board = NEW.board AND leg = NEW.leg)
BEGIN SELECT RAISE(ABORT, 'results are immutable'); END;

CREATE TRIGGER rulings_refuse_update BEFORE UPDATE ON rulings
BEGIN SELECT RAISE(ABORT, 'results are immutable'); END;

CREATE TRIGGER rulings_refuse_delete BEFORE DELETE ON rulings
BEGIN SELECT RAISE(ABORT, 'results are immutable'); END;
