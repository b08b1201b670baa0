-- Puts accounts between tokens and all that they held. An account's id is the hash of its first
-- token, so rows that named a token now name its account. schema/schema.sql explains each column.

-- The names in the tables that are dropped must not stay in the file.
PRAGMA secure_delete = ON;

ALTER TABLE entries RENAME COLUMN token_hash TO account;
ALTER TABLE parties RENAME COLUMN token_hash TO account;
ALTER TABLE parties ADD COLUMN challenger INTEGER;
ALTER TABLE holders RENAME TO old_holders;
ALTER TABLE players RENAME TO old_players;
ALTER TABLE ratings RENAME TO old_ratings;
DROP INDEX entries_by_token;
DROP INDEX parties_by_token;

CREATE TABLE holders (
    game INTEGER NOT NULL,
    nth INTEGER NOT NULL,
    seat INTEGER,
    account TEXT NOT NULL,
    deed TEXT NOT NULL,
    auto INTEGER NOT NULL,
    level TEXT,
    PRIMARY KEY (game, nth)
) STRICT, WITHOUT ROWID;

CREATE TABLE namings (
    game INTEGER,
    nth INTEGER NOT NULL,
    account TEXT NOT NULL,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE accounts (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    recovery_hash TEXT,
    banned INTEGER NOT NULL,
    erased INTEGER NOT NULL,
    due INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE tokens (
    hash TEXT NOT NULL UNIQUE,
    account TEXT NOT NULL,
    label TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    revoked INTEGER NOT NULL
) STRICT;

CREATE TABLE codes (
    hash TEXT PRIMARY KEY,
    account TEXT NOT NULL,
    token_hash TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE blocks (
    account TEXT NOT NULL,
    blocked TEXT NOT NULL,
    PRIMARY KEY (account, blocked)
) STRICT, WITHOUT ROWID;

CREATE TABLE declines (
    account TEXT NOT NULL,
    at INTEGER NOT NULL,
    game TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    guest TEXT NOT NULL,
    PRIMARY KEY (account, at, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    account TEXT NOT NULL UNIQUE,
    bot INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE names (
    player TEXT NOT NULL,
    nth INTEGER NOT NULL,
    name TEXT NOT NULL,
    at INTEGER NOT NULL,
    imposed INTEGER NOT NULL,
    UNIQUE (player, nth)
) STRICT;

CREATE TABLE name_keys (
    player TEXT NOT NULL,
    key TEXT NOT NULL,
    until INTEGER,
    unicode TEXT NOT NULL,
    PRIMARY KEY (player, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    player TEXT NOT NULL,
    pool TEXT NOT NULL,
    bot INTEGER NOT NULL,
    mu INTEGER NOT NULL,
    sigma INTEGER NOT NULL,
    ordinal INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (player, pool)
) STRICT, WITHOUT ROWID;

INSERT INTO accounts SELECT token_hash, 1, NULL, 0, 0, 0 FROM old_players;
INSERT INTO tokens SELECT token_hash, token_hash, '', created_at, 0 FROM old_players;
INSERT INTO players SELECT id, token_hash, bot, created_at FROM old_players;
INSERT INTO names SELECT id, 0, name, created_at, 0 FROM old_players;
INSERT INTO ratings SELECT player, pool, bot, mu, sigma, ordinal, games, wins FROM old_ratings;

-- Seats' names move from setups and holders to `namings`, each with the account that gave it. The
-- tables up to `givers` are only for working that out.
CREATE TABLE given AS
SELECT number AS game, row_number() OVER (PARTITION BY number ORDER BY key) - 1 AS nth, key AS seat,
    json_extract(value, '$.name') AS name
FROM games, json_each(CASE WHEN json_valid(setup) THEN setup END, '$.seats')
WHERE instr(setup, '"name":"') > 0 AND type = 'object' AND json_type(value, '$.name') = 'text';
CREATE INDEX given_in ON given (game);

CREATE TABLE parents AS
SELECT * FROM (
    SELECT number AS game, id, rematch_of IS NOT NULL AS is_rematch, COALESCE(rematch_of,
        CASE WHEN json_valid(setup) THEN json_extract(setup, '$.parent.game') END) AS parent
    FROM games
) WHERE parent IS NOT NULL;
CREATE INDEX parents_of ON parents (game);
CREATE INDEX children_of ON parents (parent);

-- A fork or a rematch has copies of its parent's names, so a family of games shares its givers.
CREATE TABLE family AS
WITH RECURSIVE down (game, id, root) AS (
    SELECT number, id, number FROM games
    WHERE id IN (SELECT parent FROM parents) AND NOT EXISTS (
        SELECT 1 FROM parents JOIN games AS older ON older.id = parent WHERE game = games.number)
    UNION ALL
    SELECT parents.game, parents.id, root FROM down JOIN parents ON parent = down.id
) SELECT game, root FROM down;
CREATE UNIQUE INDEX family_of ON family (game);

-- A name is the doing of the player who bears it or, failing that, of whoever gave it first.
CREATE TABLE givers AS
SELECT root, name, account, kept FROM (
    SELECT COALESCE(root, game) AS root, name, account, kept, row_number() OVER (
        PARTITION BY COALESCE(root, game), name ORDER BY kept, game, account) AS place
    FROM (
        SELECT game, old_players.name, token_hash AS account, '' AS kept
        FROM old_holders JOIN old_players USING (token_hash)
        UNION ALL SELECT game, name, token_hash, name FROM old_holders WHERE name IS NOT NULL
            AND (deed = 'took' OR game IN (SELECT game FROM parents WHERE is_rematch = 1))
        UNION ALL SELECT game, given.name, token_hash, given.name
        FROM given JOIN old_holders USING (game) WHERE old_holders.seat IS NULL
    ) AS sources LEFT JOIN family USING (game)
) AS ranked WHERE place = 1;
CREATE UNIQUE INDEX giver_of ON givers (root, name);

-- The names in a setup become its game's first deeds. A challenge's copy of one is left out.
INSERT INTO holders
SELECT game, nth, seat, '', 'named', 0, NULL FROM given
UNION ALL SELECT game, nth + (SELECT count(*) FROM given WHERE game = old_holders.game), seat,
    token_hash, deed, auto, level FROM old_holders;

INSERT INTO namings
SELECT game, nth, COALESCE(typist, account, ''), CASE WHEN typist IS NULL THEN COALESCE(kept, name)
    WHEN typist = account THEN kept ELSE name END
FROM (
    SELECT game, nth, name, NULL AS typist FROM given
    UNION ALL SELECT game, nth + (SELECT count(*) FROM given WHERE game = old_holders.game), name,
        CASE WHEN deed = 'took' THEN token_hash END
    FROM old_holders WHERE name IS NOT NULL
        AND (deed = 'took' OR game IN (SELECT game FROM parents WHERE is_rematch = 1))
) AS named LEFT JOIN family USING (game)
LEFT JOIN (SELECT root AS of_root, name AS of_name, account, kept FROM givers) AS giver
    ON of_root = COALESCE(root, game) AND of_name = name;

-- Every page is written anew, since SQLite leaves copies of the rows that it has moved.
CREATE TABLE nameless AS
SELECT number, id, CASE WHEN number NOT IN (SELECT game FROM given) THEN setup
    ELSE json_replace(setup, '$.seats[0].name', NULL, '$.seats[1].name', NULL,
        '$.seats[2].name', NULL, '$.seats[3].name', NULL) END, rematch_of FROM games;
DELETE FROM games;
INSERT INTO games SELECT * FROM nameless;

-- Somebody who has yet to take a reserved seat is no longer listed as seated.
UPDATE parties SET seated = 0, challenger = CASE
    WHEN rematch_of IS NOT NULL OR EXISTS (SELECT 1 FROM holders
        WHERE game = number AND account = parties.account AND seat IS NULL) THEN NULL
    WHEN json_valid(setup) THEN COALESCE(json_extract(setup, '$.share'), 0) END
FROM games WHERE number = game AND status = 'waiting' AND seated = 1 AND NOT EXISTS (
    SELECT 1 FROM holders AS taken
    WHERE game = number AND account = parties.account AND deed = 'took' AND CASE
        WHEN seat IS NULL THEN instr(setup, '"kind":"human"') > 0
        ELSE nth = (SELECT max(nth) FROM holders WHERE game = number AND seat = taken.seat) END);

DROP TABLE nameless;
DROP TABLE givers;
DROP TABLE family;
DROP TABLE parents;
DROP TABLE given;
DROP TABLE old_holders;
DROP TABLE old_players;
DROP TABLE old_ratings;

CREATE INDEX accounts_by_recovery ON accounts (recovery_hash) WHERE recovery_hash IS NOT NULL;
CREATE INDEX accounts_due ON accounts (id) WHERE due = 1;
CREATE INDEX tokens_by_account ON tokens (account, revoked, created_at);
CREATE INDEX codes_by_account ON codes (account, expires_at);
CREATE INDEX declines_by_game ON declines (game);
CREATE INDEX name_keys_by_key ON name_keys (key);
CREATE INDEX ratings_of_all ON ratings (pool, ordinal, player);
CREATE INDEX ratings_of_kind ON ratings (pool, bot, ordinal, player);
CREATE UNIQUE INDEX namings_of_deed ON namings (game, nth) WHERE game IS NOT NULL;
CREATE INDEX namings_by_account ON namings (account, game) WHERE name <> '';
CREATE INDEX entries_by_account ON entries (account, contest);
CREATE INDEX parties_by_account ON parties (account, status, ruleset, game);
