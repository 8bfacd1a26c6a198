package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// SelectTargets picks among candidates by mode: self, single, area, gaze,
// up_to_n or hd_budget. The limit is the count or the budget.
func (w *World) SelectTargets(mode string, limit dice.Expr, candidates []*Creature) []*Creature {
	switch mode {
	case "self", "single":
		candidates = candidates[:min(1, len(candidates))]
	case "up_to_n":
		count := limit.Total(w.Dice.Of(dice.Magic))
		candidates = candidates[:min(max(count, 0), len(candidates))]
	case "hd_budget":
		budget := limit.Total(w.Dice.Of(dice.Magic))
		candidates = weakestFirst(candidates)
		candidates = candidates[:affordable(candidates, budget)]
	}
	w.Emit(&event.TargetsSelected{Mode: mode, TargetIDs: IDs(candidates)})
	return candidates
}

// counted is the Hit Dice by which powers and filters judge the creature.
func (c *Creature) counted() catalog.HitDice {
	hd := c.hitDice()
	if c.hearing(hook.ValueHD) {
		if count := c.consult(hook.ValueHD, hd.Count, nil); count != hd.Count {
			return catalog.HitDice{Count: max(count, 1)}
		}
	}
	return hd
}

// CountedHD is [Creature.HD] as powers and filters see it.
func (c *Creature) CountedHD() int { return max(c.counted().Count, 1) }

func weakestFirst(creatures []*Creature) []*Creature {
	return slices.SortedStableFunc(slices.Values(creatures), func(a, b *Creature) int { return a.CountedHD() - b.CountedHD() })
}

// affordable counts how many of creatures, from the first, a budget of Hit Dice covers.
func affordable(creatures []*Creature, budget int) int {
	for i, c := range creatures {
		if budget -= c.CountedHD(); budget < 0 {
			return i
		}
	}
	return len(creatures)
}

// ResolveSide turns friends or foes into a side, as source sees it. With no
// source the party is the viewer.
func ResolveSide(side string, source *Creature) Side {
	own := PartySide
	if source != nil {
		own = source.Side
	}
	switch side {
	case "friends":
		return own
	case "foes":
		return own.Other()
	}
	return Side(side)
}

// Passes reports whether c meets a filter as source, who may be nil, sees it.
// It leaves out the filter's order and count.
func (w *World) Passes(f *catalog.Filter, source, c *Creature) bool {
	return c.Alive() != f.Dead && w.describedBy(f, source, c)
}

func (w *World) describedBy(f *catalog.Filter, source, c *Creature) bool {
	w.Spend(2)
	rank := c.counted().Rank()
	switch {
	case f.Side != "" && c.Side != ResolveSide(f.Side, source),
		f.Only != nil && !c.isAny(f.Only), c.isAny(f.Except),
		f.HD != 0 && rank != f.HD, rank < f.MinHD, f.MaxHD != 0 && rank > f.MaxHD:
		return false
	case f.Within == 0 || source == nil:
		return true
	case f.Within == catalog.Touch:
		return w.Scene.Reaches(source, c)
	}
	feet, together := w.Scene.Distance(source, c)
	return together && feet <= int(f.Within)
}

// Find returns those of candidates who meet a filter, in its order. It leaves
// out the count, which may need dice.
func (w *World) Find(f *catalog.Filter, source *Creature, candidates []*Creature) []*Creature {
	found := slices.DeleteFunc(slices.Clone(candidates), func(c *Creature) bool { return !w.Passes(f, source, c) })
	if f.Lowest != "" || f.Highest != "" {
		w.rank(f, source, found)
	}
	return found
}

// rank puts creatures in a filter's order.
func (w *World) rank(f *catalog.Filter, source *Creature, creatures []*Creature) {
	slices.SortStableFunc(creatures, func(a, b *Creature) int { return w.Standing(f, source, a) - w.Standing(f, source, b) })
}

// Standing is the figure by which a filter orders c: less comes first.
func (w *World) Standing(f *catalog.Filter, source, c *Creature) (figure int) {
	switch f.Lowest + f.Highest {
	case "hp":
		figure = c.HP
	case "hd":
		figure = int(c.counted().Rank())
	case "ac":
		figure = c.AC()
	case "distance":
		if source != nil {
			figure, _ = w.Scene.Distance(source, c)
		}
	}
	if f.Highest != "" {
		return -figure
	}
	return figure
}
