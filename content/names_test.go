package content_test

import (
	"cmp"
	"io/fs"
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
	"github.com/osr/osr/engine/session"
)

// laterSRD is the SRD with more files, as a later release might have it.
func laterSRD(t *testing.T, files ...string) fs.FS {
	t.Helper()
	srd := packOf("srd", "", files...).(fstest.MapFS)
	err := fs.WalkDir(content.SRD(), ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			srd[name] = new(fstest.MapFile)
			srd[name].Data, err = fs.ReadFile(content.SRD(), name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return srd
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// inTown starts a game of the starter pack's first adventure.
func inTown(cat *catalog.Catalog) *session.Session {
	adventure := cat.Entry(catalog.Adventures, cat.IDs(catalog.Adventures)[0]).(*dungeon.Adventure)
	return must(session.New(cat, adventure, cat.Party("novices"), dice.SeedOf(1)))
}

// narrated sends a command in wire form, and returns what packs have said of it.
func narrated(t *testing.T, game *session.Session, line string) (said []string) {
	t.Helper()
	result := must(game.Do(must(crawl.ParseCommand(game.Catalog(), []byte(line)))))
	if !result.Accepted {
		t.Fatalf("%s: %v", line, result.Rejections)
	}
	for _, e := range result.Events {
		if told, ok := e.(*event.Narrated); ok {
			said = append(said, told.Text)
		}
	}
	return said
}

func TestALaterBuiltInIDGivesWayToAPacksOwn(t *testing.T) {
	entries := func(whose string) []string {
		return []string{
			"commands/yodel.lua", `return osr.command { by = "party", run = function() game:emit("yodelled", {}) end }`,
			"events/yodelled.toml", `message = "A yodel."`,
			"rules/echo.toml", `on.yodelled = { message = "` + whose + `" }`,
			"tables/peaks.toml", `rows = ["` + whose + `"]`,
			"conditions/hoarse.toml", `description = "` + whose + `"`,
		}
	}
	srd := laterSRD(t, append(entries("built in"), "tags/alpinist.toml", `description = "A climber."`)...)
	own := packOf("alps", "", append(entries("own"),
		"monsters/goblin.toml", "extends = 'goblin'\ntags = 'alpinists'",
		"commands/rest.toml", "by = 'party'\nmessage = 'own'")...)
	cat := load(t, srd, content.Example("starter"), own)
	game := inTown(cat)

	var offered []string
	for _, action := range must(game.Actions(event.Player)) {
		if action.CommandType == "alps/yodel" || action.CommandType == "srd/yodel" {
			offered = append(offered, narrated(t, game, string(must(crawl.MarshalCommand(action.Offers[0].Command))))...)
		}
	}
	if !slices.Equal(offered, []string{"built in", "own"}) {
		t.Errorf("the offers were heard as %q", offered)
	}
	if said := narrated(t, game, `{"command_type":"yodel"}`); !slices.Equal(said, []string{"own"}) {
		t.Errorf("the bare id was heard as %q", said)
	}
	for _, c := range []struct {
		kind             catalog.Kind
		name, pack, want string
	}{
		{catalog.Tables, "peaks", "", "alps/peaks"},
		{catalog.Tables, "peaks", "starter", "alps/peaks"},
		{catalog.Tables, "peaks", "srd", "peaks"},
		{catalog.Tables, "srd/peaks", "alps", "peaks"},
		{catalog.Monsters, "goblin", "", "goblin"},
	} {
		if id, err := cat.Resolve(c.kind, c.name, c.pack); id != c.want {
			t.Errorf("in %q, %s is %q: %v", c.pack, c.name, id, err)
		}
	}
	if got := cat.Condition("hoarse").Description; got != "own" {
		t.Errorf("the shared word is %q", got)
	}
	if _, builtIn := must(crawl.ParseCommand(cat, []byte(`{"command_type":"rest","kind":"turn"}`))).(crawl.Rest); !builtIn {
		t.Error("a command of format 1 gave way")
	}
	rules := catalog.DefaultRules()
	if err := rules.Set(cat, "echo", "off"); err != nil || rules.HouseRules["alps/echo"] == nil {
		t.Errorf("the setting made %v: %v", rules.HouseRules, err)
	}
}

func TestEveryLaterCommandAndEventOfTheEngineGivesWay(t *testing.T) {
	var files []string
	stock := load(t)
	for _, kind := range crawl.CommandTypes(stock) {
		files = append(files, "commands/"+kind.Name+".toml", "by = 'party'\nmessage = 'own'")
	}
	for _, kind := range stock.Registry().Types() {
		files = append(files, "events/"+kind.Name+".toml", "message = 'own'",
			"rules/"+kind.Name+".toml", "on."+kind.Name+".message = 'own'\non.'srd/"+kind.Name+"'.message = 'built in'")
	}
	cat := load(t, packOf("all", "", files...))
	for _, kind := range crawl.CommandTypes(cat) {
		bare, prefixed := strings.CutPrefix(kind.Name, "srd/")
		if prefixed != (cat.Claimant(catalog.Commands, bare) != "") {
			t.Errorf("%s is misspelled", kind.Name)
		}
		cmd, err := crawl.ParseCommand(cat, []byte(`{"command_type":"`+kind.Name+`"}`))
		if err == nil && !strings.Contains(string(must(crawl.MarshalCommand(cmd))), `"`+kind.Name+`"`) {
			t.Errorf("%s is written back as %s", kind.Name, must(crawl.MarshalCommand(cmd)))
		}
		if prefixed && must(crawl.ParseCommand(cat, []byte(`{"command_type":"`+bare+`"}`))).(crawl.Custom).Type != "all/"+bare {
			t.Errorf("%s is not the pack's", bare)
		}
	}
	for _, kind := range stock.Registry().Types() {
		hooks := cat.Rule("all/" + kind.Name).Hooks
		if want := cmp.Or(cat.Claimant(catalog.Events, kind.Name), kind.Name); hooks[0].Event != "" && hooks[0].Event != want {
			t.Errorf("on.%s hears %s", kind.Name, hooks[0].Event)
		}
		if hooks[1].Event != kind.Name {
			t.Errorf("on.srd/%s hears %s", kind.Name, hooks[1].Event)
		}
	}
}
