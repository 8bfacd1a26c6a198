package sdk

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/osr/osr/plugins/protocol"
)

// A Game is the game in which a handler is running. It serves only until the
// handler returns, and only on its goroutine.
//
// Its methods return no errors. If a call is a mistake, osr undoes the command
// and reports it, and the handler is unwound by a panic that it must not recover.
type Game struct {
	// Actor is who sent a member's command.
	Actor Creature

	stream protocol.Plugin_HandleServer
	events map[reflect.Type]string
}

// A Creature is the id of a character or a monster. It can be kept in state.
// In [Call] and [Game.Do] it may also be a holding, hex, town, cell or edge, as a call gave it.
type Creature string

// World stands for the game itself in [Call] and [Game.Do].
const World Creature = "game"

// A Table is the options of a verb, or an outcome.
type Table map[string]any

// abandoned unwinds a handler whose stream osr has ended.
type abandoned struct{ error }

// Call reads a field, or uses a verb, of [World] or of a thing in it, and returns
// its result. The fields and verbs are those of Lua.
//
//	hp := sdk.Call[int](g, g.Actor, "hp")
//	saved := sdk.Call[bool](g, g.Actor, "save", "death")
//	hex := sdk.Call[sdk.Creature](g, sdk.World, "hex")
//	terrain := sdk.Call[string](g, hex, "terrain")
func Call[T any](g *Game, of Creature, member string, args ...any) (result T) {
	call := &protocol.Call{Object: string(of), Member: member}
	if len(args) > 0 {
		call.ArgsJson = encode(args)
	}
	_ = g.stream.Send(&protocol.PluginMessage{Body: &protocol.PluginMessage_Call{Call: call}}) // Recv fails too
	reply, err := g.stream.Recv()
	if err != nil {
		panic(abandoned{err})
	}
	if err := decodeFields(reply.GetResultJson(), &result); err != nil {
		panic(fmt.Sprintf("%s gave %.60s, which is not a %T", member, reply.GetResultJson(), result))
	}
	return result
}

// Do is [Call] for a verb whose result is not wanted.
func (g *Game) Do(of Creature, verb string, args ...any) { Call[json.RawMessage](g, of, verb, args...) }

// Roll rolls dice such as "2d6+1", on the plugin's own stream.
func (g *Game) Roll(dice string) int { return Call[int](g, World, "roll", dice) }

// Tell gives the players a line of story.
func (g *Game) Tell(text string) { g.Do(World, "tell", text) }

// Party returns the living members, in marching order.
func (g *Game) Party() []Creature { return Call[[]Creature](g, World, "party") }

// Alive reports whether a creature is in play, and not dead.
func (g *Game) Alive(who Creature) bool {
	return Call[Creature](g, World, "creature", who) != "" && Call[bool](g, who, "alive")
}

// Ask stops play until a creature's player, or for [World] the referee, picks a
// choice. The first is taken if nobody can answer. The handler then runs again
// from its start, with the same rolls, and Ask returns the answer.
func (g *Game) Ask(whom Creature, prompt string, choices ...string) string {
	if len(choices) == 0 {
		panic("Ask needs at least one choice")
	}
	return Call[string](g, whom, "ask", prompt, Table{"choices": choices})
}

// Emit emits the [Event] that was declared with the type of fields.
func (g *Game) Emit(fields any) {
	name, declared := g.events[reflect.TypeOf(fields)]
	if !declared {
		panic(fmt.Sprintf("Emit: there is no sdk.Event[%T] among the plugin's Events", fields))
	}
	source, values := reflect.ValueOf(fields), Table{}
	for key, field := range named(source.Type()) {
		values[key] = source.FieldByIndex(field.Index).Interface()
	}
	g.Do(World, "emit", name, values)
}
