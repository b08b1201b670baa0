-- What apps need: requests that can be repeated, their own data on a game, and the order in which
-- games ended. ../schema.sql explains each column.

CREATE TABLE receipts (
    account TEXT NOT NULL,
    key TEXT NOT NULL,
    at INTEGER NOT NULL,
    request TEXT NOT NULL,
    salt TEXT NOT NULL,
    created INTEGER NOT NULL,
    made TEXT NOT NULL,
    PRIMARY KEY (account, key)
) STRICT, WITHOUT ROWID;

CREATE INDEX receipts_by_age ON receipts (at);

CREATE TABLE metadata (
    game INTEGER,
    account TEXT NOT NULL,
    json TEXT NOT NULL
) STRICT;

CREATE UNIQUE INDEX metadata_of_game ON metadata (game) WHERE game IS NOT NULL;
CREATE INDEX metadata_by_account ON metadata (account, game) WHERE game IS NOT NULL;

CREATE TABLE endings (
    game INTEGER NOT NULL,
    account TEXT NOT NULL,
    nth INTEGER NOT NULL,
    PRIMARY KEY (game, account)
) STRICT, WITHOUT ROWID;

CREATE INDEX endings_by_account ON endings (account, nth);

CREATE TABLE last_ending (
    id INTEGER PRIMARY KEY,
    nth INTEGER NOT NULL
) STRICT;

-- The games that have ended already get their times in microseconds, moved on where two are equal.
INSERT INTO endings
SELECT game, '', place + max(updated_at * 1000 - place) OVER (ORDER BY place)
FROM (SELECT game, updated_at, row_number() OVER (ORDER BY updated_at, game) AS place
      FROM heads WHERE status = 'finished') AS finished;

INSERT INTO endings
SELECT game, parties.account, nth FROM endings JOIN parties USING (game) WHERE parties.account <> '';

INSERT INTO last_ending SELECT 0, max(nth) FROM endings GROUP BY account HAVING account = '';
