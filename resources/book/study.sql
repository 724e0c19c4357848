CREATE TABLE grades (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    moves TEXT NOT NULL,  -- a checksum of the moves that were graded
    counts INTEGER NOT NULL,  -- for the skill figure, as long as the game itself counts
    grade TEXT NOT NULL,  -- JSON
    PRIMARY KEY (game, person)
);
CREATE INDEX grades_by_person ON grades (person);

-- A mistake outlives its game, so it holds the position itself.
CREATE TABLE mistakes (
    id TEXT PRIMARY KEY,
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    due TEXT NOT NULL,
    found INTEGER NOT NULL,  -- times in a row
    move TEXT NOT NULL,
    document TEXT NOT NULL
);
CREATE INDEX mistakes_by_day ON mistakes (due);

-- A first try stays one when its game is deleted.
CREATE TABLE daily_attempts (
    id TEXT PRIMARY KEY,  -- the origin of its game
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    day TEXT NOT NULL,
    started TEXT NOT NULL,
    mine TEXT NOT NULL,  -- JSON: each round's points, and whether the bid was made
    expert TEXT NOT NULL,
    helped INTEGER NOT NULL
);
CREATE INDEX daily_attempts_by_person ON daily_attempts (person, day);
