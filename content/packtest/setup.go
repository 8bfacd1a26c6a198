package packtest

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/stage"
	"github.com/osr/osr/engine/verbs"
)

func (r *run) bind(v verbs.Value, pointer any) {
	_, err := r.Catalog.Bind(r.origin, cmp.Or(v, &tree.Node{Kind: tree.Table}), pointer)
	verbs.Must(err)
}

func (r *run) beforeStart(verb string) {
	if r.Started() {
		verbs.Fail("move it to the top of the test", "t:%s must come before any creature or command", verb)
	}
}

func (r *run) setRules(a rulesArgs) {
	r.beforeStart("rules")
	verbs.Must(r.Rules.SetAll(r.Catalog, a.Settings, r.origin.Pack))
}

func (r *run) setAdventure(a adventureArgs) {
	r.beforeStart("adventure")
	if a.Adventure.Is(tree.Table) {
		verbs.Must(r.Stage(a.Adventure))
		return
	}
	id, err := r.Catalog.Resolve(catalog.Adventures, a.Adventure.Text, r.origin.Pack)
	verbs.Must(err)
	r.Adventure = r.Catalog.Entry(catalog.Adventures, id).(*dungeon.Adventure)
}

// choices are what both t:character and t:create take.
type choices struct {
	Name      string            `json:"name"`
	Class     string            `json:"class" shape:"ref=classes,default=fighter"`
	Alignment catalog.Alignment `json:"alignment" shape:"default=neutral"`
	Options   []string          `json:"options" shape:"ref=options"`
	Spells    []string          `json:"spells" shape:"ref=spells,max=1000"`
}

// splitScores takes the six scores, each by default 10, out of a table.
func (r *run) splitScores(written verbs.Value) (scores catalog.Scores, rest verbs.Value) {
	var given verbs.Value
	for _, score := range catalog.AllScores {
		given, written = given.With(string(score), cmp.Or(written.Get(string(score)), tree.Int(10))), written.Without(string(score))
	}
	r.bind(given, &scores)
	return scores, written
}

// nameFor calls a character with no name by its class and its place in the party.
func (r *run) nameFor(c choices) string {
	place := 1
	if r.Started() {
		place += r.Members()
	}
	return cmp.Or(c.Name, fmt.Sprintf("%s %d", r.Catalog.Class(c.Class).Name, place))
}

type sheet struct {
	Level    int      `json:"level" shape:"default=1,min=1,max=100"`
	XP       *int     `json:"xp" shape:"min=0"`
	HP       int      `json:"hp" shape:"min=1,max=10000"`
	MaxHP    int      `json:"max_hp" shape:"min=1,max=10000"`
	GP       int      `json:"gp" shape:"min=0"`
	Equipped []string `json:"equipped" shape:"ref=items,max=1000"`
	Carried  []string `json:"carried" shape:"ref=items,max=1000"`
	Supplied bool     `json:"supplied" shape:"default=true"`
	choices
}

func (r *run) join(written verbs.Value) (id string) {
	var s sheet
	scores, rest := r.splitScores(written)
	r.bind(rest, &s)
	maxHP := cmp.Or(s.MaxHP, s.HP, 10)
	member := catalog.Sheet{
		Name: r.nameFor(s.choices), ClassID: s.Class, Level: s.Level, XP: s.XP, Scores: scores, Alignment: s.Alignment, Options: s.Options,
		MaxHP: maxHP, CurrentHP: new(cmp.Or(s.HP, maxHP)), Equipped: s.Equipped, Carried: s.Carried, Purse: event.Coins{GP: s.GP}, Memorized: s.Spells,
	}
	if r.Catalog.Class(s.Class).Casts("arcane") {
		member.SpellBook = slices.Compact(slices.Sorted(slices.Values(s.Spells)))
	}
	if s.Supplied {
		member = r.Supplied(member)
	}
	id, err := r.Character(member)
	check(err)
	return id
}

func (r *run) character(a characterArgs) verbs.Value {
	r.beforeStep()
	return r.Creature(r.join(a.Sheet))
}

func (r *run) create(a createArgs) verbs.Value {
	var c choices
	scores, rest := r.splitScores(a.Choices)
	r.bind(rest, &c)
	r.start()
	r.beforeStep()
	draft := catalog.Draft{Name: r.nameFor(c), ClassID: c.Class, Options: c.Options, Alignment: c.Alignment, Spells: c.Spells}
	made, refused, err := r.Create(draft, scores)
	check(err)
	result := r.outcomeOf("t:create", refused)
	if refused == nil {
		result.made, err = r.Character(made)
		check(err)
	}
	return verbs.Object("Result", result)
}

func (r *run) monster(a monsterArgs) verbs.Value {
	var foes stage.Foes
	r.bind(a.Options.With("monster", tree.String(a.ID)), &foes)
	r.start()
	r.beforeStep()
	ids, err := r.Meet(foes)
	if check(err); len(ids) == 0 {
		return nil
	}
	return r.Creature(ids[0])
}

type enterArgs struct {
	Dungeon string `arg:"optional"`
}

func (r *run) enter(a enterArgs) {
	r.start()
	r.beforeStep()
	check(r.Arrive(a.Dungeon))
}

func (r *run) fixDice(a diceArgs) {
	for _, fixed := range a.Naturals.Items {
		kind := r.diceKind(fixed.Key)
		for _, natural := range fixed.Each() {
			if !natural.Is(tree.Number) || natural.Number != float64(natural.Int()) || natural.Number < 1 || natural.Number > 100_000 {
				verbs.Fail("", "dice: %s: got %s, want what the dice show, such as 4", fixed.Key, natural.Describe())
			}
			r.Load(kind, natural.Int())
		}
	}
}

// diceKind checks that a name is of a roll, or of an entry.
func (r *run) diceKind(name string) string {
	known := stage.RollKinds()
	if slices.Contains(known, name) {
		return name
	}
	for _, kind := range rollingKinds {
		if id, err := r.Catalog.Resolve(kind, name, r.origin.Pack); err == nil {
			return id
		}
		known = append(known, r.Catalog.IDs(kind)...)
	}
	verbs.Fail(tree.Suggest(name, known), "dice: %q is not a kind of roll, or the id of an entry", name)
	return ""
}

var rollingKinds = []catalog.Kind{
	catalog.Holdings, catalog.Rules, catalog.Commands, catalog.Actions, catalog.Tables, catalog.Spells, catalog.Abilities, catalog.Effects,
	catalog.Items, catalog.Monsters, catalog.Classes, catalog.Options, catalog.Conditions, catalog.Adventures, catalog.Encounters,
}
