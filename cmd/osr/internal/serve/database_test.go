package serve

import (
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/osr/osr/cmd/osr/internal/serve/store"
)

func TestASecondServerOnOneFileIsRefused(t *testing.T) {
	h := start(t)
	referee, _ := h.create(vault)
	names := []string{h.server.database}
	if link := filepath.Join(t.TempDir(), "other.db"); os.Symlink(h.server.database, link) == nil {
		names = append(names, link)
	}
	for _, name := range names {
		if _, err := newServer(settingsOf(t, "--db", name), io.Discard); !errors.Is(err, store.ErrInUse) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	referee.do(payOne)
	h.stop()
	referee.host = start(t, "--db", h.server.database)
	referee.do(payOne)
}

func TestALostRaceIsAConflictAndTheGameIsReloaded(t *testing.T) {
	h := start(t)
	referee, _ := h.create(vault)
	referee.get("/actions") // which loads the game
	referee.logLarge(1)
	lost := referee.try(enter)
	if h.wantFailure(lost, http.StatusConflict, "version_conflict"); !strings.Contains(lost.text, `"version":1`) {
		t.Errorf("the loser is told %s", lost.text)
	}
	if again := referee.try(enter); !strings.HasPrefix(again.text, `{"version":2,"accepted":true`) {
		t.Errorf("sent again, it gets %.200s", again.text)
	}
}

func TestTheManualsBackupWorksWhileTheServerRuns(t *testing.T) {
	if _, err := exec.LookPath("sqlite3"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("sqlite3 is not installed")
	}
	dir := t.TempDir()
	referee, _ := start(t, "--db", filepath.Join(dir, "osr-games.db")).create(vault)
	referee.do(enter)
	page := string(must(os.ReadFile("../../../../docs/server.md")))
	backup := exec.CommandContext(t.Context(), "sh", "-ec", regexp.MustCompile(`(?m)^\(umask .*`).FindString(page))
	backup.Dir = dir
	if out, err := backup.CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	copied := filepath.Join(dir, "backup.db")
	if mode := must(os.Stat(copied)).Mode(); mode.Perm()&0o077 != 0 {
		t.Errorf("the backup's mode is %v", mode)
	}
	restored := side{start(t, "--db", copied), referee.path, referee.token}
	if got, want := restored.get("/view"), referee.get("/view"); got.status != http.StatusOK || got.text != want.text {
		t.Errorf("the backup shows %.200s\nwant %.200s", got.text, want.text)
	}
}

func TestHealthNoticesADatabaseThatHasBeenRemoved(t *testing.T) {
	h := start(t)
	if os.Remove(h.server.database) != nil {
		t.Skip("an open file cannot be removed here")
	}
	h.wantFailure(h.call("GET", "/health", "", ""), http.StatusServiceUnavailable, "database_unavailable")
}
