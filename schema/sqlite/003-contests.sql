-- Results, contests and their entries are permanent facts, which pruning leaves alone. Ratings and
-- the counts in meetings are derived from results.

-- One for each rated game and each game of a contest, written with its final state.
CREATE TABLE results (
    nth INTEGER PRIMARY KEY,      -- rises in the order of their commits, in which they are rated
    game TEXT NOT NULL UNIQUE,    -- games.id
    finished_at INTEGER NOT NULL, -- in milliseconds since 1970
    pool TEXT,                    -- null unless it is rated
    players TEXT NOT NULL,        -- JSON: each seat's players.id, or null for a CPU
    ranks TEXT NOT NULL,          -- JSON: for each side, 1 if it won, 3 if it resigned, or else 2
    contest TEXT,                 -- contests.id; if it is null, the next three are 0
    round INTEGER NOT NULL,       -- as in meetings
    board INTEGER NOT NULL,
    leg INTEGER NOT NULL          -- which of the meeting's games it is, from 0
) STRICT;

CREATE UNIQUE INDEX results_of_meeting ON results (contest, round, board, leg)
WHERE contest IS NOT NULL;

CREATE TRIGGER results_refuse_update BEFORE UPDATE ON results
BEGIN SELECT RAISE(ABORT, 'results are immutable'); END;

CREATE TRIGGER results_refuse_delete BEFORE DELETE ON results
BEGIN SELECT RAISE(ABORT, 'results are immutable'); END;

CREATE TRIGGER results_refuse_replace BEFORE INSERT ON results
WHEN EXISTS (SELECT 1 FROM results WHERE nth = NEW.nth OR game = NEW.game)
    OR EXISTS (SELECT 1 FROM results WHERE contest = NEW.contest AND round = NEW.round
        AND board = NEW.board AND leg = NEW.leg)
BEGIN SELECT RAISE(ABORT, 'results are immutable'); END;

-- The rated results that ratings do not count yet. Deleting a row settles a race to count it.
CREATE TABLE uncounted (nth INTEGER PRIMARY KEY) STRICT;

CREATE TABLE ratings (
    player TEXT NOT NULL,
    pool TEXT NOT NULL,
    name TEXT NOT NULL,       -- these two as in players, so that a leaderboard needs no join
    bot INTEGER NOT NULL,
    mu INTEGER NOT NULL,      -- times 10^12, as are the next two, so that no database rounds them
    sigma INTEGER NOT NULL,
    ordinal INTEGER NOT NULL, -- mu - 3 * sigma, which orders a leaderboard
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (player, pool)
) STRICT, WITHOUT ROWID;

CREATE INDEX ratings_of_all ON ratings (pool, ordinal, player);
CREATE INDEX ratings_of_kind ON ratings (pool, bot, ordinal, player);

CREATE TABLE contests (
    number INTEGER PRIMARY KEY, -- when it was created, in microseconds since 1970
    id TEXT NOT NULL UNIQUE,
    setup TEXT NOT NULL,        -- JSON: the request, with its defaults, and the invite
    -- The rest is where it stands.
    status TEXT NOT NULL,       -- waiting, playing or finished
    round INTEGER NOT NULL,     -- the latest that has begun, or 0
    version INTEGER NOT NULL,   -- counts its changes, results aside, and settles a race between two
    due INTEGER NOT NULL        -- how many results and changes the server has yet to follow up
) STRICT;

CREATE INDEX contests_due ON contests (number) WHERE due > 0;

-- What has been done to a contest's list of entrants. A row's deed is one of:
--   organised  the token is the organiser's; this is the first row
--   entered    the token's player, or a CPU of that level, is that entry or one of its pair
--   withdrew   that entry has left; token_hash is empty
CREATE TABLE entries (
    contest INTEGER NOT NULL, -- contests.number
    nth INTEGER NOT NULL,     -- from 0
    deed TEXT NOT NULL,
    entry INTEGER NOT NULL,   -- from 1; 0 for the organiser
    round INTEGER NOT NULL,   -- the contest's at the time
    token_hash TEXT NOT NULL, -- empty for a CPU
    partner TEXT,             -- the players.id of the other of a pair
    level TEXT,
    auto INTEGER NOT NULL,    -- 1 or 0
    PRIMARY KEY (contest, nth)
) STRICT, WITHOUT ROWID;

CREATE INDEX entries_by_token ON entries (token_hash, contest);

-- Who meets whom in each round, which the API calls pairings.
CREATE TABLE meetings (
    contest TEXT NOT NULL,   -- contests.id
    round INTEGER NOT NULL,  -- from 1
    board INTEGER NOT NULL,  -- from 0
    first INTEGER NOT NULL,  -- the entry that has seat 0 in legs 0, 2, 4 and so on
    second INTEGER NOT NULL, -- 0 if the first has a bye
    begun INTEGER NOT NULL,  -- how many of its games have been made
    game TEXT,               -- the id of the latest of them
    wins INTEGER NOT NULL,   -- its results, as the first entry sees them
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (contest, round, board)
) STRICT, WITHOUT ROWID;

ALTER TABLE heads ADD COLUMN contest TEXT;
CREATE INDEX heads_of_contest ON heads (contest, status, game) WHERE contest IS NOT NULL;
