package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
)

func init() {
	handle(anywhere.lightSource, anywhere.checkLightSource)
	handle(anywhere.extinguishSource, anywhere.checkExtinguishSource)
}

func (g *Game) checkLight(id string) *event.Rejection {
	return refuseIf(!g.World.Illumination().Lit(), "exploration.action.requires_light", "character", id)
}

func (g *Game) checkSight(id string) *event.Rejection {
	if c := g.member(id); c != nil && c.Infravision() > 0 && !g.World.Illumination().BlocksInfravision {
		return nil
	}
	return g.checkLight(id)
}

// sight remembers what has been looked at since any door last changed, so that
// a step over known ground costs no search.
type sight struct {
	radius int
	from   cellSet
}

func flames(c *kernel.Creature) []*ledger.Effect {
	return slices.DeleteFunc(slices.Clone(c.Effects()), func(e *ledger.Effect) bool { return e.Label == "" })
}

// fuelFor returns the item that lighting def would use up, or nil.
func (g *Game) fuelFor(c crawl.LightSource, def *catalog.Item) *kernel.Item {
	inv := &g.member(c.CharacterID).Inventory
	if def.Burns.Poured {
		inv = &kernel.Inventory{Loot: g.place.pile().Loot}
	}
	if inv.Find(def.ID) == nil {
		return nil
	}
	return inv.Find(cmp.Or(def.Burns.Fuel, def.ID))
}

// hasFlame reports whether a member has a burning light, or anything else that is tagged as a flame.
func (g *Game) hasFlame() bool {
	return slices.ContainsFunc(g.World.Party.Living(), func(c *kernel.Creature) bool { return len(flames(c)) > 0 || c.Is("flame") })
}

func (g *Game) checkLightSource(c crawl.LightSource) *event.Rejection {
	def := g.World.Catalog.Item(c.ItemID)
	if refusal := cmp.Or(g.checkActor(c.CharacterID), refuseIf(def == nil || def.Burns == nil, "exploration.light.not_a_source", "item", c.ItemID)); refusal != nil {
		return refusal
	}
	return cmp.Or(refuseIf(g.fuelFor(c, def) == nil, "exploration.item.not_carried", "item", cmp.Or(def.Burns.Fuel, def.ID)),
		refuseIf(!g.hasFlame() && g.member(c.CharacterID).Inventory.Tagged(catalog.Tinder) == nil, "exploration.light.no_flame", "character", c.CharacterID))
}

func (g *Game) lightSource(c crawl.LightSource) {
	const tinderInSix = 2
	w, def, bearer := g.World, g.World.Catalog.Item(c.ItemID), g.member(c.CharacterID)
	report := &event.Light{Header: kernel.Coded("exploration.light.failed"), CharacterID: event.Text(bearer.ID), Source: c.ItemID}
	if g.hasFlame() || w.RollUnder(bearer, "tinder", tinderInSix, 6, w.Dice.Of(dice.Exploration)).Passed {
		report.Code, report.Source = "exploration.light.lit", cmp.Or(def.Burns.Source, def.ID)
		if fuel := g.fuelFor(c, def); def.Burns.Poured {
			g.takeFromPile(fuel)
			w.Attach(def.Burns.Effect, &kernel.Moment{Source: bearer})
		} else {
			w.TakeUnit(bearer, fuel)
			g.kindle(bearer, def, report.Source)
		}
	}
	w.Emit(report)
	g.passRounds(1)
}

func (g *Game) kindle(bearer *kernel.Creature, def *catalog.Item, source string) {
	w, effect := g.World, def.Burns.Effect
	step := kernel.Moment{Source: bearer, Target: bearer, Name: source, Origin: &def.Entry, Amount: w.Span(effect.Duration, w.Dice.Of(dice.Effects), 0)}
	w.Step(hook.InsteadLightBurn, bearer, &step, func(*kernel.Moment) {})
	var burns catalog.Duration
	if rounds := step.Value(); rounds > 0 {
		burns = catalog.Rounds(rounds)
	}
	if e := w.AttachFor(effect, burns, &step); e != nil {
		e.Label = source
	}
}

func (g *Game) checkExtinguishSource(c crawl.ExtinguishSource) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	return refuseIf(len(flames(g.member(c.CharacterID))) == 0, "exploration.light.not_burning", "character", c.CharacterID)
}

func (g *Game) extinguishSource(c crawl.ExtinguishSource) {
	for _, e := range flames(g.member(c.CharacterID)) {
		g.Extinguish(e)
	}
}

// Extinguish puts out one light.
func (g *Game) Extinguish(e *ledger.Effect) {
	g.World.Release(e)
	g.reportDark(e, "exploration.light.extinguished")
}

func (g *Game) reportDark(e *ledger.Effect, code string) {
	out := &event.Light{Header: kernel.Coded(code), Source: cmp.Or(e.Label, e.Def.Kind)}
	if g.World.Creature(e.Target) != nil {
		out.CharacterID = event.Text(e.Target)
	}
	g.World.Emit(out)
}
