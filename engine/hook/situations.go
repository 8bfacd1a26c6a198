package hook

import "slices"

// Handling reports whether p is about an item, which hears it even from the pack.
func (p Point) Handling() bool {
	return p == AllowEquip || p == AllowUse || p == AllowPartWith || p == OnUse
}

// OfClock reports whether p is the passing of time, which a holding hears wherever it is.
func (p Point) OfClock() bool {
	return p == OnTurn || p == OnDay || p == OnDusk || p == OnWeek || p == OnMonth || p == OnSeason || p == OnYear
}

// HasOther reports whether the value p is read with another party in view, for `against` to test.
func (p Point) HasOther() bool {
	return slices.Contains([]Point{
		ValueAC, ValueTHAC0, ValueAttack, ValueDefence, ValueDamage, ValueResistance, ValueSave, ValueReaction, ValueSight,
	}, p)
}

// HasOccasion reports whether the value p is read as something happens, for `only` and `except` to test.
func (p Point) HasOccasion() bool {
	return p.HasOther() || slices.Contains([]Point{ValueHealing, ValueSkill, ValueMaxLoad, ValueTreasure, ValueInForce}, p)
}
