package catalog

import (
	"fmt"
	"slices"

	"github.com/osr/osr/engine/dice"
)

// A Table is a random table.
type Table struct {
	Entry
	Dice dice.Expr `json:"dice"`                        // By default one die that covers the rows.
	Rows Rows      `json:"rows" shape:"keyed,required"` // By roll or range of rolls. Each total needs a row; one below 1 takes the first.
}

// A Row is one line of a table.
type Row struct {
	Result string `json:"result" shape:"short"` // Its text. A script that rolls receives it; otherwise it is told, unless there is a message.
	Outcome
}

// Rows are the lines of a table, in rising order. Unlike [Bands] they may leave gaps, as d66 does.
type Rows []Band[Row]

// At returns the row for a total.
func (rows Rows) At(total int) Row { return Bands[Row](rows).At(total) }

// Arrange sorts the rows, and returns an error if they overlap.
func (rows Rows) Arrange() error {
	slices.SortStableFunc(rows, func(a, b Band[Row]) int { return a.Span.Low - b.Span.Low })
	for i := 1; i < len(rows); i++ {
		if rows[i].Span.Low <= rows[i-1].Span.High {
			return fmt.Errorf("two rows cover %d", rows[i].Span.Low)
		}
	}
	return nil
}

// Cover returns an error if the dice can roll a total that has no row, or skip over a row.
func (rows Rows) Cover(expr dice.Expr) error {
	totals := expr.Totals()
	for _, run := range totals {
		for total := max(run.Low, 1); total <= run.High; {
			i, found := slices.BinarySearchFunc(rows, total, func(row Band[Row], n int) int { return locate(row.Span, n, n) })
			if !found {
				return fmt.Errorf("there is no row for %d, which %s can roll", total, expr)
			}
			total = rows[i].Span.High + 1
		}
	}
	for _, row := range rows {
		i, found := slices.BinarySearchFunc(totals, row.Span, func(run dice.Run, s Span) int { return locate(Span(run), s.Low, s.High) })
		if !found && i > 0 && i < len(totals) {
			return fmt.Errorf("%s never rolls %d", expr, row.Span.Low)
		}
	}
	return nil
}

// locate returns -1 if s lies below low, 1 if it lies above high, and otherwise 0.
func locate(s Span, low, high int) int {
	switch {
	case s.High < low:
		return -1
	case s.Low > high:
		return 1
	}
	return 0
}
