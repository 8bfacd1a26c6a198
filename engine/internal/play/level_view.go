package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/kernel"
)

func (dl dungeonLevel) view() *crawl.PlaceView {
	cell := dl.saved.Cell
	view := &crawl.PlaceView{Ref: dl.World.Place(), Name: "Corridor", Entrance: dl.level.Entrance != nil && *dl.level.Entrance == cell, Features: dl.featureViews()}
	if area := dl.Area(); area != nil {
		if view.AreaID, view.Name = area.ID, cmp.Or(dl.spot(cell).areaName(), "Room"); dl.World.Illumination().Lit() {
			view.Description = dl.describeArea(area)
		}
		view.Residents = dl.residentViews()
	}
	if stairs := dl.level.Transition(cell, ""); stairs != nil {
		view.Stairs = stairs.Kind
	}
	return view
}

func (dl dungeonLevel) featureViews() (views []crawl.FeatureView) {
	if dl.makesOutFeatures() {
		views = dl.fixtureViews()
	}
	if dl.seesPile() { // it lies at their feet
		views = append(views, crawl.FeatureView{ID: pileID, Kind: pileID})
	}
	if !dl.World.Illumination().Lit() {
		for i := range views {
			views[i].Description = ""
		}
	}
	return views
}

func (dl dungeonLevel) fixtureViews() (views []crawl.FeatureView) {
	for _, f := range dl.level.FeaturesAt(dl.saved.Cell) {
		if f.Kind != "construction_trick" || dl.here.Found[f.ID] {
			views = append(views, crawl.FeatureView{ID: dl.handle(f.ID), Kind: f.Kind, Description: f.Description, Emptied: dl.here.Emptied[f.ID], TrapFound: dl.here.Traps[f.ID] == trapState{Found: true}})
		}
	}
	for _, c := range dl.cachesHere() {
		views = append(views, crawl.FeatureView{ID: dl.handle(c.ID), Kind: "treasure_cache"})
	}
	return views
}

// describeArea returns an area's description, with what it says of the monsters and the treasure while they are there.
func (dl dungeonLevel) describeArea(area *dungeon.Area) string {
	parts := []string{area.Description}
	if area.WhileOccupied != "" && !dl.here.Areas[area.ID].Cleared {
		parts = append(parts, area.WhileOccupied)
	}
	if area.WhileUnlooted != "" && dl.holdsTreasure(area) {
		parts = append(parts, area.WhileUnlooted)
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func (dl dungeonLevel) holdsTreasure(area *dungeon.Area) bool {
	return slices.ContainsFunc(area.Features, func(f *dungeon.Feature) bool { return f.Kind == "treasure_cache" && !dl.here.Emptied[f.ID] }) ||
		slices.ContainsFunc(dl.here.Caches, func(c *cache) bool { return dl.level.AreaAt(c.Cell) == area })
}

// makesOutFeatures reports whether the party can tell what stands on its cell. To read anything takes light.
func (dl dungeonLevel) makesOutFeatures() bool {
	return dl.here.Seen.has(dl.level.Index(dl.saved.Cell)) ||
		slices.ContainsFunc(dl.World.Party.Living(), func(c *kernel.Creature) bool { return dl.checkSight(c.ID) == nil })
}
