// Package importcmd is osr import.
package importcmd

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/importer"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

func init() { cli.Register(command) }

// maxText bounds a file of stat blocks.
const maxText = 1 << 20

// command returns osr import.
func command() *cobra.Command {
	cmd := &cobra.Command{
		Use: "import", Short: "Turn stat blocks, osrlib adventures and One Page Dungeon maps into pack entries", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return cli.Usagef("say what to import: statblock, osrlib or onepage")
		},
	}
	cmd.AddCommand(
		statblock(),
		adventure("osrlib", "Import an osrlib adventure, with its own monsters, items and spells", importer.Osrlib),
		adventure("onepage", "Import a map from the JSON that One Page Dungeon exports", importer.OnePage),
	)
	return cmd
}

func statblock() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use: "statblock FILE", Short: "Import monsters from pasted text or a spreadsheet (- reads standard input)", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			cat, file, err := open(cmd, args[0], maxText)
			if err != nil {
				return err
			}
			blocks, refused := importer.ReadStatBlocks(file)
			if blocks == nil {
				return refused
			}
			var problems content.Problems
			problems.Add(refused)
			problems.Add(out.deliver(cmd, importer.Monsters(cat, blocks), func(w io.Writer, _ *catalog.Catalog) error {
				for _, block := range blocks {
					if err := json.NewEncoder(w).Encode(block); err != nil {
						return err
					}
				}
				return nil
			}))
			return problems.Err()
		},
	}
	out.addFlags(cmd, "print each monster's main figures as a line of JSON")
	return cmd
}

func adventure(format, short string, convert func(*catalog.Catalog, *tree.File) ([]importer.Entry, error)) *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use: format + " FILE", Short: short, Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			cat, file, err := open(cmd, args[0], cli.MaxDocument)
			if err != nil {
				return err
			}
			entries, err := convert(cat, file)
			if err != nil {
				return err
			}
			return out.deliver(cmd, entries, func(w io.Writer, loaded *catalog.Catalog) error {
				return cli.PrintJSON(w, struct {
					ID     string          `json:"id"`
					Counts importer.Counts `json:"counts"`
					Notes  []string        `json:"notes"`
				}{entries[0].ID, importer.Count(loaded, entries), append([]string{}, entries[0].Notes...)})
			})
		},
	}
	out.addFlags(cmd, "print the adventure's id, what it holds and the notes, as JSON")
	return cmd
}

// open returns the SRD, and the file to import.
func open(cmd *cobra.Command, name string, limit int64) (*catalog.Catalog, *tree.File, error) {
	var data []byte
	var err error
	if name != "-" {
		data, err = pack.ReadFile(name, limit)
	} else if data, err = io.ReadAll(io.LimitReader(cmd.InOrStdin(), limit+1)); int64(len(data)) > limit {
		err = fmt.Errorf("the input is over the limit of %d MB", limit>>20)
	}
	if err != nil {
		return nil, nil, err
	}
	file, err := tree.NewFile(name, "", data)
	if err != nil {
		return nil, nil, err
	}
	cat, err := content.Load()
	return cat, file, err
}
