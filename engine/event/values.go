package event

import (
	"encoding/json"
	"errors"
	"math"
	"strconv"
	"strings"
)

// Maybe is a value that is null in JSON unless Valid.
type Maybe[T any] struct {
	Value T
	Valid bool
}

// Some returns a Maybe that holds value.
func Some[T any](value T) Maybe[T] { return Maybe[T]{value, true} }

// IsNull reports whether m holds nothing.
func (m Maybe[T]) IsNull() bool { return !m.Valid }

// MarshalJSON writes the value or null.
func (m Maybe[T]) MarshalJSON() ([]byte, error) {
	if !m.Valid {
		return []byte("null"), nil
	}
	return json.Marshal(m.Value)
}

// UnmarshalJSON reads a value or null.
func (m *Maybe[T]) UnmarshalJSON(data []byte) error {
	*m = Maybe[T]{Valid: string(data) != "null"}
	return json.Unmarshal(data, &m.Value)
}

// Text is a string that is null in JSON when empty.
type Text string

// IsNull reports whether t is empty.
func (t Text) IsNull() bool { return t == "" }

// MarshalJSON writes the text or null.
func (t Text) MarshalJSON() ([]byte, error) { return Maybe[string]{string(t), t != ""}.MarshalJSON() }

// List is a slice that is never null in JSON.
type List[T any] []T

// MarshalJSON writes an array.
func (l List[T]) MarshalJSON() ([]byte, error) {
	if l == nil {
		return []byte("[]"), nil
	}
	return json.Marshal([]T(l))
}

// Names maps ids to names, and is never null in JSON.
type Names map[string]string

// MarshalJSON writes an object.
func (n Names) MarshalJSON() ([]byte, error) {
	if n == nil {
		return []byte("{}"), nil
	}
	return json.Marshal(map[string]string(n))
}

// A Scalar is text, a whole number or a truth value. Scalars compare with ==,
// and true is not 1. The zero Scalar is null.
type Scalar struct{ literal string }

// ScalarOf returns value as a Scalar.
func ScalarOf[T string | int | bool](value T) Scalar {
	if text, isText := any(value).(string); isText && !strings.ContainsFunc(text, needsEscape) {
		return Scalar{`"` + text + `"`}
	}
	literal, _ := json.Marshal(value) // these types always encode
	return Scalar{string(literal)}
}

func needsEscape(r rune) bool { return r < ' ' || r > '~' || strings.ContainsRune(`"\<>&`, r) }

// MarshalJSON writes the value.
func (s Scalar) MarshalJSON() ([]byte, error) {
	if s.literal == "" {
		return []byte("null"), nil
	}
	return []byte(s.literal), nil
}

// UnmarshalJSON reads the value.
func (s *Scalar) UnmarshalJSON(data []byte) error {
	var text string
	number, err := strconv.ParseFloat(string(data), 64)
	switch literal := string(data); {
	case literal == "null":
		*s = Scalar{}
	case literal == "true", literal == "false":
		*s = Scalar{literal}
	case err == nil && number == math.Floor(number) && math.Abs(number) <= 1<<53:
		*s = ScalarOf(int(number))
	case json.Unmarshal(data, &text) == nil:
		*s = ScalarOf(text)
	default:
		return errors.New("expected text, a whole number, true or false")
	}
	return nil
}
