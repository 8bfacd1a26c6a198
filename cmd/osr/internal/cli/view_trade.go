package cli

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
)

// Gold words a worth in cp as gp.
func Gold(cp int) string { return strconv.FormatFloat(float64(cp)/100, 'f', -1, 64) + " gp" }

// Supplies words the party's coins, food and light.
func Supplies(s crawl.SuppliesView) string {
	return fmt.Sprintf("The party has %s, food for %s and light for %s.",
		Gold(s.PurseCP), english.Count(s.FoodDays, "day"), english.Count(s.LightTurns, "turn"))
}

// Figures words what a ware does, and what it weighs.
func Figures(ware crawl.PriceView) (figures []string) {
	if ware.Damage != "" {
		figures = append(figures, ware.Damage)
	}
	if ware.AC != nil {
		figures = append(figures, fmt.Sprintf("AC %d", *ware.AC))
	}
	if ware.ACBonus != 0 {
		figures = append(figures, fmt.Sprintf("AC %d better", ware.ACBonus))
	}
	if ware.RangeFeet > 0 {
		figures = append(figures, fmt.Sprintf("to %d'", ware.RangeFeet))
	}
	for _, quality := range ware.Qualities {
		figures = append(figures, english.Words(quality))
	}
	if ware.Weight > 0 {
		figures = append(figures, fmt.Sprintf("weighs %d", ware.Weight))
	}
	return figures
}

// Users says who can use a ware, in the fewer names. It is empty if all can.
func Users(v *crawl.View, ware crawl.PriceView) string {
	var can, cannot []string
	for _, member := range v.Party {
		if slices.Contains(ware.UsableBy, member.ID) {
			can = append(can, member.Name)
		} else if !slices.Contains(member.Conditions, "dead") {
			cannot = append(cannot, member.Name)
		}
	}
	switch {
	case cannot == nil:
		return ""
	case can == nil:
		return "for nobody"
	case len(can) <= len(cannot):
		return "for " + english.List(can)
	}
	return "not for " + english.List(cannot)
}
