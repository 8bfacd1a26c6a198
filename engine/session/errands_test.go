package session_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

const warren = `name = "Warren"
[levels.1]
map = '''
+---+---+---+---+---+
| @   .   . D 1   1 |
+-L-+-S-+   +---+-K-+
| 2 | 3 | . |   | > |
+---+---+---+   +---+
'''
doors = { L = { locked = true }, K = { stuck = true } }
wandering = { chance = 0 }
areas = { 1.name = "Hall", 2.name = "Vault", 3.name = "Hideaway" }
[levels.2]
map = '''
+---+---+---+
| <   .   4 |
+---+---+---+
'''
wandering = { chance = 0 }
areas.4.name = "Deep"
`

type warrenGame struct {
	*session.Session
	t   *testing.T
	cat *catalog.Catalog
}

func inTown(t *testing.T, adventure string) warrenGame {
	cat := withStarter(packOf("mine", "adventures/warren.toml", adventure))
	return warrenGame{must(session.New(cat, must(content.Adventure(cat, "warren")), cat.Party("novices"), dice.SeedOf(1))), t, cat}
}

func inWarren(t *testing.T, adventure string) warrenGame {
	g := inTown(t, adventure)
	accept(t, g.Session, crawl.EnterDungeon{DungeonID: "warren"})
	if g.run("light"); !must(g.View()).Lit {
		t.Fatal("the errand made no light")
	}
	return g
}

func (g warrenGame) run(id string) (story string) {
	for _, line := range must(g.As(event.Player).Run(id, nil)).Lines {
		story += line.Text + "\n"
	}
	return story
}

func (g warrenGame) wantRun(id string, texts ...string) {
	g.t.Helper()
	story := g.run(id)
	for _, text := range texts {
		if !strings.Contains(story, text) {
			g.t.Fatalf("%s should tell %q, and tells:\n%s", id, text, story)
		}
	}
}

func (g warrenGame) labels() (labels []string) {
	for _, errand := range must(g.As(event.Player).Errands()) {
		labels = append(labels, errand.Label)
	}
	return labels
}

func (g warrenGame) at() dungeon.Cell { return *must(g.View()).Location.Position }

func TestExploringStopsAtWhatIsNewAndTriesNoDoorTwice(t *testing.T) {
	g := inWarren(t, warren)
	g.wantRun("explore", "30 feet", "Hall")
	g.wantRun("explore", "stuck")
	g.wantRun("explore", "locked")
	g.wantRun("explore", "explored all")
	level := must(g.View()).Explored[0]
	if !slices.Contains(level.Walked, dungeon.Cell{2, 1}) || slices.Contains(level.Cells, dungeon.Cell{1, 1}) {
		t.Errorf("the party should have walked the dead end, and know nothing of the hideaway: %v", level.Walked)
	}
	if labels := strings.Join(g.labels(), "\n"); strings.Count(labels, "would not open") != 1 || strings.Contains(labels, "Vault") {
		t.Errorf("it should list the stuck door, and no room behind the locked one:\n%s", labels)
	}
}

func TestASecretDoorChangesNoErrand(t *testing.T) {
	with, without := inWarren(t, warren), inWarren(t, strings.Replace(warren, "-S-", "---", 1))
	for _, id := range []string{"explore", "explore", "cell:warren:1:1,1", "area:warren:1:3", "explore", "explore", "cell:warren:1:0,0"} {
		if told, plain := with.run(id), without.run(id); told != plain || !slices.Equal(with.labels(), without.labels()) {
			t.Fatalf("%s tells\n%s\nwith the door, and without it\n%s", id, told, plain)
		}
	}
}

