package tree

import (
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
)

// A File is source text, with the name that messages give it.
type File struct {
	Name string
	Pack string // whose names its bare ids mean first
	Text string
	Test bool // it is in its pack's tests folder, and takes no part in play

	lineStarts  func() []int
	blockCounts func() []int // the characters before each block of text
	strayReturn *Place       // the first line that ends in "\r" alone, where others end in "\n"
}

// NewFile decodes data however an editor saved it: with a byte order mark, in
// UTF-16, or with other line ends. It refuses what is not text.
func NewFile(name, pack string, data []byte) (*File, error) {
	if problem := checkPlain(data); problem != nil {
		problem.File, problem.Line, problem.Column = name, 1, 1
		return nil, problem
	}
	text := strings.ReplaceAll(string(Decode(data)), "\r\n", "\n")
	f := &File{Name: name, Pack: pack, Text: strings.ReplaceAll(text, "\r", "\n")}
	f.lineStarts, f.blockCounts = sync.OnceValue(f.findLines), sync.OnceValue(f.countBlocks)
	if i := strings.IndexByte(text, '\r'); i >= 0 && strings.Contains(text, "\n") {
		f.strayReturn = new(f.At(i, 1))
	}
	if i := NotText(f.Text); i >= 0 {
		return nil, f.At(i, 1).Problem("this file is not UTF-8 text").Hint("save it again with the encoding UTF-8")
	}
	return f, nil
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

// line returns the offsets of a line's start and end.
func (f *File) line(number int) (start, end int) {
	starts := f.lineStarts()
	if number = min(max(number, 1), len(starts)); number == len(starts) {
		return starts[number-1], len(f.Text)
	}
	return starts[number-1], starts[number] - 1
}

// Text is counted in blocks, so that a column costs no more to find on the one line of a minified file.
const blockBytes = 512

func (f *File) countBlocks() []int {
	counts := []int{0}
	for end := blockBytes; end <= len(f.Text); end += blockBytes {
		counts = append(counts, counts[len(counts)-1]+characters(f.Text[end-blockBytes:end]))
	}
	return counts
}

func (f *File) charactersBetween(start, end int) int {
	before := func(offset int) int {
		return f.blockCounts()[offset/blockBytes] + characters(f.Text[offset-offset%blockBytes:offset])
	}
	return before(end) - before(start)
}

// characters counts those that start in text, which may be cut inside one.
func characters(text string) (count int) {
	for i := range len(text) {
		if utf8.RuneStart(text[i]) {
			count++
		}
	}
	return count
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
	start, end := f.line(line)
	text := f.Text[start:end]
	if word == "" || !strings.Contains(text, word) {
		word = strings.TrimSpace(text)
	}
	return f.At(start+strings.Index(text, word), len(word))
}

func (p Place) written() string { return p.File.Text[p.Offset : p.Offset+p.Length] }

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
