-- The documents are the truth. This table and `seats` are derived from them, so that no list has to replay a game.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    origin TEXT NOT NULL,  -- the same for all the ways in which one game went on
    kind TEXT NOT NULL CHECK (kind IN ('played', 'pad', 'paper')),  -- a result from paper has no document
    date TEXT NOT NULL,  -- when it began, or else when it was last played
    touched TEXT NOT NULL DEFAULT '',
    begun INTEGER NOT NULL DEFAULT 1,
    ending INTEGER,  -- numbers the endings of one origin as they came; NULL until the game is over
    counts INTEGER NOT NULL DEFAULT 0,  -- over, no practice, and the first ending; the triggers keep it so
    rounds INTEGER NOT NULL DEFAULT 0,  -- that were scored
    current INTEGER NOT NULL DEFAULT 0,  -- the number of the round in play
    planned INTEGER NOT NULL DEFAULT 0,
    ended INTEGER NOT NULL DEFAULT 0,  -- early
    practice INTEGER NOT NULL DEFAULT 0,
    daily TEXT NOT NULL DEFAULT '',
    typed_deal INTEGER NOT NULL DEFAULT 0,
    assisted TEXT NOT NULL DEFAULT ''  -- of the words undo, hints and memory
);
CREATE INDEX games_by_origin ON games (origin, ending);
CREATE INDEX finished_games ON games (date, ending, id) WHERE ending IS NOT NULL;
CREATE INDEX unfinished_games ON games (touched) WHERE ending IS NULL;

CREATE VIEW first_endings AS
    SELECT id, origin FROM games AS own WHERE ending IS NOT NULL AND NOT practice AND NOT EXISTS (
        SELECT 1 FROM games WHERE origin = own.origin AND NOT practice AND (ending, id) < (own.ending, own.id));
CREATE TRIGGER count_added AFTER INSERT ON games WHEN new.ending IS NOT NULL BEGIN
    UPDATE games SET counts = id IN (SELECT id FROM first_endings WHERE origin = new.origin) WHERE origin = new.origin;
END;
CREATE TRIGGER count_changed AFTER UPDATE OF ending, practice ON games BEGIN
    UPDATE games SET counts = id IN (SELECT id FROM first_endings WHERE origin = new.origin) WHERE origin = new.origin;
END;
CREATE TRIGGER count_deleted AFTER DELETE ON games BEGIN
    UPDATE games SET counts = id IN (SELECT id FROM first_endings WHERE origin = old.origin) WHERE origin = old.origin;
END;

CREATE TABLE documents (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    document TEXT NOT NULL  -- as in a .prophet file
);

-- A row for everybody who has had a seat. Those who shared one have its place and total.
CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    player TEXT NOT NULL,  -- the id in the document
    person TEXT REFERENCES people ON DELETE SET NULL,  -- NULL for a computer, and for somebody who has been removed
    name TEXT,  -- only where there is no person
    level TEXT,
    avatar INTEGER NOT NULL DEFAULT 0,
    place INTEGER,  -- NULL for a seat that has played no round
    total INTEGER NOT NULL,
    owns_result INTEGER NOT NULL DEFAULT 1,  -- of those who shared the seat, they played most
    credited INTEGER NOT NULL DEFAULT 1,  -- they own the result, and no stand-in made most of their bids
    own_bids INTEGER NOT NULL DEFAULT 0,
    own_rounds INTEGER NOT NULL DEFAULT 0,  -- that no stand-in decided
    exact INTEGER NOT NULL DEFAULT 0,  -- of those, with the bid made
    results TEXT NOT NULL DEFAULT '',  -- of those: hand size, bid and tricks, as a digit of base 36 each
    PRIMARY KEY (game, position)
) WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person, credited, place);

CREATE TABLE saved_rules (
    name_key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    rules TEXT NOT NULL  -- JSON
);
