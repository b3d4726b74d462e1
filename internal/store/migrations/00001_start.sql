-- Runs as it stands on SQLite and PostgreSQL. Times are Unix milliseconds, ids are Discord's.

-- +goose Up
CREATE TABLE sessions (
    id         TEXT PRIMARY KEY,
    kind       TEXT NOT NULL,
    format     BIGINT NOT NULL,
    state      TEXT NOT NULL,
    guild      BIGINT NOT NULL,
    channel    BIGINT NOT NULL,
    owner      BIGINT NOT NULL,
    seat       BIGINT, -- 0: the channel's shared game; a user: their personal one
    ended      BOOLEAN NOT NULL,
    deadline   BIGINT,
    keep_until BIGINT,
    moved_at   BIGINT NOT NULL
);
CREATE UNIQUE INDEX sessions_seated ON sessions (channel, seat) WHERE seat IS NOT NULL;
CREATE INDEX sessions_by_guild ON sessions (guild, seat, kind);
CREATE INDEX sessions_live ON sessions (deadline) WHERE seat IS NOT NULL;
CREATE INDEX sessions_scheduled ON sessions (deadline) WHERE seat IS NULL AND deadline IS NOT NULL;
CREATE INDEX sessions_expiring ON sessions (keep_until) WHERE keep_until IS NOT NULL;

CREATE TABLE players (
    session TEXT NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
    player  BIGINT NOT NULL,
    PRIMARY KEY (session, player)
);
CREATE INDEX players_by_player ON players (player);

CREATE TABLE posts (
    session   TEXT NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
    name      TEXT NOT NULL,
    ordinal   BIGINT NOT NULL,
    manner    BIGINT NOT NULL,
    message   BIGINT NOT NULL DEFAULT 0,
    wanted    BIGINT NOT NULL DEFAULT 1,
    shown     BIGINT NOT NULL DEFAULT 0,
    tried_at  BIGINT,
    try_until BIGINT NOT NULL,
    abandoned BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (session, name)
);
CREATE INDEX posts_by_message ON posts (message) WHERE message <> 0;
CREATE INDEX posts_pending ON posts (session) WHERE shown < wanted AND NOT abandoned;

-- The ledger outlives the sessions that paid into it.
CREATE TABLE awards (
    session TEXT NOT NULL,
    step    TEXT NOT NULL,
    player  BIGINT NOT NULL,
    guild   BIGINT NOT NULL,
    points  BIGINT NOT NULL,
    paid_at BIGINT NOT NULL,
    PRIMARY KEY (session, step, player)
);
CREATE INDEX awards_by_player ON awards (player);
CREATE INDEX awards_by_guild ON awards (guild);

-- Sums of the ledger, kept with it so that a score table costs the same however long its history.
CREATE TABLE totals (
    guild  BIGINT NOT NULL,
    board  TEXT NOT NULL,
    player BIGINT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (guild, board, player)
);
CREATE INDEX totals_ranked ON totals (guild, board, points DESC, player);
CREATE INDEX totals_by_player ON totals (player);

-- Interactions that have made their move, so that a second delivery makes none.
CREATE TABLE moves (interaction BIGINT PRIMARY KEY);

-- Servers that removed Fitch.
CREATE TABLE departures (guild BIGINT PRIMARY KEY, left_at BIGINT NOT NULL);

-- When each shard could last hear its players.
CREATE TABLE shards (id BIGINT PRIMARY KEY, alive_at BIGINT NOT NULL);

-- On PostgreSQL: each process's last commit, so that it can learn the fate of one whose answer was lost.
CREATE TABLE receipts (writer BIGINT PRIMARY KEY, stamp BIGINT NOT NULL);

-- On PostgreSQL: when each of Discord's lanes next lets a shard identify.
CREATE TABLE identifies (lane BIGINT PRIMARY KEY, free_at BIGINT NOT NULL);

CREATE TABLE install (id BIGINT PRIMARY KEY CHECK (id = 1), secret TEXT NOT NULL);
