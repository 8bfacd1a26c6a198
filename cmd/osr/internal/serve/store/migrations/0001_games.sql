-- The first release made these tables with no record of migrations, so they may be there already.
-- The state has a table of its own, so that checking a token does not read it.

-- +goose Up
CREATE TABLE IF NOT EXISTS games (
	id             TEXT PRIMARY KEY,
	referee_hash   BLOB NOT NULL,
	player_hash    BLOB NOT NULL,
	referee_absent INTEGER NOT NULL,
	origin         BLOB NOT NULL
) STRICT;
CREATE TABLE IF NOT EXISTS states (
	game    TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
	version INTEGER NOT NULL,
	state   BLOB NOT NULL
) STRICT;
CREATE TABLE IF NOT EXISTS log (
	game        TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
	version     INTEGER NOT NULL,
	role        TEXT NOT NULL,
	retry_key   TEXT,
	command     BLOB NOT NULL,
	for_referee BLOB NOT NULL,
	for_players BLOB NOT NULL,
	PRIMARY KEY (game, version)
) STRICT;
CREATE UNIQUE INDEX IF NOT EXISTS retries ON log (game, role, retry_key) WHERE retry_key IS NOT NULL;
PRAGMA user_version = 1;
