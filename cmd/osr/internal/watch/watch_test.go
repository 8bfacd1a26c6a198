package watch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
)

func write(t *testing.T, name string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte("ac = 5"), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func TestItRunsAgainAfterAChangeEvenIfTheFirstRunFailed(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var printed strings.Builder
	cmd, dir, runs := new(cobra.Command), t.TempDir(), 0
	cmd.SetContext(ctx)
	cmd.SetErr(&printed)
	err := (&Flag{on: true}).Run(cmd, []string{dir}, func() error {
		if runs++; runs == 2 {
			cancel()
			return nil
		}
		write(t, filepath.Join(dir, "monsters", "imp.toml"))
		return errors.New("no imp")
	})
	if err != nil || runs != 2 || !strings.Contains(printed.String(), "no imp") {
		t.Errorf("got %v after %d runs, and printed %q", err, runs, printed.String())
	}
}

func TestWithoutTheFlagItRunsOnce(t *testing.T) {
	want := errors.New("no imp")
	if err := new(Flag).Run(new(cobra.Command), nil, func() error { return want }); !errors.Is(err, want) {
		t.Errorf("got %v", err)
	}
}

func TestNothingToWatchIsRefused(t *testing.T) {
	if err := (&Flag{on: true}).Run(new(cobra.Command), []string{"no such pack"}, func() error { return nil }); err == nil {
		t.Error("got no error")
	}
}

func TestHiddenFilesAreNoChange(t *testing.T) {
	dir := t.TempDir()
	before := survey([]string{dir})
	write(t, filepath.Join(dir, ".git", "index"))
	write(t, filepath.Join(dir, ".imp.toml.swp"))
	if after := survey([]string{dir}); after != before {
		t.Errorf("the listing became %q", after)
	}
}
