// Package extension joins plugins to a game. A plugin's declaration becomes a
// pack whose scripts call the plugin, and what it then does is recorded on a
// tape, so that the same command can be run again with no plugin there.
//
// The manual does not list this package, so it may change in any release.
package extension

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// Limits on one command.
const (
	maxCalls      = 10_000
	maxStateBytes = 1 << 20
	// maxTapeWeight bounds, in bytes of memory, the calls and states that the log keeps for one command.
	maxTapeWeight = 64 << 20
)

// MaxDeclared bounds each list in a declaration.
const MaxDeclared = 200

// A Declaration is what a plugin adds. A save embeds it.
type Declaration struct {
	Name        string `json:"name"`
	Version     string `json:"version"`
	Description string `json:"description,omitempty"`
	// StateVersion rises when the plugin's state changes shape.
	StateVersion int `json:"state_version,omitempty"`
	// Commands and Events are tables of pack entries, by bare id.
	Commands *tree.Node `json:"commands,omitempty"`
	Events   *tree.Node `json:"events,omitempty"`
	// Checked lists the commands that the plugin may refuse.
	Checked []string `json:"checked,omitempty"`
	// Subscriptions are names of on hooks, or event types.
	Subscriptions []string `json:"subscriptions,omitempty"`
	// Pack is the entries that it ships, as TOML, by kind and then by id.
	Pack string `json:"pack,omitempty"`
	// Observer is set if it wants a [Report] of each command.
	Observer bool `json:"observer,omitempty"`
}

// A Kind is a sort of handler.
type Kind int

// The kinds, numbered as in plugin.proto.
const (
	Command Kind = iota + 1
	Check
	Event
	Upgrade
)

// A Request asks a plugin to run one handler.
type Request struct {
	Kind  Kind
	Name  string
	Input json.RawMessage // a command's arguments, or an event
	State json.RawMessage
	// StateVersion is the version under which State was written.
	StateVersion int
}

// A Call is a plugin's use of a field or verb.
type Call struct {
	Object string     `json:"object"` // "game", or a reference that a call gave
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
	// Observe cannot fail, since the command is already part of the game.
	Observe(report *Report)
}

// A Handle is how programs outside this module hold a [Plugin].
type Handle interface{ open() Plugin }

// A Door, embedded, makes a [Handle].
type Door func() Plugin

func (d Door) open() Plugin { return d() }

// Open returns the plugin behind a handle.
func Open(h Handle) Plugin { return h.open() }

// A Take is what one handler did.
type Take struct {
	Calls []*Call    `json:"calls,omitempty"`
	State *tree.Node `json:"state,omitempty"`
}

// A Tape records the handlers of one command, or plays them back.
type Tape struct {
	Takes     []*Take
	Replaying bool
	// Paused keeps subscribers from running where no command would record them.
	Paused bool
	calls  int
	weight int // of Takes
}

type joined struct {
	*Declaration
	plugin Plugin // nil if it is not running
	tape   *Tape
	entry  *catalog.Entry // holds its state
	// waiting are the handlers that a running one has set off. It is nil if none is running.
	waiting []func()
}

// subscriber is the id of the house rule that carries a plugin's subscriptions.
const subscriber = "subscriptions"

var namePattern = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// Join returns cat with what a plugin declares. The plugin itself may be nil.
func Join(cat *catalog.Catalog, d *Declaration, plugin Plugin, tape *Tape) (*catalog.Catalog, error) {
	j := &joined{Declaration: d, plugin: plugin, tape: tape, entry: &catalog.Entry{ID: d.Name}}
	if max(len(d.Commands.Fields()), len(d.Events.Fields()), len(d.Subscriptions)) > MaxDeclared { // a save may claim any number
		return nil, fmt.Errorf("plugin %.40s: it has more than %d commands, events or subscriptions", d.Name, MaxDeclared)
	}
	for _, name := range slices.Concat([]string{d.Name}, d.Commands.Keys(), d.Events.Keys()) {
		if !namePattern.MatchString(name) {
			return nil, fmt.Errorf("plugin %s: the name %.40q must be lower-case letters, digits and _", d.Name, name)
		}
	}
	entries, err := d.shipped()
	if err != nil {
		return nil, fmt.Errorf("plugin %s: %w", d.Name, err)
	}
	for _, declared := range d.Events.Fields() {
		entries[catalog.Events] = entries[catalog.Events].With(declared.Key, declared)
	}
	for _, command := range d.Commands.Fields() {
		entry := command.With("run", j.script(Command, command.Key))
		if plugin == nil || slices.Contains(d.Checked, command.Key) {
			entry = entry.With("allow", j.script(Check, command.Key))
		}
		entries[catalog.Commands] = entries[catalog.Commands].With(command.Key, entry)
	}
	var hooks *tree.Node
	for _, name := range d.Subscriptions {
		hooks = hooks.With(name, j.script(Event, name))
	}
	if hooks != nil {
		entries[catalog.Rules] = entries[catalog.Rules].With(subscriber, (*tree.Node)(nil).With("on", hooks))
	}
	extended, err := cat.Extend(d.Name, entries)
	if err != nil {
		return nil, fmt.Errorf("plugin %s: %s", d.Name, shape.Brief(err))
	}
	return extended, nil
}

// shipped parses the plugin's pack.
func (d *Declaration) shipped() (map[catalog.Kind]*tree.Node, error) {
	file, err := tree.NewFile("pack", d.Name, []byte(d.Pack))
	if err != nil {
		return nil, err
	}
	kinds, err := shape.ReadTOML(file)
	if err != nil {
		return nil, err
	}
	entries := map[catalog.Kind]*tree.Node{}
	for _, table := range kinds.Fields() {
		kind := catalog.Kind(table.Key)
		if pack.Kinds[kind] == "" && kind != pack.SharedState || kind == catalog.Adventures || !table.Is(tree.Table) {
			return nil, table.KeyAt.Problem("%.40q is not a kind of entry that a plugin can ship", table.Key)
		}
		entries[kind] = table
	}
	for kind, declared := range map[catalog.Kind][]string{catalog.Commands: d.Commands.Keys(), catalog.Events: d.Events.Keys(),
		catalog.Rules: {subscriber}} {
		for _, name := range declared {
			if taken := entries[kind].Get(name); taken != nil {
				return nil, taken.KeyAt.Problem("the name %q is taken by the plugin itself", name)
			}
		}
	}
	return entries, nil
}
