package verbs

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
)

type reserveArgs struct {
	What   string `arg:"enum=charges|wishes|drains"`
	Amount int    `arg:"default=1,min=0"`
}

type (
	self  = *kernel.Owner
	thing = *kernel.Item
)

func (c *Call) sourceOf(s self) who {
	if s.Bearer == nil && s.Effect != nil {
		return c.World.Creature(s.Effect.Source)
	}
	return cmp.Or(s.Bearer, s.Subject)
}

func effectOf(s self) *ledger.Effect {
	if s.Effect == nil {
		Fail("", "this works only on an effect, and %s is not one", s.Traits.Origin.ID)
	}
	return s.Effect
}

func init() {
	selfType = Declare("Self", "A live entry: the first argument of every hook. An effect is one too.", nil,
		TextField("id", "The entry's id.", func(_ *Call, s self) string { return s.Traits.Origin.ID }),
		TextField("name", "The entry's name.", func(_ *Call, s self) string { return s.Traits.Origin.Name }),
		creatureField("subject", "Whom it is on, or whom it hears. A rule or an area has none in a hook about nobody.",
			func(_ *Call, s self) who { return s.Subject }),
		creatureField("source", "Who caused an effect, or whose aura it is. It is nil once they have left play.", func(c *Call, s self) who {
			return c.sourceOf(s)
		}),
		creatureField("target", "The creature that an effect is on. In an action for the effect's source, subject is the one who acts.",
			func(c *Call, s self) who {
				return c.World.Creature(effectOf(s).Target)
			}),
		placeField("cell", "Cell", "The cell that an effect is on, or else the party's. It is nil in town.", func(c *Call, s self) string {
			if s.Effect != nil && kernel.Place(s.Effect.Target).IsCell() {
				return s.Effect.Target
			}
			return c.World.Place()
		}),
		placeField("edge", "Edge", "The edge that an effect is on.", func(_ *Call, s self) string {
			if !kernel.Place(effectOf(s).Target).IsEdge() {
				return ""
			}
			return s.Effect.Target
		}),
		itemField("item", "The item that it is, is part of or is on.", func(_ *Call, s self) thing { return s.Item }),
		Field("holding: Holding", "The holding that it is, or is an ability of.", func(_ *Call, s self) Value { return Holding(s.Holding) }),
		recordField("params", "Its settings.", func(_ *Call, s self) *record { return recordOf("params", s.Traits.Origin.Params) }),
		recordField("state", "What it remembers.", func(c *Call, s self) *record {
			return c.stateOf(*s)
		}),
		TextField("kind", "An effect's kind.", func(_ *Call, s self) string { return effectOf(s).Def.Kind }),
		IntField("level", "The caster level of an effect.", func(_ *Call, s self) int { return effectOf(s).Level }),
		IntField("age", "The rounds since an effect began.", func(c *Call, s self) int { return c.World.Now() - int(effectOf(s).Attached) }),
		optionalIntField("remaining", "The rounds that an effect has left.", func(c *Call, s self) (int, bool) {
			if effectOf(s).Expires == 0 {
				return 0, false
			}
			return int(s.Effect.Expires) - c.World.Now(), true
		}),
		query("is", "boolean", `Whether an effect has any of these as its kind, condition or tag, or is a "spell", or is "magical": from a `+
			`spell, a potion or a worn item.`, func(c *Call, s self, a wordsArgs) bool {
			return c.any(a.What, func(word string) bool {
				e := effectOf(s)
				return e.Def.Is(word) || word == "spell" && e.Dispellable || word == "magical" && (e.Dispellable || e.Potion || e.FromItem)
			})
		}),
		Deed("release", "Ends an effect.", func(c *Call, s self, _ NoArgs) {
			if g := c.played(); g != nil && effectOf(s).Label != "" && !s.Effect.Ended {
				g.Extinguish(s.Effect)
			} else {
				c.World.Release(effectOf(s))
			}
		}),
		Deed("last", `Gives an effect this long from now, such as "3 rounds", or makes it "permanent".`, func(c *Call, s self, a durationArgs) {
			duration := a.Duration.bind(c)
			effectOf(s).Expires = 0
			if duration.Ends() {
				s.Effect.Expires = c.World.Ledger.Now + ledger.Clock(max(c.World.Span(*duration, c.World.Dice.Of(dice.Effects), s.Effect.Level), 1))
			}
		}),
		Deed("ticked", "Tells the referee that an effect has done its periodic work.", func(c *Call, s self, _ NoArgs) {
			c.World.Ticked(effectOf(s))
		}),
	)

	count := func(name, doc string, get func(thing) int) *Member {
		return IntField(name, doc, func(_ *Call, i thing) int { return get(i) })
	}
	itemType = Declare("Item", "A stack of one mundane item, or one magic item.", nil, slices.Concat([]*Member{
		TextField("id", "Its content id.", func(_ *Call, i thing) string { return i.TemplateID }),
		TextField("name", "What players call it.", func(_ *Call, i thing) string { return i.Label() }),
		count("quantity", "How many are in the stack.", func(i thing) int { return i.Quantity }),
		count("bundle", "How many the shop sells together, such as 6 torches.", func(i thing) int { return i.Template().Lot }),
		count("weight", "Of one, in coins.", func(i thing) int { return i.Base().Weight }),
		count("bonus", "Its enchantment.", func(i thing) int { return i.Template().Bonus }),
		count("charges", "Its charges left.", func(i thing) int { return i.Charges }),
		count("wishes", "Its wishes left.", func(i thing) int { return i.Wishes }),
		count("drains", "Its drains left.", func(i thing) int { return i.Drains }),
		Field("spells: string[]", "The ids of the spells that a scroll or ring holds.", func(_ *Call, i thing) Value { return texts(i.Spells) }),
		TextField("spell_kind?", "Whether those are arcane or divine.", func(_ *Call, i thing) string { return i.SpellKind }),
		TextField("alignment?", "That of a sword with a mind.", func(_ *Call, i thing) string {
			return string(cmp.Or(i.Sentience, &kernel.Sentience{}).Alignment)
		}),
		BoolField("identified", "Players know what it is.", func(_ *Call, i thing) bool { return i.Known() }),
		BoolField("stuck", "A revealed curse binds it to its holder.", func(_ *Call, i thing) bool { return i.Stuck() }),
		creatureField("holder?", "Who has it.", func(c *Call, i thing) who { return c.World.HolderOf(i) }),
		BoolField("equipped", "It is worn or wielded.", func(c *Call, i thing) bool {
			holder := c.World.HolderOf(i)
			return holder != nil && holder.Inventory.IsEquipped(i)
		}),
		recordField("state", "What this entry remembers about it. It goes where the item goes.", func(c *Call, i thing) *record {
			return c.stateOf(kernel.Owner{Traits: c.Self.Traits, Item: i})
		}),
		query("is", "boolean", "Whether it is any of these: an item, a tag, a damage type, a kind of magic item or an effect on it.",
			func(c *Call, i thing, a wordsArgs) bool {
				return c.any(a.What, func(word string) bool {
					return i.Template().Is(word) || i.Base().Is(word) || slices.ContainsFunc(c.World.EffectsOn(i), func(e *ledger.Effect) bool {
						return e.Def.Is(word)
					})
				})
			}),
		Deed("identify", "Makes it known to the players, curse and all.", func(c *Call, i thing, _ NoArgs) {
			if holder := c.World.HolderOf(i); holder != nil {
				c.World.Identify(holder, i)
			}
		}),
		Deed("inscribe", "Replaces the spells that a scroll or ring holds.", (*Call).inscribe),
		Verb("spend", "boolean", `Uses up some of its "charges", "wishes" or "drains", by default one, if it has enough.`,
			func(_ *Call, i thing, a reserveArgs) bool {
				left, amount := reserveOf(i, a.What), a.Amount
				enough := *left >= amount
				if enough {
					*left -= amount
				}
				return enough
			}),
		Verb("recharge", "integer",
			"Gives it some of those back, by default one, up to the most that a new one could have. It returns how many.", (*Call).recharge),
	}, itemChanges(), mindMembers())...)
}

func reserveOf(i thing, what string) *int {
	return map[string]*int{"charges": &i.Charges, "wishes": &i.Wishes, "drains": &i.Drains}[what]
}

func (c *Call) recharge(i thing, a reserveArgs) int {
	def, left := i.Template(), reserveOf(i, a.What)
	full := map[string]dice.Expr{"charges": def.Charges, "wishes": def.Wishes, "drains": def.Drains}[a.What].Max()
	gained := max(min(a.Amount, full-*left), 0)
	if *left += gained; gained > 0 {
		c.World.Changed()
	}
	return gained
}
