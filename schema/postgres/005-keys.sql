-- schema/schema.sql explains each column.

ALTER TABLE heads ADD COLUMN version integer NOT NULL DEFAULT 0;

ALTER TABLE parties ADD COLUMN ruleset text COLLATE "C" NOT NULL DEFAULT '';
DROP INDEX parties_by_token;
UPDATE parties SET ruleset = heads.ruleset FROM heads WHERE heads.game = parties.game;
CREATE INDEX parties_by_token ON parties (token_hash, status, ruleset, game);

-- Here the table keeps its own key.
CREATE VIEW keyed_states AS SELECT game, seq, action, snapshot FROM states;
