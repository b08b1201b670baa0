-- Games, holders and states are permanent facts. Heads are derived from them.

CREATE TABLE games (
    number INTEGER PRIMARY KEY, -- when it was created, in microseconds since 1970
    id TEXT NOT NULL UNIQUE,    -- its name in the API
    setup TEXT NOT NULL         -- JSON: ruleset, options, seats, seed and the like
) STRICT;

-- Whose token holds what. The key settles a race between two joins.
CREATE TABLE holders (
    game INTEGER NOT NULL,    -- games.number
    nth INTEGER NOT NULL,     -- 0 for the creator, then in order of joining
    seat INTEGER,             -- null for the creator, who holds every seat of kind "human"
    token_hash TEXT NOT NULL, -- SHA-256, in hex
    name TEXT,                -- as given on joining
    PRIMARY KEY (game, nth)
) STRICT, WITHOUT ROWID;

CREATE INDEX holders_by_token ON holders (token_hash, game);

-- The key settles a race between two moves.
CREATE TABLE states (
    game INTEGER NOT NULL,  -- games.number
    seq INTEGER NOT NULL,   -- from 0, with no gaps
    action TEXT,            -- the id of the action that led here; null at seq 0
    -- JSON, as the API shows it when nothing is hidden. To save space, a dominoes state's "rounds"
    -- may be a number: the seq of the earlier row that lists the same rounds.
    snapshot TEXT NOT NULL,
    UNIQUE (game, seq)
) STRICT;

CREATE TRIGGER states_refuse_update BEFORE UPDATE ON states
BEGIN SELECT RAISE(ABORT, 'states are immutable'); END;

CREATE TRIGGER states_refuse_delete BEFORE DELETE ON states
BEGIN SELECT RAISE(ABORT, 'states are immutable'); END;

-- REPLACE deletes without firing the trigger above.
CREATE TRIGGER states_refuse_replace BEFORE INSERT ON states
WHEN EXISTS (SELECT 1 FROM states WHERE game = NEW.game AND seq = NEW.seq)
    OR EXISTS (SELECT 1 FROM states WHERE rowid = NEW.rowid)
BEGIN SELECT RAISE(ABORT, 'states are immutable'); END;

-- Where each game stands, written in the same transaction as its states.
CREATE TABLE heads (
    game INTEGER PRIMARY KEY,    -- games.number
    ruleset TEXT NOT NULL,
    private INTEGER NOT NULL,    -- 1 or 0
    seq INTEGER NOT NULL,        -- of the latest state; -1 while waiting for players
    status TEXT NOT NULL,        -- waiting, playing or finished
    updated_at INTEGER NOT NULL, -- in milliseconds since 1970
    due_at INTEGER               -- when a CPU or the clock must act, if ever
) STRICT;

CREATE INDEX heads_listed ON heads (status, ruleset, game) WHERE private = 0;
CREATE INDEX heads_due ON heads (due_at) WHERE due_at IS NOT NULL;

-- For people: SELECT seq, action, snapshot FROM history WHERE id = '...' ORDER BY seq;
CREATE VIEW history AS
SELECT games.id, states.seq, states.action, states.snapshot
FROM games JOIN states ON states.game = games.number;
