-- +goose NO TRANSACTION
-- +goose Up
-- Nodes of schema 1 may be running, so this only adds. Each statement commits by
-- itself, to hold its locks briefly, and is safe to run again.

-- Those nodes set saved_at but no flag. So the flags are true only while flagged_at
-- equals saved_at, and any other room is treated as played.
ALTER TABLE rooms
    ADD IF NOT EXISTS played     boolean NOT NULL DEFAULT true,
    ADD IF NOT EXISTS has_cards  boolean NOT NULL DEFAULT false,
    ADD IF NOT EXISTS abandoned  boolean NOT NULL DEFAULT false,
    ADD IF NOT EXISTS flagged_at timestamptz;

-- With code included, a count reads only the index.
CREATE INDEX IF NOT EXISTS rooms_by_code_length ON rooms (length(code)) INCLUDE (code);

CREATE TABLE IF NOT EXISTS bases (
    code text COLLATE "C" PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
    base bytea NOT NULL
);

CREATE TABLE IF NOT EXISTS standings (
    code      text COLLATE "C" PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
    standings bytea NOT NULL
);

CREATE TABLE IF NOT EXISTS audiences (
    code       text COLLATE "C" PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
    watch_code text COLLATE "C" NOT NULL UNIQUE,
    watchers   bytea NOT NULL
);

CREATE TABLE IF NOT EXISTS games (
    code   text COLLATE "C" REFERENCES rooms (code) ON DELETE CASCADE,
    number bigint,
    game   bytea NOT NULL,
    PRIMARY KEY (code, number)
);

-- A room stays played unless it is plainly a format 1 lobby that never had a game.
-- Every room is read before any is locked.
-- +goose StatementBegin
DO $$
DECLARE
    stored  record;
    room    jsonb;
    codes   text[];
    times   timestamptz[];
    emptied boolean[];
BEGIN
    FOR stored IN SELECT code, saved_at, state FROM rooms LOOP
        BEGIN
            room := convert_from(stored.state, 'UTF8')::jsonb;
        EXCEPTION WHEN data_exception OR program_limit_exceeded OR feature_not_supported THEN
            CONTINUE;
        END;
        IF room -> 'format' = '1' AND room ->> 'code' = stored.code AND NOT room ?| '{pastRounds,dial,numbers}' THEN
            codes := array_append(codes, stored.code);
            times := array_append(times, stored.saved_at);
            emptied := array_append(emptied, room #> '{players,0}' IS NULL AND room -> 'serial' IS DISTINCT FROM '0');
        END IF;
    END LOOP;

    PERFORM FROM cluster FOR UPDATE; -- as a sweep does, so the two cannot deadlock
    UPDATE rooms SET played = false, abandoned = lobby.emptied, flagged_at = lobby.saved_at,
        has_cards = EXISTS (SELECT FROM cards WHERE cards.code = rooms.code AND cards.cards NOT IN ('null', '[]'))
    FROM unnest(codes, times, emptied) AS lobby (code, saved_at, emptied)
    WHERE rooms.code = lobby.code AND rooms.saved_at = lobby.saved_at;
END $$;
-- +goose StatementEnd
