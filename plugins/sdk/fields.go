package sdk

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/osr/osr/plugins/protocol"
)

var wordBreak = regexp.MustCompile(`([a-z0-9])([A-Z])`)

// named yields the exported fields of a struct, under their names on the wire.
func named(t reflect.Type) iter.Seq2[string, reflect.StructField] {
	return func(yield func(string, reflect.StructField) bool) {
		for field := range t.Fields() {
			tagged, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if field.IsExported() && tagged != "-" && !yield(cmp.Or(tagged, strings.ToLower(wordBreak.ReplaceAllString(field.Name, "${1}_$2"))), field) {
				return
			}
		}
	}
}

// fieldsOf derives a schema from a struct.
func fieldsOf(t reflect.Type) (fields []*protocol.Field, err error) {
	if t.Kind() != reflect.Struct {
		return nil, fmt.Errorf("%v is not a struct", t)
	}
	for name, source := range named(t) {
		field, err := fieldOf(name, source)
		if err != nil {
			return nil, fmt.Errorf("%v.%s: %w", t, source.Name, err)
		}
		fields = append(fields, field)
	}
	return fields, nil
}

func fieldOf(name string, source reflect.StructField) (*protocol.Field, error) {
	field := &protocol.Field{Name: name, Description: source.Tag.Get("doc")}
	switch kind := source.Type.Kind(); {
	case source.Type == reflect.TypeFor[Creature]():
		field.Type = "creature"
	case kind == reflect.String:
		field.Type = "text"
	case kind == reflect.Bool:
		field.Type = "boolean"
	case reflect.Int <= kind && kind <= reflect.Int64:
		field.Type = "integer"
	default:
		return nil, fmt.Errorf("its type is %v, and must be a string, an int, a bool or an sdk.Creature", source.Type)
	}
	if choices := source.Tag.Get("choices"); choices != "" {
		for choice := range strings.SplitSeq(choices, ",") {
			field.Choices = append(field.Choices, strings.TrimSpace(choice))
		}
	}
	if text, given := source.Tag.Lookup("default"); given {
		field.DefaultJson = text
		if source.Type.Kind() == reflect.String {
			field.DefaultJson = encode(text)
		}
		if json.Unmarshal([]byte(field.DefaultJson), reflect.New(source.Type).Interface()) != nil {
			return nil, fmt.Errorf("the default %q is not of type %v", text, source.Type)
		}
	}
	var minErr, maxErr error
	field.Min, minErr = bound(source.Tag, "min")
	field.Max, maxErr = bound(source.Tag, "max")
	return field, errors.Join(minErr, maxErr)
}

func bound(tag reflect.StructTag, key string) (*int32, error) {
	text, given := tag.Lookup(key)
	if !given {
		return nil, nil
	}
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return nil, fmt.Errorf("the %s %q is not an integer", key, text)
	}
	return new(int32(n)), nil
}

// decodeFields is json.Unmarshal, with the names of [named] for a struct.
func decodeFields(data string, pointer any) error {
	target := reflect.ValueOf(pointer).Elem()
	if target.Kind() != reflect.Struct {
		return json.Unmarshal([]byte(data), pointer)
	}
	var values map[string]json.RawMessage
	if err := json.Unmarshal([]byte(data), &values); err != nil {
		return err
	}
	for name, field := range named(target.Type()) {
		if value, given := values[name]; given {
			if err := json.Unmarshal(value, target.FieldByIndex(field.Index).Addr().Interface()); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return nil
}

// encode fails the handler if a value has no JSON form.
func encode(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}
