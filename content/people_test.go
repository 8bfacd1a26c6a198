package content_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/scripting"
)

// hamlet has six lines, so what a test adds begins on the seventh.
const hamlet = `[levels.1]
map = '''
+---+---+
| @   1 |
+---+---+
'''
`

const odo = "[people.odo]\nmonster = 'normal_human'\nat = 'town'\n"

func loadHamlet(keys string, more fstest.MapFS) (*catalog.Catalog, error) {
	files := fstest.MapFS{"pack.toml": {Data: []byte("name = 'shire'")}, "adventures/hamlet.toml": {Data: []byte(hamlet + keys)}}
	for name, file := range more {
		files[name] = file
	}
	return content.Load(files)
}

func TestMistakesInPeopleAndFactionsAreReportedAtTheirLine(t *testing.T) {
	for _, c := range []struct{ keys, want string }{
		{"areas.1.encounter = { monster = 'orc', faction = 'reds' }", `7:21: there is no faction "reds"`},
		{"areas.1.encounter = { monster = 'orc', faction = 'reds', stance = 'hostile' }\n[factions.reds]", `"stance" would do nothing here`},
		{"areas.1.encounter = { monster = 'orc', count = 3, hp = [1, 2] }", "this lists 2, and the count is 3"},
		{"areas.1.encounter = { monster = 'orc', hp = 0 }", "hit points must be from 1"},
		{"areas.1.encounter = { count = 3 }", "give either monster or adventurers"},
		{"areas.1.encounter = { adventurers = 'basic', hoard = true }", `"hoard" would do nothing here`},
		{"areas.1.on.enter.set_attitude = { faction = 'reds', by = 1 }", `there is no faction "reds"`},
		{"wandering.rows.1 = { monster = 'orc', faction = 'reds' }", `the wanderers of hamlet: there is no faction "reds"`},
		{"areas.1.on.enter.set_attitude = 'hostile'", "give a faction or a person"},
		{"[people.odo]\nat = 'town'", "give either a class or a monster"},
		{"[people.odo]\nclass = 'dwarf'\nlevel = 13", "ends at level 12"},
		{"[people.odo]\nclass = 'elf'\nat = 'bree'", `9:6: there is no town or hex "bree"`},
		{"[people.odo]\nclass = 'elf'\nat = { area = 2 }", `no such area as "2"`},
		{"areas.1.encounter = 'orc'\n[factions.reds]\n[people.odo]\nclass = 'elf'\nat.area = 1\nfaction = 'reds'", "write apart = true"},
		{odo + "topics.a = { says = 'A', requires.heard = 'b' }", `there is no person "b"`},
		{odo + "topics.a = { says = 'A', requires.heard = 'odo.b' }", `odo has no topic "b"`},
		{odo + "topics.a = { says = 'A', requires = { flag = 'f', attitude = 'friendly' } }", "a condition tests one thing"},
		{odo + "topics.a = { says = 'A', gain.gp = 5 }", "again and again"},
		{odo + "topics.a = { says = 'A', begins = 'q' }", `there is no quest "q"`},
		{odo + "topics.a = { says = 'A', spawn = 'orc' }", "in a town"},
		{odo + "topics.a = { says = 'A', commands = [{ set_attitude = { person = 'ida', by = 1 } }] }", "ida"},
		{odo + "wares.potion_of_healing = true", "has no usual price"},
		{odo + "[triggers.t]\nwhen.attitude = 'hostile'", "say whose attitude"},
	} {
		if _, err := loadHamlet(c.keys, nil); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s\ngot %v\nwant %s", c.keys, err, c.want)
		}
	}
}

func TestWhatCanNeverBeReachedLoadsAndIsReported(t *testing.T) {
	const needsFlag = odo + "topics.a = { says = 'A', requires.flag = 'f' }\n"
	script := func(call string) fstest.MapFS {
		return fstest.MapFS{"commands/ring.lua": {Data: []byte("return osr.command { run = function(self) " + call + " end }")}}
	}
	for _, c := range []struct {
		keys string
		more fstest.MapFS
		want string
	}{
		{needsFlag, nil, `hamlet.toml:10:26: the topic odo.a can never be reached: nothing sets the flag "f"`},
		{needsFlag + "topics.b = { says = 'B', sets = 'f' }", nil, ""},
		{needsFlag + "topics.b = { says = 'B', sets = 'f', requires.heard = 'a' }", nil, "set only by what can never happen"},
		{needsFlag + "[triggers.t]\nwhen.enter = 1\ncommands = [{ set_flag = { key = 'f', value = true } }]", nil, ""},
		{needsFlag + "[triggers.t]\nwhen.enter = 1\ncommands = [{ set_flag = { key = 'f', value = 2 } }]", nil, `the flag "f" to true`},
		{needsFlag + "[quests.q]\nname = 'Q'\nobjectives.o.when.heard = 'odo'\nrewards = [{ set_flag = { key = 'f', value = true } }]", nil, ""},
		{needsFlag, script(`game:set_flag("f", true)`), ""},
		{needsFlag, script(`game:set_flag("g", true)`), "nothing sets"},
		{needsFlag, script(`game:set_flag("bell_" .. game.level, true)`), ""},
		{odo + "topics.a = { says = 'A', requires.heard = 'b' }\ntopics.b = { says = 'B', requires.heard = 'a' }", nil, "it waits for odo.b"},
		{"[people.odo]\nclass = 'elf'", nil, "hamlet.toml:7:9: odo is nowhere"},
		{odo + "requires.flag = 'f'", nil, "odo can never be met"},
	} {
		cat, err := loadHamlet(c.keys, c.more)
		if err != nil {
			t.Errorf("%s\n%v", c.keys, err)
		} else if got := scripting.Unreachable(cat).Error(); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s\ngot %s\nwant %s", c.keys, got, c.want)
		}
	}
}

func TestAPlacedDungeonBringsItsPeopleAndFactions(t *testing.T) {
	const lender = "areas.1.encounter = { monster = 'orc', faction = 'reds' }\n[factions.reds]\n[factions.blues]\n" +
		"[people.ida]\nclass = 'elf'\nat.area = 1\n" + odo + "topics.a = { says = 'A', begins = 'q' }\n" +
		"[quests.q]\nname = 'Q'\nobjectives.o.when.heard = 'ida'"
	const host = "dungeons.keep.from = 'hamlet'\nfactions.reds.attitude = 'hostile'"
	cat, err := loadHamlet(lender, fstest.MapFS{"adventures/march.toml": {Data: []byte(host)}})
	if err != nil {
		t.Fatal(err)
	}
	march, err := content.Adventure(cat, "march")
	if err != nil {
		t.Fatal(err)
	}
	cast, group := &march.Cast, march.Level("keep", 1).Area("1").Encounter
	reds, ida, odo := cast.Faction("reds"), cast.Person("ida"), cast.Person("odo")
	if reds.Attitude != "hostile" || group.Faction != reds || ida.Faction != reds || cast.Faction("blues") == nil {
		t.Errorf("the factions are %+v, and the group's is %+v", cast.Factions, group.Faction)
	}
	if ida.Home.DungeonID != "keep" || odo.Home.TownID == "" || march.Quest(odo.Topics[0].QuestID) == nil {
		t.Errorf("ida is at %+v, and odo is at %+v with the quest %q", ida.Home, odo.Home, odo.Topics[0].QuestID)
	}
}
