package plugincmd

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs/extension"
	"github.com/osr/osr/plugins/audit"
	"github.com/osr/osr/plugins/host"
	"github.com/osr/osr/plugins/protocol"
)

func inspect() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "inspect NAME|PATH", Short: "Run a plugin, and show what it adds", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			plugin, err := cli.StartPlugin(args[0], host.Options{Log: cmd.ErrOrStderr()})
			if err != nil {
				return err
			}
			defer plugin.Stop()
			if !asJSON {
				describe(cmd.OutOrStdout(), plugin.Manifest())
			} else if err := cli.PrintJSON(cmd.OutOrStdout(), extension.Open(plugin).Declaration()); err != nil {
				return err
			}
			return validate(plugin)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func describe(w io.Writer, m *protocol.Manifest) {
	cli.Printf(w, "%s\n", strings.TrimSpace(m.Name+" "+m.Version+"\n"+m.Description))
	for _, c := range m.Commands {
		modes := cmp.Or(strings.Join(c.Modes, ", "), "town, exploring")
		cli.Printf(w, "\ncommand %s/%s (by %s; in %s)\n", m.Name, c.Name, cmp.Or(c.By, "member"), modes)
		describeFields(w, c.Description, c.Args)
	}
	for _, e := range m.Events {
		cli.Printf(w, "\nevent %s/%s (%s)\n", m.Name, e.Name, cmp.Or(e.Visibility, "player"))
		describeFields(w, e.Message, e.Fields)
	}
	if len(m.Subscriptions) > 0 {
		cli.Printf(w, "\nIt subscribes to %s.\n", strings.Join(m.Subscriptions, ", "))
	}
	if m.PackToml != "" {
		cli.Printf(w, "\nIt ships a pack, which --json shows.\n")
	}
	if m.Observer {
		cli.Printf(w, "\nIt observes every event, the referee's too.\n")
	}
}

func describeFields(w io.Writer, heading string, fields []*protocol.Field) {
	if heading != "" {
		cli.Printf(w, "  %s\n", heading)
	}
	for _, f := range fields {
		line := f.Name + ": " + cmp.Or(strings.Join(f.Choices, " | "), f.Type, "text")
		if f.DefaultJson != "" {
			line += " = " + f.DefaultJson
		}
		cli.Printf(w, "  %s\n", strings.TrimSpace(line+"  "+f.Description))
	}
}

const maxScript = 1 << 20

func check() *cobra.Command {
	var scriptPath string
	var asJSON bool
	cmd := &cobra.Command{
		Use: "check NAME|PATH", Short: "Play with a plugin, and check its schemas, determinism, saves and replay", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			script, err := readScript(scriptPath)
			if err != nil {
				return err
			}
			scratch, err := os.MkdirTemp("", "osr-check") // for any files that it writes
			if err != nil {
				return err
			}
			defer func() { _ = os.RemoveAll(scratch) }()
			plugin, err := cli.StartPlugin(args[0], host.Options{Dir: scratch, Log: cmd.ErrOrStderr()})
			if err != nil {
				return err
			}
			defer plugin.Stop()
			summary, err := audit.Run(plugin, script...)
			if err != nil {
				return fmt.Errorf("%s fails the check: %w", args[0], err)
			}
			if asJSON {
				return cli.PrintJSON(cmd.OutOrStdout(), summary)
			}
			cli.Printf(cmd.OutOrStdout(), "%s passes: %d commands played, %d of them its own.\n", plugin.Manifest().Name, summary.Commands, summary.Own)
			if len(summary.Untried) > 0 {
				cli.Printf(cmd.OutOrStdout(), "Never tried: %s. Reach them with --script.\n", strings.Join(summary.Untried, ", "))
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&scriptPath, "script", "", "a `FILE` of commands to play first, one JSON object a line")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func readScript(path string) (lines []string, err error) {
	if path == "" {
		return nil, nil
	}
	data, err := pack.ReadFile(path, maxScript)
	if err != nil {
		return nil, err
	}
	file, err := tree.NewFile(path, "", data)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(file.Text) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines, nil
}
