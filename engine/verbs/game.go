package verbs

import (
	"cmp"
	"maps"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

type (
	idArgs   struct{ ID string }
	ruleArgs struct {
		Flag string `arg:"rule"`
	}
	flagArgs  struct{ Key string }
	kindArgs  struct{ Kind kindName }
	entryArgs struct {
		Kind kindName
		ID   string
	}
	spellsArgs struct {
		Class string `arg:"ref=classes"`
		Level int    `arg:"min=1"`
	}
	rollArgs struct {
		Dice    diceArg
		Options written[rollOptions] `arg:"optional"`
	}
	pickArgs      struct{ Choices Value }
	rollTableArgs struct {
		ID      string                    `arg:"ref=tables"`
		Target  who                       `arg:"optional"`
		Options written[rollTableOptions] `arg:"optional"`
	}
	emitArgs struct {
		Event  string `arg:"ref=events"`
		Fields Value  `arg:"type=table,optional"`
	}
	textArgs    struct{ Text string }
	setDoorArgs struct{ Change written[catalog.SetDoor] }
	setFlagArgs struct {
		Key   string
		Value Value
	}
	stanceArgs struct {
		Stance string `arg:"enum=attacks|hostile|uncertain|indifferent|friendly"`
	}
	moveArgs struct {
		Place   Value
		Level   int    `arg:"optional"`
		Dungeon string `arg:"optional"`
	}
)

// rollTableOptions are those of roll_table.
type rollTableOptions struct {
	Tell bool `json:"tell"` // The result is told too.
}

func (c *Call) encounter() *battle.Encounter {
	if g := c.played(); g != nil && g.Encounter() != nil {
		return g.Encounter()
	}
	return &battle.Encounter{}
}

// data returns anything that has a JSON form as a value.
func data(v any) Value {
	n, err := tree.Of(v)
	Must(err)
	return n
}

func gameQueries() []*Member {
	return []*Member{
		IntField("round", "The clock, in rounds: 60 to a turn, 8,640 to a day.", func(c *Call, _ game) int { return c.World.Now() }),
		IntField("day", "The whole days that have passed.", func(c *Call, _ game) int { return c.World.Ledger.Now.Days() }),
		IntField("battle_round", "The round of the battle, or 0. Between rounds, allow and value hooks read the one that is being declared.",
			func(c *Call, _ game) int {
				if c.Point.Pure() {
					return c.encounter().DeclaringRound()
				}
				return c.encounter().Round
			}),
		TextField("stance?", "The attitude of those whom the party has met.", func(c *Call, _ game) string { return c.encounter().Stance }),
		TextField("met?", "How the encounter came about: wandering, keyed, lair, placed or returning.", func(c *Call, _ game) string {
			return c.encounter().Cause
		}),
		BoolField("retinue", "Those who are met may bring leaders, companions and a court on top of their number.", func(c *Call, _ game) bool {
			return c.encounter().Retinue
		}),
		TextField("mode", "town, exploring, encounter, battle, game_over or victory.", func(c *Call, _ game) string {
			return string(c.game().Mode())
		}),
		TextField("adventure", "The adventure's id. Another may use the same ids for its places, so put this in a key that names one.",
			func(c *Call, _ game) string { return c.game().Documents.ID(c.game().Adventure) }),
		Field("party: Creature[]", "The living members, in marching order.", func(c *Call, _ game) Value {
			return creatures(c.World.Party.Living())
		}),
		BoolField("lit", "The party has light.", func(c *Call, _ game) bool { return c.World.Scene.Lit() }),
		BoolField("daylight", "A light as bright as day shines on the party, and no darkness smothers it.", func(c *Call, _ game) bool {
			light := c.World.Illumination()
			return light.Daylight && light.Lit()
		}),
		IntField("level", "The dungeon level, or 0 in town and outdoors.", func(c *Call, _ game) int { return c.game().Location().LevelNumber }),
		TextField("area?", "The id of the party's area.", func(c *Call, _ game) string {
			if area := c.game().Area(); area != nil {
				return area.ID
			}
			return ""
		}),
		placeField("cell", "Cell", "The party's cell. It is nil in town.", func(c *Call, _ game) string { return c.World.Place() }),
		TextField("facing?", "The way that the party faces.", func(c *Call, _ game) string { return string(c.game().Location().Facing) }),
		Field("areas: Cell[]", "The first cell of each area of the party's level.", (*Call).areas),
		Field("away: Creature[]", "Those who have left the party's company, foes too.", func(c *Call, _ game) Value {
			return creatures(c.World.Absent())
		}),
		Field("effects: Self[]", "The effects on the party's cell.", func(c *Call, _ game) Value {
			return c.effects(c.World.Ledger.On(c.World.Place(), ""))
		}),
		recordField("state", "What this entry remembers about the whole game. For a rule or an area that is its own state.",
			func(c *Call, _ game) *record {
				return c.stateOn(nil)
			}),
		query("at", "boolean", "Whether the party's cell is any of these. In town it is none.", func(c *Call, _ game, a placeWordsArgs) bool {
			g := c.played()
			return g != nil && slices.ContainsFunc(a.What.Each(), func(word Value) bool { return g.IsAt(word.Scalar()) })
		}),
		query("find", "Creature[]", "The creatures that meet a filter, as this entry's source sees them.",
			func(c *Call, _ game, a findArgs) Value {
				return c.find(c.sourceOf(c.Self), a)
			}),
		query("creature", "Creature?", "The creature in play with that id.", func(c *Call, _ game, a idArgs) who {
			return c.World.Creature(a.ID)
		}),
		query("rule", "any", "The value of a ruleset flag, such as variable_weapon_damage, or whether a house rule is on.",
			func(c *Call, _ game, a ruleArgs) Value {
				c.Work += 1500 + len(c.World.Ambient()) + 20*len(c.World.Catalog.IDs(catalog.Rules))
				if id, err := c.World.Catalog.Resolve(catalog.Rules, a.Flag, c.Pack); err == nil {
					return tree.Boolean(slices.ContainsFunc(c.World.Ambient(), func(o kernel.Owner) bool {
						return o.Effect == nil && o.Traits.Origin.ID == id
					}))
				}
				return c.Get(Handle{recordType, recordOf("the ruleset", data(c.World.Rules))}, a.Flag).Node()
			}),
		query("flag", "any", "The value of an adventure's flag, or nil.", func(c *Call, _ game, a flagArgs) Value {
			c.Work += 100
			return data(c.game().Flag(a.Key))
		}),
		query("ids", "string[]", `The ids of all the entries of a kind, as in game:ids("spell"). Of classes, it leaves out the untrained.`,
			func(c *Call, _ game, a kindArgs) Value {
				ids := c.World.Catalog.IDs(a.Kind.kind())
				if c.Work += len(ids); a.Kind.kind() == catalog.Classes {
					ids = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return c.World.Catalog.Class(id).Untrained })
				}
				return texts(ids)
			}),
		query("spells", "string[]", "The ids of the spells of one level on a class's list.", func(c *Call, _ game, a spellsArgs) Value {
			return texts(c.World.SpellsOf(c.World.Catalog.Class(c.resolve(catalog.Classes, a.Class)), a.Level))
		}),
		query("get", "table", `An entry as its pack wrote it, as in game:get("monster", "goblin").morale. `+
			`It always has id and name, and a monster has family, which is what players call it.`, (*Call).entry),
	}
}

