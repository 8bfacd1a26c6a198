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

	"github.com/gofrs/flock"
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
	lock           *flock.Flock
	path           string
	file           os.FileInfo
	health         health
}

// ErrInUse means that another server has the database open.
var ErrInUse = errors.New("another osr serve is using this database; stop it, or name another file with --db")

// Open opens the database, and makes it if there is none. It leaves alone a
// file that another program or a later release made, or that another server is using.
func Open(path string) (*Store, error) {
	s := &Store{writes: make(chan write), stopped: make(chan struct{})}
	if err := s.claim(path); err != nil {
		return nil, err
	}
	if err := s.connect(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), s.lock.Close())
	}
	go s.writeBatches()
	return s, nil
}

// claim locks a file beside the database, so that SQLite's own locks, and backups,
// are left alone. The system lets go of it when the process ends, however that happens.
func (s *Store) claim(path string) error {
	// SQLite would let everybody read the file, which holds the games' secrets.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	s.file, err = file.Stat()
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	if s.path, err = filepath.EvalSymlinks(path); err != nil {
		return err
	}
	if s.path, err = filepath.Abs(s.path); err != nil {
		return err
	}
	s.lock = flock.New(s.path + "-lock")
	locked, err := s.lock.TryLock()
	if err == nil && !locked {
		return fmt.Errorf("%s: %w", path, ErrInUse)
	}
	return err
}

func (s *Store) connect() (err error) {
	address := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(s.path), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)",
	}
	if s.writer, err = sql.Open("sqlite", address.String()); err != nil {
		return err
	}
	s.writer.SetMaxOpenConns(1)
	if err = prepare(s.writer); err == nil {
		s.reader, err = sql.Open("sqlite", address.String())
	}
	if err != nil {
		return errors.Join(err, s.writer.Close())
	}
	s.reader.SetMaxOpenConns(readers)
	s.reader.SetMaxIdleConns(readers)
	return nil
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
	return errors.Join(s.reader.Close(), s.writer.Close(), s.lock.Close())
}
