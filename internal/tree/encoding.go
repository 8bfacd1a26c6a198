package tree

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\uFEFF"

// utf16Of returns a decoder for text that starts as UTF-16 does, or nil. With no
// byte order mark, the sign is a zero beside the first letter.
func utf16Of(start []byte) *encoding.Decoder {
	switch {
	case len(start) < 2:
	case start[0] == 0xFF && start[1] == 0xFE, start[0] != 0 && start[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder()
	case start[0] == 0xFE && start[1] == 0xFF, start[0] == 0 && start[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder()
	}
	return nil
}

// Decode returns text without its byte order mark, and in UTF-8 if it was in UTF-16.
func Decode(data []byte) []byte {
	if decoder := utf16Of(data); decoder != nil {
		data, _ = decoder.Bytes(data) // it replaces what it cannot read
	}
	return bytes.TrimPrefix(data, []byte(byteOrderMark))
}

// DecodeLines is [Decode] for a stream, which also makes each line end in "\n".
// It never waits for more than the line that has been sent.
func DecodeLines(in io.Reader) io.Reader { return &lineStream{in: bufio.NewReader(in)} }

type lineStream struct {
	in             *bufio.Reader
	begun, afterCR bool
}

func (s *lineStream) begin() {
	s.begun = true
	if first, _ := s.in.Peek(1); len(first) == 0 || first[0] == '\n' && s.in.Buffered() == 1 {
		return
	}
	start, _ := s.in.Peek(2) // Read meets any error again
	if decoder := utf16Of(start); decoder != nil {
		s.in = bufio.NewReader(decoder.Reader(s.in))
	} else if r, _, err := s.in.ReadRune(); err == nil && string(r) != byteOrderMark {
		_ = s.in.UnreadRune() // it has just been read
	}
}

func (s *lineStream) Read(p []byte) (kept int, err error) {
	if !s.begun {
		s.begin()
	}
	for kept == 0 && err == nil && len(p) > 0 {
		var n int
		n, err = s.in.Read(p)
		for _, b := range p[:n] {
			repeats := s.afterCR && b == '\n'
			if s.afterCR = b == '\r'; s.afterCR {
				b = '\n'
			}
			if !repeats {
				p[kept], kept = b, kept+1
			}
		}
	}
	return kept, err
}

// What people hand over in place of plain text, by how it starts.
var otherFormats = []struct{ start, name, hint string }{
	{`{\rtf`, "rich text (RTF)", "save it as plain text; in TextEdit, choose Format, then Make Plain Text"},
	{"PK\x03\x04", "a zip, or a Word or Excel file", "unzip it, or save it as plain text or CSV"},
	{"\xD0\xCF\x11\xE0", "a Word or Excel file", "save it as plain text or CSV"},
	{"%PDF-", "a PDF", "copy its text into a plain text file"},
}

func checkPlain(data []byte) *Problem {
	for _, format := range otherFormats {
		if bytes.HasPrefix(data, []byte(format.start)) {
			return Place{}.Problem("this is not plain text, but %s", format.name).Hint(format.hint)
		}
	}
	return nil
}
