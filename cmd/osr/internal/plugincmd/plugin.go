// Package plugincmd is osr plugin, and osr new plugin.
package plugincmd

import (
	"fmt"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/verbs/extension"
	"github.com/osr/osr/plugins/host"
)

func init() { cli.Register(group) }

func group() *cobra.Command {
	cmd := &cobra.Command{
		Use: "plugin", Short: "Install, list, inspect, remove and check plugins", Args: cobra.NoArgs,
		Long: "A plugin is a program with all of your rights. Install, inspect and check each run it, so use them only on one that you trust.",
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(install(), list(), inspect(), remove(), check())
	return cmd
}

// validate returns the fault, if any, for which a game would refuse the plugin.
func validate(plugin *host.Plugin) error {
	cat, err := content.Load()
	if err == nil {
		_, err = extension.Join(cat, extension.Open(plugin).Declaration(), nil, nil)
	}
	return err
}

func install() *cobra.Command {
	return &cobra.Command{
		Use: "install PATH", Short: "Record a plugin's program and its checksum, so that --plugin NAME runs it", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			registry, err := host.UserRegistry()
			if err != nil {
				return err
			}
			var record host.Installed
			if record.Path, err = filepath.Abs(args[0]); err == nil {
				record.Checksum, err = host.Checksum(args[0])
			}
			if err != nil {
				return fmt.Errorf("plugin %s: %w", args[0], err)
			}
			plugin, err := host.Start(args[0], host.Options{Checksum: record.Checksum, Log: cmd.ErrOrStderr()})
			if err != nil {
				return err
			}
			defer plugin.Stop()
			if err := validate(plugin); err != nil {
				return err
			}
			record.Name, record.Version = plugin.Manifest().Name, plugin.Manifest().Version
			if err := registry.Add(record); err != nil {
				return err
			}
			cli.Printf(cmd.OutOrStdout(), "Installed %s %s. Use it with --plugin %[1]s\n", record.Name, record.Version)
			return nil
		},
	}
}

type listed struct {
	host.Installed
	Status string `json:"status"` // ok, changed or missing
}

func list() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "list", Short: "List the installed plugins, and whether each is unchanged", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			rows, err := survey()
			switch {
			case err != nil:
				return err
			case asJSON:
				return cli.PrintJSON(cmd.OutOrStdout(), rows)
			case len(rows) == 0:
				cli.Printf(cmd.ErrOrStderr(), "No plugins are installed.\n")
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, row := range rows {
				cli.Printf(table, "%s\n", strings.Join([]string{row.Name, row.Version, row.Status, row.Path}, "\t"))
			}
			return table.Flush()
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func survey() ([]listed, error) {
	registry, err := host.UserRegistry()
	if err != nil {
		return nil, err
	}
	installed, err := registry.List()
	rows := make([]listed, len(installed))
	for i, one := range installed {
		rows[i] = listed{one, "ok"}
		if sum, err := host.Checksum(one.Path); err != nil {
			rows[i].Status = "missing"
		} else if sum != one.Checksum {
			rows[i].Status = "changed"
		}
	}
	return rows, err
}

func remove() *cobra.Command {
	return &cobra.Command{
		Use: "remove NAME", Short: "Forget an installed plugin, and leave its program where it is", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			registry, err := host.UserRegistry()
			if err == nil {
				err = registry.Remove(args[0])
			}
			if err == nil {
				cli.Printf(cmd.OutOrStdout(), "Removed %s.\n", args[0])
			}
			return err
		},
	}
}
