// Package extension joins plugins to a game. A plugin's declaration becomes a
// pack whose scripts call the plugin, and what it then does is recorded on a
// tape, so that the same command can be run again with no plugin there.
package extension

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/rules"
	"github.com/osr/osr/internal/api"
	"github.com/osr/osr/internal/library"
	"github.com/osr/osr/internal/shape"
	"github.com/osr/osr/internal/tree"
)

// Limits on one command.
const (
	MaxCalls      = 10_000
	MaxStateBytes = 1 << 20
)

// A Declaration is what a plugin adds. A save embeds it.
type Declaration struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	// StateVersion rises when the plugin's state changes shape.
	StateVersion int `json:"state_version,omitempty"`
	// Commands and Events are tables of pack entries, by bare id.
	Commands *tree.Node `json:"commands,omitempty"`
	Events   *tree.Node `json:"events,omitempty"`
	// Checked lists the commands that the plugin may refuse.
	Checked []string `json:"checked,omitempty"`
	// Subscriptions are names of on hooks, or event types.
	Subscriptions []string `json:"subscriptions,omitempty"`
	// Entries are pack entries that it ships, by kind and then by id.
	Entries *tree.Node `json:"entries,omitempty"`
}

// A Request asks a plugin to run one handler.
type Request struct {
	Kind  string // command, check or event
	Name  string
	Input json.RawMessage // a command's arguments, or an event
	State json.RawMessage
	// StateVersion is the version under which State was written.
	StateVersion int
}

// A Call is a plugin's use of a field or verb.
type Call struct {
	Object string     `json:"object"` // "game", or a creature's id
	Member string     `json:"member"`
	Args   *tree.Node `json:"args,omitempty"`
}

// A Reply is how a handler ended.
type Reply struct {
	State        json.RawMessage // nil if unchanged
	Code, Reason string          // a check's refusal
}

// A Plugin is a running one.
type Plugin interface {
	Declaration() *Declaration
	// Handle runs a handler, and passes each of its calls to serve. It must
	// clean up if serve panics.
	Handle(request *Request, serve func(*Call) json.RawMessage) (Reply, error)
}

// A Take is what one handler did.
type Take struct {
	Calls []*Call    `json:"calls,omitempty"`
	State *tree.Node `json:"state,omitempty"`
}

// A Tape records the handlers of one command, or plays them back.
type Tape struct {
	Takes     []*Take
	Replaying bool
	calls     int
}

type joined struct {
	*Declaration
	plugin Plugin // nil if it is not running
	tape   *Tape
	entry  *catalog.Entry // holds its state
}

var namePattern = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// Join returns lib with what a plugin declares. The plugin itself may be nil.
func Join(lib *library.Library, d *Declaration, plugin Plugin, tape *Tape) (*library.Library, error) {
	j := &joined{d, plugin, tape, &catalog.Entry{ID: d.Name}}
	for _, name := range slices.Concat([]string{d.Name}, d.Commands.Keys(), d.Events.Keys()) {
		if !namePattern.MatchString(name) {
			return nil, fmt.Errorf("plugin %s: the name %.40q must be lower-case letters, digits and _", d.Name, name)
		}
	}
	entries := map[catalog.Kind]*tree.Node{}
	for _, shipped := range d.Entries.Fields() {
		if library.Kinds[catalog.Kind(shipped.Key)] == "" || shipped.Key == string(catalog.Adventures) {
			return nil, fmt.Errorf("plugin %s: %.40q is not a kind of entry that a plugin can ship", d.Name, shipped.Key)
		}
		entries[catalog.Kind(shipped.Key)] = shipped
	}
	for _, declared := range d.Events.Fields() {
		entries[catalog.Events] = entries[catalog.Events].With(declared.Key, declared)
	}
	for _, command := range d.Commands.Fields() {
		entry := command.With("run", j.script("command", command.Key))
		if plugin == nil || slices.Contains(d.Checked, command.Key) {
			entry = entry.With("allow", j.script("check", command.Key))
		}
		entries[catalog.Commands] = entries[catalog.Commands].With(command.Key, entry)
	}
	var hooks *tree.Node
	for _, name := range d.Subscriptions {
		hooks = hooks.With(name, j.script("event", name))
	}
	if hooks != nil {
		entries[catalog.Rules] = entries[catalog.Rules].With("subscriptions", (*tree.Node)(nil).With("on", hooks))
	}
	extended, err := lib.Extend(d.Name, entries)
	if err != nil {
		return nil, fmt.Errorf("plugin %s: %s", d.Name, shape.Brief(err))
	}
	return extended, nil
}

type handler struct {
	*joined
	kind, name string
}

func (j *joined) script(kind, name string) *tree.Node {
	return &tree.Node{Kind: tree.Func, Ref: &handler{j, kind, name}}
}

func (*handler) Place() tree.Place { return tree.Place{} }

