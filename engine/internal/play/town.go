package play

import (
	"cmp"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(town.enterDungeon, town.checkEnterDungeon)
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
func (town) location() crawl.Location     { return crawl.Location{Kind: "town"} }
func (town) is(string) bool               { return false }
func (town) look()                        {}
func (town) view() *crawl.PlaceView       { return nil }

// keep hands the goods to the first member.
func (t town) keep(loot kernel.Loot, _ int) {
	t.World.Acquire(cmp.Or(t.World.Party.Leader(), t.World.Party[0]), loot, "treasure")
}

// stand puts the party in town.
func (t town) stand() {
	t.place, t.level, t.here = t, nil, nil
	t.saved.DungeonID, t.saved.LevelNumber, t.saved.Cell, t.saved.Facing = "", 0, dungeon.Cell{}, ""
	t.World.SetSurroundings("", kernel.Ground{})
}

func (t town) announce(via string) {
	t.World.Emit(&event.LocationEntered{LocationKind: "town", LocationID: "town", Via: event.Text(via), DisplayName: t.Adventure.Town.Name})
	t.World.Renew("visit")
	t.reunite(kernel.PartySide, kernel.InTown)
}

func (t town) checkEnterDungeon(c crawl.EnterDungeon) *event.Rejection {
	return refuseIf(t.Adventure.Dungeon(c.DungeonID) == nil, "session.command.unknown_location", "dungeon", c.DungeonID)
}

func (t town) enterDungeon(c crawl.EnterDungeon) {
	t.setOut()
	t.spendTurns(t.Adventure.Town.TravelTurns[c.DungeonID], false)
	level := t.Adventure.Dungeon(c.DungeonID).Entry()
	t.onLevel().jump(c.DungeonID, level, *level.Entrance, dungeon.North, event.LocationEntered{Via: "entrance"})
}
