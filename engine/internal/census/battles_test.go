package census_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/engine/stage"
	"github.com/osr/osr/internal/reference"
)

// In a short run an ability may have no occasion, and only errors count. A
// full run goes on until the rarest has had one, as a rat's disease must.
const fullRun, mostBattles, longestBattle = 50, 2000, 30

var battlesEach = flag.Int("battles", 3, "how many battles each monster fights; from 50, each of its battle abilities must fire")

// grounds are the terrain of the halls that the battles take turns in.
var grounds = [...]string{
	`{}`, `{"tags": ["open_sky", "high_ceiling", "vegetation", "earth"]}`, `{"abilities": "water", "tags": "ship"}`, `{}`, `{"abilities": "deep_water"}`,
}

// A hall is a corridor of four cells, of which the first may be a lair.
const hall = `{"levels": {"1": {
	"map": "+---+---+---+---+---+\n| @  1~   ~   ~   ~ |\n+---+---+---+---+---+",
	"wandering": {"chance": 6, "every": "1 day", "rows": {"1": %s}}, "terrain": {"~": %s}, "areas": {"1": {"encounter": [%s]}}}}}`

// guises are what the first member may be under: each gives some ability its occasion.
var guises = [...]string{
	`{"extends": "aloft"}`, `{"condition": "invisible"}`, `{"size": "large"}`, `{"tags": "cold_creature"}`, `{}`, `{}`,
}

// A trial is the battles of one monster.
type trial struct {
	*testing.T
	monster *catalog.Monster
	parties []*catalog.Party
	fired   map[string]bool
}

func (tr *trial) watch(w *kernel.World) {
	w.Fired = func(entry *catalog.Entry) { tr.fired[entry.ID] = true }
	w.Watch = func(change kernel.Adjustment) { w.Fired(change.By) }
}

// fight plays one battle: in the monster's lair, as it wanders, or placed at some distance.
func (tr *trial) fight(number int) error {
	luck := rand.New(rand.NewPCG(uint64(number), 0))
	count := 1 + luck.IntN(max(2, 12/max(tr.monster.HD.Count, 1)))
	if tr.monster.HD.Count <= 4 && number%8 == 1 {
		count = 24
	}
	group, keyed := fmt.Sprintf(`{"monster": %q, "count": %d}`, tr.monster.ID, count), ""
	var meeting crawl.Command
	switch number % 3 {
	case 0:
		keyed = strings.Replace(group, "}", `, "hoard": true}`, 1)
	case 1:
		meeting = crawl.RunProcedure{Procedure: "wandering"}
	default:
		meeting = crawl.SpawnMonsters{TemplateID: tr.monster.ID, Count: dungeon.Count{CountFixed: count}, DistanceFeet: []int{5, 20, 70, 150}[luck.IntN(4)]}
	}
	scene := &stage.Scene{Catalog: srd()}
	if err := scene.Stage(must(tree.FromJSON("", fmt.Appendf(nil, hall, group, grounds[number%len(grounds)], keyed)))); err != nil {
		return err
	}
	game := must(session.New(scene.Catalog, scene.Adventure, tr.parties[luck.IntN(len(tr.parties))], dice.SeedOf(uint64(number)),
		session.WithWorld(tr.watch), session.Unattended(event.Player, event.Referee)))
	w, guise := play.Behind(game).World, must(srd().Effect(guises[luck.IntN(len(guises))]))
	must(w.Record(func() {
		for _, member := range w.Party {
			w.Attach(must(srd().Effect(`{"tags": "water"}`)), &kernel.Moment{Target: member}) // so that they can wade in
		}
		w.Attach(guise, &kernel.Moment{Target: w.Party[0]})
	}))
	opening := []crawl.Command{
		crawl.EnterDungeon{DungeonID: scene.Adventure.Dungeons[0].ID},
		crawl.LightSource{CharacterID: w.Party[0].ID, ItemID: "torch"},
		crawl.MoveParty{Direction: dungeon.East},
	}
	if meeting != nil {
		opening = append(opening, crawl.MoveParty{Direction: dungeon.East}, meeting)
	}
	for _, cmd := range opening {
		if err := send(game, cmd); err != nil {
			return err
		}
	}
	for range longestBattle {
		e := play.Behind(game).Encounter()
		if e == nil {
			break
		}
		if err := send(game, next(e, luck)); err != nil {
			return err
		}
	}
	_, _, err := session.Load(scene.Catalog, must(game.Save()))
	return err
}

