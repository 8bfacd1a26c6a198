package content_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
)

// bodies holds the least that an entry of each kind needs. It follows the line under test.
var bodies = map[string]string{
	"spells":     "lists.cleric = 1",
	"monsters":   "ac = 5\nhd = 1",
	"classes":    `extends = "fighter"`,
	"commands":   `message = "Done."`,
	"actions":    `message = "Done."`,
	"adventures": "levels.1.map = '''\n+---+---+\n| @ D 1 |\n+---+---+'''",
}

func loadEntry(kind, line string) (*catalog.Catalog, error) {
	text := line + "\n" + bodies[kind]
	if strings.HasPrefix(line, "lists") {
		text = line
	}
	return content.Load(fstest.MapFS{"pack.toml": {Data: []byte(`name = "mine"`)}, kind + "/it.toml": {Data: []byte(text)}})
}

func expectRefusal(t *testing.T, kind, line, want string) {
	t.Helper()
	_, err := loadEntry(kind, line)
	problems, _ := errors.AsType[content.Problems](err)
	if len(problems) == 0 || problems[0].Line != 1 || !strings.Contains(problems[0].Error(), want) {
		t.Errorf("%s: %s\ngot %v\nwant %s at line 1", kind, line, err, want)
	}
}

func TestAKeyThatWouldDoNothingIsRefusedAtItsLine(t *testing.T) {
	const area = "levels.1.areas.1"
	for kind, cases := range map[string]map[string]string{ // by line, the key at fault
		"items": {
			`use = { target = { kind = "self", area = "20' radius" }, damage = 3 }`: "area",
			`use = { odds = "1 in 6", heal = 1 }`:                                   "odds",
			`use = { by = "party", heal = 1 }`:                                      "by",
			`use = { charges = 2, heal = 1 }`:                                       "charges",
			`use = { pool = "shared", heal = 1 }`:                                   "pool",
			`use = { state = { n = 0 }, heal = 1 }`:                                 "state",
			`use = { release = true }`:                                              "release",
			`use = { strikes = true, heal = 1 }`:                                    "strikes",
			`damage = "1d6"`:                                                        "damage",
			`ranges = [10, 20, 30]`:                                                 "ranges",
			`ac = 4`:                                                                "ac",
			"ac_bonus = 1\nmagic = 'ring'":                                          "ac_bonus",
			"bonus = 1\nmagic = 'ring'":                                             "bonus",
			`versus = { only = "orc", bonus = 2 }`:                                  "versus",
			`keeps = "1 day"`:                                                       "keeps",
			`charges = 3`:                                                           "charges",
			`light = 30`:                                                            "light",
			`on.turn = { heal = 1 }`:                                                "on",
			`toggles = { light = 30 }`:                                              "toggles",
			"use.heal = 1\ntoggles.light = 30\ntags = 'worn'":                       "use",
			"use.heal = 1\nspells = 1":                                              "use",
		},
		"spells": {
			`target = { kind = "party", side = "foes" }`:            "side",
			`target = { rebounds = true }`:                          "rebounds",
			`target = { kind = "cell", only = "orc" }`:              "only",
			`target = { kind = "self", hd_budget = 4 }`:             "hd_budget",
			`target = { hd_budget = 4, count = 2 }`:                 "count",
			`target = { lowest = "hp" }`:                            "lowest",
			`target = { count = 2, lowest = "hp", highest = "ac" }`: "highest",
			`target = { area = "20' cube", missiles.1 = 2 }`:        "area",
			"damage = 3\ntarget = 'cell'":                           "damage",
			"gain.gp = 3\ntarget = 'edge'":                          "gp",
			"effect.immune = 'fire'\ntarget = 'cell'":               "immune",
			"effect.controls = true\ntarget = 'cell'":               "controls",
			"effect.prevents = 'moving'\ntarget = 'cell'":           "prevents",
			`effect.passage = "wall"`:                               "passage",
			`effect.covers = "chasm"`:                               "covers",
			`effect.arrival.damage = 1`:                             "arrival",
			`effect.while_moving = true`:                            "while_moving",
			`effect.every = "1 turn"`:                               "every",
			`spawn = { monster = "orc", level = 3 }`:                "level",
			`lose.valuable = { name = "Tusk", gp = 1 }`:             "valuable",
			`args.n = { type = "integer", choices = ["a"] }`:        "choices",
			`args.n = { min = 1 }`:                                  "min",
			"mode = 'a'\nmodes.b.heal = 1":                          "mode",
		},
		"monsters": {
			`on.tick = { heal = 1 }`:                            "tick",
			`aura.on.start = { heal = 1 }`:                      "start",
			`aura = { target.count = 2, modify.ac = 1 }`:        "count",
			`instead.wandering_check = { message = "Quiet." }`:  "wandering_check",
			`action = { option = true, heal = 1 }`:              "option",
			`action = { by = "source", heal = 1 }`:              "by",
			`modify = { movement = 30, against = "character" }`: "against",
			`modify = { surprise = 1, only = "melee" }`:         "only",
			`set = { ac = 3, stack = "hide" }`:                  "stack",
		},
		"commands": {
			`afar = true`:                     "afar",
			`phase = "melee"`:                 "phase",
			`disruptable = true`:              "disruptable",
			"requires.gp = 5\nby = 'party'":   "gp",
			"heal = 1\nby = 'party'":          "heal",
			"strikes = true\nrange = 'touch'": "strikes",
		},
		"holdings":   {`actions.sell = { afar = true, during = "exploring", message = "Sold." }`: "afar"},
		"actions":    {`during = "town"`: "during", `by = "party"`: "by", "range = 30\noption = true": "range"},
		"rules":      {`halves = "fire"`: "halves", `abilities = "undead"`: "abilities", `action.heal = 1`: "action"},
		"encounters": {`rows.1 = { monster = "orc", variant = "1d2" }`: "variant"},
		"adventures": {
			area + `.aura.modify.ac = 1`:                                       "aura",
			area + `.trap = { to = "source", damage = 1 }`:                     "to",
			area + `.trap.damage.equals = "source_hp"`:                         "equals",
			area + `.treasure = { type = "B", description = "A chest" }`:       "description",
			`levels.1.wandering = { table = "level_1", rows.1 = "orc" }`:       "table",
			`levels.1.stairs."@" = { at = "1", side = "north" }`:               "side",
			`levels.1.doors.D.requires = { has_item = "rope", flag = "rang" }`: "flag",
			`levels.1.doors.D.requires = { flag = "rang", consumes = true }`:   "consumes",
			`triggers.x.when = { town = true, equals = 3 }`:                    "equals",
		},
	} {
		for line, key := range cases {
			expectRefusal(t, kind, line, `"`+key+`" would do nothing`)
		}
	}
}

