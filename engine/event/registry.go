package event

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// A Type describes one kind of event.
type Type struct {
	Name        string
	Codes       []string
	DefaultCode string // empty if each event must give its own
	Visibility  Visibility
	// Fields is the schema of the fields of a [Custom] event.
	Fields *jsonschema.Schema

	goType reflect.Type
}

// TypeOf describes the type of e from the tags on its [Header].
func TypeOf(e Event) *Type {
	if builtIn := builtInByGoType[goTypeOf(e)]; builtIn != nil {
		return builtIn
	}
	return readTags(e)
}

// goTypeOf is a number for the Go type of e, which a map finds much sooner than the type itself.
func goTypeOf(e Event) uintptr { return reflect.ValueOf(reflect.TypeOf(e)).Pointer() }

// headerTag returns the tag that declares an event, on the struct itself or on one that it embeds.
func headerTag(goType reflect.Type) reflect.StructTag {
	for field := range goType.Fields() {
		tag := field.Tag
		if field.Anonymous && tag.Get("event") == "" && field.Type.Kind() == reflect.Struct {
			tag = headerTag(field.Type)
		}
		if field.Anonymous && tag.Get("event") != "" {
			return tag
		}
	}
	return ""
}

func readTags(e Event) *Type {
	goType := reflect.TypeOf(e).Elem()
	tag := headerTag(goType)
	t := &Type{
		Name: tag.Get("event"), Codes: strings.Fields(tag.Get("codes")),
		DefaultCode: tag.Get("default"), Visibility: Player, goType: goType,
	}
	if len(t.Codes) == 1 {
		t.DefaultCode = t.Codes[0]
	}
	if visibility := tag.Get("visibility"); visibility != "" {
		t.Visibility = Visibility(visibility)
	}
	return t
}

var builtIn, builtInByGoType = describe(slices.Concat(kernelEvents, battleEvents, explorationEvents, travelEvents, goodsEvents, holdingEvents, peopleEvents, sessionEvents))

func describe(events []Event) ([]*Type, map[uintptr]*Type) {
	types, byGoType := make([]*Type, len(events)), make(map[uintptr]*Type, len(events))
	for i, e := range events {
		types[i] = readTags(e)
		byGoType[goTypeOf(e)] = types[i]
	}
	return types, byGoType
}

// Stamp fills in what the header of e leaves out, and refuses a code that its
// type does not declare.
func Stamp(e Event) error {
	if _, custom := e.(*Custom); custom {
		return nil
	}
	return TypeOf(e).complete(e.Head())
}

func (t *Type) complete(h *Header) error {
	h.Type = t.Name
	if h.Visibility == "" {
		h.Visibility = t.Visibility
	}
	if h.Code == "" && t.DefaultCode != "" {
		h.Code = t.DefaultCode
	} else if !slices.Contains(t.Codes, h.Code) {
		return fmt.Errorf("%s: code %.60q is not one of %s", t.Name, h.Code, strings.Join(t.Codes, ", "))
	}
	return nil
}

// Schema returns the JSON Schema of the type's events.
func (t *Type) Schema() *jsonschema.Schema {
	schema := shape.Schema(reflect.TypeFor[Header](), false)
	if t.goType != nil {
		schema = shape.Schema(t.goType, false)
	} else if t.Fields != nil {
		schema.Description = t.Fields.Description
		schema.Required = append(schema.Required, t.Fields.Required...)
		schema.PropertyOrder = append(schema.PropertyOrder, t.Fields.PropertyOrder...)
		maps.Copy(schema.Properties, t.Fields.CloneSchemas().Properties)
	}
	schema.Title = t.Name
	schema.Properties["event_type"].Const = new(any(t.Name))
	schema.Properties["visibility"].Default = fmt.Appendf(nil, "%q", t.Visibility)
	schema.Properties["code"].Enum = shape.Enum(t.Codes)
	if t.DefaultCode == "" {
		schema.Required = append(schema.Required, "code")
	} else {
		schema.Properties["code"].Default = fmt.Appendf(nil, "%q", t.DefaultCode)
	}
	return schema
}

// A Registry knows the built-in event types and those added to it. The zero
// Registry is ready to use.
type Registry struct{ added []*Type }

// Add registers a type of a game's own.
func (r *Registry) Add(t *Type) error {
	switch {
	case t.Name == "" || len(t.Codes) == 0:
		return errors.New("an event type needs a name and at least one code")
	case r.Lookup(t.Name) != nil:
		return fmt.Errorf("the event type %q is taken", t.Name)
	case t.Visibility != Player && t.Visibility != Referee:
		return fmt.Errorf("%s: visibility must be player or referee", t.Name)
	case t.DefaultCode != "" && !slices.Contains(t.Codes, t.DefaultCode):
		return fmt.Errorf("%s: the default code %q is not one of its codes", t.Name, t.DefaultCode)
	}
	for _, code := range t.Codes {
		if !shape.IsCode(code) {
			return fmt.Errorf("%s: code %q must be two or more lower-case words joined by dots", t.Name, code)
		}
	}
	r.added = append(r.added, t)
	return nil
}

// Types returns every type, the built-in ones first.
func (r *Registry) Types() []*Type { return slices.Concat(builtIn, r.added) }

// Lookup returns the type with that name, or nil.
func (r *Registry) Lookup(name string) *Type {
	for _, types := range [][]*Type{builtIn, r.added} {
		if i := slices.IndexFunc(types, func(t *Type) bool { return t.Name == name }); i >= 0 {
			return types[i]
		}
	}
	return nil
}

// Parse reads one event of a built-in type, as [Registry.Parse] does.
func Parse(data []byte) (Event, error) { return new(Registry).Parse(data) }

// Parse reads one event. For a type that it does not know it returns nil and no
// error, so that a newer log can be read. Unknown fields are ignored.
func (r *Registry) Parse(data []byte) (Event, error) {
	n, err := tree.FromJSON("", data)
	var head Header
	if err == nil {
		err = shape.Decode(n.Without("code", "visibility"), &head)
	}
	if err != nil {
		return nil, fmt.Errorf("not an event: %s", shape.Brief(err))
	}
	t := r.Lookup(head.Type)
	if t == nil {
		return nil, nil
	}
	e, err := t.decode(n)
	if err != nil {
		return nil, fmt.Errorf("%s: %s", t.Name, shape.Brief(err))
	}
	if err := t.complete(e.Head()); err != nil {
		return nil, err
	}
	return e, nil
}

func (t *Type) decode(n *tree.Node) (Event, error) {
	if t.goType != nil {
		e := reflect.New(t.goType).Interface().(Event)
		return e, shape.Decode(n, e)
	}
	custom := &Custom{}
	custom.Fields, _ = n.Without("event_type", "code", "visibility").MarshalJSON() // it came from JSON
	if err := shape.Decode(n, &custom.Header); err != nil || t.Fields == nil {
		return custom, err
	}
	schema, err := t.Fields.Resolve(nil)
	if err != nil {
		return nil, err
	}
	var fields any
	if err := json.Unmarshal(custom.Fields, &fields); err != nil {
		return nil, err
	}
	return custom, schema.Validate(fields)
}
