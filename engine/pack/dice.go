package pack

import (
	"cmp"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

func (b *builder) finishTable(n *tree.Node, table *catalog.Table) {
	table.Dice = cmp.Or(table.Dice, dice.D(1, catalog.Bands[catalog.Row](table.Rows).Die()))
	if b.Problems != nil {
		return
	}
	if err := table.Rows.Cover(table.Dice); err != nil {
		b.Fail(cmp.Or(n.Get("dice"), n.Get("rows"), n), "%v", err).Hint(`make the dice and the rows agree; a last row may be open, as in "8+"`)
	}
}

// checkVariantDice refuses dice that would skip some of the monsters among which they pick.
func (b *builder) checkVariantDice(n *tree.Node, variant dice.Expr) {
	if variant.Multiplier > 1 || len(variant.Totals()) > 1 {
		b.Fail(n, "each total picks the next monster, and %s skips some totals", variant)
	}
}

// checkNarrowDice holds one table of an osrlib document to the dice that osrlib reads.
func checkNarrowDice(b *shape.Binder, n *tree.Node) {
	for _, key := range [...]string{"count_dice", "damage_dice", "volley_dice", "condition_duration_dice", "variant_dice"} {
		written := n.Get(key)
		if !written.Is(tree.Text) {
			continue
		}
		if _, err := dice.Parse(written.Text); err != nil {
			continue // the binder has said so
		}
		if _, err := dice.ParseNarrow(written.Text); err != nil {
			b.Within(key, func() { b.Fail(written, "%v", err) })
		}
	}
}
