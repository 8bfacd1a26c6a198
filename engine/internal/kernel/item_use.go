package kernel

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/ledger"
)

// A Use is one use of a magic item that its user carries.
type Use struct {
	User *Creature
	Item *Item
	// SpellID and Mode choose among a scroll's spells, and Mode among an item's powers. By default, the first of each.
	SpellID, Mode string
	Aim
}

// Casting returns the spell that a use would cast from a scroll or ring.
func (w *World) Casting(u *Use) *Casting {
	casting := &Casting{Caster: u.User, SpellID: w.spellID(u.SpellID), Mode: u.Mode, Aim: u.Aim, Level: 1, From: u.Item}
	if casting.SpellID == "" && len(u.Item.Spells) > 0 {
		casting.SpellID = u.Item.Spells[0]
	}
	if spell := w.Catalog.Spell(casting.SpellID); spell != nil {
		casting.Level = w.LowestLevel(cmp.Or(u.Item.SpellKind, "arcane"), spell)
	}
	return casting
}

// PowerOf returns what a use would do, or nil if that is nothing or unknown.
func (w *World) PowerOf(u *Use) *catalog.Power {
	switch def := u.Item.def; {
	case def.Spells != nil:
		return w.Power(w.Casting(u))
	case u.Action() != nil:
		return &u.Action().Power
	}
	return nil
}

// Action returns the item's own power that is being used, or nil.
func (u *Use) Action() *catalog.Action { return u.Item.def.Power(u.Mode) }

func (u *Use) charges() int {
	if u.Action() == nil || u.Action().Charges == nil {
		return 1
	}
	return *u.Action().Charges
}

// Consumable reports whether using the item uses it up.
func (i *Item) Consumable() bool { return i.def.Magic == "potion" || i.def.Magic == "scroll" }

// Usable reports whether the item is of a kind that has a power to call on.
func (i *Item) Usable() bool {
	return i.def.Powers != nil || i.def.Toggles != nil || i.def.Spells != nil || i.Consumable() ||
		slices.Contains([]string{"rod", "staff", "wand"}, i.def.Magic) && !i.def.Has(catalog.Weapon)
}

// CheckHandling returns the reasons against a use that do not depend on its aim.
func (w *World) CheckHandling(u *Use) *event.Rejection {
	item, def := u.Item, u.Item.def
	refuse := func(code string) *event.Rejection { return event.Reject(code).With("item", item.Ref()) }
	switch {
	case def.Magic == "scroll" && !w.Scene.Lit():
		return event.Reject("exploration.action.requires_light").With("character", u.User.ID)
	case def.Magic == "scroll" && !u.User.Can(catalog.Seeing):
		return event.Reject("rule.refused").With("reason", "They cannot see to read.")
	case def.Spells != nil && len(item.Spells) == 0:
		return refuse("items.scroll.spent")
	case def.Spells != nil && !slices.Contains(item.Spells, w.Casting(u).SpellID):
		return refuse("items.scroll.no_such_spell").With("spell", u.SpellID)
	case def.Spells != nil && def.Magic == "scroll" && !u.User.reads(item.SpellKind):
		return refuse("items.scroll.wrong_caster")
	case def.Spells != nil && def.Magic == "scroll" && u.User.mayUse(def):
		return nil
	case !item.Usable() || !u.User.mayUse(def), def.Has(catalog.Ring) && !u.User.Inventory.IsEquipped(item),
		def.Toggles != nil && !u.User.Inventory.IsEquipped(item):
		return refuse("items.use.not_usable")
	case def.Powers != nil && def.Spells == nil && u.Action() == nil:
		return refuse("items.use.unknown_mode").With("mode", u.Mode)
	case !def.Charges.IsZero() && item.Charges < u.charges():
		return refuse("items.device.inert")
	case def.Toggles == nil && def.Spells == nil && (u.Action() == nil || !u.Action().Written()):
		return refuse("items.use.unwritten")
	case u.Action() == nil:
	case u.Action().During != nil && !u.Action().Admits(w.Scene.Phase()):
		return event.Reject("session.command.wrong_mode").With("command", "use_item").With("mode", w.Scene.Phase())
	case u.Action().During == nil && u.Action().Harms() && !u.InCombat && !item.Consumable():
		return refuse("items.use.battle_only")
	}
	return nil
}

