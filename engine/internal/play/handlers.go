package play

import (
	"reflect"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
)

// A handler is what one type of command does.
type handler struct {
	// check is pure, and returns the reasons to refuse.
	check func(*Game, crawl.Command) (checked, event.Rejections)
	apply func(*Game, checked)
}

// checked is a command with what its check has worked out.
type checked struct {
	command crawl.Command
	round   *battle.Round
}

// rules is the receiver of a command's methods: the kind of place where it can be given, the [referee], or [anywhere].
type rules interface{ ~struct{ *Game } }

// anywhere has the commands that do not depend on the place.
type anywhere struct{ *Game }

// handle enters a command in the table. Each file calls it from init, since some commands issue others.
// The first check, which may be nil, gives one reason; any that follows gives them all.
func handle[R rules, C crawl.Command](apply func(R, C), first func(R, C) *event.Rejection, then ...func(R, C) event.Rejections) {
	check := func(g *Game, cmd crawl.Command) (_ checked, refused event.Rejections) {
		if first != nil {
			refused = first(R{g}, cmd.(C)).Only()
		}
		if refused == nil && then != nil {
			refused = then[0](R{g}, cmd.(C))
		}
		return checked{command: cmd}, refused
	}
	handlers[reflect.TypeFor[C]()] = &handler{check, func(g *Game, c checked) { apply(R{g}, c.command.(C)) }}
}

var handlers = map[reflect.Type]*handler{}

func handlerOf(cmd crawl.Command) *handler { return handlers[reflect.TypeOf(cmd)] }
