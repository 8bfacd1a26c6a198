package workbench

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/pack/tree"
)

// pocketMoney is the gp of a hero whose action may have a price.
const pocketMoney = 500

// actionsOf lists what some traits let their subject do, but for ending them.
func actionsOf(traits *catalog.Traits) []*catalog.Action {
	return slices.DeleteFunc(slices.Clone(traits.Actions), func(a *catalog.Action) bool { return a.Key == "dismiss" })
}

// chosen returns the action that --mode names, or else the first, if there is any.
func (t *trial) chosen(actions []*catalog.Action) (*catalog.Action, error) {
	var keys []string
	for _, action := range actions {
		if t.mode == "" || t.mode == action.Key {
			return action, nil
		}
		if action.Key != "" {
			keys = append(keys, action.Key)
		}
	}
	if t.mode != "" {
		return nil, t.noSuchMode(keys)
	}
	return nil, nil
}

func (t *trial) noSuchMode(keys []string) error {
	return cli.Usagef("%s has no mode %q%s", t.entry().Name, t.mode, strings.TrimSuffix("; "+tree.Suggest(t.mode, keys), "; "))
}

func (t *trial) entry() *catalog.Entry { return t.catalog.Entry(t.kind, t.id).Head() }

// borne returns an effect that gives the hero the entry, with the entry's traits.
// Both are nil unless it is an ability, an effect or a condition.
func (t *trial) borne() (effect *catalog.Effect, traits *catalog.Traits, err error) {
	var key string
	switch entry := t.catalog.Entry(t.kind, t.id).(type) {
	case *catalog.Ability:
		key, traits = "abilities", &entry.Traits
	case *catalog.SharedEffect:
		key, traits = "extends", &entry.Traits
	case *catalog.Condition:
		key, traits = "condition", &entry.Traits
	default:
		return nil, nil, nil
	}
	_, err = t.catalog.Bind(t.entry(), catalog.Value(nil).With(key, tree.String(t.id)), &effect)
	return effect, traits, err
}

// bearer is a hero who has an ability, an effect or a condition.
func (t *trial) bearer() ([]part, error) {
	_, traits, err := t.borne()
	if err != nil {
		return nil, err
	}
	p := part{sheet: t.soldier("Hero", 1)}
	switch p.action, err = t.chosen(actionsOf(traits)); {
	case err != nil:
		return nil, err
	case p.action != nil:
		p.power, p.opens = &p.action.Power, true
		return t.placed([]part{p}), nil
	case !t.wantsFight() && (traits.Hears.Has(hook.OnStep) || traits.Hears.Has(hook.AllowEnter)):
		if p.calm = crawl.Exploring; t.kind == catalog.Abilities {
			ground := p
			ground.terrain = true
			return []part{ground, p}, nil
		}
	}
	return []part{p}, nil
}

// setting returns a line about where a calm part is played, and the adventure for that if it is not the empty hall.
func (t *trial) setting(p part) (about string, adventure *tree.Node) {
	var none *tree.Node
	level := none.With("wandering", none.With("chance", tree.Int(0)))
	switch {
	case p.calm == "":
		return fmt.Sprintf("The foes start %d' away.", t.feet(p)), nil
	case p.calm == crawl.Town:
		return "The party is in town.", nil
	case p.terrain:
		about = "It is the terrain to the party's north."
		level = level.With("map", tree.String("+---+\n| ^ |\n+   +\n| @ |\n+---+")).With("terrain", none.With("^", tree.String(t.id)))
	case p.power != nil && p.power.Target.Kind == "edge":
		about = "A shut door is to the party's north."
		level = level.With("map", tree.String("+---+\n| . |\n+-D-+\n| @ |\n+---+"))
	default:
		return "The party is in an empty hall.", nil
	}
	return about, none.With("name", tree.String("The Arena")).With("levels", none.With("1", level))
}

// actors offers a battle action or a command to a hero of each class.
func (t *trial) actors() (parts []part) {
	action := t.catalog.Entry(t.kind, t.id).(*catalog.Action)
	for _, class := range t.classes() {
		p := part{sheet: t.armed(t.sheet("Hero", class, action.Requires.Level)), power: &action.Power, opens: true, action: action}
		p.sheet.Purse.GP = max(action.Requires.GP, pocketMoney)
		if i := slices.IndexFunc(action.Requires.Item, func(id string) bool { return t.catalog.Item(id) != nil }); i >= 0 {
			p.sheet.Carried = []string{t.catalog.Item(action.Requires.Item[i]).ID}
		}
		parts = append(parts, p)
	}
	return t.placed(parts)
}

func (t *trial) wantsFight() bool { return t.versus != nil || t.distance > 0 }

// placed sets some parts in battle, then in the dungeon, then in town. Battle
// comes last if they lead to actions, and none of those is for battle.
func (t *trial) placed(inBattle []part) []part {
	if !inBattle[0].opens || t.wantsFight() {
		return inBattle
	}
	var calm []part
	for _, mode := range [...]crawl.Mode{crawl.Exploring, crawl.Town} {
		for _, p := range inBattle {
			if p.calm = mode; p.action == nil || p.action.During == nil || p.action.Admits(string(mode)) {
				calm = append(calm, p)
			}
		}
	}
	var actions []*catalog.Action
	if p := inBattle[0]; p.action != nil {
		actions = []*catalog.Action{p.action}
	} else if p.power != nil && p.power.Effect != nil {
		actions = actionsOf(&p.power.Effect.Traits)
	}
	forBattle := func(a *catalog.Action) bool { return a.Admits(string(crawl.InBattle)) }
	if t.kind == catalog.Commands || len(actions) > 0 && !slices.ContainsFunc(actions, forBattle) {
		return slices.Concat(calm, inBattle)
	}
	return slices.Concat(inBattle, calm)
}
