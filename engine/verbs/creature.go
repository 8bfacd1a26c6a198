package verbs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
	"github.com/osr/osr/engine/pack/tree"
)

type (
	scoreArgs struct{ Score catalog.Score }
	canArgs   struct {
		What written[catalog.Bars] `arg:"type=Words"`
	}
	speedArgs  struct{ Way string }
	damageArgs struct {
		Dice    diceArg
		Options written[catalog.Damage] `arg:"optional,with=dice"`
	}
	healArgs struct {
		Dice    diceArg
		Options written[healOptions] `arg:"optional"`
	}
	killArgs struct {
		Options written[catalog.Kill] `arg:"optional"`
	}
	changeArgs struct {
		What written[catalog.Change] `arg:"unsigned"`
	}
	hpArgs    struct{ HP int }
	factsArgs struct{ Facts written[creatureFacts] }
	saveArgs  struct {
		Against catalog.SaveCategory
		Options written[catalog.Save] `arg:"optional,with=against"`
	}
	forfeitArgs struct {
		What string `arg:"enum=attacks|action"`
	}
)

type who = *kernel.Creature

func figure(name, doc string, get func(who) int) *Member {
	return IntField(name, doc, func(c *Call, w who) int {
		c.Work += 4
		return get(w)
	})
}

func creatureFields() []*Member {
	fields := []*Member{
		TextField("id", "Its id, such as monster-0001.", func(_ *Call, w who) string { return w.ID }),
		TextField("name", "What players call it.", func(_ *Call, w who) string { return w.Label() }),
		TextField("side", "party or monsters.", func(_ *Call, w who) string { return string(w.Side) }),
		TextField("class?", "The id of its class.", func(_ *Call, w who) string { return w.ClassID }),
		TextField("monster?", "The id of its stat block.", func(_ *Call, w who) string { return w.TemplateID }),
		TextField("alignment?", "lawful, neutral or chaotic.", func(_ *Call, w who) string { return string(w.Alignment) }),
		TextField("size", "small, medium, large or huge.", func(_ *Call, w who) string { return w.Size() }),
		BoolField("alive", "It is not dead.", func(_ *Call, w who) bool { return w.Alive() }),
		BoolField("able", "It can act.", func(_ *Call, w who) bool { return w.Able() }),
		figure("hp", "Its hit points now.", func(w who) int { return w.HP }),
		figure("max_hp", "Its hit points when unhurt.", func(w who) int { return w.MaxHP }),
		figure("scars", "The damage that regeneration cannot mend.", func(w who) int { return w.Unhealable }),
		figure("last_damaged", "The clock's round when it was last hurt.", func(w who) int { return w.LastDamaged }),
		figure("level", "Its level, or its Hit Dice.", who.HD),
		figure("hd", "The Hit Dice or level that it counts as, with no plus.", who.CountedHD),
		figure("age", "The years that magic has added to its life, or taken off.", func(w who) int { return w.Age }),
		figure("xp", "A character's experience.", func(w who) int { return w.XP }),
		figure("ac", "Its descending armour class.", who.AC),
		figure("thac0", "The roll that it needs to hit AC 0.", who.THAC0),
		figure("movement", "Its rate in feet per turn.", who.Movement),
		figure("load", "The weight that it carries, in coins.", who.Load),
		figure("infravision", "How far it sees in the dark.", who.Infravision),
		figure("morale", "Its morale score, or 0.", func(w who) int { score, _ := w.Morale(); return score }),
		figure("gp", "The worth of its coins, in whole gp.", func(w who) int { return w.Inventory.Coins.WorthGP() }),
		figure("coins", "How many coins it has.", func(w who) int { return w.Inventory.Coins.Count() }),
		Field("purse: table", "How many it has of each coin, from pp to cp.", func(_ *Call, w who) Value { return coins(w.Inventory.Coins) }),
		figure("valuables", "How many gems and pieces of jewellery it has.", func(w who) int { return len(w.Inventory.Valuables) }),
		Field("death: { round: integer, poison: boolean, permanent: boolean }?", "How it died.", func(_ *Call, w who) Value {
			if w.Alive() {
				return nil
			}
			return Value(nil).With("round", tree.Int(w.Death.Round)).With("poison", tree.Boolean(w.Death.Poison)).
				With("permanent", tree.Boolean(w.Death.Permanent))
		}),
		itemField("armour?", "The armour that it wears.", func(_ *Call, w who) thing { return w.Inventory.Armour }),
		itemField("shield?", "The shield that it bears.", func(_ *Call, w who) thing { return w.Inventory.Shield }),
		Field("wielded: Item[]", "What it has in hand, or wears besides armour and rings.", func(_ *Call, w who) Value {
			return tree.ListOf(w.Inventory.Wielded, item)
		}),
		Field("items: Item[]", "All that it has: the pack, then what is equipped.", func(_ *Call, w who) Value {
			return tree.ListOf(slices.Collect(w.Inventory.All), item)
		}),
		Field("effects: Self[]", "The effects on it, oldest first.", func(c *Call, w who) Value { return c.effects(w.Effects()) }),
		Field("memorized: string[]", "The ids of the spells that it has in mind.", func(_ *Call, w who) Value {
			return tree.ListOf(w.Memorized, func(p event.PreparedSpell) Value { return text(p.SpellID) })
		}),
		Field("group: Creature[]", "The living of its group in an encounter, itself too.", func(c *Call, w who) Value {
			e, f := c.fighter(w)
			if f == nil {
				return creatures(c.World.Find(&catalog.Filter{Side: "friends"}, w, c.World.Creatures()))
			}
			return creatures(e.Group(f.GroupID).Creatures())
		}),
		BoolField("away", "It has left the party's company, and is not yet back.", func(_ *Call, w who) bool { return w.Away != "" }),
		optionalIntField("position", "Its place on the battle line, in feet. The party starts at 0, and faces up the line.",
			func(c *Call, w who) (int, bool) {
				if _, f := c.fighter(w); f != nil && !f.Gone {
					return f.Position, true
				}
				return 0, false
			}),
		optionalIntField("rank", "Its row among the friends at its position, from 1 at the front.", func(c *Call, w who) (int, bool) {
			if e, f := c.fighter(w); f != nil && !f.Gone {
				return e.Rank(f), true
			}
			return 0, false
		}),
		BoolField("in_melee", "It is in a front rank, next to a foe who stands.", func(c *Call, w who) bool {
			e, f := c.fighter(w)
			return f != nil && e.InMelee(f)
		}),
		BoolField("surprised", "Its side is surprised, and has not yet recovered.", func(c *Call, w who) bool {
			e, f := c.fighter(w)
			return f != nil && (w.Side == kernel.PartySide && e.PartySurprised || w.Side == kernel.MonsterSide && e.MonstersSurprised)
		}),
		creatureField("holder?", "Who has swallowed it or carried it off.", func(c *Call, w who) who {
			if _, f := c.fighter(w); f != nil {
				return c.World.Creature(f.HeldBy)
			}
			return nil
		}),
		recordField("state", "What this entry remembers about it.", func(c *Call, w who) *record {
			return c.stateOn(w)
		}),
	}
	for _, score := range catalog.AllScores {
		fields = append(fields, figure(string(score), "That ability score. A monster's is 10.", func(w who) int { return w.Score(score) }))
	}
	return fields
}

