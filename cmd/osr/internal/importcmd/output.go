package importcmd

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/importer"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
)

// output is the flags that say where entries go.
type output struct {
	pack          string
	force, asJSON bool
}

func (o *output) addFlags(cmd *cobra.Command, jsonUsage string) {
	cmd.Flags().StringVarP(&o.pack, "out", "o", "", "write into the pack in this `FOLDER`, making it if need be (default: print the TOML)")
	cmd.Flags().BoolVar(&o.force, "force", false, "replace files that are there already")
	cmd.Flags().BoolVar(&o.asJSON, "json", false, jsonUsage)
}

// deliver checks the entries, then writes or prints them.
func (o *output) deliver(cmd *cobra.Command, entries []importer.Entry, printJSON func(io.Writer, *catalog.Catalog) error) error {
	cat, err := importer.Load(entries)
	if err != nil {
		cli.Printf(cmd.ErrOrStderr(), "osr: nothing was imported, because the result would have these problems\n")
		return err
	}
	if o.pack == "" && !o.asJSON {
		for i, entry := range entries {
			if i > 0 {
				cli.Printf(cmd.OutOrStdout(), "\n")
			}
			cli.Printf(cmd.OutOrStdout(), "# %s\n%s", entry.Path(), entry.TOML())
		}
		return nil
	}
	log := cmd.OutOrStdout()
	if o.asJSON {
		log = cmd.ErrOrStderr()
	}
	if o.pack != "" {
		if err := o.write(log, entries); err != nil {
			return err
		}
	}
	for _, entry := range entries {
		for _, note := range entry.Notes {
			cli.Printf(cmd.ErrOrStderr(), "note: %s: %s\n", entry.ID, note)
		}
	}
	if o.asJSON {
		return printJSON(cmd.OutOrStdout(), cat)
	}
	return nil
}

func (o *output) write(log io.Writer, entries []importer.Entry) error {
	if err := o.checkClashes(entries); err != nil {
		return err
	}
	if !exists(filepath.Join(o.pack, "pack.toml")) {
		folder, err := filepath.Abs(o.pack)
		if err != nil {
			return err
		}
		if err := o.writeFile(log, "pack.toml", importer.Manifest(filepath.Base(folder))); err != nil {
			return err
		}
	}
	for _, entry := range entries {
		if err := o.writeFile(log, entry.Path(), entry.TOML()); err != nil {
			return err
		}
	}
	return nil
}

// checkClashes looks at every entry before one is written, so that a refusal changes nothing.
func (o *output) checkClashes(entries []importer.Entry) error {
	var problems content.Problems
	var present *catalog.Catalog
	if files, err := content.Open(o.pack); err == nil && exists(o.pack) {
		present, _ = content.Load(files) // a pack with problems is judged by its file names alone
	}
	for _, entry := range entries {
		path := filepath.Join(o.pack, entry.Path())
		if exists(path) {
			if !o.force {
				problems.Add(&content.Problem{File: path, Message: "this is there already, so nothing was written", Suggestion: "add --force to replace it"})
			}
		} else if present != nil && holds(present, entry) {
			problems.Add(&content.Problem{File: o.pack, Message: fmt.Sprintf("another file of this pack has %s among its %s, so nothing was written", entry.ID, entry.Kind), Suggestion: "rename one of them"})
		}
	}
	return problems.Err()
}

// holds reports whether the last pack of a catalog has an entry with the same id.
func holds(cat *catalog.Catalog, entry importer.Entry) bool {
	packs := cat.Packs()
	return cat.Has(entry.Kind, packs[len(packs)-1].Name+"/"+entry.ID)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (o *output) writeFile(log io.Writer, name, text string) error {
	path := filepath.Join(o.pack, name)
	err := os.MkdirAll(filepath.Dir(path), fs.ModePerm)
	if err == nil {
		// By way of a rename, so that a full disk cannot spoil the file that is being replaced.
		draft := filepath.Join(filepath.Dir(path), fmt.Sprintf(".import-%d", os.Getpid()))
		if err = os.WriteFile(draft, []byte(text), 0o666); err == nil {
			err = os.Rename(draft, path)
		}
		if gone := os.Remove(draft); !errors.Is(gone, fs.ErrNotExist) {
			err = errors.Join(err, gone)
		}
	}
	if err != nil {
		return &content.Problem{File: path, Message: "cannot write this: " + pack.Cause(err)}
	}
	cli.Printf(log, "wrote %s\n", path)
	return nil
}
