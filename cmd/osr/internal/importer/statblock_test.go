package importer

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/internal/reference"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var srd = must(content.Load())

func read(text string) ([]*StatBlock, error) {
	return ReadStatBlocks(must(tree.NewFile("in.txt", "", []byte(text))))
}

func load(t *testing.T, entries []Entry) *catalog.Catalog {
	t.Helper()
	cat, err := Load(entries)
	if err != nil {
		t.Fatal(err)
	}
	return cat
}

func TestReferenceStatBlocks(t *testing.T) {
	type example struct {
		Text, Error string
		Expect      map[string]any
	}
	for _, c := range reference.Values[example](t, reference.Files(t, "statblocks.jsonl")[0]) {
		blocks, err := read(c.Text)
		if c.Error != "" {
			if err == nil || !strings.Contains(err.Error(), c.Error) {
				t.Errorf("%q: got %v, want %s", c.Text, err, c.Error)
			}
			continue
		}
		if err != nil || len(blocks) != 1 {
			t.Errorf("%q: got %d blocks and %v", c.Text, len(blocks), err)
			continue
		}
		var got map[string]any
		if err := json.Unmarshal(must(json.Marshal(blocks[0])), &got); err != nil || !reflect.DeepEqual(got, c.Expect) {
			t.Errorf("got %v (%v)\nwant %v", got, err, c.Expect)
		}
		load(t, Monsters(srd, blocks))
	}
}

func summary(s *StatBlock) string {
	line := (&monsterFile{StatBlock: *s, cat: srd}).attackLine()
	return fmt.Sprintf("%s|%d|%s|%s|%v|%d", s.name, s.ac, HitDice(s.hd), line, s.movement, s.morale)
}

