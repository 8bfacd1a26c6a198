package session

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

// Replay runs a save's log again, from the start of the game or else from the
// last change of packs, and calls visit after each command. It returns an error
// at the first that does not go as it did in play.
func Replay(cat *catalog.Catalog, data []byte, visit func(*Session, crawl.Command, []event.Event)) error {
	saved, err := Inspect(data)
	if err != nil {
		return err
	}
	return saved.Replay(cat, visit)
}

// Replay is [Replay] for a save that has been read.
func (saved Saved) Replay(cat *catalog.Catalog, visit func(*Session, crawl.Command, []event.Event)) error {
	if saved.doc.Omitted > 0 && len(saved.doc.Log) == 0 {
		return errors.New("this save holds the state without the log, so it cannot be replayed")
	}
	return replay(cat, saved.doc, visit)
}

func replay(cat *catalog.Catalog, doc *document, visit func(*Session, crawl.Command, []event.Event)) error {
	s, changed, err := reopen(cat, doc, nil)
	if err != nil {
		return err
	}
	if changed != nil {
		return fmt.Errorf("a replay needs the rules that the game was played by, and these differ: %s", strings.Join(changed, ", "))
	}
	steps, err := s.parseLog(doc.Log[doc.Settled-doc.Omitted:])
	if err == nil {
		err = s.restore(s.start)
	}
	if err != nil {
		return err
	}
	for i, done := range steps {
		events, err := s.repeat(done)
		if err != nil {
			return fmt.Errorf("command %d diverges: %w", doc.Settled+i+1, err)
		}
		if visit != nil {
			visit(s, done.command, events)
		}
	}
	if !s.isAt(doc.State) {
		return errors.New("the log does not lead to the saved state")
	}
	return nil
}

// parseLog reads the commands that follow the settled ones.
func (s *Session) parseLog(entries []json.RawMessage) ([]step, error) {
	steps := make([]step, len(entries))
	for i, raw := range entries {
		var entry loggedStep
		err := json.Unmarshal(raw, &entry)
		if err == nil {
			steps[i].command, err = s.parseLogged(&entry)
		}
		if err != nil {
			return nil, fmt.Errorf("command %d diverges: %w", s.settled+i+1, err)
		}
		if steps[i].digest = entry.Digest; entry.Answers != nil || entry.Takes != nil {
			steps[i].extra = &entry.extra
		}
	}
	return steps, nil
}

func (s *Session) parseLogged(entry *loggedStep) (crawl.Command, error) {
	cmd, err := s.Parse(entry.Command)
	switch cmd.(type) {
	case crawl.Answer, crawl.Undo:
		return nil, errors.New("a log cannot hold an answer or an undo")
	}
	return cmd, err
}
