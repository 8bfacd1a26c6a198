// Package pitfalls_test has an example for each rule of B/X that an engine is
// likely to get wrong.
package pitfalls_test

import (
	"cmp"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/wirecheck"
)

// cave is the adventure of every test, which adds the keys of its level.
const cave = `
name = "Cave"
[levels.1]
map = '''
+---+---+---+---+
| @   . D 1   1 |
+---+---+   +   +
| 2 |   | 1   1 |
+---+   +---+---+
'''
`

// The cells on the two sides of the cave's door.
var outside, inside = dungeon.Cell{1, 0}, dungeon.Cell{2, 0}

// A game is a session in which the dice are fixed, unless a test says otherwise:
// nobody is surprised, strangers are indifferent, the party acts first, attacks
// miss, saves fail and morale holds.
type game struct {
	*session.Session
	t      *testing.T
	events []event.Event // of the latest step
}

// A setup is how a game differs from the plain one.
type setup struct {
	keys  string // TOML for the cave's level
	rules func(*catalog.Ruleset)
	cat   *catalog.Catalog // with a cave of its own, in place of keys
}

func loadPack(file, text string, others ...fs.FS) (*catalog.Catalog, error) {
	return content.Load(append(others, os.DirFS("testdata/props"), fstest.MapFS{
		"pack.toml": {Data: []byte("name = 'trial'\nversion = '1.0.0'\nformat = 1\ndependencies = { srd = '1' }")},
		file:        {Data: []byte(text)},
	})...)
}

var caves = map[string]*catalog.Catalog{}

