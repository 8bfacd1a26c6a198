package sim

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/lists"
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

// do runs a command: in the session, or else as a session would, with no log.
func (t *trial) do(cmd crawl.Command) (result session.Result, err error) {
	if t.session != nil {
		return t.session.Do(cmd)
	}
	result.Events, err = t.game.World.Record(func() { result.Rejections = event.List[*event.Rejection](t.game.Play(cmd)) })
	result.Accepted = result.Rejections == nil
	return result, err
}

type trial struct {
	*Fight
	game    *play.Game
	session *session.Session // if the trial is played in one
	Outcome
	over  bool
	watch func([]event.Event)
}

// Trial plays the fight with the dice of one trial, counted from 1. It ends when
// either side has fallen, or when the morale of the last foes breaks. Watch, if
// not nil, is given the events of each command.
func (f *Fight) Trial(number int, watch func(*session.Session, []event.Event)) (Outcome, error) {
	arena, err := f.arena()
	if err != nil {
		return Outcome{}, err
	}
	game, err := session.New(f.Catalog, arena, f.supplied(), f.seedOf(number), session.WithRules(f.Rules), session.Unattended(event.Player, event.Referee))
	if err != nil {
		return Outcome{}, err
	}
	t := trial{Fight: f, game: play.Behind(game), session: game}
	if watch != nil {
		t.watch = func(events []event.Event) { watch(game, events) }
	}
	if err := t.play(); err != nil {
		return Outcome{}, fmt.Errorf("trial %d: %w", number, err)
	}
	return t.Outcome, nil
}

// supplied returns the party, with ammunition for the weapons that lack it.
func (f *Fight) supplied() *catalog.Party {
	if f.Party == nil {
		return nil
	}
	party := *f.Party
	party.Members = slices.Clone(party.Members)
	for i, member := range party.Members {
		party.Members[i] = kernel.Supplied(f.Catalog, f.Rules, member)
	}
	return &party
}

// quickTrial is [Fight.Trial] for a fight that is known to be well formed, with no session.
func (f *Fight) quickTrial(number int, arena *dungeon.Adventure, party *catalog.Party, scratch *kernel.Scratch) (outcome Outcome, err error) {
	defer func() {
		if cause := recover(); cause != nil { // on this goroutine it would end the caller's whole program
			err = fmt.Errorf("osr has a bug: %v\n%s", cause, debug.Stack())
		}
		if err != nil {
			err = fmt.Errorf("trial %d: %w", number, err)
		}
	}()
	w, err := kernel.NewWorld(f.Catalog, f.Rules, f.seedOf(number))
	if err != nil {
		return outcome, err
	}
	scratch.LendTo(w)
	t := trial{Fight: f, game: play.New(w, arena)}
	_, fault := w.Record(func() { err = w.MusterWith(party.Members, &party.Company) })
	if err = cmp.Or(fault, err); err == nil {
		err = t.play()
	}
	return t.Outcome, err
}

func (t *trial) play() error {
	err := t.send(entry(t.game.Adventure))
	if err == nil && t.game.Encounter() == nil && t.game.Check(crawl.ApproachGroup{}) == nil { // they are at peace
		err = t.send(crawl.ApproachGroup{})
	}
	if err == nil && !t.over && t.game.Encounter() == nil { // they pass for scenery, until the party lingers
		err = t.send(crawl.Rest{Kind: "turn"})
	}
	declarations := make([]crawl.Declaration, 0, len(t.Party.Members))
	for err == nil && !t.over {
		switch e := t.game.Encounter(); {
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
	t.Deaths = max(len(t.Party.Members)-len(t.game.World.Party.Living()), 0)
	return err
}

func (t *trial) send(cmd crawl.Command) error {
	result, err := t.do(cmd)
	if round, fighting := cmd.(crawl.ResolveBattleRound); fighting && err == nil && !result.Accepted {
		for i, d := range round.Declarations { // the tactic has met something that it cannot do
			if t.game.Encounter().CheckDeclaration(d) != nil {
				round.Declarations[i] = crawl.Declaration{CharacterID: d.CharacterID, Action: "hold"}
			}
		}
		result, err = t.do(round)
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
			if e := t.game.Encounter(); e == nil || standingFoes(e) == nil {
				t.over, t.Won = true, true
			}
		}
	}
	return nil
}

// standingFoes returns the first group of foes that is neither dead nor broken.
func standingFoes(e *battle.Encounter) *battle.Group {
	return lists.Find(e.Groups, func(g *battle.Group) bool { return g.Side == kernel.MonsterSide && !g.Broken && g.Living() > 0 })
}

func (t *trial) declare(e *battle.Encounter, declarations []crawl.Declaration) []crawl.Declaration {
	foes := standingFoes(e)
	if t.Tactic != Melee || foes == nil {
		return e.Orders(declarations)
	}
	for _, f := range e.Declarers() {
		d := crawl.Declaration{CharacterID: f.ID, Action: "attack", Move: "close", TargetGroupID: foes.ID}
		if i := slices.IndexFunc(f.Inventory.Wielded, func(item *kernel.Item) bool { return item.Template().Has(catalog.Melee | catalog.Missile) }); i >= 0 {
			d.WeaponID = f.Inventory.Wielded[i].Ref()
		}
		declarations = append(declarations, d)
	}
	return declarations
}
