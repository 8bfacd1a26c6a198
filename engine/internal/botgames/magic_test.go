package botgames_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/wirecheck"
)

const magicLength, shortMagicGames, itemsEach = 70, 6, 4

// A spree is one game of a high-level party with random magic, among random monsters.
type spree struct {
	*session.Session
	luck  *rand.Rand
	bot   *bot.Bot
	known map[string]bool // the kinds of magic item that the players have had reason to hear of
	used  *sync.Map       // the spells that have been cast
}

func pickFrom[T any](luck *rand.Rand, from []T) T { return from[luck.IntN(len(from))] }

func highParty(cat *catalog.Catalog, luck *rand.Rand) *catalog.Party {
	party := &catalog.Party{}
	for i, id := range [...]string{"fighter", "cleric", "magic_user", "elf"} {
		class := cat.Class(id)
		sheet := catalog.Sheet{
			Name: "Hero " + string(rune('A'+i)), ClassID: id, Level: class.MaxLevel, MaxHP: 80, Alignment: catalog.Alignment(pickFrom(luck, catalog.Alignment("").Choices())),
			Scores: catalog.Scores{STR: 14, INT: 14, WIS: 14, DEX: 14, CON: 14, CHA: 14}, Equipped: []string{class.Kit["basic"][0]}, Carried: []string{"torch", "tinder_box", "rations_iron", "waterskin"},
		}
		for level := 1; class.Slots(sheet.Level, level) > 0; level++ {
			spells := slices.DeleteFunc(slices.Clone(cat.IDs(catalog.Spells)), func(id string) bool { return class.SpellLevel(cat.Spell(id)) != level })
			for range min(class.Slots(sheet.Level, level), 2) {
				sheet.Memorized = append(sheet.Memorized, pickFrom(luck, spells))
			}
		}
		if class.Casts("arcane") {
			sheet.SpellBook = slices.Compact(slices.Sorted(slices.Values(sheet.Memorized)))
		}
		party.Members = append(party.Members, sheet)
	}
	return party
}

func (s *spree) rule(cmd crawl.Command) error {
	_, err := s.Do(cmd)
	return err
}

// equip grants each member some magic items, and identifies most of them, and sends the party out.
func (s *spree) equip(setOut crawl.Command) (err error) {
	magic := slices.DeleteFunc(slices.Clone(s.Catalog().IDs(catalog.Items)), func(id string) bool { return s.Catalog().Item(id).Magic == "" })
	for _, member := range play.Behind(s).World.Party {
		for range itemsEach {
			err = cmp.Or(err, s.rule(crawl.GrantItem{CharacterID: member.ID, ItemID: pickFrom(s.luck, magic), Quantity: 1}))
			if held := member.Inventory.Items; s.luck.IntN(4) > 0 {
				err = cmp.Or(err, s.rule(crawl.IdentifyItem{CharacterID: member.ID, ItemID: held[len(held)-1].ID}))
			}
		}
	}
	return cmp.Or(err, s.rule(setOut))
}

var magical = []string{"cast_spell", "use_item", "take_action", "equip_item"}

func (s *spree) step(t *testing.T, checkSchemas bool) (err error) {
	if play.Behind(s).Mode() == crawl.Exploring && s.luck.IntN(12) == 0 {
		spawn := crawl.SpawnMonsters{TemplateID: pickFrom(s.luck, s.Catalog().IDs(catalog.Monsters)), Count: dungeon.Count{CountFixed: 1 + s.luck.IntN(3)}, DistanceFeet: 10 + 10*s.luck.IntN(6)}
		return s.rule(spawn)
	}
	view, err := s.View()
	if err != nil {
		return err
	}
	step := bot.Step{View: view.View}
	if step.Actions, err = s.Actions(event.Player); err != nil {
		return err
	}
	if err := cmp.Or(s.checkSecrets(view, offersOf(step.Actions)), s.checkMap(view), s.checkOffers(step), checkWording(view.View, step.Actions)); err != nil {
		return err
	}
	choices := slices.DeleteFunc(slices.Clone(step.Actions), func(a crawl.Action) bool { return !slices.Contains(magical, a.CommandType) })
	if len(choices) == 0 || s.luck.IntN(2) == 0 {
		choices = step.Actions
	}
	if step.Command = s.bot.Choose(step.View, choices); step.Command == nil {
		return bot.ErrDeadEnd
	}
	if step.Result, err = s.DoAs(event.Player, step.Command); err == nil {
		err = cmp.Or(step.Misled(), s.hear(step.Result.Events))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", must(crawl.MarshalCommand(step.Command)), session.Unveil(err))
	}
	if checkSchemas {
		wirecheck.Result(t, s.Session, step.Result)
		checkSubjects(t, s.Session, step.Result.Events)
	}
	return nil
}

