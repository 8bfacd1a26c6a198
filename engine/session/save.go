package session

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

// A storedEvent was read from a save, and is written back as it was, whatever its type.
type storedEvent struct {
	event.Header
	raw json.RawMessage
}

func (e *storedEvent) MarshalJSON() ([]byte, error) { return e.raw, nil }

// Save returns the game as one JSON document.
func (s *Session) Save() ([]byte, error) {
	doc, err := s.document()
	if err == nil {
		doc.Events, err = s.encodeLatest()
	}
	if err != nil {
		return nil, err
	}
	if s.settled == 0 || s.settled < s.Commands() {
		doc.Start = s.start
	}
	return s.withLog(doc, s.omitted)
}

// SaveState is [Session.Save] without the log and the latest events, for a host
// that keeps those itself. Its cost does not grow with the game. It loads, but
// cannot be replayed.
func (s *Session) SaveState() ([]byte, error) {
	doc, err := s.document()
	if err != nil {
		return nil, err
	}
	doc.Omitted, doc.Settled = s.Commands(), s.Commands()
	return json.Marshal(doc)
}

// A Bookmark is a point in one session's history.
type Bookmark struct{ commands, undos int }

// Bookmark returns the point that the game has reached.
func (s *Session) Bookmark() Bookmark { return Bookmark{s.Commands(), len(s.undoneTo)} }

// SaveSince returns what brings a save that was made at a bookmark up to date,
// when it is appended to it. Its cost does not grow with the game.
func (s *Session) SaveSince(mark Bookmark) ([]byte, error) {
	kept := slices.Min(append([]int{mark.commands}, s.undoneTo[mark.undos:]...))
	now, err := s.progress()
	if err == nil {
		now.Events, err = s.encodeLatest()
	}
	if err != nil {
		return nil, err
	}
	return s.withLog(update{&kept, now}, kept)
}

func (s *Session) document() (doc *document, err error) {
	doc = &document{
		Header: Header{Kind: saveKind, Format: SaveFormat, Packs: s.catalog.Packs(), Sources: s.sources, Seed: &s.seed, Settled: s.settled, Dormant: s.dormant},
		Party:  s.members, Company: s.company, RulesVersion: rulesVersion, Rules: s.with.Ruleset, Plugins: s.declarations, Omitted: s.omitted,
	}
	if s.adventure.Entry != nil {
		doc.AdventureID = s.adventure.Entry.ID
	} else if doc.Adventure, err = json.Marshal(s.adventure); err != nil {
		return nil, err
	}
	for _, a := range s.documents {
		if a == s.adventure {
			continue
		}
		encoded, err := json.Marshal(a)
		if err != nil {
			return nil, err
		}
		doc.Documents = append(doc.Documents, encoded)
	}
	doc.progress, err = s.progress()
	return doc, err
}

func (s *Session) progress() (now progress, err error) {
	var errs [3]error
	now.Events = []json.RawMessage{}
	now.State, errs[0] = s.stateAtRest()
	now.Outline, errs[1] = s.outliner.Outline(s.game)
	if s.open != nil {
		now.Pending = &loggedStep{extra: extra{Answers: s.open.answers}}
		now.Pending.Command, errs[2] = crawl.MarshalCommand(s.open.command)
	}
	return now, errors.Join(errs[:]...)
}

func (s *Session) encodeLatest() ([]json.RawMessage, error) {
	encoded := []json.RawMessage{}
	for _, e := range s.latest() {
		data, err := json.Marshal(e)
		if err != nil {
			return nil, err
		}
		encoded = append(encoded, data)
	}
	return encoded, nil
}

// withLog encodes a document or an update, with the log less its first commands.
// The log is appended as it is: encoding/json would scan each entry again.
func (s *Session) withLog(head any, skipped int) ([]byte, error) {
	data, err := json.Marshal(head)
	if err != nil {
		return nil, err
	}
	data, skipped = append(data[:len(data)-1], `,"log":[`...), skipped-s.omitted
	for _, entry := range s.earlier[min(skipped, len(s.earlier)):] {
		data = append(append(append(data, '\n'), entry...), ',')
	}
	for _, done := range s.log[max(skipped-len(s.earlier), 0):] {
		if data, err = done.appendJSON(append(data, '\n')); err != nil {
			return nil, err
		}
		data = append(data, ',')
	}
	return append(bytes.TrimSuffix(data, []byte(",")), "]}\n"...), nil
}

func (done step) appendJSON(data []byte) ([]byte, error) {
	command, err := crawl.MarshalCommand(done.command)
	data = append(append(data, `{"command":`...), command...)
	if done.extra != nil && err == nil {
		var fields []byte
		fields, err = json.Marshal(done.extra)
		data = append(append(data, ','), bytes.Trim(fields, "{}")...)
	}
	return fmt.Appendf(data, `,"digest":%d}`, done.digest), err
}

// stateAtRest is the state with no command half done.
func (s *Session) stateAtRest() (*snapshot, error) {
	if s.open == nil {
		return capture(s.game)
	}
	paused := s.game
	defer func() { s.game = paused }()
	if err := s.rebuild(len(s.log)); err != nil {
		return nil, err
	}
	return capture(s.game)
}

// EventTypes returns the built-in event types, with those of the game's packs and plugins.
func (s *Session) EventTypes() *event.Registry { return s.catalog.Registry() }

// Recent returns the latest events, up to 200, less any of a type that is not known.
func (s *Session) Recent() (events []event.Event) {
	registry := s.EventTypes()
	for _, e := range s.latest() {
		if stored, ok := e.(*storedEvent); ok {
			e, _ = registry.Parse(stored.raw) // one that does not fit is kept in the save, and not shown
		}
		if e != nil {
			events = append(events, e)
		}
	}
	return events
}

// Commands is how many commands the game has accepted, less those undone.
func (s *Session) Commands() int { return s.omitted + len(s.earlier) + len(s.log) }
