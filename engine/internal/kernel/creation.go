package kernel

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// Created is a new character, with the rolls that made it.
type Created struct {
	*Creature
	HPRolls []int
	GP      int // before purchases
}

// RollScores rolls a new character's ability scores.
func (w *World) RollScores() (scores catalog.Scores) {
	for _, score := range catalog.AllScores {
		m := Moment{Name: string(score), Stream: w.Dice.Of(dice.CharacterCreation), Dice: dice.D(3, 6)}
		if w.Rules.AbilityScoreMethod == "4d6_drop_lowest" {
			m.Dice.Count, m.roll.keep = 4, 3
		}
		w.Step(hook.InsteadCreation, nil, &m, func(m *Moment) {
			w.throw(hook.RollSkill, m)
			m.Amount = m.Natural
		})
		*scores.Of(score) = min(max(m.Value(), 3), 18)
	}
	return scores
}

// Create makes a 1st-level character from rolled scores, or returns the faults
// of the first step that fails. The character is not yet in play.
func (w *World) Create(d catalog.Draft, rolled catalog.Scores) (Created, event.Rejections) {
	class := w.Catalog.Class(d.ClassID)
	if class == nil || class.Untrained {
		return Created{}, event.Reject("creation.class.unknown").With("class", d.ClassID).Only()
	}
	c := &Creature{
		Kind: Character, Name: d.Name, ClassID: class.ID, Race: class.Race, Level: 1, Scores: rolled,
		Alignment: cmp.Or(d.Alignment, "neutral"), world: w, class: class,
	}
	made := Created{Creature: c}
	for _, step := range []func(*Creature, *catalog.Draft) event.Rejections{
		checkRequirements, adjustScores, w.takeOptions, w.fillBook,
		func(c *Creature, _ *catalog.Draft) event.Rejections { made.HPRolls = w.rollFirstHitDie(c); return nil },
		w.takeLanguages,
		func(c *Creature, d *catalog.Draft) event.Rejections {
			made.GP = w.System.StartingGP.Total(w.Dice.Of(dice.CharacterCreation))
			c.Inventory.Coins.GP = made.GP
			return w.outfit(c, d).Only()
		},
	} {
		if refused := step(c, &d); refused != nil {
			return Created{}, refused
		}
		c.refresh()
	}
	return made, nil
}

func checkRequirements(c *Creature, _ *catalog.Draft) (refused event.Rejections) {
	for _, score := range catalog.AllScores {
		if has, needs := *c.Scores.Of(score), *c.class.Requires.Of(score); has < needs {
			refused = append(refused, event.Reject("creation.class.requirements_not_met").
				With("class", c.ClassID).With("ability", string(score)).WithInt("minimum", needs).WithInt("score", has))
		}
	}
	return refused
}

func adjustScores(c *Creature, d *catalog.Draft) (refused event.Rejections) {
	lowered, raised := 0, 0
	for _, score := range catalog.AllScores {
		figure, down, up := c.Scores.Of(score), max(*d.Lowered.Of(score), 0), max(*d.Raised.Of(score), 0)
		prime := slices.Contains(c.class.PrimeRequisites, score)
		for _, check := range [...]struct {
			code   string
			amount int
			fails  bool
		}{
			{"not_lowerable", down, score != catalog.STR && score != catalog.INT && score != catalog.WIS},
			{"prime_requisite_lowered", down, prime},
			{"class_restriction", down, slices.Contains(c.class.NeverLowers, score)},
			{"reduction_not_even", down, down%2 != 0},
			{"below_floor", down, *figure-down < 9},
			{"raise_not_prime_requisite", up, !prime},
			{"above_cap", up, prime && *figure+up > 18},
		} {
			if check.amount > 0 && check.fails {
				refused = append(refused, event.Reject("creation.adjustment."+check.code).
					With("ability", string(score)).WithInt("score", *figure).WithInt("amount", check.amount))
			}
		}
		*figure += up - down
		lowered, raised = lowered+down, raised+up
	}
	if raised != lowered/2 {
		refused = append(refused, event.Reject("creation.adjustment.points_mismatch").
			WithInt("points_available", lowered/2).WithInt("points_spent", raised))
	}
	return refused
}

