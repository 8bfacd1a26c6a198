// Package testcmd is osr test.
package testcmd

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/watch"
	"github.com/osr/osr/content"
	"github.com/osr/osr/content/packtest"
	"github.com/osr/osr/engine/pack"
)

func init() { cli.Register(command) }

// storyLines is how much of the end of a failed test's story is printed.
const storyLines = 40

type flags struct {
	packs           cli.Packs
	watch           watch.Flag
	match           string
	asJSON, verbose bool
}

func command() *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use: "test [PACK...]", Short: "Run the tests of some packs, by default the one that you are in",
		Example: "  osr test fenland\n  osr test my_pack --run shield",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				paths = []string{cmp.Or(cli.EnclosingPack(), ".")}
			}
			return f.watch.Run(cmd, slices.Concat(f.packs.Paths, paths), func() error { return f.test(cmd.OutOrStdout(), paths) })
		},
	}
	f.packs.AddFlags(cmd)
	f.watch.Add(cmd)
	cmd.Flags().StringVar(&f.match, "run", "", "run only the tests with this `TEXT` in their name or file")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print JSON")
	cmd.Flags().BoolVarP(&f.verbose, "verbose", "v", false, "name the tests that pass too")
	return cmd
}

func (f flags) test(out io.Writer, paths []string) error {
	report, err := f.run(paths)
	switch {
	case err != nil && f.asJSON:
		var problems content.Problems
		problems.Add(err)
		_ = cli.PrintJSON(out, map[string]content.Problems{"problems": problems}) // err is the one to report
		return err
	case err != nil:
		return err
	case f.asJSON:
		err = cli.PrintJSON(out, report)
	default:
		f.print(out, report)
	}
	if err == nil && report.Failed > 0 {
		return cli.ErrReported
	}
	return err
}

func (f flags) run(paths []string) (*packtest.Report, error) {
	f.packs.Paths = slices.Concat(f.packs.Paths, paths)
	cat, err := f.packs.Load()
	if err != nil {
		return nil, err
	}
	ruleset, err := f.packs.Ruleset(cat)
	if err != nil {
		return nil, err
	}
	options := packtest.Options{Match: f.match, Rules: &ruleset}
	for _, path := range paths {
		files, err := content.Open(path)
		if err != nil {
			return nil, err
		}
		p, err := pack.Open(files, path, true)
		if err != nil {
			return nil, err
		}
		options.Packs = append(options.Packs, p.Name)
	}
	report, err := packtest.Run(cat, options)
	if err == nil && f.match != "" && len(report.Tests) == 0 {
		return nil, cli.Usagef("no test has %q in its name or file", f.match)
	}
	return report, err
}

func (f flags) print(out io.Writer, report *packtest.Report) {
	for _, test := range report.Tests {
		if test.Passed {
			if f.verbose {
				cli.Printf(out, "ok   %s\n", test.Name)
			}
			continue
		}
		cli.Printf(out, "FAIL %s\n", test.Name)
		skipped := max(len(test.Story)-storyLines, 0)
		if skipped > 0 {
			cli.Printf(out, "    … %d earlier lines, which --json has\n", skipped)
		}
		for _, line := range test.Story[skipped:] {
			cli.Printf(out, "    %s\n", line)
		}
		cli.Printf(out, "%s\n\n", test.Problem)
	}
	if len(report.Tests) == 0 {
		cli.Printf(out, "There are no tests. They go in Lua files in the pack's tests folder.\n")
	}
	if len(report.Untested) > 0 {
		cli.Printf(out, "No test ran: %s\n", strings.Join(report.Untested, ", "))
	}
	cli.Printf(out, "%d passed, %d failed\n", report.Passed, report.Failed)
}
