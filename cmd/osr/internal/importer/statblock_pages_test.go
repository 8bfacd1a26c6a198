package importer

import (
	"fmt"
	"strings"
	"testing"
)

func TestAttacksAreReadAsARefereeReadsThem(t *testing.T) {
	for figures, want := range map[string]string{
		"#At 1 bite, Dam 1d6 + 10% chance of fever":                           "bite (1d6) [bite: 10% chance of fever]",
		"#At 1 touch, Dam 1d4+1 point of Strength":                            "touch (1d4) [touch: 1 point of strength]",
		"#At 1 bite, Dam 1d3 + 1d3/round":                                     "bite (1d3) [bite: 1d3 per round]",
		"#At 1 axe, Dam 1d8 + 1 axe":                                          "axe (1d8+1) []",
		"#At 1 club, Dam by weapon + 2":                                       "club (1d6+2) []",
		"#At 4 feelers, Dam paralysis":                                        "4 x feeler (paralysis) []",
		"#At 1 touch, D blindness (2d4 turns)":                                "touch (special) [touch: blindness (2d4 turns)]",
		"#At 1 sting, Dam 1d4 + poison (save at +2)":                          "sting (1d4) [sting: poison (save at +2)]",
		"#At 2 horns/1 kick, Dam 1d6/1d6/1d4, all plus poison":                "2 x horn (1d6 + poison), kick (1d4 + poison) []",
		"#At 2 horns/1 kick, Dam 1-3 all + special":                           "2 x horn (1d3), kick (1d3) []",
		"#At 2 claws/1 bite + hug, Dam 1d4/1d4/1d6 + 2d6 hug":                 "2 x claw (1d4), bite (1d6), hug (2d6) []",
		"#At 2 claws + hug, Dam 1d4/1d4 + 2d8":                                "2 x claw (1d4), hug (2d8) []",
		"#At 2 claws/1 bite + breath, Dam 1-6/1-6/3-24":                       "2 x claw (1d6), bite (3d8), breath (special) []",
		"#At 1 flail or 1 dart, Dam 1d6 flail, 1d3 dart":                      "flail (1d6) or dart (1d3) []",
		"#At 1 flail or 1 dart, Dam 1d3 dart or 1d6 flail":                    "flail (1d6) or dart (1d3) []",
		"#At 1 flail or 1 dart, Dam 1d6/1d3":                                  "flail (1d6) or dart (1d3) []",
		"#At 1 bite or 1 gaze, Dam 1d6":                                       "bite (1d6) or gaze (special) []",
		"#At 2 hooves 1 bite, Dam 1d4 bite, 1d6 per hoof":                     "2 x hoof (1d6), bite (1d4) []",
		"Attacks: 3 or 1 (2 claws, bite or tail), Damage: 1d4/1d4/1d8 or 2d6": "2 x claw (1d4), bite (1d8) or tail (2d6) []",
		"Att 2 x horn (1d4) 1 x kick (1d8) tail (1d2)":                        "2 x horn (1d4), kick (1d8), tail (1d2) []",
		"Att 2 horns 1d4 kick 1d8":                                            "2 x horn (1d4), kick (1d8) []",
		"Att horn/horn/kick (1d4/1d4/1d8)":                                    "2 x horn (1d4), kick (1d8) []",
		"Att horn (1d4) x2 and a kick (1d8)":                                  "2 x horn (1d4), kick (1d8) []",
		"Att 1 x blade (1d8 + 2 cold)":                                        "blade (1d8) [blade: 2 cold]",
		"Att 1 x gaze (save or sleep 2d4 turns)":                              "gaze (special) [gaze: save or sleep 2d4 turns]",
		"#At 2 claws, 1 bite, 1 tail, Dam 1d4/1d4/1d8":                        "4 attacks cannot be matched to 3",
		"#At 1 claw/1 bite, Dam 1d8 bite/1d4":                                 "stands where that of the claw should",
	} {
		blocks, err := read("Newt: AC 7, HD 2, " + figures + ", MV 90', ML 8")
		got := fmt.Sprint(err)
		if err == nil {
			m := &monsterFile{StatBlock: *blocks[0], cat: srd}
			got = m.attackLine()
			got += fmt.Sprint(" ", m.unwritten)
		}
		if got != want && (err == nil || !strings.Contains(got, want)) {
			t.Errorf("%s:\ngot  %s\nwant %s", figures, got, want)
		}
	}
}

