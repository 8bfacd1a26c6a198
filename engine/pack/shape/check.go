package shape

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"

	"github.com/osr/osr/engine/dice"
)

func (f *Field) checkNumber(n float64) string {
	switch {
	case n < float64(f.Min):
		return fmt.Sprintf("must be at least %d", f.Min)
	case n > float64(f.Max):
		return fmt.Sprintf("must be at most %d", f.Max)
	}
	return ""
}

func (f *Field) checkLength(n int) string {
	switch {
	case n == 0 && f.Min > 0:
		return "must not be empty"
	case n < f.Min:
		return fmt.Sprintf("must hold at least %d", f.Min)
	case n > f.Max:
		return fmt.Sprintf("must hold at most %d", f.Max)
	}
	return ""
}

func (f *Field) checkText(text string) string {
	if f.Enum != nil && !slices.Contains(f.Enum, text) {
		return fmt.Sprintf("%.40q is not allowed here", text)
	}
	if f.dice {
		if _, err := dice.Parse(text); err != nil {
			return err.Error()
		}
	}
	return f.checkLength(len(text))
}

// Check holds a struct that was built in Go to the limits in its tags. A zero
// in a field that is not required counts as left out.
func Check(value any) error { return check(reflect.ValueOf(value), plain) }

func check(v reflect.Value, f *Field) error {
	fault := ""
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			return check(v.Elem(), f)
		}
	case reflect.Struct:
		for _, field := range layoutOf(v.Type()).checked {
			if value := v.FieldByIndex(field.Index); field.Required || !value.IsZero() {
				if err := check(value, field); err != nil {
					return fmt.Errorf("%s: %w", field.Key, err)
				}
			}
		}
	case reflect.Slice:
		if fault = f.checkLength(v.Len()); fault == "" && v.Type().Elem().Kind() == reflect.Struct {
			for i := range v.Len() {
				if err := check(v.Index(i), plain); err != nil {
					return fmt.Errorf("%d: %w", i, err)
				}
			}
		}
	case reflect.Int:
		fault = f.checkNumber(float64(v.Int()))
	case reflect.String:
		fault = f.checkText(v.String())
	}
	if fault != "" {
		return fmt.Errorf("%s", fault)
	}
	return nil
}

// Clone copies a struct, or the struct that value points to, with the lists
// and pointers among its keys.
func Clone[T any](value T) T {
	v := reflect.ValueOf(value)
	if v.Kind() == reflect.Struct && len(layoutOf(v.Type()).shared) == 0 {
		return value
	}
	v = reflect.Indirect(v)
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	detach(copied)
	return copied.Interface().(T)
}

func detach(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for _, f := range layoutOf(v.Type()).shared {
			detach(v.FieldByIndex(f.Index))
		}
	case reflect.Pointer:
		if !v.IsNil() {
			copied := reflect.New(v.Type().Elem())
			copied.Elem().Set(v.Elem())
			detach(copied.Elem())
			v.Set(copied)
		}
	case reflect.Slice:
		if length := v.Len(); length > 0 {
			copied := reflect.MakeSlice(v.Type(), length, length)
			reflect.Copy(copied, v)
			v.Set(copied)
			for i := range length {
				detach(v.Index(i))
			}
		}
	}
}

var codePattern = regexp.MustCompile(`^[a-z][a-z0-9_]*(\.[a-z][a-z0-9_]*)+$`)

// IsCode reports whether code is well formed, for an event or a rejection.
func IsCode(code string) bool { return codePattern.MatchString(code) }
