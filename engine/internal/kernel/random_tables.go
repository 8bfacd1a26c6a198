package kernel

import (
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
)

// ConsultTable rolls on a table for a script, and applies the row to m.Target.
// It returns the row's result, with those of the tables that it leads to, and tells none of them.
func (w *World) ConsultTable(table *catalog.Table, m Moment) string {
	var results []string
	m.Details = new(*m.Detail())
	m.Details.results = &results
	w.rollTable(table, m)
	return strings.Join(results, " ")
}

// rollTable rolls on a table and applies the row to m.Target. A row with no message is told by its result.
func (w *World) rollTable(table *catalog.Table, m Moment) {
	roll, rolls := w.RollFor(&table.Entry, table.Dice, w.Dice.OfPack(table.Pack))
	row := table.Rows.At(roll)
	w.Emit(&event.DiceRolled{Expression: table.Dice.String(), Total: roll, Rolls: rolls})
	m.Origin = &table.Entry
	switch {
	case row.Result == "":
	case m.Details != nil && m.Details.results != nil:
		w.Spend(len(row.Result) / 2)
		*m.Details.results = append(*m.Details.results, row.Result)
	case row.Message == "":
		w.Tell(row.Result, &m)
	}
	self := &w.enter(&Owner{Traits: &catalog.Traits{Origin: m.Origin}, Subject: m.Target}, &m).owner
	w.Apply(&row.Outcome, self, m)
	w.leave()
}
