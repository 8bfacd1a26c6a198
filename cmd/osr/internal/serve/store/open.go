// Package store keeps hosted games in SQLite, each as a log and its latest state.
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver
)

const (
	schemaVersion = 1
	applicationID = 0x6f737264 // "osrd"
	readers       = 4
)

// The state has a table of its own, so that checking a token does not read it.
const schema = `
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
`

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	writer, reader *sql.DB
	writes         chan write
	stopped        chan struct{}
}

// Open opens the database, and makes it if there is none. It leaves alone a
// file that another program or a later release made.
func Open(path string) (*Store, error) {
	// SQLite would let everybody read the file, which holds the games' secrets.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	absolute, err := filepath.Abs(path)
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	address := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)",
	}
	s := &Store{writes: make(chan write), stopped: make(chan struct{})}
	if s.writer, err = sql.Open("sqlite", address.String()); err != nil {
		return nil, err
	}
	s.writer.SetMaxOpenConns(1)
	if err = prepare(s.writer); err == nil {
		s.reader, err = sql.Open("sqlite", address.String())
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), s.writer.Close())
	}
	s.reader.SetMaxOpenConns(readers)
	s.reader.SetMaxIdleConns(readers)
	go s.writeBatches()
	return s, nil
}

func prepare(db *sql.DB) error {
	var application, version, tables int
	err := db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &tables)
	switch {
	case err != nil:
		return err
	case application == 0 && version == 0 && tables == 0:
		_, err = db.Exec(fmt.Sprintf("BEGIN; %s PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT;", schema, applicationID, schemaVersion))
	case application != applicationID:
		return errors.New("this is not a database of osr games")
	case version > schemaVersion:
		return fmt.Errorf("this database has schema version %d, and this osr reads up to %d; upgrade osr", version, schemaVersion)
	}
	if err == nil {
		_, err = db.Exec("PRAGMA journal_mode = WAL")
	}
	return err
}

// Close finishes the write that is under way, and folds the write-ahead log into the file.
func (s *Store) Close() error {
	close(s.stopped)
	return errors.Join(s.reader.Close(), s.writer.Close())
}
