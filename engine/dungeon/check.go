package dungeon

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/tree"
)

// maxTravelTurns is the longest road to a dungeon: 28 days.
const maxTravelTurns = 28 * 144

// Limits on a whole adventure. Every cell of a level's grid takes memory, rock too.
const (
	maxLevels = 1000
	maxCells  = 4_000_000
	// maxSuggestions bounds the search for what unknown names might have meant.
	maxSuggestions = 100
)

// Dice returns the count as dice, which are zero if it is not well formed.
func (c Count) Dice() dice.Expr {
	if (c.CountDice == "") == (c.CountFixed == 0) {
		return dice.Expr{}
	}
	if c.CountDice == "" {
		return dice.Fixed(c.CountFixed)
	}
	expr, _ := dice.Parse(c.CountDice)
	return expr
}

// Check reports every fault of the adventure but those in the commands of its
// triggers and quests, which only play can read.
func (a *Adventure) Check(cat *catalog.Catalog) error {
	if err := a.checkSize(); err != nil {
		return err
	}
	c := checker{adventure: a, catalog: cat}
	c.town(&a.Town)
	ids := names{}
	for _, d := range a.Dungeons {
		c.where = "dungeon " + d.ID
		c.unique(&d.Mark, ids, "dungeon id", d.ID)
		if d.Entry() == nil {
			c.fault(&d.Mark, "no level has an entrance")
		}
		if strings.Contains(d.ID, ":") {
			c.fault(&d.Mark, "a dungeon's id cannot hold a colon")
		}
		numbers := names{}
		for _, l := range d.Levels {
			c.where = fmt.Sprintf("dungeon %s, level %d", d.ID, l.Number)
			c.unique(&l.Mark, numbers, "level number", fmt.Sprint(l.Number))
			c.level(l)
		}
	}
	c.region(a.Region)
	c.story()
	c.people()
	return c.problems.Err()
}

func (a *Adventure) checkSize() error {
	levels, cells := 0, 0
	for _, d := range a.Dungeons {
		for _, l := range d.Levels {
			if levels++; levels > maxLevels {
				return l.Problem("an adventure can have at most %d levels", maxLevels)
			}
			if cells += min(max(l.Width, 0), 500) * min(max(l.Height, 0), 500); cells > maxCells {
				return l.Problem("an adventure's levels can have at most %d cells in all, counted as width times height", maxCells)
			}
		}
	}
	return nil
}

type names map[string]bool

type checker struct {
	adventure *Adventure
	catalog   *catalog.Catalog
	where     string
	problems  tree.Problems
}

func (c *checker) problem(at *tree.Mark, format string, args ...any) *tree.Problem {
	return at.Problem("%s: %s", c.where, fmt.Sprintf(format, args...))
}

func (c *checker) fault(at *tree.Mark, format string, args ...any) {
	c.problems = append(c.problems, c.problem(at, format, args...))
}

func (c *checker) unique(at *tree.Mark, taken names, what, name string) {
	if taken[name] {
		c.fault(at, "the %s %q is taken", what, name)
	}
	taken[name] = true
}

func (c *checker) known(at *tree.Mark, kind catalog.Kind, ids ...string) bool {
	before := len(c.problems)
	for _, id := range ids {
		if c.catalog.Has(kind, id) {
			continue
		}
		problem := c.problem(at, "%q is not among the %s", id, kind)
		if c.problems = append(c.problems, problem); len(c.problems) <= maxSuggestions {
			problem.Hint(tree.Suggest(id, c.catalog.IDs(kind)))
		}
	}
	return len(c.problems) == before
}

func (c *checker) onGrid(at *tree.Mark, l *Level, what string, cell Cell) {
	if !l.Contains(cell) {
		c.fault(at, "%s [%s] is off the %d by %d grid", what, cell, l.Width, l.Height)
	}
}

func (c *checker) town(t *Town) {
	c.where = strings.TrimSpace("town " + t.Key)
	c.services(t)
	for id, turns := range t.TravelTurns {
		if c.adventure.Dungeon(id) == nil {
			c.fault(&t.Mark, "travel_turns names %q, which is not a dungeon", id)
		} else if turns < 0 || turns > maxTravelTurns {
			c.fault(&t.Mark, "the road to %s must take 0 to %d turns", id, maxTravelTurns)
		}
	}
	for name, price := range t.HealingPrices {
		if price < 0 || !slices.ContainsFunc(c.catalog.System().Temple, func(s catalog.Service) bool { return s.Name == name }) {
			c.fault(&t.Mark, "healing_prices: %q is not a temple service with a price of 0 or more", name)
		}
	}
}

