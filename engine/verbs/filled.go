package verbs

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/hook"
)

// filledBy lists hooks under the only fields of Use that they fill. A hook that is not here may fill any.
var filledBy = map[string][]hook.Point{
	"source target cell": {
		hook.ValueAttacks, hook.ValueTasks, hook.ValueRestDays, hook.ValueMorale, hook.ValueReaction, hook.ValueInitiative,
		hook.ValuePrecedence, hook.ValueSurprise, hook.ValueSurprised, hook.ValueNoticed, hook.ValueMovement, hook.ValueLoad,
		hook.ValueInfravision, hook.ValueSight, hook.ValuePursuit, hook.ValueHD, hook.ValueLevelCap,
		hook.ValueSTR, hook.ValueINT, hook.ValueWIS, hook.ValueDEX, hook.ValueCON, hook.ValueCHA,
		hook.RollMorale.Before, hook.RollMorale.Rolled, hook.RollReaction.Before, hook.RollReaction.Rolled,
		hook.RollHitPoints.Before, hook.RollHitPoints.Rolled, hook.InsteadXPAward, hook.InsteadLevelGain,
		hook.OnSpawn, hook.OnStep, hook.OnSense, hook.OnBlockStart, hook.OnBlockEnd, hook.OnRoundStart, hook.OnRoundEnd,
		hook.OnBattleStart, hook.OnEncounterStart, hook.OnTurn, hook.OnDay,
	},
	"source target cell name": {
		hook.AllowTrap, hook.ValueSkill, hook.ValueMaxLoad, hook.ValueInForce, hook.BeforeMove, hook.OnMove,
		hook.RollInitiative.Before, hook.RollInitiative.Rolled, hook.RollSurprise.Before, hook.RollSurprise.Rolled,
		hook.OnBattleEnd, hook.OnEncounterEnd, hook.OnRest, hook.OnEnter, hook.OnLeave,
	},
	"source target cell item":           {hook.AllowEquip, hook.AllowPartWith, hook.OnEquip},
	"source target cell edge name":      {hook.AllowEnter, hook.AllowOpen},
	"source target cell args name":      {hook.AllowCommand},
	"source target cell name cause":     {hook.InsteadLightBurn},
	"source target targets cell name":   {hook.OnMuster},
	"target cell edge name cause level": {hook.OnTick, hook.OnExpire, hook.OnFinish},
	"targets cell name":                 {hook.ValueTreasure},
	"cell name":                         {hook.InsteadCreation, hook.InsteadWanderingCheck},
	"cell":                              {hook.InsteadRestClock},
}

// FilledBy sorts the fields of Use into those that a hook may fill, and those that it leaves blank.
// Authors are not shown the blank ones, though a script can read them.
func FilledBy(info hook.Info) (filled, blank []string) {
	var only []string
	for fields, points := range filledBy {
		if slices.ContainsFunc(points, func(p hook.Point) bool { return *p.Info() == info }) {
			only = strings.Fields(fields)
		}
	}
	for _, m := range types["Use"].Members {
		switch {
		case m.Verb:
		case only == nil || slices.Contains(only, m.Name):
			filled = append(filled, m.Name)
		default:
			blank = append(blank, m.Name)
		}
	}
	return filled, blank
}
