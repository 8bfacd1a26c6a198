package commands

import (
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/watch"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/rules"
	"github.com/osr/osr/scripting"
)

func init() { cli.Register(check) }

func check() *cobra.Command {
	var packs cli.Packs
	var watching watch.Flag
	var asJSON bool
	cmd := &cobra.Command{
		Use: "check [PATH...]", Short: "Report every problem in some packs, or in osrlib adventure files",
		Long: "Report every problem in some packs, by default the one that you are in, or in osrlib adventure files.",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				if paths = []string{cli.EnclosingPack()}; paths[0] == "" {
					return cli.Usagef("there is no pack here; go to its folder, or name it")
				}
			}
			return watching.Run(cmd, slices.Concat(paths, packs.Paths), func() error {
				return printProblems(cmd.OutOrStdout(), findProblems(packs, paths), asJSON)
			})
		},
	}
	packs.AddFlags(cmd)
	watching.Add(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func findProblems(packs cli.Packs, paths []string) (problems content.Problems) {
	isDocument := func(path string) bool { return strings.HasSuffix(strings.ToLower(path), ".json") }
	packs.Paths = slices.Concat(packs.Paths, slices.DeleteFunc(slices.Clone(paths), isDocument))
	cat, err := packs.Load()
	if problems.Add(err); err != nil {
		return problems
	}
	problems = slices.Concat(problems, cat.Conflicts(), scripting.Rehearse(cat), scripting.Unreachable(cat))
	ruleset, err := packs.Ruleset(cat)
	if err == nil {
		_, err = rules.NewWorld(cat, ruleset, dice.Seed{}) // house rules may conflict
	}
	problems.Add(err)
	for _, path := range paths {
		if isDocument(path) {
			_, err := cli.Adventure(cat, path)
			problems.Add(err)
		}
	}
	return problems
}

func printProblems(w io.Writer, problems content.Problems, asJSON bool) error {
	if asJSON {
		if err := cli.PrintJSON(w, map[string]content.Problems{"problems": append(content.Problems{}, problems...)}); err != nil {
			return err
		}
	} else {
		for _, problem := range problems {
			cli.Printf(w, "%s\n", problem)
		}
		cli.Printf(w, "%s\n", english.Count(len(problems), "problem"))
	}
	if problems != nil {
		return cli.ErrReported
	}
	return nil
}
