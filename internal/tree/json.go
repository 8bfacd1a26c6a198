package tree

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// ParseJSON reads a file that holds one JSON value.
func ParseJSON(f *File) (*Node, error) {
	r := jsonReader{f, json.NewDecoder(strings.NewReader(f.Text))}
	root, err := r.value(0)
	if err == nil {
		if _, at, more := r.token(); !errors.Is(more, io.EOF) {
			return nil, at.Problem("this is not valid JSON: text goes on after the value ends")
		}
		return root, nil
	}
	if _, ok := errors.AsType[*Problem](err); ok {
		return nil, err
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, f.At(len(f.Text), 1).Problem("this is not valid JSON: it ends too soon")
	}
	problem := f.At(r.nextOffset(), 1).Problem("this is not valid JSON: %v", err)
	return nil, problem.Hint(PastedText(problem.Source))
}

type jsonReader struct {
	file    *File
	decoder *json.Decoder
}

func (r jsonReader) nextOffset() int {
	return len(r.file.Text) - len(strings.TrimLeft(r.file.Text[r.decoder.InputOffset():], " \t\n,:"))
}

func (r jsonReader) token() (json.Token, Place, error) {
	start := r.nextOffset()
	token, err := r.decoder.Token()
	return token, r.file.At(start, max(1, int(r.decoder.InputOffset())-start)), err
}

func (r jsonReader) value(depth int) (*Node, error) {
	token, at, err := r.token()
	if err != nil {
		return nil, err
	}
	n := &Node{At: at}
	switch token := token.(type) {
	case bool:
		n.Kind, n.Bool = Bool, token
	case float64:
		n.Kind, n.Number = Number, token
	case string:
		n.Kind, n.Text = Text, token
	case json.Delim:
		if depth == MaxDepth {
			return nil, at.Problem("brackets are nested more than %d deep", MaxDepth)
		}
		n.Kind = List
		if token == '{' {
			n.Kind = Table
		}
		return n, r.items(n, depth)
	}
	return n, nil
}

func (r jsonReader) items(n *Node, depth int) (err error) {
	for r.decoder.More() {
		var key json.Token
		var keyAt Place
		if n.Kind == Table {
			if key, keyAt, err = r.token(); err != nil {
				return err
			}
		}
		item, err := r.value(depth + 1)
		if err != nil {
			return err
		}
		item.Key, _ = key.(string)
		item.KeyAt = keyAt
		if n.Items = append(n.Items, item); len(n.Items) > MaxKeys {
			return item.At.Problem("more than %d values in one list or object", MaxKeys)
		}
	}
	_, _, err = r.token()
	return err
}

// FromJSON reads JSON that comes from no file. Its bare ids mean those of pack.
func FromJSON(pack string, data []byte) (*Node, error) {
	f, err := NewFile("", pack, data)
	if err != nil {
		return nil, err
	}
	return ParseJSON(f)
}

// MarshalJSON writes plain data, with keys in their order.
func (n *Node) MarshalJSON() ([]byte, error) {
	switch n.Type() {
	case Nil:
		return []byte("null"), nil
	case Text:
		return json.Marshal(n.Text)
	case Bool, Number:
		return []byte(n.Scalar()), nil
	case Func, Object:
		return nil, fmt.Errorf("%s cannot be saved", n.Kind)
	}
	parts := make([][]byte, len(n.Items))
	for i, item := range n.Items {
		value, err := item.MarshalJSON()
		if err != nil {
			return nil, err
		}
		if parts[i] = value; n.Kind == Table {
			key, _ := json.Marshal(item.Key) // text always encodes
			parts[i] = fmt.Appendf(key, ":%s", value)
		}
	}
	format := "[%s]"
	if n.Kind == Table {
		format = "{%s}"
	}
	return fmt.Appendf(nil, format, bytes.Join(parts, []byte(","))), nil
}

// UnmarshalJSON reads any JSON value.
func (n *Node) UnmarshalJSON(data []byte) error {
	read, err := FromJSON("", data)
	if err == nil {
		*n = *read
	}
	return err
}
