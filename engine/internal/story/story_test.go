package story_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const hall = `
name = "The Hall"
party = "pair"
quests.cup = { name = "The Cup", speaker = "The reeve", offer = "Bring it home.", objectives.home.when.level = 1 }
[levels.1]
map = '''
+---+---+---+---+
| @   1   2   3 |
+---+---+---+---+
'''
wandering = { chance = 0 }
areas.1 = { description = "Bare stone." }
areas.2 = { name = "Vault", description = "A shelf.", while_unlooted = "A cup is on it.", treasure = { gp = 5 } }
areas.3 = { name = "Den", description = "Straw.", while_occupied = "It heaves.", encounter = { monster = "giant_rat", stance = "attacks" } }
`

const pair = `
[[members]]
name = "Hild"
class_id = "fighter"
scores = { str = 18, int = 9, wis = 9, dex = 9, con = 9, cha = 9 }
level = 9
max_hp = 80
equipped = ["sword"]
carried = ["torch", "tinder_box"]
purse = { gp = 100 }
[[members]]
name = "Osk"
class_id = "cleric"
scores = { str = 9, int = 9, wis = 9, dex = 9, con = 9, cha = 9 }
level = 9
max_hp = 80
memorized = ["bless", "cure_light_wounds"]
`

var yard = must(content.Load(fstest.MapFS{
	"pack.toml":            {Data: []byte(`name = "yard"`)},
	"adventures/hall.toml": {Data: []byte(hall)},
	"parties/pair.toml":    {Data: []byte(pair)},
	"monsters.toml": {Data: []byte(`
grizel = { name = "Grizel", extends = "ogre" }
hermit = { name = "Brother Aldo", ac = 9, hd = 1, appearing = 1 }
coward = { name = "Newt, Blind", ac = 9, hd = 1, morale = 2, article = "a" }`)},
	"commands.toml": {Data: []byte(`
drill = { name = "Drill", effect = { duration = "2 turns" } }
smite = { name = "Smite", damage = 500, target = "self" }`)},
	"items.toml": {Data: []byte(`orb = { name = "Sunstone", article = "the" }`)},
}))

type table struct {
	*testing.T
	*session.Session
	role event.Visibility
}

func sit(t *testing.T) table {
	return table{t, must(session.New(yard, must(content.Adventure(yard, "hall")), yard.Party("yard/pair"), dice.SeedOf(1))), event.Player}
}

// enter goes in, and lights Hild's torch.
func enter(t *testing.T) table {
	g := sit(t)
	g.do("enter_dungeon", `"dungeon_id":%q`, g.Adventure().Dungeons[0].ID)
	for !must(g.View()).Lit {
		g.do("light_source", hild+`,"item_id":"torch"`)
	}
	return g
}

const hild, osk = `"character_id":"character-0001"`, `"character_id":"character-0002"`

func joined(lines []event.Line) string {
	var text []string
	for _, line := range lines {
		text = append(text, line.Text)
	}
	return strings.Join(text, "\n")
}

// do sends a command for the referee, and returns the story that the table's role hears.
func (g table) do(commandType, fields string, args ...any) string {
	g.Helper()
	wire := fmt.Sprintf(`{"command_type":%q`, commandType) + strings.TrimSuffix(","+fmt.Sprintf(fields, args...), ",") + "}"
	cmd := must(g.Parse([]byte(wire)))
	result := must(g.Do(cmd))
	if !result.Accepted {
		g.Fatalf("%s: %v", wire, result.Rejections)
	}
	return joined(g.Tell(g.role, cmd, result))
}

func (g table) meet(monster string, count int) string {
	g.Helper()
	return g.do("spawn_monsters", `"template_id":%q,"count_fixed":%d,"distance_feet":60`, monster, count)
}

func (g table) east() string { return g.do("move_party", `"direction":"east"`) }

