-- +goose Up
CREATE TABLE rooms (
    code     TEXT PRIMARY KEY,
    rev      INTEGER NOT NULL,
    saved_at INTEGER NOT NULL, -- Unix milliseconds; before state, so that a sweep reads no state
    state    BLOB NOT NULL
);

-- Apart from rooms, because SQLite rewrites a whole row on every update.
CREATE TABLE cards (
    code  TEXT PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
    cards BLOB NOT NULL
);
