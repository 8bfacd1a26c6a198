// Package bot plays games for tests. It knows only what a player is shown: the
// view, the legal actions, and whether its last command was refused.
//
//	err := bot.New(seed, bot.Purposeful).Play(game, 500, nil)
//
// The manual does not list this package, so it may change in any release.
package bot

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// A Style is a way to play.
type Style int

const (
	// Purposeful explores, searches, opens doors, fights and returns to town.
	Purposeful Style = iota
	// Random picks any type of command that is offered, then any offer of it.
	Random
)

// ErrDeadEnd means that a game is not over, and offers the players nothing.
var ErrDeadEnd = errors.New("the game is not over, and nothing can be done")

// A Bot plays one game. The same seed and the same game give the same commands.
type Bot struct {
	style Style
	rand  *rand.Rand
	memory

	view    *crawl.View
	actions []crawl.Action
}

// New returns a bot that has seen nothing.
func New(seed uint64, style Style) *Bot {
	return &Bot{style: style, rand: rand.New(rand.NewPCG(seed, uint64(style))), memory: newMemory()}
}

// A Step is one command, with what it was chosen from and what came of it.
type Step struct {
	View    *crawl.View
	Actions []crawl.Action
	Command crawl.Command
	Result  session.Result // as the players see it
}

// Play sends commands until the game is over or it has sent limit of them. It
// calls after, if not nil, for each, and stops at the first error.
func (b *Bot) Play(s *session.Session, limit int, after func(Step) error) error {
	for i := range limit {
		step, err := b.Step(s)
		if err == nil && step.Command == nil {
			break
		}
		if err == nil && after != nil {
			err = after(step)
		}
		if err != nil {
			return fmt.Errorf("command %d, %T%+v: %w", i+1, step.Command, step.Command, session.Unveil(err))
		}
	}
	return nil
}

// Step sends one command as a player. Its Command is nil if the game is over.
func (b *Bot) Step(s *session.Session) (step Step, err error) {
	view, err := s.View()
	if step.View = view.View; err != nil || view.Mode == crawl.GameOver || view.Mode == crawl.Victory {
		return step, err
	}
	if step.Actions, err = s.Actions(event.Player); err != nil {
		return step, err
	}
	if step.Command = b.Choose(step.View, step.Actions); step.Command == nil {
		return step, ErrDeadEnd
	}
	if step.Result, err = s.DoAs(event.Player, step.Command); !step.Result.Accepted {
		b.Refused()
	}
	return step, err
}

// Choose returns a command made from the offers, or nil if there are none.
func (b *Bot) Choose(view *crawl.View, actions []crawl.Action) (cmd crawl.Command) {
	b.view = view
	b.actions = slices.DeleteFunc(slices.Clone(actions), func(a crawl.Action) bool { return len(a.Offers) == 0 || movesOn(a) })
	if len(b.actions) == 0 {
		return nil
	}
	for i, action := range b.actions {
		b.actions[i].Offers, b.actions[i].Members = crawl.Expand(action.Offers...), slices.Clone(action.Members)
		for j, member := range action.Members {
			b.actions[i].Members[j].Offers = member.Expand()
		}
	}
	if b.style == Purposeful {
		b.observe(view)
		cmd = b.decide()
	}
	if cmd == nil {
		cmd = b.anything()
	}
	b.last = cmd
	return cmd
}

// movesOn reports whether an action would leave the adventure that the bot was set to play.
func movesOn(a crawl.Action) bool {
	_, moves := a.Offers[0].Command.(crawl.MoveOn)
	return moves
}

func (b *Bot) anything() crawl.Command {
	action := pick(b, b.actions)
	if action.Members != nil {
		return b.round(action, 2)
	}
	return pick(b, action.Offers).Command
}

func pick[T any](b *Bot, from []T) T { return from[b.rand.IntN(len(from))] }

func (b *Bot) oneIn(n int) bool { return b.rand.IntN(n) == 0 }

// offered returns one of the offers of type C that suit, or nil. With no test, all suit.
func offered[C crawl.Command](b *Bot, suits func(C) bool) crawl.Command {
	var found []crawl.Command
	for _, action := range b.actions {
		for _, offer := range action.Offers {
			cmd, ok := offer.Command.(C)
			if !ok {
				break
			}
			if suits == nil || suits(cmd) {
				found = append(found, cmd)
			}
		}
	}
	if found == nil {
		return nil
	}
	return pick(b, found)
}

// first returns the command of the first rule that has one.
func first(rules ...func() crawl.Command) crawl.Command {
	for _, rule := range rules {
		if cmd := rule(); cmd != nil {
			return cmd
		}
	}
	return nil
}

func (b *Bot) decide() crawl.Command {
	switch mode := b.view.Mode; {
	case mode == crawl.Town && b.view.Region != nil:
		return first(b.trade, b.unstick, b.mend, b.prepare, b.talk, b.dabbleInTown, b.cross)
	case mode == crawl.Town:
		return first(b.trade, b.mend, b.prepare, b.talk, b.setOut)
	case mode == crawl.Exploring && b.view.Location.Kind == "region":
		return first(b.unstick, b.talk, b.loot, b.prepare, b.dabbleOutside, b.cross)
	case mode == crawl.Exploring:
		return first(b.unstick, b.light, b.talk, b.loot, b.catchBreath, b.travel)
	case mode == crawl.InEncounter:
		return b.meet()
	default:
		return b.fight()
	}
}
