package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func openSQLite(t *testing.T, path string) *sqlite {
	t.Helper()
	s, err := Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s.(*sqlite)
}

func pragma(t *testing.T, s *sqlite, name string) (value int) {
	t.Helper()
	check(t, s.writer.QueryRow("PRAGMA "+name).Scan(&value))
	return value
}

func TestSQLiteIsAStore(t *testing.T) {
	testStore(t, func(t *testing.T) Store { return openSQLite(t, filepath.Join(t.TempDir(), "50% of #1 games.db")) })
}

func TestANewFileIsSyncedAndMarkedWithItsLastMigration(t *testing.T) {
	s := openSQLite(t, filepath.Join(t.TempDir(), "games.db"))
	if synchronous := pragma(t, s, "synchronous"); synchronous != 2 {
		t.Errorf("synchronous is %d, so a commit may not be on disk", synchronous)
	}
	files, err := migrations.ReadDir("migrations")
	if check(t, err); pragma(t, s, "user_version") != len(files) {
		t.Errorf("user_version is %d after %d migrations", pragma(t, s, "user_version"), len(files))
	}
}

func TestTheFirstReleasesFileOpensWholeAndTakesLaterMigrations(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	dump, err := os.ReadFile("testdata/version1.sql")
	check(t, err)
	db, err := sql.Open("sqlite", path)
	check(t, err)
	_, err = db.Exec(string(dump))
	check(t, errors.Join(err, db.Close()))
	s := openSQLite(t, path)
	wantLog(t, s, "old", "state 1", "referee 1")

	first, err := migrations.ReadFile("migrations/0001_games.sql")
	check(t, err)
	check(t, migrate(t.Context(), s.writer, fstest.MapFS{
		"migrations/0001_games.sql": {Data: first},
		"migrations/0002_notes.sql": {Data: []byte("-- +goose Up\nCREATE TABLE notes (text);\nPRAGMA user_version = 2;\n")},
	}))
	check(t, s.Append(t.Context(), "old", entry(2), []byte("state 2")))
	wantLog(t, s, "old", "state 2", "referee 1", "referee 2")
	if version := pragma(t, s, "user_version"); version != 2 {
		t.Errorf("user_version is %d", version)
	}
}

func TestAFileThatIsNotOursIsRefusedAndLeftAlone(t *testing.T) {
	for want, statement := range map[string]string{
		"schema version 2":            "PRAGMA application_id = 0x6f737264; PRAGMA user_version = 2",
		"not a database of osr games": "CREATE TABLE recipes (name)",
		"not a database":              "",
	} {
		path := filepath.Join(t.TempDir(), "games.db")
		if statement == "" {
			check(t, os.WriteFile(path, []byte("Dear diary, today the party met a troll."), 0o600))
		} else {
			db, err := sql.Open("sqlite", path)
			check(t, err)
			_, err = db.Exec(statement)
			check(t, errors.Join(err, db.Close()))
		}
		before, err := os.ReadFile(path)
		check(t, err)
		if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want the path and %q", err, want)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: the file has changed", want)
		}
	}
}
