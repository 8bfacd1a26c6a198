package crawl

import (
	"fmt"
	"reflect"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/shape"
)

// A command is kept for good and sent to every stream, so its size is limited, in bytes.
// Reading does not apply these limits, since a log may be older than they are.
const (
	maxText = 2000
	// maxLongText is for a field tagged text:"long", and all within it. It is as long as a pack's text may be.
	maxLongText = 64 << 10
	// maxAllText is for a player's command as a whole. Each value in its arguments counts for valueBytes more.
	maxAllText = 64 << 10
	valueBytes = 8
)

func checkSize(cmd Command, byReferee bool) error {
	var m measure
	if custom, ok := cmd.(Custom); ok {
		if err := m.value(custom.Args, maxText); err != nil {
			return err
		}
	}
	if err := m.field(reflect.ValueOf(cmd), maxText); err != nil {
		return err
	}
	if _, answer := cmd.(Answer); m.total > maxAllText && !byReferee && !answer {
		return fmt.Errorf("it holds more than %d KB of text in all", maxAllText>>10)
	}
	return nil
}

// A measure adds up the text of a command, and holds each piece to a limit.
type measure struct{ total int }

func (m *measure) text(text string, most int) error {
	if m.total += len(text); len(text) > most {
		return fmt.Errorf("must hold at most %d bytes", most)
	}
	return nil
}

func (m *measure) field(v reflect.Value, most int) error {
	switch v.Kind() {
	case reflect.String:
		return m.text(v.String(), most)
	case reflect.Pointer:
		if value, ok := reflect.TypeAssert[catalog.Value](v); ok {
			return m.value(value, most)
		}
		return m.field(v.Elem(), most)
	case reflect.Slice:
		for i := range v.Len() {
			if err := m.field(v.Index(i), most); err != nil {
				return fmt.Errorf("%d: %w", i, err)
			}
		}
	case reflect.Struct:
		for _, f := range shape.Fields(v.Type()) {
			value := v.FieldByIndex(f.Index)
			if value.IsZero() {
				continue
			}
			err := m.field(value, most)
			if err != nil && limitOf(f, most) > most { // tags are slow to read, and seldom matter
				err = m.field(value, limitOf(f, most))
			}
			if err != nil {
				return fmt.Errorf("%s: %w", f.Key, err)
			}
		}
	}
	return nil
}

func limitOf(f *shape.Field, inherited int) int {
	switch {
	case f.Type.Kind() == reflect.String && f.Max < shape.MaxNumber:
		return f.Max
	case f.Owner.Field(f.Index[len(f.Index)-1]).Tag.Get("text") == "long":
		return maxLongText
	}
	return inherited
}

func (m *measure) value(n catalog.Value, most int) error {
	if n == nil {
		return nil
	}
	m.total += valueBytes
	for _, text := range [...]string{n.Key, n.Text} {
		if err := m.text(text, most); err != nil {
			return err
		}
	}
	for _, item := range n.Items {
		if err := m.value(item, most); err != nil && item.Key != "" {
			return fmt.Errorf("%.40s: %w", item.Key, err)
		} else if err != nil {
			return err
		}
	}
	return nil
}
