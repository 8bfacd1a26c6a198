package play

import (
	"slices"
	"strconv"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
)

// warning is what an offer's label says of a power's risk to friends, or "". An offer with
// variants stands for several aims, so it names nobody.
func warning(power *catalog.Power, caught []*kernel.Creature, varies bool) string {
	const mostNamed = 3
	switch {
	case power == nil:
		return ""
	case power.Indiscriminate || varies && (caught != nil || power.Target.Rebounds):
		return " (may catch friends)"
	case caught == nil:
		return ""
	case len(caught) > mostNamed:
		return " (would catch " + strconv.Itoa(len(caught)) + " friends)"
	}
	names := lists.Map(caught, (*kernel.Creature).Label)
	return " (would catch " + english.List(names) + ")"
}

// warn adds a warning to an offer's labels, and reports whether there is one.
func warn(label *string, variants *crawl.Variants, warning string) bool {
	if *label += warning; variants != nil {
		variants.After += warning
	}
	return warning != ""
}

// unidentified reports whether a warning would tell what one of c's items is.
func unidentified(c *kernel.Creature, ref string) bool {
	item := c.Inventory.Find(ref)
	return item != nil && !item.Known()
}

// weighRisks has each area among a fighter's offers either spare its friends, or warn that it does not.
func (d *declarer) weighRisks() {
	e := d.saved.Encounter
	var weighed []crawl.DeclarationOffer
	for _, offer := range d.offers {
		declared := offer.Declaration
		if slices.Contains([]string{"attack", "move", "give_item"}, declared.Action) || unidentified(d.fighter.Creature, declared.ItemID) {
			weighed = append(weighed, offer)
			continue
		}
		power, caught := e.Risk(declared)
		if behind := offer; caught != nil && declared.TargetGroupID != "" && !power.Target.Chooses() {
			if foe := e.Sheltered(d.fighter); foe != nil && foe.GroupID == declared.TargetGroupID {
				behind.Label += ", behind the melee"
				behind.Declaration.TargetGroupID, behind.Declaration.Targets, behind.Declaration.SpareFriends = "", []string{foe.ID}, true
				if _, still := e.Risk(behind.Declaration); still == nil && !power.Indiscriminate && d.passes(behind.Declaration) {
					weighed = append(weighed, behind)
				}
			}
		}
		offer.CatchesFriends = warn(&offer.Label, offer.Variants, warning(power, caught, offer.Variants != nil))
		offer.Declaration.SpareFriends = !offer.CatchesFriends && battle.Sweeps(d.World, power)
		weighed = append(weighed, offer)
	}
	d.offers = weighed
}

// weighRisk has an offer outside battle warn of the friends whom it would catch.
func (l *lister) weighRisk(offer *crawl.Offer) {
	var power *catalog.Power
	var user *kernel.Creature
	var aim kernel.Aim
	switch c := offer.Command.(type) {
	case crawl.CastSpell:
		casting, _ := l.castingOf(c)
		power, user, aim = l.World.Power(casting), casting.Caster, casting.Aim
	case crawl.UseItem:
		if use, _ := l.useOf(c); use.Item.Known() {
			power, user, aim = l.World.PowerOf(use), use.User, use.Aim
		}
	case crawl.TakeAction:
		user = l.World.Creature(c.CharacterID)
		grant, _ := user.Granted(c.Action, string(l.Mode()))
		power = &grant.Action.Power
		aim, _ = l.aimAt(c.Targets, c.Args)
	}
	var caught []*kernel.Creature
	if battle.Sweeps(l.World, power) {
		l.spread(power, user, &aim)
		for _, c := range aim.Targets {
			if c.Side == kernel.PartySide && l.World.Passes(&power.Target.Filter, user, c) && !slices.Contains(caught, c) {
				caught = append(caught, c)
			}
		}
	}
	offer.CatchesFriends = warn(&offer.Label, offer.Variants, warning(power, caught, offer.Variants != nil))
}
