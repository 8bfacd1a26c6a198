package play

import (
	"cmp"
	"strings"

	"github.com/osr/osr/engine/dungeon"
)

// The site of a holding is a cell's reference, or this and a town's id.
const townSite = "town:"

func (s scene) Site() (site string, underground bool) {
	if s.level == nil {
		return townSite + s.Town().ID(), false
	}
	atEntrance := s.level.Entrance != nil && *s.level.Entrance == s.saved.Cell
	return s.World.Place(), !s.Outdoors() && !atEntrance
}

func (s scene) HomeSite() string { return townSite + s.Adventure.Town.ID() }

func (s scene) HasSite(site string) bool {
	_, isCell := s.Spot(site)
	return isCell || s.townAt(site) != nil || strings.HasPrefix(site, leftPrefix)
}

func (g *Game) townAt(site string) *dungeon.Town {
	if id, isTown := strings.CutPrefix(site, townSite); isTown {
		return g.Adventure.TownCalled(id)
	}
	return nil
}

func (s scene) DescribeSite(site string) string {
	if town := s.townAt(site); town != nil {
		return "in " + town.Name
	} else if strings.HasPrefix(site, leftPrefix) {
		return "left behind on an earlier adventure"
	}
	spot, isCell := s.Spot(site)
	if hex, isHex := s.hexAt(site); isHex {
		return "in hex " + s.Adventure.Region.Number(hex)
	} else if !isCell || s.Secrets().concealsTarget(site) {
		return "somewhere underground"
	}
	return "in " + cmp.Or(spot.areaName(), s.Adventure.Dungeon(spot.DungeonID).Name, spot.DungeonID)
}

func (g *Game) hexAt(site string) (dungeon.Hex, bool) {
	if spot, isCell := g.Spot(site); isCell && g.Adventure.Region != nil {
		return g.Adventure.Region.GroundOf(spot.DungeonID)
	}
	return dungeon.Hex{}, false
}

// SiteCalled returns the site that a town's id, a hex's number or a cell's reference names, or "".
func (g *Game) SiteCalled(name string) string {
	if spot, isCell := g.Spot(name); isCell {
		return spot.Ref()
	}
	if town := g.Adventure.TownCalled(name); town != nil && name != "" {
		return townSite + town.ID()
	}
	if hex, _ := dungeon.ParseHex(name); g.Adventure.Region != nil && g.Adventure.Region.Contains(hex) {
		return g.Ground(hex).Ref()
	}
	return ""
}

// NameOfSite is the reverse of [Game.SiteCalled].
func (g *Game) NameOfSite(site string) string {
	if hex, isHex := g.hexAt(site); isHex {
		return g.Adventure.Region.Number(hex)
	}
	return strings.TrimPrefix(site, townSite)
}
