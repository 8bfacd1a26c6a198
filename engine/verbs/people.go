package verbs

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/pack/tree"
)

type (
	setAttitudeArgs struct{ Change written[catalog.SetAttitude] }
	strangerArgs    struct{ Stranger string }
	confrontArgs    struct {
		Stranger string
		Attitude catalog.Attitude
	}
	skillArgs struct{ Skill catalog.Skill }
)

const (
	factionType = "{ id: string, name: string, attitude: string, known: boolean, seen: string? }"
	personType  = "{ id: string, name: string, attitude: string, faction: string?, met: boolean, here: boolean, fate: string?, heard: " +
		"string[], creature: Creature? }"
	strangerType = "{ id: string, name: string, level: integer, attitude: string?, helpless: boolean, person: string?, faction: string? }"
)

func peopleMembers() []*Member {
	return []*Member{
		query("faction", factionType+"?", "The adventure's faction with that id, or nil. `seen` is the attitude that the players last saw.",
			func(c *Call, _ game, a idArgs) Value { return c.faction(c.game().Adventure.Cast.Faction(a.ID)) }),
		query("person", personType+"?",
			"The adventure's person with that id, or nil. A `fate` is dead or gone. There is a `creature` only while they are in play.",
			func(c *Call, _ game, a idArgs) Value { return c.person(c.game().Adventure.Cast.Person(a.ID)) }),
		Field("strangers: "+strangerType+"[]",
			"The people and groups that are at hand and not fighting. One that has not noticed the party has no attitude.",
			func(c *Call, _ game) Value {
				strangers := c.game().Strangers()
				c.Work += 100 + 50*len(strangers)
				return tree.ListOf(strangers, describeStranger)
			}),
		query("stranger", strangerType+"?", "The one of the strangers with that id, as an argument of the type stranger gives it, or nil.",
			func(c *Call, _ game, a idArgs) Value {
				c.Work += 200
				if found, atHand := c.game().Stranger(a.ID); atHand {
					return describeStranger(found)
				}
				return nil
			}),
		Deed("set_attitude", "Changes the attitude of a faction or a person, as an outcome's set_attitude does.",
			func(c *Call, _ game, a setAttitudeArgs) {
				c.apply(nil, Value(nil).With("set_attitude", a.Change.Value))
			}),
		Deed("confront", "Has one of the strangers, by id, take up an attitude and act on it. Outside a town, hostility opens an encounter.",
			func(c *Call, _ game, a confrontArgs) { c.game().Confront(c.stranger(a.Stranger), string(a.Attitude)) }),
	}
}

// socialMembers are those of a creature that have to do with people and strangers.
func socialMembers() []*Member {
	return []*Member{
		TextField("person?", "The id of the adventure's person that it is.", func(c *Call, w who) string {
			if g := c.played(); g != nil && g.PersonOf(w) != nil {
				return g.PersonOf(w).ID
			}
			return ""
		}),
		query("skill", "integer", "Its chance at a skill, in 6 or in 100.", func(_ *Call, w who, a skillArgs) int { return w.Skill(a.Skill) }),
		Verb("rob", "boolean", "Has it take a purse, a valuable or else a thing from a pack, from one of the strangers, who does not react. "+
			"The result is false if there was nothing.",
			func(c *Call, w who, a strangerArgs) bool {
				if c.World.Party.Member(w.ID) == nil {
					Fail("", "rob: %s is not a member of the party", w.Label())
				}
				return c.game().Rob(c.stranger(a.Stranger), w)
			}),
	}
}

func (c *Call) stranger(id string) play.Stranger {
	c.Work += 200
	found, atHand := c.game().Stranger(id)
	if !atHand {
		Fail("game.strangers lists them", "no stranger at hand has the id %.60q", id)
	}
	return found
}

func describeStranger(s play.Stranger) Value {
	described := Value(nil).With("id", text(s.ID)).With("name", text(s.Name)).With("level", tree.Int(s.Level)).
		With("attitude", optionalText(s.Attitude)).With("helpless", tree.Boolean(s.Helpless)).With("faction", factionID(s.Faction))
	if s.Person != nil {
		described = described.With("person", text(s.Person.ID))
	}
	return described
}

func factionID(f *dungeon.Faction) Value {
	if f == nil {
		return nil
	}
	return text(f.ID)
}

func (c *Call) faction(f *dungeon.Faction) Value {
	if c.Work += 50; f == nil {
		return nil
	}
	attitude, known, seen := c.game().Standing(f)
	return Value(nil).With("id", text(f.ID)).With("name", text(f.Name)).With("attitude", text(attitude)).
		With("known", tree.Boolean(known)).With("seen", optionalText(seen))
}

func (c *Call) person(p *dungeon.Person) Value {
	if c.Work += 200; p == nil {
		return nil
	}
	facts := c.game().FactsOf(p)
	return Value(nil).With("id", text(p.ID)).With("name", text(p.Name)).With("attitude", text(facts.Attitude)).
		With("faction", factionID(p.Faction)).With("met", tree.Boolean(facts.Met)).With("here", tree.Boolean(facts.AtHand)).
		With("fate", optionalText(facts.Fate)).With("heard", texts(facts.Heard)).With("creature", Creature(facts.Creature))
}
