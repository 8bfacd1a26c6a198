package play

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

func spaced(word string) string { return strings.ReplaceAll(word, "_", " ") }

// camp lists what can be done in any place.
func (l *lister) camp() {
	for _, kind := range [...]string{"turn", "night", "day"} {
		l.try(crawl.Rest{Kind: kind}, "Rest for a %s", kind)
	}
	order := kernel.IDs(l.World.Party)
	for i, member := range l.World.Party {
		if i >= max(len(order)-few, 1) { // each names the whole party, and any order can be reached from the rear
			l.try(crawl.ReorderParty{Order: slices.Concat(order[i:i+1], order[:i], order[i+1:])}, "%s: go to the front", member.Name)
		}
		if member.Able() {
			l.lights(member)
			l.goods(member)
			l.unloading(member)
			l.studies(member)
			l.spells(member)
		}
	}
	for _, porter := range l.World.Porters() {
		l.goods(porter)
	}
}

func (l *lister) lights(member *kernel.Creature) {
	for _, item := range distinct(slices.Concat(slices.Collect(member.Inventory.All), l.place.pile().Items)) {
		if item.ID == "" && item.Template().Burns != nil {
			l.try(crawl.LightSource{CharacterID: member.ID, ItemID: item.TemplateID}, "%s: light %s", member.Name, l.label(item))
		}
	}
	l.try(crawl.ExtinguishSource{CharacterID: member.ID}, "%s: put out lights", member.Name)
}

// encounter puts the attack first against the hostile, and otherwise after the peaceful choices.
func (l *lister) encounter() {
	e := l.Encounter()
	hostile := l.chased() || battle.IsHostile(e.Attitude())
	if l.chased() {
		l.try(crawl.EngageBattle{}, "Turn and fight")
	} else if hostile {
		l.try(crawl.EngageBattle{}, "Attack")
	}
	for _, member := range l.World.Party.Able() {
		l.try(crawl.Parley{CharacterID: member.ID}, "%s: speak to them", member.Name)
	}
	if l.chased() && e.Pace() > 0 {
		l.try(crawl.Wait{}, "Keep running")
	} else {
		l.try(crawl.Wait{}, "Wait")
	}
	l.try(crawl.Evade{}, "Leave")
	for _, bait := range [...]string{"food", "treasure"} {
		l.try(crawl.Evade{Drop: bait}, "Run, dropping %s", bait)
	}
	if !hostile {
		l.try(crawl.EngageBattle{}, "Attack")
	}
	for _, member := range l.World.Party.Able() {
		l.try(crawl.TurnUndead{CharacterID: member.ID}, "%s: turn the undead", member.Name)
		l.goods(member)
		l.spells(member)
	}
}
