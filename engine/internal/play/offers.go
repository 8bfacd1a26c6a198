package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

func spaced(word string) string { return strings.ReplaceAll(word, "_", " ") }

func (l *lister) town() {
	for _, d := range l.Adventure.Dungeons {
		l.try(crawl.EnterDungeon{DungeonID: d.ID}, "Set out for %s", cmp.Or(d.Name, d.ID))
	}
	buyers := l.variantsOf(l.World.Party, func(id string) crawl.Named { return crawl.Named{CharacterID: id} })
	for _, ware := range l.shop() {
		noun := english.Noun{Name: ware.Name, Article: english.Article(l.World.Catalog.Item(ware.ID).Article)}
		deed := fmt.Sprintf(": buy %s (%g gp)", noun.Lower().Name, float64(ware.CostCP)/100)
		l.offerFan(crawl.Offer{Command: crawl.PurchaseEquipment{ItemIDs: []string{ware.ID}}}, fan{kind: "buy " + ware.ID, among: buyers, after: deed})
	}
	var valuables []*kernel.Valuable
	var ids []string
	for _, member := range l.World.Party {
		for _, service := range l.templeServices() {
			l.healing(member, service)
		}
		for _, valuable := range member.Inventory.Valuables {
			valuables, ids = append(valuables, valuable), append(ids, valuable.ID)
		}
	}
	if len(ids) > 1 {
		l.try(crawl.SellTreasure{ItemIDs: ids[:min(len(ids), 1000)]}, "Sell all gems and jewellery")
	}
	for _, valuable := range valuables {
		l.try(crawl.SellTreasure{ItemIDs: []string{valuable.ID}}, "Sell %s", valuable.Label())
	}
}

func (l *lister) healing(member *kernel.Creature, service catalog.Service) {
	_, modes := l.World.Catalog.Spell(service.Spell).Form(false)
	for i, mode := range modes {
		cure, name := crawl.PurchaseHealing{CharacterID: member.ID, Service: service.Name}, spaced(service.Name)
		if i > 0 {
			cure.SpellMode, name = mode.Key, name+", to "+cmp.Or(mode.Name, spaced(mode.Key))+","
		}
		l.try(cure, "%s: %s at the temple (%d gp)", member.Name, name, service.GP)
	}
}

func (l *lister) ways() {
	for _, d := range dungeon.Directions {
		l.try(crawl.MoveParty{Direction: d}, "Go %s", d)
	}
	if stairs := l.level.Transition(l.saved.Cell, ""); stairs != nil {
		l.try(crawl.UseStairs{}, "Take the %s", spaced(stairs.Kind))
	}
	l.try(crawl.TravelToTown{}, "Return to %s", l.Adventure.Town.Name)
	for _, d := range dungeon.Directions {
		l.try(crawl.TurnParty{Facing: d}, "Face %s", d)
		if _, noDoor := l.doorway(d); noDoor != nil {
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

func (l *lister) finds() {
	if r := l.residents(); r != nil {
		l.try(crawl.ApproachGroup{}, "Approach %s, to talk or attack", r.names())
	}
	for _, feature := range l.featureViews() {
		if feature.Emptied {
			continue
		}
		name := cmp.Or(strings.TrimSuffix(feature.Description, "."), "the treasure")
		if feature.ID == pileID {
			name = "what lies on the floor"
		}
		if r := l.owners(feature.ID); r != nil {
			name += " (watched by " + r.names() + ")"
		}
		l.try(crawl.TakeTreasure{FeatureID: feature.ID}, "Take: %s", name)
		for _, member := range l.World.Party {
			l.try(crawl.TakeTreasure{FeatureID: feature.ID, RecipientID: member.ID}, "%s: take for one alone: %s", member.Name, name)
			l.try(crawl.InspectTreasure{CharacterID: member.ID, FeatureID: feature.ID}, "%s: look for traps on: %s", member.Name, name)
			l.try(crawl.RemoveTreasureTrap{CharacterID: member.ID, FeatureID: feature.ID}, "%s: disarm the trap on: %s", member.Name, name)
		}
	}
	for _, member := range l.World.Party {
		for _, kind := range [...]string{"secret_doors", "room_traps", "construction"} {
			l.try(crawl.Search{CharacterID: member.ID, Kind: kind}, "%s: search for %s", member.Name, spaced(kind))
		}
	}
}

// camp lists what can be done both in town and while exploring.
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
			l.studies(member)
			l.spells(member)
		}
	}
	for _, porter := range l.World.Porters() {
		l.goods(porter)
	}
}

func (l *lister) lights(member *kernel.Creature) {
	for _, item := range distinct(slices.Concat(slices.Collect(member.Inventory.All), l.pile().Items)) {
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
