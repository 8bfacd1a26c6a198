package verbs

import (
	"cmp"
	"math"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/pack/tree"
)

type (
	nearArgs struct {
		Feet   int    `arg:"min=0"`
		Having string `arg:"optional,enum=monsters|treasure|traps|features|stairs|effects"`
	}
	reachArgs struct {
		Feet int `arg:"min=0"`
	}
	revealArgs struct{ Finding written[finding] }
)

func (c *Call) keyed(s play.Spot) Value {
	return tree.ListOf(s.Keyed(), func(line play.Occupant) Value {
		monsterID := ""
		if monster := c.World.Catalog.Monster(line.TemplateID); monster != nil {
			monsterID = monster.ID
		}
		return Value(nil).With("monster", optionalText(monsterID)).With("name", text(line.Label(c.World.Catalog))).
			With("count", text(line.Dice().String())).With("stance", optionalText(line.Stance))
	})
}

func (c *Call) waitingAt(s play.Spot) []*kernel.Creature {
	if c.World.Absent() == nil {
		return nil
	}
	ref := s.Ref()
	return slices.DeleteFunc(slices.Clone(c.World.Absent()), func(other who) bool { return other.Away != ref })
}

func sights(s play.Spot) []*dungeon.Feature {
	return slices.DeleteFunc(s.Features(), func(f *dungeon.Feature) bool { return f.Kind == "treasure_cache" })
}

func (c *Call) features(s play.Spot) Value {
	return tree.ListOf(sights(s), func(f *dungeon.Feature) Value {
		return Value(nil).With("id", text(f.ID)).With("description", text(f.Description)).With("notes", text(f.RefereeNotes)).
			With("trick", tree.Boolean(f.Kind == "construction_trick"))
	})
}

func (c *Call) treasure(s play.Spot) Value {
	return tree.ListOf(s.Stashes(), func(stash play.Stash) Value {
		loot, description, kinds := stash.Loot, "", map[string]int{}
		var ids []string
		if f := stash.Feature; f != nil {
			loot.Coins, description, ids = f.Coins, f.Description, slices.Concat(f.MagicItemIDs, f.ItemIDs)
			for _, v := range f.Valuables {
				loot.Valuables = append(loot.Valuables, &kernel.Valuable{Kind: v.Kind, GP: v.ValueGP})
			}
		}
		for _, v := range loot.Valuables {
			kinds[v.Kind]++
		}
		for _, held := range loot.Items {
			ids = append(ids, held.TemplateID)
		}
		c.Work += 20 + len(ids) + len(loot.Valuables)
		return Value(nil).With("kind", text(stash.Kind)).With("description", text(description)).With("coins", coins(loot.Coins)).
			With("gems", tree.Int(kinds["gem"])).With("jewellery", tree.Int(kinds["jewellery"])).With("gp", tree.Int(loot.WorthCP()/100)).
			With("ids", texts(ids)).With("items", tree.ListOf(loot.Items, item))
	})
}

func coins(purse event.Coins) (table Value) {
	for _, pile := range purse.Piles() {
		table = table.With(pile.Name, tree.Int(*pile.Count))
	}
	return table
}

func (c *Call) traps(s play.Spot) Value {
	return tree.ListOf(s.Traps(), func(trap play.ArmedTrap) Value {
		return Value(nil).With("kind", text(trap.Kind)).With("found", tree.Boolean(trap.Found)).
			With("poison", tree.Boolean(poisons(trap.Trap)))
	})
}

func poisons(trap *dungeon.Trap) bool {
	o := cmp.Or(trap.Outcome, &catalog.Outcome{})
	return trap.Effect.Poison || trap.Effect.Condition == "poisoned" || o.Effect != nil && o.Effect.Is("poisoned") ||
		o.Kill != nil && slices.Contains(o.Kill.Type, "poison") ||
		slices.ContainsFunc(o.Damage, func(blow catalog.Damage) bool { return slices.Contains(blow.Type, "poison") })
}

func (c *Call) having(what string) func(play.Spot) bool {
	switch what {
	case "":
		return func(s play.Spot) bool { return !s.Solid() }
	case "monsters":
		return func(s play.Spot) bool { return s.Keyed() != nil || len(c.waitingAt(s)) > 0 }
	case "treasure":
		return func(s play.Spot) bool { return s.Stashes() != nil }
	case "traps":
		return func(s play.Spot) bool { return s.Traps() != nil }
	case "features":
		return func(s play.Spot) bool { return len(sights(s)) > 0 }
	case "stairs":
		return func(s play.Spot) bool { return s.Level.Transition(s.Cell, "") != nil }
	}
	return func(s play.Spot) bool { return c.World.Ledger.Touches(s.Ref()) }
}

func surveyFeet(feet int) int {
	if feet > maxSurvey {
		Fail("", "one call can look at most %d feet", maxSurvey)
	}
	return feet
}

