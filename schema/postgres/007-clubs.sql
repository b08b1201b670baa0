-- The same as in schema/sqlite.

ALTER TABLE contests
    ADD COLUMN private integer NOT NULL DEFAULT 0,
    ADD COLUMN corrections integer NOT NULL DEFAULT 0,
    ADD COLUMN last_result bigint;
CREATE INDEX contests_listed ON contests (number) WHERE private = 0;

ALTER TABLE entries ADD COLUMN name text;

CREATE TEMPORARY TABLE old_meetings ON COMMIT DROP AS SELECT * FROM meetings;
DROP TABLE meetings;

CREATE TABLE meetings (
    contest text COLLATE "C" NOT NULL,
    round integer NOT NULL,
    board integer NOT NULL,
    sides text NOT NULL,
    begun integer NOT NULL,
    game text,
    PRIMARY KEY (contest, round, board)
);

INSERT INTO meetings
SELECT contest, round, board, '[' || concat_ws(',', first, nullif(second, 0)) || ']', begun, game
FROM old_meetings;

CREATE TABLE rulings (
    contest text COLLATE "C" NOT NULL,
    round integer NOT NULL,
    board integer NOT NULL,
    nth integer NOT NULL,
    at bigint NOT NULL,
    places text NOT NULL,
    scores text,
    PRIMARY KEY (contest, round, board, nth)
);

CREATE TRIGGER rulings_refuse_change BEFORE UPDATE OR DELETE OR TRUNCATE ON rulings
FOR EACH STATEMENT EXECUTE FUNCTION results_refuse_change();

ALTER TABLE results ADD COLUMN places text, ADD COLUMN scores text;

-- By pattern, since a cast would fail on a state that is damaged.
ALTER TABLE results DISABLE TRIGGER results_refuse_change;
UPDATE results SET scores = (
    SELECT substring(snapshot FROM '"scores":(\[[0-9,]+\])')
    FROM games JOIN states ON states.game = number WHERE id = results.game ORDER BY seq DESC LIMIT 1)
WHERE contest IS NOT NULL;
ALTER TABLE results ENABLE TRIGGER results_refuse_change;
