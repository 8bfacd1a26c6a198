package invariants_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
)

var (
	usualFoes = []string{"brute", "goblin", "skeleton", "ghoul", "carcass_crawler", "cockatrice", "wight", "troll", "medusa", "ogre"}
	gifts     = []string{
		"potion_of_healing", "potion_of_poison", "spell_scroll_2", "sword_minus_1_cursed", "ring_of_protection", "staff_of_healing",
		"gauntlets_of_ogre_power", "shield_plus_1", "oil_flask", "torch", "crossbow",
	}
	oddWords   = []string{"", " ", "nobody", "character-9999", "pile", "north", "sleep", "sword", "goblin", "attack", "retreat", "cell:vault:1:0,0", "cell:vault:1:-1,99", "@party", "\x00é"}
	oddNumbers = []json.Number{"-1", "0", "1", "2", "7", "100", "1.5", "2147483648", "9223372036854775807", "-9223372036854775808"}
)

func pick[T any](w *walk, from []T) T { return from[w.rand.IntN(len(from))] }

// next returns an offered command, a referee's, a blind one, a stale one or a garbled one.
func (w *walk) next() crawl.Command {
	for {
		var cmd crawl.Command
		switch roll := w.rand.IntN(20); {
		case roll < 10:
			cmd = w.bots[roll/6].Choose(w.view(), must(w.game.Actions(event.Player)))
		case roll < 12:
			cmd = w.blindCommand()
		case roll < 15 || w.sent == nil:
			cmd = w.refereeCommand()
		case roll < 16:
			cmd = pick(w, w.sent)
		default:
			cmd = w.garbled(pick(w, w.sent[max(len(w.sent)-4, 0):]))
		}
		if cmd != nil {
			return cmd
		}
	}
}

// blindCommand is a player's command that takes no heed of the offers.
func (w *walk) blindCommand() crawl.Command {
	party := play.Behind(w.game).World.Party
	member, other, way := pick(w, party), pick(w, party).ID, pick(w, dungeon.Directions[:])
	who, item := member.ID, "torch"
	if held := slices.Collect(member.Inventory.All); held != nil {
		item = pick(w, held).Ref()
	}
	return pick(w, []crawl.Command{
		crawl.MoveParty{Direction: way}, crawl.UseStairs{}, crawl.TravelToTown{}, crawl.Rest{Kind: "turn"},
		crawl.OpenDoor{Direction: way}, crawl.WedgeDoor{Direction: way}, crawl.ForceDoor{Direction: way, CharacterID: who},
		crawl.PickLock{Direction: way, CharacterID: who}, crawl.ListenAtDoor{Direction: way, CharacterID: who},
		crawl.Search{CharacterID: who, Kind: "room_traps"}, crawl.TakeTreasure{FeatureID: "pile"},
		crawl.DropItems{CharacterID: who, ItemIDs: []string{item}}, crawl.GiveItems{CharacterID: who, RecipientID: other, ItemIDs: []string{item}},
		crawl.EquipItem{CharacterID: who, ItemID: item}, crawl.UnequipItem{CharacterID: who, ItemID: item},
		crawl.LightSource{CharacterID: who, ItemID: item}, crawl.UseItem{CharacterID: who, ItemID: item},
		crawl.CastSpell{CharacterID: who, SpellID: "cure_light_wounds", Targets: []string{other}},
		crawl.PurchaseHealing{CharacterID: who, Service: "raise_dead"}, crawl.Parley{CharacterID: who}, crawl.TurnUndead{CharacterID: who},
	})
}

func (w *walk) refereeCommand() crawl.Command {
	member, few := pick(w, play.Behind(w.game).World.Party), 1+w.rand.IntN(3)
	if play.Behind(w.game).Mode() == crawl.Exploring && w.rand.IntN(3) == 0 {
		return crawl.SpawnMonsters{TemplateID: pick(w, w.foes), Count: dungeon.Count{CountFixed: few}, DistanceFeet: 10 * w.rand.IntN(5)}
	}
	room := &dungeon.Cell{w.rand.IntN(2), w.rand.IntN(2)}
	return pick(w, []crawl.Command{
		crawl.GrantItem{CharacterID: member.ID, ItemID: pick(w, gifts), Quantity: 1},
		crawl.GrantItem{CharacterID: member.ID, ItemID: pick(w, gifts), Quantity: few},
		crawl.GrantCoins{CharacterID: member.ID, Coins: event.Coins{GP: 100 * few, SP: few}},
		crawl.RemoveItem{CharacterID: member.ID, ItemID: pick(w, gifts), Quantity: 1},
		crawl.RemoveCoins{CharacterID: member.ID, Coins: event.Coins{GP: few}},
		crawl.AwardXP{CharacterID: member.ID, Amount: 5000 * few},
		crawl.AdvanceTime{N: few, Unit: pick(w, []string{"round", "turn", "day"})},
		crawl.SpawnMonsters{TemplateID: pick(w, w.foes), Count: dungeon.Count{CountDice: "1d3"}, DistanceFeet: 20},
		crawl.SpawnNPCParty{PartyKind: "basic", Count: dungeon.Count{CountFixed: few}, DistanceFeet: 30},
		crawl.EndEncounter{Outcome: "departed"},
		crawl.PlaceParty{Location: crawl.Location{Kind: "dungeon", DungeonID: play.Behind(w.game).Adventure.Dungeons[0].ID, LevelNumber: 1, Position: room, Facing: dungeon.East}},
		crawl.AddMember{Character: catalog.Sheet{Name: "Hob", ClassID: "halfling", Level: 1, Alignment: "lawful", MaxHP: 4, Scores: catalog.Scores{STR: 9, INT: 9, WIS: 9, DEX: 9, CON: 9, CHA: 9}}},
		crawl.RollDice{Expression: "2d6"},
	})
}

// garbled changes one value of a command. It returns nil if that leaves it malformed.
func (w *walk) garbled(cmd crawl.Command) crawl.Command {
	changed, err := w.game.Parse(w.garble(must(crawl.MarshalCommand(cmd))))
	if err != nil && !isMalformed(err) {
		w.Fatalf("a malformed command gives %v", err)
	}
	return changed
}

// garble replaces one value in a JSON document with an odd one.
func (w *walk) garble(data []byte) []byte {
	var document any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err := decoder.Decode(&document); err != nil {
		w.Fatal(err)
	}
	var changes []func()
	var visit func(path string, value any, put func(any))
	visit = func(path string, value any, put func(any)) {
		set := func(odd any) {
			w.Logf("garbled %s: %.80s", path, encode(odd))
			put(odd)
		}
		switch value := value.(type) {
		case map[string]any:
			for _, key := range slices.Sorted(maps.Keys(value)) {
				visit(path+"."+key, value[key], func(v any) { value[key] = v })
			}
		case []any:
			for i := range value {
				visit(path+"."+encode(i), value[i], func(v any) { value[i] = v })
			}
			changes = append(changes, func() { set(slices.Repeat(value, 2*w.rand.IntN(2))) })
		case json.Number:
			changes = append(changes, func() { set(pick(w, oddNumbers)) })
		case bool:
			changes = append(changes, func() { set(!value) })
		default:
			changes = append(changes, func() { set(pick(w, slices.Concat(oddWords, kernel.IDs(play.Behind(w.game).World.Creatures())))) })
		}
	}
	visit("", document, nil)
	pick(w, changes)()
	return must(json.Marshal(document))
}
