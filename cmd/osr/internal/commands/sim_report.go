package commands

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/sim"
)

const barWidth = 30

// printReports prints one report, or two side by side.
func printReports(w io.Writer, reports []*sim.Report) {
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	row := func(label string, cell func(*sim.Report) string) {
		cells := []string{label}
		for _, r := range reports {
			cells = append(cells, cell(r))
		}
		cli.Printf(columns, "%s\n", strings.Join(cells, "\t"))
	}
	if len(reports) > 1 {
		cli.Printf(columns, "\twithout\twith\n")
	}
	row("party wins", cli.WinRate)
	row("rounds", func(r *sim.Report) string { return cli.Mean(r.Rounds) })
	row("deaths", func(r *sim.Report) string { return cli.Mean(r.PartyDeaths) })
	if slices.ContainsFunc(reports, func(r *sim.Report) bool { return r.Undecided > 0 }) {
		row("undecided, so lost", func(r *sim.Report) string { return fmt.Sprint(r.Undecided) })
	}
	last := reports[len(reports)-1]
	if cli.IsTerminal(w) {
		for dead := range min(len(reports[0].Deaths), len(last.Deaths)) {
			row(fmt.Sprint(dead, " dead"), func(r *sim.Report) string {
				return fmt.Sprintf("%3d%% %s", 100*r.Deaths[dead]/r.Trials, bar(r.Deaths[dead], r.Trials))
			})
		}
	}
	_ = columns.Flush() // a strings.Builder cannot fail
	cli.Printf(w, "%s%s; ± is a 95%% interval. For the worst, add --seed %s --replay %d\n", &table, english.Count(last.Trials, "trial"), last.Seed, last.WorstTrial)
	if len(last.NotSimulated) > 0 {
		cli.Printf(w, "not simulated: %s\n", strings.Join(last.NotSimulated, "; "))
	}
}

func bar(part, whole int) string { return strings.Repeat("█", barWidth*part/whole) }

// A progressBar draws only on a terminal.
type progressBar struct {
	out   io.Writer
	total int
	busy  sync.Mutex
	drawn int // in hundredths
}

func (p *progressBar) show(done int) {
	p.busy.Lock()
	defer p.busy.Unlock()
	if percent := 100 * done / p.total; percent > p.drawn && cli.IsTerminal(p.out) {
		p.drawn = percent
		_, _ = fmt.Fprintf(p.out, "\r%3d%% %s", percent, bar(done, p.total))
	}
}

func (p *progressBar) erase() {
	if p.drawn > 0 {
		_, _ = fmt.Fprintf(p.out, "\r%*s\r", barWidth+5, "")
	}
}
