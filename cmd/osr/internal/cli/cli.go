// Package cli holds what the subcommands share: the root command, exit statuses,
// and the flags that mean the same everywhere.
package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/pack/tree"
)

var subcommands []func() *cobra.Command

// Register adds subcommands. Each package calls it as it is initialised.
func Register(commands ...func() *cobra.Command) { subcommands = append(subcommands, commands...) }

// ErrReported makes osr exit with status 1 when the fault has been shown already.
var ErrReported = errors.New("reported")

type usageError struct{ error }

// Usagef returns an error that makes osr exit with status 2.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Main runs osr, and returns its exit status: 1 if the input is at fault, and 2 for wrong usage.
func Main() int {
	delayFirstCollection()
	root := &cobra.Command{Use: "osr", Short: "An engine for the B/X dungeon game", SilenceErrors: true, SilenceUsage: true}
	for _, build := range subcommands {
		root.AddCommand(build())
	}
	running := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		running = err == nil
		return err
	}
	// A plugin would inherit the real standard input, and could eat the commands on it.
	root.SetIn(os.Stdin)
	if null, err := os.Open(os.DevNull); err == nil {
		os.Stdin = null
	}
	cmd, err := root.ExecuteC()
	_, misused := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return 0
	case misused || !running:
		Printf(os.Stderr, "osr: %s\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return 2
	case !errors.Is(err, ErrReported):
		Report(os.Stderr, err)
	}
	return 1
}

// Report prints an error, with each problem in a file at its place.
func Report(w io.Writer, err error) {
	var problems content.Problems
	problems.Add(err)
	for _, problem := range problems {
		if problem.File == "" {
			Printf(w, "osr: ")
		}
		Printf(w, "%s\n", problem)
	}
}

// Printf prints text that may come from a pack or a user, so that it cannot control the terminal.
func Printf(w io.Writer, format string, args ...any) {
	_, _ = io.WriteString(w, tree.Printable(fmt.Sprintf(format, args...))) // a closed pipe is the reader's choice
}

// PrintJSON prints one value for a program to read.
func PrintJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// IsTerminal reports whether a standard stream is one.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
