package commands

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
)

func init() { cli.Register(roll) }

var looksLikeDice = regexp.MustCompile(`(?i)^\s*([\d(+-]|d\s*[\d%])`)

var errNothingToRoll = errors.New("is not dice or a treasure type")

func roll() *cobra.Command {
	var packs cli.Packs
	var seed cli.Seed
	var asJSON, expert bool
	cmd := &cobra.Command{
		Use: "roll WHAT", Short: "Roll dice such as 3d6+1, a table by id, or a treasure type such as A", DisableFlagParsing: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			what, err := parseRollFlags(cmd, args)
			if help, _ := cmd.Flags().GetBool("help"); help { // cobra adds it to every command
				return cmd.Help()
			} else if err != nil {
				return err
			}
			result, notDice := rollDice(what, seed.Get())
			if notDice != nil {
				result, err = rollEntry(packs, what, seed.Get(), expert)
			}
			if errors.Is(err, errNothingToRoll) && looksLikeDice.MatchString(what) {
				err = notDice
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

// parseRollFlags returns the words that are not flags. It stands in for cobra's parsing, which takes the -1 of "1d6 -1" for one.
func parseRollFlags(cmd *cobra.Command, args []string) (string, error) {
	for i, arg := range args {
		if rest, minus := strings.CutPrefix(arg, "-"); minus && !strings.HasPrefix(rest, "-") && looksLikeDice.MatchString(rest) {
			args[i] = " " + arg
		}
	}
	if err := cmd.Flags().Parse(args); err != nil {
		return "", cli.Usagef("%v", err)
	}
	if cmd.Flags().NArg() == 0 {
		return "", cli.Usagef("name some dice, a table or a treasure type")
	}
	return strings.Join(cmd.Flags().Args(), " "), nil
}

type diceRoll struct {
	Expression string          `json:"expression"`
	Total      int             `json:"total"`
	Rolls      event.List[int] `json:"rolls"`

	dice []dice.Die
}

// String shows a dropped die in brackets, and one that is taken away with a minus.
func (r diceRoll) String() string {
	faces := make([]string, len(r.dice))
	for i, die := range r.dice {
		if faces[i] = strconv.Itoa(die.Face); die.Worth == 0 {
			faces[i] = "[" + faces[i] + "]"
		} else if die.Worth < 0 {
			faces[i] = "-" + faces[i]
		}
	}
	return fmt.Sprintf("%d (%s: %s)", r.Total, r.Expression, strings.Join(faces, " "))
}

func rollDice(text string, seed dice.Seed) (fmt.Stringer, error) {
	expr, err := dice.Parse(text)
	if err != nil {
		return nil, err
	}
	streams := dice.NewStreams(seed)
	thrown := expr.Throw(streams.Of(dice.Adjudication))
	return diceRoll{expr.String(), thrown.Total, thrown.Faces(), thrown.Dice}, nil
}

type treasureRoll struct{ rules.Hoard }

func (r treasureRoll) String() string { return cmp.Or(strings.Join(r.Lines(), "\n"), "nothing") }

func rollEntry(packs cli.Packs, name string, seed dice.Seed, expert bool) (fmt.Stringer, error) {
	cat, err := packs.Load(name)
	if err != nil {
		return nil, err
	}
	w, err := rules.NewWorld(cat, catalog.DefaultRules(), seed)
	if err != nil {
		return nil, err
	}
	if id, err := cat.Resolve(catalog.Treasures, name, ""); err == nil {
		hoard, err := w.RollHoard(id, expert)
		return treasureRoll{hoard}, err
	}
	id, err := cat.Resolve(catalog.Tables, name, "")
	if err != nil {
		return nil, fmt.Errorf("%.60q %w, and %w", name, errNothingToRoll, err)
	}
	streams := dice.NewStreams(seed)
	return rollTable(cat, id, streams.Of(dice.Adjudication))
}
