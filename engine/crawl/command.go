package crawl

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// Label is what every command has.
type Label struct {
	Source string `json:"source,omitempty"` // A note for the log, with no effect on play.

	prefixed bool // see [Spelled]
}

func (l Label) label() Label { return l }

// A Command is one of the structs that embed [Label].
type Command interface{ label() Label }

// A CommandType describes one kind of command.
type CommandType struct {
	Name        string
	Modes       []Mode
	Menu        string // the heading that its pack lists it under, if any
	Referee     bool   // players may not send it
	Consequence bool   // an adventure's triggers and quests may issue it

	goType reflect.Type
	action *catalog.Action
}

var (
	anyMode  = []Mode{Town, Exploring, InEncounter, InBattle, GameOver, Victory}
	builtIns = describeAll(slices.Concat(
		exploringCommands, goodsCommands, campCommands, magicCommands, townCommands, travelCommands, fightingCommands, serviceCommands,
		peopleCommands, refereeCommands, sessionCommands,
	))
	byGoType = indexTypes(builtIns)
)

var sessionCommands = []Command{Answer{}, Undo{}}

// Answer settles the open question.
type Answer struct {
	Label  `command:"answer"`
	Choice string `json:"choice" shape:"required" text:"long"` // One of the question's choices.
}

// Undo takes back the last command.
type Undo struct {
	Label `command:"undo" by:"referee"`
}

// describeAll reads the tags on each command's Label: its name, its modes
// (by default all), and whether it is by the referee or an adventure too.
func describeAll(commands []Command) (types []*CommandType) {
	for _, cmd := range commands {
		tag := reflect.TypeOf(cmd).Field(0).Tag
		t := &CommandType{Name: tag.Get("command"), Referee: tag.Get("by") != "", Consequence: tag.Get("by") == "adventure", goType: reflect.TypeOf(cmd)}
		for mode := range strings.FieldsSeq(tag.Get("modes")) {
			t.Modes = append(t.Modes, Mode(mode))
		}
		if t.Modes == nil {
			t.Modes = anyMode
		}
		types = append(types, t)
	}
	return types
}

func indexTypes(types []*CommandType) map[reflect.Type]*CommandType {
	index := map[reflect.Type]*CommandType{}
	for _, t := range types {
		index[t.goType], index[reflect.PointerTo(t.goType)] = t, t
	}
	return index
}

func addedType(cat *catalog.Catalog, action *catalog.Action) *CommandType {
	t := &CommandType{Name: CustomType(cat, action), Referee: action.By == "referee", Modes: []Mode{Town, Exploring}, Menu: action.Menu, action: action}
	if action.During != nil {
		t.Modes = nil
		for _, mode := range action.During {
			t.Modes = append(t.Modes, Mode(mode))
		}
	}
	return t
}

// CommandTypes lists the built-in commands, then those that cat adds.
func CommandTypes(cat *catalog.Catalog) []*CommandType {
	types := make([]*CommandType, len(builtIns))
	for i, t := range builtIns {
		types[i] = t.spelled(cat)
	}
	for _, id := range cat.IDs(catalog.Commands) {
		types = append(types, addedType(cat, cat.Command(spelling(cat, id))))
	}
	return types
}

// TypeOf describes a command, or returns nil if cat does not have it.
func TypeOf(cat *catalog.Catalog, cmd Command) *CommandType {
	if custom, ok := cmd.(Custom); ok {
		if action := cat.Command(custom.Type); action != nil {
			return addedType(cat, action)
		}
	}
	if t := byGoType[reflect.TypeOf(cmd)]; t != nil {
		return t.spelled(cat)
	}
	return nil
}

// Entry returns the entry that declares the command, or nil if the engine does.
func (t *CommandType) Entry() *catalog.Action { return t.action }

