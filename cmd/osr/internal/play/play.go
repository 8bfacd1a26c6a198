// Package play is osr play. It holds no rules: it draws the players' view and
// offers the legal actions. A game is a story and a stack of menus, which the
// full screen and the plain mode each show in their own way.
package play

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/watch"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

func init() { cli.Register(command) }

type settings struct {
	cli.Game
	plain, referee, watch bool
	area                  string
}

func command() *cobra.Command {
	var s settings
	cmd := &cobra.Command{
		Use: "play [ADVENTURE]", Short: "Play an adventure: an osrlib file, or a pack's by id", Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				s.Adventure = args[0]
			}
			return s.run(cmd)
		},
	}
	s.AddFlags(cmd)
	cmd.Flags().BoolVar(&s.plain, "plain", false, "play in lines of text, as when input or output is not a terminal")
	cmd.Flags().BoolVar(&s.referee, "referee", false, "show hidden rolls, and offer the referee's commands")
	cmd.Flags().BoolVar(&s.watch, "watch", false, "reload the packs into the running game when their files change")
	cmd.Flags().StringVar(&s.area, "at", "", "start in the `AREA` with this id or name")
	return cmd
}

func (s *settings) run(cmd *cobra.Command) error {
	in, out := cmd.InOrStdin(), cmd.OutOrStdout()
	g, err := s.open(cli.IsTerminal(in))
	if err != nil {
		return err
	}
	if s.plain || !cli.IsTerminal(in) || !cli.IsTerminal(out) || os.Getenv("TERM") == "dumb" {
		err = playPlain(g, in, out)
	} else {
		err = playScreen(g, in, out)
	}
	if g.unsaved = cmp.Or(g.unsaved, g.flags.Close()); g.saved && g.unsaved == nil {
		cli.Printf(cmd.ErrOrStderr(), "The game is saved in %s\n", g.flags.SavePath)
	}
	return cmp.Or(err, g.unsaved)
}

// open makes the game. One that a person plays, as opposed to a pipe, saves
// itself unasked and starts with a choice of party.
func (s *settings) open(attended bool) (_ *game, err error) {
	g := &game{flags: s.Game, role: event.Referee, autosave: attended && s.area == ""}
	defer func() {
		if err != nil {
			_ = g.flags.Close() // the first error is the one to report
		}
	}()
	if !s.referee {
		g.role, g.options = event.Player, []session.Option{session.Unattended(event.Referee)}
	}
	if g.autosave {
		g.flags.SavePath = cmp.Or(s.SavePath, s.LoadPath)
	}
	if g.choosing = g.autosave && s.Adventure == "" && s.LoadPath == ""; g.choosing {
		if err = g.featureFirst(); err != nil {
			return nil, err
		}
	}
	if g.Session, err = g.flags.Open(&g.log, g.options...); err != nil {
		return nil, err
	}
	if s.watch {
		if g.edited = watch.Poll(g.flags.OnDisk()); g.edited == nil {
			return nil, cli.Usagef("--watch needs a --pack in a folder or a zip")
		}
	}
	if g.view, err = g.View(); err != nil {
		return nil, err
	}
	if g.autosave && s.LoadPath == "" && s.Party == "" {
		g.open(g.titleMenu())
		return g, nil
	}
	if g.begin(g.Session); s.area != "" {
		err = g.startAt(s.area)
	}
	if err == nil && g.flags.File != nil {
		g.save()
	}
	return g, err
}
