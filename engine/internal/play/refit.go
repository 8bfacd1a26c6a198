package play

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack"
)

// Saved is a game as a save holds it.
type Saved struct {
	World, Crawl json.RawMessage
	Outline      json.RawMessage // of its adventure then; with none, the maps are taken to be the same

	returning bool // the party is going back to the adventure, so what comes back into play is no news
}

// Fitted is a saved game that suits the packs as they now are.
type Fitted struct {
	World, Crawl json.RawMessage
	Notices      []string
}

// Refit carries a saved game over to packs that may have been edited. What the
// game remembers of an area, a cache or a door follows it wherever it has gone.
// What has no match is listed and kept, and comes back if a later edit restores it.
func Refit(cat *catalog.Catalog, adventure *dungeon.Adventure, saved Saved) (Fitted, error) {
	e := &edit{game: &Game{Adventure: adventure}}
	s := &e.game.saved
	if err := errors.Join(json.Unmarshal(saved.Crawl, s), s.checkParts()); err != nil {
		return Fitted{}, err
	}
	if adventure.Entry != nil {
		var before outline
		if saved.Outline != nil && json.Unmarshal(saved.Outline, &before) != nil || !before.valid() {
			return Fitted{}, errors.New("the outline of its adventure is damaged")
		}
		e.compare(&before)
		e.followStory(before.storyOutline)
		e.followCast(before.castOutline)
		saved.World = e.renamePlaces(saved.World)
		stoodIn := s.DungeonID
		e.followTown(before.Region)
		e.moveParty(saved.World)
		e.moveLevels()
		e.redrawChart(stoodIn)
	}
	world, err := kernel.Refit(cat, saved.World, e)
	if err != nil {
		return Fitted{}, err
	}
	if s.Encounter != nil && !s.Encounter.Prune(world.InPlay) {
		s.Encounter, s.EncounterArea = nil, ""
	}
	if saved.returning {
		world.Restored = nil
	}
	fitted := Fitted{World: world.JSON, Notices: slices.Concat(e.notices, listed("no longer in the adventure, and kept in the save", e.unmatched),
		listed("no longer in the packs, and kept in the save", world.SetAside), listed("back in play", world.Restored))}
	fitted.Crawl, err = json.Marshal(s)
	return fitted, err
}

func listed(heading string, things []string) []string {
	if things == nil {
		return nil
	}
	return []string{heading + ": " + strings.Join(slices.Compact(things), ", ")}
}

// An edit is the difference between a saved game's adventure and today's.
type edit struct {
	game      *Game // with no world, and a state that is not linked
	after     map[string]*levelOutline
	old       []*oldLevel
	played    map[string]*oldLevel // those that are not remnants
	sites     []*candidate         // of the old region
	slide     dungeon.Hex          // how far its hexes have been renumbered
	unmatched []string
	notices   []string
}

// A remnant is what a game remembers of parts that an edit has taken from a level.
type remnant struct {
	Key     string        `json:"level"`
	Outline *levelOutline `json:"outline,omitempty"`
	State   *levelState   `json:"state"`
}

// An oldLevel is a level, or a remnant, as it was before the edit.
type oldLevel struct {
	remnant
	edit            *edit
	stale           bool // an earlier edit left it over
	assumed         bool // the save has no outline of it
	unchanged       bool
	target          string // the level that it has become, or ""
	ground          string // for a hex, the target if it has no area to follow
	areas, features []*candidate
	areaAt          []*candidate
	nearest         []*anchor
	usual           []shift
	rehung          map[dungeon.Side]dungeon.Side
}

func (e *edit) level(key string) *dungeon.Level {
	_, level := e.game.levelOf(key)
	return level
}

func (e *edit) mark(level, name string) (cell dungeon.Cell, found bool) {
	if e.after[level] != nil {
		cell, found = e.after[level].Marks[name]
	}
	return cell, found
}