// near names an area's monsters, and its own trap, at its nearest cell alone.
func (c *Call) near(s play.Spot, a nearArgs) Value {
	feet, has := surveyFeet(a.Feet), c.having(a.Having)
	radius := feet / dungeon.CellFeet
	var found []play.Spot
	for y := max(s.Cell[1]-radius, 0); y <= min(s.Cell[1]+radius, s.Level.Height-1); y++ {
		for x := max(s.Cell[0]-radius, 0); x <= min(s.Cell[0]+radius, s.Level.Width-1); x++ {
			other := s.At(dungeon.Cell{x, y})
			c.World.Spend(4 + (len(c.World.Ledger.Effects)+len(c.World.Absent()))/4)
			if s.Feet(other) <= feet && has(other) {
				found = append(found, other)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b play.Spot) int { return s.Feet(a) - s.Feet(b) })
	named := map[*dungeon.Area]bool{}
	return tree.ListOf(slices.DeleteFunc(found, func(other play.Spot) bool {
		repeated := named[other.Area()] && (a.Having == "monsters" && len(c.waitingAt(other)) == 0 ||
			a.Having == "traps" && other.Traps()[len(other.Traps())-1].Kind == "room")
		named[other.Area()] = other.Area() != nil
		return repeated
	}), cell)
}

func (c *Call) reach(s play.Spot, a reachArgs) Value {
	found, steps := []play.Spot{s}, map[dungeon.Cell]int{s.Cell: 0}
	for i := 0; i < len(found) && (steps[found[i].Cell]+1)*dungeon.CellFeet <= surveyFeet(a.Feet); i++ {
		for _, d := range dungeon.Directions {
			next := found[i].Cell.Step(d)
			if _, seen := steps[next]; !seen && found[i].Border(d).Passable() {
				found, steps[next] = append(found, s.At(next)), steps[found[i].Cell]+1
			}
		}
	}
	c.Work += len(found) * (20 + len(c.World.Ledger.Effects)/8)
	return tree.ListOf(found, cell)
}

func (c *Call) line(s play.Spot, a otherCellArgs) Value {
	to := c.spot(a.Other)
	dx, dy := float64(to.Cell[0]-s.Cell[0]), float64(to.Cell[1]-s.Cell[1])
	var cells []play.Spot
	for step, steps := 1.0, max(math.Abs(dx), math.Abs(dy)); step <= steps && to.Level == s.Level; step++ {
		cells = append(cells, s.At(dungeon.Cell{s.Cell[0] + int(math.Round(dx*step/steps)), s.Cell[1] + int(math.Round(dy*step/steps))}))
	}
	c.Work += len(cells)
	return tree.ListOf(cells, cell)
}

func (c *Call) reveal(_ game, a revealArgs) {
	var told finding
	c.bind(Flatten(a.Finding.Value), &told)
	found := event.Finding{
		Kind: told.Kind, Text: told.Text, EntryID: event.Text(c.origin().ID), CreatureID: event.Text(told.Creature),
		ItemID: event.Text(told.Item), Place: event.Text(told.Place), Bearing: event.Text(told.Bearing),
	}
	if finder := cmp.Or(c.Self.Subject, c.sourceOf(c.Self)); finder != nil && finder.Side == kernel.PartySide {
		found.CharacterID = event.Text(finder.ID)
	} else if finder != nil {
		return // what a stranger learns is not the players' to know
	}
	if told.Distance != nil {
		found.DistanceFeet = event.Some(*told.Distance)
	}
	if told.Count != nil {
		found.Count = event.Some(*told.Count)
	}
	if held := c.Self.Item; held != nil && c.World.HolderOf(held) != nil {
		c.World.Identify(c.World.HolderOf(held), held) // the finding names it
	}
	c.game().Reveal(found)
}

// destination reads where someone is sent: a cell, "town", or the id of an area on a level of a dungeon.
func (c *Call) destination(where Value, level int, dungeonID string) string {
	g := c.game()
	if ref, isPlace := c.located(where).Ref.(kernel.Place); isPlace {
		return c.spot(ref).Ref()
	}
	if where.Scalar() == kernel.InTown {
		return kernel.InTown
	}
	at := g.Location()
	if dungeonID != "" {
		to := g.Adventure.Dungeon(g.Adventure.Dungeon(at.DungeonID).Meant(dungeonID))
		if to == nil {
			Fail("", "the adventure has no dungeon %q", dungeonID)
		}
		if to.ID != at.DungeonID {
			at.DungeonID, at.LevelNumber = to.ID, to.Entry().Number
		}
	}
	on := g.Adventure.Level(at.DungeonID, cmp.Or(level, at.LevelNumber))
	if on == nil || on.Area(where.Scalar()) == nil {
		Fail("", `%s is not a cell, "town" or an area of that level`, where.Describe())
	}
	return play.Spot{DungeonID: at.DungeonID, Level: on, Cell: on.Area(where.Scalar()).Cells[0]}.Ref()
}

func (c *Call) areas(game) Value {
	if c.game().Level() == nil {
		return tree.ListOf(nil, cell)
	}
	here := c.spot(kernel.Place(c.World.Place()))
	c.Work += len(here.Level.Areas)
	return tree.ListOf(here.Level.Areas, func(area *dungeon.Area) Value { return cell(here.At(area.Cells[0])) })
}
