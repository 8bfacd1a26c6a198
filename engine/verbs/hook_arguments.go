package verbs

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

type (
	modifyArgs struct {
		Amount  float64
		Options written[modifyOptions] `arg:"optional"`
	}
	multiplyArgs struct{ By float64 }
	figureArgs   struct{ Amount float64 }
	amountArgs   struct{ Amount int }
	refuseArgs   struct {
		Reason string
		Code   Value `arg:"type=string,optional"`
	}
	typesArgs struct {
		Types Value `arg:"type=Words,ref=damage_types"`
	}
	redirectArgs struct{ Target who }
	stopArgs     struct{ Position int }
	preventArgs  struct {
		HP int `arg:"optional"`
	}
	chooseArgs struct {
		Declaration Value `arg:"type=table"`
	}
	diceArgs struct{ Dice diceArg }
	keepArgs struct {
		Count int `arg:"nonzero"`
	}
	needArgs struct {
		Number    int
		Direction string `arg:"optional,enum=over|under"`
	}
	fixArgs struct{ Natural int }
	tagArgs struct {
		Word Value `arg:"type=string,words"`
	}
)

type it = *kernel.Moment

// act declares a verb that changes only what is happening, and returns nothing.
func act[A any](name, doc string, do func(*Call, it, A)) *Member { return Deed(name, doc, do).pure() }

// stackOf types the options only if they are more than a plain stack, since most hooks call modify.
func (c *Call) stackOf(options written[modifyOptions]) string {
	stack := options.Value.Get("stack").Scalar()
	if options.Value == nil || stack != "" && len(options.Value.Items) == 1 {
		return stack
	}
	return options.bind(c).Stack
}

func number(name, doc string, get func(it) int) *Member {
	return IntField(name, doc, func(_ *Call, m it) int { return get(m) })
}

var (
	modify = act("modify", "Adds a bonus, or a penalty if negative. Of those that share the option stack, only the best and the worst count.",
		func(c *Call, m it, a modifyArgs) {
			c.World.Adjust(m, c.Self, catalog.Add, a.Amount, c.stackOf(a.Options))
		}).only(inTime)
	multiply = act("multiply", "Multiplies the result, rounding down.", func(c *Call, m it, a multiplyArgs) {
		c.World.Adjust(m, c.Self, catalog.Multiply, a.By, "")
	}).only(inTime)
	overrule = act("set", "Replaces the amount.", func(c *Call, m it, a amountArgs) { c.World.Overrule(m, c.Self, a.Amount) }).only(settable)
	diceOf   = TextField("dice", "The dice.", func(_ *Call, m it) string { return m.Dice.String() })
	rollsOf  = Field("rolls: integer[]", "Each die of damage as it fell.", func(_ *Call, m it) Value { return tree.ListOf(m.Rolls, tree.Int) })
)