func (o *outline) valid() bool {
	return !slices.ContainsFunc(slices.Collect(maps.Values(o.Levels)), func(l *levelOutline) bool { return !l.valid() })
}

// valid guards against a save that claims more than any level can hold.
func (l *levelOutline) valid() bool {
	const widest = 500
	if l == nil {
		return true
	}
	room := l.Width * l.Height
	for _, area := range l.Areas {
		for _, run := range area.Runs {
			if room -= run[2]; run[2] < 1 || run[2] > widest {
				return false
			}
		}
	}
	return min(l.Width, l.Height, room) >= 0 && max(l.Width, l.Height) <= widest
}

// compare finds the twin of each area and feature, and then of each level and cell.
func (e *edit) compare(before *outline) {
	s := &e.game.saved
	e.after, e.played = outlineLevels(e.game.Adventure), map[string]*oldLevel{}
	e.compareRegion(before.Region)
	for _, key := range slices.Sorted(maps.Keys(s.Levels)) {
		e.played[key] = e.addOld(remnant{key, before.Levels[key], s.Levels[key]}, false)
	}
	for _, left := range s.Remnants {
		e.addOld(*left, true)
	}
	var areas, features []*candidate
	for _, key := range e.couldHoldParts(before.Untouched) {
		areas, features = append(areas, areaCandidates(key, e.after[key])...), append(features, featureCandidates(key, e.after[key])...)
	}
	e.pairAll(func(old *oldLevel) []*candidate { return old.areas }, areas, areaTests, weakAreaTests)
	e.pairLevels()
	for _, old := range e.old {
		old.placeFeatures()
		old.survey()
		old.pairDoors()
	}
	e.pairAll(func(old *oldLevel) []*candidate { return old.features }, features, featureTests, weakFeatureTests)
}

// couldHoldParts returns the keys of the levels where an old part may now be. One that nobody had touched
// cannot, unless it too was edited. It may have a new key, and a copy of it may be one that was played.
func (e *edit) couldHoldParts(before map[string]string) (keys []string) {
	untouched, rekeyed := map[string]string{}, map[string]int{}
	for key, digest := range before {
		if h, isHex := hexOfKey(key); isHex {
			key = groundKey(e.slid(h))
		}
		if untouched[key] = digest; e.after[key] == nil || e.after[key].keyed() != digest {
			rekeyed[digest]++
		}
	}
	for _, key := range slices.Sorted(maps.Keys(e.after)) {
		switch digest := e.after[key].keyed(); {
		case untouched[key] == digest:
		case rekeyed[digest] > 0 && (e.played[key] == nil || e.played[key].Outline.keyed() != digest):
			rekeyed[digest]--
		default:
			keys = append(keys, key)
		}
	}
	return keys
}

func (e *edit) addOld(level remnant, stale bool) *oldLevel {
	assumed := level.Outline == nil || level.Outline.Width == 0
	if assumed {
		if level.Outline = e.after[level.Key]; level.Outline == nil {
			level.Outline = &levelOutline{}
		}
	}
	old := &oldLevel{
		remnant: level, edit: e, stale: stale, assumed: assumed,
		unchanged: !stale && e.after[level.Key] != nil && digestOf(level.Outline) == digestOf(e.after[level.Key]),
		areas:     areaCandidates(level.Key, level.Outline), features: featureCandidates(level.Key, level.Outline),
	}
	old.compareGround()
	e.old = append(e.old, old)
	return old
}

func areaCandidates(key string, level *levelOutline) (areas []*candidate) {
	for i := range level.Areas {
		areas = append(areas, &candidate{part: &level.Areas[i], level: key, place: key + digestOf(level.Areas[i].Runs)})
	}
	return areas
}

func featureCandidates(key string, level *levelOutline) (features []*candidate) {
	for i := range level.Features {
		features = append(features, &candidate{part: &level.Features[i], level: key, place: key + " " + level.Features[i].Area})
	}
	return features
}

