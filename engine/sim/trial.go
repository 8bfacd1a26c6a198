package sim

import (
	"fmt"
	"slices"

	"github.com/osr/osr/engine/battle"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
	"github.com/osr/osr/engine/session"
)

// maxRounds ends a fight in which neither side can harm the other.
const maxRounds = 200

// An Outcome is how one trial went.
type Outcome struct {
	Won, Undecided bool
	Rounds         int // that the party declared
	Deaths         int
}

// arena is a corridor of two cells, with no road and no wandering monsters.
var arena = &dungeon.Adventure{
	Name: "Arena", Town: dungeon.Town{Name: "Town"},
	Dungeons: []*dungeon.Dungeon{{ID: "arena", Name: "the arena", Levels: []*dungeon.Level{{
		Number: 1, Width: 2, Height: 1, Entrance: &dungeon.Cell{}, Wandering: &dungeon.Wandering{},
		Edges: map[dungeon.Side]*dungeon.Edge{{Cell: dungeon.Cell{1, 0}, West: true}: {Kind: "open"}},
	}}}},
}

// A table is a game that takes commands.
type table interface {
	Do(crawl.Command) (session.Result, error)
	Game() *crawl.Game
}

// A bareTable runs the rules as a session does, and keeps no log of them.
type bareTable struct{ game *crawl.Game }

func (b bareTable) Game() *crawl.Game { return b.game }

func (b bareTable) Do(cmd crawl.Command) (result session.Result, err error) {
	result.Events, err = b.game.World.Record(func() {
		if result.Rejections = event.List[*event.Rejection](b.game.Check(cmd)); result.Rejections == nil {
			b.game.Play(cmd)
		}
	})
	result.Accepted = result.Rejections == nil
	return result, err
}

type trial struct {
	*Fight
	game table
	Outcome
	over  bool
	watch func([]event.Event)
}

// Trial plays the fight with the dice of one trial, counted from 1. It ends when
// either side has fallen, or when the morale of the last foes breaks. Watch, if
// not nil, is given the events of each command.
func (f *Fight) Trial(number int, watch func(*session.Session, []event.Event)) (Outcome, error) {
	if len(f.Foes) == 0 {
		return Outcome{}, errNoFoes
	}
	game, err := session.New(f.Catalog, arena, f.Party, f.seedOf(number), session.WithRules(f.Rules), session.Unattended(event.Player, event.Referee))
	if err != nil {
		return Outcome{}, err
	}
	t := trial{Fight: f, game: game}
	if watch != nil {
		t.watch = func(events []event.Event) { watch(game, events) }
	}
	if err := t.play(); err != nil {
		return Outcome{}, fmt.Errorf("trial %d: %w", number, err)
	}
	return t.Outcome, nil
}

// quickTrial is [Fight.Trial] for a fight that is known to be well formed. One
// that fails is played again in a session, which words the error.
func (f *Fight) quickTrial(number int, scratch *rules.Scratch) (outcome Outcome, err error) {
	defer func() {
		if recover() != nil || err != nil {
			outcome, err = f.Trial(number, nil)
		}
	}()
	w, err := rules.NewWorld(f.Catalog, f.Rules, f.seedOf(number))
	if err != nil {
		return outcome, err
	}
	w.WorkIn(scratch)
	t := trial{Fight: f, game: bareTable{crawl.New(w, arena)}}
	if err = w.Muster(f.Party.Members); err == nil {
		err = t.play()
	}
	return t.Outcome, err
}

func (t *trial) play() error {
	err := t.send(crawl.EnterDungeon{DungeonID: "arena"})
	for _, foes := range t.Foes {
		spawn := crawl.SpawnMonsters{TemplateID: foes.MonsterID, DistanceFeet: t.Distance}
		if spawn.CountFixed = foes.Count.Min(); foes.Count.Count > 0 {
			spawn.Count = dungeon.Count{CountDice: foes.Count.String()}
		}
		if err == nil && t.game.Game().Mode() != crawl.GameOver {
			t.over, t.Won = false, false
			err = t.send(spawn)
		}
	}
	declarations := make([]battle.Declaration, 0, len(t.Party.Members))
	for err == nil && !t.over {
		switch e := t.game.Game().Encounter(); {
		case e == nil || t.Rounds == maxRounds:
			t.Undecided, t.over = true, true
		case !e.InBattle:
			err = t.send(crawl.EngageBattle{})
		default:
			t.Rounds++
			declarations = t.declare(e, declarations[:0])
			err = t.send(crawl.ResolveBattleRound{Declarations: declarations})
		}
	}
	t.Deaths = max(len(t.Party.Members)-len(t.game.Game().World.Party.Living()), 0)
	return err
}

func (t *trial) send(cmd crawl.Command) error {
	result, err := t.game.Do(cmd)
	if round, fighting := cmd.(crawl.ResolveBattleRound); fighting && err == nil && !result.Accepted {
		for i, d := range round.Declarations { // the tactic has met something that it cannot do
			if t.game.Game().Encounter().CheckDeclaration(d) != nil {
				round.Declarations[i] = battle.Declaration{CharacterID: d.CharacterID, Action: "hold"}
			}
		}
		result, err = t.game.Do(round)
	}
	if err != nil {
		return err
	}
	if !result.Accepted {
		return result.Rejections[0]
	}
	if t.watch != nil {
		t.watch(result.Events)
	}
	for _, e := range result.Events {
		switch e := e.(type) {
		case *event.BattleEnded:
			t.over, t.Won = true, t.Won || e.Code == "battle.ended.victory"
		case *event.GameOver:
			t.over = true
		case *event.MonsterFled:
			if e := t.game.Game().Encounter(); e == nil || standingFoes(e) == nil {
				t.over, t.Won = true, true
			}
		}
	}
	return nil
}

// standingFoes returns the first group of foes that is neither dead nor broken.
func standingFoes(e *battle.Encounter) *battle.Group {
	for _, g := range e.Groups {
		if g.Side == rules.MonsterSide && !g.Broken && g.Living() > 0 {
			return g
		}
	}
	return nil
}

func (t *trial) declare(e *battle.Encounter, declarations []battle.Declaration) []battle.Declaration {
	foes := standingFoes(e)
	for _, f := range e.Declarers() {
		if t.Tactic != Melee || foes == nil {
			declarations = append(declarations, e.Suggest(f))
			continue
		}
		d := battle.Declaration{CharacterID: f.ID, Action: "attack", Move: "close", TargetGroupID: foes.ID}
		if i := slices.IndexFunc(f.Inventory.Wielded, func(item *rules.Item) bool { return item.Template().Has(catalog.Melee | catalog.Missile) }); i >= 0 {
			d.WeaponID = f.Inventory.Wielded[i].Ref()
		}
		declarations = append(declarations, d)
	}
	return declarations
}
