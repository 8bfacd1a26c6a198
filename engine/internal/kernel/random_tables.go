package kernel

import (
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
)

// ConsultTable rolls on a table for a script, and applies the row to m.Target.
// It returns the row's result, with those of the tables that it leads to, and tells them only if asked to.
func (w *World) ConsultTable(table *catalog.Table, m Moment, tell bool) string {
	results := tableResults{told: tell}
	m.Details = new(*m.Detail())
	m.Details.results = &results
	w.rollTable(table, m)
	return strings.Join(results.texts, " ")
}

// tableResults are those of the rows that are rolled for a script.
type tableResults struct {
	texts []string
	told  bool
}

// rollTable rolls on a table and applies the row to m.Target. A row with no message is told by its result.
func (w *World) rollTable(table *catalog.Table, m Moment) {
	roll, rolls := w.RollFor(&table.Entry, table.Dice, w.Dice.OfPack(table.Pack))
	row := table.Rows.At(roll)
	w.Emit(&event.DiceRolled{Expression: table.Dice.String(), Total: roll, Rolls: rolls})
	m.Origin = &table.Entry
	var results *tableResults
	if m.Details != nil && m.Details.results != nil && row.Result != "" {
		w.Spend(len(row.Result) / 2)
		results = m.Details.results
		results.texts = append(results.texts, row.Result)
	}
	if row.Result != "" && row.Message == "" && (results == nil || results.told) {
		w.Tell(row.Result, &m)
	}
	self := &w.enter(&Owner{Traits: &catalog.Traits{Origin: m.Origin}, Subject: m.Target}, &m).owner
	w.Apply(&row.Outcome, self, m)
	w.leave()
}