func (c *Call) effects(list []*ledger.Effect) Value {
	return tree.ListOf(list, c.effect)
}

func (c *Call) effect(e *ledger.Effect) Value { return Object("Self", c.World.OwnerOf(e)) }

func (c *Call) firstEffect(list []*ledger.Effect, words Value) Value {
	for _, e := range list {
		if c.any(words, e.Def.Is) {
			return c.effect(e)
		}
	}
	return nil
}

func (c *Call) attach(a attachArgs, m *kernel.Moment) Value {
	if e := c.World.Attach(*a.Effect.bind(c), m); e != nil {
		return c.effect(e)
	}
	return nil
}

func (c *Call) find(viewer who, a findArgs) Value {
	f := a.Filter.bind(c)
	c.Work += 5 * len(c.World.Creatures())
	found := slices.DeleteFunc(c.World.Find(f, viewer, c.World.Creatures()), func(other who) bool {
		_, fighter := c.fighter(other)
		return fighter != nil && fighter.Gone
	})
	if f.Count.Count > 0 {
		Fail("roll it first", "find cannot roll a count")
	} else if !f.Count.IsZero() {
		found = found[:min(len(found), max(f.Count.Min(), 0))]
	}
	return creatures(found)
}

func creatureQueries() []*Member {
	return []*Member{
		query("is", "boolean", "Whether it is any of these: a class, monster, tag, size, alignment, condition, ability or effect.",
			func(c *Call, w who, a wordsArgs) bool { return c.any(a.What, w.Is) }),
		query("has", "Item?", "The first of its items that is any of these.", func(c *Call, w who, a wordsArgs) thing {
			return w.Inventory.FindLike(func(i *kernel.Item) bool { return c.any(a.What, i.Template().Is) })
		}),
		query("effect", "Self?", "The oldest effect on it with any of these as its kind, condition or tag.",
			func(c *Call, w who, a wordsArgs) Value {
				return c.firstEffect(w.Effects(), a.What)
			}),
		query("modifier", "integer", `Its bonus or penalty for a score, such as "int".`, func(_ *Call, w who, a scoreArgs) int {
			return w.Modifier(a.Score)
		}),
		query("distance", "integer?", "The feet to another creature, if both are in one place.", func(c *Call, w who, a otherArgs) Value {
			if feet, together := c.World.Scene.Distance(w, a.Other); together {
				return tree.Int(feet)
			}
			return nil
		}),
		query("reaches", "boolean", "Whether it could strike the other.", func(c *Call, w who, a otherArgs) bool {
			return c.World.Scene.Reaches(w, a.Other)
		}),
		query("sees", "boolean", "Whether it can pick out the other.", func(c *Call, w who, a otherArgs) bool {
			_, f := c.fighter(a.Other)
			return w.Sees(a.Other, f != nil && f.Hidden)
		}),
		query("can", "boolean", "Whether nothing prevents it from these, such as moving or casting.", func(c *Call, w who, a canArgs) bool {
			return w.Can(*a.What.bind(c))
		}),
		query("speed", "integer", `A monster's rate by a way of moving, such as "flying", or 0 if it has no such way.`,
			func(_ *Call, w who, a speedArgs) int {
				for _, mode := range cmp.Or(w.Form(), &catalog.Monster{}).Movement {
					if strings.EqualFold(mode.Way, a.Way) {
						return mode.Rate
					}
				}
				return 0
			}),
		query("find", "Creature[]", "The creatures that meet a filter, as it sees them.", (*Call).find),
	}
}

