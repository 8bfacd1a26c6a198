package play

import (
	"strings"
	"testing"
)

func inCampaign(t *testing.T, attended bool) player {
	t.Setenv("OSR_HOME", t.TempDir())
	var s settings
	if !attended {
		s.Adventure = "starter/gullhithe_levels"
	}
	if err := s.Seed.Set("1"); err != nil {
		t.Fatal(err)
	}
	g, err := s.open(attended)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = g.flags.Close() })
	return player{t, newScreen(g)}
}

func TestTheFeaturedAdventureIsOfferedFirst(t *testing.T) {
	p := inCampaign(t, true)
	p.sees("The Gullhithe Levels")
	p.pick("another adventure", "bell cellars", "ready made party")
	if p.keys("r", "enter"); p.Adventure().Name != "The Bell Cellars" || !strings.Contains(p.flags.SavePath, "bell_cellars") {
		t.Errorf("%s is played, and saved in %q", p.Adventure().Name, p.flags.SavePath)
	}
}

func TestAConversationStaysOpen(t *testing.T) {
	p := inCampaign(t, false)
	p.pick("talk", "noakes", "roof")
	p.sees("Old Noakes (indifferent)", "roof (again)")
	var out strings.Builder
	err := playPlain(inCampaign(t, false).game, strings.NewReader("talk noakes\n1\n"), &out)
	if err != nil || !strings.Contains(out.String(), "(again)") {
		t.Errorf("in lines of text (%v):\n%s", err, &out)
	}
}

func TestAPacksCommandsShareAMenu(t *testing.T) {
	p := inCampaign(t, false)
	if p.sees("H Hirelings…"); strings.Contains(p.picture(), "Post a notice") {
		t.Errorf("the main menu lists what is in another:\n%s", p.picture())
	}
	p.keys("H")
	p.pick("tavern")
	p.sees("─ Hirelings", "Post a notice")
}