func (e *edit) pairAll(of func(*oldLevel) []*candidate, after []*candidate, sure, weak []test) {
	var played, stale []*candidate
	for _, old := range e.old {
		if old.stale {
			stale = append(stale, of(old)...)
		} else {
			played = append(played, of(old)...)
		}
	}
	pair(played, after, sure)
	pair(stale, after, sure)
	pair(played, after, weak)
}

// pairLevels sends each level where most of its areas have gone, or else leaves it under its number.
func (e *edit) pairLevels() {
	taken := map[string]bool{}
	for _, old := range e.old {
		votes := map[string]int{}
		for _, area := range old.areas {
			if area.twin != nil {
				if votes[area.twin.level]++; votes[area.twin.level] > votes[old.target] {
					old.target = area.twin.level
				}
			}
		}
		if old.unchanged || votes[old.Key] > 0 {
			old.target = old.Key
		}
		old.target = cmp.Or(old.target, old.ground)
		taken[old.target] = taken[old.target] || !old.stale
	}
	for _, old := range e.old {
		if old.target == "" && e.after[old.Key] != nil && (!taken[old.Key] || old.stale && old.State.Walked == nil) {
			old.target = old.Key
		}
	}
}

// placeFeatures puts each old feature in the area that its own has become.
func (old *oldLevel) placeFeatures() {
	now := map[string]string{"": old.target + " "}
	for _, area := range old.areas {
		if now[area.ID] = "nowhere"; area.twin != nil {
			now[area.ID] = area.twin.level + " " + area.twin.ID
		}
	}
	for _, f := range old.features {
		if place, known := now[f.Area]; known {
			f.place = place
		}
	}
}

// moveParty keeps the party in its area, and on floor.
func (e *edit) moveParty(world json.RawMessage) {
	s := &e.game.saved
	old := e.played[levelKey(s.DungeonID, s.LevelNumber)]
	if old == nil {
		return
	}
	if id, own := strings.CutPrefix(s.EncounterArea, old.Key+":"); own {
		if s.EncounterArea = ""; old.twinOf(id) != nil {
			s.EncounterArea = old.twinOf(id).level + ":" + old.twinOf(id).ID
		}
	}
	if e.moveOutdoors(old) {
		return
	}
	to, found := old.follow(s.Cell)
	tunnelled := slices.ContainsFunc(dungeon.Directions[:], func(d dungeon.Direction) bool {
		return bytes.Contains(world, []byte("edge:"+old.Key+":"+s.Cell.Side(d).String()))
	})
	if found && e.level(to.level).Contains(to.cell) && (!old.assumed || tunnelled || isFloor(e.level(to.level), to.cell)) {
		e.stand(to)
		return
	}
	if old.unchanged {
		to.cell, found = nearestFloor(e.level(to.level), to.cell)
	} else {
		to, found = old.settle(s.Cell)
	}
	if found {
		e.notices = append(e.notices, "the party's cell is no longer on the map, so it stands on the nearest floor")
	} else {
		var where string
		to, where = e.refuge()
		e.notices = append(e.notices, old.name()+" is no longer in the adventure, so the party stands "+where)
	}
	e.stand(to)
}

func (e *edit) stand(at levelCell) {
	s := &e.game.saved
	dungeonID, level := e.game.levelOf(at.level)
	s.DungeonID, s.LevelNumber, s.Cell = dungeonID, level.Number, at.cell
}

// name is what notices call the level.
func (old *oldLevel) name() string {
	dungeonID, number, _ := strings.Cut(old.Key, ":")
	if h, isHex := hexOfKey(old.Key); isHex {
		return "hex " + h.String()
	} else if entry := old.edit.game.Adventure.Entry; dungeonID == pack.Bare(entry.ID) {
		return "level " + number
	}
	return "level " + number + " of " + dungeonID
}

func (old *oldLevel) twinOf(areaID string) *candidate {
	if i := slices.IndexFunc(old.areas, func(area *candidate) bool { return area.ID == areaID }); i >= 0 {
		return old.areas[i].twin
	}
	return nil
}
