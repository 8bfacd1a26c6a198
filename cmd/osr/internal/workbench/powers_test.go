package workbench_test

import (
	"strings"
	"testing"
)

func TestTryShowsPowersAtWork(t *testing.T) {
	s := inPack(t)
	for name, text := range map[string]string{
		"actions/shove.toml":     "range = 5\nrequires = { is = 'thief', level = 3 }\ndamage = 1",
		"actions/reckless.toml":  "option = true\neffect = { duration = '1 round', modify.attack = 2 }",
		"abilities/spit.toml":    "actions = { spit = { range = 30, damage = 2 }, drool = { message = 'Ugh.' } }",
		"abilities/nettles.toml": "on.step.damage = 1",
		"abilities/edge.lua":     "return osr.ability { on = { round_start = function(self) print(self.item.name) end } }",
		"commands/brag.toml":     "during = 'town'\nrequires.gp = 900\nmessage = '{source} brags.'",
		"conditions/giddy.toml":  "modify.attack = -3",
		"effects/wings.toml":     "modify.ac = 4",
		"items/horn.toml":        "magic = 'misc'\ntags = 'worn'\naction = { name = 'Blow', range = 30, damage = 3 }",
		"items/rod.toml":         "powers = { doze.casts = 'sleep', mend.heal = 2 }",
		"items/imp_wing.toml":    "name = \"Imp's Wing\"\nuse.effect.extends = 'wings'",
		"spells/wings.toml":      "lists.cleric = 1\neffect = { extends = 'wings', action = { name = 'Buffet', range = 5, damage = 4 } }",
		"spells/herbs.toml":      "lists.cleric = 1\neffect.action = { name = 'Pick herbs', during = 'exploring', heal = 2 }",
		"spells/focus.toml":      "lists.cleric = 1\neffect.concentration = true",
	} {
		s.write(name, text)
	}
	for line, texts := range map[string][]string{
		"shove --vs ogre":                 {"Hero: Thief 3", "> Hero: shove", "Ogre takes 1 damage"},
		"reckless":                        {"attack +2 from Reckless"},
		"spit --vs ogre":                  {"Ogre takes 2 damage", "> Hero: drool", "Ugh."},
		"spit --mode drool":               {"> Hero: drool", "Round 1.", "Ugh."},
		"nettles":                         {"terrain", "The party moves north.", "takes 1 damage"},
		"chasm":                           {"There is no floor there."},
		"brag":                            {"in town", "Hero brags."},
		"giddy":                           {"Hero: attack -3 from Giddy"},
		"wings --kind effect":             {"AC 0, wings"},
		"horn --vs ogre":                  {"> Hero: blow", "Ogre takes 3 damage"},
		"rod --mode mend":                 {"Hero regains 2 hp"},
		"imp_wing":                        {"Imp's Wing takes effect on Hero"},
		"wings --vs ogre --dice attack=1": {"Hero casts Wings", "> Hero: buffet", "Ogre takes 4 damage"},
		"herbs":                           {"empty hall", "Hero casts Herbs", "> Hero: pick herbs", "Hero regains 2 hp"},
		"focus --distance 500":            {"Round 3.", "At the end", "AC 4, focus"},
		"hold_portal":                     {"A shut door", "Hold Portal takes effect on the north side"},
	} {
		s.expect("try --seed 1 "+line, 0, texts...)
	}
	s.expect("try rod --mode mned", 2, `did you mean "mend"?`)
	s.expect("try orc --mode mend", 2, "has no mode")
	s.expect("try rod --reversed", 2, "only a spell")
	s.expect("try edge", 1, "abilities/edge.lua:1", "meant for a monster or an item")
	if story := s.expect("try --seed 1 magic_missile --vs kobold --dice damage=6", 0, "Kobold dies"); strings.Count(story, "Kobold dies") != 1 || strings.Contains(story, "has 0 of") {
		t.Error(story)
	}
}

func TestTheWorkbenchFindsThePackThatYouAreIn(t *testing.T) {
	s := inPack(t)
	s.write("spells/zap.toml", "lists.magic_user = 1\ndamage = 1")
	s.write("lib/fen_lore.lua", "return { eels = true }")
	s.write("tests/a.lua", "osr.test('a', function(t) t:expect(1, 1) end)")
	inside := s.in("spells")
	inside.expect("check", 0, "0 problems")
	inside.expect("test", 0, "1 passed")
	inside.expect("list spells", 0, "fen/zap")
	inside.expect("show zap", 0, "Magic user 1")
	inside.expect("show fen_lore", 0, "eels")
	inside.expect("show module srd/zone", 0, "function zone.inside")
	inside.expect("show module zoen", 1, `did you mean "zone"?`)
	inside.expect("new effect wings", 2, "effects/NAME.toml")

	s.write("spells/copy.lua", "") // as the shell leaves it, before osr prints
	if source := s.expect("show spell wall_of_ice --source", 0, "osr.import"); strings.Contains(source, "left out") {
		t.Error(source)
	}
	s.expect("show zap", 1, "does not load; see osr check")
	shell{t, t.TempDir()}.expect("check", 2, "there is no pack here")
}

func TestAnItemsIdleTraitsAreAProblem(t *testing.T) {
	s := inPack(t)
	s.write("items/amulet.toml", "magic = 'misc'\nmodify.ac = 1")
	s.write("items/horn.toml", "magic = 'misc'\naction.heal = 1")
	s.write("items/stone.toml", "magic = 'misc'\ncarried = true\nmodify.ac = 1")
	s.expect("check", 1, "amulet.toml:2", `add tags = "worn"`, "horn.toml:2", "write use", "2 problems")
}