func init() {
	use := Declare("Use", "What is happening: the second argument of a hook, and of a run function. The types below have all of this too.",
		nil,
		creatureField("source", "Who acts. It is nil when nobody does, as for a trap.", func(_ *Call, m it) who { return m.Source }),
		creatureField("target", "Who is acted on. It is nil for a place.", func(_ *Call, m it) who { return m.Target }),
		Field("targets: Creature[]", "All whom a spell, item or action was aimed at.", func(_ *Call, m it) Value {
			return creatures(m.Detail().Targets)
		}),
		placeField("cell", "Cell", "The cell that it is aimed at or enters, or else the party's. It is nil in town.", func(c *Call, m it) string {
			if kernel.Place(m.Detail().Place).IsCell() {
				return m.Details.Place
			}
			return c.World.Place()
		}),
		placeField("edge", "Edge", "The edge that it is aimed at, crosses or opens.", func(_ *Call, m it) string {
			if kernel.Place(m.Detail().Place).IsEdge() {
				return m.Details.Place
			}
			return m.Details.Edge
		}),
		recordField("args", "The arguments of a spell, item, action or command.", func(_ *Call, m it) *record {
			if args := m.Detail().CommandArgs; args != nil {
				return recordOf("args", args())
			}
			return recordOf("args", m.Detail().Args)
		}),
		itemField("item?", "The weapon or device.", func(_ *Call, m it) thing { return m.Item }),
		TextField("name", "The name of the attack, mode, save category, skill or command.", func(_ *Call, m it) string { return m.Name }),
		TextField("cause?", "The id of the entry that caused it.", func(_ *Call, m it) string { return cmp.Or(m.Origin, &catalog.Entry{}).ID }),
		TextField("spell?", "The id of the spell.", func(_ *Call, m it) string { return cmp.Or(m.Spell, &catalog.Spell{}).ID }),
		number("level", "The caster level.", func(m it) int { return m.Level }),
		number("spell_level", "The spell's level for this caster, or 0.", func(m it) int {
			switch {
			case m.Details != nil && m.Details.SlotLevel > 0:
				return m.Details.SlotLevel
			case m.Spell == nil:
				return 0
			case m.Source != nil && m.Source.Class() != nil:
				return cmp.Or(m.Source.Class().SpellLevel(m.Spell), m.Spell.Level())
			}
			return m.Spell.Level()
		}),
		query("is", "boolean",
			"Whether it is any of these: melee, missile, spell, magical, a damage type, a tag, or the item or entry behind it.",
			func(c *Call, m it, a wordsArgs) bool { return c.any(a.What, m.Is) }),
	)
	Declare("Request", "Something that may be refused.", use, offer,
		act("refuse", "Refuses it, with a reason for the player, and a rejection code if not rule.refused.", func(_ *Call, m it, a refuseArgs) {
			if a.Code != nil && !shape.IsCode(a.Code.Text) {
				Fail(`such as "my_pack.too_tired"`, "refuse: a code is lower-case words joined by dots")
			}
			m.Refuse(a.Code.Scalar(), a.Reason)
		}))
	Declare("Value", "A figure that is being read.", use,
		number("value", "The figure so far.", it.Value), modify, multiply,
		act("set", "Replaces the base figure. The first to set it wins.", func(c *Call, m it, a figureArgs) {
			c.World.Adjust(m, c.Self, catalog.Set, a.Amount, "")
		}),
		act("improve", "Replaces the figure if this is better.", func(c *Call, m it, a figureArgs) {
			c.World.Adjust(m, c.Self, catalog.Improve, a.Amount, "")
		}))
	declarePanel(use)
	declareHomecoming(use)
	rollType = declareRoll(use)
	Declare("Attack", "An attack roll.", rollType,
		rollField("damage", "The damage that it will roll if it hits.", func(_ *Call, m it) it { return m.DamageRoll() }),
		act("cancel", "Before the roll: calls the attack off.", func(_ *Call, m it, _ NoArgs) { m.Stop() }).only(inTime))
	Declare("Hit", "A hit, or damage from any source.", use,
		number("amount", "The damage, which may be more than the target has left.", it.Value), diceOf, rollsOf,
		Field("types: string[]", "Its damage types.", func(_ *Call, m it) Value { return texts(m.Types) }),
		overrule, modify, multiply,
		act("set_types", "Replaces its damage types.", func(c *Call, m it, a typesArgs) {
			m.Types = nil
			for _, name := range a.Types.Each() {
				m.Types = append(m.Types, c.resolve(catalog.DamageTypes, name.Scalar()))
			}
		}).only(inTime))
	Declare("Aim", "An attack, spell or power that is about to be tried on the subject.", use,
		act("cancel", "Makes it do nothing to the subject.", func(_ *Call, m it, _ NoArgs) { m.Stop() }),
		act("redirect", "Makes it fall on another.", func(_ *Call, m it, a redirectArgs) { m.Target = a.Target }))
	Declare("Move", "A move along the battle line.", use,
		number("from", "The position where it begins.", func(m it) int { return m.Details.From }),
		number("to", "The position where it ends.", func(m it) int { return m.Details.To }),
		act("stop", "Before the move: cuts it short at a position on the way.", func(_ *Call, m it, a stopArgs) {
			m.Details.To = min(max(a.Position, min(m.Details.From, m.Details.To)), max(m.Details.From, m.Details.To))
		}).only(inTime))
	Declare("Death", "A death that has not yet happened.", use,
		optionalIntField("excess", "The damage beyond 0 hit points, or nil if damage is not the cause.", func(_ *Call, m it) (int, bool) {
			return m.Details.Excess, m.Details.Excess >= 0
		}),
		act("prevent", "Keeps the subject alive with these hit points, by default 0.", func(_ *Call, m it, a preventArgs) {
			m.Amount = a.HP
			m.Stop()
		}))
	Declare("Act", "A creature's choice of action. `name` is the action so far, and `target` its victim.", use,
		Deed("choose", `Replaces it, as in { action = "attack", targets = { foe }, move = "close" }. One that is not legal fizzles.`,
			func(c *Call, m it, a chooseArgs) {
				declaration := Flatten(a.Declaration)
				checkKeys("choose", declaration, shape.Keys(reflect.TypeFor[crawl.Declaration]()))
				if targets := declaration.Get("targets"); targets != nil {
					declaration = declaration.With("targets", &tree.Node{Kind: tree.List, Items: targets.Each()})
				}
				Must(m.Details.Choose(declaration))
				c.World.Changed()
			}))
	Declare("Step", "A step of the rules that this hook replaces. It happens only if the hook calls default.", use,
		number("amount", "Its input or result.", it.Value), overrule,
		Deed("default", "Runs the step as the rules have it.", func(_ *Call, m it, _ NoArgs) {
			m.Details.Default(m)
		}),
		act("keep", "For a cast: the spell stays memorized.", func(_ *Call, m it, _ NoArgs) { m.Details.Keep = true }).only(insteadOfCast))
	Declare("Event", "An event. Its own fields are read by their names in JSON.", use).Open = func(c *Call, m any) Value {
		fields := EventFields(m.(it))
		c.World.Spend(fields.Weight() / 4)
		return fields
	}
}