var styles = []struct{ text, want string }{
	{"Reed Wolf\nLean hunters of the\nsalt marsh.\nAC 7 [12], HD 2+2 (11hp), Att 1 × bite (1d6), THAC0 17 [+2], MV 180’ (60’) / 90’ (30’) swimming, SV D12 W13 P14 B15 S16 (1), ML 6 (8 in a pack)\n▶ Howl: Foes save versus spells. Attacks at +2 after that.",
		"Reed Wolf|7|2+2|bite (1d6)|[{walking 180} {swimming 90}]|6"},
	{"Peat Troll\nNo. Enc.: 1 (1d3)\nMovement: 120’ (40’)\n  Fly: 60’ (20’)\nArmor Class: 4\nHit Dice: 6 + 3\nAttacks: 3 (claws, bite)\nDamage: 1d6/1d6/1d10\nMorale: 10",
		"Peat Troll|4|6+3|2 x claw (1d6), bite (1d10)|[{walking 120} {flying 60}]|10"},
	{"### Attack Dog\n- **Armour Class:** 8 [11]\n- **Hit Dice:** 1\\*\n- **Attacks:** bite (d4)\n- **Move:** 150 ft\n- **Morale:** 9",
		"Attack Dog|8|1*|bite (1d4)|[{walking 150}]|9"},
	{"Fen Hag\n\nArmor Class: 3          No. Appearing: 1\nHit Dice:    5**        Save As:  Elf: 5\nAttacks:     2 claws/   Morale:   11\n             1 bite     Treasure Type: D\nDamage:      1-3/1-3/3-12   Alignment: Chaotic\nMove:        90' (30')",
		"Fen Hag|3|5**|2 x claw (1d3), bite (3d4)|[{walking 90}]|11"},
	{"Eel Wife (2) [AL C, MV 60' (20'), AC 6, HD 2, #AT 2 (hook, net), DG 1d6/0, SV F2, ML 8]", "Eel Wife|6|2|hook (1d6), net (0)|[{walking 60}]|8"},
	{"3 Mud Men: AC 8; HD 1 (hp 4 each); #AT 1 weapon; D by weapon; MV 60'; ML 12.", "Mud Man|8|1|weapon (1d6)|[{walking 60}]|12"},
	{"Sedge Cat: AC 14, HD 3, #At 2 claws/1 bite, Dam 1d3 claw, 1d6 bite, Mv 50', Sv F3, Ml 8", "Sedge Cat|6|3|2 x claw (1d3), bite (1d6)|[{walking 150}]|8"},
	{"Gnat Lord\nArmor Class: 13\nHit Dice: 1/2 (1d4 hit points)\nNo. of Attacks: 1 sting or 1 spit\nDamage: 1d2 or 1 point\nMovement: Fly 60'\nMorale: 7",
		"Gnat Lord|7|1/2|sting (1d2) or spit (1)|[{flying 180}]|7"},
	{"Stilt Man\nArmour Class 5 [14]\nHit Dice 4* (18hp)\nAttacks 2 × kick (1d6 +\nstumble) or 1 × thrown\nrock (2d4)\n\n12\nMONSTERS OF THE FEN\n\nMovement 240’ (80’)\nMorale 9",
		"Stilt Man|5|4*|2 x kick (1d6) or thrown rock (2d4)|[{walking 240}]|9"},
	{"bog newt - ac9 hd1-1 att claw x2 d3, bite 2-5 mv 30 ml 5", "bog newt|9|1-1|2 x claw (1d3), bite (1d4+1)|[{walking 30}]|5"},
	{"Glass Adder (AC 6, HD 3*, #AT 1 bite + gaze, D 1-6 + petrify, MV 90' (30'), ML 7)", "Glass Adder|6|3*|bite (1d6), gaze (special)|[{walking 90}]|7"},
	{"The pit holds 4 grave dogs (AC 6, HD 2*, #AT 2 hooves, D 1-3 each, MV 90' (30'), ML 9).", "Grave Dog|6|2*|2 x hoof (1d3)|[{walking 90}]|9"},
	{"```\n<b>Sump Rat</b>\n\x1b[1mAC\x1b[0m ７, HD&nbsp;1, Att 2 x slashes (1d2), MV 90, ML 5\n```", "Sump Rat|7|1|2 x slash (1d2)|[{walking 90}]|5"},
	{"Rot Idol\nAC No hit roll required, HD 2, Att 2 or 4 × fist (1d6) or 1 × tusk or horn (2d6), heads: 3 × bite (1d4), MV 0, ML 12",
		"Rot Idol|9|2|2 x fist (1d6) or 4 x fist (1d6) or tusk/horn (2d6), 3 x heads bite (1d4)|[{walking 0}]|12"},
	{"Weir Knight\nAC 2 [17], HD 3 (13hp), Att 1 × weapon (1d8 or by weapon + 1), MV 60’ (20’), ML 9", "Weir Knight|2|3|weapon (1d8)|[{walking 60}]|9"},
}

func TestEachStyleAloneAndAllInOneFile(t *testing.T) {
	var texts []string
	for _, style := range styles {
		texts = append(texts, style.text)
		if blocks, err := read(style.text); err != nil || len(blocks) != 1 {
			t.Errorf("%q: got %d blocks and %v", style.text, len(blocks), err)
		} else if got := summary(blocks[0]); got != style.want {
			t.Errorf("got  %s\nwant %s", got, style.want)
		}
	}
	for _, gap := range []string{"\n", "\r\n\r\n"} {
		blocks, err := read(strings.Join(texts, gap))
		if err != nil || len(blocks) != len(styles) {
			t.Fatalf("got %d blocks and %v", len(blocks), err)
		}
		load(t, Monsters(srd, blocks))
		for i, s := range blocks {
			if got := summary(s); got != styles[i].want {
				t.Errorf("among others, got %s\nwant %s", got, styles[i].want)
			}
		}
	}
}

func TestSpreadsheets(t *testing.T) {
	for _, text := range []string{
		"My monsters;;\n\nName;AC;Hit_Dice;Attacks;Damage;Move (ft);Morale\n;;;;;;\nNewt;7;0,5;2;1-4;60;6\n",
		"```csv\nName,AC,HD,#AT,D,MV,ML\nNewt,7.00,5E-01,2,1d4,6.0E+01,6\n```\n",
		"| Monster | AAC | HD | Att | MV | ML |\n|---|---|---|---|---|---|\n| Newt | 12 | ½ | 2 x attack (1d4) | 60' (20') | 6 |\n",
	} {
		blocks, err := read(text)
		if err != nil || len(blocks) != 1 || summary(blocks[0]) != "Newt|7|1/2|2 x attack (1d4)|[{walking 60}]|6" {
			t.Errorf("%q: got %s and %v", text, must(json.Marshal(blocks)), err)
		}
	}
}

