// Package commands holds the subcommands that are too small for a package of their own.
package commands

import (
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/session"
)

func init() { cli.Register(version) }

func version() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version, and the formats that it writes", Args: cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) {
			built := "(unknown)"
			if info, ok := debug.ReadBuildInfo(); ok {
				built = info.Main.Version
			}
			cli.Printf(cmd.OutOrStdout(), "osr %s\npack format %d, save format %d\n", built, pack.Format, session.SaveFormat)
		},
	}
}
