package crawl

import (
	"cmp"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
)

// aimAt looks up targets: creatures that the party can see, or one cell.
func (g *Game) aimAt(targets []string, args catalog.Value) (rules.Aim, *event.Rejection) {
	aim := rules.Aim{Args: args}
	for _, ref := range targets {
		switch c := g.World.Creature(ref); {
		case c != nil && (c.Side == rules.PartySide || c.Can(catalog.BeingSeen)):
			aim.Targets = append(aim.Targets, c)
		case len(targets) == 1 && g.isCell(ref):
			aim.Place = ref
		default:
			return aim, event.Reject("magic.cast.unknown_target").With("target", ref)
		}
	}
	return aim, nil
}

func (g *Game) isCell(ref string) bool {
	rest, isCell := strings.CutPrefix(ref, "cell:")
	cut := strings.LastIndexByte(rest, ':')
	if !isCell || cut < 0 {
		return false
	}
	dungeonID, level := g.levelOf(rest[:cut])
	cell, ok := dungeon.ParseCell(rest[cut+1:])
	return ok && level != nil && level.Contains(cell) && rest[:cut] == levelKey(dungeonID, level.Number)
}

// PrepareSpells replaces all that a caster has memorized. It needs a sleep since
// the last time, and takes six turns.
type PrepareSpells struct {
	Label       `command:"prepare_spells" modes:"town exploring"`
	CharacterID string                `json:"character_id" shape:"required"`
	Selections  []event.PreparedSpell `json:"selections,omitempty" shape:"max=1000"`
}

func (c PrepareSpells) check(g *Game) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	return cmp.Or(g.World.CheckMemorize(g.member(c.CharacterID), nil).First(),
		refuseIf(!g.saved.Slept[c.CharacterID], "magic.memorize.needs_sleep", "character", c.CharacterID))
}

func (c PrepareSpells) checkAll(g *Game) event.Rejections {
	return g.World.CheckMemorize(g.member(c.CharacterID), c.Selections)
}

func (c PrepareSpells) apply(g *Game) {
	delete(g.saved.Slept, c.CharacterID)
	g.World.Memorize(g.member(c.CharacterID), c.Selections)
	g.spendTurns(6, false)
}

// LearnSpell writes a spell into an arcane caster's book.
type LearnSpell struct {
	Label       `command:"learn_spell" modes:"town exploring"`
	CharacterID string `json:"character_id" shape:"required"`
	SpellID     string `json:"spell_id" shape:"required"`
}

func (c LearnSpell) check(g *Game) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	return g.World.CheckLearn(g.member(c.CharacterID), c.SpellID)
}

func (c LearnSpell) apply(g *Game) { g.World.Learn(g.member(c.CharacterID), c.SpellID) }

// CastSpell casts a memorized spell outside battle. It takes a round.
type CastSpell struct {
	Label       `command:"cast_spell" modes:"town exploring"`
	CharacterID string        `json:"character_id" shape:"required"`
	SpellID     string        `json:"spell_id" shape:"required"`
	Mode        string        `json:"mode"` // By default the spell's first.
	Reversed    bool          `json:"reversed,omitempty"`
	Targets     []string      `json:"targets,omitempty" shape:"max=500"` // Creature ids, or one cell.
	Args        catalog.Value `json:"args,omitempty"`                    // The spell's own arguments, if it has any.
}

func (c CastSpell) casting(g *Game) (*rules.Casting, *event.Rejection) {
	aim, refusal := g.aimAt(c.Targets, c.Args)
	return &rules.Casting{Caster: g.member(c.CharacterID), SpellID: c.SpellID, Mode: c.Mode, Reversed: c.Reversed, Aim: aim}, refusal
}

func (c CastSpell) check(g *Game) *event.Rejection {
	if refusal := cmp.Or(g.checkActor(c.CharacterID), refuseIf(g.World.Catalog.Spell(c.SpellID) == nil, "magic.cast.unknown_spell", "spell", c.SpellID)); refusal != nil {
		return refusal
	}
	casting, misaimed := c.casting(g)
	return cmp.Or(g.World.CheckSpeech(casting.Caster), misaimed,
		refuseIf(casting.Caster.Class().Magic == nil && casting.Caster.Memorized == nil, "magic.cast.not_memorized", "spell", c.SpellID))
}

func (c CastSpell) checkAll(g *Game) event.Rejections {
	casting, _ := c.casting(g)
	return g.World.CheckCast(casting)
}

func (c CastSpell) apply(g *Game) {
	casting, _ := c.casting(g)
	g.World.BreakConcentration(casting.Caster)
	g.World.Cast(casting)
	g.passRounds(1)
}

// UseItem drinks, reads or activates a magic item outside battle. It takes a round.
type UseItem struct {
	Label       `command:"use_item" modes:"exploring encounter"`
	CharacterID string        `json:"character_id" shape:"required"`
	ItemID      string        `json:"item_id" shape:"required"`          // Its instance id.
	TargetID    string        `json:"target_id,omitempty"`               // Who drinks, or whom a device touches. By default the user.
	SpellID     string        `json:"spell_id,omitempty"`                // Which spell of a scroll. By default its first.
	Mode        string        `json:"mode,omitempty"`                    // That spell's mode.
	Targets     []string      `json:"targets,omitempty" shape:"max=500"` // That spell's targets.
	Args        catalog.Value `json:"args,omitempty"`                    // The item's own arguments, if it has any.
}

func (c UseItem) use(g *Game) (*rules.Use, *event.Rejection) {
	user, targets := g.member(c.CharacterID), c.Targets
	if targets == nil && c.TargetID != "" {
		targets = []string{c.TargetID}
	}
	aim, misaimed := g.aimAt(targets, c.Args)
	use := &rules.Use{User: user, Item: user.Inventory.Find(c.ItemID), SpellID: c.SpellID, Mode: c.Mode, Aim: aim}
	if use.Item != nil && use.Item.Template().Spells == nil {
		unfit := use.Item.Template().Magic == "potion" && len(aim.Targets) > 0 && (!aim.Targets[0].Alive() || aim.Targets[0].Side != rules.PartySide)
		if power := g.World.PowerOf(use); misaimed != nil || unfit && power != nil && power.Target.Kind == "self" {
			misaimed = event.Reject("items.use.unknown_target").With("target", strings.Join(targets, ", "))
		}
	}
	return use, misaimed
}

func (c UseItem) check(g *Game) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	use, misaimed := c.use(g)
	switch {
	case use.Item == nil || use.Item.ID == "":
		return event.Reject("exploration.item.not_carried").With("item", c.ItemID)
	case g.hides(use.Item) && use.Item.Template().Magic == "scroll":
		return g.checkLight(c.CharacterID)
	case g.hides(use.Item):
		return nil
	}
	if refusal := g.World.CheckHandling(use); refusal != nil || misaimed != nil {
		return g.withhold(cmp.Or(refusal, misaimed))
	}
	return g.World.CheckUse(use).First()
}

// withhold drops, from a preview, a refusal that would tell what an item has left in it.
func (g *Game) withhold(refusal *event.Rejection) *event.Rejection {
	if g.discreet && refusal != nil && refusal.Code == "items.device.inert" {
		return nil
	}
	return refusal
}

func (c UseItem) apply(g *Game) {
	use, _ := c.use(g)
	before := g.saved.Encounter
	g.World.BreakConcentration(use.User)
	if g.World.UseItem(use); before != nil {
		before.Beat()
	} else if g.saved.Encounter == nil {
		g.passRounds(1)
	}
}
