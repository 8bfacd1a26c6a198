package pack

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

// A ConditionFile is something that is true of a game or not. It has one of has_item, flag, effect, heard, overcome and attitude.
type ConditionFile struct {
	tree.Mark
	HasItem  string       `json:"has_item" shape:"ref=items"` // Any member carries this.
	Consumes bool         `json:"consumes"`                   // Passing a gate costs one.
	Flag     string       `json:"flag"`                       // This flag has a value.
	Equals   event.Scalar `json:"equals"`                     // That value. By default true.
	Effect   string       `json:"effect" shape:"ref=kind"`    // This kind of effect is on a member, on what one has, or on the party's cell.
	CastKeys
}

func (c *ConditionFile) condition() dungeon.Condition {
	condition := dungeon.Condition{Mark: c.Mark, Type: "flag_equals", Key: c.Flag, Value: cmp.Or(c.Equals, event.ScalarOf(true)), Consumes: c.Consumes}
	if c.HasItem != "" {
		condition.Type, condition.ItemID = "has_item", c.HasItem
	} else if c.Effect != "" {
		condition.Type, condition.Kind = "effect_active", c.Effect
	} else if kind, key, given := c.read(); given > 0 {
		condition.Type, condition.Key, condition.Attitudes = kind, key, c.Attitude
	}
	return condition
}

// A GateFile is a condition on a door or on stairs.
type GateFile struct {
	ConditionFile
	Refusal string `json:"refusal"` // What the party is told when it fails.
	Success string `json:"success"` // What the party is told when it holds.
}

// A WhenFile is something that happens. It has one of enter, level, hex, town, acquire, defeat, flag, heard, overcome and attitude.
type WhenFile struct {
	tree.Mark
	Enter    string          `json:"enter"`                       // The party enters this area, or "dungeon".
	Level    int             `json:"level"`                       // That area's level, by default the first. Alone: the party reaches this level.
	Dungeon  string          `json:"dungeon"`                     // Which, for enter and level, if there are several. Alone: the party enters it.
	Hex      *dungeon.Hex    `json:"hex"`                         // The party comes to this hex.
	Town     TownChoice      `json:"town"`                        // The party comes to town: true for any, or the id of one.
	Acquire  string          `json:"acquire" shape:"ref=items"`   // A member gains this item.
	Defeat   string          `json:"defeat" shape:"ref=monsters"` // One of these is slain or routed.
	Flag     string          `json:"flag"`                        // This flag is set.
	Equals   event.Scalar    `json:"equals"`                      // To this value. By default any.
	Provided []ConditionFile `json:"provided"`                    // Conditions that must all hold.
	CastKeys
}

// A TriggerFile issues referee commands when something happens.
type TriggerFile struct {
	tree.Mark
	ID         string          `shape:"key"`
	When       WhenFile        `json:"when" shape:"required"`
	Repeatable bool            `json:"repeatable"`
	Commands   []catalog.Value `json:"commands" shape:"max=100"` // Each a table with the command's name as its one key.
	Journal    string          `json:"journal"`                  // A line for the players' journal.
	Note       string          `json:"note"`                     // A line for the referee.
}

// A QuestFile is some objectives and a reward.
type QuestFile struct {
	tree.Mark
	ID         string           `shape:"key"`
	Name       string           `json:"name" shape:"required"`
	Begins     *WhenFile        `json:"begins"` // By default it is active from the start.
	Offer      string           `json:"offer"`  // The task, as the players hear it.
	Speaker    string           `json:"speaker"`
	Objectives []*ObjectiveFile `json:"objectives" shape:"keyed,required,min=1"` // By id.
	Needs      string           `json:"needs" shape:"enum=all|any"`              // How many objectives. By default all.
	Completion string           `json:"completion"`                              // The players hear this when it is done.
	Rewards    []catalog.Value  `json:"rewards" shape:"max=100"`                 // Commands, as a trigger has.
	Wins       bool             `json:"wins"`                                    // Completing it wins the adventure.
}

// An ObjectiveFile is one step of a quest.
type ObjectiveFile struct {
	tree.Mark
	ID       string    `shape:"key"`
	Name     string    `json:"name"`
	When     WhenFile  `json:"when" shape:"required"`
	Hidden   bool      `json:"hidden"`
	Revealed *WhenFile `json:"revealed"` // When it stops being hidden.
	Offer    string    `json:"offer"`    // The players hear this when it is revealed.
	Progress string    `json:"progress"` // The players hear this when it is met.
}

func (b *builder) customStory(n *tree.Node, pointer any) bool {
	gate, isGate := pointer.(*dungeon.Gate)
	if isGate {
		var written GateFile
		b.Bind(n, &written)
		*gate = dungeon.Gate{Condition: written.condition(), Narrative: dungeon.Narrative{Refusal: written.Refusal, Success: written.Success}}
	}
	return isGate
}

