package play

import (
	"cmp"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(anywhere.actCustom, anywhere.checkCustom)
}

func (g *Game) resolveCustom(c crawl.Custom) (*catalog.Action, *kernel.Owner, kernel.Aim, *event.Rejection) {
	action := g.World.Catalog.Command(c.Type)
	var user *kernel.Creature
	if action.By == "member" {
		user = g.member(c.CharacterID)
	}
	aim, refusal := g.aimAt(c.Targets, c.Args)
	return action, kernel.ActionOwner(action, user), aim, refusal
}

func (g *Game) checkCustom(c crawl.Custom) *event.Rejection {
	action, self, aim, misaimed := g.resolveCustom(c)
	if refusal := g.checkActor(c.CharacterID); refusal != nil && action.By == "member" {
		return refusal
	}
	if misaimed != nil {
		return misaimed
	}
	return g.World.CheckAction(action, self, &aim)
}

func (g *Game) actCustom(c crawl.Custom) {
	action, self, aim, _ := g.resolveCustom(c)
	g.spread(&action.Power, cmp.Or(self.Subject, g.World.Party.Leader(), g.World.Party[0]), &aim)
	g.World.Act(action, self, &aim)
}

func (s scene) Phase() string { return string(s.Mode()) }