func (w *World) takeOptions(c *Creature, d *catalog.Draft) event.Rejections {
	for _, id := range d.Options {
		option := w.Catalog.Option(id)
		if option == nil || slices.Contains(c.Options, option.ID) || option.Only != nil && !c.isAny(option.Only) || c.Scores.Short(option.Requires) != "" {
			return event.Reject("creation.option.not_available").With("option", id).Only()
		}
		c.Options = append(c.Options, option.ID)
		for _, score := range catalog.AllScores {
			*c.Scores.Of(score) = min(max(*c.Scores.Of(score)+*option.Adjust.Of(score), 3), 18)
		}
	}
	return nil
}

func (w *World) fillBook(c *Creature, d *catalog.Draft) event.Rejections {
	if c.class.Casts("arcane") && len(d.Spells) != c.class.Slots(1, 1) {
		return event.Reject("magic.book.capacity_mismatch").
			WithInt("spell_level", 1).WithInt("capacity", c.class.Slots(1, 1)).WithInt("chosen", len(d.Spells)).Only()
	}
	for _, id := range d.Spells {
		if refusal := w.CheckLearn(c, id); refusal != nil {
			return refusal.Only()
		}
		c.SpellBook = append(c.SpellBook, w.Catalog.Spell(id).ID)
	}
	return nil
}

func (w *World) rollFirstHitDie(c *Creature) (rolls []int) {
	for {
		m := w.hitDie(c, dice.CharacterCreation)
		if w.Rules.MaxHPAtFirstLevel {
			m.Maximise()
		}
		w.Roll(hook.RollHitPoints, c, &m)
		rolls = append(rolls, m.Natural)
		c.MaxHP = max(m.Total(), 1)
		if !w.Rules.HPRerollAtFirstLevel || m.Natural >= min(3, m.Dice.Max()) || m.roll.fixed {
			c.HP = c.MaxHP
			return rolls
		}
	}
}

func (w *World) hitDie(c *Creature, stream dice.Name) Moment {
	return Moment{Source: c, Target: c, Stream: w.Dice.Of(stream), Dice: c.class.HitDie, Amount: c.Modifier(catalog.CON)}
}

func (w *World) takeLanguages(c *Creature, d *catalog.Draft) (refused event.Rejections) {
	if allowed := w.System.Scores.Languages.At(c.Scores.INT); len(d.Languages) > allowed {
		refused = append(refused, event.Reject("creation.languages.too_many").WithInt("allowed", allowed).WithInt("chosen", len(d.Languages)))
	}
	for _, id := range d.Languages {
		var fault string
		switch language := w.Catalog.Language(id); {
		case language == nil || !language.Choosable:
			fault = "not_available"
		case slices.Contains(c.Languages, language.ID):
			fault = "duplicate_choice"
		case slices.Contains(c.class.Languages, language.ID):
			fault = "duplicates_native"
		default:
			c.Languages = append(c.Languages, language.ID)
			continue
		}
		refused = append(refused, event.Reject("creation.languages."+fault).With("language", id))
	}
	return refused
}

func (w *World) outfit(c *Creature, d *catalog.Draft) *event.Rejection {
	for _, id := range d.Purchases {
		if refusal := w.CheckPurchase([]string{id}, c.Inventory.Coins.WorthCP()); refusal != nil {
			return refusal.With("item", id)
		}
		c.Inventory.Items = append(c.Inventory.Items, w.Buy(c, w.Catalog.Item(id)))
	}
	for _, id := range d.Equip {
		item, refusal := w.CheckEquipFromPack(c, id)
		if refusal != nil {
			return refusal
		}
		w.Equip(c, item)
	}
	return nil
}

// CheckEquipFromPack finds an item in c's pack, and applies [World.CheckEquip].
func (w *World) CheckEquipFromPack(c *Creature, ref string) (*Item, *event.Rejection) {
	item := c.Inventory.Find(w.Canonical(ref))
	if item == nil || c.Inventory.IsEquipped(item) {
		return nil, event.Reject("exploration.item.not_carried").With("item", ref)
	}
	return item, w.CheckEquip(c, item)
}

// Canonical returns the full id for a bare item id, and any other ref as it is.
func (w *World) Canonical(ref string) string {
	if def := w.Catalog.Item(ref); def != nil {
		return def.ID
	}
	return ref
}
