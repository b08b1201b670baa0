-- The same as in schema/sqlite, whose comments explain each step.

-- These statements read whole tables.
SET LOCAL enable_seqscan = on;

ALTER TABLE holders RENAME TO old_holders;
ALTER INDEX holders_pkey RENAME TO old_holders_pkey;
CREATE TEMP TABLE old_players AS SELECT token_hash, name FROM players;
ALTER TABLE entries RENAME COLUMN token_hash TO account;
ALTER TABLE parties RENAME COLUMN token_hash TO account;
ALTER TABLE players RENAME COLUMN token_hash TO account;
ALTER TABLE parties ADD COLUMN challenger integer;
ALTER INDEX entries_by_token RENAME TO entries_by_account;
ALTER INDEX parties_by_token RENAME TO parties_by_account;

CREATE TABLE holders (
    game bigint NOT NULL,
    nth integer NOT NULL,
    seat integer,
    account text COLLATE "C" NOT NULL,
    deed text NOT NULL,
    auto integer NOT NULL,
    level text,
    PRIMARY KEY (game, nth)
);

CREATE TABLE namings (
    game bigint,
    nth integer NOT NULL,
    account text COLLATE "C" NOT NULL,
    name text NOT NULL
);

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

-- Patterns read the setups, since a cast to json would let one damaged row stop the upgrade.
CREATE TEMP TABLE given AS
SELECT number AS game, row_number() OVER (PARTITION BY number ORDER BY place) - 1 AS nth,
    place - 1 AS seat, found[1]::json #>> '{}' AS name
FROM games, regexp_matches(setup,
    '"kind":"\w+"(?:,"name":("(?:[^"\\\x01-\x1F]|\\["\\/bfnrt]|\\u00(?!00)[0-9A-F]{2})*"))?', 'g')
    WITH ORDINALITY AS seats (found, place)
WHERE strpos(setup, '"name":"') > 0 AND found[1] IS NOT NULL;
CREATE INDEX given_in ON given (game);

CREATE TEMP TABLE parents AS
SELECT * FROM (
    SELECT number AS game, id, (rematch_of IS NOT NULL)::integer AS is_rematch,
        COALESCE(rematch_of, substring(setup FROM '"parent":\{"game":"([^"]+)"') COLLATE "C") AS parent
    FROM games
) AS every WHERE parent IS NOT NULL;
CREATE INDEX children_of ON parents (parent);
ANALYZE given, parents, old_players;

CREATE TEMP TABLE family AS
WITH RECURSIVE down (game, id, root) AS (
    SELECT number, id, number FROM games
    WHERE id IN (SELECT parent FROM parents) AND NOT EXISTS (
        SELECT 1 FROM parents JOIN games AS older ON older.id = parent WHERE game = games.number)
    UNION ALL
    SELECT parents.game, parents.id, root FROM down JOIN parents ON parent = down.id
) SELECT game, root FROM down;
CREATE UNIQUE INDEX family_of ON family (game);

CREATE TEMP TABLE givers AS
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

UPDATE games SET setup = regexp_replace(setup, '"name":"(?:[^"\\]|\\.)*"', '"name":null', 'g')
WHERE number IN (SELECT game FROM given);

UPDATE parties SET seated = 0, challenger = CASE
    WHEN rematch_of IS NOT NULL OR EXISTS (SELECT 1 FROM holders
        WHERE game = number AND account = parties.account AND seat IS NULL) THEN NULL
    ELSE COALESCE(substring(setup FROM '"share":([0-9]{1,4})')::integer, 0) END
FROM games WHERE number = game AND status = 'waiting' AND seated = 1 AND NOT EXISTS (
    SELECT 1 FROM holders AS taken
    WHERE game = number AND account = parties.account AND deed = 'took' AND CASE
        WHEN seat IS NULL THEN strpos(setup, '"kind":"human"') > 0
        ELSE nth = (SELECT max(nth) FROM holders WHERE game = number AND seat = taken.seat) END);

DROP TABLE givers, family, parents, given, old_holders, old_players;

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
CREATE UNIQUE INDEX namings_of_deed ON namings (game, nth) WHERE game IS NOT NULL;
CREATE INDEX namings_by_account ON namings (account, game) WHERE name <> '';
