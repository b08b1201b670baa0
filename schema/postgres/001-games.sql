-- The same tables as in schema/sqlite, whose comments explain each column. JSON is kept as text,
-- since jsonb would reorder its members.

CREATE TABLE games (
    number bigint PRIMARY KEY,
    id text COLLATE "C" NOT NULL UNIQUE,
    setup text NOT NULL
);

CREATE TABLE holders (
    game bigint NOT NULL,
    nth integer NOT NULL,
    seat integer,
    token_hash text COLLATE "C" NOT NULL,
    name text,
    PRIMARY KEY (game, nth)
);

CREATE INDEX holders_by_token ON holders (token_hash, game);

CREATE TABLE states (
    game bigint NOT NULL,
    seq integer NOT NULL,
    action text,
    snapshot text NOT NULL,
    PRIMARY KEY (game, seq)
);

-- Only `tapete prune` may delete, and it says so for the length of one transaction.
CREATE FUNCTION states_refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' AND current_setting('tapete.pruning', true) = 'on' THEN
        RETURN NULL;
    END IF;
    RAISE EXCEPTION 'states are immutable';
END $$;

-- For each statement, since TRUNCATE fires no trigger for each row.
CREATE TRIGGER states_refuse_change BEFORE UPDATE OR DELETE OR TRUNCATE ON states
FOR EACH STATEMENT EXECUTE FUNCTION states_refuse_change();

-- Every move rewrites its head, which is cheapest when the new row fits on the same page.
CREATE TABLE heads (
    game bigint PRIMARY KEY,
    ruleset text COLLATE "C" NOT NULL,
    private integer NOT NULL,
    seq integer NOT NULL,
    status text COLLATE "C" NOT NULL,
    updated_at bigint NOT NULL,
    due_at bigint
) WITH (fillfactor = 70);

CREATE INDEX heads_listed ON heads (status, ruleset, game) WHERE private = 0;
CREATE INDEX heads_due ON heads (due_at) WHERE due_at IS NOT NULL;

CREATE VIEW history AS
SELECT games.id, states.seq, states.action, states.snapshot
FROM games JOIN states ON states.game = games.number;

-- How many migrations have run. Its presence also marks the schema as Tapete's.
CREATE TABLE tapete_version (version integer NOT NULL);
INSERT INTO tapete_version VALUES (0);