func send(game *session.Session, cmd crawl.Command) error {
	result, err := game.Do(cmd)
	if err == nil && !result.Accepted {
		err = result.Rejections[0]
	}
	if err != nil {
		return fmt.Errorf("%s: %w", must(crawl.MarshalCommand(cmd)), err)
	}
	return nil
}

// next mostly fights sensibly, and now and then stands idle or falls back.
func next(e *battle.Encounter, luck *rand.Rand) crawl.Command {
	if !e.InBattle && luck.IntN(4) == 0 {
		return crawl.Wait{}
	} else if !e.InBattle {
		return crawl.EngageBattle{}
	}
	var round crawl.ResolveBattleRound
	whim := luck.IntN(12)
	for _, f := range e.Declarers() {
		d := crawl.Declaration{CharacterID: f.ID, Action: "hold"}
		if retreat := (crawl.Declaration{CharacterID: f.ID, Action: "move", Move: "retreat"}); whim == 0 && e.CheckDeclaration(retreat) == nil {
			d = retreat
		} else if whim > 2 {
			d = e.Suggest(f)
		}
		if whim == 3 || whim == 4 {
			d = improvise(e, f, d)
		}
		round.Declarations = append(round.Declarations, d)
	}
	return round
}

// improvise has a member do what only some foes make possible, if it can.
func improvise(e *battle.Encounter, f *battle.Fighter, usual crawl.Declaration) crawl.Declaration {
	var ideas []crawl.Declaration
	for _, grant := range f.Grants() {
		ideas = append(ideas, crawl.Declaration{CharacterID: f.ID, Action: grant.Action.ID, TargetGroupID: usual.TargetGroupID})
	}
	for _, id := range srd().IDs(catalog.Actions) {
		idea := usual
		idea.Options = []string{id}
		ideas = append(ideas, idea)
	}
	if i := slices.IndexFunc(ideas, func(idea crawl.Declaration) bool { return e.CheckDeclaration(idea) == nil }); i >= 0 {
		return ideas[i]
	}
	return usual
}

// inBattle are the hooks that only a fight sets off.
var inBattle = strings.Fields(`attack attacks attacked defence damage damage_dealt damage_taken hit hit_taken kill death act move targeted
	initiative morale block_start block_end round_start round_end battle_start`)

func fights(ability *catalog.Ability) bool {
	return ability.Aura != nil || slices.ContainsFunc(ability.Actions, func(a *catalog.Action) bool { return a.Admits("battle") }) ||
		slices.ContainsFunc(ability.Hooks, func(h catalog.Hook) bool { return slices.Contains(inBattle, h.Point.Info().What) })
}

func TestEveryMonsterFights(t *testing.T) {
	var parties []*catalog.Party
	for _, file := range [...]string{"testdata/parties/rabble.toml", "testdata/parties/heroes.toml"} {
		parties = append(parties, must(content.ParseParty(srd(), file, reference.Read(t, file))))
	}
	var excused map[string]map[string]string
	if err := toml.Unmarshal(reference.Read(t, "testdata/differences.toml"), &excused); err != nil {
		t.Fatal(err)
	}
	for _, id := range srd().IDs(catalog.Monsters) {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			tr := &trial{t, srd().Monster(id), parties, map[string]bool{}}
			awaited := func(ability *catalog.Ability) bool {
				excuse := cmp.Or(excused["battles"][id+" "+ability.ID], excused["battles"][ability.ID])
				return *battlesEach >= fullRun && fights(ability) && !tr.fired[ability.ID] && excuse == ""
			}
			fought := 0
			for ; fought < *battlesEach || fought < mostBattles && slices.ContainsFunc(tr.monster.Abilities, awaited); fought++ {
				if err := tr.fight(fought); err != nil {
					t.Fatalf("battle %d: %v", fought, err)
				}
			}
			if fought > *battlesEach {
				t.Logf("it took %d battles for every ability to fire", fought)
			}
			for _, ability := range tr.monster.Abilities {
				if awaited(ability) {
					t.Errorf("%s never fired", ability.ID)
				}
			}
		})
	}
}
