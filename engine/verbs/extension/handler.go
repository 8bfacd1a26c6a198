package extension

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

// A handler is a script that a plugin runs.
type handler struct {
	*joined
	kind Kind
	name string
}

func (j *joined) script(kind Kind, name string) *tree.Node {
	return &tree.Node{Kind: tree.Func, Ref: &handler{j, kind, name}}
}

func (*handler) Place() tree.Place { return tree.Place{} }

// Run calls the plugin, or plays back what it did.
//
// A handler takes the state whole and gives it back whole, so one that ran
// inside another would have its changes lost. It waits for the other to end.
func (h *handler) Run(w *kernel.World, self *kernel.Owner, it *kernel.Moment, point hook.Point) {
	call := &verbs.Call{World: w, Self: self, It: it, Point: point, Pack: h.Name}
	switch {
	case h.tape.Paused:
	case h.kind == Check:
		h.run(call)
	case h.waiting != nil:
		call.Self, call.It = new(*self), new(*it) // the world reuses both
		h.waiting = append(h.waiting, func() { h.run(call) })
	default:
		h.waiting = []func(){}
		defer func() { h.waiting = nil }()
		h.run(call)
		for i := 0; i < len(h.waiting); i++ {
			h.waiting[i]()
		}
	}
}

func (h *handler) run(call *verbs.Call) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *verbs.Mistake:
			h.fail(call.World, errors.New(shape.Brief(tree.Place{}.Problem("%s", cause.Message).Hint(cause.Suggestion))))
		default:
			panic(cause)
		}
	}()
	switch {
	case h.tape.Replaying && h.kind == Check:
	case h.tape.Replaying:
		h.playBack(call)
	case h.plugin != nil:
		h.runLive(call)
	case h.kind == Check:
		call.It.Refuse("session.plugin.not_running", "The plugin "+h.Name+" is not running.")
	default:
		h.tape.Takes = append(h.tape.Takes, &Take{}) // an absent subscriber does nothing
	}
}

func (h *handler) fail(w *kernel.World, err error) {
	w.Fail(&Fault{fmt.Errorf("plugin %s: %s: %w", h.Name, h.name, err)})
}

// A Fault is a failure of a plugin.
type Fault struct{ error }

func (h *handler) playBack(call *verbs.Call) {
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

func (h *handler) keep(w *kernel.World, take *Take) {
	if take.State != nil {
		w.SetStateOn(h.entry, nil, take.State)
	}
}

func (h *handler) runLive(call *verbs.Call) {
	w, take, calls := call.World, &Take{}, new(int)
	if h.kind != Check {
		calls = &h.tape.calls
		h.tape.Takes = append(h.tape.Takes, take) // before any handler that this one sets off
	}
	kept := w.StateOn(h.entry, nil)
	request := &Request{Kind: h.kind, Name: h.name, State: h.current(w, kept), StateVersion: h.StateVersion}
	request.Input, _ = h.input(call).MarshalJSON() // it has been flattened
	reply, err := h.plugin.Handle(request, func(c *Call) json.RawMessage {
		if *calls++; *calls > maxCalls {
			h.fail(w, fmt.Errorf("it made more than %d calls in one command", maxCalls))
		}
		result, acted := invoke(call, c)
		if acted {
			h.weigh(w, c.Args)
			take.Calls = append(take.Calls, c)
		}
		encoded, _ := call.Refer(result).MarshalJSON() // the error is for objects, and none is left
		return encoded
	})
	switch {
	case err != nil:
		h.fail(w, err)
	case reply.Code == "" && reply.Reason == "":
	case h.kind != Check:
		h.fail(w, fmt.Errorf("it gave the refusal %.40q, and only a command's check can refuse", reply.Code))
	case !namePattern.MatchString(reply.Code):
		h.fail(w, fmt.Errorf("the code %.40q must be lower-case letters, digits and _", reply.Code))
	default:
		call.It.Refuse(h.Name+"."+reply.Code, reply.Reason)
	}
	if h.kind != Check && reply.State != nil {
		if state := h.wrap(w, reply.State); !tree.Equal(state, kept) {
			h.weigh(w, state)
			take.State = state
		}
		h.keep(w, take)
	}
}

// weigh counts something that is about to be recorded. Each handler's own limits would not stop one that runs every turn.
func (h *handler) weigh(w *kernel.World, recorded *tree.Node) {
	if h.tape.weight += recorded.Weight(); h.tape.weight > maxTapeWeight {
		h.fail(w, fmt.Errorf("its calls and changes of state in one command come to more than %d MB", maxTapeWeight>>20))
	}
}

// current returns the plugin's state, upgraded if an earlier version wrote it.
func (h *handler) current(w *kernel.World, kept *tree.Node) json.RawMessage {
	state, _ := kept.Get("data").MarshalJSON() // it came from JSON
	written := cmp.Or(kept.Get("version"), tree.Int(h.StateVersion)).Int()
	if written > h.StateVersion {
		h.fail(w, fmt.Errorf("this game's state is in version %d, and the plugin reads up to %d; upgrade the plugin", written, h.StateVersion))
	} else if written == h.StateVersion {
		return state
	}
	reply, err := h.plugin.Handle(&Request{Kind: Upgrade, State: state, StateVersion: written}, func(*Call) json.RawMessage {
		h.fail(w, errors.New("an upgrade cannot make calls"))
		return nil
	})
	if err == nil && reply.State == nil {
		err = errors.New("it returned none")
	}
	if err != nil {
		h.fail(w, fmt.Errorf("upgrading its state from version %d: %w", written, err))
	}
	return reply.State
}

// wrap checks a state, and adds its version.
func (h *handler) wrap(w *kernel.World, state json.RawMessage) *tree.Node {
	if len(state) > maxStateBytes {
		h.fail(w, fmt.Errorf("its state is over %d MB", maxStateBytes>>20))
	}
	data, err := tree.FromJSON("", state)
	if err != nil {
		h.fail(w, fmt.Errorf("its state is not JSON: %s", shape.Brief(err)))
	}
	if depth(data) > maxStateDepth {
		h.fail(w, fmt.Errorf("its state is nested more than %d deep", maxStateDepth))
	}
	return (*tree.Node)(nil).With("version", tree.Int(h.StateVersion)).With("data", data)
}

// maxStateDepth leaves room for the save that holds the state.
const maxStateDepth = tree.MaxDepth / 2

func depth(n *tree.Node) (deepest int) {
	for _, item := range n.Named("").Items {
		deepest = max(deepest, depth(item))
	}
	return deepest + 1
}

func (h *handler) input(call *verbs.Call) *tree.Node {
	it := call.It
	if h.kind == Event && it.Details != nil && it.Details.Event != nil {
		return verbs.EventFields(it)
	}
	source := verbs.Flatten(verbs.Creature(it.Source))
	if h.kind == Event {
		return (*tree.Node)(nil).With("name", tree.String(it.Name)).With("source", source).
			With("target", verbs.Flatten(verbs.Creature(it.Target)))
	}
	return verbs.Flatten(it.Detail().Args).With("character_id", source)
}

// invoke serves one call, and reports whether it may have changed the game.
func invoke(call *verbs.Call, c *Call) (result verbs.Value, acted bool) {
	object := call.Referent(c.Object)
	member := verbs.TypeOf(object).Member(c.Member)
	if member == nil || !member.Verb {
		return call.Get(verbs.HandleOf(object), c.Member).Node(), false
	}
	args := lists.Map(c.Args.Named("").Items, verbs.DatumOf)
	return call.Invoke(verbs.HandleOf(object), member, args).Node(), !member.Pure
}
