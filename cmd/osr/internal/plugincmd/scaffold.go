package plugincmd

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

// The files end in .txt so that Go does not take the folder for a module.
//
//go:embed template
var template embed.FS

var goodName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// Scaffold returns the subcommand plugin of osr new.
func Scaffold() *cobra.Command {
	return &cobra.Command{
		Use: "plugin FOLDER", Short: "Start a plugin in Go, with a command, an event and tests", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			folder := filepath.Clean(args[0])
			name := tree.Normal(filepath.Base(folder))
			if !goodName.MatchString(name) || name == pack.Stock {
				return cli.Usagef("%q cannot name a plugin: start with a letter, use only letters, digits and _, and avoid %s", filepath.Base(folder), pack.Stock)
			}
			if err := scaffold(folder, name); err != nil {
				return fmt.Errorf("%s: %s", folder, pack.Cause(err))
			}
			cli.Printf(cmd.OutOrStdout(), "Made the plugin %[1]s in %[2]s. In that folder, run:\n\n  go mod tidy\n  go test\n  go build\n  osr play --plugin ./%[1]s\n", name, folder)
			return nil
		},
	}
}

func scaffold(folder, name string) error {
	if present, _ := os.ReadDir(folder); len(present) > 0 {
		return errors.New("this folder is not empty")
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	return fs.WalkDir(template, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := template.ReadFile(path)
		if err != nil {
			return err
		}
		filled := strings.ReplaceAll(string(text), "PLUGIN_NAME", name)
		return os.WriteFile(filepath.Join(folder, strings.TrimSuffix(entry.Name(), ".txt")), []byte(filled), 0o644)
	})
}
