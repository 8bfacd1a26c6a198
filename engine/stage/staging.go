package stage

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/session"
)

//go:embed arena.toml
var arena []byte

// New returns a scene in the arena, under the default rules.
func New(cat *catalog.Catalog) (*Scene, error) {
	file, err := tree.NewFile("arena.toml", "", arena)
	if err != nil {
		return nil, err
	}
	written, err := tree.ParseTOML(file)
	if err != nil {
		return nil, err
	}
	s := &Scene{Catalog: cat, Rules: catalog.DefaultRules(), Seed: dice.SeedOf(1)}
	s.known, s.holders = map[string]*kernel.Creature{}, map[*kernel.Item]string{}
	return s, s.Stage(written)
}

// Stage sets the scene in an adventure that is written for it.
func (s *Scene) Stage(written *tree.Node) error {
	if fn := written.Find(func(n *tree.Node) bool { return n.Is(tree.Func) || n.Is(tree.Object) }); fn != nil {
		return errors.New("an adventure that is written in a test can hold only data")
	}
	id := "the_test_arena"
	for s.Catalog.Has(catalog.Adventures, id) {
		id += "_2"
	}
	cat, err := s.Catalog.Extend("", map[catalog.Kind]*tree.Node{catalog.Adventures: (*tree.Node)(nil).With(id, written)})
	if err == nil {
		s.Catalog, s.Adventure = cat, cat.Entry(catalog.Adventures, id).(*dungeon.Adventure)
	}
	return err
}

// Character adds a member at the rear of the party, and returns its id.
func (s *Scene) Character(sheet catalog.Sheet) (id string, err error) {
	switch {
	case !s.Started():
		party := &catalog.Party{Members: []catalog.Sheet{sheet}}
		if s.game, err = session.New(s.Catalog, s.Adventure, party, s.Seed, session.WithRules(s.Rules), session.WithWorld(s.prepare)); err != nil {
			s.game = nil
		}
	case s.play().Encounter() != nil:
		err = errors.New("characters must join before any monster")
	default:
		err = s.Must(s.Do(crawl.AddMember{Character: sheet}))
	}
	if err != nil {
		return "", err
	}
	party := s.world().Party
	return party[len(party)-1].ID, nil
}

// Arrive has the party come to a dungeon's entrance as it does in play, but with no time passing.
func (s *Scene) Arrive(dungeonID string) error {
	return s.atEntrance(dungeonID, func(g *play.Game, entrance play.Spot) error { return g.MoveTo(entrance.Ref()) })
}

// Supplied returns a sheet with ammunition for its weapons, if the scene's rules count it.
func (s *Scene) Supplied(sheet catalog.Sheet) catalog.Sheet {
	rules, _ := s.Adventure.Under(s.Catalog, s.Rules) // a fault in them is reported as the game starts
	return kernel.Supplied(s.Catalog, rules, sheet)
}

// Create makes the sheet of a 1st-level character with the scene's dice, or returns why it cannot.
func (s *Scene) Create(draft catalog.Draft, rolled catalog.Scores) (sheet catalog.Sheet, refused event.Rejections, err error) {
	err = s.act(func(w *kernel.World) {
		var made kernel.Created
		if made, refused = w.Create(draft, rolled); refused == nil {
			sheet = made.Sheet()
		}
	})
	return sheet, refused, err
}

// Identify tells a creature what all its items are.
func (s *Scene) Identify(id string) error {
	return s.act(func(w *kernel.World) {
		for item := range w.Creature(id).Inventory.All {
			w.Identify(w.Creature(id), item)
		}
	})
}

// Bestow puts an effect on a member, as if it had cast it.
func (s *Scene) Bestow(id string, effect *catalog.Effect, origin *catalog.Entry) error {
	return s.act(func(w *kernel.World) {
		c := w.Creature(id)
		w.Attach(effect, &kernel.Moment{Origin: origin, Source: c, Target: c, Level: c.Level})
	})
}

// Enter puts the party at the entrance, where nothing hears it come, to stage something else there.
func (s *Scene) Enter() error {
	return s.atEntrance("", (*play.Game).StartAt)
}

