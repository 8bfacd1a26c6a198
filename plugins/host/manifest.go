package host

import (
	"errors"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs/extension"
	"github.com/osr/osr/plugins/protocol"
)

// What a plugin says of itself is kept in every save, so it is held to the limits of a pack.
const (
	maxName = 200
	maxText = 64 << 10
)

// declare turns a manifest into pack entries, which the pack loader then checks.
func declare(m *protocol.Manifest) (*extension.Declaration, error) {
	if m.Name == "" || m.Version == "" {
		return nil, errors.New("its manifest needs a name and a version")
	}
	if len(m.Name) > maxName || len(m.Version) > maxName || len(m.Description) > maxText {
		return nil, fmt.Errorf("its name and version can each be %d bytes, and its description %d KB", maxName, maxText>>10)
	}
	if len(m.Subscriptions) > extension.MaxDeclared {
		return nil, fmt.Errorf("it has more than %d subscriptions", extension.MaxDeclared)
	}
	for i, name := range m.Subscriptions {
		if slices.Contains(m.Subscriptions[:i], name) {
			return nil, fmt.Errorf("it subscribes to %.40q twice", name)
		}
	}
	d := &extension.Declaration{
		Name: m.Name, Version: m.Version, Description: m.Description, StateVersion: int(m.StateVersion),
		Subscriptions: m.Subscriptions, Pack: m.PackToml, Observer: m.Observer,
	}
	for _, command := range m.Commands {
		if command.Checked {
			d.Checked = append(d.Checked, command.Name)
		}
	}
	var err error
	if d.Commands, err = byName("command", m.Commands, commandEntry); err != nil {
		return nil, err
	}
	d.Events, err = byName("event", m.Events, eventEntry)
	return d, err
}

func byName[T interface{ GetName() string }](what string, list []T, entry func(T) (*tree.Node, error)) (table *tree.Node, err error) {
	if len(list) > extension.MaxDeclared {
		return nil, fmt.Errorf("it has more than %d %ss", extension.MaxDeclared, what)
	}
	for _, item := range list {
		if table.Get(item.GetName()) != nil {
			return nil, fmt.Errorf("the name %.40q is taken by another %s", item.GetName(), what)
		}
		n, err := entry(item)
		if err != nil {
			return nil, fmt.Errorf("%s %.40q: %w", what, item.GetName(), err)
		}
		table = table.With(item.GetName(), n)
	}
	return table, nil
}

// An entry is a table that leaves out what a manifest has not set.
type entry struct{ *tree.Node }

func newEntry(description string) entry {
	return entry{&tree.Node{Kind: tree.Table}}.text("description", description)
}

func (e entry) with(set bool, key string, value *tree.Node) entry {
	if set {
		return entry{e.With(key, value)}
	}
	return e
}

func (e entry) text(key, value string) entry { return e.with(value != "", key, tree.String(value)) }

func (e entry) texts(key string, values []string) entry {
	return e.with(len(values) > 0, key, tree.ListOf(values, tree.String))
}

func commandEntry(c *protocol.Command) (*tree.Node, error) {
	args, err := byName("argument", c.Args, fieldEntry)
	return newEntry(c.Description).text("name", c.Title).text("by", c.By).texts("during", c.Modes).with(args != nil, "args", args).Node, err
}

func eventEntry(e *protocol.EventType) (*tree.Node, error) {
	fields, err := byName("field", e.Fields, fieldEntry)
	return newEntry(e.Description).text("visibility", e.Visibility).text("message", e.Message).with(fields != nil, "fields", fields).Node, err
}

func fieldEntry(f *protocol.Field) (*tree.Node, error) {
	field := newEntry(f.Description).text("type", f.Type).texts("choices", f.Choices).
		with(f.Min != nil, "min", tree.Int(int(f.GetMin()))).with(f.Max != nil, "max", tree.Int(int(f.GetMax())))
	if f.DefaultJson == "" {
		return field.Node, nil
	}
	value, err := tree.FromJSON("", []byte(f.DefaultJson))
	if err != nil {
		return nil, fmt.Errorf("its default is not JSON: %s", shape.Brief(err))
	}
	return field.With("default", value), nil
}