// A kindName is a kind of entry in the singular, such as "spell".
type kindName string

func (kindName) Choices() []string { return slices.Sorted(maps.Values(pack.Kinds)) }

func (name kindName) kind() catalog.Kind {
	for kind, singular := range pack.Kinds {
		if string(name) == singular {
			return kind
		}
	}
	return ""
}

func (c *Call) entry(_ game, a entryArgs) Value {
	kind := a.Kind.kind()
	id := c.resolve(kind, a.ID)
	source := c.World.Catalog.Tree(kind, id)
	c.Work += 500 + len(c.World.Catalog.Entry(kind, id).Head().Lineage)*source.Weight()/64
	entry := plain(source).With("id", text(id)).With("name", text(c.World.Catalog.Entry(kind, id).Head().Name))
	if kind == catalog.Monsters {
		entry = entry.With("family", text(c.World.Catalog.Monster(id).Label()))
	}
	return entry
}

// plain returns a tree without its functions.
func plain(v Value) Value {
	stripped := v.Map(plain)
	stripped.Items = slices.DeleteFunc(stripped.Items, func(item Value) bool { return item.Is(tree.Func) })
	return stripped
}

func gameVerbs() []*Member {
	return []*Member{
		Verb("roll", "integer", "Rolls dice, on the pack's own stream unless the option stream names another.", (*Call).roll),
		Verb("pick", "any", "One of a list at random, or nil if it is empty.", func(c *Call, _ game, a pickArgs) Value {
			choices := a.Choices.Each()
			if len(a.Choices.Fields()) > 0 {
				Fail("", "pick: choices: got a table of keys, want a list")
			} else if len(choices) == 0 {
				return nil
			}
			n, _ := c.World.RollFor(c.origin(), dice.D(1, len(choices)), c.World.Dice.OfPack(c.origin().Pack))
			return choices[min(max(n, 1), len(choices))-1]
		}),
		Verb("roll_table", "string",
			"Rolls on a table, applies the row to the target, and returns its result, untold unless the option tell is true.",
			func(c *Call, _ game, a rollTableArgs) string {
				return c.World.ConsultTable(c.World.Catalog.Table(c.resolve(catalog.Tables, a.ID)), *c.cause(a.Target), a.Options.bind(c).Tell)
			}),
		Deed("emit", "Emits an event that a pack has declared.", (*Call).emit),
		Deed("tell", "Tells the players a line of story.", func(c *Call, _ game, a textArgs) { c.World.Tell(a.Text, c.cause(c.It.Target)) }),
		Deed("note", "Tells the referee alone.", func(c *Call, _ game, a textArgs) {
			c.World.Spend(len(a.Text))
			c.World.Emit(&event.NoteRecorded{Text: a.Text})
		}),
		Verb("ask", "any", "Stops play to ask the referee, as a creature's ask does.", func(c *Call, _ game, a askArgs) Value {
			return c.ask(nil, a)
		}),
		Verb("apply", "boolean", "Makes an outcome happen to the party's cell.", func(c *Call, _ game, a applyArgs) bool {
			return c.apply(nil, a.Outcome.Value)
		}),
		Verb("spawn", "Creature[]", "Brings in creatures, as an outcome's spawn does.", func(c *Call, _ game, a spawnArgs) Value {
			return c.spawn(nil, a)
		}),
		Deed("set_door", "Changes doors by the name that the map gives them, as an outcome's set_door does. "+
			"For the door on an Edge, use its set.", func(c *Call, _ game, a setDoorArgs) {
			c.apply(nil, Value(nil).With("set_door", a.Change.Value))
		}),
		Deed("set_flag", "Writes an adventure's flag: text, a whole number, true or false.", func(c *Call, _ game, a setFlagArgs) {
			set := crawl.SetFlag{Key: a.Key}
			c.bind(a.Value, &set.Value)
			Must(c.game().Issue(set))
		}),
		Deed("set_stance", "Changes the attitude of those whom the party has met.", func(c *Call, _ game, a stanceArgs) {
			if c.game().Encounter() != nil {
				c.game().Encounter().SetStance(a.Stance)
				c.World.Changed()
			}
		}),
		Deed("pass_time", `Passes time, such as "1 turn", up to 28 days or the calendar's longest month. `+
			"Whole turns in a dungeon tire the party and bring wandering monsters.",
			func(c *Call, _ game, a durationArgs) {
				duration := a.Duration.bind(c)
				rounds := c.World.Span(*duration, c.World.Dice.OfPack(c.origin().Pack), 1)
				c.Work += rounds / 10
				if rounds > play.MaxRounds || !duration.Ends() {
					days := max(play.MaxRounds/catalog.Day, c.World.Date().Calendar.LongestMonth())
					if rounds > days*catalog.Day || !duration.Ends() {
						Fail("", "pass_time: at most %d days can pass at once", days)
					}
				}
				c.World.Apart(func() { c.game().PassTime(rounds) })
			}),
		Deed("move", `Moves the party at once to a cell, to "town", or to an area, by default of this level and dungeon. Any encounter ends.`,
			func(c *Call, _ game, a moveArgs) {
				c.Work += 200
				Must(c.game().MoveTo(c.destination(a.Place, a.Level, a.Dungeon)))
				c.World.Changed()
			}),
		Deed("recall", "Brings back one or a list of those who are away: a member to the rear of the party, and foes into an encounter.",
			(*Call).recall),
		Deed("end_encounter", "Ends the encounter, with no pursuit.", func(c *Call, _ game, _ NoArgs) {
			if e := c.game().Encounter(); e != nil {
				e.Quit()
				c.World.Changed()
			}
		}),
		Deed("reveal", "Tells the players something hidden, unless this entry's subject is a stranger. "+
			"It has a kind and a text, and may have a creature, item, place, bearing, distance and count.", (*Call).reveal),
	}
}

