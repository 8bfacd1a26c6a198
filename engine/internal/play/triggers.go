package play

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
	"github.com/osr/osr/engine/pack/tree"
)

// maxNesting is how deeply one firing may cause another.
const maxNesting = 5

func (g *Game) holds(c *dungeon.Condition) bool {
	g.World.Spend(10 + len(g.World.Ledger.Effects))
	switch c.Type {
	case "has_item":
		carrier, _ := g.carrierOf(c.ItemID, g.World.Party)
		return carrier != nil
	case "flag_equals":
		return g.saved.Flags[c.Key] == c.Value
	case "effect_active":
		return g.underEffect(c.Kind)
	}
	return g.holdsOfCast(c)
}

// underEffect reports whether a kind of effect is on the party's cell, a member, or what a member has.
func (g *Game) underEffect(kind string) bool {
	w := g.World
	for _, member := range w.Party {
		if w.Ledger.On(member.ID, kind) != nil {
			return true
		}
		for item := range member.Inventory.All {
			if slices.ContainsFunc(w.EffectsOn(item), func(e *ledger.Effect) bool { return e.Def.Kind == kind }) {
				return true
			}
		}
	}
	return g.level != nil && w.Ledger.On(w.Place(), kind) != nil
}

func (g *Game) matches(p *dungeon.Pattern, heard event.Event) bool {
	switch e := heard.(type) {
	case *event.LocationEntered:
		onLevel := e.LevelNumber.Value == p.LevelNumber
		switch e.LocationKind {
		case "town":
			return p.Type == "town_entered" && (p.TownID == "" || p.TownID == e.LocationID)
		case "area":
			return p.Type == "area_entered" && e.LocationID == p.AreaID && onLevel && string(e.DungeonID) == p.DungeonID
		}
		return e.LocationID == p.DungeonID && (p.Type == "level_entered" && onLevel || p.Type == "dungeon_entered" && e.LocationKind == "dungeon")
	case *event.ItemAcquired:
		wanted := g.World.Canonical(p.ItemID)
		return p.Type == "item_acquired" && g.member(e.CharacterID) != nil && slices.ContainsFunc(e.ItemIDs, func(ref string) bool {
			item := g.World.PartyItem(ref)
			return ref == wanted || item != nil && item.TemplateID == wanted
		})
	case *event.MonsterDefeated:
		template := g.World.Catalog.Monster(p.TemplateID)
		return p.Type == "monster_defeated" && (e.TemplateID == p.TemplateID || template != nil && e.TemplateID == template.ID)
	case *event.FlagSet:
		return p.Type == "flag_set" && e.Key == p.Key && (p.Value == event.Scalar{} || p.Value == e.Value)
	}
	return g.matchesOfCast(p, heard)
}

// concerns keeps the story of a placed dungeon to what could have happened in its own adventure:
// a wight that is slain elsewhere is not its wight.
func (g *Game) concerns(p *dungeon.Pattern) bool {
	local := p.Type == "monster_defeated" || p.Type == "item_acquired" && g.level != nil
	return p.Placed == nil || !local || p.Placed.Holds(g.saved.DungeonID)
}

func (g *Game) satisfied(p *dungeon.Pattern, conditions []*dungeon.Condition, e event.Event) bool {
	g.World.Spend(2)
	return g.matches(p, e) && g.concerns(p) && !slices.ContainsFunc(conditions, func(c *dungeon.Condition) bool { return !g.holds(c) })
}

func (g *Game) meets(clause *dungeon.Clause, e event.Event) bool {
	return clause != nil && g.satisfied(&clause.Pattern, clause.Conditions, e)
}

// An issuer sends commands for one trigger or quest.
type issuer struct {
	*Game
	source string
	depth  int // of the event that it answers
}

// issue reports whether the command was accepted.
func (i issuer) issue(cmd crawl.Command) bool {
	accepted, refused := i.check(cmd)
	if refusal := refused.First(); refusal != nil {
		i.note("%s was refused (%s)", crawl.TypeOf(i.World.Catalog, cmd).Name, refusal.Code)
		return false
	}
	if i.depth == midCommand {
		handlerOf(cmd).apply(i.Game, accepted)
	} else {
		i.play(accepted, i.depth+1)
	}
	return true
}