func TestTheWayOutLeadsUpKnownStairsAndThroughAStuckDoor(t *testing.T) {
	g := inWarren(t, warren)
	g.run("explore")
	g.run("explore")
	g.wantRun("force:south", "force")
	g.run("explore")
	accept(t, g.Session, crawl.UseStairs{})
	g.wantRun("explore", "Deep")
	g.Session, _ = reload(t, g.cat, g.Session)
	if !slices.Contains(g.labels(), "Go to the entrance, level 1") {
		t.Fatalf("the way out is forgotten: %q", g.labels())
	}
	g.wantRun("cell:warren:1:0,0", "The party walks")
	if view := must(g.View()); !view.Here.Entrance {
		t.Errorf("the party stopped at %s", view.Here.Ref)
	}
	if replayed := replayCount(t, g.cat, must(g.Save())); replayed != g.Commands() {
		t.Errorf("%d of %d commands replay", replayed, g.Commands())
	}
}

func TestStairsThatWereNeverTakenAreNoWay(t *testing.T) {
	g := inWarren(t, warren)
	for _, at := range []struct{ level, x, y int }{{2, 0, 0}, {1, 4, 1}} {
		place := crawl.Location{Kind: "dungeon", DungeonID: "warren", LevelNumber: at.level, Position: &dungeon.Cell{at.x, at.y}, Facing: "north"}
		accept(t, g.Session, crawl.PlaceParty{Location: place})
	}
	g.wantRun("cell:warren:2:0,0", "knows of no way")
}

func TestAWalkStopsForAnEncounterAndBeforeKnownEnemies(t *testing.T) {
	const guarded = `1 = { name = "Hall", encounter = { monster = "goblin", stance = "hostile" } }`
	g := inWarren(t, strings.Replace(warren, `1.name = "Hall"`, guarded, 1))
	if g.wantRun("explore", "Goblin"); g.at() != (dungeon.Cell{3, 0}) || g.labels() != nil {
		t.Fatalf("the party is at %v, and is offered %q", g.at(), g.labels())
	}
	g.wantRun("explore", "no leisure")
	accept(t, g.Session, crawl.EndEncounter{Outcome: "departed"})
	entrance := crawl.Location{Kind: "dungeon", DungeonID: "warren", LevelNumber: 1, Position: &dungeon.Cell{}, Facing: "north"}
	accept(t, g.Session, crawl.PlaceParty{Location: entrance})
	if g.wantRun("area:warren:1:1", "dangerous"); g.at() != (dungeon.Cell{2, 0}) {
		t.Errorf("the party should wait at the door, and is at %v", g.at())
	}
	g.wantRun("area:warren:1:1", "Goblin")
}

func TestAnErrandStopsWhenACommandCannotBeStored(t *testing.T) {
	g, full := inWarren(t, warren), errors.New("the disk is full")
	var stored []byte
	report, err := g.As(event.Player).Run("cell:warren:1:2,0", func(crawl.Command, session.Result) (err error) {
		if stored != nil {
			return full
		}
		stored, err = g.Save()
		return err
	})
	if !errors.Is(err, full) || report.Commands != 1 || !bytes.Equal(stored, must(g.Save())) {
		t.Errorf("after %d commands and %v, the game is not the one that was stored", report.Commands, err)
	}
}

func (g warrenGame) grant(characterID string, gp int) {
	accept(g.t, g.Session, crawl.GrantCoins{CharacterID: characterID, Coins: event.Coins{GP: gp}})
}

func TestRestockingBuysWhatIsLackingFromThePurse(t *testing.T) {
	g := inTown(t, warren)
	g.grant(maud, 1000)
	before := must(g.View()).Supplies
	g.wantRun("restock:20", "Orm buys")
	after := must(g.View()).Supplies
	if after.FoodDays < 20 || after.FoodDays >= 27 || after.LightTurns < 72 || after.PurseCP >= before.PurseCP {
		t.Errorf("from %+v the party has %+v", before, after)
	}
	g.wantRun("restock:20", "knows of no way")
}

