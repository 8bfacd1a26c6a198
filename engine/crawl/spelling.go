package crawl

import (
	"reflect"

	"github.com/osr/osr/engine/catalog"
)

// builtInPrefix goes before the name of a built-in command when a pack's command has the bare name.
const builtInPrefix = "srd/"

// spelling returns the command_type that means the command with that id.
func spelling(cat *catalog.Catalog, id string) string {
	if cat.Claimant(catalog.Commands, id) != "" {
		return builtInPrefix + id
	}
	return id
}

// CustomType returns the command_type of an entry among cat's commands.
func CustomType(cat *catalog.Catalog, action *catalog.Action) string { return spelling(cat, action.ID) }

// spelled returns a built-in type under the name that it has in cat.
func (t *CommandType) spelled(cat *catalog.Catalog) *CommandType {
	name := spelling(cat, t.Name)
	if name == t.Name {
		return t
	}
	renamed := *t
	renamed.Name = name
	return &renamed
}

// Spelled returns cmd such that [ParseCommand], given cat, reads back what [MarshalCommand] writes of it.
// A session's offers and its log are so already.
func Spelled(cat *catalog.Catalog, cmd Command) Command {
	t := byGoType[reflect.TypeOf(cmd)]
	if t == nil {
		return cmd
	}
	prefixed := t.spelled(cat) != t
	if prefixed == cmd.label().prefixed {
		return cmd
	}
	copied := reflect.New(t.goType).Elem()
	copied.Set(reflect.Indirect(reflect.ValueOf(cmd)))
	copied.Field(0).Set(reflect.ValueOf(Label{Source: cmd.label().Source, prefixed: prefixed}))
	return copied.Interface().(Command)
}