func (d *drawing) clause(w *WhenFile) *dungeon.Clause {
	if w == nil {
		return nil
	}
	clause := &dungeon.Clause{Pattern: dungeon.Pattern{
		Mark: w.Mark, AreaID: w.Enter, ItemID: w.Acquire, TemplateID: w.Defeat, Key: w.Flag, Value: w.Equals,
	}}
	if w.Enter != "" || w.Level != 0 || w.Dungeon != "" {
		if site := d.named(&w.Mark, w.Dungeon); site != nil {
			clause.Pattern.DungeonID, clause.Pattern.LevelNumber = site.ID, cmp.Or(w.Level, site.Levels[0].Number)
		}
	}
	kind, key, given := w.read()
	if given > 0 {
		clause.Pattern.Type, clause.Pattern.Key, clause.Pattern.Attitudes = kind, key, w.Attitude
	}
	if w.Hex != nil {
		given++
		d.reachingHex(&clause.Pattern, *w.Hex)
	}
	for name, set := range map[string]bool{
		"dungeon_entered": w.Enter == "dungeon" || w.Dungeon != "" && w.Enter == "" && w.Level == 0,
		"area_entered":    w.Enter != "" && w.Enter != "dungeon", "level_entered": w.Enter == "" && w.Level != 0,
		"town_entered": d.reachingTown(&clause.Pattern, w.Town), "item_acquired": w.Acquire != "", "monster_defeated": w.Defeat != "", "flag_set": w.Flag != "",
	} {
		if set {
			clause.Pattern.Type, given = name, given+1
		}
	}
	if given != 1 {
		d.fault(&w.Mark, "give exactly one of enter, level, hex, town, acquire, defeat, flag, heard, overcome and attitude")
	}
	clause.Conditions = lists.Map(w.Provided, func(condition ConditionFile) *dungeon.Condition { return new(condition.condition()) })
	return clause
}

// reachingHex keys the hex if it is not, so that the party cannot pass through it unawares.
func (d *drawing) reachingHex(p *dungeon.Pattern, h dungeon.Hex) {
	if r := d.adventure.Region; r == nil {
		d.fault(&p.Mark, "`hex` is for an adventure with a `region`")
	} else if d.onMap(r, &p.Mark, h) {
		p.Type, p.DungeonID, p.LevelNumber, p.AreaID = "area_entered", h.GroundID(), 1, d.keyedHex(&p.Mark, h).ID
	}
}

// reachingTown reports whether a pattern waits for a town.
func (d *drawing) reachingTown(p *dungeon.Pattern, town TownChoice) bool {
	if town.ID != "" {
		p.TownID = d.townID(&p.Mark, town.ID)
	}
	return town != TownChoice{}
}

// A TownChoice is true for any town, or the id of one.
type TownChoice struct {
	Any bool
	ID  string
}

// UnmarshalJSON reads either.
func (t *TownChoice) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &t.Any) != nil && json.Unmarshal(data, &t.ID) != nil {
		return errors.New("write true for any town, or the id of one")
	}
	return nil
}

// commands turns { grant_coins = { ... } } into wire form. A command about a
// member is for the whole party unless it says otherwise.
func (d *drawing) commands(written []catalog.Value) (commands []catalog.Value) {
	for _, n := range written {
		if len(n.Fields()) != 1 || !n.Items[0].Is(tree.Table) {
			d.Fail(n, "write each command as a table under its name").Hint(`such as { award_xp = { amount = 100 } }`)
			continue
		}
		command := n.Items[0].With("command_type", &tree.Node{Kind: tree.Text, Text: n.Items[0].Key, At: n.Items[0].KeyAt})
		if command.Get("character_id") == nil {
			command = command.With("character_id", tree.String("@party"))
		}
		if command.Get("dungeon_id") == nil && d.dungeon != nil {
			command = command.With("dungeon_id", tree.String(d.dungeon.ID))
		}
		for key, kind := range map[string]catalog.Kind{"item_id": catalog.Items, "template_id": catalog.Monsters} {
			if name := command.Get(key); name != nil {
				command = command.With(key, &tree.Node{Kind: tree.Text, Text: d.resolve(string(kind), name), At: name.At})
			}
		}
		commands = append(commands, command)
	}
	return commands
}

func (d *drawing) story(file *AdventureFile, a *dungeon.Adventure) {
	for _, t := range file.Triggers {
		when := d.clause(&t.When)
		a.Triggers = append(a.Triggers, &dungeon.Trigger{
			Mark: t.Mark, ID: t.ID, When: when.Pattern, Conditions: when.Conditions, Repeatable: t.Repeatable,
			Consequences: d.commands(t.Commands), Narrative: dungeon.Narrative{Journal: t.Journal, Fired: t.Note},
		})
	}
	for _, q := range file.Quests {
		quest := &dungeon.Quest{
			Mark: q.Mark, ID: q.ID, Name: q.Name, Activation: d.clause(q.Begins), Completion: q.Needs, Rewards: d.commands(q.Rewards),
			ConcludesAdventure: q.Wins, Narrative: dungeon.Narrative{Offer: q.Offer, Completion: q.Completion, Speaker: q.Speaker},
		}
		for _, o := range q.Objectives {
			quest.Objectives = append(quest.Objectives, &dungeon.Objective{
				Mark: o.Mark, ID: o.ID, Name: cmp.Or(o.Name, title(o.ID)), When: *d.clause(&o.When), Hidden: o.Hidden || o.Revealed != nil,
				RevealWhen: d.clause(o.Revealed), Narrative: dungeon.Narrative{Offer: o.Offer, Progress: o.Progress},
			})
		}
		a.Quests = append(a.Quests, quest)
	}
}