func TestCoinsAreSharedEvenlyButNotByAnotherPlayer(t *testing.T) {
	g := inTown(t, warren)
	g.grant(maud, 1003)
	if report := must(g.Seat(orm).Run("share", nil)); report.Commands != 0 || report.Last.Rejections[0].Code != notYours {
		t.Errorf("Orm's player shared out Maud's coins: %+v", report)
	}
	before := must(g.View()).Supplies.PurseCP
	g.run("share")
	view := must(g.View())
	for _, member := range view.Party {
		if gap := view.Party[0].Inventory.Purse.GP - member.Inventory.Purse.GP; gap < 0 || gap > 1 || view.Supplies.PurseCP != before {
			t.Errorf("%s has %v, and Maud %v", member.Name, member.Inventory.Purse, view.Party[0].Inventory.Purse)
		}
	}
}

func TestAPooledPurchaseDrawsOnOthersOnlyIfAsked(t *testing.T) {
	g := inTown(t, warren)
	g.grant(maud, 1000)
	before := must(g.View()).Supplies.PurseCP
	suits := crawl.PurchaseEquipment{CharacterID: orm, ItemIDs: slices.Repeat([]string{"plate_mail"}, 5)}
	if got := outcome(g.DoAs(event.Player, suits)); got != "items.purchase.insufficient_funds" {
		t.Errorf("with his own coins it is %s", got)
	}
	suits.Pooled = true
	wantNotYours(t, g.Session, g.Seat(orm), suits)
	accept(t, g.Session, suits)
	if view := must(g.View()); view.Supplies.PurseCP != before-5*6000 || view.Party[1].Inventory.Purse.Count() != 0 {
		t.Errorf("of %d cp the party has %d, and Orm, who pays first, %v", before, view.Supplies.PurseCP, view.Party[1].Inventory.Purse)
	}
}

func TestRecoveringRestsUntilAllAreHealed(t *testing.T) {
	cat := withStarter(packOf("mine", "adventures/warren.toml", warren))
	party := &catalog.Party{Members: slices.Clone(cat.Party("novices").Members)}
	party.Members[0].CurrentHP = new(1)
	g := warrenGame{must(session.New(cat, must(content.Adventure(cat, "warren")), party, dice.SeedOf(1))), t, cat}
	story := g.run("recover")
	if hurt := must(g.View()).Party[0]; hurt.CurrentHP != hurt.MaxHP || strings.Count(story, "\n") != 1 || g.Commands() < 3 {
		t.Errorf("after %d days Maud has %d hp:\n%s", g.Commands(), hurt.CurrentHP, story)
	}
}

func TestSearchingTogetherTakesATurnForEachKind(t *testing.T) {
	g := inWarren(t, warren)
	accept(t, g.Session, crawl.Rest{Kind: "turn"})
	before := must(g.View()).ClockRounds
	rolls := map[string]int{}
	for _, e := range must(g.Do(crawl.SearchTogether{})).Events {
		if rolled, ok := e.(*event.DetectionRolled); ok {
			rolls[rolled.Kind]++
		}
	}
	view := must(g.View())
	if all := len(view.Party); rolls["secret_doors"] != all || rolls["room_traps"] != all || rolls["construction"] != 1 {
		t.Errorf("all should look for doors and traps, and the dwarf at the stonework: %v", rolls)
	}
	if spent := view.ClockRounds - before; spent != 3*catalog.Turn {
		t.Errorf("it took %d rounds", spent)
	}
	if again := outcome(g.Do(crawl.SearchTogether{})); again != "exploration.search.all_tried" {
		t.Errorf("a second search is %s", again)
	}
}

func TestSharedFoodLastsLonger(t *testing.T) {
	g := inTown(t, warren)
	g.grant(maud, 100)
	accept(t, g.Session, crawl.PurchaseEquipment{CharacterID: maud, ItemIDs: []string{"rations_standard", "rations_iron", "rations_iron"}})
	before := must(g.View()).Supplies.FoodDays
	if g.run("share_food"); must(g.View()).Supplies.FoodDays != before+21/5 {
		t.Errorf("21 more rations among five took %d days to %d", before, must(g.View()).Supplies.FoodDays)
	}
	g.wantRun("share_food", "knows of no way")
}
