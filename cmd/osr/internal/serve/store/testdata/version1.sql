-- A database as the first release made it.
CREATE TABLE games (
	id             TEXT PRIMARY KEY,
	referee_hash   BLOB NOT NULL,
	player_hash    BLOB NOT NULL,
	referee_absent INTEGER NOT NULL,
	origin         BLOB NOT NULL
) STRICT;
CREATE TABLE states (
	game    TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
	version INTEGER NOT NULL,
	state   BLOB NOT NULL
) STRICT;
CREATE TABLE log (
	game        TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
	version     INTEGER NOT NULL,
	role        TEXT NOT NULL,
	retry_key   TEXT,
	command     BLOB NOT NULL,
	for_referee BLOB NOT NULL,
	for_players BLOB NOT NULL,
	PRIMARY KEY (game, version)
) STRICT;
CREATE UNIQUE INDEX retries ON log (game, role, retry_key) WHERE retry_key IS NOT NULL;
PRAGMA application_id = 0x6f737264;
PRAGMA user_version = 1;
INSERT INTO games VALUES ('old', x'01', x'02', 0, CAST('state 0' AS BLOB));
INSERT INTO states VALUES ('old', 1, CAST('state 1' AS BLOB));
INSERT INTO log VALUES ('old', 1, 'player', NULL, CAST('command 1' AS BLOB), CAST('referee 1' AS BLOB), CAST('players 1' AS BLOB));
