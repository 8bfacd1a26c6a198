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

func init() {
	handle(dungeonLevel.searchCell, dungeonLevel.checkSearch)
	handle(dungeonLevel.inspectTreasure, dungeonLevel.checkInspectTreasure)
	handle(dungeonLevel.removeTreasureTrap, dungeonLevel.checkRemoveTreasureTrap)
}

func attempt(what, memberID, where string) string { return what + " " + memberID + " " + where }

// detect rolls a member's skill in secret, and remembers the attempt.
func (dl dungeonLevel) detect(memberID string, skill catalog.Skill, attempt string) bool {
	member := dl.member(memberID)
	put(&dl.here.Tried, attempt, member.Level)
	rolled := dl.World.TrySkill(member, skill, dl.World.Dice.Of(dice.Exploration))
	dl.World.Emit(rolled)
	return rolled.Passed
}

// handle names a feature to players, since an author's id may say too much.
func (dl dungeonLevel) handle(featureID string) string { return handleOf(dl.ref(featureID)) }

func handleOf(ref string) string {
	sum := sha256.Sum256([]byte(ref))
	return fmt.Sprintf("feature:%x", sum[:6])
}

func (dl dungeonLevel) searchAttempt(c crawl.Search) string {
	return attempt(c.Kind, c.CharacterID, dl.saved.Cell.String())
}

func (dl dungeonLevel) checkSearch(c crawl.Search) *event.Rejection {
	return cmp.Or(dl.checkActor(c.CharacterID), dl.checkSight(c.CharacterID),
		refuseIf(dl.here.Tried[dl.searchAttempt(c)] > 0, "exploration.search.already_tried", "character", c.CharacterID))
}

func (dl dungeonLevel) searchCell(c crawl.Search) {
	dl.World.Emit(dl.search(c))
	dl.spendTask(c.CharacterID)
}

func (dl dungeonLevel) search(c crawl.Search) *event.SearchCompleted {
	done := &event.SearchCompleted{Header: kernel.Coded("exploration.search.nothing"), CharacterID: c.CharacterID, Kind: c.Kind}
	if dl.detect(c.CharacterID, catalog.Skill(c.Kind), dl.searchAttempt(c)) {
		switch c.Kind {
		case "secret_doors":
			done.Found = dl.findSecretDoors()
		case "room_traps":
			done.Found = dl.findRoomTraps()
		default:
			done.Found, done.FeatureIDs = dl.findTricks()
		}
	}
	if done.Found != nil {
		done.Code = "exploration.search.found"
	}
	return done
}

func (dl dungeonLevel) findSecretDoors() (found []string) {
	for _, direction := range dungeon.Directions {
		side := dl.saved.Cell.Side(direction)
		if door := dl.level.Edge(side).Door; door != nil && !known(door, dl.here.door(side, door)) {
			dl.changeDoor(dl.level, dl.here, side, func(state *doorState) { state.Discovered = true })
			found = append(found, "secret_door:"+string(direction))
		}
	}
	return found
}

func (dl dungeonLevel) findRoomTraps() (found []string) {
	find := func(area *dungeon.Area, direction dungeon.Direction) bool {
		if area == nil || area.Trap == nil || direction != "" && area.Trap.Trigger != "open" || dl.here.Traps[area.ID] != (trapState{}) {
			return false
		}
		put(&dl.here.Traps, area.ID, trapState{Found: true})
		dl.World.Emit(&event.Trap{Header: kernel.Coded("exploration.trap.found"), TrapRef: dl.ref(area.ID), Direction: event.Text(direction)})
		return true
	}
	if find(dl.Area(), "") {
		found = append(found, "room_trap:"+dl.Area().ID)
	}
	for _, direction := range dungeon.Directions {
		if d, noDoor := dl.doorway(direction); noDoor == nil && find(d.beyond(), direction) {
			found = append(found, "room_trap:"+d.beyond().ID+":"+string(direction))
		}
	}
	return found
}

