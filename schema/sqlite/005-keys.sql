-- Takes the index of states off the path of a move. schema/schema.sql explains each column.

ALTER TABLE heads ADD COLUMN version INTEGER NOT NULL DEFAULT 0;

ALTER TABLE parties ADD COLUMN ruleset TEXT NOT NULL DEFAULT '';
DROP INDEX parties_by_token;
UPDATE parties SET ruleset = heads.ruleset FROM heads WHERE heads.game = parties.game;
CREATE INDEX parties_by_token ON parties (token_hash, status, ruleset, game);

-- A table cannot drop a UNIQUE constraint, so its rows are copied. Zeroing the old ones would
-- double the size of the log.
PRAGMA secure_delete = FAST;
DROP VIEW history;
ALTER TABLE states RENAME TO old_states;

CREATE TABLE states (
    game INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    action TEXT,
    snapshot TEXT NOT NULL,
    nth INTEGER PRIMARY KEY
) STRICT;

CREATE TABLE state_keys (
    game INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    nth INTEGER NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE new_keys (
    run INTEGER NOT NULL,
    game INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    nth INTEGER NOT NULL,
    PRIMARY KEY (run, game, seq)
) STRICT, WITHOUT ROWID;

INSERT INTO states SELECT game, seq, action, snapshot, rowid FROM old_states ORDER BY rowid;
INSERT INTO state_keys SELECT game, seq, rowid FROM old_states ORDER BY game, seq;
DROP TABLE old_states;

CREATE VIEW keyed_states AS
SELECT game, seq, action, snapshot FROM state_keys CROSS JOIN states USING (nth, game, seq)
UNION ALL
SELECT game, seq, action, snapshot FROM new_keys CROSS JOIN states USING (nth, game, seq) WHERE run = 0
UNION ALL
SELECT game, seq, action, snapshot FROM new_keys CROSS JOIN states USING (nth, game, seq) WHERE run = 1
UNION ALL
SELECT game, seq, action, snapshot FROM new_keys CROSS JOIN states USING (nth, game, seq) WHERE run = 2
UNION ALL
SELECT game, seq, action, snapshot FROM new_keys CROSS JOIN states USING (nth, game, seq) WHERE run = 3;

CREATE VIEW history AS
SELECT id, seq, action, snapshot FROM games JOIN keyed_states ON game = number;

CREATE TRIGGER states_refuse_update BEFORE UPDATE ON states
BEGIN SELECT RAISE(ABORT, 'states are immutable'); END;

CREATE TRIGGER states_refuse_delete BEFORE DELETE ON states
BEGIN SELECT RAISE(ABORT, 'states are immutable'); END;

CREATE TRIGGER states_refuse_replace BEFORE INSERT ON states
WHEN EXISTS (SELECT 1 FROM keyed_states WHERE game = NEW.game AND seq = NEW.seq)
    OR EXISTS (SELECT 1 FROM states WHERE nth = NEW.nth)
BEGIN SELECT RAISE(ABORT, 'states are immutable'); END;

CREATE TRIGGER states_add_key AFTER INSERT ON states
BEGIN
    DELETE FROM new_keys WHERE game = NEW.game AND seq = NEW.seq;
    REPLACE INTO state_keys VALUES (NEW.game, NEW.seq, NEW.nth);
END;
