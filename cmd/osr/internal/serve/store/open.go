package store

import (
	"context"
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

const readers = 4

// sqlite is a [Store] in one file.
type sqlite struct {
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

// Open opens an SQLite database, and makes it if there is none. It leaves alone a
// file that another program or a later release made, or that another server is using.
func Open(ctx context.Context, path string) (Store, error) {
	s := &sqlite{writes: make(chan write), stopped: make(chan struct{})}
	if err := s.claim(path); err != nil {
		return nil, err
	}
	if err := s.connect(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), s.lock.Close())
	}
	go s.writeBatches()
	return s, nil
}

// claim locks a file beside the database, so that SQLite's own locks, and backups,
// are left alone. The system lets go of it when the process ends, however that happens.
func (s *sqlite) claim(path string) error {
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

func (s *sqlite) connect(ctx context.Context) (err error) {
	address := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(s.path), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)",
	}
	if s.writer, err = sql.Open("sqlite", address.String()); err != nil {
		return err
	}
	s.writer.SetMaxOpenConns(1)
	if err = migrate(ctx, s.writer, migrations); err == nil {
		s.reader, err = sql.Open("sqlite", address.String())
	}
	if err != nil {
		return errors.Join(err, s.writer.Close())
	}
	s.reader.SetMaxOpenConns(readers)
	s.reader.SetMaxIdleConns(readers)
	return nil
}

// Close finishes the write that is under way, and folds the write-ahead log into the file.
func (s *sqlite) Close() error {
	close(s.stopped)
	return errors.Join(s.reader.Close(), s.writer.Close(), s.lock.Close())
}