func (g table) is(got, want string) {
	g.Helper()
	if got != want {
		g.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func (g table) has(got string, patterns ...string) {
	g.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile("(?m)" + pattern).MatchString(got) {
			g.Errorf("no %q in:\n%s", pattern, got)
		}
	}
}

func TestStrangersAreCountedAndNamedAndTheirVerbsAgree(t *testing.T) {
	const one, several = ` (attacks|looks|hesitates|pays|seems)\b`, ` (attack|look|hesitate|pay|seem)\b`
	for _, c := range []struct {
		monster     string
		count       int
		met, stance string
	}{
		{"dire_wolf", 2, "2 Dire Wolves", "The Dire Wolves" + several},
		{"lizard_man", 3, "3 Lizard Men", "The Lizard Men" + several},
		{"centipede_giant", 12, "12 Giant Centipedes", "The Giant Centipedes" + several},
		{"devil_swine", 2, "2 Devil Swine", "The Devil Swine" + several},
		{"ape_white", 1, "a White Ape", "The White Ape" + one},
		{"yard/grizel", 1, "Grizel", "Grizel" + one},
		{"yard/hermit", 1, "Brother Aldo", "Brother Aldo" + one},
	} {
		g := enter(t)
		g.has(g.meet(c.monster, c.count), "^The party meets "+c.met+", ", "^"+c.stance)
	}
}

func TestEverySRDMonsterIsAKindWithASpokenName(t *testing.T) {
	srd := must(content.Load())
	for _, id := range srd.IDs(catalog.Monsters) {
		m := srd.Monster(id)
		t.Log(m.Plural)
		if strings.ContainsAny(m.Label()+m.Plural, ",(") || m.Article == "none" || regexp.MustCompile(`(fs|[^u]mans|Mans|[^e]ys)$`).MatchString(strings.TrimSuffix(m.Plural, "griffs")) {
			t.Errorf("%s: %q, %q, article %q", id, m.Label(), m.Plural, m.Article)
		}
	}
}

func TestEverySRDItemHasAPlural(t *testing.T) {
	srd := must(content.Load())
	for _, id := range srd.IDs(catalog.Items) {
		item := srd.Item(id)
		t.Log(item.Plural)
		if regexp.MustCompile(`\ds|\)s|ss(es)?s\b| of \w+ses$`).MatchString(item.Plural) || item.Plural == item.Name && !english.IsPlural(item.Name) {
			t.Errorf("%s: %q, %q", id, item.Name, item.Plural)
		}
	}
}

func TestOneWhoFleesIsToldInTheSingular(t *testing.T) {
	g := enter(t)
	told := g.meet("yard/coward", 1)
	if must(g.View()).Mode != "battle" {
		told += g.do("engage_battle", "")
	}
	if must(g.View()).Mode == "battle" {
		told += "\n" + g.do("resolve_battle_round", `"declarations":[{%s,"action":"hold"},{%s,"action":"hold"}]`, hild, osk)
	}
	g.has(told, "The Blind Newt breaks and runs.")
}

func TestGoodsAreCountedInWords(t *testing.T) {
	g := sit(t)
	g.is(g.do("purchase_equipment", hild+`,"item_ids":["torch","chainmail","staff","staff","oil_flask"]`),
		"Hild buys 6 torches, some chainmail, 2 staves and a flask of oil.")
	g.is(g.do("purchase_equipment", hild+`,"item_ids":["mule"]`), "Hild buys a mule.\nMule joins the party.")
	g.is(g.do("grant_item", hild+`,"item_id":"yard/orb"`), "Hild gains the Sunstone.")
}

func TestMealsTakeOneLine(t *testing.T) {
	g := sit(t)
	g.is(g.do("rest", `"kind":"day"`), "The party eats and drinks.\nThe party rests for a day.")
	g = enter(t)
	g.has(g.do("advance_time", `"n":2,"unit":"day"`), "^Hild and Osk go without food for 2 days.\nHild and Osk go without water for 2 days.$")
}

func TestAPlaceIsNamedOnceAndDescribedAsItIs(t *testing.T) {
	g := enter(t)
	g.is(g.east(), "The party moves east.\nThe party enters a room.\nBare stone.")
	g.is(g.east(), "The party moves east.\nVault\nA shelf. A cup is on it.\nThere is treasure here.")
	g.do("take_treasure", `"feature_id":%q`, must(g.View()).Here.Features[0].ID)
	g.is(joined(g.Look()), "Vault\nA shelf.")
	g.has(g.east(), "^Den\nStraw. It heaves.\nThe party meets a Giant Rat", "^The Giant Rat attacks.")
	for e := must(g.View()).Encounter; e != nil; e = must(g.View()).Encounter {
		order := fmt.Sprintf(`"action":"attack","target_group_id":%q`, e.Groups[0].ID)
		if e.Groups[0].DistanceFeet > 5 {
			order = `"action":"hold"`
		}
		g.do("resolve_battle_round", `"declarations":[{%s,%s},{%s,"action":"hold"}]`, hild, order, osk)
	}
	g.is(joined(g.Look()), "Den\nStraw.")
}

func TestNoCommandIsSilent(t *testing.T) {
	g := enter(t)
	g.is(g.do("drill", hild), "Done: Drill (Hild).")
	g.is(g.do("undo", ""), "The last command is undone.")
	g.is(g.do("set_flag", `"key":"seen","value":true`), "")
	for g.meet("gnome", 2); must(g.View()).Encounter.Stance != "indifferent"; g.meet("gnome", 2) {
		g.do("end_encounter", `"outcome":"departed"`)
	}
	g.is(g.do("wait", ""), "The party waits.")
	g.has(g.do("parley", hild), "^Hild speaks to the Gnomes.\nThe ")
}

func TestWhatEndsIsTold(t *testing.T) {
	g := enter(t)
	g.role = event.Referee
	g.has(g.do("drill", hild), "^Drill takes effect on Hild, for 2 turns.$")
	g.role = event.Player
	g.has(g.do("advance_time", `"n":3,"unit":"turn"`), "^Drill wears off Hild.$")
	g.do("grant_item", hild+`,"item_id":"oil_flask"`)
	g.do("drop_items", hild+`,"item_ids":["oil_flask"]`)
	g.do("light_source", hild+`,"item_id":"oil_flask"`)
	g.has(g.do("advance_time", `"n":2,"unit":"turn"`), "^The burning oil pool is gone.$")
	g.has(g.do("smite", hild), "^Hild dies.\nThe light that Hild bore is lost.\nThe party is left in the dark.$")
	g.is(joined(g.Look()), "Corridor\nIt is too dark to make anything out.")
}

func TestAReversedSpellHasItsOwnName(t *testing.T) {
	g := sit(t)
	g.is(g.Describe(&event.SpellCast{Header: event.Header{Code: "magic.cast.cast"}, CasterID: "character-0002", SpellID: "bless", Reversed: true}), "Osk casts Blight.")
}

func TestNamesakesShareTheirName(t *testing.T) {
	g := enter(t)
	g.meet("lizard_man", 5)
	ids := must(g.View()).Encounter.Groups[0].CreatureIDs
	turned := func(ids ...string) string {
		return g.Describe(&event.UndeadTurned{Header: event.Header{Code: "magic.turning.turned"}, CasterID: "character-0002", AffectedIDs: ids})
	}
	g.is(turned(ids...), "Osk turns Lizard Men 1 to 5.")
	g.is(turned(ids[0], ids[1], ids[3]), "Osk turns Lizard Men 1, 2 and 4.")
	g.is(turned("character-0001", ids[2]), "Osk turns Hild and Lizard Man 3.")
}

func TestAGuardAgainstGazesIsOfferedOnlyAgainstOne(t *testing.T) {
	for monster, want := range map[string]string{"fire_beetle": "", "basilisk": "attack, with gaze defence (avert eyes)"} {
		g, got := enter(t), ""
		g.do("spawn_monsters", `"template_id":%q,"count_fixed":1,"distance_feet":5`, monster)
		if must(g.View()).Mode != "battle" {
			g.do("engage_battle", "")
		}
		for _, action := range must(g.Actions(event.Player)) {
			for _, member := range action.Members {
				for _, offer := range member.Offers {
					if strings.Contains(offer.Label, "gaze") {
						got = offer.Label
					}
				}
			}
		}
		g.is(got, want)
	}
}

func TestAWordOfAPackIsNoTemplate(t *testing.T) {
	messages := event.Messages{"encounter.ended": "{outcome}", "word.victory": "{outcome} [won]"}
	if got := messages.Format(&event.EncounterEnded{Header: event.Header{Code: "encounter.ended"}, Outcome: "victory"}, nil); got != "{outcome} [won]" {
		t.Errorf("got %q", got)
	}
}

func TestTheIntroductionTellsOfTheQuest(t *testing.T) {
	g := sit(t)
	g.is(joined(g.Introduction()), "The Hall\nQuest: The Cup. The reeve: \"Bring it home.\"")
}

func TestOrdersThatAVictoryMadeNeedlessAreNotTold(t *testing.T) {
	g, idle := enter(t), 0
	for range 5 {
		g.do("spawn_monsters", `"template_id":"kobold","count_fixed":1,"distance_feet":5`)
		for e := must(g.View()).Encounter; e != nil; e = must(g.View()).Encounter {
			if must(g.View()).Mode != "battle" {
				g.do("engage_battle", "")
				continue
			}
			order := fmt.Sprintf(`"action":"attack","move":"close","target_group_id":%q`, e.Groups[0].ID)
			told := g.do("resolve_battle_round", `"declarations":[{%s,%s},{%s,%s}]`, hild, order, osk, order)
			if strings.Contains(told, "has won") && !strings.Contains(told, "Osk") {
				idle++
			}
		}
	}
	if idle == 0 {
		t.Error("Osk is told of in every last round, even when Hild has won it alone")
	}
}

func TestAnItemThatIsIdentifiedIsToldWithItsHolder(t *testing.T) {
	g := enter(t)
	g.do("grant_item", hild+`,"item_id":"sword_plus_1"`)
	g.is(g.do("identify_item", hild+`,"item_id":"magic-item-0001"`), "Hild proves to have a Sword +1.")
}

func TestOneWhoDrinksTheirOwnPotionIsNamedOnce(t *testing.T) {
	g := enter(t)
	g.do("grant_item", hild+`,"item_id":"potion_of_healing"`)
	g.has(g.do("use_item", hild+`,"item_id":"magic-item-0001"`), "^Hild drinks a potion.$")
}