func (c *checker) level(l *Level) {
	if l.Width < 1 || l.Height < 1 || l.Width > 500 || l.Height > 500 {
		c.fault(&l.Mark, "width and height must be from 1 to 500")
		return
	}
	if l.Entrance != nil {
		c.onGrid(&l.Mark, l, "the entrance", *l.Entrance)
	}
	for side, edge := range l.Edges {
		if (edge.Kind == "door") != (edge.Door != nil) {
			c.fault(&edge.Mark, "edge %s: a door is described if, and only if, the kind is door", side)
		} else if edge.Door != nil {
			c.gate(edge.Door.Requires)
		}
	}
	for _, t := range l.Transitions {
		c.onGrid(&t.Mark, l, "a transition at", t.Position)
		c.transition(t)
		if t.Kind == "passage" && t.Side == "" {
			c.fault(&t.Mark, "a passage needs a side")
		}
	}
	if l.Wandering != nil && l.Wandering.Table != nil {
		c.wandering(l.Wandering.Table)
	}
	ids := names{"pile": true}
	for _, f := range l.Features {
		c.feature(l, f, ids)
		if f.Cell == nil {
			c.fault(&f.Mark, "feature %s is on the level, and so needs a cell", f.ID)
		}
	}
	where := c.where
	for _, area := range l.Areas {
		c.where = where + ", area " + area.ID
		c.unique(&area.Mark, ids, "id", area.ID)
		c.area(l, area, ids)
	}
}

func (c *checker) area(l *Level, area *Area, ids names) {
	owned, hasDoor := false, false
	for _, cell := range area.Cells {
		c.onGrid(&area.Mark, l, "the cell", cell)
		owned = owned || l.AreaAt(cell) == area
		for _, d := range Directions {
			hasDoor = hasDoor || l.AreaAt(cell) == area && l.Edge(cell.Side(d)).Door != nil
		}
	}
	if !owned {
		c.fault(&area.Mark, "none of its cells is its own")
	}
	for _, f := range area.Features {
		c.feature(l, f, ids)
		if f.Cell != nil && l.AreaAt(*f.Cell) != area {
			c.fault(&f.Mark, "feature %s lies outside the area", f.ID)
		}
	}
	c.trap(area.Trap, "room")
	if area.Trap != nil && area.Trap.Trigger == "open" && !hasDoor {
		c.fault(&area.Trap.Mark, "the trap is set on a door, and the area has none")
	}
	if t := area.Treasure; t != nil {
		c.known(&area.Mark, catalog.Treasures, t.Letters...)
		if t.Unguarded == (len(t.Letters) > 0) {
			c.fault(&area.Mark, "treasure needs either letters or unguarded")
		}
	}
	if e := area.Encounter; e != nil {
		for _, line := range e.Monsters {
			c.count(&line.Mark, line.Count)
			if line.Adventurers == "" && c.known(&line.Mark, catalog.Monsters, line.TemplateID) && e.Alignment != "" &&
				!slices.Contains(c.catalog.Monster(line.TemplateID).Alignment, e.Alignment) {
				c.fault(&line.Mark, "%s cannot be %s", line.TemplateID, e.Alignment)
			}
		}
	}
}

func (c *checker) count(at *tree.Mark, count Count) {
	if expr := count.Dice(); expr.IsZero() {
		c.fault(at, "give either count_dice or count_fixed")
	} else if expr.Max() > 100 {
		c.fault(at, "%s could be more than 100 monsters", expr)
	}
}

func (c *checker) feature(l *Level, f *Feature, ids names) {
	c.unique(&f.Mark, ids, "id", f.ID)
	c.known(&f.Mark, catalog.Items, slices.Concat(f.ItemIDs, f.MagicItemIDs)...)
	c.trap(f.Trap, "treasure")
	if f.Cell != nil {
		c.onGrid(&f.Mark, l, "feature "+f.ID+" at", *f.Cell)
	}
}

func (c *checker) trap(t *Trap, kind string) {
	if t == nil {
		return
	}
	e := &t.Effect
	lasts := e.DurationDice != "" || e.DurationAmount != 0
	switch {
	case t.Kind != kind:
		c.fault(&t.Mark, "a trap here must be of kind %s", kind)
	case kind == "treasure" && t.Trigger != "open":
		c.fault(&t.Mark, "a treasure trap's trigger must be open")
	case e.VolleyDice != "" && e.DamageDice == "":
		c.fault(&t.Mark, "volley_dice needs damage_dice")
	case lasts != (e.DurationUnit != "") || lasts && e.Condition == "" || e.DurationDice != "" && e.DurationAmount != 0:
		c.fault(&t.Mark, "a duration needs a condition, a unit, and either dice or an amount")
	case e.Condition == "dead":
		c.fault(&t.Mark, "use kills for a trap that kills")
	case e.Condition != "":
		c.known(&t.Mark, catalog.Conditions, e.Condition)
	}
	if e.Transition != nil {
		c.transition(e.Transition)
		if e.Transition.Requires != nil {
			c.fault(&t.Mark, "a trap's transition cannot have a gate")
		}
	}
}