func (dl dungeonLevel) findTricks() (found, handles []string) {
	for _, feature := range dl.level.FeaturesAt(dl.saved.Cell) {
		if feature.Kind == "construction_trick" && !dl.here.Found[feature.ID] {
			put(&dl.here.Found, feature.ID, true)
			found, handles = append(found, "construction:"+feature.ID), append(handles, dl.handle(feature.ID))
		}
	}
	return found, handles
}

func (dl dungeonLevel) checkTrapper(memberID, featureID string) (*dungeon.Feature, *event.Rejection) {
	if refusal := dl.checkActor(memberID); refusal != nil {
		return nil, refusal
	}
	feature, generated := dl.cacheHere(featureID)
	if generated != nil {
		feature = &dungeon.Feature{ID: generated.ID}
	}
	return feature, cmp.Or(refuseIf(dl.member(memberID).Skill("treasure_traps") == 0, "exploration.trap.not_a_thief", "character", memberID),
		refuseIf(feature == nil, "exploration.feature.unknown", "feature", featureID))
}

func (dl dungeonLevel) checkFreshAttempt(what, memberID string, feature *dungeon.Feature) *event.Rejection {
	return cmp.Or(dl.checkLight(memberID), refuseIf(dl.here.Tried[attempt(what, memberID, feature.ID)] > 0, "exploration.search.already_tried", "character", memberID))
}

func (dl dungeonLevel) checkInspectTreasure(c crawl.InspectTreasure) *event.Rejection {
	feature, refusal := dl.checkTrapper(c.CharacterID, c.FeatureID)
	if refusal != nil {
		return refusal
	}
	return dl.checkFreshAttempt("inspect", c.CharacterID, feature)
}

func (dl dungeonLevel) inspectTreasure(c crawl.InspectTreasure) {
	if dl.caughtAt(c.FeatureID, dl.member(c.CharacterID)) {
		return
	}
	feature, _ := dl.checkTrapper(c.CharacterID, c.FeatureID)
	if dl.detect(c.CharacterID, "treasure_traps", attempt("inspect", c.CharacterID, feature.ID)) && feature.Trap != nil && dl.here.Traps[feature.ID] == (trapState{}) {
		put(&dl.here.Traps, feature.ID, trapState{Found: true})
		dl.reportTrap("found", feature.ID, c.CharacterID, feature.Trap)
	} else {
		dl.World.Emit(&event.SearchCompleted{Header: kernel.Coded("exploration.search.nothing"), CharacterID: c.CharacterID, Kind: "treasure_traps"})
	}
	dl.spendTask(c.CharacterID)
}

func (dl dungeonLevel) checkRemoveTreasureTrap(c crawl.RemoveTreasureTrap) *event.Rejection {
	feature, refusal := dl.checkTrapper(c.CharacterID, c.FeatureID)
	if refusal != nil {
		return refusal
	}
	state := dl.here.Traps[feature.ID]
	return cmp.Or(refuseIf(!state.Found || feature.Trap == nil, "exploration.trap.not_found", "feature", c.FeatureID),
		refuseIf(state.Spent, "exploration.trap.already_resolved", "feature", c.FeatureID), dl.checkFreshAttempt("remove", c.CharacterID, feature))
}

func (dl dungeonLevel) removeTreasureTrap(c crawl.RemoveTreasureTrap) {
	if dl.caughtAt(c.FeatureID, dl.member(c.CharacterID)) {
		return
	}
	switch feature, _ := dl.checkTrapper(c.CharacterID, c.FeatureID); {
	case dl.detect(c.CharacterID, "treasure_traps", attempt("remove", c.CharacterID, feature.ID)):
		put(&dl.here.Traps, feature.ID, trapState{Found: true, Spent: true})
		dl.reportTrap("removed", feature.ID, c.CharacterID, feature.Trap)
	case dl.World.Rules.FailedTrapRemovalSprings:
		dl.spring(feature.ID, feature.Trap, dl.member(c.CharacterID))
	default:
		dl.reportTrap("removal_failed", feature.ID, c.CharacterID, feature.Trap)
	}
	dl.spendTask(c.CharacterID)
}
