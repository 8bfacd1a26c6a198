package dice

import (
	"cmp"
	"slices"
)

// A Run is the whole numbers from Low to High.
type Run struct{ Low, High int }

// Totals lists the totals that e can give, in rising order: for d66, six runs of six.
// If they are too scattered to list quickly, it gives the one run from Min to Max.
func (e Expr) Totals() []Run {
	work := 5000
	totals := []Run{{e.total(0), e.total(0)}}
	groups, times := e.groups()
	for _, g := range groups {
		sums, die := []Run{{}}, g.dieTotals()
		if count := g.kept * times; len(die) == 1 {
			sums = []Run{{count * die[0].Low, count * die[0].High}}
		} else {
			for range count {
				sums = addRuns(sums, die, &work)
			}
		}
		totals = addRuns(totals, scaleRuns(sums, g.factor*e.Multiplier, &work), &work)
	}
	if work < 0 {
		return []Run{{e.Min(), e.Max()}}
	}
	return totals
}

func (g group) dieTotals() (runs []Run) {
	switch {
	case g.digits:
		for tens := 10; tens <= 60; tens += 10 {
			runs = append(runs, Run{tens + 1, tens + 6})
		}
	case g.explodes:
		for i := range 1 + maxExplosions {
			runs = append(runs, Run{i*g.sides + 1, (i+1)*g.sides - 1})
		}
		runs[maxExplosions].High++
	default:
		runs = []Run{{1, g.sides}}
	}
	return runs
}

// addRuns returns each sum of a number in a and one in b, or nil once the work has run out.
func addRuns(a, b []Run, work *int) (merged []Run) {
	if *work -= len(a) * len(b); *work < 0 {
		return nil
	}
	var sums []Run
	for _, x := range a {
		for _, y := range b {
			sums = append(sums, Run{x.Low + y.Low, x.High + y.High})
		}
	}
	slices.SortFunc(sums, func(x, y Run) int { return cmp.Compare(x.Low, y.Low) })
	for _, run := range sums {
		if last := len(merged) - 1; last >= 0 && run.Low <= merged[last].High+1 {
			merged[last].High = max(merged[last].High, run.High)
		} else {
			merged = append(merged, run)
		}
	}
	return merged
}

func scaleRuns(runs []Run, factor int, work *int) (scaled []Run) {
	for _, run := range runs {
		if factor == 1 || factor == -1 {
			scaled = append(scaled, Run{min(run.Low*factor, run.High*factor), max(run.Low*factor, run.High*factor)})
			continue
		}
		if *work -= run.High - run.Low + 1; *work < 0 {
			return nil
		}
		for n := run.Low; n <= run.High; n++ {
			scaled = append(scaled, Run{n * factor, n * factor})
		}
	}
	return scaled
}
