package delve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/engine/kernel"
)

// maxCoins is the most of one kind that a command can name.
const maxCoins = 1_000_000_000

func spaced(word string) string { return strings.ReplaceAll(word, "_", " ") }

func (l *lister) town() {
	for _, d := range l.Adventure.Dungeons {
		l.try(crawl.EnterDungeon{DungeonID: d.ID}, "Set out for %s", cmp.Or(d.Name, d.ID))
	}
	var valuables []string
	stock := l.shop()
	for _, member := range l.World.Party {
		for _, ware := range stock {
			l.try(crawl.PurchaseEquipment{CharacterID: member.ID, ItemIDs: []string{ware.ID}}, "%s: buy %s (%g gp)", member.Name, ware.Name, float64(ware.CostCP)/100)
		}
		for _, service := range l.templeServices() {
			l.healing(member, service)
		}
		for _, valuable := range member.Inventory.Valuables {
			valuables = append(valuables, valuable.ID)
		}
	}
	if len(valuables) > 1 {
		l.try(crawl.SellTreasure{ItemIDs: valuables[:min(len(valuables), 1000)]}, "Sell all gems and jewellery")
	}
	for _, id := range valuables {
		l.try(crawl.SellTreasure{ItemIDs: []string{id}}, "Sell %s", l.name("", id))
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
	for _, feature := range l.featureViews() {
		if feature.Emptied {
			continue
		}
		name := cmp.Or(strings.TrimSuffix(feature.Description, "."), "the treasure")
		if feature.ID == pileID {
			name = "what lies on the floor"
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
		if i > 0 {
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

// distinct returns the first item with each ref.
func distinct(items []*kernel.Item) (first []*kernel.Item) {
	seen := map[string]bool{}
	for _, item := range items {
		if !seen[item.Ref()] {
			seen[item.Ref()], first = true, append(first, item)
		}
	}
	return first
}

func (l *lister) lights(member *kernel.Creature) {
	for _, item := range distinct(slices.Concat(slices.Collect(member.Inventory.All), l.pile().Items)) {
		if item.ID == "" && item.Template().Burns != nil {
			l.try(crawl.LightSource{CharacterID: member.ID, ItemID: item.TemplateID}, "%s: light %s", member.Name, l.label(item))
		}
	}
	l.try(crawl.ExtinguishSource{CharacterID: member.ID}, "%s: put out lights", member.Name)
}

func (l *lister) goods(member *kernel.Creature) {
	part := func(name string, refs []string, coins event.Coins) {
		l.try(crawl.DropItems{CharacterID: member.ID, ItemIDs: refs, Coins: coins}, "%s: drop %s", member.Label(), name)
		l.packing(member, name, refs, coins)
		for _, other := range slices.Concat(l.World.Party, l.World.Porters()) {
			if other != member {
				l.try(crawl.GiveItems{CharacterID: member.ID, RecipientID: other.ID, ItemIDs: refs, Coins: coins}, "%s: give %s to %s", member.Label(), name, other.Label())
			}
		}
	}
	for _, item := range distinct(slices.Collect(member.Inventory.All)) {
		l.try(crawl.EquipItem{CharacterID: member.ID, ItemID: item.Ref()}, "%s: equip %s", member.Name, l.label(item))
		l.try(crawl.UnequipItem{CharacterID: member.ID, ItemID: item.Ref()}, "%s: put away %s", member.Name, l.label(item))
		part(l.label(item), []string{item.Ref()}, event.Coins{})
		l.unpacking(member, item)
		if item.ID != "" && l.Mode() != crawl.Town {
			for _, way := range l.waysToUse(member, item) {
				l.tryOpen(way.open, crawl.UseItem{CharacterID: member.ID, ItemID: item.ID, SpellID: way.spellID, Mode: way.mode, Targets: way.targets, Args: way.args}, "%s: %s", member.Name, way.label)
			}
		}
	}
	eachTreasure(&member.Inventory.Loot, part)
}

func (l *lister) studies(member *kernel.Creature) {
	class := member.Class()
	if class.Magic == nil {
		return
	}
	byLevel := map[int][]*catalog.Spell{}
	for _, id := range slices.Sorted(slices.Values(l.World.Catalog.IDs(catalog.Spells))) {
		spell := l.World.Catalog.Spell(id)
		if level := class.SpellLevel(spell); level > 0 {
			byLevel[level] = append(byLevel[level], spell)
		}
	}
	rested := l.Preview(crawl.PrepareSpells{CharacterID: member.ID}) == nil
	var full, choices []event.PreparedSpell
	for level := 1; class.Slots(member.Level, level) > 0; level++ {
		var known []event.PreparedSpell
		for _, spell := range byLevel[level] {
			l.try(crawl.LearnSpell{CharacterID: member.ID, SpellID: spell.ID}, "%s: learn %s", member.Name, spell.Name)
			for _, form := range [...]event.PreparedSpell{{SpellID: spell.ID}, {SpellID: spell.ID, Reversed: true}} {
				if mode := spell.Mode("", form.Reversed); rested && mode != nil && mode.Written() && l.World.CheckMemorize(member, []event.PreparedSpell{form}) == nil {
					known = append(known, form)
				}
			}
		}
		for slot := range class.Slots(member.Level, level) * min(len(known), 1) {
			full = append(full, known[slot%len(known)])
		}
		choices = append(choices, known...)
	}
	if len(full) > 1 {
		l.try(crawl.PrepareSpells{CharacterID: member.ID, Selections: full}, "%s: prepare a spell in every slot", member.Name)
	}
	for _, form := range choices {
		name, _ := l.World.Catalog.Spell(form.SpellID).Form(form.Reversed)
		l.try(crawl.PrepareSpells{CharacterID: member.ID, Selections: []event.PreparedSpell{form}}, "%s: prepare only %s", member.Name, name)
	}
}

func (l *lister) spells(member *kernel.Creature) {
	for _, way := range l.waysToCast(member) {
		l.tryOpen(way.open, crawl.CastSpell{CharacterID: member.ID, SpellID: way.spellID, Mode: way.mode, Reversed: way.reversed, Targets: way.targets, Args: way.args}, "%s: %s", member.Name, way.label)
	}
}

func (l *lister) encounter() {
	l.try(crawl.EngageBattle{}, "Attack")
	if e := l.Encounter(); e != nil && e.Pursuit != nil {
		l.try(crawl.Wait{}, "Keep running")
	} else {
		l.try(crawl.Wait{}, "Wait")
	}
	l.try(crawl.Evade{}, "Leave")
	for _, bait := range [...]string{"food", "treasure"} {
		l.try(crawl.Evade{Drop: bait}, "Run, dropping %s", bait)
	}
	for _, member := range l.World.Party.Able() {
		l.try(crawl.Parley{CharacterID: member.ID}, "%s: speak to them", member.Name)
		l.try(crawl.TurnUndead{CharacterID: member.ID}, "%s: turn the undead", member.Name)
		l.goods(member)
		l.spells(member)
	}
}

// grants lists what abilities and effects let the party's side do outside battle.
func (l *lister) grants() {
	for _, c := range l.World.Creatures() {
		for _, action := range l.granted(c) {
			for _, way := range l.waysToAim(&action.Power, kernel.LevelOf(action, c), strings.ToLower(action.Name)) {
				l.tryOpen(way.open, crawl.TakeAction{CharacterID: c.ID, Action: action.ID, Targets: way.targets, Args: way.args}, "%s: %s", c.Label(), way.label)
			}
		}
	}
}

func (l *lister) added(action *catalog.Action) {
	name := strings.ToLower(action.Name)
	if action.By != "member" {
		for _, way := range l.waysToAim(&action.Power, 1, action.Name) {
			l.tryOpen(way.open, crawl.Custom{Type: action.ID, Targets: way.targets, Args: way.args}, "%s", way.label)
		}
		return
	}
	for _, member := range l.World.Party {
		for _, way := range l.waysToAim(&action.Power, member.Level, name) {
			l.tryOpen(way.open, crawl.Custom{Type: action.ID, CharacterID: member.ID, Targets: way.targets, Args: way.args}, "%s: %s", member.Name, way.label)
		}
	}
}
