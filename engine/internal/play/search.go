package play

import (
	"cmp"
	"crypto/sha256"
	"fmt"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func attempt(what, memberID, where string) string { return what + " " + memberID + " " + where }

// detect rolls a member's skill in secret, and remembers the attempt.
func (g *Game) detect(memberID string, skill catalog.Skill, attempt string) bool {
	member := g.member(memberID)
	put(&g.here.Tried, attempt, member.Level)
	rolled := g.World.TrySkill(member, skill, g.World.Dice.Of(dice.Exploration))
	g.World.Emit(rolled)
	return rolled.Passed
}

// handle names a feature to players, since an author's id may say too much.
func (g *Game) handle(featureID string) string { return handleOf(g.ref(featureID)) }

func handleOf(ref string) string {
	sum := sha256.Sum256([]byte(ref))
	return fmt.Sprintf("feature:%x", sum[:6])
}

func (g *Game) searchAttempt(c crawl.Search) string {
	return attempt(c.Kind, c.CharacterID, g.saved.Cell.String())
}

func (g *Game) checkSearch(c crawl.Search) *event.Rejection {
	return cmp.Or(g.checkActor(c.CharacterID), g.checkSight(c.CharacterID),
		refuseIf(g.here.Tried[g.searchAttempt(c)] > 0, "exploration.search.already_tried", "character", c.CharacterID))
}

func (g *Game) searchCell(c crawl.Search) {
	done := &event.SearchCompleted{Header: kernel.Coded("exploration.search.nothing"), CharacterID: c.CharacterID, Kind: c.Kind}
	if g.detect(c.CharacterID, catalog.Skill(c.Kind), g.searchAttempt(c)) {
		switch c.Kind {
		case "secret_doors":
			done.Found = g.findSecretDoors()
		case "room_traps":
			done.Found = g.findRoomTraps()
		default:
			done.Found, done.FeatureIDs = g.findTricks()
		}
	}
	if done.Found != nil {
		done.Code = "exploration.search.found"
	}
	g.World.Emit(done)
	g.spendTask(c.CharacterID)
}

func (g *Game) findSecretDoors() (found []string) {
	for _, direction := range dungeon.Directions {
		side := g.saved.Cell.Side(direction)
		if door := g.level.Edge(side).Door; door != nil && !known(door, g.here.door(side, door)) {
			g.changeDoor(g.level, g.here, side, func(state *doorState) { state.Discovered = true })
			found = append(found, "secret_door:"+string(direction))
		}
	}
	return found
}

func (g *Game) findRoomTraps() (found []string) {
	find := func(area *dungeon.Area, direction dungeon.Direction) bool {
		if area == nil || area.Trap == nil || direction != "" && area.Trap.Trigger != "open" || g.here.Traps[area.ID] != (trapState{}) {
			return false
		}
		put(&g.here.Traps, area.ID, trapState{Found: true})
		g.World.Emit(&event.Trap{Header: kernel.Coded("exploration.trap.found"), TrapRef: g.ref(area.ID), Direction: event.Text(direction)})
		return true
	}
	if find(g.Area(), "") {
		found = append(found, "room_trap:"+g.Area().ID)
	}
	for _, direction := range dungeon.Directions {
		if d, noDoor := g.doorway(direction); noDoor == nil && find(d.beyond(), direction) {
			found = append(found, "room_trap:"+d.beyond().ID+":"+string(direction))
		}
	}
	return found
}

func (g *Game) findTricks() (found, handles []string) {
	for _, feature := range g.level.FeaturesAt(g.saved.Cell) {
		if feature.Kind == "construction_trick" && !g.here.Found[feature.ID] {
			put(&g.here.Found, feature.ID, true)
			found, handles = append(found, "construction:"+feature.ID), append(handles, g.handle(feature.ID))
		}
	}
	return found, handles
}

func (g *Game) checkTrapper(memberID, featureID string) (*dungeon.Feature, *event.Rejection) {
	if refusal := g.checkActor(memberID); refusal != nil {
		return nil, refusal
	}
	feature, generated := g.cacheHere(featureID)
	if generated != nil {
		feature = &dungeon.Feature{ID: generated.ID}
	}
	return feature, cmp.Or(refuseIf(g.member(memberID).Skill("treasure_traps") == 0, "exploration.trap.not_a_thief", "character", memberID),
		refuseIf(feature == nil, "exploration.feature.unknown", "feature", featureID))
}

func (g *Game) checkFreshAttempt(what, memberID string, feature *dungeon.Feature) *event.Rejection {
	return cmp.Or(g.checkLight(memberID), refuseIf(g.here.Tried[attempt(what, memberID, feature.ID)] > 0, "exploration.search.already_tried", "character", memberID))
}

func (g *Game) checkInspectTreasure(c crawl.InspectTreasure) *event.Rejection {
	feature, refusal := g.checkTrapper(c.CharacterID, c.FeatureID)
	if refusal != nil {
		return refusal
	}
	return g.checkFreshAttempt("inspect", c.CharacterID, feature)
}

func (g *Game) inspectTreasure(c crawl.InspectTreasure) {
	if g.caughtAt(c.FeatureID) {
		return
	}
	feature, _ := g.checkTrapper(c.CharacterID, c.FeatureID)
	if g.detect(c.CharacterID, "treasure_traps", attempt("inspect", c.CharacterID, feature.ID)) && feature.Trap != nil && g.here.Traps[feature.ID] == (trapState{}) {
		put(&g.here.Traps, feature.ID, trapState{Found: true})
		g.reportTrap("found", feature.ID, c.CharacterID, feature.Trap)
	} else {
		g.World.Emit(&event.SearchCompleted{Header: kernel.Coded("exploration.search.nothing"), CharacterID: c.CharacterID, Kind: "treasure_traps"})
	}
	g.spendTask(c.CharacterID)
}

func (g *Game) checkRemoveTreasureTrap(c crawl.RemoveTreasureTrap) *event.Rejection {
	feature, refusal := g.checkTrapper(c.CharacterID, c.FeatureID)
	if refusal != nil {
		return refusal
	}
	state := g.here.Traps[feature.ID]
	return cmp.Or(refuseIf(!state.Found || feature.Trap == nil, "exploration.trap.not_found", "feature", c.FeatureID),
		refuseIf(state.Spent, "exploration.trap.already_resolved", "feature", c.FeatureID), g.checkFreshAttempt("remove", c.CharacterID, feature))
}

func (g *Game) removeTreasureTrap(c crawl.RemoveTreasureTrap) {
	if g.caughtAt(c.FeatureID) {
		return
	}
	switch feature, _ := g.checkTrapper(c.CharacterID, c.FeatureID); {
	case g.detect(c.CharacterID, "treasure_traps", attempt("remove", c.CharacterID, feature.ID)):
		put(&g.here.Traps, feature.ID, trapState{Found: true, Spent: true})
		g.reportTrap("removed", feature.ID, c.CharacterID, feature.Trap)
	case g.World.Rules.FailedTrapRemovalSprings:
		g.spring(feature.ID, feature.Trap, g.member(c.CharacterID))
	default:
		g.reportTrap("removal_failed", feature.ID, c.CharacterID, feature.Trap)
	}
	g.spendTask(c.CharacterID)
}
