package play

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
)

// editedPack copies the test pack, with some texts replaced, and returns its folder.
func editedPack(t *testing.T, oldNew ...string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/crypt")); err != nil {
		t.Fatal(err)
	}
	edit(t, dir, oldNew...)
	return dir
}

func edit(t *testing.T, pack string, oldNew ...string) {
	t.Helper()
	for _, name := range []string{"adventures/crypt.toml", "parties/pair.toml"} {
		data, err := os.ReadFile(filepath.Join(pack, name))
		if err == nil {
			err = os.WriteFile(filepath.Join(pack, name), []byte(strings.NewReplacer(oldNew...).Replace(string(data))), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

// A player works the screen's model directly.
type player struct {
	*testing.T
	*screen
}

func sit(t *testing.T, pack string, s settings) player {
	t.Helper()
	s.Adventure, s.Paths = "crypt", []string{pack}
	if err := s.Seed.Set("1"); err != nil {
		t.Fatal(err)
	}
	g, err := s.open(false)
	if err != nil {
		t.Fatal(err)
	}
	return player{t, newScreen(g)}
}

func (p player) keys(keys ...string) {
	for _, key := range keys {
		p.press(tea.KeyPressMsg{Text: key})
	}
}

// pick takes, menu after menu, the first entry with some words.
func (p player) pick(steps ...string) {
	p.Helper()
	for _, step := range steps {
		if m := p.top(); m.accept != nil {
			m.accept(step)
		} else if found := matching(m.entries, step); len(found) > 0 {
			p.choose(found[0])
		} else {
			p.Fatalf("nothing like %q is offered:\n%s", step, p.picture())
		}
	}
}

func (p player) picture() string { return ansi.Strip(strings.Join(p.lines(), "\n")) }

func (p player) sees(texts ...string) {
	p.Helper()
	for _, text := range texts {
		if !strings.Contains(p.picture(), text) {
			p.Fatalf("the screen lacks %q:\n%s", text, p.picture())
		}
	}
}

func TestEveryScreenFitsItsWindow(t *testing.T) {
	p := sit(t, editedPack(t, "Hild", strings.Repeat("長い名前 ", 10)), settings{referee: true})
	for _, key := range strings.Fields("? esc b enter enter esc esc x esc p down esc j esc : enter esc esc e z z right right pgup 1 esc / esc enter") {
		p.keys(key)
		for _, size := range []point{{80, 24}, {minWidth, minHeight}, {200, 60}, {20, 10}} {
			p.width, p.height = size.x, size.y
			lines := p.lines()
			for _, line := range lines {
				if ansi.StringWidth(line) > size.x || len(lines) > size.y {
					t.Fatalf("after %q the screen is larger than %v:\n%s", key, size, p.picture())
				}
			}
		}
	}
}

func TestTheMapShowsDoorsAndKeepsSecrets(t *testing.T) {
	p := sit(t, editedPack(t, "encounter =", "# "), settings{})
	p.keys("e", "up")
	p.sees("│ @ +", "! ")
	p.keys("right", "right")
	p.sees("│ E / @ │", "A cold hearth.")
	p.keys("u")
	p.sees("│ @ /")
}

func TestAnOrderIsCarriedOut(t *testing.T) {
	p := sit(t, "testdata/crypt", settings{})
	p.pick("rest", "night", "prepare spells", "osk", "choose magic missile", "prepare what")
	p.sees("has ready: Magic Missile")
	p.keys("esc", "e", "right", "right", "2")
	p.pick("hold")
	p.sees("Osk: hold")
	if p.keys("enter"); len(p.view.Party[1].MemorizedSpells) != 1 {
		t.Errorf("Osk was told to hold, and cast his spell:\n%s", p.picture())
	}
}

func TestTheDeadAreReplacedAndTheLivingExported(t *testing.T) {
	p := sit(t, editedPack(t, "max_hp = 60", "max_hp = 60\ncurrent_hp = 0"), settings{})
	path := filepath.Join(t.TempDir(), "party.json")
	exported := func() []string {
		data, _ := os.ReadFile(path)
		party, err := content.ParseParty(p.Catalog(), path, data)
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, member := range party.Members {
			names = append(names, member.Name)
		}
		return names
	}
	p.pick("export", path, "replace the dead", "hild", "roll up", "thief", "Osk", "Nan", "done")
	if names := list(each(p.view.Party, func(m crawl.MemberView) string { return m.Name })); names != "Osk, Nan" || p.view.Party[1].Inventory.Purse.GP < 300 {
		t.Errorf("the party is %s, and Nan has %s", names, p.view.Party[1].Inventory.Purse)
	}
	p.pick("export", path)
	if p.sees("The party is not exported"); list(exported()) != "Osk" {
		t.Errorf("the file holds %s", exported())
	}
}

func TestOnlyTheRefereeHasTheRefereesCommands(t *testing.T) {
	if p := sit(t, "testdata/crypt", settings{}); strings.Contains(p.picture(), "Referee") {
		t.Errorf("a player is offered them:\n%s", p.picture())
	}
	p := sit(t, "testdata/crypt", settings{referee: true})
	p.pick("referee", "award xp", "character", "osk", "amount", "lots", "send")
	p.sees("! ")
	if p.pick("amount", "100", "send"); p.view.Party[1].XP < 100 {
		t.Errorf("Osk has %d XP", p.view.Party[1].XP)
	}
}

func TestAnAuthorStartsInARoomAndEditsIt(t *testing.T) {
	pack := editedPack(t)
	p := sit(t, pack, settings{area: "vault", watch: true})
	p.sees("Vault, level 1", "Bare shelves.")
	edit(t, pack, "Bare shelves.", "Shelves of jars.")
	p.reloadIfEdited()
	p.sees("Shelves of jars.")
	edit(t, pack, `"goblin"`, `"gobin"`, "jars", "skulls")
	p.reloadIfEdited()
	p.sees(`"goblin"`)
	p.keys(".")
	if text := p.view.Here.Description; text != "Shelves of jars." {
		t.Errorf("after a broken edit the room is %q", text)
	}
}

func TestPlainModeTakesNumbersAndWords(t *testing.T) {
	var out strings.Builder
	input := "\uFEFFShop\r\n1\r\nbuy spear\nhild give spear\npear\n...\nparty\n"
	if err := playPlain(sit(t, "testdata/crypt", settings{}).game, strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	if text := out.String(); !strings.Contains(text, "  Pack: Spear\n") || strings.Count(text, "Nothing like that") != 2 {
		t.Errorf("Osk has no spear, or nonsense was obeyed:\n%s", text)
	}
}

func TestAGameNeverSavesOverAnother(t *testing.T) {
	t.Setenv("OSR_HOME", t.TempDir())
	for range 2 {
		p := sit(t, "testdata/crypt", settings{})
		p.autosave = true
		p.keys("e", "right")
	}
	if saves := sit(t, "testdata/crypt", settings{}).savedGames(); len(saves) != 2 {
		t.Errorf("two games left the saves %v", saves)
	}
}

func TestTheTempleTellsWhatItDid(t *testing.T) {
	p := sit(t, editedPack(t, "max_hp = 60", "max_hp = 60\ncurrent_hp = 59"), settings{})
	p.pick("temple", "hild", "cure light")
	p.sees("The temple takes 25 gp", "Hild regains 1 hp")
	p.keys("esc")
	p.sees("The party pays together", "Hild regains 1 hp")
}

func TestAPursuedPartyKeepsRunning(t *testing.T) {
	p := sit(t, editedPack(t, `"goblin", count = 4`, `"giant_rat", count = 1`), settings{})
	p.keys("e", "right", "right", "f", "enter")
	p.sees("Pursuit", "w Keep running")
}

func TestScoresAreInSightWhileTheyAreTraded(t *testing.T) {
	p := sit(t, editedPack(t, "max_hp = 60", "max_hp = 60\ncurrent_hp = 0"), settings{})
	p.pick("replace the dead", "hild", "roll up", "roll again", "thief", "Nan", "trade")
	p.sees("Trade ability points", "Nan, neutral Thief", "DEX +1")
}
