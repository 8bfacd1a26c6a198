package play

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
)

var kindOfField = map[string]catalog.Kind{
	"spell_id": catalog.Spells, "spell": catalog.Spells, "attack_name": catalog.Spells, "kind": catalog.Spells, "service": catalog.Spells,
	"class_id": catalog.Classes, "class_ids": catalog.Classes, "class": catalog.Classes, "template_id": catalog.Items,
	"item_id": catalog.Items, "item": catalog.Items, "item_ids": catalog.Items, "language": catalog.Languages, "option": catalog.Options,
}

// A namer finds what players call things.
type namer struct{ Secrets }

// Name returns what players call the thing that a field names, or "".
func (g *Game) Name(field, id string) string { return namer{g.Secrets()}.name(field, id) }

func (n namer) name(field, id string) string {
	if name := n.World.NameOf(id); name != "" {
		return name
	}
	if h := n.World.Holding(id); h != nil {
		return h.Label()
	}
	if item := n.World.PartyItem(id); item != nil && item.ID == id {
		return partyLookalikes(n.World).label(item)
	}
	for _, e := range [...]*battle.Encounter{n.saved.Encounter, n.closed} {
		if e != nil && e.Group(id) != nil && !e.Group(id).Members {
			if len(e.Group(id).Fighters()) == 1 {
				return e.Group(id).Fighters()[0].Label()
			}
			return e.Group(id).LabelPlural
		}
	}
	if kind := kindOfField[field]; kind != "" {
		if entry := n.World.Catalog.Entry(kind, id); entry != nil {
			return entry.Head().Name
		}
	}
	if name := n.thingName(field, id); name != "" {
		return name
	}
	if owner := n.ownerOfValuable(id); owner != nil {
		for _, valuable := range owner.Inventory.Valuables {
			if valuable.ID == id {
				return valuable.Label()
			}
		}
	}
	if def := n.World.Catalog.Item(id); field == "attack_name" && def != nil && def.Magic != "" {
		return def.Name
	}
	switch id[:max(strings.IndexByte(id, ':'), 0)] {
	case "cell":
		return "this place"
	case "edge":
		return n.edgeName(id)
	case "room_trap":
		return "a trap"
	case "construction":
		return "something odd in the stonework"
	}
	return ""
}

// effectMakers are the kinds of entry whose id an effect may have as its kind.
var effectMakers = []catalog.Kind{
	catalog.Spells, catalog.Effects, catalog.Items, catalog.Abilities, catalog.Monsters,
	catalog.Actions, catalog.Commands, catalog.Rules, catalog.Classes, catalog.Options,
}

// thingName names an effect, or an item that is not given by its own id or is gone.
func (n namer) thingName(field, id string) string {
	for _, member := range n.World.Party {
		for item := range member.Inventory.All {
			if id != "" && item.Mark == id || field == "attack_name" && item.TemplateID == id {
				return item.Label()
			}
		}
	}
	switch {
	case field == "instance_id", field == "saved_items":
		return n.lostItemName(id)
	case field == "choice":
		return spaced(id)
	case field == "surviving_effect_ids":
		for _, member := range n.World.Party {
			if i := slices.IndexFunc(member.Effects(), func(e *ledger.Effect) bool { return e.ID == id && n.knowsEffect(e) }); i >= 0 {
				return effectName(n.World, member.Effects()[i])
			}
		}
		return "a spell"
	case field == "target_ref" && strings.HasPrefix(id, "thing-"):
		return "an item"
	case field == "kind" && strings.ContainsAny(id, "_/"): // a single word reads well as it is
		for _, kind := range effectMakers {
			if entry := n.World.Catalog.Entry(kind, id); entry != nil {
				return entry.Head().Name
			}
		}
	}
	return ""
}

// lostItemName names an item that has left the members' hands since an event told of it.
func (n namer) lostItemName(id string) string {
	floor := kernel.Inventory{Loot: n.place.pile().Loot}
	if item := floor.Find(id); item != nil {
		return item.Label()
	}
	return "an item"
}

func (n namer) edgeName(ref string) string {
	for _, d := range dungeon.Directions {
		if n.level != nil && n.spot(n.saved.Cell).Border(d).Ref() == ref {
			return "the " + string(d) + " side"
		}
	}
	return "a place nearby"
}

// effectName is what players call an effect.
func effectName(w *kernel.World, e *ledger.Effect) string {
	seeming := w.Seeming(e)
	if spell := w.Catalog.Spell(seeming.Kind); e.Label == "" && spell != nil {
		return spell.Name
	} else if e.Label == "" && seeming.Kind == seeming.Origin.ID {
		return seeming.Origin.Name
	}
	id := cmp.Or(e.Label, seeming.Kind)
	name := []rune(spaced(id[strings.LastIndexByte(id, '/')+1:]))
	if len(name) > 0 {
		name[0] = unicode.ToUpper(name[0])
	}
	return string(name)
}
