package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
)

const unarmouredAC = 9

// Score is a live ability score. A monster's are all 10.
func (c *Creature) Score(score catalog.Score) int { return c.score(score, nil) }

// ApparentScores are the scores as players know them, leaving out unidentified items.
func (c *Creature) ApparentScores() (scores catalog.Scores) {
	for _, score := range catalog.AllScores {
		*scores.Of(score) = c.score(score, &Moment{Source: c, Target: c, apparent: true})
	}
	return scores
}

func (c *Creature) score(score catalog.Score, m *Moment) int {
	if c.class == nil {
		return 10
	}
	base := *c.Scores.Of(score)
	point := hook.ValueSTR + hook.Point(slices.Index(catalog.AllScores[:], score))
	return min(max(c.value(point, base, m), 3), 18)
}

// Modifier is the bonus or penalty for an ability score.
func (c *Creature) Modifier(score catalog.Score) int {
	if c.class == nil {
		return 0
	}
	return c.world.System.Scores.Modifier.At(c.Score(score))
}

// AC is the live, descending armour class.
func (c *Creature) AC() int { return c.value(hook.ValueAC, c.armourClass(true, false), nil) }

// ApparentAC is the armour class as players reckon it, for whom any
// unidentified armour or shield is +1.
func (c *Creature) ApparentAC() int {
	return c.value(hook.ValueAC, c.armourClass(true, true), &Moment{Source: c, Target: c, apparent: true})
}

func (c *Creature) armourClass(withShield, apparent bool) int {
	if c.form != nil {
		return c.form.AC
	}
	ac, bonus := unarmouredAC, c.Modifier(catalog.DEX)
	armour, shield := c.Inventory.Armour, c.Inventory.Shield
	if armour != nil {
		if figure := armour.Base().AC; figure != nil {
			ac = *figure
		}
	}
	for _, item := range [...]*Item{armour, shield} {
		if item == nil {
			continue
		}
		enchantment := item.def.Bonus
		if apparent && !item.Known() {
			enchantment = 1
		} else if item.def.FixesAC != nil {
			ac = *item.def.FixesAC
			continue
		}
		if item == shield && !withShield {
			bonus += min(enchantment, 0)
		} else {
			bonus += item.def.ACBonus + enchantment
		}
	}
	return ac - bonus
}

// THAC0 is the live roll that the creature needs to hit AC 0.
func (c *Creature) THAC0() int { return c.thac0(nil) }

func (c *Creature) thac0(m *Moment) int {
	var base int
	switch {
	case c.wholly:
		base = c.form.THAC0
	case c.class != nil:
		base = c.class.THAC0.At(c.Level)
	case c.Drained > 0:
		base = c.world.System.Monsters.THAC0For(c.hitDice())
	default:
		base = c.template.THAC0
	}
	return c.value(hook.ValueTHAC0, base, m)
}

// Saves are the numbers that the creature needs to save.
func (c *Creature) Saves() catalog.Saves {
	switch {
	case c.wholly:
		return c.form.Saves
	case c.class != nil:
		return c.class.Saves.At(c.Level)
	case c.Drained > 0:
		return c.world.System.Monsters.Saves.At(c.HD())
	}
	return c.template.Saves
}

// Movement is the live base rate, in feet per turn.
func (c *Creature) Movement() int {
	if c.form == nil {
		rate := max(c.value(hook.ValueMovement, c.encumberedRate(), nil), 0)
		if c.DaysShort() >= 2 {
			rate /= 2
		}
		return rate
	}
	rate := 0
	for i, mode := range c.form.Movement {
		if i == 0 || mode.Way == "walking" {
			rate = mode.Rate
		}
	}
	return max(c.value(hook.ValueMovement, rate, nil), 0)
}

// DaysShort is how long the creature has lacked food or water, where that has penalties.
func (c *Creature) DaysShort() int {
	if !c.world.Rules.DeprivationPenalties {
		return 0
	}
	return max(c.DaysWithoutFood, c.DaysWithoutWater)
}

func (c *Creature) encumberedRate() int {
	table := &c.world.System.Encumbrance
	if c.world.Rules.Encumbrance == "none" {
		return table.BaseRate
	}
	if room := c.MaxLoad() - c.Load(); room < 0 {
		return 0
	} else if c.world.Rules.Encumbrance == "detailed" {
		return table.Detailed.At(table.MaxLoad - room)
	}
	row, column := 0, 0
	if armour := c.Inventory.Armour; armour != nil {
		row = 1
		if armour.Base().Has(catalog.Heavy) {
			row = 2
		}
	}
	if c.CarryingTreasure {
		column = 1
	}
	return table.Basic[row][column]
}

