package tree

import (
	"bytes"
	"encoding/binary"
	"sort"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"
)

// A File is source text, with the name that messages give it.
type File struct {
	Name string
	Pack string // whose names its bare ids mean first
	Text string

	lineStarts func() []int
}

// NewFile decodes data however an editor saved it: with a byte order mark, in
// UTF-16, or with Windows line ends.
func NewFile(name, pack string, data []byte) (*File, error) {
	data = bytes.TrimPrefix(fromUTF16(data), []byte("\uFEFF"))
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	f := &File{Name: name, Pack: pack, Text: string(data)}
	f.lineStarts = sync.OnceValue(f.findLines)
	if !utf8.Valid(data) {
		bad := strings.IndexRune(f.Text, utf8.RuneError)
		return nil, f.At(bad, 1).Problem("this file is not UTF-8 text").Hint("save it again with the encoding UTF-8")
	}
	return f, nil
}

func fromUTF16(data []byte) []byte {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		order = binary.BigEndian
	default:
		return data
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return []byte(string(utf16.Decode(units)))
}

func (f *File) findLines() []int {
	starts := []int{0}
	for i := range len(f.Text) {
		if f.Text[i] == '\n' {
			starts = append(starts, i+1)
		}
	}
	return starts
}

// A Place is a stretch of a file. The zero Place is nowhere.
type Place struct {
	File           *File
	Offset, Length int32
}

// At returns the place at a byte offset.
func (f *File) At(offset, length int) Place {
	return Place{f, int32(min(max(offset, 0), len(f.Text))), int32(length)}
}

// AtLine returns the place of word on a line, or else of the line's text.
func (f *File) AtLine(line int, word string) Place {
	starts := f.lineStarts()
	start := starts[min(max(line, 1), len(starts))-1]
	text, _, _ := strings.Cut(f.Text[start:], "\n")
	if word == "" || !strings.Contains(text, word) {
		word = strings.TrimSpace(text)
	}
	return f.At(start+strings.Index(text, word), len(word))
}

// Pack returns the pack in which the place lies, if any.
func (p Place) Pack() string {
	if p.File == nil {
		return ""
	}
	return p.File.Pack
}

// Line returns the place's line, counted from 1, or 0 for nowhere.
func (p Place) Line() int {
	if p.File == nil {
		return 0
	}
	return sort.SearchInts(p.File.lineStarts(), int(p.Offset)+1)
}

// A Mark, embedded in a struct, remembers where the struct was written.
type Mark struct{ at Place }

// MarkAt sets the place.
func (m *Mark) MarkAt(at Place) { m.at = at }

// Problem describes a mistake in the struct.
func (m *Mark) Problem(format string, args ...any) *Problem { return m.at.Problem(format, args...) }
