package play

import (
	"cmp"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
)

func (dl dungeonLevel) offerCommands(l *lister) {
	dl.offerWays(l)
	dl.offerFinds(l)
	dl.offerSearches(l)
}

func (dl dungeonLevel) offerWays(l *lister) {
	for _, d := range dungeon.Directions {
		l.try(crawl.MoveParty{Direction: d}, "Go %s", d)
	}
	if stairs := l.level.Transition(l.saved.Cell, ""); stairs != nil {
		l.try(crawl.UseStairs{}, "Take the %s", spaced(stairs.Kind))
	}
	if home := dl.townOutside(); home != nil {
		l.try(crawl.TravelToTown{}, "Return to %s", home.Name)
	}
	l.try(crawl.GoOutside{}, "Go out into the open")
	for _, d := range dungeon.Directions {
		l.try(crawl.TurnParty{Facing: d}, "Face %s", d)
		if _, noDoor := dl.doorway(d); noDoor != nil {
			continue
		}
		l.try(crawl.OpenDoor{Direction: d}, "Open the %s door", d)
		l.try(crawl.CloseDoor{Direction: d}, "Close the %s door", d)
		l.try(crawl.WedgeDoor{Direction: d}, "Spike the %s door", d)
		for _, member := range l.World.Party {
			l.try(crawl.ListenAtDoor{Direction: d, CharacterID: member.ID}, "%s: listen at the %s door", member.Name, d)
			l.try(crawl.ForceDoor{Direction: d, CharacterID: member.ID}, "%s: force the %s door", member.Name, d)
			l.try(crawl.PickLock{Direction: d, CharacterID: member.ID}, "%s: pick the lock of the %s door", member.Name, d)
		}
	}
}

func (dl dungeonLevel) offerFinds(l *lister) {
	if r := dl.residents(); r != nil {
		l.try(crawl.ApproachGroup{}, "Approach %s, to talk or attack", owners{r, dl.peopleAmong()}.names())
	}
	for _, feature := range dl.featureViews() {
		if feature.Emptied {
			continue
		}
		name := cmp.Or(strings.TrimSuffix(feature.Description, "."), "the treasure")
		if feature.ID == pileID {
			name = "what lies on the floor"
		}
		if o := dl.ownersOf(feature.ID); !o.none() {
			name += " (watched by " + o.names() + ")"
		}
		l.try(crawl.TakeTreasure{FeatureID: feature.ID}, "Take: %s", name)
		for _, member := range l.World.Party {
			l.try(crawl.TakeTreasure{FeatureID: feature.ID, RecipientID: member.ID}, "%s: take for one alone: %s", member.Name, name)
			l.try(crawl.InspectTreasure{CharacterID: member.ID, FeatureID: feature.ID}, "%s: look for traps on: %s", member.Name, name)
			l.try(crawl.RemoveTreasureTrap{CharacterID: member.ID, FeatureID: feature.ID}, "%s: disarm the trap on: %s", member.Name, name)
		}
	}
}

func (dl dungeonLevel) offerSearches(l *lister) {
	l.try(crawl.SearchTogether{}, "Search here, all together")
	for _, member := range l.World.Party {
		for _, kind := range searchKinds {
			l.try(crawl.Search{CharacterID: member.ID, Kind: kind}, "%s: search for %s", member.Name, spaced(kind))
		}
	}
}
