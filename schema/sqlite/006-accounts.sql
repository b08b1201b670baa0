-- Puts accounts between tokens and all that they held. An account's id is the hash of its first
-- token, so rows that named a token now name its account. schema/schema.sql explains each column.

-- The names in the tables that are dropped must not stay in the file.
PRAGMA secure_delete = ON;

ALTER TABLE holders RENAME COLUMN token_hash TO account;
ALTER TABLE entries RENAME COLUMN token_hash TO account;
ALTER TABLE parties RENAME COLUMN token_hash TO account;
ALTER TABLE parties ADD COLUMN challenger INTEGER;
ALTER TABLE players RENAME TO old_players;
ALTER TABLE ratings RENAME TO old_ratings;
DROP INDEX entries_by_token;
DROP INDEX parties_by_token;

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

-- Copies of a name would outlive a change to it. Each seat shows the same without its copy: a
-- challenge has the name in its setup, and the others have their player's.
UPDATE holders SET name = NULL WHERE deed = 'reserved' AND name IS NOT NULL
    AND (SELECT rematch_of FROM games WHERE number = game) IS NULL;
UPDATE holders SET name = '' WHERE name = (SELECT name FROM old_players WHERE token_hash = account);
UPDATE games SET setup = replace(setup, copy, '{"kind":"human","name":null') FROM (
    SELECT game, '{"kind":"human","name":' || json_quote(old_players.name) AS copy
    FROM holders JOIN old_players ON token_hash = account WHERE seat IS NULL
) WHERE game = number AND instr(setup, copy) > 0;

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
CREATE INDEX holders_named ON holders (account) WHERE name <> '';
CREATE INDEX entries_by_account ON entries (account, contest);
CREATE INDEX parties_by_account ON parties (account, status, ruleset, game);