// Schema returns the JSON Schema of the type's commands.
func (t *CommandType) Schema() *jsonschema.Schema {
	var schema *jsonschema.Schema
	if t.action == nil {
		schema = shape.Schema(t.goType, true)
	} else {
		schema = customSchema(t.action)
	}
	schema.Title = t.Name
	schema.Properties["command_type"] = &jsonschema.Schema{Type: "string", Const: new(any(t.Name))}
	schema.Required = slices.Insert(schema.Required, 0, "command_type")
	schema.PropertyOrder = slices.Insert(schema.PropertyOrder, 0, "command_type")
	return schema
}

// ParseCommand reads one command in wire form. An unknown key is an error, since
// a slip in one can destroy goods or spells.
func ParseCommand(cat *catalog.Catalog, data []byte) (Command, error) {
	n, err := tree.FromJSON("", data)
	var cmd Command
	if err == nil {
		cmd, err = ReadCommand(cat, n, false)
	}
	if err != nil {
		return nil, errors.New(shape.Brief(err))
	}
	return cmd, nil
}

// ReadCommand is [ParseCommand] for one that an adventure holds. Its error has a place in the adventure's file.
// If tolerant, it skips unknown keys, as osrlib does in its documents.
func ReadCommand(cat *catalog.Catalog, n catalog.Value, tolerant bool) (Command, error) {
	var head struct {
		Type string `json:"command_type" shape:"required"`
	}
	if err := shape.Decode(n, &head); err != nil {
		return nil, err
	}
	b := shape.Binder{Wire: true, Closed: !tolerant}
	named := func(t *CommandType) bool { return t.Name == strings.TrimPrefix(head.Type, builtInPrefix) }
	if i := slices.IndexFunc(builtIns, named); i >= 0 && cat.Claimant(catalog.Commands, head.Type) == "" {
		value := reflect.New(builtIns[i].goType)
		if b.Bind(n.Without("command_type"), value.Interface()); b.Problems != nil {
			return nil, b.Problems.Err()
		}
		cmd := value.Elem().Interface().(Command)
		if err := validateWhole(cmd); err != nil {
			return nil, n.At.Problem("%v", err)
		}
		return Spelled(cat, cmd), nil
	}
	if action := cat.Command(head.Type); action != nil {
		return readCustom(CustomType(cat, action), action, n)
	}
	var names []string
	for _, t := range CommandTypes(cat) {
		names = append(names, t.Name)
	}
	return nil, n.Get("command_type").At.Problem("there is no command called %.60q", head.Type).Hint(tree.Suggest(head.Type, names))
}

func validateWhole(cmd Command) error {
	if whole, ok := cmd.(interface{ validate() error }); ok {
		return whole.validate()
	}
	return nil
}

// Validate returns an error for a command that ParseCommand would not have
// made, or whose text is too long. It says nothing of whether a game would accept it.
func Validate(cat *catalog.Catalog, cmd Command) error {
	t := TypeOf(cat, cmd)
	if t == nil {
		return fmt.Errorf("no loaded pack has the command %+v", cmd)
	}
	if err := cmp.Or(shape.Check(cmd), validateWhole(cmd), checkSize(cmd, t.Referee)); err != nil {
		return fmt.Errorf("%s: %w", t.Name, err)
	}
	return nil
}

// MarshalCommand writes a command in wire form.
func MarshalCommand(cmd Command) (json.RawMessage, error) {
	custom, isCustom := cmd.(Custom)
	name := custom.Type
	if t := byGoType[reflect.TypeOf(cmd)]; t != nil && cmd.label().prefixed {
		name = builtInPrefix + t.Name
	} else if t != nil {
		name = t.Name
	}
	fields, err := json.Marshal(cmd)
	if err != nil {
		return nil, err
	}
	objects := [][]byte{fields}
	if isCustom && custom.Args != nil {
		args, err := custom.Args.MarshalJSON()
		if err != nil {
			return nil, err
		}
		objects = append(objects, args)
	}
	quoted, _ := json.Marshal(name) // text always encodes
	out := append([]byte(`{"command_type":`), quoted...)
	for _, object := range objects {
		if len(object) > len("{}") {
			out = append(append(out, ','), object[1:len(object)-1]...)
		}
	}
	return append(out, '}'), nil
}
