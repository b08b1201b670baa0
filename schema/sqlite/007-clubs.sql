-- Contests with up to four at a table, and results that an organiser enters. ../schema.sql explains
-- the new columns.

ALTER TABLE contests ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contests ADD COLUMN corrections INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contests ADD COLUMN last_result INTEGER;
CREATE INDEX contests_listed ON contests (number) WHERE private = 0;

ALTER TABLE entries ADD COLUMN name TEXT;

-- A meeting no longer keeps a tally, which its results give.
ALTER TABLE meetings RENAME TO old_meetings;

CREATE TABLE meetings (
    contest TEXT NOT NULL,
    round INTEGER NOT NULL,
    board INTEGER NOT NULL,
    sides TEXT NOT NULL,
    begun INTEGER NOT NULL,
    game TEXT,
    PRIMARY KEY (contest, round, board)
) STRICT, WITHOUT ROWID;

INSERT INTO meetings
SELECT contest, round, board, iif(second, json_array(first, second), json_array(first)), begun, game
FROM old_meetings;

DROP TABLE old_meetings;

-- The results that organisers have entered. A meeting's last one counts, in place of its games.
CREATE TABLE rulings (
    contest TEXT NOT NULL,
    round INTEGER NOT NULL,
    board INTEGER NOT NULL,
    nth INTEGER NOT NULL,
    at INTEGER NOT NULL,
    places TEXT NOT NULL,
    scores TEXT,
    PRIMARY KEY (contest, round, board, nth)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER rulings_refuse_update BEFORE UPDATE ON rulings
BEGIN SELECT RAISE(ABORT, 'results are immutable'); END;

CREATE TRIGGER rulings_refuse_delete BEFORE DELETE ON rulings
BEGIN SELECT RAISE(ABORT, 'results are immutable'); END;

ALTER TABLE results ADD COLUMN places TEXT;
ALTER TABLE results ADD COLUMN scores TEXT;

-- From the final states of the games that have not been pruned.
UPDATE results SET scores = (
    SELECT iif(json_valid(snapshot), json_extract(snapshot, '$.state.scores'), NULL)
    FROM history WHERE id = results.game ORDER BY seq DESC LIMIT 1)
WHERE contest IS NOT NULL;