// atEntrance does nothing if the party is inside already. With no id, any dungeon will do.
func (s *Scene) atEntrance(id string, put func(*play.Game, play.Spot) error) (refusal error) {
	a := s.play().Adventure
	if s.play().Level() != nil && (id == "" || id == s.play().Location().DungeonID) {
		return nil
	}
	if a.Region != nil && id == "" { // the way in is the open country
		err := s.act(func(*kernel.World) { refusal = put(s.play(), s.play().Ground(s.play().Hex())) })
		return cmp.Or(err, refusal)
	}
	site := a.Dungeon(id)
	if id == "" {
		site = a.Dungeons[0]
	} else if site == nil {
		return fmt.Errorf("the adventure has no dungeon %q", id)
	}
	level := site.Entry()
	if level == nil {
		return errors.New("this dungeon has no entrance")
	}
	err := s.act(func(*kernel.World) {
		refusal = put(play.Behind(s.game), play.Spot{DungeonID: site.ID, Level: level, Cell: *level.Entrance})
	})
	return cmp.Or(err, refusal)
}

// Foes are some monsters of one kind.
type Foes struct {
	Monster  string `json:"monster" shape:"required,ref=monsters"`
	Count    int    `json:"count" shape:"min=1,max=100"`      // By default 1.
	HP       int    `json:"hp" shape:"min=1,max=10000"`       // By default rolled.
	Distance int    `json:"distance" shape:"min=1,max=10000"` // In feet. By default they are within reach.
	Scale    int    `json:"scale" shape:"min=1,max=30"`       // 3 reads ranges and movement in yards. By default the place gives it.
}

// Meet brings in a hostile group, and returns its ids. Nobody is surprised, no
// loaded die is used, and the battle waits for [Scene.Engage].
func (s *Scene) Meet(foes Foes) (ids []string, err error) {
	if err := s.Enter(); err != nil {
		return nil, err
	}
	kept := s.Dice
	s.staging = true
	defer func() { s.Dice, s.staging = kept, false }()
	s.Dice = map[string][]int{hook.RollSurprise.Name(): {6, 6}, hook.RollReaction.Name(): {12}}
	spawn := crawl.SpawnMonsters{TemplateID: foes.Monster, Count: dungeon.Count{CountFixed: max(foes.Count, 1)}, DistanceFeet: cmp.Or(foes.Distance, catalog.MeleeReach)}
	var refusal error
	err = s.act(func(w *kernel.World) {
		before := kernel.IDs(w.Creatures())
		if refusal = s.play().Issue(spawn); refusal != nil {
			return
		}
		for _, c := range w.Creatures() {
			if !slices.Contains(before, c.ID) && c.TemplateID == w.Catalog.Monster(foes.Monster).ID {
				ids, c.MaxHP, c.HP = append(ids, c.ID), cmp.Or(foes.HP, c.MaxHP), cmp.Or(foes.HP, c.HP)
			}
		}
		if s.play().Encounter() != nil && foes.Scale > 0 {
			s.play().Rescale(foes.Scale)
		}
		if e := s.play().Encounter(); e != nil && !e.InBattle {
			e.SetStance("hostile")
		}
	})
	return ids, cmp.Or(err, refusal)
}

// Engage starts the battle, if there is an encounter that is not yet one.
func (s *Scene) Engage() error {
	if s.play().Mode() != crawl.InEncounter {
		return nil
	}
	return s.Must(s.Do(crawl.EngageBattle{}))
}

// Round plays a round of battle, in which members with no declaration hold, and
// a spell with no mode has its first. The party acts first, unless initiative has been loaded.
func (s *Scene) Round(declarations ...crawl.Declaration) (session.Result, error) {
	if err := s.Engage(); err != nil {
		return session.Result{}, err
	}
	declarations = slices.Clone(declarations)
	for i := range declarations {
		d := &declarations[i]
		if spell := s.Catalog.Spell(d.SpellID); spell != nil && d.SpellMode == "" && spell.Mode("", d.Reversed) != nil {
			d.SpellMode = spell.Mode("", d.Reversed).Key
		}
	}
	if e := s.play().Encounter(); e != nil {
		for _, f := range e.Declarers() {
			if !slices.ContainsFunc(declarations, func(d crawl.Declaration) bool { return d.CharacterID == f.ID }) {
				declarations = append(declarations, crawl.Declaration{CharacterID: f.ID, Action: "hold"})
			}
		}
	}
	if initiative := hook.RollInitiative.Name(); s.Dice[initiative] == nil && !s.world().Rules.IndividualInitiative {
		s.Load(initiative, 6, 1)
		defer func() { delete(s.Dice, initiative) }()
	}
	return s.Do(crawl.ResolveBattleRound{Declarations: declarations})
}
