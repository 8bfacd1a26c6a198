package host

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"sync"

	"github.com/osr/osr/engine/pack/tree"
)

const (
	maxLine = 1000
	// maxLines is how many lines are logged from one request to the next.
	maxLines = 200
)

// logging is shared, since plugins are often given the same writer.
var logging sync.Mutex

// output passes on what a process prints, under its name and within bounds.
type output struct {
	name string
	log  io.Writer

	mu    sync.Mutex
	lines int
	// telling is the line most likely to say why the process ended.
	telling string
}

var alarming = regexp.MustCompile(`^(panic|fatal error|\w*Error)\b`)

func (o *output) line(text string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if text != "" && !alarming.MatchString(o.telling) {
		o.telling = text
	}
	if o.lines++; o.lines <= maxLines {
		o.print(text)
	} else if o.lines == maxLines+1 {
		o.print(fmt.Sprintf("(over %d lines; the rest is left out)", maxLines))
	}
}

func (o *output) print(text string) {
	if o.log != nil {
		logging.Lock()
		defer logging.Unlock()
		_, _ = io.WriteString(o.log, tree.Printable("plugin "+o.name+": "+text+"\n")) // a log cannot fail a game
	}
}

// reset is called as a request begins.
func (o *output) reset() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.lines, o.telling = 0, ""
}

// lastWords returns a suffix for an error.
func (o *output) lastWords() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.telling == "" {
		return ""
	}
	return fmt.Sprintf("; it said %.200q", o.telling)
}

// stream returns a writer for one of the process's streams.
func (o *output) stream() io.Writer { return &lineWriter{output: o} }

type lineWriter struct {
	output  *output
	partial []byte
}

func (w *lineWriter) Write(data []byte) (int, error) {
	for piece := range bytes.Lines(data) {
		text, whole := bytes.CutSuffix(piece, []byte("\n"))
		w.partial = append(w.partial, text[:min(len(text), maxLine-len(w.partial))]...)
		if whole {
			w.output.line(string(bytes.TrimSuffix(w.partial, []byte("\r"))))
			w.partial = w.partial[:0]
		}
	}
	return len(data), nil
}
