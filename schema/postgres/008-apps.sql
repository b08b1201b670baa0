-- The same as in schema/sqlite.

CREATE TABLE receipts (
    account text COLLATE "C" NOT NULL,
    key text COLLATE "C" NOT NULL,
    at bigint NOT NULL,
    request text NOT NULL,
    salt text NOT NULL,
    created integer NOT NULL,
    made text NOT NULL,
    PRIMARY KEY (account, key)
);

CREATE INDEX receipts_by_age ON receipts (at);

CREATE TABLE metadata (
    game bigint,
    account text COLLATE "C" NOT NULL,
    json text NOT NULL
);

CREATE UNIQUE INDEX metadata_of_game ON metadata (game) WHERE game IS NOT NULL;
CREATE INDEX metadata_by_account ON metadata (account, game) WHERE game IS NOT NULL;

CREATE TABLE endings (
    game bigint NOT NULL,
    account text COLLATE "C" NOT NULL,
    nth bigint NOT NULL,
    PRIMARY KEY (game, account)
);

CREATE INDEX endings_by_account ON endings (account, nth);

CREATE TABLE last_ending (
    id integer PRIMARY KEY,
    nth bigint NOT NULL
);

-- These statements read whole tables.
SET LOCAL enable_seqscan = on;

INSERT INTO endings
SELECT game, '', place + max(updated_at * 1000 - place) OVER (ORDER BY place)
FROM (SELECT game, updated_at, row_number() OVER (ORDER BY updated_at, game) AS place
      FROM heads WHERE status = 'finished') AS finished;

INSERT INTO endings
SELECT game, parties.account, nth FROM endings JOIN parties USING (game) WHERE parties.account <> '';

INSERT INTO last_ending SELECT 0, max(nth) FROM endings GROUP BY account HAVING account = '';
