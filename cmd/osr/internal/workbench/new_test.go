package workbench_test

import (
	"archive/zip"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var parents = map[string]string{
	"spell": "cure_light_wounds", "monster": "ghoul", "item": "sword_plus_1", "class": "elf", "rule": "first_rule", "adventure": "first_adventure",
}

// suggestion matches the lines that a template invites its reader to uncomment.
var suggestion = regexp.MustCompile(`(?m)^# (\w+ = )`)

func TestEveryScaffoldWorksAndPassesItsTest(t *testing.T) {
	s := newShell(t)
	s.expect(`new pack "Fen Land"`, 0, `cd "Fen Land"`)
	s = s.in("Fen Land")
	s.expect("test", 0, "1 passed, 0 failed")
	for kind := range parents {
		s.expect("new "+kind+" first_"+kind, 0)
	}
	if printed := s.expect("test", 0, "7 passed, 0 failed"); strings.Contains(printed, "No test ran") {
		t.Error(printed)
	}
	for kind, parent := range parents {
		s.expect("new "+kind+" second_"+kind+" --from "+parent, 0)
	}
	s.expect("test", 0, "13 passed, 0 failed")

	for _, name := range []string{"spells/first_spell", "monsters/first_monster", "items/first_item", "classes/first_class"} {
		s.write(name+".toml", suggestion.ReplaceAllString(s.read(name+".toml"), "$1"))
	}
	for _, name := range []string{"spells/second_spell", "monsters/second_monster", "items/second_item", "classes/second_class", "adventures/second_adventure"} {
		head, inherited, _ := strings.Cut(s.read(name+".toml"), "off it.")
		s.write(name+".toml", head+strings.ReplaceAll(inherited, "\n# ", "\n"))
	}
	s.expect("check .", 0)
}

func TestAPackIsSetUpForAnEditor(t *testing.T) {
	s := inPack(t)
	s.write(".luarc.json", "{}")
	s.write(".osr/lua/osr.lua", "stale")
	s.expect("new spell zap", 0)
	if s.read(".luarc.json") != "{}" || !strings.Contains(s.read(".osr/lua/osr.lua"), "function osr.spell") {
		t.Error("the user's settings must be kept, and the stubs refreshed")
	}
	schemas := regexp.MustCompile(`schema.path = "(.*)"`).FindAllStringSubmatch(s.read(".taplo.toml"), -1)
	for _, schema := range schemas {
		s.read(schema[1])
	}
	if len(schemas) == 0 {
		t.Error("no schema is named")
	}
}

func TestNamesBecomeIDsAndStayText(t *testing.T) {
	s := inPack(t)
	for name, file := range map[string]string{"Tenser’s Épée +1": "items/tensers_epee_plus_1.toml", `../a "b" \n`: "items/a_b_n.toml"} {
		if printed, status := s.run("new", "item", name); status != 0 {
			t.Fatal(printed)
		}
		printed, _ := s.run("try", strings.TrimSuffix(strings.TrimPrefix(file, "items/"), ".toml"))
		if s.read(file); !strings.HasPrefix(printed, name+", with") {
			t.Errorf("%s is shown as\n%s", name, printed)
		}
	}
	s.in("items").expect("new monster Bog Imp", 0, "bog_imp.toml")
	s.expect("new spell ???", 2, "cannot be a name")
	s.expect("new spell \"a\nb\"", 2, "cannot be a name")
	s.expect("new pack 5e", 2, "must start with a letter")
	s.expect("new spel zap", 2, `did you mean "spell"?`)
	s.expect("new plugin --help", 0, "osr new plugin FOLDER")
}

func TestNothingIsOverwritten(t *testing.T) {
	s := inPack(t)
	s.write("spells/zap.lua", "unfinished")
	s.expect("new spell zap", 1, "already has the spell zap")
	s.expect("new pack spells", 1, "is not empty")
	s.check(os.Remove(s.path("spells/zap.lua")))
	s.write("items.toml", "hook.weight = 1")
	s.expect("new item hook", 1, "already has the item hook")
	s.expect("new monster imp --from gobiln", 1, `did you mean "goblin"?`)
	if _, err := os.Stat(s.path("monsters")); err == nil {
		t.Error("a refused entry left its folder behind")
	}
}

func TestAnEntryNeedsAPack(t *testing.T) {
	s := newShell(t)
	s.expect("new spell zap", 1, "there is no pack here", "osr new pack")
	s.write("fen/pack.toml", `name = "fen"`)
	s.expect("new spell zap --pack .", 1, "the pack is inside this folder")
	s.expect("new spell zap --pack fen", 0, "osr try zap --pack fen")
}

func TestPackZipsOnlyASoundPackAndNoLitter(t *testing.T) {
	s := inPack(t)
	for _, name := range []string{
		"README.md", "LICENSE-OGL.txt", ".git/config", ".DS_Store", "old.zip", "monsters/imp.toml~", "Thumbs.db",
		"README.md.orig", "game.json", "osr-games.db", "server.env", "tests/keys.toml", "notes/README.md",
	} {
		s.write(name, "")
	}
	s.write("monsters/imp.toml", "ac = 6\nhd = 1\nmoral = 7")
	s.expect("pack", 1, `unknown key "moral"`)
	s.write("monsters/imp.toml", "ac = 6\nhd = 1")
	s.expect("pack", 0, "fen-0.1.0.zip")
	first := s.read("fen-0.1.0.zip")
	s.expect("pack", 1, "--force")
	s.expect("pack --force", 0, "Left out: .DS_Store, .git/, README.md.orig, Thumbs.db, game.json, monsters/imp.toml~, notes/, "+
		"old.zip, osr-games.db, server.env, tests/\n")
	if s.read("fen-0.1.0.zip") != first {
		t.Error("the same pack made different zips")
	}
	archive, err := zip.NewReader(strings.NewReader(first), int64(len(first)))
	s.check(err)
	var names []string
	for _, file := range archive.File {
		names = append(names, file.Name)
	}
	if want := []string{"fen/LICENSE-OGL.txt", "fen/README.md", "fen/monsters/imp.toml", "fen/pack.toml"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
	s.expect("check fen-0.1.0.zip", 0)
}
