package tree

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decoder reads UTF-8, or what a byte order mark names. It leaves bad UTF-8 as it is.
func decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// Decode returns data as UTF-8 with no byte order mark. What was not text is left for [NotText] to find.
func Decode(data []byte) []byte {
	text, _, _ := transform.Bytes(decoder(), data) // it never fails: it puts U+FFFD for bad UTF-16
	if !bytes.HasSuffix(data, text) {
		return bytes.ReplaceAll(text, []byte(string(utf8.RuneError)), []byte{0})
	}
	return text
}

// NotText returns the offset of the first byte that is zero or is not UTF-8, or else -1.
func NotText(text string) int {
	if utf8.ValidString(text) {
		return strings.IndexByte(text, 0)
	}
	for i, r := range text {
		if r == 0 || r == utf8.RuneError && !strings.HasPrefix(text[i:], string(utf8.RuneError)) {
			return i
		}
	}
	return -1
}

// DecodeLines is [Decode] for a stream, which also makes each line end in "\n".
// It never waits for more than the line that has been sent.
func DecodeLines(in io.Reader) io.Reader { return &lineStream{in: bufio.NewReader(in)} }

type lineStream struct {
	in             *bufio.Reader
	begun, afterCR bool
}

// begin leaves out the decoder where no mark can start, since it waits for three bytes and a line may be shorter.
func (s *lineStream) begin() {
	s.begun = true
	if first, err := s.in.Peek(1); err == nil && first[0] >= utf8.RuneSelf {
		s.in = bufio.NewReader(transform.NewReader(s.in, decoder()))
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
