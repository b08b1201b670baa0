-- The same as in schema/sqlite, whose comments explain each column.

CREATE TABLE results (
    nth bigint PRIMARY KEY,
    game text COLLATE "C" NOT NULL UNIQUE,
    finished_at bigint NOT NULL,
    pool text COLLATE "C",
    players text NOT NULL,
    ranks text NOT NULL,
    contest text COLLATE "C",
    round integer NOT NULL,
    board integer NOT NULL,
    leg integer NOT NULL
);

CREATE UNIQUE INDEX results_of_meeting ON results (contest, round, board, leg)
WHERE contest IS NOT NULL;

CREATE FUNCTION results_refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'results are immutable';
END $$;

CREATE TRIGGER results_refuse_change BEFORE UPDATE OR DELETE OR TRUNCATE ON results
FOR EACH STATEMENT EXECUTE FUNCTION results_refuse_change();

CREATE TABLE uncounted (nth bigint PRIMARY KEY);

CREATE TABLE ratings (
    player text COLLATE "C" NOT NULL,
    pool text COLLATE "C" NOT NULL,
    name text NOT NULL,
    bot integer NOT NULL,
    mu bigint NOT NULL,
    sigma bigint NOT NULL,
    ordinal bigint NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    PRIMARY KEY (player, pool)
);

CREATE INDEX ratings_of_all ON ratings (pool, ordinal, player);
CREATE INDEX ratings_of_kind ON ratings (pool, bot, ordinal, player);

CREATE TABLE contests (
    number bigint PRIMARY KEY,
    id text COLLATE "C" NOT NULL UNIQUE,
    setup text NOT NULL,
    status text NOT NULL,
    round integer NOT NULL,
    version integer NOT NULL,
    due integer NOT NULL
);

CREATE INDEX contests_due ON contests (number) WHERE due > 0;

CREATE TABLE entries (
    contest bigint NOT NULL,
    nth integer NOT NULL,
    deed text NOT NULL,
    entry integer NOT NULL,
    round integer NOT NULL,
    token_hash text COLLATE "C" NOT NULL,
    partner text,
    level text,
    auto integer NOT NULL,
    PRIMARY KEY (contest, nth)
);

CREATE INDEX entries_by_token ON entries (token_hash, contest);

CREATE TABLE meetings (
    contest text COLLATE "C" NOT NULL,
    round integer NOT NULL,
    board integer NOT NULL,
    first integer NOT NULL,
    second integer NOT NULL,
    begun integer NOT NULL,
    game text,
    wins integer NOT NULL,
    draws integer NOT NULL,
    losses integer NOT NULL,
    PRIMARY KEY (contest, round, board)
);

ALTER TABLE heads ADD COLUMN contest text COLLATE "C";
CREATE INDEX heads_of_contest ON heads (contest, status, game) WHERE contest IS NOT NULL;
