// Package sdk writes osr plugins in Go. A plugin is a program whose main calls
// [Serve] with a [Plugin]: its commands, its events and its subscriptions.
//
// One process serves many games, and a handler is run again from its start
// after a question. So a handler keeps nothing in variables of its own, and
// takes all chance from [Game.Roll]: what it must remember goes in the state.
//
// The arguments of a command and the fields of an event are the fields of a
// struct. Each is a string, an int, a bool or a [Creature], with these tags:
//
//	json     its name; by default the field's name in snake_case
//	doc      what it means
//	choices  the only texts allowed, with commas between
//	min, max the bounds of an integer
//	default  its value when it is left out
package sdk

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/osr/osr/plugins/protocol"
)

// A Plugin is all that a program adds to a game. S is what it remembers about
// each game, which osr saves as JSON and which starts as the zero S.
type Plugin[S any] struct {
	// Name is lower-case letters, digits and _. It prefixes all that the plugin adds.
	Name, Version, Description string
	Events                     []EventType
	// Handlers are made by [Command] and [On].
	Handlers []Handler[S]
	// Pack is entries to ship, as TOML with tables such as [monsters.porter].
	Pack string
	// StateVersion rises when S changes shape. Upgrade then converts what an
	// earlier version saved.
	StateVersion int
	Upgrade      func(from int, state json.RawMessage) (S, error)
	// Observe hears of each command once it is committed, and of each undo. It
	// is the place for side effects, and cannot change the game.
	Observe func(*Report) error
}

// A Report is a committed or undone command, with its events.
type Report = protocol.Report

// An EventType is an [Event] of any fields.
type EventType interface {
	declare() (*protocol.EventType, reflect.Type, error)
}

// An Event declares a type of event with the fields of the struct F. Give an F to [Game.Emit].
type Event[F any] struct {
	Name, Description string
	// Message is how it reads, with {field} for each value.
	Message string
	// Secret keeps it from the players.
	Secret bool
}

func (e Event[F]) declare() (*protocol.EventType, reflect.Type, error) {
	fields, err := fieldsOf(reflect.TypeFor[F]())
	declared := &protocol.EventType{Name: e.Name, Description: e.Description, Message: e.Message, Fields: fields}
	if e.Secret {
		declared.Visibility = "referee"
	}
	return declared, reflect.TypeFor[F](), err
}

// A Handler is a [Command], or a subscription from [On].
type Handler[S any] interface {
	register(*server[S]) error
}

// A Sender is who may send a command.
type Sender string

// The senders. A member's command has a [Game.Actor].
const (
	Member  Sender = ""
	Party   Sender = "party"
	Referee Sender = "referee"
)

// A Command is something to do, with the fields of the struct A as its arguments.
type Command[S, A any] struct {
	// Title is what a menu calls it. By default it is made from the name.
	Name, Title, Description string
	// Modes are any of town, exploring, encounter and battle. The default is the first two.
	Modes []string
	By    Sender
	// Check, if set, may return [Refuse]. It can only read, and it is also called to list legal actions.
	Check func(g *Game, state *S, args A) error
	// Run carries it out. An error undoes the whole command.
	Run func(g *Game, state *S, args A) error
}

//nolint:unused // the linter does not follow a generic interface
func (c Command[S, A]) register(s *server[S]) error {
	args, err := fieldsOf(reflect.TypeFor[A]())
	if err != nil {
		return fmt.Errorf("command %s: %w", c.Name, err)
	}
	if c.Run == nil {
		return fmt.Errorf("command %s has no Run", c.Name)
	}
	s.manifest.Commands = append(s.manifest.Commands, &protocol.Command{
		Name: c.Name, Title: c.Title, Description: c.Description, Args: args, Modes: c.Modes, By: string(c.By), Checked: c.Check != nil,
	})
	s.handlers[route{protocol.Request_KIND_COMMAND, c.Name}] = typed(c.Run)
	if c.Check != nil {
		s.handlers[route{protocol.Request_KIND_CHECK, c.Name}] = typed(c.Check)
	}
	return nil
}

// On subscribes to an on hook, such as "day", for which E is [Moment]; or to an
// event type, such as "leveled_up" or "weather/changed", for which E is a struct
// of the fields that are wanted. The function runs inside the command, and may act.
func On[S, E any](name string, hear func(g *Game, state *S, e E) error) Handler[S] {
	return subscription[S]{name, typed(hear)}
}

// A Moment is what an on hook is told. A creature is empty if there is none.
type Moment struct {
	Name           string
	Source, Target Creature
}

type subscription[S any] struct {
	name string
	hear handlerFunc[S]
}

//nolint:unused // the linter does not follow a generic interface
func (on subscription[S]) register(s *server[S]) error {
	s.manifest.Subscriptions = append(s.manifest.Subscriptions, on.name)
	s.handlers[route{protocol.Request_KIND_EVENT, on.name}] = on.hear
	return nil
}

type handlerFunc[S any] func(g *Game, state *S, input string) error

func typed[S, I any](run func(*Game, *S, I) error) handlerFunc[S] {
	return func(g *Game, state *S, input string) error {
		var value I
		if err := decodeFields(input, &value); err != nil {
			return fmt.Errorf("its input does not fit a %T: %w", value, err)
		}
		return run(g, state, value)
	}
}

type refusal struct{ code, reason string }

func (r *refusal) Error() string { return r.reason }

// Refuse is how a command's Check says no. Front ends see the code as
// PLUGIN.CODE, and show the reason.
func Refuse(code, format string, args ...any) error {
	return &refusal{code, fmt.Sprintf(format, args...)}
}
