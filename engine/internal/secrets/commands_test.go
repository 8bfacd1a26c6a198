package secrets_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

func pick[T any](t *table, from ...T) T { return from[t.luck.IntN(len(from))] }

// next returns an offered command, an illegal one or one of the referee's, and who sends it.
func (t *table) next(player event.Visibility, view *crawl.View, actions []crawl.Action) (event.Visibility, crawl.Command) {
	if q := t.Question(); q != nil && q.For == event.Referee {
		return event.Referee, crawl.Answer{Choice: q.Default}
	}
	switch roll := t.luck.IntN(20); {
	case roll < 11:
		actions = slices.DeleteFunc(slices.Clone(actions), func(a crawl.Action) bool { return a.Referee })
		if cmd := t.bots[roll/7].Choose(view, actions); cmd != nil {
			return player, cmd
		}
	case roll < 13:
		return event.Referee, pick[crawl.Command](t,
			crawl.EndEncounter{Outcome: "departed"}, crawl.RollDice{Expression: "1d20+7919"}, crawl.RecordNote{Text: "zqnote"}, crawl.SpawnMonsters{
				TemplateID: pick(t, "veil/shade", "goblin"), Count: dungeon.Count{CountFixed: 1}, DistanceFeet: pick(t, 10, 100),
			})
	}
	return player, t.illegal(pick(t, append(t.secretIDs(), "torch", "character-0001", "monster-0001", "nothing", "")...))
}

// secretIDs returns ids that are right, and that the players have not been given.
func (t *table) secretIDs() []string {
	ids := []string{"zqkey", "veil/zqkey", "cell:crypt:2:1,0", "edge:crypt:2:1,0:west", "zqtopic", "zqlurker", "zqtruant"}
	g := play.Behind(t.Session)
	for marker, guesses := range map[string][]string{
		"zqspell": {"zqspell", "veil/zqspell"}, "zqwand": {"veil/zqwand", "zqwand_bolt"}, "zqsword": {"zqsword"}, "zqking": {"zqking"},
	} {
		if !t.revealed[marker] {
			ids = append(ids, guesses...)
		}
	}
	view := encode(must(t.View()))
	for _, c := range g.World.Creatures() {
		if c.Side != kernel.PartySide && c.Alive() && !strings.Contains(view, c.ID) {
			ids = append(ids, c.ID, c.ID, c.ID)
		}
	}
	must(g.World.Record(func() {
		for _, member := range g.World.Party {
			for _, grant := range member.Grants() {
				if marker := markers.FindString(grant.Action.ID); marker != "" && !t.revealed[marker] {
					ids = append(ids, grant.Action.ID)
				}
			}
		}
	}))
	slices.Sort(ids)
	return ids
}

