package importer

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

func scalar(value event.Scalar) *tree.Node {
	n, _ := catalog.ValueOf(value) // a scalar always encodes, and parses again
	return n
}

func (f *adventureFile) condition(c *dungeon.Condition) table {
	return newTable().text("has_item", f.reference(catalog.Items, c.ItemID)).flag("consumes", c.Consumes).
		text("flag", c.Key).put("equals", scalar(c.Value)).text("effect", c.Kind)
}

func (f *adventureFile) gate(g *dungeon.Gate) *tree.Node {
	if g == nil {
		return nil
	}
	n := g.Narrative
	f.noteUnused("a gate", n, n.Refusal, n.Success)
	return f.condition(&g.Condition).text("refusal", n.Refusal).text("success", n.Success).Node
}

// noteUnused keeps the parts of a narrative that have no key in a pack.
func (f *adventureFile) noteUnused(owner string, n dungeon.Narrative, used ...string) {
	for _, part := range [...]struct{ name, text string }{
		{"refusal", n.Refusal}, {"success", n.Success}, {"fired", n.Fired}, {"journal", n.Journal}, {"offer", n.Offer},
		{"progress", n.Progress}, {"completion", n.Completion}, {"speaker", n.Speaker}, {"guidance", n.Guidance},
	} {
		if part.text != "" && !slices.Contains(used, part.text) {
			f.notes.add("the %s of %s is left out: %s", part.name, owner, part.text)
		}
	}
}

func (f *adventureFile) when(clause *dungeon.Clause) *tree.Node {
	if clause == nil {
		return nil
	}
	p, written := clause.Pattern, newTable()
	switch p.Type {
	case "area_entered":
		written.text("enter", f.drawings[f.Level(p.DungeonID, p.LevelNumber)].Areas[p.AreaID])
		fallthrough
	case "level_entered":
		written.number("level", p.LevelNumber).text("dungeon", f.named(p.DungeonID))
	case "dungeon_entered":
		written.text("enter", "dungeon").text("dungeon", f.named(p.DungeonID))
	case "town_entered":
		written.flag("town", true)
	case "item_acquired":
		written.text("acquire", f.reference(catalog.Items, p.ItemID))
	case "monster_defeated":
		written.text("defeat", f.reference(catalog.Monsters, p.TemplateID))
	case "flag_set":
		written.text("flag", p.Key).put("equals", scalar(p.Value))
	}
	return written.list("provided", tree.ListOf(clause.Conditions, func(c *dungeon.Condition) *tree.Node { return f.condition(c).Node }).Items).Node
}

func (f *adventureFile) command(wire catalog.Value) *tree.Node {
	written := newTable()
	for _, arg := range wire.Fields() {
		switch {
		case arg.Key == "command_type", arg.Key == "dungeon_id" && f.short(), arg.Key == "character_id" && arg.Text == "@party":
		case arg.Key == "item_id":
			written.text(arg.Key, f.reference(catalog.Items, arg.Text))
		case arg.Key == "template_id":
			written.text(arg.Key, f.reference(catalog.Monsters, arg.Text))
		case arg.Key == "coins":
			written.put(arg.Key, pruned(arg, func(pile *tree.Node) bool { return pile.Int() == 0 }))
		default:
			written.put(arg.Key, pruned(arg, func(*tree.Node) bool { return false }))
		}
		if arg.Get("dungeon_id").Is(tree.Text) && f.short() { // a location, which must name the dungeon by its id in the pack
			written.Node = written.With(arg.Key, written.Get(arg.Key).With("dungeon_id", tree.String(slug(f.Name))))
		}
	}
	return (*tree.Node)(nil).With(wire.Get("command_type").Scalar(), written.Node)
}

// pruned returns a tree with no nulls, which TOML lacks, and none of the unwanted values.
func pruned(n *tree.Node, unwanted func(*tree.Node) bool) *tree.Node {
	kept := n.Named(n.Key)
	kept.Items = lists.Filter(n.Items, func(item *tree.Node) bool { return !item.Is(tree.Nil) && !unwanted(item) })
	return kept.Map(func(item *tree.Node) *tree.Node { return pruned(item, unwanted) })
}

func (f *adventureFile) triggers() table {
	all := newTable().laidOut(asSection)
	for _, t := range f.Triggers {
		n := t.Narrative
		f.noteUnused("the trigger "+t.ID, n, n.Journal, n.Fired)
		all.child(t.ID, newTable().laidOut(asSection).put("when", f.when(&dungeon.Clause{Pattern: t.When, Conditions: t.Conditions})).
			flag("repeatable", t.Repeatable).put("commands", tree.ListOf(t.Consequences, f.command)).text("journal", n.Journal).text("note", n.Fired))
	}
	return all
}

func (f *adventureFile) quests() table {
	all := newTable().laidOut(asSection)
	for _, q := range f.Quests {
		objectives := newTable().laidOut(asSection)
		for _, o := range q.Objectives {
			n := o.Narrative
			f.noteUnused("the objective "+o.ID, n, n.Offer, n.Progress)
			objectives.child(o.ID, newTable().laidOut(asSection).text("name", o.Name).put("when", f.when(&o.When)).flag("hidden", o.Hidden).
				put("revealed", f.when(o.RevealWhen)).text("offer", n.Offer).text("progress", n.Progress))
		}
		n := q.Narrative
		f.noteUnused("the quest "+q.ID, n, n.Offer, n.Speaker, n.Completion)
		all.child(q.ID, newTable().laidOut(asSection).text("name", cmp.Or(q.Name, q.ID)).put("begins", f.when(q.Activation)).text("offer", n.Offer).
			text("speaker", n.Speaker).putIf(q.Completion == "any", "needs", tree.String(q.Completion)).text("completion", n.Completion).
			put("rewards", tree.ListOf(q.Rewards, f.command)).flag("wins", q.ConcludesAdventure).child("objectives", objectives))
	}
	return all
}