// EventFields returns the event of a moment as data.
func EventFields(m *kernel.Moment) Value { return data(m.Details.Event) }

func declareRoll(use *Type) *Type {
	return Declare("Roll", "A rules roll, before or after the dice.", use,
		diceOf, rollsOf,
		number("natural", "What the dice show.", func(m it) int { return m.Natural }),
		number("highest", "The most that the dice can show.", func(m it) int { return m.Dice.Max() }),
		number("total", "The dice with their modifiers.", it.Total),
		number("needed", "The number to reach, or to stay at or under.", func(m it) int { return m.Needed }),
		BoolField("passed", "Whether it succeeds as it stands.", func(_ *Call, m it) bool { return m.Passed() }),
		modify, multiply,
		act("set_dice", "Before the dice or a reroll: rolls these instead.", func(_ *Call, m it, a diceArgs) {
			m.Dice = a.Dice.expr()
		}).only(inTime),
		act("keep", "Before the dice or a reroll: counts only the highest, or for a negative count the lowest.", func(_ *Call, m it, a keepArgs) {
			m.Keep(a.Count)
		}).only(inTime),
		act("need", `Sets the number needed, and perhaps whether to roll "over" or "under" it.`, func(_ *Call, m it, a needArgs) {
			m.Needed = a.Number
			if a.Direction != "" {
				m.RollUnder(a.Direction == "under")
			}
		}).only(judged),
		act("fix", "Makes the dice show this.", func(_ *Call, m it, a fixArgs) { m.Fix(a.Natural) }).only(inTime),
		act("maximise", "Makes every die show its top face.", func(c *Call, m it, _ NoArgs) {
			if m.Maximise(); m == c.It && c.Point.Info().When == "rolled" {
				m.Fix(m.Dice.Max())
			}
		}).only(inTime),
		act("reroll", "After the dice: rolls again, at most 10 times.", func(_ *Call, m it, _ NoArgs) { m.Reroll() }).only(afterDice),
		act("pass", "Makes it succeed.", func(_ *Call, m it, _ NoArgs) { m.Force(true) }).only(judged),
		act("fail", "Makes it fail.", func(_ *Call, m it, _ NoArgs) { m.Force(false) }).only(judged),
		act("tag", "Marks it, so that later hooks on it and its damage can test the word with is.", func(c *Call, m it, a tagArgs) {
			c.Work += len(m.Tags)
			m.Tags = append(slices.Clip(m.Tags), c.word(a.Word))
		}),
	)
}
