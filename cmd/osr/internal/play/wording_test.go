package play

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

func TestTheManualsPictureIsOfARealGame(t *testing.T) {
	var s settings
	if err := s.Seed.Set("3"); err != nil {
		t.Fatal(err)
	}
	g, err := s.open(false)
	if err != nil {
		t.Fatal(err)
	}
	p := player{t, newScreen(g)}
	p.keys(strings.Fields("e l up up up down down right right right down up right right")...)
	picture := regexp.MustCompile(`(?m) +$`).ReplaceAllString(p.picture(), "")
	for _, page := range []string{"README.md", "docs/playing.md"} {
		if text, err := os.ReadFile("../../../../" + page); err != nil || !strings.Contains(string(text), picture) {
			t.Errorf("%s (%v) should show:\n%s", page, err, picture)
		}
	}
}

func TestTheManualsMapIsOfTheCampaign(t *testing.T) {
	var s settings
	s.Adventure = "starter/gullhithe_levels"
	if err := s.Seed.Set("3"); err != nil {
		t.Fatal(err)
	}
	g, err := s.open(false)
	if err != nil {
		t.Fatal(err)
	}
	p := player{t, newScreen(g)}
	p.keys("h")
	picture := strings.Join(cli.PlainHexMap(p.view.View, 50, 15), "\n")
	picture = picture[:strings.LastIndexByte(picture, '\n')] // the page has the legend in words
	if text, err := os.ReadFile("../../../../docs/playing.md"); err != nil || !strings.Contains(string(text), picture) {
		t.Errorf("docs/playing.md (%v) should show:\n%s", err, picture)
	}
}

func TestRefusalsAndSearchesReadAsEnglish(t *testing.T) {
	p := sit(t, editedPack(t, `"tinder_box"`, `"tinder_box", "staff_of_snakes"`, `"fighter"`, `"cleric"`, `"sword"`, `"mace"`,
		`spell_book = ["magic_missile"]`, "level = 9\n"+ready(`"polymorph_others", "web"`)), settings{})
	p.keys(">")
	p.sees("That cannot be done in town.")
	p.keys("e")
	for try := 0; try < 20 && !p.view.Lit; try++ {
		p.do(crawl.LightSource{CharacterID: "character-0001", ItemID: "torch"})
	}
	p.do(crawl.Search{CharacterID: "character-0001", Kind: "construction"})
	p.sees("Hild looks for odd stonework")
	p.do(crawl.UseItem{CharacterID: "character-0001", ItemID: "magic-item-0001"})
	p.sees("Hild gets no such use out of the staff")
	p.send([]byte(`{"command_type":"cast_spell","character_id":"character-0002","spell_id":"polymorph_others","targets":["character-0002"],"args":{"form":"ogre"}}`))
	p.do(crawl.CastSpell{CharacterID: "character-0002", SpellID: "web", Targets: []string{"character-0001"}})
	p.sees("Osk cannot cast while polymorphed.")
}

func TestAWarningGoesAtTheNextKey(t *testing.T) {
	p := sit(t, editedPack(t), settings{})
	p.keys(">")
	p.sees("! That cannot")
	if p.keys("down"); strings.Contains(p.picture(), "That cannot") {
		t.Errorf("the warning stays:\n%s", p.picture())
	}
}

func TestALoadedGameRecallsNoIDs(t *testing.T) {
	p := sit(t, editedPack(t), settings{})
	p.keys("e", "right", "right")
	for round := 0; round < 50 && p.view.Encounter != nil; round++ {
		p.keys("a")
	}
	saved, err := p.Save()
	if err != nil {
		t.Fatal(err)
	}
	loaded, _, err := session.Load(p.Catalog(), saved)
	if err != nil {
		t.Fatal(err)
	}
	p.story = nil
	if p.begin(loaded); strings.Contains(p.picture(), "monster-") {
		t.Errorf("the story has ids:\n%s", p.picture())
	}
	p.sees("The encounter ends")
}

func TestGroupsOfOneNameAreToldApart(t *testing.T) {
	p := joinBattle(t, "magic_user", ready(`"web"`))
	p.doAs(event.Referee, crawl.SpawnMonsters{TemplateID: "goblin", Count: dungeon.Count{CountFixed: 2}, DistanceFeet: 10})
	p.pick("hild")
	p.sees("Goblins (group 1) with sword", "Close on Goblins (group 2)")
}
