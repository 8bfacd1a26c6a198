package commands

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/engine/kernel"
	"github.com/osr/osr/internal/library"
)

func init() { cli.Register(roll) }

var looksLikeDice = regexp.MustCompile(`^(\d|[dD][\d%])`)

func roll() *cobra.Command {
	var packs cli.Packs
	var seed cli.Seed
	var asJSON, expert bool
	cmd := &cobra.Command{
		Use: "roll WHAT", Short: "Roll dice such as 3d6+1, a table by id, or a treasure type such as A", Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var result fmt.Stringer
			if what := strings.Join(args, ""); looksLikeDice.MatchString(what) {
				result, err = rollDice(what, seed.Get())
			} else {
				result, err = rollEntry(packs, what, seed.Get(), expert)
			}
			switch {
			case err != nil:
				return err
			case asJSON:
				return cli.PrintJSON(cmd.OutOrStdout(), result)
			}
			cli.Printf(cmd.OutOrStdout(), "%s\n", result)
			return nil
		},
	}
	packs.AddPackFlag(cmd)
	seed.AddFlag(cmd)
	cmd.Flags().BoolVar(&expert, "expert", false, "roll magic items on the tables for 4th level and up")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

type diceRoll struct {
	Expression string          `json:"expression"`
	Total      int             `json:"total"`
	Rolls      event.List[int] `json:"rolls"`
}

func (r diceRoll) String() string {
	return fmt.Sprintf("%d (%s: %s)", r.Total, r.Expression, strings.Trim(fmt.Sprint(r.Rolls), "[]"))
}

func rollDice(text string, seed dice.Seed) (fmt.Stringer, error) {
	expr, err := dice.Parse(text)
	if err != nil {
		return nil, err
	}
	streams := dice.NewStreams(seed)
	total, rolls := expr.Roll(streams.Of(dice.Adjudication))
	return diceRoll{expr.String(), total, rolls}, nil
}

type tableRoll struct {
	Total  int    `json:"total"`
	Result string `json:"result"`
}

func (r tableRoll) String() string { return fmt.Sprintf("%d: %s", r.Total, r.Result) }

type treasureRoll struct{ kernel.Loot }

func (r treasureRoll) String() string {
	if r.Empty() {
		return "nothing"
	}
	var lines []string
	if r.Coins != (event.Coins{}) {
		lines = append(lines, r.Coins.String())
	}
	for _, valuable := range r.Valuables {
		lines = append(lines, valuable.Label())
	}
	for _, item := range r.Items {
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s ×%d", item.Template().Name, item.Quantity), " ×1"))
	}
	return strings.Join(lines, "\n")
}

func rollEntry(packs cli.Packs, name string, seed dice.Seed, expert bool) (fmt.Stringer, error) {
	cat, err := packs.Load(name)
	if err != nil {
		return nil, err
	}
	w, err := kernel.NewWorld(cat, catalog.DefaultRules(), seed)
	if err != nil {
		return nil, err
	}
	if id, err := library.Of(cat).Resolve(catalog.Treasures, name, ""); err == nil {
		var result treasureRoll
		_, err = w.Record(func() { result.Loot = w.RollTreasure(cat.Treasure(id), expert) })
		return result, err
	}
	id, err := library.Of(cat).Resolve(catalog.Tables, name, "")
	if err != nil {
		return nil, fmt.Errorf("%q is not dice or a treasure type, and %w", name, err)
	}
	table := cat.Table(id)
	total := table.Dice.Total(w.Dice.Of(dice.Adjudication))
	row := table.Rows.At(total)
	return tableRoll{total, cmp.Or(row.Result, row.Message)}, nil
}
