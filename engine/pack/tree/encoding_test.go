package tree

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestLinesAreDecodedHoweverTheyArrive(t *testing.T) {
	for _, text := range []string{"é\n\n1\n", "\uFEFFé\r\n\r\n1\r", "\xff\xfe\xe9\x00\r\x00\r\x00\n\x001\x00\n\x00"} {
		if got, err := io.ReadAll(DecodeLines(iotest.OneByteReader(strings.NewReader(text)))); string(got) != "é\n\n1\n" || err != nil {
			t.Errorf("%q gives %q and %v", text, got, err)
		}
	}
}

type readFunc func([]byte) (int, error)

func (f readFunc) Read(p []byte) (int, error) { return f(p) }

func TestALineIsPassedOnWithoutWaitingForTheNext(t *testing.T) {
	for _, line := range []string{"\n", "e\n", "{}\r"} {
		waits := readFunc(func([]byte) (int, error) {
			t.Errorf("after %q it asks for more", line)
			return 0, io.EOF
		})
		if n, err := DecodeLines(io.MultiReader(strings.NewReader(line), waits)).Read(make([]byte, 10)); n != len(line) || err != nil {
			t.Errorf("%q gives %d bytes and %v", line, n, err)
		}
	}
}
