// Package play is osr play. It holds no rules: it draws the players' view and
// offers the legal actions.
package play

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

func init() { cli.Register(command) }

func command() *cobra.Command {
	var flags cli.Game
	var referee bool
	cmd := &cobra.Command{
		Use: "play [ADVENTURE]", Short: "Play an adventure: an osrlib file, or a pack's by id", Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				flags.Adventure = args[0]
			}
			if _, err := os.Stat(flags.SavePath); err == nil && flags.LoadPath == "" {
				return cli.Usagef("%s exists; go on from it with --load, or save under another name", flags.SavePath)
			}
			p := &plain{in: cmd.InOrStdin(), out: cmd.OutOrStdout(), save: flags.Save, role: event.Referee}
			var options []session.Option
			if !referee {
				p.role, options = event.Player, append(options, session.Unattended(event.Referee))
			}
			defer flags.Stop()
			var err error
			if p.game, err = flags.Open(cmd.ErrOrStderr(), options...); err != nil {
				return err
			}
			return p.run()
		},
	}
	flags.AddFlags(cmd)
	cmd.Flags().Bool("plain", true, "play in lines of text")
	cmd.Flags().BoolVar(&referee, "referee", false, "show hidden rolls, and allow the referee's commands as JSON")
	return cmd
}
