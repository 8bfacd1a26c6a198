package play

import (
	"cmp"
	"reflect"
	"slices"
	"sync"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// Check returns the reasons why a valid command would be refused. It changes nothing.
func (g *Game) Check(cmd crawl.Command) event.Rejections {
	_, refused := g.check(cmd)
	return refused
}

func (g *Game) check(cmd crawl.Command) (checked, event.Rejections) {
	t := crawl.TypeOf(g.World.Catalog, cmd)
	if mode := g.Mode(); !slices.Contains(t.Modes, mode) {
		return checked{}, event.Reject("session.command.wrong_mode").With("command", t.Name).With("mode", string(mode)).Only()
	}
	c, refused := handlerOf(cmd).check(g, cmd)
	if refused == nil && !t.Referee && g.World.Listens(hook.AllowCommand) {
		refused = g.vetoCommand(t, cmd).Only()
	}
	return c, refused
}

// Preview is [Game.Check] without the checks that would give a secret away,
// such as whether a door is locked.
func (g *Game) Preview(cmd crawl.Command) event.Rejections {
	g.discreet = true
	defer func() { g.discreet = false }()
	return g.Check(cmd)
}

// vetoCommand asks the hooks of the member who acts, or else of everyone.
func (g *Game) vetoCommand(t *crawl.CommandType, cmd crawl.Command) *event.Rejection {
	subjects := g.World.Party.Living()
	if ids := shape.Named(cmd, "actor"); ids != nil && g.member(ids[0]) != nil {
		subjects = []*kernel.Creature{g.member(ids[0])}
	}
	args := sync.OnceValue(func() catalog.Value { return fieldsOf(cmd) })
	for _, c := range subjects {
		request := kernel.Moment{Source: c, Target: c, Name: t.Name, Details: &kernel.Details{CommandArgs: args}}
		if refusal := g.World.Allows(hook.AllowCommand, c, &request); refusal != nil {
			return refusal
		}
	}
	return nil
}

// fieldsOf has a key for a field that was left out too, so that a hook reads nil there.
func fieldsOf(cmd crawl.Command) catalog.Value {
	data, _ := crawl.MarshalCommand(cmd) // it has been validated
	fields, _ := tree.FromJSON("", data)
	for _, field := range shape.Fields(reflect.TypeOf(cmd)) {
		if fields.Get(field.Key) == nil {
			fields = fields.With(field.Key, nil)
		}
	}
	return fields
}

func (g *Game) member(id string) *kernel.Creature { return g.World.Party.Member(id) }

func (g *Game) checkMember(id string) *event.Rejection {
	if g.member(id) == nil {
		return event.Reject("session.command.unknown_member").With("character", id)
	}
	return nil
}

func (g *Game) checkActor(id string) *event.Rejection {
	if c := g.member(id); c != nil && !c.Able() {
		return event.Reject("session.command.member_incapacitated").With("character", id)
	}
	return g.checkMember(id)
}

func (g *Game) checkHands() *event.Rejection {
	if leader := g.World.Party.Leader(); leader == nil || !leader.Able() {
		return event.Reject("session.command.member_incapacitated").With("character", cmp.Or(leader, g.World.Party[0]).ID)
	}
	return nil
}

// refuseIf returns a rejection with that code if the fault holds.
func refuseIf(fault bool, code string, params ...string) *event.Rejection {
	if !fault {
		return nil
	}
	refusal := event.Reject(code)
	for i := 0; i+1 < len(params); i += 2 {
		refusal = refusal.With(params[i], params[i+1])
	}
	return refusal
}
