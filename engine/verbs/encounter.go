package verbs

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/pack/tree"
)

type (
	wanderersArgs struct {
		Table string `arg:"ref=encounters,optional"`
	}
	encounterArgs struct {
		Wanderers Value `arg:"type=table,optional"`
	}
)

func encounterVerbs() []*Member {
	return []*Member{
		IntField("scale", "The feet that one foot of range or movement covers: 3 outdoors. Distances and positions are always in true feet.",
			func(c *Call, _ game) int { return c.World.Scene.Scale() }),
		Verb("roll_wanderers", "table",
			"Rolls on a table of encounters, by default this level's. The result has a name, and can be kept in state for encounter.",
			(*Call).rollWanderers),
		Deed("encounter", "Brings wandering monsters upon the party: those given, as a row of a wandering table, or else a fresh roll.",
			(*Call).bringWanderers),
	}
}

func (c *Call) rollWanderers(_ game, a wanderersArgs) Value {
	if a.Table != "" {
		return c.describeWanderers(c.game().RollEncounters(c.World.Catalog.Encounters(c.resolve(catalog.Encounters, a.Table))))
	}
	if c.game().Level() == nil {
		Fail("name a table", "roll_wanderers: there are none in town")
	}
	return c.describeWanderers(c.game().RollWanderers())
}

func (c *Call) bringWanderers(_ game, a encounterArgs) {
	g := c.game()
	if mode := g.Mode(); mode == crawl.Town || mode == crawl.GameOver || mode == crawl.Victory {
		return
	}
	var row catalog.EncounterRow
	c.Work += 2000
	if a.Wanderers == nil {
		row = g.RollWanderers()
	} else {
		c.bind(a.Wanderers.Without("name"), &row)
	}
	c.World.Apart(func() { g.MeetWanderers(row) })
}

// describeWanderers writes a row as a pack would, with a name.
func (c *Call) describeWanderers(row catalog.EncounterRow) Value {
	described := withDice(nil, "count", row.Count)
	if row.Faction != "" {
		described = described.With("faction", text(row.Faction))
	}
	if row.Members != nil {
		described = described.With("members", tree.ListOf(row.Members, describeAdventurer))
	}
	if row.Adventurers != "" {
		return described.With("name", text("Adventurers")).With("adventurers", text(row.Adventurers))
	}
	if row.Retinue {
		described = described.With("retinue", tree.Boolean(true))
	}
	if row.Lair {
		described = described.With("lair", tree.Boolean(true))
	}
	described = withDice(described, "variant", row.Variant)
	return described.With("name", text(c.World.Catalog.Monster(row.Monster[0]).Plural)).With("monster", texts(row.Monster))
}

func describeAdventurer(line catalog.Adventurer) Value {
	described := withDice(withDice(nil, "count", line.Count), "level", line.Level)
	if line.Class != "" {
		described = described.With("class", text(line.Class))
	}
	return described
}

// withDice adds dice to a table, unless there are none.
func withDice(table Value, key string, expr dice.Expr) Value {
	if expr.IsZero() {
		return table
	}
	return table.With(key, text(expr.String()))
}