func TestAValueThatPlayCouldNotUseIsRefusedAtItsLine(t *testing.T) {
	for _, c := range [][3]string{
		{"classes", `prime_requisites = "luck"`, `"luck" is not allowed`},
		{"classes", `never_lowers = ["str", "wits"]`, `"wits" is not allowed`},
		{"classes", `skills.clim = 50`, `did you mean "climb"?`},
		{"classes", `kit.Basic = "swrod"`, `did you mean "sword"?`},
		{"monsters", `alignment = "chaotc"`, `did you mean "chaotic"?`},
		{"monsters", `usually = "lawful"`, "not among its alignments"},
		{"monsters", `allow.attacked = { refuse = "No.", only = "elf" }`, "only `when` and `refuse`"},
		{"monsters", `on.hit = { chance = "50%" }`, "this does nothing"},
		{"spells", `lists.fighter = 1`, "casts no spells"},
		{"spells", `lists.cleric = 0`, "at least 1"},
		{"spells", `gain.gp = -5`, "below 0"},
		{"spells", `damage = -5`, "below 0"},
		{"spells", `gain.item = "random"`, "only a loss"},
		{"spells", `message = "{caster} glows."`, "in place of {caster}"},
		{"spells", `target = { min_hd = 5, max_hd = 2 }`, "more than max_hd"},
		{"commands", `args.n = { type = "integer", max = 3, default = 4 }`, "at most 3"},
		{"commands", `args.n = { choices = ["a"], default = "b" }`, "one of a"},
		{"commands", `requires = { gp = 1, code = "Too poor" }`, "joined by dots"},
		{"adventures", `town.travel = "1d4 turns"`, "whole turns"},
		{"adventures", `levels.1.wandering.every = "3 rounds"`, "whole turns"},
		{"adventures", `levels.1.doors.D.requires.effect = "invisble"`, `did you mean "invisible"?`},
		{"adventures", `levels.1.areas.1.trap.set_door = { door = "L", open = true }`, `no door "L"`},
		{"adventures", `levels.1.areas.1.encounter = [{ monster = "orc", stance = "hostile" }, { monster = "mule", stance = "friendly" }]`,
			"one stance"},
		{"system", `turning.1 = ["7", "X"]`, `"X" is not a number`},
	} {
		expectRefusal(t, c[0], c[1], c[2])
	}
}

func TestAKeyThatIsInheritedOrSharedMayBeIdle(t *testing.T) {
	for _, c := range [][2]string{
		{"items", "extends = 'sword'\ntags = 'worn'"},
		{"spells", "save = 'spells'\nrange = 30\nmodes.foe.damage = 1\nmodes.floor = { target = 'cell', effect.light = 10 }"},
	} {
		if _, err := loadEntry(c[0], c[1]); err != nil {
			t.Error(err)
		}
	}
}

func TestLetterCaseIsForgivenInListsAndKeys(t *testing.T) {
	cat, err := loadEntry("monsters", `alignment = ["Chaotic", "NEUTRAL"]`)
	if err != nil || cat.Monster("it").Alignment[0] != "chaotic" || cat.Monster("it").Alignment[1] != "neutral" {
		t.Errorf("the alignments were not read: %v", err)
	}
	cat, err = loadEntry("classes", "prime_requisites = 'WIS'\nskills.Climb = 40")
	if err != nil || cat.Class("it").PrimeRequisites[0] != catalog.WIS || cat.Class("it").Skills["climb"] == nil {
		t.Errorf("the score and the skill were not read: %v", err)
	}
}

func TestEachTreasureTypeOfAnAreaIsRolled(t *testing.T) {
	cat, err := loadEntry("adventures", `levels.1.areas.1.treasure = ["B", "C"]`)
	if err != nil {
		t.Fatal(err)
	}
	area := cat.Entry(catalog.Adventures, "it").(*dungeon.Adventure).Dungeons[0].Levels[0].Area("1")
	if len(area.Treasure.Letters) != 2 {
		t.Errorf("got %v, want both types", area.Treasure.Letters)
	}
}