func (c *checker) transition(t *Transition) {
	if to := c.adventure.Level(t.ToDungeonID, t.ToLevelNumber); to == nil {
		c.fault(&t.Mark, "the %s leads to level %d of %q, and there is none", t.Kind, t.ToLevelNumber, t.ToDungeonID)
	} else {
		c.onGrid(&t.Mark, to, "the far end", t.ToPosition)
	}
	c.gate(t.Requires)
}

func (c *checker) wandering(table *WanderingTable) {
	for i, row := range table.Rows {
		entry := &row.Entry
		c.count(&row.Mark, row.Count)
		c.known(&row.Mark, catalog.Monsters, entry.MonsterIDs...)
		variants, _ := dice.Parse(entry.VariantDice)
		switch {
		case row.Roll != i+1:
			c.fault(&row.Mark, "the wandering table's rolls must run from 1 to 20")
		case entry.Kind == "monster" && len(entry.MonsterIDs) == 0, entry.Kind == "npc_party" && entry.PartyKind == "":
			c.fault(&row.Mark, "row %d names nobody", row.Roll)
		case entry.VariantDice != "" && variants.Max()-variants.Min()+1 != len(entry.MonsterIDs):
			c.fault(&row.Mark, "row %d needs one monster for each total of %s", row.Roll, variants)
		}
	}
}

func (c *checker) gate(g *Gate) {
	if g != nil {
		c.condition(&g.Condition)
	}
}

func (c *checker) condition(condition *Condition) {
	c.aboutCast(&condition.Mark, condition.Type, condition.Key)
	switch {
	case condition.Type == "has_item":
		c.known(&condition.Mark, catalog.Items, condition.ItemID)
	case condition.Type == "flag_equals" && (condition.Key == "" || condition.Value == event.Scalar{}):
		c.fault(&condition.Mark, "flag_equals needs a key and a value")
	case condition.Type == "effect_active" && condition.Kind == "":
		c.fault(&condition.Mark, "effect_active needs a kind")
	}
}

func (c *checker) story() {
	triggers, quests := names{}, names{}
	for _, t := range c.adventure.Triggers {
		c.where = "trigger " + t.ID
		c.unique(&t.Mark, triggers, "id", t.ID)
		c.clause(&Clause{t.When, t.Conditions})
	}
	for _, q := range c.adventure.Quests {
		c.where = "quest " + q.ID
		c.unique(&q.Mark, quests, "id", q.ID)
		c.clause(q.Activation)
		objectives := names{}
		for _, o := range q.Objectives {
			c.unique(&o.Mark, objectives, "objective id", o.ID)
			c.clause(&o.When)
			c.clause(o.RevealWhen)
			if o.RevealWhen != nil && !o.Hidden {
				c.fault(&o.Mark, "objective %s has reveal_when, but is not hidden", o.ID)
			}
		}
	}
}

func (c *checker) clause(clause *Clause) {
	if clause == nil {
		return
	}
	for _, condition := range clause.Conditions {
		c.condition(condition)
		if condition.Consumes {
			c.fault(&condition.Mark, "only a gate can consume an item")
		}
	}
	p := &clause.Pattern
	c.aboutCast(&p.Mark, p.Type, p.Key)
	switch level := c.adventure.Level(p.DungeonID, p.LevelNumber); {
	case p.Type == "item_acquired":
		c.known(&p.Mark, catalog.Items, p.ItemID)
	case p.Type == "monster_defeated" && !strings.HasPrefix(p.TemplateID, "npc:"):
		c.known(&p.Mark, catalog.Monsters, p.TemplateID)
	case p.Type == "flag_set" && p.Key == "":
		c.fault(&p.Mark, "flag_set needs a key")
	case p.Type == "dungeon_entered" && c.adventure.Dungeon(p.DungeonID) == nil:
		c.fault(&p.Mark, "there is no dungeon %q", p.DungeonID)
	case (p.Type == "level_entered" || p.Type == "area_entered") && level == nil:
		c.fault(&p.Mark, "there is no level %d of %q", p.LevelNumber, p.DungeonID)
	case p.Type == "area_entered" && level.Area(p.AreaID) == nil:
		c.fault(&p.Mark, "level %d has no area %q", p.LevelNumber, p.AreaID)
	}
}