func TestEachGamesArmourAndMovementAreToldApart(t *testing.T) {
	for figures, want := range map[string]string{
		"AC 16, Dam 1d6, Mv 40' (10'), Sv F2":       "4 [{walking 120}]",
		"AC 16, Dam 1d6, Mv 30' (10') Swim 30'":     "4 [{walking 90} {swimming 90}]",
		"AC 16, D 1d6, Mv 80' (10'), Sv F2":         "4 [{walking 240}]",
		"AC 16, Dam 1d6, Mv 120' (40'), Sv F2":      "3 [{walking 120}]",
		"AC 16, D 1d6, MV 60' (20'), Sv F2":         "3 [{walking 60}]",
		"AC 6, Dam 1d6, Mv 60', Sv F2":              "6 [{walking 60}]",
		"AC 6, D 1-6, MV (40'), Save F1":            "6 [{walking 120}]",
		"AC 6[13]; Atk 1 bite (1d6); Move 12; ML 8": "6 [{walking 120}]",
	} {
		if s := must(read("Newt: HD 2, " + figures))[0]; fmt.Sprint(s.ac, s.movement) != want {
			t.Errorf("%s: got %d %v, want %s", figures, s.ac, s.movement, want)
		}
	}
}

func TestMonstersAmongRoomTextAreNamedInTheSingular(t *testing.T) {
	const figures = "AC 7, HD 1, #AT 1, D 1-6, MV 60', ML 8"
	for page, want := range map[string]string{
		"1. SLUICE\nWater drips. Two men wait, and will\nnot talk.\n\n2 Eel Men: @\n\nEach has 3 sp.":   "Eel Man",
		"2. Weir\nIn the race are\n3 mud leeches (@). They bite.\n\n3. Loft\nDust\n1d4 Moths: @":        "Mud Leech,Moth",
		"The gate is shut (AC 5, 20 hp). Four lean wolves (@) are chained to it.":                       "Lean Wolf",
		"It is home to a pack of five reed\nrats (@) and\none old otter: @.":                            "Reed Rat,Old Otter",
		"Area 3: Bunks\nBeds line the walls. Cultists (6): @. Brother Silas: @.":                        "Cultist,Brother Silas",
		"4. Apse\nA ghoul crouches behind the font.\n@\nIt wears a ring.":                               "Ghoul",
		"5. NAVE: Six skeletons guard this door (@).":                                                   "Skeleton",
		"Pump Room\nA wheel turns.\n\nToads\n@\n\nKitchen\nA pot boils.\n\nSkeletons\nThey stir it.\n@": "Toad,Skeleton",
		"Newt: @\nThe chest holds 40 gp.":                                                               "Newt",
		"1. Mill\n2 newts (@)\n2. Race\n3 newts (@)":                                                    "Newt",
		"6. Old Shaft\nSomething stirs below.\n@":                                                       "",
		"7 Flooded Nave\nSomething stirs below.\n@":                                                     "",
		"If the lid is raised, the occupant rises and attacks (@).":                                     "",
		"A goblin statue glares at the two tables (@).":                                                 "",
		"An orc and a kobold argue loudly (@).":                                                         "",
		"The water here is deep\n@":                                                                     "",
	} {
		blocks, err := read(strings.ReplaceAll(page, "@", figures))
		var names []string
		for _, entry := range Monsters(srd, blocks) {
			if names = append(names, entry.body.Get("name").Text); entry.body.Get("description") != nil {
				t.Errorf("%q: the room's text describes the monster:\n%s", page, entry.TOML())
			}
		}
		if got := strings.Join(names, ","); got != want || (want == "") != strings.Contains(fmt.Sprint(err), "name: missing") {
			t.Errorf("%q: got %q and %v, want %q", page, got, err, want)
		}
	}
}

func TestAMonstersOwnTextIsKept(t *testing.T) {
	for _, text := range []string{"Newt: @\nNewts bite.", "Newt\nNewts bite.\n@", "Newt\n@\n\nNewts bite.\n\n1. Sluice\nWater drips."} {
		entry := Monsters(srd, must(read(strings.ReplaceAll(text, "@", "AC 7, HD 1, ML 8"))))[0]
		if got := entry.body.Get("description").Scalar(); got != "Newts bite." {
			t.Errorf("%q is described as %q", text, got)
		}
	}
}

func TestALaterBlocksRefusalNamesItsOwnLine(t *testing.T) {
	sound := "Newt\nSmall and\nwet.\nAC 7, HD 1,\nML 7\n\n"
	for last, want := range map[string]string{"Eft\nAC 7, HD 2 to 4, ML 7": "in.txt:19:1: Eft", "Eft: AC 5-7, HD 2": "in.txt:19:1: Eft"} {
		if _, err := read(strings.Repeat(sound, 3) + last); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
