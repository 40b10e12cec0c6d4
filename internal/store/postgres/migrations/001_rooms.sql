-- +goose Up
-- Exactly one row.
CREATE TABLE cluster (
    single boolean PRIMARY KEY DEFAULT true CHECK (single),
    secret bytea NOT NULL, -- signs the requests that nodes forward to each other
    rooms  bigint NOT NULL DEFAULT 0 -- kept by the triggers below, so that a new room counts nothing
);
INSERT INTO cluster (secret) VALUES (uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));

-- One row a running node. A lease that has run out is never renewed.
CREATE TABLE leases (
    id         bigint PRIMARY KEY,
    url        text NOT NULL,
    expires_at timestamptz NOT NULL
);

-- A save changes no indexed column and finds space on its own page, so it
-- touches no index. The large tuple target spares it compression.
CREATE TABLE rooms (
    code       text COLLATE "C" PRIMARY KEY,
    rev        bigint NOT NULL,
    epoch      bigint NOT NULL,
    lease      bigint, -- the room is free unless this names a live lease
    saved_at   timestamptz NOT NULL DEFAULT now(),
    moved_from bytea, -- a digest of the SQLite room that this began as
    state      bytea NOT NULL
) WITH (fillfactor = 50, toast_tuple_target = 8000);

-- Apart from rooms, so that a move does not rewrite them.
CREATE TABLE cards (
    code  text COLLATE "C" PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
    cards bytea NOT NULL
);

-- +goose StatementBegin
CREATE FUNCTION count_rooms() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE cluster SET rooms = rooms + TG_ARGV[0]::int * (SELECT count(*) FROM changed);
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER rooms_added AFTER INSERT ON rooms REFERENCING NEW TABLE AS changed EXECUTE FUNCTION count_rooms('1');
CREATE TRIGGER rooms_deleted AFTER DELETE ON rooms REFERENCING OLD TABLE AS changed EXECUTE FUNCTION count_rooms('-1');
