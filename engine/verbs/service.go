package verbs

import (
	"math"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/kernel"
)

type (
	hireArgs  struct{ Who written[catalog.Hireling] }
	serveArgs struct {
		Employer who
		Share    int `arg:"default=50,min=0"`
	}
	payArgs struct {
		GP float64
		To who `arg:"optional"`
	}
	scoreTableArgs struct {
		Table string `arg:"enum=reaction|retainers|loyalty"`
	}
)

const payDoc = " In town, gems and jewellery are sold if need be. With too little, nothing is paid and the result is false. " +
	"It may go to a hired member's savings. It takes nothing from a trip's XP."

// serviceMembers are for members who are no player's own character.
func serviceMembers() []*Member {
	return []*Member{
		BoolField("hired", "It is a member who serves another.", func(_ *Call, w who) bool {
			return w.Hired()
		}),
		creatureField("employer?", "Whom a hired member serves, living or dead.", func(_ *Call, w who) who { return w.Employer() }),
		Field("retainers: Creature[]", "The members who serve it, with the dead and those who are away.", func(c *Call, w who) Value {
			c.Work += len(c.World.Party) + len(c.World.Absent())
			return creatures(c.World.Retinue(w))
		}),
		figure("share", "A member's share of treasure, as a percentage of a full one.", who.Share),
		figure("savings", "What a hired member has put by, in whole gp. The party cannot spend it.", func(w who) int {
			return w.SavingsCP / 100
		}),
		query("charisma", "integer", `What its CHA gives for "reaction", "retainers" or "loyalty".`, (*Call).charisma),
		Verb("hire", "Creature", "Rolls up a member to serve it, from name, class, level, share, alignment, hp and gear.", (*Call).hire),
		Deed("serve", "Makes a member or an NPC a hired member on these terms. Its coins become its savings.", (*Call).serve),
		Verb("dismiss", "boolean",
			"Sends a hired member away for good, unless it is the only member. If it is here, it leaves the party all but its shop goods.",
			(*Call).dismiss),
		Deed("take_over", "Makes a hired member a player's own character, with its employer's seat and other retainers.",
			func(c *Call, w who, _ NoArgs) {
				c.game().TakeOver(c.hired("take_over", w))
			}),
		Verb("pay", "boolean", "Pays from the party's purse, its own coins first."+payDoc, (*Call).pay),
	}
}

func purseMembers() []*Member {
	return []*Member{
		IntField("funds", "The most that `pay` could pay, in whole gp.", func(c *Call, _ game) int {
			c.Work += 10 * len(c.World.Party)
			return c.game().FundsCP() / 100
		}),
		Verb("pay", "boolean", "Pays from the party's purse, in equal parts."+payDoc, func(c *Call, _ game, a payArgs) bool {
			return c.pay(nil, a)
		}),
	}
}

func declareHomecoming(use *Type) {
	Declare("Homecoming", "The end of a trip.", use,
		number("treasure", "The worth, in gp, of the coins and valuables that it has won.", func(m it) int { return m.Amount }),
		number("shares", "The shares of all the living members, at 100 for a full one.", func(m it) int { return m.Details.Shares }))
}

func (c *Call) charisma(w who, a scoreTableArgs) int {
	tables := &c.World.System.Scores
	table := map[string]catalog.Bands[int]{"reaction": tables.Reaction, "retainers": tables.Retainers, "loyalty": tables.Loyalty}[a.Table]
	return table.At(w.Score(catalog.CHA))
}

func (c *Call) hired(verb string, w who) who {
	if !w.Hired() || c.World.Creature(w.ID) != w {
		Fail("", "%s: %s is not a hired member", verb, w.Label())
	}
	return w
}

func (c *Call) hire(employer who, a hireArgs) who {
	Must(c.game().CheckEmployer(employer))
	return c.World.Hire(employer, a.Who.bind(c))
}

func (c *Call) serve(w who, a serveArgs) {
	if a.Share > catalog.MaxShare {
		Fail("", "serve: share: got %d, want at most %d", a.Share, catalog.MaxShare)
	}
	c.Work += 500
	Must(c.game().CheckEmployer(a.Employer))
	Must(c.game().Engage(w, a.Employer, a.Share))
}

func (c *Call) dismiss(w who, _ NoArgs) bool {
	if party := c.World.Party; len(party) == 1 && party[0] == w {
		return false
	}
	c.Work += 2000
	c.game().Discharge(c.hired("dismiss", w))
	return true
}

func (c *Call) pay(first *kernel.Creature, a payArgs) bool {
	if a.GP < 0 {
		Fail("", "pay: gp: got %g, want 0 or more", a.GP)
	} else if a.To != nil {
		c.hired("pay", a.To)
	}
	c.Work += 10 * len(c.World.Party)
	return c.game().Pay(int(math.Round(100*a.GP)), first, a.To)
}
