package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	listOffers((*lister).successors)
	handle(anywhere.takeOver, anywhere.checkTakeOver)
}

// CheckEmployer returns why a creature cannot take on one more member.
func (g *Game) CheckEmployer(c *kernel.Creature) error {
	switch {
	case g.World.Creature(c.ID) != c || c.Kind != kernel.Character || c.Hired():
		return fmt.Errorf("only a player's own character can employ, and %s is not one", c.Label())
	case len(g.World.Party) >= maxMembers:
		return fmt.Errorf("a party can have at most %d members", maxMembers)
	}
	return nil
}

// Engage puts a member or an NPC in an employer's service. What it brings is no treasure of the trip's.
func (g *Game) Engage(c, employer *kernel.Creature, share int) error {
	if g.World.Creature(c.ID) != c || c.Kind == kernel.Monster || c == employer || c.Away != "" || !c.Alive() {
		return errors.New("only another living character or NPC, who is here, can serve")
	}
	before := g.wealth()
	g.World.Engage(c, employer, share)
	referee{g}.discount(g.wealth() - before)
	return nil
}

// Discharge sends a hired member away for good. If it is with the party, it leaves them all but what a shop sells.
func (g *Game) Discharge(c *kernel.Creature) {
	w, left := g.World, kernel.Loot{}
	if c.Away == "" {
		stocked := w.Catalog.Stocked()
		precious := func(item *kernel.Item) bool {
			return !item.Stuck() && (item.Parcels != nil || !slices.Contains(stocked, item.TemplateID))
		}
		left = g.handOver(c, w.Surrender(c, precious))
	}
	delete(g.saved.Slept, c.ID)
	w.Scene.Leave(c)
	w.Remove(c)
	w.Changed()
	w.Emit(&event.MemberRemoved{CharacterID: c.ID, Name: c.Name})
	if !left.Empty() {
		g.place.keep(left, 0)
	}
}

// handOver deals goods among the players' own characters, and returns what they have no room for.
func (g *Game) handOver(from *kernel.Creature, goods kernel.Loot) kernel.Loot {
	takers := g.World.Party.Own().Living()
	received, left := share(g.World, goods, takers)
	for i, got := range received {
		if got.ItemIDs != nil || got.Coins.Count() > 0 {
			g.World.Emit(&event.ItemsGiven{Header: kernel.Coded("exploration.item.given"), CharacterID: from.ID, RecipientID: takers[i].ID, Goods: got})
		}
	}
	return left
}

// comeHome follows a trip: the hired hand over the treasure that they carried, and the hooks hear what was won.
func (g *Game) comeHome(treasureGP int) {
	w, shares := g.World, 0
	for _, c := range w.Party {
		if c.Alive() {
			shares += c.Share()
		}
		if c.Hired() {
			w.Stow(c, g.handOver(c, w.Surrender(c, func(*kernel.Item) bool { return false })))
		} else {
			g.withdrawSavings(c)
		}
	}
	w.Announce(hook.OnHomecoming, kernel.Moment{Amount: treasureGP, Details: &kernel.Details{Shares: shares}})
}

func (g *Game) withdrawSavings(c *kernel.Creature) {
	if cp := c.SavingsCP; cp > 0 {
		c.SavingsCP = 0
		g.World.Acquire(c, kernel.Loot{Coins: event.Coins{GP: cp / 100, CP: cp % 100}}, "grant")
	}
}

func (g *Game) checkTakeOver(c crawl.TakeOver) *event.Rejection {
	if refusal := g.checkMember(c.CharacterID); refusal != nil {
		return refusal
	}
	return refuseIf(!inherits(g.member(c.CharacterID)), "session.member.cannot_take_over", "character", c.CharacterID)
}

// inherits reports whether a player could take a member over.
func inherits(c *kernel.Creature) bool {
	employer := c.Employer()
	return c.Hired() && c.Alive() && !c.Petrified() && (employer == nil || !employer.Alive() || employer.Petrified())
}

func (g *Game) takeOver(c crawl.TakeOver) { g.TakeOver(g.member(c.CharacterID)) }

// TakeOver makes a hired member a player's own character. Its savings wait for it in town.
func (g *Game) TakeOver(c *kernel.Creature) {
	if g.World.TakeOver(c); g.Mode() == crawl.Town {
		g.withdrawSavings(c)
	}
}

func (l *lister) successors() {
	for _, c := range l.World.Party {
		if c.Hired() {
			l.try(crawl.TakeOver{CharacterID: c.ID}, "%s: take over as your own character", c.Name)
		}
	}
}

// findSuccessor asks who goes on when the last of the players' own characters has fallen, and reports whether anyone does.
func (g *Game) findSuccessor() bool {
	const nobody = "nobody"
	heirs := slices.DeleteFunc(slices.Clone(g.World.Party), func(c *kernel.Creature) bool { return !inherits(c) })
	q := event.Question{Prompt: "The last of your own characters has fallen. Whom do you take over?", Default: nobody, For: event.Player}
	for _, c := range heirs {
		name := c.Name
		if name == nobody || slices.Contains(q.Choices, name) {
			name += " (" + c.ID + ")"
		}
		q.Choices = append(q.Choices, name)
	}
	if q.Choices = append(q.Choices, nobody); len(heirs) == 0 {
		return false
	}
	chosen := slices.Index(q.Choices, g.World.Decide(q))
	if chosen < len(heirs) {
		g.TakeOver(heirs[chosen])
	}
	return chosen < len(heirs)
}

func serviceView(c *kernel.Creature) *crawl.ServiceView {
	if !c.Hired() {
		return nil
	}
	return &crawl.ServiceView{EmployerID: c.Service.Employer, EmployerName: cmp.Or(c.Employer(), &kernel.Creature{}).Name, Share: c.Share()}
}
