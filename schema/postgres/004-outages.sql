-- The same as in schema/sqlite, whose comments explain each column.

CREATE TABLE pulses (node integer PRIMARY KEY, at bigint NOT NULL);

INSERT INTO pulses SELECT 0, updated_at FROM heads ORDER BY updated_at DESC LIMIT 1;

CREATE TABLE outages (ended_at bigint PRIMARY KEY, began_at bigint NOT NULL);

CREATE TABLE reseeds (
    game bigint NOT NULL,
    seq integer NOT NULL,
    seed text NOT NULL,
    PRIMARY KEY (game, seq)
);

CREATE TABLE no_shows (
    player text COLLATE "C" NOT NULL,
    at bigint NOT NULL,
    game text COLLATE "C" NOT NULL,
    PRIMARY KEY (player, at, game)
);

UPDATE ratings SET ordinal = mu + CASE WHEN games >= 10 THEN 100000000000000000 ELSE 0 END;

-- Nodes of this schema check its version in each commit, and set tapete.checks_version to say so.
-- Earlier ones do not, and so are refused here. They are told from psql and other tools by two
-- settings that they always make. Whatever they store changes one of these tables.
CREATE FUNCTION refuse_old_node() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'a newer version of Tapete has upgraded it, so this node must be replaced';
END $$;

DO $$
DECLARE
    guarded text;
BEGIN
    FOREACH guarded IN ARRAY ARRAY['heads', 'players', 'uncounted', 'contests', 'tapete_version'] LOOP
        EXECUTE format($trigger$
            CREATE TRIGGER refuse_old_node BEFORE INSERT OR UPDATE OR DELETE ON %I FOR EACH STATEMENT
            WHEN (current_setting('tapete.checks_version', true) IS NULL
                AND current_setting('enable_seqscan') = 'off'
                AND current_setting('idle_in_transaction_session_timeout') = '10s')
            EXECUTE FUNCTION refuse_old_node()$trigger$, guarded);
    END LOOP;
END $$;