// Load is the weight, in coins, of what the game's encumbrance rule weighs.
func (c *Creature) Load() int {
	weight := c.Inventory.Coins.Count()
	for _, valuable := range c.Inventory.Valuables {
		weight += valuable.Weight
	}
	inv, detailed, hasGear := &c.Inventory, c.world.Rules.Encumbrance == "detailed", false
	// Every step weighs the party, and this loop takes half the time of one over All.
	for _, items := range [...][]*Item{inv.Items, inv.Wielded, inv.Rings, {inv.Armour, inv.Shield}} {
		for _, item := range items {
			if item != nil && (detailed || item.def.Magic != "") {
				weight += c.world.weigh(item)
				hasGear = hasGear || item.isGear()
			}
			if item != nil && item.Parcels != nil {
				weight += c.world.weighContents(item)
			}
		}
	}
	if hasGear {
		weight += c.world.System.Encumbrance.Gear
	}
	return c.value(hook.ValueLoad, weight, nil)
}

// weigh returns what an item adds to a load, leaving out the allowance for gear.
func (w *World) weigh(item *Item) int {
	switch magic := item.def.Magic; {
	case magic != "" && magic != "armour" && magic != "sword" && magic != "weapon":
		return item.def.Weight * item.Quantity
	case w.Rules.Encumbrance != "detailed" || item.isGear():
		return 0
	case magic == "armour":
		return item.Base().Weight / 2
	}
	return item.def.Weight * item.Quantity
}

// MaxLoad is the most that the creature can carry and still move.
func (c *Creature) MaxLoad() int {
	base := c.world.System.Encumbrance.MaxLoad
	if !c.hearing(hook.ValueMaxLoad) {
		return base
	}
	return c.value(hook.ValueMaxLoad, base, &Moment{Source: c, Target: c, Name: c.world.Rules.Encumbrance})
}

// Infravision is how far the creature sees in the dark.
func (c *Creature) Infravision() int {
	if c.class != nil {
		return c.value(hook.ValueInfravision, c.class.Infravision, nil)
	}
	return c.value(hook.ValueInfravision, c.template.Infravision, nil)
}

// Skill is the creature's chance of a skill, in 6 or in 100.
func (c *Creature) Skill(skill catalog.Skill) int {
	chance := c.world.System.Skills[skill]
	if skill == "open_doors" {
		chance = c.world.System.Scores.OpenDoors.At(c.Score(catalog.STR))
	}
	if c.class != nil {
		if byLevel := c.class.Skills[skill]; len(byLevel) > 0 {
			chance = byLevel[min(c.Level, len(byLevel))-1]
		}
	}
	return max(c.value(hook.ValueSkill, chance, &Moment{Source: c, Target: c, Name: string(skill)}), 0)
}

// Morale returns the live morale score, 0 if it has none, and the modifier.
func (c *Creature) Morale() (score, modifier int) {
	score = c.world.System.Adventurers.Morale
	if c.form != nil {
		score = c.form.Morale
	}
	if !c.hearing(hook.ValueMorale) {
		return score, 0
	}
	m := Moment{Source: c, Target: c, Amount: score}
	c.world.Fire(hook.ValueMorale, c, &m)
	modifier = m.tally.bonus()
	m.tally = tally{set: m.tally.set, hasSet: m.tally.hasSet, improved: m.tally.improved, hasImprove: m.tally.hasImprove, factor: m.tally.factor}
	return m.Value(), modifier
}

// Value is the live form of a figure that the caller keeps, such as the chance
// to surprise.
func (c *Creature) Value(point hook.Point, base int) int { return c.value(point, base, nil) }

// value applies a value point's hooks to base, in the situation m if there is one.
func (c *Creature) value(point hook.Point, base int, m *Moment) int {
	if !c.hearing(point) && (m == nil || !m.itemHears(point)) {
		return base
	}
	return c.consult(point, base, m)
}

func (c *Creature) consult(point hook.Point, base int, m *Moment) int {
	reading := Moment{Source: c, Target: c}
	if m != nil {
		reading = m.fresh()
	}
	reading.Amount, reading.descending = base, point == hook.ValueAC || point == hook.ValueTHAC0
	c.world.Fire(point, c, &reading)
	return reading.Value()
}
