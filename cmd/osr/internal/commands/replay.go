package commands

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/savefile"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

func init() { cli.Register(replay) }

func replay() *cobra.Command {
	var packs cli.Packs
	var referee bool
	cmd := &cobra.Command{
		Use: "replay SAVE", Short: "Run a save's log again, and print its story", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			saved, err := savefile.Read(args[0])
			if err != nil {
				return err
			}
			cat, err := packs.LoadSaved(saved.Header, args[0], nil)
			if err != nil {
				return err
			}
			role := event.Player
			if referee {
				role = event.Referee
			}
			err = saved.Replay(cat, func(game *session.Session, played crawl.Command, events []event.Event) {
				cli.Narrate(cmd.OutOrStdout(), game.Tell(role, played, session.Result{Accepted: true, Events: events}))
			})
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			if saved.Settled > 0 {
				cli.Printf(cmd.ErrOrStderr(), "osr: this leaves out %s from before the last change of packs\n", english.Count(saved.Settled, "command"))
			}
			return nil
		},
	}
	packs.AddPackFlag(cmd)
	cmd.Flags().BoolVar(&referee, "referee", false, "show the referee's events too")
	return cmd
}
