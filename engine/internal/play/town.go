package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

func init() {
	handle(anywhere.enterDungeon, anywhere.checkEnterDungeon)
}

// A town is the [place] with a shop and a temple, and with no map, no floor and no foes. It keeps no progress.
// Its rules are in the files town_*.go.
type town struct{ *Game }

func (town) mode() crawl.Mode             { return crawl.Town }
func (town) feetTo(Spot) int              { return far }
func (town) walkTo(Spot, int) (int, bool) { return 0, false }
func (town) battlefield() battlefield     { return nil }
func (town) pile() *pile                  { return &pile{} }
func (town) floorOf(string) string        { return "" }
func (town) endTurn(bool, int) bool       { return false }
func (town) feeds() bool                  { return true }
func (town) look()                        {}
func (town) view() *crawl.PlaceView       { return nil }

// keep hands the goods to the first member.
func (t town) keep(loot kernel.Loot, _ int) {
	t.World.Acquire(cmp.Or(t.World.Party.Leader(), t.World.Party[0]), loot, "treasure")
}

// Town returns the town that the party is in, or was in last.
func (g *Game) Town() *dungeon.Town {
	return cmp.Or(g.Adventure.TownCalled(g.saved.TownID), &g.Adventure.Town)
}

func (t town) location() crawl.Location {
	return crawl.Location{Kind: "town", TownID: t.Town().Key, Hex: t.hexNumber()}
}

// is holds for what the adventure has written of the town: its id, its size and its tags.
func (t town) is(word string) bool {
	here, normal := t.Town(), tree.Normal(word)
	has := func(o kernel.Owner) bool { return o.Is(normal) }
	return word != "" && (word == here.Key || normal == here.Size) || slices.ContainsFunc(t.World.OwnersAt("", kernel.Ground{Area: here.Traits}), has)
}

// stand puts the party in a town, or for "" in the one where it was last.
func (t town) stand(id string) {
	wilds(t).tidyGround()
	wilds(t).endStraying(dungeon.Hex{}, dungeon.Hex{})
	t.place, t.level, t.here = t, nil, nil
	t.saved.DungeonID, t.saved.LevelNumber, t.saved.Cell, t.saved.Facing = "", 0, dungeon.Cell{}, ""
	t.saved.TownID = cmp.Or(t.Adventure.TownCalled(id), t.Town()).Key
	t.World.SetSurroundings("", kernel.Ground{Area: t.Town().Traits})
}

func (t town) announce(via string) {
	here := t.Town()
	t.World.Emit(&event.LocationEntered{LocationKind: "town", LocationID: here.ID(), Via: event.Text(via), DisplayName: here.Name})
	wilds(t).survey()
	t.World.Renew("visit")
	t.reunite(kernel.PartySide, kernel.InTown)
	t.World.TellGround(hook.OnEnter, here.ID())
}

func (g *Game) checkEnterDungeon(c crawl.EnterDungeon) *event.Rejection {
	if g.level != nil && !g.Outdoors() {
		return event.Reject("session.command.wrong_mode").With("command", "enter_dungeon").With("mode", string(g.Mode()))
	}
	if g.Adventure.Region == nil {
		return refuseIf(g.Adventure.Dungeon(c.DungeonID) == nil, "session.command.unknown_location", "dungeon", c.DungeonID)
	}
	site := wilds{g}.siteHere(c.DungeonID)
	return cmp.Or(refuseIf(site == nil || site.Town != nil, "travel.not_here", "place", c.DungeonID), g.checkMobile())
}

func (g *Game) enterDungeon(c crawl.EnterDungeon) {
	if g.level == nil {
		g.setOut()
	}
	g.spendTurns(g.Town().TravelTurns[c.DungeonID], false)
	level := g.Adventure.Dungeon(c.DungeonID).Entry()
	g.onLevel().jump(c.DungeonID, level, *level.Entrance, dungeon.North, event.LocationEntered{Via: "entrance"})
}
