-- It has a row once the files of releases 1 and 2 have moved in.
CREATE TABLE local_migration (
    done TEXT PRIMARY KEY
);
