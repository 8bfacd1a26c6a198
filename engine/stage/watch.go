package stage

import (
	"cmp"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
)

// A Watcher is told what content does behind the events. Any of its functions may be nil.
type Watcher struct {
	Ran      func(*catalog.Entry) // whose hook or outcome runs, or that adjusts a figure
	Adjusted func(Adjustment)
	Printed  func(string)
}

// An Adjustment is one change that content makes to a figure.
type Adjustment struct {
	By        *catalog.Entry
	Subject   string // its name, or ""
	Figure    string
	Operation catalog.Operation
	Amount    float64
}

// Watch replaces the scene's watcher.
func (s *Scene) Watch(watcher Watcher) {
	if s.watcher = watcher; s.Started() {
		s.watcher.attach(s.world())
	}
}

func (watcher Watcher) attach(w *kernel.World) {
	w.Ran, w.Print = watcher.Ran, watcher.Printed
	w.Watch = func(change kernel.Adjustment) {
		if watcher.Ran != nil {
			watcher.Ran(change.By)
		}
		if watcher.Adjusted != nil {
			told := Adjustment{By: change.By, Figure: change.Point.Info().What, Operation: change.Operation, Amount: change.Amount}
			if change.Subject != nil {
				told.Subject = change.Subject.Label()
			}
			watcher.Adjusted(told)
		}
	}
}

// Emitted counts the events so far of the step that is under way.
func (s *Scene) Emitted() int { return len(s.world().Emitted()) }

// Effects counts those that are running.
func (s *Scene) Effects() int { return len(s.world().Ledger.Effects) }

// Members counts the party.
func (s *Scene) Members() int { return len(s.world().Party) }

// Mode returns the phase that the game is in.
func (s *Scene) Mode() crawl.Mode { return s.play().Mode() }

// Engaged reports whether an encounter is open.
func (s *Scene) Engaged() bool { return s.play().Encounter() != nil }

// A Standing is how one creature stands.
type Standing struct {
	ID, Name      string
	Class         string // its name, or "" for a monster
	Level         int
	Alive         bool
	HP, MaxHP, AC int
	Effects       []string // the condition or kind of each
}

// Standings describes everyone in play, in order of arrival. It stops short if a value hook fails.
func (s *Scene) Standings() (all []Standing) {
	_, _ = s.world().Record(func() { // the rules report the failure when they read the figure
		for _, c := range s.world().Creatures() {
			one := Standing{ID: c.ID, Name: c.Label(), Level: c.HD(), Alive: c.Alive(), HP: c.HP, MaxHP: c.MaxHP, AC: c.AC()}
			if class := c.Class(); class != nil {
				one.Class = class.Name
			}
			for _, effect := range c.Effects() {
				one.Effects = append(one.Effects, cmp.Or(effect.Def.Condition, effect.Def.Kind))
			}
			all = append(all, one)
		}
	})
	return all
}

// IsFoe reports whether an id is that of a creature or a group on the other side.
func (s *Scene) IsFoe(id string) bool {
	if e := s.play().Encounter(); e != nil && e.Group(id) != nil {
		return e.Group(id).Side == kernel.MonsterSide
	}
	return s.known[id] != nil && s.known[id].Side == kernel.MonsterSide
}

// ItemRefs returns how commands name each item of a kind that a creature has, or if there is no such creature, that the members have.
func (s *Scene) ItemRefs(holderID, itemID string) (refs []string) {
	holders := s.world().Party
	if holder := s.known[holderID]; holder != nil {
		holders = kernel.Party{holder}
	}
	for _, holder := range holders {
		for item := range holder.Inventory.All {
			if item.TemplateID == itemID {
				refs = append(refs, item.Ref())
			}
		}
	}
	return refs
}

// Granted returns the actions that a creature's abilities, items and effects give it.
func (s *Scene) Granted(id string) (actions []*catalog.Action, err error) {
	_, err = s.world().Record(func() {
		actions = lists.Map(s.known[id].Grants(), func(grant kernel.Grant) *catalog.Action { return grant.Action })
	})
	return actions, err
}

// CheckDeclaration returns the reason why the open encounter would refuse one, or nil.
func (s *Scene) CheckDeclaration(d crawl.Declaration) (refusal *event.Rejection, err error) {
	_, err = s.world().Record(func() { refusal = s.play().Encounter().CheckDeclaration(d) })
	return refusal, err
}

// UsualOrders returns the default declarations for the next round of battle.
func (s *Scene) UsualOrders() (declarations []crawl.Declaration, err error) {
	_, err = s.world().Record(func() { declarations = s.play().Encounter().Orders(nil) })
	return declarations, err
}