// Run calls the plugin, or plays back what it did.
func (h *handler) Run(w *rules.World, self *rules.Owner, it *rules.Moment, point catalog.Point) {
	call := &api.Call{World: w, Self: self, It: it, Point: point, Pack: h.Name}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *api.Mistake:
			h.fail(w, errors.New(shape.Brief(tree.Place{}.Problem("%s", cause.Message).Hint(cause.Suggestion))))
		default:
			panic(cause)
		}
	}()
	switch {
	case h.tape.Replaying && h.kind == "check":
	case h.tape.Replaying:
		h.playBack(call)
	case h.plugin != nil:
		h.runLive(call)
	case h.kind == "check":
		it.Refuse("session.plugin.not_running", "The plugin "+h.Name+" is not running.")
	default:
		h.tape.Takes = append(h.tape.Takes, &Take{}) // an absent subscriber does nothing
	}
}

func (h *handler) fail(w *rules.World, err error) {
	w.Fail(&Fault{fmt.Errorf("plugin %s: %s: %w", h.Name, h.name, err)})
}

// A Fault is a failure of a plugin.
type Fault struct{ error }

func (h *handler) playBack(call *api.Call) {
	if len(h.tape.Takes) == 0 || h.tape.Takes[0] == nil || slices.Contains(h.tape.Takes[0].Calls, nil) {
		h.fail(call.World, errors.New("the log has no record of this"))
	}
	take := h.tape.Takes[0]
	h.tape.Takes = h.tape.Takes[1:]
	for _, recorded := range take.Calls {
		invoke(call, recorded)
	}
	h.keep(call.World, take)
}

func (h *handler) keep(w *rules.World, take *Take) {
	if take.State != nil {
		w.SetStateOn(h.entry, nil, take.State)
	}
}

func (h *handler) runLive(call *api.Call) {
	w, take := call.World, &Take{}
	if h.kind != "check" {
		h.tape.Takes = append(h.tape.Takes, take) // before any handler that this one sets off
	}
	kept := w.StateOn(h.entry, nil)
	request := &Request{Kind: h.kind, Name: h.name, StateVersion: cmp.Or(kept.Get("version"), tree.Int(h.StateVersion)).Int()}
	request.State, _ = kept.Get("data").MarshalJSON() // it came from JSON
	request.Input, _ = h.input(call).MarshalJSON()    // it has been flattened
	reply, err := h.plugin.Handle(request, func(c *Call) json.RawMessage {
		if h.tape.calls++; h.tape.calls > MaxCalls && h.kind != "check" || len(take.Calls) > MaxCalls {
			h.fail(w, fmt.Errorf("it made more than %d calls in one command", MaxCalls))
		}
		result, acted := invoke(call, c)
		if acted || h.kind == "check" {
			take.Calls = append(take.Calls, c)
		}
		encoded, _ := api.Flatten(result).MarshalJSON() // the error is for objects, and none is left
		return encoded
	})
	switch {
	case err != nil:
		h.fail(w, err)
	case h.kind == "check" && reply.Code != "":
		if !namePattern.MatchString(reply.Code) {
			h.fail(w, fmt.Errorf("the code %.40q must be lower-case letters, digits and _", reply.Code))
		}
		call.It.Refuse(h.Name+"."+reply.Code, reply.Reason)
	case len(reply.State) > MaxStateBytes:
		h.fail(w, fmt.Errorf("its state is over %d MB", MaxStateBytes>>20))
	case reply.State != nil && h.kind != "check":
		state, err := tree.FromJSON("", fmt.Appendf(nil, `{"version":%d,"data":%s}`, h.StateVersion, reply.State))
		if err != nil {
			h.fail(w, fmt.Errorf("its state: %s", shape.Brief(err)))
		}
		if !tree.Equal(state, kept) {
			take.State = state
		}
		h.keep(w, take)
	}
}

func (h *handler) input(call *api.Call) *tree.Node {
	it := call.It
	if it.Details != nil && it.Details.Event != nil {
		return api.EventFields(it)
	}
	input := api.Flatten(it.Detail().Args).Without()
	if h.kind == "event" {
		input = input.With("name", tree.String(it.Name))
		return input.With("source", api.Flatten(api.Creature(it.Source))).With("target", api.Flatten(api.Creature(it.Target)))
	}
	return input.With("character_id", api.Flatten(api.Creature(it.Source)))
}

// invoke serves one call, and reports whether it may have changed the game.
func invoke(call *api.Call, c *Call) (result api.Value, acted bool) {
	object := api.Game
	if c.Object != "game" {
		if object = api.Creature(call.World.Creature(c.Object)); object == nil {
			api.Fail("", "nobody in play has the id %.40q", c.Object)
		}
	}
	member := api.TypeOf(object).Member(c.Member)
	if member == nil || !member.Verb {
		return call.Get(object, c.Member), false
	}
	var args api.Args
	for _, arg := range c.Args.Named("").Items {
		if arg.Is(tree.Nil) {
			arg = nil
		}
		args = append(args, arg)
	}
	return call.Invoke(object, member, args), !member.Pure
}