func (c *Call) apply(w who, outcome Value) bool {
	var o catalog.Outcome
	c.bind(outcome, &o)
	return c.World.Apply(&o, c.Self, *c.cause(w))
}

func creatureVerbs() []*Member {
	return []*Member{
		Verb("apply", "boolean", "Makes an outcome happen to it. The result is false if it saved, or was spared.",
			func(c *Call, w who, a applyArgs) bool { return c.apply(w, a.Outcome.Value) }),
		Deed("damage", "Deals damage. The options are those of an outcome's damage, such as type.", func(c *Call, w who, a damageArgs) {
			c.apply(w, Value(nil).With("damage", a.Options.Value.With("dice", text(a.Dice.expr().String()))))
		}),
		Verb("heal", "integer", "Heals it, and returns how much. The option source is magical, natural or regeneration.",
			func(c *Call, w who, a healArgs) int {
				options := a.Options.bind(c)
				return c.World.HealBy(a.Dice.expr(), cmp.Or(options.Source, "magical"), c.cause(w))
			}),
		Deed("kill", "Slays it. The options are type, permanent and destroys.", func(c *Call, w who, a killArgs) {
			c.apply(w, Value(nil).With("kill", cmp.Or(a.Options.Value, tree.Boolean(true))))
		}),
		Deed("gain", "Gives it coins, items, XP, scores, max_hp or memorized spells for good.", func(c *Call, w who, a changeArgs) {
			c.apply(w, Value(nil).With("gain", a.What.Value))
		}),
		Deed("lose", "Takes such things from it.", func(c *Call, w who, a changeArgs) {
			c.apply(w, Value(nil).With("lose", a.What.Value))
		}),
		Deed("cure", "Ends those conditions, and effects of those kinds or tags.", func(c *Call, w who, a wordsArgs) {
			c.apply(w, Value(nil).With("cure", a.What))
		}),
		Deed("extinguish", `Puts out the lights that it has lit: all, or those of some items, such as "torch".`, (*Call).extinguish),
		Verb("attach", "Self?", "Starts an effect on it, or by name a condition or a shared effect. The result is nil if it is immune.",
			func(c *Call, w who, a attachArgs) Value {
				return c.attach(a, c.cause(w))
			}),
		Verb("revive", "boolean", "Brings it back with 1 hit point, unless its death was permanent.", func(c *Call, w who, _ NoArgs) bool {
			return c.World.Revive(w)
		}),
		Deed("set_hp", "Sets its hit points, with no healing and no death.", func(c *Call, w who, a hpArgs) {
			c.World.SetHP(w, a.HP)
		}),
		Deed("set", "Changes its name or alignment for good.", func(c *Call, w who, a factsArgs) {
			facts := a.Facts.bind(c)
			w.Name, w.Alignment = cmp.Or(facts.Name, w.Name), cmp.Or(facts.Alignment, w.Alignment)
			c.World.Changed()
		}),
		Verb("save", "boolean", "Rolls a saving throw. The options are modifier and magical.", func(c *Call, w who, a saveArgs) bool {
			return !c.apply(w, Value(nil).With("save", a.Options.Value.With("against", text(a.Against))))
		}),
		Verb("check", "boolean", "Rolls a d20 at or under a score, or tries a skill. The option is modifier.", (*Call).check),
		Verb("attack", "boolean", "Makes one ordinary attack, and returns whether it hit. "+
			"The options are with (a weapon, its id, or the name of a monster's attack) and modifier.", (*Call).attack),
		Deed("cast", "Works a spell without spending one. The options are level, mode, reversed, targets and args.", (*Call).cast),
		Deed("forfeit", `Drops its remaining "attacks", or its whole "action", this round.`, func(c *Call, w who, a forfeitArgs) {
			w.Forfeit |= map[string]catalog.Bars{"attacks": catalog.Attacking, "action": catalog.Acting}[a.What]
			c.World.Changed()
		}),
		Verb("ask", "any", "Stops play to ask its player, or for a monster the referee. "+
			"With choices the result is one of them, and otherwise true or false. The option default serves when nobody can answer.", (*Call).ask),
	}
}

func init() {
	creatureType = Declare("Creature", "A character, a rival adventurer or a monster.", nil, slices.Concat(creatureFields(),
		creatureQueries(), creatureVerbs(), callingMembers(), serviceMembers(), goodsVerbs(), socialMembers(), whereaboutsVerbs())...)
}
