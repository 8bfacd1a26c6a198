package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
)

func list(parts []string) string { return cmp.Or(strings.Join(parts, ", "), "none") }

// look tells of the place again.
func (g *game) look() {
	g.latest = len(g.story)
	g.narrate(g.Look())
	for _, zone := range g.zones() {
		g.tell(told, "%s.", zone)
	}
	if here := g.view.Here; here != nil {
		if lying := cli.GoodsAndCoins(g.view.Piles[here.Ref], nil); lying != nil {
			g.tell(told, "On the floor: %s.", list(lying))
		}
	}
	for _, found := range g.view.Revealed {
		g.tell(told, "Sensed: %s", found.Text)
	}
	for _, absent := range g.view.Away {
		g.tell(told, "%s is away.", absent.Name)
	}
}

func (g *game) level() *crawl.LevelView { return cli.Level(g.view.View) }

func (g *game) outdoors() bool { return g.view.Location.Kind == "region" }

// hex is where the party thinks it is, or zero if there is no region.
func (g *game) hex() dungeon.Hex {
	h, _ := dungeon.ParseHex(g.view.Location.Hex)
	return h
}

// zones words the walls, clouds and the like that matter now.
func (g *game) zones() []string {
	if g.view.Encounter != nil {
		return cli.Stretches(g.view.Encounter)
	}
	return cli.Zones(g.view.View)
}

// allies names each kind of ally once.
func (g *game) allies() []string {
	kinds, heaps := gather(g.view.Allies, func(ally crawl.CreatureView) string { return strings.TrimRight(ally.Name, " 0123456789") })
	return each(kinds, func(kind string) string {
		if len(heaps[kind]) == 1 {
			return heaps[kind][0].Name
		}
		return english.Count(len(heaps[kind]), kind)
	})
}

func (g *game) edge(way dungeon.Direction) crawl.EdgeView {
	if level := g.level(); level != nil {
		return level.Edges[g.view.Location.Position.Side(way)]
	}
	return crawl.EdgeView{}
}

func (g *game) exits() (ways []string) {
	for _, way := range dungeon.Directions {
		switch edge := g.edge(way); {
		case edge.Kind == "door" && edge.DoorOpen:
			ways = append(ways, string(way)+" (open door)")
		case edge.Kind == "door":
			ways = append(ways, string(way)+" (shut door)")
		case edge.Kind == "open", edge.Kind == "passage":
			ways = append(ways, string(way))
		}
	}
	if g.view.Here.Stairs != "" {
		ways = append(ways, english.Words(g.view.Here.Stairs))
	}
	return ways
}

func clock(rounds int) string {
	return fmt.Sprintf("Day %d, turn %d", rounds/catalog.Day+1, rounds%catalog.Day/catalog.Turn+1)
}

// time counts turns underground, where they matter, and elsewhere gives the date.
func (g *game) time() string {
	if g.view.Location.Kind == "dungeon" {
		return clock(g.view.ClockRounds)
	}
	return fmt.Sprintf("%d %s, %s", g.view.Date.Day, g.view.Date.MonthName, cli.TimeOfDay(g.view.View))
}

// stock is what the party must keep an eye on where it is: its coins, its food or its light.
func (g *game) stock() string {
	switch {
	case g.view.Here == nil:
		return cli.Gold(g.view.Supplies.PurseCP)
	case g.outdoors():
		return "Food for " + english.Count(g.view.Supplies.FoodDays, "day")
	case !g.view.Lit:
		return "It is dark"
	}
	return "Lit"
}

// timeLeft words some rounds, rounded up.
func timeLeft(rounds int) string {
	in := func(unit int, name string) string { return english.Count((rounds+unit-1)/unit, name) }
	switch {
	case rounds > 2*catalog.Day:
		return in(catalog.Day, "day")
	case rounds > 8*catalog.Hour:
		return in(catalog.Hour, "hour")
	case rounds > catalog.Turn:
		return in(catalog.Turn, "turn")
	}
	return "ending"
}

// effects returns what is on a member, with the time that each has left, and if asked what has no end.
func (g *game) effects(member crawl.MemberView, endless bool) []string {
	names := each(member.Conditions, english.Words)
	for _, effect := range g.view.Effects {
		name := strings.ToLower(effect.Name)
		if effect.CharacterID != member.ID || slices.Contains(names, name) || !endless && !effect.RemainingRounds.Valid {
			continue
		}
		if left := effect.RemainingRounds; left.Valid {
			name += " (" + timeLeft(left.Value) + ")"
		}
		names = append(names, name)
	}
	if short := g.view.Deprivation[member.ID]; short.FoodDays > 0 {
		names = append(names, "hungry")
	}
	if short := g.view.Deprivation[member.ID]; short.WaterDays > 0 {
		names = append(names, "thirsty")
	}
	return names
}

// groups returns the strangers who are still there.
func (g *game) groups() []crawl.GroupView {
	if g.view.Encounter == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(g.view.Encounter.Groups), func(group crawl.GroupView) bool { return group.Count == 0 || group.Gone || group.Side == "party" })
}

func scores(s catalog.Scores) string {
	return fmt.Sprintf("STR %d INT %d WIS %d DEX %d CON %d CHA %d", s.STR, s.INT, s.WIS, s.DEX, s.CON, s.CHA)
}

var noCoins event.Coins

func purse(coins event.Coins) string {
	if coins == noCoins {
		return "no coins"
	}
	return coins.String()
}

func priced(ware crawl.PriceView) string {
	return ware.Name + " (" + cli.Gold(ware.CostCP) + ")"
}

// means is what matters of a member at a shop or a temple, or over a pack.
func (g *game) means(m crawl.MemberView) string {
	return fmt.Sprintf("%s, %d/%d hp, AC %d, moves %d', has %s", m.ClassName, m.CurrentHP, m.MaxHP, m.AC, m.Movement, purse(m.Inventory.Purse))
}

// makeLight lights what the party has, without a word, so that an author sees the room.
func (g *game) makeLight() {
	const tries = 50 // tinder often fails
	told := len(g.story)
	for range tries {
		if offers := g.offers("light_source"); g.view.Lit || len(offers) == 0 || !g.do(offers[0].Command) {
			break
		}
	}
	g.story, g.latest = g.story[:told], told
}

// startAt puts the party in an area, for its author.
func (g *game) startAt(wanted string) error {
	found, err := g.Adventure().FindArea(wanted)
	if err != nil {
		return cli.Usagef("--at %s: %v", wanted, err)
	}
	at := crawl.Location{
		Kind: "dungeon", DungeonID: found.Dungeon.ID, LevelNumber: found.Level.Number, Position: &found.Area.Cells[0], Facing: dungeon.North,
	}
	if g.makeLight(); !g.doAs(event.Referee, crawl.PlaceParty{Location: at}) {
		return fmt.Errorf("--at %s: %s", wanted, g.story[len(g.story)-1].text)
	}
	if !g.view.Lit && found.Area.Description != "" {
		g.tell(hidden, "(By a light: %s)", found.Area.Description)
	}
	return nil
}