func (c *Creature) reads(kind string) bool {
	if c.class == nil {
		return false
	}
	return c.class.Casts(kind) || c.class.Scrolls != nil && c.class.Scrolls.Kind == kind && c.Level >= c.class.Scrolls.Level
}

// CheckUse returns the reasons why a magic item cannot be used.
func (w *World) CheckUse(u *Use) event.Rejections {
	def := u.Item.def
	if refusal := w.CheckHandling(u); refusal != nil {
		return refusal.Only()
	}
	if refusal := w.Allows(hook.AllowUse, u.User, w.useMoment(u)); refusal != nil || def.Toggles != nil {
		return refusal.Only()
	}
	if def.Spells == nil && u.Action().Harms() && !u.User.Can(catalog.Attacking) {
		return w.CheckAttack(&Attack{Attacker: u.User})
	}
	if refusal := w.checkOutlasts(u); refusal != nil {
		return refusal.Only()
	}
	if def.Spells != nil {
		if refusal := w.CheckSpeech(u.User); refusal != nil {
			return refusal.Only()
		}
		return w.CheckCast(w.Casting(u))
	}
	aim := u.aimed()
	if u.Action().Target.Kind == "self" {
		aim.Targets = nil // a potion's drinker is not its target
	}
	if aim.Place != "" && !suitsPlace(&u.Action().Target, aim.Place) {
		return event.Reject("items.use.unknown_target").With("target", aim.Place).Only()
	}
	self := u.owner()
	switch refusal := w.CheckAction(u.Action(), self, &aim); {
	case refusal != nil && refusal.Code == "magic.cast.target_count" && len(aim.Targets) == 0:
		return event.Reject("items.use.target_required").With("item", u.Item.Ref()).Only()
	case refusal != nil:
		return refusal.Only()
	case w.permits(u.Action().Useful, self, new(w.aimed(w.useCause(u), &u.Action().Power, &aim))) != nil:
		return event.Reject("items.use.no_effect").With("item", u.Item.Ref()).Only()
	}
	return nil
}

// checkOutlasts refuses to work a potion or scroll on itself, if it will be gone by then.
func (w *World) checkOutlasts(u *Use) *event.Rejection {
	power := w.PowerOf(u)
	if power == nil || !u.Item.Consumable() || len(u.Item.Spells) > 1 {
		return nil
	}
	for _, arg := range power.Args {
		if arg.Type == "item" && u.Args.Get(arg.Name).Scalar() == u.Item.Ref() {
			return BadArgument(arg.Name, "that is what would be used up")
		}
	}
	return nil
}

// aimed points a harmless item at its user unless told otherwise.
func (u *Use) aimed() Aim {
	aim := u.Aim
	if p := &u.Action().Power; len(aim.refs()) == 0 && !aim.Caught && p.Target.Single() && !p.Harms() {
		aim.Targets = []*Creature{u.User}
	}
	return aim
}

func (u *Use) owner() *Owner {
	return &Owner{Traits: &u.Item.def.Traits, Subject: u.User, Item: u.Item}
}

func (w *World) useCause(u *Use) Moment {
	m := Moment{
		Source: u.User, Target: u.User, Origin: &u.Item.def.Entry, Item: u.Item, Level: u.User.HD(),
		Stream: w.Dice.Of(dice.Magic), Marks: MagicalMark | deviceMark,
	}
	if action := u.Action(); action != nil {
		m.Name, m.Level = action.Key, LevelOf(action, u.User)
		if action.Casts != nil {
			m.Spell, m.Marks = w.Catalog.Spell(action.Casts.Spell), m.Marks|spellMark
		}
	}
	if u.Item.def.Magic == "potion" {
		m.Marks = MagicalMark | potionMark
	}
	return m
}

// useMoment describes a use to hooks, with its aim and the spell that it works.
func (w *World) useMoment(u *Use) *Moment {
	m := w.useCause(u)
	if u.Item.def.Spells != nil {
		casting := w.Casting(u)
		m.Spell, m.Level = w.Catalog.Spell(casting.SpellID), casting.Level
	}
	return new(w.aimed(m, cmp.Or(w.PowerOf(u), &catalog.Power{}), &u.Aim))
}

