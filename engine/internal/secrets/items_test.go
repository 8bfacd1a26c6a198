package secrets_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

const mage, found, foe = "character-0001", "magic-item-0001", "monster-0001"

func magicItems() []string {
	return slices.DeleteFunc(slices.Clone(veiled().IDs(catalog.Items)), func(id string) bool { return veiled().Item(id).Magic == "" })
}

// holding returns a game in which a lone elf with a light has an unidentified item, after some more commands.
func holding(itemID string, more ...crawl.Command) *table {
	scores := catalog.Scores{STR: 9, INT: 9, WIS: 9, DEX: 9, CON: 9, CHA: 9}
	elf := catalog.Sheet{
		Name: "El", ClassID: "elf", Level: 1, Alignment: "lawful", MaxHP: 300, Scores: scores,
		Memorized: []string{"light_mu"}, SpellBook: []string{"light_mu"},
	}
	party := &catalog.Party{Members: []catalog.Sheet{elf}}
	crypt := must(content.Adventure(veiled(), "crypt"))
	game := must(session.New(veiled(), crypt, party, dice.SeedOf(1), session.Unattended(event.Player, event.Referee)))
	for _, cmd := range append([]crawl.Command{
		crawl.GrantItem{CharacterID: mage, ItemID: itemID, Quantity: 1}, crawl.EnterDungeon{DungeonID: "crypt"},
		crawl.CastSpell{CharacterID: mage, SpellID: "light_mu", Targets: []string{"cell:crypt:1:0,0"}},
	}, more...) {
		must(game.Do(cmd))
	}
	return &table{Session: game}
}

var battle = []crawl.Command{crawl.SpawnMonsters{TemplateID: "zombie", Count: dungeon.Count{CountFixed: 1}, DistanceFeet: 200}, crawl.EngageBattle{}}

func declare(d crawl.Declaration) crawl.Command {
	d.CharacterID, d.Action, d.ItemID = mage, "use_item", found
	return crawl.ResolveBattleRound{Declarations: []crawl.Declaration{d}}
}

func TestItemsThatLookAlikeAreOfferedAndRefusedAlike(t *testing.T) {
	for scene, c := range map[string]struct {
		setup []crawl.Command
		tries []crawl.Command
	}{
		"exploring": {nil, []crawl.Command{
			crawl.UseItem{CharacterID: mage, ItemID: found, SpellID: "sleep"}, crawl.UseItem{CharacterID: mage, ItemID: found, Mode: "touch"},
			crawl.UseItem{CharacterID: mage, ItemID: found, Targets: []string{"nobody"}}, crawl.UseItem{CharacterID: mage, ItemID: found},
		}},
		"battle": {battle, []crawl.Command{declare(crawl.Declaration{SpellID: "sleep"}), declare(crawl.Declaration{Targets: []string{foe}})}},
	} {
		first := map[string]string{} // by what the item looks like, and what is asked
		for _, id := range magicItems() {
			game := holding(id, c.setup...)
			looks := must(game.View()).Party[0].Inventory.Items[0].Display
			compare := func(what, told string) {
				if earlier, asked := first[looks+what]; asked && earlier != told {
					t.Errorf("%s, %s: %s gets\n%s\nand another %s gets\n%s", scene, what, id, told, looks, earlier)
				}
				first[looks+what] = told
			}
			compare("the offers", encode(slices.DeleteFunc(bot.Commands(must(game.Actions(event.Player))), func(cmd crawl.Command) bool {
				_, packs := cmd.(crawl.GiveItems) // a sack can be seen to hold things
				return packs || !strings.Contains(encode(cmd), found)
			})))
			for _, cmd := range c.tries {
				compare("a preview of "+encode(cmd), game.reply(game.Preview(event.Player, cmd)))
				result, err := game.DoAs(event.Player, cmd)
				if result.Accepted {
					break
				}
				compare(encode(cmd), game.reply(result, err))
			}
		}
	}
}

func TestEveryOfferToUseAnItemWorks(t *testing.T) {
	identify, equip := crawl.IdentifyItem{CharacterID: mage, ItemID: found}, crawl.EquipItem{CharacterID: mage, ItemID: found}
	sent := 0
	for _, id := range magicItems() {
		for _, setup := range [][]crawl.Command{
			{equip}, {equip, identify}, append([]crawl.Command{equip}, battle...), append([]crawl.Command{equip, identify}, battle...),
		} {
			game := holding(id, setup...)
			for _, cmd := range bot.Commands(must(game.Actions(event.Player))) {
				if wire := string(must(crawl.MarshalCommand(cmd))); strings.Contains(wire, `"use_item"`) || strings.Contains(wire, `"take_action"`) {
					if result, err := game.DoAs(event.Player, cmd); !result.Accepted {
						t.Fatalf("%s: %s is offered, and gets %v %v", id, wire, result.Rejections, session.Unveil(err))
					}
					must(game.Do(crawl.Undo{}))
					sent++
				}
			}
		}
	}
	if t.Logf("%d items, %d offers", len(magicItems()), sent); sent < len(magicItems()) {
		t.Error("too few offers were sent")
	}
}

func TestASpentDeviceIsOfferedOnlyWhileItIsUnidentified(t *testing.T) {
	game := holding("wand_of_magic_detection")
	play.Behind(game.Session).World.PartyItem(found).Charges = 0
	uses := func() []crawl.Command {
		return slices.DeleteFunc(bot.Commands(must(game.Actions(event.Player))), func(cmd crawl.Command) bool {
			_, uses := cmd.(crawl.UseItem)
			return !uses
		})
	}
	if told := game.reply(game.DoAs(event.Player, uses()[0])); !strings.Contains(told, "El tries out the wand, and nothing comes of it.") {
		t.Errorf("trying it gives %s", told)
	}
	if must(game.Do(crawl.IdentifyItem{CharacterID: mage, ItemID: found})); len(uses()) > 0 {
		t.Errorf("once it is known, the offers are %+v", uses())
	}
}

func TestAnExperimentFindsOutAPowerThatNeedsAnArgument(t *testing.T) {
	game := holding("veil/zqpotion")
	told := game.reply(game.DoAs(event.Player, crawl.UseItem{CharacterID: mage, ItemID: found, Experiment: true}))
	if potion := play.Behind(game.Session).World.PartyItem(found); potion == nil || !potion.Known() {
		t.Errorf("the potion is gone or still unknown, after %s", told)
	}
}

func TestAFailureIsKeptForTheReferee(t *testing.T) {
	_, err := holding("torch").DoAs(event.Player, crawl.Custom{Type: "veil/stumble", CharacterID: mage})
	failure, _ := errors.AsType[*session.Error](err)
	if failure == nil || failure.Code != "script_failed" || strings.Contains(failure.Message, "stumble") {
		t.Errorf("the players get %+v", failure)
	}
	if why := session.Unveil(err).Error(); !strings.Contains(why, "stumble.lua") || !strings.Contains(why, "zqscript") {
		t.Errorf("the referee gets %s", why)
	}
}

func TestAFrightenedMemberIsOfferedOnlyFlight(t *testing.T) {
	game := holding("torch", battle...)
	w := play.Behind(game.Session).World
	must(w.Record(func() { w.GainCondition(w.Creature(mage), "afraid") }))
	if offers := must(game.Actions(event.Player))[0].Members[0].Offers; len(offers) != 1 || offers[0].Declaration.Move != "retreat" {
		t.Errorf("the offers are %+v", offers)
	}
}
