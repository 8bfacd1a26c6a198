package vectors

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/internal/kernel"
)

func attack(v *vector) object {
	var in struct {
		Attacker, Defender *creature
		Attack             string
		Context            struct {
			Distance              int  `json:"distance_feet"`
			Modifier              int  `json:"situational_modifier"`
			AllyBonus             int  `json:"defender_ally_ac_bonus"`
			Behind                bool `json:"behind_target"`
			Unaware               bool `json:"target_unaware"`
			Retreating            bool `json:"defender_retreating"`
			Large                 bool `json:"attacker_large"`
			Fired                 bool `json:"fired_last_round"`
			Braced, Charging, Lit bool
		}
	}
	v.read(&in)
	how := in.Context
	a := &kernel.Attack{
		Attacker: v.build(in.Attacker), Defender: v.build(in.Defender), Distance: how.Distance, Modifier: how.Modifier,
		AllyACBonus: how.AllyBonus, Behind: how.Behind, Unaware: how.Unaware, Retreating: how.Retreating, Large: how.Large,
		Braced: how.Braced, Charging: how.Charging, FiredLastRound: how.Fired, Lit: how.Lit,
	}
	if template := a.Attacker.Template(); template != nil {
		routine := template.Attacks[0]
		at := slices.IndexFunc(routine, func(n catalog.Attack) bool { return strings.EqualFold(n.Name, in.Attack) })
		if at < 0 {
			v.Fatalf("a %s has no attack called %q", template.ID, in.Attack)
		}
		// A vector is the blow alone, without its poison or drain.
		a.Natural = &catalog.Attack{Name: routine[at].Name, Count: 1, Damage: routine[at].Damage}
	} else if in.Attack != "" {
		a.Weapon = a.Attacker.Inventory.FindLike(func(i *kernel.Item) bool { return i.TemplateID == in.Attack })
	}
	if refused := v.CheckAttack(a); refused != nil {
		return rejected(refused)
	}
	got := object{"events": v.events(func() { v.Attack(a) })}
	got["defender_hp"] = a.Defender.HP
	if in.Attack == "holy_water" || in.Attack == "oil_flask" {
		got["next_round_events"] = v.events(func() { v.Advance(1) })
	}
	return got
}

func save(v *vector) object {
	var in struct {
		Target, Source *creature
		Category       catalog.SaveCategory
		Modifier       int
		Magical        bool
		Element        string
	}
	v.read(&in)
	cause := &kernel.Moment{Target: v.build(in.Target), Source: v.build(in.Source), Types: strings.Fields(in.Element)}
	if in.Magical {
		cause.Marks = kernel.MagicalMark
	}
	var passed bool
	events := v.events(func() { passed = v.Save(in.Category, in.Modifier, cause) })
	return object{"passed": passed, "events": events}
}

func morale(v *vector) object {
	var in struct {
		Checks []struct {
			Subject         string
			Score, Modifier int
		}
	}
	v.read(&in)
	var held []bool
	nerves := map[string]*kernel.Nerve{}
	events := v.events(func() {
		for _, check := range in.Checks {
			if nerves[check.Subject] == nil {
				nerves[check.Subject] = &kernel.Nerve{}
			}
			held = append(held, v.CheckMorale(check.Subject, nil, nerves[check.Subject], check.Score, check.Modifier))
		}
	})
	return object{"held": held, "events": events}
}

func reaction(v *vector) object {
	var in struct{ Modifier int }
	v.read(&in)
	return object{"events": v.events(func() { v.RollReaction(nil, nil, in.Modifier) })}
}

func initiative(v *vector) object {
	var in struct {
		Individual   bool
		Participants []kernel.Participant
	}
	v.read(&in)
	v.Rules.IndividualInitiative = in.Individual
	var acting []string
	events := v.events(func() {
		for _, i := range v.RollInitiative(nil, in.Participants) {
			acting = append(acting, in.Participants[i].Key)
		}
	})
	return object{"acting": acting, "events": events, "entries": v.onWire(object{"": events[0]}).(object)[""].(object)["entries"]}
}

func targeting(v *vector) object {
	var in struct {
		Mode       string
		Budget     int `json:"hd_budget"`
		Count      int
		Dice       dice.Expr `json:"count_dice"`
		Candidates []*creature
	}
	v.read(&in)
	if in.Dice.IsZero() {
		in.Dice = dice.Fixed(in.Budget + in.Count)
	}
	candidates := v.buildAll(in.Candidates)
	return object{"events": v.events(func() { v.SelectTargets(in.Mode, in.Dice, candidates) })}
}
