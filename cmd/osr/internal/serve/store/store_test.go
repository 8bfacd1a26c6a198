package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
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
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want the path and %q", err, want)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: the file has changed", want)
		}
	}
}

func TestAFailedWriteChangesNothingAndSparesOthers(t *testing.T) {
	s, err := Open(filepath.Join(t.TempDir(), "50% of #1 games.db"))
	check(t, err)
	defer s.Close()
	var synchronous int
	if check(t, s.writer.QueryRow("PRAGMA synchronous").Scan(&synchronous)); synchronous != 2 {
		t.Errorf("synchronous is %d, so a commit may not be on disk", synchronous)
	}
	data := []byte("{}")
	var writers sync.WaitGroup
	for i, id := range strings.Fields("a b c d e f g h") {
		check(t, s.Create(Game{ID: id, RefereeHash: data, PlayerHash: data}, data, 1000))
		state, want := data, int64(1)
		if i%2 == 0 {
			state, want = nil, 0 // refused once its entry is in the log
		}
		writers.Go(func() {
			err := s.Append(id, &Entry{Version: 1, Command: data, ForReferee: data, ForPlayers: data}, state)
			version, _ := s.Version(id)
			entries, _ := s.Updates(id, "referee", 0, 1000)
			if (err == nil) != (want == 1) || version != want || int64(len(entries)) != want {
				t.Errorf("%s: error %v, version %d and %d entries, want %d", id, err, version, len(entries), want)
			}
		})
	}
	writers.Wait()
	check(t, s.Delete("b"))
	if entries, err := s.Updates("b", "referee", 0, 1000); err != nil || entries != nil {
		t.Errorf("a deleted game leaves %v, %v", entries, err)
	}
}
