package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/lists"
)

// Level returns the map of the level that the party is on, or nil in town.
func Level(v *crawl.View) *crawl.LevelView {
	for i, level := range v.Explored {
		if at := v.Location; at.Position != nil && level.DungeonID == at.DungeonID && level.LevelNumber == at.LevelNumber {
			return &v.Explored[i]
		}
	}
	return nil
}

// Zones words the zones that are on the party's cell or one step from it.
func Zones(v *crawl.View) (lines []string) {
	level := Level(v)
	if level == nil {
		return nil
	}
	here := *v.Location.Position
	for _, zone := range level.Zones {
		if zone.Cell != nil && *zone.Cell == here {
			lines = append(lines, zone.Name+" here")
		}
		for _, way := range dungeon.Directions {
			if zone.Edge != nil && *zone.Edge == here.Side(way) {
				lines = append(lines, fmt.Sprintf("%s on the %s side", zone.Name, way))
			} else if zone.Cell != nil && *zone.Cell == here.Step(way) && !fills(level, zone.Kind, here) {
				lines = append(lines, fmt.Sprintf("%s to the %s", zone.Name, way))
			}
		}
	}
	return lines
}

func fills(level *crawl.LevelView, kind string, cell dungeon.Cell) bool {
	return slices.ContainsFunc(level.Zones, func(zone crawl.ZoneView) bool { return zone.Kind == kind && zone.Cell != nil && *zone.Cell == cell })
}

// Stretches words the zones on the battle line, measured from the foremost member.
func Stretches(e *crawl.EncounterView) (lines []string) {
	front := 0
	for i, id := range e.FrontRank {
		if i == 0 || e.AdvanceFeet[id] > front {
			front = e.AdvanceFeet[id]
		}
	}
	from := func(feet int) string {
		if feet < front {
			return fmt.Sprintf("%d' behind", front-feet)
		}
		return fmt.Sprintf("%d' ahead", feet-front)
	}
	for _, zone := range e.Zones {
		ends := slices.Compact([]string{from(zone.FromFeet), from(zone.ToFeet)})
		lines = append(lines, zone.Name+": "+strings.Join(ends, " to "))
	}
	return lines
}

// Group words a group of strangers, with what can be seen of their state.
func Group(group crawl.GroupView) string {
	name := english.Noun{Name: group.Label, Plural: group.LabelPlural, Article: english.None}.Count(group.Count)
	notes := lists.Map(group.VisibleConditions, english.Words)
	if group.Fleeing {
		notes = append(notes, "fleeing")
	}
	if notes != nil {
		name += " (" + strings.Join(notes, ", ") + ")"
	}
	return english.Capital(name)
}

// Item words a stack of items.
func Item(item crawl.ItemView) string {
	name := item.Display
	if item.Quantity != 1 {
		name = english.Noun{Name: name, Plural: item.DisplayPlural}.Lower().Count(item.Quantity)
	}
	if item.Cursed {
		name += " (cursed)"
	}
	return name
}

// stacked counts as one stack the items that commands call by one id.
func stacked(items []crawl.ItemView) (stacks []crawl.ItemView) {
	places := map[string]int{}
	for _, item := range items {
		if i, met := places[item.ID]; met {
			stacks[i].Quantity += item.Quantity
		} else {
			places[item.ID], stacks = len(stacks), append(stacks, item)
		}
	}
	return stacks
}

// Goods words items and valuables, with all that is in the containers among them.
func Goods(goods crawl.GoodsView, containers map[string]crawl.GoodsView) (names []string) {
	for _, item := range stacked(goods.Items) {
		name := Item(item)
		if inside, filled := containers[item.ID]; filled {
			name += " (holding " + strings.Join(GoodsAndCoins(inside, nil), ", ") + ")"
		}
		names = append(names, name)
	}
	for _, valuable := range goods.Valuables {
		names = append(names, valuable.Label())
	}
	return names
}

// GoodsAndCoins is [Goods], and then any coins.
func GoodsAndCoins(goods crawl.GoodsView, containers map[string]crawl.GoodsView) []string {
	names := Goods(goods, containers)
	if goods.Purse.Count() > 0 {
		names = append(names, goods.Purse.String())
	}
	return names
}
