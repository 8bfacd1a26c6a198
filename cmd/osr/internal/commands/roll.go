package commands

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
)

func init() { cli.Register(roll) }

func roll() *cobra.Command {
	var seed cli.Seed
	var asJSON bool
	cmd := &cobra.Command{
		Use: "roll EXPR", Short: "Roll dice, such as 3d6+1", Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			expr, err := dice.Parse(strings.Join(args, ""))
			if err != nil {
				return err
			}
			streams := dice.NewStreams(seed.Get())
			total, rolls := expr.Roll(streams.Of(dice.Adjudication))
			if asJSON {
				return cli.PrintJSON(cmd.OutOrStdout(), struct {
					Expression string          `json:"expression"`
					Total      int             `json:"total"`
					Rolls      event.List[int] `json:"rolls"`
				}{expr.String(), total, rolls})
			}
			cli.Printf(cmd.OutOrStdout(), "%d (%s: %s)\n", total, expr, strings.Trim(fmt.Sprint(rolls), "[]"))
			return nil
		},
	}
	seed.AddFlag(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}