// caveWith loads each variant of the cave once, since a catalog never changes.
func caveWith(t *testing.T, keys string) *catalog.Catalog {
	t.Helper()
	if caves[keys] == nil {
		cat, err := loadPack("adventures/cave.toml", cave+keys)
		must(t, err)
		caves[keys] = cat
	}
	return caves[keys]
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (s setup) inTown(t *testing.T, party ...hero) *game {
	t.Helper()
	if !strings.Contains(s.keys, "wandering") {
		s.keys += "\nwandering = 0"
	}
	cat := cmp.Or(s.cat, caveWith(t, s.keys))
	adventure, err := content.Adventure(cat, "cave")
	must(t, err)
	ruleset, members := catalog.DefaultRules(), &catalog.Party{}
	if s.rules != nil {
		s.rules(&ruleset)
	}
	for _, h := range party {
		members.Members = append(members.Members, catalog.Sheet(h))
	}
	g := &game{t: t}
	g.Session, err = session.New(cat, adventure, members, dice.SeedOf(1), session.WithRules(ruleset), session.Unattended("player", "referee"))
	must(t, err)
	return g.fix("surprise", 6).fix("reaction", 10).fix("initiative", 6, 1).fix("attack", 1).fix("save", 1).fix("morale", 2)
}

func (s setup) explore(t *testing.T, party ...hero) *game {
	t.Helper()
	return s.inTown(t, party...).do(crawl.EnterDungeon{DungeonID: "cave"})
}

func inTown(t *testing.T, party ...hero) *game  { t.Helper(); return setup{}.inTown(t, party...) }
func explore(t *testing.T, party ...hero) *game { t.Helper(); return setup{}.explore(t, party...) }

// atDoor starts a game just outside the door of a cave with those keys.
func atDoor(t *testing.T, keys string, party ...hero) *game {
	t.Helper()
	return setup{keys: keys}.explore(t, party...).place(outside)
}

func (g *game) world() *kernel.World           { return play.Behind(g).World }
func (g *game) who(id string) *kernel.Creature { return g.world().Creature(id) }

// fix makes every roll of a kind from now on show those naturals, in turn.
func (g *game) fix(kind string, naturals ...int) *game {
	delete(g.world().Loaded(), kind)
	g.world().Load(kind, slices.Repeat(naturals, 200)...)
	return g
}

// do plays commands, all of which must be accepted, as one step.
func (g *game) do(commands ...crawl.Command) *game {
	g.t.Helper()
	g.events = nil
	for _, cmd := range commands {
		result, err := g.Do(cmd)
		if must(g.t, err); !result.Accepted {
			g.t.Fatalf("%T%+v was refused: %s", cmd, cmd, result.Rejections[0].Code)
		}
		wirecheck.Result(g.t, g.Session, result)
		g.events = append(g.events, result.Events...)
	}
	return g
}

// refuses checks that a command gets those rejections, and changes nothing.
func (g *game) refuses(cmd crawl.Command, patterns ...string) *game {
	g.t.Helper()
	before := g.saved()
	result, err := g.Do(cmd)
	must(g.t, err)
	wirecheck.Result(g.t, g.Session, result)
	got := records(g.t, result.Rejections)
	if !slices.EqualFunc(got, patterns, record.matches) {
		g.t.Fatalf("%T%+v: got the rejections %v, want %q", cmd, cmd, got, patterns)
	}
	if g.saved() != before {
		g.t.Errorf("%T was refused, and yet changed the game", cmd)
	}
	return g
}

// kernel runs rules on the game's world as one step.
func (g *game) kernel(run func(*kernel.World)) *game {
	g.t.Helper()
	var err error
	g.events, err = g.world().Record(func() { run(g.world()) })
	must(g.t, err)
	wirecheck.Events(g.t, g.events...)
	return g
}

// afflict gives creatures a condition.
func (g *game) afflict(condition string, ids ...string) *game {
	return g.kernel(func(w *kernel.World) {
		for _, id := range ids {
			w.GainCondition(g.who(id), condition)
		}
	})
}

func (g *game) place(cell dungeon.Cell) *game {
	g.t.Helper()
	return g.do(crawl.PlaceParty{Location: crawl.Location{Kind: "dungeon", DungeonID: "cave", LevelNumber: 1, Position: &cell, Facing: dungeon.East}})
}

// light has a member light a torch.
func (g *game) light(id string) *game {
	g.t.Helper()
	return g.fix("skill", 1).do(
		crawl.GrantItem{CharacterID: id, ItemID: "torch", Quantity: 1},
		crawl.GrantItem{CharacterID: id, ItemID: "tinder_box", Quantity: 1},
		crawl.LightSource{CharacterID: id, ItemID: "torch"},
	)
}

// inscribe writes one spell on the scroll that a member carries, as one that they have deciphered.
func (g *game) inscribe(id, kind, spell string) *game {
	scroll := g.who(id).Inventory.FindLike(func(item *kernel.Item) bool { return item.Template().Spells != nil })
	scroll.SpellKind, scroll.Spells = kind, []string{g.Catalog().Spell(spell).ID}
	scroll.State = map[string]catalog.Value{"arcane_script": catalog.Value(nil).With("readers", catalog.Value(nil).With(id, tree.Boolean(true)))}
	return g
}

func (g *game) view() *crawl.View {
	g.t.Helper()
	view, err := g.View()
	must(g.t, err)
	return view.View
}

func (g *game) saved() string {
	g.t.Helper()
	data, err := g.Save()
	must(g.t, err)
	return string(data)
}

// reload saves the game and opens the save. The dice are no longer fixed.
func (g *game) reload() *game {
	g.t.Helper()
	var err error
	g.Session, _, err = session.Load(g.Catalog(), []byte(g.saved()))
	must(g.t, err)
	return g
}

// A hero is a character with average scores, who can take many blows.
type hero catalog.Sheet

func newHero(class string, level int, equipped ...string) hero {
	scores := catalog.Scores{STR: 10, INT: 10, WIS: 10, DEX: 10, CON: 10, CHA: 10}
	return hero{Name: class, ClassID: class, Level: level, Scores: scores, MaxHP: 500, Equipped: equipped}
}

func fighter(equipped ...string) hero { return newHero("fighter", 1, equipped...) }
func mage(spells ...string) hero      { return newHero("magic_user", 11).knowing(spells...) }
func cleric(spells ...string) hero    { return newHero("cleric", 2).knowing(spells...) }

func (h hero) knowing(spells ...string) hero { h.Memorized = spells; return h }
func (h hero) carrying(items ...string) hero { h.Carried = items; return h }
func (h hero) withHP(hp int) hero            { h.CurrentHP = &hp; return h }
func (h hero) withGP(gp int) hero            { h.Purse.GP = gp; return h }

func (h hero) with(score catalog.Score, figure int) hero {
	*h.Scores.Of(score) = figure
	return h
}
