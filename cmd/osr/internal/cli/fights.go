package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/sim"
)

// VersusUsage is the help for the flag --vs.
const VersusUsage = "a group of foes, as `ID[:COUNT]`; the count may be dice (repeatable)"

// Versus reads the --vs flags.
func Versus(cat *catalog.Catalog, groups []string) (foes []sim.Foes, err error) {
	for _, group := range groups {
		name, written, _ := strings.Cut(group, ":")
		count, ok := FoeCount(written)
		if !ok {
			return nil, Usagef("--vs %s: the count must be a number or dice, from 1 to %d", group, catalog.MaxGroup)
		}
		id, err := cat.Resolve(catalog.Monsters, name, "")
		if err != nil {
			return nil, err
		}
		foes = append(foes, sim.Foes{MonsterID: id, Count: count})
	}
	return foes, nil
}

// FoeCount reads how many are in a group, as a number or dice, by default 1. It
// reports false unless the most that it can be is from 1 to [catalog.MaxGroup].
func FoeCount(text string) (count dice.Expr, ok bool) {
	err := count.UnmarshalText([]byte(cmp.Or(text, "1")))
	return count, err == nil && count.Max() >= 1 && count.Max() <= catalog.MaxGroup
}

const z95 = 1.96

// Mean words a mean, with its 95% interval.
func Mean(s sim.Statistic) string { return fmt.Sprintf("%.2f ± %.2f", s.Value, z95*s.SE) }

// WinRate words how often the party won, with its 95% interval.
func WinRate(r *sim.Report) string {
	// With no losses the standard error is 0, but the true rate may be 3 in n away.
	return fmt.Sprintf("%.1f%% ± %.1f", 100*r.WinRate.Value, 100*min(max(z95*r.WinRate.SE, 3/float64(r.Trials)), 1))
}
