-- The same as in schema/sqlite, whose comments explain each column.

CREATE TABLE players (
    id text COLLATE "C" PRIMARY KEY,
    token_hash text COLLATE "C" NOT NULL UNIQUE,
    name text NOT NULL,
    name_key text COLLATE "C" NOT NULL UNIQUE,
    bot integer NOT NULL,
    created_at bigint NOT NULL
);

ALTER TABLE games ADD COLUMN rematch_of text COLLATE "C";
CREATE UNIQUE INDEX games_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;

ALTER TABLE holders
    ADD COLUMN deed text NOT NULL DEFAULT 'took',
    ADD COLUMN auto integer NOT NULL DEFAULT 0,
    ADD COLUMN level text;

ALTER TABLE heads
    ADD COLUMN awaits text COLLATE "C",
    ADD COLUMN open integer NOT NULL DEFAULT 0,
    ADD COLUMN pairing text COLLATE "C";

CREATE INDEX heads_open ON heads (ruleset, game) WHERE open = 1;
CREATE UNIQUE INDEX heads_pairing ON heads (pairing) WHERE pairing IS NOT NULL;

-- A pattern reads the turn, since a cast to json would let one damaged row stop the upgrade.
UPDATE heads SET awaits = (
    SELECT token_hash FROM holders JOIN states USING (game)
    WHERE game = heads.game AND seq = heads.seq
        AND (seat IS NULL OR seat = substring(snapshot FROM '"turn":([0-9])')::integer)
    ORDER BY nth DESC LIMIT 1
) WHERE status = 'playing' AND due_at IS DISTINCT FROM updated_at;

CREATE TABLE parties (
    game bigint NOT NULL,
    token_hash text COLLATE "C" NOT NULL,
    status text COLLATE "C" NOT NULL,
    seated integer NOT NULL,
    PRIMARY KEY (game, token_hash)
);

INSERT INTO parties
SELECT game, token_hash, status,
    bool_or(seat IS NOT NULL OR strpos(setup, '"kind":"human"') > 0)::integer
FROM holders JOIN heads USING (game) JOIN games ON number = game GROUP BY game, token_hash, status;

CREATE INDEX parties_by_token ON parties (token_hash, status, game);
DROP INDEX holders_by_token;
