package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/browse"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/pack/tree"
)

// maxTables is how many tables one roll may lead through.
const maxTables = 32

type tableRoll struct {
	Total  int    `json:"total"`
	Result string `json:"result"`
}

func (r tableRoll) String() string { return fmt.Sprintf("%d: %s", r.Total, r.Result) }

// rollTable words a row, and the rows that it leads to. There is no game, so nothing is applied.
func rollTable(cat *catalog.Catalog, id string, stream *dice.Stream) (tableRoll, error) {
	var rolled tableRoll
	var parts []string
	for depth := 0; id != ""; depth++ {
		if depth == maxTables {
			return rolled, fmt.Errorf("the table %s leads through more than %d tables", id, maxTables)
		}
		table := cat.Table(id)
		total := table.Dice.Total(stream)
		if depth == 0 {
			rolled.Total = total
		}
		row := table.Rows.At(total)
		parts = append(parts, naming(row.Result), naming(row.Message), effectsOf(writtenRow(cat, table, total)))
		if id = row.RollTable; id != "" && !row.Chance.Roll(stream) {
			break
		}
	}
	parts = slices.DeleteFunc(slices.Compact(parts), func(part string) bool { return part == "" })
	rolled.Result = cmp.Or(strings.Join(parts, " "), "nothing")
	return rolled, nil
}

// naming fills in those whom a line names, since nobody is there.
func naming(line string) string {
	line = strings.ReplaceAll(line, "{source}", "{target}")
	for _, before := range [...]string{". ", "! ", "? "} {
		line = strings.ReplaceAll(line, before+"{target}", before+"Someone")
	}
	if rest, found := strings.CutPrefix(line, "{target}"); found {
		line = "Someone" + rest
	}
	return strings.ReplaceAll(line, "{target}", "someone")
}

// writtenRow returns the row for a total as its pack wrote it.
func writtenRow(cat *catalog.Catalog, table *catalog.Table, total int) *tree.Node {
	for _, written := range cat.Tree(catalog.Tables, table.ID).Get("rows").Fields() {
		var span catalog.Span
		total = max(total, table.Rows[0].Span.Low)
		if span.UnmarshalText([]byte(written.Key)) == nil && span.Low <= total && total <= span.High {
			return written
		}
	}
	return nil
}

// effectsOf words what a row does besides its text.
func effectsOf(row *tree.Node) string {
	if !row.Is(tree.Table) {
		return ""
	}
	if effects := browse.InWords(row.Without("result", "message", "roll_table")); effects != "" {
		return "(" + effects + ")"
	}
	return ""
}
