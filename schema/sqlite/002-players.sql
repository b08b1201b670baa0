-- Players, and tables that change while they wait. Players are permanent facts. Parties, like
-- heads, are derived.

CREATE TABLE players (
    id TEXT PRIMARY KEY,             -- its name in the API
    token_hash TEXT NOT NULL UNIQUE, -- as in holders, where it finds the player's seats
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,   -- the name without case, accents, width or blanks
    bot INTEGER NOT NULL,            -- 1 or 0
    created_at INTEGER NOT NULL      -- in milliseconds since 1970
) STRICT, WITHOUT ROWID;

-- The id of the game that this one follows. The key settles a race between two rematches.
ALTER TABLE games ADD COLUMN rematch_of TEXT;
CREATE UNIQUE INDEX games_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;

-- A row of holders is now any change to a seat, and nth counts them from 0. Its deed is one of:
--   took      the token holds the seat; with no seat, it is the creator's
--   reserved  only the token may take the seat
--   freed     the seat, which was the token's, is open again
--   removed   the same, and the token may not come back
--   cpu       a CPU of that level has the seat; token_hash is empty
ALTER TABLE holders ADD COLUMN deed TEXT NOT NULL DEFAULT 'took';
ALTER TABLE holders ADD COLUMN auto INTEGER NOT NULL DEFAULT 0; -- 1 or 0
ALTER TABLE holders ADD COLUMN level TEXT;

ALTER TABLE heads ADD COLUMN awaits TEXT; -- the token_hash of the person on turn, if one must act
ALTER TABLE heads ADD COLUMN open INTEGER NOT NULL DEFAULT 0; -- 1 while anyone may take a seat
-- While a table that a pairing made is waiting: the hash of that request. The key settles a race
-- between two pairings that both find no table.
ALTER TABLE heads ADD COLUMN pairing TEXT;

CREATE INDEX heads_open ON heads (ruleset, game) WHERE open = 1;
CREATE UNIQUE INDEX heads_pairing ON heads (pairing) WHERE pairing IS NOT NULL;

-- A CPU is on turn when its game has been due ever since it last changed.
UPDATE heads SET awaits = (
    SELECT token_hash FROM holders JOIN states USING (game)
    WHERE game = heads.game AND seq = heads.seq AND json_valid(snapshot)
        AND (seat IS NULL OR seat = json_extract(snapshot, '$.turn'))
    ORDER BY nth DESC LIMIT 1
) WHERE status = 'playing' AND due_at IS NOT updated_at;

-- The tokens that each game concerns now: its creator's, and those that hold a seat or have one
-- reserved. With the status here, a token's games in play are found without its finished ones.
CREATE TABLE parties (
    game INTEGER NOT NULL,
    token_hash TEXT NOT NULL,
    status TEXT NOT NULL,    -- as in heads
    seated INTEGER NOT NULL, -- 0 for a creator who has no seat, and otherwise 1
    PRIMARY KEY (game, token_hash)
) STRICT, WITHOUT ROWID;

INSERT INTO parties
SELECT game, token_hash, status, max(seat IS NOT NULL OR instr(setup, '"kind":"human"') > 0)
FROM holders JOIN heads USING (game) JOIN games ON number = game GROUP BY game, token_hash;

CREATE INDEX parties_by_token ON parties (token_hash, status, game);
DROP INDEX holders_by_token;
