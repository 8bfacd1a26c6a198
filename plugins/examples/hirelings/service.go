package main

import "github.com/osr/osr/plugins/sdk"

// review keeps the living retainers for whom stays holds, and sends the others away.
func (s *state) review(g *sdk.Game, why string, stays func(*retainer) bool) {
	var kept []retainer
	for _, r := range s.Retainers {
		switch {
		case !g.Alive(r.ID):
		case stays(&r):
			kept = append(kept, r)
		default:
			g.Emit(left{r.ID, why})
			g.Do(r.ID, "remove")
		}
	}
	s.Retainers = kept
}

// pay reports whether the employer was alive, and had the money.
func (r *retainer) pay(g *sdk.Game, gp int) bool {
	if !g.Alive(r.Employer) || sdk.Call[int](g, r.Employer, "gp") < gp {
		return false
	}
	g.Do(r.Employer, "lose", sdk.Table{"gp": gp})
	g.Emit(paid{r.Employer, r.ID, gp})
	return true
}

func (r *retainer) loyal(g *sdk.Game) bool {
	roll := g.Roll("2d6")
	g.Emit(loyaltyChecked{r.ID, roll, r.Loyalty})
	return roll <= r.Loyalty
}

func payWages(g *sdk.Game, s *state, _ sdk.Moment) error {
	s.review(g, "unpaid", func(r *retainer) bool { return r.pay(g, r.Wage) })
	return nil
}

// facePeril checks, once a battle, a retainer who is down to half or whose employer has fallen.
func facePeril(g *sdk.Game, s *state, _ sdk.Moment) error {
	s.review(g, "terrified", func(r *retainer) bool {
		if r.Tested || !sdk.Call[bool](g, r.ID, "able") {
			return true
		}
		r.Tested = !g.Alive(r.Employer) || 2*sdk.Call[int](g, r.ID, "hp") <= sdk.Call[int](g, r.ID, "max_hp")
		return !r.Tested || r.loyal(g)
	})
	return nil
}

func recoverNerve(_ *sdk.Game, s *state, _ sdk.Moment) error {
	for i := range s.Retainers {
		s.Retainers[i].Tested = false
	}
	return nil
}

type award struct {
	TreasureXP int // one for each gp brought home
	Survivors  []sdk.Creature
}

// comeHome has each employer pay a half share of the treasure, and then checks
// loyalty. A retainer who goes without the share is less loyal.
func comeHome(g *sdk.Game, s *state, trip award) error {
	share := trip.TreasureXP / max(2*len(trip.Survivors)+len(s.Retainers), 1)
	s.IllWill = nil
	s.review(g, "discontented", func(r *retainer) bool {
		if share > 0 && !r.pay(g, share) {
			r.Loyalty--
		}
		return r.loyal(g)
	})
	return nil
}
