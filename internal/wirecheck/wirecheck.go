// Package wirecheck lets a test check that what a game reports fits the schemas
// that osr schema prints, and can be put into words:
//
//	result, err := game.Do(cmd)
//	wirecheck.Result(t, game, result)
package wirecheck

import (
	"encoding/json"
	"fmt"
	"reflect"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/session"
)

// A Reporter is a *testing.T, or the like of it in a property test.
type Reporter interface {
	Helper()
	Errorf(format string, args ...any)
}

// Result checks the events and rejections of one command. Call it before the next.
func Result(t Reporter, game *session.Session, result session.Result) {
	t.Helper()
	for _, e := range result.Events {
		kind := builtIn.Lookup(e.Head().Type)
		if kind == nil {
			kind = game.EventTypes().Lookup(e.Head().Type)
		}
		checkEvent(t, e, kind, game.Describe(e))
	}
	for _, r := range result.Rejections {
		check(t, r, r.Code, rejectionSchema, game.Explain(r))
	}
}

// Events checks built-in events that the kernel emitted with no session.
func Events(t Reporter, events ...event.Event) {
	t.Helper()
	for _, e := range events {
		checkEvent(t, e, builtIn.Lookup(e.Head().Type), english.Format(e, nil))
	}
}

// Rejections checks refusals that the kernel gave with no session.
func Rejections(t Reporter, rejections ...*event.Rejection) {
	t.Helper()
	for _, r := range rejections {
		check(t, r, r.Code, rejectionSchema, english.Refusal(r, nil))
	}
}

type lazySchema = func() (*jsonschema.Resolved, error)

var (
	builtIn         event.Registry
	english         = event.English()
	eventSchemas    sync.Map // of lazySchema, by *event.Type
	rejectionSchema = sync.OnceValues(func() (*jsonschema.Resolved, error) {
		return resolvePrinted(shape.Schema(reflect.TypeFor[event.Rejection](), false))
	})
)

// resolvePrinted takes a schema through JSON, which is how a client gets it.
func resolvePrinted(schema *jsonschema.Schema) (*jsonschema.Resolved, error) {
	var printed jsonschema.Schema
	data, err := json.Marshal(schema)
	if err == nil {
		err = json.Unmarshal(data, &printed)
	}
	if err != nil {
		return nil, err
	}
	return printed.Resolve(nil)
}

func checkEvent(t Reporter, e event.Event, kind *event.Type, message string) {
	t.Helper()
	if kind == nil {
		t.Errorf("there is no schema for the event type %q (%T)", e.Head().Type, e)
		return
	}
	schema, _ := eventSchemas.LoadOrStore(kind, sync.OnceValues(func() (*jsonschema.Resolved, error) { return resolvePrinted(kind.Schema()) }))
	check(t, e, e.Head().Code, schema.(lazySchema), message)
}

func check(t Reporter, value any, code string, schema lazySchema, message string) {
	t.Helper()
	data, err := json.Marshal(value)
	if err == nil {
		err = validate(data, schema)
	}
	if err != nil {
		t.Errorf("%s does not fit its schema: %v\n%s", code, err, data)
	}
	if message == "" || message == code {
		t.Errorf("%s has no message\n%s", code, data)
	}
}

func validate(data []byte, schema lazySchema) error {
	resolved, err := schema()
	if err != nil {
		return fmt.Errorf("the schema is unsound: %w", err)
	}
	var instance any
	if err := json.Unmarshal(data, &instance); err != nil {
		return err
	}
	return resolved.Validate(instance)
}