// illegal returns a command that takes no heed of the mode, the range or the offers, with an id somewhere in it.
func (t *table) illegal(id string) crawl.Command {
	w := play.Behind(t.Session).World
	member := pick(t, w.Party...)
	who, item, target := member.ID, "torch", pick(t, w.Creatures()...).ID
	if held := slices.Collect(member.Inventory.All); held != nil {
		unknown := slices.DeleteFunc(slices.Clone(held), (*kernel.Item).Known)
		item = pick(t, slices.Concat(held, unknown, unknown, unknown)...).Ref()
	}
	order := func(keys string) string {
		var all []string
		for _, other := range w.Party.Able() {
			all = append(all, fmt.Sprintf(`{"character_id":%q,%s}`, other.ID, map[bool]string{true: keys, false: `"action":"hold"`}[other == member]))
		}
		return `"resolve_battle_round","declarations":[` + strings.Join(all, ",") + `]`
	}
	forms := []string{
		`"use_item",WHO,"item_id":ITEM`, `"use_item",WHO,"item_id":ITEM,"target_id":TARGET`,
		`"use_item",WHO,"item_id":ITEM,"targets":[TARGET]`, `"use_item",WHO,"item_id":ITEM,"targets":[ID]`,
		`"use_item",WHO,"item_id":ITEM,"mode":ID`, `"use_item",WHO,"item_id":ITEM,"spell_id":ID`, `"use_item",WHO,"item_id":ID`,
		`"equip_item",WHO,"item_id":ITEM`, `"equip_item",WHO,"item_id":ID`, `"light_source",WHO,"item_id":ID`, `"drop_items",WHO,"item_ids":[ID]`,
		`"give_items",WHO,"recipient_id":ID,"item_ids":[ITEM]`, `"purchase_equipment",WHO,"item_ids":[ID]`, `"sell_treasure","item_ids":[ID]`,
		`"cast_spell",WHO,"spell_id":ID`, `"cast_spell",WHO,"spell_id":"magic_missile","targets":[ID,ID,ID]`, `"learn_spell",WHO,"spell_id":ID`,
		`"cast_spell",WHO,"spell_id":"light_mu","targets":[ID]`, `"cast_spell",WHO,"spell_id":"polymorph_self","args":{"form":ID}`,
		`"prepare_spells",WHO,"selections":[{"spell_id":ID}]`, `"take_action",WHO,"action":ID`, `"parley","character_id":ID`,
		`"take_treasure","feature_id":ID`, `"search",WHO,"kind":"room_traps"`, `"open_door","direction":"south"`, `"extinguish_source",WHO`,
		`"veil/stumble",WHO`, `"veil/pray",WHO`, `"activate_quest","quest_id":ID`,
		`"talk","person_id":ID`, `"talk","person_id":"porter","topic":ID`, `"approach_group","person_id":ID`, `"pick_pockets",WHO,"victim":ID`,
		`"buy_ware",WHO,"person_id":ID,"ware_id":"torch"`, `"buy_ware",WHO,"person_id":"porter","ware_id":ID`,
	}
	if t.luck.IntN(3) == 0 {
		forms = forms[:3] // items have the most ways of being refused
	}
	if play.Behind(t.Session).Mode() == crawl.InBattle && t.luck.IntN(4) > 0 {
		forms = []string{
			order(`"action":"use_item","item_id":ITEM,"targets":[TARGET]`), order(`"action":"use_item","item_id":ITEM,"spell_mode":ID`),
			order(`"action":"attack","targets":[ID]`), order(`"action":"attack","targets":[TARGET],"weapon_id":ID`), order(`"action":ID`),
			order(`"action":"cast","spell_id":ID,"spell_mode":"x"`), order(`"action":"give_item","item_id":ID,"targets":[TARGET]`),
		}
	}
	fill := strings.NewReplacer("WHO", `"character_id":`+encode(who), "ITEM", encode(item), "TARGET", encode(target), "ID", encode(id))
	if cmd, err := t.Parse([]byte(`{"command_type":` + fill.Replace(pick(t, forms...)) + `}`)); err == nil {
		return cmd
	}
	return crawl.Wait{}
}

// tryOut is DoAs, with no events, and is undone if the command is accepted.
func (t *table) tryOut(role event.Visibility, cmd crawl.Command) (session.Result, error) {
	result, err := t.DoAs(role, cmd)
	if result.Events = nil; result.Accepted {
		must(t.Do(crawl.Undo{}))
	}
	return result, err
}

func TestARightGuessIsAnsweredAsAWrongOne(t *testing.T) {
	tally := map[string]int{}
	for seed := range uint64(cmp.Or(*games, shortGames)) {
		game := sit(seed, tally)
		for i := 0; i < gameLength && !game.over(); i++ {
			right := pick(game, game.secretIDs()...)
			guess := string(must(crawl.MarshalCommand(game.illegal(right))))
			if named := strings.Count(guess, encode(right)); named > 0 && game.Question() == nil {
				wrong := "x" + right[1:]
				blunder := must(game.Parse([]byte(strings.ReplaceAll(guess, encode(right), encode(wrong)))))
				for _, send := range [...]func(event.Visibility, crawl.Command) (session.Result, error){game.Preview, game.tryOut} {
					// The blunder may name the right id too, as a target that is picked at random.
					want := strings.ReplaceAll(game.reply(send(event.Player, blunder)), wrong, right)
					if got := game.reply(send(event.Player, must(game.Parse([]byte(guess))))); got != want {
						t.Fatalf("game %d: %s\ngets %s\nand with a wrong id %s", seed, guess, got, want)
					}
				}
				tally["guesses"]++
			}
			_, cmd := game.next(event.Player, must(game.View()).View, must(game.Actions(event.Player)))
			result, _ := game.Do(cmd) // a script may fail
			game.learn(result.Events)
		}
	}
	if t.Log(tally); tally["guesses"] < 100 {
		t.Error("too few guesses were made")
	}
}