// checkOffers puts every offer and declaration through the checks that sending it would meet.
func (s *spree) checkOffers(step bot.Step) (err error) {
	g := play.Behind(s)
	for _, step.Command = range bot.Commands(step.Actions) {
		step.Result = must(s.Preview(event.Player, step.Command))
		if step.Result.Accepted && s.Question() == nil {
			_, err = g.World.Record(func() { step.Result.Rejections = event.List[*event.Rejection](g.Check(step.Command)) })
		}
		if err = cmp.Or(err, step.Misled()); err != nil {
			return fmt.Errorf("%s: %w", must(crawl.MarshalCommand(step.Command)), err)
		}
	}
	return nil
}

// offersOf returns what some actions say, which is much quicker to encode than they are.
func offersOf(actions []crawl.Action) (said []any) {
	for _, action := range actions {
		for _, offer := range action.Offers {
			said = append(said, offer.Label, offer.Command)
		}
		said = append(said, action.Members, action.Allies)
	}
	return said
}

func (s *spree) hear(events []event.Event) error {
	var told []string
	for _, e := range events {
		switch e := e.(type) {
		case *event.SpellCast:
			s.used.Store(e.SpellID, true)
		case *event.ItemIdentified:
			s.known[e.TemplateID] = true
		case *event.HitPointsReported:
			if c := play.Behind(s).World.Creature(e.TargetID); c != nil && c.Side != kernel.PartySide && c.Kind != kernel.Character {
				return fmt.Errorf("the players are told the hit points of %s", c.Label())
			}
		}
		if e.Head().Visibility != event.Player {
			return fmt.Errorf("the players are given %s, which is the referee's", e.Head().Code)
		}
		told = append(told, s.Describe(e))
	}
	return cmp.Or(checkProse(slices.DeleteFunc(slices.Clone(told), func(line string) bool { return line == "" })...), s.checkSecrets(events, told))
}

// checkSecrets looks in what the players are shown for the name or id of any item that they have not identified.
func (s *spree) checkSecrets(shown ...any) error {
	var hidden []*catalog.Item
	for _, c := range slices.Concat(play.Behind(s).World.Creatures(), play.Behind(s).World.Absent()) {
		for item := range c.Inventory.All {
			if item.Known() {
				s.known[item.TemplateID], s.known[item.SeemingID()] = true, true
			} else {
				hidden = append(hidden, item.Template())
			}
		}
	}
	text := string(must(json.Marshal(shown)))
	for _, def := range hidden {
		alike := slices.ContainsFunc(slices.Collect(maps.Keys(s.known)), func(id string) bool {
			return s.known[id] && (strings.Contains(id, def.ID) || strings.Contains(s.Catalog().Item(id).Name, def.Name))
		})
		for _, secret := range [...]string{def.ID, def.Name} {
			if at := strings.Index(text, secret); at >= 0 && !alike && def.Name != def.Looks {
				return fmt.Errorf("the players are shown the unidentified %s: …%s…", def.ID, text[max(at-150, 0):min(at+80, len(text))])
			}
		}
	}
	return nil
}

// checkMap looks on the players' map for a secret door that has not been found.
func (s *spree) checkMap(view session.PlayerView) error {
	for _, level := range view.Explored {
		for side, edge := range level.Edges {
			border, _ := play.Behind(s).Border(fmt.Sprintf("edge:%s:%d:%s", level.DungeonID, level.LevelNumber, side))
			if door := border.Door(); door.Secret && !door.Found && edge.Kind != "wall" {
				return fmt.Errorf("the map shows the secret door at %s", side)
			}
		}
	}
	return nil
}

func TestHighMagic(t *testing.T) {
	cat := must(content.Load(content.Example("starter")))
	adventure, used, commands := must(content.Adventure(cat, "saltworks")), new(sync.Map), new(atomic.Int64)
	t.Cleanup(func() {
		spells := 0
		for range used.Range {
			spells++
		}
		t.Logf("%d commands; %d of %d spells were cast", commands.Load(), spells, len(cat.IDs(catalog.Spells)))
	})
	for game := range cmp.Or(*games, shortMagicGames) {
		t.Run(fmt.Sprint(game), func(t *testing.T) {
			t.Parallel()
			luck := rand.New(rand.NewPCG(uint64(game), 1))
			s := &spree{luck: luck, bot: bot.New(uint64(game), bot.Random), known: map[string]bool{}, used: used}
			s.Session = must(session.New(cat, adventure, highParty(cat, luck), dice.SeedOf(uint64(game)), session.Unattended(event.Referee)))
			err := s.equip(crawl.EnterDungeon{DungeonID: adventure.Dungeons[0].ID})
			for i := 0; err == nil && i < magicLength && play.Behind(s).Mode() != crawl.GameOver && play.Behind(s).Mode() != crawl.Victory; i++ {
				err = s.step(t, game < shortGames)
				commands.Add(1)
			}
			if err = cmp.Or(err, session.Replay(cat, must(s.Save()), nil)); err != nil {
				t.Fatal(err)
			}
			if loaded, _, err := session.Load(cat, must(s.Save())); err != nil || string(must(loaded.Save())) != string(must(s.Save())) {
				t.Fatalf("it does not load as it was saved: %v", err)
			}
		})
	}
}
