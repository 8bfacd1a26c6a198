package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/osr/osr/plugins/sdk"
)

// witness is an observer that notes how many commands the save holds as it hears of each.
func witness() {
	dir := os.Getenv("OSR_PLUGIN_WITNESS_DIR")
	sdk.Serve(sdk.Plugin[struct{}]{Name: "witness", Version: "1.0.0", Observe: func(report *sdk.Report) error {
		save, _ := os.ReadFile(filepath.Join(dir, "saves", "game.json"))
		heard, _ := os.ReadFile(filepath.Join(dir, "heard"))
		heard = fmt.Appendf(heard, "heard %d, saved %d\n", report.Number, strings.Count(string(save), `"digest"`))
		return os.WriteFile(filepath.Join(dir, "heard"), heard, 0o644)
	}})
}

func TestAnObserverHearsOnlyWhatIsSaved(t *testing.T) {
	t.Parallel()
	plugin, err := exec.LookPath("osr-witness")
	if err != nil {
		t.Fatal(err)
	}
	for subcommand, line := range map[string]string{"run": aGift, "play": aGift} {
		t.Run(subcommand, func(t *testing.T) {
			dir := t.TempDir()
			save := write(t, dir, "saves/game.json", "")
			cmd := exec.CommandContext(t.Context(), "osr", subcommand, "--save", save, "--plugin", plugin)
			if subcommand == "play" {
				cmd.Args = append(cmd.Args, "--referee")
			}
			var said strings.Builder
			cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "OSR_PLUGIN_WITNESS_DIR="+dir), &said, &said
			in, _ := cmd.StdinPipe()
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			heard := func() string {
				text, _ := os.ReadFile(filepath.Join(dir, "heard"))
				return string(text)
			}
			_, _ = io.WriteString(in, line+line)
			for deadline := time.Now().Add(time.Minute); strings.Count(heard(), "\n") < 2 && time.Now().Before(deadline); {
				time.Sleep(10 * time.Millisecond)
			}
			if err := os.Rename(filepath.Dir(save), filepath.Join(dir, "gone")); err != nil {
				t.Fatal(err)
			}
			_, _ = io.WriteString(in, line)
			_ = in.Close()
			if err := cmd.Wait(); err == nil || !strings.Contains(said.String(), "cannot write") {
				t.Errorf("with nowhere to save, osr ended with %v, and said:\n%s", err, &said)
			}
			if want := "heard 1, saved 1\nheard 2, saved 2\n"; heard() != want {
				t.Errorf("got:\n%swant:\n%s", heard(), want)
			}
		})
	}
}
