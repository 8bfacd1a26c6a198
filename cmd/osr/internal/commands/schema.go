package commands

import (
	"maps"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs/extension"
)

func init() { cli.Register(schema) }

type schemas struct {
	Commands  map[string]*jsonschema.Schema `json:"commands"`
	Events    map[string]*jsonschema.Schema `json:"events"`
	Rejection *jsonschema.Schema            `json:"rejection"`
	Ruleset   *jsonschema.Schema            `json:"ruleset"`
	Member    *jsonschema.Schema            `json:"member"`
}

func schema() *cobra.Command {
	var packs cli.Packs
	var plugins cli.Plugins
	cmd := &cobra.Command{
		Use: "schema [TYPE]", Short: "Print the JSON Schemas of all commands and events, or of one", Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			cat, err := packs.Load()
			if err != nil {
				return err
			}
			defer plugins.Stop()
			running, err := plugins.Start(cmd.ErrOrStderr())
			for i := 0; err == nil && i < len(running); i++ {
				cat, err = extension.Join(cat, extension.Open(running[i]).Declaration(), nil, nil)
			}
			if err != nil {
				return err
			}
			all := schemasOf(cat)
			if len(args) == 0 {
				return cli.PrintJSON(cmd.OutOrStdout(), all)
			}
			maps.Copy(all.Events, all.Commands)
			if one := all.Events[args[0]]; one != nil {
				return cli.PrintJSON(cmd.OutOrStdout(), one)
			}
			return tree.Place{}.Problem("there is no command or event type %q", args[0]).Hint(tree.Suggest(args[0], slices.Sorted(maps.Keys(all.Events))))
		},
	}
	packs.AddPackFlag(cmd)
	plugins.AddFlags(cmd)
	return cmd
}

func schemasOf(cat *catalog.Catalog) schemas {
	all := schemas{
		Commands: map[string]*jsonschema.Schema{}, Events: map[string]*jsonschema.Schema{}, Rejection: shape.Schema(reflect.TypeFor[event.Rejection](), false),
		Ruleset: shape.Schema(reflect.TypeFor[catalog.Ruleset](), false), Member: shape.Schema(reflect.TypeFor[catalog.Sheet](), true),
	}
	for _, t := range crawl.CommandTypes(cat) {
		all.Commands[t.Name] = t.Schema()
	}
	for _, t := range cat.Registry().Types() {
		all.Events[t.Name] = t.Schema()
	}
	return all
}
