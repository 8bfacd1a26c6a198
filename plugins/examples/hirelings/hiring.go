package main

import (
	"slices"

	"github.com/osr/osr/plugins/sdk"
)

// wages are in gp a day, by trade.
var wages = map[string]int{"porter": 1, "footman": 2, "sellsword": 5}

type offer struct {
	Trade string `choices:"porter,footman,sellsword" doc:"Whom to look for."`
	Pay   string `choices:"fair,generous" default:"fair" doc:"Generous is twice the wage, for +1 to the reaction and to loyalty."`
}

func (o offer) terms() (wage, bonus int) {
	if o.Pay == "generous" {
		return 2 * wages[o.Trade], 1
	}
	return wages[o.Trade], 0
}

// A charm is a row of the Charisma table.
type charm struct{ upTo, reaction, retainers, loyalty int }

var charms = []charm{{3, -2, 1, 4}, {5, -1, 2, 5}, {8, -1, 3, 6}, {12, 0, 4, 7}, {15, 1, 5, 8}, {17, 1, 6, 9}, {18, 2, 7, 10}}

func charmOf(g *sdk.Game, who sdk.Creature) charm {
	score := min(sdk.Call[int](g, who, "cha"), 18)
	return charms[slices.IndexFunc(charms, func(row charm) bool { return score <= row.upTo })]
}

func canHire(g *sdk.Game, s *state, o offer) error {
	serving := 0
	for _, r := range s.Retainers {
		if r.Employer == g.Actor && g.Alive(r.ID) {
			serving++
		}
	}
	if most := charmOf(g, g.Actor).retainers; serving >= most {
		return sdk.Refuse("too_many", "Charisma allows no more than %d retainers.", most)
	}
	if wage, _ := o.terms(); sdk.Call[int](g, g.Actor, "gp") < wage {
		return sdk.Refuse("cannot_pay", "The first day's wage, %d gp, is due at once.", wage)
	}
	return nil
}

func hire(g *sdk.Game, s *state, o offer) error {
	wage, bonus := o.terms()
	charisma := charmOf(g, g.Actor)
	modifier, shunned := charisma.reaction+bonus, slices.Contains(s.IllWill, g.Actor)
	if shunned {
		modifier--
	}
	reaction := 7
	for 6 <= reaction && reaction <= 8 { // the applicant hesitates
		reaction = g.Roll("2d6") + modifier
	}
	if reaction <= 2 && !shunned {
		s.IllWill = append(s.IllWill, g.Actor)
	}
	if reaction <= 5 {
		g.Emit(declined{g.Actor, o.Trade, reaction <= 2})
		return nil
	}
	if reaction >= 12 {
		bonus++
	}
	who := sdk.Call[[]sdk.Creature](g, sdk.World, "spawn", sdk.Table{"monster": "hirelings/" + o.Trade, "side": "party"})[0]
	r := retainer{ID: who, Employer: g.Actor, Wage: wage, Loyalty: charisma.loyalty + bonus}
	s.Retainers = append(s.Retainers, r)
	g.Emit(hired{g.Actor, who, wage})
	r.pay(g, wage)
	return nil
}

type notice struct {
	Retainer sdk.Creature `doc:"Who is to go."`
}

func canDismiss(_ *sdk.Game, s *state, n notice) error {
	if !slices.ContainsFunc(s.Retainers, func(r retainer) bool { return r.ID == n.Retainer }) {
		return sdk.Refuse("not_a_retainer", "Only a retainer can be dismissed.")
	}
	return nil
}

func dismiss(g *sdk.Game, s *state, n notice) error {
	s.review(g, "dismissed", func(r *retainer) bool { return r.ID != n.Retainer })
	return nil
}
