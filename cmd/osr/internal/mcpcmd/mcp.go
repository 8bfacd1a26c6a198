// Package mcpcmd is osr mcp, which lets a language model referee or play over
// the Model Context Protocol.
package mcpcmd

import (
	"cmp"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/event"
)

const maxMessage = 1 << 20

func init() { cli.Register(command) }

func command() *cobra.Command {
	var flags cli.Game
	var role string
	cmd := &cobra.Command{
		Use: "mcp", Short: "Let a language model referee or play, over the Model Context Protocol", Args: cobra.NoArgs,
		Example: "  osr mcp --as player --save game.json",
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			role := event.Visibility(role)
			if role != event.Player && role != event.Referee {
				return cli.Usagef("--as must be player or referee")
			}
			defer func() { err = cmp.Or(flags.Close(), err) }()
			t, err := newTable(&flags, role, cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			err = t.server(ctx).Run(ctx, &mcp.IOTransport{Reader: readCloser(cmd.InOrStdin()), Writer: keptOpen{cmd.OutOrStdout()}, MaxLineLength: maxMessage})
			if ctx.Err() != nil {
				return nil // each command was saved as it was played
			}
			return err
		},
	}
	flags.AddFlags(cmd)
	cmd.Flags().StringVar(&flags.Adventure, "adventure", "", "an osrlib adventure `FILE`, or the id of a pack's adventure")
	cmd.Flags().StringVar(&role, "as", "referee", "player hides every secret and refuses the referee's commands")
	return cmd
}

func readCloser(r io.Reader) io.ReadCloser {
	if closer, ok := r.(io.ReadCloser); ok {
		return closer
	}
	return io.NopCloser(r)
}

type keptOpen struct{ io.Writer }

func (keptOpen) Close() error { return nil }
