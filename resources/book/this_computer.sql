-- The game that the next start carries on.
CREATE TABLE local_open_game (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE
);

CREATE TABLE local_files (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    path TEXT NOT NULL UNIQUE,  -- as a JSON string, since a file's name need not be valid text
    digests TEXT NOT NULL,  -- of what it holds unless somebody else has changed it
    behind INTEGER NOT NULL  -- it lacks the latest moves
);

-- Who sat down last time, for each way of starting a game.
CREATE TABLE local_company (
    kind TEXT NOT NULL,
    seat INTEGER NOT NULL,
    person TEXT REFERENCES people ON DELETE CASCADE,
    computer TEXT,  -- JSON
    PRIMARY KEY (kind, seat)
);

-- What can be taken back.
CREATE TABLE local_removals (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    made TEXT NOT NULL,
    label TEXT NOT NULL,
    merged_into TEXT REFERENCES people ON DELETE CASCADE,
    steps TEXT NOT NULL  -- JSON: each row's table, and its values before and after
);

CREATE TABLE secret_holders (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    player TEXT NOT NULL,
    phone TEXT NOT NULL,
    PRIMARY KEY (game, player)
);