func (i issuer) note(format string, args ...any) {
	referee{i.Game}.recordNote(crawl.RecordNote{Text: i.source + ": " + fmt.Sprintf(format, args...)})
}

// step issues the command that a match calls for, unless it is nested too deeply.
func (i issuer) step(cmd crawl.Command) bool {
	if i.depth >= maxNesting {
		i.note("not run, since firings are nested %d deep", maxNesting)
		return false
	}
	return i.issue(cmd)
}

func (i issuer) issueAll(consequences []catalog.Value) {
	for _, consequence := range consequences {
		// A pack addresses every command to the party, and one that names no member is issued once all the same.
		if cmd := i.read(consequence); !reflect.ValueOf(cmd).FieldByName("CharacterID").IsValid() {
			i.issue(cmd)
			continue
		}
		for _, addressed := range i.address(consequence) {
			i.issue(i.read(addressed))
		}
	}
}

func (i issuer) read(consequence catalog.Value) crawl.Command {
	i.World.Spend(200 + consequence.Weight()/16)
	cmd, err := crawl.ReadCommand(i.World.Catalog, consequence, true)
	if err != nil {
		i.World.Fail(err)
	}
	return cmd
}

// address turns a selector into a command for each member that it stands for.
func (i issuer) address(consequence catalog.Value) (commands []catalog.Value) {
	members := i.World.Party.Living()
	switch consequence.Get("character_id").Scalar() {
	case "@party":
	case "@first":
		members = members[:min(len(members), 1)]
	case "@carrier":
		carrier, _ := i.carrierOf(consequence.Get("item_id").Scalar(), members)
		members = slices.DeleteFunc([]*kernel.Creature{carrier}, func(c *kernel.Creature) bool { return c == nil })
	default:
		return []catalog.Value{consequence}
	}
	if len(members) == 0 && consequence.Get("character_id").Text != "@party" {
		i.note("%s names nobody", consequence.Get("command_type").Text)
	}
	for _, member := range members {
		commands = append(commands, consequence.With("character_id", tree.String(member.ID)))
	}
	return commands
}

// offer gives an event to the triggers, then to the quests.
func (g *Game) offer(e event.Event, depth int) {
	switch e.(type) {
	case *event.LocationEntered, *event.ItemAcquired, *event.MonsterDefeated, *event.FlagSet:
	case *event.PersonSpoke, *event.PersonOvercome, *event.AttitudeChanged:
	default:
		return
	}
	for _, t := range g.Adventure.Triggers {
		if g.saved.Fired[t.ID] && !t.Repeatable || !g.satisfied(&t.When, t.Conditions, e) {
			continue
		}
		if i := (issuer{g, "trigger:" + t.ID, depth}); i.step(crawl.MarkTriggerFired{TriggerID: t.ID, Narrative: t.Narrative.Fired}) {
			i.issueAll(t.Consequences)
			if t.Narrative.Journal != "" {
				i.issue(crawl.AddJournalEntry{Text: t.Narrative.Journal})
			}
		}
	}
	for _, quest := range g.Adventure.Quests {
		issuer{g, "quest:" + quest.ID, depth}.pursue(quest, e)
	}
}

func (i issuer) pursue(quest *dungeon.Quest, e event.Event) {
	if i.progress(quest).Status == "inactive" && i.meets(quest.Activation, e) {
		i.step(crawl.ActivateQuest{QuestID: quest.ID})
	}
	for _, o := range quest.Objectives {
		if i.progress(quest).Status != "active" {
			return
		}
		if i.progress(quest).objective(o) == "hidden" && i.meets(o.RevealWhen, e) {
			i.step(crawl.RevealObjective{QuestID: quest.ID, ObjectiveID: o.ID})
		}
		if i.progress(quest).objective(o) == "complete" || !i.meets(&o.When, e) || !i.step(crawl.CompleteObjective{QuestID: quest.ID, ObjectiveID: o.ID}) {
			continue
		}
		if i.conclude(quest) {
			return
		}
	}
	if i.progress(quest).Shortened {
		i.conclude(quest)
	}
}

