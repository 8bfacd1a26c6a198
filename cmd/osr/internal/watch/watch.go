// Package watch gives subcommands the flag --watch.
package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/pack"
)

// interval is the time between looks. Polling works on network and synced
// folders, and however an editor saves.
const interval = 250 * time.Millisecond

// A Flag is --watch.
type Flag struct{ on bool }

// Add puts the flag on a command.
func (f *Flag) Add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.on, "watch", false, "run again whenever a file changes, until Ctrl-C")
}

// Run calls run once. With the flag it reports any error, and calls run again
// each time that something under paths changes, until it is interrupted.
func (f *Flag) Run(cmd *cobra.Command, paths []string, run func() error) error {
	if !f.on {
		return run()
	}
	seen := survey(paths)
	if seen == "" {
		return cli.Usagef("--watch needs a pack in a folder or a zip")
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	go func() {
		<-ctx.Done()
		stop() // so that a second Ctrl-C ends a long run
	}()
	for {
		if err := run(); err != nil && !errors.Is(err, cli.ErrReported) {
			cli.Report(cmd.ErrOrStderr(), err)
		}
		cli.Printf(cmd.ErrOrStderr(), "\nWatching for changes. Press Ctrl-C to stop.\n\n")
		// A save may be several writes, so wait for two looks that agree.
		for ran, settled := seen, false; !settled || seen == ran; {
			select {
			case <-ctx.Done():
				return nil
			case <-time.After(interval):
			}
			now := survey(paths)
			seen, settled = now, now == seen
		}
	}
}

// survey lists the files under paths with their sizes and times.
func survey(paths []string) string {
	var listing strings.Builder
	for _, root := range paths {
		if target, err := filepath.EvalSymlinks(root); err == nil {
			root = target
		}
		left := pack.MaxFiles
		// What cannot be read is left out, and is for the command to report.
		_ = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			if left--; left < 0 {
				return fs.SkipAll
			}
			switch hidden := err == nil && name != root && strings.HasPrefix(entry.Name(), "."); {
			case hidden && entry.IsDir():
				return fs.SkipDir
			case err != nil || hidden:
			case entry.IsDir():
				fmt.Fprintln(&listing, name)
			default:
				if info, err := entry.Info(); err == nil {
					fmt.Fprintln(&listing, name, info.Size(), info.ModTime().UnixNano())
				}
			}
			return nil
		})
	}
	return listing.String()
}
