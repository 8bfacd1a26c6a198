package play

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// The wilds are the [place] that is crossed hex by hex. The ground of each hex is a level of one cell, so they
// share a level's rules for what lies or waits there. The rest are in the files region_*.go, and in the packs.
//
// A party that has strayed stands on the ground of the hex where it thinks it is. Only [regionState.Astray] has
// the truth, so no view or offer can give it away.
type wilds struct{ *Game }

// outdoors is a place in the wilds, as a level that differs in a few things.
type outdoors struct{ dungeonLevel }

// Outdoors reports whether the party is out in the region.
func (g *Game) Outdoors() bool {
	_, isOutdoors := g.place.(outdoors)
	return isOutdoors
}

// Hex returns the hex where the party thinks it is, in a town or a dungeon too. It is zero if there is no region.
func (g *Game) Hex() dungeon.Hex {
	r := g.Adventure.Region
	if site := r.Site(cmp.Or(g.saved.DungeonID, g.Town().ID())); site != nil {
		return site.Hex
	}
	h, _ := r.GroundOf(g.saved.DungeonID)
	return h
}

// Astray returns the hex where a strayed party really is, and otherwise zero.
func (g *Game) Astray() dungeon.Hex { return g.saved.Region.Astray }

// Terrain returns the country that the party is really in, or nil unless it is outdoors.
func (g *Game) Terrain() *catalog.Terrain {
	if !g.Outdoors() {
		return nil
	}
	return g.Adventure.Region.TerrainAt(cmp.Or(g.Astray(), g.Hex()))
}

func (o outdoors) battlefield() battlefield {
	return openField{feetPerFoot: yard, abreast: o.World.System.OpenFrontage}
}

func (o outdoors) location() crawl.Location {
	return crawl.Location{Kind: "region", Hex: o.hexNumber()}
}

// hexNumber is the party's hex as its map has it, or "" if there is no region.
func (g *Game) hexNumber() string {
	if g.Adventure.Region == nil {
		return ""
	}
	return g.Adventure.Region.Number(g.Hex())
}

func (o outdoors) view() *crawl.PlaceView {
	view := o.dungeonLevel.view()
	if terrain := o.Adventure.Region.TerrainAt(o.Hex()); o.Area() == nil {
		view.Name, view.Description = terrain.Name, terrain.Description
	}
	return view
}

func (o outdoors) endTurn(resting bool, openings int) (cutShort bool) {
	if !o.anyoneAlive() || o.openings != openings || o.rouse() {
		return true
	}
	if o.World.Now()%catalog.Hour < catalog.Turn {
		name := ""
		if resting {
			name = "resting"
		}
		o.World.Broadcast(hook.OnHourOutdoors, name)
	}
	return o.openings != openings
}

// announceHex tells that the party has come to the hex whose ground it stands on.
func (w wilds) announceHex(e event.LocationEntered) {
	terrain := w.Adventure.Region.TerrainAt(w.Hex())
	e.LocationKind, e.LocationID = "hex", w.hexNumber()
	e.DisplayName = fmt.Sprintf("hex %s (%s)", e.LocationID, strings.ToLower(terrain.Name))
	w.World.Emit(&e)
	w.saved.Unrested, w.saved.Noise = 0, false
	for _, member := range w.World.Party {
		w.release(member, w.World.System.Effects.Fatigue)
	}
	if w.survey(); w.Area() == nil { // a keyed hex is entered as a room is
		w.World.TellGround(hook.OnEnter, e.LocationID)
	}
}

// tidyGround forgets the ground of a hex that the party is leaving, unless something has been left or done there.
func (w wilds) tidyGround() {
	if w.Outdoors() && w.here.untouched() && w.Area() == nil {
		delete(w.saved.Levels, levelKey(w.saved.DungeonID, w.level.Number))
	}
}

// untouched reports whether the party has only looked and walked. It goes by what a save would keep,
// since a map or a list that has been emptied is nil after a load.
func (s *levelState) untouched() bool {
	rest := *s
	rest.Walked, rest.Seen = nil, nil
	for _, field := range reflect.ValueOf(rest).Fields() {
		emptied := (field.Kind() == reflect.Map || field.Kind() == reflect.Slice) && field.Len() == 0
		if !emptied && !field.IsZero() {
			return false
		}
	}
	return true
}
