-- +goose Up
-- Where each member has played, so that finding out does not read all their games.
ALTER TABLE players ADD COLUMN guild BIGINT NOT NULL DEFAULT 0;
DROP INDEX players_by_player;
UPDATE players SET guild = (SELECT guild FROM sessions WHERE id = session);
CREATE INDEX players_by_player ON players (player, guild);