// conclude completes a quest whose objectives are met, and reports whether it did.
func (i issuer) conclude(quest *dungeon.Quest) bool {
	if state := i.progress(quest); state.Status != "active" || !state.fulfils(quest) {
		return false
	}
	i.issue(crawl.CompleteQuest{QuestID: quest.ID})
	i.issueAll(quest.Rewards)
	return true
}

// CheckAdventure reports every fault of an adventure, its commands included.
func CheckAdventure(cat *catalog.Catalog, adventure *dungeon.Adventure) error {
	var problems tree.Problems
	problems.Add(adventure.Check(cat))
	for _, t := range adventure.Triggers {
		for _, consequence := range t.Consequences {
			problems.Add(checkConsequence(cat, adventure, "trigger "+t.ID, consequence))
		}
	}
	for _, quest := range adventure.Quests {
		for _, reward := range quest.Rewards {
			problems.Add(checkConsequence(cat, adventure, "quest "+quest.ID, reward))
		}
	}
	for _, p := range adventure.Cast.People {
		for _, t := range p.Topics {
			for _, consequence := range t.Consequences {
				problems.Add(checkConsequence(cat, adventure, "topic "+p.ID+"."+t.ID, consequence))
			}
		}
	}
	return problems.Err()
}

// asWritten drops the defaults that a pack's adventure gives every command, from one that has no such keys.
func asWritten(n catalog.Value, t *crawl.CommandType) catalog.Value {
	keys := t.Schema().Properties
	for _, field := range n.Fields() {
		if field.At.File == nil && keys[field.Key] == nil {
			n = n.Without(field.Key)
		}
	}
	return n
}

func checkConsequence(cat *catalog.Catalog, adventure *dungeon.Adventure, owner string, n catalog.Value) error {
	if n == nil {
		return fmt.Errorf("%s: a consequence is missing", owner)
	}
	cmd, err := crawl.ReadCommand(cat, n, true)
	if err == nil && adventure.Entry != nil {
		_, err = crawl.ReadCommand(cat, asWritten(n, crawl.TypeOf(cat, cmd)), false)
	}
	if err != nil {
		return err
	}
	t, selector := crawl.TypeOf(cat, cmd), n.Get("character_id")
	item, monster := n.Get("item_id"), n.Get("template_id")
	switch {
	case !t.Consequence:
		return n.At.Problem("%s: an adventure cannot issue %s", owner, t.Name)
	case !n.Get("source").Is(tree.Nil):
		return n.At.Problem("%s: a consequence cannot have a source", owner)
	case selector != nil && selector.Text != "@party" && selector.Text != "@first" && (selector.Text != "@carrier" || t.Name != "remove_item"):
		return selector.At.Problem("%s: character_id must be @party or @first, or for remove_item @carrier", owner)
	case item != nil && !cat.Has(catalog.Items, item.Text):
		return item.At.Problem("%s: %q is not among the items", owner, item.Text).Hint(tree.Suggest(item.Text, cat.IDs(catalog.Items)))
	case monster != nil && !cat.Has(catalog.Monsters, monster.Text):
		return monster.At.Problem("%s: %q is not among the monsters", owner, monster.Text).Hint(tree.Suggest(monster.Text, cat.IDs(catalog.Monsters)))
	}
	var refusal *event.Rejection
	switch cmd := cmd.(type) {
	case crawl.SetDoorState:
		refusal = checkDoorOnMap(cmd, adventure)
	case crawl.PlaceParty:
		refusal = checkPlaceOnMap(cmd, adventure)
	case crawl.SetAttitude:
		refusal = checkInCast(cmd, &adventure.Cast)
	case crawl.AdvanceTime:
		refusal = referee{}.checkAdvanceTime(cmd)
	}
	if refusal != nil {
		return n.At.Problem("%s: %s: %s", owner, t.Name, refusal)
	}
	return nil
}