func (c *Call) roll(_ game, a rollArgs) int {
	options := a.Options.bind(c)
	expr, stream := a.Dice.expr(), c.World.Dice.OfPack(c.origin().Pack)
	c.Work += expr.Count
	if options.Stream != "" {
		name, err := dice.ParseName(options.Stream)
		Must(err)
		stream = c.World.Dice.Of(name)
	}
	total, rolls := c.World.RollFor(c.origin(), expr, stream)
	if expr.Count > 0 {
		c.World.Emit(&event.DiceRolled{Expression: expr.String(), Total: total, Rolls: rolls})
	}
	return total
}

func (c *Call) emit(_ game, a emitArgs) {
	declared := c.World.Catalog.Event(c.resolve(catalog.Events, a.Event))
	given, fields := Flatten(cmp.Or(a.Fields, &tree.Node{Kind: tree.Table})), &tree.Node{Kind: tree.Table}
	c.World.Spend(len(declared.Fields) * len(declared.Fields))
	var names []string
	for _, field := range declared.Fields {
		value := cmp.Or(given.Get(field.Name), field.Default)
		if value.Is(tree.Number) {
			value = tree.Int(value.Int())
		}
		fields, names = fields.With(field.Name, value), append(names, field.Name)
	}
	for _, key := range given.Keys() {
		if !slices.Contains(names, key) {
			Fail(tree.Suggest(key, names), "emit: %s has no field %q", declared.ID, key)
		}
	}
	for i := range declared.Fields {
		if field := &declared.Fields[i]; kernel.ArgFault(field, fields.Get(field.Name)) != "" {
			Fail("", "emit: %s: %s", field.Name, kernel.ArgFault(field, fields.Get(field.Name)))
		}
	}
	encoded, err := fields.MarshalJSON()
	Must(err)
	c.Work += len(encoded) / 8
	c.World.Changed()
	c.World.Emit(&event.Custom{Header: event.Header{Type: declared.ID, Code: declared.Code, Visibility: declared.Visibility}, Fields: encoded})
}

func init() {
	Declare("Game", "The rest of the game: the global `game`.", nil, slices.Concat(gameQueries(), sharedStateMembers(), purseMembers(),
		regionMembers(), gameVerbs(), peopleMembers(), calendarMembers(), holdingQueries(), encounterVerbs())...)
}
