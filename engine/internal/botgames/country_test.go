package botgames_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

// A tour is many games of the starter's campaign.
type tour struct {
	*campaign
	notes [][]byte

	mu    sync.Mutex
	deeds map[string]int // the games in which each was done
}

func TestTheStarterCampaign(t *testing.T) {
	tr := &tour{campaign: newCampaign(t), deeds: map[string]int{}}
	tr.adventure = must(content.Adventure(tr.cat, "gullhithe_levels"))
	tr.notes = refereesNotes(tr.adventure)
	wanted := []string{"hire", "stray", "talk", "fight outdoors"}
	for _, site := range tr.adventure.Region.Sites {
		wanted = append(wanted, "enter "+site.ID)
	}
	undone := func() []string {
		return slices.DeleteFunc(slices.Clone(wanted), func(deed string) bool { return tr.deeds[deed] > 0 })
	}
	for first, batch := 0, cmp.Or(*games, shortGames); first == 0 || first < mostGames && len(undone()) > 0; first += batch {
		t.Run("games", func(t *testing.T) {
			for game := first; game < first+batch; game++ {
				t.Run(fmt.Sprint(game), func(t *testing.T) {
					t.Parallel()
					tr.play(t, game)
				})
			}
		})
	}
	for _, deed := range slices.Sorted(maps.Keys(tr.deeds)) {
		t.Logf("%s: %d", deed, tr.deeds[deed])
	}
	for _, deed := range undone() {
		t.Errorf("the bot did not %s", deed)
	}
}

// refereesNotes returns how each note begins, as JSON would have it.
func refereesNotes(a *dungeon.Adventure) (notes [][]byte) {
	add := func(note string) {
		if quoted := must(json.Marshal(note)); len(quoted) > 30 {
			notes = append(notes, quoted[1:30])
		}
	}
	areas := slices.Collect(maps.Values(a.Region.Keyed))
	for _, d := range a.Dungeons {
		add(d.Notes)
		for _, level := range d.Levels {
			areas = append(areas, level.Areas...)
		}
	}
	for _, area := range areas {
		add(area.Notes)
	}
	for _, site := range a.Region.Sites {
		add(cmp.Or(site.Town, &dungeon.Town{}).Notes)
	}
	for _, person := range a.Cast.People {
		add(person.Notes)
	}
	for _, faction := range a.Cast.Factions {
		add(faction.Notes)
	}
	return notes
}

// play plays one game. One in four is at random, and one in three has novices.
func (tr *tour) play(t *testing.T, game int) {
	style, length := bot.Purposeful, fullLength
	if game%4 == 1 {
		style, length = bot.Random, 2*briefLength
	}
	s := must(session.New(tr.cat, tr.adventure, tr.parties[game%3/2], dice.SeedOf(uint64(game)), session.Unattended(event.Referee)))
	done, told, idle := map[string]bool{"played": true}, map[string]bool{}, 0
	err := bot.New(uint64(game), style).Play(s, length, func(step bot.Step) error {
		g := play.Behind(s)
		if idle++; style == bot.Random || g.Mode() != step.View.Mode || g.World.Place() != cmp.Or(step.View.Here, &crawl.PlaceView{}).Ref {
			idle = 0
		}
		if idle > stuckAfter {
			return fmt.Errorf("the party is stuck in mode %s, at %+v", g.Mode(), g.Location())
		}
		noteDeeds(g, step, done)
		return cmp.Or(step.Misled(), tr.leak(step, told))
	})
	if err = cmp.Or(err, session.Replay(tr.cat, must(s.Save()), nil)); err != nil {
		t.Fatal(err)
	}
	if loaded, _, err := session.Load(tr.cat, must(s.Save())); err != nil || !bytes.Equal(must(loaded.Save()), must(s.Save())) {
		t.Fatalf("it does not load as it was saved: %v", err)
	}
	done["end in "+string(play.Behind(s).Mode())] = true
	tr.mu.Lock()
	defer tr.mu.Unlock()
	tr.deeds["commands"] += s.Commands()
	for deed, did := range done {
		if did {
			tr.deeds[deed]++
		}
	}
}

// isWayFound holds for the news of a straying, which in crowded country may end as it begins.
func isWayFound(e event.Event) bool {
	_, is := e.(*event.WayFound)
	return is
}

func noteDeeds(g *play.Game, step bot.Step, done map[string]bool) {
	talk, _ := step.Command.(crawl.Talk)
	at := g.Location()
	for deed, did := range map[string]bool{
		"hire":           len(g.World.Party.Own()) < len(g.World.Party),
		"stray":          g.Astray() != dungeon.Hex{} || slices.ContainsFunc(step.Result.Events, isWayFound),
		"talk":           talk.Topic != "",
		"fight outdoors": g.Outdoors() && g.Mode() == crawl.InBattle,
		"enter " + cmp.Or(at.DungeonID, at.TownID, "the country"): true,
	} {
		done[deed] = done[deed] || did
	}
}

// leak returns an error if a step shows a referee's note or event, or a site that the players have not been told of.
func (tr *tour) leak(step bot.Step, told map[string]bool) error {
	shown := must(json.Marshal([]any{step.View, step.Result}))
	for _, action := range step.Actions {
		for _, offer := range action.Offers {
			shown = fmt.Appendf(shown, "%s %q\n", offer.Label, siteOf(offer.Command))
		}
	}
	for _, note := range tr.notes {
		if bytes.Contains(shown, note) {
			return fmt.Errorf("the players see the note %s", note)
		}
	}
	for _, e := range step.Result.Events {
		switch e := e.(type) {
		case *event.SiteCharted:
			told[e.SiteID] = true
		case *event.PartyStrayed:
			return fmt.Errorf("the players hear that they are in %s", e.Hex)
		}
	}
	for _, site := range tr.adventure.Region.Sites {
		if !site.Known && !told[site.ID] && bytes.Contains(shown, []byte(`"`+site.ID+`"`)) {
			return fmt.Errorf("the players see %s, of which they have not heard", site.ID)
		}
	}
	return nil
}

// siteOf returns the site that a command names.
func siteOf(cmd crawl.Command) string {
	switch cmd := cmd.(type) {
	case crawl.Travel:
		return cmd.To
	case crawl.EnterDungeon:
		return cmd.DungeonID
	case crawl.EnterTown:
		return cmd.TownID
	}
	return ""
}