func TestRefusalsNameTheLineAndTheCause(t *testing.T) {
	long := strings.Repeat("bite (1d4) or ", 100) + "claw (1d4)"
	for text, want := range map[string]string{
		"\n\nNewt\nAC 5 [12], HD 1, ML 6":                       "in.txt:3:1: Newt: AC: descending 5 and ascending 12 disagree",
		"Newt: AC 5, HD 3-7, ML 6":                              "HD: a range",
		"Newt: AC 5, HD 6/8/10, ML 6":                           "HD: a range",
		"Newt: HD 1, MV 30', ML 6":                              "AC: missing",
		"Newt: AC 5-7, HD 1, ML 6":                              "AC: cannot read",
		strings.Repeat("Newt: AC 5, HD 1, ML 6\n", maxBlocks+1): "over the limit of 2000",
		"Name,AC,HD\nNewt,5," + long:                            "HD: over the limit of 1000",
		"Newt: AC 5, HD 1, ML 6, Att " + long:                   "over the limit of 1000",
		"AC 5, HD 1, ML 6":                                      "name: missing",
		"Newt: AC 5, HD 1, ML 14":                               "morale: 14 is not from 2 to 12",
		"Newt: AC 5, HD 1, #AT 1-4 heads, D 1-6":                "varies",
		"Newt: AC 5, HD 1, Att bite (1d0)":                      "is not dice",
		"Name,AC,HD\nNewt,5,01-Jan":                             "HD: the spreadsheet has turned this into the date",
		"Name,AC,HD\nNewt, Giant,5,1":                           "4 cells under 3 headings",
		"The newts are restless, and nobody sleeps.":            "there is no stat block",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestNoPrefixOfABlockPanics(t *testing.T) {
	for _, style := range styles {
		for end := range style.text {
			if blocks, err := read(style.text[:end] + " "); err == nil && len(Monsters(srd, blocks)) == 0 {
				t.Errorf("%q gave neither a monster nor a refusal", style.text[:end])
			}
		}
	}
}

func TestABracketLeftOpenInTheDamageIsRead(t *testing.T) {
	for _, damage := range []string{"1-6 + petrify", "1-6 + (petrify", "1-6 + [petrify"} {
		routine := must(read("Bird\nAC 6, HD 3*, #AT 1 bite + gaze, D " + damage))[0].routines[0]
		if len(routine) != 2 || routine[0].Damage != "1d6" || routine[1].Damage != "" {
			t.Errorf("%q gives %+v", damage, routine)
		}
	}
}

func TestLineBreaksAnywhereChangeNothing(t *testing.T) {
	const line = "AC 2 [17], HD 4+2* (20hp), Att [2 × claw (1d4+1), 1 × bite (2d6 + chill)] or 1 × rock (1d8), THAC0 15 [+4], " +
		"MV 60’ (20’) / 90’ (30’) flying, SV D10 W11 P12 B13 S14 (4), ML 8, AL Neutral, XP 1,300, NA 1d2 (1d4), TT L"
	want := Monsters(srd, must(read("Sleet Ape\n"+line)))[0].TOML()
	for i, r := range line {
		if r != ' ' {
			continue
		}
		if blocks, err := read("Sleet Ape\n" + line[:i] + "\n" + line[i+1:]); err != nil {
			t.Errorf("a break before %.12q: %v", line[i:], err)
		} else if got := Monsters(srd, blocks)[0].TOML(); got != want {
			t.Errorf("a break before %.12q gave\n%s\nwant\n%s", line[i:], got, want)
		}
	}
}

func TestSlug(t *testing.T) {
	for name, want := range map[string]string{"Fée's Hound": "fees_hound", "Fe\u0301e": "fee", "../3 Toes": "imported_3_toes", "Леший": "imported"} {
		if got := slug(name); got != want {
			t.Errorf("%q: got %s, want %s", name, got, want)
		}
	}
}
