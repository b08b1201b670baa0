-- The same as in schema/sqlite, whose comments explain each step.

ALTER TABLE holders RENAME COLUMN token_hash TO account;
ALTER TABLE entries RENAME COLUMN token_hash TO account;
ALTER TABLE parties RENAME COLUMN token_hash TO account;
ALTER TABLE players RENAME COLUMN token_hash TO account;
ALTER TABLE parties ADD COLUMN challenger integer;
ALTER INDEX entries_by_token RENAME TO entries_by_account;
ALTER INDEX parties_by_token RENAME TO parties_by_account;

CREATE TABLE accounts (
    id text COLLATE "C" PRIMARY KEY,
    version integer NOT NULL,
    recovery_hash text COLLATE "C",
    banned integer NOT NULL,
    erased integer NOT NULL,
    due integer NOT NULL
);

CREATE TABLE tokens (
    hash text COLLATE "C" PRIMARY KEY,
    account text COLLATE "C" NOT NULL,
    label text NOT NULL,
    created_at bigint NOT NULL,
    revoked integer NOT NULL
);

CREATE TABLE codes (
    hash text COLLATE "C" PRIMARY KEY,
    account text COLLATE "C" NOT NULL,
    token_hash text COLLATE "C" NOT NULL,
    expires_at bigint NOT NULL
);

CREATE TABLE blocks (
    account text COLLATE "C" NOT NULL,
    blocked text COLLATE "C" NOT NULL,
    PRIMARY KEY (account, blocked)
);

CREATE TABLE declines (
    account text COLLATE "C" NOT NULL,
    at bigint NOT NULL,
    game text COLLATE "C" NOT NULL,
    ruleset text NOT NULL,
    guest text COLLATE "C" NOT NULL,
    PRIMARY KEY (account, at, game)
);

CREATE TABLE names (
    player text COLLATE "C" NOT NULL,
    nth integer NOT NULL,
    name text NOT NULL,
    at bigint NOT NULL,
    imposed integer NOT NULL,
    PRIMARY KEY (player, nth)
);

CREATE TABLE name_keys (
    player text COLLATE "C" NOT NULL,
    key text COLLATE "C" NOT NULL,
    until bigint,
    unicode text NOT NULL,
    PRIMARY KEY (player, key)
);

INSERT INTO accounts SELECT account, 1, NULL, 0, 0, 0 FROM players;
INSERT INTO tokens SELECT account, account, '', created_at, 0 FROM players;
INSERT INTO names SELECT id, 0, name, created_at, 0 FROM players;

UPDATE holders SET name = NULL WHERE deed = 'reserved' AND name IS NOT NULL
    AND (SELECT rematch_of FROM games WHERE number = game) IS NULL;
UPDATE holders SET name = '' WHERE name = (SELECT name FROM players WHERE account = holders.account);
UPDATE games SET setup = replace(setup, copy, '{"kind":"human","name":null') FROM (
    SELECT game, '{"kind":"human","name":' || to_json(players.name)::text AS copy
    FROM holders JOIN players USING (account) WHERE seat IS NULL
) AS copies WHERE game = number AND strpos(setup, copy) > 0;

UPDATE parties SET seated = 0, challenger = CASE
    WHEN rematch_of IS NOT NULL OR EXISTS (SELECT 1 FROM holders
        WHERE game = number AND account = parties.account AND seat IS NULL) THEN NULL
    ELSE COALESCE(substring(setup FROM '"share":([0-9]{1,4})')::integer, 0) END
FROM games WHERE number = game AND status = 'waiting' AND seated = 1 AND NOT EXISTS (
    SELECT 1 FROM holders AS taken
    WHERE game = number AND account = parties.account AND deed = 'took' AND CASE
        WHEN seat IS NULL THEN strpos(setup, '"kind":"human"') > 0
        ELSE nth = (SELECT max(nth) FROM holders WHERE game = number AND seat = taken.seat) END);

-- A dropped column stays in the table's file until its rows are written again.
ALTER TABLE players DROP COLUMN name, DROP COLUMN name_key;
ALTER TABLE ratings DROP COLUMN name;
UPDATE players SET bot = bot;
UPDATE ratings SET bot = bot;

CREATE INDEX accounts_by_recovery ON accounts (recovery_hash) WHERE recovery_hash IS NOT NULL;
CREATE INDEX accounts_due ON accounts (id) WHERE due = 1;
CREATE INDEX tokens_by_account ON tokens (account, revoked, created_at);
CREATE INDEX codes_by_account ON codes (account, expires_at);
CREATE INDEX declines_by_game ON declines (game);
CREATE INDEX name_keys_by_key ON name_keys (key);
CREATE INDEX holders_named ON holders (account, game) WHERE name <> '';
