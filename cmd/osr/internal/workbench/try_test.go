package workbench_test

import (
	"strings"
	"testing"
)

func TestTryShowsEachKindAtWork(t *testing.T) {
	s := newShell(t)
	for line, texts := range map[string][]string{
		"magic_missile --vs ogre --dice damage=3":                          {"Hero casts Magic Missile on Ogre", "Ogre takes 4 damage"},
		"cure_light_wounds --dice heal=2":                                  {"Hero: Cleric 2, 16/24 hp", "At the end", "Hero: Cleric 2, 19/24 hp"},
		"cure_light_wounds --reversed --vs ogre --dice attack=20,damage=2": {"Hero hits Ogre", "Ogre takes 3 damage"},
		"sleep --mode hd_budget --vs goblin:2":                             {"Goblin 1 is asleep", "Goblin 2 is asleep"},
		"fire_ball --vs orc:1d2+3":                                         {"Orc 4 takes"},
		"fire_ball --vs orc:3":                                             {"Magic-User 5", "Hero casts Fire Ball", "Orc 3 takes"},
		"ghoul --dice attack=1,1,20":                                       {"Hero misses Ghoul", "Companion misses Ghoul", "Ghoul hits"},
		"sword_plus_1 --dice attack=10":                                    {"Sword +1: 10+1"},
		"potion_of_healing --dice heal=2":                                  {"Hero: Fighter 1, 12/18 hp", "Hero has 15 of 18 hp"},
		"dwarf --level 4":                                                  {"Hero: Dwarf 4"},
		"orc --dice skill=3":                                               {"The dice fixed for skill were never rolled: 3"},
	} {
		s.expect("try --seed 1 "+line, 0, texts...)
	}
}

func TestTryPutsModifiersAndPrintsBeforeTheirEvent(t *testing.T) {
	s := inPack(t)
	s.write("rules/keen.lua", `return osr.rule { enabled = false, before = { attack = function(_, attack)
  print("swing by", attack.source)
  attack:modify(3)
end } }`)
	s.expect("try keen --vs ogre --dice attack=2,3 --rounds 1", 0,
		"    print: swing by Hero\n    Hero: attack +3 from Keen (keen, in fen)\nHero misses Ogre (Sword: 2+3",
		"    print: swing by Companion\n", "Companion misses Ogre (Sword: 3+3")
	s.expect("try sword_plus_1 --vs ogre --dice attack=19 --rounds 1", 0, "Hero: attack +1 from Sword +1 (sword_plus_1, in srd)", "Hero: damage +1 from Sword +1")
	s.write("items/charm.toml", "magic = \"ring\"\nmodify.ac = 1")
	if printed := s.expect("try charm --rounds 1", 0, "Hero: Fighter 1, 12/18 hp, AC 8"); strings.Contains(printed, "Nothing in this fight") {
		t.Error(printed)
	}
	s.write("rules/idle.toml", `on.day.message = "Dawn."`)
	s.expect("try idle", 0, "Nothing in this fight called on fen/idle")
}

func TestTryNamesTheLineOfAScriptThatFails(t *testing.T) {
	s := inPack(t)
	s.write("rules/brittle.lua", `return osr.rule { on = { hit = function()
  if game.battle_round < 2 then return end
  print("so far")
  error("snap")
end } }`)
	s.expect("try brittle --seed 1 --vs ogre:2 --dice attack=19,1,1,1,19 --dice damage=1", 1, "Round 1.", "print: so far", "rules/brittle.lua:4:", "snap")
}

func TestTheSeedThatTryPrintsTellsTheSameStory(t *testing.T) {
	s := newShell(t)
	story := s.expect("try troll", 0)
	_, seed, _ := strings.Cut(story, "--seed ")
	seed, _, _ = strings.Cut(seed, ".")
	s.expect("try troll --seed "+seed, 0, story)
}

func TestTryRefusesWhatItCannotStage(t *testing.T) {
	s := newShell(t)
	s.expect("try slep", 1, `did you mean "sleep"?`)
	s.expect("try sleep --vs ork", 1, `did you mean "orc"?`)
	s.expect("try magic_missile --distance 900", 1, "cannot be used in this scene")
	for line, text := range map[string]string{
		"shield":                "--kind",
		"sleep --kind potion":   "--kind must be",
		"sleep --vs orc:0":      "the count must be",
		"sleep --dice sav=3":    `did you mean "save"?`,
		"sleep --dice 20":       "as in save=20",
		"sleep --mode all":      "hd_budget",
		"sleep --reversed":      "has no reverse",
		"fire_ball --level 2":   "--level 5 or more",
		"sleep --rounds 100000": "--rounds",
	} {
		s.expect("try "+line, 2, text)
	}
}
