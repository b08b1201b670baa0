-- What the server must know to be fair after an outage, a restore or a no-show.

-- When a node last stored something while a clock was running. Nodes keep to different rows, so that
-- none waits for another.
CREATE TABLE pulses (
    node INTEGER PRIMARY KEY,
    at INTEGER NOT NULL -- in milliseconds since 1970, as are the times below
) STRICT;

INSERT INTO pulses SELECT 0, updated_at FROM heads ORDER BY updated_at DESC LIMIT 1;

-- The spells in which no node could store a move. No clock runs during one.
CREATE TABLE outages (
    ended_at INTEGER PRIMARY KEY,
    began_at INTEGER NOT NULL
) STRICT;

-- A restore gives each unfinished game a new seed, since its own may have been shown.
CREATE TABLE reseeds (
    game INTEGER NOT NULL, -- games.number
    seq INTEGER NOT NULL,  -- the first state whose chance comes from it
    seed TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

-- Who never acted in a rated game, and when it ended. In results, a side that did not show up has
-- the rank 4.
CREATE TABLE no_shows (
    player TEXT NOT NULL, -- players.id
    at INTEGER NOT NULL,
    game TEXT NOT NULL,   -- games.id
    PRIMARY KEY (player, at, game)
) STRICT, WITHOUT ROWID;

-- A leaderboard is in order of mu, with those who have 10 games ahead of all the others.
UPDATE ratings SET ordinal = mu + CASE WHEN games >= 10 THEN 100000000000000000 ELSE 0 END;