// UseItem makes a use that has passed [World.CheckUse].
func (w *World) UseItem(u *Use) {
	item, def, m := u.Item, u.Item.def, w.useCause(u)
	w.Identify(u.User, item)
	if def.Toggles != nil {
		w.Fire(hook.OnUse, u.User, w.useMoment(u))
		w.toggle(u, m)
		return
	}
	if def.Spells != nil {
		w.readSpell(u, "")
		return
	}
	aim := u.aimed()
	used := &event.ItemUsed{Header: Coded("items.device.activated"), CharacterID: u.User.ID, InstanceID: item.ID}
	var brews []*ledger.Effect
	switch {
	case def.Magic == "potion":
		used.Code = "items.potion.drunk"
		if len(aim.Targets) > 0 && u.Action().Target.Kind == "self" {
			m.Target = aim.Targets[0]
		}
		used.TargetID = idOf(m.Target)
		if u.Action().Effect != nil {
			brews = slices.DeleteFunc(slices.Clone(m.Target.effects), func(e *ledger.Effect) bool { return !e.Potion })
		}
	case def.Magic == "scroll" && def.Cursed:
		used.Code = "items.scroll.cursed"
	case def.Magic == "scroll":
		used.Code = "items.scroll.read"
	}
	if item.Consumable() {
		w.TakeUnit(u.User, item)
	}
	if len(brews) > 0 {
		used.Code = "items.potion.mixed"
		w.Emit(used)
		w.Fire(hook.OnUse, u.User, w.useMoment(u))
		for _, e := range brews {
			w.Release(e)
		}
		w.Attach(w.System.Effects.MixedPotions, &Moment{Target: m.Target})
		return
	}
	w.Emit(used)
	w.Fire(hook.OnUse, u.User, w.useMoment(u))
	w.leaveToReferee(u.Action(), u.User)
	w.spendUse(u.Action().Uses, u.Action().Counter(), item.ID)
	w.resolve(&u.Action().Power, u.owner(), m, &aim)
	if !def.Charges.IsZero() {
		item.Charges = max(item.Charges-u.charges(), 0)
	}
}

// WasteScroll spends the spell of a reading that can no longer be made.
func (w *World) WasteScroll(u *Use, reason string) {
	w.Identify(u.User, u.Item)
	w.readSpell(u, reason)
}

func (w *World) readSpell(u *Use, fizzle string) {
	item, casting, reading := u.Item, w.Casting(u), w.useMoment(u)
	if i := slices.Index(item.Spells, casting.SpellID); i >= 0 {
		item.Spells = slices.Concat(item.Spells[:i], item.Spells[i+1:])
	}
	used := &event.ItemUsed{Header: Coded("items.device.activated"), CharacterID: u.User.ID, InstanceID: item.ID}
	if item.Consumable() {
		used.Code = "items.scroll.read"
		if len(item.Spells) == 0 {
			w.TakeUnit(u.User, item)
		}
	}
	w.Emit(used)
	if fizzle != "" {
		w.emitLost(u.User, casting.SpellID, false, fizzle)
		return
	}
	w.Fire(hook.OnUse, u.User, reading)
	if class := u.User.class; item.Consumable() && !class.Casts(item.SpellKind) && class.Scrolls.Misread.Of > 0 && class.Scrolls.Misread.Roll(w.Dice.Of(dice.Magic)) {
		return
	}
	w.Cast(casting)
}

func (w *World) toggle(u *Use, m Moment) {
	def, code := u.Item.def, "exploration.light.lit"
	running := slices.IndexFunc(u.User.effects, func(e *ledger.Effect) bool { return e.Item == u.Item.ID && e.Def == def.Toggles })
	m.Marks |= equipMark
	if running >= 0 {
		w.Release(u.User.effects[running])
		code = "exploration.light.extinguished"
	} else {
		w.Attach(def.Toggles, &m)
	}
	if def.Toggles.Light != nil {
		w.Emit(&event.Light{Header: Coded(code), CharacterID: idOf(u.User), Source: def.Magic})
	}
}
