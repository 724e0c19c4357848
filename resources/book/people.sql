CREATE TABLE people (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,  -- so that a typed name means one person
    avatar INTEGER,
    tips INTEGER,
    tips_seen TEXT NOT NULL DEFAULT '[]',
    hints INTEGER,
    hidden INTEGER NOT NULL DEFAULT 0,
    last_seen TEXT NOT NULL DEFAULT ''  -- the date of their latest game
);

-- For the games of releases 1 and 2, which have only names.
CREATE TABLE former_names (
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    until TEXT NOT NULL,
    PRIMARY KEY (person, name_key, until)
);
CREATE INDEX former_names_by_key ON former_names (name_key, until);

-- Ids that files and other windows may still use: another id of a person, or that of somebody who has been removed.
CREATE TABLE former_ids (
    id TEXT PRIMARY KEY,
    person TEXT REFERENCES people ON DELETE SET NULL,
    guest TEXT  -- what games call them since they were removed
);
CREATE INDEX former_ids_by_person ON former_ids (person);

CREATE TABLE progress (
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,  -- JSON
    PRIMARY KEY (person, key)
);
