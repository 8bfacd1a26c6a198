package play

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/ledger"
)

// unentered stands for the id of the room behind a trapped door, which its author may have named for what is in it.
const unentered = "beyond"

// ScreenEvents returns the events that the players may hear, as they may hear them. It changes none.
func (k Secrets) ScreenEvents(events []event.Event) []event.Event {
	shown := event.ForPlayers(events)
	for i, e := range shown {
		shown[i] = k.screenEvent(e)
	}
	return shown
}

func (k Secrets) screenEvent(e event.Event) event.Event {
	switch e := e.(type) {
	case *event.LocationEntered:
		s, area := k.areaCalled(levelKey(string(e.DungeonID), e.LevelNumber.Value), e.LocationID)
		if e.LocationKind == "area" && area != nil && !s.knowsArea(area) {
			dark := *e
			dark.DisplayName = "a room"
			return &dark
		}
	case *event.Trap:
		cut := max(strings.LastIndexByte(e.TrapRef, ':'), 0)
		if s, area := k.areaCalled(e.TrapRef[:cut], strings.TrimPrefix(e.TrapRef[cut:], ":")); area != nil && !s.entered(area) {
			ahead := *e
			ahead.TrapRef = e.TrapRef[:cut+1] + unentered
			return &ahead
		}
	case *event.SearchCompleted:
		search := *e
		search.Found = slices.Clone(e.Found)
		for i, found := range e.Found {
			if parts := strings.Split(found, ":"); parts[0] == "room_trap" && len(parts) > 2 {
				search.Found[i] = "room_trap:" + unentered + ":" + parts[len(parts)-1]
			}
		}
		return &search
	case *event.Narrated:
		told := *e
		told.EntryID = k.screenEntry(e.EntryID)
		return &told
	case *event.Revealed:
		told := *e
		told.EntryID = k.screenEntry(e.EntryID)
		return &told
	case *event.DeclarationFizzled:
		if k.unidentified(e.ActorID, string(e.ItemID)) != nil {
			fizzled := *e
			fizzled.Reason = "items.use.unidentified"
			return &fizzled
		}
	}
	return e
}

// screenEntry leaves out the id of whatever speaks, if that is an item or an effect that the players do not know.
func (k Secrets) screenEntry(id event.Text) event.Text {
	unknown := func(e *ledger.Effect) bool { return e.Def.Origin.ID == string(id) && !k.knowsEffect(e) }
	if id == "" || k.concealsItem(string(id)) || slices.ContainsFunc(k.World.Ledger.Effects, unknown) {
		return ""
	}
	return id
}

// areaCalled returns the area with an id, or nil, and a spot on its level.
func (k Secrets) areaCalled(levelKey, areaID string) (Spot, *dungeon.Area) {
	dungeonID, level := k.levelOf(levelKey)
	if level != nil {
		if i := slices.IndexFunc(level.Areas, func(area *dungeon.Area) bool { return area.ID == areaID }); i >= 0 {
			return Spot{g: k.Game, DungeonID: dungeonID, Level: level}, level.Areas[i]
		}
	}
	return Spot{}, nil
}

func (s Spot) entered(area *dungeon.Area) bool {
	return slices.ContainsFunc(area.Cells, func(cell dungeon.Cell) bool { return s.At(cell).Walked() })
}
