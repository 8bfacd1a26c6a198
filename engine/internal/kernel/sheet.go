package kernel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/lists"
)

// FromSheet builds a character as written, with nothing rolled. It is not yet in play.
func (w *World) FromSheet(s *catalog.Sheet) (*Creature, error) { return (&arrival{w: w}).fromSheet(s) }

func (a *arrival) fromSheet(s *catalog.Sheet) (*Creature, error) {
	w := a.w
	class := w.Catalog.Class(s.ClassID)
	if class == nil {
		return nil, fmt.Errorf("class_id: there is no class called %q", s.ClassID)
	}
	c := w.scratch.creatures.next()
	*c = Creature{
		owners: c.owners[:0], Conditions: c.Conditions[:0],
		Kind: Character, Name: s.Name, ClassID: class.ID, Race: cmp.Or(s.Race, class.Race), Level: max(s.Level, 1), Scores: s.Scores,
		Alignment: cmp.Or(s.Alignment, "neutral"), MaxHP: s.MaxHP, HP: s.MaxHP, Languages: slices.Clone(s.Languages), world: w, class: class,
	}
	if s.CurrentHP != nil {
		c.HP = *s.CurrentHP
	}
	if err := c.checkFigures(); err != nil {
		return nil, err
	}
	c.XP = class.XP[c.Level-1]
	if s.XP != nil {
		c.XP = *s.XP
	}
	if c.HP == 0 {
		c.Death, c.Conditions = &Death{Round: w.Now()}, []HeldCondition{{Name: dead}}
	}
	for _, id := range s.Options {
		option := w.Catalog.Option(id)
		if option == nil {
			return nil, fmt.Errorf("options: there is no option called %q", id)
		}
		c.Options = append(c.Options, option.ID)
	}
	c.SpellBook = lists.Map(s.SpellBook, w.spellID)
	c.Memorized = lists.Map(s.Memorized, func(id string) event.PreparedSpell { return event.PreparedSpell{SpellID: w.spellID(id)} })
	if s.Sealed != "" {
		if err := a.takeRest(c, s.Sealed); err != nil {
			return nil, err
		}
	}
	return c, a.issue(c, s)
}

// spellID keeps the id of a spell that the packs lack, so that nothing is lost.
func (w *World) spellID(id string) string {
	if spell := w.Catalog.Spell(id); spell != nil {
		return spell.ID
	}
	return id
}

func (c *Creature) checkFigures() error {
	if c.MaxHP < 1 || c.MaxHP > farBelowOverflow || c.HP < 0 || c.HP > c.MaxHP {
		return fmt.Errorf("current_hp: %d of %d is not possible", c.HP, c.MaxHP)
	}
	if c.class == nil {
		return nil
	}
	if c.Level < 1 || c.Level > len(c.class.XP) {
		return fmt.Errorf("level: a %s has levels 1 to %d", c.class.Name, len(c.class.XP))
	}
	for _, score := range catalog.AllScores {
		if figure := *c.Scores.Of(score); figure < 3 || figure > 18 {
			return fmt.Errorf("scores: %s must be from 3 to 18, not %d", score, figure)
		}
	}
	return nil
}

func (a *arrival) issue(c *Creature, s *catalog.Sheet) error {
	w := a.w
	c.Inventory.Coins = s.Purse
	for _, v := range s.Valuables {
		c.Inventory.Valuables = append(c.Inventory.Valuables, &Valuable{ID: w.NewID("valuable"), Kind: v.Kind, Name: v.Name, GP: v.GP, Weight: v.Weight})
	}
	for _, written := range s.Magic {
		item, err := a.unsealItem(written)
		if err == nil && written.Equipped {
			err = w.issueEquipped(c, item)
		} else if err == nil {
			c.Inventory.Items = append(c.Inventory.Items, item)
		}
		if err != nil {
			return fmt.Errorf("magic_items: %.60q: %w", written.Name, err)
		}
	}
	for i, id := range slices.Concat(s.Equipped, s.Carried) {
		def := w.Catalog.Item(id)
		if def == nil {
			return fmt.Errorf("there is no item called %q", id)
		}
		if i >= len(s.Equipped) {
			c.Inventory.Items = append(c.Inventory.Items, w.listedItem(def, def.Lot))
		} else if err := w.issueEquipped(c, w.listedItem(def, 1)); err != nil {
			return fmt.Errorf("equipped: %w", err)
		}
	}
	for _, loose := range s.Loose {
		def := w.Catalog.Item(loose.ItemID)
		if def == nil || def.Magic != "" {
			return fmt.Errorf("loose: there is no mundane item called %q", loose.ItemID)
		}
		c.Inventory.Items = append(c.Inventory.Items, w.NewItem(def, loose.Quantity))
	}
	return nil
}

// listedItem makes an item that a sheet names. A sword is just what it says, with no mind.
func (w *World) listedItem(def *catalog.Item, quantity int) *Item {
	item := w.NewItem(def, quantity)
	item.Sentience, item.abilities = nil, nil
	return item
}

func (w *World) issueEquipped(c *Creature, item *Item) error {
	if item.def.UsableBy != nil {
		c.refresh()
	}
	if refusal := w.CheckEquip(c, item); refusal != nil {
		return refusal.With("item", item.TemplateID)
	}
	w.Equip(c, item)
	return nil
}

// Sheet writes a character down, as a party file does. [World.Export] adds its effects and state.
func (c *Creature) Sheet() catalog.Sheet {
	s := catalog.Sheet{
		Name: c.Name, ClassID: c.ClassID, Race: c.Race, Level: c.Level, XP: new(c.XP), Scores: c.Scores, Alignment: c.Alignment,
		MaxHP: c.MaxHP, CurrentHP: new(c.HP), Options: c.Options, Languages: c.Languages, Purse: c.Inventory.Coins, SpellBook: c.SpellBook,
	}
	for item := range c.Inventory.Equipped {
		if item.isSingular() {
			s.Magic = append(s.Magic, sealItem(item, true, c.world.Ledger.Now))
		} else if s.Equipped = append(s.Equipped, item.TemplateID); item.Quantity > 1 {
			s.Loose = append(s.Loose, catalog.Stack{ItemID: item.TemplateID, Quantity: item.Quantity - 1})
		}
	}
	for _, item := range c.Inventory.Items {
		switch {
		case item.isSingular():
			s.Magic = append(s.Magic, sealItem(item, false, c.world.Ledger.Now))
		case item.Quantity == item.def.Lot:
			s.Carried = append(s.Carried, item.TemplateID)
		default:
			s.Loose = append(s.Loose, catalog.Stack{ItemID: item.TemplateID, Quantity: item.Quantity})
		}
	}
	for _, v := range c.Inventory.Valuables {
		s.Valuables = append(s.Valuables, catalog.Valuable{Kind: v.Kind, Name: v.Name, GP: v.GP, Weight: v.Weight})
	}
	s.Memorized = lists.Map(c.Memorized, func(prepared event.PreparedSpell) string { return prepared.SpellID })
	return s
}

// isSingular reports whether an item is more than so many of its kind.
func (i *Item) isSingular() bool { return i.ID != "" || i.Mark != "" || i.State != nil }

// CheckSheet returns the error that [World.FromSheet] would, and touches no game.
func CheckSheet(cat *catalog.Catalog, s *catalog.Sheet) error {
	w := Blank(cat)
	w.Rules = catalog.DefaultRules()
	_, err := w.FromSheet(s)
	return err
}
