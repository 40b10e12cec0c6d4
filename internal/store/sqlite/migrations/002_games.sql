-- +goose Up
-- The table is rebuilt, because an added column would come after state, and a sweep would then read every state.
CREATE TABLE new_rooms (
    code      TEXT PRIMARY KEY,
    rev       INTEGER NOT NULL,
    epoch     INTEGER NOT NULL DEFAULT 0, -- tells a room from an earlier one with the same code
    saved_at  INTEGER NOT NULL, -- Unix milliseconds
    played    INTEGER NOT NULL DEFAULT 1,
    has_cards INTEGER NOT NULL DEFAULT 0,
    abandoned INTEGER NOT NULL DEFAULT 0,
    state     BLOB NOT NULL
);
INSERT INTO new_rooms (code, rev, saved_at, state) SELECT code, rev, saved_at, state FROM rooms;

-- Dropping rooms would delete the cards that refer to it.
CREATE TABLE new_cards (
    code  TEXT PRIMARY KEY REFERENCES new_rooms (code) ON DELETE CASCADE,
    cards BLOB NOT NULL
);
INSERT INTO new_cards SELECT code, cards FROM cards WHERE code IN (SELECT code FROM rooms);
DROP TABLE cards;
DROP TABLE rooms;
ALTER TABLE new_rooms RENAME TO rooms;
ALTER TABLE new_cards RENAME TO cards;

-- A room stays played unless it is plainly a format 1 lobby that never had a game.
WITH parsed AS (
    SELECT code, iif(json_valid(CAST(state AS TEXT)), CAST(state AS TEXT), '{}') AS room FROM rooms
)
UPDATE rooms SET played = 0, abandoned = room ->> '$.players[0]' IS NULL AND room -> 'serial' IS NOT '0'
FROM parsed
WHERE parsed.code = rooms.code AND room -> 'format' = '1' AND room ->> 'code' = rooms.code
    AND coalesce(room -> 'pastRounds', room -> 'dial', room -> 'numbers') IS NULL;
UPDATE rooms SET has_cards = 1 WHERE code IN (SELECT code FROM cards WHERE CAST(cards AS TEXT) NOT IN ('null', '[]'));

CREATE INDEX rooms_by_code_length ON rooms (length(code));
CREATE INDEX rooms_to_displace ON rooms (saved_at, abandoned) WHERE NOT played AND NOT has_cards;

CREATE TABLE bases (
    code TEXT PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
    base BLOB NOT NULL
);

CREATE TABLE standings (
    code      TEXT PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
    standings BLOB NOT NULL
);

CREATE TABLE audiences (
    code       TEXT PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
    watch_code TEXT NOT NULL UNIQUE,
    watchers   BLOB NOT NULL
);

CREATE TABLE games (
    code   TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    game   BLOB NOT NULL,
    PRIMARY KEY (code, number)
);
